#include "features/editor/panels/level_test_panel.h"

#include "features/debrief/charts.h"
#include "features/editor/panels/editor_widgets.h"
#include "ui/hero_select.h"

/* In the units of the chart's view box, which is 100 high and is stretched to fit. */
constexpr int32_t WAVE_WIDTH = 10;
constexpr int32_t BAR_WIDTH = 8;
constexpr int32_t LEAK_BAR_HEIGHT = 106; /* Above the top line, so color is not its only sign. */

static void write_bars(Buffer *out, const LevelTestReport *report, bool are_leaks) {
    html_append(out, "<path class=%s d='", are_leaks ? "leaked" : "held");
    for (int32_t i = 0; i < report->wave_count; i++) {
        const WavePressure *wave = &report->waves[i];
        if (are_leaks != (wave->lives_lost > 0)) continue;
        int32_t height = are_leaks ? LEAK_BAR_HEIGHT : max32(wave->reach_percent, 1);
        html_append(out, "M%d 100v-%dh%dv%dz", i * WAVE_WIDTH + 1, height, BAR_WIDTH, height);
    }
    html_append(out, "'/>");
}

/* With hundreds of waves the description is too long for a Text. */
static void begin_plot(Buffer *out, const LevelTestReport *report) {
    Buffer percentages = {}, description = {};
    for (int32_t i = 0; i < report->wave_count; i++)
        buffer_printf(&percentages, "%s%s", i > 0 ? " " : "",
                      locale_format_percent(report->waves[i].reach_percent).text);
    i18n_append_message(
        &description,
        /* TRANSLATORS: A screen reader describes a chart, as in "By wave: 20% 35% 100%". */
        MSG("By wave: {percentages}", ARG_TEXT("percentages", buffer_get_string(&percentages))));
    html_append(out, "<svg class=plot role=img aria-label='%s'>", buffer_get_string(&description));
    buffer_free(&description);
    buffer_free(&percentages);
}

static void write_chart(Buffer *out, const LevelTestReport *report) {
    int32_t wave_count = report->target_wave_count, label_step = chart_get_round_step(wave_count);
    html_append(out, "<figure class='chart well'><figcaption>");
    html_append_message(out, MSG("Pressure <small>% of the way that each wave came</small>"));
    html_append(out, "</figcaption>");
    begin_plot(out, report);
    chart_write_value_axis(out, 100);
    for (int32_t wave = label_step; wave <= wave_count; wave += label_step)
        chart_write_round_label(out, wave, (100 * wave - 50) / wave_count);
    html_append(out, "<svg viewBox='0 0 %d 100' preserveAspectRatio=none>",
                wave_count * WAVE_WIDTH);
    write_bars(out, report, false);
    write_bars(out, report, true);
    html_append(out, "</svg></svg></figure>");
}

static void write_leaks(Buffer *out, const LevelTestReport *report) {
    html_append(out, "<dl class=stats>");
    for (int32_t i = 0; i < report->wave_count; i++) {
        int32_t lives_lost = report->waves[i].lives_lost;
        if (lives_lost == 0) continue;
        ui_write_stat(
            out, TR("Wave {number}", ARG_INT("number", i + 1)).text,
            TRCN("lives", "{count} lost", "{count} lost", lives_lost, ARG_INT("count", lives_lost))
                .text);
    }
    html_append(out, "</dl>");
}

static Text format_progress(const LevelTestReport *report) {
    if (report->attempt_index == 0)
        return TR("Wave {wave} of {total}", ARG_INT("wave", report->wave_count),
                  ARG_INT("total", report->target_wave_count));
    return TR("Attempt {attempt} of {total}: wave {wave}",
              ARG_INT("attempt", report->attempt_index + 1), ARG_INT("total", LEVEL_TEST_ATTEMPTS),
              ARG_INT("wave", report->wave_count));
}

static Text format_outcome(const LevelTestReport *report) {
    if (report->outcome == LEVEL_TEST_WON)
        return TRN("The bot held {count} wave. Lives left: {lives}.",
                   "The bot held all {count} waves. Lives left: {lives}.",
                   report->target_wave_count, ARG_INT("count", report->target_wave_count),
                   ARG_INT("lives", report->lives));
    if (report->outcome == LEVEL_TEST_LOST)
        return TRN("The bot lost {count} time, in wave {wave}.",
                   "The bot lost {count} times, the last in wave {wave}.", LEVEL_TEST_ATTEMPTS,
                   ARG_INT("wave", report->wave_count));
    return TR("Stopped in wave {wave}.", ARG_INT("wave", report->wave_count));
}

static void write_report(Buffer *out, const LevelTest *test, const Document *document) {
    const LevelTestReport *report = &test->report;
    if (level_test_is_running(test))
        html_append(out,
                    "<progress aria-label='%s' max=%d value=%d></progress><p role=timer>%s</p>",
                    _("Waves"), report->target_wave_count, report->wave_count,
                    format_progress(report).text);
    else
        html_append(out, "<p role=status>%s</p>", format_outcome(report).text);
    if (test->text_hash != document->text_hash || test->map != document->location.map)
        html_append(out, "<p class=note>%s</p>", _("That was before your last change."));
    if (level_test_get_record(test)) {
        bool is_won = report->outcome == LEVEL_TEST_WON;
        editor_write_button(
            out, &(EditorButton){.label = is_won ? _("Watch it win") : _("Watch it lose"),
                                 .icon = ICON("play"),
                                 .classes = "sky",
                                 .verb = EDITOR_WATCH_TEST});
    }
    write_chart(out, report);
    write_leaks(out, report);
}

void level_test_panel_write(Buffer *out, const EditorViewModel *model) {
    const LevelTest *test = model->level_test;
    const char *map_name = keyed_item_get_name(document_get_map(model->document).json);
    html_append(out, "<div id=testing class='body stack'><p class=note>");
    html_append_message(out, MSG("The bot plays {map} with the moves that a player has.",
                                 ARG_TEXT("map", map_name)));
    html_append(out, "</p>");
    ui_write_difficulty_buttons(out, model->view);
    if (model->validation->pack) hero_select_write_names(out, model->view, model->validation->pack);
    if (level_test_is_running(test) || model->is_level_test_waiting)
        editor_write_button(
            out, &(EditorButton){_("Cancel"), ICON("x"), "danger", .verb = EDITOR_CANCEL_TEST});
    else
        editor_write_button(out, &(EditorButton){_("Test my level"), ICON("bot"), "primary",
                                                 .verb = EDITOR_START_TEST});
    bool has_same_difficulty =
        (int32_t)test->difficulty == model->view->settings.values[SETTING_DIFFICULTY];
    if (test->report.waves && has_same_difficulty) {
        write_report(out, test, model->document);
    } else if (test->report.waves) {
        Text note = TR("Choose {difficulty} to see the latest test.",
                       ARG_TEXT("difficulty", ui_get_difficulty_label(test->difficulty)));
        html_append(out, "<p class=note>%s</p>", note.text);
    }
    html_append(out, "</div>");
}
