#include "support/target_oracle.h"

#include "defense/defense_state.h"
#include "support/check.h"

#include <math.h>
#include <stdlib.h>

/* In cells. */
constexpr double RANGE_TOLERANCE = 0.002;
constexpr double CELL_TOLERANCE = 0.0001;

void target_oracle_update(TargetOracle *oracle, const Defense *game) {
    const EnemyPool *pool = &game->enemies.pool;
    oracle->game = game;
    oracle->enemy_count = 0;
    assert_in_range(pool->alive_count, 0, ORACLE_ENEMIES_MAX);
    for (int32_t slot = 0; slot < pool->slot_count; slot++) {
        if (pool->hp[slot] == 0) continue;
        EnemyTraitState state = pool->trait_states ? pool->trait_states[slot] : (EnemyTraitState){};
        const EnemyKind *kind = &game->pack->enemies[pool->kind[slot]];
        const EnemyTraits *added = &game->pack->trait_sets[state.trait_set];
        bool flies = kind->traits.flying || added->flying || kind->movement == MOVE_AIR;
        /* A walker that cannot land yet is still airborne. */
        if (enemy_pool_is_walker(pool, slot))
            flies |= enemy_pool_is_airborne(pool, slot);
        else
            flies |= pool->distance[slot] >= game->track.lanes[game->track.first_air_lane].start;
        bool is_revealed = pool->effects[slot].timers[STATUS_EFFECT_REVEAL].last_tick > 0;
        oracle->enemies[oracle->enemy_count++] = (OracleEnemy){
            .id = pool->id[slot],
            .position = enemy_pool_get_position(pool, slot),
            .distance_to_exit = enemy_pool_get_distance_to_exit(pool, slot),
            .total_hp = (int64_t)pool->hp[slot] + enemy_pool_get_stats(pool, slot)->descendant_hp,
            .is_airborne = flies,
            .is_hidden =
                (kind->traits.stealth || added->stealth || state.auras.conceal) && !is_revealed,
        };
    }
}

static bool is_within(Point center, Cell cell, Fixed radius) {
    int64_t dx = center.x - cell.x * FIXED_ONE, dy = center.y - cell.y * FIXED_ONE;
    return dx * dx + dy * dy <= (int64_t)radius * radius;
}

static int32_t find_aura_addend(const Defense *game, const Tower *unit, Stat stat) {
    int32_t addend = 0;
    bool has_hero = game->hero.is_placed && !game->hero.is_walking;
    for (int32_t i = 0; i < game->towers.count + has_hero; i++) {
        const Tower *source = i < game->towers.count ? &game->towers.items[i] : &game->hero.unit;
        const TowerKind *kind = &game->pack->towers[source->kind];
        int32_t value = kind->aura_stats[source->ranks[0]][source->ranks[1]].values[stat];
        if (value > addend && source != unit &&
            is_within(cell_get_center(source->cell), unit->cell,
                      kind->stats[source->ranks[0]][source->ranks[1]].values[STAT_RANGE]))
            addend = value;
    }
    return addend;
}

static int32_t find_zone_addend(const Defense *game, const Tower *unit, Stat stat) {
    int32_t addend = 0;
    for (int32_t i = 0; i < game->abilities.zone_count; i++) {
        const Zone *zone = &game->abilities.zones[i];
        const Ability *ability = &game->pack->abilities[zone->ability];
        if (ability->boost.values[stat] > addend && zone->age_ticks >= ability->delay_ticks &&
            is_within(zone->center, unit->cell, ability->radius))
            addend = ability->boost.values[stat];
    }
    return addend;
}

static int32_t get_level(const Map *map, Cell cell) {
    const Tile *tile = map_get_tile(map, cell.x, cell.y);
    bool is_flat = tile->road || tile->terrain == TERRAIN_WATER || tile->terrain == TERRAIN_SKY;
    return is_flat ? 0 : tile->level;
}

int32_t target_oracle_get_stat(const Defense *game, const Tower *unit, AttackIndex attack,
                               Stat stat) {
    const TowerKind *kind = &game->pack->towers[unit->kind];
    const int32_t *base = tower_kind_get_attack(kind, unit->ranks, attack)->values;
    int64_t value = base[stat];
    if (base[STAT_RATE] == 0 || (value == 0 && (stat == STAT_TRAPS || stat == STAT_SHOT_SPEED)))
        return base[stat];
    int32_t aura = find_aura_addend(game, unit, stat), zone = find_zone_addend(game, unit, stat);
    if (!stat_unit_is_numeric(STAT_INFO[stat].unit)) return zone ? zone : aura ? aura : base[stat];
    value = clamp64(value + aura + zone, 0, STAT_INFO[stat].maximum);
    if (stat == STAT_RANGE)
        value +=
            value * get_level(game->map, unit->cell) * game->map->rules.height_range_percent / 100;
    return clamp32(value, 0, STAT_INFO[stat].maximum);
}

/* Tests the line between the centers of `from` and `to` against every cell in their bounding box.
 */
