/* The Test tab: starts the level test, and shows its progress and its chart. */
#pragma once

#include "features/editor/panels/editor_view_model.h"

void level_test_panel_write(Buffer *out, const EditorViewModel *model);
