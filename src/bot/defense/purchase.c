#include "bot/defense/purchase.h"

#include "bot/policy/tower_roles.h"

TowerMask purchase_find_forbidden_towers(const Defense *game) {
    TowerMask forbidden = 0;
    for (int32_t kind = 0; kind < defense_get_pack(game)->tower_count; kind++) {
        Rejection rejection =
            defense_validate_command(game, (Command){COMMAND_BUILD, -1, -1, kind}).rejection;
        if (rejection == REJECTION_TOWER_NOT_ON_MAP || rejection == REJECTION_TOWER_BANNED)
            forbidden |= UINT64_C(1) << kind;
    }
    return forbidden;
}

int32_t purchase_find_wall_kind(const Defense *game, TowerMask excluded_towers) {
    const Pack *pack = defense_get_pack(game);
    int32_t wall_kind = -1;
    for (int32_t i = 0; i < pack->tower_count; i++) {
        const TowerKind *kind = &pack->towers[i];
        if (kind->walk_weight_percent || !(kind->foundation_mask >> FOUNDATION_GROUND & 1) ||
            (kind->takes_slot && defense_get_slots(game).limit))
            continue;
        if (!tower_is_passive(kind) || tower_is_excluded(excluded_towers, i)) continue;
        if (wall_kind < 0 || kind->cost < pack->towers[wall_kind].cost) wall_kind = i;
    }
    return wall_kind;
}

static bool append_if_possible(CommandList *list, const Defense *game, Command command) {
    CommandResult result = defense_validate_command(game, command);
    command_list_append(list, command, result.cost);
    return result.rejection == REJECTION_NONE || result.rejection == REJECTION_NO_CASH;
}

bool purchase_append_sale(CommandList *list, const Defense *game, Cell cell) {
    return append_if_possible(list, game, command_for_cell(COMMAND_SELL, cell, 0));
}

bool purchase_append_clearing(CommandList *list, const Defense *game, Cell cell) {
    return append_if_possible(list, game, command_for_cell(COMMAND_CLEAR, cell, 0));
}

bool purchase_append_tower(CommandList *list, const Defense *game, int32_t kind, Cell cell,
                           bool slot_freed) {
    Command build = command_for_cell(COMMAND_BUILD, cell, kind);
    CommandResult result = defense_validate_command(game, build);
    Rejection rejection = result.rejection;
    if (rejection == REJECTION_OCCUPIED) {
        if (!purchase_append_sale(list, game, cell)) return false;
    } else if (rejection == REJECTION_UNBUILDABLE_TERRAIN) {
        uint32_t foundations = defense_get_pack(game)->towers[kind].foundation_mask;
        if (!(foundations >> FOUNDATION_GROUND & 1) || !purchase_append_clearing(list, game, cell))
            return false;
    } else if (rejection != REJECTION_NONE && rejection != REJECTION_NO_CASH &&
               rejection != REJECTION_NO_SLOT) {
        return false;
    }
    TowerSlots slots = defense_get_slots(game);
    bool needs_slot = defense_get_pack(game)->towers[kind].takes_slot && slots.limit &&
                      slots.used >= slots.limit && !slot_freed;
    Command buy_slot = {.kind = COMMAND_BUY, .choice = SHOP_ITEM_SLOT};
    if (needs_slot && !append_if_possible(list, game, buy_slot)) return false;
    command_list_append(list, build, result.cost);
    return true;
}

void purchase_append_upgrade(CommandList *list, const Defense *game, const TowerKind *kind,
                             Cell cell, int32_t branch, int32_t current_rank) {
    command_list_append(list, command_for_cell(COMMAND_UPGRADE, cell, branch),
                        defense_get_price(game, kind->branches[branch].ranks[current_rank].cost));
}
