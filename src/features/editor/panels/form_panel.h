/* The form pages. They are generated from the loader's schema, so a field that is added there
 * appears here. */
#pragma once

#include "features/editor/panels/editor_view_model.h"

/* Writes the page of the document's location. */
void form_panel_write(Buffer *out, const EditorViewModel *model);
