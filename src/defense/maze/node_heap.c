#include "defense/maze/node_heap.h"

void node_heap_push(NodeHeap *heap, int64_t cost, int32_t node) {
    int64_t entry = cost << NODE_BITS | node;
    int32_t index = heap->count++;
    for (; index > 0 && heap->entries[(index - 1) / 2] > entry; index = (index - 1) / 2)
        heap->entries[index] = heap->entries[(index - 1) / 2];
    heap->entries[index] = entry;
}

int32_t node_heap_pop(NodeHeap *heap) {
    int64_t *entries = heap->entries;
    int64_t first = entries[0], last = entries[--heap->count];
    int32_t index = 0;
    for (int32_t child = 1; child < heap->count; index = child, child = 2 * index + 1) {
        child += child + 1 < heap->count && entries[child + 1] < entries[child];
        if (entries[child] >= last) break;
        entries[index] = entries[child];
    }
    entries[index] = last;
    return (int32_t)(first & ((1 << NODE_BITS) - 1));
}
