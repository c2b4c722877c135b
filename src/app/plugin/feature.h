/* A feature is a part of the page beyond plain play, such as rewind, the editor or the workshop.
 * Each is a directory of src/features, and the application knows it only through these handlers.
 *
 * Memory: src/features/features.c constructs each feature with the interfaces that it depends on,
 * which outlive it, and passes ownership to the FeatureSet. */
#pragma once

#include "scene/scene.h"
#include "ui/action.h"
#include "ui/slot.h"

/* `self` is the feature's instance. Every handler except `destroy` may be nullptr. */
typedef struct {
    /* Frees `self` and cancels its jobs. The session's runs have already been freed. */
    void (*destroy)(void *self);

    /* Appends the feature's markup for `slot` to `out`. Called after every change, so it must be
     * cheap. UI_SLOT_DIALOG is requested only while the feature's own dialog is open. */
    void (*write_slot)(void *self, UiSlot slot, Buffer *out);

    /* Receives each action before the application does, and returns whether it consumed it. An
     * ACTION_FEATURE goes only to the feature that it names. `text` is a field's value, or "". */
    bool (*handle_action)(void *self, const Action *action, const char *text);

    /* Recomputes derived state. Called after every input, response and job result: after the mode
     * and the session have been updated, and before the panels are written. */
    void (*update)(void *self);

    /* Called before each frame, for a change that must follow the previous update of the page.
     * Returns whether anything changed. Computation belongs in a job. */
    bool (*on_frame)(void *self);

    /* Returns a picture to draw in place of the board, or nullptr. */
    const DrawList *(*draw)(void *self, const SceneFrame *frame);

    /* The session has a new run. Called before its mode is entered and before it is first saved. */
    void (*on_run_begin)(void *self);

    /* The session's run is about to be freed or suspended. */
    void (*on_run_end)(void *self);

    /* Stored data may have changed through another tab or an imported backup. May be called once a
     * second. */
    void (*on_storage_change)(void *self);

    /* Offers a picked or dropped file of `size` bytes, which SERVICE_READ_FILE can read by `name`.
     * Returns whether the feature accepted it. */
    bool (*open_file)(void *self, const char *name, double size);

    /* Offers the URL's fragment, without its '#'. Returns whether the feature accepted it. */
    bool (*open_link)(void *self, const char *fragment);
} FeatureHandlers;
