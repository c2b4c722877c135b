#include "scene/particles.h"

#include "art/palette.h"
#include "base/integer_math.h"
#include "scene/animation_math.h"

/* Flags of an effect. */
enum : uint8_t {
    RADIAL = 1,    /* Emitted horizontally, evenly spaced and at one speed. */
    ON_GROUND = 2, /* Drawn as a decal. */
    SPINS = 4,
    STRETCHES = 8, /* Drawn as a segment along its path. */
    SHRINKS = 16,  /* Ends by shrinking and not by fading. */
};

typedef struct {
    SpriteShape shape;
    uint8_t count, flags;
    uint8_t additivity, parameter, alpha; /* Of the sprite. */
    float lifetime;                       /* Seconds. */
    float spread, rise, fall; /* Cells that it travels outward, upward, and downward by gravity. */
    float radius;             /* The final radius, in cells. */
    float initial_scale;      /* The initial radius, as a fraction of that. */
    Color color;              /* 0 for the color of the source. */
} ParticleEffectDefinition;

// clang-format off
static const ParticleEffectDefinition EFFECTS[PARTICLE_EFFECT_COUNT] = {
    /*                            shape          count flags             add  par alpha  life   spread rise   fall   radius scale  color */
    [PARTICLES_SHREDS]         = {SPRITE_SHRED,      7, SPINS | SHRINKS,    0,   0, 255, 0.55f, 0.7f,  0.25f, 0.55f, 0.1f,  1,     0},
    [PARTICLES_POP]            = {SPRITE_STARBURST,  1, 0,                  0,   0, 255, 0.2f,  0,     0,     0,     0.5f,  0.55f, 0xFFFBE8},
    [PARTICLES_FLASH]          = {SPRITE_GLOW,       1, 0,                150,   0, 220, 0.14f, 0,     0,     0,     0.5f,  0.7f,  0},
    [PARTICLES_SPARKS]         = {SPRITE_LINE,       5, STRETCHES,        120, 200, 255, 0.28f, 0.5f,  0.15f, 0.2f,  0.05f, 1.2f,  0},
    [PARTICLES_SMOKE]          = {SPRITE_PUFF,       4, 0,                  0,   0, 170, 0.7f,  0.22f, 0.15f, -0.3f, 0.21f, 0.35f, 0xE4DEE6},
    [PARTICLES_DUST]           = {SPRITE_PUFF,      12, RADIAL | SHRINKS,   0,   0, 230, 0.55f, 0.72f, 0.08f, -0.1f, 0.2f,  0.5f,  COLOR_CREAM},
    [PARTICLES_FIREBALL]       = {SPRITE_PUFF,       8, SHRINKS,           10,   0, 255, 0.52f, 0.5f,  0.2f,  -0.3f, 0.27f, 0.55f, 0},
    [PARTICLES_FLAMES]         = {SPRITE_FLAME,      3, SHRINKS,           50,   0, 255, 0.4f,  0.22f, 0.05f, -0.4f, 0.2f,  0.7f,  BURN_TINT_COLOR},
    [PARTICLES_FIRE_RING]      = {SPRITE_FLAME,     26, RADIAL | SHRINKS,  50,   0, 255, 0.45f, 1,     0,     -0.2f, 0.26f, 0.5f,  BURN_TINT_COLOR},
    [PARTICLES_SNOWFLAKES]     = {SPRITE_SNOWFLAKE,  4, SPINS,              0,   0, 255, 0.55f, 0.4f,  0.15f, 0.25f, 0.11f, 0.7f,  0xEAFAFF},
    [PARTICLES_SNOWFLAKE_RING] = {SPRITE_SNOWFLAKE, 10, RADIAL | SPINS,     0,   0, 255, 0.6f,  0.95f, 0.1f,  0.1f,  0.13f, 0.5f,  0xEAFAFF},
    [PARTICLES_SHOCKWAVE]      = {SPRITE_RING,       1, ON_GROUND,         50,  60, 190, 0.5f,  0,     0,     0,     1.04f, 0.15f, 0},
    [PARTICLES_SCORCH]         = {SPRITE_BLOB,       1, ON_GROUND,          0,   0,  70, 1.3f,  0,     0,     0,     0.55f, 0.9f,  0x3A2530},
    [PARTICLES_STARS]          = {SPRITE_STAR,      12, SHRINKS,           30,   0, 255, 0.85f, 0.65f, 0.45f, -0.5f, 0.19f, 0.6f,  COLOR_YELLOW},
    [PARTICLES_BIG_STAR]       = {SPRITE_STAR,       1, SHRINKS,           30,   0, 255, 0.34f, 0,     0,     0,     0.7f,  0.4f,  0},
    [PARTICLES_CONFETTI]       = {SPRITE_SHRED,     22, SPINS | SHRINKS,    0,   0, 255, 1.8f,  1.3f,  1.3f,  1.6f,  0.11f, 1,     0},
    [PARTICLES_SHIELD]         = {SPRITE_SHIELD,     1, 0,                  0,   0, 255, 0.45f, 0,     0.4f,  0,     0.2f,  0.5f,  COLOR_STEEL},
    [PARTICLES_HEALING]        = {SPRITE_PLUS,       4, 0,                  0,   0, 255, 1.2f,  0.5f,  0.4f,  -0.8f, 0.19f, 0.5f,  0x7CF08A},
    [PARTICLES_COIN]           = {SPRITE_COIN,       1, 0,                  0,   0, 255, 0.95f, 0.3f,  0.75f, 0,     0.15f, 0.5f,  COLOR_GOLD},
    [PARTICLES_RESISTED]       = {SPRITE_PROHIBITED, 1, 0,                  0,   0, 255, 0.6f,  0,     0.55f, 0,     0.22f, 0.6f,  COLOR_WHITE},
    [PARTICLES_BUBBLE_BURST]   = {SPRITE_BUBBLE,     1, 0,                  0, 255, 255, 0.3f,  0,     0,     0,     0.8f,  0.55f, COLOR_SKY},
    [PARTICLES_SHARDS]         = {SPRITE_STAR,      10, SPINS | SHRINKS,    0,   0, 255, 0.6f,  0.85f, 0.2f,  0.6f,  0.17f, 1,     COLOR_ICE},
    [PARTICLES_REGROWTH]       = {SPRITE_SPROUT,     1, 0,                  0,   0, 255, 0.7f,  0,     0.6f,  0,     0.3f,  0.3f,  COLOR_LIME},
    [PARTICLES_LEVEL_UP]       = {SPRITE_CHEVRON,    1, 0,                  0,   0, 255, 1,     0,     1.5f,  0,     0.42f, 0.5f,  COLOR_GOLD},
    [PARTICLES_SPLATTER]       = {SPRITE_PUFF,       9, SHRINKS,            0,   0, 240, 0.5f,  0.6f,  0.3f,  0.7f,  0.1f,  1,     0},
};
// clang-format on

