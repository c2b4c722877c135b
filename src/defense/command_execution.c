#include "defense/command_execution.h"

#include "defense/abilities.h"
#include "defense/hero.h"
#include "defense/rounds.h"

static void update_routes(Defense *game) {
    if (!game->maze) return;
    enemies_reroute(&game->enemies);
    EMIT_EVENT(game->events.buffer, EVENT_ROUTE_CHANGED);
}

/* Updates the state that depends on the towers, then records `event` for `tower`. */
static void finish_tower_change(Defense *game, const Tower *tower, Event event) {
    EventBuffer *events = game->events.buffer;
    update_routes(game);
    if (!event_buffer_accepts(events, event.kind)) return;
    event.tower_id = tower->id;
    event.tower_kind = tower->kind;
    event.origin = event.position = cell_get_center(tower->cell);
    event_buffer_append(events, &event);
}

static void build_tower(Defense *game, int32_t kind, Cell cell, int64_t cost) {
    Tower tower = tower_make(game->pack, game->towers.next_id++, kind, cell);
    tower.spent = cost;
    tower_list_add(&game->towers, &tower);
    purchase_history_push(&game->purchases, (Purchase){COMMAND_BUILD, tower.id, 0, cost});
    finish_tower_change(game, &tower, (Event){EVENT_TOWER_BUILT, .purchase.cost = cost});
}

static void upgrade_tower(Defense *game, Tower *tower, int32_t branch, int64_t cost) {
    tower_list_change_rank(&game->towers, tower, branch, 1);
    tower->spent = amount_add(tower->spent, cost);
    purchase_history_push(&game->purchases, (Purchase){COMMAND_UPGRADE, tower->id, branch, cost});
    finish_tower_change(game, tower, (Event){EVENT_TOWER_UPGRADED, .purchase.cost = cost});
}

static void sell_tower(Defense *game, Tower *tower, int64_t refund) {
    Tower sold = *tower;
    DefenseProgress *progress = &game->progress;
    progress->damage_by_sold_towers = amount_add(progress->damage_by_sold_towers, sold.damage);
    tower_list_remove(&game->towers, tower);
    purchase_history_push_sale(&game->purchases, &sold, refund);
    finish_tower_change(game, &sold, (Event){EVENT_TOWER_SOLD, .refund.cash = refund});
}

static void undo_sale(Defense *game, int64_t cost) {
    Tower tower = purchase_history_pop_sale(&game->purchases);
    DefenseProgress *progress = &game->progress;
    progress->damage_by_sold_towers = amount_add(progress->damage_by_sold_towers, -tower.damage);
    tower_list_add(&game->towers, &tower);
    finish_tower_change(game, &tower, (Event){EVENT_SALE_UNDONE, .purchase.cost = cost});
}

static void change_item_count(Defense *game, int32_t item, int32_t change) {
    game->progress.purchased_counts[item] += change;
    if (item == SHOP_ITEM_MEDIPACK) game->status.lives += change;
}

static void buy_item(Defense *game, int32_t item, int64_t cost) {
    change_item_count(game, item, 1);
    purchase_history_push(&game->purchases, (Purchase){COMMAND_BUY, 0, item, cost});
    EMIT_EVENT(game->events.buffer, EVENT_ITEM_BOUGHT, .shop.item = (ShopItem)item);
}

/* Returns the center of the obstacle's cell. */
static Point set_obstacle_cleared(Defense *game, int32_t index, bool is_cleared) {
    Cell cell = game->map->obstacles[index].cell;
    obstacles_set_cleared(&game->obstacles, index, is_cleared);
    sight_invalidate(&game->sight);
    tower_list_invalidate_all(&game->towers);
    if (game->maze) maze_update_terrain(game->maze, cell);
    update_routes(game);
    return cell_get_center(cell);
}

static void clear_obstacle(Defense *game, Cell cell, int64_t cost) {
    int32_t index = obstacles_find_at(&game->obstacles, cell);
    Point center = set_obstacle_cleared(game, index, true);
    purchase_history_push(&game->purchases, (Purchase){COMMAND_CLEAR, 0, index, cost});
    EMIT_EVENT(game->events.buffer, EVENT_OBSTACLE_CLEARED, .tower_kind = -1, .origin = center,
               .position = center, .purchase.cost = cost);
}

static void undo_purchase(Defense *game) {
    Purchase purchase = purchase_history_pop(&game->purchases);
    if (purchase.kind == COMMAND_CLEAR) {
        Point center = set_obstacle_cleared(game, purchase.choice, false);
        EMIT_EVENT(game->events.buffer, EVENT_PURCHASE_UNDONE, .tower_kind = -1, .origin = center,
                   .position = center, .refund.cash = purchase.cost);
        return;
    }
    if (purchase.kind == COMMAND_BUY) {
        change_item_count(game, purchase.choice, -1);
        EMIT_EVENT(game->events.buffer, EVENT_PURCHASE_UNDONE, .tower_kind = -1,
                   .refund.cash = purchase.cost);
        return;
    }
    TowerList *towers = &game->towers;
    Tower *tower = tower_list_find(towers, purchase.tower_id), before = *tower;
    if (purchase.kind == COMMAND_UPGRADE) {
        tower_list_change_rank(towers, tower, purchase.choice, -1);
        tower->spent = amount_add(tower->spent, -purchase.cost);
    } else {
        tower_list_remove(towers, tower);
        if (before.id == towers->next_id - 1) towers->next_id--;
    }
    finish_tower_change(game, &before,
                        (Event){EVENT_PURCHASE_UNDONE, .refund.cash = purchase.cost});
}

static void set_lives(Defense *game, int32_t lives) {
    game->status.lives = lives;
    /* Otherwise undoing a medipack could remove the last life. */
    purchase_history_clear(&game->purchases);
}

void command_execute(Defense *game, Command command, int64_t cost) {
    Cell cell = {command.x, command.y};
    Tower *tower = tower_list_find_unit_at(&game->towers, cell);
    defense_add_cash(game, -cost);
    switch (command.kind) {
    case COMMAND_BUILD: build_tower(game, command.choice, cell, cost); break;
    case COMMAND_UPGRADE: upgrade_tower(game, tower, command.choice, cost); break;
    case COMMAND_TARGET: tower->targeting = (Targeting)command.choice; break;
    case COMMAND_SELL: sell_tower(game, tower, -cost); break;
    case COMMAND_WAVE: round_start(game, -cost); break;
    case COMMAND_UNDO: undo_purchase(game); break;
    case COMMAND_UNSELL: undo_sale(game, cost); break;
    case COMMAND_ENDLESS:
        game->progress.endless = true;
        game->status.phase = PHASE_READY;
        break;
    case COMMAND_BUY: buy_item(game, command.choice, cost); break;
    case COMMAND_CLEAR: clear_obstacle(game, cell, cost); break;
    case COMMAND_CAST: ability_cast(game, command); break;
    case COMMAND_MOVE: hero_move(game, cell); break;
    case COMMAND_CASH: game->status.cash = command.amount; break;
    case COMMAND_LIVES: set_lives(game, (int32_t)command.amount); break;
    case COMMAND_ROUND: game->progress.next_round = (int32_t)command.amount; break;
    case COMMAND_SPAWN:
        enemies_scatter(&game->enemies,
                        (SpawnDescriptor){.kind = command.choice,
                                          .wave = running_waves_get_newest_slot(&game->waves)},
                        (int32_t)command.amount, game->status.tick);
        game->status.phase = PHASE_RUNNING;
        break;
    default: break;
    }
}
