#include "defense/zones.h"

#include "defense/attack.h"

#include <string.h>

static const Ability *get_ability(const Defense *game, const Zone *zone) {
    return &game->pack->abilities[zone->ability];
}

static bool is_boosting(const Defense *game, const Zone *zone) {
    const Ability *ability = get_ability(game, zone);
    int32_t active_ticks = zone->age_ticks - ability->delay_ticks;
    return ability->has_boost && active_ticks >= 0 && active_ticks < ability->duration_ticks;
}

static void set_boosting(Defense *game, const Zone *zone, bool is_enabled) {
    BoostZone boost = {get_ability(game, zone), zone->center};
    if (is_enabled)
        tower_list_add_zone(&game->towers, boost);
    else
        tower_list_remove_zone(&game->towers, boost);
}

void zones_add(Defense *game, Zone zone) {
    Abilities *abilities = &game->abilities;
    if (abilities->zone_count == ZONES_MAX) {
        if (is_boosting(game, abilities->zones)) set_boosting(game, abilities->zones, false);
        memmove(abilities->zones, abilities->zones + 1,
                (size_t)--abilities->zone_count * sizeof zone);
    }
    RESERVE(abilities->zones, abilities->zone_capacity, abilities->zone_count + 1);
    abilities->zones[abilities->zone_count++] = zone;
    if (is_boosting(game, &zone)) set_boosting(game, &zone, true);
}

/* Writes the enemies that a strike hits to `game->combat.hit_slots`, and returns their number. */
static int32_t find_struck_enemies(Defense *game, const Ability *ability, Point center) {
    CombatState *combat = &game->combat;
    if (combat->area_query_cost >= AREA_QUERY_COST_MAX) return 0;
    EnemyIndex *index = &game->enemies.index;
    const int32_t *stat = ability->strike.values;
    QueryArea area =
        enemy_query_make_area(index, (QueryCircle){center, ability->radius, stat[STAT_HITS_GROUND],
                                                   stat[STAT_HITS_AIR], stat[STAT_DETECT]});
    int32_t count = enemy_query_find_all(index, &area), cells = 1 + ability->radius / FIXED_ONE;
    combat->area_query_cost += count + cells * cells + game->track.segment_count;
    if (ability->target_limit > 0)
        count = enemy_query_select(&game->enemies.pool, index->results, count,
                                   min32(ability->target_limit, ENEMY_SELECTION_MAX), TARGET_STRONG,
                                   center);
    RESERVE(combat->hit_slots, combat->hit_enemy_capacity, count);
    for (int32_t i = 0; i < count; i++) combat->hit_slots[i] = index->results[i];
    return count;
}

static void strike_zone(Defense *game, const Zone *zone) {
    const Ability *ability = get_ability(game, zone);
    const Tower *unit = tower_list_find(&game->towers, zone->tower_id);
    HitInfo hit = {.stats = &ability->strike,
                   .tower_id = zone->tower_id,
                   .tower_kind = unit ? unit->kind : -1,
                   .origin = zone->center,
                   .ability = ability};
    int32_t count = find_struck_enemies(game, ability, zone->center);
    const EnemyPool *pool = &game->enemies.pool;
    const int32_t *first = count > 0 ? game->combat.hit_slots : nullptr;
    EMIT_EVENT(game->events.buffer, EVENT_ABILITY_STRUCK, .tower_id = hit.tower_id,
               .tower_kind = hit.tower_kind, .enemy_id = first ? pool->id[*first] : 0,
               .enemy_kind = first ? pool->kind[*first] : 0,
               .origin = first ? enemy_pool_get_position(pool, *first) : zone->center,
               .position = zone->center, .ability.index = zone->ability);
    if (count > 0) damage_apply_hit(game, &hit, game->combat.hit_slots, count);
}

void zones_strike(Defense *game) {
    for (int32_t i = 0; i < game->abilities.zone_count; i++) {
        const Zone *zone = &game->abilities.zones[i];
        const Ability *ability = get_ability(game, zone);
        int32_t active_ticks = zone->age_ticks - ability->delay_ticks;
        if (ability->has_strike && active_ticks >= 0 && active_ticks % ability->interval_ticks == 0)
            strike_zone(game, zone);
    }
}

void zones_advance(Defense *game) {
    Abilities *abilities = &game->abilities;
    int32_t kept_count = 0;
    for (int32_t i = 0; i < abilities->zone_count; i++) {
        Zone zone = abilities->zones[i];
        bool was_boosting = is_boosting(game, &zone);
        zone.age_ticks++;
        if (is_boosting(game, &zone) != was_boosting) set_boosting(game, &zone, !was_boosting);
        if (zone.age_ticks < zone_get_lifetime(get_ability(game, &zone)))
            abilities->zones[kept_count++] = zone;
    }
    abilities->zone_count = kept_count;
}

void zones_clear(Defense *game) {
    Abilities *abilities = &game->abilities;
    for (int32_t i = 0; i < abilities->zone_count; i++)
        if (is_boosting(game, &abilities->zones[i]))
            set_boosting(game, &abilities->zones[i], false);
    abilities->zone_count = 0;
}
