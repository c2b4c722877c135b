/* The mode of SESSION_REPLAY: it plays the record in real time, and delegates drawing, sound and
 * the camera to the mode of the game. */
#pragma once

#include "app/plugin/action_dispatcher.h"
#include "app/plugin/mode.h"
#include "app/session/session.h"
#include "ui/view.h"

/* Every pointer, and both modes, must outlive the mode. */
typedef struct {
    Platform *platform;
    View *view;
    Session *session;
    ActionDispatcher dispatcher;
    Mode defense_mode, arcade_mode;
} ReplayModeDependencies;

/* Release the result's `self` with free(), while the mode is not active. */
[[nodiscard]] Mode replay_mode_new(ReplayModeDependencies dependencies);
