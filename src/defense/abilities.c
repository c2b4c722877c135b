#include "defense/abilities.h"

#include "defense/hero.h"
#include "defense/zones.h"

static bool hero_has_ability(const Defense *game, int32_t ability) {
    const HeroKind *kind = hero_get_kind(game);
    for (int32_t i = 0; kind && i < kind->ability_count; i++)
        if (kind->abilities[i] == ability) return true;
    return false;
}

static bool tower_grants_ability(const Defense *game, const Tower *tower, int32_t ability) {
    return tower_kind_get_abilities(&game->pack->towers[tower->kind], tower->ranks) >> ability & 1;
}

AbilityStatus ability_get_status(const Defense *game, int32_t ability) {
    const AbilityState *state = &game->abilities.states[ability];
    AbilityStatus status = {.cooldown_ticks = state->cooldown_ticks,
                            .cast_count = state->cast_count,
                            .damage = state->damage};
    bool is_granted = game->towers.grant_counts[ability] > 0;
    bool is_hero_ready =
        game->hero.is_placed && game->hero.level >= game->pack->abilities[ability].hero_level;
    if (game->map->rules.keep_abilities >> ability & 1) {
        status.source = ABILITY_SOURCE_KEEP;
    } else if (hero_has_ability(game, ability) && (is_hero_ready || !is_granted)) {
        status.source = ABILITY_SOURCE_HERO;
        status.is_locked = !is_hero_ready;
    } else if (is_granted) {
        status.source = ABILITY_SOURCE_TOWER;
    }
    return status;
}

Rejection ability_validate_cast(const Defense *game, Command command) {
    if (command.choice < 0 || command.choice >= game->pack->ability_count)
        return REJECTION_UNKNOWN_CHOICE;
    AbilityStatus status = ability_get_status(game, command.choice);
    if (status.source == ABILITY_SOURCE_NONE) return REJECTION_ABILITY_NOT_OWNED;
    if (status.is_locked)
        return game->hero.is_placed ? REJECTION_ABILITY_LOCKED : REJECTION_ABILITY_NOT_OWNED;
    if (game->status.phase != PHASE_RUNNING) return REJECTION_ABILITY_NEEDS_WAVE;
    if (status.cooldown_ticks > 0) return REJECTION_ABILITY_COOLING_DOWN;

    bool has_aim = command.x != NO_AIM || command.y != NO_AIM;
    if (!game->pack->abilities[command.choice].is_aimed)
        return has_aim ? REJECTION_ABILITY_NOT_AIMED : REJECTION_NONE;
    if (!has_aim) return REJECTION_ABILITY_NEEDS_AIM;
    return map_contains(game->map, command.x, command.y) ? REJECTION_NONE : REJECTION_OFF_BOARD;
}

/* Creates the zone of `command` for the source `tower_id`, which is at `origin`. */
static void create_zone(Defense *game, Command command, int32_t tower_id, Point origin) {
    bool is_aimed = game->pack->abilities[command.choice].is_aimed;
    Zone zone = {command.choice, tower_id,
                 is_aimed ? cell_get_center((Cell){command.x, command.y}) : origin};
    zones_add(game, zone);
    const Tower *unit = tower_list_find(&game->towers, tower_id);
    EMIT_EVENT(game->events.buffer, EVENT_ABILITY_CAST, .tower_id = tower_id,
               .tower_kind = unit ? unit->kind : -1, .origin = origin, .position = zone.center,
               .ability.index = command.choice);
}

/* An aimed ability has one zone, which is credited to the oldest tower that grants it. */
static void create_tower_zones(Defense *game, Command command) {
    for (int32_t i = 0; i < game->towers.count; i++) {
        const Tower *tower = &game->towers.items[i];
        if (!tower_grants_ability(game, tower, command.choice)) continue;
        create_zone(game, command, tower->id, cell_get_center(tower->cell));
        if (game->pack->abilities[command.choice].is_aimed) return;
    }
}

void ability_cast(Defense *game, Command command) {
    AbilitySource source = ability_get_status(game, command.choice).source;
    if (source == ABILITY_SOURCE_KEEP)
        create_zone(game, command, KEEP_TOWER_ID, cell_get_center(game->map->exits[0]));
    else if (source == ABILITY_SOURCE_HERO)
        create_zone(game, command, HERO_TOWER_ID, game->hero.position);
    else
        create_tower_zones(game, command);

    AbilityState *state = &game->abilities.states[command.choice];
    state->cooldown_ticks = game->pack->abilities[command.choice].cooldown_ticks;
    state->cast_count = min32(state->cast_count + 1, TICK_MAX);
    /* Otherwise the player could buy the rank that grants it, cast, and undo the purchase. */
    purchase_history_clear(&game->purchases);
}

void abilities_count_down(Defense *game) {
    for (int32_t i = 0; i < game->pack->ability_count; i++) {
        AbilityState *state = &game->abilities.states[i];
        state->cooldown_ticks -= state->cooldown_ticks > 0;
    }
}
