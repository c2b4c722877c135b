/* One attempt at a turn: a copy of the game, and the commands that were applied to it. */
#pragma once

#include "bot/defense/counter_outlook.h"
#include "bot/defense/plan.h"
#include "bot/defense/purchase_search.h"

/* How a draft chooses its purchases. */
typedef struct {
    int32_t waves_ahead;
    int32_t waves_to_save; /* It may save this many waves' income for a better purchase. */
    int32_t noise_percent; /* The random variation of its preferences. */
    bool builds_walls, invests;
    /* It sells its income, and spends what it has saved for the map's goal. */
    bool is_last_resort;
} PurchaseProfile;

typedef struct {
    Defense *game;
    Plan plan;
    PurchaseProfile profile;
    int32_t noise_index; /* Selects the random variation. */
    int32_t round;       /* The first wave that it buys for. */
    ThreatModel threats;
    CounterOutlook outlook; /* Zero unless the profile saves. */
    PurchaseSearch search;
} Draft;

/* Initializes a zeroed `draft` for games with the pack and setup of `game`. */
void draft_init(Draft *draft, const Defense *game, Strategy strategy);
void draft_free(Draft *draft);

/* Starts again from a copy of `game`, with an empty plan. */
void draft_reset(Draft *draft, const Defense *game, int32_t noise_index);

/* Applies `command` and appends it to the plan. Returns false if it is rejected. */
bool draft_apply_command(Draft *draft, Command command);

/* The functions below subtract their work from `*work`. They need this one first, which makes the
 * purchases that follow prepare for the waves from `round`. */
void draft_set_profile(Draft *draft, PurchaseProfile profile, int32_t round, int64_t *work);

/* Buys lives, and buys or sells income, as the profile allows. */
void draft_manage_economy(Draft *draft, int64_t *work);

/* Moves the hero, if there is one, to the cell where it lowers the danger most. */
void draft_place_hero(Draft *draft, int64_t *work);

typedef enum { DRAFT_SEARCHING, DRAFT_BOUGHT, DRAFT_NOTHING_TO_BUY } DraftProgress;

void draft_start_purchase(Draft *draft);

/* Continues the purchase until it returns something other than DRAFT_SEARCHING. */
[[nodiscard]] DraftProgress draft_step_purchase(Draft *draft, int64_t *work);
