#include "bot/defense/planner.h"

#include "bot/defense/draft.h"
#include "bot/defense/tactics/tactics.h"
#include "run/defense_engine.h"

static constexpr int32_t PURCHASES_PER_TURN_MAX = 40;
/* During a wave, a draft looks for a purchase at most this often, and each time only after it has
 * gained this fraction of the wave's income. */
static constexpr int32_t WAVE_SHOPPING_MAX = 6;
static constexpr float WAVE_SHOPPING_INCOME_SHARE = 0.15f;
/* An early call is safe if no enemy then crosses this fraction of its route. */
static constexpr float SAFE_PROGRESS = 0.8f;

/* The parameters of one draft. Profiles are tried in order. */
typedef struct {
    PurchaseProfile purchases;
    float cast_progress; /* As in TacticsOptions. */
    bool holds_hero, buys_during_wave;
} DraftProfile;

static const DraftProfile DRAFT_PROFILES[] = {
    {{.waves_ahead = 4, .waves_to_save = 2, .builds_walls = true, .invests = true}},
    {{.waves_ahead = 4, .waves_to_save = 2, .builds_walls = true}, .cast_progress = 0.5f},
    {{.waves_ahead = 3, .builds_walls = true}, .cast_progress = 0.25f},
    {{.waves_ahead = 1}, .cast_progress = 0.65f, .holds_hero = true},
    {{.waves_ahead = 3, .builds_walls = true}, .cast_progress = 0.4f, .buys_during_wave = true},
    {{.waves_ahead = 2, .noise_percent = 40, .builds_walls = true}, .buys_during_wave = true},
    {{.waves_ahead = 1, .noise_percent = 60}, .cast_progress = 0.5f, .buys_during_wave = true},
    {{.waves_ahead = 1, .noise_percent = 80, .builds_walls = true}, .holds_hero = true},
    {{.waves_ahead = 1, .noise_percent = 80}, .cast_progress = 0.25f},
    {{.waves_ahead = 1, .noise_percent = 80, .builds_walls = true}, .buys_during_wave = true},
    {{.waves_ahead = 1, .is_last_resort = true}, .buys_during_wave = true},
    {{.waves_ahead = 1, .noise_percent = 60, .is_last_resort = true},
     .cast_progress = 0.5f,
     .buys_during_wave = true},
};

static constexpr int32_t FIRST_NON_SAVING_PROFILE = 2;

typedef enum { PLANNER_DRAFT, PLANNER_SEARCH, PLANNER_FORECAST, PLANNER_DONE } PlannerPhase;

typedef struct {
    int64_t lives, damage; /* `lives` is 0 if the game is lost. */
} DraftOutcome;

/* The state of a draft whose wave is being played. */
typedef struct {
    bool is_started;
    int32_t ticks_to_decision;
    int32_t shopping_count;
    int64_t cash_after_shopping;
} Forecast;

struct Planner {
    Defense *start;
    PlanScope scope;
    PlannerPhase phase;
    int32_t profile, purchase_count;
    Draft draft;
    Forecast forecast;
    Tactics tactics;
    Plan previous_purchases, best;
    DraftOutcome best_outcome;
    bool has_best;
};

Planner *planner_new(const Defense *game, Strategy strategy) {
    Planner *planner = NEW(Planner, 1);
    planner->start = defense_create(defense_get_pack(game), *defense_get_setup(game));
    draft_init(&planner->draft, game, strategy);
    return planner;
}

void planner_free(Planner *planner) {
    defense_destroy(planner->start);
    draft_free(&planner->draft);
    tactics_free(&planner->tactics);
    plan_free(&planner->previous_purchases);
    plan_free(&planner->best);
    free(planner);
}

void planner_start(Planner *planner, const Defense *game, PlanScope scope) {
    defense_copy(planner->start, game);
    planner->scope = scope;
    planner->phase = game_status_is_over(defense_get_status(game)) ? PLANNER_DONE : PLANNER_DRAFT;
    planner->profile = scope == PLAN_ONE_PURCHASE ? FIRST_NON_SAVING_PROFILE : 0;
    planner->has_best = false;
    planner->best.count = 0;
}

static bool is_running(const Defense *game) {
    return defense_get_status(game)->phase == PHASE_RUNNING;
}

static void start_shopping(Planner *planner) {
    draft_start_purchase(&planner->draft);
    planner->phase = PLANNER_SEARCH;
}

static void start_draft(Planner *planner, int64_t *work) {
    Draft *draft = &planner->draft;
    draft_reset(draft, planner->start, planner->profile);
    planner->forecast = (Forecast){};
    planner->purchase_count = 0;
    int32_t round = planner->scope == PLAN_EARLY_CALL
                        ? defense_get_progress(draft->game)->next_round
                        : max32(defense_get_current_round(draft->game), 1);
    draft_set_profile(draft, DRAFT_PROFILES[planner->profile].purchases, round, work);
    if (planner->scope != PLAN_ONE_PURCHASE) {
        const Hero *hero = defense_get_hero(draft->game);
        if (hero && !hero->is_placed) draft_place_hero(draft, work);
        draft_manage_economy(draft, work);
    }
    start_shopping(planner);
}

static void select_next_profile(Planner *planner) {
    bool all_drafts_lose = planner->scope == PLAN_TURN && planner->best_outcome.lives == 0;
    planner->profile++;
    bool has_next = planner->profile < COUNT_OF(DRAFT_PROFILES) &&
                    (all_drafts_lose || !DRAFT_PROFILES[planner->profile].purchases.is_last_resort);
    planner->phase = has_next ? PLANNER_DRAFT : PLANNER_DONE;
}

