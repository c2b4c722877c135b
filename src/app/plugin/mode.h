/* A mode draws the board and interprets the input on it: the title's demo, a tower defense, the
 * editor's map. The application knows a mode only through these handlers.
 *
 * Memory: a Mode is a borrowed reference. The instance's creator frees it. */
#pragma once

#include "app/input/gesture.h"
#include "scene/scene.h"
#include "ui/portrait_key.h"
#include "ui/settings.h"

/* `self` is the mode's instance. Every handler except `is_applicable`, `is_animating` and `draw`
 * may be nullptr. */
typedef struct {
    /* Returns whether the mode can show the current run or screen. */
    bool (*is_applicable)(const void *self);

    /* Returns whether the picture changes without input, so that frames must continue. */
    bool (*is_animating)(const void *self);

    /* Returns whether an animation is playing during which no tick should pass. */
    bool (*is_blocking_ticks)(const void *self);

    /* Start and stop showing the current run or screen. */
    void (*enter)(void *self);
    void (*leave)(void *self);

    /* Advances by `seconds` of real time. Returns whether the panels may have changed. */
    bool (*advance)(void *self, float seconds);

    /* Recomputes derived state after any change, before the session and the features do. */
    void (*update)(void *self);

    /* Completes `frame`, which holds the fields that all modes share, and returns the picture. */
    const DrawList *(*draw)(void *self, SceneFrame *frame);

    /* Receives each event of the session's run. */
    void (*on_event)(void *self, const Event *event);

    /* The session's run has moved to another position without emitting events. */
    void (*on_seek)(void *self);

    /* Receives each action that neither a feature nor the menus consumed. */
    void (*handle_action)(void *self, const Action *action);
    void (*handle_gesture)(void *self, const Gesture *gesture);

    /* Returns the action of a gamepad button while the board has focus. */
    Action (*get_pad_action)(const void *self, PadButton button);

    /* Returns the pack for a portrait whose game is not in the catalog, or nullptr. It may modify
     * `key`. */
    const Pack *(*get_portrait_pack)(void *self, PortraitKey *key);

    BindingScope binding_scope; /* Selects the key bindings that apply. */
} ModeHandlers;

typedef struct {
    const ModeHandlers *handlers;
    void *self;
} Mode;

/* Each calls the handler of the same name. Without that handler, it does nothing and returns a zero
 * value. */
bool mode_is_animating(Mode mode);
bool mode_is_blocking_ticks(Mode mode);
void mode_enter(Mode mode);
void mode_leave(Mode mode);
[[nodiscard]] bool mode_advance(Mode mode, float seconds);
void mode_update(Mode mode);
const DrawList *mode_draw(Mode mode, SceneFrame *frame);
void mode_notify_event(Mode mode, const Event *event);
void mode_notify_seek(Mode mode);
void mode_handle_action(Mode mode, const Action *action);
void mode_handle_gesture(Mode mode, const Gesture *gesture);
Action mode_get_pad_action(Mode mode, PadButton button);
const Pack *mode_get_portrait_pack(Mode mode, PortraitKey *key);
