#include "support/fake_tab.h"

#include "base/memory.h"
#include "features/features.h"
#include "support/check.h"

#include <string.h>

constexpr int32_t IDLE_FRAMES_MAX = 100000;
constexpr double FRAME_MS = 1000.0 / 60;

/* In place of a status, for a request that the test responds to. */
constexpr int32_t STATUS_UNHANDLED = -1;

static const char ACTION_ATTRIBUTE[] = "data-action='";

/* ---- Requests ---- */

static void remove_request(Tab *tab, int32_t index) {
    FakeRequest *request = &tab->requests[index];
    buffer_free(&request->text);
    buffer_free(&request->bytes);
    memmove(request, request + 1, (size_t)(--tab->request_count - index) * sizeof *request);
}

/* Frees `bytes`. */
static void complete_request(Tab *tab, int32_t index, int32_t status, Buffer *bytes) {
    int32_t id = tab->requests[index].id;
    remove_request(tab, index);
    app_handle_response(tab->app, id, &(Response){status, buffer_get_string(bytes), bytes->length});
    buffer_free(bytes);
}

/* Returns false if `source` is nullptr. */
static bool append_buffer(Buffer *out, const Buffer *source) {
    if (source) buffer_append(out, buffer_get_string(source), source->length);
    return source != nullptr;
}

static bool serve_blob_request(FakeBrowser *browser, const FakeRequest *request, Buffer *out) {
    FakeStorage *blobs = &browser->blobs;
    const char *key = buffer_get_string(&request->text);
    if (browser->blocked || browser->are_blobs_blocked) return false;
    bool is_change =
        request->service == SERVICE_PUT_BLOB || request->service == SERVICE_REMOVE_BLOB;
    if (is_change && !fake_browser_attempt_change(browser)) return false;
    if (request->service == SERVICE_GET_BLOB) append_buffer(out, fake_storage_get(blobs, key));
    if (request->service == SERVICE_LIST_BLOBS) fake_storage_list_keys(blobs, key, out);
    if (request->service == SERVICE_REMOVE_BLOB) fake_storage_remove(blobs, key);
    if (request->service != SERVICE_PUT_BLOB) return true;
    size_t quota = browser->blob_quota ? browser->blob_quota : browser->quota;
    if (!fake_storage_has_room(blobs, quota, key, request->bytes.length)) return false;
    fake_storage_put(blobs, key, request->bytes.data, request->bytes.length);
    return true;
}

/* Appends the response to `out` and returns its status, or returns STATUS_UNHANDLED. */
static int32_t serve_request(Tab *tab, const FakeRequest *request, Buffer *out) {
    switch (request->service) {
    case SERVICE_GET_BLOB:
    case SERVICE_PUT_BLOB:
    case SERVICE_REMOVE_BLOB:
    case SERVICE_LIST_BLOBS:
        if (tab->browser->are_blobs_held) return STATUS_UNHANDLED;
        return serve_blob_request(tab->browser, request, out);
    case SERVICE_READ_FILE:
        return append_buffer(out, fake_storage_get(&tab->files, buffer_get_string(&request->text)));
    case SERVICE_DEFLATE: return append_buffer(out, &request->bytes);
    case SERVICE_INFLATE:
        return request->bytes.length <= request->limit && append_buffer(out, &request->bytes);
    default: return STATUS_UNHANDLED;
    }
}

static void serve_requests(Tab *tab) {
    for (int32_t i = 0; i < tab->request_count;) {
        Buffer bytes = {};
        int32_t status = serve_request(tab, &tab->requests[i], &bytes);
        if (status == STATUS_UNHANDLED)
            i++;
        else
            complete_request(tab, i, status, &bytes);
    }
}

void tab_serve_blob_request(Tab *tab, RequestQueue *requests, int32_t index) {
    int32_t id = tab->requests[index].id;
    Buffer bytes = {};
    int32_t status = serve_blob_request(tab->browser, &tab->requests[index], &bytes);
    remove_request(tab, index);
    request_queue_complete(requests, id,
                           &(Response){status, buffer_get_string(&bytes), bytes.length});
    buffer_free(&bytes);
}

const FakeRequest *tab_find_request(const Tab *tab, Service service) {
    for (int32_t i = 0; i < tab->request_count; i++)
        if (tab->requests[i].service == service) return &tab->requests[i];
    return nullptr;
}

