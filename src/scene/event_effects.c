#include "scene/event_effects.h"

#include "art/palette.h"
#include "base/integer_math.h"
#include "scene/action_effects.h"
#include "scene/combat_effects.h"

/* An older event is not played. */
constexpr float EVENT_AGE_MAX_SECONDS = 1.5f;

/* The longest animation of a tower or a keep. */
constexpr float ANIMATION_SECONDS = 0.7f;

constexpr float SCREEN_SHAKE_SECONDS = 0.35f;

/* These follow from the latest hit, whichever tower they name. */
constexpr EventMask OUTCOME_EVENTS =
    EVENT_BIT(EVENT_ENEMY_KILLED) | EVENT_BIT(EVENT_SHIELD_DEPLETED);

/* These are shown from the game's state, or not at all. */
constexpr EventMask IGNORED_EVENTS =
    EVENT_BIT(EVENT_ENEMY_SPAWNED) | EVENT_BIT(EVENT_TRIGGER_WARNED);

/* ---- Purchases, the hero, waves and the keep ---- */

static void play_tower_removed(const EventPlayback *playback, int64_t cash) {
    Vec3 base = playback_get_tower_position(playback, 0.1f);
    playback_emit(playback, PARTICLES_DUST, base, 0, 1);
    playback_emit(playback, PARTICLES_SMOKE, vec3_add_y(base, 0.3f), 0, 1.7f);
    playback_emit_coins(playback, base, clamp32(cash, 0, 4));
}

static void play_tower_built(const EventPlayback *playback, const Tower *tower) {
    playback_get_tower_view(playback, tower)->since_built = playback->age;
    EventPlayback landing = playback_delay(playback, TOWER_DROP_SECONDS);
    playback_emit(&landing, PARTICLES_DUST, playback_get_tower_position(playback, 0.1f), 0, 1);
}

static void play_tower_upgraded(const EventPlayback *playback, const Tower *tower) {
    playback_get_tower_view(playback, tower)->since_upgraded = playback->age;
    Vec3 base = playback_get_tower_position(playback, 0.1f), center = vec3_add_y(base, 0.5f);
    playback_emit(playback, PARTICLES_SHOCKWAVE, base, COLOR_YELLOW, 1);
    playback_emit(playback, PARTICLES_STARS, center, 0, 1);
    if (max32(tower->ranks[0], tower->ranks[1]) == RANK_MAX)
        playback_emit_confetti(playback, center, 0.8f);
}

static void play_purchase(const EventPlayback *playback) {
    const Tower *tower = playback_find_tower(playback);
    if (!tower)
        play_tower_removed(playback, playback->event->purchase.cost);
    else if (playback->event->kind != EVENT_TOWER_UPGRADED)
        play_tower_built(playback, tower);
    else
        play_tower_upgraded(playback, tower);
}

static void play_income_paid(const EventPlayback *playback) {
    const Tower *tower = playback_find_tower(playback);
    if (tower) playback_get_tower_view(playback, tower)->since_shot = playback->age;
    playback_emit_coins(playback, playback_get_tower_position(playback, 0.8f),
                        clamp32(playback->event->income.cash, 0, 4));
}

static void play_obstacle_cleared(const EventPlayback *playback) {
    Vec3 center = playback_get_ground_position(playback, 0.35f);
    playback_emit(playback, PARTICLES_DUST, vec3_add_y(center, -0.25f), 0, 1.2f);
    playback_emit(playback, PARTICLES_SMOKE, center, 0, 2.2f);
    playback_emit(playback, PARTICLES_SHREDS, center, COLOR_WOOD, 1.7f);
}

/* Between waves, and when it is first placed, the hero drops onto its cell like a new tower. */
static void play_hero_moved(const EventPlayback *playback) {
    const Event *event = playback->event;
    const Tower *hero = playback_find_tower(playback);
    if (hero && point_distance_squared(event->origin, event->position) == 0)
        play_tower_built(playback, hero);
    playback_emit(playback, PARTICLES_SHOCKWAVE, playback_get_ground_position(playback, 0.04f),
                  COLOR_GOLD, 0.9f);
}

