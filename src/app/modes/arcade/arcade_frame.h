/* What playing Invaders and its demo share. */
#pragma once

#include "app/platform/page_state.h"
#include "scene/arcade/arcade_scene.h"
#include "scene/scene.h"
#include "ui/settings.h"

constexpr float ARCADE_TICK_SECONDS = 1.0f / INVADERS_TICKS_PER_SECOND;

/* Converts `frame` for arcade_scene_draw_frame(). Effects stand still unless `is_animating` is set,
 * and under the manual clock each frame completes them. */
static inline ArcadeFrame arcade_frame_make(const SceneFrame *frame, const PageState *page,
                                            const Settings *settings, bool is_animating) {
    float seconds = is_animating ? frame->elapsed_seconds : 0;
    return (ArcadeFrame){
        .elapsed_seconds = page->is_clock_manual ? ARCADE_TRANSITION_SECONDS_MAX : seconds,
        .tick_fraction = frame->tick_fraction,
        .width = page->layout.width,
        .height = page->layout.height,
        .area = page->layout.stage,
        .palette = (ArcadePalette)settings->values[SETTING_ARCADE_PALETTE],
        .reduced_motion = frame->reduced_motion,
        .high_contrast = frame->high_contrast,
    };
}
