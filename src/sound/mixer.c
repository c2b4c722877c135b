#include "sound/mixer.h"

#include "base/float_math.h"

#include <math.h>
#include <string.h>

static constexpr float LIMITER_RELEASE_PER_CHUNK = 0.004f; /* A time constant of 1/6 s. */
static constexpr float VOLUME_STEP_PER_CHUNK = 0.02f;

/* Primes, so that no two echoes line up. */
static const uint16_t REVERB_DELAY_FRAMES[REVERB_LINE_COUNT] = {1031, 1483, 1993, 2503, 3163, 3907};

void mixer_init(Mixer *mixer, const MixerConfig *config) {
    mixer->config = config;
    mixer->limiter_gain = mixer->volume = mixer->target_volume = 1;
}

void mixer_set_volume(Mixer *mixer, float volume) {
    mixer->target_volume = volume;
    if (!mixer_is_busy(mixer)) mixer->volume = volume;
}

static void restart_tail(Mixer *mixer) {
    mixer->tail_frames = mixer->config->tail_ms * FRAMES_PER_MS;
}

void mixer_play(Mixer *mixer, const Note *note) {
    if (mixer->target_volume == 0 || mixer->voice_count == VOICES_MAX) return;
    mixer->voices[mixer->voice_count++] = voice_make(note, random_next(&mixer->random));
    restart_tail(mixer);
}

static void add_voices(Mixer *mixer, AudioChunk *mix) {
    if (mixer->voice_count <= 0) return;
    restart_tail(mixer);
    for (int32_t i = mixer->voice_count - 1; i >= 0; i--)
        if (!voice_render(&mixer->voices[i], mix))
            mixer->voices[i] = mixer->voices[--mixer->voice_count];
}

/* A feedback delay network: each line's output is low-pass filtered and fed to all lines. */
static void add_reverb(Mixer *mixer, AudioChunk *mix) {
    const MixerConfig *config = mixer->config;
    float *reverb_lowpass = mixer->reverb_lowpass;
    for (int i = 0; i < CHUNK_FRAMES; i++, mixer->frame++) {
        float sum = 0, dry = (mix->left[i] + mix->right[i]) * config->reverb_gain;
        for (int line = 0; line < REVERB_LINE_COUNT; line++) {
            float delayed = mixer->reverb_lines[line][(mixer->frame - REVERB_DELAY_FRAMES[line]) %
                                                      REVERB_FRAMES];
            reverb_lowpass[line] += 0.4f * (delayed - reverb_lowpass[line]);
            sum += reverb_lowpass[line];
        }
        for (int line = 0; line < REVERB_LINE_COUNT; line++)
            mixer->reverb_lines[line][mixer->frame % REVERB_FRAMES] =
                dry + config->feedback * (reverb_lowpass[line] - sum * (2.0f / REVERB_LINE_COUNT));
        mix->left[i] += reverb_lowpass[0] - reverb_lowpass[3] + reverb_lowpass[4];
        mix->right[i] += reverb_lowpass[1] - reverb_lowpass[2] + reverb_lowpass[5];
    }
}

/* High-pass filters one chunk in place, and returns its peak magnitude. */
static float remove_dc_offset(float *samples, float *dc_offset) {
    float peak = 0;
    for (int i = 0; i < CHUNK_FRAMES; i++) {
        *dc_offset += 0.004f * (samples[i] - *dc_offset);
        samples[i] -= *dc_offset;
        peak = float_max(peak, fabsf(samples[i]));
    }
    return peak;
}

static void reset_to_silence(Mixer *mixer) {
    mixer->voice_count = mixer->tail_frames = 0;
    memset(mixer->reverb_lines, 0, sizeof mixer->reverb_lines);
    memset(mixer->reverb_lowpass, 0, sizeof mixer->reverb_lowpass);
    memset(mixer->dc_offset, 0, sizeof mixer->dc_offset);
    mixer->lookahead = (AudioChunk){};
}

void mixer_render(Mixer *mixer, float *left, float *right) {
    AudioChunk mix = {};
    add_voices(mixer, &mix);
    add_reverb(mixer, &mix);
    float peak = float_max(remove_dc_offset(mix.left, &mixer->dc_offset[0]),
                           remove_dc_offset(mix.right, &mixer->dc_offset[1]));

    /* The gain ramps linearly, so a gain that is safe at both ends is safe across the chunk. */
    float ceiling = mixer->config->ceiling, from = mixer->limiter_gain * mixer->volume;
    mixer->limiter_gain =
        float_min(mixer->limiter_gain + (1 - mixer->limiter_gain) * LIMITER_RELEASE_PER_CHUNK,
                  ceiling / float_max(ceiling, float_max(peak, mixer->lookahead_peak)));
    mixer->volume =
        float_max(mixer->volume - VOLUME_STEP_PER_CHUNK,
                  float_min(mixer->volume + VOLUME_STEP_PER_CHUNK, mixer->target_volume));
    float slope = (mixer->limiter_gain * mixer->volume - from) / CHUNK_FRAMES;
    for (int i = 0; i < CHUNK_FRAMES; i++) {
        left[i] += mixer->lookahead.left[i] * (from + slope * (float)i);
        right[i] += mixer->lookahead.right[i] * (from + slope * (float)i);
    }
    mixer->lookahead = mix;
    mixer->lookahead_peak = peak;

    mixer->tail_frames -= CHUNK_FRAMES;
    if (mixer->tail_frames <= 0 || mixer->volume == 0) reset_to_silence(mixer);
}
