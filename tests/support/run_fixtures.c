#include "support/run_fixtures.h"

#include "base/integer_math.h"
#include "bot/bot.h"
#include "support/check.h"
#include "support/defense_fixture.h"

#include <stdio.h>
#include <string.h>

size_t fixture_read_sample(const char *path, char bytes[SAMPLE_BYTES_MAX]) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        fail_msg("cannot open %s", path);
        return 0;
    }
    size_t length = fread(bytes, 1, SAMPLE_BYTES_MAX, file);
    fclose(file);
    return length;
}

const Game *fixture_load_tiny_game(GameRegistry *registry) {
    char text[SAMPLE_BYTES_MAX];
    size_t length = fixture_read_sample("tests/samples/tiny.json", text);
    Error error = {};
    const Game *game = game_registry_load_pack(registry, text, length, &error);
    assert_string_equal(error.message, "");
    return game;
}

Run *fixture_new_sandbox_run(GameRegistry *registry, int32_t seed) {
    RunOptions options = run_options_get_default(
        game_registry_find_built_in(registry, game_get_built_in_key(seed % BUILT_IN_GAME_COUNT)));
    options.setup.seed = (uint64_t)seed;
    options.setup.map =
        seed / BUILT_IN_GAME_COUNT % max32(1, game_count_keys(options.game, CONTENT_MAP));
    options.setup.sandbox = true;
    Run *run = run_new(&options);
    run_apply_command(run, make_amount_command(COMMAND_CASH, 2000));
    run_apply_command(run, make_amount_command(COMMAND_LIVES, 5000));
    return run;
}

void fixture_play_random_action(Run *run, Random *random) {
    if (random_next_below(random, 2)) {
        run_advance(run, 1 + random_next_below(random, 60));
    } else if (run_get_defense(run)) {
        for (int i = 0; i < 3; i++)
            run_apply_command(run, make_random_command(run_get_defense(run), random));
    } else {
        CommandKind kind = random_next_below(random, 2) ? COMMAND_HOLD : COMMAND_RELEASE;
        run_apply_command(run,
                          make_cell_command(kind, 0, 0, random_next_below(random, CONTROL_COUNT)));
    }
}

Run *fixture_play_with_bot(const RunOptions *options, int32_t last_round) {
    Run *run = run_new(options);
    Bot *bot = bot_new(run, (Strategy){});
    assert_int_equal(bot_play(bot, run, last_round, &(int64_t){WORK_UNLIMITED}), STEP_DONE);
    bot_free(bot);
    return run;
}

Run *fixture_play_script(GameRegistry *registry, const char *script) {
    ScriptPlayer player = {.registry = registry};
    Error error;
    ScriptResult result = script_play(&player, script, strlen(script), &error);
    assert_string_equal(error.message, "");
    assert_int_equal(result, SCRIPT_OK);
    script_player_free(&player);
    return player.run;
}

Debrief *fixture_compute_debrief(const Record *record, int64_t step_work) {
    DebriefBuilder *builder = debrief_builder_new(record);
    Debrief *debrief = nullptr;
    StepStatus status;
    while ((status = debrief_builder_step(builder, step_work, &debrief)) == STEP_UNFINISHED)
        continue;
    assert_int_equal(status, STEP_DONE);
    debrief_builder_free(builder);
    return debrief;
}

StepStatus fixture_index_timeline(Timeline *timeline, int64_t work) {
    const Record *record = timeline_get_record(timeline);
    TimelineIndexer *indexer = timeline_indexer_new(record, timeline_get_indexed_end(timeline),
                                                    timeline_get_keyframe_schedule(timeline));
    StepStatus status = timeline_indexer_step(indexer, work);
    TimelineSegment segment = timeline_indexer_finish(indexer);
    assert_true(timeline_append_segment(timeline, record, &segment));
    timeline_segment_free(&segment);
    timeline_indexer_free(indexer);
    return status;
}

void fixture_assert_same_markers(const Timeline *actual, const Timeline *expected) {
    int32_t actual_count, expected_count;
    const TimelineMarker *actual_markers = timeline_get_markers(actual, &actual_count);
    const TimelineMarker *expected_markers = timeline_get_markers(expected, &expected_count);
    assert_int_equal(actual_count, expected_count);
    assert_true(expected_count > 0);
    for (int32_t i = 0; i < expected_count; i++) {
        assert_int_equal(actual_markers[i].kind, expected_markers[i].kind);
        assert_true(
            replay_position_equals(actual_markers[i].position, expected_markers[i].position));
        assert_int_equal(actual_markers[i].amount, expected_markers[i].amount);
    }
}
