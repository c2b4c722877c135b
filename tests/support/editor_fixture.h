/* Operates the editor in a tab of fake_tab.h, and addresses a document's fields by name. */
#pragma once

#include "features/editor/editor_feature.h"
#include "features/editor/panels/editor_action.h"
#include "features/editor/play/test_play.h"
#include "features/editor/workspace.h"
#include "support/fake_tab.h"

/* A valid pack in compact form: one tower, one enemy, one wave and one map of 6 by 3 cells. */
extern const char TINY_PACK[];

/* Resolves `steps`, which are keys and indices separated by spaces: "towers 0 stats rate". */
FieldRef fixture_resolve_field(const Document *document, const char *steps);

/* Opens a tab and imports `pack` into its editor. */
Tab *fixture_open_editor(FakeBrowser *browser, const char *pack);

const Workspace *fixture_get_workspace(const Tab *tab);
const Document *fixture_get_document(const Tab *tab);
const LevelTest *fixture_get_level_test(const Tab *tab);

/* Returns the draft's name, and fails the test unless the editor is on screen. */
const char *fixture_get_draft_name(const Tab *tab);

/* Types `text` into the field at `steps`, whether or not it is shown. */
void fixture_type(Tab *tab, const char *steps, const char *text);
