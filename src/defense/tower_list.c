#include "defense/tower_list.h"

#include <string.h>

void tower_list_init(TowerList *towers, const Pack *pack, const Map *map, const Track *track,
                     const Sight *sight, Maze *maze, Arena *arena) {
    int32_t cell_count = map->width * map->height;
    *towers =
        (TowerList){.next_id = 1,
                    .index_by_cell = ARENA_NEW(arena, int32_t, cell_count),
                    .cache_by_cell = ARENA_NEW(arena, TowerCache *, cell_count),
                    .pack = pack,
                    .map = map,
                    .maze = maze,
                    .arena = arena,
                    .cache_context = tower_cache_make_context(pack, map, track, sight, arena)};
}

void tower_list_free(TowerList *towers) {
    for (int32_t i = 0; i < towers->map->width * towers->map->height; i++)
        if (towers->cache_by_cell[i]) tower_cache_free(towers->cache_by_cell[i]);
    for (Stat stat = 0; stat < STAT_COUNT; stat++) free(towers->auras[stat].items);
    free(towers->items);
    free(towers->zones);
    free(towers->attacks);
    *towers = (TowerList){};
}

static int32_t get_cell_index(const TowerList *towers, Cell cell) {
    return cell.y * towers->map->width + cell.x;
}

static int32_t *get_cell_entry(const TowerList *towers, Cell cell) {
    return &towers->index_by_cell[get_cell_index(towers, cell)];
}

static TowerCache *get_cache(const TowerList *towers, const Tower *unit) {
    return towers->cache_by_cell[get_cell_index(towers, unit->cell)];
}

Tower *tower_list_find_at(const TowerList *towers, Cell cell) {
    int32_t entry = map_contains(towers->map, cell.x, cell.y) ? *get_cell_entry(towers, cell) : 0;
    return entry ? &towers->items[entry - 1] : nullptr;
}

Tower *tower_list_find_unit_at(const TowerList *towers, Cell cell) {
    Tower *hero = towers->hero;
    if (hero && hero->cell.x == cell.x && hero->cell.y == cell.y) return hero;
    return tower_list_find_at(towers, cell);
}

Tower *tower_list_find(const TowerList *towers, int32_t id) {
    if (id == HERO_TOWER_ID) return towers->hero;
    /* Ids ascend from 1, so the index is id - 1 minus the number of lower ids that were sold. */
    int32_t high = min32(id, towers->count) - 1;
    int32_t low = max32(id - (towers->next_id - towers->count), 0);
    while (low <= high) {
        int32_t middle = (low + high) / 2;
        if (towers->items[middle].id == id) return &towers->items[middle];
        if (towers->items[middle].id < id)
            low = middle + 1;
        else
            high = middle - 1;
    }
    return nullptr;
}

static void invalidate_unit(TowerList *towers, const Tower *unit) {
    get_cache(towers, unit)->is_valid = towers->are_attacks_valid = false;
}

void tower_list_invalidate_all(TowerList *towers) {
    for (int32_t i = 0; i < tower_list_get_unit_count(towers); i++)
        invalidate_unit(towers, tower_list_get_unit(towers, i));
}

/* ---- Auras ---- */

const TowerStats *tower_list_get_aura_addends(const TowerList *towers, const Tower *unit) {
    return &get_cache(towers, unit)->boosts.addends[BOOST_SOURCE_AURAS];
}

static int32_t get_aura_addend(const TowerList *towers, const Tower *unit, Stat stat) {
    return tower_list_get_aura_addends(towers, unit)->values[stat];
}

static void set_aura_addend(TowerList *towers, Tower *unit, Stat stat, int32_t addend) {
    if (get_aura_addend(towers, unit, stat) == addend) return;
    get_cache(towers, unit)->boosts.addends[BOOST_SOURCE_AURAS].values[stat] = addend;
    if (stat == STAT_HASTE) unit->haste_percent = addend;
    invalidate_unit(towers, unit);
}

