/* The columns of a layer are timbre, level, initial and final frequency, length, attack, delay. */
#include "sound/defense_sounds.h"

#include "base/integer_math.h"

/* clang-format off */
/* By event kind, for the effects that do not depend on the tower or enemy. */
static const SoundEffect EVENTS[] = {
    [EVENT_TOWER_BUILT] = {50, {{TIMBRE_SINE, 60, 190, 70, 190}, {TIMBRE_NOISE, 24, 1100, 400, 130}, {TIMBRE_WOOD, 30, 392, 392, 190, 0, 70}}, true},
    [EVENT_TOWER_UPGRADED] = {120, {{TIMBRE_KEYS, 26, 523, 523, 420}, {TIMBRE_NOISE, 4, 3000, 4000, 90, 10}}, true, 55, 3, {4, 7, 12}},
    [EVENT_TOWER_SOLD] = {120, {{TIMBRE_BELL, 20, 1976, 1976, 260}, {TIMBRE_WOOD, 14, 330, 260, 90}}, true, 60, 2, {-5, -8}},
    [EVENT_PURCHASE_UNDONE] = {80, {{TIMBRE_KEYS, 26, 700, 330, 170, 25}, {TIMBRE_NOISE, 9, 3000, 900, 150, 50}}, true},
    [EVENT_SALE_UNDONE] = {80, {{TIMBRE_KEYS, 26, 330, 700, 170, 25}, {TIMBRE_NOISE, 9, 900, 3000, 150, 50}}, true},
    [EVENT_ITEM_BOUGHT] = {120, {{TIMBRE_BELL, 22, 988, 988, 380}}, true, 70, 1, {5}},
    [EVENT_HIT_CHAINED] = {80, {{TIMBRE_GROWL, 9, 1800, 2600, 70}}},
    [EVENT_HIT_LANDED] = {95, {{TIMBRE_RUMBLE, 44, 1500, 160, 380}, {TIMBRE_SINE, 40, 120, 46, 260}}},
    [EVENT_CRITICAL_FIRED] = {160, {{TIMBRE_METAL, 13, 1320, 1400, 240}}},
    [EVENT_SHOT_EXPIRED] = {160, {{TIMBRE_NOISE, 6, 4200, 1800, 110, 10}}},
    [EVENT_HIT_BLOCKED] = {110, {{TIMBRE_METAL, 11, 2100, 2050, 100}}},
    [EVENT_ENEMY_LEAKED] = {220, {{TIMBRE_SINE, 62, 130, 48, 380}, {TIMBRE_METAL, 24, 233, 220, 560}, {TIMBRE_RUMBLE, 26, 900, 200, 300}}, true},
    [EVENT_INCOME_PAID] = {70, {{TIMBRE_BELL, 15, 1976, 1976, 240}}, false, 60, 1, {5}},
    [EVENT_LIVES_RESTORED] = {400, {{TIMBRE_FLUTE, 18, 659, 659, 380, 30}}, true, 90, 2, {3, 8}},
    [EVENT_HIT_RESISTED] = {170, {{TIMBRE_WOOD, 22, 190, 150, 80}, {TIMBRE_SQUARE, 7, 262, 247, 70, 2}}},
    [EVENT_SHIELD_DEPLETED] = {110, {{TIMBRE_METAL, 13, 2800, 1700, 170}, {TIMBRE_NOISE, 20, 6500, 3600, 130}, {TIMBRE_BELL, 11, 1400, 700, 240, 0, 25}}},
    [EVENT_ENEMY_REGREW] = {180, {{TIMBRE_SINE, 17, 280, 720, 170, 70}, {TIMBRE_NOISE, 5, 900, 2000, 150, 80}}},
    [EVENT_TOWER_DISABLED] = {350, {{TIMBRE_SQUARE, 19, 520, 70, 480, 3}, {TIMBRE_NOISE, 14, 3600, 900, 90}}, true},
    [EVENT_TRAP_LAID] = {140, {{TIMBRE_RUMBLE, 20, 900, 400, 70, 3, 120}, {TIMBRE_WOOD, 11, 300, 260, 60, 0, 120}}},
    [EVENT_TRAP_SPRUNG] = {80, {{TIMBRE_WOOD, 28, 1150, 520, 45}, {TIMBRE_NOISE, 22, 3000, 5600, 55}, {TIMBRE_PLUCK, 16, 180, 260, 130, 0, 20}}},
    [EVENT_HERO_MOVED] = {120, {{TIMBRE_WOOD, 20, 294, 262, 70}}, true, 75, 1, {3}},
    [EVENT_HERO_LEVELED] = {600, {{TIMBRE_HORN, 15, 392, 392, 260, 12}, {TIMBRE_BELL, 10, 1568, 1568, 700}}, true, 90, 4, {5, 9, 12, 17}},
    [EVENT_OBSTACLE_CLEARED] = {150, {{TIMBRE_RUMBLE, 40, 1700, 260, 260}, {TIMBRE_WOOD, 26, 240, 130, 110}, {TIMBRE_METAL, 7, 1700, 1650, 70}}, true, 95, 2, {-3, -7}},
    [EVENT_WAVE_CALLED_EARLY] = {400, {{TIMBRE_BELL, 15, 1319, 1319, 300}, {TIMBRE_NOISE, 15, 2600, 1900, 45}}, true, 55, 4, {0, 5, 7, 12}},
    [EVENT_WAVE_STARTED] = {400, {{TIMBRE_HORN, 22, 196, 196, 380, 25}, {TIMBRE_SINE, 30, 110, 60, 200}}, true, 140, 2, {5, 12}},
    [EVENT_WAVE_ENDED] = {400, {{TIMBRE_KEYS, 24, 784, 784, 650}, {TIMBRE_BELL, 7, 1568, 1568, 450}}, true, 95, 2, {5, 9}},
    [EVENT_GAME_WON] = {900, {{TIMBRE_HORN, 17, 262, 262, 620, 20, 250}, {TIMBRE_BELL, 13, 1047, 1047, 1900, 0, 250}}, true, 150, 6, {4, 7, 12, 7, 16, 12}},
    [EVENT_GAME_LOST] = {900, {{TIMBRE_HORN, 18, 330, 326, 620, 40, 200}, {TIMBRE_PLUCK, 26, 165, 165, 1700, 3, 200}}, true, 255, 4, {-2, -4, -5, -12}},
};
/* clang-format on */

