/* Times and draws frames. They continue only while something moves, so a paused page does no work.
 *
 * One frame is frame_loop_begin(), any changes of state, then frame_loop_draw(). */
#pragma once

#include "app/platform/page_state.h"
#include "app/plugin/feature_set.h"
#include "app/plugin/mode_switcher.h"
#include "app/quality_governor.h"

/* Set the first group, whose pointers are borrowed, and zero the rest. */
typedef struct {
    Platform *platform;
    PageState *page;
    const Settings *settings;
    Scene *scene;
    const ModeSwitcher *modes;
    FeatureSet *features;
    int32_t quality_override; /* As in PageOptions. */
    QualityGovernor governor;

    bool has_drawn;
    bool is_continuous; /* The previous frame requested this one, so their interval is valid. */
    int32_t frames_until_measure;
    double last_frame_ms;
} FrameLoop;

/* Measures the page into PageState.layout, and fits the camera to it. */
void frame_loop_measure_page(FrameLoop *loop);

/* Requests a frame, which measures the page again. */
void frame_loop_invalidate(FrameLoop *loop);

/* Starts the frame at `time_ms`, and returns the seconds by which it advances. Call it before any
 * panel is patched, so that measuring the page does not force a layout. */
[[nodiscard]] float frame_loop_begin(FrameLoop *loop, double time_ms);

/* Draws a feature's picture or else the mode's, `seconds` after the previous one, and requests the
 * next frame if anything is moving. Nothing is drawn before the first island arrives, since a frame
 * of sky would occupy the GPU and delay the board. */
void frame_loop_draw(FrameLoop *loop, float seconds);
