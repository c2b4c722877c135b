#include "scene/scene.h"

#include "scene/cell_overlays.h"
#include "scene/cell_picking.h"
#include "scene/event_effects.h"
#include "scene/island_backdrop.h"
#include "scene/range_preview.h"
#include "scene/route_overlay.h"
#include "scene/trap_views.h"

/* A larger model cache is cleared at the next change of map, to release unused models. */
constexpr int32_t MODEL_CACHE_TRIM_VERTICES = 1'000'000;

/* Shaders receive the clock as a float, which is precise enough for an hour. */
constexpr double CLOCK_PERIOD_SECONDS = 3600;

/* The game has jumped if its ticks are this far ahead of the frame's real time. */
constexpr float JUMP_THRESHOLD_SECONDS = 0.2f;

constexpr int32_t NO_TICK = -1;

constexpr EventMask LAYOUT_EVENTS = EVENT_BIT(EVENT_TOWER_BUILT) | EVENT_BIT(EVENT_TOWER_UPGRADED) |
                                    EVENT_BIT(EVENT_TOWER_SOLD) | EVENT_BIT(EVENT_PURCHASE_UNDONE) |
                                    EVENT_BIT(EVENT_SALE_UNDONE) | EVENT_BIT(EVENT_ROUTE_CHANGED) |
                                    EVENT_BIT(EVENT_OBSTACLE_CLEARED) |
                                    EVENT_BIT(EVENT_HERO_MOVED) | EVENT_BIT(EVENT_ABILITY_CAST);

static const int32_t PARTICLE_BUDGETS[QUALITY_COUNT] = {400, 900, PARTICLE_POOL_CAPACITY};

struct Scene {
    SceneContext context;
    Camera camera;
    ModelCache models;
    DrawList list;
    double clock_seconds;

    IslandLoader loader;
    const Theme *theme;                  /* Of the latest map, for its sky. */
    int32_t framed_width, framed_height; /* Of the island that the camera was fitted to, or 0. */

    EnemyViews enemies;
    TowerViews towers;
    ShotViews shots;
    AbilityViews abilities;
    ParticlePool particles;
    EventEffects effects;
    RouteOverlay routes;
    CellOverlays overlays;
    RangePreview ranges;
    PortraitBuilder portraits;

    uint64_t shadow_key; /* At the lowest quality, what the shadow map was drawn from; or 0. */
    uint32_t shadow_version;
};

/* ---- Models ---- */

ModelCache *scene_get_model_cache(Scene *scene) {
    return &scene->models;
}

void scene_invalidate_models(Scene *scene) {
    scene->enemies.models = (EnemyModelTable){};
    tower_views_clear(&scene->towers);
    scene->context.layout_version++;
}

void scene_set_model_overrides(Scene *scene, ModelOverrides *overrides) {
    scene->models.overrides = overrides;
    scene_invalidate_models(scene);
}

static void trim_model_cache(Scene *scene) {
    if (scene->models.store.count <= MODEL_CACHE_TRIM_VERTICES) return;
    model_cache_clear(&scene->models);
    scene_invalidate_models(scene);
}

/* ---- What is shown ---- */

/* Points the context at the loader's island, or at none. */
static void update_visible_island(Scene *scene) {
    IslandView *island = &scene->loader.island;
    bool is_visible = !island_view_is_empty(island);
    scene->context.map = is_visible ? &island->snapshot.map : nullptr;
    scene->context.diorama = is_visible ? &island->diorama : nullptr;
    scene->context.layout_version++;
    trim_model_cache(scene);
}

static void on_island_loaded(void *context) {
    Scene *scene = context;
    update_visible_island(scene);
    const Diorama *diorama = &scene->loader.island.diorama;
    if (diorama->width == scene->framed_width && diorama->height == scene->framed_height) return;
    scene->framed_width = diorama->width;
    scene->framed_height = diorama->height;
    camera_reset(&scene->camera);
    camera_set_subject(&scene->camera, diorama->hull, diorama->hull_count);
}

