#include "features/aids/forecast_panel.h"

#include "base/i18n.h"
#include "features/common/progress_bar.h"
#include "ui/dock.h"
#include "ui/enemy_text.h"
#include "ui/goal_text.h"
#include "ui/pack_text.h"
#include "ui/widgets.h"

/* The values appear in the class names "tone-0" to "tone-2". */
typedef enum : uint8_t { TONE_POSITIVE, TONE_NEUTRAL, TONE_NEGATIVE } ForecastTone;

static void write_result_label(Buffer *out, ForecastTone tone, Message message) {
    static const char *const ICONS[] = {
        [TONE_POSITIVE] = ICON("check"),
        [TONE_NEUTRAL] = ICON("equal"),
        [TONE_NEGATIVE] = ICON("heart"),
    };
    html_append(out, "<b class='forecast-result tone-%d'>", (int)tone);
    html_append_icon(out, ICONS[tone]);
    html_append_message(out, message);
    html_append(out, "</b> ");
}

/* Shows the net change after healing. It counts only the lives that are still to be lost, since a
 * running wave may have taken some. */
static void write_outcome(Buffer *out, const GameStatus *status, const ForecastResult *result) {
    int64_t lives_lost = status->tick == result->start_tick
                             ? result->lives_lost - result->lives_restored
                             : status->lives - result->final_status.lives;
    if (goal_text_is_missed(&result->final_status))
        write_result_label(out, TONE_NEGATIVE, MSG("Misses the goal"));
    else if (forecast_is_defeat(result))
        write_result_label(out, TONE_NEGATIVE, MSG("The keep falls"));
    else if (lives_lost > 0)
        write_result_label(out, TONE_NEGATIVE,
                           MSGN("Loses {count} life", "Loses {count} lives", lives_lost,
                                ARG_COMPACT("count", lives_lost)));
    else if (lives_lost < 0)
        write_result_label(out, TONE_POSITIVE,
                           MSGN("Gains {count} life", "Gains {count} lives", -lives_lost,
                                ARG_COMPACT("count", -lives_lost)));
    else
        /* TRANSLATORS: the defense will lose no life in the coming wave. */
        write_result_label(out, TONE_POSITIVE, MSGC("forecast", "Holds"));
}

void forecast_write_difference(Buffer *out, const ForecastResult *baseline,
                               const ForecastResult *trial) {
    int64_t gain = trial->final_status.lives - baseline->final_status.lives;
    bool has_defeat = forecast_is_defeat(baseline) || forecast_is_defeat(trial);
    bool missed_before = goal_text_is_missed(&baseline->final_status);
    bool misses_after = goal_text_is_missed(&trial->final_status);
    if (misses_after && missed_before)
        write_result_label(out, TONE_NEUTRAL, MSG("Still misses the goal"));
    else if (misses_after)
        write_result_label(out, forecast_is_defeat(baseline) ? TONE_NEUTRAL : TONE_NEGATIVE,
                           MSG("Misses the goal"));
    else if (missed_before && !forecast_is_defeat(trial))
        write_result_label(out, TONE_POSITIVE, MSG("Meets the goal"));
    else if (gain > 0)
        write_result_label(out, TONE_POSITIVE,
                           has_defeat ? MSG("Saves the keep")
                                      : MSGN("Saves {count} life", "Saves {count} lives", gain,
                                             ARG_COMPACT("count", gain)));
    else if (gain < 0)
        write_result_label(out, TONE_NEGATIVE,
                           has_defeat ? MSG("Loses the keep")
                                      : MSGN("Costs {count} life", "Costs {count} lives", -gain,
                                             ARG_COMPACT("count", -gain)));
    else if (has_defeat)
        /* TRANSLATORS: the keep falls with or without the purchase. */
        write_result_label(out, TONE_NEUTRAL, MSG("Still falls"));
    else if (baseline->lives_lost)
        write_result_label(out, TONE_NEUTRAL, MSG("No change"));
    else
        /* TRANSLATORS: the defense loses no life with or without the purchase. */
        write_result_label(out, TONE_NEUTRAL, MSG("Still holds"));
}

static void write_leaks(Buffer *out, const View *view, const GameStatus *status,
                        const ForecastResult *result) {
    const Pack *pack = defense_get_pack(view->defense);
    if (status->tick != result->start_tick) {
        html_append(out, "%s", _("If you change nothing"));
        return;
    }
    if (!result->lives_lost) html_append(out, "%s", _("Nothing gets through"));
    if (result->lives_lost && result->lives_restored) {
        /* TRANSLATORS: lives that towers restore. The enemies that cost lives follow it. */
        Text healed = TRN("{count} healed", "{count} healed", result->lives_restored,
                          ARG_COMPACT("count", result->lives_restored));
        html_append(out, "<span class='leak tone-0'>%s</span> ", healed.text);
    }
    for (int32_t kind = pack->enemy_count - 1; kind >= 0; kind--) {
        if (!result->leaks[kind]) continue;
        Text name = enemy_text_format_name(pack, kind);
        html_append(out, "<span class=leak title='%s'>", name.text);
        ui_write_portrait(out, view, PORTRAIT_ENEMY, kind);
        html_append(out, "<span class=visually-hidden>%s </span>&times;%s</span> ", name.text,
                    locale_format_compact(result->leaks[kind]).text);
    }
}

