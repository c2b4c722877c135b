/* The columns of a layer are timbre, level, initial and final frequency, length, attack, delay. */
#include "sound/enemy_sounds.h"

#include "base/integer_math.h"
#include "sound/sound_names.h"

typedef struct {
    SoundEffect call; /* Played on arrival, and with the warning of a trigger. */
    SoundEffect death;
} EnemyVoice;

typedef struct {
    const char *name;
    Timbre custom_timbre;
    int8_t semitones;
    uint8_t size_percent;
    const EnemyVoice *voice; /* Null for ARRIVAL and DEATH in `custom_timbre`. */
} EnemySound;

/* clang-format off */
static const EnemyVoice WISP = {
    {700, {{TIMBRE_FLUTE, 8, 520, 700, 420, 150}, {TIMBRE_NOISE, 5, 1800, 2600, 420, 180}}},
    {60, {{TIMBRE_FLUTE, 16, 1250, 520, 240, 8}, {TIMBRE_NOISE, 18, 4200, 1500, 170, 6}}}};
static const EnemyVoice KITE = {
    {600, {{TIMBRE_NOISE, 15, 1100, 1500, 45, 6}}, false, 55, 3, {2, -1, 3}},
    {60, {{TIMBRE_NOISE, 34, 1700, 5200, 130, 3}, {TIMBRE_WOOD, 24, 880, 500, 50}}}};
static const EnemyVoice BUBBLE = {
    {600, {{TIMBRE_SINE, 16, 330, 760, 110, 12}}, false, 90, 1, {4}},
    {50, {{TIMBRE_SINE, 42, 420, 1500, 70, 2}, {TIMBRE_BELL, 9, 2350, 2350, 170, 0, 30}}}};
static const EnemyVoice MENDER = {
    {700, {{TIMBRE_KEYS, 11, 1047, 1047, 260, 6}}, false, 110, 1, {4}},
    {70, {{TIMBRE_KEYS, 24, 1319, 1250, 170}, {TIMBRE_NOISE, 17, 2800, 1700, 30}}, false, 70, 1, {-6}}};
static const EnemyVoice PIPER = {
    {800, {{TIMBRE_REED, 8, 587, 587, 100, 8}, {TIMBRE_REED, 3, 294, 294, 100, 8}}, false, 80, 3, {2, 4, 7}},
    {80, {{TIMBRE_REED, 17, 700, 190, 340, 6}, {TIMBRE_NOISE, 26, 2400, 1200, 45}}}};
static const EnemyVoice SMUDGE = {
    {700, {{TIMBRE_RUMBLE, 26, 700, 350, 120, 18}}, false, 150, 1, {-2}},
    {70, {{TIMBRE_RUMBLE, 48, 1500, 300, 280, 5}, {TIMBRE_SINE, 30, 240, 110, 100}}}};
static const EnemyVoice HIVE_QUEEN = {
    {900, {{TIMBRE_BUZZ, 22, 147, 220, 1100, 160}, {TIMBRE_BUZZ, 18, 151, 227, 1100, 200}, {TIMBRE_WARBLE, 9, 660, 990, 800, 120, 120}}, true},
    {400, {{TIMBRE_BUZZ, 24, 330, 62, 1300, 10}, {TIMBRE_WARBLE, 11, 1400, 260, 1000, 20, 90}}, true}};
static const EnemyVoice DUST_BARON = {
    {900, {{TIMBRE_HORN, 20, 147, 147, 340, 30}, {TIMBRE_HORN, 13, 220, 220, 340, 30}, {TIMBRE_NOISE, 10, 700, 1700, 420, 120}}, true, 230, 2, {0, 3}},
    {400, {{TIMBRE_WOOD, 30, 210, 120, 150}, {TIMBRE_HORN, 13, 196, 165, 300, 20}, {TIMBRE_NOISE, 17, 1500, 500, 220}}, true, 170, 3, {-2, -5, -9}}};
static const EnemyVoice LEVIATHAN = {
    {900, {{TIMBRE_FLUTE, 22, 165, 392, 900, 220}, {TIMBRE_PAD, 16, 82, 98, 1100, 250}}, true, 255, 1, {-5}},
    {400, {{TIMBRE_FLUTE, 22, 440, 98, 1600, 90}, {TIMBRE_NOISE, 14, 3200, 700, 1300, 200, 150}}, true}};
