/* Composes the editor's parts, and handles entering and leaving its screen. */
#include "features/editor/editor_feature.h"

#include "features/editor/document/document_import_job.h"
#include "features/editor/editor_commands.h"
#include "features/editor/editor_mode.h"
#include "features/editor/editor_resume_state.h"
#include "features/editor/panels/drafts_dialog.h"
#include "features/editor/panels/editor_screen.h"
#include "features/editor/panels/editor_widgets.h"

struct EditorFeature {
    EditorDependencies dependencies;
    Workspace *workspace;
    TestPlay *test_play;
    EditorMode *mode;
    DeferredCommands deferred;

    DraftList drafts; /* As the dialog lists them. */
    JobId import_job;
    int32_t fetch_tag; /* Of the only fetch of a draft that is not stale. */
    uint64_t fetched_draft_id;
    EditorResumeState stored_resume_state;
    bool is_resuming; /* After a reload: show the editor unless a run is restored. */
};

const Workspace *editor_get_workspace(const EditorFeature *editor) {
    return editor->workspace;
}

const TestPlay *editor_get_test_play(const EditorFeature *editor) {
    return editor->test_play;
}

static bool is_on_screen(const EditorFeature *editor) {
    return mode_switcher_is_active(editor->dependencies.modes, &EDITOR_MODE_HANDLERS);
}

/* ---- Entering and leaving ---- */

static void show_editor(EditorFeature *editor) {
    const EditorDependencies *dependencies = &editor->dependencies;
    session_controller_end_run(dependencies->session_controller);
    view_show_screen(dependencies->view, SCREEN_EDITOR);
    mode_switcher_activate(dependencies->modes);
    platform_move_focus(dependencies->platform, FOCUS_TARGET_BOARD);
}

static void leave_editor(EditorFeature *editor) {
    workspace_finish_stroke(editor->workspace);
    workspace_remove_if_unedited(editor->workspace);
    view_show_screen(editor->dependencies.view, SCREEN_TITLE);
    mode_switcher_activate(editor->dependencies.modes);
}

/* Follows the opening of another draft. Nothing that was requested for the previous one applies. */
static void show_opened_draft(EditorFeature *editor) {
    job_queue_cancel(editor->dependencies.jobs, &editor->import_job);
    deferred_commands_cancel(&editor->deferred, DEFERRED_ALL);
    editor->fetch_tag++;
    show_editor(editor);
    test_play_reset(editor->test_play);
}

static void receive_import(void *context, Buffer *output) {
    EditorFeature *editor = context;
    Error error = {};
    if (is_on_screen(editor)) workspace_finish_stroke(editor->workspace);
    if (workspace_open_imported(editor->workspace, output, &error))
        show_opened_draft(editor);
    else
        view_show_error(editor->dependencies.view, MSG_VERBATIM(error.message));
}

void editor_import_pack(EditorFeature *editor, const char *text, size_t length) {
    JobQueue *jobs = editor->dependencies.jobs;
    job_queue_cancel(jobs, &editor->import_job);
    editor->import_job = job_queue_submit(jobs, &(JobRequest){.type = &DOCUMENT_IMPORT_JOB,
                                                              .input = text,
                                                              .input_length = length,
                                                              .on_done = receive_import,
                                                              .context = editor});
}

/* ---- Actions ---- */

static void create_draft(EditorFeature *editor, int32_t game_index) {
    const View *view = editor->dependencies.view;
    if (game_index < 0 || game_index >= view->game_count) return;
    const Pack *base = view->games[game_index].pack;
    if (base && workspace_create_draft(editor->workspace, base)) show_opened_draft(editor);
}

static void fetch_draft(EditorFeature *editor, uint64_t id, FetchCallback *on_fetched) {
    StorageKey key = draft_get_key(id);
    editor->fetched_draft_id = id;
    store_fetch(editor->dependencies.store, &key, on_fetched, editor, ++editor->fetch_tag);
}

static void on_listed_draft_fetched(void *context, int32_t tag, const StorageKey *) {
    EditorFeature *editor = context;
    if (tag != editor->fetch_tag ||
        view_get_dialog(editor->dependencies.view) != dialog_from_feature(FEATURE_EDITOR))
        return;
    if (workspace_open_draft(editor->workspace, editor->fetched_draft_id, 0))
        show_opened_draft(editor);
    else
        draft_list_load(editor->dependencies.store, &editor->drafts);
}

static void open_listed_draft(EditorFeature *editor, int32_t index) {
    if (index >= 0 && index < editor->drafts.count)
        fetch_draft(editor, editor->drafts.entries[index].id, on_listed_draft_fetched);
}

static void delete_listed_draft(EditorFeature *editor, int32_t index) {
    if (index < 0 || index >= editor->drafts.count) return;
    draft_remove(editor->dependencies.store, editor->drafts.entries[index].id);
    draft_list_load(editor->dependencies.store, &editor->drafts);
    editor->dependencies.view->entry = 0;
}

