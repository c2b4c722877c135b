/* Plays SoundEffects on a Mixer, within a budget of voices and a rate limit for each effect. */
#pragma once

#include "sound/mixer.h"
#include "sound/sound_effect.h"

constexpr int32_t RATE_LIMIT_SLOTS = 32;

/* Once this many voices are sounding, only priority effects start more. */
constexpr int32_t ORDINARY_VOICES_MAX = 28;

/* Zero it, then call mixer_init() on `mixer`. */
typedef struct {
    Mixer mixer;
    struct {
        const SoundEffect *effect;
        int32_t wait_frames; /* Until the effect may start again; 0 marks a free slot. */
    } limits[RATE_LIMIT_SLOTS];
} EffectPlayer;

/* Starts `effect`, delays it or drops it. Its address identifies it for the rate limit. */
void effect_player_play(EffectPlayer *player, const SoundEffect *effect,
                        const EffectVariation *variation);

/* Counts down the rate limits. */
void effect_player_advance(EffectPlayer *player, int32_t frame_count);
