#include "web/automation.h"

#include "web/browser_platform.h"

const char *page_run_script(const void *script, size_t length) {
    Buffer *reply = browser_platform_begin_reply();
    Error error = {};
    if (!app_run_script(browser_platform.app, script, length, reply, &error))
        buffer_printf(reply, "line %d: %s", error.line, error.message);
    return buffer_get_string(reply);
}

const char *page_get_state(void) {
    Buffer *reply = browser_platform_begin_reply();
    app_write_state(browser_platform.app, reply);
    return buffer_get_string(reply);
}

const char *page_get_script(void) {
    Buffer *reply = browser_platform_begin_reply();
    app_write_script(browser_platform.app, reply);
    return buffer_get_string(reply);
}

const ScreenPoint *page_project_cell(int32_t x, int32_t y) {
    static ScreenPoint point;
    point = app_cell_to_screen(browser_platform.app, (Cell){x, y});
    return &point;
}

const FrameStatistics *page_get_frame_statistics(void) {
    static FrameStatistics statistics;
    statistics = (FrameStatistics){(int32_t)browser_platform.last_frame.draw_calls,
                                   (float)browser_platform.last_frame.triangles,
                                   (float)browser_platform.last_frame_ms};
    return &statistics;
}
