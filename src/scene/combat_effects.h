/* The effects of shots, hits, traps and kills. */
#pragma once

#include "scene/event_playback.h"

/* The events that these functions play. A horde can cause thousands in a tick. */
constexpr EventMask COMBAT_EVENTS =
    EVENT_BIT(EVENT_TOWER_FIRED) | EVENT_BIT(EVENT_HIT_CHAINED) | EVENT_BIT(EVENT_HIT_LANDED) |
    EVENT_BIT(EVENT_CRITICAL_FIRED) | EVENT_BIT(EVENT_SHOT_EXPIRED) | EVENT_BIT(EVENT_HIT_BLOCKED) |
    EVENT_BIT(EVENT_ENEMY_KILLED) | EVENT_BIT(EVENT_HIT_RESISTED) |
    EVENT_BIT(EVENT_SHIELD_DEPLETED) | EVENT_BIT(EVENT_ENEMY_REGREW) |
    EVENT_BIT(EVENT_TOWER_DISABLED) | EVENT_BIT(EVENT_TRAP_LAID) | EVENT_BIT(EVENT_TRAP_SPRUNG);

/* Plays EVENT_TOWER_FIRED, and returns the seconds until the hit is seen. */
float combat_effects_play_shot(const EventPlayback *playback);

/* Plays any other of the COMBAT_EVENTS. */
void combat_effects_play(const EventPlayback *playback);
