#include "app/quality_governor.h"

#include "base/integer_math.h"

/* At 60 frames a second, and under a limit of 30. */
constexpr float SLOW_FRAME_MS = 24;
constexpr float LIMITED_SLOW_FRAME_MS = 41;

/* Enough for the frames that are queued on the GPU to drain. */
constexpr int32_t PROBE_FRAMES = 5;

/* A window ends when it has reached both, so that one long stall decides nothing. */
constexpr float WINDOW_MS_MIN = 1000;
constexpr int32_t WINDOW_FRAMES_MIN = 4;

/* Each decrease multiplies the wait before the next increase, so the quality does not oscillate. */
constexpr int32_t REQUIRED_WINDOWS_INITIAL = 4;
constexpr int32_t REQUIRED_WINDOWS_MAX = 1024;
constexpr int32_t BACKOFF_FACTOR = 4;

QualityGovernor quality_governor_make(void) {
    return (QualityGovernor){.quality = QUALITY_HIGH,
                             .required_good_windows = REQUIRED_WINDOWS_INITIAL};
}

static void lower_quality(QualityGovernor *governor) {
    governor->quality--;
    governor->required_good_windows =
        min32(governor->required_good_windows * BACKOFF_FACTOR, REQUIRED_WINDOWS_MAX);
}

/* A window is slow if over half of its frames are, and good if at most 5% are. */
static void evaluate_window(QualityGovernor *governor) {
    if (governor->fast_frame_count * 2 > governor->frame_count) governor->is_rate_limited = false;
    bool is_slow = governor->slow_frame_count * 2 > governor->frame_count;
    bool is_good = governor->slow_frame_count * 20 <= governor->frame_count;
    governor->good_window_count =
        is_good ? min32(governor->good_window_count + 1, REQUIRED_WINDOWS_MAX) : 0;
    if (is_slow && governor->quality > QUALITY_LOW) {
        float mean_ms = governor->window_ms / (float)governor->frame_count;
        if (!governor->is_rate_limited && mean_ms <= LIMITED_SLOW_FRAME_MS)
            governor->probe_frames_left = PROBE_FRAMES;
        else
            lower_quality(governor);
    } else if (governor->good_window_count >= governor->required_good_windows &&
               governor->quality < QUALITY_HIGH) {
        governor->quality++;
        governor->good_window_count = 0;
    }
}

/* One fast frame shows that there is no limit. */
static void add_probe_frame(QualityGovernor *governor, float interval_ms) {
    if (interval_ms <= SLOW_FRAME_MS) {
        governor->probe_frames_left = 0;
        lower_quality(governor);
    } else if (--governor->probe_frames_left == 0) {
        governor->is_rate_limited = true;
    }
}

void quality_governor_add_frame(QualityGovernor *governor, float interval_ms) {
    if (quality_governor_is_probing(governor)) {
        add_probe_frame(governor, interval_ms);
        return;
    }
    governor->window_ms += interval_ms;
    governor->frame_count++;
    governor->slow_frame_count +=
        interval_ms > (governor->is_rate_limited ? LIMITED_SLOW_FRAME_MS : SLOW_FRAME_MS);
    governor->fast_frame_count += interval_ms <= SLOW_FRAME_MS;
    if (governor->window_ms < WINDOW_MS_MIN || governor->frame_count < WINDOW_FRAMES_MIN) return;
    evaluate_window(governor);
    governor->window_ms = 0;
    governor->frame_count = governor->slow_frame_count = governor->fast_frame_count = 0;
}
