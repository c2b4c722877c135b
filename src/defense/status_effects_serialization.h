/* Saves, loads and hashes the status effects of one enemy. */
#pragma once

#include "base/codec.h"
#include "defense/status_effects.h"

/* Timers are stored relative to `tick`. To read, `effects` must be zero except for `is_boss`;
 * invalid bytes fail the codec. Writing changes nothing. */
void status_effects_visit(StatusEffects *effects, StatusEffectContext *context, Codec *codec,
                          int32_t tick);
