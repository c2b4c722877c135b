/* A step is an eighth note. Two bars make a phrase, and four phrases a verse in the form A A B A,
 * which ends on the tonic. Each pair of verses shares a melody, the second over the second half of
 * the theme's chords. Every fifth verse has no melody. */
#include "sound/music.h"

#include "base/integer_math.h"

static constexpr int32_t PHRASE_BARS = 2;
static constexpr int32_t VERSE_BARS = 8;
static constexpr int32_t VERSE_COUNT = 1000;
static constexpr float INTENSITY_CHANGE_PER_STEP = 0.125f;

/* Bit i starts a note at step i of a phrase. The rows are for six and for eight steps a bar. */
static const uint16_t RHYTHMS[2][6] = {
    {0x06d, 0x25d, 0x1e9, 0x079, 0x275, 0x36d},
    {0x0159, 0x115d, 0x0579, 0x19d1, 0x036d, 0x1375},
};

typedef struct {
    Music *music;
    const MusicTheme *theme;
    int32_t beat, bar, verse; /* `beat` counts steps in the bar. */
    int32_t chord;            /* The degree of its root. */
    float step_ms, swing_delay_ms;
} MusicPosition;

static int32_t wrap_index(int32_t value, int32_t count) {
    return (value % count + count) % count;
}

static float get_degree_hz(const MusicTheme *theme, int32_t degree) {
    int32_t within = wrap_index(degree, SCALE_NOTES), octave = (degree - within) / SCALE_NOTES;
    return (float)theme->key_hz *
           voice_get_pitch_ratio((float)(12 * octave + SCALES[theme->scale][within]));
}

static bool is_chord_tone(const MusicPosition *position, int32_t degree) {
    int32_t above = wrap_index(degree - position->chord, SCALE_NOTES);
    return above == 0 || above == 2 || above == 4;
}

/* A passing note is consonant if it is a whole tone above the scale degree below it. */
static bool is_consonant(const MusicPosition *position, int32_t degree) {
    return is_chord_tone(position, degree) || get_degree_hz(position->theme, degree) >
                                                  1.1f * get_degree_hz(position->theme, degree - 1);
}

static void play_note(const MusicPosition *position, Timbre timbre, int32_t degree, float steps,
                      float gain, float pan) {
    Mixer *mixer = &position->music->mixer;
    float hz = get_degree_hz(position->theme, degree), length_ms = steps * position->step_ms;
    bool is_sustained = timbre >= TIMBRE_FLUTE;
    mixer_play(mixer, &(Note){timbre, hz, hz, position->swing_delay_ms,
                              timbre == TIMBRE_PAD ? length_ms / 3
                              : is_sustained       ? 45
                                                   : 4,
                              length_ms, gain * random_next_float(&mixer->random, 0.8f, 1), pan});
}

/* Each note is folded into one octave, so that chords move by the smallest steps. */
static void play_chord(const MusicPosition *position) {
    if (position->beat != 0) return;
    for (int32_t i = 0; i < 3; i++)
        play_note(position, TIMBRE_PAD, wrap_index(position->chord + 2 * i + 3, SCALE_NOTES) - 3,
                  1.5f * (float)position->theme->bar_steps, 0.022f, 0.6f * (float)(i - 1));
}

static void play_bass(const MusicPosition *position) {
    int32_t half = position->theme->bar_steps / 2;
    int32_t root = wrap_index(position->chord + 2, SCALE_NOTES) - 2 - SCALE_NOTES;
    float intensity = position->music->intensity;
    if (position->beat == 0)
        play_note(position, TIMBRE_PLUCK, root, 2.0f * (float)position->theme->bar_steps, 0.06f, 0);
    else if (intensity > 0 && (position->beat == half || position->beat == 2 * half - 1))
        play_note(position, TIMBRE_PLUCK, position->beat == half ? root + 4 : root, 3,
                  0.05f * intensity, 0);
}

static void play_arpeggio(const MusicPosition *position) {
    static const int8_t ABOVE_ROOT[] = {0, 4, 7, 9, 7, 4, 9, 7};
    float strength =
        position->theme->calm_beats >> position->beat & 1 ? 1 : position->music->intensity;
    if (strength == 0) return;
    int32_t root = wrap_index(position->chord + 4, SCALE_NOTES) - 4;
    play_note(position, position->theme->arpeggio_timbre, root + ABOVE_ROOT[position->beat], 4,
              0.028f * strength, position->beat % 2 ? 0.55f : -0.55f);
}

