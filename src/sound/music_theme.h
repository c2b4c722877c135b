/* The parameters of each map theme's music. */
#pragma once

#include "sound/voice.h"

typedef enum : uint8_t {
    SCALE_MAJOR,
    SCALE_MIXOLYDIAN,
    SCALE_DORIAN,
    SCALE_MINOR,
    SCALE_COUNT
} MusicScale;

constexpr int32_t SCALE_NOTES = 7;

/* Semitones above the tonic. */
extern const uint8_t SCALES[SCALE_COUNT][SCALE_NOTES];

typedef struct {
    const char *name;
    char chords[17]; /* The scale degree of the root of each of 16 bars; every eighth is '1'. */
    uint16_t key_hz, step_ms;
    MusicScale scale;
    uint8_t bar_steps, swing_ms;
    Timbre melody_timbre, arpeggio_timbre;
    /* In each mask, bit i stands for step i of a bar. */
    uint8_t calm_beats; /* Where the arpeggio plays between waves. */
    uint8_t drum_beats, brush_beats;
} MusicTheme;

/* Returns null past the last theme. */
[[nodiscard]] const MusicTheme *music_theme_get(int32_t index);

/* Returns the first theme for an unknown name. */
[[nodiscard]] const MusicTheme *music_theme_find(const char *name);
