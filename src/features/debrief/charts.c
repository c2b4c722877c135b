#include "features/debrief/charts.h"

#include "base/i18n.h"
#include "base/integer_math.h"
#include "features/common/run_labels.h"
#include "ui/widgets.h"

/* The side of the square viewBox of a plot, which is stretched to the element. */
constexpr int32_t PLOT_SIZE = 1000;
constexpr int32_t ROUND_LABEL_COUNT_MAX = 10;
constexpr int32_t ROUND_LABEL_GAP_PERCENT_MIN = 4;

int32_t chart_scale_value(int64_t value, int64_t maximum, int32_t scale) {
    return maximum > 0 && value > 0 ? (int32_t)((double)value / (double)maximum * scale) : 0;
}

/* ---- Axes ---- */

void chart_write_value_axis(Buffer *out, int64_t maximum) {
    const int64_t values[] = {maximum, maximum / 2, 0};
    for (int i = 0; i < COUNT_OF(values); i++) {
        int y_percent = 50 * i;
        html_append(
            out,
            "<line x2=100%% y1=%d%% y2=%d%% /><text class=level x=-6 y=%d%% dy=.35em>%s</text>",
            y_percent, y_percent, y_percent, locale_format_compact(values[i]).text);
    }
}

int32_t chart_get_round_step(int32_t round_count) {
    int32_t step = 1;
    while (round_count > step * ROUND_LABEL_COUNT_MAX) step *= step == 1 ? 5 : 2;
    return step;
}

void chart_write_round_label(Buffer *out, int32_t round, int32_t x_percent) {
    html_append(out, "<line x1=%d%% x2=%d%% y2=100%% /><text x=%d%% y=100%% dy=1.3em>%d</text>",
                x_percent, x_percent, x_percent, round);
}

/* Returns the smallest even number of one or two significant digits that is at least `value`. */
static int64_t round_up_axis_maximum(int64_t value) {
    int64_t step = 2;
    while (value > 10 * step) step *= 10;
    return value > 0 ? (value + step - 1) / step * step : step;
}

/* ---- Time series ---- */

typedef enum : uint8_t { SERIES_CASH, SERIES_SCORE, SERIES_LIVES } ChartSeries;

static int64_t get_sample_value(const Debrief *debrief, int32_t index, ChartSeries series) {
    const GameStatus *status = &debrief->samples[index].status;
    if (series == SERIES_CASH) return status->cash;
    return series == SERIES_SCORE ? status->score : status->lives;
}

static int32_t get_sample_x(const Debrief *debrief, int32_t index, int32_t scale) {
    return chart_scale_value(debrief->samples[index].played_ticks,
                             debrief->samples[debrief->sample_count - 1].played_ticks, scale);
}

static void write_points(Buffer *out, const Debrief *debrief, ChartSeries series, int64_t maximum) {
    for (int32_t i = 0; i < debrief->sample_count; i++)
        html_append(out, " %d,%d", get_sample_x(debrief, i, PLOT_SIZE),
                    PLOT_SIZE - chart_scale_value(get_sample_value(debrief, i, series), maximum,
                                                  PLOT_SIZE));
}

static void write_round_axis(Buffer *out, const Debrief *debrief) {
    const DebriefSample *samples = debrief->samples;
    int32_t step = chart_get_round_step(samples[debrief->sample_count - 1].status.round -
                                        samples[0].status.round);
    /* Waves that were called early can start too close together for a label each. */
    for (int32_t i = 1, next_free_x = 0; i < debrief->sample_count; i++) {
        int32_t label_index = samples[i].status.round / step, x = get_sample_x(debrief, i - 1, 100);
        if (label_index <= samples[i - 1].status.round / step || x < next_free_x) continue;
        chart_write_round_label(out, label_index * step, x);
        next_free_x = x + ROUND_LABEL_GAP_PERCENT_MIN;
    }
}

static void write_chart(Buffer *out, const View *view, const Debrief *debrief, ChartSeries series) {
    static const struct {
        const char *symbol, *title, *description;
    } STYLES[] = {
        [SERIES_CASH] = {"coin", N_("Cash"), N_("Cash went from {first} to {last}")},
        [SERIES_SCORE] = {"star", N_("Score"), N_("Score went from {first} to {last}")},
        [SERIES_LIVES] = {"heart", N_("Lives"), N_("Lives went from {first} to {last}")},
    };
    int64_t first = get_sample_value(debrief, 0, series);
    int64_t last = get_sample_value(debrief, debrief->sample_count - 1, series);
    int64_t peak = 0;
    for (int32_t i = 0; i < debrief->sample_count; i++)
        peak = clamp64(get_sample_value(debrief, i, series), peak, INT64_MAX);
    int64_t maximum = round_up_axis_maximum(peak);

    html_append(
        out,
        "<figure class='chart well of-%s'><figcaption><svg class=coin aria-hidden=true><use "
        "href='#%s'/></svg>",
        STYLES[series].symbol, STYLES[series].symbol);
    /* TRANSLATORS: a chart's caption. {title} is "Cash", "Score" or "Lives"; {wave} is "round". */
    html_append_message(
        out, MSG("{title} <small>by {wave}</small> <small>{last} at the end</small>",
                 ARG_TEXT("title", i18n_translate(STYLES[series].title)),
                 ARG_TEXT("wave", run_label_get_wave_word(view)), ARG_COMPACT("last", last)));
    Text description = i18n_format_message(
        MSG_FROM(STYLES[series].description, ARG_NUMBER("first", first), ARG_NUMBER("last", last)));
    html_append(out, "</figcaption><svg class=plot role=img aria-label='%s'>", description.text);
    chart_write_value_axis(out, maximum);
    write_round_axis(out, debrief);
    html_append(out, "<svg viewBox='0 0 %d %d' preserveAspectRatio=none><polygon points='0,%d",
                PLOT_SIZE, PLOT_SIZE, PLOT_SIZE);
    write_points(out, debrief, series, maximum);
    html_append(out, " %d,%d'/><polyline points='", PLOT_SIZE, PLOT_SIZE);
    write_points(out, debrief, series, maximum);
    html_append(out, "'/></svg><circle cx=100%% cy=%d%% r=5 /></svg></figure>",
                100 - chart_scale_value(last, maximum, 100));
}

void chart_write_time_series(Buffer *out, const View *view, const Debrief *debrief) {
    write_chart(out, view, debrief, view->defense ? SERIES_CASH : SERIES_SCORE);
    write_chart(out, view, debrief, SERIES_LIVES);
}
