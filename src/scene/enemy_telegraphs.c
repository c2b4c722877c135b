#include "scene/enemy_telegraphs.h"

#include "art/palette.h"
#include "base/integer_math.h"

constexpr Color WARNING_COLOR = 0xFF5A3C;

/* How far outside a boss the closing ring starts, in cells. */
constexpr float RING_TRAVEL_CELLS = 1.6f;

static const struct {
    SpriteShape shape;
    Color color;
} ACTION_ICONS[ENEMY_ACTION_KIND_COUNT] = {
    [ENEMY_ACTION_SUMMON] = {SPRITE_PLUS, COLOR_WHITE},
    [ENEMY_ACTION_DASH] = {SPRITE_CHEVRON, COLOR_WHITE},
    [ENEMY_ACTION_DISABLE] = {SPRITE_BOLT, COLOR_YELLOW},
    [ENEMY_ACTION_SHIELD] = {SPRITE_BUBBLE, COLOR_SKY},
    [ENEMY_ACTION_HEAL] = {SPRITE_HEART, COLOR_PINK},
    [ENEMY_ACTION_FORM] = {SPRITE_GEAR, COLOR_LILAC},
};

/* The outline has no depth test, so that it is complete on uneven ground. */
static void draw_disable_area(DrawList *list, Vec3 center, Fixed range, float progress) {
    float radius = float_min(fixed_to_float(range), BOARD_SIDE_MAX);
    Sprite *area = draw_list_add_decal(list, SPRITE_DISC, center, radius, WARNING_COLOR,
                                       0.3f + 0.35f * progress);
    area->parameter = (uint8_t)float_clamp(radius * 4, 4, 255);
    draw_list_add_circle(list, SPRITE_LAYER_OVERLAY,
                         (CircleOutline){center, radius, 0.08f, WARNING_COLOR, 1});
}

/* Arrows on the ground ahead of the enemy, which light up one after another. */
static void draw_dash_path(DrawList *list, const EnemyBody *body, float progress) {
    constexpr int ARROW_COUNT = 3;
    for (int i = 0; i < ARROW_COUNT; i++) {
        Vec3 position = vec3_add_scaled(vec3_add_y(body->base, 0.05f), body->facing,
                                        body->radius + 0.4f + 0.5f * (float)i);
        Sprite *arrow = draw_list_add_decal(list, SPRITE_CHEVRON, position, 0.42f, WARNING_COLOR,
                                            0.4f + progress * ARROW_COUNT - (float)i * 0.8f);
        arrow->angle = atan2f(body->facing.x, body->facing.z);
    }
}

static void draw_icons(const SceneContext *context, const EnemyBody *body,
                       const EnemyTrigger *trigger) {
    const Camera *camera = context->camera;
    float radius = scene_context_get_icon_radius(context) * (body->kind->boss ? 1.9f : 1.2f);
    Vec3 position = enemy_body_get_point_above(body, camera, 0.4f + radius);
    position = vec3_add_scaled(position, camera->right, -radius * (float)trigger->action_count);
    draw_list_add_sprite(context->list, SPRITE_LAYER_OVERLAY, SPRITE_WARNING, position,
                         radius * 1.15f, COLOR_YELLOW, 1);
    for (int32_t i = 0; i < trigger->action_count; i++) {
        EnemyActionKind kind = trigger->actions[i].kind;
        position = vec3_add_scaled(position, camera->right, radius * 2);
        Sprite *icon =
            draw_list_add_sprite(context->list, SPRITE_LAYER_OVERLAY, ACTION_ICONS[kind].shape,
                                 position, radius, ACTION_ICONS[kind].color, 1);
        if (kind == ENEMY_ACTION_SHIELD) icon->parameter = 255;
        if (kind == ENEMY_ACTION_DASH) icon->angle = -TAU / 4;
    }
}

void enemy_telegraphs_draw(const SceneContext *context, const EnemyBody *body) {
    if (body->enemy->warned_trigger == NO_TRIGGER) return;
    DrawList *list = context->list;
    const EnemyTrigger *trigger = &body->kind->triggers[body->enemy->warned_trigger];
    float remaining_ticks = (float)body->enemy->warning_ticks - context->frame.tick_fraction;
    float progress =
        1 - float_clamp(remaining_ticks / (float)max32(trigger->warning_ticks, 1), 0, 1);
    for (int32_t i = 0; i < trigger->action_count; i++) {
        const EnemyAction *action = &trigger->actions[i];
        if (action->kind == ENEMY_ACTION_DISABLE)
            draw_disable_area(list, vec3_add_y(body->ground_position, 0.05f), action->range,
                              progress);
        if (action->kind == ENEMY_ACTION_DASH) draw_dash_path(list, body, progress);
    }
    Vec3 center = vec3_add_y(body->base, 0.06f);
    float radius = body->radius + 0.1f;
    float travel = RING_TRAVEL_CELLS * (body->kind->boss ? 1 : 0.4f) * (1 - progress);
    draw_list_add_circle(list, SPRITE_LAYER_GROUND,
                         (CircleOutline){center, radius, 0.06f, COLOR_YELLOW, 0.9f, true});
    draw_list_add_circle(
        list, SPRITE_LAYER_GROUND,
        (CircleOutline){center, radius + travel, 0.13f, COLOR_YELLOW, 0.55f + progress});
    draw_icons(context, body, trigger);
}
