#include "features/common/scrubber_panel.h"

#include "base/i18n.h"
#include "base/integer_math.h"
#include "ui/html.h"

/* The SVG is about as wide as it is displayed, so that stretching does not distort the markers. */
constexpr int32_t WIDTH_PERCENT_OF_STAGE = 58;
constexpr int32_t WIDTH_PIXELS_MIN = 150;

/* The number of arrow key presses that cross a long timeline. */
constexpr int32_t KEY_STEP_COUNT_MAX = 200;

static const struct {
    const char *class_name;
    const char *path_suffix; /* Follows "M" and the x coordinate. */
    int32_t gap_pixels_min;  /* A marker closer than this to the previous one is omitted. */
} MARKER_STYLES[] = {
    [MARKER_WAVE] = {"waves", " 18v8", 4},
    [MARKER_PURCHASE] = {"purchases", " 8h.1", 8},
    [MARKER_REFUND] = {"refunds", " 8h.1", 8},
    [MARKER_LEAK] = {"leaks", " 32l4 7h-8z", 11},
};

static void write_markers(Buffer *out, const Timeline *timeline, int32_t width) {
    int32_t end_tick = max32(timeline_get_record(timeline)->tick, 1);
    int32_t marker_count;
    const TimelineMarker *markers = timeline_get_markers(timeline, &marker_count);
    for (int kind = 0; kind < COUNT_OF(MARKER_STYLES); kind++) {
        html_append(out, "<path class=%s d='M0 0", MARKER_STYLES[kind].class_name);
        int32_t next_free_x = 0;
        for (int32_t i = 0; i < marker_count; i++) {
            if ((int)markers[i].kind != kind) continue;
            int32_t x = (int32_t)((int64_t)markers[i].position.tick * width / end_tick);
            if (x < next_free_x) continue;
            html_append(out, "M%d%s", x, MARKER_STYLES[kind].path_suffix);
            next_free_x = x + MARKER_STYLES[kind].gap_pixels_min;
        }
        html_append(out, "'/>");
    }
}

void scrubber_write_slider(Buffer *out, const Scrubber *scrubber, ScrubberSlider slider) {
    const Run *run = session_get_run(scrubber->session);
    int32_t ticks_per_second = run_get_game(run)->engine->ticks_per_second;
    int32_t end_tick = timeline_get_record(scrubber->timeline)->tick;
    int32_t tick = clamp32(scrubber_is_seeking(scrubber) ? scrubber->target.tick : run->record.tick,
                           0, end_tick);
    int32_t width =
        max32((int32_t)slider.stage_width * WIDTH_PERCENT_OF_STAGE / 100, WIDTH_PIXELS_MIN);
    Text elapsed_time = locale_format_duration(tick / ticks_per_second);

    /* During a long seek, the "past" path grows toward the thumb. */
    html_append(
        out,
        "<div class=scrubber><svg viewBox='0 0 %d 44' preserveAspectRatio=none aria-hidden=true>"
        "<path class=rail d='M0 22H%d'/><path class=future d='M0 22H%d'/>"
        "<path class=past d='M0 22H%d'/>",
        width, width, width, (int)(scrubber_get_progress(scrubber) * (float)width));
    write_markers(out, scrubber->timeline, width);
    html_append(out,
                "</svg><input type=range aria-label='%s' aria-valuetext='%s' max=%d value=%d "
                "data-stride=%d%s",
                _("Timeline"), elapsed_time.text, end_tick, tick,
                max32(ticks_per_second, end_tick / KEY_STEP_COUNT_MAX),
                slider.autofocus ? " data-focus" : "");
    action_write_attribute(out, &slider.drag_action);
    html_append(out, "></div><span class=clock aria-hidden=true>%s</span>", elapsed_time.text);
}
