#include "features/editor/panels/editor_action.h"

Action editor_action_make(EditorVerb verb, int32_t value) {
    return action_make_for_feature(FEATURE_EDITOR, (int32_t)verb, value);
}

Action editor_action_make_for_field(EditorVerb verb, int32_t value, const FieldPath *path) {
    Action action = editor_action_make(verb, value);
    action.command.x = path->words[0];
    action.command.y = path->words[1];
    action.command.choice = path->words[2];
    return action;
}

FieldPath editor_action_get_path(const Action *action) {
    return (FieldPath){{action->command.x, action->command.y, action->command.choice}};
}
