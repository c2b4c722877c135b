#include "defense/pack/pack.h"

#include <string.h>

void pack_destroy(Pack *pack) {
    if (pack) arena_free(&pack->arena);
    free(pack);
}

static_assert(offsetof(Map, key) == 0 && offsetof(TowerKind, key) == 0 &&
                  offsetof(EnemyKind, key) == 0 && offsetof(Ability, key) == 0,
              "find_key() reads the first member");

static int32_t find_key(const void *items, int32_t count, size_t item_size, const char *key) {
    for (int32_t i = 0; i < count; i++) {
        const char *const *item_key =
            (const char *const *)((const char *)items + (size_t)i * item_size);
        if (strcmp(*item_key, key) == 0) return i;
    }
    return -1;
}

int32_t pack_find_map(const Pack *pack, const char *key) {
    return find_key(pack->maps, pack->map_count, sizeof(Map), key);
}

int32_t pack_find_tower(const Pack *pack, const char *key) {
    return find_key(pack->towers, pack->tower_count, sizeof(TowerKind), key);
}

int32_t pack_find_enemy(const Pack *pack, const char *key) {
    return find_key(pack->enemies, pack->enemy_count, sizeof(EnemyKind), key);
}

int32_t pack_find_hero(const Pack *pack, const char *key) {
    return find_key(pack->towers + pack->tower_count, pack->hero_count, sizeof(TowerKind), key);
}

int32_t pack_find_ability(const Pack *pack, const char *key) {
    return find_key(pack->abilities, pack->ability_count, sizeof(Ability), key);
}
