/* The sounds of abilities, by the name of their effect. */
#pragma once

#include "sound/sound.h"

typedef enum { ABILITY_SOUND_CAST, ABILITY_SOUND_STRIKE } AbilitySoundKind;

/* A null or unknown `name` gives the first effect. `pan` is from -1 (left) to 1. */
void sound_play_ability_sound(Sound *sound, const char *name, AbilitySoundKind kind, float pan);

/* The names that a pack may give as an ability's `effect`; null past the last. */
[[nodiscard]] const char *sound_get_ability_sound_name(int32_t index);
