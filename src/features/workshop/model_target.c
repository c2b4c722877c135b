#include "features/workshop/model_target.h"

#include "ui/pack_text.h"

#include <stdio.h>
#include <string.h>

static int32_t count_targets(const Pack *pack) {
    return pack ? pack->tower_count + pack->enemy_count : 0;
}

static const Appearance *get_appearance(const Pack *pack, int32_t target_index) {
    return target_index < pack->tower_count
               ? &pack->towers[target_index].appearance
               : &pack->enemies[target_index - pack->tower_count].appearance;
}

bool model_target_get(const Catalog *catalog, int32_t game_index, int32_t target_index,
                      ModelTarget *target) {
    *target = (ModelTarget){};
    if (game_index < 0 || game_index >= catalog_count_games(catalog)) return false;
    const Pack *pack = catalog_get_entry(catalog, game_index)->pack;
    if (!pack || target_index < 0 || target_index >= count_targets(pack)) return false;
    bool is_tower = target_index < pack->tower_count;
    int32_t kind = is_tower ? target_index : target_index - pack->tower_count;
    target->name =
        pack_text_translate(pack, is_tower ? pack->towers[kind].name : pack->enemies[kind].name);
    target->appearance = get_appearance(pack, target_index);
    target->is_tower = is_tower;
    target->kind = kind;
    snprintf(target->key.name, sizeof target->key.name, MODEL_KEY_PREFIX "%s/%s/%s", pack->key,
             is_tower ? "tower" : "enemy",
             is_tower ? pack->towers[kind].key : pack->enemies[kind].key);
    return true;
}

bool model_target_find_by_appearance(const Catalog *catalog, const Appearance *appearance,
                                     ModelTarget *target) {
    for (int32_t game_index = 0; game_index < catalog_count_games(catalog); game_index++) {
        const Pack *pack = catalog_get_entry(catalog, game_index)->pack;
        for (int32_t i = 0; i < count_targets(pack); i++)
            if (get_appearance(pack, i) == appearance)
                return model_target_get(catalog, game_index, i, target);
    }
    return false;
}

bool model_target_key_is_in_pack(const StorageKey *key, const char *pack_key) {
    const char *path = key->name + strlen(MODEL_KEY_PREFIX);
    size_t length = strlen(pack_key);
    return strncmp(path, pack_key, length) == 0 && path[length] == '/';
}
