#include "features/aids/aids_feature.h"

#include "base/integer_math.h"
#include "base/memory.h"
#include "features/aids/aids_panels.h"
#include "features/aids/forecast_panel.h"
#include "features/aids/hint_panel.h"
#include "features/aids/rewind.h"

struct AidsFeature {
    View *view;
    const PageState *page;
    Session *session;

    Rewind rewind;
    ForecastScenarios scenarios;
    ActiveHint hint;

    AidKind unconfirmed_aid; /* The subject of the open confirmation dialog. */
    bool is_retrying;        /* Play resumes where the pending seek ends. */
    bool is_restore_pending; /* The run has just begun, perhaps after a reload while rewound. */
    bool is_focus_pending;
    bool is_slider_focused;
};

/* Returns whether the player is playing a run, and has not switched the aids off. */
static bool are_aids_enabled(const AidsFeature *aids) {
    return scrubber_is_open(&aids->rewind.scrubber) && aids->view->settings.values[SETTING_AIDS];
}

static GamePhase get_phase(const AidsFeature *aids) {
    return run_get_status(session_get_run(aids->session))->phase;
}

static bool is_assisted(const AidsFeature *aids) {
    return run_get_options(session_get_run(aids->session))->assisted;
}

/* ---- Using an aid ---- */

/* A retry marks the run in update_rewind_decision(), once its seek has ended. It returns to
 * before the oldest of the waves that were running. */
static void start_retry(AidsFeature *aids) {
    const Defense *defense = aids->view->defense;
    int32_t wave_count = defense ? max32(defense_get_running_wave_count(defense), 1) : 1;
    rewind_hold_present(&aids->rewind);
    view_show_screen(aids->view, SCREEN_PLAY);
    scrubber_skip_wave(&aids->rewind.scrubber, -wave_count);
    aids->is_retrying = true;
}

static void use_aid(AidsFeature *aids, AidKind aid) {
    if (aid == AID_RETRY) {
        start_retry(aids);
        return;
    }
    bool was_assisted = is_assisted(aids);
    session_mark_assisted(aids->session);
    int32_t *shows_forecast = &aids->view->settings.values[SETTING_FORECAST];
    if (aid == AID_RESUME && session_is_rewound(aids->session))
        rewind_discard_future(&aids->rewind);
    if (aid == AID_FORECAST) *shows_forecast = !was_assisted || !*shows_forecast;
    if (aid == AID_HINT) active_hint_toggle(&aids->hint);
}

static bool is_aid_applicable(const AidsFeature *aids, AidKind aid) {
    bool is_rewound = session_is_rewound(aids->session);
    if (aid == AID_RESUME) return is_rewound && !scrubber_is_seeking(&aids->rewind.scrubber);
    if (aid == AID_RETRY) return get_phase(aids) == PHASE_LOST;
    /* Marking an earlier position without discarding the future would leave the present unmarked.
     */
    return aids->view->defense && !view_is_run_over(aids->view) &&
           (!is_rewound || is_assisted(aids));
}

/* A sandbox run earns no records, so it needs no confirmation. */
static void request_aid(AidsFeature *aids, AidKind aid) {
    if (!is_aid_applicable(aids, aid)) return;
    if (is_assisted(aids) || run_get_options(session_get_run(aids->session))->setup.sandbox) {
        use_aid(aids, aid);
    } else {
        aids->unconfirmed_aid = aid;
        view_open_dialog(aids->view, dialog_from_feature(FEATURE_AIDS));
    }
}

static void confirm_aid(AidsFeature *aids) {
    AidKind aid = aids->unconfirmed_aid;
    if (aid == AID_NONE) return;
    aids->unconfirmed_aid = AID_NONE;
    view_close_dialog(aids->view);
    use_aid(aids, aid);
}

/* ---- Actions ---- */

static void handle_verb(AidsFeature *aids, int32_t verb, const char *text) {
    switch (verb) {
    case AIDS_VERB_DRAG:
        aids->is_retrying = false;
        rewind_hold_present(&aids->rewind);
        scrubber_drag(&aids->rewind.scrubber, text);
        break;
    case AIDS_VERB_RETURN_TO_PRESENT:
        aids->is_retrying = false;
        rewind_return_to_present(&aids->rewind);
        break;
    case AIDS_VERB_SHOW_TIMELINE:
        view_show_screen(aids->view, SCREEN_PLAY);
        aids->view->paused = true;
        aids->is_focus_pending = true;
        aids->is_slider_focused = false;
        break;
    case AIDS_VERB_DISMISS_HINT: active_hint_clear(&aids->hint); break;
    case AIDS_VERB_BUY_HINT: active_hint_buy(&aids->hint); break;
    case AIDS_VERB_CONFIRM: confirm_aid(aids); break;
    case AIDS_VERB_RESUME: aids->view->paused = false; break;
    case AIDS_VERB_RETRY: request_aid(aids, AID_RETRY); break;
    default: break;
    }
}

