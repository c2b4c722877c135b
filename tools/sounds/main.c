/* Writes the game's sounds as WAV files, for listening to and measuring. */
#include "base/buffer.h"
#include "sound/defense_sounds.h"
#include "sound/invaders_sounds.h"
#include "sound/synthesizer.h"

#include <stdio.h>

static constexpr int32_t BLOCKS_PER_SECOND = 20;
static constexpr int32_t BLOCK_FRAMES = SOUND_RATE_HZ / BLOCKS_PER_SECOND;

typedef struct {
    const char *output_directory;
    Sound *sound;
    Synthesizer synthesizer;
    Buffer samples; /* 16-bit stereo. */
    bool has_failed;
} Recorder;

static void add_little_endian(Buffer *buffer, uint32_t value, int bytes) {
    for (int i = 0; i < bytes; i++) *buffer_extend(buffer, 1) = (char)(value >> 8 * i);
}

static void record_block(Recorder *recorder) {
    SoundUpdate update;
    if (sound_take_update(recorder->sound, &update))
        synthesizer_apply_update(&recorder->synthesizer, &update);
    float left[BLOCK_FRAMES], right[BLOCK_FRAMES];
    synthesizer_render(&recorder->synthesizer, left, right, BLOCK_FRAMES);
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        add_little_endian(&recorder->samples, (uint32_t)(int32_t)(left[i] * INT16_MAX), 2);
        add_little_endian(&recorder->samples, (uint32_t)(int32_t)(right[i] * INT16_MAX), 2);
    }
}

static void record_until_silent(Recorder *recorder) {
    do record_block(recorder);
    while (synthesizer_is_busy(&recorder->synthesizer));
}

/* Records until silence, and writes the recording to GROUP-NAME.wav. */
static void write_wav(Recorder *recorder, const char *group, const char *name) {
    record_until_silent(recorder);
    uint32_t size = (uint32_t)recorder->samples.length;
    const uint32_t header[] = {0x46464952 /* RIFF */,
                               size + 36,
                               0x45564157 /* WAVE */,
                               0x20746d66 /* fmt */,
                               16,
                               2 << 16 | 1,
                               SOUND_RATE_HZ,
                               SOUND_RATE_HZ * 4,
                               16 << 16 | 4,
                               0x61746164 /* data */,
                               size};
    Buffer wav = {}, path = {};
    for (size_t i = 0; i < sizeof header / sizeof *header; i++)
        add_little_endian(&wav, header[i], 4);
    buffer_append(&wav, buffer_get_string(&recorder->samples), size);
    buffer_printf(&path, "%s/%s-%s.wav", recorder->output_directory, group, name);
    FILE *file = fopen(path.data, "wb");
    bool written = file && fwrite(wav.data, 1, wav.length, file) == wav.length;
    if (!file || fclose(file) != 0 || !written) {
        perror(path.data);
        recorder->has_failed = true;
    }
    buffer_free(&wav);
    buffer_free(&path);
    buffer_truncate(&recorder->samples, 0);
}

/* Plays an event whose tower, enemy and ability all have the sound `name`. An enemy with more than
 * 200 `total_hp` is a boss, and its trigger at index i has the action of kind i. */
static void play_event(Recorder *recorder, Event event, const char *name, int32_t total_hp) {
    EnemyTrigger triggers[ENEMY_ACTION_KIND_COUNT];
    for (EnemyActionKind kind = 0; kind < ENEMY_ACTION_KIND_COUNT; kind++)
        triggers[kind] = (EnemyTrigger){.actions = {{kind}}, .action_count = 1};
    TowerKind tower = {.appearance.sound = name};
    EnemyKind enemy = {.appearance.sound = name,
                       .total_hp = total_hp,
                       .boss = total_hp > 200,
                       .triggers = triggers};
    Pack pack = {.towers = &tower, .enemies = &enemy, .abilities = &(Ability){.effect = name}};
    if (event.kind == EVENT_HIT_LANDED) event.hit.splash_radius = 1;
    sound_play_defense_event(recorder->sound, &pack, &event, 0);
}

