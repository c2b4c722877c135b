/* The ship's bolts, the aliens' bombs, and falling capsules. */
#pragma once

#include "base/fixed.h"

/* For each list; more than can be on the field at once. */
constexpr int32_t PROJECTILES_MAX = 24;

/* A bolt or bomb is as long as its move in this many ticks, so that it cannot tunnel through a
 * stationary object. */
constexpr int32_t PROJECTILE_LENGTH_TICKS = 2;

typedef enum { POWER_UP_SPREAD, POWER_UP_SHIELD, POWER_UP_LIFE, POWER_UP_COUNT } PowerUp;

typedef struct {
    Point position; /* The tip of a bolt or bomb, or the center of a capsule. */
    Point velocity;
    PowerUp power_up; /* Of a capsule. */
} Projectile;

typedef struct {
    Projectile items[PROJECTILES_MAX];
    int32_t count;
} ProjectileList;

/* Does nothing if `list` is full. */
static inline void projectile_list_add(ProjectileList *list, Projectile projectile) {
    if (list->count < PROJECTILES_MAX) list->items[list->count++] = projectile;
}

/* Returns the vector from the tail of a bolt or bomb to its tip. */
static inline Point invaders_get_projectile_vector(const Projectile *projectile) {
    return (Point){projectile->velocity.x * PROJECTILE_LENGTH_TICKS,
                   projectile->velocity.y * PROJECTILE_LENGTH_TICKS};
}
