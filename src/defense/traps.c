#include "defense/traps.h"

#include "defense/attack.h"

/* Above the distance from the center of a cell to its corners. */
constexpr Fixed CELL_RADIUS = FIXED_ONE * 3 / 4;

/* ---- Laying ---- */

/* In a maze, the sites are on the routes of the enemies that are on the ground in this tick. */
static void update_sites(Defense *game) {
    TrapList *traps = &game->traps;
    if (!game->maze || traps->are_sites_valid) return;
    traps->are_sites_valid = true;
    const EnemyPool *pool = &game->enemies.pool;
    uint32_t movement_mask = 0;
    for (int32_t slot = 0; slot < pool->slot_count; slot++)
        if (pool->hp[slot] > 0 && !enemy_pool_is_airborne(pool, slot))
            movement_mask |= 1U << enemies_get_kind(&game->enemies, slot)->movement;
    trap_sites_update_maze(&traps->sites, game->maze, movement_mask);
}

static bool is_in_area(const QueryArea *area, Cell cell) {
    int64_t distance_squared = point_distance_squared(cell_get_center(cell), area->circle.center);
    return distance_squared <= fixed_square(area->circle.radius) &&
           distance_squared >= fixed_square(area->circle.min_radius) &&
           (!area->visible_cells || cell_set_contains(area->visible_cells, cell));
}

/* Returns the distance to the exit of the enemy that TARGET_STRONG or TARGET_WEAK selects, or 0. */
static Fixed find_target_exit_distance(Defense *game, const ResolvedAttack *attack) {
    Targeting targeting = attack->tower->targeting;
    if (targeting != TARGET_STRONG && targeting != TARGET_WEAK) return 0;
    QueryArea area = attack->area;
    area.circle.air = false;
    EnemyIndex *index = &game->enemies.index;
    if (enemy_query_find_best(index, &area, 1, targeting) == 0) return 0;
    return enemy_pool_get_distance_to_exit(&game->enemies.pool, index->results[0]);
}

/* A lower score is a better site. Every score is below 2^33. */
static int64_t score_site(const ResolvedAttack *attack, Cell cell, Fixed exit_distance,
                          Fixed target_exit_distance) {
    const Tower *tower = attack->tower;
    if (tower->targeting == TARGET_NEAR) return cell_distance_squared(cell, tower->cell);
    if (tower->targeting == TARGET_LAST) return INT32_MAX - exit_distance;
    if (exit_distance <= target_exit_distance) return target_exit_distance - exit_distance;
    return (int64_t)INT32_MAX + exit_distance;
}

/* Returns false if no site is in the attack's area. Ties go to the first cell in row-major order.
 */
static bool choose_site(Defense *game, const ResolvedAttack *attack, Cell *site) {
    const TrapList *traps = &game->traps;
    const TrapSites *sites = &traps->sites;
    Fixed target_exit_distance = find_target_exit_distance(game, attack);
    int64_t best_key = INT64_MAX;
    for (const Cell *cell = sites->cells; cell < sites->cells + sites->count; cell++) {
        if (!is_in_area(&attack->area, *cell)) continue;
        int32_t index = trap_sites_get_index(sites, *cell);
        int64_t score =
            score_site(attack, *cell, sites->exit_distances[index], target_exit_distance);
        int64_t key = ((int64_t)traps->count_by_cell[index] << 33 | score) << 14 | index;
        if (key >= best_key) continue;
        best_key = key;
        *site = *cell;
    }
    return best_key != INT64_MAX;
}

static_assert(BOARD_SIDE_MAX * BOARD_SIDE_MAX <= 1 << 14 && TRAPS_MAX < 1 << 16,
              "the key of a site fits in 63 bits");