static void play_hero_leveled(const EventPlayback *playback) {
    const Tower *hero = playback_find_tower(playback);
    if (hero) playback_get_tower_view(playback, hero)->since_upgraded = playback->age;
    Vec3 base = playback_get_ground_position(playback, 0.05f), center = vec3_add_y(base, 0.6f);
    playback_emit(playback, PARTICLES_SHOCKWAVE, base, COLOR_GOLD, 2);
    playback_emit(playback, PARTICLES_STARS, center, 0, 1.5f);
    playback_emit_confetti(playback, center, 0.8f);
    for (int i = 0; i < 3; i++) {
        EventPlayback arrow = playback_delay(playback, 0.14f * (float)i);
        playback_emit(&arrow, PARTICLES_LEVEL_UP, center, 0, 1);
    }
}

static void play_enemy_leaked(const EventPlayback *playback) {
    Vec3 center = playback_get_enemy_center(playback);
    island_view_hit_keep(playback->targets->island, center, playback->age);
    playback_shake_screen(playback);
    playback_emit(playback, PARTICLES_BIG_STAR, center, COLOR_RED, 1.3f);
    playback_emit(playback, PARTICLES_SMOKE, center, COLOR_RED, 1.3f);
    playback_emit(playback, PARTICLES_SHOCKWAVE, playback_get_ground_position(playback, 0.04f),
                  COLOR_RED, 1.3f);
}

static void play_wave_started(const EventPlayback *playback) {
    const Map *map = playback->context->map;
    for (int32_t i = 0; i < map->entry_count; i++) {
        Vec3 entry = scene_context_get_cell_position(playback->context, map->entries[i], 0.04f);
        playback_emit(playback, PARTICLES_SHOCKWAVE, entry, COLOR_WHITE, 1.5f);
    }
}

/* Plays an event that is shown at each keep, for the keep at `base`. */
static void play_keep_event(const EventPlayback *playback, Vec3 base) {
    const Event *event = playback->event;
    Vec3 center = vec3_add_y(base, 1.2f);
    switch (event->kind) {
    case EVENT_WAVE_CALLED_EARLY:
    case EVENT_WAVE_ENDED:
        playback_emit_coins(playback, center, clamp32(event->wave.prize, 0, 7));
        playback_emit(playback, PARTICLES_STARS, center, 0, 1.3f);
        break;
    case EVENT_GAME_WON:
        for (int i = 0; i < 4; i++) {
            EventPlayback burst = playback_delay(playback, (float)i * 0.45f);
            Vec3 direction = vec3_from_yaw_turns((float)i * 0.4f);
            playback_emit_confetti(&burst, vec3_add_scaled(center, direction, (float)i * 0.7f),
                                   1.8f);
        }
        break;
    case EVENT_GAME_LOST:
        playback_emit(playback, PARTICLES_FIREBALL, center, COLOR_ORANGE, 3);
        playback_emit(playback, PARTICLES_SMOKE, center, 0, 3);
        playback_emit(playback, PARTICLES_DUST, base, 0, 3);
        break;
    case EVENT_ITEM_BOUGHT:
        if (event->shop.item == SHOP_ITEM_MEDIPACK)
            playback_emit(playback, PARTICLES_HEALING, center, 0, 1.3f);
        break;
    case EVENT_LIVES_RESTORED: playback_emit(playback, PARTICLES_HEALING, center, 0, 1.3f); break;
    default: break;
    }
}

static void play_other_event(const EventPlayback *playback) {
    const Event *event = playback->event;
    const Diorama *diorama = playback->context->diorama;
    switch (event->kind) {
    case EVENT_TOWER_BUILT:
    case EVENT_SALE_UNDONE:
    case EVENT_TOWER_UPGRADED: play_purchase(playback); break;
    case EVENT_TOWER_SOLD:
    case EVENT_PURCHASE_UNDONE:
        if (event->tower_kind >= 0) play_tower_removed(playback, event->refund.cash);
        break;
    case EVENT_OBSTACLE_CLEARED: play_obstacle_cleared(playback); break;
    case EVENT_HERO_MOVED: play_hero_moved(playback); break;
    case EVENT_HERO_LEVELED: play_hero_leveled(playback); break;
    case EVENT_INCOME_PAID: play_income_paid(playback); break;
    case EVENT_ENEMY_LEAKED: play_enemy_leaked(playback); break;
    case EVENT_WAVE_STARTED: play_wave_started(playback); break;
    default:
        for (int32_t i = 0; i < diorama->keep_count; i++)
            play_keep_event(playback, diorama->keeps[i].position);
    }
}

/* ---- The queues ---- */

static void clear_rings(EventEffects *effects) {
    for (int i = 0; i < EVENT_QUEUE_COUNT; i++) effects->rings[i].push_count = 0;
}

void event_effects_reset(EventEffects *effects) {
    clear_rings(effects);
    effects->timers.since_screen_shake = INACTIVE_AGE_SECONDS;
    effects->animation_seconds = 0;
}

