/* Draws shots: the projectiles of the simulation, and its instant hits as short flights.
 *
 * Memory: the instant hits are a fixed array. One that does not fit is not shown. */
#pragma once

#include "scene/shot_styles.h"
#include "scene/tower_views.h"

constexpr int32_t SHOT_VIEWS_MAX = 192;

/* An instant hit being shown as a flight; or, without a style, a killed enemy that waits for one.
 */
typedef struct {
    const ShotStyle *style;
    Vec3 start, end;     /* The center of a killed enemy is `end`. */
    float age, duration; /* Seconds. */
    float scale;
    int32_t enemy_kind; /* Of a killed enemy. */
    bool lays_trap;     /* The trap at `end` is not drawn until this has landed. */
} ShotView;

/* A zeroed ShotViews is empty. */
typedef struct {
    ShotView items[SHOT_VIEWS_MAX];
    int32_t count;
} ShotViews;

/* Copies `shot`, unless it has already ended or the array is full. */
void shot_views_add(ShotViews *views, const ShotView *shot);

/* Keeps drawing a killed enemy of `kind` at `center` for `seconds`, until its shot is seen to hit.
 * Does nothing if the array is half full, which leaves room for shots. */
void shot_views_add_killed_enemy(ShotViews *views, int32_t kind, Vec3 center, float seconds);

/* Ages every view, and removes those that have ended. */
void shot_views_advance(ShotViews *views, float seconds);

/* `enemies` and `towers` give the ends of the projectiles' paths. */
void shot_views_draw(const ShotViews *views, const SceneContext *context, EnemyViews *enemies,
                     TowerViews *towers);
