/* The edits that forms make. Each takes a FieldRef that was resolved in the current tree, and
 * changes only the tree: the caller then calls document_commit(). */
#pragma once

#include "features/editor/document/document.h"

/* Sets a scalar field from the content of an input. "" removes the field, unless it is required or
 * a stat. Changing an item's key renames the references to it; an empty or taken key is ignored. */
void field_edit_set_text(Document *document, const FieldRef *ref, const char *text);

/* Decreases (`direction` -1) or increases (1) a number by a step that suits its magnitude, within
 * its range. Ignores any other kind of field. */
void field_edit_step_number(Document *document, const FieldRef *ref, int32_t direction);

/* Sets a field to option `index` of field_options.h, toggles that option in a set, sets a boolean
 * to whether `index` is nonzero, or adds field `index` to a sparse object. */
void field_edit_choose_option(Document *document, const FieldRef *ref, int32_t index);

/* Appends a copy of `source`, or a blank item if that is nullptr, to `list` unless it is full. The
 * item gets a unique key, and its unresolved references are repaired as item_references.h
 * describes. */
void field_edit_add_item(Document *document, const FieldRef *list, const Json *source);

/* Removes a field or an item, and any ancestor field that becomes empty. A required array keeps its
 * last item. Wave groups that used a removed enemy get the previous enemy, and other references to
 * a removed item are removed. */
void field_edit_remove(Document *document, const FieldRef *ref);

/* Swaps `item` with the previous (`direction` -1) or next (1) one. Returns false if there is none.
 */
[[nodiscard]] bool field_edit_move_item(Document *document, const FieldRef *item,
                                        int32_t direction);
