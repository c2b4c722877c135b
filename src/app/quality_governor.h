/* Selects a graphics quality from the intervals between frames.
 *
 * A browser that limits the frame rate, as iOS does in Low Power Mode, looks like a slow GPU. So
 * before it lowers the quality at such a rate, the governor probes: it times a few frames that draw
 * nothing. If those are no faster, that interval becomes the baseline. */
#pragma once

#include "scene/draw_list.h"

#include <stdint.h>

typedef struct {
    Quality quality;
    float window_ms;                       /* The length of the current window so far. */
    int32_t frame_count, slow_frame_count; /* In the current window. */
    int32_t good_window_count;             /* Consecutive. */
    int32_t required_good_windows;         /* Before a higher quality is tried. */
    bool is_rate_limited;                  /* The browser gives about 30 frames a second. */
    int32_t fast_frame_count;              /* In the current window: faster than that limit. */
    int32_t probe_frames_left;
} QualityGovernor;

/* Returns a governor at the highest quality. */
QualityGovernor quality_governor_make(void);

/* `interval_ms` is the time between two consecutive frames. May change `quality`. */
void quality_governor_add_frame(QualityGovernor *governor, float interval_ms);

/* Whether the current frame must draw nothing. Its interval is still to be added. */
[[nodiscard]] static inline bool quality_governor_is_probing(const QualityGovernor *governor) {
    return governor->probe_frames_left > 0;
}
