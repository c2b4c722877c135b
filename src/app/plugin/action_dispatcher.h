/* Lets a mode or a feature trigger an action as if the player had pressed its control. */
#pragma once

#include "ui/action.h"

/* A value type, valid for the lifetime of the application. */
typedef struct {
    void (*dispatch)(void *context, const Action *action, const char *text);
    void *context;
} ActionDispatcher;

/* Handles `action` before returning: features see it first, including the caller, then the menus,
 * then the active mode. `text` is the value of the field that sent it, or "". */
static inline void action_dispatch(ActionDispatcher dispatcher, const Action *action,
                                   const char *text) {
    dispatcher.dispatch(dispatcher.context, action, text);
}
