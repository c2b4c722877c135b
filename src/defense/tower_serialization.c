#include "defense/tower_serialization.h"

#include "defense/hero.h"
#include "defense/serialization_values.h"
#include "defense/tower_combat.h"
#include "defense/tower_rewards.h"
#include "defense/zones.h"

/* `kind` is a tower or the run's hero. A `minimum` of -1 allows both ranks to be -1. */
static void visit_ranks(const Defense *game, Codec *codec, int32_t *ranks, int32_t kind,
                        int32_t minimum) {
    bool is_hero = kind >= game->pack->tower_count;
    const UpgradeBranch *branches = game->pack->towers[kind].branches;
    for (int i = 0; i < BRANCH_COUNT; i++)
        codec_visit_i32(codec, &ranks[i], minimum, is_hero ? RANK_MAX : branches[i].rank_count);
    codec_require(codec, (ranks[0] < 0) == (ranks[1] < 0));
    codec_require(codec, is_hero ? ranks[0] * (RANK_MAX + 1) + ranks[1] < game->hero.level
                                 : ranks[0] + ranks[1] < 2 * RANK_MAX);
}

/* Whether combat_end() has run since the last tick. */
static bool is_between_waves(const Defense *game) {
    return game->status.phase == PHASE_READY || game->status.phase == PHASE_WON;
}

static int32_t get_attack_count(const Defense *game, int32_t kind) {
    return game->combat.second_attack_kinds >> kind & 1 ? ATTACK_COUNT : 1;
}

static void visit_wave_starts(const Defense *game, Codec *codec, Tower *unit) {
    int32_t slot_count = game->map->rules.early_call_cash > 0 ? RUNNING_WAVES_MAX : 1;
    for (int32_t slot = 0; slot < slot_count; slot++) {
        visit_ranks(game, codec, unit->wave_start_ranks[slot], unit->kind, -1);
        for (int32_t i = 0; game->combat.can_boost_rewards && i < REWARD_STAT_COUNT; i++)
            codec_visit_i32(codec, &unit->wave_start_addends[slot][i], 0,
                            STAT_INFO[REWARD_STATS[i]].maximum);
    }
}

static void visit_cell(const Defense *game, Codec *codec, Cell *cell) {
    codec_visit_i32(codec, &cell->x, 0, game->map->width - 1);
    codec_visit_i32(codec, &cell->y, 0, game->map->height - 1);
}

/* Visits what towers and the hero share after their kind, cell and ranks. */
static void visit_unit(const Defense *game, Codec *codec, Tower *unit) {
    visit_wave_starts(game, codec, unit);
    CODEC_VISIT_ENUM(codec, unit->targeting, TARGETING_COUNT);
    serialization_visit_amount(codec, &unit->spent);
    serialization_visit_amount(codec, &unit->earned);
    serialization_visit_amount(codec, &unit->damage);
    serialization_visit_amount(codec, &unit->kills);
    for (int32_t i = 0; i < get_attack_count(game, unit->kind); i++) {
        AttackState *attack = &unit->attacks[i];
        codec_visit_i32(codec, &attack->charge, 0, TOWER_FULL_CHARGE);
        codec_visit_i32(codec, &attack->spin_up_ticks, 0, SPIN_UP_TICKS);
        codec_visit_i32(codec, &attack->shots_to_critical, 0,
                        STAT_INFO[STAT_CRITICAL_EVERY].maximum);
    }
    if (game->combat.can_disable_towers)
        codec_visit_i32(codec, &unit->disabled_ticks, 0, is_between_waves(game) ? 0 : TICK_MAX);
}

void tower_visit_state(const Defense *game, Codec *codec, Tower *tower) {
    codec_visit_i32(codec, &tower->kind, 0, game->pack->tower_count - 1);
    if (codec_is_reading(codec)) *tower = tower_make(game->pack, tower->id, tower->kind, (Cell){});
    visit_cell(game, codec, &tower->cell);
    visit_ranks(game, codec, tower->ranks, tower->kind, 0);
    visit_unit(game, codec, tower);
}

void towers_visit_state(Defense *game, Codec *codec) {
    TowerList *towers = &game->towers;
    int32_t count = towers->count, previous_id = 0;
    codec_visit_count(codec, &count, game->map->width * game->map->height);
    for (int32_t i = 0; i < count && !codec->failed; i++) {
        Tower tower = codec_is_reading(codec) ? (Tower){} : towers->items[i];
        serialization_visit_id(codec, &tower.id, &previous_id, towers->next_id);
        tower_visit_state(game, codec, &tower);
        if (!codec_is_reading(codec)) continue;
        const TowerKind *kind = &game->pack->towers[tower.kind];
        bool is_free = map_allows_tower(game->map, tower.kind) &&
                       map_get_foundation(game->map, kind, tower.cell) != FOUNDATION_COUNT &&
                       !tower_list_find_at(towers, tower.cell);
        if (codec_require(codec, is_free)) tower_list_add(towers, &tower);
    }
}

