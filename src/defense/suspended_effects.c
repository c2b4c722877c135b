#include "defense/suspended_effects.h"

#include "base/memory.h"

void suspended_effects_free(SuspendedEffectPool *pool) {
    free(pool->nodes);
    *pool = (SuspendedEffectPool){};
}

void suspended_effects_clear(SuspendedEffectPool *pool) {
    pool->last_index = pool->first_free = pool->count = 0;
}

static int32_t *get_link(SuspendedEffectPool *pool, int32_t *head, int32_t previous) {
    return previous ? &pool->nodes[previous].next : head;
}

int32_t suspended_effects_insert(SuspendedEffectPool *pool, int32_t *head, int32_t previous,
                                 SuspendedEffect effect) {
    int32_t index = pool->first_free;
    if (index) {
        pool->first_free = pool->nodes[index].next;
    } else {
        index = ++pool->last_index;
        RESERVE(pool->nodes, pool->capacity, index + 1);
    }
    pool->count++;
    int32_t *link = get_link(pool, head, previous);
    effect.next = *link;
    pool->nodes[index] = effect;
    *link = index;
    return index;
}

int32_t suspended_effects_remove(SuspendedEffectPool *pool, int32_t *head, int32_t previous) {
    int32_t *link = get_link(pool, head, previous), index = *link;
    *link = pool->nodes[index].next;
    pool->nodes[index].next = pool->first_free;
    pool->first_free = index;
    pool->count--;
    return *link;
}

int32_t suspended_effects_copy_list(SuspendedEffectPool *pool, int32_t head) {
    int32_t copy = NO_SUSPENDED_EFFECT, tail = NO_SUSPENDED_EFFECT;
    for (int32_t i = head; i && pool->count < SUSPENDED_EFFECTS_MAX; i = pool->nodes[i].next)
        tail = suspended_effects_insert(pool, &copy, tail, pool->nodes[i]);
    return copy;
}
