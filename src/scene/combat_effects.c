#include "scene/combat_effects.h"

#include "art/palette.h"

/* The minimum time between the coins of kills. A coin for each would cover the board. */
constexpr float COIN_INTERVAL_SECONDS = 0.22f;

constexpr float TRAP_FLIGHT_SECONDS = 0.3f;

/* Returns the style of `attack` of the event's tower. A sold tower is taken to have had no ranks.
 */
static const ShotStyle *get_shot_style(const EventPlayback *playback, AttackIndex attack) {
    const Tower *tower = playback_find_tower(playback);
    return shot_style_select(defense_get_pack(playback->context->game), playback->event->tower_kind,
                             tower ? tower->ranks : (int32_t[BRANCH_COUNT]){}, attack);
}

static void play_shockwave(const EventPlayback *playback, const ShotStyle *style,
                           const Tower *tower) {
    ResolvedStats stats;
    defense_resolve_stats(playback->context->game, tower->kind, tower->ranks, tower->cell, &stats);
    Fixed range = stats.attacks[playback->event->shot.attack].values[STAT_RANGE];
    Vec3 center = playback_get_tower_position(playback, 0.03f);
    float radius = float_min(fixed_to_float(range), 8);
    playback_emit(playback, PARTICLES_SHOCKWAVE, center, style->color, radius);
    playback_emit(playback, style->ring_effect, vec3_add_y(center, 0.25f), style->color, radius);
}

float combat_effects_play_shot(const EventPlayback *playback) {
    const SceneContext *context = playback->context;
    const Tower *tower = playback_find_tower(playback);
    if (!tower) return 0;
    const TowerKind *kind = scene_context_get_tower_kind(context, tower->kind);
    AttackIndex attack = playback->event->shot.attack;
    const TowerStats *stats = tower_kind_get_attack(kind, tower->ranks, attack);
    const ShotStyle *style = get_shot_style(playback, attack);
    bool is_first_target = playback->event->shot.target_index == 0;
    bool is_instant = stats->values[STAT_SHOT_SPEED] == 0;
    TowerView *view = playback_get_tower_view(playback, tower);
    if (is_first_target) view->since_shot = playback->age;
    if (is_instant && style->rendering == SHOT_RENDERING_SHOCKWAVE) {
        if (is_first_target) play_shockwave(playback, style, tower);
        return 0;
    }
    Vec3 target = playback_get_enemy_center(playback);
    Vec3 muzzle = tower_views_get_muzzle(playback->targets->towers, context, tower, target);
    if (is_first_target) {
        view->aim_target = target;
        playback_emit(playback, PARTICLES_FLASH, muzzle, style->color, 0.65f);
        playback_emit(playback, style->muzzle_effect, muzzle, style->color, 0.65f);
    }
    if (!is_instant) return 0;
    /* A skewering shot continues horizontally beyond its target. */
    if (stats->values[STAT_SKEWER]) {
        Vec3 heading = vec3_normalize((Vec3){target.x - muzzle.x, 0, target.z - muzzle.z});
        target = vec3_add_scaled(target, heading, 1.2f);
    }
    ShotView shot = {.style = style,
                     .start = muzzle,
                     .end = target,
                     .age = playback->age,
                     .duration = style->duration / sqrtf(float_max(context->frame.speed, 1)),
                     .scale = 1 + 0.08f * (float)(tower->ranks[0] + tower->ranks[1])};
    shot_views_add(playback->targets->shots, &shot);
    return shot_style_has_travel_time(style) ? shot.duration : 0;
}

static void play_hit_chained(const EventPlayback *playback) {
    const Event *event = playback->event;
    EnemyReference previous = {event->chain.previous_enemy_id, event->enemy_kind, event->origin};
    ShotView shot = {
        .style = &SHOT_STYLE_LIGHTNING,
        .start = enemy_views_get_center(playback->targets->enemies, playback->context, previous),
        .end = playback_get_enemy_center(playback),
        .age = playback->age,
        .duration = SHOT_STYLE_LIGHTNING.duration,
        .scale = 0.9f,
    };
    shot_views_add(playback->targets->shots, &shot);
}

