#include "render/frame_uniforms.h"

#include "base/float_math.h"

#include <string.h>

static Vec3 srgb_from_color(Color color) {
    Rgba bytes = rgba_from_color(color, 1);
    return vec3_scale((Vec3){bytes.r, bytes.g, bytes.b}, 1.0f / 255);
}

/* Approximates pow(value, 2.2), exactly as mesh_vertex.glsl does. */
static float decode_srgb(float value) {
    return value * value * (0.76f + 0.24f * value);
}

static Vec3 light_from_color(Color color, float intensity) {
    Vec3 srgb = srgb_from_color(color);
    return vec3_scale((Vec3){decode_srgb(srgb.x), decode_srgb(srgb.y), decode_srgb(srgb.z)},
                      intensity);
}

static void set_environment(SceneUniforms *uniforms, const Environment *environment) {
    uniforms->sun_direction = vec3_normalize(environment->sun_direction);
    uniforms->sun_color = light_from_color(environment->sun, environment->sun_strength);
    uniforms->sky_light_color =
        light_from_color(environment->skylight, environment->skylight_strength);
    uniforms->ground_light_color =
        light_from_color(environment->bounce, environment->skylight_strength);
    uniforms->sky_top = srgb_from_color(environment->sky_top);
    uniforms->sky_middle = srgb_from_color(environment->sky_middle);
    uniforms->sky_bottom = srgb_from_color(environment->sky_bottom);
    uniforms->fog_color = srgb_from_color(environment->fog);
    uniforms->cloud_color = srgb_from_color(environment->cloud);
    uniforms->is_night = environment->is_night;
}

/* Fits an orthographic projection along `sun_direction` to the bounds of `list`. */
static void set_bounds(SceneUniforms *uniforms, const DrawList *list, int32_t shadow_map_size) {
    Vec3 sun = uniforms->sun_direction, right = vec3_normalize((Vec3){-sun.y, sun.x, 0});
    const Vec3 axes[] = {right, vec3_cross(sun, right), vec3_scale(sun, -1)};
    Vec3 center = vec3_lerp(list->bounds_min, list->bounds_max, 0.5f);
    Vec3 size = vec3_sub(list->bounds_max, list->bounds_min);
    float extents[3];
    for (int row = 0; row < 3; row++) {
        const Vec3 *axis = &axes[row];
        extents[row] = vec3_dot(size, (Vec3){fabsf(axis->x), fabsf(axis->y), fabsf(axis->z)});
        matrix_set_row(uniforms->world_to_shadow, row, axis, 2 / extents[row], &center);
    }
    uniforms->world_to_shadow[15] = 1;
    uniforms->shadow_texel_size = 1 / (float)shadow_map_size;
    if (list->shadow_version)
        uniforms->shadow_texel_cells =
            float_max(extents[0], extents[1]) * uniforms->shadow_texel_size;
    uniforms->island_radius = sqrtf(size.x * size.x + size.z * size.z) / 2;
    uniforms->island_center = (Vec2){center.x, center.z};
}

static void set_overlays(SceneUniforms *uniforms, const DrawList *list) {
    uniforms->board_size = (Vec2){(float)list->cells.width, (float)list->cells.height};
    uniforms->grid_opacity = list->grid_opacity;
    uniforms->heat_opacity = list->heat_opacity;
    for (int i = 0; i < RANGE_CIRCLE_COUNT; i++) {
        const RangeCircle *circle = &list->ranges[i];
        Rgba color = circle->color;
        uniforms->range_circles[i] =
            (UniformVec4){circle->x, circle->z, circle->radius, circle->min_radius};
        uniforms->range_colors[i] = (UniformVec4){(float)color.r / 255, (float)color.g / 255,
                                                  (float)color.b / 255, (float)color.a / 255};
    }
    static_assert(RANGE_CIRCLE_COUNT == 4, "each circle has one component of a vec4");
    const RangeCircle *ranges = list->ranges;
    uniforms->range_uses_sight = (UniformVec4){ranges[0].uses_sight, ranges[1].uses_sight,
                                               ranges[2].uses_sight, ranges[3].uses_sight};
}

void scene_uniforms_init(SceneUniforms *uniforms, const DrawList *list, float aspect_ratio,
                         int32_t shadow_map_size) {
    memset(uniforms, 0, sizeof *uniforms);
    memcpy(uniforms->world_to_clip, list->world_to_clip, sizeof uniforms->world_to_clip);
    uniforms->eye = list->eye;
    uniforms->camera_right = list->right;
    uniforms->camera_up = list->up;
    uniforms->aspect_ratio = aspect_ratio;
    uniforms->seconds = list->seconds;
    uniforms->scenery_seconds = draw_list_get_scenery_seconds(list);
    uniforms->tick_fraction = list->tick_fraction;
    uniforms->quality = (float)list->quality;
    uniforms->high_contrast = list->high_contrast;
    uniforms->has_sky = list->has_sky;
    uniforms->has_light_map = list->light_map.pixels ? 1 : 0;
    set_environment(uniforms, list->environment);
    set_bounds(uniforms, list, shadow_map_size);
    set_overlays(uniforms, list);
}

VectorUniforms vector_uniforms_make(const VectorList *list) {
    return (VectorUniforms){.clip_scale = list->clip_scale,
                            .clip_offset = list->clip_offset,
                            .scroll = list->scroll,
                            .warp = list->warp,
                            .flash = list->flash,
                            .glow_intensity = list->glow_intensity,
                            .space_color = srgb_from_color(list->colors.space),
                            .near_nebula_color = srgb_from_color(list->colors.near_nebula),
                            .far_nebula_color = srgb_from_color(list->colors.far_nebula),
                            .horizon_color = srgb_from_color(list->colors.horizon)};
}
