/* A tower defense as data.
 *
 * Memory: a Pack is immutable once loaded, and any number of games may share it. Everything that it
 * points to is in its arena or is static. The loader guarantees every limit and invariant stated
 * here, and the simulation relies on them. load/pack_image.c must follow every pointer. */
#pragma once

#include "base/memory.h"
#include "defense/pack/enemy_kind.h"
#include "defense/pack/map.h"

constexpr int32_t PACK_MAPS_MAX = 64;

/* The game's own terms, in lower case: "round", "balloon", "balloons", "pops". */
typedef struct {
    const char *wave, *enemy, *enemies, *kills;
} Terminology;

typedef struct {
    const char *key, *name, *description;
    const char *source; /* Self-contained, NUL-terminated JSON that loads to this pack. */
    size_t source_length;
    uint64_t fingerprint; /* json_hash() of the source, which identifies this exact pack. */
    /* The fingerprint that this pack had in Parapet 0.1.0, if it was migrated from there, or 0. */
    uint64_t released_fingerprint;
    const char *unmerged_source; /* The text as written if it inherits, or nullptr. */
    Terminology terminology;
    bool is_built_in; /* Its text has translations. Not part of the fingerprint. */
    bool health_bars;
    Rules rules; /* A game follows Map.rules instead. */
    const Map *maps;
    const TowerKind *towers; /* `tower_count` towers, then one for each hero. */
    const EnemyKind *enemies;
    int32_t map_count, tower_count, enemy_count; /* Each at least 1. */
    const HeroKind *heroes;
    const Ability *abilities;
    int32_t hero_count, ability_count;
    /* The distinct traits that waves add. There is at least the first, which is empty. */
    const EnemyTraits *trait_sets;
    int32_t trait_set_count;
    /* The keys that attacks and resistances name. The first is "physical", the default. */
    const char *damage_types[DAMAGE_TYPES_MAX];
    int32_t damage_type_count;
    Arena arena;
} Pack;

/* Frees `pack` and all that it points to. Accepts nullptr. */
void pack_destroy(Pack *pack);

/* Each returns the index of the item with `key`, or -1. Keys are lower case. */
[[nodiscard]] int32_t pack_find_map(const Pack *pack, const char *key);
[[nodiscard]] int32_t pack_find_tower(const Pack *pack, const char *key);
[[nodiscard]] int32_t pack_find_enemy(const Pack *pack, const char *key);
[[nodiscard]] int32_t pack_find_hero(const Pack *pack, const char *key);
[[nodiscard]] int32_t pack_find_ability(const Pack *pack, const char *key);

/* Returns the names, appearance and stats of the hero at `index`. */
static inline const TowerKind *pack_get_hero_tower(const Pack *pack, int32_t index) {
    return &pack->towers[pack->heroes[index].tower_kind];
}