static void play_hit_landed(const EventPlayback *playback) {
    const Event *event = playback->event;
    if (!playback_pass_rate_limit(playback, 0.1f) || event->tower_kind < 0) return;
    const ShotStyle *style = get_shot_style(playback, event->hit.attack);
    float splash_radius = float_min(fixed_to_float(event->hit.splash_radius), 4);
    if (style->impact_effect == PARTICLES_NONE && splash_radius == 0) return;
    Vec3 center = playback_get_enemy_center(playback);
    float scale = 0.7f + splash_radius * 0.35f;
    playback_emit(playback, style->impact_effect, center, style->color, scale);
    if (style->impact_effect == PARTICLES_FIREBALL) {
        playback_emit(playback, PARTICLES_SPARKS, center, style->color, scale);
        playback_emit(playback, PARTICLES_FLASH, center, style->color, scale * 2);
    }
    if (splash_radius == 0) return;
    Vec3 ground = playback_get_ground_position(playback, 0.03f);
    if (style->has_smoke)
        playback_emit(playback, PARTICLES_SCORCH, ground, style->color, splash_radius);
    playback_emit(playback, PARTICLES_SHOCKWAVE, ground, style->color, splash_radius);
}

/* Marks a critical or a blocked hit with sparks and `marker`. */
static void play_hit_marker(const EventPlayback *playback, ParticleEffect marker) {
    Vec3 center = playback_get_enemy_center(playback);
    playback_emit(playback, PARTICLES_SPARKS, center, COLOR_YELLOW, 1);
    playback_emit(playback, marker, center, COLOR_YELLOW, 1);
}

static void play_enemy_killed(const EventPlayback *playback) {
    const SceneContext *context = playback->context;
    const Event *event = playback->event;
    EnemyViews *enemies = playback->targets->enemies;
    const EnemyKind *kind = scene_context_get_enemy_kind(context, event->enemy_kind);
    if (!kind->boss && !playback_pass_rate_limit(playback, 0.04f)) return;
    const RigidModel *model = &enemy_views_get_model(enemies, context, event->enemy_kind)->source;
    float radius = model->radius * appearance_get_scale(&kind->appearance);
    float scale = float_clamp(radius / 0.28f, 0.8f, 1.8f), delay = -playback->age;
    Vec3 center = playback_get_enemy_center(playback);
    if (delay > 0.1f && !kind->child_group_count && !kind->boss)
        shot_views_add_killed_enemy(playback->targets->shots, event->enemy_kind, center, delay);
    if (delay > 0 && kind->child_group_count)
        enemy_views_delay_split(enemies, context, playback_get_enemy(playback), delay);

    playback_emit(playback, PARTICLES_POP, center, model->color, scale);
    playback_emit(playback, PARTICLES_SHREDS, center, model->color, sqrtf(scale));
    if (model->hover_height == 0 || kind->boss)
        playback_emit(playback, PARTICLES_SMOKE, center, model->color, scale);
    if (kind->boss) {
        playback_emit(playback, PARTICLES_FIREBALL, center, model->color, scale);
        playback_emit(playback, PARTICLES_CONFETTI, center, model->color, 1.2f);
        playback_shake_screen(playback);
    }
    if (event->kill.cash > 0 && playback->timers->since_coin > COIN_INTERVAL_SECONDS) {
        playback->timers->since_coin = 0;
        playback_emit_coins(playback, center, kind->boss ? 6 : 1);
    }
}

