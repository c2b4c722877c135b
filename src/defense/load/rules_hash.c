#include "defense/load/rules_hash.h"

#include "base/codec.h"

#include <string.h>

/* Members that the simulation does not read, at any depth. Every other member is hashed, so a new
 * rule counts without being listed. */
static const char *const OMITTED_KEYS[] = {
    "$schema", "format", "name", "description", "note",  "words",  "health-bars", "model",
    "sound",   "colour", "size", "shot",        "theme", "effect", "second-shot",
};

static bool is_omitted(const char *key) {
    for (int i = 0; i < COUNT_OF(OMITTED_KEYS); i++)
        if (key[0] == OMITTED_KEYS[i][0] && strcmp(key, OMITTED_KEYS[i]) == 0) return true;
    return false;
}

static uint64_t hash_rules(const Json *value);

/* Returns the term of one member or array item. Terms are summed, so member order has no effect. */
static uint64_t hash_item(const Json *item, int32_t index) {
    uint64_t label = item->key ? hash_bytes(item->key, strlen(item->key)) : (uint64_t)index;
    return hash_pair(label, hash_rules(item));
}

/* As json_hash(), without the members in OMITTED_KEYS. */
static uint64_t hash_rules(const Json *value) {
    if (!value->count)
        return value->type >= JSON_ARRAY ? hash_pair(value->type, 0) : json_hash(value);
    /* The keys of "resist" are damage types, which may equal an omitted key. */
    bool omits_members =
        value->type == JSON_OBJECT && (!value->key || strcmp(value->key, "resist") != 0);
    uint64_t sum = 0;
    for (int32_t i = 0; i < value->count; i++)
        if (!omits_members || !is_omitted(value->items[i].key))
            sum += hash_item(&value->items[i], i);
    return hash_pair(value->type, sum);
}

/* Sums the members of `object` except for the maps and waves, which are hashed for each map, and a
 * map's "rows" and "levels", which hash_tiles() covers. */
static uint64_t hash_own_members(const Json *object) {
    uint64_t sum = 0;
    for (int32_t i = 0; i < object->count; i++) {
        const char *key = object->items[i].key;
        if (!is_omitted(key) && strcmp(key, "maps") != 0 && strcmp(key, "waves") != 0 &&
            strcmp(key, "rows") != 0 && strcmp(key, "levels") != 0)
            sum += hash_item(&object->items[i], i);
    }
    return sum;
}

/* Returns a value that is equal for cells that the rules of `map` cannot tell apart. Rock, trees,
 * water and the other kinds of scenery differ only in their art, unless a rule reads them. */
static uint8_t classify_tile(const Map *map, Cell cell) {
    const Tile *tile = map_get_tile(map, cell.x, cell.y);
    bool is_ground = tile->terrain == TERRAIN_GROUND || tile->road;
    bool is_mud = tile->terrain == TERRAIN_MUD;
    bool is_buildable_water =
        map->has_buildable_water && tile->terrain == TERRAIN_WATER && !tile->road;
    bool can_be_occupied = is_ground || is_mud || map_find_obstacle(map, cell) >= 0;
    int32_t height = 0;
    if (map->rules.line_of_sight)
        height = tile_get_sight_height(tile);
    else if (map->rules.height_range_percent > 0 && can_be_occupied)
        height = tile_get_level(tile);
    /* Clearing a rock lowers its height, and clearing trees does not. */
    bool is_clearable_rock =
        map->rules.line_of_sight && can_be_occupied && tile->terrain == TERRAIN_ROCK;
    return (uint8_t)(is_ground | is_mud << 1 | tile->entry << 2 | tile->exit << 3 | height << 4 |
                     (is_buildable_water || is_clearable_rock) << 7);
}

static uint64_t hash_tiles(const Map *map) {
    size_t tile_count = (size_t)map->width * (size_t)map->height;
    uint8_t *classes = NEW(uint8_t, tile_count);
    for (Cell cell = {}; cell.y < map->height; cell.y++)
        for (cell.x = 0; cell.x < map->width; cell.x++)
            classes[cell.y * map->width + cell.x] = classify_tile(map, cell);
    uint64_t hash = hash_pair((uint64_t)map->width, hash_bytes(classes, tile_count));
    free(classes);
    return hash;
}

void rules_hash_assign(const Json *root, Pack *pack) {
    uint64_t ruleset_hash = hash_own_members(root);
    const Json *pack_waves = json_get_member(root, "waves");
    uint64_t pack_waves_hash = json_get_count(pack_waves) ? hash_rules(pack_waves) : 0;
    for (int32_t i = 0; i < pack->map_count; i++) {
        Map *map = (Map *)&pack->maps[i];
        const Json *json = json_get_item(json_get_member(root, "maps"), i);
        const Json *waves = json_get_member(json, "waves");
        uint64_t layout_hash = hash_pair(hash_own_members(json), hash_tiles(map));
        map->rules_hash = hash_pair(hash_pair(ruleset_hash, layout_hash),
                                    waves ? hash_rules(waves) : pack_waves_hash);
    }
}
