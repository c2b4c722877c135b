#include "defense/tower_disabling.h"

bool tower_disabling_is_possible(const Pack *pack) {
    for (const EnemyKind *kind = pack->enemies; kind < pack->enemies + pack->enemy_count; kind++)
        for (int32_t i = 0; i < kind->trigger_count; i++)
            for (int32_t j = 0; j < kind->triggers[i].action_count; j++)
                if (kind->triggers[i].actions[j].kind == ENEMY_ACTION_DISABLE) return true;
    return false;
}

void towers_disable_in_circle(Defense *game, Point center, Fixed radius, int32_t ticks,
                              int32_t enemy_id, int32_t enemy_kind) {
    const TowerList *towers = &game->towers;
    for (int32_t i = 0, count = tower_list_get_unit_count(towers); i < count; i++) {
        Tower *unit = tower_list_get_unit(towers, i);
        Point position =
            unit->id == HERO_TOWER_ID ? game->hero.position : cell_get_center(unit->cell);
        if (unit->disabled_ticks >= ticks ||
            point_distance_squared(position, center) > fixed_square(radius))
            continue;
        unit->disabled_ticks = ticks;
        tower_reset_spin_up(unit);
        EMIT_EVENT(game->events.buffer, EVENT_TOWER_DISABLED, .tower_id = unit->id,
                   .tower_kind = unit->kind, .enemy_id = enemy_id, .enemy_kind = enemy_kind,
                   .origin = position, .position = center);
    }
}

void tower_disabling_count_down(Defense *game) {
    if (!game->combat.can_disable_towers) return;
    for (int32_t i = 0, count = tower_list_get_unit_count(&game->towers); i < count; i++) {
        Tower *unit = tower_list_get_unit(&game->towers, i);
        unit->disabled_ticks -= unit->disabled_ticks > 0;
    }
}
