#include "support/defense_fixture.h"

#include "defense/load/pack_loader.h"
#include "support/check.h"

static void count_event(void *context, const Event *event) {
    DefenseFixture *fixture = context;
    fixture->event_counts[event->kind]++;
    fixture->last_events[event->kind] = *event;
    if (event->kind == EVENT_ENEMY_SPAWNED) fixture->spawn_counts[event->enemy_kind]++;
    if (fixture->listener.on_event) fixture->listener.on_event(fixture->listener.context, event);
}

static void start_game(DefenseFixture *fixture, Pack *pack, GameSetup setup) {
    assert_non_null(pack);
    *fixture = (DefenseFixture){.pack = pack, .game = defense_create(pack, setup)};
    defense_set_event_buffer(fixture->game, &fixture->events);
    if (!setup.sandbox) return;
    fixture_apply(fixture, make_amount_command(COMMAND_CASH, 1000000));
    fixture_apply(fixture, make_amount_command(COMMAND_LIVES, LIVES_MAX));
}

void fixture_init(DefenseFixture *fixture, const char *members) {
    fixture_init_with_hero(fixture, members, 0);
}

void fixture_init_with_hero(DefenseFixture *fixture, const char *members, int32_t hero_number) {
    Buffer text = {};
    buffer_printf(&text, "{'key': 'test', %s}", members);
    for (size_t i = 0; i < text.length; i++)
        if (text.data[i] == '\'') text.data[i] = '"';
    Error error = {};
    Pack *pack = pack_load(text.data, text.length, &error);
    assert_string_equal(error.message, "");
    buffer_free(&text);
    start_game(
        fixture, pack,
        (GameSetup){.difficulty = DIFFICULTY_NORMAL, .sandbox = true, .hero_number = hero_number});
}

void fixture_init_built_in(DefenseFixture *fixture, const char *pack_key, GameSetup setup) {
    start_game(fixture, pack_load_built_in(pack_key), setup);
}

void fixture_free(DefenseFixture *fixture) {
    defense_destroy(fixture->game);
    pack_destroy(fixture->pack);
    event_buffer_free(&fixture->events);
}

int32_t fixture_advance(DefenseFixture *fixture, int32_t ticks) {
    const GameStatus *status = defense_get_status(fixture->game);
    if (status->phase != PHASE_RUNNING) return defense_advance(fixture->game, ticks);
    int32_t elapsed = 0;
    while (elapsed < ticks && status->phase == PHASE_RUNNING && defense_advance(fixture->game, 1)) {
        elapsed++;
        event_buffer_dispatch(&fixture->events, (EventListener){count_event, fixture});
    }
    return elapsed;
}

CommandResult fixture_try_command(DefenseFixture *fixture, Command command) {
    CommandResult result = defense_apply_command(fixture->game, command);
    event_buffer_dispatch(&fixture->events, (EventListener){count_event, fixture});
    return result;
}

void fixture_apply(DefenseFixture *fixture, Command command) {
    const char *rejection = rejection_get_message(fixture_try_command(fixture, command).rejection);
    if (rejection) fail_msg("%s", rejection);
}

Command fixture_make_build_command(const DefenseFixture *fixture, const char *key, int32_t x,
                                   int32_t y) {
    return make_cell_command(COMMAND_BUILD, x, y, pack_find_tower(fixture->pack, key));
}

const Tower *fixture_build_tower(DefenseFixture *fixture, const char *key, int32_t x, int32_t y) {
    fixture_apply(fixture, fixture_make_build_command(fixture, key, x, y));
    return defense_get_tower_at(fixture->game, x, y);
}

void fixture_spawn_enemies(DefenseFixture *fixture, const char *key, int32_t count) {
    fixture_apply(fixture, (Command){.kind = COMMAND_SPAWN,
                                     .choice = pack_find_enemy(fixture->pack, key),
                                     .amount = count});
}

EnemySnapshot fixture_get_enemy(const DefenseFixture *fixture, int32_t index) {
    EnemySnapshot enemy = {};
    for (int32_t cursor = 0; index >= 0; index--)
        assert_true(defense_next_enemy(fixture->game, &cursor, &enemy));
    return enemy;
}

void fixture_finish_wave(DefenseFixture *fixture) {
    fixture_advance(fixture, 10 * WAVE_TICKS_MAX);
    assert_int_not_equal(defense_get_status(fixture->game)->phase, PHASE_RUNNING);
}

/* Returns a cast, a move of the hero or the clearing of an obstacle. */
static Command make_random_action(const Defense *game, Random *random) {
    static const CommandKind KINDS[] = {COMMAND_CAST, COMMAND_CAST, COMMAND_MOVE, COMMAND_CLEAR};
    const Pack *pack = defense_get_pack(game);
    const Map *map = defense_get_map(game);
    Command command = {.kind = KINDS[random_next_below(random, COUNT_OF(KINDS))]};
    command.x = random_next_below(random, map->width + 2) - 1;
    command.y = random_next_below(random, map->height + 2) - 1;
    bool is_well_formed = random_next_below(random, 8) > 0;
    if (command.kind == COMMAND_CAST) {
        command.choice = random_next_below(random, pack->ability_count + 1);
        bool is_aimed =
            command.choice < pack->ability_count && pack->abilities[command.choice].is_aimed;
        if (is_aimed != is_well_formed) command.x = command.y = NO_AIM;
    } else if (command.kind == COMMAND_CLEAR && map->obstacle_count > 0 && is_well_formed) {
        Cell cell = map->obstacles[random_next_below(random, map->obstacle_count)].cell;
        command.x = cell.x;
        command.y = cell.y;
    }
    return command;
}

Command make_random_command(const Defense *game, Random *random) {
    bool has_actions = defense_get_pack(game)->ability_count > 0 || defense_get_hero(game) ||
                       defense_get_map(game)->obstacle_count > 0;
    if (has_actions && random_next_below(random, 4) == 0) return make_random_action(game, random);
    static const CommandKind KINDS[] = {COMMAND_BUILD,   COMMAND_BUILD,   COMMAND_BUILD,
                                        COMMAND_BUILD,   COMMAND_UPGRADE, COMMAND_UPGRADE,
                                        COMMAND_UPGRADE, COMMAND_TARGET,  COMMAND_SELL,
                                        COMMAND_UNDO,    COMMAND_BUY,     COMMAND_WAVE};
    Command command = {.kind = KINDS[random_next_below(random, COUNT_OF(KINDS))]};
    command.x = random_next_below(random, defense_get_map(game)->width + 2) - 1;
    command.y = random_next_below(random, defense_get_map(game)->height + 2) - 1;
    int32_t choice_count = command.kind == COMMAND_BUILD    ? defense_get_pack(game)->tower_count
                           : command.kind == COMMAND_TARGET ? TARGETING_COUNT
                                                            : BRANCH_COUNT;
    command.choice = random_next_below(random, choice_count + 1);
    if (command.kind != COMMAND_BUILD && defense_get_tower_count(game) > 0) {
        Cell cell =
            defense_get_tower(game, random_next_below(random, defense_get_tower_count(game)))->cell;
        command.x = cell.x;
        command.y = cell.y;
    }
    return command;
}

uint64_t hash_defense(Defense *game) {
    Buffer bytes = {};
    Codec writer = codec_make_writer(&bytes);
    defense_visit(game, &writer);
    uint64_t hash = hash_bytes(bytes.data, bytes.length);
    buffer_free(&bytes);
    return hash;
}
