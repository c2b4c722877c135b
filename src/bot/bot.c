#include "bot/bot.h"

#include "base/integer_math.h"
#include "bot/defense/defense_bot.h"
#include "bot/invaders_bot.h"

#include <assert.h>

static const BotPolicy *const POLICIES[] = {&DEFENSE_BOT_POLICY, &INVADERS_BOT_POLICY};

struct Bot {
    const Run *run;
    const BotPolicy *policy;
    void *policy_state;
    int32_t ticks_to_wait; /* The remainder of a BOT_WAIT that bot_play() has not finished. */
};

Bot *bot_new(const Run *run, Strategy strategy) {
    Bot *bot = NEW(Bot, 1);
    bot->run = run;
    for (int i = 0; i < COUNT_OF(POLICIES); i++) {
        if (POLICIES[i]->engine == run_get_game(run)->engine) bot->policy = POLICIES[i];
    }
    assert(bot->policy);
    bot->policy_state = bot->policy->create(run, strategy);
    return bot;
}

void bot_free(Bot *bot) {
    if (bot) bot->policy->destroy(bot->policy_state);
    free(bot);
}

static BotMove get_move(Bot *bot, int32_t last_round, int64_t *work) {
    if (game_status_is_over(run_get_status(bot->run))) return (BotMove){.kind = BOT_FINISHED};
    return bot->policy->get_move(bot->policy_state, bot->run, last_round, work);
}

BotMove bot_get_move(Bot *bot, int64_t *work) {
    return get_move(bot, ROUND_MAX, work);
}

static bool has_finished(const Run *run, int32_t last_round) {
    const GameStatus *status = run_get_status(run);
    int32_t cleared = status->round - (status->phase == PHASE_RUNNING);
    return game_status_is_over(status) || cleared >= last_round || status->tick == TICK_MAX;
}

StepStatus bot_play(Bot *bot, Run *run, int32_t last_round, int64_t *work) {
    while (!has_finished(run, last_round)) {
        if (*work <= 0) return STEP_UNFINISHED;
        if (bot->ticks_to_wait > 0) {
            bot->ticks_to_wait -= run_advance_metered(run, bot->ticks_to_wait, work);
            if (run_is_idle(run)) bot->ticks_to_wait = 0;
            continue;
        }
        BotMove move = get_move(bot, last_round, work);
        if (move.kind == BOT_COMMAND) run_apply_command_metered(run, move.command, work);
        if (move.kind == BOT_WAIT) bot->ticks_to_wait = move.ticks;
    }
    return STEP_DONE;
}
