/* What the keyboard and gamepad routers act on. */
#pragma once

#include "app/input/input_state.h"
#include "app/platform/platform.h"
#include "app/plugin/action_dispatcher.h"
#include "app/plugin/mode_switcher.h"
#include "ui/view.h"

/* Every pointer is borrowed. */
typedef struct {
    Platform *platform;
    View *view;
    InputState *input;
    const ModeSwitcher *modes;
    ActionDispatcher dispatcher;
} InputTargets;
