#include "web/page_input.h"

#include "web/browser_platform.h"

void page_begin_pointer_press(float x, float y, double time_ms, int32_t click_count) {
    app_begin_pointer_press(browser_platform.app, &(PointerPress){{x, y}, time_ms, click_count});
}

void page_press_control(const char *action, const char *value, PressSource source) {
    app_handle_press(browser_platform.app, action, value, source);
}

void page_hover_control(const char *action) {
    app_set_hovered_action(browser_platform.app, action);
}

void page_handle_pointer(PointerPhase phase, int32_t id, float x, float y, PointerButton button,
                         bool is_touch, bool shift, float wheel_pixels) {
    app_handle_pointer(browser_platform.app,
                       &(PointerEvent){phase, id, {x, y}, button, is_touch, shift, wheel_pixels});
}

bool page_handle_key(const char *code, const char *key, KeyPhase phase, bool shift, bool command,
                     bool alt, bool is_composing) {
    return app_handle_key(browser_platform.app,
                          &(KeyEvent){code, phase, shift, command, alt, is_composing, key});
}

void page_set_layout_key(const char *code, const char *key) {
    app_set_layout_key(browser_platform.app, code, key);
}

void page_handle_gamepad(uint32_t buttons, float left_x, float left_y, float right_x,
                         float right_y) {
    app_handle_gamepad(browser_platform.app,
                       &(GamepadState){buttons, {left_x, left_y}, {right_x, right_y}});
}
