#include "bot/defense/draft.h"

#include "base/float_math.h"
#include "base/random.h"
#include "bot/defense/estimate/threat_model.h"
#include "bot/policy/tower_roles.h"

static constexpr int32_t ENDLESS_HORIZON_ROUNDS = 25;
/* An investment must repay its cost within this fraction of the remaining rounds. */
static constexpr float PAYBACK_SHARE = 0.55f;
static constexpr int32_t PREFERENCE_STREAM = 1 << 20; /* Above the random streams of the waves. */
static constexpr float PREFERENCE_DECAY_PER_TOWER = 0.5f;
/* The gain for which a hero that is already placed moves. */
static constexpr float HERO_MOVE_GAIN_MIN = 0.005f;

void draft_init(Draft *draft, const Defense *game, Strategy strategy) {
    draft->game = defense_create(defense_get_pack(game), *defense_get_setup(game));
    strategy.excluded_towers |= purchase_find_forbidden_towers(game);
    draft->search.strategy = strategy;
}

void draft_free(Draft *draft) {
    defense_destroy(draft->game);
    plan_free(&draft->plan);
    purchase_search_free(&draft->search);
}

void draft_reset(Draft *draft, const Defense *game, int32_t noise_index) {
    defense_copy(draft->game, game);
    draft->plan.count = 0;
    draft->noise_index = noise_index;
}

bool draft_apply_command(Draft *draft, Command command) {
    CommandResult result = defense_apply_command(draft->game, command);
    if (result.rejection) return false;
    plan_append(&draft->plan,
                (PlanStep){defense_get_status(draft->game)->tick, command, result.cost});
    return true;
}

/* Returns the number of waves after the first that the draft buys for. */
static int32_t count_later_rounds(const Draft *draft) {
    if (defense_get_progress(draft->game)->endless) return ENDLESS_HORIZON_ROUNDS;
    return max32(defense_get_map(draft->game)->waves_to_win - draft->round, 0);
}

static void update_outlook(Draft *draft, int64_t *work) {
    draft->outlook = (CounterOutlook){};
    if (!draft->profile.waves_to_save) return;
    draft->outlook = counter_outlook_compute(draft->game, draft->round,
                                             draft->search.strategy.excluded_towers, work);
}

void draft_set_profile(Draft *draft, PurchaseProfile profile, int32_t round, int64_t *work) {
    draft->profile = profile;
    draft->round = round;
    draft->search.builds_walls = profile.builds_walls;
    draft->search.payback_rounds =
        profile.invests ? PAYBACK_SHARE * (float)count_later_rounds(draft) : 0;
    *work -= threat_model_update(&draft->threats, draft->game, round, profile.waves_ahead);
    update_outlook(draft, work);
}

static int64_t multiply_income(const Draft *draft, int32_t wave_count) {
    return (int64_t)float_min((float)wave_count * draft->threats.income, (float)AMOUNT_MAX / 2);
}

/* Returns what a cash goal needs beyond the income of the remaining waves. */
static int64_t get_goal_reserve(const Draft *draft) {
    Goal goal = defense_get_map(draft->game)->rules.goal;
    if (goal.kind != GOAL_CASH || defense_get_progress(draft->game)->endless ||
        draft->profile.is_last_resort)
        return 0;
    return goal.amount - multiply_income(draft, 1 + count_later_rounds(draft));
}

/* Returns what a missing counter needs beyond the income until then. Once it is affordable and its
 * enemy is in the threat model, the search finds it. */
static int64_t get_counter_reserve(const Draft *draft) {
    CounterOutlook outlook = draft->outlook;
    if (outlook.wave_count < draft->profile.waves_ahead &&
        outlook.price <= defense_get_status(draft->game)->cash)
        return 0;
    return outlook.price - multiply_income(draft, outlook.wave_count);
}

static int64_t get_spendable_cash(const Draft *draft) {
    int64_t cash = defense_get_status(draft->game)->cash;
    cash -= clamp64(get_goal_reserve(draft), 0, cash);
    return cash - clamp64(get_counter_reserve(draft), 0, cash);
}

/* Returns false if the search found nothing, or nothing affordable yet. */
static bool buy_best_purchase(Draft *draft) {
    const CommandList *found = &draft->search.best;
    if (!found->count || found->cost > get_spendable_cash(draft)) return false;
    for (int32_t i = 0; i < found->count; i++) {
        if (!draft_apply_command(draft, found->commands[i])) return false;
    }
    return true;
}

