#include "defense/maze/greedy_paths.h"

#include "defense/maze/node_heap.h"

#include <string.h>

constexpr int32_t BLOCK_NODE_COUNT = 32;

void greedy_paths_init(GreedyPathCache *cache, const Grid *grid, Arena *arena) {
    *cache = (GreedyPathCache){
        .path_by_node = ARENA_NEW(arena, GreedyPath, grid->node_count),
        .came_from = ARENA_NEW(arena, uint16_t, grid->node_count),
    };
}

void greedy_paths_free(GreedyPathCache *cache) {
    free(cache->blocks);
    *cache = (GreedyPathCache){};
}

void greedy_paths_clear(GreedyPathCache *cache, const Grid *grid) {
    if (cache->block_count > 0)
        memset(cache->path_by_node, 0, (size_t)grid->node_count * sizeof(GreedyPath));
    cache->block_count = 0;
}

/* Returns the exit reached, or NO_NODE. */
static int32_t search_for_exit(GreedyPathCache *cache, const Grid *grid, int32_t start) {
    memset(grid->visited, 0, (size_t)grid->node_count);
    grid->visited[start] = true;
    NodeHeap heap = {grid->queue, 0};
    node_heap_push(&heap, 0, start);
    while (heap.count > 0) {
        int32_t node = node_heap_pop(&heap);
        if (grid_is_exit(grid, node)) return node;
        for (int direction = 0; direction < ORTHOGONAL_COUNT; direction++) {
            int32_t neighbor = node + grid->offsets[direction];
            if (grid->visited[neighbor] || !grid_can_step(grid, node, direction)) continue;
            grid->visited[neighbor] = true;
            cache->came_from[neighbor] = (uint16_t)node;
            node_heap_push(&heap, grid->exit_distance_squared[neighbor], neighbor);
        }
    }
    return NO_NODE;
}

/* Appends the blocks of the path that the last search found from `start` to `exit`. */
static GreedyPath store_path(GreedyPathCache *cache, int32_t start, int32_t exit) {
    GreedyPath path = {cache->block_count, 1};
    for (int32_t node = exit; node != start; node = cache->came_from[node]) path.count++;
    int32_t block_count = (path.count + BLOCK_NODE_COUNT - 1) / BLOCK_NODE_COUNT;
    cache->block_count += block_count;
    RESERVE(cache->blocks, cache->block_capacity, cache->block_count);
    GreedyPathBlock *blocks = cache->blocks + path.first_block;
    memset(blocks, 0, (size_t)block_count * sizeof *blocks);
    for (int32_t i = path.count - 1, node = exit, next = exit; i >= 0; i--) {
        GreedyPathBlock *block = &blocks[i / BLOCK_NODE_COUNT];
        block->first_node = node;
        block->vertical_mask |= (uint32_t)(abs(next - node) > 1) << i % BLOCK_NODE_COUNT;
        block->negative_mask |= (uint32_t)(next < node) << i % BLOCK_NODE_COUNT;
        next = node;
        node = cache->came_from[node];
    }
    return path;
}

GreedyPath greedy_paths_find(GreedyPathCache *cache, const Grid *grid, int32_t start) {
    if (cache->path_by_node[start].count > 0) return cache->path_by_node[start];
    int32_t exit = search_for_exit(cache, grid, start);
    if (exit != NO_NODE) cache->path_by_node[start] = store_path(cache, start, exit);
    return cache->path_by_node[start];
}

/* Returns the number of positive steps in `step_mask` minus the number of negative ones. */
static int32_t sum_steps(const GreedyPathBlock *block, uint32_t step_mask) {
    return __builtin_popcount(step_mask) - 2 * __builtin_popcount(step_mask & block->negative_mask);
}

int32_t greedy_paths_get_node(const GreedyPathCache *cache, const Grid *grid, GreedyPath path,
                              int32_t index) {
    const GreedyPathBlock *block = &cache->blocks[path.first_block + index / BLOCK_NODE_COUNT];
    uint32_t step_mask = (1U << index % BLOCK_NODE_COUNT) - 1;
    return block->first_node + sum_steps(block, step_mask & ~block->vertical_mask) +
           sum_steps(block, step_mask & block->vertical_mask) * grid->stride;
}
