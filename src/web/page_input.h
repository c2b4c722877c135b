/* Exports for input. Each packs its parameters for the function of app/app.h that documents them.
 * Positions are in CSS pixels. */
#pragma once

#include "app/platform/input_events.h"
#include "base/wasm_export.h"

WASM_EXPORT void page_begin_pointer_press(float x, float y, double time_ms, int32_t click_count);
WASM_EXPORT void page_press_control(const char *action, const char *value, PressSource source);
WASM_EXPORT void page_hover_control(const char *action);
WASM_EXPORT void page_handle_pointer(PointerPhase phase, int32_t id, float x, float y,
                                     PointerButton button, bool is_touch, bool shift,
                                     float wheel_pixels);

/* Returns whether the key was consumed, in which case the browser must not act on it. */
WASM_EXPORT bool page_handle_key(const char *code, const char *key, KeyPhase phase, bool shift,
                                 bool command, bool alt, bool is_composing);
WASM_EXPORT void page_set_layout_key(const char *code, const char *key);
WASM_EXPORT void page_handle_gamepad(uint32_t buttons, float left_x, float left_y, float right_x,
                                     float right_y);