void event_effects_enqueue(EventEffects *effects, const Event *event) {
    EventMask bit = EVENT_BIT(event->kind);
    if (bit & IGNORED_EVENTS) return;
    EventRing *ring = &effects->rings[bit & COMBAT_EVENTS   ? EVENT_QUEUE_COMBAT
                                      : bit & ACTION_EVENTS ? EVENT_QUEUE_ACTIONS
                                                            : EVENT_QUEUE_OTHER];
    ring->items[ring->push_count++ % EVENT_RING_CAPACITY] = *event;
}

static uint32_t get_oldest_index(const EventRing *ring) {
    return ring->push_count > EVENT_RING_CAPACITY ? ring->push_count - EVENT_RING_CAPACITY : 0;
}

/* Sets the event and the age of `playback`. The age is in real time, and 0 for the latest tick. */
static void select_event(EventPlayback *playback, const EventRing *ring, uint32_t index) {
    const SceneContext *context = playback->context;
    playback->event = &ring->items[index % EVENT_RING_CAPACITY];
    int32_t ticks = max32(context->tick - playback->event->tick - 1, 0);
    playback->age = (float)ticks / DEFENSE_TICKS_PER_SECOND / float_max(context->frame.speed, 1);
}

static void play_events(EventEffects *effects, EventQueue queue, EventPlayback playback,
                        void (*play)(const EventPlayback *)) {
    const EventRing *ring = &effects->rings[queue];
    for (uint32_t i = get_oldest_index(ring); i < ring->push_count; i++) {
        select_event(&playback, ring, i);
        playback.age += playback.context->frame.elapsed_seconds;
        if (playback.age >= EVENT_AGE_MAX_SECONDS) continue;
        effects->animation_seconds =
            float_max(effects->animation_seconds, ANIMATION_SECONDS - playback.age);
        play(&playback);
    }
}

/* The events that an instant hit causes follow its EVENT_TOWER_FIRED in the same tick. They are
 * delayed until the shot is seen to hit. */
static void play_combat_events(const EventRing *ring, EventPlayback playback) {
    const Event *shot = nullptr;
    float travel_seconds = 0;
    for (uint32_t i = get_oldest_index(ring); i < ring->push_count; i++) {
        select_event(&playback, ring, i);
        const Event *event = playback.event;
        if (playback.age >= EVENT_AGE_MAX_SECONDS) continue;
        if (event->kind == EVENT_TOWER_FIRED) {
            shot = event;
            travel_seconds = combat_effects_play_shot(&playback);
            continue;
        }
        if (event->kind == EVENT_TRAP_SPRUNG || event->kind == EVENT_TRAP_LAID) shot = nullptr;
        if (shot && shot->tick == event->tick &&
            (EVENT_BIT(event->kind) & OUTCOME_EVENTS ||
             (event->tower_id && shot->tower_kind == event->tower_kind &&
              event->kind != EVENT_TOWER_DISABLED)))
            playback.age -= travel_seconds;
        combat_effects_play(&playback);
    }
}

void event_effects_play(EventEffects *effects, const SceneContext *context,
                        const EffectTargets *targets) {
    float seconds = context->effect_seconds;
    EffectTimers *timers = &effects->timers;
    timers->since_coin += seconds;
    timers->since_screen_shake += seconds;
    effects->animation_seconds = float_max(effects->animation_seconds - seconds, 0);
    for (int i = 0; i < COUNT_OF(timers->backlog_seconds); i++)
        timers->backlog_seconds[i] =
            float_max(timers->backlog_seconds[i] - seconds, -EVENT_AGE_MAX_SECONDS);
    EventPlayback playback = {timers, context, targets};
    play_events(effects, EVENT_QUEUE_OTHER, playback, play_other_event);
    play_events(effects, EVENT_QUEUE_ACTIONS, playback, action_effects_play);
    play_combat_events(&effects->rings[EVENT_QUEUE_COMBAT], playback);
    clear_rings(effects);
}

float event_effects_get_screen_shake(const EventEffects *effects) {
    float age = effects->timers.since_screen_shake;
    return 0.09f * fade_out(age, SCREEN_SHAKE_SECONDS) * sin_turns(age * 13);
}

bool event_effects_is_animating(const EventEffects *effects) {
    for (int i = 0; i < EVENT_QUEUE_COUNT; i++)
        if (effects->rings[i].push_count) return true;
    return effects->animation_seconds > 0;
}
