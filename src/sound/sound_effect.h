/* Sound effects as constant data, and the requests to play them. */
#pragma once

#include "sound/voice.h"

constexpr int32_t EFFECT_LAYERS_MAX = 3;
constexpr int32_t SEQUENCE_NOTES_MAX = 7;

/* One note of an effect. */
typedef struct {
    Timbre timbre;
    uint8_t level; /* Percent; 0 ends the list of layers. */
    uint16_t hz, end_hz, length_ms;
    uint8_t attack_ms, delay_ms;
} EffectLayer;

typedef struct {
    uint16_t gap_ms; /* The minimum interval between two plays of this effect. */
    EffectLayer layers[EFFECT_LAYERS_MAX];
    /* A priority effect has no random detuning or attenuation, and may use every voice. */
    bool is_priority;
    /* Repeat i plays the layers again, `step_ms` later and `sequence[i]` semitones higher. */
    uint8_t step_ms, repeat_count;
    int8_t sequence[SEQUENCE_NOTES_MAX - 1];
} SoundEffect;

/* How one play differs from its effect. Zeroed, it does not. */
typedef struct {
    float pan; /* From -1 (left) to 1. */
    float semitones;
    float size;           /* 1 doubles the length and raises the gain by an eighth. */
    Timbre custom_timbre; /* For layers of TIMBRE_CUSTOM. */
    float detune;         /* The largest additional random shift, in semitones. */
} EffectVariation;
