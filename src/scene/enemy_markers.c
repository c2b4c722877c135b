#include "scene/enemy_markers.h"

#include "art/palette.h"

constexpr Color POISON_COLOR = 0x9BE52A;
constexpr Color HIDDEN_COLOR = 0x56507E;
constexpr Color REGENERATION_COLOR = 0xFF6F91;

/* The Sprite.parameter of the shield icon of an enemy whose armor is shredded. */
constexpr uint8_t CRACK_WIDTH = 40;

typedef struct {
    bool is_shown;
    SpriteShape shape;
    uint8_t parameter;
    Color color;
} Icon;

/* Moves the icons that are shown to the front, and returns their number. */
static int32_t select_shown_icons(Icon *icons, int32_t count) {
    int32_t shown_count = 0;
    for (int32_t i = 0; i < count; i++)
        if (icons[i].is_shown) icons[shown_count++] = icons[i];
    return shown_count;
}

Rgba enemy_markers_get_tint(const EnemySnapshot *enemy) {
    if (enemy->hidden) return rgba_from_color(HIDDEN_COLOR, 0.5f);
    if (enemy->poisoned && !enemy->burning) return rgba_from_color(POISON_COLOR, 0.22f);
    return rgba_from_color(BURN_TINT_COLOR, enemy->burning ? BURN_TINT_ALPHA : 0);
}

/* Returns a clock that keeps the markers of different enemies out of step. */
static float get_seconds(const SceneContext *context, const EnemyBody *body) {
    return context->list->seconds + hash_to_unit_float(body->enemy->id, 1);
}

/* Adds a sprite that is drawn at `position`, in front of the enemy's own model. */
static Sprite *add_front_sprite(const SceneContext *context, const EnemyBody *body,
                                SpriteShape shape, Vec3 position, float radius, Color color) {
    Vec3 to_eye = vec3_normalize(vec3_sub(context->camera->eye, position));
    position = vec3_add_scaled(position, to_eye, enemy_body_get_extent(body));
    return draw_list_add_sprite(context->list, SPRITE_LAYER_AIR, shape, position, radius, color, 1);
}

/* ---- On the body ---- */

/* Icons run clockwise around the outline of the body, from its upper right. */
static void draw_icons(const SceneContext *context, const EnemyBody *body) {
    const EnemySnapshot *enemy = body->enemy;
    Icon icons[] = {
        {enemy->armor > 0 && !enemy->shredded, SPRITE_SHIELD, 0, COLOR_STEEL},
        {enemy->shredded, SPRITE_SHIELD, CRACK_WIDTH, COLOR_ORANGE},
        {enemy_appearance_has_trait(enemy, TRAIT_RESISTANT), SPRITE_DIAMOND, 0, COLOR_LILAC},
        {enemy_appearance_has_trait(enemy, TRAIT_REGENERATING), SPRITE_HEART, 0,
         REGENERATION_COLOR},
        {enemy_appearance_has_trait(enemy, TRAIT_REGROWING), SPRITE_SPROUT, 0, COLOR_LIME},
        {enemy_appearance_has_trait(enemy, TRAIT_STEALTH) && !enemy->hidden, SPRITE_EYE, 0,
         COLOR_WHITE},
        {enemy->poisoned, SPRITE_SKULL, 0, POISON_COLOR},
        {enemy->exposed, SPRITE_CROSSHAIR, 255, COLOR_YELLOW},
    };
    int32_t count = select_shown_icons(icons, COUNT_OF(icons));
    const Camera *camera = context->camera;
    float radius = scene_context_get_icon_radius(context) * (body->kind->boss ? 1.25f : 1);
    float distance = enemy_body_get_extent(body) * 0.9f;
    float first_turns = body->kind->boss ? 0.21f : 0.13f; /* Clear of the health bar. */
    float step_turns = float_min(1.7f * radius / (distance + 0.01f) / TAU, 1.0f / 7);
    for (int32_t i = 0; i < count; i++) {
        Vec3 direction = vec3_from_yaw_turns(first_turns + (float)i * step_turns);
        Vec3 position = vec3_add_scaled(body->center, camera->right, direction.x * distance);
        position = vec3_add_scaled(position, camera->up, direction.z * distance);
        Sprite *icon =
            add_front_sprite(context, body, icons[i].shape, position, radius, icons[i].color);
        icon->parameter = icons[i].parameter;
    }
}