/* Plays the voice of the tower or hero of `event`, if it names one. */
static void play_tower_voice(Sound *sound, const Pack *pack, const Event *event,
                             TowerSoundKind kind, float pan) {
    /* A horde sends thousands of events a tick, so skip the name lookup where possible. */
    if (event->tower_kind < 0 || (kind != TOWER_SOUND_REPLY && sound_is_saturated(sound))) return;
    sound_play_tower_sound(sound, pack->towers[event->tower_kind].appearance.sound, kind, pan);
}

/* Plays the sound that depends on the tower, enemy or ability of `event`, if there is one. */
static void play_source_voice(Sound *sound, const Pack *pack, const Event *event, float pan) {
    switch (event->kind) {
    case EVENT_ENEMY_SPAWNED:
    case EVENT_ENEMY_KILLED:
    case EVENT_ENEMY_LEAKED:
    case EVENT_TRIGGER_WARNED:
    case EVENT_TRIGGER_FIRED: {
        const EnemyKind *enemy = &pack->enemies[event->enemy_kind];
        if (enemy->boss || !sound_is_saturated(sound))
            sound_play_enemy_event(sound, enemy, event, pan);
        break;
    }
    case EVENT_TOWER_FIRED:
        if (event->shot.target_index != 0) break;
        play_tower_voice(sound, pack, event,
                         event->shot.attack == ATTACK_SECOND ? TOWER_SOUND_SECOND_ATTACK
                                                             : TOWER_SOUND_ATTACK,
                         pan);
        break;
    case EVENT_INCOME_PAID:
    case EVENT_TRAP_LAID: play_tower_voice(sound, pack, event, TOWER_SOUND_ATTACK, pan); break;
    case EVENT_HERO_MOVED:
    case EVENT_HERO_LEVELED: play_tower_voice(sound, pack, event, TOWER_SOUND_REPLY, pan); break;
    case EVENT_ABILITY_CAST:
    case EVENT_ABILITY_STRUCK:
        sound_play_ability_sound(
            sound, pack->abilities[event->ability.index].effect,
            event->kind == EVENT_ABILITY_CAST ? ABILITY_SOUND_CAST : ABILITY_SOUND_STRIKE, pan);
        break;
    default: break;
    }
}

void sound_play_defense_event(Sound *sound, const Pack *pack, const Event *event, float pan) {
    EventKind kind = event->kind;
    play_source_voice(sound, pack, event, pan);
    if (kind == EVENT_HIT_LANDED && event->hit.splash_radius == 0) return;
    bool has_position =
        kind < EVENT_WAVE_STARTED && kind != EVENT_ITEM_BOUGHT && kind != EVENT_WAVE_CALLED_EARLY;
    if ((int)kind < COUNT_OF(EVENTS) && EVENTS[kind].gap_ms)
        sound_play_effect(sound, &EVENTS[kind], (EffectVariation){.pan = has_position ? pan : 0});
}
