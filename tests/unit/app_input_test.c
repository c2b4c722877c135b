/* Commands from every input device pass the same validation. */
#include "base/integer_math.h"
#include "support/check.h"
#include "support/fake_tab.h"

static void press_cell(Tab *tab, Cell cell, bool touch) {
    PointerEvent event = {.position = app_cell_to_screen(tab->app, cell), .touch = touch};
    app_handle_pointer(tab->app, &event);
    event.phase = POINTER_UP;
    app_handle_pointer(tab->app, &event);
}

static void set_cursor(Tab *tab, Cell cell) {
    tab->services.view->has_cursor = true;
    tab->services.view->cursor = cell;
    app_invalidate(tab->app);
}

static void build_by_mouse(Tab *tab, Cell cell) {
    press_cell(tab, cell, false);
}

static void build_by_touch(Tab *tab, Cell cell) {
    press_cell(tab, cell, true);
    tab_press_action(tab, (Action){.kind = ACTION_CONFIRM}, "");
}

static void build_by_keyboard(Tab *tab, Cell cell) {
    set_cursor(tab, cell);
    tab_press_key(tab, "Enter");
}

static void build_by_gamepad(Tab *tab, Cell cell) {
    set_cursor(tab, cell);
    app_handle_gamepad(tab->app, &(GamepadState){.buttons = PAD_BIT(PAD_A)});
    app_handle_gamepad(tab->app, &(GamepadState){});
}

static Cell find_free_cell(const Run *run) {
    Command build = {.kind = COMMAND_BUILD, .y = 4};
    while (run_validate_command(run, build).rejection != REJECTION_NONE)
        assert_true(++build.x < 100);
    return (Cell){build.x, build.y};
}

TEST(every_device_builds_and_is_rejected_identically) {
    static void (*const BUILD_FUNCTIONS[])(Tab *, Cell) = {build_by_mouse, build_by_touch,
                                                           build_by_keyboard, build_by_gamepad};
    Buffer expected_message = {};
    for (int32_t i = 0; i < COUNT_OF(BUILD_FUNCTIONS); i++) {
        FakeBrowser browser = {};
        Tab *tab = tab_open(&browser, "?clock=manual");
        tab_run_script(tab, "game isles sandbox\ncash 9000\nlives 1");
        const Run *run = tab_get_run(tab);
        Cell cell = find_free_cell(run);
        int32_t command_count = record_get_end(&run->record).command_count;
        for (int32_t attempt = 0; attempt < 2; attempt++) {
            tab_press_action(tab, (Action){.kind = ACTION_PICK_TOWER}, "");
            BUILD_FUNCTIONS[i](tab, cell);
            assert_int_equal(record_get_end(&run->record).command_count, command_count + 1);
        }
        const char *message = tab->services.view->rejection.text;
        if (i == 0) buffer_append_string(&expected_message, message);
        assert_true(*message);
        assert_string_equal(message, buffer_get_string(&expected_message));

        tab_run_script(tab, "undo\nwave\nwait wave");
        assert_int_equal(run_get_status(run)->phase, PHASE_LOST);
        uint64_t hash = run_hash_state(run);
        tab_press_action(tab, (Action){.kind = ACTION_CLOSE_DIALOG}, "");
        tab_press_action(tab, (Action){.kind = ACTION_PICK_TOWER}, "");
        BUILD_FUNCTIONS[i](tab, cell);
        assert_true(run_hash_state(run) == hash);
        browser_free(&browser);
    }
    buffer_free(&expected_message);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_device_builds_and_is_rejected_identically),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
