#include "features/editor/panels/editor_widgets.h"

static Button make_button(const EditorButton *source) {
    Action action = editor_action_make_for_field(source->verb, source->value, &source->path);
    action.amount = source->amount;
    return (Button){.label = source->label,
                    .icon = source->icon,
                    .classes = source->classes,
                    .action = source->disabled ? (Action){} : action,
                    .toggle = source->toggle,
                    .icon_only = !source->classes,
                    .autofocus = source->autofocus};
}

void editor_write_button(Buffer *out, const EditorButton *button) {
    Button widget = make_button(button);
    ui_write_button(out, &widget);
}

void editor_begin_button(Buffer *out, const EditorButton *button) {
    Button widget = make_button(button);
    ui_begin_button(out, &widget);
}

void editor_write_stepper(Buffer *out, Action action, const char *label, int32_t direction) {
    /* TRANSLATORS: The buttons that decrease and increase a number, as in "Less Cash". */
    Text name = direction < 0 ? TR("Less {field}", ARG_TEXT("field", label))
                              : TR("More {field}", ARG_TEXT("field", label));
    action.amount = direction;
    ui_write_button(out, &(Button){.label = name.text,
                                   .icon = direction < 0 ? ICON("minus") : ICON("plus"),
                                   .action = action,
                                   .icon_only = true});
}
