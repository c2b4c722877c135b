#include "features/replays/replays_feature.h"

#include "features/replays/replay_actions.h"
#include "features/replays/replay_list.h"
#include "features/replays/replay_loader.h"
#include "features/replays/replay_panels.h"
#include "features/replays/replay_sharing.h"
#include "ui/html.h"

struct ReplaysFeature {
    View *view;
    const PageState *page;
    const RunArchive *archive;
    const Session *session;
    LinkFeature *links;

    ReplayList list;
    ReplayViewer viewer;
    ReplayLoader *loader;
};

void replays_watch_record(ReplaysFeature *replays, const char *title, const Record *record) {
    replay_loader_cancel(replays->loader);
    replay_viewer_show(&replays->viewer, title, record);
}

void replays_watch_stored(ReplaysFeature *replays, const RunEntry *entry) {
    replay_loader_open_stored(replays->loader, entry);
}

void replays_watch_script(ReplaysFeature *replays, const char *title, const char *text,
                          size_t length) {
    replay_loader_open_script(replays->loader, title, text, length);
}

/* ---- Actions ---- */

/* Returns whether `action` controls the active replay. */
static bool handle_playback_action(ReplayViewer *viewer, const Action *action, const char *text) {
    if (action->kind == ACTION_RESTART ||
        (action->kind == ACTION_TOGGLE_PAUSE && session_is_at_end(viewer->session))) {
        replay_viewer_restart(viewer);
        return true;
    }
    if (action->kind == ACTION_BACK && !view_is_in_menus(viewer->view) &&
        !view_is_inspecting(viewer->view)) {
        replay_viewer_leave(viewer);
        return true;
    }
    if (action->kind == ACTION_SEEK_WAVE) {
        scrubber_skip_wave(&viewer->scrubber, action->value);
        return true;
    }
    if (action->kind != ACTION_FEATURE) return false;
    switch (action->verb) {
    case REPLAY_VERB_DRAG: scrubber_drag(&viewer->scrubber, text); return true;
    case REPLAY_VERB_LEAVE: replay_viewer_leave(viewer); return true;
    case REPLAY_VERB_TAKE_OVER:
        if (!view_is_run_over(viewer->view)) replay_viewer_take_over(viewer);
        return true;
    default: return false;
    }
}

static bool handle_action(void *self, const Action *action, const char *text) {
    ReplaysFeature *replays = self;
    if (replay_viewer_is_active(&replays->viewer) &&
        handle_playback_action(&replays->viewer, action, text))
        return true;
    if (action->kind != ACTION_FEATURE) return false;
    bool has_run = session_get_kind(replays->session) != SESSION_NONE;
    switch (action->verb) {
    case REPLAY_VERB_PICK_FILE: replay_loader_pick_file(replays->loader); break;
    case REPLAY_VERB_WATCH_STORED:
        if (action->value >= 0 && action->value < replays->archive->count)
            replays_watch_stored(replays, &replays->archive->entries[action->value]);
        break;
    case REPLAY_VERB_WATCH_CURRENT:
        if (has_run)
            replays_watch_record(replays, replays->view->settings.player_name,
                                 session_get_record(replays->session));
        break;
    case REPLAY_VERB_SHARE:
        if (has_run) replay_share_record(replays->links, session_get_record(replays->session));
        break;
    default: replay_list_handle_action(&replays->list, action);
    }
    return true;
}

static bool open_file(void *self, const char *name, double size) {
    ReplaysFeature *replays = self;
    return replay_loader_open_file(replays->loader, name, size);
}

static bool open_link(void *self, const char *fragment) {
    ReplaysFeature *replays = self;
    return replay_loader_open_link(replays->loader, fragment);
}

static void update_replays(void *self) {
    ReplaysFeature *replays = self;
    if (view_get_dialog(replays->view) == DIALOG_NONE) replays->list.deletion_id = 0;
    replay_loader_update(replays->loader);
    replay_viewer_update(&replays->viewer);
}

static void on_run_end(void *self) {
    ReplaysFeature *replays = self;
    replay_viewer_on_run_end(&replays->viewer);
}

/* ---- Markup ---- */

void replays_write_list(Buffer *out, const ReplaysFeature *replays) {
    replay_list_write(out, &replays->list);
}

static void write_slot(void *self, UiSlot slot, Buffer *out) {
    const ReplaysFeature *replays = self;
    bool is_active = replay_viewer_is_active(&replays->viewer);
    float progress;
    switch (slot) {
    case UI_SLOT_ROOT_CLASSES:
        if (is_active) html_append(out, " on-replay");
        break;
    case UI_SLOT_TIMELINE:
        if (is_active)
            replay_panel_write_bar(out, &replays->viewer, replays->page->layout.stage.width);
        break;
    case UI_SLOT_DIALOG:
        if (replay_loader_get_progress(replays->loader, &progress))
            replay_panel_write_progress(out, replays->view, progress);
        else if (is_active)
            replay_panel_write_menu(out, replays->view);
        break;
    case UI_SLOT_MENU:
    case UI_SLOT_RESULTS: replay_panel_write_run_buttons(out); break;
    default: break;
    }
}

/* ---- Lifetime ---- */

ReplaysFeature *replays_feature_new(ReplaysDependencies dependencies) {
    ReplaysFeature *replays = NEW(ReplaysFeature, 1);
    *replays = (ReplaysFeature){
        .view = dependencies.view,
        .page = dependencies.page,
        .archive = dependencies.archive,
        .session = dependencies.session,
        .links = dependencies.links,
        .list = {.archive = dependencies.archive,
                 .session = dependencies.session,
                 .controller = dependencies.session_controller},
        .viewer = {.view = dependencies.view,
                   .session = dependencies.session,
                   .controller = dependencies.session_controller,
                   .jobs = dependencies.jobs,
                   .dispatcher = dependencies.dispatcher},
        .loader = replay_loader_new(
            (ReplayLoaderDependencies){.view = dependencies.view,
                                       .requests = dependencies.requests,
                                       .jobs = dependencies.jobs,
                                       .store = dependencies.store,
                                       .catalog = dependencies.catalog,
                                       .viewer = &replays->viewer,
                                       .backup_opener = dependencies.backup_opener,
                                       .pack_opener = dependencies.pack_opener}),
    };
    return replays;
}

static void destroy_feature(void *self) {
    ReplaysFeature *replays = self;
    replay_loader_free(replays->loader);
    replay_viewer_free(&replays->viewer);
    free(replays);
}

const FeatureHandlers REPLAYS_HANDLERS = {
    .destroy = destroy_feature,
    .write_slot = write_slot,
    .handle_action = handle_action,
    .update = update_replays,
    .on_run_end = on_run_end,
    .open_file = open_file,
    .open_link = open_link,
};
