#include "scene/event_playback.h"

#include "art/palette.h"

void playback_emit(const EventPlayback *playback, ParticleEffect effect, Vec3 position, Color color,
                   float scale) {
    particle_pool_emit(playback->targets->particles, effect,
                       (ParticleSource){position, color, scale, playback->age});
}

void playback_emit_coins(const EventPlayback *playback, Vec3 position, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        EventPlayback coin = playback_delay(playback, 0.06f * (float)i);
        playback_emit(&coin, PARTICLES_COIN, position, 0, 1.2f);
    }
}

void playback_emit_confetti(const EventPlayback *playback, Vec3 position, float scale) {
    static const Color COLORS[] = {COLOR_GOLD, COLOR_PINK, COLOR_SKY};
    for (int i = 0; i < COUNT_OF(COLORS); i++) {
        EventPlayback burst = playback_delay(playback, 0.07f * (float)i);
        playback_emit(&burst, PARTICLES_CONFETTI, position, COLORS[i], scale);
    }
}

void playback_shake_screen(const EventPlayback *playback) {
    playback->timers->since_screen_shake = float_max(playback->age, 0);
}

EventPlayback playback_delay(const EventPlayback *playback, float seconds) {
    EventPlayback delayed = *playback;
    delayed.age -= seconds;
    return delayed;
}

bool playback_pass_rate_limit(const EventPlayback *playback, float cost_seconds) {
    EffectTimers *timers = playback->timers;
    Cell cell = cell_from_point(playback->event->position);
    uint32_t hash = (uint32_t)(cell.x + cell.y * 23 + (int32_t)playback->event->kind * 77);
    float *backlog = &timers->backlog_seconds[hash % COUNT_OF(timers->backlog_seconds)];
    if (*backlog > 0.09f - playback->age) return false;
    *backlog = float_max(*backlog, -playback->age) + cost_seconds;
    return true;
}

EnemyReference playback_get_enemy(const EventPlayback *playback) {
    const Event *event = playback->event;
    return (EnemyReference){event->enemy_id, event->enemy_kind, event->position};
}

Vec3 playback_get_enemy_center(const EventPlayback *playback) {
    return enemy_views_get_center(playback->targets->enemies, playback->context,
                                  playback_get_enemy(playback));
}

Vec3 playback_get_ground_position(const EventPlayback *playback, float height) {
    return vec3_add_y(
        scene_context_get_ground_position(playback->context, playback->event->position), height);
}

Vec3 playback_get_tower_position(const EventPlayback *playback, float height) {
    return vec3_add_y(scene_context_get_ground_position(playback->context, playback->event->origin),
                      height);
}

const Tower *playback_find_tower(const EventPlayback *playback) {
    return scene_context_find_unit(playback->context, playback->event->tower_id,
                                   playback->event->origin);
}

TowerView *playback_get_tower_view(const EventPlayback *playback, const Tower *tower) {
    return tower_views_get(playback->targets->towers, playback->context, tower);
}
