#include "defense/defense_serialization.h"

#include "defense/enemy_serialization.h"
#include "defense/serialization_values.h"
#include "defense/tower_serialization.h"
#include "defense/traps.h"

constexpr int32_t PURCHASES_MAX = BOARD_SIDE_MAX * BOARD_SIDE_MAX * 2 * RANK_MAX +
                                  SHOP_ITEM_COUNT * SHOP_PURCHASES_MAX + OBSTACLES_MAX;

static void visit_progress(Defense *game, Codec *codec) {
    DefenseProgress *progress = &game->progress;
    game_status_visit(&game->status, codec);
    serialization_visit_amount(codec, &game->base_score);
    codec_visit_bool(codec, &progress->endless);
    codec_visit_i32(codec, &progress->next_round, 1, ROUND_MAX);
    codec_visit_i32(codec, &progress->rounds_cleared, 0, ROUND_MAX);
    codec_visit_i32(codec, &progress->lives_at_win, 0, LIVES_MAX);
    for (int i = 0; i < SHOP_ITEM_COUNT; i++)
        codec_visit_i32(codec, &progress->purchased_counts[i], 0, SHOP_PURCHASES_MAX);
    serialization_visit_amount(codec, &progress->kills);
    serialization_visit_amount(codec, &progress->damage);
    serialization_visit_amount(codec, &progress->leaks);
    serialization_visit_amount(codec, &progress->damage_by_sold_towers);
    const Goal *goal = &game->map->rules.goal;
    if (goal->kind == GOAL_DEFEAT)
        codec_visit_i32(codec, &progress->goal_kill_count, 0, goal->amount);
    codec_visit_i32(codec, &game->enemies.next_id, 1, ENTITY_ID_MAX);
    codec_visit_i32(codec, &game->towers.next_id, 1, ENTITY_ID_MAX);
}

static void visit_purchases(PurchaseHistory *history, Codec *codec) {
    static_assert(BRANCH_COUNT == (int32_t)SHOP_ITEM_COUNT,
                  "one bound serves both kinds of choice");
    codec_visit_count(codec, &history->count, PURCHASES_MAX);
    if (codec_is_reading(codec)) RESERVE(history->items, history->capacity, history->count);
    for (int32_t i = 0; i < history->count; i++) {
        Purchase *purchase = &history->items[i];
        CODEC_VISIT_ENUM(codec, purchase->kind, COMMAND_KIND_COUNT);
        codec_visit_i32(codec, &purchase->tower_id, 0, ENTITY_ID_MAX);
        int32_t choice_count = purchase->kind == COMMAND_CLEAR ? OBSTACLES_MAX : BRANCH_COUNT;
        codec_visit_i32(codec, &purchase->choice, 0, choice_count - 1);
        serialization_visit_amount(codec, &purchase->cost);
    }
}

/* Simulates undoing every purchase, newest first. */
static bool can_undo_all_purchases(const Defense *game) {
    typedef struct {
        int32_t undone_counts[BRANCH_COUNT];
        bool is_removed;
    } UndoState;
    const TowerList *towers = &game->towers;
    /* One entry for each tower, and a last one for the shop items. */
    UndoState *states = NEW(UndoState, towers->count + 1);
    bool is_valid = true, is_restored[OBSTACLES_MAX] = {};
    for (int32_t i = game->purchases.count - 1; i >= 0 && is_valid; i--) {
        Purchase purchase = game->purchases.items[i];
        if (purchase.kind == COMMAND_CLEAR) {
            is_valid = purchase.tower_id == 0 && purchase.choice < game->map->obstacle_count &&
                       obstacles_is_cleared(&game->obstacles, purchase.choice) &&
                       !is_restored[purchase.choice];
            is_restored[purchase.choice] = true;
            continue;
        }
        const Tower *tower = tower_list_find(towers, purchase.tower_id);
        UndoState *state = &states[tower ? tower - towers->items : towers->count];
        int32_t undone_count = ++state->undone_counts[purchase.choice];
        if (purchase.kind == COMMAND_BUY)
            is_valid = !tower && undone_count <= game->progress.purchased_counts[purchase.choice] &&
                       (purchase.choice != SHOP_ITEM_MEDIPACK || undone_count < game->status.lives);
        else if (purchase.kind == COMMAND_UPGRADE)
            is_valid = tower && !state->is_removed && undone_count <= tower->ranks[purchase.choice];
        else
            is_valid = tower && !state->is_removed && purchase.kind == COMMAND_BUILD;
        state->is_removed = purchase.kind == COMMAND_BUILD;
    }
    free(states);
    return is_valid;
}

