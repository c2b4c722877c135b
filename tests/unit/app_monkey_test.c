/* Seeded random input in a fake tab, under sanitizers that a browser lacks. The environment
 * variables MONKEY_SEED and MONKEY_STEPS select other and longer runs. */
#include "base/integer_math.h"
#include "support/check.h"
#include "support/fake_tab.h"

#include <stdio.h>
#include <string.h>

constexpr int32_t CONTROLS_MAX = 512;
constexpr size_t PRESS_COUNT_BUCKETS = 4096;
constexpr size_t DROPPED_BYTES_MAX = 1 << 20;

typedef struct {
    FakeBrowser browser;
    Tab *tab;
    Random random;
    int32_t press_counts[PRESS_COUNT_BUCKETS]; /* Of each kind of control, by its hash. */
    Buffer saved_file_name, saved_file, link;
    uint32_t visited_screens;
} Monkey;

static int32_t pick_index(Monkey *monkey, int32_t limit) {
    return random_next_below(&monkey->random, limit);
}

#define PICK_ITEM(monkey, list) ((list)[pick_index((monkey), COUNT_OF(list))])

static void replace_buffer(Buffer *buffer, const void *bytes, size_t length) {
    buffer_truncate(buffer, 0);
    if (length) buffer_append(buffer, bytes, length);
}

/* ---- Controls ---- */

static int32_t list_controls(const Tab *tab, const char *controls[CONTROLS_MAX]) {
    static const char ACTION_ATTRIBUTE[] = "data-action='";
    bool has_dialog = *tab_get_panel(tab, "dialog");
    int32_t count = 0;
    for (int32_t i = 0; i < tab->panels.count; i++) {
        const FakeStorageItem *panel = &tab->panels.items[i];
        if (has_dialog && strcmp(panel->key.data, "dialog") != 0) continue;
        const char *cursor = buffer_get_string(&panel->value);
        while (count < CONTROLS_MAX && (cursor = strstr(cursor, ACTION_ATTRIBUTE)))
            controls[count++] = cursor += strlen(ACTION_ATTRIBUTE);
    }
    return count;
}

static int32_t *get_press_count(Monkey *monkey, const char *control) {
    return &monkey->press_counts[hash_bytes(control, strcspn(control, "'")) % PRESS_COUNT_BUCKETS];
}

static bool is_field(const char *control) {
    while (*control != '<') control--;
    return strncmp(control, "<button", strlen("<button")) != 0;
}

/* Presses the less used of two random controls, which reaches rarely visited screens. */
static void press_control(Monkey *monkey) {
    static const char *const VALUES[] = {"",    "0",    "1",   "3",         "50", "-1",
                                         "2.5", "1000", "1e9", "<b>\"'é%s", "Ann"};
    const char *controls[CONTROLS_MAX];
    int32_t count = list_controls(monkey->tab, controls);
    assert_true(count > 0);
    const char *control = controls[pick_index(monkey, count)];
    const char *other = controls[pick_index(monkey, count)];
    if (*get_press_count(monkey, other) < *get_press_count(monkey, control)) control = other;
    ++*get_press_count(monkey, control);

    char action[128];
    snprintf(action, sizeof action, "%.*s", (int)strcspn(control, "'"), control);
    const char *value = is_field(control) ? PICK_ITEM(monkey, VALUES) : "";
    app_set_hovered_action(monkey->tab->app, action);
    if (pick_index(monkey, 8))
        app_handle_press(monkey->tab->app, action, value, (PressSource)pick_index(monkey, 3));
}

/* ---- The other inputs ---- */

