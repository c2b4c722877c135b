#include "invaders/divers.h"

constexpr int32_t DIVE_WAIT_TICKS_MIN = 150; /* The wait is random, up to twice this. */
constexpr int32_t DIVE_INITIAL_SPEED_X = 70;
constexpr int32_t DIVE_MAX_SPEED_X = 150;
constexpr int32_t DIVE_MAX_SPEED_Y = 210;
constexpr Fixed DIVE_ACCELERATION = FIXED_ONE / 14; /* Added to a velocity in each tick. */

/* Past this y a diver stops steering toward the ship, so that it can be dodged. */
constexpr int32_t DIVE_STEERING_END_Y = 400;

static int32_t draw_dive_wait(Random *random) {
    return DIVE_WAIT_TICKS_MIN + random_next_below(random, DIVE_WAIT_TICKS_MIN);
}

void divers_reset(Formation *formation, Random *random) {
    formation->dive_ticks = draw_dive_wait(random);
}

static void start_dive(Formation *formation, const RoundRules *rules, Random *random, Fixed ship_x,
                       EventBuffer *events) {
    formation->dive_ticks = draw_dive_wait(random) / max32(1, rules->max_divers);
    Alien alien;
    if (formation->diver_count >= rules->max_divers ||
        !formation_choose_front_alien(formation, rules, random, &alien) ||
        alien.position.y > fixed_from_int(DIVE_STEERING_END_Y - ROW_SPACING))
        return;
    int32_t away_from_ship = alien.position.x < ship_x ? -1 : 1;
    formation->divers[formation->diver_count++] =
        (Diver){.row = alien.row,
                .column = alien.column,
                .position = alien.position,
                .velocity.x = away_from_ship * PER_TICK(DIVE_INITIAL_SPEED_X)};
    EMIT_EVENT(events, EVENT_ALIEN_DIVED, .enemy_id = alien.id, .enemy_kind = (int32_t)alien.hull,
               .position = alien.position);
}

static void advance_dive(Diver *diver, Fixed ship_x) {
    Fixed acceleration = diver->position.x < ship_x ? DIVE_ACCELERATION : -DIVE_ACCELERATION;
    if (diver->position.y < fixed_from_int(DIVE_STEERING_END_Y))
        diver->velocity.x = clamp32(diver->velocity.x + acceleration, -PER_TICK(DIVE_MAX_SPEED_X),
                                    PER_TICK(DIVE_MAX_SPEED_X));
    diver->velocity.y = min32(diver->velocity.y + DIVE_ACCELERATION, PER_TICK(DIVE_MAX_SPEED_Y));
    diver->position = point_add(diver->position, diver->velocity);
    diver->position.x = playfield_clamp_x(diver->position.x);
    if (diver->position.y < fixed_from_int(FIELD_HEIGHT + FIELD_MARGIN)) return;
    diver->returning = true;
    diver->position.y = fixed_from_int(-FIELD_MARGIN);
}

/* Descends above the diver's grid position, and returns whether it has arrived. */
static bool advance_return(Diver *diver, const Formation *formation) {
    Point target = formation_get_grid_position(formation, diver->row, diver->column);
    diver->velocity = (Point){formation->velocity, PER_TICK(DIVE_MAX_SPEED_Y)};
    diver->position = (Point){target.x, diver->position.y + diver->velocity.y};
    return diver->position.y >= target.y;
}

void divers_update(Formation *formation, const RoundRules *rules, Random *random, Fixed ship_x,
                   EventBuffer *events) {
    if (--formation->dive_ticks == 0) start_dive(formation, rules, random, ship_x, events);
    for (int32_t i = formation->diver_count - 1; i >= 0; i--) {
        Diver *diver = &formation->divers[i];
        if (!diver->returning)
            advance_dive(diver, ship_x);
        else if (advance_return(diver, formation))
            *diver = formation->divers[--formation->diver_count];
    }
}