/* Returns how many of `count` particles to emit. The rounding is random, so that an effect of one
 * particle also becomes rarer. */
static int32_t limit_to_budget(ParticlePool *pool, int32_t count) {
    int32_t available = pool->budget - pool->count;
    if (available <= 0) return 0;
    float fraction = float_min(1, 1.5f * (float)available / (float)pool->budget);
    float rounding = random_next_float(&pool->random, 0, 0.999f);
    return min32((int32_t)((float)count * fraction + rounding), available);
}

static Vec3 choose_displacement(Random *random, const ParticleEffectDefinition *definition,
                                float yaw_turns, float scale) {
    Vec3 direction = vec3_from_yaw_turns(yaw_turns);
    if (definition->flags & RADIAL)
        return vec3_add_y(vec3_scale(direction, definition->spread * scale), definition->rise);
    direction = vec3_normalize(vec3_add_y(direction, random_next_float(random, -0.6f, 0.9f)));
    float distance = definition->spread * random_next_float(random, 0.45f, 1);
    return vec3_scale(vec3_add_y(vec3_scale(direction, distance), definition->rise), scale);
}

void particle_pool_emit(ParticlePool *pool, ParticleEffect effect, ParticleSource source) {
    const ParticleEffectDefinition *definition = &EFFECTS[effect];
    if (source.age >= definition->lifetime) return;
    Random *random = &pool->random;
    int32_t count = limit_to_budget(pool, definition->count);
    float first_yaw_turns = random_next_float(random, 0, 1);
    for (int32_t i = 0; i < count; i++) {
        Particle *particle = &pool->items[pool->count++];
        *particle = (Particle){.origin = source.position,
                               .age = source.age,
                               .lifetime = definition->lifetime,
                               .radius = definition->radius,
                               .color = definition->color ? definition->color : source.color,
                               .effect = effect};
        float yaw_turns = first_yaw_turns + (float)i / (float)count;
        particle->displacement = choose_displacement(random, definition, yaw_turns, source.scale);
        particle->phase = random_next_float(random, 0, 1);
        if (!(definition->flags & RADIAL)) particle->radius *= source.scale;
        if (definition->count == 1) continue;
        particle->lifetime *= random_next_float(random, 0.75f, 1);
        particle->radius *= random_next_float(random, 0.7f, 1.15f);
    }
}

