/* A spatial index over an EnemyPool, and the range queries that use it.
 *
 * Memory: each bucket is a linked list of slots, by track distance or by maze cell. The lists are
 * rebuilt lazily. Enemies on the track may stay in an outdated bucket for several ticks, and a
 * query widens its range by the furthest that any can have moved. The index is never saved.
 *
 * Only the functions that select return slots in a defined order. The order from
 * enemy_query_find_all() depends on when the lists were built, and must not affect a result. */
#pragma once

#include "defense/enemy_pool.h"

/* The highest `limit` of a selection. */
constexpr int32_t ENEMY_SELECTION_MAX = 200;

/* A circle, with the spans of the track that are inside it. */
typedef struct {
    QueryCircle circle;
    const TrackSpan *spans;
    int32_t span_count;
    /* The cells on whose ground it includes enemies, or nullptr for every cell. Only a maze tests
     * this, because `spans` are already clipped to it. */
    const CellSet *visible_cells;
} QueryArea;

typedef struct {
    const EnemyPool *pool;
    const Grid *grid; /* nullptr on a road map. */
    /* The slots from the last query, valid until the next. Callers may overwrite them. */
    int32_t *results;

    int32_t *track_buckets, *grid_buckets; /* The first slot of each list, or NO_ENEMY. */
    int32_t *next_in_bucket;               /* By slot. */
    int32_t slot_capacity, result_capacity;
    int32_t bucket_shift; /* A track distance shifted right by this is its bucket. */
    /* The furthest that any enemy has advanced, or been knocked back, since the track's rebuild. */
    Fixed max_advance, max_knockback;
    bool is_track_valid, is_grid_valid;
    TrackSpan *scratch_spans;
} EnemyIndex;

/* `pool`, with its track set, and `grid` must outlive the index. */
void enemy_index_init(EnemyIndex *index, const EnemyPool *pool, const Grid *grid, Arena *arena);
void enemy_index_free(EnemyIndex *index);

/* Each of these must be called after the change to the pool that it names. */
void enemy_index_invalidate(EnemyIndex *index); /* Slots moved or were replaced. */
void enemy_index_insert(EnemyIndex *index, int32_t slot);
void enemy_index_track_movement(EnemyIndex *index, Fixed max_speed); /* A tick of movement. */
void enemy_index_track_knockback(EnemyIndex *index, Fixed distance);

/* Returns the area of `circle`. Its spans are valid until the next call. */
QueryArea enemy_query_make_area(EnemyIndex *index, QueryCircle circle);

/* Writes the living enemies in `area` to `index->results`, and returns their number. */
int32_t enemy_query_find_all(EnemyIndex *index, const QueryArea *area);

/* Moves the best `limit` of the `count` slots to the front of `slots`, best first, and returns how
 * many that is. `origin` is the reference point of TARGET_NEAR. Ties go to the lower id. */
int32_t enemy_query_select(const EnemyPool *pool, int32_t *slots, int32_t count, int32_t limit,
                           Targeting targeting, Point origin);

/* Equivalent to enemy_query_find_all() and then enemy_query_select() from the area's center, but
 * TARGET_FIRST exits early. */
int32_t enemy_query_find_best(EnemyIndex *index, const QueryArea *area, int32_t limit,
                              Targeting targeting);