static void handle_own_action(EditorFeature *editor, const Action *action, const char *text) {
    const EditorDependencies *dependencies = &editor->dependencies;
    switch (action->verb) {
    case EDITOR_OPEN_DRAFTS_DIALOG:
        draft_list_load(dependencies->store, &editor->drafts);
        view_open_dialog(dependencies->view, dialog_from_feature(FEATURE_EDITOR));
        break;
    case EDITOR_CREATE_DRAFT: create_draft(editor, action->value); break;
    case EDITOR_OPEN_DRAFT: open_listed_draft(editor, action->value); break;
    case EDITOR_DELETE_DRAFT: delete_listed_draft(editor, action->value); break;
    case EDITOR_OPEN_FILE: library_open_file_picker(dependencies->library); break;
    case EDITOR_RETURN:
        if (workspace_is_open(editor->workspace)) show_editor(editor);
        break;
    case EDITOR_LEAVE:
        if (is_on_screen(editor)) leave_editor(editor);
        break;
    default:
        if (!is_on_screen(editor)) break;
        editor_handle_command(&(EditorCommandTargets){.workspace = editor->workspace,
                                                      .deferred = &editor->deferred,
                                                      .test_play = editor->test_play,
                                                      .view = dependencies->view,
                                                      .platform = dependencies->platform,
                                                      .sound = dependencies->sound},
                              action, text);
    }
}

static bool handle_action(void *self, const Action *action, const char *text) {
    EditorFeature *editor = self;
    switch (action->kind) {
    case ACTION_FEATURE: handle_own_action(editor, action, text); return true;
    case ACTION_EDIT_PACK: {
        const Buffer *pack = library_get_pack_text(editor->dependencies.library, action->value);
        if (pack) editor_import_pack(editor, buffer_get_string(pack), pack->length);
        return pack != nullptr;
    }
    case ACTION_BACK:
        if (!is_on_screen(editor) || view_is_in_menus(editor->dependencies.view)) return false;
        if (workspace_is_on_nested_page(editor->workspace))
            workspace_show_parent_page(editor->workspace);
        else
            leave_editor(editor);
        return true;
    case ACTION_SHOW_SCREEN:
        /* Every way out of a run of the draft leads back to the editor. */
        if (!test_play_is_active(editor->test_play) || !workspace_is_open(editor->workspace))
            return false;
        show_editor(editor);
        return true;
    default: return false;
    }
}

/* ---- Updates ---- */

static void update_resume_state(EditorFeature *editor) {
    const EditorDependencies *dependencies = &editor->dependencies;
    if (session_controller_is_loading(dependencies->session_controller) ||
        session_get_kind(dependencies->session) == SESSION_REPLAY)
        return;
    if (editor->is_resuming && !session_get_run(dependencies->session)) show_editor(editor);
    editor->is_resuming = false;

    EditorResumeState state = {};
    if (is_on_screen(editor) || test_play_is_active(editor->test_play))
        state = (EditorResumeState){.draft_id = workspace_get_draft_id(editor->workspace),
                                    .played_fingerprint =
                                        test_play_get_played_fingerprint(editor->test_play),
                                    .map = workspace_get_document(editor->workspace)->location.map};
    else
        test_play_set_played_fingerprint(editor->test_play, 0);
    editor_resume_state_update(dependencies->store, &editor->stored_resume_state, state);
}

static void update_editor(void *self) {
    EditorFeature *editor = self;
    if (!workspace_is_open(editor->workspace)) return;
    const Document *document = workspace_get_document(editor->workspace);
    /* An export still completes after the player has left the screen. */
    if (!is_on_screen(editor)) deferred_commands_cancel(&editor->deferred, ~DEFERRED_EXPORTS);
    if (!is_on_screen(editor) ||
        test_play_get_level_test(editor->test_play)->text_hash != document->text_hash)
        test_play_cancel_level_test(editor->test_play);
    update_resume_state(editor);
}

static void handle_validated(void *context) {
    EditorFeature *editor = context;
    deferred_commands_run(&editor->deferred);
}

/* Runs the commands that waited for a stroke which then ended without a change. */
static bool handle_frame(void *self) {
    EditorFeature *editor = self;
    return deferred_commands_run(&editor->deferred);
}

static void handle_run_begin(void *self) {
    EditorFeature *editor = self;
    Session *session = editor->dependencies.session;
    if (test_play_is_active(editor->test_play) && session_get_kind(session) == SESSION_PLAY)
        session_mark_editor_test(session);
}

/* ---- Panels ---- */

static void write_screen(EditorFeature *editor, Buffer *out) {
    Workspace *workspace = editor->workspace;
    EditorViewModel model = {
        .view = editor->dependencies.view,
        .document = workspace_get_document(workspace),
        .validation = workspace_get_latest_validation(workspace),
        .is_validating = !workspace_get_validation(workspace),
        .canvas = workspace_get_canvas(workspace),
        .form_position = workspace_get_form_position(workspace),
        .level_test = test_play_get_level_test(editor->test_play),
        .is_level_test_waiting = editor->deferred.waiting & DEFERRED_START_TEST,
        .is_island_delayed = editor_mode_is_island_delayed(editor->mode),
    };
    editor_screen_write(out, &model);
}

