/* Everything that the application needs from its host. src/web implements it for a browser, and
 * tests/support/fake_platform.c for unit tests.
 *
 * Positions and sizes are in CSS pixels. No function retains a pointer argument, and none calls
 * back into the application before it returns. */
#pragma once

#include "app/platform/service.h"
#include "base/buffer.h"
#include "job/job_queue.h"
#include "scene/camera.h"
#include "scene/draw_list.h"

typedef struct Platform Platform;

/* ---- Time and randomness ---- */

/* Never decreases. Its origin is arbitrary. */
double platform_get_monotonic_ms(Platform *platform);
double platform_get_unix_ms(Platform *platform);
uint32_t platform_generate_random(Platform *platform);

/* Schedules one call of app_draw_frame(). Further requests before that call have no effect. */
void platform_request_frame(Platform *platform);

/* ---- The page ---- */

typedef struct {
    float width, height;
    float pixel_ratio;        /* Device pixels for each CSS pixel. */
    ScreenRect stage;         /* The area that the panels leave free for the board. */
    ScreenPoint cash_counter; /* Its center, or zero if it is not shown. */
} PageLayout;

/* Forces the browser to compute the layout if a panel has been patched since the last frame. */
void platform_measure_layout(Platform *platform, PageLayout *layout);
bool platform_prefers_reduced_motion(Platform *platform);

/* Does nothing while the graphics context is lost. */
void platform_draw(Platform *platform, const DrawList *list, const PageLayout *layout,
                   Quality quality);

/* ui/ui.h specifies what these two do to the document. */
void platform_patch_panel(Platform *platform, const char *id, const char *markup);
void platform_move_tooltip(Platform *platform, float x, float y);

/* Covers the page with a progress bar at `fraction`. 1 removes it, and lets `window.parapet.ready`
 * be fulfilled. */
void platform_show_progress(Platform *platform, float fraction);

/* While `is_intercepted` is set, the browser's Back button calls app_handle_back() instead of
 * leaving the site. Repeating the current value has no effect. */
void platform_intercept_back(Platform *platform, bool is_intercepted);

/* While `is_held` is set, the screen does not dim or lock, if the browser permits that. Repeating
 * the current value has no effect. */
void platform_set_wake_lock(Platform *platform, bool is_held);

/* ---- Keyboard focus ---- */

typedef enum { FOCUS_BOARD, FOCUS_BUTTON, FOCUS_SLIDER, FOCUS_TEXT } FocusKind;

/* In place of the index of a control. */
constexpr int32_t FOCUS_TARGET_BOARD = -1;

FocusKind platform_get_focus_kind(Platform *platform);

typedef struct {
    /* Its bounds, with the content of each scrolling region scaled to fit that region. So they do
     * not depend on the scroll position, and never overlap what is outside the region. */
    ScreenRect box;
    int32_t kind; /* A FocusKind. */
} FocusableControl;

/* Writes up to `capacity` focusable controls to `controls`, in reading order, and returns their
 * count. A region that contains controls is listed only while it has focus. Sets `*focused_index`
 * to the index of the focused one, or to FOCUS_TARGET_BOARD. */
int32_t platform_list_controls(Platform *platform, FocusableControl *controls, int32_t capacity,
                               int32_t *focused_index);

/* `control_index` is an index from platform_list_controls(), or FOCUS_TARGET_BOARD. */
void platform_move_focus(Platform *platform, int32_t control_index);

/* Scrolls the region around the focus up for a `step` of -1 or down for 1, unless it also contains
 * the control at `next_index`, which is FOCUS_TARGET_BOARD for none. Returns whether it moved. */
bool platform_scroll_region(Platform *platform, int32_t step, int32_t next_index);

/* Presses the focused button if `steps` is 0, and otherwise moves the focused slider by `steps`. */
void platform_activate_control(Platform *platform, int32_t steps);

/* ---- Web Storage, which is synchronous ---- */

typedef enum {
    STORAGE_LOCAL,  /* Shared by all tabs, and kept between visits. */
    STORAGE_SESSION /* Private to a tab. It survives a reload, and is copied with the tab. */
} StorageArea;

/* Appends the value of `key` to `value`. Returns false if there is none or storage is blocked. */
[[nodiscard]] bool platform_read_value(Platform *platform, StorageArea area, const char *key,
                                       Buffer *value);

/* Writes atomically. Returns false, and keeps the old value, if storage is blocked or full. */
[[nodiscard]] bool platform_write_value(Platform *platform, StorageArea area, const char *key,
                                        const void *bytes, size_t length);
void platform_remove_value(Platform *platform, StorageArea area, const char *key);

/* Appends to `keys` each key of STORAGE_LOCAL that starts with `prefix`, terminated by a NUL. */
void platform_list_keys(Platform *platform, const char *prefix, Buffer *keys);

/* While `is_enabled` is set, the browser asks before it closes or reloads the page. */
void platform_set_leave_warning(Platform *platform, bool is_enabled);

/* ---- Asynchronous work ---- */

/* The platform owns the queue, and calls app_invalidate() after each callback of a job. */
JobQueue *platform_get_job_queue(Platform *platform);

/* Starts `service`, and later passes its result to app_handle_response() with `request_id`. Use it
 * through request.h, which describes the other parameters. `text` is never nullptr. */
void platform_send_request(Platform *platform, int32_t request_id, Service service,
                           const char *text, const void *bytes, size_t length, size_t limit);
