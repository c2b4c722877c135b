/* Renders effects and music to stereo samples at SOUND_RATE_HZ. In a browser it runs on the audio
 * thread, so it never allocates. The channels' limiters keep their sum from clipping. */
#pragma once

#include "sound/effect_player.h"
#include "sound/music.h"
#include "sound/sound_update.h"

/* About 200 KB: allocate it statically or on the heap. */
typedef struct {
    EffectPlayer effects;
    Music music;
} Synthesizer;

/* `synthesizer` must be zeroed. It starts silent. */
void synthesizer_init(Synthesizer *synthesizer);

void synthesizer_apply_update(Synthesizer *synthesizer, const SoundUpdate *update);

/* False when the output is silence until the next update. */
[[nodiscard]] bool synthesizer_is_busy(const Synthesizer *synthesizer);

/* Writes `frame_count` samples, a multiple of CHUNK_FRAMES, to each of `left` and `right`. A
 * channel that is muted or silent costs nothing. */
void synthesizer_render(Synthesizer *synthesizer, float *left, float *right, int32_t frame_count);
