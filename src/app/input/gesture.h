/* Recognizes taps, drags and pinches in pointer events. The active mode decides what they do. */
#pragma once

#include "app/platform/input_events.h"

typedef enum {
    GESTURE_NONE,
    GESTURE_HOVER,
    GESTURE_LEAVE,
    GESTURE_PRESS, /* One pointer is down. A tap, drags and a drop, or a cancel will follow. */
    GESTURE_TAP,
    GESTURE_DRAG,
    GESTURE_DROP,
    GESTURE_CANCEL, /* The browser took over the pointer, or a second finger came down. */
    GESTURE_PINCH   /* Also from the wheel and a gamepad's stick. */
} GestureKind;

typedef struct {
    GestureKind kind;
    ScreenPoint position, delta; /* In CSS pixels. `delta` is relative to the previous gesture. */
    float zoom;                  /* The scale factor of a pinch. */
    PointerButton button;
    bool touch, shift;
} Gesture;

typedef struct {
    int32_t id;
    ScreenPoint position;
} PointerContact;

/* A zeroed GestureRecognizer has no pointer down. */
typedef struct {
    PointerContact contacts[2];
    int32_t contact_count;
    PointerButton button;
    bool is_dragging, has_pinched;
} GestureRecognizer;

/* Consumes `event`, and returns the gesture that it completes or continues, or GESTURE_NONE. */
[[nodiscard]] Gesture gesture_recognize(GestureRecognizer *recognizer, const PointerEvent *event);
