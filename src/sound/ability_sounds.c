/* The columns of a layer are timbre, level, initial and final frequency, length, attack, delay. */
#include "sound/ability_sounds.h"

#include "base/integer_math.h"
#include "sound/sound_names.h"

/* Both have priority, since the player caused them. A zone may strike in every tick, so the
 * interval of `strike` is long enough to bound the voices that it takes. */
typedef struct {
    const char *name;
    SoundEffect cast, strike;
} AbilitySound;

/* clang-format off */
static const AbilitySound ABILITIES[] = {
    {"arrows",
     {300, {{TIMBRE_PLUCK, 41, 392, 330, 150}, {TIMBRE_NOISE, 24, 2200, 5600, 300, 40}}, true, 45, 4, {2, -1, 4, 1}},
     {280, {{TIMBRE_WOOD, 41, 420, 210, 55}, {TIMBRE_NOISE, 26, 4200, 1800, 50}}, true, 50, 3, {3, -2, 1}}},
    {"gust",
     {300, {{TIMBRE_NOISE, 56, 300, 1500, 900, 220}, {TIMBRE_FLUTE, 10, 520, 880, 700, 250}}, true},
     {380, {{TIMBRE_NOISE, 45, 1500, 450, 520, 70}, {TIMBRE_RUMBLE, 31, 500, 200, 420, 50}}, true}},
    {"flare",
     {300, {{TIMBRE_SINE, 54, 260, 110, 100}, {TIMBRE_FLUTE, 18, 800, 2600, 620, 30}, {TIMBRE_NOISE, 21, 3000, 7000, 620, 50}}, true},
     {450, {{TIMBRE_BELL, 24, 1568, 1568, 620}, {TIMBRE_NOISE, 20, 7000, 5000, 420, 4}}, true, 60, 1, {7}}},
    {"snipe",
     {300, {{TIMBRE_METAL, 16, 1500, 1400, 40}, {TIMBRE_SINE, 14, 880, 1760, 260, 120}}, true, 110, 1, {5}},
     {250, {{TIMBRE_NOISE, 58, 5200, 700, 170}, {TIMBRE_SINE, 54, 330, 55, 300}, {TIMBRE_METAL, 10, 2600, 1300, 480, 5, 70}}, true}},
    {"overclock",
     {300, {{TIMBRE_BUZZ, 34, 165, 247, 190, 15}, {TIMBRE_METAL, 24, 880, 880, 45}}, true, 85, 5, {3, 7, 12, 15, 19}},
     {400, {{TIMBRE_METAL, 26, 1100, 1050, 45}, {TIMBRE_NOISE, 20, 6500, 5200, 110, 10}}, true, 70, 2, {0, 5}}},
    {"shock",
     {300, {{TIMBRE_BUZZ, 24, 80, 900, 480, 120}, {TIMBRE_GROWL, 10, 1200, 3600, 420, 160}}, true},
     {280, {{TIMBRE_NOISE, 48, 7000, 1700, 130}, {TIMBRE_BUZZ, 28, 110, 70, 340}, {TIMBRE_RUMBLE, 38, 1500, 170, 520, 8, 40}}, true}},
    {"fire",
     {300, {{TIMBRE_RUMBLE, 62, 300, 2800, 800, 160}, {TIMBRE_GROWL, 19, 90, 160, 620, 90}}, true},
     {340, {{TIMBRE_RUMBLE, 50, 2000, 450, 460, 25}, {TIMBRE_NOISE, 18, 3600, 2600, 40, 0, 70}, {TIMBRE_NOISE, 16, 4600, 3000, 35, 0, 180}}, true}},
    {"roar",
     {300, {{TIMBRE_GROWL, 42, 190, 98, 1000, 70}, {TIMBRE_GROWL, 20, 290, 140, 900, 90}, {TIMBRE_NOISE, 24, 1100, 520, 900, 90}}, true},
     {380, {{TIMBRE_SINE, 56, 110, 42, 480, 5}, {TIMBRE_RUMBLE, 30, 600, 130, 480, 15}}, true}},
    {"frost",
     {300, {{TIMBRE_BELL, 21, 2349, 2349, 620}, {TIMBRE_NOISE, 10, 7500, 5200, 380, 70}}, true, 70, 4, {-2, -5, -9, -12}},
     {380, {{TIMBRE_METAL, 22, 3100, 2500, 190}, {TIMBRE_NOISE, 42, 6000, 3000, 260}, {TIMBRE_BELL, 27, 587, 587, 700, 0, 20}}, true}},
    {"barrage",
     {300, {{TIMBRE_SINE, 42, 210, 75, 170}, {TIMBRE_NOISE, 20, 900, 320, 110}, {TIMBRE_FLUTE, 4, 2300, 1100, 560, 140, 160}}, true, 110, 2, {-2, 1}},
     {260, {{TIMBRE_SINE, 50, 130, 40, 380}, {TIMBRE_RUMBLE, 46, 2600, 170, 440}}, true, 110, 1, {-3}}},
    {"poison",
     {300, {{TIMBRE_METAL, 21, 2900, 2600, 90}, {TIMBRE_NOISE, 30, 4600, 1900, 800, 60, 30}, {TIMBRE_WARBLE, 24, 330, 150, 700, 60, 60}}, true},
     {400, {{TIMBRE_SINE, 36, 150, 400, 80, 8}}, true, 75, 3, {6, -2, 9}}},
};
/* clang-format on */

const char *sound_get_ability_sound_name(int32_t index) {
    return index < COUNT_OF(ABILITIES) ? ABILITIES[index].name : nullptr;
}

void sound_play_ability_sound(Sound *sound, const char *name, AbilitySoundKind kind, float pan) {
    const AbilitySound *ability =
        &ABILITIES[sound_names_find_index(sound_get_ability_sound_name, name)];
    sound_play_effect(sound, kind == ABILITY_SOUND_CAST ? &ability->cast : &ability->strike,
                      (EffectVariation){.pan = pan});
}
