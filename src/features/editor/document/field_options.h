/* The options of a draft's fields: choices, colors, references, sets of those, and the damage types
 * of a resistance. Results are valid until the tree changes. */
#pragma once

#include "features/editor/document/document.h"

/* Returns option `index` of `ref`, or nullptr if there is none. "" stands for the model's own
 * color, or for no reference. */
const char *field_options_get(const Document *document, const FieldRef *ref, int32_t index);

/* Returns the value of a string field or of one with options, else its default option, else "". */
const char *field_options_get_selected(const FieldRef *ref);

/* Returns whether option `index`, which exists, is the value of `ref` or a member of that set. */
bool field_options_is_selected(const Document *document, const FieldRef *ref, int32_t index);
