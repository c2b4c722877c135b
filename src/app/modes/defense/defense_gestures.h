/* Mouse and touch input on the board of a tower defense. A click builds; a tap only previews. */
#pragma once

#include "app/modes/defense/placer.h"

/* `view` and `camera` are those that `placer` works with. */
void defense_handle_gesture(Placer *placer, View *view, Camera *camera, const Gesture *gesture);
