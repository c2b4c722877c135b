/* Generates music as it plays: chords, bass, arpeggios, a melody and, when intense, drums. */
#pragma once

#include "sound/mixer.h"
#include "sound/music_theme.h"

/* Zero it, then call mixer_init() on `mixer`. */
typedef struct {
    Mixer mixer;
    const MusicTheme *theme; /* Null for none. */
    const MusicTheme *last_theme;
    bool is_intense;
    float intensity; /* Follows `is_intense` gradually, from 0 to 1. */
    int32_t step, frames_to_step;
    Random phrase;   /* Seeded again for each phrase, so that phrases recur. */
    uint32_t rhythm; /* Bit i is set if step i of the phrase starts a note. */
    int32_t degree;  /* The scale degree of the melody's last note. */
} Music;

/* The last theme resumes where it stopped; any other starts from its beginning. */
void music_set_theme(Music *music, const MusicTheme *theme);

/* Starts the notes that are due in the next CHUNK_FRAMES. */
void music_compose(Music *music);