static void write_slot(void *self, UiSlot slot, Buffer *out) {
    EditorFeature *editor = self;
    const EditorDependencies *dependencies = &editor->dependencies;
    switch (slot) {
    case UI_SLOT_SCREEN:
        if (workspace_is_open(editor->workspace)) write_screen(editor, out);
        break;
    case UI_SLOT_DIALOG:
        drafts_dialog_write(out, dependencies->view, &editor->drafts,
                            (int64_t)platform_get_unix_ms(dependencies->platform));
        break;
    case UI_SLOT_TITLE_ACTIONS:
        editor_write_button(out, &(EditorButton){.label = _("Create"),
                                                 .icon = ICON("pencil"),
                                                 .classes = "",
                                                 .verb = EDITOR_OPEN_DRAFTS_DIALOG});
        break;
    case UI_SLOT_TOOLS:
    case UI_SLOT_MENU:
    case UI_SLOT_RESULTS_ACTIONS:
        if (!test_play_is_active(editor->test_play)) break;
        editor_write_button(out,
                            &(EditorButton){.label = _("Back to the editor"),
                                            .icon = ICON("pencil"),
                                            .classes = slot == UI_SLOT_TOOLS ? nullptr : "gold",
                                            .verb = EDITOR_RETURN});
        break;
    default: break;
    }
}

/* ---- Lifetime ---- */

static void on_resumed_draft_fetched(void *context, int32_t tag, const StorageKey *) {
    EditorFeature *editor = context;
    if (tag != editor->fetch_tag) return;
    editor->is_resuming = workspace_open_draft(editor->workspace, editor->fetched_draft_id,
                                               editor->stored_resume_state.map);
    if (!editor->is_resuming) test_play_set_played_fingerprint(editor->test_play, 0);
}

static void resume_draft(EditorFeature *editor) {
    EditorResumeState state = editor_resume_state_load(editor->dependencies.store);
    editor->stored_resume_state = state;
    if (!state.draft_id) return;
    /* The tab's run may open before the draft does, and must be recognized as a test. */
    test_play_set_played_fingerprint(editor->test_play, state.played_fingerprint);
    fetch_draft(editor, state.draft_id, on_resumed_draft_fetched);
}

EditorFeature *editor_feature_new(EditorDependencies dependencies) {
    EditorFeature *editor = NEW(EditorFeature, 1);
    editor->dependencies = dependencies;
    editor->workspace = workspace_new((WorkspaceDependencies){.store = dependencies.store,
                                                              .platform = dependencies.platform,
                                                              .jobs = dependencies.jobs,
                                                              .view = dependencies.view,
                                                              .on_validated = handle_validated,
                                                              .context = editor});
    editor->test_play =
        test_play_new((TestPlayDependencies){.view = dependencies.view,
                                             .jobs = dependencies.jobs,
                                             .catalog = dependencies.catalog,
                                             .session = dependencies.session,
                                             .session_controller = dependencies.session_controller,
                                             .replays = dependencies.replays});
    editor->deferred = (DeferredCommands){.workspace = editor->workspace,
                                          .test_play = editor->test_play,
                                          .library = dependencies.library,
                                          .sound = dependencies.sound,
                                          .jobs = dependencies.jobs};
    editor->mode = editor_mode_new((EditorModeDependencies){.workspace = editor->workspace,
                                                            .view = dependencies.view,
                                                            .scene = dependencies.scene,
                                                            .sound = dependencies.sound,
                                                            .platform = dependencies.platform,
                                                            .page = dependencies.page,
                                                            .input = dependencies.input,
                                                            .dispatcher = dependencies.dispatcher});
    mode_switcher_add(dependencies.modes, (Mode){&EDITOR_MODE_HANDLERS, editor->mode});
    resume_draft(editor);
    store_migrate(dependencies.store, DRAFT_PREFIX, &DRAFT_FORMAT);
    return editor;
}

static void destroy_editor(void *self) {
    EditorFeature *editor = self;
    job_queue_cancel(editor->dependencies.jobs, &editor->import_job);
    deferred_commands_cancel(&editor->deferred, DEFERRED_ALL);
    draft_list_free(&editor->drafts);
    editor_mode_free(editor->mode);
    test_play_free(editor->test_play);
    workspace_free(editor->workspace);
    free(editor);
}

const FeatureHandlers EDITOR_HANDLERS = {
    .destroy = destroy_editor,
    .write_slot = write_slot,
    .handle_action = handle_action,
    .update = update_editor,
    .on_frame = handle_frame,
    .on_run_begin = handle_run_begin,
};
