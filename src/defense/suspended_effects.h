/* Storage for status effects that a stronger effect of the same kind is overriding.
 *
 * Memory: each enemy owns a singly linked list, usually empty, whose nodes are in one growing
 * array. A node is named by its index, which is stable; an insertion invalidates pointers to nodes.
 * A zeroed pool is empty. */
#pragma once

#include <stdint.h>

/* The end of a list, and the position before its first node. */
constexpr int32_t NO_SUSPENDED_EFFECT = 0;

/* The most nodes in all lists together. */
constexpr int32_t SUSPENDED_EFFECTS_MAX = 4000000;

/* An effect lasts through the movement phase of `last_tick`. Both members are 0 if there is none.
 */
typedef struct {
    int32_t strength, last_tick;
} EffectTimer;

typedef struct {
    int32_t kind; /* A StatusEffectKind. */
    EffectTimer timer;
    int32_t tower_id; /* 0 unless the kind deals damage. */
    int32_t next;
} SuspendedEffect;

typedef struct {
    SuspendedEffect *nodes;
    int32_t last_index, capacity; /* `last_index` is the highest that has been used. */
    int32_t first_free;
    int32_t count; /* Of the nodes in lists. */
} SuspendedEffectPool;

void suspended_effects_free(SuspendedEffectPool *pool);

/* Empties the pool, which invalidates every list. */
void suspended_effects_clear(SuspendedEffectPool *pool);

/* Inserts `effect` after the node `previous` in the list that starts at `*head`, and returns its
 * index. `pool->count` must be below SUSPENDED_EFFECTS_MAX. */
int32_t suspended_effects_insert(SuspendedEffectPool *pool, int32_t *head, int32_t previous,
                                 SuspendedEffect effect);

/* Removes the node after `previous`, which must exist, and returns the index of its successor. */
int32_t suspended_effects_remove(SuspendedEffectPool *pool, int32_t *head, int32_t previous);

/* Returns a copy of the list at `head`, truncated if the pool becomes full. */
[[nodiscard]] int32_t suspended_effects_copy_list(SuspendedEffectPool *pool, int32_t head);

static inline void suspended_effects_remove_list(SuspendedEffectPool *pool, int32_t *head) {
    while (*head) suspended_effects_remove(pool, head, NO_SUSPENDED_EFFECT);
}
