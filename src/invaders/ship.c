#include "invaders/ship.h"

constexpr int32_t NOSE_LENGTH = 18;

/* POWER_UP_LIFE has no effect at this many lives or more. */
constexpr int32_t EARNED_LIVES_MAX = 6;

/* The speed components of a spread's outer bolts, whose magnitude is BOLT_SPEED. */
constexpr int32_t SPREAD_SPEED_X = 70;
constexpr int32_t SPREAD_SPEED_Y = 394;

void ship_respawn(Ship *ship) {
    ship->x = fixed_from_int(FIELD_WIDTH / 2);
    ship->invulnerable_ticks = INVULNERABLE_TICKS;
}

void ship_set_control(Ship *ship, Control control, bool is_held) {
    int32_t bit = 1 << control;
    if (is_held) ship->pending_controls |= bit & ~ship->held_controls;
    ship->held_controls = is_held ? ship->held_controls | bit : ship->held_controls & ~bit;
}

static bool is_pressed(const Ship *ship, Control control) {
    return (ship->held_controls | ship->pending_controls) >> control & 1;
}

Fixed ship_get_next_velocity(const Ship *ship) {
    int32_t direction = is_pressed(ship, CONTROL_RIGHT) - is_pressed(ship, CONTROL_LEFT);
    return playfield_clamp_x(ship->x + direction * PER_TICK(SHIP_SPEED)) - ship->x;
}

static void fire_bolts(Ship *ship, ProjectileList *bolts, EventBuffer *events) {
    Point nose = {ship->x, fixed_from_int(SHIP_Y - NOSE_LENGTH)};
    int32_t bolts_per_side = ship->spread_ticks > 0;
    for (int32_t side = -bolts_per_side; side <= bolts_per_side; side++) {
        Point velocity = {side * PER_TICK(SPREAD_SPEED_X),
                          -PER_TICK(side ? SPREAD_SPEED_Y : BOLT_SPEED)};
        projectile_list_add(bolts, (Projectile){.position = nose, .velocity = velocity});
    }
    ship->reload_ticks = RELOAD_TICKS;
    ship->pending_controls = 0;
    EMIT_EVENT(events, EVENT_SHIP_FIRED, .position = nose,
               .volley.bolt_count = 1 + 2 * bolts_per_side);
}

static void decrement_timer(int32_t *ticks) {
    if (*ticks > 0) --*ticks;
}

bool ship_update(Ship *ship, ProjectileList *bolts, EventBuffer *events) {
    ship->velocity = ship_get_next_velocity(ship);
    ship->x += ship->velocity;
    decrement_timer(&ship->reload_ticks);
    decrement_timer(&ship->invulnerable_ticks);
    decrement_timer(&ship->spread_ticks);
    decrement_timer(&ship->shield_ticks);
    /* A press of fire stays pending through the reload, so that every press fires. */
    ship->pending_controls &= 1 << CONTROL_FIRE;
    bool fires = is_pressed(ship, CONTROL_FIRE) && ship->reload_ticks == 0;
    if (fires) fire_bolts(ship, bolts, events);
    return fires;
}

void ship_apply_hit(Ship *ship, int32_t *lives, EventBuffer *events) {
    if (ship->shield_ticks > 0) {
        ship->shield_ticks = 0;
        ship->invulnerable_ticks = INVULNERABLE_TICKS / 3;
        EMIT_EVENT(events, EVENT_SHIELD_BROKEN, .position = ship_get_position(ship));
        return;
    }
    --*lives;
    ship->spread_ticks = 0;
    EMIT_EVENT(events, EVENT_SHIP_LOST, .position = ship_get_position(ship),
               .ship.lives_left = *lives);
    ship_respawn(ship);
}

void ship_apply_power_up(Ship *ship, PowerUp power_up, int32_t *lives, EventBuffer *events) {
    if (power_up == POWER_UP_SPREAD) ship->spread_ticks = POWER_UP_TICKS;
    if (power_up == POWER_UP_SHIELD) ship->shield_ticks = POWER_UP_TICKS;
    if (power_up == POWER_UP_LIFE && *lives < EARNED_LIVES_MAX) ++*lives;
    EMIT_EVENT(events, EVENT_POWER_UP_COLLECTED, .position = ship_get_position(ship),
               .pickup.power_up = (int32_t)power_up);
}
