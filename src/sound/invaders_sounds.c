#include "sound/invaders_sounds.h"

#include "invaders/invaders.h"

#define EVENT_INDEX(kind) ((kind) - EVENT_WAVE_STARTED)

/* clang-format off */
static const SoundEffect EVENTS[EVENT_INDEX(EVENT_KIND_COUNT)] = {
    [EVENT_INDEX(EVENT_WAVE_STARTED)] = {400, {{TIMBRE_SQUARE, 16, 440, 440, 330, 2, 250}, {TIMBRE_NOISE, 5, 500, 5000, 420, 200}}, true, 85, 4, {3, 7, 12, 19}},
    [EVENT_INDEX(EVENT_GAME_LOST)] = {900, {{TIMBRE_BUZZ, 20, 440, 415, 900, 10, 250}, {TIMBRE_PAD, 14, 110, 110, 1500, 60, 250}}, true, 230, 4, {-2, -4, -5, -12}},
    [EVENT_INDEX(EVENT_MARCH_BEAT)] = {60, {{TIMBRE_PLUCK, 52, 116, 110, 260, 2}, {TIMBRE_SQUARE, 20, 232, 220, 110, 1}, {TIMBRE_SINE, 24, 110, 55, 150}}, true},
    [EVENT_INDEX(EVENT_SHIP_FIRED)] = {50, {{TIMBRE_SQUARE, 20, 1700, 420, 150}, {TIMBRE_NOISE, 9, 5000, 2000, 50}}},
    [EVENT_INDEX(EVENT_ALIEN_FIRED)] = {60, {{TIMBRE_WARBLE, 15, 520, 190, 240, 4}}},
    [EVENT_INDEX(EVENT_ALIEN_DIVED)] = {200, {{TIMBRE_WARBLE, 17, 1700, 420, 1500, 90}}},
    [EVENT_INDEX(EVENT_ALIEN_KILLED)] = {30, {{TIMBRE_NOISE, 40, 2600, 450, 230}, {TIMBRE_GROWL, 26, 700, 130, 200}, {TIMBRE_SINE, 30, 200, 70, 150}}},
    [EVENT_INDEX(EVENT_SAUCER_PULSE)] = {200, {{TIMBRE_WARBLE, 10, 760, 1000, 520, 120}}},
    [EVENT_INDEX(EVENT_FACET_BROKEN)] = {70, {{TIMBRE_METAL, 13, 1500, 1100, 90}, {TIMBRE_NOISE, 16, 1300, 700, 80}}},
    [EVENT_INDEX(EVENT_POWER_UP_COLLECTED)] = {100, {{TIMBRE_SQUARE, 19, 660, 660, 240}, {TIMBRE_BELL, 8, 1320, 1320, 420}}, true, 50, 3, {5, 9, 12}},
    [EVENT_INDEX(EVENT_SHIELD_BROKEN)] = {100, {{TIMBRE_METAL, 34, 1200, 300, 520}, {TIMBRE_NOISE, 30, 6000, 1200, 320}}, true},
    [EVENT_INDEX(EVENT_SHIP_LOST)] = {100, {{TIMBRE_RUMBLE, 70, 3200, 110, 1300}, {TIMBRE_SINE, 64, 160, 36, 800}, {TIMBRE_GROWL, 26, 500, 50, 900}}, true},
};
/* clang-format on */

/* Semitones from the tonic, down the minor scale. */
static const int8_t MARCH[] = {0, -2, -4, -5};

void sound_play_invaders_event(Sound *sound, const Event *event) {
    if (event->kind < EVENT_WAVE_STARTED) return;
    EffectVariation variation = {};
    if (event->position.x) variation.pan = fixed_to_float(event->position.x) * 2 / FIELD_WIDTH - 1;
    switch (event->kind) {
    case EVENT_MARCH_BEAT: variation.semitones = MARCH[event->beat.index]; break;
    case EVENT_SHIP_FIRED: variation.semitones = (float)(2 - 2 * event->volley.bolt_count); break;
    case EVENT_POWER_UP_COLLECTED:
        variation.semitones = (float)(event->pickup.power_up * 5 - 5);
        break;
    case EVENT_ALIEN_KILLED:
        variation.semitones = (float)(4 - 3 * event->enemy_kind);
        variation.size = event->enemy_kind == HULL_SAUCER ? 3 : 0;
        break;
    default: break;
    }
    sound_play_effect(sound, &EVENTS[EVENT_INDEX(event->kind)], variation);
}
