#include "scene/tower_views.h"

#include "art/palette.h"
#include "scene/model_pose.h"
#include "scene/tower_markers.h"

#include <string.h>

constexpr float INITIAL_AIM_YAW = 0.7f;
constexpr float BOUNCE_SECONDS = 0.6f;

/* A tower searches for an enemy to aim at once in this many frames. */
constexpr uint32_t AIM_SEARCH_INTERVAL = 4;

void tower_views_reset(TowerViews *views, const Map *map) {
    free(views->by_cell);
    int32_t cell_count = map->width * map->height;
    *views = (TowerViews){NEW(TowerView, cell_count), map->width, cell_count};
}

void tower_views_clear(TowerViews *views) {
    for (int32_t i = 0; i < views->cell_count; i++) views->by_cell[i].model = nullptr;
    views->hero.model = nullptr;
}

void tower_views_free(TowerViews *views) {
    free(views->by_cell);
    *views = (TowerViews){};
}

static bool has_tower(const SceneContext *context, int32_t x, int32_t y) {
    return map_contains(context->map, x, y) && defense_get_tower_at(context->game, x, y);
}

float tower_views_get_base_yaw(const SceneContext *context, const TowerKind *kind, Cell cell) {
    if (kind->walk_weight_percent) {
        int x_neighbors =
            has_tower(context, cell.x - 1, cell.y) + has_tower(context, cell.x + 1, cell.y);
        int y_neighbors =
            has_tower(context, cell.x, cell.y - 1) + has_tower(context, cell.x, cell.y + 1);
        return x_neighbors > y_neighbors ? 0 : TAU / 4;
    }
    bool is_wall =
        !kind->takes_slot && !kind->stats[0][0].values[STAT_RATE] && !kind->branches[0].rank_count;
    return is_wall ? floorf(hash_to_unit_float(cell.x, (uint32_t)cell.y) * 4) * TAU / 4 : 0;
}

TowerView *tower_views_get(TowerViews *views, const SceneContext *context, const Tower *tower) {
    TowerView *view = tower->id == HERO_TOWER_ID
                          ? &views->hero
                          : &views->by_cell[tower->cell.y * views->map_width + tower->cell.x];
    if (!view->model || view->id != tower->id || view->kind != tower->kind) {
        Vec3 base = scene_context_get_unit_position(context, tower);
        *view =
            (TowerView){.id = tower->id,
                        .kind = tower->kind,
                        .aim_yaw = INITIAL_AIM_YAW,
                        .aim_target = vec3_add(base, vec3_from_yaw_turns(INITIAL_AIM_YAW / TAU)),
                        .since_shot = INACTIVE_AGE_SECONDS,
                        .since_built = INACTIVE_AGE_SECONDS,
                        .since_upgraded = INACTIVE_AGE_SECONDS};
    }
    if (!view->model || memcmp(view->ranks, tower->ranks, sizeof view->ranks) != 0) {
        memcpy(view->ranks, tower->ranks, sizeof view->ranks);
        const TowerKind *kind = scene_context_get_tower_kind(context, tower->kind);
        view->model = model_cache_get_tower(context->models, &kind->appearance, tower->ranks);
        view->summary = tower_summary_make(context->game, tower);
    }
    return view;
}

Vec3 tower_views_get_muzzle(TowerViews *views, const SceneContext *context, const Tower *tower,
                            Vec3 target) {
    const CachedModel *model = tower_views_get(views, context, tower)->model;
    const TowerKind *kind = scene_context_get_tower_kind(context, tower->kind);
    Vec3 base = scene_context_get_unit_position(context, tower);
    Vec3 heading = vec3_normalize((Vec3){target.x - base.x, 0, target.z - base.z + 1e-4f});
    Quat rotation = model->can_aim ? quat_from_heading(heading.x, heading.z) : QUAT_IDENTITY;
    return vec3_add_scaled(base, quat_rotate_vector(rotation, model->source.muzzle),
                           appearance_get_scale(&kind->appearance));
}

void tower_views_advance(TowerViews *views, const SceneContext *context) {
    bool are_summaries_stale = views->summary_tick != context->tick ||
                               views->summary_layout_version != context->layout_version;
    views->summary_tick = context->tick;
    views->summary_layout_version = context->layout_version;
    const Tower *tower;
    for (int32_t i = 0; (tower = scene_context_get_unit(context, i)); i++) {
        TowerView *view = tower_views_get(views, context, tower);
        if (are_summaries_stale) view->summary = tower_summary_make(context->game, tower);
        view->since_shot += context->effect_seconds;
        view->since_built += context->effect_seconds;
        view->since_upgraded += context->effect_seconds;
    }
}

/* The simulation selects a target only when a tower fires. Between shots, the tower tracks the
 * enemy in range that is nearest to its previous aim target. */
static void update_aim_target(TowerView *view, Vec3 base, const EnemyViewList *enemies) {
    const TowerSummary *summary = &view->summary;
    float range = summary->range + 0.7f, min_shift_squared = INFINITY;
    Vec3 previous_target = view->aim_target;
    for (const EnemyView *enemy = enemies->items; enemy < enemies->items + enemies->count;
         enemy++) {
        Vec3 offset = vec3_sub(enemy->ground_position, base);
        Vec3 shift = vec3_sub(enemy->center, previous_target);
        if (vec3_dot(offset, offset) > range * range || vec3_dot(shift, shift) >= min_shift_squared)
            continue;
        if (!(enemy->is_flying ? summary->hits_air : summary->hits_ground)) continue;
        if (enemy->is_hidden && !summary->detects) continue;
        min_shift_squared = vec3_dot(shift, shift);
        view->aim_target = enemy->center;
    }
}

