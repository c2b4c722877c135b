/* A binary min-heap of grid nodes, ordered by cost and then by node, so ties are deterministic. */
#pragma once

#include <stdint.h>

/* A node must be less than 2 to this power. */
constexpr int NODE_BITS = 15;

/* The caller provides `entries`, with capacity for every push. */
typedef struct {
    int64_t *entries;
    int32_t count;
} NodeHeap;

/* `cost` must be from 0 to 2^48 - 1. */
void node_heap_push(NodeHeap *heap, int64_t cost, int32_t node);

/* Removes and returns the first node. `heap` must not be empty. */
int32_t node_heap_pop(NodeHeap *heap);
