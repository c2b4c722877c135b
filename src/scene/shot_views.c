#include "scene/shot_views.h"

#include "art/palette.h"
#include "base/integer_math.h"
#include "scene/lightning.h"
#include "scene/model_pose.h"

constexpr int32_t TRAIL_SPRITE_COUNT = 5;
constexpr int32_t DRAWN_PROJECTILES_MAX = 400;

void shot_views_add(ShotViews *views, const ShotView *shot) {
    if (views->count < SHOT_VIEWS_MAX && shot->age < shot->duration)
        views->items[views->count++] = *shot;
}

void shot_views_add_killed_enemy(ShotViews *views, int32_t kind, Vec3 center, float seconds) {
    if (views->count < SHOT_VIEWS_MAX / 2)
        shot_views_add(views, &(ShotView){.end = center, .duration = seconds, .enemy_kind = kind});
}

void shot_views_advance(ShotViews *views, float seconds) {
    int32_t live_count = 0;
    for (int32_t i = 0; i < views->count; i++) {
        ShotView *shot = &views->items[i];
        shot->age += seconds;
        if (shot->age < shot->duration) views->items[live_count++] = *shot;
    }
    views->count = live_count;
}

/* Below, `t` runs from 0 at the start of a shot's path to 1 at its end. */

/* `length` is the distance between the ends of the path. */
static Vec3 get_path_point(const ShotView *shot, float length, float t) {
    float peak_height = float_min(shot->style->arc * length, 2.2f);
    return vec3_add_y(vec3_lerp(shot->start, shot->end, t), peak_height * 4 * t * (1 - t));
}

static void draw_shot_model(const SceneContext *context, const ShotView *shot, Vec3 position,
                            Vec3 direction) {
    Vec3 heading = vec3_normalize((Vec3){direction.x, 0, direction.z + 1e-4f});
    float pitch = -atan2f(direction.y, vec3_dot(direction, heading));
    ModelPose pose = model_pose_make(position, 0, shot->scale);
    pose.body.rotation = quat_multiply(quat_from_heading(heading.x, heading.z),
                                       quat_from_axis_angle((Vec3){1, 0, 0}, pitch));
    pose.layer = MESH_LAYER_OPAQUE;
    model_pose_draw(context->list, model_cache_get_shot(context->models, shot->style->name), &pose);
}

/* The visible part of a shot in flight. */
typedef struct {
    float path_length, width; /* Cells. */
    float head_t, span_t;     /* It covers `head_t - span_t` to `head_t` of the path. */
} ShotTrail;

/* Draws the flames of a jet, or else puffs of smoke, from the tail to the head. */
static void draw_trail_sprites(DrawList *list, const ShotView *shot, const ShotTrail *trail) {
    for (int i = TRAIL_SPRITE_COUNT; i >= 0; i--) {
        float lag = (float)i / TRAIL_SPRITE_COUNT, t = trail->head_t - trail->span_t * lag;
        Vec3 position = vec3_add_y(get_path_point(shot, trail->path_length, t),
                                   0.05f * sin_turns(t * trail->path_length * 1.7f));
        if (shot->style->rendering == SHOT_RENDERING_FLAME_JET) {
            float radius = trail->width * (0.55f + 0.7f * t) * (1 - lag * 0.5f);
            Sprite *flame = draw_list_add_sprite(list, SPRITE_LAYER_AIR, SPRITE_FLAME, position,
                                                 radius, shot->style->color, 1.3f - lag);
            flame->additivity = 70;
        } else if (i > 0) {
            draw_list_add_sprite(list, SPRITE_LAYER_AIR, SPRITE_PUFF, position,
                                 trail->width * (0.8f + lag * 0.6f), COLOR_WHITE,
                                 0.85f - lag * 0.7f);
        }
    }
}

static void draw_flying_shot(const SceneContext *context, const ShotView *shot, float t) {
    const ShotStyle *style = shot->style;
    DrawList *list = context->list;
    float length = float_max(vec3_length(vec3_sub(shot->end, shot->start)), 0.1f);
    ShotTrail trail = {.path_length = length,
                       .width = float_max(style->width, 0.05f) * shot->scale,
                       .head_t = t,
                       .span_t = float_min(float_max(style->trail_length, 0.5f) / length, t)};
    Vec3 head = get_path_point(shot, length, t);
    bool is_jet = style->rendering == SHOT_RENDERING_FLAME_JET;
    if (is_jet || style->has_smoke) draw_trail_sprites(list, shot, &trail);
    if (is_jet) {
        draw_list_add_glow(list, head, trail.width * 2.6f, style->color, 0.45f);
        return;
    }
    float tail_t = t - (style->has_smoke ? trail.span_t / 3 : trail.span_t);
    Sprite *line = draw_list_add_line(list, get_path_point(shot, length, tail_t), head, trail.width,
                                      style->color, 0.95f);
    line->parameter = style->rendering == SHOT_RENDERING_BEAM ? 90 : 235;
    line->additivity = 50;
    if (style->rendering != SHOT_RENDERING_MODEL) return;
    draw_shot_model(context, shot, head, vec3_sub(get_path_point(shot, length, t + 0.02f), head));
}

