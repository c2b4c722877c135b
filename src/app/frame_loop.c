#include "app/frame_loop.h"

#include <math.h>

/* A longer interval is a stall, and the game does not catch up on it. */
constexpr float FRAME_SECONDS_MAX = 0.25f;

/* For a frame that follows a pause in drawing. */
constexpr float FIRST_FRAME_SECONDS = 1.0f / 60;

/* Long enough for each frame of the manual clock to complete an animation such as building. */
constexpr float MANUAL_FRAME_SECONDS = 1;

/* Each change is measured at once. This catches what moves by itself, such as the cash counter. */
constexpr int32_t FRAMES_PER_MEASURE = 30;

void frame_loop_measure_page(FrameLoop *loop) {
    PageLayout *layout = &loop->page->layout;
    platform_measure_layout(loop->platform, layout);
    Camera *camera = scene_get_camera(loop->scene);
    camera_set_viewport(camera, layout->width, layout->height, layout->stage);
    if (loop->page->is_clock_manual || loop->page->is_motion_reduced) camera_finish_easing(camera);
}

void frame_loop_invalidate(FrameLoop *loop) {
    loop->frames_until_measure = 0;
    platform_request_frame(loop->platform);
}

/* As SETTING_QUALITY: 0 for automatic, or a Quality plus 1. */
static int32_t get_quality_setting(const FrameLoop *loop) {
    return loop->quality_override ? loop->quality_override
                                  : loop->settings->values[SETTING_QUALITY];
}

static bool is_quality_automatic(const FrameLoop *loop) {
    return get_quality_setting(loop) == 0;
}

static Quality get_quality(const FrameLoop *loop) {
    return is_quality_automatic(loop) ? loop->governor.quality
                                      : (Quality)(get_quality_setting(loop) - 1);
}

float frame_loop_begin(FrameLoop *loop, double time_ms) {
    if (!loop->is_continuous || --loop->frames_until_measure <= 0) {
        frame_loop_measure_page(loop);
        loop->frames_until_measure = FRAMES_PER_MEASURE;
    }
    if (loop->page->is_clock_manual) return MANUAL_FRAME_SECONDS;
    float interval_ms = fmaxf((float)(time_ms - loop->last_frame_ms), 0);
    loop->last_frame_ms = time_ms;
    if (!loop->is_continuous) return FIRST_FRAME_SECONDS;
    if (is_quality_automatic(loop)) quality_governor_add_frame(&loop->governor, interval_ms);
    return fminf(interval_ms / 1000, FRAME_SECONDS_MAX);
}

void frame_loop_draw(FrameLoop *loop, float seconds) {
    if (!loop->has_drawn && scene_is_island_pending(loop->scene)) return;
    loop->has_drawn = true;
    const PageState *page = loop->page;
    Mode mode = mode_switcher_get_active(loop->modes);
    SceneFrame frame = {
        .elapsed_seconds = seconds,
        .quality = get_quality(loop),
        .reduced_motion = page->is_motion_reduced,
        .high_contrast = loop->settings->values[SETTING_COLOR_THEME] == COLOR_THEME_HIGH_CONTRAST,
        .coin_target = page->layout.cash_counter,
    };
    const DrawList *list = feature_set_draw(loop->features, &frame);
    if (!list) list = mode_draw(mode, &frame);

    loop->is_continuous =
        !page->is_clock_manual &&
        (mode_is_animating(mode) || (page->is_active && scene_is_animating(loop->scene)));
    if (loop->is_continuous) platform_request_frame(loop->platform);

    /* A probe never skips the last frame of an animation, which stays on screen. */
    bool is_probing = loop->is_continuous && is_quality_automatic(loop) &&
                      quality_governor_is_probing(&loop->governor);
    if (!is_probing) platform_draw(loop->platform, list, &page->layout, frame.quality);
}
