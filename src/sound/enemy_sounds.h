/* The voices of enemies, and the sounds of their triggers. */
#pragma once

#include "defense/pack/enemy_kind.h"
#include "game/event.h"
#include "sound/sound.h"

/* `event` is the spawn, kill or leak of an enemy of `kind`, or the warning or firing of one of its
 * triggers. `pan` is from -1 (left) to 1. */
void sound_play_enemy_event(Sound *sound, const EnemyKind *kind, const Event *event, float pan);

/* The names that a pack may give as an enemy's `sound`; null past the last. */
[[nodiscard]] const char *sound_get_enemy_sound_name(int32_t index);
