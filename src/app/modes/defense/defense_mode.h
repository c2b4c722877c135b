/* The mode for playing a tower defense. */
#pragma once

#include "app/modes/defense/defense_actions.h"
#include "app/session/session_controller.h"

/* Every pointer must outlive the mode. */
typedef struct {
    DefenseControls controls;
    Sound *sound;
    SessionController *session_controller;
} DefenseModeDependencies;

/* Release the result's `self` with free(), while the mode is not active. */
[[nodiscard]] Mode defense_mode_new(DefenseModeDependencies dependencies);
