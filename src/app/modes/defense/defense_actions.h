/* What buttons, keys and a gamepad do in a tower defense. */
#pragma once

#include "app/modes/defense/placer.h"
#include "app/platform/page_state.h"

/* The objects that an action can affect. All are borrowed. */
typedef struct {
    Platform *platform;
    const PageState *page;
    const InputState *input;
    View *view;
    Scene *scene;
    Session *session;
    Placer *placer;
} DefenseControls;

/* Both require a tower defense in the session. An action that has no meaning there is ignored. */
void defense_handle_action(const DefenseControls *controls, const Action *action);
Action defense_get_pad_action(const DefenseControls *controls, PadButton button);
