#include "app/input/gesture.h"

#include "base/integer_math.h"

#include <math.h>

/* How far a pointer may move and still produce a tap. */
constexpr float MOUSE_SLOP_PIXELS = 6;
constexpr float TOUCH_SLOP_PIXELS = 10;

constexpr float ZOOM_PER_WHEEL_PIXEL = 0.0015f;

static float get_distance(ScreenPoint a, ScreenPoint b) {
    return hypotf(a.x - b.x, a.y - b.y);
}

/* Returns the index of the contact with pointer `id`, or -1. */
static int32_t find_contact(const GestureRecognizer *recognizer, int32_t id) {
    for (int32_t i = 0; i < recognizer->contact_count; i++)
        if (recognizer->contacts[i].id == id) return i;
    return -1;
}

static GestureKind add_contact(GestureRecognizer *recognizer, const PointerEvent *event) {
    /* A mouse never takes part in a pinch, and a pointer that is already down lost its release. */
    if (!event->touch || find_contact(recognizer, event->id) >= 0) recognizer->contact_count = 0;
    if (recognizer->contact_count >= COUNT_OF(recognizer->contacts)) return GESTURE_NONE;
    recognizer->contacts[recognizer->contact_count++] =
        (PointerContact){event->id, event->position};
    recognizer->button = event->button;
    recognizer->is_dragging = false;
    recognizer->has_pinched = recognizer->contact_count == 2;
    return recognizer->has_pinched ? GESTURE_CANCEL : GESTURE_PRESS;
}

/* Converts the move of one contact, which began at `from`, into that of the midpoint with `other`.
 */
static void convert_to_pinch(Gesture *gesture, ScreenPoint from, ScreenPoint other) {
    ScreenPoint to = gesture->position;
    gesture->zoom = fmaxf(get_distance(to, other), 1) / fmaxf(get_distance(from, other), 1);
    gesture->position = (ScreenPoint){(to.x + other.x) / 2, (to.y + other.y) / 2};
    gesture->delta = (ScreenPoint){gesture->delta.x / 2, gesture->delta.y / 2};
}

static GestureKind move_contact(GestureRecognizer *recognizer, int32_t index, Gesture *gesture) {
    ScreenPoint from = recognizer->contacts[index].position, to = gesture->position;
    float slop = gesture->touch ? TOUCH_SLOP_PIXELS : MOUSE_SLOP_PIXELS;
    if (!recognizer->is_dragging && !recognizer->has_pinched && get_distance(from, to) < slop)
        return GESTURE_NONE;
    recognizer->contacts[index].position = to;
    recognizer->is_dragging = true;
    gesture->delta = (ScreenPoint){to.x - from.x, to.y - from.y};
    if (recognizer->contact_count == 2)
        convert_to_pinch(gesture, from, recognizer->contacts[1 - index].position);
    return recognizer->has_pinched ? GESTURE_PINCH : GESTURE_DRAG;
}

static GestureKind remove_contact(GestureRecognizer *recognizer, int32_t index,
                                  PointerPhase phase) {
    recognizer->contacts[index] = recognizer->contacts[--recognizer->contact_count];
    if (phase == POINTER_CANCEL || recognizer->has_pinched) return GESTURE_CANCEL;
    return recognizer->is_dragging ? GESTURE_DROP : GESTURE_TAP;
}

Gesture gesture_recognize(GestureRecognizer *recognizer, const PointerEvent *event) {
    Gesture gesture = {
        .position = event->position, .zoom = 1, .touch = event->touch, .shift = event->shift};
    int32_t index = find_contact(recognizer, event->id);
    switch (event->phase) {
    case POINTER_DOWN: gesture.kind = add_contact(recognizer, event); break;
    case POINTER_MOVE:
        if (index >= 0) gesture.kind = move_contact(recognizer, index, &gesture);
        if (index < 0 && !event->touch) gesture.kind = GESTURE_HOVER;
        break;
    case POINTER_UP:
    case POINTER_CANCEL:
        if (index >= 0) gesture.kind = remove_contact(recognizer, index, event->phase);
        break;
    case POINTER_LEAVE: gesture.kind = event->touch ? GESTURE_NONE : GESTURE_LEAVE; break;
    case POINTER_WHEEL:
        gesture.kind = GESTURE_PINCH;
        gesture.zoom = expf(-event->wheel_pixels * ZOOM_PER_WHEEL_PIXEL);
        break;
    }
    gesture.button = recognizer->button;
    return gesture;
}
