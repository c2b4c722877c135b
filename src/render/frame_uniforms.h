/* The uniform blocks, each declared once: the lists below expand to a C struct here, and to the
 * GLSL declaration in shader_source.c. Every shader sees the members of its block as globals. */
#pragma once

#include "scene/draw_list.h"

/* X(GLSL type, declarator). Colors are linear unless they are marked sRGB. A flag is 0 or 1. */
#define SCENE_UNIFORMS(X)                                                                          \
    X(mat4, world_to_clip)                                                                         \
    X(mat4, world_to_shadow)                                                                       \
    X(vec3, eye)                                                                                   \
    X(float, seconds)                                                                              \
    X(vec3, camera_right)                                                                          \
    X(float, aspect_ratio)                                                                         \
    X(vec3, camera_up)                                                                             \
    X(float, quality) /* A Quality. */                                                             \
    X(vec3, sun_direction)                                                                         \
    X(float, shadow_texel_cells) /* The size of a texel in the world; 0 without shadows. */        \
    X(vec3, sun_color)                                                                             \
    X(float, shadow_texel_size) /* In texture coordinates. */                                      \
    X(vec3, sky_light_color)                                                                       \
    X(float, is_night)                                                                             \
    X(vec3, ground_light_color)                                                                    \
    X(float, high_contrast)                                                                        \
    X(vec3, sky_top) /* sRGB, as are the next four colors. */                                      \
    X(float, grid_opacity)                                                                         \
    X(vec3, sky_middle)                                                                            \
    X(float, heat_opacity)                                                                         \
    X(vec3, sky_bottom)                                                                            \
    X(float, has_sky)                                                                              \
    X(vec3, fog_color)                                                                             \
    X(float, has_light_map)                                                                        \
    X(vec3, cloud_color)                                                                           \
    X(float, island_radius)                                                                        \
    X(vec2, board_size)                        /* In cells. */                                     \
    X(vec2, island_center)                     /* X and Z. */                                      \
    X(vec4, range_circles[RANGE_CIRCLE_COUNT]) /* X, Z, the radius and the minimum radius. */      \
    X(vec4, range_colors[RANGE_CIRCLE_COUNT])  /* sRGB. */                                         \
    X(vec4, range_uses_sight)                  /* 0 or 1 for each circle. */                       \
    X(float, tick_fraction)                                                                        \
    X(float, scenery_seconds)

/* The fields of a VectorList. Colors are sRGB. */
#define VECTOR_UNIFORMS(X)                                                                         \
    X(vec2, clip_scale)                                                                            \
    X(vec2, clip_offset)                                                                           \
    X(float, scroll)                                                                               \
    X(float, warp)                                                                                 \
    X(float, flash)                                                                                \
    X(float, glow_intensity)                                                                       \
    X(vec3, space_color)                                                                           \
    X(vec3, near_nebula_color)                                                                     \
    X(vec3, far_nebula_color)                                                                      \
    X(vec3, horizon_color)

typedef struct {
    float x, y, z, w;
} UniformVec4;

typedef float UniformMat4[16];

/* These alignments give the std140 layout, provided that only vec4 and mat4 are used in arrays. */
#define STD140_float float
#define STD140_vec2 alignas(8) Vec2
#define STD140_vec3 alignas(16) Vec3
#define STD140_vec4 alignas(16) UniformVec4
#define STD140_mat4 alignas(16) UniformMat4
#define STD140_MEMBER(type, declarator) STD140_##type declarator;

typedef struct {
    SCENE_UNIFORMS(STD140_MEMBER)
} SceneUniforms;

typedef struct {
    VECTOR_UNIFORMS(STD140_MEMBER)
} VectorUniforms;

/* Sets every byte of `uniforms`, padding included, so that they can be hashed. `shadow_map_size` is
 * in texels. */
void scene_uniforms_init(SceneUniforms *uniforms, const DrawList *list, float aspect_ratio,
                         int32_t shadow_map_size);

VectorUniforms vector_uniforms_make(const VectorList *list);
