/* The towers on the board, and everything derived from their cells and ranks. A unit is a tower or
 * the placed hero, which is not among `items` but gives and receives boosts as they do.
 *
 * Memory: one array in order of id. Adding or removing a tower invalidates pointers into it. */
#pragma once

#include "defense/aura_list.h"
#include "defense/tower_cache.h"

/* An ability's zone, while it boosts. */
typedef struct {
    const Ability *ability;
    Point center;
} BoostZone;

static inline bool boost_zone_reaches(const BoostZone *zone, Cell cell) {
    return point_distance_squared(zone->center, cell_get_center(cell)) <=
           fixed_square(zone->ability->radius);
}

typedef struct {
    Tower *items;
    int32_t count, capacity;
    int32_t next_id;

    /* Derived. */
    int32_t *index_by_cell; /* A tower's index plus one, or 0. */
    int32_t used_slot_count;
    int32_t grant_counts[ABILITIES_MAX]; /* By ability, the ranks on the board that grant it. */
    Tower *hero;                         /* Borrowed; nullptr unless it is placed. */
    bool is_hero_standing;
    AuraList auras[STAT_COUNT];
    int32_t boosting_aura_count; /* Over all stats but STAT_HASTE. */
    BoostZone *zones;
    int32_t zone_count, zone_capacity;
    TowerCache **cache_by_cell; /* Allocated when a unit first occupies the cell. */
    /* The attacks that exist, in the order in which they fire: by tower id, then the hero's. */
    ResolvedAttack *attacks;
    int32_t attack_count, attack_capacity;
    bool are_attacks_valid;

    const Pack *pack;
    const Map *map;
    Maze *maze; /* Updated with every change; nullptr on a road map. */
    Arena *arena;
    TowerCacheContext cache_context;
} TowerList;

/* All pointers must outlive `towers`. */
void tower_list_init(TowerList *towers, const Pack *pack, const Map *map, const Track *track,
                     const Sight *sight, Maze *maze, Arena *arena);
void tower_list_free(TowerList *towers);

/* ---- Changes. Each updates only the units in its range. ---- */

/* Copies `tower`, whose cell must be free and whose id must be unused and below `next_id`. */
void tower_list_add(TowerList *towers, const Tower *tower);
void tower_list_remove(TowerList *towers, Tower *tower);
void tower_list_change_rank(TowerList *towers, Tower *tower, int32_t branch, int32_t change);

/* Removes the towers, the hero and the zones. */
void tower_list_clear(TowerList *towers);

/* `hero` must be on a free cell, and keep its cell and ranks until it is removed. Unless it
 * `is_standing`, it has neither attacks nor an aura. */
void tower_list_add_hero(TowerList *towers, Tower *hero, bool is_standing);

/* Does nothing if there is no hero. */
void tower_list_remove_hero(TowerList *towers);

void tower_list_add_zone(TowerList *towers, BoostZone zone);

/* Removes one zone that equals `zone`, which must exist. */
void tower_list_remove_zone(TowerList *towers, BoostZone zone);

/* Call it after the map changes. */
void tower_list_invalidate_all(TowerList *towers);

/* Brings `attacks` up to date with all changes. Call it before simulating a tick. */
void tower_list_update_attacks(TowerList *towers);

/* ---- Queries ---- */

/* Returns the unit with `id`, which may be HERO_TOWER_ID, or nullptr if there is none. */
[[nodiscard]] Tower *tower_list_find(const TowerList *towers, int32_t id);

/* Returns nullptr if `cell` has no tower or is outside the map. */
[[nodiscard]] Tower *tower_list_find_at(const TowerList *towers, Cell cell);

/* As tower_list_find_at(), but also finds the hero on the cell where it stands or will stand. */
[[nodiscard]] Tower *tower_list_find_unit_at(const TowerList *towers, Cell cell);

static inline int32_t tower_list_get_unit_count(const TowerList *towers) {
    return towers->count + (towers->hero != nullptr);
}

/* Units are the towers in order of id, then the hero. */
static inline Tower *tower_list_get_unit(const TowerList *towers, int32_t index) {
    return index < towers->count ? &towers->items[index] : towers->hero;
}

/* Returns the unresolved stats of the main attack. */
static inline const TowerStats *tower_list_get_stats(const TowerList *towers, const Tower *tower) {
    return &towers->pack->towers[tower->kind].stats[tower->ranks[0]][tower->ranks[1]];
}

/* Returns the highest addend of each stat among the auras that reach `unit`. */
const TowerStats *tower_list_get_aura_addends(const TowerList *towers, const Tower *unit);

/* Returns the resolved stats of an attack of `unit`, which are valid until the next change. */
const TowerStats *tower_list_get_resolved_attack(const TowerList *towers, const Tower *unit,
                                                 AttackIndex attack);

/* Implements defense_resolve_stats(). */
void tower_list_resolve_stats(const TowerList *towers, int32_t kind, const int32_t *ranks,
                              Cell cell, ResolvedStats *resolved);

/* Returns false if every resolved stat on every cell equals the one in the pack. */
static inline bool tower_list_may_modify_stats(const TowerList *towers) {
    return towers->boosting_aura_count > 0 || towers->zone_count > 0 ||
           towers->map->rules.height_range_percent > 0;
}

/* Returns the stats that the tower which fired `shot` would now have at its origin, whether or not
 * it is still there. The result may point into `scratch`. */
const TowerStats *tower_list_resolve_shot(const TowerList *towers, const Shot *shot,
                                          ResolvedStats *scratch);
