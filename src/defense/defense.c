#include "defense/defense.h"

#include "defense/abilities.h"
#include "defense/command_execution.h"
#include "defense/command_validation.h"
#include "defense/defense_serialization.h"
#include "defense/enemy_movement.h"
#include "defense/enemy_pulse.h"
#include "defense/enemy_snapshot.h"
#include "defense/goal.h"
#include "defense/hero.h"
#include "defense/rounds.h"
#include "defense/route_preview.h"
#include "defense/tower_combat.h"
#include "defense/traps.h"

#include <assert.h>

Defense *defense_create(const Pack *pack, GameSetup setup) {
    Defense *game = NEW(Defense, 1);
    obstacles_init(&game->obstacles, &pack->maps[setup.map], &game->arena);
    const Map *map = game->obstacles.map;
    game->pack = pack;
    game->map = map;
    game->setup = setup;
    game->rules = effective_rules_compute(pack, &setup);
    game->status.cash = (int64_t)game->rules.difficulty.cash + map->extra_cash;
    game->status.lives = game->rules.difficulty.lives;
    game->progress = (DefenseProgress){
        .starting_lives = game->status.lives, .endless = map->waves_to_win == 0, .next_round = 1};
    game->goal_enemy_mask = goal_find_enemy_kinds(pack, &map->rules.goal);
    sight_init(&game->sight, map);
    track_init(&game->track, map, &game->arena);
    game->track.allows_takeoff = enemy_traits_allow_takeoff(pack);
    if (map_is_maze(map)) game->maze = maze_create(map, &map->rules, &game->arena);
    tower_list_init(&game->towers, pack, map, &game->track, &game->sight, game->maze, &game->arena);
    combat_init(&game->combat, pack);
    hero_init(game);
    enemies_init(&game->enemies, pack, map, &game->track, game->maze, &game->arena);
    trap_list_init(&game->traps, pack, map, &game->track, &game->arena);
    event_recorder_init(&game->events, map);
    round_update_derived_state(game);
    return game;
}

void defense_destroy(Defense *game) {
    if (!game) return;
    enemies_free(&game->enemies);
    tower_list_free(&game->towers);
    trap_list_free(&game->traps);
    sight_free(&game->sight);
    maze_free(game->maze);
    combat_free(&game->combat);
    free(game->abilities.zones);
    running_waves_free(&game->waves);
    purchase_history_free(&game->purchases);
    event_recorder_free(&game->events);
    buffer_free(&game->copy_buffer);
    arena_free(&game->arena);
    free(game);
}

void defense_copy(Defense *game, const Defense *source) {
    Buffer *bytes = &game->copy_buffer;
    buffer_truncate(bytes, 0);
    Codec writer = codec_make_writer(bytes);
    defense_visit_state((Defense *)source, &writer); /* Writing changes no value in `source`. */
    defense_visit_sale_state((Defense *)source, &writer);
    Codec reader = codec_make_reader(bytes->data, bytes->length);
    defense_visit_state(game, &reader);
    defense_visit_sale_state(game, &reader);
    assert(!reader.failed);
}

void defense_set_event_buffer(Defense *game, EventBuffer *events) {
    game->events.buffer = events;
}

CommandResult defense_validate_command(const Defense *game, Command command) {
    return command_validate(game, command);
}

Command defense_resolve_undo(const Defense *game, Command command) {
    if (command.kind == COMMAND_UNDO && purchase_history_peek_sale(&game->purchases))
        command.kind = COMMAND_UNSELL;
    return command;
}

CommandResult defense_apply_command(Defense *game, Command command) {
    CommandResult result = command_validate(game, command);
    if (result.rejection != REJECTION_NONE) return result;
    event_buffer_set_tick(game->events.buffer, game->status.tick);
    command_execute(game, command, result.cost);
    return result;
}

static void simulate_tick(Defense *game) {
    event_buffer_set_tick(game->events.buffer, game->status.tick + 1);
    game->combat.area_query_cost = 0;
    traps_spring(game);
    game->status.tick++;
    purchase_history_clear(&game->purchases);
    hero_walk(game);
    enemy_movement_update(game);
    round_spawn_enemies(game);
    enemy_pulse_update(game);
    combat_update(game);
    hero_update_level(game);
    abilities_count_down(game);
    enemies_compact(&game->enemies);
    round_finish_tick(game);
}

int32_t defense_advance(Defense *game, int32_t ticks) {
    GameStatus *status = &game->status;
    int32_t start = status->tick, end = start + clamp32(ticks, 0, TICK_MAX - start);
    if (status->phase == PHASE_READY) status->tick = end;
    while (status->phase == PHASE_RUNNING && status->tick < end) simulate_tick(game);
    return status->tick - start;
}

void defense_visit(Defense *game, Codec *codec) {
    defense_visit_state(game, codec);
}

void defense_visit_sales(Defense *game, Codec *codec) {
    defense_visit_sale_state(game, codec);
}