static void restore_lives(Draft *draft) {
    Command medipack = {.kind = COMMAND_BUY, .choice = SHOP_ITEM_MEDIPACK};
    for (;;) {
        int64_t lives = defense_get_status(draft->game)->lives;
        int64_t price = defense_validate_command(draft->game, medipack).cost;
        if (amount_scale(price, lives, 1) > get_spendable_cash(draft) ||
            !draft_apply_command(draft, medipack))
            return;
    }
}

/* Buys income only if there is time for it to repay, and most spending is on other towers. */
static void buy_income(Draft *draft) {
    const Defense *game = draft->game;
    int64_t balance = 0;
    for (int32_t i = 0; i < defense_get_tower_count(game); i++) {
        const Tower *tower = defense_get_tower(game, i);
        balance += defense_get_tower_stats(game, tower)->values[STAT_INCOME] ? -tower->spent
                                                                             : tower->spent;
    }
    if (draft->search.payback_rounds <= 0 || balance <= 0) return;
    purchase_search_start(&draft->search, game, &draft->threats, get_spendable_cash(draft));
    purchase_search_find_investment(&draft->search);
    buy_best_purchase(draft);
}

static void sell_income_towers(Draft *draft) {
    for (int32_t i = defense_get_tower_count(draft->game) - 1; i >= 0; i--) {
        const Tower *tower = defense_get_tower(draft->game, i);
        if (defense_get_tower_stats(draft->game, tower)->values[STAT_INCOME] &&
            !tower_has_attack(&defense_get_pack(draft->game)->towers[tower->kind], tower->ranks))
            draft_apply_command(draft, command_for_cell(COMMAND_SELL, tower->cell, 0));
    }
}

void draft_manage_economy(Draft *draft, int64_t *work) {
    restore_lives(draft);
    buy_income(draft);
    if (draft->profile.is_last_resort) sell_income_towers(draft);
    *work -= evaluator_take_work(&draft->search.evaluator);
}

void draft_place_hero(Draft *draft, int64_t *work) {
    const Hero *hero = defense_get_hero(draft->game);
    if (!hero) return;
    DefenseEvaluator *evaluator = &draft->search.evaluator;
    purchase_search_start(&draft->search, draft->game, &draft->threats, 0);
    SiteShortlist sites = build_sites_rank_for_hero(&draft->search.sites, hero);
    TowerSpec spec = tower_spec_make(&hero->unit);
    float best_gain = hero->is_placed ? HERO_MOVE_GAIN_MIN : -1;
    int32_t best_index = -1;
    for (int32_t i = 0; i < sites.count; i++) {
        spec.cell = sites.cells[i];
        float gain = evaluator_try_replacement(evaluator, evaluator->hero_index, &spec).gain;
        if (gain > best_gain) best_gain = gain, best_index = i;
    }
    if (best_index >= 0)
        draft_apply_command(draft, command_for_cell(COMMAND_MOVE, sites.cells[best_index], 0));
    *work -= evaluator_take_work(evaluator);
}

/* Each seed has a small bias, so that runs differ even when the waves are fixed. */
static void choose_preferences(Draft *draft) {
    uint64_t seed = defense_get_setup(draft->game)->seed;
    int32_t round = defense_get_status(draft->game)->round,
            noise_percent = draft->profile.noise_percent;
    Random bias = random_make(seed, PREFERENCE_STREAM);
    Random noise =
        random_make(seed, PREFERENCE_STREAM + (uint64_t)(16 * round + draft->noise_index + 1));
    for (int32_t kind = 0; kind < TOWER_KINDS_MAX; kind++) {
        int32_t percent = 85 + random_next_below(&bias, 31);
        percent += random_next_below(&noise, 2 * noise_percent + 1) - noise_percent;
        draft->search.preferences[kind] = (float)percent / 100;
    }
    if (draft->search.strategy.style != BOT_STYLE_VARIED) return;
    for (int32_t i = 0; i < defense_get_tower_count(draft->game); i++)
        draft->search.preferences[defense_get_tower(draft->game, i)->kind] *=
            PREFERENCE_DECAY_PER_TOWER;
}

void draft_start_purchase(Draft *draft) {
    choose_preferences(draft);
    int64_t savings = multiply_income(draft, draft->profile.waves_to_save);
    purchase_search_start(&draft->search, draft->game, &draft->threats,
                          get_spendable_cash(draft) + savings);
}

DraftProgress draft_step_purchase(Draft *draft, int64_t *work) {
    if (purchase_search_step(&draft->search, work)) return DRAFT_SEARCHING;
    if (!buy_best_purchase(draft)) return DRAFT_NOTHING_TO_BUY;
    /* The purchase may be the counter, and an empty board has no missing counters. */
    if (draft->outlook.price || defense_get_tower_count(draft->game) == 1)
        update_outlook(draft, work);
    return DRAFT_BOUGHT;
}
