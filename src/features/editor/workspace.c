#include "features/editor/workspace.h"

#include "features/editor/document/document_import_job.h"
#include "features/editor/document/document_template.h"

struct Workspace {
    WorkspaceDependencies dependencies;
    Document document;
    DocumentValidator validator;
    DraftEntry draft;
    bool is_new_draft; /* It was not in storage when it was opened. */
    FormPosition form_position;
    MapCanvas canvas;
};

/* ---- Storage ---- */

bool workspace_is_open(const Workspace *workspace) {
    return workspace->document.root != nullptr;
}

uint64_t workspace_get_draft_id(const Workspace *workspace) {
    return workspace->draft.id;
}

static void save_draft(Workspace *workspace) {
    const WorkspaceDependencies *dependencies = &workspace->dependencies;
    DraftSaveResult result = draft_save(dependencies->store, dependencies->platform,
                                        &workspace->draft, &workspace->document);
    if (workspace->document.history.count > 1) store_request_persistence(dependencies->store);
    if (result.has_conflict)
        view_show_error(dependencies->view,
                        MSG("Another tab has changed this draft, so yours goes on as a copy."));
}

void workspace_remove_if_unedited(Workspace *workspace) {
    Store *store = workspace->dependencies.store;
    if (workspace->is_new_draft && workspace->document.history.count == 1 &&
        draft_is_unchanged(store, &workspace->draft))
        draft_remove(store, workspace->draft.id);
}

/* Follows any change to the document's text or location. */
static void update_derived_state(Workspace *workspace) {
    Document *document = &workspace->document;
    document_validator_submit(&workspace->validator, document);
    map_canvas_load(&workspace->canvas, document->root, document_get_map(document).json);
    document->location.page = form_page_resolve(document->root, &document->location.page).path;

    if (document->text_hash != workspace->draft.text_hash) save_draft(workspace);
}

/* ---- Lifetime ---- */

Workspace *workspace_new(WorkspaceDependencies dependencies) {
    Workspace *workspace = NEW(Workspace, 1);
    workspace->dependencies = dependencies;
    workspace->validator = (DocumentValidator){.jobs = dependencies.jobs,
                                               .on_result = dependencies.on_validated,
                                               .context = dependencies.context};
    return workspace;
}

void workspace_free(Workspace *workspace) {
    document_validator_reset(&workspace->validator);
    document_close(&workspace->document);
    free(workspace);
}

/* ---- Opening ---- */

/* Follows the replacement of the document. `draft` is zeroed for a new draft. */
static void attach_draft(Workspace *workspace, DraftEntry draft) {
    workspace->draft = draft;
    workspace->is_new_draft = draft.id == 0;
    workspace->form_position = (FormPosition){};
    document_validator_reset(&workspace->validator);
    map_canvas_reset_tool(&workspace->canvas);
    update_derived_state(workspace);
}

bool workspace_create_draft(Workspace *workspace, const Pack *base) {
    uint32_t serial = platform_generate_random(workspace->dependencies.platform);
    if (!document_open_template(&workspace->document, base, serial)) return false;
    attach_draft(workspace, (DraftEntry){});
    return true;
}

bool workspace_open_draft(Workspace *workspace, uint64_t id, int32_t map_index) {
    DraftEntry draft;
    if (!draft_load(workspace->dependencies.store, id, &draft, &workspace->document)) return false;
    document_select_map(&workspace->document, map_index);
    attach_draft(workspace, draft);
    return true;
}

/* Returns the newest stored draft with that text, or a zeroed entry. */
static DraftEntry find_draft(Store *store, uint64_t text_hash) {
    DraftList drafts = {};
    DraftEntry found = {};
    draft_list_load(store, &drafts);
    for (int32_t i = 0; i < drafts.count && found.id == 0; i++)
        if (drafts.entries[i].text_hash == text_hash) found = drafts.entries[i];
    draft_list_free(&drafts);
    return found;
}

bool workspace_open_imported(Workspace *workspace, const Buffer *output, Error *error) {
    if (!document_open_imported(&workspace->document, output, error)) return false;
    attach_draft(workspace,
                 find_draft(workspace->dependencies.store, workspace->document.text_hash));
    return true;
}

