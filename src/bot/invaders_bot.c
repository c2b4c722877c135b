/* Every PLAN_TICKS the bot chooses an x position: under its next target if simulating the move
 * there is safe, or else the nearest safe one. It always holds fire. */
#include "bot/invaders_bot.h"

#include "base/integer_math.h"

#include "run/invaders_engine.h"

#include <stdlib.h>

static constexpr int32_t PLAN_TICKS = 10;
static constexpr int32_t TRIAL_TICKS = 45;
static constexpr int32_t TRIAL_TICK_WORK = 30;
static constexpr int32_t INNER_COLUMN_COST = 130; /* In pixels of travel. */
static constexpr int32_t HIGHER_ROW_COST = 25;
static constexpr int32_t CAPSULE_PURSUIT_Y = 430;

static Invaders copy_for_trial(const Invaders *game) {
    Invaders trial = *game;
    trial.events = nullptr;
    trial.ship.held_controls = trial.ship.pending_controls = 0;
    return trial;
}

static int32_t get_flight_ticks(Fixed y) {
    return max32(0, fixed_from_int(SHIP_Y - 30) - y) / PER_TICK(BOLT_SPEED);
}

/* Aims at the formation as it will be when a bolt arrives, after those in flight have hit. Outer
 * columns are preferred, because a narrow formation descends less often. */
static Fixed choose_firing_x(const Invaders *game, int64_t *work) {
    Alien alien;
    int32_t cursor = 0;
    while (invaders_next_alien(game, &cursor, &alien) && alien.diving) continue;
    int32_t ticks = get_flight_ticks(alien.position.y) + PLAN_TICKS / 2, front_row = alien.row;
    Invaders future = copy_for_trial(game);
    future.ship.invulnerable_ticks = 2 * ticks;
    *work -= invaders_advance(&future, ticks) * TRIAL_TICK_WORK;

    unsigned columns = 0;
    for (int32_t row = 0; row < ALIEN_ROWS_MAX; row++)
        columns |= (unsigned)future.formation.alive_masks[row];
    Fixed best_x = game->ship.x;
    int32_t best_cost = INT32_MAX;
    for (cursor = 0; invaders_next_alien(&future, &cursor, &alien);) {
        if (alien.diving) continue;
        Fixed x = alien.position.x +
                  alien.velocity.x * (get_flight_ticks(alien.position.y) + PLAN_TICKS / 2 - ticks);
        bool is_outer = columns >> alien.column == 1 || __builtin_ctz(columns) == alien.column;
        int32_t cost = fixed_floor(abs(x - game->ship.x)) + (is_outer ? 0 : INNER_COLUMN_COST) +
                       (front_row - alien.row) * HIGHER_ROW_COST;
        if (cost >= best_cost) continue;
        best_cost = cost;
        best_x = x;
    }
    return best_x;
}

static Fixed choose_preferred_x(const Invaders *game, int64_t *work) {
    for (int32_t i = 0; i < game->capsules.count; i++) {
        Point at = game->capsules.items[i].position;
        if (at.y > fixed_from_int(CAPSULE_PURSUIT_Y) && at.y < fixed_from_int(SHIP_Y)) return at.x;
    }
    return choose_firing_x(game, work);
}

/* Returns the ticks that the ship survives while moving to `x`, up to TRIAL_TICKS. */
static int32_t count_ticks_survived(const Invaders *game, Fixed x, int64_t *work) {
    Invaders trial = copy_for_trial(game);
    int32_t ticks = 0;
    for (; ticks < TRIAL_TICKS; ticks++) {
        int32_t lives = trial.status.lives;
        trial.ship.held_controls = invaders_get_steering_controls(&trial, x) | 1 << CONTROL_FIRE;
        invaders_advance(&trial, 1);
        if (trial.status.lives < lives) break;
    }
    *work -= ticks * TRIAL_TICK_WORK;
    return ticks;
}

static Fixed choose_target_x(const Invaders *game, int64_t *work) {
    static const int16_t DODGE_OFFSETS[] = {0, 25, -25, 55, -55, 100, -100, 220, -220};
    Fixed best_x = choose_preferred_x(game, work);
    int32_t best_ticks = count_ticks_survived(game, best_x, work);
    int32_t direction = best_x < game->ship.x ? -1 : 1;
    for (int i = 0; i < COUNT_OF(DODGE_OFFSETS) && best_ticks < TRIAL_TICKS; i++) {
        Fixed x = game->ship.x + fixed_from_int(DODGE_OFFSETS[i] * direction);
        int32_t ticks = count_ticks_survived(game, x, work);
        if (ticks <= best_ticks) continue;
        best_ticks = ticks;
        best_x = x;
    }
    return best_x;
}

int32_t invaders_bot_get_controls(InvadersBot *bot, const Invaders *game, int64_t *work) {
    if (game_status_is_over(&game->status)) return game->ship.held_controls;
    if (game->status.tick >= bot->next_plan_tick) {
        bot->target_x = choose_target_x(game, work);
        bot->next_plan_tick = game->status.tick + PLAN_TICKS;
    }
    return invaders_get_steering_controls(game, bot->target_x) | 1 << CONTROL_FIRE;
}

static void *create_state(const Run *, Strategy) {
    return NEW(InvadersBot, 1);
}

static BotMove get_move(void *bot, const Run *run, int32_t, int64_t *work) {
    const Invaders *game = run_get_invaders(run);
    BotMove next = {.kind = BOT_WAIT, .ticks = 1};
    if (invaders_get_next_command(game, invaders_bot_get_controls(bot, game, work), &next.command))
        next.kind = BOT_COMMAND;
    return next;
}

const BotPolicy INVADERS_BOT_POLICY = {&INVADERS_ENGINE, create_state, free, get_move};
