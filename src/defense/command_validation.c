#include "defense/command_validation.h"

#include "defense/abilities.h"
#include "defense/hero.h"
#include "defense/rounds.h"

static CommandResult make_free_result(Rejection rejection) {
    return (CommandResult){rejection, 0};
}

/* Rejects an otherwise legal purchase that the player cannot afford. */
static CommandResult make_priced_result(const Defense *game, Rejection rejection, int64_t cost) {
    if (rejection == REJECTION_NONE && cost > game->status.cash) rejection = REJECTION_NO_CASH;
    return (CommandResult){rejection, cost};
}

static bool is_valid_index(int32_t index, int32_t count) {
    return index >= 0 && index < count;
}

int64_t command_get_tower_price(const Defense *game, int32_t kind_index) {
    const TowerKind *kind = &game->pack->towers[kind_index];
    int64_t cost = kind->cost;
    for (int32_t i = 0; kind->cost_step > 0 && i < game->towers.count; i++)
        if (game->towers.items[i].kind == kind_index) cost += kind->cost_step;
    return effective_rules_get_price(&game->rules, clamp32(cost, 0, PRICE_MAX));
}

TowerSlots command_get_tower_slots(const Defense *game) {
    int32_t initial = game->map->rules.slots;
    return (TowerSlots){game->towers.used_slot_count,
                        initial ? initial + game->progress.purchased_counts[SHOP_ITEM_SLOT] : 0};
}

/* Returns why a tower of `kind` has no foundation on `tile`. */
static Rejection get_foundation_rejection(const TowerKind *kind, const Tile *tile) {
    bool is_endpoint = tile->entry || tile->exit;
    if (tile->terrain == TERRAIN_SKY) return REJECTION_OFF_BOARD;
    if (!is_endpoint && kind->foundation_mask == 1 << FOUNDATION_WATER && !tile->road)
        return REJECTION_NEEDS_WATER;
    if (!is_endpoint && kind->foundation_mask == 1 << FOUNDATION_ROAD) return REJECTION_NEEDS_ROAD;
    if (tile->road || is_endpoint) return REJECTION_ON_ROAD;
    if (tile->terrain == TERRAIN_WATER) return REJECTION_ON_WATER;
    return tile->terrain == TERRAIN_GROUND ? REJECTION_NEEDS_WATER : REJECTION_UNBUILDABLE_TERRAIN;
}

static Rejection validate_cell(const Defense *game, const TowerKind *kind, Cell cell) {
    if (!map_contains(game->map, cell.x, cell.y)) return REJECTION_OFF_BOARD;
    if (map_get_foundation(game->map, kind, cell) == FOUNDATION_COUNT)
        return get_foundation_rejection(kind, map_get_tile(game->map, cell.x, cell.y));
    if (hero_is_on_cell(game, cell)) return REJECTION_HERO_ON_CELL;
    return tower_list_find_at(&game->towers, cell) ? REJECTION_OCCUPIED : REJECTION_NONE;
}

/* A new wall must leave every entry and every walker a path to an exit. */
static Rejection validate_wall(const Defense *game, Cell cell) {
    const Grid *grid = &game->maze->grid;
    int32_t wall = grid_get_node(grid, cell);
    const uint8_t *reachable =
        grid_may_disconnect(grid, wall) ? grid_find_reachable(grid, wall) : nullptr;
    for (int32_t i = 0; reachable && i < game->map->entry_count; i++)
        if (!reachable[grid_get_node(grid, game->map->entries[i])]) return REJECTION_BLOCKS_ROUTE;

    const EnemyPool *pool = &game->enemies.pool;
    Rejection rejection = REJECTION_NONE;
    for (int32_t slot = 0; slot < pool->slot_count; slot++) {
        if (pool->hp[slot] == 0 || !enemy_pool_is_grounded_walker(pool, slot)) continue;
        int32_t node = grid_get_node(grid, cell_from_point(pool->walkers[slot].position));
        if (node == wall) return REJECTION_ENEMY_ON_CELL;
        if (reachable && !reachable[node]) rejection = REJECTION_TRAPS_ENEMY;
    }
    return rejection;
}

static Rejection validate_site(const Defense *game, const TowerKind *kind, Cell cell) {
    Rejection rejection = validate_cell(game, kind, cell);
    if (!rejection && game->maze && maze_is_tower_wall(game->maze, kind, cell))
        rejection = validate_wall(game, cell);
    return rejection;
}

static Rejection validate_tower_kind(const Defense *game, int32_t kind) {
    if (!map_allows_tower(game->map, kind)) return REJECTION_TOWER_NOT_ON_MAP;
    return kind == game->rules.banned_tower ? REJECTION_TOWER_BANNED : REJECTION_NONE;
}