static void start_phrase(const MusicPosition *position) {
    Music *music = position->music;
    bool is_middle = position->bar / PHRASE_BARS == 2;
    music->phrase = random_make(position->theme->key_hz + position->theme->step_ms * UINT64_C(1000),
                                (uint32_t)(position->verse / 2 * 2 + is_middle));
    music->rhythm = RHYTHMS[position->theme->bar_steps == 8][random_next_below(&music->phrase, 6)];
    music->degree = (is_middle ? 10 : 6) + random_next_below(&music->phrase, 3);
}

static int32_t choose_next_degree(const MusicPosition *position, bool on_chord) {
    static const int32_t MOVES[] = {-2, -1, -1, -1, 1, 1, 1, 2};
    int32_t move = MOVES[random_next_below(&position->music->phrase, COUNT_OF(MOVES))];
    int32_t degree = position->music->degree;
    if (degree + move < 5 || degree + move > 13) move = -move;
    degree += move;
    while (!(on_chord ? is_chord_tone(position, degree) : is_consonant(position, degree)))
        degree += move > 0 ? 1 : -1;
    return degree;
}

static void play_melody(const MusicPosition *position) {
    Music *music = position->music;
    const MusicTheme *theme = position->theme;
    int32_t step = position->bar % PHRASE_BARS * theme->bar_steps + position->beat;
    if (step == 0) start_phrase(position);
    bool is_cadence = position->bar == VERSE_BARS - 1;
    uint32_t rhythm = is_cadence ? position->beat == 0 : music->rhythm >> step;
    if (!(rhythm & 1) || position->verse % 5 == 4) return;

    int32_t steps = rhythm > 1 ? __builtin_ctz(rhythm >> 1) + 1 : theme->bar_steps - position->beat;
    bool is_strong = steps > 1 || position->beat % (theme->bar_steps / 2) == 0;
    music->degree = is_cadence ? SCALE_NOTES : choose_next_degree(position, is_strong);
    bool is_sustained = theme->melody_timbre >= TIMBRE_FLUTE;
    play_note(position, theme->melody_timbre, music->degree,
              (float)steps + (is_sustained ? 0.8f : 4),
              (is_sustained ? 0.04f : 0.062f) * (1 + music->intensity / 5), 0.15f);
}

static void play_drums(const MusicPosition *position) {
    static const Note DRUM = {TIMBRE_SINE, 150, 50, 0, 2, 220, 0.11f, 0};
    static const Note BRUSH = {TIMBRE_NOISE, 2400, 1500, 0, 3, 150, 0.035f, -0.2f};
    static const Note SHAKER = {TIMBRE_NOISE, 7000, 8000, 0, 12, 70, 0.012f, 0.4f};
    if (position->music->intensity == 0) return;
    bool is_fill =
        position->bar == VERSE_BARS - 1 && position->beat >= position->theme->bar_steps - 2;
    Note note = position->theme->drum_beats >> position->beat & 1               ? DRUM
                : is_fill || position->theme->brush_beats >> position->beat & 1 ? BRUSH
                                                                                : SHAKER;
    note.gain *= position->music->intensity;
    note.delay_ms = position->swing_delay_ms;
    mixer_play(&position->music->mixer, &note);
}

static void play_step(Music *music) {
    const MusicTheme *theme = music->theme;
    int32_t bars = music->step / theme->bar_steps;
    MusicPosition position = {
        .music = music,
        .theme = theme,
        .beat = music->step % theme->bar_steps,
        .bar = bars % VERSE_BARS,
        .verse = bars / VERSE_BARS,
        .chord = theme->chords[bars % (2 * VERSE_BARS)] - '1',
        .step_ms = theme->step_ms,
        .swing_delay_ms = music->step % 2 ? (float)theme->swing_ms : 0,
    };
    if (music->is_intense && music->intensity < 1) music->intensity += INTENSITY_CHANGE_PER_STEP;
    if (!music->is_intense && music->intensity > 0) music->intensity -= INTENSITY_CHANGE_PER_STEP;
    play_chord(&position);
    play_bass(&position);
    play_arpeggio(&position);
    play_melody(&position);
    play_drums(&position);
    music->step = (music->step + 1) % (VERSE_COUNT * VERSE_BARS * theme->bar_steps);
}

void music_set_theme(Music *music, const MusicTheme *theme) {
    music->theme = theme;
    if (!theme || theme == music->last_theme) return;
    music->last_theme = theme;
    music->step = 0;
    /* Two keys at once would clash, so the next theme waits for sounding voices to fade. */
    music->frames_to_step = music->mixer.voice_count > 0 ? 3 * SOUND_RATE_HZ / 2 : 0;
}

void music_compose(Music *music) {
    if (!music->theme) return;
    if (music->frames_to_step <= 0) {
        play_step(music);
        music->frames_to_step += music->theme->step_ms * FRAMES_PER_MS;
    }
    music->frames_to_step -= CHUNK_FRAMES;
}
