/* Divides a pack's fields into the pages of the editor's forms. A page is identified by the path of
 * its field. */
#pragma once

#include "features/editor/document/field_ref.h"

/* Returns whether no form shows `ref`: it is drawn on the canvas, has its own tab, or serves only
 * inheritance. */
bool field_is_hidden(const FieldRef *ref);

/* Returns whether `ref` has a form of its own. Any other field appears in its parent's form, and
 * the page at its path is a picker. */
bool field_has_page(const FieldRef *ref);

/* Returns the page at `path` in the tree under `root`. If an edit has removed that page, returns
 * the nearest enclosing form. */
FieldRef form_page_resolve(Json *root, const FieldPath *path);

/* Returns the nearest form that exists and is or encloses `path`. */
FieldRef form_page_find_enclosing(Json *root, const FieldPath *path);

/* Returns whether `page` has a Back button. The pages that the tabs open have none. */
bool form_page_has_parent(const FieldRef *page);

/* Where a form is scrolled to. It is not part of the undo history. */
typedef struct {
    int32_t visible_item; /* A long array shows the range of items that contains this index. */
    FieldPath focus_path; /* The field to scroll to and focus, or the root for none. */
} FormPosition;
