#include "defense/enemy_pool.h"

/* Compaction is a pass over all slots, so it waits until more than one in this many is dead. */
constexpr int32_t COMPACTION_RATIO = 4;

#define RESIZE(column) ((column) = memory_resize((column), (size_t)capacity, sizeof *(column)))

static void grow_arrays(EnemyPool *pool) {
    int32_t capacity = pool->capacity = max32(64, pool->capacity + pool->capacity / 4);
    RESIZE(pool->id);
    RESIZE(pool->hp);
    RESIZE(pool->kind);
    RESIZE(pool->flags);
    RESIZE(pool->wave);
    RESIZE(pool->distance);
    RESIZE(pool->speed);
    RESIZE(pool->wake_tick);
    RESIZE(pool->effects);
    if (pool->has_walkers) RESIZE(pool->walkers);
    if (pool->has_trait_states) RESIZE(pool->trait_states);
}

void enemy_pool_free(EnemyPool *pool) {
    void *columns[] = {pool->id,       pool->hp,    pool->kind,        pool->flags,
                       pool->distance, pool->speed, pool->wake_tick,   pool->effects,
                       pool->walkers,  pool->wave,  pool->trait_states};
    for (int i = 0; i < COUNT_OF(columns); i++) free(columns[i]);
    *pool = (EnemyPool){};
}

int32_t enemy_pool_add(EnemyPool *pool, int32_t id, int32_t kind, int32_t wave) {
    if (pool->slot_count == pool->capacity) grow_arrays(pool);
    int32_t slot = pool->slot_count++;
    pool->alive_count++;
    pool->alive_counts[wave]++;
    pool->id[slot] = id;
    pool->hp[slot] = pool->scalings[wave].kinds[kind].hp;
    pool->wave[slot] = (uint8_t)wave;
    pool->kind[slot] = (uint8_t)kind;
    pool->flags[slot] = 0;
    pool->distance[slot] = pool->speed[slot] = pool->wake_tick[slot] = 0;
    pool->effects[slot] = (StatusEffects){};
    if (pool->walkers) pool->walkers[slot] = (Walker){};
    if (pool->trait_states) pool->trait_states[slot] = (EnemyTraitState){};
    return slot;
}

void enemy_pool_remove(EnemyPool *pool, int32_t slot) {
    pool->alive_count--;
    pool->alive_counts[pool->wave[slot]]--;
    pool->flags[slot] |= ENEMY_FLAG_DEAD;
    pool->hp[slot] = pool->speed[slot] = 0;
    pool->wake_tick[slot] = TICK_NEVER;
}

bool enemy_pool_compact(EnemyPool *pool) {
    if (pool->slot_count - pool->alive_count <= pool->slot_count / COMPACTION_RATIO) return false;
    int32_t to = 0;
    for (int32_t from = 0; from < pool->slot_count; from++) {
        if (pool->hp[from] == 0) continue;
        pool->id[to] = pool->id[from];
        pool->hp[to] = pool->hp[from];
        pool->kind[to] = pool->kind[from];
        pool->flags[to] = pool->flags[from];
        pool->wave[to] = pool->wave[from];
        pool->distance[to] = pool->distance[from];
        pool->speed[to] = pool->speed[from];
        pool->wake_tick[to] = pool->wake_tick[from];
        pool->effects[to] = pool->effects[from];
        if (pool->walkers) pool->walkers[to] = pool->walkers[from];
        if (pool->trait_states) pool->trait_states[to] = pool->trait_states[from];
        to++;
    }
    pool->slot_count = to;
    return true;
}

int32_t enemy_pool_find(const EnemyPool *pool, int32_t id) {
    int32_t low = 0, high = pool->slot_count;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (pool->id[middle] < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low < pool->slot_count && pool->id[low] == id && pool->hp[low] > 0 ? low : NO_ENEMY;
}
