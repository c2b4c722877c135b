/* The application, as its platform drives it.
 *
 *     App *app = app_new(platform, query);
 *     features_install(app_get_services(app));
 *     app_start(app);
 *
 * After that, each call leaves the panels up to date, saves whatever has changed, and requests a
 * frame if one is needed. No function may be called from inside a platform function.
 *
 * Memory: the App owns its parts and borrows the platform. It retains no pointer argument. */
#pragma once

#include "app/app_services.h"
#include "base/error.h"

typedef struct App App;

/* ---- Lifetime ---- */

/* `query` is the query string of the page's URL. `platform` must outlive the App. */
[[nodiscard]] App *app_new(Platform *platform, const char *query);

/* The result is valid until app_free(). */
const AppServices *app_get_services(const App *app);

/* Shows the title, or starts to load the run that this tab was playing. platform_show_progress()
 * receives 1 when either is on screen. */
void app_start(App *app);

/* Cancels the App's jobs and stores nothing. Pending requests must not be completed afterward. */
void app_free(App *app);

/* ---- Page events ---- */

/* `time_ms` is the frame's time on the clock of platform_get_monotonic_ms(). */
void app_draw_frame(App *app, double time_ms);

/* Updates everything and requests a frame. Call it after a job's callback, a change of layout, or
 * the restoration of the graphics context. */
void app_invalidate(App *app);

/* `is_active` is whether the page is visible and has focus. Deactivating pauses, releases all input
 * and saves. */
void app_set_active(App *app, bool is_active);

/* Another tab wrote to STORAGE_LOCAL. */
void app_handle_storage_change(App *app);

/* Completes the platform_send_request() that had `request_id`. */
void app_handle_response(App *app, int32_t request_id, const Response *response);

/* The player picked or dropped a file of `size` bytes. */
void app_offer_file(App *app, const char *name, double size);

/* `fragment` is that of the page's URL, without the '#'. */
void app_offer_link(App *app, const char *fragment);

/* The browser's Back button was pressed while platform_intercept_back() was in effect. Closes the
 * topmost dialog, panel or screen. */
void app_handle_back(App *app);

/* Returns the picture for a `data-portrait` key at that size in pixels, or nullptr if the key is
 * invalid or the picture is waiting for a job. It is valid until the next call into the App. */
const DrawList *app_draw_portrait(App *app, const char *key, int32_t width, int32_t height);

/* ---- Input ---- */

/* Call it for every pointer that goes down, before the tap or the press that it causes is reported.
 * input/press_guard.h says which of those are then ignored. */
void app_begin_pointer_press(App *app, const PointerPress *press);

/* `action_text` is a control's `data-action`, and `value` is its value or "". */
void app_handle_press(App *app, const char *action_text, const char *value, PressSource source);

/* The pointer or the focus has moved to the control with this `data-action`, or to none for "". */
void app_set_hovered_action(App *app, const char *action_text);

/* For pointers on the board only. A press on the interface goes to app_handle_press(). */
void app_handle_pointer(App *app, const PointerEvent *event);

/* Returns whether the key was consumed, in which case the browser must not act on it. */
bool app_handle_key(App *app, const KeyEvent *event);

/* The keyboard layout gives the key with KeyboardEvent.code `code` the character `key`. */
void app_set_layout_key(App *app, const char *code, const char *key);

/* Call it for every frame while a gamepad is connected. */
void app_handle_gamepad(App *app, const GamepadState *state);

/* ---- window.parapet, which docs/page.md describes ---- */

/* A script has no `game` line, and no run is in play. */
constexpr ErrorCode APP_ERROR_NO_RUN = CATALOG_ERROR_UNKNOWN_PACK + 1;

/* Plays the `length` bytes of a run script on screen, synchronously, and appends the state to
 * `json`. On failure it sets `error` instead; lines before a failed `expect` have been played. */
[[nodiscard]] bool app_run_script(App *app, const char *script, size_t length, Buffer *json,
                                  Error *error);

/* Appends the state of the run as JSON, or "null" if there is none. */
void app_write_state(const App *app, Buffer *json);

/* Appends the run as a script, or nothing if there is none. */
void app_write_script(const App *app, Buffer *script);

/* Returns the center of `cell`, in CSS pixels. */
ScreenPoint app_cell_to_screen(App *app, Cell cell);