static void draw_outlines(const SceneContext *context, const EnemyBody *body) {
    const EnemySnapshot *enemy = body->enemy;
    float extent = enemy_body_get_extent(body);
    if (enemy->shield > 0) {
        Sprite *bubble = add_front_sprite(context, body, SPRITE_BUBBLE, body->center,
                                          extent * 1.15f + 0.08f, COLOR_SKY);
        bubble->parameter = unorm8_from_float(body->shield_fraction);
        if (body->kind->boss) bubble->color.a = 120;
    }
    if (enemy->hidden) {
        float radius = extent * 1.1f + 0.04f;
        Sprite *outline = add_front_sprite(context, body, SPRITE_DASHED_CIRCLE, body->center,
                                           radius, COLOR_WHITE);
        outline->parameter = unorm8_from_float(float_min(0.13f / radius, 0.3f));
        outline->angle = get_seconds(context, body) * 0.8f;
    }
}

static void draw_stun_and_burn(const SceneContext *context, const EnemyBody *body) {
    DrawList *list = context->list;
    const EnemySnapshot *enemy = body->enemy;
    Vec3 top = enemy_body_get_top(body);
    float seconds = get_seconds(context, body);
    for (int i = 0; enemy->stunned && !enemy->slowed && i < 2; i++) {
        Vec3 direction = vec3_from_yaw_turns(seconds * 1.3f + (float)i / 2);
        Vec3 position = vec3_add_scaled(vec3_add_y(top, 0.06f), direction, 0.22f);
        draw_list_add_sprite(list, SPRITE_LAYER_AIR, SPRITE_STAR, position, 0.1f, COLOR_YELLOW, 1);
    }
    for (int i = 0; enemy->burning && i < 2; i++) {
        float t = float_fract(seconds * 2 + (float)i / 2);
        Vec3 position = vec3_add_scaled(vec3_add_y(top, t * 0.35f - 0.15f),
                                        vec3_from_yaw_turns((float)i / 2), body->radius * 0.4f);
        Sprite *flame = draw_list_add_sprite(list, SPRITE_LAYER_AIR, SPRITE_FLAME, position,
                                             0.21f * sin_turns(t / 2), BURN_TINT_COLOR, 1);
        flame->additivity = 40;
    }
}

/* ---- Around the body ---- */

/* A line joins a flier to a ring on the ground, which is where ranges are measured. One that flies
 * only in this wave also gets wings, since its model has none. */
static void draw_flight(const SceneContext *context, const EnemyBody *body) {
    DrawList *list = context->list;
    Vec3 ground = vec3_add_y(body->base, 0.03f);
    draw_list_add_circle(
        list, SPRITE_LAYER_GROUND,
        (CircleOutline){ground, body->radius * 0.6f, 0.035f, COLOR_WHITE, 0.7f * body->flight});
    draw_list_add_line(list, vec3_add_y(body->center, -body->height / 2), ground, 0.04f,
                       COLOR_WHITE, 0.55f * body->flight);
    if (enemy_appearance_is_flying_kind(body->kind)) return;
    Sprite *wings = draw_list_add_sprite(list, SPRITE_LAYER_AIR, SPRITE_WINGS, body->center,
                                         body->radius * 1.7f + 0.38f, COLOR_WHITE, body->flight);
    wings->parameter = unorm8_from_float(0.5f + 0.5f * sin_turns(get_seconds(context, body) * 3));
}

static void draw_dash(const SceneContext *context, const EnemyBody *body) {
    constexpr int LINE_COUNT = 5;
    Vec3 side = {body->facing.z, 0, -body->facing.x};
    for (int i = 0; i < LINE_COUNT; i++) {
        float across = 2 * (float)i / (LINE_COUNT - 1) - 1;
        float t = float_fract(get_seconds(context, body) * 3 + hash_to_unit_float(i, 4));
        Vec3 head = vec3_add_scaled(body->center, side, across * body->radius * 0.7f);
        head = vec3_add_y(head, body->height * 0.3f * (i % 2 ? 1.0f : -1.0f));
        head = vec3_add_scaled(head, body->facing, -body->radius * (0.5f + 0.6f * t));
        Vec3 tail = vec3_add_scaled(head, body->facing, -1 - body->radius);
        Sprite *line =
            draw_list_add_line(context->list, tail, head, 0.11f, COLOR_WHITE, 1 - 0.5f * t);
        line->parameter = 255;
    }
}

