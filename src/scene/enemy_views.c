#include "scene/enemy_views.h"

#include "art/palette.h"
#include "base/integer_math.h"
#include "scene/enemy_markers.h"
#include "scene/enemy_telegraphs.h"
#include "scene/model_pose.h"

/* A model is drawn this far behind its position, along its smoothed heading. */
constexpr float CORNER_LAG_CELLS = 0.24f;

/* A new enemy within this distance of one whose split is delayed is taken to be its child. */
constexpr float CHILD_DISTANCE_CELLS = 1.2f;

/* A view further than this from a referenced position is out of date. In cells squared. */
constexpr float STALE_DISTANCE_SQUARED = 0.1f;

constexpr float FULL_DETAIL_PIXELS_PER_CELL_MIN = 9;
constexpr float SPAWN_ANIMATION_SECONDS = 0.3f;
constexpr float TAKE_OFF_SECONDS = 0.9f;

/* The minimum time between hit flashes, which keeps rapid fire from strobing. */
constexpr float HIT_FLASH_INTERVAL_SECONDS = 0.33f;

/* The center of an enemy without a model is this far above the ground. */
constexpr float DEFAULT_CENTER_HEIGHT = 0.4f;

/* The maximum enemy count at each level of detail but the last. */
static const int32_t LOD_LIMITS[QUALITY_COUNT][ENEMY_LOD_MINIMAL] = {
    [QUALITY_LOW] = {250, 1000},
    [QUALITY_MEDIUM] = {400, 4000},
    [QUALITY_HIGH] = {ENEMY_VIEWS_MAX, 9000},
};

void enemy_views_reset(EnemyViews *views) {
    views->models = (EnemyModelTable){};
    views->lists[views->latest_list].count = 0;
    views->animation_seconds = 0;
}

void enemy_views_free(EnemyViews *views) {
    horde_free(&views->horde);
}

void enemy_views_advance(EnemyViews *views, float seconds) {
    views->animation_seconds = float_max(views->animation_seconds - seconds, 0);
}

static void keep_animating(EnemyViews *views, float seconds) {
    views->animation_seconds = float_max(views->animation_seconds, seconds);
}

const CachedModel *enemy_views_get_model(EnemyViews *views, const SceneContext *context,
                                         int32_t kind) {
    return enemy_model_table_get(&views->models, context, kind, views->lod);
}