static const EnemyVoice STORM_KING = {
    {900, {{TIMBRE_NOISE, 34, 4200, 900, 160}, {TIMBRE_RUMBLE, 58, 900, 130, 1500, 50, 60}, {TIMBRE_GROWL, 22, 98, 73, 1100, 120, 120}}, true},
    {400, {{TIMBRE_NOISE, 26, 5200, 1100, 130}, {TIMBRE_RUMBLE, 42, 1100, 110, 900, 15}, {TIMBRE_BELL, 13, 196, 185, 900}}, true, 240, 2, {-4, -9}}};

/* The first plays POP when killed, and nothing otherwise. */
static const EnemySound ENEMIES[] = {
    {"balloon"},
    {"grunt", TIMBRE_PLUCK, -3, 20},    {"runner", TIMBRE_SQUARE, 6, 0},
    {"tank", TIMBRE_METAL, -13, 110},   {"boss", TIMBRE_GROWL, -15, 250},
    {"mite", TIMBRE_SINE, 14, 0},       {"beetle", TIMBRE_WOOD, 1, 20},
    {"skitter", TIMBRE_GROWL, 13, 0},   {"moth", TIMBRE_WARBLE, 8, 80},
    {"ironback", TIMBRE_METAL, -7, 80}, {"dart", TIMBRE_BUZZ, 11, 0},
    {"behemoth", TIMBRE_GROWL, -19, 250},
    {"wisp", TIMBRE_FLUTE, .voice = &WISP},     {"kite", TIMBRE_NOISE, .voice = &KITE},
    {"bubble", TIMBRE_SINE, .voice = &BUBBLE},  {"mender", TIMBRE_KEYS, .voice = &MENDER},
    {"piper", TIMBRE_REED, .voice = &PIPER},    {"smudge", TIMBRE_RUMBLE, .voice = &SMUDGE},
    {"hive-queen", TIMBRE_BUZZ, 0, 0, &HIVE_QUEEN},
    {"hive-queen-2", TIMBRE_BUZZ, -2, 25, &HIVE_QUEEN},
    {"hive-queen-3", TIMBRE_BUZZ, -4, 50, &HIVE_QUEEN},
    {"dust-baron", TIMBRE_HORN, 0, 0, &DUST_BARON},
    {"dust-baron-2", TIMBRE_HORN, -2, 25, &DUST_BARON},
    {"dust-baron-3", TIMBRE_HORN, -4, 50, &DUST_BARON},
    {"leviathan", TIMBRE_FLUTE, 0, 0, &LEVIATHAN},
    {"leviathan-2", TIMBRE_FLUTE, -2, 25, &LEVIATHAN},
    {"leviathan-3", TIMBRE_FLUTE, -4, 50, &LEVIATHAN},
    {"storm-king", TIMBRE_GROWL, 0, 0, &STORM_KING},
    {"storm-king-2", TIMBRE_GROWL, -2, 25, &STORM_KING},
    {"storm-king-3", TIMBRE_GROWL, -4, 50, &STORM_KING},
};

static const SoundEffect POP = {14, {{TIMBRE_SINE, 44, 1050, 430, 55}, {TIMBRE_NOISE, 34, 3000, 1700, 30}}};
static const SoundEffect BURST = {120, {{TIMBRE_SINE, 70, 190, 45, 520}, {TIMBRE_RUMBLE, 55, 3000, 200, 600}, {TIMBRE_WARBLE, 12, 900, 200, 600, 30, 60}}, true};
static const SoundEffect ARRIVAL = {170, {{TIMBRE_CUSTOM, 13, 330, 470, 130, 15}}};
static const SoundEffect DEATH = {40, {{TIMBRE_CUSTOM, 28, 620, 210, 170, 2}, {TIMBRE_NOISE, 24, 1900, 700, 80}}};
static const SoundEffect ESCAPE = {300, {{TIMBRE_CUSTOM, 20, 440, 520, 120, 8, 90}}, true, 110, 2, {-3, 4}};