static void record_seconds(Recorder *recorder, double seconds) {
    for (int i = 0; i < (int)(seconds * BLOCKS_PER_SECOND); i++) record_block(recorder);
}

static void record_defense(Recorder *recorder) {
    const char *name;
    for (int32_t i = 0; (name = sound_get_tower_sound_name(i)); i++) {
        play_event(recorder, (Event){.kind = EVENT_TOWER_FIRED}, name, 1);
        write_wav(recorder, "tower", name);
    }
    for (int32_t i = 1; (name = sound_get_enemy_sound_name(i)); i++) {
        for (EventKind kind = EVENT_ENEMY_SPAWNED; kind <= EVENT_ENEMY_LEAKED; kind++) {
            play_event(recorder, (Event){.kind = kind}, name, 1);
            record_seconds(recorder, 0.8);
        }
        write_wav(recorder, "enemy", name);
    }
    for (int32_t total_hp = 1; total_hp <= 256; total_hp *= 2) {
        play_event(recorder, (Event){.kind = EVENT_ENEMY_KILLED}, "balloon", total_hp);
        record_seconds(recorder, 0.3);
    }
    write_wav(recorder, "pops", "tiers");
    for (int32_t i = 0; i < 1000; i++) {
        play_event(recorder, (Event){.kind = EVENT_ENEMY_KILLED}, "balloon", 1 + i % 7);
        if (i % 10 == 9) record_block(recorder);
    }
    write_wav(recorder, "pops", "200-a-second");
    for (EventKind kind = 0; kind <= EVENT_GAME_LOST; kind++) {
        play_event(recorder, (Event){.kind = kind}, "", 1);
        record_until_silent(recorder);
    }
    write_wav(recorder, "defense", "events");
}

static void record_abilities_and_triggers(Recorder *recorder) {
    const char *name;
    for (int32_t i = 0; (name = sound_get_ability_sound_name(i)); i++) {
        play_event(recorder, (Event){.kind = EVENT_ABILITY_CAST}, name, 1);
        record_seconds(recorder, 1.2);
        play_event(recorder, (Event){.kind = EVENT_ABILITY_STRUCK}, name, 1);
        write_wav(recorder, "ability", name);
    }
    play_event(recorder, (Event){.kind = EVENT_TRIGGER_WARNED}, "", HP_MAX);
    for (int32_t i = 0; i < ENEMY_ACTION_KIND_COUNT; i++) {
        record_until_silent(recorder);
        play_event(recorder, (Event){.kind = EVENT_TRIGGER_FIRED, .trigger.index = i}, "", HP_MAX);
    }
    write_wav(recorder, "boss", "triggers");
}

static void record_invaders(Recorder *recorder) {
    for (EventKind kind = EVENT_WAVE_STARTED; kind < EVENT_KIND_COUNT; kind++) {
        sound_play_invaders_event(recorder->sound, &(Event){.kind = kind, .beat.index = 1});
        record_until_silent(recorder);
    }
    write_wav(recorder, "invaders", "events");
}

static void record_cues(Recorder *recorder) {
    for (SoundCue cue = 0; cue < CUE_COUNT; cue++) {
        sound_play_cue(recorder->sound, cue);
        record_seconds(recorder, 0.6);
    }
    write_wav(recorder, "interface", "cues");
}

static void record_music(Recorder *recorder) {
    const MusicTheme *theme;
    for (int32_t i = 0; (theme = music_theme_get(i)); i++) {
        for (int intense = 0; intense < 2; intense++) {
            sound_set_music(recorder->sound, theme->name, intense);
            record_seconds(recorder, 20);
        }
        sound_set_music(recorder->sound, nullptr, false);
        write_wav(recorder, "music", theme->name);
    }
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: sounds OUTPUT_DIRECTORY\n", stderr);
        return 2;
    }
    static Recorder recorder;
    recorder.output_directory = argv[1];
    recorder.sound = sound_new();
    synthesizer_init(&recorder.synthesizer);
    record_defense(&recorder);
    record_abilities_and_triggers(&recorder);
    record_invaders(&recorder);
    record_cues(&recorder);
    record_music(&recorder);
    sound_free(recorder.sound);
    buffer_free(&recorder.samples);
    return recorder.has_failed;
}