/* ---- State ---- */

const Document *workspace_get_document(const Workspace *workspace) {
    return &workspace->document;
}

const ValidationResult *workspace_get_validation(const Workspace *workspace) {
    return document_validator_get_result(&workspace->validator);
}

const ValidationResult *workspace_get_latest_validation(const Workspace *workspace) {
    return &workspace->validator.latest;
}

const FormPosition *workspace_get_form_position(const Workspace *workspace) {
    return &workspace->form_position;
}

MapCanvas *workspace_get_canvas(Workspace *workspace) {
    return &workspace->canvas;
}

/* ---- Editing ---- */

Document *workspace_begin_edit(Workspace *workspace) {
    return &workspace->document;
}

bool workspace_commit(Workspace *workspace, MergeKey merge_key) {
    bool fits = document_commit(&workspace->document, merge_key);
    if (!fits)
        view_show_error(workspace->dependencies.view,
                        MSG("That would take the pack past its limit of 2 MB."));
    update_derived_state(workspace);
    return fits;
}

void workspace_commit_map(Workspace *workspace, MergeKey merge_key) {
    Document *document = &workspace->document;
    editable_map_write(&workspace->canvas.editable, &document->arena,
                       document_get_map(document).json);
    workspace_commit(workspace, merge_key);
}

bool workspace_finish_stroke(Workspace *workspace) {
    if (!map_canvas_finish_stroke(&workspace->canvas)) return false;
    workspace_commit_map(workspace, MERGE_KEY_NONE);
    return true;
}

void workspace_end_undo_step(Workspace *workspace) {
    workspace->document.history.merge_key = MERGE_KEY_NONE;
}

void workspace_step_history(Workspace *workspace, HistoryDirection direction) {
    document_step_history(&workspace->document, direction);
    update_derived_state(workspace);
}

/* ---- Navigation ---- */

void workspace_select_tab(Workspace *workspace, EditorTab tab) {
    workspace->document.location.tab = tab;
}

void workspace_show_page(Workspace *workspace, const FieldPath *path, FormPosition position) {
    Document *document = &workspace->document;
    document->location.tab = EDITOR_TAB_FORM;
    document->location.page = *path;
    workspace->form_position = position;
    FieldRef maps = document_get_field(document, "maps");
    int32_t item_index = field_path_get_step(path, 1);
    if (field_path_starts_with(path, &maps.path) && json_get_item(maps.json, item_index))
        document_select_map(document, item_index);
    update_derived_state(workspace);
}

bool workspace_is_on_nested_page(const Workspace *workspace) {
    const Document *document = &workspace->document;
    FieldRef page = form_page_resolve(document->root, &document->location.page);
    return document->location.tab == EDITOR_TAB_FORM && form_page_has_parent(&page);
}

void workspace_show_parent_page(Workspace *workspace) {
    const Document *document = &workspace->document;
    FieldRef page = form_page_resolve(document->root, &document->location.page);
    if (!form_page_has_parent(&page)) return;
    FieldPath parent_path = field_path_get_parent(&page.path);
    FieldRef parent = form_page_find_enclosing(document->root, &parent_path);
    workspace_show_page(workspace, &parent.path,
                        (FormPosition){field_path_get_last_step(&page.path), page.path});
    /* The theme picker is opened from the Draw tab. */
    if (field_ref_has_key(&page, "theme")) workspace_select_tab(workspace, EDITOR_TAB_DRAW);
}

void workspace_show_field(Workspace *workspace, const FieldPath *path) {
    FieldRef page = form_page_find_enclosing(workspace->document.root, path), field;
    workspace_show_page(workspace, &page.path, (FormPosition){.focus_path = *path});
    int32_t step = field_path_get_step(path, field_path_get_depth(&page.path));
    if (field_ref_get_child(&field, &page, step) && field_is_hidden(&field))
        workspace_select_tab(workspace, EDITOR_TAB_DRAW);
}

void workspace_focus_field(Workspace *workspace, const FieldPath *path) {
    workspace->form_position.focus_path = *path;
}
