/* The voices of towers and heroes. */
#pragma once

#include "sound/sound.h"

typedef enum {
    TOWER_SOUND_ATTACK,
    TOWER_SOUND_SECOND_ATTACK, /* A voice without one plays its attack at a lower pitch. */
    TOWER_SOUND_REPLY,         /* To an order or a new level. Only the voices of heroes have one. */
} TowerSoundKind;

/* A null or unknown `name` gives the first voice. `pan` is from -1 (left) to 1. */
void sound_play_tower_sound(Sound *sound, const char *name, TowerSoundKind kind, float pan);

/* The names that a pack may give as a tower's or a hero's `sound`; null past the last. */
[[nodiscard]] const char *sound_get_tower_sound_name(int32_t index);
