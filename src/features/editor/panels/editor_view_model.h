/* Everything that the editor's screen displays. The panels only read it.
 *
 * Memory: the pointers are borrowed for one pass over the panels. */
#pragma once

#include "features/editor/canvas/map_canvas.h"
#include "features/editor/document/document_validator.h"
#include "features/editor/document/form_page.h"
#include "features/editor/play/level_test.h"
#include "ui/view.h"

typedef struct {
    const View *view;
    const Document *document;
    /* Never nullptr. While `is_validating` it is zeroed or describes an earlier text, and whatever
     * displays it must be marked as out of date. */
    const ValidationResult *validation;
    bool is_validating;
    const MapCanvas *canvas;
    const FormPosition *form_position;
    const LevelTest *level_test;
    bool is_level_test_waiting; /* It has been requested, and starts after validation. */
    bool is_island_delayed;
} EditorViewModel;

/* Returns whether a newly opened page must give the keyboard or gamepad a control to start from. */
static inline bool editor_view_model_needs_focus(const EditorViewModel *model) {
    return model->view->device >= DEVICE_KEYBOARD &&
           field_path_get_depth(&model->form_position->focus_path) == 0;
}
