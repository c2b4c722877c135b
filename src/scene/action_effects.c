#include "scene/action_effects.h"

#include "art/palette.h"

/* ---- Triggers ---- */

/* `size` is about the diameter of the enemy, in cells. */
static void play_enemy_action(const EventPlayback *playback, const EnemyAction *action,
                              float size) {
    Vec3 center = playback_get_enemy_center(playback);
    Vec3 ground = playback_get_ground_position(playback, 0.05f);
    switch (action->kind) {
    case ENEMY_ACTION_SUMMON:
        playback_emit(playback, PARTICLES_SHOCKWAVE, ground, COLOR_LILAC, size + 0.4f);
        playback_emit(playback, PARTICLES_DUST, vec3_add_y(ground, 0.3f), 0, size);
        playback_emit(playback, PARTICLES_STARS, center, 0, size);
        break;
    case ENEMY_ACTION_DASH:
        playback_emit(playback, PARTICLES_DUST, vec3_add_y(ground, 0.1f), 0, size);
        playback_emit(playback, PARTICLES_SMOKE, center, 0, size * 1.5f);
        break;
    case ENEMY_ACTION_DISABLE:
        playback_emit(playback, PARTICLES_SHOCKWAVE, ground, COLOR_LILAC,
                      float_min(fixed_to_float(action->range), BOARD_SIDE_MAX));
        playback_emit(playback, PARTICLES_FLASH, center, COLOR_LILAC, size * 3);
        break;
    case ENEMY_ACTION_SHIELD:
        playback_emit(playback, PARTICLES_BUBBLE_BURST, center, 0, size * 1.3f);
        break;
    case ENEMY_ACTION_HEAL: playback_emit(playback, PARTICLES_HEALING, center, 0, size); break;
    case ENEMY_ACTION_FORM:
        playback_emit(playback, PARTICLES_SHOCKWAVE, ground, COLOR_WHITE, size * 2);
        playback_emit(playback, PARTICLES_POP, center, 0, size * 2);
        playback_emit(playback, PARTICLES_FIREBALL, center, 0, size);
        playback_emit(playback, PARTICLES_SHARDS, center, 0, size * 1.3f);
        break;
    default: break;
    }
}

static void play_trigger_fired(const EventPlayback *playback) {
    const Event *event = playback->event;
    const EnemyKind *kind = scene_context_get_enemy_kind(playback->context, event->enemy_kind);
    if (!kind->boss && !playback_pass_rate_limit(playback, 0.3f)) return;
    const CachedModel *model =
        enemy_views_get_model(playback->targets->enemies, playback->context, event->enemy_kind);
    float size =
        float_clamp(2 * model->source.radius * appearance_get_scale(&kind->appearance), 0.6f, 2);
    const EnemyTrigger *trigger = &kind->triggers[event->trigger.index];
    for (int32_t i = 0; i < trigger->action_count; i++) {
        EnemyActionKind action = trigger->actions[i].kind;
        play_enemy_action(playback, &trigger->actions[i], size);
        if (kind->boss && (action == ENEMY_ACTION_FORM || action == ENEMY_ACTION_DISABLE))
            playback_shake_screen(playback);
    }
}

/* ---- Abilities ---- */

static const Ability *get_ability(const EventPlayback *playback) {
    return &defense_get_pack(playback->context->game)->abilities[playback->event->ability.index];
}

static void play_strike(const EventPlayback *playback) {
    const Event *event = playback->event;
    const Ability *ability = get_ability(playback);
    AbilityAnimation strike = {.style = ability_style_find(ability->effect),
                               .phase = ABILITY_PHASE_STRIKE,
                               .center = playback_get_ground_position(playback, 0),
                               .radius = fixed_to_float(ability->radius),
                               .has_target = event->enemy_id != 0,
                               .seconds = playback->age,
                               .alpha = 1,
                               .seed = (uint32_t)event->tick};
    if (strike.has_target)
        strike.target = enemy_views_get_center(
            playback->targets->enemies, playback->context,
            (EnemyReference){event->enemy_id, event->enemy_kind, event->origin});
    if (ability_views_add_strike(playback->targets->abilities, &strike) &&
        strike.style->shakes_screen)
        playback_shake_screen(playback);
}

/* An ability without strikes plays the animation of one when it is cast. */
static void play_ability_cast(const EventPlayback *playback) {
    const Ability *ability = get_ability(playback);
    if (!ability->has_strike) play_strike(playback);
    const Tower *caster = playback_find_tower(playback);
    if (!caster) return;
    playback_get_tower_view(playback, caster)->since_shot = playback->age;
    playback_emit(playback, PARTICLES_BIG_STAR, playback_get_tower_position(playback, 0.9f),
                  ability_style_find(ability->effect)->color, 1.3f);
}

void action_effects_play(const EventPlayback *playback) {
    switch (playback->event->kind) {
    case EVENT_TRIGGER_FIRED: play_trigger_fired(playback); break;
    case EVENT_ABILITY_CAST: play_ability_cast(playback); break;
    case EVENT_ABILITY_STRUCK: play_strike(playback); break;
    default: break;
    }
}
