#include "defense/attack.h"

constexpr Fixed SKEWER_HALF_WIDTH = FIXED_ONE * 2 / 5;

typedef struct {
    Defense *game;
    const HitInfo *hit;
    int32_t hit_enemy_count;
} Attack;

/* Queries the enemies within `radius` that the hit can affect, and returns their number. */
static int32_t find_in_radius(const Attack *attack, Point center, Fixed radius, bool with_hidden) {
    Defense *game = attack->game;
    if (game->combat.area_query_cost >= AREA_QUERY_COST_MAX) return 0;
    const int32_t *stat = attack->hit->stats->values;
    EnemyIndex *index = &game->enemies.index;
    QueryArea area =
        enemy_query_make_area(index, (QueryCircle){center, radius, stat[STAT_HITS_GROUND],
                                                   stat[STAT_HITS_AIR], with_hidden});
    int32_t count = enemy_query_find_all(index, &area), cells = 1 + radius / FIXED_ONE;
    game->combat.area_query_cost += count + cells * cells + game->track.segment_count;
    return count;
}

static void add_hit_enemies(Attack *attack, const int32_t *slots, int32_t count) {
    uint8_t *flags = attack->game->enemies.pool.flags;
    int32_t *hit_slots = attack->game->combat.hit_slots, hit_enemy_count = attack->hit_enemy_count;
    for (int32_t i = 0; i < count; i++) {
        if (flags[slots[i]] & ENEMY_FLAG_HIT) continue;
        flags[slots[i]] |= ENEMY_FLAG_HIT;
        hit_slots[hit_enemy_count++] = slots[i];
    }
    attack->hit_enemy_count = hit_enemy_count;
}

/* Of the first `count` query results that are not yet hit, adds the `limit` nearest to
 * `origin`. Leaves them at the front of the results, and returns their number. */
static int32_t add_nearest_hit_enemies(Attack *attack, int32_t count, int32_t limit, Point origin) {
    const EnemyPool *pool = &attack->game->enemies.pool;
    int32_t *results = attack->game->enemies.index.results, new_count = 0;
    for (int32_t i = 0; i < count; i++)
        if (!(pool->flags[results[i]] & ENEMY_FLAG_HIT)) results[new_count++] = results[i];
    new_count = enemy_query_select(pool, results, new_count, limit, TARGET_NEAR, origin);
    add_hit_enemies(attack, results, new_count);
    return new_count;
}

static void add_splash_hit_enemies(Attack *attack, Point impact) {
    const int32_t *stat = attack->hit->stats->values;
    int32_t count = find_in_radius(attack, impact, stat[STAT_SPLASH], true);
    if (stat[STAT_SPLASH_LIMIT] > 0)
        add_nearest_hit_enemies(attack, count, stat[STAT_SPLASH_LIMIT], impact);
    else
        add_hit_enemies(attack, attack->game->enemies.index.results, count);
}

/* Whether an attack with `visible_cells`, which may be nullptr, has a line of sight to `slot`. */
static bool is_in_sight(const EnemyPool *pool, const CellSet *visible_cells, int32_t slot) {
    return !visible_cells || enemy_pool_is_airborne(pool, slot) ||
           cell_set_contains(visible_cells, cell_from_point(enemy_pool_get_position(pool, slot)));
}

static void add_skewer_hit_enemies(Attack *attack, Point impact) {
    const HitInfo *hit = attack->hit;
    Point direction = point_direction(hit->origin, impact);
    int32_t count = find_in_radius(attack, hit->origin, hit->stats->values[STAT_RANGE], true);
    int32_t *results = attack->game->enemies.index.results, in_line_count = 0;
    Cell origin = cell_from_point(hit->origin);
    const CellSet *visible_cells =
        map_contains(attack->game->map, origin.x, origin.y)
            ? sight_get_visible_cells(&attack->game->sight, hit->stats, origin)
            : nullptr;
    for (int32_t i = 0; i < count; i++) {
        Point position = enemy_pool_get_position(&attack->game->enemies.pool, results[i]);
        Fixed dx = position.x - hit->origin.x, dy = position.y - hit->origin.y;
        if (fixed_mul(dx, direction.x) + fixed_mul(dy, direction.y) > 0 &&
            abs(fixed_mul(dx, direction.y) - fixed_mul(dy, direction.x)) <= SKEWER_HALF_WIDTH &&
            is_in_sight(&attack->game->enemies.pool, visible_cells, results[i]))
            results[in_line_count++] = results[i];
    }
    add_nearest_hit_enemies(attack, in_line_count, hit->stats->values[STAT_SKEWER], impact);
}

static void add_chain_hit_enemies(Attack *attack, int32_t slot, Point position) {
    const Enemies *enemies = &attack->game->enemies;
    const HitInfo *hit = attack->hit;
    for (int32_t jump = 0; jump < hit->stats->values[STAT_CHAIN]; jump++) {
        int32_t count = find_in_radius(attack, position, hit->stats->values[STAT_CHAIN_RANGE],
                                       hit->stats->values[STAT_DETECT]);
        if (add_nearest_hit_enemies(attack, count, 1, position) == 0) return;
        int32_t next_slot = enemies->index.results[0];
        Point next_position = enemy_pool_get_position(&enemies->pool, next_slot);
        EMIT_EVENT(attack->game->events.buffer, EVENT_HIT_CHAINED, .tower_id = hit->tower_id,
                   .tower_kind = hit->tower_kind, .enemy_id = enemies->pool.id[next_slot],
                   .enemy_kind = enemies->pool.kind[next_slot], .origin = position,
                   .position = next_position, .chain.previous_enemy_id = enemies->pool.id[slot]);
        slot = next_slot;
        position = next_position;
    }
}

void attack_resolve(Defense *game, const HitInfo *hit, const int32_t *targets,
                    int32_t target_count) {
    const int32_t *stat = hit->stats->values;
    const EnemyPool *pool = &game->enemies.pool;
    RESERVE(game->combat.hit_slots, game->combat.hit_enemy_capacity, pool->capacity);
    int32_t *hit_slots = game->combat.hit_slots;
    Attack attack = {game, hit, 0};
    add_hit_enemies(&attack, targets,
                    target_count); /* Queries may overwrite `targets` after this. */
    for (int32_t i = 0; i < target_count; i++) {
        int32_t target = hit_slots[i];
        Point impact = enemy_pool_get_position(pool, target);
        EMIT_EVENT(game->events.buffer, EVENT_HIT_LANDED, .tower_id = hit->tower_id,
                   .tower_kind = hit->tower_kind, .enemy_id = pool->id[target],
                   .enemy_kind = pool->kind[target], .origin = hit->origin, .position = impact,
                   .hit = {stat[STAT_SPLASH], stat[STAT_DAMAGE_TYPE], hit->attack});
        if (stat[STAT_SPLASH] > 0) add_splash_hit_enemies(&attack, impact);
        if (stat[STAT_SKEWER] > 0) add_skewer_hit_enemies(&attack, impact);
        if (stat[STAT_CHAIN] > 0) add_chain_hit_enemies(&attack, target, impact);
    }
    uint8_t *flags = pool->flags;
    for (int32_t i = 0; i < attack.hit_enemy_count; i++)
        flags[hit_slots[i]] &= (uint8_t)~ENEMY_FLAG_HIT;
    damage_apply_hit(game, hit, hit_slots, attack.hit_enemy_count);
}
