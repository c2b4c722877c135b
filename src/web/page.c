#include "web/page.h"

#include "features/features.h"
#include "web/browser_platform.h"

static void start_job(void *, JobId id, const JobType *type, const void *input, size_t length) {
    platform_start_job(id, (uintptr_t)type, input, length);
}

static void cancel_job(void *, JobId id) {
    platform_cancel_job(id);
}

void page_start(const char *query) {
    browser_platform.jobs = job_queue_new((JobExecutor){.start = start_job, .cancel = cancel_job});
    browser_platform.renderer = renderer_new();
    browser_platform.app = app_new(&browser_platform, query);
    features_install(app_get_services(browser_platform.app));
    app_start(browser_platform.app);
}

void page_run_frame(double time_ms) {
    double start_ms = platform_get_monotonic_ms(&browser_platform);
    app_draw_frame(browser_platform.app, time_ms);
    browser_platform.last_frame_ms = platform_get_monotonic_ms(&browser_platform) - start_ms;
}

void page_request_redraw(void) {
    app_invalidate(browser_platform.app);
}

void page_set_active(bool is_active) {
    app_set_active(browser_platform.app, is_active);
}

void page_handle_storage_change(void) {
    app_handle_storage_change(browser_platform.app);
}

void page_complete_request(int32_t request_id, int32_t status, const void *bytes, size_t length) {
    app_handle_response(browser_platform.app, request_id, &(Response){status, bytes, length});
}

void page_offer_file(const char *name, double size) {
    app_offer_file(browser_platform.app, name, size);
}

void page_offer_link(const char *fragment) {
    app_offer_link(browser_platform.app, fragment);
}

void page_handle_back(void) {
    app_handle_back(browser_platform.app);
}

void page_handle_context_lost(void) {
    if (browser_platform.renderer) renderer_free(browser_platform.renderer);
    browser_platform.renderer = nullptr;
}

void page_handle_context_restored(void) {
    browser_platform.renderer = renderer_new();
    app_invalidate(browser_platform.app);
}

const Buffer *page_draw_portrait(const char *key, int32_t width, int32_t height) {
    const DrawList *list = app_draw_portrait(browser_platform.app, key, width, height);
    Buffer *pixels = browser_platform_begin_reply();
    if (list && browser_platform.renderer)
        renderer_draw_to_pixels(
            browser_platform.renderer, list, width, height,
            (uint8_t *)buffer_extend(pixels, (size_t)width * (size_t)height * 4));
    return pixels;
}

const Buffer *page_take_sound_update(void) {
    Buffer *reply = browser_platform_begin_reply();
    SoundUpdate update;
    if (sound_take_update(app_get_services(browser_platform.app)->sound, &update))
        buffer_append(reply, &update, sizeof update);
    return reply;
}

void page_deliver_job_update(JobId id, bool is_done, float progress, void *bytes, size_t length) {
    JobUpdate update = {id, is_done, progress, buffer_adopt(bytes, length)};
    if (job_queue_deliver(browser_platform.jobs, update)) app_invalidate(browser_platform.app);
}