Trap *traps_lay(Defense *game, const ResolvedAttack *attack) {
    TrapList *traps = &game->traps;
    const Tower *tower = attack->tower;
    /* On a road map, an area without spans has no site. */
    if (!attack->area.circle.ground || (!game->maze && attack->area.span_count == 0))
        return nullptr;
    int32_t first = trap_list_find_first(traps, tower->id, attack->index);
    int32_t end = trap_list_find_first(traps, tower->id, attack->index + 1);
    bool is_full = end - first >= attack->stats->values[STAT_TRAPS] || traps->count == TRAPS_MAX;
    if (is_full && !game->maze) return nullptr;

    update_sites(game);
    int32_t stale = first;
    while (is_full && stale < end &&
           trap_sites_get_exit_distance(&traps->sites, traps->items[stale].cell) > 0)
        stale++;
    Cell site = {};
    if ((is_full && stale == end) || !choose_site(game, attack, &site)) return nullptr;
    if (is_full) trap_list_remove(traps, stale);
    EMIT_EVENT(game->events.buffer, EVENT_TRAP_LAID, .tower_id = tower->id,
               .tower_kind = tower->kind, .origin = attack->area.circle.center,
               .position = cell_get_center(site), .shot.attack = attack->index);
    return trap_list_add(traps, (Trap){tower->id, attack->index, site});
}

/* ---- Springing ---- */

/* Returns whichever of the two slots is nearer its exit. `best` may be NO_ENEMY. */
static int32_t select_leader(const EnemyPool *pool, int32_t best, int32_t slot) {
    if (best == NO_ENEMY) return slot;
    Fixed lead =
        enemy_pool_get_distance_to_exit(pool, best) - enemy_pool_get_distance_to_exit(pool, slot);
    return lead > 0 || (lead == 0 && slot < best) ? slot : best;
}

static int32_t find_victim_on_road(Defense *game, Cell cell) {
    const TrapSites *sites = &game->traps.sites;
    Enemies *enemies = &game->enemies;
    const EnemyPool *pool = &enemies->pool;
    int32_t victim = NO_ENEMY;
    for (int32_t i = sites->first_pass[trap_sites_get_index(sites, cell)]; i != NO_PASS;
         i = sites->next_pass[i]) {
        const RoadPass *pass = &game->track.passes[i];
        const TrackLane *lane = track_get_lane(&game->track, pass->low);
        TrackSpan span = {max32(pass->low - enemies->max_speed, lane->start), pass->high,
                          lane->end};
        QueryArea area = {{.ground = true, .hidden = true}, &span, 1};
        for (int32_t j = enemy_query_find_all(&enemies->index, &area) - 1; j >= 0; j--) {
            int32_t slot = enemies->index.results[j];
            if (pool->distance[slot] + enemies_get_step(enemies, slot) >= pass->low)
                victim = select_leader(pool, victim, slot);
        }
    }
    return victim;
}

static bool is_walker_crossing(const Enemies *enemies, int32_t slot, Cell cell) {
    Walker walker = enemies->pool.walkers[slot];
    for (Fixed left = enemies_get_step(enemies, slot);; left -= TRAP_SAMPLE_DISTANCE) {
        if (cell_distance_squared(cell_from_point(walker.position), cell) == 0) return true;
        if (left <= 0) return false;
        walker_advance(enemies->maze, &walker, enemies_get_kind(enemies, slot)->movement,
                       min32(left, TRAP_SAMPLE_DISTANCE));
    }
}

static int32_t find_victim_in_maze(Defense *game, Cell cell) {
    Enemies *enemies = &game->enemies;
    Fixed radius = CELL_RADIUS + min32(enemies->max_speed, RANGE_WHOLE_MAP);
    QueryArea area = {{cell_get_center(cell), radius, .ground = true, .hidden = true}};
    int32_t victim = NO_ENEMY;
    for (int32_t i = enemy_query_find_all(&enemies->index, &area) - 1; i >= 0; i--) {
        int32_t slot = enemies->index.results[i];
        if (select_leader(&enemies->pool, victim, slot) == slot &&
            is_walker_crossing(enemies, slot, cell))
            victim = slot;
    }
    return victim;
}