/* The trap is thrown from its tower. */
static void play_trap_laid(const EventPlayback *playback) {
    const Tower *tower = playback_find_tower(playback);
    if (!tower) return;
    const SceneContext *context = playback->context;
    Vec3 site = playback_get_ground_position(playback, 0.05f);
    TowerView *view = playback_get_tower_view(playback, tower);
    view->since_shot = playback->age;
    view->aim_target = site;
    ShotView shot = {.style = get_shot_style(playback, playback->event->shot.attack),
                     .start =
                         tower_views_get_muzzle(playback->targets->towers, context, tower, site),
                     .end = site,
                     .age = playback->age,
                     .duration = TRAP_FLIGHT_SECONDS / float_max(context->frame.speed, 1),
                     .scale = 1.4f,
                     .lays_trap = true};
    shot_views_add(playback->targets->shots, &shot);
    EventPlayback landing = playback_delay(playback, shot.duration);
    playback_emit(&landing, PARTICLES_SMOKE, site, 0, 0.7f);
}

static void play_trap_sprung(const EventPlayback *playback) {
    if (!playback_pass_rate_limit(playback, 0.1f)) return;
    Vec3 site = playback_get_ground_position(playback, 0.15f);
    playback_emit(playback, PARTICLES_POP, site, 0, 0.8f);
    playback_emit(playback, PARTICLES_SHREDS, site, COLOR_FOREST, 1);
}

static void play_shield_depleted(const EventPlayback *playback) {
    bool is_boss =
        scene_context_get_enemy_kind(playback->context, playback->event->enemy_kind)->boss;
    if (!is_boss && !playback_pass_rate_limit(playback, 0.15f)) return;
    Vec3 center = playback_get_enemy_center(playback);
    playback_emit(playback, PARTICLES_BUBBLE_BURST, center, 0, is_boss ? 2.4f : 1);
    playback_emit(playback, PARTICLES_SHARDS, center, 0, is_boss ? 2.2f : 1);
}

/* Lightning leaps from the enemy to the tower. */
static void play_tower_disabled(const EventPlayback *playback) {
    ShotView shot = {.style = &SHOT_STYLE_LIGHTNING,
                     .start = playback_get_enemy_center(playback),
                     .end = playback_get_tower_position(playback, 0.7f),
                     .age = playback->age,
                     .duration = 0.5f,
                     .scale = 1.4f};
    shot_views_add(playback->targets->shots, &shot);
    playback_emit(playback, PARTICLES_SPARKS, shot.end, COLOR_LILAC, 1.5f);
    playback_emit(playback, PARTICLES_SMOKE, shot.end, 0, 1.3f);
}

/* Shows `icon` rising from the enemy, at most once in `interval_seconds` in a cell. */
static void play_rising_icon(const EventPlayback *playback, ParticleEffect icon,
                             float interval_seconds) {
    if (!playback_pass_rate_limit(playback, interval_seconds)) return;
    playback_emit(playback, icon, vec3_add_y(playback_get_enemy_center(playback), 0.3f), 0, 1);
}

void combat_effects_play(const EventPlayback *playback) {
    switch (playback->event->kind) {
    case EVENT_HIT_CHAINED: play_hit_chained(playback); break;
    case EVENT_HIT_LANDED: play_hit_landed(playback); break;
    case EVENT_CRITICAL_FIRED: play_hit_marker(playback, PARTICLES_BIG_STAR); break;
    case EVENT_HIT_BLOCKED:
        if (playback_pass_rate_limit(playback, 0.4f)) play_hit_marker(playback, PARTICLES_SHIELD);
        break;
    case EVENT_SHOT_EXPIRED:
        playback_emit(playback, PARTICLES_SMOKE, playback_get_enemy_center(playback), 0, 0.5f);
        break;
    case EVENT_ENEMY_KILLED: play_enemy_killed(playback); break;
    case EVENT_HIT_RESISTED: play_rising_icon(playback, PARTICLES_RESISTED, 0.6f); break;
    case EVENT_ENEMY_REGREW: play_rising_icon(playback, PARTICLES_REGROWTH, 0.3f); break;
    case EVENT_SHIELD_DEPLETED: play_shield_depleted(playback); break;
    case EVENT_TOWER_DISABLED: play_tower_disabled(playback); break;
    case EVENT_TRAP_LAID: play_trap_laid(playback); break;
    case EVENT_TRAP_SPRUNG: play_trap_sprung(playback); break;
    default: break;
    }
}
