/* Seeks and timeline indexing on a bare session, with jobs that run only when a test steps them. */
#include "features/common/scrubber.h"
#include "job/inline_jobs.h"
#include "support/check.h"
#include "support/run_fixtures.h"

/* Replaying it takes several times the work of a synchronous seek. The archived rules fix the size
 * of its state, which determines the spacing of the keyframes. */
static const char LONG_RUN[] = "game isles sandbox rules=6c3e5364e12e28fc\n"
                               "lives 1000000\nwave\nwait wave\n"
                               "spawn rose 4000\nwave\nwait wave\nspawn rose 4000\nwave\nwait wave";
static const char SHORT_RUN[] = "game classic\nwave\nwait 200";

typedef struct {
    GameRegistry registry;
    Run *original;
    Session *session;
    InlineJobs *jobs;
    Scrubber scrubber;
} Fixture;

static void open_fixture(Fixture *fixture, const char *script) {
    *fixture = (Fixture){.session = session_new((SessionListener){}), .jobs = inline_jobs_new()};
    fixture->original = fixture_play_script(&fixture->registry, script);
    session_attach_run(fixture->session, SESSION_PLAY, run_copy(fixture->original));
    scrubber_open(&fixture->scrubber, fixture->session, inline_jobs_get_queue(fixture->jobs));
    scrubber_start_indexing(&fixture->scrubber);
}

static void close_fixture(Fixture *fixture) {
    scrubber_close(&fixture->scrubber);
    session_free(fixture->session);
    run_free(fixture->original);
    inline_jobs_free(fixture->jobs);
    game_registry_free(&fixture->registry);
}

static int32_t count_pending_jobs(Fixture *fixture) {
    return job_queue_count_pending(inline_jobs_get_queue(fixture->jobs));
}

static void assert_run_is_at(const Fixture *fixture, int32_t tick) {
    Run *expected = run_new(run_get_options(fixture->original));
    assert_int_equal(run_replay_to(expected, &fixture->original->record,
                                   replay_position_at_tick(tick), &(int64_t){WORK_UNLIMITED}),
                     STEP_DONE);
    assert_false(scrubber_is_seeking(&fixture->scrubber) || session_is_seeking(fixture->session));
    assert_int_equal(run_hash_state(session_get_run(fixture->session)), run_hash_state(expected));
    run_free(expected);
}

TEST(a_short_seek_completes_without_a_job) {
    Fixture fixture;
    open_fixture(&fixture, SHORT_RUN);
    scrubber_drag(&fixture.scrubber, "120");
    assert_run_is_at(&fixture, 120);
    close_fixture(&fixture);
}

TEST(every_seek_in_an_indexed_long_run_completes_without_a_job) {
    Fixture fixture;
    open_fixture(&fixture, LONG_RUN);
    inline_jobs_finish(fixture.jobs);
    int32_t end_tick = fixture.original->record.tick;
    for (int32_t tick = end_tick; tick >= 0; tick -= end_tick / 23) {
        scrubber_seek(&fixture.scrubber, replay_position_at_tick(tick));
        assert_int_equal(count_pending_jobs(&fixture), 0);
        assert_int_equal(session_get_run(fixture.session)->record.tick, tick);
    }
    close_fixture(&fixture);
}

TEST(a_long_seek_continues_in_a_job) {
    Fixture fixture;
    open_fixture(&fixture, LONG_RUN);
    int32_t tick = fixture.original->record.tick - 5;
    scrubber_seek(&fixture.scrubber, replay_position_at_tick(tick));
    assert_true(scrubber_is_seeking(&fixture.scrubber) && session_is_seeking(fixture.session));
    assert_true(session_get_run(fixture.session)->record.tick < tick);
    inline_jobs_finish(fixture.jobs);
    assert_run_is_at(&fixture, tick);
    close_fixture(&fixture);
}

