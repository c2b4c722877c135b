#include "app/plugin/mode.h"

bool mode_is_animating(Mode mode) {
    return mode.handlers->is_animating && mode.handlers->is_animating(mode.self);
}

bool mode_is_blocking_ticks(Mode mode) {
    return mode.handlers->is_blocking_ticks && mode.handlers->is_blocking_ticks(mode.self);
}

void mode_enter(Mode mode) {
    if (mode.handlers->enter) mode.handlers->enter(mode.self);
}

void mode_leave(Mode mode) {
    if (mode.handlers->leave) mode.handlers->leave(mode.self);
}

bool mode_advance(Mode mode, float seconds) {
    return mode.handlers->advance && mode.handlers->advance(mode.self, seconds);
}

void mode_update(Mode mode) {
    if (mode.handlers->update) mode.handlers->update(mode.self);
}

const DrawList *mode_draw(Mode mode, SceneFrame *frame) {
    return mode.handlers->draw ? mode.handlers->draw(mode.self, frame) : nullptr;
}

void mode_notify_event(Mode mode, const Event *event) {
    if (mode.handlers->on_event) mode.handlers->on_event(mode.self, event);
}

void mode_notify_seek(Mode mode) {
    if (mode.handlers->on_seek) mode.handlers->on_seek(mode.self);
}

void mode_handle_action(Mode mode, const Action *action) {
    if (mode.handlers->handle_action) mode.handlers->handle_action(mode.self, action);
}

void mode_handle_gesture(Mode mode, const Gesture *gesture) {
    if (mode.handlers->handle_gesture) mode.handlers->handle_gesture(mode.self, gesture);
}

Action mode_get_pad_action(Mode mode, PadButton button) {
    if (!mode.handlers->get_pad_action) return (Action){};
    return mode.handlers->get_pad_action(mode.self, button);
}

const Pack *mode_get_portrait_pack(Mode mode, PortraitKey *key) {
    if (!mode.handlers->get_portrait_pack) return nullptr;
    return mode.handlers->get_portrait_pack(mode.self, key);
}
