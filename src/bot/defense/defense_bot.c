#include "bot/defense/defense_bot.h"

#include "bot/defense/planner.h"
#include "bot/defense/random_purchase.h"
#include "run/defense_engine.h"

static constexpr int32_t WAVE_WAIT_TICKS = 60 * DEFENSE_TICKS_PER_SECOND;
/* It looks for the moment of an early call at each multiple of this many ticks. */
static constexpr int32_t EARLY_CALL_POLL_TICKS = DEFENSE_TICKS_PER_SECOND;
static constexpr int32_t CARELESS_STREAM = 1 << 21;
static constexpr int32_t CARELESS_WORK = 500;

typedef struct {
    Strategy strategy;
    Planner *planner;
    bool is_planning;
    PlanScope scope;
    Random random;
    CommandList random_commands;
    Plan plan;
    int32_t next_step;
    bool is_wave_planned; /* The rest of `plan` is for the waves that are running. */
    int32_t tick_offset;  /* Ticks that passed in the run, but not in the plan, before its wave. */
    int32_t early_call_round; /* The last during which it considered an early call. */
} DefenseBot;

static void *create_state(const Run *run, Strategy strategy) {
    DefenseBot *bot = NEW(DefenseBot, 1);
    bot->strategy = strategy;
    bot->planner = planner_new(run_get_defense(run), strategy);
    bot->random = random_make(run_get_options(run)->setup.seed, CARELESS_STREAM);
    return bot;
}

static void destroy_state(void *state) {
    DefenseBot *bot = state;
    planner_free(bot->planner);
    command_list_free(&bot->random_commands);
    plan_free(&bot->plan);
    free(bot);
}

static void start_planning(DefenseBot *bot, const Defense *game, PlanScope scope) {
    planner_start(bot->planner, game, scope);
    bot->is_planning = true;
    bot->scope = scope;
    bot->is_wave_planned = defense_get_status(game)->phase == PHASE_RUNNING;
}

/* Returns false if the work ran out first. */
static bool finish_planning(DefenseBot *bot, int64_t *work) {
    const Plan *plan = planner_step(bot->planner, work);
    if (!plan) return false;
    bot->is_planning = false;
    if (bot->scope == PLAN_EARLY_CALL && !plan->count) return true;
    plan_copy(&bot->plan, plan);
    bot->next_step = bot->tick_offset = 0;
    return true;
}

/* Plans one random purchase or, if there is none, the wave. */
static void plan_carelessly(DefenseBot *bot, const Defense *game, int64_t *work) {
    *work -= CARELESS_WORK;
    CommandList *commands = &bot->random_commands;
    if (!random_purchase_choose(game, bot->strategy.excluded_towers, &bot->random, commands))
        command_list_append(commands, (Command){.kind = COMMAND_WAVE}, 0);
    bot->plan.count = bot->next_step = 0;
    for (int32_t i = 0; i < commands->count; i++)
        plan_append(&bot->plan, (PlanStep){.command = commands->commands[i]});
}

/* It considers one call in each wave, once all of its enemies have spawned. */
static bool is_early_call_due(const DefenseBot *bot, const Defense *game, int32_t last_round) {
    const GameStatus *status = defense_get_status(game);
    return bot->strategy.calls_early && status->tick % EARLY_CALL_POLL_TICKS == 0 &&
           status->round != bot->early_call_round && status->round < last_round &&
           defense_get_remaining_enemy_count(game) == defense_get_enemy_count(game) &&
           !defense_validate_command(game, (Command){.kind = COMMAND_WAVE}).rejection;
}

/* Returns the ticks until the next step of a plan whose wave is running. */
static int32_t get_ticks_to_next_step(const DefenseBot *bot, int32_t tick) {
    if (bot->next_step == bot->plan.count) return WAVE_WAIT_TICKS;
    return bot->plan.steps[bot->next_step].tick + bot->tick_offset - tick;
}

/* Returns false if the step is no longer valid, because other commands were applied since. */
static bool take_step(DefenseBot *bot, const Defense *game, Command *command) {
    const PlanStep *step = &bot->plan.steps[bot->next_step++];
    *command = step->command;
    if (command->kind == COMMAND_WAVE && !bot->is_wave_planned) {
        bot->is_wave_planned = true;
        bot->tick_offset = defense_get_status(game)->tick - step->tick;
    }
    return !defense_validate_command(game, *command).rejection;
}

static BotMove get_move(void *state, const Run *run, int32_t last_round, int64_t *work) {
    DefenseBot *bot = state;
    const Defense *game = run_get_defense(run);
    const GameStatus *status = run_get_status(run);
    bool is_running = status->phase == PHASE_RUNNING;
    bool is_careless = bot->strategy.style == BOT_STYLE_CARELESS;
    if (is_running != bot->is_wave_planned) {
        /* The wave has ended, or something else has started one. */
        bot->plan.count = bot->next_step = 0;
        bot->is_planning = false;
        bot->is_wave_planned = is_running;
        if (is_running && !is_careless) start_planning(bot, game, PLAN_TURN);
    }
    for (;;) {
        if (bot->is_planning && !finish_planning(bot, work)) return (BotMove){.kind = BOT_THINKING};
        int32_t wait_ticks = get_ticks_to_next_step(bot, status->tick);
        if (bot->next_step < bot->plan.count && (!is_running || wait_ticks <= 0)) {
            Command command;
            if (take_step(bot, game, &command)) return (BotMove){BOT_COMMAND, command, 0};
        } else if (!is_running && is_careless) {
            plan_carelessly(bot, game, work);
        } else if (!is_running) {
            start_planning(bot, game, PLAN_TURN);
        } else if (is_early_call_due(bot, game, last_round)) {
            bot->early_call_round = status->round;
            start_planning(bot, game, PLAN_EARLY_CALL);
        } else {
            int32_t poll_ticks = EARLY_CALL_POLL_TICKS - status->tick % EARLY_CALL_POLL_TICKS;
            if (bot->strategy.calls_early) wait_ticks = min32(wait_ticks, poll_ticks);
            return (BotMove){.kind = BOT_WAIT, .ticks = wait_ticks};
        }
    }
}

const BotPolicy DEFENSE_BOT_POLICY = {&DEFENSE_ENGINE, create_state, destroy_state, get_move};
