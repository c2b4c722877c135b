/* The sound effects of Invaders. The march is an effect, so that it keeps time with the aliens. */
#pragma once

#include "game/event.h"
#include "sound/sound.h"

/* For sound_set_music(): a theme without a pulse, which would conflict with the march. */
constexpr char INVADERS_MUSIC[] = "space";

void sound_play_invaders_event(Sound *sound, const Event *event);