Scene *scene_new(JobQueue *jobs) {
    Scene *scene = NEW(Scene, 1);
    scene->context = (SceneContext){
        .camera = &scene->camera, .models = &scene->models, .list = &scene->list, .tick = NO_TICK};
    scene->loader = (IslandLoader){.jobs = jobs, .on_loaded = on_island_loaded, .context = scene};
    scene->portraits.loader.jobs = jobs;
    scene->theme = &THEMES[0];
    scene->particles.random = random_make(1, 0);
    camera_init(&scene->camera);
    event_effects_reset(&scene->effects);
    return scene;
}

void scene_free(Scene *scene) {
    if (!scene) return;
    island_loader_clear(&scene->loader);
    portrait_builder_free(&scene->portraits);
    enemy_views_free(&scene->enemies);
    tower_views_free(&scene->towers);
    route_overlay_free(&scene->routes);
    cell_overlays_free(&scene->overlays);
    range_preview_free(&scene->ranges);
    model_cache_free(&scene->models);
    draw_list_free(&scene->list);
    free(scene);
}

/* Replaces the game, which may be nullptr, and discards every effect. */
static void set_game(Scene *scene, const Defense *game) {
    scene->context.game = game;
    scene->context.tick = NO_TICK;
    scene->context.layout_version++;
    scene->particles.count = scene->shots.count = 0;
    scene->abilities.strike_count = scene->abilities.sprite_count = 0;
    event_effects_reset(&scene->effects);
    enemy_views_reset(&scene->enemies);
    if (game)
        tower_views_reset(&scene->towers, defense_get_map(game));
    else
        tower_views_free(&scene->towers);
}

static void replace_map(Scene *scene, const Map *map) {
    MapSnapshot snapshot = map_snapshot_make(map, BOARD_SIDE_MAX);
    if (!map_snapshot_matches(&snapshot, &scene->loader.island.snapshot))
        scene->framed_width = scene->framed_height = 0;
    scene->theme = theme_find(map->theme);
    island_loader_replace(&scene->loader, snapshot);
    update_visible_island(scene);
}

void scene_show_game(Scene *scene, const Defense *game) {
    set_game(scene, game);
    /* The island is that of the map before any obstacle is cleared. */
    replace_map(scene, &defense_get_pack(game)->maps[defense_get_setup(game)->map]);
}

void scene_show_map(Scene *scene, const Map *map) {
    set_game(scene, nullptr);
    replace_map(scene, map);
}

void scene_update_map(Scene *scene, const Map *map) {
    if (scene->context.game) set_game(scene, nullptr);
    scene->theme = theme_find(map->theme);
    island_loader_update(&scene->loader, map_snapshot_make(map, BOARD_SIDE_MAX));
}

bool scene_is_island_pending(const Scene *scene) {
    return island_loader_is_pending(&scene->loader);
}

void scene_finish_island(Scene *scene) {
    island_loader_finish(&scene->loader);
}

const Map *scene_get_visible_map(const Scene *scene) {
    return scene->context.map;
}

void scene_handle_event(Scene *scene, const Event *event) {
    if (!scene->context.game) return;
    if (LAYOUT_EVENTS & EVENT_BIT(event->kind)) scene->context.layout_version++;
    event_effects_enqueue(&scene->effects, event);
}

/* ---- Frames ---- */

static DrawList *clear_draw_list(Scene *scene) {
    DrawList *list = &scene->list;
    draw_list_clear(list);
    list->meshes = &scene->models.store;
    ModelOverrides *overrides = scene->models.overrides;
    if (overrides) overrides->begin_draw_list(overrides, list);
    return list;
}

static void set_view(DrawList *list, const Camera *camera) {
    list->eye = camera->eye;
    list->right = camera->right;
    list->up = camera->up;
    camera_get_clip_matrix(camera, list->world_to_clip);
}

DrawList *scene_begin_draw_list(Scene *scene, const Camera *camera) {
    DrawList *list = clear_draw_list(scene);
    set_view(list, camera);
    list->shadow_version = draw_list_next_version(list);
    return list;
}

