#include "app/input/press_guard.h"

#include "base/codec.h"

#include <math.h>
#include <string.h>

/* The furthest that the second tap of a double tap lands from the first. */
constexpr float DOUBLE_TAP_SLOP_PIXELS = 24;

/* Returns whether an interruption blocks a play input at `time_ms`, which then prolongs it. */
static bool block_play_input(PressGuard *guard, double time_ms) {
    guard->is_interrupted &= time_ms < guard->play_block_end_ms;
    guard->play_block_end_ms = fmax(guard->play_block_end_ms, time_ms + PRESS_GUARD_INTERVAL_MS);
    return guard->is_interrupted;
}

static bool follows_closely(const PressGuard *guard, PressOrigin origin, double time_ms) {
    return guard->origin == origin && time_ms - guard->time_ms < PRESS_GUARD_INTERVAL_MS;
}

static void begin_press(PressGuard *guard, PressOrigin origin, double time_ms, bool is_repeat) {
    guard->origin = origin;
    guard->time_ms = time_ms;
    guard->is_repeat = guard->was_repeat = is_repeat;
    guard->is_blocked = false;
    if (!is_repeat) guard->target = (PressTarget){};
}

void press_guard_begin_pointer(PressGuard *guard, const PointerPress *press) {
    float distance =
        hypotf(press->position.x - guard->position.x, press->position.y - guard->position.y);
    bool is_double_tap = follows_closely(guard, PRESS_ORIGIN_POINTER, press->time_ms) &&
                         distance <= DOUBLE_TAP_SLOP_PIXELS;
    begin_press(guard, PRESS_ORIGIN_POINTER, press->time_ms,
                press->click_count ? press->click_count > 1 : is_double_tap);
    guard->position = press->position;
    guard->is_blocked = block_play_input(guard, press->time_ms);
}

bool press_guard_begin_key(PressGuard *guard, const KeyPress *press) {
    uint64_t key_hash = hash_bytes(press->code, strlen(press->code));
    bool is_same_key = guard->origin == PRESS_ORIGIN_KEY && key_hash == guard->key_hash;
    begin_press(guard, PRESS_ORIGIN_KEY, press->time_ms,
                is_same_key && (press->is_auto_repeat ||
                                follows_closely(guard, PRESS_ORIGIN_KEY, press->time_ms)));
    guard->key_hash = key_hash;
    if (press->is_play_input && block_play_input(guard, press->time_ms)) return false;
    return press->time_ms >= guard->full_block_end_ms;
}

static bool is_same_control(Action a, Action b) {
    /* The targeting button carries the next mode, which changes with each press. */
    bool has_same_choice = a.command.kind == COMMAND_TARGET || a.command.choice == b.command.choice;
    return a.kind == b.kind && a.value == b.value && a.amount == b.amount &&
           a.feature == b.feature && a.verb == b.verb && a.command.kind == b.command.kind &&
           a.command.x == b.command.x && a.command.y == b.command.y &&
           a.command.amount == b.command.amount && has_same_choice;
}

/* The player has used a control, and so has seen what appeared. */
static void end_interruption(PressGuard *guard) {
    guard->is_interrupted = false;
    guard->full_block_end_ms = 0;
}

bool press_guard_accept(PressGuard *guard, PressOrigin origin, PressTarget target) {
    if (origin != guard->origin) {
        end_interruption(guard);
        return true;
    }
    /* A key that opens a screen or a dialog may go on to press the control that is focused there.
     */
    bool is_comparable = origin == PRESS_ORIGIN_POINTER || target.layer == guard->target.layer;
    bool is_displaced =
        guard->is_repeat && is_comparable && !is_same_control(target.action, guard->target.action);
    bool is_accepted = !guard->is_blocked && !is_displaced;
    guard->is_repeat = guard->is_blocked = false;
    if (is_accepted) {
        guard->target = target;
        if (target.layer) end_interruption(guard);
    }
    return is_accepted;
}

bool press_guard_is_repeating(const PressGuard *guard, double time_ms) {
    return guard->was_repeat && time_ms - guard->time_ms < PRESS_GUARD_INTERVAL_MS;
}

void press_guard_interrupt(PressGuard *guard, double time_ms, bool blocks_all_keys) {
    guard->is_interrupted = true;
    guard->play_block_end_ms = time_ms + PRESS_GUARD_INTERVAL_MS;
    if (blocks_all_keys) guard->full_block_end_ms = guard->play_block_end_ms;
}