/* Returns the tower of `trap`, or nullptr if the trap is void. */
static const Tower *find_owner(const Defense *game, const Trap *trap) {
    const Grid *grid = game->maze ? &game->maze->grid : nullptr;
    if (grid && grid->weights[grid_get_node(grid, trap->cell)] == WEIGHT_WALL) return nullptr;
    return tower_list_find(&game->towers, trap->tower_id);
}

/* Returns whether an enemy sprang `trap`. */
static bool spring_trap(Defense *game, const Trap *trap, const Tower *tower) {
    bool *is_idle = &game->traps.is_cell_idle[trap_sites_get_index(&game->traps.sites, trap->cell)];
    if (*is_idle || game->enemies.pool.alive_count == 0) return false;
    int32_t victim =
        game->maze ? find_victim_in_maze(game, trap->cell) : find_victim_on_road(game, trap->cell);
    *is_idle = victim == NO_ENEMY;
    if (*is_idle) return false;

    const EnemyPool *pool = &game->enemies.pool;
    HitInfo hit = {tower_list_get_resolved_attack(&game->towers, tower, trap->attack),
                   tower->id,
                   tower->kind,
                   cell_get_center(tower->cell),
                   trap->critical,
                   trap->attack};
    EMIT_EVENT(game->events.buffer, EVENT_TRAP_SPRUNG, .tower_id = tower->id,
               .tower_kind = tower->kind, .enemy_id = pool->id[victim],
               .enemy_kind = pool->kind[victim], .origin = hit.origin,
               .position = cell_get_center(trap->cell), .shot.attack = trap->attack);
    attack_resolve(game, &hit, &victim, 1);
    return true;
}

void traps_spring(Defense *game) {
    TrapList *traps = &game->traps;
    traps->are_sites_valid = false;
    for (int32_t i = 0; i < traps->count; i++)
        traps->is_cell_idle[trap_sites_get_index(&traps->sites, traps->items[i].cell)] = false;
    int32_t kept_count = 0;
    for (int32_t i = 0; i < traps->count; i++) {
        const Trap *trap = &traps->items[i];
        const Tower *tower = find_owner(game, trap);
        if (tower && !spring_trap(game, trap, tower))
            traps->items[kept_count++] = *trap;
        else
            traps->count_by_cell[trap_sites_get_index(&traps->sites, trap->cell)]--;
    }
    traps->count = kept_count;
}

/* ---- Reading and saving ---- */

const Trap *traps_get_active(const Defense *game, int32_t *count) {
    const TrapList *traps = &game->traps;
    *count = 0;
    for (int32_t i = 0; i < traps->count; i++)
        if (find_owner(game, &traps->items[i])) traps->visible_items[(*count)++] = traps->items[i];
    return traps->visible_items;
}

void traps_visit_state(Defense *game, Codec *codec) {
    TrapList *traps = &game->traps;
    if (!traps->is_enabled) return;
    int32_t count = traps->count;
    if (codec_is_reading(codec)) trap_list_clear(traps);
    codec_visit_count(codec, &count, TRAPS_MAX);
    for (int32_t i = 0; i < count && !codec->failed; i++) {
        Trap trap = codec_is_reading(codec) ? (Trap){} : traps->items[i];
        codec_visit_i32(codec, &trap.tower_id, i ? traps->items[i - 1].tower_id : 1, HERO_TOWER_ID);
        CODEC_VISIT_ENUM(codec, trap.attack, ATTACK_COUNT);
        codec_visit_i32(codec, &trap.cell.x, 0, game->map->width - 1);
        codec_visit_i32(codec, &trap.cell.y, 0, game->map->height - 1);
        codec_visit_bool(codec, &trap.critical);
        if (codec_is_reading(codec)) trap_list_add(traps, trap);
    }
}
