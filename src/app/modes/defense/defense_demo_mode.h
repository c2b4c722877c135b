/* The mode behind the menus: the bot plays the first map of the selected game. It is always
 * applicable, so it has the lowest priority. */
#pragma once

#include "app/modes/demo.h"
#include "app/plugin/mode.h"

/* `scene` must outlive the mode. Release the result's `self` with free(), while the mode is not
 * active. */
[[nodiscard]] Mode defense_demo_mode_new(DemoDependencies dependencies, Scene *scene);