/* Whether the forecast would be the same as the previous one. */
static bool repeats_previous_draft(const Planner *planner) {
    if (!planner->has_best || !plan_equals(&planner->draft.plan, &planner->previous_purchases))
        return false;
    return planner->scope == PLAN_ONE_PURCHASE ||
           (!DRAFT_PROFILES[planner->profile].buys_during_wave &&
            !tactics_are_relevant(planner->draft.game));
}

static void start_forecast(Planner *planner, int64_t *work) {
    Draft *draft = &planner->draft;
    const DraftProfile *profile = &DRAFT_PROFILES[planner->profile];
    bool acts = planner->scope != PLAN_ONE_PURCHASE, starts_wave = !is_running(draft->game);
    if (acts && starts_wave) draft_place_hero(draft, work);
    if (repeats_previous_draft(planner)) {
        select_next_profile(planner);
        return;
    }
    plan_copy(&planner->previous_purchases, &draft->plan);
    if (starts_wave || planner->scope == PLAN_EARLY_CALL)
        draft_apply_command(draft, (Command){.kind = COMMAND_WAVE});
    tactics_start(&planner->tactics, draft->game,
                  (TacticsOptions){acts && !draft->search.strategy.avoids_casts,
                                   acts && !profile->holds_hero, profile->cast_progress});
    planner->forecast = (Forecast){true, TACTICS_INTERVAL_TICKS,
                                   .cash_after_shopping = defense_get_status(draft->game)->cash};
    planner->phase = PLANNER_FORECAST;
}

static void step_search(Planner *planner, int64_t *work) {
    DraftProgress progress = draft_step_purchase(&planner->draft, work);
    if (progress == DRAFT_SEARCHING) return;
    if (progress == DRAFT_BOUGHT && planner->scope != PLAN_ONE_PURCHASE &&
        ++planner->purchase_count < PURCHASES_PER_TURN_MAX) {
        draft_start_purchase(&planner->draft);
    } else if (planner->forecast.is_started) {
        planner->forecast.cash_after_shopping = defense_get_status(planner->draft.game)->cash;
        tactics_invalidate_routes(&planner->tactics);
        planner->phase = PLANNER_FORECAST;
    } else {
        start_forecast(planner, work);
    }
}

static bool has_leaked(const Planner *planner) {
    return defense_get_progress(planner->draft.game)->leaks !=
           defense_get_progress(planner->start)->leaks;
}

static void finish_forecast(Planner *planner) {
    const Defense *game = planner->draft.game;
    const GameStatus *status = defense_get_status(game);
    bool is_lost = status->phase == PHASE_LOST;
    DraftOutcome outcome = {is_lost ? 0 : status->lives, defense_get_progress(game)->damage};
    DraftOutcome *best = &planner->best_outcome;
    bool is_better = !planner->has_best || outcome.lives > best->lives ||
                     (is_lost && best->lives == 0 && outcome.damage > best->damage);
    if (is_better && !(is_lost && planner->scope == PLAN_EARLY_CALL)) {
        *best = outcome;
        plan_copy(&planner->best, planner->scope == PLAN_ONE_PURCHASE ? &planner->previous_purchases
                                                                      : &planner->draft.plan);
        planner->has_best = true;
    }
    select_next_profile(planner);
    if (planner->scope == PLAN_EARLY_CALL || (!has_leaked(planner) && !is_lost))
        planner->phase = PLANNER_DONE;
}

static bool should_shop(const Planner *planner) {
    const Forecast *forecast = &planner->forecast;
    int64_t gain = defense_get_status(planner->draft.game)->cash - forecast->cash_after_shopping;
    return planner->scope == PLAN_TURN && DRAFT_PROFILES[planner->profile].buys_during_wave &&
           forecast->shopping_count < WAVE_SHOPPING_MAX &&
           planner->purchase_count < PURCHASES_PER_TURN_MAX &&
           (float)gain > WAVE_SHOPPING_INCOME_SHARE * planner->draft.threats.income;
}

static void make_decisions(Planner *planner, int64_t *work) {
    Draft *draft = &planner->draft;
    TacticalDecision decision = tactics_decide(&planner->tactics, work);
    for (int32_t i = 0; i < decision.count; i++) draft_apply_command(draft, decision.commands[i]);
    if (planner->scope == PLAN_EARLY_CALL &&
        tactics_measure_progress(&planner->tactics, work) >= SAFE_PROGRESS) {
        planner->phase = PLANNER_DONE;
    } else if (should_shop(planner)) {
        if (planner->forecast.shopping_count++ == 0) {
            PurchaseProfile profile = draft->profile;
            profile.builds_walls = false;
            draft_set_profile(draft, profile, draft->round, work);
        }
        start_shopping(planner);
    }
}

static void step_forecast(Planner *planner, int64_t *work) {
    Defense *game = planner->draft.game;
    bool has_ticked = defense_advance(game, 1);
    *work -= DEFENSE_ENGINE.estimate_tick_work(game);
    if (planner->scope == PLAN_EARLY_CALL && has_leaked(planner)) {
        planner->phase = PLANNER_DONE;
    } else if (!has_ticked || !is_running(game)) {
        finish_forecast(planner);
    } else if (--planner->forecast.ticks_to_decision == 0) {
        planner->forecast.ticks_to_decision = TACTICS_INTERVAL_TICKS;
        make_decisions(planner, work);
    }
}

const Plan *planner_step(Planner *planner, int64_t *work) {
    while (planner->phase != PLANNER_DONE) {
        if (*work <= 0) return nullptr;
        if (planner->phase == PLANNER_DRAFT) {
            start_draft(planner, work);
        } else if (planner->phase == PLANNER_SEARCH) {
            step_search(planner, work);
        } else {
            step_forecast(planner, work);
        }
    }
    return &planner->best;
}
