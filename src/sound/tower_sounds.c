/* The columns of a layer are timbre, level, initial and final frequency, length, attack, delay. */
#include "sound/tower_sounds.h"

#include "base/integer_math.h"
#include "sound/sound_names.h"

static constexpr float SECOND_ATTACK_SEMITONES = -5;

typedef struct {
    const char *name;
    SoundEffect attack;
    const SoundEffect *second_attack, *reply; /* Either may be null. */
} TowerSound;

/* clang-format off */
static const SoundEffect BROADSIDE = {160, {{TIMBRE_SINE, 50, 150, 58, 220}, {TIMBRE_RUMBLE, 34, 2200, 300, 260}}, false, 85, 1, {-2}};
static const SoundEffect RANGER_WHISTLE = {250, {{TIMBRE_FLUTE, 15, 1175, 1568, 130, 12}}, true, 120, 1, {5}};
static const SoundEffect TINKER_RATCHET = {250, {{TIMBRE_METAL, 16, 520, 480, 45}, {TIMBRE_REED, 9, 294, 330, 70, 8}}, true, 60, 3, {0, 2, 7}};
static const SoundEffect DRAKE_CHIRP = {250, {{TIMBRE_GROWL, 24, 210, 390, 260, 25}, {TIMBRE_NOISE, 9, 900, 500, 200, 40, 140}}, true};

