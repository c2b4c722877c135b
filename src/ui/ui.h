/* The interface as a list of panels, each the content of one element of web/index.html. To add a
 * panel or a dialog, write a PanelWriter and add it to PANELS or DIALOGS in ui.c.
 *
 * Memory: a Ui owns the last markup of each panel, in order to report only what has changed.
 *
 * The page must:
 * - patch the children of the element whose id is the panel's. The text of the panel "root" is
 *   instead the class list of the root element;
 * - return the `data-action` of a clicked button, or of a field on input together with its value;
 * - make #screen inert while #dialog has content, and focus an element with `data-focus` when it
 *   appears;
 * - fit the board into #stage, the empty box that the layout reserves;
 * - keep --x and --y of #pointer at the pointer or the cell cursor, in CSS pixels. */
#pragma once

#include "ui/view.h"

typedef struct Ui Ui;

[[nodiscard]] Ui *ui_new(void);
void ui_free(Ui *ui);

/* `markup` is NUL-terminated and valid until the next ui_refresh(). */
typedef void PanelPatcher(void *context, const char *id, const char *markup, size_t length);

/* Writes every panel for `view`, and calls `patch` for each that differs from the previous call. */
void ui_refresh(Ui *ui, const View *view, PanelPatcher *patch, void *context);