static void find_aura_addends(const TowerList *towers, Cell cell, TowerStats *addends) {
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        const AuraList *list = &towers->auras[stat];
        addends->values[stat] =
            list->count ? aura_list_find_strongest(list, cell, INT32_MAX, &(int32_t){0}) : 0;
    }
}

/* Replaces the aura `before` by `after`, on the same cell. Either may have a strength of 0. */
static void replace_aura(TowerList *towers, Stat stat, TowerAura before, TowerAura after) {
    AuraList *list = &towers->auras[stat];
    int32_t unit_count = tower_list_get_unit_count(towers);
    if (stat != STAT_HASTE)
        towers->boosting_aura_count += (after.strength > 0) - (before.strength > 0);
    if (before.strength > 0) aura_list_remove(list, before.cell);
    if (after.strength > 0) aura_list_add(list, after);
    for (int32_t i = 0; after.strength > 0 && i < unit_count; i++) {
        Tower *unit = tower_list_get_unit(towers, i);
        if (tower_aura_reaches(&after, unit->cell) &&
            get_aura_addend(towers, unit, stat) < after.strength)
            set_aura_addend(towers, unit, stat, after.strength);
    }
    if (before.strength == 0 || (after.strength >= before.strength && after.range >= before.range))
        return;

    int32_t upper_bound = min32(aura_list_get_max_strength(list), before.strength), cursor = 0;
    for (int32_t i = 0; i < unit_count; i++) {
        Tower *unit = tower_list_get_unit(towers, i);
        if (tower_aura_reaches(&before, unit->cell) &&
            get_aura_addend(towers, unit, stat) == before.strength)
            set_aura_addend(towers, unit, stat,
                            aura_list_find_strongest(list, unit->cell, upper_bound, &cursor));
    }
}

/* `unit` may be nullptr, which has no aura. */
static TowerAura get_aura(const TowerList *towers, const Tower *unit, Stat stat) {
    if (!unit) return (TowerAura){};
    return (TowerAura){
        unit->cell, tower_list_get_stats(towers, unit)->values[STAT_RANGE],
        stat_resolution_get_aura_addend(&towers->pack->towers[unit->kind], unit->ranks, stat)};
}

/* Replaces the auras of `before` by those of `after`, on the same cell. Either may be nullptr. */
static void replace_auras(TowerList *towers, const Tower *before, const Tower *after) {
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        TowerAura old_aura = get_aura(towers, before, stat),
                  new_aura = get_aura(towers, after, stat);
        if (old_aura.strength > 0 || new_aura.strength > 0)
            replace_aura(towers, stat, old_aura, new_aura);
    }
}

/* Prepares the cache of the cell that `unit` has just occupied. */
static void attach_unit(TowerList *towers, Tower *unit) {
    TowerCache **cache = &towers->cache_by_cell[get_cell_index(towers, unit->cell)];
    if (!*cache) *cache = ARENA_NEW(towers->arena, TowerCache, 1);
    find_aura_addends(towers, unit->cell, &(*cache)->boosts.addends[BOOST_SOURCE_AURAS]);
    unit->haste_percent = get_aura_addend(towers, unit, STAT_HASTE);
    invalidate_unit(towers, unit);
}

/* ---- Towers and the hero ---- */

/* Returns the reach of an attack against walkers, or -1 if it cannot hit them. */
static Fixed get_ground_range(const TowerStats *stats) {
    const int32_t *stat = stats->values;
    return stat[STAT_RATE] > 0 && stat[STAT_HITS_GROUND] ? stat[STAT_RANGE] : -1;
}

/* Returns the unresolved attack whose range MOVE_WEIGHTED avoids. */
static const TowerStats *get_avoided_attack(const TowerKind *kind, const int32_t *ranks) {
    const TowerStats *first = tower_kind_get_attack(kind, ranks, ATTACK_MAIN);
    const TowerStats *second = tower_kind_get_attack(kind, ranks, ATTACK_SECOND);
    return get_ground_range(second) > get_ground_range(first) ? second : first;
}