TEST(a_new_seek_cancels_the_pending_one) {
    Fixture fixture;
    open_fixture(&fixture, LONG_RUN);
    int32_t end_tick = fixture.original->record.tick;
    for (int32_t offset = 1; offset <= 3; offset++) {
        scrubber_seek(&fixture.scrubber, replay_position_at_tick(end_tick - offset * 100));
        assert_int_equal(count_pending_jobs(&fixture), 2); /* One seek, and the indexing. */
    }
    scrubber_seek(&fixture.scrubber, replay_position_at_tick(10));
    assert_int_equal(count_pending_jobs(&fixture), 1);
    inline_jobs_finish(fixture.jobs);
    assert_run_is_at(&fixture, 10);
    close_fixture(&fixture);
}

TEST(a_skip_waits_for_the_wave_markers) {
    Fixture fixture;
    open_fixture(&fixture, LONG_RUN);
    scrubber_skip_wave(&fixture.scrubber, -1);
    assert_true(session_is_seeking(fixture.session));
    inline_jobs_finish(fixture.jobs);
    const GameStatus *status = run_get_status(session_get_run(fixture.session));
    assert_false(session_is_seeking(fixture.session));
    assert_int_equal(status->phase, PHASE_READY);
    assert_int_equal(status->round, run_get_status(fixture.original)->round - 1);
    close_fixture(&fixture);
}

TEST(a_drag_cancels_a_waiting_skip) {
    Fixture fixture;
    open_fixture(&fixture, LONG_RUN);
    scrubber_skip_wave(&fixture.scrubber, -1);
    scrubber_drag(&fixture.scrubber, "10");
    inline_jobs_finish(fixture.jobs);
    assert_run_is_at(&fixture, 10);
    close_fixture(&fixture);
}

TEST(markers_of_a_discarded_future_never_arrive) {
    Fixture fixture;
    open_fixture(&fixture, LONG_RUN);
    JobId superseded_job = fixture.scrubber.index_job;
    scrubber_drag(&fixture.scrubber, "10");
    scrubber_follow_run(&fixture.scrubber);
    assert_false(job_queue_is_pending(inline_jobs_get_queue(fixture.jobs), superseded_job));
    inline_jobs_finish(fixture.jobs);
    int32_t marker_count;
    const TimelineMarker *markers = timeline_get_markers(fixture.scrubber.timeline, &marker_count);
    assert_true(timeline_is_indexed(fixture.scrubber.timeline));
    assert_int_equal(marker_count, 1);
    assert_int_equal(markers[0].position.tick, 0);
    close_fixture(&fixture);
}

TEST(indexing_catches_up_with_a_run_that_advanced_during_a_job) {
    Fixture fixture;
    open_fixture(&fixture, SHORT_RUN);
    assert_int_equal(run_advance(session_get_mutable_run(fixture.session), 30), 30);
    scrubber_follow_run(&fixture.scrubber);
    assert_int_equal(count_pending_jobs(&fixture), 1);
    inline_jobs_finish(fixture.jobs);
    assert_true(timeline_is_indexed(fixture.scrubber.timeline));
    assert_int_equal(timeline_get_record(fixture.scrubber.timeline)->tick, 230);
    close_fixture(&fixture);
}

TEST(closing_cancels_every_job) {
    Fixture fixture;
    open_fixture(&fixture, LONG_RUN);
    scrubber_seek(&fixture.scrubber, replay_position_at_tick(fixture.original->record.tick - 5));
    assert_int_equal(count_pending_jobs(&fixture), 2);
    scrubber_close(&fixture.scrubber);
    assert_false(inline_jobs_step(fixture.jobs));
    close_fixture(&fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_short_seek_completes_without_a_job),
        cmocka_unit_test(every_seek_in_an_indexed_long_run_completes_without_a_job),
        cmocka_unit_test(a_long_seek_continues_in_a_job),
        cmocka_unit_test(a_new_seek_cancels_the_pending_one),
        cmocka_unit_test(a_skip_waits_for_the_wave_markers),
        cmocka_unit_test(a_drag_cancels_a_waiting_skip),
        cmocka_unit_test(markers_of_a_discarded_future_never_arrive),
        cmocka_unit_test(indexing_catches_up_with_a_run_that_advanced_during_a_job),
        cmocka_unit_test(closing_cancels_every_job),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