/* The inspector covers the hint's card, so cancelling closes it first. */
static bool handle_cancel(AidsFeature *aids) {
    const View *view = aids->view;
    if (aids->hint.state == ACTIVE_HINT_NONE || view_is_in_menus(view) || view_is_inspecting(view))
        return false;
    active_hint_clear(&aids->hint);
    return true;
}

static bool handle_action(void *self, const Action *action, const char *text) {
    AidsFeature *aids = self;
    if (!are_aids_enabled(aids)) return false;
    switch (action->kind) {
    case ACTION_FEATURE: handle_verb(aids, action->verb, text); return true;
    case ACTION_FORECAST: request_aid(aids, AID_FORECAST); return true;
    case ACTION_HINT: request_aid(aids, AID_HINT); return true;
    case ACTION_SEEK_WAVE:
        if (action->value > 0 && !session_is_rewound(aids->session)) return true;
        rewind_hold_present(&aids->rewind);
        scrubber_skip_wave(&aids->rewind.scrubber, action->value);
        return true;
    case ACTION_BACK:
    case ACTION_CANCEL: return handle_cancel(aids);
    default: return false;
    }
}

/* ---- Updates ---- */

/* Decides between returning to a viewed position, resuming from it, and asking the player. */
static void update_rewind_decision(AidsFeature *aids) {
    Rewind *rewind = &aids->rewind;
    if (view_get_dialog(aids->view) == dialog_from_feature(FEATURE_AIDS)) {
        if (aids->unconfirmed_aid != AID_NONE && are_aids_enabled(aids)) return;
        view_close_dialog(aids->view);
    }
    bool was_declined = aids->unconfirmed_aid != AID_NONE;
    aids->unconfirmed_aid = AID_NONE;
    if (was_declined) {
        rewind_revert_divergence(rewind);
    } else if (!are_aids_enabled(aids)) {
        aids->is_retrying = false;
        rewind_return_to_present(rewind);
    } else if (aids->is_retrying && !scrubber_is_seeking(&rewind->scrubber)) {
        aids->is_retrying = false;
        aids->view->paused = rewind_needs_pause(rewind);
        use_aid(aids, AID_RESUME);
    } else if (rewind_has_diverged(rewind)) {
        request_aid(aids, AID_RESUME);
    }
}

static bool is_forecast_visible(const AidsFeature *aids) {
    const View *view = aids->view;
    return are_aids_enabled(aids) && view->defense && view->assisted && !view_is_run_over(view) &&
           (view->settings.values[SETTING_FORECAST] || aids->hint.state != ACTIVE_HINT_NONE);
}

static void update_aids(void *self) {
    AidsFeature *aids = self;
    if (!scrubber_is_open(&aids->rewind.scrubber)) return;
    update_rewind_decision(aids);
    aids->is_slider_focused &= aids->view->paused;
    if (are_aids_enabled(aids) || session_is_rewound(aids->session)) rewind_update(&aids->rewind);
    if (!are_aids_enabled(aids)) active_hint_clear(&aids->hint);
    active_hint_update(&aids->hint);
    if (is_forecast_visible(aids))
        forecast_scenarios_update(&aids->scenarios, &aids->hint.hint);
    else
        forecast_scenarios_clear(&aids->scenarios);
}

static bool on_frame(void *self) {
    AidsFeature *aids = self;
    if (!are_aids_enabled(aids) || (!aids->is_focus_pending && !aids->is_restore_pending))
        return false;
    /* A closing menu returns the focus to its opener, so the slider takes it one frame later. */
    aids->is_slider_focused |= aids->is_focus_pending;
    if (aids->is_restore_pending) rewind_restore_position(&aids->rewind);
    aids->is_focus_pending = false;
    aids->is_restore_pending = false;
    return true;
}

/* ---- Markup ---- */