static const TowerSound TOWERS[] = {
    {"pinwheel", {110, {{TIMBRE_NOISE, 22, 1400, 4200, 130, 18}, {TIMBRE_WARBLE, 11, 700, 1100, 110, 4}}}},
    {"mortar", {120, {{TIMBRE_SINE, 62, 230, 62, 240}, {TIMBRE_NOISE, 30, 750, 260, 150}, {TIMBRE_FLUTE, 3, 1900, 1200, 420, 120, 60}}}},
    {"frostbell", {260, {{TIMBRE_BELL, 17, 1175, 1175, 800}, {TIMBRE_SINE, 8, 1762, 1762, 600, 4, 30}, {TIMBRE_NOISE, 4, 6000, 8000, 300, 50}}}},
    {"needler", {55, {{TIMBRE_PLUCK, 15, 1500, 800, 50}, {TIMBRE_NOISE, 10, 5200, 3600, 28}}}},
    {"farwatch", {140, {{TIMBRE_NOISE, 42, 3800, 800, 130}, {TIMBRE_PLUCK, 40, 330, 110, 260}, {TIMBRE_NOISE, 8, 1400, 600, 300, 10, 130}}}},
    {"orchard", {200, {{TIMBRE_WOOD, 26, 523, 523, 180}, {TIMBRE_NOISE, 6, 3000, 4500, 140, 30}}, false, 70, 1, {7}}},
    {"classic-gun", {65, {{TIMBRE_NOISE, 26, 2600, 1000, 70}, {TIMBRE_SQUARE, 18, 520, 170, 70}}}},
    {"classic-cannon", {130, {{TIMBRE_SINE, 60, 170, 52, 300}, {TIMBRE_RUMBLE, 42, 1800, 220, 300}}}},
    {"classic-frost", {130, {{TIMBRE_BELL, 15, 900, 1700, 240}, {TIMBRE_NOISE, 9, 3500, 7000, 190, 25}}}},
    {"machine-gun", {55, {{TIMBRE_NOISE, 24, 1900, 1100, 45}, {TIMBRE_METAL, 15, 260, 150, 50}}}},
    {"flak", {90, {{TIMBRE_WOOD, 26, 400, 160, 90}, {TIMBRE_NOISE, 20, 900, 2200, 80}, {TIMBRE_NOISE, 12, 2600, 1400, 90, 0, 70}}}},
    {"flame", {120, {{TIMBRE_RUMBLE, 26, 500, 1100, 340, 60}, {TIMBRE_NOISE, 6, 3600, 2400, 240, 40}}}},
    {"maze-cannon", {140, {{TIMBRE_SINE, 62, 140, 44, 380}, {TIMBRE_RUMBLE, 40, 1300, 150, 380}, {TIMBRE_METAL, 9, 420, 400, 160}}}},
    {"ice", {120, {{TIMBRE_METAL, 9, 2400, 1900, 130}, {TIMBRE_BELL, 13, 1568, 1568, 280, 0, 25}, {TIMBRE_NOISE, 8, 7000, 5000, 70}}}},
    {"laser", {85, {{TIMBRE_BUZZ, 15, 2000, 380, 170}, {TIMBRE_SINE, 14, 1000, 190, 170}}}},
    {"hellgate", {300, {{TIMBRE_GROWL, 42, 170, 70, 700, 30}, {TIMBRE_RUMBLE, 36, 250, 1300, 600, 90}, {TIMBRE_SINE, 42, 90, 40, 600, 5}}}},
    {"lantern", {170, {{TIMBRE_KEYS, 17, 880, 1320, 260, 12}, {TIMBRE_PAD, 8, 1760, 1760, 240, 40}}}},
    {"cutter", {120, {{TIMBRE_PLUCK, 34, 196, 147, 170}, {TIMBRE_NOISE, 17, 1200, 3000, 150, 10}, {TIMBRE_WOOD, 14, 700, 620, 50, 0, 90}}}, &BROADSIDE},
    {"kestrel", {190, {{TIMBRE_REED, 10, 2500, 1750, 120, 8}, {TIMBRE_NOISE, 16, 600, 950, 70, 14}}, false, 95, 1, {-1}}},
    {"stormjar", {130, {{TIMBRE_BUZZ, 22, 120, 95, 190}, {TIMBRE_NOISE, 24, 6500, 2600, 70}, {TIMBRE_GROWL, 11, 2900, 900, 130, 0, 15}}}},
    {"nettlepot", {170, {{TIMBRE_SINE, 38, 170, 520, 90, 6}, {TIMBRE_NOISE, 6, 700, 1300, 70, 10}}, false, 70, 2, {5, 2}}},
    {"bramble", {170, {{TIMBRE_WOOD, 30, 260, 620, 70}, {TIMBRE_NOISE, 15, 2200, 4600, 170, 35}, {TIMBRE_PLUCK, 12, 980, 880, 60, 0, 60}}}},
    {"ranger", {70, {{TIMBRE_PLUCK, 24, 440, 370, 130}, {TIMBRE_NOISE, 13, 5600, 2400, 110, 12, 15}}}, .reply = &RANGER_WHISTLE},
    {"tinker", {90, {{TIMBRE_METAL, 20, 740, 330, 70}, {TIMBRE_SINE, 30, 210, 120, 80}, {TIMBRE_NOISE, 9, 7000, 6000, 140, 20, 45}}}, .reply = &TINKER_RATCHET},
    {"drake", {200, {{TIMBRE_GROWL, 22, 260, 140, 260, 20}, {TIMBRE_RUMBLE, 36, 700, 2400, 380, 45}, {TIMBRE_NOISE, 8, 2800, 1500, 300, 60, 60}}}, .reply = &DRAKE_CHIRP},
};
/* clang-format on */

const char *sound_get_tower_sound_name(int32_t index) {
    return index < COUNT_OF(TOWERS) ? TOWERS[index].name : nullptr;
}

void sound_play_tower_sound(Sound *sound, const char *name, TowerSoundKind kind, float pan) {
    const TowerSound *tower = &TOWERS[sound_names_find_index(sound_get_tower_sound_name, name)];
    const SoundEffect *effect = kind == TOWER_SOUND_REPLY ? tower->reply : &tower->attack;
    EffectVariation variation = {.pan = pan};
    if (kind == TOWER_SOUND_SECOND_ATTACK) {
        if (tower->second_attack)
            effect = tower->second_attack;
        else
            variation.semitones = SECOND_ATTACK_SEMITONES;
    }
    if (effect) sound_play_effect(sound, effect, variation);
}