/* Appends the effect of each upgrade of the selected tower. Returns whether there was any. */
static bool write_branches(Buffer *out, const View *view, const ForecastSnapshot *snapshot) {
    const Pack *pack = defense_get_pack(view->defense);
    bool has_written = false;
    for (int branch = 0; branch < BRANCH_COUNT; branch++) {
        const ForecastResult *trial =
            async_forecast_get_result(&snapshot->forecasts[SCENARIO_FIRST_BRANCH + branch]);
        if (!trial) continue;
        const TowerKind *kind = &pack->towers[snapshot->selected_tower_kind];
        html_append(out, "<span class=option><span>%s</span> ",
                    pack_text_translate(pack, kind->branches[branch].name));
        forecast_write_difference(out, &snapshot->forecasts[SCENARIO_BASELINE].result, trial);
        html_append(out, "</span>");
        has_written = true;
    }
    return has_written;
}

static void write_early_call(Buffer *out, const ForecastSnapshot *snapshot) {
    const ForecastResult *called =
        async_forecast_get_result(&snapshot->forecasts[SCENARIO_EARLY_CALL]);
    const ForecastResult *later =
        async_forecast_get_result(&snapshot->forecasts[SCENARIO_LATER_START]);
    bool is_requested = snapshot->forecasts[SCENARIO_EARLY_CALL].state != ASYNC_FORECAST_NONE;
    if (is_requested && (!called || !later)) return;
    /* TRANSLATORS: Above what it would change to call the next wave early. */
    html_append(out, "<span class='option early-call'><span>%s</span> ", _("Calling now"));
    if (called && later)
        forecast_write_difference(out, later, called);
    else
        /* TRANSLATORS: The cost of an early call is computed only while the game is paused. */
        html_append(out, "<b class=forecast-result>%s</b>", _("Pause to see"));
    html_append(out, "</span>");
}

static void write_details(Buffer *out, const View *view, const ForecastSnapshot *snapshot,
                          const ForecastResult *result, bool shows_early_call) {
    html_append(out, "<span class=leak-list>");
    write_leaks(out, view, &snapshot->status, result);
    html_append(out, "</span> ");
    if (shows_early_call) write_early_call(out, snapshot);
}

static bool has_unlocked_ability(const Defense *game) {
    for (int32_t i = 0; i < defense_get_pack(game)->ability_count; i++)
        if (dock_is_ability_unlocked(game, i)) return true;
    return false;
}

void forecast_write_panel(Buffer *out, const View *view, const ForecastSnapshot *snapshot) {
    const AsyncForecast *hovered = &snapshot->forecasts[SCENARIO_HOVERED];
    const ForecastResult *baseline =
        async_forecast_get_result(&snapshot->forecasts[SCENARIO_BASELINE]);
    bool shows_hovered = baseline && hovered->state != ASYNC_FORECAST_NONE;
    const AsyncForecast *shown = shows_hovered ? hovered : &snapshot->forecasts[SCENARIO_BASELINE];
    const ForecastResult *result = async_forecast_get_result(shown);
    /* TRANSLATORS: The forecast assumes that the player uses no ability. */
    const char *caption =
        has_unlocked_ability(view->defense) ? _("Assumes no casts") : _("Forecast");

    html_append(out,
                "<section class='forecast card%s' aria-label='%s' title='%s' aria-busy=%s>"
                "<p role=status>",
                snapshot->is_stale ? " stale" : "", _("Forecast"), caption,
                snapshot->is_stale || !result ? "true" : "false");
    if (baseline) write_outcome(out, &snapshot->status, baseline);
    if (shows_hovered && result) {
        html_append_icon(out, ICON("arrow-right"));
        /* TRANSLATORS: spoken before the forecast that includes the hovered purchase. */
        html_append(out, "<span class=visually-hidden>%s </span>", _("With this:"));
        write_outcome(out, &snapshot->status, result);
    } else {
        html_append(out, "<small>%s</small>", caption);
    }
    html_append(out, "</p><p class=note>");
    if (shown->state == ASYNC_FORECAST_PENDING)
        progress_bar_write(out, _("Playing ahead"), shown->progress);
    else if (result && (shows_hovered || !write_branches(out, view, snapshot)))
        write_details(out, view, snapshot, result, !shows_hovered && snapshot->can_call_early);
    html_append(out, "</p></section>");
}

void forecast_write_tooltip(Buffer *out, const View *view, const ForecastSnapshot *snapshot) {
    const ForecastResult *baseline =
        async_forecast_get_result(&snapshot->forecasts[SCENARIO_BASELINE]);
    const ForecastResult *trial = async_forecast_get_result(&snapshot->forecasts[SCENARIO_HOVERED]);
    if (!(view->placement.has_cell || view->aim.has_cell) || !snapshot->is_placing || !baseline ||
        !trial ||
        (trial->final_status.lives == baseline->final_status.lives &&
         forecast_is_defeat(trial) == forecast_is_defeat(baseline)))
        return;
    html_append(out, "<p class='tooltip change%s'>", snapshot->is_stale ? " stale" : "");
    forecast_write_difference(out, baseline, trial);
    html_append(out, "</p>");
}
