/* The input that is currently held or hovered. The application owns one InputState and updates it
 * before it dispatches each event; modes and features receive a const pointer. */
#pragma once

#include "app/input/gesture.h"
#include "app/input/press_guard.h"
#include "ui/action.h"

/* A zeroed InputState holds nothing. */
typedef struct {
    bool is_shift_down;
    uint32_t pad_buttons;       /* The PAD_BIT() of each gamepad button that is down. */
    GestureRecognizer gestures; /* The pointers that are down on the board. */
    Action hovered_action;      /* Of the control under the pointer or with focus. */
    PressGuard press_guard;
} InputState;