void tab_respond(Tab *tab, Service service, int32_t status, const void *bytes, size_t length) {
    const FakeRequest *request = tab_find_request(tab, service);
    if (!request) {
        fail_msg("No request for service %d is pending", (int)service);
        return;
    }
    Buffer copy = {};
    if (length) buffer_append(&copy, bytes, length);
    complete_request(tab, (int32_t)(request - tab->requests), status, &copy);
    tab_run_until_idle(tab);
}

/* ---- Time and jobs ---- */

int32_t tab_count_jobs(const Tab *tab) {
    return job_queue_count_pending(inline_jobs_get_queue(tab->jobs));
}

bool tab_step_job(Tab *tab) {
    if (!inline_jobs_step(tab->jobs)) return false;
    app_invalidate(tab->app);
    return true;
}

void tab_finish_start_up(Tab *tab) {
    scene_finish_island(tab->services.scene);
    app_invalidate(tab->app);
}

static void finish_requests_and_jobs(Tab *tab) {
    do serve_requests(tab);
    while (!tab->are_jobs_held && tab_step_job(tab));
}

void tab_advance_frame(Tab *tab, double elapsed_ms) {
    tab->browser->now_ms += elapsed_ms;
    if (!tab->is_frame_requested) return;
    tab->is_frame_requested = false;
    app_draw_frame(tab->app, tab->browser->now_ms);
}

void tab_run_until_idle(Tab *tab) {
    if (tab->has_storage_event) app_handle_storage_change(tab->app);
    tab->has_storage_event = false;
    finish_requests_and_jobs(tab);
    for (int32_t i = 0; tab->is_frame_requested && tab->services.page->is_clock_manual; i++) {
        if (i == IDLE_FRAMES_MAX) fail_msg("The page never stops requesting frames");
        tab_advance_frame(tab, FRAME_MS);
        finish_requests_and_jobs(tab);
    }
}

/* ---- Tabs ---- */

static void load_page(Tab *tab) {
    tab->has_storage_event = false;
    tab->progress = 0;
    tab->jobs = inline_jobs_new();
    tab->app = app_new(tab, tab->query);
    tab->services = *app_get_services(tab->app);
    if (!tab->browser->has_no_features) features_install(app_get_services(tab->app));
    app_start(tab->app);
    tab_run_until_idle(tab);
}

static void unload_page(Tab *tab) {
    /* A browser runs no destructors when a page closes, so they must not affect storage. */
    bool was_blocked = tab->browser->blocked;
    tab->browser->blocked = true;
    app_free(tab->app);
    tab->browser->blocked = was_blocked;
    inline_jobs_free(tab->jobs);
    while (tab->request_count) remove_request(tab, 0);
    fake_storage_free(&tab->panels);
    fake_storage_free(&tab->files);
}

static Tab *open_tab(FakeBrowser *browser, const char *query, const FakeStorage *session_storage) {
    int32_t index = 0;
    while (index < FAKE_TABS_MAX - 1 && browser->tabs[index]) index++;
    assert_null(browser->tabs[index]);
    Tab *tab = browser->tabs[index] = NEW(Tab, 1);
    *tab = (Tab){
        .browser = browser,
        .query = query,
        .layout = {.width = 1280, .height = 720, .pixel_ratio = 1, .stage = {0, 60, 1280, 560}},
        .are_jobs_held = browser->are_jobs_held,
    };
    fake_storage_copy(&tab->session_storage, session_storage);
    load_page(tab);
    return tab;
}

Tab *tab_open(FakeBrowser *browser, const char *query) {
    return open_tab(browser, query, &(FakeStorage){});
}

Tab *tab_duplicate(const Tab *tab) {
    return open_tab(tab->browser, tab->query, &tab->session_storage);
}

void tab_reload(Tab *tab) {
    app_set_active(tab->app, false);
    unload_page(tab);
    load_page(tab);
}

void tab_kill(Tab *tab) {
    unload_page(tab);
    for (int32_t i = 0; i < FAKE_TABS_MAX; i++)
        if (tab->browser->tabs[i] == tab) tab->browser->tabs[i] = nullptr;
    fake_storage_free(&tab->session_storage);
    buffer_free(&tab->reply);
    free(tab->requests);
    free(tab);
}

