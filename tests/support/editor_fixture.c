#include "support/editor_fixture.h"

#include "support/check.h"

#include <string.h>

const char TINY_PACK[] =
    "{\"key\":\"tiny\","
    "\"towers\":[{\"key\":\"bow\",\"cost\":40,\"stats\":{\"damage\":1,\"rate\":2,\"range\":2}}],"
    "\"enemies\":[{\"key\":\"imp\",\"hp\":2,\"speed\":2}],"
    "\"waves\":[{\"groups\":[{\"enemy\":\"imp\",\"count\":30}]}],"
    "\"maps\":[{\"key\":\"lane\",\"rows\":[\"......\",\"......\",\"......\"],"
    "\"roads\":[{\"corners\":[[0,1],[5,1]]}]}]}";

FieldRef fixture_resolve_field(const Document *document, const char *steps) {
    FieldRef ref = field_ref_get_root(document->root);
    Text copy = text_from_string(steps);
    for (char *step = strtok(copy.text, " "); step; step = strtok(nullptr, " ")) {
        if (ref.field.kind != FIELD_OBJECT)
            assert_true(field_ref_get_child(&ref, &ref, (int32_t)strtol(step, nullptr, 10)));
        else
            ref = field_ref_get_member(&ref, step);
    }
    return ref;
}

Tab *fixture_open_editor(FakeBrowser *browser, const char *pack) {
    Tab *tab = tab_open(browser, "?clock=manual");
    editor_import_pack(tab_get_feature(tab, FEATURE_EDITOR), pack, strlen(pack));
    tab_run_until_idle(tab);
    return tab;
}

const Workspace *fixture_get_workspace(const Tab *tab) {
    return editor_get_workspace(tab_get_feature(tab, FEATURE_EDITOR));
}

const Document *fixture_get_document(const Tab *tab) {
    return workspace_get_document(fixture_get_workspace(tab));
}

const LevelTest *fixture_get_level_test(const Tab *tab) {
    return test_play_get_level_test(editor_get_test_play(tab_get_feature(tab, FEATURE_EDITOR)));
}

const char *fixture_get_draft_name(const Tab *tab) {
    assert_int_equal(tab->services.view->screen, SCREEN_EDITOR);
    return json_get_member_string(fixture_get_document(tab)->root, "name");
}

void fixture_type(Tab *tab, const char *steps, const char *text) {
    FieldPath path = fixture_resolve_field(fixture_get_document(tab), steps).path;
    tab_press_action(tab, editor_action_make_for_field(EDITOR_SET_TEXT, 0, &path), text);
}
