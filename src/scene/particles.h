/* Short-lived sprites. A particle's position is a function of its age, so it can be emitted in the
 * past or in the future.
 *
 * Memory: the pool is a fixed array, and allocates nothing. */
#pragma once

#include "base/random.h"
#include "scene/draw_list.h"

/* Each has a row in EFFECTS in particles.c. */
typedef enum : uint8_t {
    PARTICLES_NONE,
    PARTICLES_SHREDS,
    PARTICLES_POP,
    PARTICLES_FLASH,
    PARTICLES_SPARKS,
    PARTICLES_SMOKE,
    PARTICLES_DUST,
    PARTICLES_FIREBALL,
    PARTICLES_FLAMES,
    PARTICLES_FIRE_RING,
    PARTICLES_SNOWFLAKES,
    PARTICLES_SNOWFLAKE_RING,
    PARTICLES_SHOCKWAVE,
    PARTICLES_SCORCH,
    PARTICLES_STARS,
    PARTICLES_BIG_STAR,
    PARTICLES_CONFETTI,
    PARTICLES_SHIELD,
    PARTICLES_HEALING,
    PARTICLES_COIN,
    PARTICLES_RESISTED,
    PARTICLES_BUBBLE_BURST,
    PARTICLES_SHARDS,
    PARTICLES_REGROWTH,
    PARTICLES_LEVEL_UP,
    PARTICLES_SPLATTER,
    PARTICLE_EFFECT_COUNT
} ParticleEffect;

typedef struct {
    Vec3 origin;
    Vec3 displacement;   /* Over its lifetime, without gravity. */
    float age, lifetime; /* Seconds. It is invisible while `age` is negative. */
    float radius;
    float phase; /* A random number from 0 to 1. */
    Color color;
    ParticleEffect effect;
} Particle;

constexpr int32_t PARTICLE_POOL_CAPACITY = 1600;

/* A zeroed ParticlePool is empty, and emits nothing until `budget` is set. */
typedef struct {
    Particle items[PARTICLE_POOL_CAPACITY];
    int32_t count;
    int32_t budget; /* The maximum `count`, up to PARTICLE_POOL_CAPACITY. */
    Random random;
} ParticlePool;

typedef struct {
    Vec3 position;
    Color color; /* Used if the effect has no color of its own. */
    float scale; /* For a ring or a shockwave, its final radius in cells. */
    float age;   /* Seconds since the emission. A negative age delays it. */
} ParticleSource;

/* Emits the particles of `effect`: all of them while less than a third of the budget is in use, and
 * then fewer as the pool fills. */
void particle_pool_emit(ParticlePool *pool, ParticleEffect effect, ParticleSource source);

/* Ages every particle, and removes those that have expired. */
void particle_pool_advance(ParticlePool *pool, float seconds);

/* Returns a gradient from white through red to smoke, for `t` from 0 to 1.25. */
Color particles_get_fireball_color(float t);

/* Coins fly to `coin_target`, in world space. With nullptr they fade out where they are. */
void particle_pool_draw(const ParticlePool *pool, DrawList *list, const Vec3 *coin_target);