const DrawList *scene_draw_portrait(Scene *scene, const PortraitRequest *request) {
    DrawList *list = clear_draw_list(scene);
    Camera camera;
    if (!portrait_builder_draw(&scene->portraits, request, &scene->models, list, &camera))
        return nullptr;
    set_view(list, &camera);
    list->shadow_version = draw_list_next_version(list);
    return list;
}

static void advance_clock_and_camera(Scene *scene, const SceneFrame *frame) {
    scene->context.frame = *frame;
    scene->context.frame_index++;
    if (!frame->reduced_motion) scene->clock_seconds += frame->elapsed_seconds;
    if (scene->clock_seconds >= CLOCK_PERIOD_SECONDS) scene->clock_seconds = 0;
    /* At the lowest quality an orbit would invalidate the cached scenery in every frame. */
    if (frame->reduced_motion || (frame->quality == QUALITY_LOW && scene->camera.orbiting))
        camera_finish_easing(&scene->camera);
    else
        camera_advance(&scene->camera, frame->elapsed_seconds);
}

/* Sets the tick and the time step of effects. After a jump, the step is the time of the ticks. */
static void update_time_step(SceneContext *context) {
    float speed = float_max(context->frame.speed, 1), elapsed = context->frame.elapsed_seconds;
    int32_t tick = context->game ? defense_get_status(context->game)->tick : 0;
    float tick_seconds = (float)(tick - context->tick) / DEFENSE_TICKS_PER_SECOND / speed;
    context->has_jumped =
        context->tick == NO_TICK || tick_seconds > elapsed + JUMP_THRESHOLD_SECONDS;
    context->tick = tick;
    context->effect_seconds = elapsed * (0.9f + 0.1f * speed);
    if (context->has_jumped)
        context->effect_seconds = float_max(context->effect_seconds, tick_seconds);
}

/* Returns 0 from 80% of the starting lives, 1 from 40%, 2 below that, and 3 after a defeat. */
static int32_t get_keep_damage_level(const Defense *game) {
    int64_t lives = defense_get_status(game)->lives;
    int64_t starting_lives = defense_get_progress(game)->starting_lives;
    if (lives <= 0) return 3;
    if (lives * 100 < starting_lives * 40) return 2;
    return lives * 100 < starting_lives * 80 ? 1 : 0;
}

static int32_t get_particle_budget(const SceneFrame *frame) {
    return PARTICLE_BUDGETS[frame->quality] / (frame->reduced_motion ? 4 : 1);
}

/* Ages the running effects, and then starts those of the queued events. */
static void advance_effects(Scene *scene) {
    const SceneContext *context = &scene->context;
    IslandView *island = &scene->loader.island;
    island->keep_damage_level = context->game ? get_keep_damage_level(context->game) : 0;
    island_view_advance(island, context->effect_seconds);
    if (!context->game) return;
    scene->particles.budget =
        max32(get_particle_budget(&context->frame) - scene->abilities.sprite_count, 0);
    ability_views_advance(&scene->abilities, context->effect_seconds);
    particle_pool_advance(&scene->particles, context->effect_seconds);
    shot_views_advance(&scene->shots, context->effect_seconds);
    enemy_views_advance(&scene->enemies, context->effect_seconds);
    tower_views_advance(&scene->towers, context);
    event_effects_play(&scene->effects, context,
                       &(EffectTargets){.island = island,
                                        .enemies = &scene->enemies,
                                        .towers = &scene->towers,
                                        .shots = &scene->shots,
                                        .abilities = &scene->abilities,
                                        .particles = &scene->particles});
}

static void draw_particles(Scene *scene) {
    const Camera *camera = &scene->camera;
    const SceneFrame *frame = &scene->context.frame;
    ScreenPoint pixel = frame->coin_target;
    Vec3 target = vec3_add_scaled(camera->eye, camera_get_ray(camera, pixel), camera->distance);
    bool has_target = (pixel.x != 0 || pixel.y != 0) && !frame->reduced_motion;
    particle_pool_draw(&scene->particles, &scene->list, has_target ? &target : nullptr);
}

