#include "run/timeline.h"
#include "support/check.h"
#include "support/defense_fixture.h"
#include "support/run_fixtures.h"

static GameRegistry registry;

static constexpr int32_t ACTION_COUNT = 300;
static constexpr int32_t PROBE_COUNT = 15;

static void index_all(Timeline *timeline, int64_t step_work) {
    StepStatus status;
    while ((status = fixture_index_timeline(timeline, step_work)) == STEP_UNFINISHED) continue;
    assert_int_equal(status, STEP_DONE);
}

static void seek_to(const Timeline *timeline, Run *run, ReplayPosition target) {
    StepStatus status;
    while ((status = timeline_seek(timeline, run, target, 3000)) == STEP_UNFINISHED) continue;
    assert_int_equal(status, STEP_DONE);
}

TEST(seeking_equals_playing) {
    for (int32_t seed = 0; seed < 8; seed++) {
        Run *run = fixture_new_sandbox_run(&registry, seed);
        Timeline *timeline =
            timeline_new(&run->record, seed % 3 ? TIMELINE_DEFAULT_BYTES_MAX : 2000);
        Random random = random_make((uint64_t)seed, 1);
        ReplayPosition positions[ACTION_COUNT];
        uint64_t hashes[ACTION_COUNT];
        for (int i = 0; i < ACTION_COUNT; i++) {
            fixture_play_random_action(run, &random);
            positions[i] = record_get_end(&run->record);
            hashes[i] = run_hash_state(run);
            timeline_set_history(timeline, run);
            fixture_index_timeline(timeline, 1000);
        }
        for (int probe = 0; probe < PROBE_COUNT; probe++) {
            int32_t i = random_next_below(&random, ACTION_COUNT);
            seek_to(timeline, run, positions[i]);
            assert_int_equal(run_hash_state(run), hashes[i]);
        }
        seek_to(timeline, run, replay_position_at_tick(TICK_MAX));
        assert_int_equal(run_hash_state(run), hashes[ACTION_COUNT - 1]);
        timeline_set_history(timeline, run);
        assert_false(run_get_options(run)->assisted);
        timeline_free(timeline);
        run_free(run);
    }
}

TEST(a_branched_timeline_equals_a_new_one) {
    for (int32_t seed = 0; seed < 8; seed++) {
        Run *run = fixture_new_sandbox_run(&registry, seed);
        Timeline *timeline = timeline_new(&run->record, TIMELINE_DEFAULT_BYTES_MAX);
        Random random = random_make((uint64_t)seed, 1);
        for (int branch = 0; branch < 4; branch++) {
            int32_t rewind_ticks = random_next_below(&random, run->record.tick / 2 + 1);
            seek_to(timeline, run, replay_position_at_tick(run->record.tick - rewind_ticks));
            for (int i = 0; i < ACTION_COUNT / 2; i++) fixture_play_random_action(run, &random);
            timeline_set_history(timeline, run);
            index_all(timeline, 700);
        }
        assert_true(run_get_options(run)->assisted);
        Timeline *rebuilt = timeline_new(&run->record, TIMELINE_DEFAULT_BYTES_MAX);
        index_all(rebuilt, WORK_UNLIMITED);
        fixture_assert_same_markers(timeline, rebuilt);
        for (int probe = 0; probe < 4; probe++) {
            ReplayPosition target = replay_position_at_tick(
                random_next_below(&random, timeline_get_record(rebuilt)->tick + 1));
            seek_to(timeline, run, target);
            Run *played = run_new(run_get_options(run));
            assert_int_equal(run_replay_to(played, timeline_get_record(rebuilt), target,
                                           &(int64_t){WORK_UNLIMITED}),
                             STEP_DONE);
            assert_int_equal(run_get_status(run)->tick, target.tick);
            assert_int_equal(run_hash_state(run), run_hash_state(played));
            run_free(played);
        }
        timeline_free(rebuilt);
        timeline_free(timeline);
        run_free(run);
    }
}

static void count_event(void *context, const Event *) {
    ++*(int *)context;
}

TEST(a_lost_wave_can_be_retried) {
    RunOptions options = run_options_get_default(fixture_load_tiny_game(&registry));
    Run *run = run_new(&options);
    for (int wave = 0; wave < 2; wave++) {
        run_apply_command(run, make_amount_command(COMMAND_WAVE, 0));
        assert_true(run_finish_wave(run, &(int64_t){WORK_UNLIMITED}));
    }
    assert_int_equal(run_get_status(run)->phase, PHASE_LOST);
    Timeline *timeline = timeline_new(&run->record, TIMELINE_DEFAULT_BYTES_MAX);
    index_all(timeline, WORK_SLICE);
    int32_t count;
    int64_t lives_lost = 0;
    const TimelineMarker *markers = timeline_get_markers(timeline, &count);
    for (int32_t i = 0; i < count; i++)
        lives_lost += markers[i].kind == MARKER_LEAK ? markers[i].amount : 0;
    assert_int_equal(lives_lost, 10);

    int event_count = 0;
    run_set_listener(run, (EventListener){count_event, &event_count});
    const TimelineMarker *last_wave = &markers[count - 1];
    while (last_wave->kind != MARKER_WAVE) last_wave--;
    seek_to(timeline, run, last_wave->position);
    assert_int_equal(event_count, 0);
    assert_int_equal(run_get_status(run)->phase, PHASE_READY);
    assert_int_equal(run_get_status(run)->round, 1);
    assert_int_equal(run_get_status(run)->lives, 6);
    run_apply_command(run, make_cell_command(COMMAND_BUILD, 2, 0, 0));
    assert_int_equal(event_count, 1);
    timeline_set_history(timeline, run);
    index_all(timeline, WORK_SLICE);
    markers = timeline_get_markers(timeline, &count);
    assert_int_equal(markers[count - 1].kind, MARKER_PURCHASE);
    assert_int_equal(markers[count - 1].amount, 40);
    assert_true(run_get_options(run)->assisted);
    timeline_free(timeline);
    run_free(run);
}

TEST(keyframes_respect_the_byte_limit_and_any_seek_takes_one_slice) {
    RunOptions options = run_options_get_default(game_registry_find_built_in(&registry, "isles"));
    Run *run = fixture_play_with_bot(&options, 30);
    Timeline *large = timeline_new(&run->record, TIMELINE_DEFAULT_BYTES_MAX);
    index_all(large, WORK_SLICE);
    size_t bytes_max = timeline_get_snapshot_bytes(large) / 2;
    Timeline *small = timeline_new(&run->record, bytes_max);
    while (fixture_index_timeline(small, 10000) == STEP_UNFINISHED)
        assert_in_range(timeline_get_snapshot_bytes(small), 1, bytes_max);
    for (int32_t tick = run->record.tick; tick >= 0; tick -= 499)
        assert_int_equal(timeline_seek(large, run, replay_position_at_tick(tick), WORK_SLICE),
                         STEP_DONE);
    timeline_free(large);
    timeline_free(small);
    run_free(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeking_equals_playing),
        cmocka_unit_test(a_branched_timeline_equals_a_new_one),
        cmocka_unit_test(a_lost_wave_can_be_retried),
        cmocka_unit_test(keyframes_respect_the_byte_limit_and_any_seek_takes_one_slice),
    };
    int failure_count = cmocka_run_group_tests(tests, nullptr, nullptr);
    game_registry_free(&registry);
    return failure_count;
}
