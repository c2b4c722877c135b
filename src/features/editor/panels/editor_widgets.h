/* Buttons that send editor actions. Labels are already translated. */
#pragma once

#include "features/editor/panels/editor_action.h"
#include "ui/widgets.h"

typedef struct {
    const char *label, *icon;
    const char *classes; /* With nullptr the button shows only its icon. */
    EditorVerb verb;
    int32_t value, amount;
    FieldPath path;
    Toggle toggle;
    bool disabled, autofocus;
} EditorButton;

void editor_write_button(Buffer *out, const EditorButton *button);

/* Writes the start tag. The caller appends the content and "</button>". */
void editor_begin_button(Buffer *out, const EditorButton *button);

/* Writes the minus (`direction` -1) or plus (1) button of the input `label`. It sends `action`
 * with `direction` as its amount. */
void editor_write_stepper(Buffer *out, Action action, const char *label, int32_t direction);
