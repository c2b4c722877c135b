/* The mode behind the menus while Invaders is selected: the bot plays it. */
#pragma once

#include "app/modes/demo.h"
#include "app/plugin/mode.h"

/* Release the result's `self` with free(), while the mode is not active. */
[[nodiscard]] Mode arcade_demo_mode_new(DemoDependencies dependencies);
