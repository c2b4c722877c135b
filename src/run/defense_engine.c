#include "run/defense_engine.h"

#include "base/integer_math.h"
#include "defense/defense.h"

static constexpr int32_t TICK_WORK = 8;
static constexpr int32_t COMMAND_WORK = 50;
static constexpr int32_t MAZE_CELL_WORK = 10;

static void *create_state(const Game *game, GameSetup setup) {
    return defense_create(game->pack, setup);
}

static void destroy_state(void *state) {
    defense_destroy(state);
}

static void set_event_buffer(void *state, EventBuffer *events) {
    defense_set_event_buffer(state, events);
}

static CommandResult validate_command(const void *state, Command command) {
    return defense_validate_command(state, command);
}

static CommandResult apply_command(void *state, Command command) {
    return defense_apply_command(state, command);
}

static int32_t advance_ticks(void *state, int32_t ticks) {
    return defense_advance(state, ticks);
}

static void visit_state(void *state, Codec *codec) {
    defense_visit(state, codec);
}

static void visit_unhashed(void *state, Codec *codec) {
    defense_visit_sales(state, codec);
}

static const GameStatus *get_status(const void *state) {
    return defense_get_status(state);
}

static int32_t estimate_tick_work(const void *state) {
    if (defense_get_status(state)->phase != PHASE_RUNNING) return 0;
    int32_t shots, zones;
    defense_get_zones(state, &zones);
    defense_get_shots(state, &shots);
    return TICK_WORK + defense_get_enemy_count(state) + defense_get_tower_count(state) + shots +
           zones + defense_get_area_query_cost(state);
}

/* In a maze, a command may recompute the route of every enemy. */
static int32_t estimate_command_work(const void *state, Command command) {
    const Map *map = defense_get_map(state);
    int32_t work = COMMAND_WORK + defense_get_tower_count(state);
    if (map_is_maze(map))
        work += MAZE_CELL_WORK * map->width * map->height + defense_get_enemy_count(state);
    return work + (command.kind == COMMAND_SPAWN ? clamp32(command.amount, 0, ENEMIES_MAX) : 0);
}

static void write_combat_record(const Tower *unit, JsonWriter *json) {
    json_write_int(json, "damage", unit->damage);
    json_write_int(json, "pops", unit->kills);
    json_write_string(json, "target", TARGETING_KEYS[unit->targeting]);
}

static void write_towers(const Defense *game, JsonWriter *json) {
    json_begin_array(json, "towers");
    for (int32_t i = 0; i < defense_get_tower_count(game); i++) {
        const Tower *tower = defense_get_tower(game, i);
        json_begin_object(json, nullptr);
        json_write_string(json, "kind", defense_get_pack(game)->towers[tower->kind].key);
        json_write_int(json, "x", tower->cell.x);
        json_write_int(json, "y", tower->cell.y);
        json_begin_array(json, "ranks");
        for (int branch = 0; branch < BRANCH_COUNT; branch++)
            json_write_int(json, nullptr, tower->ranks[branch]);
        json_end_array(json);
        write_combat_record(tower, json);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_enemies(const Defense *game, JsonWriter *json) {
    json_begin_array(json, "enemies");
    EnemySnapshot enemy;
    for (int32_t cursor = 0; defense_next_enemy(game, &cursor, &enemy);) {
        json_begin_object(json, nullptr);
        json_write_string(json, "kind", defense_get_pack(game)->enemies[enemy.kind].key);
        json_write_scaled(json, "x", enemy.position.x, FIXED_ONE);
        json_write_scaled(json, "y", enemy.position.y, FIXED_ONE);
        json_write_int(json, "hp", enemy.hp);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_hero(const Defense *game, JsonWriter *json) {
    const Hero *hero = defense_get_hero(game);
    if (!hero) return;
    json_begin_object(json, "hero");
    json_write_string(json, "kind", defense_get_pack(game)->towers[hero->unit.kind].key);
    json_write_bool(json, "placed", hero->is_placed);
    if (hero->is_placed) {
        json_write_scaled(json, "x", hero->position.x, FIXED_ONE);
        json_write_scaled(json, "y", hero->position.y, FIXED_ONE);
    }
    json_write_bool(json, "walking", hero->is_walking);
    json_write_int(json, "level", hero->level);
    json_write_int(json, "experience", hero->experience);
    write_combat_record(&hero->unit, json);
    json_end_object(json);
}

/* Omits those that nothing has and that were never cast. */
static void write_abilities(const Defense *game, JsonWriter *json) {
    static const char *const SOURCE_KEYS[] = {[ABILITY_SOURCE_NONE] = "none",
                                              [ABILITY_SOURCE_KEEP] = "keep",
                                              [ABILITY_SOURCE_HERO] = "hero",
                                              [ABILITY_SOURCE_TOWER] = "tower"};
    const Pack *pack = defense_get_pack(game);
    json_begin_array(json, "abilities");
    for (int32_t i = 0; i < pack->ability_count; i++) {
        AbilityStatus status = defense_get_ability_status(game, i);
        if (status.source == ABILITY_SOURCE_NONE && status.cast_count == 0) continue;
        json_begin_object(json, nullptr);
        json_write_string(json, "key", pack->abilities[i].key);
        json_write_string(json, "source", SOURCE_KEYS[status.source]);
        json_write_bool(json, "locked", status.is_locked);
        json_write_int(json, "cooldown", status.cooldown_ticks);
        json_write_int(json, "casts", status.cast_count);
        json_write_int(json, "damage", status.damage);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_zones(const Defense *game, JsonWriter *json) {
    int32_t count;
    const Zone *zones = defense_get_zones(game, &count);
    json_begin_array(json, "zones");
    for (int32_t i = 0; i < count; i++) {
        json_begin_object(json, nullptr);
        json_write_string(json, "ability", defense_get_pack(game)->abilities[zones[i].ability].key);
        json_write_scaled(json, "x", zones[i].center.x, FIXED_ONE);
        json_write_scaled(json, "y", zones[i].center.y, FIXED_ONE);
        json_write_int(json, "age", zones[i].age_ticks);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_state(const void *state, JsonWriter *json) {
    json_write_string(json, "map", defense_get_map(state)->key);
    json_write_int(json, "waves", defense_get_running_wave_count(state));
    write_towers(state, json);
    write_enemies(state, json);
    write_hero(state, json);
    write_abilities(state, json);
    write_zones(state, json);
}

static const char *get_key(const Game *game, ContentKind kind, int32_t index) {
    const Pack *pack = game->pack;
    if (kind == CONTENT_MAP) return index < pack->map_count ? pack->maps[index].key : nullptr;
    if (kind == CONTENT_TOWER) return index < pack->tower_count ? pack->towers[index].key : nullptr;
    if (kind == CONTENT_HERO)
        return index < pack->hero_count ? pack_get_hero_tower(pack, index)->key : nullptr;
    if (kind == CONTENT_ABILITY)
        return index < pack->ability_count ? pack->abilities[index].key : nullptr;
    return index < pack->enemy_count ? pack->enemies[index].key : nullptr;
}

const Engine DEFENSE_ENGINE = {
    .ticks_per_second = DEFENSE_TICKS_PER_SECOND,
    .create = create_state,
    .destroy = destroy_state,
    .set_event_buffer = set_event_buffer,
    .validate_command = validate_command,
    .apply_command = apply_command,
    .advance = advance_ticks,
    .visit = visit_state,
    .visit_unhashed = visit_unhashed,
    .get_status = get_status,
    .estimate_tick_work = estimate_tick_work,
    .estimate_command_work = estimate_command_work,
    .write_state = write_state,
    .get_key = get_key,
};
