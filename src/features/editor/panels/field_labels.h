/* The translated names of a pack's fields, items and options. */
#pragma once

#include "base/text.h"
#include "features/editor/document/field_ref.h"

/* Returns the label of a field, or an item's own name, or else a title such as "Wave 3". */
Text field_get_title(const FieldRef *ref);

/* Returns the explanation of a field that is not an item. */
const char *field_get_help(const FieldRef *ref);

/* Return the labels of the buttons that add and remove an item of `list`: "Add tower". */
const char *field_get_add_label(const FieldRef *list);
const char *field_get_remove_label(const FieldRef *list);

/* Returns the label of `option`, a value of the field `ref`, or `option` itself if it has none, as
 * for a color. "" is the default that depends on other fields. */
const char *field_get_option_label(const FieldRef *ref, const char *option);