static CommandResult validate_build(const Defense *game, Command command) {
    if (!is_valid_index(command.choice, game->pack->tower_count))
        return make_free_result(REJECTION_UNKNOWN_CHOICE);
    const TowerKind *kind = &game->pack->towers[command.choice];
    Cell cell = {command.x, command.y};
    TowerSlots slots = command_get_tower_slots(game);

    Rejection rejection = validate_tower_kind(game, command.choice);
    if (!rejection) rejection = validate_site(game, kind, cell);
    if (!rejection && kind->takes_slot && slots.limit > 0 && slots.used >= slots.limit)
        rejection = REJECTION_NO_SLOT;
    return make_priced_result(game, rejection, command_get_tower_price(game, command.choice));
}

static CommandResult validate_upgrade(const Defense *game, const Tower *tower,
                                      int32_t branch_index) {
    if (!is_valid_index(branch_index, BRANCH_COUNT))
        return make_free_result(REJECTION_UNKNOWN_CHOICE);
    const UpgradeBranch *branch = &game->pack->towers[tower->kind].branches[branch_index];
    int32_t rank = tower->ranks[branch_index];
    if (branch->rank_count == 0) return make_free_result(REJECTION_NO_BRANCH);
    if (rank >= branch->rank_count) return make_free_result(REJECTION_MAX_RANK);
    bool is_locked = rank + 1 == RANK_MAX && tower->ranks[1 - branch_index] == RANK_MAX;
    return make_priced_result(game, is_locked ? REJECTION_OTHER_BRANCH_MAXED : REJECTION_NONE,
                              effective_rules_get_price(&game->rules, branch->ranks[rank].cost));
}

static CommandResult validate_sell(const Defense *game, const Tower *tower) {
    const Rules *rules = &game->map->rules;
    CommandResult result = {REJECTION_NONE, -amount_scale(tower->spent, rules->sell_percent, 100)};
    if (game->status.phase == PHASE_RUNNING && !rules->sell_during_wave)
        result.rejection = REJECTION_SELL_DURING_WAVE;
    if (!game->rules.allows_selling) result.rejection = REJECTION_SELLING_DISABLED;
    return result;
}

static Rejection validate_targeting(const Defense *game, const Tower *tower, int32_t targeting) {
    if (!is_valid_index(targeting, TARGETING_COUNT)) return REJECTION_UNKNOWN_CHOICE;
    const TowerKind *kind = &game->pack->towers[tower->kind];
    for (AttackIndex attack = 0; attack < ATTACK_COUNT; attack++)
        if (tower_kind_get_attack(kind, tower->ranks, attack)->values[STAT_RATE] > 0)
            return REJECTION_NONE;
    return REJECTION_NO_TARGETING;
}

static CommandResult validate_tower_command(const Defense *game, Command command) {
    Cell cell = {command.x, command.y};
    const Tower *tower = command.kind == COMMAND_TARGET
                             ? tower_list_find_unit_at(&game->towers, cell)
                             : tower_list_find_at(&game->towers, cell);
    if (!tower) return make_free_result(REJECTION_NO_TOWER);
    if (command.kind == COMMAND_UPGRADE) return validate_upgrade(game, tower, command.choice);
    if (command.kind == COMMAND_SELL) return validate_sell(game, tower);
    return make_free_result(validate_targeting(game, tower, command.choice));
}

static CommandResult validate_buy(const Defense *game, int32_t item) {
    if (!is_valid_index(item, SHOP_ITEM_COUNT)) return make_free_result(REJECTION_UNKNOWN_CHOICE);
    ShopItemRules rules = game->map->rules.shop_items[item];
    if (rules.price == 0) return make_free_result(REJECTION_UNSUPPORTED_COMMAND);
    int32_t purchased_count = game->progress.purchased_counts[item];
    if (purchased_count >= SHOP_PURCHASES_MAX) return make_free_result(REJECTION_OUT_OF_RANGE);

    int64_t price = effective_rules_get_price(&game->rules, rules.price);
    for (int32_t i = 0; i < purchased_count; i++)
        price = amount_scale(price, rules.growth_thousandths, 1000);
    bool has_no_effect =
        item == SHOP_ITEM_MEDIPACK && game->status.lives >= game->progress.starting_lives;
    return make_priced_result(game, has_no_effect ? REJECTION_LIVES_FULL : REJECTION_NONE, price);
}

static CommandResult validate_clear(const Defense *game, Cell cell) {
    int32_t index = obstacles_find_at(&game->obstacles, cell);
    if (index == NO_OBSTACLE) return make_free_result(REJECTION_NO_OBSTACLE);
    int32_t listed_cost = game->map->obstacles[index].cost;
    return make_priced_result(game, REJECTION_NONE,
                              effective_rules_get_price(&game->rules, listed_cost));
}

