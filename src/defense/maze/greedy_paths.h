/* Greedy best-first search, which always expands the node nearest an exit by Euclidean distance.
 * Its path depends on the start, so there is no flow field; paths are cached instead.
 *
 * Memory: a path stays cached until the grid changes, so no start is searched twice. A step takes
 * three bits, so the paths from every cell of the largest map total at most 50 MB. */
#pragma once

#include "defense/maze/grid.h"

/* The nodes from the start to an exit. */
typedef struct {
    int32_t first_block;
    int32_t count; /* 0 if there is no path. */
} GreedyPath;

/* 32 consecutive nodes of a path. Bit i of each mask describes the step from node i to the next. */
typedef struct {
    int32_t first_node;
    uint32_t vertical_mask, negative_mask;
} GreedyPathBlock;

typedef struct {
    GreedyPath *path_by_node; /* By start; `count` is 0 unless the path is cached. */
    uint16_t *came_from;
    GreedyPathBlock *blocks;
    int32_t block_count, block_capacity;
} GreedyPathCache;

/* Allocates the arrays by node in `arena`. greedy_paths_free() releases the blocks. */
void greedy_paths_init(GreedyPathCache *cache, const Grid *grid, Arena *arena);
void greedy_paths_free(GreedyPathCache *cache);

/* Call this after any weight of `grid` changes. */
void greedy_paths_clear(GreedyPathCache *cache, const Grid *grid);

/* Returns the path from the node `start`. It is valid until greedy_paths_clear(). */
GreedyPath greedy_paths_find(GreedyPathCache *cache, const Grid *grid, int32_t start);

/* Returns the node of `path` at `index`, which must be below `path.count`. Takes constant time. */
int32_t greedy_paths_get_node(const GreedyPathCache *cache, const Grid *grid, GreedyPath path,
                              int32_t index);
