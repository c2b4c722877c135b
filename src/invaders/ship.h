/* The player's ship. `events` may be nullptr in every function. */
#pragma once

#include "game/event.h"
#include "invaders/playfield.h"
#include "invaders/projectiles.h"

constexpr int32_t SHIP_SPEED = 300;
constexpr int32_t BOLT_SPEED = 400;
constexpr int32_t RELOAD_TICKS = 15;
constexpr int32_t INVULNERABLE_TICKS = 90;
constexpr int32_t POWER_UP_TICKS = 600;

typedef struct {
    Fixed x, velocity;        /* `velocity` is the move in the last tick. */
    int32_t held_controls;    /* A bit for each Control. */
    int32_t pending_controls; /* Pressed but not yet acted on, even if already released. */
    int32_t reload_ticks, invulnerable_ticks, spread_ticks, shield_ticks; /* Remaining. */
} Ship;

/* Centers the ship and makes it briefly invulnerable. */
void ship_respawn(Ship *ship);

void ship_set_control(Ship *ship, Control control, bool is_held);

/* Simulates one tick. Returns whether the ship fired, which adds to `bolts`. */
[[nodiscard]] bool ship_update(Ship *ship, ProjectileList *bolts, EventBuffer *events);

/* Breaks the shield, or else subtracts one from `*lives` and respawns the ship. */
void ship_apply_hit(Ship *ship, int32_t *lives, EventBuffer *events);

void ship_apply_power_up(Ship *ship, PowerUp power_up, int32_t *lives, EventBuffer *events);

/* Returns the move in the next tick, with the current controls. */
Fixed ship_get_next_velocity(const Ship *ship);

static inline Point ship_get_position(const Ship *ship) {
    return (Point){ship->x, SHIP_Y * FIXED_ONE};
}
