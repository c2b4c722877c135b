/* The explosions and floating labels of Invaders. A particle's position is a function of its age.
 *
 * Memory: a fixed ring, in which a new particle replaces the oldest. */
#pragma once

#include "scene/arcade/arcade_context.h"

typedef enum : uint8_t {
    ARCADE_PARTICLE_DEBRIS, /* One spinning edge of a destroyed outline. */
    ARCADE_PARTICLE_STREAK,
    ARCADE_PARTICLE_RING,
    ARCADE_PARTICLE_FLASH,
    ARCADE_PARTICLE_POINTS_LABEL,
    ARCADE_PARTICLE_POWER_UP_LABEL,
} ArcadeParticleKind;

typedef struct {
    ArcadeParticleKind kind;
    int32_t color_index;
    double start_time;         /* On the ArcadeClock. */
    float lifetime;            /* Seconds. */
    Vec2 origin, displacement; /* Field pixels; the displacement is over its lifetime. */
    union {
        struct {
            Vec2 half_edge; /* From its center to one end. */
            float spin;     /* Radians over its lifetime. */
        } debris;
        float radius; /* Of a ring or a flash. */
        int32_t points;
        PowerUp power_up;
    };
} ArcadeParticle;

constexpr int32_t ARCADE_PARTICLES_MAX = 640;

/* A zeroed ArcadeParticles is empty. */
typedef struct {
    ArcadeParticle items[ARCADE_PARTICLES_MAX];
    int32_t next_index;
    Random random;
} ArcadeParticles;

void arcade_particles_clear(ArcadeParticles *particles);

/* Emits the particles of `event`. Call it before `clock` handles that event. */
void arcade_particles_handle_event(ArcadeParticles *particles, const ArcadeClock *clock,
                                   const Event *event);

void arcade_particles_draw(const ArcadeParticles *particles, const ArcadeContext *context);
