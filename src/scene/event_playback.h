/* One event as it is being played, and the helpers that the effects of all events share. */
#pragma once

#include "scene/ability_views.h"
#include "scene/island_view.h"
#include "scene/shot_views.h"

/* What keeps effects from repeating too often. */
typedef struct {
    /* A rate limiter, by a hash of the cell and the event kind: how many seconds of effects are
     * queued there. */
    float backlog_seconds[256];
    float since_coin, since_screen_shake; /* Seconds. */
} EffectTimers;

/* What effects are added to. */
typedef struct {
    IslandView *island;
    EnemyViews *enemies;
    TowerViews *towers;
    ShotViews *shots;
    AbilityViews *abilities;
    ParticlePool *particles;
} EffectTargets;

typedef struct {
    EffectTimers *timers;
    const SceneContext *context;
    const EffectTargets *targets;
    const Event *event;
    float age; /* Seconds since its effect began. It is negative if the effect is delayed. */
} EventPlayback;

void playback_emit(const EventPlayback *playback, ParticleEffect effect, Vec3 position, Color color,
                   float scale);
void playback_emit_coins(const EventPlayback *playback, Vec3 position, int32_t count);
void playback_emit_confetti(const EventPlayback *playback, Vec3 position, float scale);
void playback_shake_screen(const EventPlayback *playback);

/* Returns a copy of `playback` that begins `seconds` later. */
EventPlayback playback_delay(const EventPlayback *playback, float seconds);

/* Returns false if this kind of event has recently been shown too often in its cell, where it would
 * hide the road. Otherwise adds `cost_seconds` to the backlog there. */
[[nodiscard]] bool playback_pass_rate_limit(const EventPlayback *playback, float cost_seconds);

EnemyReference playback_get_enemy(const EventPlayback *playback);
Vec3 playback_get_enemy_center(const EventPlayback *playback);

/* Returns the point `height` cells above the ground at the event's position. */
Vec3 playback_get_ground_position(const EventPlayback *playback, float height);

/* Returns the point `height` cells above the ground at the event's origin. */
Vec3 playback_get_tower_position(const EventPlayback *playback, float height);

/* Returns the event's tower or hero, or nullptr if it has been sold since. */
const Tower *playback_find_tower(const EventPlayback *playback);

TowerView *playback_get_tower_view(const EventPlayback *playback, const Tower *tower);
