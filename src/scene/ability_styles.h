/* The animation of each Ability.effect, as data: layers of sprites for the delay, for the time in
 * which the zone is active, and for each strike. */
#pragma once

#include "scene/draw_list.h"

typedef enum : uint8_t {
    LAYER_MOTION_NONE,
    /* Sprites that are scattered over the zone: */
    LAYER_MOTION_FALL,  /* Falls at a slant from `height`. */
    LAYER_MOTION_RISE,  /* Swells and shrinks while it rises by `height`. */
    LAYER_MOTION_BLAST, /* Expands at once, and rises by `height` as it cools or fades. */
    LAYER_MOTION_STAIN, /* Lies on the ground and fades. */
    LAYER_MOTION_SWIRL, /* Circles the center at up to `height`. */
    LAYER_MOTION_BOLT,  /* Lightning from `height` to the ground. */
    LAYER_MOTION_RAY,   /* A line from `height` above the center to the ground. */
    /* Sprites on a circle, at `height`: */
    LAYER_MOTION_OUTWARD, /* Travels from the center to the edge. */
    LAYER_MOTION_INWARD,  /* Converges on the center from 1.5 cells away. */
    /* One sprite for each of `count`: */
    LAYER_MOTION_WAVE,   /* A ring on the ground that expands to the edge. */
    LAYER_MOTION_FLOOR,  /* Turns on the ground. `size` is a fraction of the zone's radius. */
    LAYER_MOTION_LAUNCH, /* Climbs from the center to `height`. */
    LAYER_MOTION_HOVER,  /* Stays at `height` above the center. */
    LAYER_MOTION_TRACER, /* A line from the center to the first enemy that a strike hits. */
    LAYER_MOTION_TARGET, /* Expands on that enemy. */
} LayerMotion;

typedef struct {
    LayerMotion motion;
    SpriteShape shape; /* A SPRITE_LINE follows the sprite's path. */
    Color color;       /* 0 for the colors of an explosion. */
    /* Of sprites. Where they are scattered or on a circle, it is for a zone with a radius of 2. */
    uint8_t count;
    float size, height; /* Cells. */
    float seconds;      /* The lifetime of each sprite. */
    float alpha;
} AnimationLayer;

typedef enum : uint8_t {
    ABILITY_PHASE_DELAY,  /* Repeats. */
    ABILITY_PHASE_ACTIVE, /* Repeats. */
    ABILITY_PHASE_STRIKE, /* Plays once. */
    ABILITY_PHASE_COUNT
} AbilityPhase;

constexpr int32_t ANIMATION_LAYERS_MAX = 5;

/* No layer of a strike lasts longer. */
constexpr float STRIKE_SECONDS_MAX = 1.5f;

typedef struct {
    const char *name;
    Color color; /* Of the zone's outline and fill. */
    bool shakes_screen;
    AnimationLayer phases[ABILITY_PHASE_COUNT][ANIMATION_LAYERS_MAX];
} AbilityStyle;

/* An unknown `effect` gives the first style. */
const AbilityStyle *ability_style_find(const char *effect);
