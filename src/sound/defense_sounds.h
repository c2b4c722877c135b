/* The sound effects of the tower defenses. */
#pragma once

#include "defense/pack/pack.h"
#include "game/event.h"
#include "sound/ability_sounds.h"
#include "sound/enemy_sounds.h"
#include "sound/tower_sounds.h"

/* `pan` is the horizontal position of `event->position` on screen, from -1 (left) to 1. */
void sound_play_defense_event(Sound *sound, const Pack *pack, const Event *event, float pan);
