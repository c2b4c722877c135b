#include "features/replays/replay_panels.h"

#include "base/i18n.h"
#include "features/common/progress_bar.h"
#include "features/common/run_labels.h"
#include "features/common/scrubber_panel.h"
#include "features/replays/replay_actions.h"
#include "ui/buttons.h"

static void write_verb_button(Buffer *out, ReplayVerb verb, bool icon_only) {
    static const struct {
        const char *label, *icon;
    } BUTTONS[] = {
        [REPLAY_VERB_WATCH_CURRENT] = {N_("Watch"), ICON("film")},
        [REPLAY_VERB_SHARE] = {N_("Share"), ICON("share-2")},
        [REPLAY_VERB_LEAVE] = {N_("Leave the replay"), ICON("arrow-left")},
    };
    ui_write_button(out, &(Button){.label = i18n_translate(BUTTONS[verb].label),
                                   .icon = BUTTONS[verb].icon,
                                   .action = replay_make_action(verb, 0),
                                   .icon_only = icon_only});
}

static void write_take_over_button(Buffer *out, const View *view) {
    Button button = {.label = _("Take over"), .icon = ICON("hand")};
    if (!view_is_run_over(view)) {
        button.classes = "primary";
        button.action = replay_make_action(REPLAY_VERB_TAKE_OVER, 0);
    }
    ui_write_button(out, &button);
}

void replay_panel_write_run_buttons(Buffer *out) {
    write_verb_button(out, REPLAY_VERB_WATCH_CURRENT, false);
    write_verb_button(out, REPLAY_VERB_SHARE, false);
}

/* ---- The bar ---- */

static const char *get_heading(GamePhase phase) {
    if (phase == PHASE_WON) return _("Won");
    return phase == PHASE_LOST ? _("Lost") : _("Replay");
}

static void write_caption(Buffer *out, const ReplayViewer *viewer) {
    const RunOptions *options = &session_get_record(viewer->session)->options;
    const GameSetup *setup = &options->setup;
    html_append(out, "<p class=caption><b>%s",
                get_heading(run_get_status(session_get_run(viewer->session))->phase));
    if (*viewer->title.text)
        html_append(out, " · <span translate=no>%s</span>", viewer->title.text);
    html_append(out, "</b> <small>%s · %s", run_label_get_map_name(options),
                ui_get_difficulty_label(setup->difficulty));
    if (setup->modifier) html_append(out, " · %s", modifier_get_text(setup->modifier).name);
    if (setup->sandbox || options->assisted)
        html_append(out, " · %s", setup->sandbox ? _("Sandbox") : _("Assisted"));
    html_append(out, "</small></p>");
}

static void write_transport_button(Buffer *out, const char *label, const char *icon,
                                   ActionKind kind, int32_t value) {
    ui_write_button(out, &(Button){.label = label,
                                   .icon = icon,
                                   .classes = "glass",
                                   .action = {.kind = kind, .value = value},
                                   .icon_only = true});
}

void replay_panel_write_bar(Buffer *out, const ReplayViewer *viewer, float stage_width) {
    const View *view = viewer->view;
    html_append(out, "<section class=replay aria-label='%s'>", _("Replay"));
    write_verb_button(out, REPLAY_VERB_LEAVE, true);
    write_caption(out, viewer);
    html_append(out, "<div class=timeline>");
    write_transport_button(out, _("Previous wave"), ICON("skip-back"), ACTION_SEEK_WAVE, -1);
    if (session_is_at_end(viewer->session))
        write_transport_button(out, _("Watch again"), ICON("rotate-ccw"), ACTION_TOGGLE_PAUSE, 0);
    else if (view->paused)
        write_transport_button(out, C_("replay", "Play"), ICON("play"), ACTION_TOGGLE_PAUSE, 0);
    else
        write_transport_button(out, _("Pause"), ICON("pause"), ACTION_TOGGLE_PAUSE, 0);
    write_transport_button(out, _("Next wave"), ICON("skip-forward"), ACTION_SEEK_WAVE, 1);
    scrubber_write_slider(out, &viewer->scrubber,
                          (ScrubberSlider){.drag_action = replay_make_action(REPLAY_VERB_DRAG, 0),
                                           .stage_width = stage_width});
    ui_write_speed_cycle_button(out, view, "glass round");
    html_append(out, "</div>");
    write_verb_button(out, REPLAY_VERB_SHARE, true);
    write_take_over_button(out, view);
    html_append(out, "</section>");
}

/* ---- Dialogs ---- */

static void begin_dialog(Buffer *out, const View *view) {
    ui_begin_dialog(out, view, _("Replay"), "narrow");
    html_append(out, "<div class='body stack pause-menu'>");
}

static void end_dialog(Buffer *out) {
    html_append(out, "</div>");
    ui_end_dialog(out);
}

void replay_panel_write_menu(Buffer *out, const View *view) {
    begin_dialog(out, view);
    write_take_over_button(out, view);
    ui_write_button(out, &(Button){.label = _("Watch again"),
                                   .icon = ICON("rotate-ccw"),
                                   .action.kind = ACTION_RESTART});
    write_verb_button(out, REPLAY_VERB_SHARE, false);
    ui_write_dialog_button(out, DIALOG_SETTINGS, false);
    write_verb_button(out, REPLAY_VERB_LEAVE, false);
    end_dialog(out);
}

void replay_panel_write_progress(Buffer *out, const View *view, float progress) {
    begin_dialog(out, view);
    html_append(out, "<p class=note>%s</p>", _("Reading the script…"));
    /* TRANSLATORS: names a progress bar, which shows how much of a script has been read. */
    progress_bar_write(out, C_("progress", "Read"), progress);
    end_dialog(out);
}
