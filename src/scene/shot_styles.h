/* The visual styles of shots, which a pack selects by name. */
#pragma once

#include "defense/pack/pack.h"
#include "scene/particles.h"

typedef enum : uint8_t {
    SHOT_RENDERING_MODEL,     /* The built-in shot model of the style's name, with a trail. */
    SHOT_RENDERING_FLAME_JET, /* A train of flames. */
    SHOT_RENDERING_BEAM,      /* One straight segment. */
    SHOT_RENDERING_SUN_BEAM,  /* A wide beam that ends in a flare. */
    SHOT_RENDERING_LIGHTNING, /* Jagged segments. */
    SHOT_RENDERING_SHOCKWAVE, /* A ring that expands to the tower's range. */
} ShotRendering;

typedef struct {
    const char *name;
    ShotRendering rendering;
    ParticleEffect muzzle_effect, impact_effect;
    bool has_smoke; /* Leaves a smoke trail and scorches the ground. */
    Color color;
    float duration;             /* Seconds for which an instant hit is shown. */
    float arc;                  /* The height of the path per cell of its length. */
    float trail_length, width;  /* Cells. */
    ParticleEffect ring_effect; /* Accompanies a shockwave. */
} ShotStyle;

/* The style of a hit that chains from one enemy to another. */
extern const ShotStyle SHOT_STYLE_LIGHTNING;

/* Returns the style of `attack` of tower kind `kind` of `pack` with `ranks`. Chaining, burning many
 * targets at once and a beam that deals fire damage have styles of their own, which override the
 * pack's. An unknown name gives the first style. */
const ShotStyle *shot_style_select(const Pack *pack, int32_t kind, const int32_t *ranks,
                                   AttackIndex attack);

/* Returns whether an instant hit of `style` is shown traveling to its target. */
static inline bool shot_style_has_travel_time(const ShotStyle *style) {
    return style->rendering == SHOT_RENDERING_MODEL || style->rendering == SHOT_RENDERING_FLAME_JET;
}
