/* The sandbox's buttons and its dialog. */
#pragma once

#include "features/sandbox/sandbox_controls.h"
#include "ui/view.h"

/* The verbs of the ACTION_FEATURE that the controls send. */
typedef enum {
    SANDBOX_TOGGLE,   /* Whether Quick Play starts sandboxes. */
    SANDBOX_SET_TEXT, /* For this and the next two, `value` is a SandboxField. */
    SANDBOX_DECREASE,
    SANDBOX_INCREASE,
    SANDBOX_SELECT_ENEMY, /* `value` is an enemy kind. */
    SANDBOX_SPAWN,
    SANDBOX_SPAWN_HORDE,
} SandboxVerb;

/* Writes the button of Quick Play: a toggle for a game with maps, or else one that starts a run. */
void sandbox_write_quick_play_button(Buffer *out, const View *view, bool is_selected);

/* Writes the button that opens the dialog. */
void sandbox_write_dialog_button(Buffer *out, bool is_icon_only);

/* Requires sandbox_is_active(). */
void sandbox_write_dialog(Buffer *out, const View *view, const SandboxControls *controls);
