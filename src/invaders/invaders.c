#include "invaders/invaders.h"

#include "invaders/collisions.h"
#include "invaders/divers.h"
#include "invaders/invaders_serialization.h"

static void start_round(Invaders *game, int32_t round) {
    game->status.round = round;
    game->rules = invaders_get_round_rules(round, game->setup.difficulty);
    game->bolts.count = game->bombs.count = 0;
    ship_respawn(&game->ship);
    barriers_reset(&game->barriers);
    formation_reset(&game->formation, &game->rules, &game->random);
    divers_reset(&game->formation, &game->random);
    saucer_reset(&game->saucer, &game->random);
    EMIT_EVENT(game->events, EVENT_WAVE_STARTED, .wave.round = round);
}

void invaders_init(Invaders *game, GameSetup setup) {
    *game = (Invaders){
        .setup = setup,
        .status = {.phase = PHASE_RUNNING, .lives = invaders_get_starting_lives(setup.difficulty)},
        .random = random_make(setup.seed, 0),
    };
    start_round(game, 1);
}

static Rejection validate_sandbox_amount(const Invaders *game, int64_t amount, int64_t maximum) {
    if (!game->setup.sandbox) return REJECTION_NOT_SANDBOX;
    return amount >= 1 && amount <= maximum ? REJECTION_NONE : REJECTION_OUT_OF_RANGE;
}

static Rejection find_rejection(const Invaders *game, Command command) {
    if (game_status_is_over(&game->status)) return REJECTION_GAME_OVER;
    switch (command.kind) {
    case COMMAND_HOLD:
    case COMMAND_RELEASE:
        return command.choice >= 0 && command.choice < CONTROL_COUNT ? REJECTION_NONE
                                                                     : REJECTION_UNKNOWN_CHOICE;
    case COMMAND_LIVES: return validate_sandbox_amount(game, command.amount, LIVES_MAX);
    case COMMAND_ROUND: return validate_sandbox_amount(game, command.amount, ROUND_MAX);
    default: return REJECTION_UNSUPPORTED_COMMAND;
    }
}

CommandResult invaders_validate_command(const Invaders *game, Command command) {
    return (CommandResult){.rejection = find_rejection(game, command)};
}

CommandResult invaders_apply_command(Invaders *game, Command command) {
    CommandResult result = invaders_validate_command(game, command);
    if (result.rejection != REJECTION_NONE) return result;
    event_buffer_set_tick(game->events, game->status.tick);
    if (command.kind == COMMAND_LIVES)
        game->status.lives = (int32_t)command.amount;
    else if (command.kind == COMMAND_ROUND)
        start_round(game, (int32_t)command.amount);
    else
        ship_set_control(&game->ship, (Control)command.choice, command.kind == COMMAND_HOLD);
    return result;
}

/* Returns whether the tick ended the round or the game. */
static bool simulate_tick(Invaders *game) {
    GameStatus *status = &game->status;
    event_buffer_set_tick(game->events, ++status->tick);
    if (ship_update(&game->ship, &game->bolts, game->events)) game->shots_fired++;
    formation_update(&game->formation, &game->rules, &game->random, &game->bombs, game->events);
    divers_update(&game->formation, &game->rules, &game->random, game->ship.x, game->events);
    saucer_update(&game->saucer, &game->random, status->tick, game->events);
    collisions_update(game);
    if (status->lives == 0 || formation_has_landed(&game->formation, &game->rules)) {
        status->phase = PHASE_LOST;
        status->lives = 0;
        EMIT_EVENT(game->events, EVENT_GAME_LOST, .position = ship_get_position(&game->ship));
        return true;
    }
    if (formation_count_aliens(&game->formation) > 0) return false;
    EMIT_EVENT(game->events, EVENT_WAVE_ENDED, .wave.round = status->round);
    start_round(game, min32(status->round + 1, ROUND_MAX));
    return true;
}

int32_t invaders_advance(Invaders *game, int32_t ticks) {
    int32_t start = game->status.tick;
    if (game_status_is_over(&game->status)) return 0;
    for (int32_t remaining = min32(ticks, TICK_MAX - start); remaining > 0; remaining--)
        if (simulate_tick(game)) break;
    return game->status.tick - start;
}

void invaders_visit(Invaders *game, Codec *codec) {
    invaders_visit_state(game, codec);
}

bool invaders_next_alien(const Invaders *game, int32_t *cursor, Alien *alien) {
    return formation_next_alien(&game->formation, &game->rules, cursor, alien);
}

int32_t invaders_get_alien_count(const Invaders *game) {
    return formation_count_aliens(&game->formation);
}

int32_t invaders_get_pose(const Invaders *game, int32_t row) {
    return formation_get_pose(&game->formation, row);
}

Point invaders_get_ship_position(const Invaders *game) {
    return ship_get_position(&game->ship);
}

Fixed invaders_get_ship_velocity(const Invaders *game) {
    return ship_get_next_velocity(&game->ship);
}

int32_t invaders_get_steering_controls(const Invaders *game, Fixed x) {
    Fixed tolerance = PER_TICK(SHIP_SPEED) / 2;
    if (x > game->ship.x + tolerance) return 1 << CONTROL_RIGHT;
    return x < game->ship.x - tolerance ? 1 << CONTROL_LEFT : 0;
}

bool invaders_get_next_command(const Invaders *game, int32_t controls, Command *command) {
    int32_t changed = (controls ^ game->ship.held_controls) & ((1 << CONTROL_COUNT) - 1);
    if (!changed || game_status_is_over(&game->status)) return false;
    int32_t control = __builtin_ctz((unsigned)changed);
    *command = (Command){.kind = controls >> control & 1 ? COMMAND_HOLD : COMMAND_RELEASE,
                         .choice = control};
    return true;
}
