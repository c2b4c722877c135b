/* The workshop's markup, and the actions that its controls send. */
#pragma once

#include "features/workshop/draft_files.h"

/* The comments give the meaning of Action.value. */
typedef enum : int32_t {
    WORKSHOP_OPEN,
    WORKSHOP_SELECT_GAME,   /* An index into the catalog. */
    WORKSHOP_SELECT_TARGET, /* A target index: see model_target.h. */
    WORKSHOP_PICK_FILE,
    WORKSHOP_CHANGE_SETTING, /* A ModelSetting. The action's text is the new value. */
    WORKSHOP_STEP_CLIP,      /* -1 or 1. */
    WORKSHOP_APPLY,
    WORKSHOP_DISCARD,
    WORKSHOP_RESET,
    WORKSHOP_RESET_ALL,
} WorkshopVerb;

/* Appends the dialog. `is_confirming_reset` makes "Reset all" ask for its second press. */
void workshop_dialog_write(Buffer *out, const View *view, const ModelDraft *draft,
                           const DraftFiles *files, bool is_confirming_reset);

/* Appends the button that opens the dialog. */
void workshop_dialog_write_open_button(Buffer *out, bool is_icon_only);
