#include "features/debrief/debrief_feature.h"

#include "base/i18n.h"
#include "base/integer_math.h"
#include "features/common/feature_buttons.h"
#include "features/common/progress_bar.h"
#include "features/debrief/charts.h"
#include "features/debrief/damage_tables.h"
#include "run/jobs/debrief_job.h"
#include "ui/pack_text.h"

typedef enum : int32_t { DEBRIEF_VERB_SHOW_CHARTS, DEBRIEF_VERB_SHOW_HEAT_MAP } DebriefVerb;

typedef enum : int32_t {
    DEBRIEF_TAB_OVER_TIME,
    DEBRIEF_TAB_BY_KIND,
    DEBRIEF_TAB_BY_TOWER
} DebriefTab;

struct DebriefFeature {
    DebriefDependencies dependencies;
    Debrief *debrief; /* Of the session's finished run, or nullptr until `job` has produced it. */
    JobId job; /* JOB_ID_NONE until the player requests the debrief. Kept once it has finished. */
    float progress;
    bool shows_heat_map;
};

static void clear_debrief(void *self) {
    DebriefFeature *feature = self;
    job_queue_cancel(feature->dependencies.jobs, &feature->job);
    debrief_free(feature->debrief);
    *feature = (DebriefFeature){.dependencies = feature->dependencies};
}

static void on_debrief_progress(void *context, float progress, const Buffer *) {
    DebriefFeature *feature = context;
    feature->progress = progress;
}

static void on_debrief_done(void *context, Buffer *output) {
    DebriefFeature *feature = context;
    feature->debrief = debrief_job_read_output(output->data, output->length);
}

static void request_debrief(DebriefFeature *feature) {
    if (feature->job != JOB_ID_NONE) return;
    Buffer input = {};
    debrief_job_write_input(&input, &session_get_run(feature->dependencies.session)->record);
    feature->job = job_queue_submit_buffer(feature->dependencies.jobs, &input,
                                           (JobRequest){.type = &DEBRIEF_JOB,
                                                        .on_done = on_debrief_done,
                                                        .on_progress = on_debrief_progress,
                                                        .context = feature});
}

static bool handle_action(void *self, const Action *action, const char *) {
    DebriefFeature *feature = self;
    View *view = feature->dependencies.view;
    bool closes_heat_map = feature->shows_heat_map &&
                           (action->kind == ACTION_CANCEL || action->kind == ACTION_BACK) &&
                           !view_is_in_menus(view);
    if ((action->kind != ACTION_FEATURE && !closes_heat_map) || !view_is_run_over(view))
        return false;
    request_debrief(feature);
    feature->shows_heat_map =
        !closes_heat_map && action->verb == DEBRIEF_VERB_SHOW_HEAT_MAP && view->defense;
    view_show_screen(view, SCREEN_PLAY);
    if (feature->shows_heat_map) return true;
    view_open_dialog(view, DIALOG_RESULTS);
    view_open_dialog(view, dialog_from_feature(FEATURE_DEBRIEF));
    return true;
}

static void update_debrief(void *self) {
    DebriefFeature *feature = self;
    if (!view_is_run_over(feature->dependencies.view)) clear_debrief(feature);
    if (feature->shows_heat_map && feature->debrief)
        placer_get_overlays(feature->dependencies.placer)->heat = feature->debrief->kills_by_cell;
}

/* ---- Markup ---- */

static void write_button(Buffer *out, const char *label, const char *icon, DebriefVerb verb) {
    feature_write_button(out, label, icon, nullptr, FEATURE_DEBRIEF, verb, 0);
}

static void write_progress(Buffer *out, const DebriefFeature *feature) {
    progress_bar_write(out, _("Going over the run"), feature->progress);
}

static void write_dialog(Buffer *out, const DebriefFeature *feature) {
    const View *view = feature->dependencies.view;
    ui_begin_dialog(out, view, _("Debrief"), "debrief");
    if (view->defense) {
        const char *const tabs[] = {
            [DEBRIEF_TAB_OVER_TIME] = _("Over time"),
            [DEBRIEF_TAB_BY_KIND] = _("By kind"),
            [DEBRIEF_TAB_BY_TOWER] = _("By tower"),
        };
        html_append(out, "<div class=row>");
        ui_write_tabs(out, view, tabs, COUNT_OF(tabs));
        write_button(out, _("Heat map"), ICON("flame"), DEBRIEF_VERB_SHOW_HEAT_MAP);
        html_append(out, "</div>");
    }
    html_append(out, "<div id=debrief-%d class=body tabindex=0>", view->tab);
    if (!feature->debrief)
        write_progress(out, feature);
    else if (view->tab == DEBRIEF_TAB_OVER_TIME || !view->defense)
        chart_write_time_series(out, view, feature->debrief);
    else
        damage_table_write_towers(out, view, feature->debrief, view->tab == DEBRIEF_TAB_BY_KIND);
    if (feature->debrief && view->defense && view->tab == DEBRIEF_TAB_BY_KIND)
        damage_table_write_sources(out, view, feature->debrief);
    html_append(out, "</div>");
    ui_end_dialog(out);
}

static void write_heat_map_legend(Buffer *out, const DebriefFeature *feature) {
    const Pack *pack = defense_get_pack(feature->dependencies.view->defense);
    Text kills = pack_text_get_label(pack, PACK_TERM_KILLS);
    /* TRANSLATORS: {kills} is the game's term, such as "Pops". */
    Text title = TR("{kills} on each cell", ARG_TEXT("kills", kills.text));
    html_append(out, "<section class='legend card stack'><h2>%s</h2>", title.text);
    if (feature->debrief)
        html_append(out, "<p>%s<i></i>%s</p>", locale_format_compact(0).text,
                    locale_format_compact(feature->debrief->max_kills).text);
    else
        write_progress(out, feature);
    write_button(out, _("Back to the charts"), ICON("chart-line"), DEBRIEF_VERB_SHOW_CHARTS);
    html_append(out, "</section>");
}

static void write_slot(void *self, UiSlot slot, Buffer *out) {
    const DebriefFeature *feature = self;
    if (slot == UI_SLOT_RESULTS)
        write_button(out, _("Debrief"), ICON("chart-line"), DEBRIEF_VERB_SHOW_CHARTS);
    if (slot == UI_SLOT_DIALOG && feature->job != JOB_ID_NONE) write_dialog(out, feature);
    if (slot == UI_SLOT_FORECAST && feature->shows_heat_map) write_heat_map_legend(out, feature);
}

/* ---- Lifetime ---- */

DebriefFeature *debrief_feature_new(DebriefDependencies dependencies) {
    DebriefFeature *feature = NEW(DebriefFeature, 1);
    feature->dependencies = dependencies;
    return feature;
}

static void destroy_feature(void *self) {
    clear_debrief(self);
    free(self);
}

const FeatureHandlers DEBRIEF_HANDLERS = {
    .destroy = destroy_feature,
    .write_slot = write_slot,
    .handle_action = handle_action,
    .update = update_debrief,
    .on_run_end = clear_debrief,
};