static bool has_line_of_sight(const Map *map, Cell from, Cell to) {
    int32_t eye_level = max32(get_level(map, from), get_level(map, to));
    int32_t dx = to.x - from.x, dy = to.y - from.y;
    bool touches_side[2] = {};
    for (int32_t y = min32(from.y, to.y); y <= max32(from.y, to.y); y++) {
        for (int32_t x = min32(from.x, to.x); x <= max32(from.x, to.x); x++) {
            bool is_end = (x == from.x && y == from.y) || (x == to.x && y == to.y);
            int32_t top =
                get_level(map, (Cell){x, y}) + (map_get_tile(map, x, y)->terrain == TERRAIN_ROCK);
            if (is_end || top <= eye_level) continue;
            int32_t cross = 2 * (dx * (y - from.y) - dy * (x - from.x));
            if (abs(cross) < abs(dx) + abs(dy)) return false;
            if (abs(cross) == abs(dx) + abs(dy)) touches_side[cross > 0] = true;
        }
    }
    return !touches_side[0] || !touches_side[1];
}

/* Sets `*is_ambiguous` if rounding could change the result. */
static Exclusion find_exclusion(const Map *map, Cell origin, const int32_t *stat,
                                const OracleEnemy *enemy, bool *is_ambiguous) {
    if (!stat[enemy->is_airborne ? STAT_HITS_AIR : STAT_HITS_GROUND]) return EXCLUSION_ALTITUDE;
    if (enemy->is_hidden && !stat[STAT_DETECT]) return EXCLUSION_STEALTH;
    double x = (double)enemy->position.x / FIXED_ONE, y = (double)enemy->position.y / FIXED_ONE;
    double distance = hypot(x - origin.x, y - origin.y);
    double outer_margin = (double)stat[STAT_RANGE] / FIXED_ONE - distance;
    double inner_margin = distance - (double)stat[STAT_MIN_RANGE] / FIXED_ONE;
    *is_ambiguous |= fabs(outer_margin) < RANGE_TOLERANCE ||
                     (stat[STAT_MIN_RANGE] > 0 && fabs(inner_margin) < RANGE_TOLERANCE);
    if (outer_margin < 0) return EXCLUSION_RANGE;
    if (inner_margin < 0) return EXCLUSION_MIN_RANGE;
    if (!map->rules.line_of_sight || stat[STAT_LOBBED] || enemy->is_airborne) return EXCLUSION_NONE;
    *is_ambiguous |= fmax(fabs(x - round(x)), fabs(y - round(y))) > 0.5 - CELL_TOLERANCE;
    Cell cell = {(int32_t)lround(x), (int32_t)lround(y)};
    return has_line_of_sight(map, origin, cell) ? EXCLUSION_NONE : EXCLUSION_SIGHT;
}

/* A lower score is a better target. */
static int64_t compute_score(const Tower *unit, const OracleEnemy *enemy) {
    switch (unit->targeting) {
    case TARGET_FIRST: return enemy->distance_to_exit;
    case TARGET_LAST: return -enemy->distance_to_exit;
    case TARGET_STRONG: return -enemy->total_hp;
    case TARGET_WEAK: return enemy->total_hp;
    default: return point_distance_squared(enemy->position, cell_get_center(unit->cell)) / 256;
    }
}

int32_t target_oracle_find_targets(TargetOracle *oracle, const Tower *unit, AttackIndex attack,
                                   int32_t *ids) {
    static const Stat TARGETING_STATS[] = {STAT_RANGE,    STAT_MIN_RANGE, STAT_HITS_GROUND,
                                           STAT_HITS_AIR, STAT_DETECT,    STAT_LOBBED,
                                           STAT_TARGETS};
    int32_t stat[STAT_COUNT] = {};
    for (int i = 0; i < COUNT_OF(TARGETING_STATS); i++)
        stat[TARGETING_STATS[i]] =
            target_oracle_get_stat(oracle->game, unit, attack, TARGETING_STATS[i]);

    static int64_t scores[ORACLE_ENEMIES_MAX];
    int32_t count = 0;
    bool is_ambiguous = false;
    for (int32_t i = 0; i < oracle->enemy_count; i++) {
        const OracleEnemy *enemy = &oracle->enemies[i];
        Exclusion exclusion =
            find_exclusion(oracle->game->map, unit->cell, stat, enemy, &is_ambiguous);
        oracle->exclusion_counts[exclusion]++;
        if (exclusion != EXCLUSION_NONE) continue;
        /* An insertion sort, in which ties go to the lower id. */
        int64_t score = compute_score(unit, enemy);
        int32_t index = count++;
        for (; index > 0 && scores[index - 1] > score; index--) {
            scores[index] = scores[index - 1];
            ids[index] = ids[index - 1];
        }
        scores[index] = score;
        ids[index] = enemy->id;
    }
    return is_ambiguous ? -1 : min32(count, stat[STAT_TARGETS]);
}