/* A boss's triggers have priority. Those of other enemies may come by the thousand, and do not. */
static const SoundEffect WARNING = {300, {{TIMBRE_SQUARE, 10, 740, 740, 70, 3}}, false, 100, 1, {0}};
static const SoundEffect ACTION = {150, {{TIMBRE_WARBLE, 15, 300, 620, 170, 10}, {TIMBRE_NOISE, 10, 900, 2400, 130, 20}}};
static const SoundEffect BOSS_WARNING = {700, {{TIMBRE_SQUARE, 16, 622, 622, 150, 4}, {TIMBRE_BELL, 9, 1245, 1245, 200}}, true, 160, 3, {-6, 0, -6}};
static const SoundEffect BOSS_ACTIONS[ENEMY_ACTION_KIND_COUNT] = {
    [ENEMY_ACTION_SUMMON] = {350, {{TIMBRE_SINE, 34, 200, 480, 110, 4}, {TIMBRE_BUZZ, 10, 260, 330, 150, 15}}, true, 70, 4, {3, 5, 8, 12}},
    [ENEMY_ACTION_DASH] = {350, {{TIMBRE_NOISE, 38, 350, 3400, 620, 110}, {TIMBRE_GROWL, 26, 80, 240, 560, 40}}, true},
    [ENEMY_ACTION_DISABLE] = {350, {{TIMBRE_NOISE, 42, 6000, 1300, 130}, {TIMBRE_BUZZ, 26, 700, 55, 700}, {TIMBRE_RUMBLE, 44, 1300, 140, 800, 10, 40}}, true},
    [ENEMY_ACTION_SHIELD] = {350, {{TIMBRE_METAL, 16, 330, 660, 600, 60}, {TIMBRE_PAD, 15, 440, 880, 560, 120}}, true},
    [ENEMY_ACTION_HEAL] = {350, {{TIMBRE_FLUTE, 14, 311, 330, 300, 50}, {TIMBRE_SINE, 12, 622, 660, 340, 30}}, true, 110, 3, {3, 6, 9}},
    [ENEMY_ACTION_FORM] = {600, {{TIMBRE_SINE, 60, 150, 40, 800}, {TIMBRE_RUMBLE, 46, 2600, 200, 900}, {TIMBRE_HORN, 20, 110, 156, 1000, 220, 160}}, true},
};
/* clang-format on */

const char *sound_get_enemy_sound_name(int32_t index) {
    return index < COUNT_OF(ENEMIES) ? ENEMIES[index].name : nullptr;
}

/* A balloon pops lower and longer each time that its total hit points double. */
static void play_pop(Sound *sound, const EnemyKind *kind, float pan) {
    int32_t doublings = min32(31 - __builtin_clz((uint32_t)kind->total_hp | 1), 9);
    float tier = (float)(doublings + min32(kind->total_hp, 5) - 1);
    sound_play_effect(
        sound, &POP,
        (EffectVariation){
            .pan = pan, .semitones = 4 - 1.5f * tier, .size = tier / 7, .detune = 1.5f});
}

/* A change of form, which is always the last action, is heard in preference to the first action. */
static const SoundEffect *get_action_effect(const EnemyKind *kind, int32_t trigger_index) {
    if (!kind->boss) return &ACTION;
    const EnemyTrigger *trigger = &kind->triggers[trigger_index];
    bool changes_form = trigger->actions[trigger->action_count - 1].kind == ENEMY_ACTION_FORM;
    return &BOSS_ACTIONS[changes_form ? ENEMY_ACTION_FORM : trigger->actions[0].kind];
}

static void play_voice(Sound *sound, const EnemyKind *kind, EventKind event_kind, float pan) {
    const EnemySound *enemy =
        &ENEMIES[sound_names_find_index(sound_get_enemy_sound_name, kind->appearance.sound)];
    if (enemy == ENEMIES) {
        if (event_kind == EVENT_ENEMY_KILLED) play_pop(sound, kind, pan);
        return;
    }
    const SoundEffect *effect = enemy->voice ? &enemy->voice->call : &ARRIVAL;
    if (event_kind == EVENT_ENEMY_KILLED) effect = enemy->voice ? &enemy->voice->death : &DEATH;
    if (event_kind == EVENT_ENEMY_LEAKED) effect = &ESCAPE;
    sound_play_effect(sound, effect,
                      (EffectVariation){.pan = pan,
                                        .semitones = enemy->semitones,
                                        .size = (float)enemy->size_percent / 100,
                                        .custom_timbre = enemy->custom_timbre});
}

void sound_play_enemy_event(Sound *sound, const EnemyKind *kind, const Event *event, float pan) {
    EffectVariation variation = {.pan = pan};
    if (event->kind == EVENT_TRIGGER_FIRED) {
        sound_play_effect(sound, get_action_effect(kind, event->trigger.index), variation);
        return;
    }
    if (event->kind == EVENT_TRIGGER_WARNED)
        sound_play_effect(sound, kind->boss ? &BOSS_WARNING : &WARNING, variation);
    if (event->kind == EVENT_ENEMY_KILLED && kind->boss)
        sound_play_effect(sound, &BURST, variation);
    play_voice(sound, kind, event->kind, pan);
}
