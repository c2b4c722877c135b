#include "run/debrief.h"
#include "support/check.h"
#include "support/defense_fixture.h"
#include "support/run_fixtures.h"

static GameRegistry registry;

static void assert_totals_match(const Debrief *debrief, const DefenseProgress *progress) {
    int64_t by_tower = 0, by_kind = 0, kills = 0;
    for (int32_t i = 0; i < debrief->tower_count; i++) {
        by_tower += debrief->towers[i].damage;
        assert_true(i == 0 || debrief->towers[i].damage <= debrief->towers[i - 1].damage);
    }
    for (int kind = 0; kind < TOWER_KINDS_MAX; kind++) by_kind += debrief->kinds[kind].damage;
    for (int32_t i = 0; i < debrief->width * debrief->height; i++)
        kills += debrief->kills_by_cell[i];
    assert_int_equal(by_tower, progress->damage);
    assert_int_equal(by_kind, progress->damage);
    assert_int_equal(kills, progress->kills);
}

TEST(statistics_sum_to_the_totals_of_the_run) {
    for (int32_t seed = 0; seed < 8; seed++) {
        Run *run = fixture_new_sandbox_run(&registry, seed);
        Random random = random_make((uint64_t)seed, 1);
        for (int i = 0; i < 600; i++) fixture_play_random_action(run, &random);
        Debrief *debrief = fixture_compute_debrief(&run->record, 900);
        if (run_get_defense(run))
            assert_totals_match(debrief, defense_get_progress(run_get_defense(run)));
        for (int32_t i = 0; i < debrief->sample_count - 1; i++)
            assert_int_equal(debrief->samples[i].played_ticks, i * debrief->ticks_per_sample);
        const GameStatus *last = &debrief->samples[debrief->sample_count - 1].status;
        assert_int_equal(last->tick, run_get_status(run)->tick);
        assert_int_equal(last->cash, run_get_status(run)->cash);
        debrief_free(debrief);
        run_free(run);
    }
}

TEST(a_sold_tower_keeps_its_statistics_and_idle_ticks_are_excluded) {
    RunOptions options = run_options_get_default(fixture_load_tiny_game(&registry));
    Run *run = run_new(&options);
    run_apply_command(run, make_cell_command(COMMAND_BUILD, 2, 0, 0));
    run_advance(run, 100000);
    run_apply_command(run, make_amount_command(COMMAND_WAVE, 0));
    assert_true(run_finish_wave(run, &(int64_t){WORK_UNLIMITED}));
    int64_t damage = defense_get_tower(run_get_defense(run), 0)->damage;
    run_apply_command(run, make_cell_command(COMMAND_SELL, 2, 0, 0));
    Debrief *debrief = fixture_compute_debrief(&run->record, WORK_SLICE);
    assert_int_equal(debrief->played_ticks, run->record.tick - 100000);
    assert_true(debrief->towers[0].sold && damage > 0);
    assert_int_equal(debrief->towers[0].spent, 20);
    assert_int_equal(tower_statistics_get_damage_per_hundred(&debrief->kinds[0]), damage * 5);
    debrief_free(debrief);
    run_free(run);
}

TEST(a_restored_tower_is_listed_once_and_not_as_sold) {
    RunOptions options = run_options_get_default(fixture_load_tiny_game(&registry));
    Run *run = run_new(&options);
    run_apply_command(run, make_cell_command(COMMAND_BUILD, 2, 0, 0));
    run_apply_command(run, make_amount_command(COMMAND_WAVE, 0));
    assert_true(run_finish_wave(run, &(int64_t){WORK_UNLIMITED}));
    run_apply_command(run, make_cell_command(COMMAND_SELL, 2, 0, 0));
    run_apply_command(run, make_amount_command(COMMAND_UNSELL, 0));
    Debrief *debrief = fixture_compute_debrief(&run->record, WORK_SLICE);
    assert_int_equal(debrief->tower_count, 1);
    assert_false(debrief->towers[0].sold);
    assert_totals_match(debrief, defense_get_progress(run_get_defense(run)));
    debrief_free(debrief);
    run_free(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(statistics_sum_to_the_totals_of_the_run),
        cmocka_unit_test(a_sold_tower_keeps_its_statistics_and_idle_ticks_are_excluded),
        cmocka_unit_test(a_restored_tower_is_listed_once_and_not_as_sold),
    };
    int failure_count = cmocka_run_group_tests(tests, nullptr, nullptr);
    game_registry_free(&registry);
    return failure_count;
}
