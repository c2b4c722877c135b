/* Input events as the browser reports them, before they are interpreted. Positions are in CSS
 * pixels. */
#pragma once

#include "scene/camera.h"

/* The device that pressed a control of the interface. */
typedef enum { PRESS_SOURCE_KEYBOARD, PRESS_SOURCE_MOUSE, PRESS_SOURCE_TOUCH } PressSource;

typedef enum {
    POINTER_DOWN,
    POINTER_MOVE,
    POINTER_UP,
    POINTER_CANCEL,
    POINTER_LEAVE,
    POINTER_WHEEL
} PointerPhase;

/* As MouseEvent.button. */
typedef enum { BUTTON_PRIMARY, BUTTON_MIDDLE, BUTTON_SECONDARY } PointerButton;

typedef struct {
    PointerPhase phase;
    int32_t id; /* As PointerEvent.pointerId. */
    ScreenPoint position;
    PointerButton button;
    bool touch, shift;
    float wheel_pixels; /* Positive when scrolling down. */
} PointerEvent;

/* A pointer that goes down anywhere on the page. */
typedef struct {
    ScreenPoint position;
    double time_ms;      /* As Event.timeStamp, which a slow frame does not delay. */
    int32_t click_count; /* As MouseEvent.detail, or 0 for a touch, which has none. */
} PointerPress;

typedef enum { KEY_DOWN, KEY_REPEAT, KEY_UP } KeyPhase;

typedef struct {
    const char *code; /* As KeyboardEvent.code. */
    KeyPhase phase;
    bool shift, command, alt; /* `command` is Control or Meta. */
    bool is_composing;        /* An input method is handling the key. */
    const char *key;          /* As KeyboardEvent.key, or nullptr if it is not known. */
} KeyEvent;

/* The buttons of the Gamepad API's standard mapping, in its order. */
typedef enum {
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_LEFT_BUMPER,
    PAD_RIGHT_BUMPER,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_BACK,
    PAD_START,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_BUTTON_COUNT
} PadButton;

#define PAD_BIT(button) (1u << (button))

typedef struct {
    uint32_t buttons;        /* The PAD_BIT() of each button that is down. */
    ScreenPoint left, right; /* The sticks. Each axis is from -1 to 1. */
} GamepadState;