static void update_aim(TowerView *view, const SceneContext *context, const Tower *tower, Vec3 base,
                       const EnemyViewList *enemies) {
    /* Adding the id spreads the searches over the frames. */
    bool is_due = ((uint32_t)tower->id + context->frame_index) % AIM_SEARCH_INTERVAL == 0;
    const Hero *hero = tower->id == HERO_TOWER_ID ? defense_get_hero(context->game) : nullptr;
    if (hero && hero->is_walking) {
        view->aim_target = vec3_add_scaled(base, vec3_from_point(hero->velocity), 1000);
        Vec3 destination = scene_context_get_cell_position(context, tower->cell, 0);
        view->distance_walked = -hypotf(destination.x - base.x, destination.z - base.z);
    } else {
        view->distance_walked = 0;
        if ((is_due || context->has_jumped) && !tower->disabled_ticks)
            update_aim_target(view, base, enemies);
    }
    float target_yaw = atan2f(view->aim_target.x - base.x, view->aim_target.z - base.z);
    float rate = view->since_shot < 0.1f ? 45 : 11;
    float factor = context->has_jumped ? 1 : smoothing_factor(context->effect_seconds, rate);
    view->aim_yaw += angle_difference(view->aim_yaw, target_yaw) * factor;
}

/* Applies the fall of a new tower, and squash and stretch for landing, upgrading and firing. */
static void animate_bounce(MeshInstance *body, const TowerView *view) {
    float fall = 1 - float_min(view->since_built / TOWER_DROP_SECONDS, 1);
    float since_landed = float_max(view->since_built - TOWER_DROP_SECONDS, 0);
    float squash = 0.26f * fade_out(since_landed, 0.5f) * sin_turns(since_landed * 3.4f) -
                   0.3f * fade_out(view->since_upgraded, BOUNCE_SECONDS) *
                       sin_turns(view->since_upgraded * 3) +
                   0.045f * fade_out(view->since_shot, 0.18f);
    body->position.y += 0.9f * fall * (2 - fall);
    body->vertical_scale *= 1 - squash;
    body->horizontal_scale *= 1 + squash * 0.55f;
}

static void animate_floating(ModelPose *pose) {
    pose->body.position.y += 0.015f * sin_turns(pose->seconds * 0.45f);
    Quat roll =
        quat_from_axis_angle((Vec3){0.8f, 0, 0.6f}, 0.05f * sin_turns(pose->seconds * 0.33f));
    pose->body.rotation = quat_multiply(pose->body.rotation, roll);
}

static void draw_tower(const TowerView *view, const SceneContext *context, const Tower *tower,
                       Vec3 base) {
    const TowerKind *kind = scene_context_get_tower_kind(context, tower->kind);
    bool is_hero = tower->id == HERO_TOWER_ID;
    bool is_floating =
        !is_hero && map_get_foundation(context->map, kind, tower->cell) == FOUNDATION_WATER;
    float yaw = is_hero ? 0 : tower_views_get_base_yaw(context, kind, tower->cell);
    float scale = appearance_get_scale(&kind->appearance);
    ModelPose pose = model_pose_make(base, yaw, scale);
    /* The lowest quality caches the shadow map, so what moves casts no shadow there. */
    if (is_hero && context->frame.quality == QUALITY_LOW) pose.layer = MESH_LAYER_OPAQUE;
    pose.seconds = context->list->seconds + hash_to_unit_float(tower->id, 0) * 9;
    pose.aim_yaw = view->aim_yaw - yaw;
    pose.since_shot = view->since_shot;
    pose.firing_seconds = view->firing_seconds;
    pose.distance_walked = view->distance_walked;
    pose.body.tint = rgba_from_color(0xFFF2B0, 0.85f * fade_out(view->since_upgraded, 0.45f));
    if (is_floating) animate_floating(&pose);
    if (!context->frame.reduced_motion) animate_bounce(&pose.body, view);
    if (tower->disabled_ticks) {
        pose.seconds = 0;
        pose.body.tint = rgba_from_color(COLOR_INK, 0.55f);
    }
    model_pose_draw(context->list, view->model, &pose);
    tower_markers_draw(context, &(TowerBody){tower, base, view->model->source.height * scale,
                                             is_floating, view->summary.is_boosted});
}

void tower_views_draw(TowerViews *views, const SceneContext *context, const EnemyViews *enemies) {
    views->is_any_bouncing = false;
    const Tower *tower;
    for (int32_t i = 0; (tower = scene_context_get_unit(context, i)); i++) {
        TowerView *view = tower_views_get(views, context, tower);
        Vec3 base = scene_context_get_unit_position(context, tower);
        if (view->model->can_aim)
            update_aim(view, context, tower, base, enemy_views_get_latest(enemies));
        float firing_step = context->effect_seconds * fade_out(view->since_shot, 1.4f);
        view->firing_seconds = float_wrap(view->firing_seconds + firing_step, 1000);
        views->is_any_bouncing |=
            float_min(view->since_built, view->since_upgraded) < BOUNCE_SECONDS;
        draw_tower(view, context, tower, base);
    }
}
