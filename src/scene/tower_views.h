/* Draws the towers and the hero, and keeps the state of their animations.
 *
 * Memory: TowerViews owns one TowerView for each cell of the game's map. */
#pragma once

#include "scene/enemy_views.h"
#include "scene/tower_summary.h"

/* A new tower falls for this long before it lands. */
constexpr float TOWER_DROP_SECONDS = 0.14f;

typedef struct {
    int32_t id, kind, ranks[BRANCH_COUNT];
    const CachedModel *model; /* nullptr if the view has not been initialized. */
    float aim_yaw;            /* Radians about +Y. */
    Vec3 aim_target;          /* What `aim_yaw` eases toward. */
    float since_shot, since_built, since_upgraded; /* Seconds. */
    float firing_seconds, distance_walked;         /* See ModelPose. */
    TowerSummary summary;
} TowerView;

/* A zeroed TowerViews is empty. */
typedef struct {
    TowerView *by_cell;
    int32_t map_width, cell_count;
    TowerView hero;
    int32_t summary_tick; /* When the summaries were computed. */
    uint32_t summary_layout_version;
    bool is_any_bouncing; /* Whether the latest frame had a build or upgrade animation. */
} TowerViews;

/* Discards all views, and allocates for the towers of a game on `map`. */
void tower_views_reset(TowerViews *views, const Map *map);

/* Discards all views, and so their pointers into the model cache. */
void tower_views_clear(TowerViews *views);

void tower_views_free(TowerViews *views);

/* Advances every timer by the frame's time step. */
void tower_views_advance(TowerViews *views, const SceneContext *context);

/* Towers aim at `enemies`, which must have been drawn already. */
void tower_views_draw(TowerViews *views, const SceneContext *context, const EnemyViews *enemies);

/* Returns the view of `tower`, which may be the hero, with its kind, ranks and model up to date. */
TowerView *tower_views_get(TowerViews *views, const SceneContext *context, const Tower *tower);

/* Returns the model last drawn on `cell`, or nullptr. */
static inline const CachedModel *tower_views_get_model(const TowerViews *views, Cell cell) {
    return views->by_cell[cell.y * views->map_width + cell.x].model;
}

/* Returns where a shot leaves `tower` when it faces `target`. */
Vec3 tower_views_get_muzzle(TowerViews *views, const SceneContext *context, const Tower *tower,
                            Vec3 target);

/* Returns the yaw in radians of a tower of `kind` on `cell`. A gate lines up with the adjacent
 * towers, and a plain wall takes a pseudorandom quarter turn for variety. */
float tower_views_get_base_yaw(const SceneContext *context, const TowerKind *kind, Cell cell);