/* A dashed ring at the aura's range, which carries the icon of each of its effects. */
static void draw_aura(const SceneContext *context, const EnemyBody *body) {
    const EnemyAura *aura = &body->kind->aura;
    Icon icons[] = {
        {aura->heal > 0, SPRITE_PLUS, 0, 0x7CF08A},
        {aura->speed_percent != 0, SPRITE_CHEVRON, 0, COLOR_YELLOW},
        {aura->armor > 0, SPRITE_SHIELD, 0, COLOR_STEEL},
        {aura->conceal, SPRITE_DASHED_CIRCLE, 110, COLOR_LILAC},
    };
    int32_t count = select_shown_icons(icons, COUNT_OF(icons));
    if (count == 0) return;
    DrawList *list = context->list;
    float radius = float_min(fixed_to_float(aura->range), BOARD_SIDE_MAX);
    float turns = get_seconds(context, body) * 0.06f;
    Vec3 center = vec3_add_y(body->ground_position, 0.04f);
    draw_list_add_decal(list, SPRITE_DISC, center, radius, icons[0].color, 0.2f);
    Sprite *ring =
        draw_list_add_circle(list, SPRITE_LAYER_GROUND,
                             (CircleOutline){center, radius, 0.075f, icons[0].color, 0.9f, true});
    ring->angle = turns * TAU;
    for (int i = 0; i < COUNT_OF(icons); i++) {
        Vec3 direction = vec3_from_yaw_turns(turns + (float)i / (float)COUNT_OF(icons));
        const Icon *icon = &icons[i % count];
        Sprite *sprite =
            draw_list_add_sprite(list, SPRITE_LAYER_AIR, icon->shape,
                                 vec3_add_scaled(vec3_add_y(center, 0.1f), direction, radius),
                                 scene_context_get_icon_radius(context) * 1.2f, icon->color, 1);
        sprite->parameter = icon->parameter;
    }
}

static void draw_bar(DrawList *list, Vec3 center, float half_width, Color color, float fraction) {
    Sprite *bar =
        draw_list_add_sprite(list, SPRITE_LAYER_OVERLAY, SPRITE_BAR, center, half_width, color, 1);
    bar->parameter = unorm8_from_float(float_max(fraction, 0.04f));
}

/* A shield has a shorter bar of its own, above the health. */
static void draw_bars(const SceneContext *context, const EnemyBody *body) {
    const EnemySnapshot *enemy = body->enemy;
    bool is_boss = body->kind->boss;
    if (!is_boss && (!defense_get_pack(context->game)->health_bars || enemy->hp == enemy->max_hp))
        return;
    const Camera *camera = context->camera;
    float health = (float)enemy->hp / (float)enemy->max_hp;
    float half_width = is_boss ? float_clamp(body->radius, 0.62f, 1) : 0.36f;
    half_width = float_max(half_width, 9 / camera->pixels_per_cell);
    Vec3 center = enemy_body_get_point_above(body, camera, 0.14f);
    Color color = health > 0.55f ? 0x6BE05A : health > 0.25f ? COLOR_GOLD : 0xFF5A4F;
    draw_bar(context->list, center, half_width, color, health);
    if (enemy->shield > 0)
        draw_bar(context->list, vec3_add_scaled(center, camera->up, half_width * 0.22f),
                 half_width * 0.8f, COLOR_ICE, body->shield_fraction);
}

void enemy_markers_draw(const SceneContext *context, const EnemyBody *body) {
    if (body->kind->aura.range > 0) draw_aura(context, body);
    if (body->flight > 0) draw_flight(context, body);
    if (body->enemy->dashing) draw_dash(context, body);
    draw_outlines(context, body);
    draw_stun_and_burn(context, body);
    draw_icons(context, body);
    draw_bars(context, body);
}
