/* The mode for playing Invaders. */
#pragma once

#include "app/input/input_state.h"
#include "app/plugin/action_dispatcher.h"
#include "app/session/session_controller.h"

/* Every pointer must outlive the mode. */
typedef struct {
    Platform *platform;
    const PageState *page;
    const InputState *input;
    View *view;
    Sound *sound;
    Session *session;
    SessionController *session_controller;
    ActionDispatcher dispatcher;
} ArcadeModeDependencies;

/* Release the result's `self` with free(), while the mode is not active. */
[[nodiscard]] Mode arcade_mode_new(ArcadeModeDependencies dependencies);
