/* Decides whether a key triggers an action, navigates a menu or is left to the browser. */
#pragma once

#include "app/routing/input_targets.h"

/* A zeroed KeyboardRouter has no key down. */
typedef struct {
    char consumed_code[KEY_CODE_SIZE]; /* The matching keyup event is also consumed. */
} KeyboardRouter;

typedef struct {
    bool is_consumed; /* The browser must not act on the event. */
    bool has_changed; /* The application needs an update. */
} KeyResult;

[[nodiscard]] KeyResult keyboard_router_handle_event(KeyboardRouter *router,
                                                     const InputTargets *targets,
                                                     const KeyEvent *event);
