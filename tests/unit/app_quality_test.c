/* How the graphics quality is selected: by the page's URL, or from frame intervals. */
#include "app/page_options.h"
#include "app/quality_governor.h"
#include "support/check.h"
#include "support/fake_tab.h"

/* Both divide the governor's window of one second evenly. */
constexpr int32_t FAST_FRAME_MS = 10;
constexpr int32_t SLOW_FRAME_MS = 50;

static void add_seconds(QualityGovernor *governor, int32_t seconds, int32_t frame_ms) {
    for (int32_t i = 0; i < seconds * 1000 / frame_ms; i++)
        quality_governor_add_frame(governor, (float)frame_ms);
}

TEST(only_whole_parameters_of_the_query_are_recognized) {
    PageOptions options = page_options_parse("?x=1&quality=medium&clock=manual");
    assert_true(options.is_clock_manual);
    assert_int_equal(options.quality_override, QUALITY_MEDIUM + 1);
    options = page_options_parse("?myclock=manual&quality=lower&x=quality=high");
    assert_false(options.is_clock_manual);
    assert_int_equal(options.quality_override, 0);
}

TEST(one_long_stall_does_not_lower_the_quality) {
    QualityGovernor governor = quality_governor_make();
    quality_governor_add_frame(&governor, 5000);
    add_seconds(&governor, 1, FAST_FRAME_MS);
    assert_int_equal(governor.quality, QUALITY_HIGH);
}

TEST(each_decrease_in_quality_delays_the_next_increase_longer) {
    QualityGovernor governor = quality_governor_make();
    for (int32_t delay_seconds = 16; delay_seconds <= 64; delay_seconds *= 4) {
        add_seconds(&governor, 1, SLOW_FRAME_MS);
        add_seconds(&governor, delay_seconds - 1, FAST_FRAME_MS);
        assert_int_equal(governor.quality, QUALITY_MEDIUM);
        add_seconds(&governor, 1, FAST_FRAME_MS);
        assert_int_equal(governor.quality, QUALITY_HIGH);
    }
}

/* Gives the tab the frames of a device on which a frame that draws takes `drawing_ms`, and one that
 * does not takes `idle_ms`. Returns the quality of the last frame drawn. */
static Quality simulate_device(Tab *tab, int32_t seconds, double drawing_ms, double idle_ms) {
    bool has_drawn = true;
    for (double end_ms = tab->browser->now_ms + 1000 * seconds; tab->browser->now_ms < end_ms;) {
        int32_t previous_count = tab->frames_drawn;
        tab_advance_frame(tab, has_drawn ? drawing_ms : idle_ms);
        has_drawn = tab->frames_drawn > previous_count;
    }
    return tab->last_quality;
}

TEST(a_limit_of_30_frames_a_second_keeps_the_quality_but_a_slow_gpu_lowers_it) {
    FakeBrowser browser = {.has_no_features = true};
    Tab *tab = tab_open(&browser, "");
    assert_int_equal(simulate_device(tab, 5, 33.3, 33.3), QUALITY_HIGH);
    assert_int_equal(simulate_device(tab, 3, 66.7, 33.3), QUALITY_LOW);
    tab_reload(tab);
    assert_int_equal(simulate_device(tab, 3, 33.3, 33.3), QUALITY_HIGH);
    assert_int_equal(simulate_device(tab, 3, 16.7, 16.7), QUALITY_HIGH);
    assert_int_equal(simulate_device(tab, 4, 33.3, 16.7), QUALITY_LOW);
    browser_free(&browser);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_limit_of_30_frames_a_second_keeps_the_quality_but_a_slow_gpu_lowers_it),
        cmocka_unit_test(only_whole_parameters_of_the_query_are_recognized),
        cmocka_unit_test(one_long_stall_does_not_lower_the_quality),
        cmocka_unit_test(each_decrease_in_quality_delays_the_next_increase_longer),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
