#include "sound/voice.h"

#include "base/float_math.h"

#include <math.h>

static constexpr float CHUNK_MS = 1000.0f * CHUNK_FRAMES / SOUND_RATE_HZ;
static constexpr float HALF_TURN = 2147483648.0f;
static constexpr float HIGHEST_HZ = 9000.0f;

typedef struct {
    float modulator_ratio;               /* Of the modulator's frequency to the carrier's. */
    float attack_modulation, modulation; /* Depth in half turns: decaying, and constant. */
    float vibrato, vibrato_hz;           /* `vibrato` is a fraction of the frequency. */
} TimbreParameters;

static const TimbreParameters TIMBRE_PARAMETERS[TIMBRE_COUNT] = {
    [TIMBRE_WOOD] = {3, 0.45f, 0},
    [TIMBRE_PLUCK] = {1, 0.7f, 0.2f},
    [TIMBRE_KEYS] = {2, 0.25f, 0.08f},
    [TIMBRE_BELL] = {3.5f, 0.25f, 0.1f},
    [TIMBRE_METAL] = {1.41f, 0.8f, 0.6f},
    [TIMBRE_SQUARE] = {2, 0.15f, 0.45f},
    [TIMBRE_BUZZ] = {1, 0.4f, 0.9f},
    [TIMBRE_GROWL] = {0.5f, 0.4f, 0.9f, 0.09f, 31},
    [TIMBRE_WARBLE] = {2, 0, 0.2f, 0.16f, 17},
    [TIMBRE_FLUTE] = {1, 0.08f, 0.12f, 0.004f, 5},
    [TIMBRE_REED] = {2, 0, 0.3f, 0.003f, 4.5f},
    [TIMBRE_HORN] = {1, 0.15f, 0.5f, 0.002f, 5.5f},
    [TIMBRE_PAD] = {1.002f, 0, 0.25f, 0.002f, 0.7f},
};

float voice_get_pitch_ratio(float semitones) {
    return expf(semitones * logf(2) / 12);
}

static float get_sine(uint32_t phase) {
    return fast_sin_pi((float)(int32_t)phase / HALF_TURN);
}

static uint32_t convert_to_phase(float turns) {
    return (uint32_t)(int64_t)(turns * 2 * HALF_TURN);
}

static float cube(float x) {
    return x * x * x;
}

Voice voice_make(const Note *note, uint32_t noise_seed) {
    return (Voice){.note = *note,
                   .age_ms = -note->delay_ms,
                   .phase = note->timbre >= TIMBRE_NOISE ? noise_seed : 0};
}

/* Rises from 0 over the attack and is exactly 0 again at the end, so nothing clicks. */
static float get_envelope(const Note *note, float age_ms) {
    if (age_ms >= note->length_ms) return 0;
    if (age_ms < note->attack_ms) return age_ms / note->attack_ms;
    float remaining = (note->length_ms - age_ms) / (note->length_ms - note->attack_ms);
    bool is_sustained = note->timbre >= TIMBRE_FLUTE && note->timbre <= TIMBRE_PAD;
    return is_sustained ? remaining * remaining * (3 - 2 * remaining) : cube(remaining);
}

static void render_tone(Voice *voice, float hz, float onset, float *samples) {
    const TimbreParameters *timbre = &TIMBRE_PARAMETERS[voice->note.timbre];
    hz *=
        1 + timbre->vibrato * get_sine(convert_to_phase(timbre->vibrato_hz * voice->age_ms / 1000));
    uint32_t step = convert_to_phase(hz / SOUND_RATE_HZ);
    uint32_t modulator_step = convert_to_phase(hz * timbre->modulator_ratio / SOUND_RATE_HZ);
    /* Divided by 4, to fit an int32_t. */
    float modulation =
        (timbre->modulation + timbre->attack_modulation * cube(onset)) * (HALF_TURN / 4);
    uint32_t phase = voice->phase, modulator_phase = voice->modulator_phase;
    for (int i = 0; i < CHUNK_FRAMES; i++, phase += step, modulator_phase += modulator_step) {
        uint32_t offset = (uint32_t)(int32_t)(modulation * get_sine(modulator_phase));
        samples[i] = get_sine(phase + offset * 4);
    }
    voice->phase = phase;
    voice->modulator_phase = modulator_phase;
}

/* White noise through a state-variable filter, scaled to be as loud at any pitch. */
static void render_noise(Voice *voice, float hz, float *samples) {
    float tuning = 2 * fast_sin_pi(hz / SOUND_RATE_HZ), scale = 0.8f / (sqrtf(tuning) * HALF_TURN);
    for (int i = 0; i < CHUNK_FRAMES; i++) {
        voice->phase = voice->phase * 1664525 + 1013904223;
        voice->lowpass += tuning * voice->bandpass;
        voice->bandpass += tuning * ((float)(int32_t)voice->phase * scale - voice->lowpass -
                                     0.7f * voice->bandpass);
        samples[i] = voice->note.timbre == TIMBRE_RUMBLE ? voice->lowpass : voice->bandpass;
    }
}

bool voice_render(Voice *voice, AudioChunk *mix) {
    const Note *note = &voice->note;
    voice->age_ms += CHUNK_MS;
    if (voice->age_ms <= 0) return true;

    float samples[CHUNK_FRAMES];
    float onset = cube(1 - voice->age_ms / note->length_ms);
    float hz = note->end_hz + (note->hz - note->end_hz) * onset;
    if (hz > HIGHEST_HZ) hz = HIGHEST_HZ;
    if (note->timbre >= TIMBRE_NOISE)
        render_noise(voice, hz, samples);
    else
        render_tone(voice, hz, onset, samples);

    float from = voice->level;
    voice->level = note->gain * get_envelope(note, voice->age_ms);
    float slope = (voice->level - from) / CHUNK_FRAMES;
    float left = fast_sin_pi((1 - note->pan) / 4), right = fast_sin_pi((1 + note->pan) / 4);
    for (int i = 0; i < CHUNK_FRAMES; i++) {
        float sample = samples[i] * (from + slope * (float)i);
        mix->left[i] += sample * left;
        mix->right[i] += sample * right;
    }
    return voice->age_ms < note->length_ms;
}
