/* The open draft. A workspace keeps four things consistent with its document: the stored draft, the
 * validation result, the map on the canvas and the page of the forms.
 *
 * Memory: the workspace owns all of them, and the pointers that it returns are valid for its
 * lifetime unless stated otherwise. Its dependencies must outlive it. */
#pragma once

#include "features/editor/canvas/map_canvas.h"
#include "features/editor/document/document_validator.h"
#include "features/editor/document/draft_store.h"
#include "features/editor/document/form_page.h"
#include "ui/view.h"

typedef struct Workspace Workspace;

typedef struct {
    Store *store;
    Platform *platform;
    JobQueue *jobs;
    View *view; /* For notices. */
    /* Called from a job callback when workspace_get_validation() starts to return a result. */
    void (*on_validated)(void *context);
    void *context;
} WorkspaceDependencies;

[[nodiscard]] Workspace *workspace_new(WorkspaceDependencies dependencies);
void workspace_free(Workspace *workspace);

/* ---- Opening. Each keeps the previous draft open on failure. ---- */

/* Starts a draft from the built-in pack `base`. Fails for any other pack. */
[[nodiscard]] bool workspace_create_draft(Workspace *workspace, const Pack *base);

/* Opens the stored draft `id` with map `map_index`, clamped, selected. The conditions of
 * draft_load() apply. */
[[nodiscard]] bool workspace_open_draft(Workspace *workspace, uint64_t id, int32_t map_index);

/* Opens the output of DOCUMENT_IMPORT_JOB as the stored draft that has the same text, or else as a
 * new draft. Sets `error` on failure. */
[[nodiscard]] bool workspace_open_imported(Workspace *workspace, const Buffer *output,
                                           Error *error);

/* ---- Storage. These do nothing, or return a zero value, while no draft is open. ---- */

bool workspace_is_open(const Workspace *workspace);

/* Returns 0 until the first attempt to save the draft. */
uint64_t workspace_get_draft_id(const Workspace *workspace);

/* Deletes the stored draft if it is new and nobody has edited it, in this tab or another. */
void workspace_remove_if_unedited(Workspace *workspace);

/* ---- State. The remaining functions require an open draft. ---- */

const Document *workspace_get_document(const Workspace *workspace);

/* Returns the result for the current text, or nullptr while it is being validated. The result is
 * valid until the next job callback. */
const ValidationResult *workspace_get_validation(const Workspace *workspace);

/* Returns the latest result, which may describe an earlier text, or be zeroed. For display only. */
const ValidationResult *workspace_get_latest_validation(const Workspace *workspace);

const FormPosition *workspace_get_form_position(const Workspace *workspace);

/* After changing the canvas's map, call workspace_commit_map(). */
MapCanvas *workspace_get_canvas(Workspace *workspace);

/* ---- Editing ---- */

/* Returns the document for a change to its tree, which workspace_commit() must follow. */
Document *workspace_begin_edit(Workspace *workspace);

/* Commits the changes to the tree. If they exceed the size limit, reverts them, shows a notice and
 * returns false. */
bool workspace_commit(Workspace *workspace, MergeKey merge_key);

/* Writes the canvas's map to the document and commits it. */
void workspace_commit_map(Workspace *workspace, MergeKey merge_key);

/* Ends the stroke in progress, if any, and commits it. Returns whether it changed the map. */
bool workspace_finish_stroke(Workspace *workspace);

/* Keeps the next commit from merging with the previous one. */
void workspace_end_undo_step(Workspace *workspace);

void workspace_step_history(Workspace *workspace, HistoryDirection direction);

/* ---- Navigation ---- */

void workspace_select_tab(Workspace *workspace, EditorTab tab);

/* Shows the form page at `path`. A page of a map also selects that map. */
void workspace_show_page(Workspace *workspace, const FieldPath *path, FormPosition position);

/* Shows the enclosing page, with the focus on the field that was left. */
void workspace_show_parent_page(Workspace *workspace);

/* Returns whether a form is showing, and its page has a parent. */
bool workspace_is_on_nested_page(const Workspace *workspace);

/* Shows and focuses the field at `path`, or the canvas if the field is drawn there. */
void workspace_show_field(Workspace *workspace, const FieldPath *path);

/* Moves the focus within the current page. */
void workspace_focus_field(Workspace *workspace, const FieldPath *path);
