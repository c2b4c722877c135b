#include "scene/cell_picking.h"

constexpr float TOWER_HALF_WIDTH = 0.3f;
constexpr float OBSTACLE_HEIGHT = 0.7f;

/* A hit this near to the center of the cell of a tower or an obstacle ignores the bodies in front
 * of it, so that every one can be selected. */
constexpr float TOWER_BASE_RADIUS = 0.2f;

typedef struct {
    Vec3 origin, direction;
    float distance; /* To the nearest hit so far, or INFINITY. */
    Cell cell;      /* Of that hit. */
} Raycast;

/* Distances along the ray. It is empty if `near >= far`. */
typedef struct {
    float near, far;
} RayInterval;

/* Intersects `interval` with the slab from `min` to `max` on one axis. */
static void clip_to_slab(RayInterval *interval, float origin, float direction, float min,
                         float max) {
    float inverse = 1 / (fabsf(direction) < 1e-9f ? 1e-9f : direction);
    float a = (min - origin) * inverse, b = (max - origin) * inverse;
    interval->near = float_max(interval->near, float_min(a, b));
    interval->far = float_min(interval->far, float_max(a, b));
}

/* Records a hit on the box that is centered on `cell`, if it is the nearest so far. */
static void intersect_box(Raycast *ray, Cell cell, float half_width, float bottom, float top) {
    RayInterval interval = {0, ray->distance};
    float x = (float)cell.x, z = (float)cell.y;
    clip_to_slab(&interval, ray->origin.x, ray->direction.x, x - half_width, x + half_width);
    clip_to_slab(&interval, ray->origin.y, ray->direction.y, bottom, top);
    clip_to_slab(&interval, ray->origin.z, ray->direction.z, z - half_width, z + half_width);
    if (interval.near >= interval.far) return;
    ray->distance = interval.near;
    ray->cell = cell;
}

static void intersect_cells(Raycast *ray, const SceneContext *context) {
    const Map *map = context->map;
    for (Cell cell = {}; cell.y < map->height; cell.y++)
        for (cell.x = 0; cell.x < map->width; cell.x++) {
            /* The editor, which has no game, can paint on sky cells. */
            if (context->game && map_get_tile(map, cell.x, cell.y)->terrain == TERRAIN_SKY)
                continue;
            float top = scene_context_get_cell_position(context, cell, 0).y;
            intersect_box(ray, cell, 0.5f, float_min(top, 0) - 0.3f, top);
        }
}

static bool hits_tower_base(const Raycast *ray, const SceneContext *context) {
    if (isinf(ray->distance) || (!defense_get_tower_at(context->game, ray->cell.x, ray->cell.y) &&
                                 !defense_get_obstacle_at(context->game, ray->cell.x, ray->cell.y)))
        return false;
    Vec3 hit = vec3_add_scaled(ray->origin, ray->direction, ray->distance);
    Vec3 center = scene_context_get_cell_position(context, ray->cell, 0);
    return vec3_length(vec3_sub(hit, center)) < TOWER_BASE_RADIUS;
}

static void intersect_towers(Raycast *ray, const SceneContext *context, const TowerViews *towers) {
    for (int32_t i = 0, count = defense_get_tower_count(context->game); i < count; i++) {
        const Tower *tower = defense_get_tower(context->game, i);
        const TowerKind *kind = scene_context_get_tower_kind(context, tower->kind);
        const CachedModel *model = tower_views_get_model(towers, tower->cell);
        float height = model ? model->source.height * 0.9f : 1;
        float ground = scene_context_get_cell_position(context, tower->cell, 0).y;
        intersect_box(ray, tower->cell, TOWER_HALF_WIDTH, ground,
                      ground + height * appearance_get_scale(&kind->appearance));
    }
}

static void intersect_obstacles(Raycast *ray, const SceneContext *context) {
    for (int32_t i = 0; i < context->map->obstacle_count; i++) {
        const Obstacle *obstacle = &context->map->obstacles[i];
        if (!defense_get_obstacle_at(context->game, obstacle->cell.x, obstacle->cell.y)) continue;
        float ground = scene_context_get_cell_position(context, obstacle->cell, 0).y;
        intersect_box(ray, obstacle->cell, TOWER_HALF_WIDTH, ground, ground + OBSTACLE_HEIGHT);
    }
}

bool cell_picking_cast_ray(const SceneContext *context, const TowerViews *towers, ScreenPoint pixel,
                           Cell *cell) {
    Raycast ray = {context->camera->eye, camera_get_ray(context->camera, pixel), INFINITY};
    intersect_cells(&ray, context);
    if (towers && !hits_tower_base(&ray, context)) {
        intersect_towers(&ray, context, towers);
        intersect_obstacles(&ray, context);
    }
    *cell = ray.cell;
    return !isinf(ray.distance);
}
