#include "scene/tower_markers.h"

#include "art/palette.h"
#include "scene/animation_math.h"
#include "scene/lightning.h"

/* The distance between the arrows that lead to the hero's destination, in cells. */
constexpr float PATH_ARROW_SPACING = 0.55f;

static float get_seconds(const SceneContext *context, const TowerBody *body) {
    return context->list->seconds + hash_to_unit_float(body->tower->id, 0) * 9;
}

static void draw_ripples(const SceneContext *context, const TowerBody *body) {
    for (int i = 0; i < 2; i++) {
        float t = float_fract(get_seconds(context, body) * 0.3f + (float)i / 2);
        Sprite *ripple =
            draw_list_add_decal(context->list, SPRITE_RING, vec3_add_y(body->base, 0.01f),
                                0.5f + 0.4f * t, COLOR_WHITE, 0.7f * sin_turns(t / 2));
        ripple->parameter = 45;
    }
}

/* Two chevrons beside the base, where no model covers them. */
static void draw_boost(const SceneContext *context, const TowerBody *body) {
    const Camera *camera = context->camera;
    float radius = scene_context_get_icon_radius(context);
    Vec3 position = vec3_add_scaled(vec3_add_y(body->base, 0.12f), camera->right, 0.4f);
    position = vec3_add_scaled(position, vec3_normalize(vec3_sub(camera->eye, position)), 0.7f);
    float bob = 0.03f * sin_turns(get_seconds(context, body) * 0.8f);
    for (int i = 0; i < 2; i++)
        draw_list_add_sprite(context->list, SPRITE_LAYER_AIR, SPRITE_CHEVRON,
                             vec3_add_scaled(position, camera->up, bob + (float)i * radius * 0.75f),
                             radius * 1.15f, 0xD6FF7A, 1);
}

static void draw_disabled(const SceneContext *context, const TowerBody *body) {
    DrawList *list = context->list;
    Vec3 center = vec3_add_y(body->base, body->height * 0.6f);
    uint32_t seed = (uint32_t)(get_seconds(context, body) * 3) * 3;
    Vec3 offset = vec3_scale(vec3_from_yaw_turns(hash_to_unit_float(0, seed)), 0.5f);
    lightning_draw(list, (LightningBolt){vec3_sub(center, offset), vec3_add(center, offset), 0.09f,
                                         COLOR_LILAC, 0.9f, seed});
    float radius = scene_context_get_icon_radius(context) * 1.7f;
    draw_list_add_sprite(list, SPRITE_LAYER_OVERLAY, SPRITE_PROHIBITED, center, radius, COLOR_WHITE,
                         1);
}

/* The arrows are measured from the destination, so they stay in place as the hero passes them. */
static void draw_destination(const SceneContext *context, const TowerBody *body) {
    DrawList *list = context->list;
    Vec3 destination = scene_context_get_cell_position(context, body->tower->cell, 0.04f);
    float length =
        float_max(hypotf(destination.x - body->base.x, destination.z - body->base.z), 0.01f);
    for (int32_t i = 1; (float)(i + 1) * PATH_ARROW_SPACING < length; i++) {
        Vec3 point = vec3_lerp(destination, body->base, (float)i * PATH_ARROW_SPACING / length);
        point.y = diorama_sample_height(context->diorama, point.x, point.z) + 0.05f;
        Sprite *arrow = draw_list_add_decal(list, SPRITE_CHEVRON, point, 0.27f, COLOR_WHITE, 1);
        arrow->angle = atan2f(destination.x - body->base.x, destination.z - body->base.z);
    }
    draw_list_add_circle(list, SPRITE_LAYER_GROUND,
                         (CircleOutline){destination, 0.4f, 0.11f, COLOR_WHITE, 1});
    draw_list_add_decal(list, SPRITE_STAR, destination, 0.34f, COLOR_GOLD, 1);
}

static void draw_hero_markers(const SceneContext *context, const TowerBody *body) {
    DrawList *list = context->list;
    OptionalCell selected = context->frame.overlays.selected;
    bool is_selected =
        selected.present && cell_distance_squared(selected.cell, body->tower->cell) == 0;
    if (defense_get_hero(context->game)->is_walking) draw_destination(context, body);
    if (is_selected)
        draw_list_add_circle(
            list, SPRITE_LAYER_GROUND,
            (CircleOutline){vec3_add_y(body->base, 0.04f), 0.6f, 0.1f, COLOR_GOLD, 1});
    /* A pointer above it tells the hero from the towers. */
    float radius = scene_context_get_icon_radius(context) * (is_selected ? 2.4f : 1.7f);
    float bob = 0.04f * sin_turns(list->seconds * 0.8f);
    Vec3 position = vec3_add_scaled(vec3_add_y(body->base, body->height), context->camera->up,
                                    radius * 0.8f + bob);
    Sprite *pointer = draw_list_add_sprite(list, SPRITE_LAYER_OVERLAY, SPRITE_CHEVRON, position,
                                           radius, COLOR_GOLD, 1);
    pointer->angle = TAU / 2;
}

void tower_markers_draw(const SceneContext *context, const TowerBody *body) {
    if (body->is_floating)
        draw_ripples(context, body);
    else
        draw_list_add_decal(context->list, SPRITE_BLOB, body->base, 0.66f, COLOR_INK, 0.3f);
    if (body->tower->id == HERO_TOWER_ID) draw_hero_markers(context, body);
    if (body->tower->disabled_ticks)
        draw_disabled(context, body);
    else if (body->is_boosted)
        draw_boost(context, body);
}
