/* Exports for the page's life cycle. Call page_start() first, and once. A returned pointer is valid
 * until the next call into the module. */
#pragma once

#include "base/wasm_export.h"
#include "job/job_queue.h"

/* Creates the application. `query` is the query string of the page's URL. */
WASM_EXPORT void page_start(const char *query);

/* `time_ms` is the frame's time on the clock of platform_get_monotonic_ms(). */
WASM_EXPORT void page_run_frame(double time_ms);

/* The layout or a media query changed. */
WASM_EXPORT void page_request_redraw(void);

/* Whether the page is visible and has focus. */
WASM_EXPORT void page_set_active(bool is_active);

/* Another tab wrote to localStorage. */
WASM_EXPORT void page_handle_storage_change(void);

/* Completes the platform_send_request() that had this `request_id`. */
WASM_EXPORT void page_complete_request(int32_t request_id, int32_t status, const void *bytes,
                                       size_t length);

/* A file was picked or dropped; `size` is in bytes. */
WASM_EXPORT void page_offer_file(const char *name, double size);

/* `fragment` is that of the page's URL, without the '#'. */
WASM_EXPORT void page_offer_link(const char *fragment);

/* The browser's Back button was pressed while platform_intercept_back() was in effect. */
WASM_EXPORT void page_handle_back(void);

/* ---- Graphics ---- */

WASM_EXPORT void page_handle_context_lost(void);
WASM_EXPORT void page_handle_context_restored(void);

/* Draws the picture for a `data-portrait` key, and returns its RGBA pixels. They are empty if the
 * key is unknown, the picture is waiting for a job, or the context is lost. */
WASM_EXPORT const Buffer *page_draw_portrait(const char *key, int32_t width, int32_t height);

/* ---- Sound ---- */

/* Returns a SoundUpdate for audio_apply_update(), or nothing if there has been no change. */
WASM_EXPORT const Buffer *page_take_sound_update(void);

/* ---- Jobs ---- */

/* Imports: pass a job, or its cancellation, to job_worker.h in the Worker's instance. */
void platform_start_job(JobId id, uintptr_t type_address, const void *input, size_t length);
void platform_cancel_job(JobId id);

/* Delivers what the Worker passed to worker_host_post_update(). Takes ownership of `bytes`. */
WASM_EXPORT void page_deliver_job_update(JobId id, bool is_done, float progress, void *bytes,
                                         size_t length);
