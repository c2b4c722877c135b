/* The appearance of a map: the sky and lighting that the scene draws, and the style of the diorama.
 */
#pragma once

#include "art/mesh.h"

typedef enum {
    AMBIENT_PARTICLE_POLLEN,
    AMBIENT_PARTICLE_DUST,
    AMBIENT_PARTICLE_FIREFLIES,
    AMBIENT_PARTICLE_LEAVES,
    AMBIENT_PARTICLE_SNOW,
    AMBIENT_PARTICLE_EMBERS,
} AmbientParticleType;

/* In linear space, a matte face shows its color multiplied by
 *   sun * sun_strength * cos(angle to the sun) * visibility
 *     + mix(bounce, skylight, how far the face points up) * skylight_strength,
 * so a cast shadow has the hue of `skylight`. */
typedef struct {
    Color sky_top, sky_middle, sky_bottom; /* A vertical gradient in screen space. */
    Color sun, skylight, bounce;
    float sun_strength, skylight_strength;
    Vec3 sun_direction; /* Toward the sun, of about unit length. */
    Color fog;          /* The color that distant and deep objects fade to. */
    Color cloud;
    bool is_night; /* Shows stars and a moon, and enables point lights. */
    AmbientParticleType particle_type;
    Color particle_color;
} Environment;

typedef enum {
    TREE_ROUND,
    TREE_PINE,
    TREE_CACTUS,
    TREE_PALM,
    TREE_CYPRESS,
    TREE_MUSHROOM,
    TREE_DEAD,
    TREE_CRYSTAL,
} TreeType;

typedef enum {
    LANDMARK_WATERMILL,
    LANDMARK_WINDMILL,
    LANDMARK_LIGHTHOUSE,
    LANDMARK_TEMPLE,
    LANDMARK_GREAT_TREE,
    LANDMARK_VOLCANO,
} LandmarkType;

typedef struct {
    Color turf, turf_patch, wild_turf; /* `wild_turf` is ground that cannot be built on. */
    Color road, sand, mud;
    Color soil, rock, deep_rock; /* From the top of the cliff to its bottom. */
    Color shallow_water, deep_water;
    Color leaves[3], petals[2], crop;
    Color stone, plaster, timber, roof, banner;
    TreeType trees[2]; /* The common type, then the rare one. */
    LandmarkType landmark;
    bool has_snow; /* Roofs, rocks and trees have white tops. */
    bool has_lava; /* Lava replaces water. */
} SceneryStyle;

typedef struct {
    const char *key; /* As packs write it. */
    Environment environment;
    SceneryStyle scenery;
} Theme;

constexpr int32_t THEME_COUNT = 9;

extern const Theme THEMES[THEME_COUNT];

/* Returns the theme with `key`, or the first theme if there is none. */
const Theme *theme_find(const char *key);
