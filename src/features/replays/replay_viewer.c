#include "features/replays/replay_viewer.h"

#include "base/i18n.h"

#include <string.h>

void replay_viewer_free(ReplayViewer *viewer) {
    scrubber_close(&viewer->scrubber);
    record_free(&viewer->pending_record);
}

void replay_viewer_show(ReplayViewer *viewer, const char *title, const Record *record) {
    viewer->pending_title = text_from_string(title);
    record_copy(&viewer->pending_record, record);
    /* Otherwise, taking over a replay could earn medals on a locked map. */
    viewer->pending_record.options.campaign = false;
}

void replay_viewer_on_run_end(ReplayViewer *viewer) {
    scrubber_close(&viewer->scrubber);
}

static NavigationState get_navigation(const View *view) {
    NavigationState navigation = {.screen = view->screen,
                                  .game = view->game,
                                  .tab = view->tab,
                                  .dialog_depth = view->dialog_depth};
    memcpy(navigation.dialogs, view->dialogs, sizeof navigation.dialogs);
    return navigation;
}

static void start_pending_replay(ReplayViewer *viewer) {
    if (!replay_viewer_is_active(viewer))
        viewer->previous_navigation = get_navigation(viewer->view);
    session_controller_start_replay(viewer->controller, &viewer->pending_record);
    record_free(&viewer->pending_record);
    viewer->pending_record = (Record){};
    viewer->title = viewer->pending_title;
    scrubber_open(&viewer->scrubber, viewer->session, viewer->jobs);
    scrubber_start_indexing(&viewer->scrubber);
}

void replay_viewer_restart(ReplayViewer *viewer) {
    view_show_screen(viewer->view, SCREEN_PLAY);
    viewer->view->paused = false;
    scrubber_seek(&viewer->scrubber, (ReplayPosition){});
}

void replay_viewer_leave(ReplayViewer *viewer) {
    const NavigationState *previous = &viewer->previous_navigation;
    if (!session_controller_resume_suspended(viewer->controller)) {
        action_dispatch(viewer->dispatcher,
                        &(Action){.kind = ACTION_SHOW_SCREEN, .value = SCREEN_TITLE}, "");
        if (previous->screen != SCREEN_TITLE) return;
        action_dispatch(viewer->dispatcher,
                        &(Action){.kind = ACTION_SELECT_GAME, .value = previous->game}, "");
    }
    View *view = viewer->view;
    memcpy(view->dialogs, previous->dialogs, sizeof view->dialogs);
    view->dialog_depth = previous->dialog_depth;
    view->tab = previous->tab;
}

void replay_viewer_take_over(ReplayViewer *viewer) {
    View *view = viewer->view;
    session_controller_take_over_replay(viewer->controller);
    view->paused = !run_is_idle(session_get_run(viewer->session));
    view->banner = (TransientMessage){.serial = ++view->serial};
    text_copy(view->banner.text, sizeof view->banner.text, _("Your turn"));
    text_copy(view->banner.detail, sizeof view->banner.detail, _("This run counts as assisted"));
    view->announcement = view->banner;
}

void replay_viewer_update(ReplayViewer *viewer) {
    if (viewer->pending_record.options.game && !session_controller_is_loading(viewer->controller))
        start_pending_replay(viewer);
    if (!replay_viewer_is_active(viewer)) return;

    /* The pause menu and the results apply only to the player's own run. */
    View *view = viewer->view;
    if (view_get_dialog(view) == DIALOG_MENU || view_get_dialog(view) == DIALOG_RESULTS)
        view->dialogs[view->dialog_depth - 1] = dialog_from_feature(FEATURE_REPLAYS);

    if (viewer->scrubber.is_record_invalid) {
        replay_viewer_leave(viewer);
        view_show_error(
            view, MSG("This replay cannot be reproduced: its commands do not play as recorded."));
    } else if (!record_extends(session_get_record(viewer->session),
                               &session_get_run(viewer->session)->record)) {
        /* Only a script from parapet.run() can make the run diverge from the record. */
        replay_viewer_take_over(viewer);
    }
}