static void write_cards(const AidsFeature *aids, Buffer *out) {
    const ForecastScenarios *scenarios = &aids->scenarios;
    if (!scenarios->has_snapshot) return;
    forecast_write_panel(out, aids->view, &scenarios->snapshot);
    if (aids->hint.state != ACTIVE_HINT_NONE)
        hint_write_panel(out, aids->view, &aids->hint, &scenarios->forecasts[SCENARIO_BASELINE],
                         &scenarios->forecasts[SCENARIO_HINT]);
}

static void write_slot(void *self, UiSlot slot, Buffer *out) {
    const AidsFeature *aids = self;
    const View *view = aids->view;
    if (slot == UI_SLOT_SETTINGS) aids_write_setting(out, view);
    if (!are_aids_enabled(aids)) return;
    switch (slot) {
    case UI_SLOT_TIMELINE:
        aids_write_bar(out, view,
                       (AidsBar){.scrubber = &aids->rewind.scrubber,
                                 .stage_width = aids->page->layout.stage.width,
                                 .is_rewound = session_is_rewound(aids->session),
                                 .has_hint = aids->hint.state != ACTIVE_HINT_NONE,
                                 .is_slider_focused = aids->is_slider_focused});
        break;
    case UI_SLOT_DIALOG:
        if (aids->unconfirmed_aid != AID_NONE)
            aids_write_confirmation(out, view, aids->unconfirmed_aid);
        break;
    case UI_SLOT_FORECAST: write_cards(aids, out); break;
    case UI_SLOT_TOOLTIP:
        if (aids->scenarios.has_snapshot)
            forecast_write_tooltip(out, view, &aids->scenarios.snapshot);
        break;
    case UI_SLOT_MENU:
        if (view->invaders) aids_write_rewind_button(out);
        break;
    case UI_SLOT_RESULTS_ACTIONS:
        if (get_phase(aids) == PHASE_LOST) aids_write_retry_button(out, view);
        break;
    default: break;
    }
}

/* ---- Lifetime ---- */

static void on_run_begin(void *self) {
    AidsFeature *aids = self;
    if (session_get_kind(aids->session) == SESSION_REPLAY) return;
    rewind_begin(&aids->rewind);
    aids->is_restore_pending = true;
}

static void on_run_end(void *self) {
    AidsFeature *aids = self;
    rewind_end(&aids->rewind);
    forecast_scenarios_clear(&aids->scenarios);
    active_hint_clear(&aids->hint);
    aids->unconfirmed_aid = AID_NONE;
    aids->is_retrying = false;
    aids->is_focus_pending = false;
    aids->is_slider_focused = false;
}

AidsFeature *aids_feature_new(AidsDependencies dependencies) {
    AidsFeature *aids = NEW(AidsFeature, 1);
    *aids = (AidsFeature){
        .view = dependencies.view,
        .page = dependencies.page,
        .session = dependencies.session,
        .rewind = {.view = dependencies.view,
                   .page = dependencies.page,
                   .session = dependencies.session,
                   .controller = dependencies.session_controller,
                   .store = dependencies.store,
                   .jobs = dependencies.jobs},
        .scenarios = {.view = dependencies.view,
                      .input = dependencies.input,
                      .session = dependencies.session,
                      .placer = dependencies.placer,
                      .platform = dependencies.platform,
                      .jobs = dependencies.jobs},
        .hint = {.view = dependencies.view,
                 .session = dependencies.session,
                 .placer = dependencies.placer,
                 .scene = dependencies.scene,
                 .jobs = dependencies.jobs},
    };
    return aids;
}

/* Unlike on_run_end(), this keeps the stored position, for the next page load. */
static void destroy_aids(void *self) {
    AidsFeature *aids = self;
    scrubber_close(&aids->rewind.scrubber);
    forecast_scenarios_clear(&aids->scenarios);
    active_hint_clear(&aids->hint);
    free(aids);
}

const ForecastResult *aids_get_forecast(const AidsFeature *aids, ForecastScenario scenario) {
    return async_forecast_get_result(&aids->scenarios.forecasts[scenario]);
}

const FeatureHandlers AIDS_HANDLERS = {
    .destroy = destroy_aids,
    .write_slot = write_slot,
    .handle_action = handle_action,
    .update = update_aids,
    .on_frame = on_frame,
    .on_run_begin = on_run_begin,
    .on_run_end = on_run_end,
};
