/* What the game asks to be heard. A Sound makes no samples: it collects requests into a SoundUpdate
 * of fixed size, which the platform takes after each frame and passes to the Synthesizer. */
#pragma once

#include "sound/sound_update.h"

typedef enum : uint8_t { CUE_PRESS, CUE_REJECT, CUE_SELECT, CUE_MEDAL, CUE_COUNT } SoundCue;

typedef struct Sound Sound;

/* Starts with both volumes at 100 and no music. */
[[nodiscard]] Sound *sound_new(void);
void sound_free(Sound *sound);

/* `percent` is clamped to the range 0 to 100. */
void sound_set_volume(Sound *sound, SoundChannel channel, int32_t percent);

/* Selects the music of a map's theme, or none for null. An unknown theme gets the first theme's
 * music. `is_intense` adds drums and denser accompaniment. Cheap enough to call in every frame. */
void sound_set_music(Sound *sound, const char *theme, bool is_intense);

void sound_play_cue(Sound *sound, SoundCue cue);

/* `effect` must have static storage duration. Any number of requests may be made between two
 * updates: those that the synthesizer's rate limits would drop are dropped here. */
void sound_play_effect(Sound *sound, const SoundEffect *effect, EffectVariation variation);

/* Whether only priority effects are accepted until the next update, so that a caller can skip the
 * work of choosing any other. */
[[nodiscard]] bool sound_is_saturated(const Sound *sound);

/* Copies what was requested since the last call to `update`. Returns false if nothing changed. */
[[nodiscard]] bool sound_take_update(Sound *sound, SoundUpdate *update);