/* Adds (`change` 1) or subtracts (-1) the contribution of `tower` to the derived state. */
static void update_derived_state(TowerList *towers, const Tower *tower, int32_t change) {
    const TowerKind *kind = &towers->pack->towers[tower->kind];
    if (kind->takes_slot) towers->used_slot_count += change;
    for (int32_t branch = 0; branch < BRANCH_COUNT; branch++) {
        for (int32_t rank = 0; rank < tower->ranks[branch]; rank++) {
            int32_t ability = kind->branches[branch].ranks[rank].ability;
            if (ability != NO_ABILITY) towers->grant_counts[ability] += change;
        }
    }
    if (towers->maze)
        maze_update_tower(towers->maze, tower->cell, kind, get_avoided_attack(kind, tower->ranks),
                          change);
    invalidate_unit(towers, tower);
}

void tower_list_add(TowerList *towers, const Tower *tower) {
    RESERVE(towers->items, towers->capacity, towers->count + 1);
    int32_t index = towers->count++;
    for (; index > 0 && towers->items[index - 1].id > tower->id; index--) {
        towers->items[index] = towers->items[index - 1];
        ++*get_cell_entry(towers, towers->items[index].cell);
    }
    towers->items[index] = *tower;
    *get_cell_entry(towers, tower->cell) = index + 1;
    attach_unit(towers, &towers->items[index]);
    replace_auras(towers, nullptr, tower);
    update_derived_state(towers, tower, 1);
}

void tower_list_remove(TowerList *towers, Tower *tower) {
    replace_auras(towers, tower, nullptr);
    update_derived_state(towers, tower, -1);
    *get_cell_entry(towers, tower->cell) = 0;
    for (Tower *last = &towers->items[--towers->count]; tower < last; tower++) {
        *tower = tower[1];
        --*get_cell_entry(towers, tower->cell);
    }
}

void tower_list_change_rank(TowerList *towers, Tower *tower, int32_t branch, int32_t change) {
    Tower before = *tower;
    update_derived_state(towers, tower, -1);
    tower->ranks[branch] += change;
    update_derived_state(towers, tower, 1);
    replace_auras(towers, &before, tower);
}

void tower_list_clear(TowerList *towers) {
    for (int32_t i = 0; i < towers->count; i++) *get_cell_entry(towers, towers->items[i].cell) = 0;
    for (Stat stat = 0; stat < STAT_COUNT; stat++) towers->auras[stat].count = 0;
    memset(towers->grant_counts, 0, sizeof towers->grant_counts);
    towers->count = towers->used_slot_count = towers->boosting_aura_count = towers->zone_count = 0;
    towers->hero = nullptr;
    towers->are_attacks_valid = false;
    if (towers->maze) maze_clear(towers->maze);
}

void tower_list_add_hero(TowerList *towers, Tower *hero, bool is_standing) {
    towers->hero = hero;
    towers->is_hero_standing = is_standing;
    attach_unit(towers, hero);
    if (is_standing) replace_auras(towers, nullptr, hero);
}

void tower_list_remove_hero(TowerList *towers) {
    if (!towers->hero) return;
    if (towers->is_hero_standing) replace_auras(towers, towers->hero, nullptr);
    towers->hero = nullptr;
    towers->are_attacks_valid = false;
}

/* ---- Zones ---- */

static void invalidate_zone(TowerList *towers, const BoostZone *zone) {
    for (int32_t i = 0; i < tower_list_get_unit_count(towers); i++) {
        const Tower *unit = tower_list_get_unit(towers, i);
        if (boost_zone_reaches(zone, unit->cell)) invalidate_unit(towers, unit);
    }
}

void tower_list_add_zone(TowerList *towers, BoostZone zone) {
    RESERVE(towers->zones, towers->zone_capacity, towers->zone_count + 1);
    towers->zones[towers->zone_count++] = zone;
    invalidate_zone(towers, &zone);
}