void particle_pool_advance(ParticlePool *pool, float seconds) {
    int32_t live_count = 0;
    for (int32_t i = 0; i < pool->count; i++) {
        Particle *particle = &pool->items[i];
        particle->age += seconds;
        if (particle->age < particle->lifetime) pool->items[live_count++] = *particle;
    }
    pool->count = live_count;
}

/* Below, `t` is the age of a particle as a fraction of its lifetime. */

static Vec3 get_position(const Particle *particle, float t) {
    Vec3 position = vec3_add_scaled(particle->origin, particle->displacement, ease_out_cubic(t));
    return vec3_add_y(position, -EFFECTS[particle->effect].fall * t * t);
}

Color particles_get_fireball_color(float t) {
    static const Color GRADIENT[] = {0xFFF6C8, 0xFFC53A, 0xFF8428, 0xE0492F,
                                     0x6E5A66, 0x8C8292, 0x8C8292};
    int index = (int)(t * 4.5f);
    return color_mix(GRADIENT[index], GRADIENT[index + 1], float_fract(t * 4.5f));
}

static void style_sprite(Sprite *sprite, const Particle *particle, float t) {
    const ParticleEffectDefinition *definition = &EFFECTS[particle->effect];
    sprite->additivity = definition->additivity;
    sprite->parameter = definition->parameter;
    if (definition->flags & ON_GROUND) sprite->alignment = SPRITE_ALIGN_GROUND;
    if (particle->effect == PARTICLES_FIREBALL)
        sprite->color =
            rgba_from_color(particles_get_fireball_color(t + particle->phase * 0.25f), 1);
    if (definition->shape == SPRITE_STARBURST) {
        sprite->angle = particle->phase * TAU;
        sprite->parameter = unorm8_from_float(t * 1.3f - 0.1f);
    }
    if (definition->flags & STRETCHES) {
        sprite->alignment = SPRITE_ALIGN_SEGMENT;
        sprite->tail = get_position(particle, float_max(t - 0.25f, 0));
    }
    if (definition->flags & SPINS)
        sprite->angle = (particle->phase - 0.5f) * (20 + particle->age * 22);
    if (definition->shape == SPRITE_SHRED || definition->shape == SPRITE_COIN) {
        float facing = fabsf(sin_turns(particle->phase + particle->age * 1.6f));
        sprite->parameter = unorm8_from_float(0.25f + 0.75f * facing);
    }
}

static void draw_particle(DrawList *list, const Particle *particle, const Vec3 *coin_target) {
    const ParticleEffectDefinition *definition = &EFFECTS[particle->effect];
    float t = particle->age / particle->lifetime, alpha = (float)definition->alpha / 255;
    float radius = particle->radius * float_lerp(definition->initial_scale, 1, ease_out_cubic(t));
    Vec3 position = get_position(particle, t);
    SpriteLayer layer = definition->flags & ON_GROUND ? SPRITE_LAYER_GROUND : SPRITE_LAYER_AIR;
    if (particle->effect == PARTICLES_COIN && coin_target) {
        position = vec3_lerp(position, *coin_target, fade_out(1 - t, 0.65f));
        layer = SPRITE_LAYER_OVERLAY;
    } else if (definition->flags & SHRINKS) {
        radius *= 1 - t * t * t;
    } else {
        alpha *= 1 - t * t;
    }
    Sprite *sprite = draw_list_add_sprite(list, layer, definition->shape, position, radius,
                                          particle->color, alpha);
    style_sprite(sprite, particle, t);
}

void particle_pool_draw(const ParticlePool *pool, DrawList *list, const Vec3 *coin_target) {
    for (const Particle *particle = pool->items; particle < pool->items + pool->count; particle++)
        if (particle->age >= 0 && particle->age < particle->lifetime)
            draw_particle(list, particle, coin_target);
}
