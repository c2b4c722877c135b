/* The editor's screen: the toolbar, the hint under the board, the tabs and the selected tab. */
#pragma once

#include "features/editor/panels/editor_view_model.h"

void editor_screen_write(Buffer *out, const EditorViewModel *model);
