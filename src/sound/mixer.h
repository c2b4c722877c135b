/* One channel's signal path: voices, reverb, DC filter, limiter and volume. It never allocates. */
#pragma once

#include "base/random.h"
#include "sound/voice.h"

constexpr int32_t VOICES_MAX = 48;
constexpr int32_t REVERB_LINE_COUNT = 6;
constexpr uint32_t REVERB_FRAMES = 4096;

typedef struct {
    float ceiling;     /* The limiter keeps every sample's magnitude within this. */
    float reverb_gain; /* Of the signal sent to the reverb. */
    float feedback;    /* The gain of each pass through a delay line. */
    int32_t tail_ms;   /* After the last voice ends, until the reverb is inaudible. */
} MixerConfig;

typedef struct {
    const MixerConfig *config;
    Voice voices[VOICES_MAX];
    int32_t voice_count;
    Random random;
    uint32_t frame; /* The number of frames rendered; wraps. */
    int32_t tail_frames;
    float reverb_lines[REVERB_LINE_COUNT][REVERB_FRAMES], reverb_lowpass[REVERB_LINE_COUNT];
    float dc_offset[2];
    AudioChunk lookahead; /* The output is delayed by one chunk for the limiter. */
    float lookahead_peak;
    float limiter_gain;
    float volume, target_volume;
} Mixer;

/* `mixer` must be zeroed, and `config` must outlive it. */
void mixer_init(Mixer *mixer, const MixerConfig *config);

/* `volume` is a gain from 0 to 1, which is approached gradually while anything sounds. */
void mixer_set_volume(Mixer *mixer, float volume);

/* Drops the note if the mixer is muted or has no free voice: stealing one would click. */
void mixer_play(Mixer *mixer, const Note *note);

/* False when the output would be silence. */
[[nodiscard]] static inline bool mixer_is_busy(const Mixer *mixer) {
    return mixer->tail_frames > 0;
}

/* Adds the next CHUNK_FRAMES samples to each of `left` and `right`. */
void mixer_render(Mixer *mixer, float *left, float *right);
