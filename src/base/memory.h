/* Allocation that never returns nullptr.
 *
 * Input is checked against stated limits before anything is sized by it, so callers do not handle
 * exhaustion: a failed allocation, or a size that overflows, aborts. A `count` of 0 is valid. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

/* As calloc(). The caller releases the block with free(). */
[[nodiscard, gnu::returns_nonnull]] void *memory_allocate(size_t count, size_t size);

/* As realloc() for `count` items of `size` bytes. New bytes are uninitialized. */
[[nodiscard, gnu::returns_nonnull]] void *memory_resize(void *block, size_t count, size_t size);

/* As memory_reserve(), for a `block` that has to grow. */
[[nodiscard]] void *memory_grow(void *block, int32_t *capacity, int32_t needed, size_t size);

/* Returns `block`, which may be nullptr, with capacity for `needed` items. If it has to grow, it
 * at least doubles `*capacity`. */
[[nodiscard]] static inline void *memory_reserve(void *block, int32_t *capacity, int32_t needed,
                                                 size_t size) {
    return block && needed <= *capacity ? block : memory_grow(block, capacity, needed, size);
}

#define NEW(Type, count) ((Type *)memory_allocate((size_t)(count), sizeof(Type)))
#define RESERVE(items, capacity, needed)                                                           \
    ((items) = memory_reserve((items), &(capacity), (needed), sizeof *(items)))

/* Allocations that share one lifetime and never move. A zeroed Arena is empty. */
typedef struct {
    struct ArenaBlock *newest;
} Arena;

/* Returns zeroed memory, aligned for any type, that is valid until arena_free(). */
[[nodiscard, gnu::returns_nonnull]] void *arena_allocate(Arena *arena, size_t count, size_t size);

/* Copies `length` bytes of `text` and appends a NUL. */
[[nodiscard]] char *arena_copy_string(Arena *arena, const char *text, size_t length);

/* Frees every allocation and leaves `arena` empty. */
void arena_free(Arena *arena);

#define ARENA_NEW(arena, Type, count)                                                              \
    ((Type *)arena_allocate((arena), (size_t)(count), sizeof(Type)))
