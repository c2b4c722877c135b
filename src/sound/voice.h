/* One sounding note: two-operator phase modulation, or filtered noise. A frame is one sample for
 * each of the two stereo channels. */
#pragma once

#include <stdint.h>

constexpr int32_t SOUND_RATE_HZ = 48000;
constexpr int32_t FRAMES_PER_MS = SOUND_RATE_HZ / 1000;

/* Frequency, envelope and modulation depth are computed once for this many frames. */
constexpr int32_t CHUNK_FRAMES = 32;

typedef enum : uint8_t {
    TIMBRE_SINE,
    TIMBRE_WOOD,
    TIMBRE_PLUCK,
    TIMBRE_KEYS,
    TIMBRE_BELL,
    TIMBRE_METAL,
    TIMBRE_SQUARE,
    TIMBRE_BUZZ,
    TIMBRE_GROWL,
    TIMBRE_WARBLE,
    TIMBRE_FLUTE, /* This and the next three sustain. */
    TIMBRE_REED,
    TIMBRE_HORN,
    TIMBRE_PAD,
    TIMBRE_NOISE,  /* Band-pass noise around the note's frequency. */
    TIMBRE_RUMBLE, /* Low-pass noise below it. */
    TIMBRE_COUNT,
    TIMBRE_CUSTOM = TIMBRE_COUNT /* In an effect: EffectVariation.custom_timbre. */
} Timbre;

typedef struct {
    Timbre timbre;
    float hz, end_hz; /* The frequency glides from one to the other, quickly at first. */
    float delay_ms, attack_ms, length_ms;
    float gain;
    float pan; /* From -1 (left) to 1. */
} Note;

typedef struct {
    Note note;
    float age_ms; /* Negative during the note's delay. */
    float level;
    uint32_t phase, modulator_phase; /* A turn is 2^32. For noise, `phase` is the generator. */
    float lowpass, bandpass;         /* The state of the noise filter. */
} Voice;

typedef struct {
    float left[CHUNK_FRAMES], right[CHUNK_FRAMES];
} AudioChunk;

[[nodiscard]] Voice voice_make(const Note *note, uint32_t noise_seed);

/* Adds the voice's next chunk to `mix`. Returns false once the note has ended. */
[[nodiscard]] bool voice_render(Voice *voice, AudioChunk *mix);

/* Returns the frequency ratio of an interval. */
[[nodiscard]] float voice_get_pitch_ratio(float semitones);