/* Returns the latest view of the enemy with `id`, or nullptr. */
static EnemyView *find_view(EnemyViews *views, int32_t id) {
    EnemyViewList *list = &views->lists[views->latest_list];
    int32_t low = 0, high = list->count;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (list->items[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low < list->count && list->items[low].id == id ? &list->items[low] : nullptr;
}

static bool is_view_near(const EnemyView *view, Vec3 ground_position) {
    Vec3 offset = vec3_sub(view->ground_position, ground_position);
    return vec3_dot(offset, offset) < STALE_DISTANCE_SQUARED;
}

Vec3 enemy_views_get_center(EnemyViews *views, const SceneContext *context, EnemyReference enemy) {
    Vec3 ground_position = scene_context_get_ground_position(context, enemy.position);
    const EnemyView *view = find_view(views, enemy.id);
    if (view && is_view_near(view, ground_position)) return view->center;
    if (view) return vec3_add_y(ground_position, view->center.y - view->ground_position.y);
    if (enemy.kind < 0) return vec3_add_y(ground_position, DEFAULT_CENTER_HEIGHT);
    const EnemyKind *kind = scene_context_get_enemy_kind(context, enemy.kind);
    const CachedModel *model = enemy_views_get_model(views, context, enemy.kind);
    float half_height = model->source.height * appearance_get_scale(&kind->appearance) / 2;
    float flight = enemy_appearance_is_flying_kind(kind) ? 1 : 0;
    return vec3_add_y(ground_position,
                      enemy_appearance_get_hover_height(model, flight) + half_height);
}

void enemy_views_delay_split(EnemyViews *views, const SceneContext *context, EnemyReference enemy,
                             float seconds) {
    EnemyView *view = find_view(views, enemy.id);
    /* The view is of the previous frame, so this frame's time step has yet to be subtracted. */
    if (view && is_view_near(view, scene_context_get_ground_position(context, enemy.position)))
        view->split_delay = seconds + context->effect_seconds;
    keep_animating(views, seconds);
}

/* Has hysteresis: detail returns only at three quarters of the limit, so that it does not flicker.
 */
static EnemyLod select_lod(const SceneContext *context, EnemyLod previous_lod) {
    int32_t enemy_count = defense_get_enemy_count(context->game);
    bool is_distant = context->camera->pixels_per_cell < FULL_DETAIL_PIXELS_PER_CELL_MIN;
    EnemyLod lod = is_distant ? ENEMY_LOD_LOW : ENEMY_LOD_FULL;
    for (; lod < ENEMY_LOD_MINIMAL; lod++) {
        int32_t limit = LOD_LIMITS[context->frame.quality][lod];
        if (enemy_count <= (previous_lod > lod ? limit * 3 / 4 : limit)) break;
    }
    return lod;
}

/* ---- Animation state ---- */

/* Returns the shield that `enemy` spawned with, or its present one if that is larger. */
static int32_t estimate_full_shield(const Pack *pack, const EnemySnapshot *enemy) {
    if (enemy->shield == 0) return 0;
    const EnemyKind *kind = &pack->enemies[enemy->kind];
    int64_t listed = max32(kind->traits.shield, pack->trait_sets[enemy->trait_set].shield);
    return clamp32(listed * enemy->max_hp / kind->hp, enemy->shield, INT32_MAX);
}

/* Returns the view of an enemy that has just appeared. */
static EnemyView make_view(const SceneContext *context, const EnemySnapshot *enemy) {
    bool is_flying = enemy_appearance_has_trait(enemy, TRAIT_FLYING);
    return (EnemyView){.id = enemy->id,
                       .kind = enemy->kind,
                       .hp = enemy->hp,
                       .ground_position = enemy_appearance_get_ground_position(
                           context->diorama, enemy, context->frame.tick_fraction),
                       .heading = vec3_from_point(enemy->heading),
                       .age = context->has_jumped ? INACTIVE_AGE_SECONDS : context->effect_seconds,
                       .since_hurt = INACTIVE_AGE_SECONDS,
                       .flight = is_flying ? 1 : 0,
                       .full_shield = estimate_full_shield(defense_get_pack(context->game), enemy),
                       .is_flying = is_flying,
                       .is_hidden = enemy->hidden,
                       .drawn_kind = enemy->kind};
}

/* Continues the animations of `previous`, which was `seconds` ago, in the new `view`. */
static void continue_view(EnemyView *view, const EnemyView *previous, float seconds) {
    float distance = vec3_length(vec3_sub(view->ground_position, previous->ground_position));
    view->heading =
        vec3_lerp(previous->heading, view->heading, distance / (distance + CORNER_LAG_CELLS));
    float climb = seconds / TAKE_OFF_SECONDS;
    view->flight = float_clamp(view->flight, previous->flight - climb, previous->flight + climb);
    if (view->full_shield > 0) view->full_shield = max32(view->full_shield, previous->full_shield);
    view->split_delay = previous->split_delay - seconds;
    if (view->split_delay > 0) view->drawn_kind = previous->drawn_kind;
    if (previous->drawn_kind != view->drawn_kind) return;
    view->age = previous->age + seconds;
    bool is_hit = view->hp < previous->hp && previous->since_hurt > HIT_FLASH_INTERVAL_SECONDS;
    view->since_hurt = (is_hit ? 0 : previous->since_hurt) + seconds;
}

/* Hides the new `view` for as long as the split of its parent is delayed. */
static void inherit_split_delay(EnemyView *view, const EnemyViewList *previous, float seconds) {
    for (const EnemyView *parent = previous->items; parent < previous->items + previous->count;
         parent++) {
        if (parent->split_delay <= 0) continue;
        Vec3 offset = vec3_sub(parent->ground_position, view->ground_position);
        if (vec3_length(offset) >= CHILD_DISTANCE_CELLS) continue;
        view->split_delay = parent->split_delay - seconds;
        if (view->split_delay > 0) view->drawn_kind = ENEMY_KIND_HIDDEN;
        return;
    }
}

/* ---- Drawing ---- */

/* Makes a hovering enemy sway over time, and a walking one rock with its steps. */
static void animate_locomotion(ModelPose *pose, bool is_hovering, float radius) {
    float step = sin_turns(pose->distance_walked * 1.5f);
    float roll = is_hovering ? 0.1f * sin_turns(pose->seconds * 0.55f) : 0.05f * step;
    pose->body.position.y +=
        is_hovering ? 0.045f * sin_turns(pose->seconds * 0.8f) : 0.03f * fabsf(step);
    pose->body.rotation = quat_multiply(
        pose->body.rotation, quat_from_axis_angle((Vec3){0, 0, 1}, roll / (0.7f + radius)));
}

/* Applies the spawn animation, the hit flash and the status tints. Returns whether one of those, a
 * take-off or a landing is still running. */
static bool animate_condition(MeshInstance *body, const EnemyView *view,
                              const EnemySnapshot *enemy) {
    float flash = fade_out(view->since_hurt, 0.16f);
    float growth =
        1 - 0.5f * fade_out(view->age, SPAWN_ANIMATION_SECONDS) * sin_turns(view->age * 3 + 0.25f);
    body->horizontal_scale *= growth * (1 + flash * 0.09f);
    body->vertical_scale *= growth * (1 - flash * 0.07f);
    body->frost = enemy_appearance_get_frost(enemy);
    body->damage = enemy_appearance_get_damage(enemy);
    body->tint =
        flash > 0.2f ? rgba_from_color(COLOR_WHITE, flash * 0.45f) : enemy_markers_get_tint(enemy);
    return flash > 0 || view->age < SPAWN_ANIMATION_SECONDS ||
           view->flight != (view->is_flying ? 1.0f : 0.0f);
}

/* Also sets `view->center`. */
static void draw_enemy(EnemyViews *views, const SceneContext *context, EnemyView *view,
                       const EnemySnapshot *enemy) {
    view->center = vec3_add_y(view->ground_position, DEFAULT_CENTER_HEIGHT);
    if (view->drawn_kind == ENEMY_KIND_HIDDEN) return;
    const EnemyKind *kind = scene_context_get_enemy_kind(context, view->drawn_kind);
    const CachedModel *model =
        enemy_model_table_get(&views->models, context, view->drawn_kind, ENEMY_LOD_FULL);
    float scale = appearance_get_scale(&kind->appearance);
    float radius = model->source.radius * scale, height = model->source.height * scale;
    float flight = view->flight * view->flight * (3 - 2 * view->flight);
    float hover_height = enemy_appearance_get_hover_height(model, flight);
    Vec3 base = vec3_add_scaled(view->ground_position, view->heading, -CORNER_LAG_CELLS);
    base = enemy_appearance_add_offset(base, enemy->id, float_max(0.4f - radius, 0.1f) * 0.8f);
    /* The second term gives a direction when the smoothed heading is zero during a U-turn. */
    Vec3 heading = vec3_from_point(enemy->heading);
    Vec3 facing = vec3_normalize(vec3_add_scaled(view->heading, heading, 0.01f));
    float phase = (float)enemy_appearance_get_phase(enemy->id) / 128;
    float tick_distance = vec3_dot(heading, vec3_from_point(enemy->velocity));
    bool casts_shadow = context->frame.quality > QUALITY_LOW;

    ModelPose pose = {.body = {.position = vec3_add_y(base, hover_height),
                               .rotation = quat_from_heading(facing.x, facing.z),
                               .horizontal_scale = scale,
                               .vertical_scale = scale},
                      .layer = casts_shadow ? MESH_LAYER_SHADOW_CASTING : MESH_LAYER_OPAQUE,
                      .seconds = context->list->seconds + phase * 3,
                      .since_shot = INACTIVE_AGE_SECONDS,
                      .distance_walked = tick_distance * context->frame.tick_fraction -
                                         fixed_to_float(enemy->distance_to_exit) + phase};
    animate_locomotion(&pose, hover_height > 0, radius);
    if (animate_condition(&pose.body, view, enemy)) keep_animating(views, 0.01f);
    model_pose_draw(context->list, model, &pose);

    view->center = vec3_add_y(pose.body.position, height / 2);
    draw_list_add_decal(context->list, SPRITE_BLOB, base, radius * 1.15f, COLOR_INK,
                        float_lerp(casts_shadow ? 0.14f : 0.36f, 0.42f, flight));
    EnemyBody body = {.enemy = enemy,
                      .kind = scene_context_get_enemy_kind(context, enemy->kind),
                      .ground_position = view->ground_position,
                      .base = base,
                      .center = view->center,
                      .facing = facing,
                      .radius = radius,
                      .height = height,
                      .flight = flight,
                      .shield_fraction = (float)enemy->shield / (float)max32(view->full_shield, 1)};
    enemy_markers_draw(context, &body);
    enemy_telegraphs_draw(context, &body);
}

/* Iterates over the enemies that have a view, as defense_next_enemy() does. */
static bool next_detailed_enemy(const EnemyViews *views, const Defense *game, int32_t *cursor,
                                EnemySnapshot *enemy) {
    if (views->lod == ENEMY_LOD_FULL) return defense_next_enemy(game, cursor, enemy);
    if (*cursor == views->horde.boss_count) return false;
    *enemy = views->horde.bosses[(*cursor)++];
    return true;
}

void enemy_views_draw(EnemyViews *views, const SceneContext *context) {
    bool had_horde = views->lod != ENEMY_LOD_FULL;
    views->lod = select_lod(context, views->lod);
    if (views->lod != ENEMY_LOD_FULL)
        horde_draw(&views->horde, context, &views->models, views->lod);

    const EnemyViewList *previous = &views->lists[views->latest_list];
    views->latest_list ^= 1;
    EnemyViewList *current = &views->lists[views->latest_list];
    current->count = 0;
    EnemySnapshot enemy;
    /* Both lists are in order of id, so one pass pairs each enemy with its previous view. */
    int32_t index = 0;
    for (int32_t cursor = 0; next_detailed_enemy(views, context->game, &cursor, &enemy);) {
        while (index < previous->count && previous->items[index].id < enemy.id) index++;
        EnemyView *view = &current->items[current->count++];
        *view = make_view(context, &enemy);
        if (!context->has_jumped) {
            if (index < previous->count && previous->items[index].id == enemy.id)
                continue_view(view, &previous->items[index], context->effect_seconds);
            else
                inherit_split_delay(view, previous, context->effect_seconds);
        }
        /* An enemy that leaves the horde has not just spawned. */
        if (had_horde) view->age = INACTIVE_AGE_SECONDS;
        draw_enemy(views, context, view, &enemy);
    }
}
