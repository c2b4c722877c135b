/* The effects of the triggers of enemies and of abilities. */
#pragma once

#include "scene/event_playback.h"

constexpr EventMask ACTION_EVENTS = EVENT_BIT(EVENT_TRIGGER_FIRED) | EVENT_BIT(EVENT_ABILITY_CAST) |
                                    EVENT_BIT(EVENT_ABILITY_STRUCK);

/* Plays one of the ACTION_EVENTS. */
void action_effects_play(const EventPlayback *playback);