void tower_list_remove_zone(TowerList *towers, BoostZone zone) {
    BoostZone *match = towers->zones;
    while (match->ability != zone.ability || point_distance_squared(match->center, zone.center) > 0)
        match++;
    *match = towers->zones[--towers->zone_count];
    invalidate_zone(towers, &zone);
}

static void find_zone_addends(const TowerList *towers, Cell cell, TowerStats *addends) {
    *addends = (TowerStats){};
    AbilityMask applied = 0;
    for (int32_t i = 0; i < towers->zone_count; i++) {
        const BoostZone *zone = &towers->zones[i];
        AbilityMask bit = (AbilityMask)1 << (zone->ability - towers->pack->abilities);
        if ((applied & bit) || !boost_zone_reaches(zone, cell)) continue;
        applied |= bit;
        for (Stat stat = 0; stat < STAT_COUNT; stat++)
            addends->values[stat] = max32(addends->values[stat], zone->ability->boost.values[stat]);
    }
}

/* ---- Resolved stats ---- */

static const TowerCache *get_valid_cache(const TowerList *towers, const Tower *unit) {
    TowerCache *cache = get_cache(towers, unit);
    if (cache->is_valid) return cache;
    find_zone_addends(towers, unit->cell, &cache->boosts.addends[BOOST_SOURCE_ZONES]);
    tower_cache_update(cache, &towers->cache_context, unit);
    return cache;
}

void tower_list_update_attacks(TowerList *towers) {
    if (towers->are_attacks_valid) return;
    towers->are_attacks_valid = true;
    int32_t unit_count = towers->count + (towers->hero && towers->is_hero_standing);
    RESERVE(towers->attacks, towers->attack_capacity, unit_count * ATTACK_COUNT);
    towers->attack_count = 0;
    for (int32_t i = 0; i < unit_count; i++) {
        Tower *unit = tower_list_get_unit(towers, i);
        const TowerCache *cache = get_valid_cache(towers, unit);
        for (AttackIndex index = 0; index < ATTACK_COUNT; index++) {
            ResolvedAttack attack = cache->attacks[index].resolved;
            attack.tower = unit;
            attack.state = &unit->attacks[index];
            if (attack.rate > 0) towers->attacks[towers->attack_count++] = attack;
        }
    }
}

const TowerStats *tower_list_get_resolved_attack(const TowerList *towers, const Tower *unit,
                                                 AttackIndex attack) {
    return get_valid_cache(towers, unit)->attacks[attack].resolved.stats;
}

void tower_list_resolve_stats(const TowerList *towers, int32_t kind, const int32_t *ranks,
                              Cell cell, ResolvedStats *resolved) {
    StatBoosts boosts;
    const Tower *unit = tower_list_find_unit_at(towers, cell);
    if (unit)
        boosts.addends[BOOST_SOURCE_AURAS] = *tower_list_get_aura_addends(towers, unit);
    else
        find_aura_addends(towers, cell, &boosts.addends[BOOST_SOURCE_AURAS]);
    find_zone_addends(towers, cell, &boosts.addends[BOOST_SOURCE_ZONES]);
    stat_resolution_resolve(towers->map, &towers->pack->towers[kind], ranks, cell, &boosts,
                            resolved);
}

const TowerStats *tower_list_resolve_shot(const TowerList *towers, const Shot *shot,
                                          ResolvedStats *scratch) {
    Cell cell = cell_from_point(shot->origin);
    const Tower *unit = tower_list_find_unit_at(towers, cell);
    if (unit && unit->kind == shot->tower_kind &&
        memcmp(unit->ranks, shot->ranks, sizeof unit->ranks) == 0)
        return tower_list_get_resolved_attack(towers, unit, shot->attack);
    tower_list_resolve_stats(towers, shot->tower_kind, shot->ranks, cell, scratch);
    return &scratch->attacks[shot->attack];
}