/* Since the obstacle on `cell` was cleared, a sandbox command may have spawned enemies there. */
static Rejection validate_obstacle_restoration(const Defense *game, Cell cell) {
    if (hero_is_on_cell(game, cell)) return REJECTION_HERO_ON_CELL;
    if (tower_list_find_at(&game->towers, cell)) return REJECTION_OCCUPIED;
    return game->maze ? validate_wall(game, cell) : REJECTION_NONE;
}

static CommandResult validate_undo(const Defense *game) {
    if (game->purchases.count == 0) return make_free_result(REJECTION_NOTHING_TO_UNDO);
    const Purchase *purchase = &game->purchases.items[game->purchases.count - 1];
    CommandResult result = {REJECTION_NONE, -purchase->cost};
    if (purchase->kind == COMMAND_CLEAR)
        result.rejection =
            validate_obstacle_restoration(game, game->map->obstacles[purchase->choice].cell);
    return result;
}

/* The cost is the sale's refund. Since the sale, a sandbox command may have lowered the cash or
 * spawned enemies. The id and the cell conflict only in a forged snapshot. */
static CommandResult validate_unsell(const Defense *game) {
    const Sale *sale = purchase_history_peek_sale(&game->purchases);
    if (!sale || sale->tower.id >= game->towers.next_id ||
        tower_list_find(&game->towers, sale->tower.id))
        return make_free_result(REJECTION_NO_SALE_TO_UNDO);
    const TowerKind *kind = &game->pack->towers[sale->tower.kind];
    return make_priced_result(game, validate_site(game, kind, sale->tower.cell), sale->refund);
}

static Rejection validate_amount(int64_t amount, int64_t minimum, int64_t maximum) {
    return amount >= minimum && amount <= maximum ? REJECTION_NONE : REJECTION_OUT_OF_RANGE;
}

static Rejection validate_spawn(const Defense *game, int32_t kind, int64_t count) {
    if (!is_valid_index(kind, game->pack->enemy_count)) return REJECTION_UNKNOWN_CHOICE;
    if (count < 1) return REJECTION_OUT_OF_RANGE;
    int64_t max_count =
        (ENEMIES_MAX - round_get_population_bound(game)) / game->pack->enemies[kind].max_population;
    bool fits = count <= max_count && game->enemies.next_id < ENTITY_ID_MAX - ENEMIES_MAX;
    return fits ? REJECTION_NONE : REJECTION_TOO_MANY_ENEMIES;
}

static Rejection validate_sandbox_command(const Defense *game, Command command) {
    if (!game->setup.sandbox) return REJECTION_NOT_SANDBOX;
    if (command.kind == COMMAND_CASH) return validate_amount(command.amount, 0, AMOUNT_MAX);
    if (command.kind == COMMAND_LIVES) return validate_amount(command.amount, 1, LIVES_MAX);
    if (command.kind == COMMAND_ROUND) return validate_amount(command.amount, 1, ROUND_MAX);
    return validate_spawn(game, command.choice, command.amount);
}

static CommandResult validate_by_kind(const Defense *game, Command command) {
    switch (command.kind) {
    case COMMAND_BUILD: return validate_build(game, command);
    case COMMAND_UPGRADE:
    case COMMAND_TARGET:
    case COMMAND_SELL: return validate_tower_command(game, command);
    case COMMAND_WAVE: return round_validate_start(game);
    case COMMAND_UNDO: return validate_undo(game);
    case COMMAND_UNSELL: return validate_unsell(game);
    case COMMAND_ENDLESS: return make_free_result(REJECTION_NOT_WON);
    case COMMAND_BUY: return validate_buy(game, command.choice);
    case COMMAND_CLEAR: return validate_clear(game, (Cell){command.x, command.y});
    case COMMAND_CAST: return make_free_result(ability_validate_cast(game, command));
    case COMMAND_MOVE:
        return make_free_result(hero_validate_move(game, (Cell){command.x, command.y}));
    case COMMAND_CASH:
    case COMMAND_LIVES:
    case COMMAND_SPAWN:
    case COMMAND_ROUND: return make_free_result(validate_sandbox_command(game, command));
    default: return make_free_result(REJECTION_UNSUPPORTED_COMMAND);
    }
}

CommandResult command_validate(const Defense *game, Command command) {
    if (command.kind == COMMAND_ENDLESS && game->status.phase == PHASE_WON)
        return make_free_result(REJECTION_NONE);
    /* This runs even after the game ends, because the interface still shows the cost. */
    CommandResult result = validate_by_kind(game, command);
    if (game_status_is_over(&game->status)) result.rejection = REJECTION_GAME_OVER;
    return result;
}