/* At the lowest quality, the shadow map is redrawn only when the towers or the keeps change. */
static void update_shadow_version(Scene *scene) {
    uint64_t key = (uint64_t)scene->context.layout_version << 8 |
                   (uint64_t)scene->loader.island.keep_damage_level << 1 |
                   scene->towers.is_any_bouncing;
    bool is_cached = scene->context.frame.quality == QUALITY_LOW;
    if (!is_cached || key != scene->shadow_key)
        scene->shadow_version = draw_list_next_version(&scene->list);
    scene->shadow_key = is_cached ? key : 0;
    scene->list.shadow_version = scene->shadow_version;
}

/* Moves only the image. Picking uses the camera, which does not shake. */
static void apply_screen_shake(Scene *scene) {
    const Camera *camera = &scene->camera;
    float pixels = event_effects_get_screen_shake(&scene->effects) * camera->pixels_per_cell;
    scene->list.world_to_clip[12] += 2 * pixels / camera->width * camera->distance;
}

static void draw_board(Scene *scene) {
    const SceneContext *context = &scene->context;
    island_view_draw(&scene->loader.island, scene->context.game, &scene->models, &scene->list);
    island_backdrop_draw(context->diorama, &scene->models, &scene->list);
    if (context->game) {
        route_overlay_draw(&scene->routes, context, &scene->enemies.models);
        /* Abilities may take two thirds of the particle budget. */
        ability_views_draw(&scene->abilities, context,
                           get_particle_budget(&context->frame) * 2 / 3);
        enemy_views_draw(&scene->enemies, context);
        tower_views_draw(&scene->towers, context, &scene->enemies);
        shot_views_draw(&scene->shots, context, &scene->enemies, &scene->towers);
        trap_views_draw(context, &scene->shots);
        range_preview_draw(&scene->ranges, context);
    }
    cell_overlays_draw(&scene->overlays, context);
    draw_particles(scene);
    update_shadow_version(scene);
    if (!context->frame.reduced_motion && context->frame.quality > QUALITY_LOW)
        apply_screen_shake(scene);
}

DrawList *scene_draw_frame(Scene *scene, const SceneFrame *frame) {
    portrait_builder_release_island(&scene->portraits);
    advance_clock_and_camera(scene, frame);
    DrawList *list = clear_draw_list(scene);
    set_view(list, &scene->camera);
    list->quality = frame->quality;
    list->seconds = (float)scene->clock_seconds;
    list->tick_fraction = frame->tick_fraction;
    list->high_contrast = frame->high_contrast;
    list->has_sky = true;
    list->environment = &scene->theme->environment;
    list->bounds_max = (Vec3){1, 1, 1};
    /* Events stay queued until there is an island to play them on. */
    if (!scene->context.map) return list;

    update_time_step(&scene->context);
    advance_effects(scene);
    draw_board(scene);
    return list;
}

bool scene_is_animating(const Scene *scene) {
    if (!scene->context.map) return false;
    return camera_is_moving(&scene->camera) || scene->particles.count || scene->shots.count ||
           scene->abilities.strike_count || scene->enemies.animation_seconds > 0 ||
           event_effects_is_animating(&scene->effects) ||
           cell_overlays_is_animating(&scene->overlays);
}

/* ---- Coordinates ---- */

Camera *scene_get_camera(Scene *scene) {
    return &scene->camera;
}

bool scene_pick_cell(const Scene *scene, ScreenPoint pixel, bool include_towers, Cell *cell) {
    if (!scene->context.map) return false;
    const TowerViews *towers = include_towers && scene->context.game ? &scene->towers : nullptr;
    return cell_picking_cast_ray(&scene->context, towers, pixel, cell);
}

Vec3 scene_get_cell_position(const Scene *scene, Cell cell, float height) {
    if (!scene->context.map) return (Vec3){(float)cell.x, height, (float)cell.y};
    return scene_context_get_cell_position(&scene->context, cell, height);
}

ScreenPoint scene_cell_to_screen(const Scene *scene, Cell cell) {
    return camera_project(&scene->camera, scene_get_cell_position(scene, cell, 0));
}
