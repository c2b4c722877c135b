#include "web/audio_thread.h"

#include "sound/synthesizer.h"

#include <assert.h>

static Synthesizer synthesizer;
static Buffer samples;

int32_t audio_get_sample_rate(void) {
    return SOUND_RATE_HZ;
}

void audio_start(void) {
    synthesizer_init(&synthesizer);
}

void audio_apply_update(const void *update, [[maybe_unused]] size_t length) {
    assert(length == sizeof(SoundUpdate));
    synthesizer_apply_update(&synthesizer, update);
}

const Buffer *audio_render(int32_t frame_count) {
    buffer_truncate(&samples, 0);
    void *block = buffer_extend(&samples, 2 * (size_t)frame_count * sizeof(float));
    float *left = block;
    synthesizer_render(&synthesizer, left, left + frame_count, frame_count);
    return &samples;
}
