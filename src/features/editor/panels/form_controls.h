/* The controls of a form, each for one field. */
#pragma once

#include "features/editor/panels/editor_view_model.h"

/* Writes the error of `ref`, if it has one. */
void form_write_error(Buffer *out, const EditorViewModel *model, const FieldRef *ref);

/* Writes the <input> of a number, string, key or color, with `label` as its accessible name. */
void form_write_input(Buffer *out, const EditorViewModel *model, const FieldRef *ref,
                      const char *label);

typedef struct {
    bool omits_help;   /* For an item whose predecessor shows the same help. */
    bool is_removable; /* Adds a Remove button. */
} FormRowOptions;

/* Writes the row of a scalar field: its label, its help and its control. */
void form_write_row(Buffer *out, const EditorViewModel *model, const FieldRef *ref,
                    FormRowOptions options);

/* Writes the button that opens the page of `ref`, with a summary of that page. */
void form_write_page_link(Buffer *out, const EditorViewModel *model, const FieldRef *ref);

/* Writes the portrait of `ref` if it is a tower, an enemy or a rank. */
void form_write_portrait(Buffer *out, const EditorViewModel *model, const FieldRef *ref);