static void use_pointer(Monkey *monkey) {
    const PageLayout *layout = &monkey->tab->layout;
    PointerEvent event = {.touch = pick_index(monkey, 2)};
    event.shift = pick_index(monkey, 6) == 0;
    event.id = pick_index(monkey, 8) == 0;
    event.button = pick_index(monkey, 8) ? BUTTON_PRIMARY : BUTTON_SECONDARY;
    event.wheel_pixels = (float)(pick_index(monkey, 600) - 300);
    bool is_drag = pick_index(monkey, 4) == 0;
    for (PointerPhase phase = POINTER_DOWN; phase <= POINTER_UP; phase++) {
        if (phase == POINTER_DOWN || is_drag) {
            event.position.x = random_next_float(&monkey->random, 0.15f, 0.85f) * layout->width;
            event.position.y = random_next_float(&monkey->random, 0.15f, 0.85f) * layout->height;
        }
        event.phase =
            pick_index(monkey, 16) ? phase : (PointerPhase)pick_index(monkey, POINTER_WHEEL + 1);
        app_handle_pointer(monkey->tab->app, &event);
    }
}

static void press_key(Monkey *monkey) {
    static const char *const UNBOUND_CODES[] = {"Escape", "Enter", "Tab", "KeyZ", "Delete", ""};
    const Settings *settings = &monkey->tab->services.view->settings;
    char code[KEY_CODE_SIZE];
    snprintf(code, sizeof code, "%s",
             pick_index(monkey, 8) ? PICK_ITEM(monkey, settings->keys)
                                   : PICK_ITEM(monkey, UNBOUND_CODES));
    KeyEvent event = {code, KEY_DOWN, .shift = pick_index(monkey, 6) == 0};
    event.command = pick_index(monkey, 12) == 0;
    for (; event.phase <= KEY_UP; event.phase++)
        if (event.phase == KEY_DOWN || pick_index(monkey, 4))
            app_handle_key(monkey->tab->app, &event);
}

static void use_gamepad(Monkey *monkey) {
    GamepadState pad = {.buttons = PAD_BIT(pick_index(monkey, PAD_BUTTON_COUNT))};
    pad.left.x = (float)(pick_index(monkey, 3) - 1);
    pad.right.y = (float)(pick_index(monkey, 3) - 1);
    app_handle_gamepad(monkey->tab->app, &pad);
    app_handle_gamepad(monkey->tab->app, &(GamepadState){});
}

static void advance_time(Monkey *monkey) {
    tab_advance_frame(monkey->tab, pick_index(monkey, 2) ? 250 : 16);
}

static void resize_page(Monkey *monkey) {
    static const float SIZES[] = {0, 60, 390, 844, 1280, 1920};
    float width = PICK_ITEM(monkey, SIZES), height = PICK_ITEM(monkey, SIZES);
    monkey->tab->layout =
        (PageLayout){width, height, 2, {0, height / 8, width, height / 2}, {9, 9}};
    app_invalidate(monkey->tab->app);
}

static void deactivate_page(Monkey *monkey) {
    app_set_active(monkey->tab->app, false);
    app_handle_storage_change(monkey->tab->app);
    app_set_active(monkey->tab->app, true);
}

/* From any state, repeating Back reaches the title. A run that is loading ignores it. */
static void press_back_until_title(Monkey *monkey) {
    Tab *tab = monkey->tab;
    tab->are_jobs_held = false;
    tab_run_until_idle(tab);
    for (int32_t press_count = 0; tab->is_back_intercepted; press_count++) {
        assert_true(press_count < 20);
        app_handle_back(tab->app);
        tab_run_until_idle(tab);
    }
    assert_int_equal(tab->services.view->screen, SCREEN_TITLE);
    assert_false(tab->is_wake_lock_held);
}

static void reload_page(Monkey *monkey) {
    monkey->tab->are_jobs_held = false;
    tab_reload(monkey->tab);
    assert_null(strstr(tab_get_panel(monkey->tab, "notices"), "damaged"));
}

