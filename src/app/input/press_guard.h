/* Rejects presses that were not aimed at the control that receives them. There are two cases.
 *
 * A repeat: the second half of a double click or tap, or the same key again. It is rejected if its
 * target is not that of the first press, since that target has replaced the first one. Repeating a
 * press on one control, and pressing different controls in quick succession, both work.
 *
 * An interruption: a dialog that opens by itself during play. The inputs that play uses are
 * rejected until all of them have been idle for PRESS_GUARD_INTERVAL_MS, or a control is used.
 *
 * Report each physical press with a press_guard_begin function. When it activates something, ask
 * press_guard_accept(). Times are on the clock of platform_get_monotonic_ms(). */
#pragma once

#include "app/platform/input_events.h"
#include "ui/action.h"

/* web/styles/motion.css has durations that must not be shorter. */
constexpr double PRESS_GUARD_INTERVAL_MS = 500;

typedef enum { PRESS_ORIGIN_NONE, PRESS_ORIGIN_POINTER, PRESS_ORIGIN_KEY } PressOrigin;

/* A zeroed PressTarget is the board, or anything else that is not a control. */
typedef struct {
    Action action;
    int32_t layer; /* Identifies the screen or dialog that has the control. */
} PressTarget;

/* A zeroed PressGuard has seen no press. */
typedef struct {
    /* The latest physical press. */
    PressOrigin origin;
    ScreenPoint position;
    uint64_t key_hash;
    double time_ms;
    bool is_repeat, is_blocked; /* Both are cleared once it has activated something. */
    bool was_repeat;

    PressTarget target; /* Of the latest accepted press of the current series of repeats. */

    bool is_interrupted;
    double play_block_end_ms, full_block_end_ms;
} PressGuard;

typedef struct {
    const char *code;    /* Identifies the key or gamepad button. */
    bool is_auto_repeat; /* It has been held since its previous press. */
    bool is_play_input;  /* It is pressed repeatedly during play, such as to fire. */
    double time_ms;
} KeyPress;

void press_guard_begin_pointer(PressGuard *guard, const PointerPress *press);

/* Returns false if an interruption blocks the key, which must then have no effect. */
[[nodiscard]] bool press_guard_begin_key(PressGuard *guard, const KeyPress *press);

/* Returns whether the latest press may activate `target`. An activation that did not come from that
 * press, such as one by a screen reader, is always accepted. */
[[nodiscard]] bool press_guard_accept(PressGuard *guard, PressOrigin origin, PressTarget target);

/* Returns whether the input at `time_ms` comes from a repeat, whatever its target. It is for a key
 * or a control whose meaning the first press has changed. */
bool press_guard_is_repeating(const PressGuard *guard, double time_ms);

/* Starts an interruption at `time_ms`. `blocks_all_keys` also rejects the keys that play does not
 * use, for one interval. */
void press_guard_interrupt(PressGuard *guard, double time_ms, bool blocks_all_keys);