void hero_visit_state(Defense *game, Codec *codec) {
    const HeroKind *kind = hero_get_kind(game);
    if (!kind) return;
    Hero *hero = &game->hero;
    if (codec_is_reading(codec)) hero_init(game);
    codec_visit_bool(codec, &hero->is_placed);
    if (!hero->is_placed) return;
    codec_visit_i32(codec, &hero->experience, 0, kind->levels[kind->level_count - 1].experience);
    if (codec_is_reading(codec)) {
        hero->level = hero_get_level(kind, hero->experience);
        hero_level_to_ranks(hero->level, hero->unit.ranks);
    }
    visit_cell(game, codec, &hero->unit.cell);
    serialization_visit_point(game->map, codec, &hero->position);
    visit_unit(game, codec, &hero->unit);
    if (!codec_is_reading(codec) ||
        !codec_require(codec, hero_validate_move(game, hero->unit.cell) == REJECTION_NONE))
        return;
    hero_restore_derived_state(game);
    codec_require(codec, !hero->is_walking || !is_between_waves(game));
}

static void visit_zone(const Defense *game, Codec *codec, Zone *zone) {
    codec_visit_i32(codec, &zone->ability, 0, game->pack->ability_count - 1);
    codec_visit_i32(codec, &zone->tower_id, 1, KEEP_TOWER_ID);
    serialization_visit_point(game->map, codec, &zone->center);
    codec_visit_i32(codec, &zone->age_ticks, 0,
                    zone_get_lifetime(&game->pack->abilities[zone->ability]) - 1);
}

void abilities_visit_state(Defense *game, Codec *codec) {
    if (game->pack->ability_count == 0) return;
    Abilities *abilities = &game->abilities;
    serialization_visit_amount(codec, &game->progress.damage_by_keep);
    for (int32_t i = 0; i < game->pack->ability_count; i++) {
        AbilityState *state = &abilities->states[i];
        codec_visit_i32(codec, &state->cooldown_ticks, 0, game->pack->abilities[i].cooldown_ticks);
        codec_visit_i32(codec, &state->cast_count, 0, TICK_MAX);
        serialization_visit_amount(codec, &state->damage);
    }
    int32_t count = abilities->zone_count;
    codec_visit_count(codec, &count, is_between_waves(game) ? 0 : ZONES_MAX);
    if (codec_is_reading(codec)) abilities->zone_count = 0;
    for (int32_t i = 0; i < count && !codec->failed; i++) {
        Zone zone = codec_is_reading(codec) ? (Zone){} : abilities->zones[i];
        visit_zone(game, codec, &zone);
        if (codec_is_reading(codec)) zones_add(game, zone);
    }
}

static void visit_shot(const Defense *game, Codec *codec, Shot *shot) {
    if (codec_is_reading(codec)) *shot = (Shot){};
    codec_visit_i32(codec, &shot->tower_id, 1,
                    game->hero.is_placed ? HERO_TOWER_ID : ENTITY_ID_MAX);
    if (shot->tower_id == HERO_TOWER_ID)
        codec_visit_i32(codec, &shot->tower_kind, game->hero.unit.kind, game->hero.unit.kind);
    else
        codec_visit_i32(codec, &shot->tower_kind, 0, game->pack->tower_count - 1);
    visit_ranks(game, codec, shot->ranks, shot->tower_kind, 0);
    if (get_attack_count(game, shot->tower_kind) > 1)
        CODEC_VISIT_ENUM(codec, shot->attack, ATTACK_COUNT);
    codec_visit_i32(codec, &shot->target_id, 1, ENTITY_ID_MAX);
    codec_visit_i32(codec, &shot->target_kind, 0, game->pack->enemy_count - 1);
    codec_visit_bool(codec, &shot->critical);
    serialization_visit_point(game->map, codec, &shot->origin);
    serialization_visit_point(game->map, codec, &shot->previous_position);
    serialization_visit_point(game->map, codec, &shot->position);
    serialization_visit_point(game->map, codec, &shot->target_position);
    codec_visit_i32(codec, &shot->age_ticks, 0, TICK_MAX);
}

void shots_visit_state(Defense *game, Codec *codec) {
    CombatState *combat = &game->combat;
    codec_visit_count(codec, &combat->shot_count, SHOTS_MAX);
    if (codec_is_reading(codec)) RESERVE(combat->shots, combat->shot_capacity, combat->shot_count);
    for (int32_t i = 0; i < combat->shot_count; i++) visit_shot(game, codec, &combat->shots[i]);
}
