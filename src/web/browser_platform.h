/* The browser as a Platform. A module instance that shows a page has exactly one. Most functions of
 * app/platform/platform.h are imports, which web/page.ts supplies; this module defines the rest. */
#pragma once

#include "app/app.h"
#include "render/renderer.h"

struct Platform {
    App *app;
    JobQueue *jobs;
    Renderer *renderer; /* Null while the WebGL context is lost. */
    RenderStats last_frame;
    double last_frame_ms; /* Main-thread time of the last frame. */
    Buffer reply;         /* Holds what the latest export returned a pointer to. */
};

extern Platform browser_platform;

/* Empties and returns `browser_platform.reply`. */
Buffer *browser_platform_begin_reply(void);

/* Import: sets the size of the drawing buffer, in device pixels. */
void platform_resize_canvas(int32_t width, int32_t height);

/* Import: tells the player that the board cannot be drawn. `log` is the driver's, in English. */
void platform_report_shader_error(const char *log);
