#include "base/memory.h"

#include "base/integer_math.h"

#include <stdckdint.h>
#include <string.h>

constexpr int32_t ARENA_BLOCK_BYTES = 32 * 1024;
constexpr int32_t INITIAL_CAPACITY = 16;

struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used, size;
    alignas(max_align_t) unsigned char bytes[];
};

/* At least 1, and at most half of SIZE_MAX, so that adding a header or padding cannot overflow. */
static size_t compute_byte_size(size_t count, size_t size) {
    size_t bytes;
    if (ckd_mul(&bytes, count, size) || bytes > SIZE_MAX / 2) abort();
    return bytes ? bytes : 1;
}

void *memory_allocate(size_t count, size_t size) {
    void *block = calloc(1, compute_byte_size(count, size));
    if (!block) abort();
    return block;
}

void *memory_resize(void *block, size_t count, size_t size) {
    void *resized = realloc(block, compute_byte_size(count, size));
    if (!resized) abort();
    return resized;
}

void *memory_grow(void *block, int32_t *capacity, int32_t needed, size_t size) {
    *capacity = max32(needed, clamp32((int64_t)*capacity * 2, INITIAL_CAPACITY, INT32_MAX));
    return memory_resize(block, (size_t)*capacity, size);
}

void *arena_allocate(Arena *arena, size_t count, size_t size) {
    size_t bytes =
        (compute_byte_size(count, size) + alignof(max_align_t) - 1) & -alignof(max_align_t);
    struct ArenaBlock *block = arena->newest;
    if (!block || block->size - block->used < bytes) {
        size_t block_size = bytes > ARENA_BLOCK_BYTES ? bytes : ARENA_BLOCK_BYTES;
        block = memory_allocate(1, sizeof *block + block_size);
        block->older = arena->newest;
        block->size = block_size;
        arena->newest = block;
    }
    block->used += bytes;
    return block->bytes + block->used - bytes;
}

char *arena_copy_string(Arena *arena, const char *text, size_t length) {
    return memcpy(arena_allocate(arena, length + 1, 1), text, length);
}

void arena_free(Arena *arena) {
    while (arena->newest) {
        struct ArenaBlock *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}
