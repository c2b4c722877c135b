/* Runs the whole application in the tabs of a FakeBrowser, and operates it as a player would.
 *
 *     FakeBrowser browser = {};
 *     Tab *tab = tab_open(&browser, "?clock=manual");
 *     tab_run_script(tab, "game isles\nwave\nwait 40");
 *     tab_click_button(tab, "Menu");
 *     assert_contains(tab_get_panel(tab, "dialog"), "Settings");
 *     browser_free(&browser);
 *
 * Memory: the browser owns its tabs, and a test ends with browser_free(). A reload replaces
 * `tab->app` and `tab->services`. */
#pragma once

#include "support/fake_platform.h"

/* ---- Tabs ---- */

/* `query` must outlive the tab. */
Tab *tab_open(FakeBrowser *browser, const char *query);

/* Opens a tab with a copy of the session storage of `tab`. */
Tab *tab_duplicate(const Tab *tab);
void tab_reload(Tab *tab);

/* Closes and frees `tab` without notifying the application. */
void tab_kill(Tab *tab);
void browser_free(FakeBrowser *browser);

/* ---- Time and jobs ---- */

/* Advances the clock by `elapsed_ms`, and draws a frame if one was requested. */
void tab_advance_frame(Tab *tab, double elapsed_ms);

/* Delivers storage events, runs all jobs unless they are held, and responds to the requests for
 * blobs, SERVICE_READ_FILE, SERVICE_DEFLATE and SERVICE_INFLATE; the last two only copy. Under the
 * manual clock it also draws frames until none is requested. Opening or reloading a tab ends with
 * it, as do tab_respond() and the input functions. */
void tab_run_until_idle(Tab *tab);

/* Runs one step of the next job and delivers its update. Returns false if no job is pending. */
bool tab_step_job(Tab *tab);

/* Builds the first island, so that the loading screen ends while the other jobs stay pending. */
void tab_finish_start_up(Tab *tab);

int32_t tab_count_jobs(const Tab *tab);

/* ---- Inspection ---- */

/* Returns the markup of a panel of ui/ui.c, or "". */
const char *tab_get_panel(const Tab *tab, const char *id);

/* Returns what `parapet.state()` would, valid until the next call or script. */
const char *tab_get_state(Tab *tab);

/* Returns the displayed run, or nullptr. */
const Run *tab_get_run(const Tab *tab);

/* Returns the instance of that feature. */
void *tab_get_feature(const Tab *tab, FeatureId id);

/* As store_load(), after store_fetch(). */
[[nodiscard]] StoreStatus tab_load_value(Tab *tab, StorageKey key, const StorageFormat *format,
                                         void *value);

/* ---- Requests ---- */

/* Returns the oldest pending request for `service`, or nullptr. */
const FakeRequest *tab_find_request(const Tab *tab, Service service);

/* Completes that request, and fails the test if there is none. */
void tab_respond(Tab *tab, Service service, int32_t status, const void *bytes, size_t length);

/* Completes the request to IndexedDB at `index`, which came from `requests`, without updating the
 * application. */
void tab_serve_blob_request(Tab *tab, RequestQueue *requests, int32_t index);

/* ---- Input ---- */

/* Fails the test unless the script plays to its end. */
void tab_run_script(Tab *tab, const char *script);

/* Presses a control with `action`, whether or not one is shown. `value` is a field's, or "". */
void tab_press_action(Tab *tab, Action action, const char *value);

/* Presses the first enabled button whose markup contains `label`, searching only the dialog if one
 * is open. Fails the test if there is none. */
void tab_click_button(Tab *tab, const char *label);

/* Presses and releases the key with that KeyboardEvent.code. */
void tab_press_key(Tab *tab, const char *code);
void tab_drop_file(Tab *tab, const char *name, const void *bytes, size_t length);
