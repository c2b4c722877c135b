/* The pages on which one thing is chosen: a field's value, a stat to add, or an item to copy. */
#pragma once

#include "features/editor/document/document.h"
#include "ui/view.h"

/* Writes the picker for `page`: a field with options, a sparse object, or a new keyed item. */
void picker_write_page(Buffer *out, const View *view, const Document *document,
                       const FieldRef *page);

/* Writes the picture, if there is one, and the label of `option`, a value of the field `ref`. */
void picker_write_option(Buffer *out, const Document *document, const FieldRef *ref,
                         const char *option);
