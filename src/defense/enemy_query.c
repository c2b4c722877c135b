#include "defense/enemy_query.h"

#include <string.h>

/* A selection sorts keys that hold a score above a slot of this many bits. */
constexpr int SLOT_BITS = 22;

/* Track buckets are four cells long for few enemies, and down to a quarter of a cell for many. */
constexpr int32_t BUCKET_SHIFT_MAX = 18;
constexpr int32_t BUCKET_SHIFT_MIN = 14;
constexpr int32_t ENEMIES_PER_BUCKET = 2;

/* The track buckets are rebuilt once an enemy may have advanced further than this. */
constexpr Fixed ADVANCE_MAX = FIXED_ONE;

static int32_t get_track_bucket_count(const Track *track, int32_t shift) {
    return (fixed_from_int(track->cell_count) >> shift) + 1;
}

void enemy_index_init(EnemyIndex *index, const EnemyPool *pool, const Grid *grid, Arena *arena) {
    const Track *track = pool->track;
    *index = (EnemyIndex){
        .pool = pool,
        .grid = grid,
        .track_buckets = ARENA_NEW(arena, int32_t, get_track_bucket_count(track, BUCKET_SHIFT_MIN)),
        .grid_buckets = grid ? ARENA_NEW(arena, int32_t, grid->node_count) : nullptr,
        .scratch_spans = ARENA_NEW(arena, TrackSpan, track->max_span_count),
    };
}

void enemy_index_free(EnemyIndex *index) {
    free(index->results);
    free(index->next_in_bucket);
    *index = (EnemyIndex){};
}

/* Makes room in the lists for every slot of the pool. */
static void reserve_links(EnemyIndex *index) {
    RESERVE(index->next_in_bucket, index->slot_capacity, index->pool->capacity);
}

void enemy_index_invalidate(EnemyIndex *index) {
    index->is_track_valid = index->is_grid_valid = false;
}

void enemy_index_track_movement(EnemyIndex *index, Fixed max_speed) {
    index->is_grid_valid = false;
    if (index->is_track_valid) index->max_advance += max_speed;
    if (index->max_advance > ADVANCE_MAX) index->is_track_valid = false;
}

void enemy_index_track_knockback(EnemyIndex *index, Fixed distance) {
    index->max_knockback = max32(index->max_knockback, distance);
}

static inline void link_slot(int32_t *bucket, int32_t *next_in_bucket, int32_t slot) {
    next_in_bucket[slot] = *bucket;
    *bucket = slot;
}

static void link_walker(EnemyIndex *index, int32_t slot) {
    int32_t node = grid_get_node(index->grid, cell_from_point(index->pool->walkers[slot].position));
    link_slot(&index->grid_buckets[node], index->next_in_bucket, slot);
}

void enemy_index_insert(EnemyIndex *index, int32_t slot) {
    reserve_links(index);
    if (enemy_pool_is_walker(index->pool, slot)) {
        if (index->is_grid_valid) link_walker(index, slot);
    } else if (index->is_track_valid) {
        link_slot(&index->track_buckets[index->pool->distance[slot] >> index->bucket_shift],
                  index->next_in_bucket, slot);
    }
}

static void rebuild_track_buckets(EnemyIndex *index) {
    reserve_links(index);
    const EnemyPool *pool = index->pool;
    int32_t shift = BUCKET_SHIFT_MAX;
    while (shift > BUCKET_SHIFT_MIN &&
           pool->alive_count > ENEMIES_PER_BUCKET * get_track_bucket_count(pool->track, shift))
        shift--;

    /* Locals, because the compiler must assume that a store through `buckets` aliases a member. */
    int32_t *buckets = index->track_buckets, *next = index->next_in_bucket;
    const uint8_t *flags = pool->flags;
    const Fixed *distance = pool->distance;
    memset(buckets, NO_ENEMY, (size_t)get_track_bucket_count(pool->track, shift) * sizeof *buckets);
    for (int32_t slot = 0, count = pool->slot_count; slot < count; slot++)
        if (!(flags[slot] & ENEMY_FLAG_WALKER))
            link_slot(&buckets[distance[slot] >> shift], next, slot);
    index->bucket_shift = shift;
    index->max_advance = index->max_knockback = 0;
    index->is_track_valid = true;
}

static void rebuild_grid_buckets(EnemyIndex *index) {
    reserve_links(index);
    const EnemyPool *pool = index->pool;
    memset(index->grid_buckets, NO_ENEMY, (size_t)index->grid->node_count * sizeof(int32_t));
    for (int32_t slot = 0, count = pool->slot_count; slot < count; slot++)
        if (enemy_pool_is_walker(pool, slot) && pool->hp[slot] > 0) link_walker(index, slot);
    index->is_grid_valid = true;
}

QueryArea enemy_query_make_area(EnemyIndex *index, QueryCircle circle) {
    return (QueryArea){circle, index->scratch_spans,
                       track_find_spans(index->pool->track, &circle, index->scratch_spans)};
}

/* Appends the enemies in `span` that have no flag of `excluded` to the `count` results, and returns
 * the new count. If `leader_limit` is not 0, it may omit any enemy that has that many results ahead
 * of it. */
