#include "run/invaders_engine.h"

static constexpr int32_t TICK_WORK = 60;
static constexpr int32_t COMMAND_WORK = 5;

static void *create_state(const Game *, GameSetup setup) {
    Invaders *state = NEW(Invaders, 1);
    invaders_init(state, setup);
    return state;
}

static void set_event_buffer(void *state, EventBuffer *events) {
    ((Invaders *)state)->events = events;
}

static CommandResult validate_command(const void *state, Command command) {
    return invaders_validate_command(state, command);
}

static CommandResult apply_command(void *state, Command command) {
    return invaders_apply_command(state, command);
}

static int32_t advance_ticks(void *state, int32_t ticks) {
    return invaders_advance(state, ticks);
}

static void visit_state(void *state, Codec *codec) {
    invaders_visit(state, codec);
}

static const GameStatus *get_status(const void *state) {
    return &((const Invaders *)state)->status;
}

static int32_t estimate_tick_work(const void *state) {
    return game_status_is_over(get_status(state)) ? 0 : TICK_WORK;
}

static int32_t estimate_command_work(const void *, Command) {
    return COMMAND_WORK;
}

static void write_aliens(const Invaders *game, JsonWriter *json, const char *key, bool diving) {
    json_begin_array(json, key);
    Alien alien;
    for (int32_t cursor = 0; invaders_next_alien(game, &cursor, &alien);) {
        if (alien.diving != diving) continue;
        json_begin_object(json, nullptr);
        json_write_string(json, "kind", ALIEN_KEYS[alien.hull]);
        json_write_scaled(json, "x", alien.position.x, FIXED_ONE);
        json_write_scaled(json, "y", alien.position.y, FIXED_ONE);
        json_write_int(json, "hp", 1);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_state(const void *state, JsonWriter *json) {
    const Invaders *game = state;
    json_begin_object(json, "ship");
    json_write_scaled(json, "x", game->ship.x, FIXED_ONE);
    json_end_object(json);
    json_write_int(json, "shots", game->shots_fired);
    json_begin_array(json, "towers");
    json_end_array(json);
    write_aliens(game, json, "enemies", false);
    write_aliens(game, json, "divers", true);
}

static const char *get_key(const Game *, ContentKind kind, int32_t index) {
    if (kind == CONTENT_MAP) return index == 0 ? "space" : nullptr;
    return kind == CONTENT_ENEMY && index < ALIEN_KIND_COUNT ? ALIEN_KEYS[index] : nullptr;
}

const Engine INVADERS_ENGINE = {
    .ticks_per_second = INVADERS_TICKS_PER_SECOND,
    .create = create_state,
    .destroy = free,
    .set_event_buffer = set_event_buffer,
    .validate_command = validate_command,
    .apply_command = apply_command,
    .advance = advance_ticks,
    .visit = visit_state,
    .get_status = get_status,
    .estimate_tick_work = estimate_tick_work,
    .estimate_command_work = estimate_command_work,
    .write_state = write_state,
    .get_key = get_key,
};

const Game INVADERS_GAME = {
    .key = "invaders",
    .name = N_("Invaders"),
    .engine = &INVADERS_ENGINE,
    .fingerprint = INVADERS_RULES_VERSION,
};

const Invaders *run_get_invaders(const Run *run) {
    return run_get_game(run) == &INVADERS_GAME ? run->state : nullptr;
}
