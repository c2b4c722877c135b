/* Routes each action to the features, the View, the menus and the active mode, in that order. */
#pragma once

#include "app/session/session_controller.h"

/* It has no state of its own. Every pointer is borrowed. */
typedef struct {
    Platform *platform;
    View *view;
    const Catalog *catalog;
    const Session *session;
    SessionController *session_controller;
    ModeSwitcher *modes;
    FeatureSet *features;
} ActionRouter;

/* Performs `action`, unless a stored run is loading. `text` is the value of the field that sent it,
 * or "". Arguments may be stale, so one that is out of range is ignored. */
void action_router_dispatch(const ActionRouter *router, const Action *action, const char *text);