const Pack *defense_get_pack(const Defense *game) {
    return game->pack;
}

const Map *defense_get_map(const Defense *game) {
    return game->map;
}

const GameSetup *defense_get_setup(const Defense *game) {
    return &game->setup;
}

const GameStatus *defense_get_status(const Defense *game) {
    return &game->status;
}

const DefenseProgress *defense_get_progress(const Defense *game) {
    return &game->progress;
}

int32_t defense_get_current_round(const Defense *game) {
    return game->status.phase == PHASE_READY ? game->progress.next_round : game->status.round;
}

Medal defense_get_medal(const Defense *game) {
    const Rules *rules = &game->map->rules;
    const DefenseProgress *progress = &game->progress;
    if (progress->lives_at_win == 0) return MEDAL_NONE;
    int64_t kept_percent = amount_scale(progress->lives_at_win, 100, progress->starting_lives);
    if (kept_percent >= rules->gold_percent) return MEDAL_GOLD;
    return kept_percent >= rules->silver_percent ? MEDAL_SILVER : MEDAL_BRONZE;
}

TowerSlots defense_get_slots(const Defense *game) {
    return command_get_tower_slots(game);
}

int64_t defense_get_price(const Defense *game, int32_t listed_cost) {
    return effective_rules_get_price(&game->rules, listed_cost);
}

int64_t defense_get_tower_price(const Defense *game, int32_t kind) {
    return command_get_tower_price(game, kind);
}

int32_t defense_get_tower_count(const Defense *game) {
    return game->towers.count;
}

const Tower *defense_get_tower(const Defense *game, int32_t index) {
    return &game->towers.items[index];
}

const Tower *defense_get_tower_at(const Defense *game, int32_t x, int32_t y) {
    return tower_list_find_at(&game->towers, (Cell){x, y});
}

const TowerStats *defense_get_tower_stats(const Defense *game, const Tower *tower) {
    return tower_list_get_stats(&game->towers, tower);
}

void defense_compute_sight(const Defense *game, const TowerStats *stats, Cell origin,
                           bool *visible) {
    sight_compute_flags(game->map, stats, origin, visible);
}

const CellSet *defense_get_visible_cells(const Defense *game, const TowerStats *stats,
                                         Cell origin) {
    return sight_get_visible_cells(&game->sight, stats, origin);
}

const Obstacle *defense_get_obstacle_at(const Defense *game, int32_t x, int32_t y) {
    int32_t index = obstacles_find_at(&game->obstacles, (Cell){x, y});
    return index == NO_OBSTACLE ? nullptr : &game->map->obstacles[index];
}

void defense_resolve_stats(const Defense *game, int32_t kind, const int32_t *ranks, Cell cell,
                           ResolvedStats *resolved) {
    tower_list_resolve_stats(&game->towers, kind, ranks, cell, resolved);
}

const Hero *defense_get_hero(const Defense *game) {
    return hero_get_kind(game) ? &game->hero : nullptr;
}

AbilityStatus defense_get_ability_status(const Defense *game, int32_t ability) {
    return ability_get_status(game, ability);
}

const Zone *defense_get_zones(const Defense *game, int32_t *count) {
    *count = game->abilities.zone_count;
    return game->abilities.zones;
}

int32_t defense_get_running_wave_count(const Defense *game) {
    return game->waves.count;
}

const Trap *defense_get_traps(const Defense *game, int32_t *count) {
    return traps_get_active(game, count);
}

bool defense_next_enemy(const Defense *game, int32_t *cursor, EnemySnapshot *enemy) {
    return enemy_snapshot_get_next(&game->enemies, game->status.tick, cursor, enemy);
}

int32_t defense_get_enemy_count(const Defense *game) {
    return game->enemies.pool.alive_count;
}

int32_t defense_get_remaining_enemy_count(const Defense *game) {
    return round_get_remaining_enemy_count(game);
}

const Shot *defense_get_shots(const Defense *game, int32_t *count) {
    *count = game->combat.shot_count;
    return game->combat.shots;
}

int32_t defense_get_area_query_cost(const Defense *game) {
    return game->combat.area_query_cost;
}

void defense_preview_wave(const Defense *game, int32_t round, WavePreview *preview) {
    wave_schedule_preview(round_get_wave_source(game), clamp32(round, 1, ROUND_MAX), preview);
}

EnemyKind defense_scale_enemy(const Pack *pack, GameSetup setup, int32_t round, int32_t kind) {
    EffectiveRules rules = effective_rules_compute(pack, &setup);
    WaveSource source = {.pack = pack, .map = &pack->maps[setup.map], .rules = &rules};
    return wave_schedule_scale_enemy(source, round, kind);
}

void defense_compute_route(const Defense *game, int32_t entry, Movement movement, Route *route) {
    route_preview_compute(game->map, game->maze, entry, movement, route);
}
