#include "features/aids/aids_panels.h"

#include "base/i18n.h"
#include "features/common/feature_buttons.h"
#include "features/common/run_labels.h"
#include "features/common/scrubber_panel.h"
#include "ui/buttons.h"

/* Before this step of the tutorial, the bar is hidden until a tick has passed. */
constexpr int32_t FIRST_TUTORIAL_STEP_WITH_BAR = 2;

static void write_bar_button(Buffer *out, const View *view, Binding binding, const char *icon,
                             Toggle toggle, bool is_enabled) {
    Button button = button_make_for_binding(view, binding);
    button.icon = icon;
    button.toggle = toggle;
    button.icon_only = toggle == TOGGLE_NONE;
    button.classes = toggle == TOGGLE_NONE ? "glass" : "glass aid";
    if (binding == BINDING_NEXT_WAVE) button.classes = "glass large-screen-only";
    if (!is_enabled) button.action.kind = ACTION_NONE;
    ui_write_button(out, &button);
}

static void write_rewind_actions(Buffer *out) {
    html_append(out, "<div class='row rewind-actions'>");
    feature_write_button(out, _("Play from here"), ICON("play"), "primary", FEATURE_AIDS,
                         AIDS_VERB_RESUME, 0);
    feature_write_button(out, _("Back to now"), ICON("skip-forward"), nullptr, FEATURE_AIDS,
                         AIDS_VERB_RETURN_TO_PRESENT, 0);
    html_append(out, "</div>");
}

static void write_assisted_badge(Buffer *out) {
    html_append(out, "<span class=assisted>");
    html_append_icon(out, ICON("life-buoy"));
    html_append(out, "%s</span>", _("Assisted"));
}

void aids_write_bar(Buffer *out, const View *view, AidsBar bar) {
    bool is_over = view_is_run_over(view);
    bool has_history = timeline_get_record(bar.scrubber->timeline)->tick > 0;
    bool is_early_tutorial =
        !has_history && !view->assisted &&
        view->settings.values[SETTING_TUTORIAL_STEP] < FIRST_TUTORIAL_STEP_WITH_BAR;
    if (view->defense ? is_early_tutorial : !view->paused && !is_over) return;

    html_append(out, "<div class=timeline role=group aria-label='%s'>", _("Aids"));
    write_bar_button(out, view, BINDING_PREVIOUS_WAVE, ICON("rewind"), TOGGLE_NONE, has_history);
    scrubber_write_slider(out, bar.scrubber,
                          (ScrubberSlider){.drag_action = aids_make_action(AIDS_VERB_DRAG),
                                           .stage_width = bar.stage_width,
                                           .autofocus = bar.is_slider_focused});
    write_bar_button(out, view, BINDING_NEXT_WAVE, ICON("fast-forward"), TOGGLE_NONE,
                     bar.is_rewound);
    if (view->defense) {
        bool is_enabled = !is_over && (!bar.is_rewound || view->assisted);
        bool shows_forecast = view->assisted && view->settings.values[SETTING_FORECAST];
        write_bar_button(out, view, BINDING_FORECAST, ICON("eye"), toggle_from_bool(shows_forecast),
                         is_enabled);
        write_bar_button(out, view, BINDING_HINT, ICON("lightbulb"), toggle_from_bool(bar.has_hint),
                         is_enabled);
    }
    if (bar.is_rewound) write_rewind_actions(out);
    if (view->assisted) write_assisted_badge(out);
    html_append(out, "</div>");
}

void aids_write_confirmation(Buffer *out, const View *view, AidKind aid) {
    static const struct {
        const char *icon, *description, *confirm_label;
    } TEXTS[AID_COUNT] = {
        [AID_RESUME] = {ICON("rewind"), N_("Play on from this moment."), N_("Rewind")},
        /* TRANSLATORS: {wave} is the game's term, such as "round". */
        [AID_RETRY] = {ICON("rewind"), N_("Go back to just before this {wave}."), N_("Rewind")},
        /* TRANSLATORS: {wave} is the game's term, such as "round". */
        [AID_FORECAST] = {ICON("eye"), N_("See how each {wave} will end."), N_("Show forecast")},
        [AID_HINT] = {ICON("lightbulb"), N_("Ask the bot what to buy."), N_("Show hint")},
    };
    ui_begin_dialog(out, view, _("Use an aid?"), "narrow consent");
    html_append(out, "<div class='body stack'><p class=award>");
    html_append_icon(out, TEXTS[aid].icon);
    html_append_message(
        out, MSG_FROM(TEXTS[aid].description, ARG_TEXT("wave", run_label_get_wave_word(view))));
    html_append(out, "</p><p>");

    Buffer badge = {};
    write_assisted_badge(&badge);
    /* TRANSLATORS: {badge} is an icon with the word "Assisted". */
    html_append_message(out, MSG("This run will be marked {badge}", ARG_HTML("badge", badge.data)));
    buffer_free(&badge);

    html_append(
        out, "</p><p class=note>%s</p></div><div class=row>",
        view->campaign
            ? _("It still counts, but its medal and score are kept apart from those won without "
                "help.")
            : _("It still counts, but its score is kept apart from those won without help."));
    ui_write_button(out, &(Button){.label = _("No, thanks"), .action.kind = ACTION_CLOSE_DIALOG});
    feature_write_button(out, i18n_translate(TEXTS[aid].confirm_label), nullptr, "primary",
                         FEATURE_AIDS, AIDS_VERB_CONFIRM, 0);
    html_append(out, "</div>");
    ui_end_dialog(out);
}

void aids_write_setting(Buffer *out, const View *view) {
    const char *const labels[] = {_("Off"), _("Rewind, forecast, hint")};
    html_append(out, "<div class=field><span>%s</span>", _("Aids"));
    ui_write_setting_buttons(out, view, SETTING_AIDS, _("Aids"), labels);
    html_append(out, "</div>");
}

void aids_write_rewind_button(Buffer *out) {
    feature_write_button(out, _("Rewind"), ICON("rewind"), nullptr, FEATURE_AIDS,
                         AIDS_VERB_SHOW_TIMELINE, 0);
}

void aids_write_retry_button(Buffer *out, const View *view) {
    /* TRANSLATORS: {wave} is the game's term, such as "round". */
    Text label = TR("Retry this {wave}", ARG_TEXT("wave", run_label_get_wave_word(view)));
    feature_write_button(out, label.text, ICON("rewind"), "sky", FEATURE_AIDS, AIDS_VERB_RETRY, 0);
}
