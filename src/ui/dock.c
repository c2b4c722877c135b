#include "ui/dock.h"

static void add_ability(Dock *dock, int32_t ability) {
    if (ability == NO_ABILITY) return;
    for (int32_t i = 0; i < dock->ability_count; i++)
        if (dock->abilities[i] == ability) return;
    dock->abilities[dock->ability_count++] = ability;
}

Dock dock_make(const Defense *game) {
    const Pack *pack = defense_get_pack(game);
    Dock dock = {};
    int32_t hero_number = defense_get_setup(game)->hero_number;
    for (int32_t i = 0; hero_number && i < pack->heroes[hero_number - 1].ability_count; i++)
        add_ability(&dock, pack->heroes[hero_number - 1].abilities[i]);
    for (int32_t ability = 0; ability < pack->ability_count; ability++)
        if (defense_get_map(game)->rules.keep_abilities >> ability & 1) add_ability(&dock, ability);
    for (int32_t kind = 0; kind < pack->tower_count; kind++) {
        if (!map_allows_tower(defense_get_map(game), kind)) continue;
        dock.tower_kinds[dock.tower_count++] = kind;
        const UpgradeBranch *branches = pack->towers[kind].branches;
        for (const UpgradeBranch *branch = branches; branch < branches + BRANCH_COUNT; branch++)
            for (int32_t i = 0; i < branch->rank_count; i++)
                add_ability(&dock, branch->ranks[i].ability);
    }
    return dock;
}

Rejection dock_validate_ability(const Defense *game, int32_t ability) {
    /* An exit is a cell that every map has. */
    Cell cell = defense_get_pack(game)->abilities[ability].is_aimed
                    ? defense_get_map(game)->exits[0]
                    : (Cell){NO_AIM, NO_AIM};
    return defense_validate_command(game,
                                    (Command){COMMAND_CAST, cell.x, cell.y, .choice = ability})
        .rejection;
}

bool dock_is_ability_unlocked(const Defense *game, int32_t ability) {
    AbilityStatus status = defense_get_ability_status(game, ability);
    return status.source != ABILITY_SOURCE_NONE && !status.is_locked;
}

AbilityMask dock_get_ready_abilities(const Defense *game) {
    AbilityMask mask = 0;
    for (int32_t i = 0; i < defense_get_pack(game)->ability_count; i++)
        if (dock_is_ability_unlocked(game, i) &&
            !defense_get_ability_status(game, i).cooldown_ticks)
            mask |= (AbilityMask)1 << i;
    return mask;
}

const UpgradeRank *dock_find_granting_rank(const Defense *game, int32_t ability,
                                           int32_t *tower_kind) {
    const Pack *pack = defense_get_pack(game);
    for (*tower_kind = 0; *tower_kind < pack->tower_count; ++*tower_kind) {
        if (!map_allows_tower(defense_get_map(game), *tower_kind)) continue;
        const UpgradeBranch *branches = pack->towers[*tower_kind].branches;
        for (const UpgradeBranch *branch = branches; branch < branches + BRANCH_COUNT; branch++)
            for (int32_t i = 0; i < branch->rank_count; i++)
                if (branch->ranks[i].ability == ability) return &branch->ranks[i];
    }
    return nullptr;
}