/* Offers a sample, or the last file or link that the page exported. */
static void offer_file_or_link(Monkey *monkey) {
    static const char *const PATHS[] = {"examples/duck-pond.json", "tests/samples/tiny.json",
                                        "tests/samples/run-v1.save",
                                        "tests/runs/maze-careless.txt"};
    static char bytes[DROPPED_BYTES_MAX];
    const char *fragment = strchr(buffer_get_string(&monkey->link), '#');
    int32_t choice = pick_index(monkey, 3);
    if (choice == 0 && fragment) {
        app_offer_link(monkey->tab->app, fragment + 1);
    } else if (choice == 1 && monkey->saved_file.length) {
        tab_drop_file(monkey->tab, monkey->saved_file_name.data, monkey->saved_file.data,
                      monkey->saved_file.length);
    } else {
        const char *path = PICK_ITEM(monkey, PATHS);
        FILE *file = fopen(path, "rb");
        if (!file) abort();
        size_t length = fread(bytes, 1, sizeof bytes, file);
        fclose(file);
        tab_drop_file(monkey->tab, strrchr(path, '/') + 1, bytes, length);
    }
}

/* Plays a wave, or a life in Invaders, in one step, so that games end. */
static void skip_wave(Monkey *monkey) {
    const AppServices *services = &monkey->tab->services;
    SessionKind kind = session_get_kind(services->session);
    if (kind != SESSION_NONE && kind != SESSION_REPLAY && !view_is_in_menus(services->view))
        tab_run_script(monkey->tab, services->view->defense ? "wave\nwait 600" : "wait 1500");
}

/* ---- The test ---- */

/* Responses arrive late, and some fail. */
static void complete_request(Monkey *monkey) {
    Tab *tab = monkey->tab;
    tab_run_until_idle(tab);
    if (!tab->request_count) return;
    const FakeRequest *request = &tab->requests[0];
    if (request->service == SERVICE_SAVE_FILE) {
        replace_buffer(&monkey->saved_file_name, request->text.data, request->text.length);
        replace_buffer(&monkey->saved_file, request->bytes.data, request->bytes.length);
    }
    if (request->service == SERVICE_COPY_TEXT)
        replace_buffer(&monkey->link, request->text.data, request->text.length);
    tab_respond(tab, request->service, pick_index(monkey, 4) != 0, nullptr, 0);
}

/* While jobs are held, other input arrives between their steps. */
static void toggle_job_hold(Monkey *monkey) {
    monkey->tab->are_jobs_held = pick_index(monkey, 3) == 0;
}

static void step_job(Monkey *monkey) {
    tab_step_job(monkey->tab);
}

static const struct {
    void (*perform)(Monkey *monkey);
    int32_t per_mille;
} OPERATIONS[] = {
    {press_control, 327},  {complete_request, 110},     {step_job, 30},
    {toggle_job_hold, 10}, {use_pointer, 190},          {press_key, 170},
    {advance_time, 90},    {use_gamepad, 30},           {skip_wave, 20},
    {resize_page, 8},      {deactivate_page, 6},        {offer_file_or_link, 4},
    {reload_page, 2},      {press_back_until_title, 3},
};

static int32_t get_environment_int(const char *name, int32_t default_value) {
    const char *text = getenv(name);
    return text ? (int32_t)strtol(text, nullptr, 10) : default_value;
}

TEST(random_input_causes_no_failure) {
    Monkey *monkey = NEW(Monkey, 1);
    monkey->random = random_make((uint64_t)get_environment_int("MONKEY_SEED", 1), 0);
    monkey->tab = tab_open(&monkey->browser, "?quality=low");
    for (int32_t remaining_steps = get_environment_int("MONKEY_STEPS", 4000); remaining_steps > 0;
         remaining_steps--) {
        int32_t index = 0;
        for (int32_t roll = pick_index(monkey, 1000); (roll -= OPERATIONS[index].per_mille) >= 0;)
            index++;
        OPERATIONS[index].perform(monkey);
        monkey->visited_screens |= 1u << monkey->tab->services.view->screen;
    }
    assert_true(monkey->visited_screens & 1u << SCREEN_PLAY);
    browser_free(&monkey->browser);
    buffer_free(&monkey->saved_file_name);
    buffer_free(&monkey->saved_file);
    buffer_free(&monkey->link);
    free(monkey);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_input_causes_no_failure)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
