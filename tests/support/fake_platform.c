#include "support/fake_platform.h"

#include "base/memory.h"

#include <string.h>

constexpr double START_UNIX_MS = 1800000000000;

/* ---- Time and randomness ---- */

double platform_get_monotonic_ms(Platform *platform) {
    return platform->browser->now_ms += platform->browser->ms_per_reading;
}

double platform_get_unix_ms(Platform *platform) {
    return START_UNIX_MS + platform->browser->now_ms;
}

uint32_t platform_generate_random(Platform *platform) {
    return (uint32_t)random_next(&platform->browser->random);
}

void platform_request_frame(Platform *platform) {
    platform->is_frame_requested = true;
}

/* ---- The page ---- */

void platform_measure_layout(Platform *platform, PageLayout *layout) {
    *layout = platform->layout;
}

bool platform_prefers_reduced_motion(Platform *) {
    return false;
}

void platform_draw(Platform *platform, const DrawList *list, const PageLayout *, Quality quality) {
    platform->last_quality = quality;
    if (!list) abort();
    platform->frames_drawn++;
}

void platform_patch_panel(Platform *platform, const char *id, const char *markup) {
    fake_storage_put(&platform->panels, id, markup, strlen(markup));
}

void platform_move_tooltip(Platform *, float, float) {}

void platform_show_progress(Platform *platform, float fraction) {
    platform->progress = fraction;
}

void platform_intercept_back(Platform *platform, bool is_intercepted) {
    platform->is_back_intercepted = is_intercepted;
}

void platform_set_wake_lock(Platform *platform, bool is_held) {
    platform->is_wake_lock_held = is_held;
}

/* ---- Keyboard focus, which never leaves the board ---- */

FocusKind platform_get_focus_kind(Platform *) {
    return FOCUS_BOARD;
}

int32_t platform_list_controls(Platform *, FocusableControl *, int32_t, int32_t *focused_index) {
    *focused_index = FOCUS_TARGET_BOARD;
    return 0;
}

void platform_move_focus(Platform *, int32_t) {}

bool platform_scroll_region(Platform *, int32_t, int32_t) {
    return false;
}

void platform_activate_control(Platform *, int32_t) {}

/* ---- Web Storage ---- */

static FakeStorage *get_storage(Platform *platform, StorageArea area) {
    return area == STORAGE_SESSION ? &platform->session_storage : &platform->browser->local_storage;
}

bool fake_browser_attempt_change(FakeBrowser *browser) {
    browser->change_count++;
    if (browser->crash_at_change && browser->change_count >= browser->crash_at_change) return false;
    return !browser->blocked;
}

static void queue_storage_events(Platform *writer, StorageArea area) {
    if (area != STORAGE_LOCAL) return;
    for (int32_t i = 0; i < FAKE_TABS_MAX; i++) {
        Tab *tab = writer->browser->tabs[i];
        if (tab && tab != writer) tab->has_storage_event = true;
    }
}

bool platform_read_value(Platform *platform, StorageArea area, const char *key, Buffer *value) {
    const Buffer *stored = fake_storage_get(get_storage(platform, area), key);
    if (!stored || platform->browser->blocked) return false;
    buffer_append(value, buffer_get_string(stored), stored->length);
    return true;
}

bool platform_write_value(Platform *platform, StorageArea area, const char *key, const void *bytes,
                          size_t length) {
    FakeStorage *storage = get_storage(platform, area);
    FakeBrowser *browser = platform->browser;
    size_t quota = browser->web_storage_quota ? browser->web_storage_quota : browser->quota;
    if (!fake_browser_attempt_change(browser) ||
        !fake_storage_has_room(storage, quota, key, length))
        return false;
    fake_storage_put(storage, key, bytes, length);
    queue_storage_events(platform, area);
    return true;
}

void platform_remove_value(Platform *platform, StorageArea area, const char *key) {
    FakeStorage *storage = get_storage(platform, area);
    if (!fake_browser_attempt_change(platform->browser) || !fake_storage_get(storage, key)) return;
    fake_storage_remove(storage, key);
    queue_storage_events(platform, area);
}

void platform_list_keys(Platform *platform, const char *prefix, Buffer *keys) {
    if (!platform->browser->blocked)
        fake_storage_list_keys(&platform->browser->local_storage, prefix, keys);
}

void platform_set_leave_warning(Platform *platform, bool is_enabled) {
    platform->has_leave_warning = is_enabled;
}

/* ---- Asynchronous work ---- */

JobQueue *platform_get_job_queue(Platform *platform) {
    return inline_jobs_get_queue(platform->jobs);
}

void platform_send_request(Platform *platform, int32_t request_id, Service service,
                           const char *text, const void *bytes, size_t length, size_t limit) {
    FakeRequest request = {request_id, service, .limit = limit};
    buffer_append_string(&request.text, text);
    if (length) buffer_append(&request.bytes, bytes, length);
    RESERVE(platform->requests, platform->request_capacity, platform->request_count + 1);
    platform->requests[platform->request_count++] = request;
}