void browser_free(FakeBrowser *browser) {
    for (int32_t i = 0; i < FAKE_TABS_MAX; i++)
        if (browser->tabs[i]) tab_kill(browser->tabs[i]);
    fake_storage_free(&browser->local_storage);
    fake_storage_free(&browser->blobs);
}

/* ---- Inspection ---- */

const char *tab_get_panel(const Tab *tab, const char *id) {
    const Buffer *markup = fake_storage_get(&tab->panels, id);
    return markup ? buffer_get_string(markup) : "";
}

const char *tab_get_state(Tab *tab) {
    buffer_truncate(&tab->reply, 0);
    app_write_state(tab->app, &tab->reply);
    return buffer_get_string(&tab->reply);
}

const Run *tab_get_run(const Tab *tab) {
    return session_get_run(tab->services.session);
}

void *tab_get_feature(const Tab *tab, FeatureId id) {
    return feature_set_get_instance(tab->services.features, id);
}

typedef struct {
    const StorageFormat *format;
    Store *store;
    void *value;
    StoreStatus status;
} ValueLoad;

static void on_value_fetched(void *context, int32_t, const StorageKey *key) {
    ValueLoad *load = context;
    load->status = store_load(load->store, key, load->format, load->value);
}

StoreStatus tab_load_value(Tab *tab, StorageKey key, const StorageFormat *format, void *value) {
    ValueLoad load = {format, tab->services.store, value, STORE_NOT_FETCHED};
    serve_requests(tab);
    store_fetch(load.store, &key, on_value_fetched, &load, 0);
    /* The application is not updated, since that could overwrite the load buffer. */
    tab_serve_blob_request(tab, tab->services.requests, tab->request_count - 1);
    return load.status;
}

/* ---- Input ---- */

void tab_run_script(Tab *tab, const char *script) {
    Error error = {};
    buffer_truncate(&tab->reply, 0);
    if (!app_run_script(tab->app, script, strlen(script), &tab->reply, &error))
        fail_msg("line %d: %s", error.line, error.message);
    tab_run_until_idle(tab);
}

/* Presses the control whose `data-action` is the first in `markup`. */
static void press_markup(Tab *tab, const char *markup, const char *value) {
    const char *start = strstr(markup, ACTION_ATTRIBUTE) + strlen(ACTION_ATTRIBUTE);
    Buffer action = {};
    buffer_append(&action, start, strcspn(start, "'"));
    app_handle_press(tab->app, buffer_get_string(&action), value, PRESS_SOURCE_MOUSE);
    buffer_free(&action);
    tab_run_until_idle(tab);
}

void tab_press_action(Tab *tab, Action action, const char *value) {
    Buffer markup = {};
    action_write_attribute(&markup, &action);
    press_markup(tab, markup.data, value);
    buffer_free(&markup);
}

static bool range_contains(const char *start, const char *end, const char *part) {
    const char *found = strstr(start, part);
    return found && found < end;
}

static const char *find_button(const char *markup, const char *label) {
    for (const char *button = markup; (button = strstr(button, "<button")); button++) {
        const char *tag_end = strchr(button, '>');
        if (range_contains(button, strstr(button, "</button>"), label) &&
            !range_contains(button, tag_end, "aria-disabled") &&
            range_contains(button, tag_end, ACTION_ATTRIBUTE))
            return button;
    }
    return nullptr;
}

void tab_click_button(Tab *tab, const char *label) {
    const char *dialog = tab_get_panel(tab, "dialog"), *button = find_button(dialog, label);
    for (int32_t i = 0; !*dialog && !button && i < tab->panels.count; i++)
        button = find_button(buffer_get_string(&tab->panels.items[i].value), label);
    if (button)
        press_markup(tab, button, "");
    else
        fail_msg("No enabled button contains \"%s\"", label);
}

void tab_press_key(Tab *tab, const char *code) {
    app_handle_key(tab->app, &(KeyEvent){.code = code, .phase = KEY_DOWN});
    app_handle_key(tab->app, &(KeyEvent){.code = code, .phase = KEY_UP});
    tab_run_until_idle(tab);
}

void tab_drop_file(Tab *tab, const char *name, const void *bytes, size_t length) {
    fake_storage_put(&tab->files, name, bytes, length);
    app_offer_file(tab->app, name, (double)length);
    tab_run_until_idle(tab);
}
