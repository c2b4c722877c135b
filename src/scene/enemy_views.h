/* Draws the enemies. Up to a limit, each has an EnemyView that animates it from frame to frame.
 * Beyond that limit all but the bosses are drawn as a Horde.
 *
 * Memory: the views are two fixed arrays, for the previous frame and the current one. Only the
 * horde allocates. */
#pragma once

#include "scene/horde.h"

constexpr int32_t ENEMY_VIEWS_MAX = 700;

/* The `drawn_kind` of a child that is not drawn yet. */
constexpr int32_t ENEMY_KIND_HIDDEN = -1;

typedef struct {
    int32_t id, kind, hp;
    Vec3 ground_position;  /* Where the simulation has it. */
    Vec3 center;           /* Of the model as drawn. */
    Vec3 heading;          /* Lags behind the simulation's, which rounds the corners. */
    float age, since_hurt; /* Seconds. */
    float flight;          /* Rises from 0 to 1 during a take-off. */
    int32_t full_shield;   /* What the gauge of its shield is relative to. */
    bool is_flying, is_hidden;
    /* The simulation splits an enemy before the shot is seen to hit. For `split_delay` seconds the
     * first child is drawn as its parent's kind, and the other children are hidden. */
    int32_t drawn_kind;
    float split_delay;
} EnemyView;

/* In order of id. */
typedef struct {
    EnemyView items[ENEMY_VIEWS_MAX];
    int32_t count;
} EnemyViewList;

/* A zeroed EnemyViews is empty. */
typedef struct {
    EnemyModelTable models;
    EnemyViewList lists[2];
    int32_t latest_list;
    EnemyLod lod; /* Of the latest frame. */
    Horde horde;
    float animation_seconds; /* Until the last animation that has started ends. */
} EnemyViews;

/* An enemy as an event or a shot names it. It may be dead. */
typedef struct {
    int32_t id;
    int32_t kind; /* Negative if unknown. */
    Point position;
} EnemyReference;

/* Forgets the previous frame, after the game has been replaced or moved in time. */
void enemy_views_reset(EnemyViews *views);

void enemy_views_free(EnemyViews *views);

/* Call it once for each frame, before the other functions. */
void enemy_views_advance(EnemyViews *views, float seconds);

void enemy_views_draw(EnemyViews *views, const SceneContext *context);

static inline const EnemyViewList *enemy_views_get_latest(const EnemyViews *views) {
    return &views->lists[views->latest_list];
}

/* Returns the model of enemy kind `kind` at the current level of detail. */
const CachedModel *enemy_views_get_model(EnemyViews *views, const SceneContext *context,
                                         int32_t kind);

/* Returns where the center of `enemy` was last drawn. If it was not drawn near its position,
 * returns where it would be drawn. */
Vec3 enemy_views_get_center(EnemyViews *views, const SceneContext *context, EnemyReference enemy);

/* Keeps drawing the killed `enemy` in place of its children for `seconds`. */
void enemy_views_delay_split(EnemyViews *views, const SceneContext *context, EnemyReference enemy,
                             float seconds);
