/* The Draw tab: the tools, and the map's kind, theme and size. */
#pragma once

#include "features/editor/panels/editor_view_model.h"

void draw_panel_write(Buffer *out, const EditorViewModel *model);

/* Return the translated name of `tool`, and a sentence on how to use it. */
const char *draw_panel_get_tool_label(CanvasTool tool);
const char *draw_panel_get_tool_hint(CanvasTool tool);