static int32_t collect_span(EnemyIndex *index, TrackSpan span, uint8_t excluded, int32_t count,
                            int32_t leader_limit) {
    if (!index->is_track_valid) rebuild_track_buckets(index);
    const Fixed *distance = index->pool->distance, max_advance = index->max_advance;
    const uint8_t *flags = index->pool->flags;
    if (span.is_ground_blocked) excluded |= ENEMY_FLAG_GROUNDED;
    const int32_t *next = index->next_in_bucket;
    const int32_t *buckets = index->track_buckets, shift = index->bucket_shift;
    int32_t *results = index->results, first = count;
    int32_t bucket = min32(span.high + index->max_knockback, span.lane_end) >> shift;
    for (; bucket >= max32(span.low - max_advance, 0) >> shift; bucket--) {
        for (int32_t slot = buckets[bucket]; slot != NO_ENEMY; slot = next[slot]) {
            results[count] = slot;
            bool inside = (uint32_t)(distance[slot] - span.low) <= (uint32_t)(span.high - span.low);
            count += inside & !(flags[slot] & excluded);
        }
        if (leader_limit == 0 || count - first < leader_limit) continue;
        /* With enough results, only enemies level with the leaders or ahead of them can matter. */
        Fixed cutoff = leader_limit == 1 ? span.low : span.high;
        for (int32_t i = first; i < count; i++)
            cutoff = leader_limit == 1 ? max32(cutoff, distance[results[i]])
                                       : min32(cutoff, distance[results[i]]);
        span.low = cutoff;
    }
    return count;
}

static int32_t collect_walkers(EnemyIndex *index, const QueryArea *area, uint8_t excluded,
                               int32_t count) {
    if (!index->is_grid_valid) rebuild_grid_buckets(index);
    const QueryCircle circle = area->circle;
    const Walker *walkers = index->pool->walkers;
    const uint8_t *flags = index->pool->flags;
    const int32_t *next = index->next_in_bucket;
    const Map *map = index->grid->map;
    int32_t *results = index->results;
    int64_t min_squared = fixed_square(circle.min_radius),
            max_squared = fixed_square(circle.radius);
    CellBounds bounds = map_get_circle_bounds(map, circle.center, circle.radius);
    for (int32_t y = bounds.low.y; y <= bounds.high.y; y++) {
        const int32_t *row = index->grid_buckets + grid_get_node(index->grid, (Cell){0, y});
        for (int32_t x = bounds.low.x; x <= bounds.high.x; x++) {
            if (row[x] == NO_ENEMY) continue;
            bool is_visible =
                !area->visible_cells || cell_set_contains(area->visible_cells, (Cell){x, y});
            int excluded_here = is_visible ? excluded : excluded | ENEMY_FLAG_GROUNDED;
            for (int32_t slot = row[x]; slot != NO_ENEMY; slot = next[slot]) {
                results[count] = slot;
                int64_t squared = point_distance_squared(walkers[slot].position, circle.center);
                count += (squared >= min_squared) & (squared <= max_squared) &
                         !(flags[slot] & excluded_here);
            }
        }
    }
    return count;
}

static int32_t collect_area(EnemyIndex *index, const QueryArea *area, int32_t leader_limit) {
    /* The branchless loops write one entry past the last that they keep. */
    RESERVE(index->results, index->result_capacity, index->pool->capacity + 1);
    const QueryCircle *circle = &area->circle;
    uint8_t excluded = (uint8_t)(ENEMY_FLAG_DEAD | (circle->ground ? 0 : ENEMY_FLAG_GROUNDED) |
                                 (circle->air ? 0 : ENEMY_FLAG_AIRBORNE) |
                                 (circle->hidden ? 0 : ENEMY_FLAG_HIDDEN));
    int32_t count = 0;
    for (int32_t i = 0; i < area->span_count; i++)
        count = collect_span(index, area->spans[i], excluded, count, leader_limit);
    bool can_match_walkers = circle->ground || index->pool->track->allows_takeoff;
    return index->grid && can_match_walkers ? collect_walkers(index, area, excluded, count) : count;
}

int32_t enemy_query_find_all(EnemyIndex *index, const QueryArea *area) {
    return collect_area(index, area, 0);
}

/* A lower score is a better target. */
static inline int64_t score_target(const EnemyPool *pool, int32_t slot, Targeting targeting,
                                   Point origin) {
    if (targeting == TARGET_FIRST) return enemy_pool_get_distance_to_exit(pool, slot);
    if (targeting == TARGET_LAST) return INT32_MAX - enemy_pool_get_distance_to_exit(pool, slot);
    if (targeting == TARGET_NEAR)
        return point_distance_squared(enemy_pool_get_position(pool, slot), origin) >> 8;
    int64_t total_hp = (int64_t)pool->hp[slot] + enemy_pool_get_stats(pool, slot)->descendant_hp;
    return targeting == TARGET_WEAK ? total_hp : 2 * (int64_t)HP_MAX - total_hp;
}

int32_t enemy_query_select(const EnemyPool *pool, int32_t *slots, int32_t count, int32_t limit,
                           Targeting targeting, Point origin) {
    if (count <= 1) return count;
    int64_t keys[ENEMY_SELECTION_MAX + 1];
    int32_t key_count = 0;
    for (int32_t i = 0; i < count; i++) {
        int64_t key = score_target(pool, slots[i], targeting, origin) << SLOT_BITS | slots[i];
        int32_t position = key_count;
        for (; position > 0 && keys[position - 1] > key; position--)
            keys[position] = keys[position - 1];
        keys[position] = key;
        key_count += key_count < limit;
    }
    for (int32_t i = 0; i < key_count; i++) slots[i] = (int32_t)(keys[i] & ((1 << SLOT_BITS) - 1));
    return key_count;
}

int32_t enemy_query_find_best(EnemyIndex *index, const QueryArea *area, int32_t limit,
                              Targeting targeting) {
    int32_t count = collect_area(index, area, targeting == TARGET_FIRST ? limit : 0);
    return enemy_query_select(index->pool, index->results, count, limit, targeting,
                              area->circle.center);
}
