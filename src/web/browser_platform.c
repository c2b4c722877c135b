#include "web/browser_platform.h"

#include <math.h>

Platform browser_platform;

Buffer *browser_platform_begin_reply(void) {
    buffer_truncate(&browser_platform.reply, 0);
    return &browser_platform.reply;
}

JobQueue *platform_get_job_queue(Platform *platform) {
    return platform->jobs;
}

void platform_draw(Platform *platform, const DrawList *list, const PageLayout *layout,
                   Quality quality) {
    if (!platform->renderer) return;
    float ratio = fminf(layout->pixel_ratio, renderer_get_max_pixel_ratio(quality));
    int width = (int)ceilf(layout->width * ratio), height = (int)ceilf(layout->height * ratio);
    platform_resize_canvas(width, height);
    platform->last_frame = renderer_draw_frame(platform->renderer, list, width, height);
    Error error = {};
    if (!renderer_check_shaders(platform->renderer, &error))
        platform_report_shader_error(error.message);
}