/* Draws the whole path at once, fading with `t`. Lightning changes its shape twice as it fades. */
static void draw_beam(DrawList *list, const ShotView *shot, float t) {
    const ShotStyle *style = shot->style;
    float radius = style->width * shot->scale * (1 - t * 0.7f), alpha = 1 - t * t;
    if (style->rendering == SHOT_RENDERING_LIGHTNING) {
        uint32_t seed =
            (uint32_t)(t * 3) * 3 + (uint32_t)fabsf(shot->end.x * 50 + shot->end.z * 70);
        lightning_draw(list,
                       (LightningBolt){shot->start, shot->end, radius, style->color, alpha, seed});
        return;
    }
    Sprite *line = draw_list_add_line(list, shot->start, shot->end, radius, style->color, alpha);
    line->additivity = 64;
    line->parameter = unorm8_from_float(0.3f + t);
    if (style->rendering != SHOT_RENDERING_SUN_BEAM) return;
    line->parameter = 0;
    draw_list_add_glow(list, shot->end, radius * 3, style->color, alpha);
    draw_list_add_sprite(list, SPRITE_LAYER_AIR, SPRITE_STAR, shot->end, radius * 2, style->color,
                         alpha);
}

/* The enemy swells until its shot arrives. */
static void draw_killed_enemy(const SceneContext *context, EnemyViews *enemies,
                              const ShotView *view, float t) {
    const EnemyKind *kind = scene_context_get_enemy_kind(context, view->enemy_kind);
    const CachedModel *model = enemy_views_get_model(enemies, context, view->enemy_kind);
    float scale = appearance_get_scale(&kind->appearance) * (1 + 0.2f * t * t);
    ModelPose pose =
        model_pose_make(vec3_add_y(view->end, -model->source.height * scale / 2), 0, scale);
    pose.layer = MESH_LAYER_OPAQUE;
    model_pose_draw_rigid(context->list, model, &pose);
}

static void draw_projectile(const SceneContext *context, EnemyViews *enemies, TowerViews *towers,
                            const Shot *shot) {
    const TowerKind *kind = scene_context_get_tower_kind(context, shot->tower_kind);
    const TowerStats *stats = tower_kind_get_attack(kind, shot->ranks, shot->attack);
    EnemyReference target = {shot->target_id, shot->target_kind, shot->target_position};
    ShotView view = {
        .style = shot_style_select(defense_get_pack(context->game), shot->tower_kind, shot->ranks,
                                   shot->attack),
        .end = enemy_views_get_center(enemies, context, target),
        .scale = shot->critical ? 1.6f : 1 + 0.1f * (float)(shot->ranks[0] + shot->ranks[1]),
    };
    const Tower *tower = scene_context_find_unit(context, shot->tower_id, shot->origin);
    /* The hero may have walked away since it fired. */
    if (tower && point_distance_squared(cell_get_center(tower->cell), shot->origin) > 0)
        tower = nullptr;
    view.start = tower ? tower_views_get_muzzle(towers, context, tower, view.end)
                       : vec3_add_y(scene_context_get_ground_position(context, shot->origin), 0.6f);
    float tick_distance = fixed_to_float(stats->values[STAT_SHOT_SPEED]) / DEFENSE_TICKS_PER_SECOND;
    float traveled = fixed_to_float(point_distance(shot->origin, shot->position));
    float remaining = fixed_to_float(point_distance(shot->position, shot->target_position));
    float t = (traveled + tick_distance * context->frame.tick_fraction) /
              float_max(traveled + remaining, 0.01f);
    draw_flying_shot(context, &view, float_min(t, 1));
}

void shot_views_draw(const ShotViews *views, const SceneContext *context, EnemyViews *enemies,
                     TowerViews *towers) {
    for (const ShotView *view = views->items; view < views->items + views->count; view++) {
        float t = float_max(view->age, 0) / view->duration;
        if (!view->style)
            draw_killed_enemy(context, enemies, view, t);
        else if (shot_style_has_travel_time(view->style))
            draw_flying_shot(context, view, 0.1f + 0.9f * t);
        else
            draw_beam(context->list, view, t);
    }
    int32_t count;
    const Shot *shots = defense_get_shots(context->game, &count);
    for (int32_t i = 0; i < min32(count, DRAWN_PROJECTILES_MAX); i++)
        draw_projectile(context, enemies, towers, &shots[i]);
}