static void finish_reading(Defense *game, Codec *codec) {
    GamePhase phase = game->status.phase;
    bool is_idle = phase == PHASE_READY || phase == PHASE_WON;
    codec_require(codec,
                  !is_idle || (game->waves.count == 0 && game->enemies.pool.alive_count == 0));
    bool can_lose_with_lives = game->map->rules.goal.kind != GOAL_WAVES;
    codec_require(codec, game->status.lives == 0 ? phase == PHASE_LOST
                                                 : phase != PHASE_LOST || can_lose_with_lives);
    if (!codec_require(codec, !codec->failed && can_undo_all_purchases(game))) return;
    enemies_restore_derived_state(&game->enemies, game->status.tick);
}

void defense_visit_state(Defense *game, Codec *codec) {
    /* This comes first, because clearing the towers resets the maze to the current tiles. */
    if (obstacles_visit(&game->obstacles, codec)) sight_invalidate(&game->sight);
    if (codec_is_reading(codec)) {
        tower_list_clear(&game->towers);
        enemies_clear(&game->enemies);
        purchase_history_clear(&game->purchases);
    }
    visit_progress(game, codec);
    waves_visit_state(game, codec);
    towers_visit_state(game, codec);
    hero_visit_state(game, codec);
    abilities_visit_state(game, codec);
    enemies_visit_state(game, codec);
    shots_visit_state(game, codec);
    traps_visit_state(game, codec);
    visit_purchases(&game->purchases, codec);
    if (codec_is_reading(codec)) finish_reading(game, codec);
}

/* Reading ensures that the purchases can be reinserted, and then undone on the sale's tower. */
static void visit_removed_purchases(Sale *sale, Codec *codec) {
    codec_visit_count(codec, &sale->removed_count, TOWER_PURCHASES_MAX);
    int32_t upgrade_counts[BRANCH_COUNT] = {};
    for (int32_t i = 0; i < sale->removed_count && !codec->failed; i++) {
        Purchase *purchase = &sale->removed[i];
        codec_visit_i32(codec, &sale->removed_indices[i], i ? sale->removed_indices[i - 1] + 1 : 0,
                        sale->purchase_count + i);
        CODEC_VISIT_ENUM(codec, purchase->kind, COMMAND_KIND_COUNT);
        codec_visit_i32(codec, &purchase->choice, 0, BRANCH_COUNT - 1);
        serialization_visit_amount(codec, &purchase->cost);
        if (!codec_is_reading(codec)) continue;
        purchase->tower_id = sale->tower.id;
        int32_t branch = purchase->choice;
        codec_require(codec, purchase->kind == COMMAND_UPGRADE
                                 ? ++upgrade_counts[branch] <= sale->tower.ranks[branch]
                                 : purchase->kind == COMMAND_BUILD && i == 0);
    }
}

void defense_visit_sale_state(Defense *game, Codec *codec) {
    PurchaseHistory *history = &game->purchases;
    bool is_reading = codec_is_reading(codec);
    if (is_reading ? codec->next == codec->end : history->sale_count == 0) return;
    codec_visit_count(codec, &history->sale_count, SALES_MAX);
    codec_require(codec, history->sale_count > 0);
    if (is_reading) RESERVE(history->sales, history->sale_capacity, history->sale_count);
    for (int32_t i = 0; i < history->sale_count && !codec->failed; i++) {
        Sale *sale = &history->sales[i];
        if (is_reading) *sale = (Sale){};
        codec_visit_i32(codec, &sale->tower.id, 1, ENTITY_ID_MAX);
        tower_visit_state(game, codec, &sale->tower);
        serialization_visit_amount(codec, &sale->refund);
        codec_visit_i32(codec, &sale->purchase_count, 0, PURCHASES_MAX);
        visit_removed_purchases(sale, codec);
    }
}
