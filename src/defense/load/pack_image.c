/* Every pointer in pack.h must be followed here. pack_image_test.c reads each one after freeing the
 * original. */
#include "defense/load/pack_image.h"

#include "base/image.h"

/* Adds the `count` items of the array that `member`, inside `parent`, points to. */
#define ADD_ITEMS(writer, parent, member, count)                                                   \
    image_add_array((writer), (parent), (const void *)&(member), (size_t)(count) * sizeof *(member))

/* Adds the strings that packs, maps, towers and enemies all have. */
#define ADD_NAMES(writer, parent, owner)                                                           \
    do {                                                                                           \
        image_add_string((writer), (parent), &(owner)->key);                                       \
        image_add_string((writer), (parent), &(owner)->name);                                      \
        image_add_string((writer), (parent), &(owner)->description);                               \
    } while (0)

static void add_appearance(ImageWriter *writer, ImageBlock parent, const Appearance *appearance) {
    image_add_string(writer, parent, &appearance->model);
    image_add_string(writer, parent, &appearance->shot);
    image_add_string(writer, parent, &appearance->sound);
}

static void add_tower(ImageWriter *writer, ImageBlock towers, const TowerKind *tower) {
    ADD_NAMES(writer, towers, tower);
    add_appearance(writer, towers, &tower->appearance);
    image_add_string(writer, towers, &tower->second_shot);
    for (int32_t i = 0; i < BRANCH_COUNT; i++) {
        const UpgradeBranch *branch = &tower->branches[i];
        image_add_string(writer, towers, &branch->name);
        for (int32_t rank = 0; rank < branch->rank_count; rank++) {
            image_add_string(writer, towers, &branch->ranks[rank].name);
            image_add_string(writer, towers, &branch->ranks[rank].description);
        }
    }
}

static void add_enemy(ImageWriter *writer, ImageBlock enemies, const EnemyKind *enemy) {
    ADD_NAMES(writer, enemies, enemy);
    add_appearance(writer, enemies, &enemy->appearance);
    ImageBlock triggers = ADD_ITEMS(writer, enemies, enemy->triggers, enemy->trigger_count);
    for (int32_t i = 0; i < enemy->trigger_count; i++)
        image_add_string(writer, triggers, &enemy->triggers[i].name);
}

static void add_heroes(ImageWriter *writer, ImageBlock root, const Pack *pack) {
    ImageBlock heroes = ADD_ITEMS(writer, root, pack->heroes, pack->hero_count);
    for (int32_t i = 0; i < pack->hero_count; i++)
        for (int32_t level = 0; level < pack->heroes[i].level_count; level++)
            image_add_string(writer, heroes, &pack->heroes[i].levels[level].description);
}

static void add_abilities(ImageWriter *writer, ImageBlock root, const Pack *pack) {
    ImageBlock abilities = ADD_ITEMS(writer, root, pack->abilities, pack->ability_count);
    for (int32_t i = 0; i < pack->ability_count; i++) {
        ADD_NAMES(writer, abilities, &pack->abilities[i]);
        image_add_string(writer, abilities, &pack->abilities[i].effect);
    }
}

static ImageBlock add_waves(ImageWriter *writer, ImageBlock maps, const Map *map) {
    ImageBlock waves = ADD_ITEMS(writer, maps, map->waves, map->wave_count);
    for (int32_t i = 0; i < map->wave_count; i++) {
        image_add_string(writer, waves, &map->waves[i].note);
        ADD_ITEMS(writer, waves, map->waves[i].groups, map->waves[i].group_count);
    }
    return waves;
}

static void add_maps(ImageWriter *writer, ImageBlock root, const Pack *pack) {
    ImageBlock maps = ADD_ITEMS(writer, root, pack->maps, pack->map_count);
    ImageBlock wave_lists[PACK_MAPS_MAX];
    for (int32_t i = 0; i < pack->map_count; i++) {
        const Map *map = &pack->maps[i];
        ADD_NAMES(writer, maps, map);
        image_add_string(writer, maps, &map->theme);
        ADD_ITEMS(writer, maps, map->tiles, map->width * map->height);
        ADD_ITEMS(writer, maps, map->obstacles, map->obstacle_count);
        for (int32_t road = 0; road < map->road_count; road++)
            ADD_ITEMS(writer, maps, map->roads[road].corners, map->roads[road].corner_count);

        /* Maps without waves of their own share the pack's list, which is written once. */
        int32_t first_user = 0;
        while (pack->maps[first_user].waves != map->waves) first_user++;
        if (first_user == i)
            wave_lists[i] = add_waves(writer, maps, map);
        else if (map->waves)
            image_add_reference(writer, maps, (const void *)&map->waves, wave_lists[first_user]);
    }
}

void pack_write_image(const Pack *pack, Buffer *output) {
    ImageWriter writer;
    ImageBlock root = image_begin(&writer, output, pack, sizeof *pack);
    ADD_NAMES(&writer, root, pack);
    ADD_ITEMS(&writer, root, pack->source, pack->source_length + 1);
    image_add_string(&writer, root, &pack->unmerged_source);
    image_add_string(&writer, root, &pack->terminology.wave);
    image_add_string(&writer, root, &pack->terminology.enemy);
    image_add_string(&writer, root, &pack->terminology.enemies);
    image_add_string(&writer, root, &pack->terminology.kills);

    for (int32_t i = 0; i < pack->damage_type_count; i++)
        image_add_string(&writer, root, &pack->damage_types[i]);
    ADD_ITEMS(&writer, root, pack->trait_sets, pack->trait_set_count);

    int32_t kind_count = pack->tower_count + pack->hero_count;
    ImageBlock towers = ADD_ITEMS(&writer, root, pack->towers, kind_count);
    for (int32_t i = 0; i < kind_count; i++) add_tower(&writer, towers, &pack->towers[i]);
    ImageBlock enemies = ADD_ITEMS(&writer, root, pack->enemies, pack->enemy_count);
    for (int32_t i = 0; i < pack->enemy_count; i++) add_enemy(&writer, enemies, &pack->enemies[i]);
    add_heroes(&writer, root, pack);
    add_abilities(&writer, root, pack);
    add_maps(&writer, root, pack);
    image_end(&writer);
}

void pack_write_map_image(const Pack *pack, int32_t map_index, Buffer *output) {
    Map *maps = NEW(Map, pack->map_count);
    for (int32_t i = 0; i < pack->map_count; i++) {
        const Map *map = &pack->maps[i];
        maps[i] = (Map){.key = map->key,
                        .name = map->name,
                        .description = map->description,
                        .theme = map->theme,
                        .width = map->width,
                        .height = map->height};
    }
    maps[map_index] = pack->maps[map_index];
    Pack reduced = *pack;
    reduced.source = "";
    reduced.source_length = 0;
    reduced.unmerged_source = nullptr;
    reduced.maps = maps;
    pack_write_image(&reduced, output);
    free(maps);
}

Pack *pack_read_image(const void *bytes, size_t length) {
    Arena arena = {};
    const Pack *root = image_read(bytes, length, &arena);
    if (!root) return nullptr;
    Pack *pack = NEW(Pack, 1);
    *pack = *root;
    pack->arena = arena;
    return pack;
}

Pack *pack_clone(const Pack *pack) {
    Buffer image = {};
    pack_write_image(pack, &image);
    Pack *clone = pack_read_image(image.data, image.length);
    buffer_free(&image);
    return clone;
}
