/* Turns the events of a game into particles, shots and animations. Events are queued until the next
 * frame. Each is then played with the age that its tick implies, so a frame that follows many ticks
 * shows only the effects that would still be visible.
 *
 * Memory: the queues are fixed rings, and nothing is allocated. */
#pragma once

#include "scene/event_playback.h"

constexpr uint32_t EVENT_RING_CAPACITY = 256;

/* When it is full, a new event overwrites the oldest. */
typedef struct {
    Event items[EVENT_RING_CAPACITY];
    uint32_t push_count; /* Since it was last emptied. */
} EventRing;

/* Separate, so that a flood of hits cannot displace the move of a boss, nor either of them a leak
 * or a purchase. */
typedef enum {
    EVENT_QUEUE_COMBAT,
    EVENT_QUEUE_ACTIONS,
    EVENT_QUEUE_OTHER,
    EVENT_QUEUE_COUNT
} EventQueue;

/* Zero it, and then call event_effects_reset(). */
typedef struct {
    EventRing rings[EVENT_QUEUE_COUNT];
    EffectTimers timers;
    float animation_seconds; /* Until the last animation that has started ends. */
} EventEffects;

/* Discards the queued events, and ends the screen shake. */
void event_effects_reset(EventEffects *effects);

/* Queues a copy of `event` if it has a visible effect. */
void event_effects_enqueue(EventEffects *effects, const Event *event);

/* Advances the timers by the frame's time step, then plays and removes every queued event. */
void event_effects_play(EventEffects *effects, const SceneContext *context,
                        const EffectTargets *targets);

/* Returns the horizontal offset of the screen shake, in cells. */
float event_effects_get_screen_shake(const EventEffects *effects);

/* Returns whether an event is queued or a tower or keep is still animating. */
bool event_effects_is_animating(const EventEffects *effects);
