/* Each job of src/run and src/bot, run inline and compared with the direct computation. */
#include "base/embedded.h"
#include "bot/hint_job.h"
#include "defense/load/pack_image.h"
#include "defense/load/pack_loader.h"
#include "job/inline_jobs.h"
#include "run/jobs/debrief_job.h"
#include "run/jobs/forecast_job.h"
#include "run/jobs/run_load_job.h"
#include "run/jobs/run_transfer.h"
#include "run/jobs/script_job.h"
#include "run/jobs/seek_job.h"
#include "run/jobs/timeline_index_job.h"
#include "run/script/script_writer.h"
#include "support/check.h"
#include "support/defense_fixture.h"
#include "support/run_fixtures.h"

#include <string.h>

extern const EmbeddedFile RETIRED_PACKS[];

static GameRegistry registry;

/* Frees `input`, so that nothing can depend on it, and returns the job's output. */
static Buffer execute_job(const JobType *type, Buffer *input) {
    Buffer output = job_run(type, input->data, input->length);
    buffer_free(input);
    return output;
}

static void play_random_actions(Run *run, int32_t seed, int count) {
    Random random = random_make((uint64_t)seed, 1);
    for (int i = 0; i < count; i++) fixture_play_random_action(run, &random);
}

static Run *new_random_run(int32_t seed, int action_count) {
    Run *run = fixture_new_sandbox_run(&registry, seed);
    play_random_actions(run, seed, action_count);
    return run;
}

static Run *new_random_run_of(const Game *game) {
    RunOptions options = run_options_get_default(game);
    options.setup.map = max32(0, game_count_keys(game, CONTENT_MAP) - 1);
    options.setup.sandbox = options.campaign = true;
    Run *run = run_new(&options);
    play_random_actions(run, 3, 80);
    return run;
}

/* Returns a game of each engine and origin in turn, then nullptr. */
static const Game *get_sample_game(int index) {
    if (index == 0) return game_registry_find_built_in(&registry, "maze");
    if (index == 1) return game_registry_find_built_in(&registry, "invaders");
    if (index == 2) return fixture_load_tiny_game(&registry);
    const EmbeddedFile *retired = RETIRED_PACKS;
    if (index > 3 || !retired->name) return nullptr;
    return game_registry_load_pack(&registry, retired->text, retired->length, &(Error){});
}

static void assert_same_history(const Record *actual, const Record *expected) {
    Buffer actual_bytes = {}, expected_bytes = {};
    save_write_journal(actual, &actual_bytes);
    save_write_journal(expected, &expected_bytes);
    assert_int_equal(actual_bytes.length, expected_bytes.length);
    assert_memory_equal(actual_bytes.data, expected_bytes.data, expected_bytes.length);
    assert_memory_equal(&actual->end, &expected->end, sizeof expected->end);
    buffer_free(&actual_bytes);
    buffer_free(&expected_bytes);
}

/* Appends a command that the game rejects on replay, then lets time pass. */
static void corrupt_record(Record *record) {
    record_append_command(record, make_cell_command(COMMAND_SELL, BOARD_SIDE_MAX, 0, 0));
    record->tick += 10;
}

/* ---- Transfer ---- */

TEST(a_transferred_record_and_state_replay_identically_for_every_origin) {
    for (int i = 0; get_sample_game(i); i++) {
        Run *run = new_random_run_of(get_sample_game(i));
        Buffer payload = {};
        run_transfer_write_record(&payload, &run->record);
        run_transfer_write_state(&payload, run);

        GameRegistry games = {};
        Record record = {};
        Codec reader = codec_make_reader(payload.data, payload.length);
        run_transfer_read_record(&reader, &games, &record);
        Run *copy = run_transfer_read_state(&reader, &games);
        assert_ptr_equal(reader.next, reader.end);
        buffer_free(&payload);
        assert_int_equal(record.options.game->origin, run_get_game(run)->origin);
        assert_same_history(&record, &run->record);

        Run *replayed = run_new(&record.options);
        assert_int_equal(
            run_replay_to(replayed, &record, record_get_end(&record), &(int64_t){WORK_UNLIMITED}),
            STEP_DONE);
        assert_int_equal(run_hash_state(replayed), run_hash_state(run));
        play_random_actions(run, 4, 80);
        play_random_actions(copy, 4, 80);
        assert_int_equal(run_hash_state(copy), run_hash_state(run));
        run_free(replayed);
        run_free(copy);
        run_free(run);
        record_free(&record);
        game_registry_free(&games);
    }
}

TEST(a_retired_game_keeps_its_origin_in_transfer) {
    GameRegistry source = {}, destination = {};
    Pack *pack = pack_clone(fixture_load_tiny_game(&registry)->pack);
    Buffer payload = {};
    run_transfer_write_game(&payload, game_registry_insert_pack(&source, pack, GAME_ORIGIN_RETIRED),
                            true);
    Codec reader = codec_make_reader(payload.data, payload.length);
    const Game *game = run_transfer_read_game(&reader, &destination);
    assert_int_equal(game->origin, GAME_ORIGIN_RETIRED);
    assert_string_equal(game->pack->source, pack->source);
    buffer_free(&payload);
    game_registry_free(&source);
    game_registry_free(&destination);
}

/* A maze pack whose text is nearly all maps of the largest size. */
static const Game *load_large_game(GameRegistry *games) {
    Buffer text = {};
    buffer_append_string(&text, "{\"key\": \"large\", \"extends\": \"maze\", \"maps\": [");
    for (int map = 0; map < 24; map++) {
        buffer_printf(&text, "%s{\"key\": \"m%d\", \"rows\": [", map ? "," : "", map);
        for (int y = 0; y < BOARD_SIDE_MAX; y++) {
            char row[BOARD_SIDE_MAX + 1] = {};
            memset(row, '.', BOARD_SIDE_MAX);
            if (y == 0) row[0] = 'S', row[BOARD_SIDE_MAX - 1] = 'E';
            buffer_printf(&text, "%s\"%s\"", y ? "," : "", row);
        }
        buffer_append_string(&text, "]}");
    }
    buffer_append_string(&text, "]}");
    Error error = {};
    const Game *game = game_registry_load_pack(games, text.data, text.length, &error);
    assert_string_equal(error.message, "");
    buffer_free(&text);
    return game;
}

TEST(an_input_holds_neither_the_source_nor_the_other_maps) {
    GameRegistry games = {};
    RunOptions options = run_options_get_default(load_large_game(&games));
    options.setup.map = game_find_key(options.game, CONTENT_MAP, "m7");
    Run *run = run_new(&options);
    Buffer input = {};
    forecast_job_write_input(&input, run, nullptr, 0);
    size_t map_bytes = sizeof(Tile) * BOARD_SIDE_MAX * BOARD_SIDE_MAX;
    size_t tower_bytes = sizeof(TowerKind) * (size_t)options.game->pack->tower_count;
    assert_in_range(input.length - tower_bytes, map_bytes, 2 * map_bytes);
    assert_true(input.length < options.game->pack->source_length);
    buffer_free(&input);
    run_free(run);
    game_registry_free(&games);
}

TEST(adding_a_loaded_pack_returns_the_existing_game_of_its_fingerprint) {
    GameRegistry games = {};
    const Game *isles = game_registry_add_pack(&games, pack_load_built_in("isles"));
    assert_int_equal(isles->origin, GAME_ORIGIN_BUILT_IN);
    assert_ptr_equal(game_registry_find_built_in(&games, "isles"), isles);

    const Pack *tiny = fixture_load_tiny_game(&registry)->pack;
    assert_null(game_registry_find_loaded(&games, tiny->fingerprint));
    const Game *added[2];
    for (int i = 0; i < 2; i++)
        added[i] = game_registry_add_pack(&games,
                                          pack_load(tiny->source, tiny->source_length, &(Error){}));
    assert_ptr_equal(added[0], added[1]);
    assert_int_equal(added[0]->origin, GAME_ORIGIN_CUSTOM);
    assert_ptr_equal(game_registry_find_loaded(&games, tiny->fingerprint), added[0]);
    game_registry_free(&games);
}

/* ---- Forecast, hint and debrief ---- */

static ForecastResult run_forecast_job(const Run *run, const Command *trial, int32_t trial_count) {
    Buffer input = {};
    forecast_job_write_input(&input, run, trial, trial_count);
    Buffer output = execute_job(&FORECAST_JOB, &input);
    ForecastResult result = forecast_job_read_output(output.data, output.length);
    buffer_free(&output);
    return result;
}

TEST(the_forecast_job_equals_playing_the_wave) {
    for (int32_t seed = 0; seed < 7; seed++) {
        Run *run = new_random_run(seed, 40);
        Command trial = make_amount_command(COMMAND_LIVES, 4321);
        ForecastResult result = run_forecast_job(run, &trial, 1);
        if (run_get_defense(run)) {
            assert_int_equal(result.rejection, REJECTION_NONE);
            assert_int_equal(result.start_tick, run->record.tick);
            int64_t leak_count = defense_get_progress(run_get_defense(run))->leaks;
            run_apply_command(run, trial);
            if (run_is_idle(run)) run_apply_command(run, make_amount_command(COMMAND_WAVE, 0));
            assert_true(run_finish_wave(run, &(int64_t){WORK_UNLIMITED}));
            assert_int_equal(result.final_status.tick, run->record.tick);
            assert_int_equal(result.final_status.cash, run_get_status(run)->cash);
            assert_int_equal(result.final_status.lives, run_get_status(run)->lives);
            for (int kind = 0; kind < ENEMY_KINDS_MAX; kind++) leak_count += result.leaks[kind];
            assert_int_equal(leak_count, defense_get_progress(run_get_defense(run))->leaks);
        } else {
            assert_int_equal(result.rejection, REJECTION_UNSUPPORTED_COMMAND);
        }
        run_free(run);
    }
}

TEST(the_forecast_job_reports_a_rejected_trial) {
    RunOptions options = run_options_get_default(fixture_load_tiny_game(&registry));
    Run *run = run_new(&options);
    assert_int_equal(run_forecast_job(run, nullptr, 0).lives_lost, 4);
    Command on_road = make_cell_command(COMMAND_BUILD, 2, 1, 0);
    assert_int_equal(run_forecast_job(run, &on_road, 1).rejection, REJECTION_ON_ROAD);
    run_free(run);
}

TEST(the_hint_job_equals_the_direct_search) {
    for (int32_t seed = 0; seed < 4; seed++) {
        Run *run = new_random_run(seed % 3, 10);
        run_apply_command(run, make_amount_command(COMMAND_CASH, seed < 3 ? 900 : 0));
        HintSearch *search = hint_search_new(run_get_defense(run));
        Hint expected;
        assert_true(hint_search_step(search, &(int64_t){WORK_UNLIMITED}, &expected));
        assert_int_equal(expected.command_count > 0, seed < 3);

        Buffer input = {};
        hint_job_write_input(&input, run);
        Buffer output = execute_job(&HINT_JOB, &input);
        Hint hint = hint_job_read_output(output.data, output.length);
        buffer_free(&output);
        assert_int_equal(hint.cost, expected.cost);
        assert_int_equal(hint.command_count, expected.command_count);
        for (int32_t i = 0; i < hint.command_count; i++)
            assert_memory_equal(&hint.commands[i], &expected.commands[i], sizeof(Command));
        hint_free(&hint);
        hint_search_free(search);
        run_free(run);
    }
}

static Debrief *run_debrief_job(const Record *record) {
    Buffer input = {};
    debrief_job_write_input(&input, record);
    Buffer output = execute_job(&DEBRIEF_JOB, &input);
    Debrief *debrief = debrief_job_read_output(output.data, output.length);
    buffer_free(&output);
    return debrief;
}

TEST(the_debrief_job_equals_the_direct_computation) {
    for (int32_t seed = 0; seed < 4; seed++) {
        Run *run = new_random_run(seed, 300);
        Debrief *expected = fixture_compute_debrief(&run->record, WORK_UNLIMITED);
        Debrief *debrief = run_debrief_job(&run->record);
        assert_int_equal(debrief->sample_count, expected->sample_count);
        for (int32_t i = 0; i < expected->sample_count; i++)
            assert_int_equal(debrief->samples[i].status.score, expected->samples[i].status.score);
        assert_int_equal(debrief->tower_count, expected->tower_count);
        assert_int_equal(debrief->tower_count > 0, run_get_defense(run) != nullptr);
        for (int32_t i = 0; i < expected->tower_count; i++)
            assert_int_equal(debrief->towers[i].damage, expected->towers[i].damage);
        assert_int_equal(!debrief->kills_by_cell, !run_get_defense(run));
        if (debrief->kills_by_cell)
            assert_memory_equal(debrief->kills_by_cell, expected->kills_by_cell,
                                (size_t)(expected->width * expected->height) * sizeof(int32_t));
        debrief_free(debrief);
        debrief_free(expected);

        corrupt_record(&run->record);
        assert_null(run_debrief_job(&run->record));
        run_free(run);
    }
}

/* ---- Timeline and seek ---- */

static Buffer run_index_job(const Timeline *timeline) {
    Buffer input = {};
    timeline_index_job_write_input(&input, timeline);
    return execute_job(&TIMELINE_INDEX_JOB, &input);
}

/* Frees `output`. */
static StepStatus apply_index_output(Timeline *timeline, Buffer output) {
    StepStatus status = timeline_index_job_apply_output(timeline, output.data, output.length);
    buffer_free(&output);
    return status;
}

TEST(index_jobs_arrive_in_batches_and_equal_direct_indexing) {
    Run *run = fixture_play_script(&registry, "game classic sandbox\nlives 1000000\n");
    Command spawn = {.kind = COMMAND_SPAWN, .amount = 5000};
    for (int i = 0; i < 4; i++) {
        assert_int_equal(run_apply_command(run, spawn).rejection, REJECTION_NONE);
        assert_true(run_finish_wave(run, &(int64_t){WORK_UNLIMITED}));
    }
    Timeline *expected = timeline_new(&run->record, TIMELINE_DEFAULT_BYTES_MAX);
    assert_int_equal(fixture_index_timeline(expected, WORK_UNLIMITED), STEP_DONE);

    Timeline *timeline = timeline_new(&run->record, TIMELINE_DEFAULT_BYTES_MAX);
    int job_count = 1;
    StepStatus status;
    for (float progress = 0;
         (status = apply_index_output(timeline, run_index_job(timeline))) == STEP_UNFINISHED;
         job_count++) {
        assert_true(timeline_get_progress(timeline) > progress);
        progress = timeline_get_progress(timeline);
    }
    assert_int_equal(status, STEP_DONE);
    assert_true(job_count > 1);
    fixture_assert_same_markers(timeline, expected);

    uint64_t hash = run_hash_state(run);
    ReplayPosition end = record_get_end(&run->record);
    assert_int_equal(
        timeline_seek(timeline, run, replay_position_at_tick(end.tick / 2), 4 * WORK_SLICE),
        STEP_DONE);
    assert_int_equal(timeline_seek(timeline, run, end, 0), STEP_DONE);
    assert_int_equal(run_hash_state(run), hash);
    timeline_free(timeline);
    timeline_free(expected);
    run_free(run);
}

TEST(an_index_output_is_used_for_a_prefix_and_ignored_for_a_replaced_history) {
    Run *run = new_random_run(0, 100);
    Timeline *timeline = timeline_new(&run->record, TIMELINE_DEFAULT_BYTES_MAX);
    ReplayPosition first_end = record_get_end(&run->record);
    Buffer output = run_index_job(timeline), duplicate = run_index_job(timeline);
    play_random_actions(run, 1, 100);
    timeline_set_history(timeline, run);
    assert_int_equal(apply_index_output(timeline, output), STEP_UNFINISHED);
    assert_int_equal(timeline_get_indexed_end(timeline)->tick, first_end.tick);
    assert_int_equal(apply_index_output(timeline, duplicate), STEP_UNFINISHED);

    output = run_index_job(timeline);
    assert_int_equal(timeline_seek(timeline, run, first_end, WORK_UNLIMITED), STEP_DONE);
    play_random_actions(run, 2, 200);
    timeline_set_history(timeline, run);
    assert_int_equal(apply_index_output(timeline, output), STEP_UNFINISHED);
    assert_int_equal(timeline_get_indexed_end(timeline)->tick, first_end.tick);

    assert_int_equal(apply_index_output(timeline, run_index_job(timeline)), STEP_DONE);
    Timeline *expected = timeline_new(&run->record, TIMELINE_DEFAULT_BYTES_MAX);
    assert_int_equal(fixture_index_timeline(expected, WORK_UNLIMITED), STEP_DONE);
    fixture_assert_same_markers(timeline, expected);
    timeline_free(expected);
    timeline_free(timeline);
    run_free(run);
}

TEST(the_index_job_fails_where_the_record_stops_replaying) {
    Run *run = new_random_run(1, 60);
    int32_t valid_ticks = run->record.tick;
    corrupt_record(&run->record);
    Timeline *timeline = timeline_new(&run->record, TIMELINE_DEFAULT_BYTES_MAX);
    assert_int_equal(apply_index_output(timeline, run_index_job(timeline)), STEP_FAILED);
    assert_int_equal(timeline_get_indexed_end(timeline)->tick, valid_ticks);
    timeline_free(timeline);
    run_free(run);
}

/* Runs a seek job in `submitted`, and applies its output with `current`. */
static StepStatus seek_by_job(Run *run, const Record *submitted, const Record *current,
                              ReplayPosition target) {
    Buffer input = {};
    seek_job_write_input(&input, run, submitted, target);
    Buffer output = execute_job(&SEEK_JOB, &input);
    StepStatus status = seek_job_apply_output(run, current, output.data, output.length);
    buffer_free(&output);
    return status;
}

static void fail_on_event(void *, const Event *) {
    fail();
}

TEST(the_seek_job_equals_replaying_and_sends_no_events) {
    for (int32_t seed = 0; seed < 4; seed++) {
        Run *played = new_random_run(seed, 100);
        Run *middle = run_copy(played);
        play_random_actions(played, 9, 100);
        const Record *record = &played->record;

        Run *run = run_new(&record->options);
        run_set_listener(run, (EventListener){.on_event = fail_on_event});
        assert_int_equal(seek_by_job(run, record, record, record_get_end(&middle->record)),
                         STEP_DONE);
        assert_int_equal(run_hash_state(run), run_hash_state(middle));
        assert_same_history(&run->record, &middle->record);

        ReplayPosition past_end = replay_position_at_tick(TICK_MAX);
        assert_int_equal(seek_by_job(run, record, &middle->record, past_end), STEP_UNFINISHED);
        assert_int_equal(run_hash_state(run), run_hash_state(middle));

        uint64_t final_hash = run_hash_state(played);
        corrupt_record(&played->record);
        assert_int_equal(seek_by_job(run, record, record, past_end), STEP_FAILED);
        assert_int_equal(run_hash_state(run), final_hash);
        run_free(run);
        run_free(middle);
        run_free(played);
    }
}

/* ---- Loading a save ---- */

static SaveBytes as_save_bytes(const Buffer *buffer) {
    return (SaveBytes){buffer->data, buffer->length};
}

static SaveResult load_by_job(GameRegistry *games, RunLoadRequest request, LoadedRun *loaded,
                              Error *error) {
    Buffer input = {};
    run_load_job_write_input(&input, games, &request);
    Buffer output = execute_job(&RUN_LOAD_JOB, &input);
    *error = (Error){};
    SaveResult result = run_load_job_read_output(output.data, output.length, games, loaded, error);
    buffer_free(&output);
    return result;
}

TEST(the_load_job_opens_a_link_and_adds_its_game_once) {
    for (int i = 0; get_sample_game(i); i++) {
        const Game *game = get_sample_game(i);
        Run *run = new_random_run_of(game);
        Buffer link = {}, link_again = {};
        save_write_link(&run->record, &link);
        GameRegistry games = {};
        LoadedRun first, second;
        Error error;
        RunLoadRequest request = {.save = as_save_bytes(&link), .replay = true};
        assert_int_equal(load_by_job(&games, request, &first, &error), SAVE_OK);
        assert_int_equal(run_hash_state(first.run), run_hash_state(run));
        assert_same_history(&first.run->record, &run->record);
        assert_int_equal(run_get_game(first.run)->origin, game->origin);
        assert_int_equal(games.count, game->pack != nullptr);
        assert_ptr_equal(game_registry_find_exact(&games, game->key, game->fingerprint),
                         run_get_game(first.run));
        save_write_link(&first.record, &link_again);
        assert_int_equal(link_again.length, link.length);

        request.replay = false;
        assert_int_equal(load_by_job(&games, request, &second, &error), SAVE_OK);
        assert_null(second.run);
        assert_ptr_equal(second.record.options.game, first.record.options.game);
        assert_same_history(&second.record, &run->record);
        loaded_run_free(&first);
        loaded_run_free(&second);
        game_registry_free(&games);
        buffer_free(&link);
        buffer_free(&link_again);
        run_free(run);
    }
}

TEST(the_load_job_takes_a_journals_pack_from_its_source_or_a_snapshot) {
    Run *run = new_random_run_of(fixture_load_tiny_game(&registry));
    const Pack *pack = run_get_game(run)->pack;
    Buffer snapshot = {}, journal = {};
    save_write_snapshot(run, &snapshot);
    play_random_actions(run, 5, 20);
    save_write_journal(&run->record, &journal);
    const struct {
        SaveBytes snapshot, pack_source;
        SaveResult expected;
    } cases[] = {
        {{}, {}, SAVE_MISSING_PACK},
        {{}, {"{", 1}, SAVE_MISSING_PACK},
        {{}, {pack->source, pack->source_length}, SAVE_OK},
        {as_save_bytes(&snapshot), {}, SAVE_OK},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        GameRegistry games = {};
        LoadedRun loaded;
        Error error;
        RunLoadRequest request = {as_save_bytes(&journal), cases[i].snapshot, cases[i].pack_source,
                                  true};
        assert_int_equal(load_by_job(&games, request, &loaded, &error), cases[i].expected);
        assert_int_equal(error.code, cases[i].expected ? SAVE_ERROR_MISSING_PACK : ERROR_NONE);
        if (!cases[i].expected) assert_int_equal(run_hash_state(loaded.run), run_hash_state(run));
        loaded_run_free(&loaded);
        game_registry_free(&games);
    }
    buffer_free(&snapshot);
    buffer_free(&journal);
    run_free(run);
}

TEST(the_load_job_reports_a_corrupt_save) {
    Run *run = new_random_run(0, 40);
    corrupt_record(&run->record);
    Buffer journal = {};
    save_write_journal(&run->record, &journal);
    LoadedRun loaded;
    Error error;
    RunLoadRequest request = {.save = as_save_bytes(&journal), .replay = true};
    assert_int_equal(load_by_job(&registry, request, &loaded, &error), SAVE_CORRUPT);
    assert_int_equal(error.code, SAVE_ERROR_REPLAY_FAILED);
    assert_null(loaded.run);
    request.save.length--;
    assert_int_equal(load_by_job(&registry, request, &loaded, &error), SAVE_CORRUPT);
    assert_int_equal(error.code, SAVE_ERROR_BAD_CHECKSUM);
    assert_int_equal(load_by_job(&registry, (RunLoadRequest){}, &loaded, &error), SAVE_CORRUPT);
    assert_int_equal(error.code, SAVE_ERROR_BAD_MAGIC);
    buffer_free(&journal);
    run_free(run);
}

/* ---- Scripts ---- */

static const Game *find_tiny_pack(void *, const char *path, Error *error) {
    if (strcmp(path, "tiny.json") == 0) return fixture_load_tiny_game(&registry);
    error_set_format(error, SCRIPT_ERROR_PACK_UNAVAILABLE, "%s is missing", path);
    return nullptr;
}

/* Asserts that the job gives what script_resume() does, and returns the number of submissions. */
static int compare_script_job(const char *script, ScriptPackLoader *load_pack) {
    ScriptPlayer player = {.registry = &registry, .load_pack = load_pack};
    ScriptRequest *request = script_request_new(&player, script, strlen(script));
    ScriptJobResult result;
    Error error, expected_error;
    StepStatus status = STEP_UNFINISHED;
    int job_count = 0;
    for (; status == STEP_UNFINISHED; job_count++) {
        Buffer input = {};
        script_job_write_input(&input, request);
        Buffer output = execute_job(&SCRIPT_JOB, &input);
        status = script_job_read_output(output.data, output.length, request, &result, &error);
        buffer_free(&output);
    }
    script_request_free(request);

    ScriptResult expected =
        script_resume(&player, script, strlen(script), &(ScriptCursor){}, &expected_error);
    assert_int_equal(status, expected == SCRIPT_OK ? STEP_DONE : STEP_FAILED);
    assert_string_equal(error.message, expected_error.message);
    assert_int_equal(error.code, expected_error.code);
    assert_int_equal(error.line, expected_error.line);
    if (status == STEP_DONE) {
        assert_ptr_equal(result.record.options.game, run_get_game(player.run));
        assert_same_history(&result.record, &player.run->record);
        assert_int_equal(result.rejected_count, player.rejected_count);
        if (player.rejected_count)
            assert_int_equal(result.first_rejected.line, player.rejected->line);
    }
    record_free(&result.record);
    run_free(player.run);
    script_player_free(&player);
    return job_count;
}

TEST(the_script_job_equals_direct_play_for_every_origin) {
    for (int i = 0; get_sample_game(i); i++) {
        Run *run = new_random_run_of(get_sample_game(i));
        Buffer script = {};
        script_write_run(run, nullptr, &script);
        int expected_job_count = run_get_game(run)->origin == GAME_ORIGIN_CUSTOM ? 2 : 1;
        assert_int_equal(compare_script_job(script.data, find_tiny_pack), expected_job_count);
        assert_int_equal(compare_script_job(script.data, nullptr), expected_job_count);
        buffer_free(&script);
        run_free(run);
    }
}

TEST(the_script_job_resolves_packs_and_reports_errors_as_direct_play_does) {
    const struct {
        const char *script;
        int job_count;
    } cases[] = {
        {"game pack=tiny.json\nsell 0 0\nbuild bow 2 0\nsell 1 0\nwave\nwait 9", 2},
        {"game invaders\nwait 100000\ngame pack=tiny.json\nwave\ngame pack=tiny.json\nwait 3", 2},
        {"game pack=tiny.json\ngame invaders\nwait 5", 2},
        {"game pack=tiny.json map=nowhere", 1},
        {"game pack=tiny.json rules=0000000000000001", 1},
        {"game pack=tiny.json\n\n# A comment\ngame pack=other.json", 2},
        {"game isles\nwiat 3", 1},
        {"game isles\nexpect 0000000000000000", 1},
        {"game \"isles", 1},
        {"", 1},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(compare_script_job(cases[i].script, find_tiny_pack), cases[i].job_count);
    assert_int_equal(compare_script_job("game pack=tiny.json", nullptr), 1);
}

/* ---- Cancellation ---- */

static void fail_on_done(void *, Buffer *) {
    fail();
}

static void store_progress(void *context, float progress, const Buffer *) {
    *(float *)context = progress;
}

/* LeakSanitizer checks that each job frees its state. */
TEST(a_job_reports_progress_and_can_be_cancelled_between_steps) {
    Run *run = fixture_play_script(&registry, "game classic sandbox\nlives 1000000\ncash 5000");
    assert_int_equal(
        run_apply_command(run, (Command){.kind = COMMAND_SPAWN, .amount = 5000}).rejection,
        REJECTION_NONE);
    Run *start = run_copy(run);
    run_advance(run, 200);
    Buffer journal = {}, script = {};
    save_write_journal(&run->record, &journal);
    script_write_run(run, nullptr, &script);
    Timeline *timeline = timeline_new(&run->record, TIMELINE_DEFAULT_BYTES_MAX);
    ScriptRequest *request =
        script_request_new(&(ScriptPlayer){.registry = &registry}, script.data, script.length);

    const JobType *types[] = {&FORECAST_JOB, &DEBRIEF_JOB,        &SEEK_JOB, &RUN_LOAD_JOB,
                              &SCRIPT_JOB,   &TIMELINE_INDEX_JOB, &HINT_JOB};
    Buffer inputs[COUNT_OF(types)] = {};
    forecast_job_write_input(&inputs[0], start, nullptr, 0);
    debrief_job_write_input(&inputs[1], &run->record);
    seek_job_write_input(&inputs[2], start, &run->record, record_get_end(&run->record));
    run_load_job_write_input(&inputs[3], &registry,
                             &(RunLoadRequest){.save = as_save_bytes(&journal), .replay = true});
    script_job_write_input(&inputs[4], request);
    timeline_index_job_write_input(&inputs[5], timeline);
    hint_job_write_input(&inputs[6], start);

    InlineJobs *jobs = inline_jobs_new();
    JobQueue *queue = inline_jobs_get_queue(jobs);
    for (int i = 0; i < COUNT_OF(types); i++) {
        float progress = 0;
        JobId id = job_queue_submit(queue, &(JobRequest){types[i], inputs[i].data, inputs[i].length,
                                                         fail_on_done, store_progress, &progress});
        for (int step = 0; step < 2; step++) assert_true(inline_jobs_step(jobs));
        bool has_progress = types[i] != &TIMELINE_INDEX_JOB && types[i] != &HINT_JOB;
        assert_true(progress < 1 && (progress > 0) == has_progress);
        job_queue_cancel(queue, &id);
        buffer_free(&inputs[i]);
    }
    assert_false(inline_jobs_step(jobs));
    inline_jobs_free(jobs);
    script_request_free(request);
    timeline_free(timeline);
    buffer_free(&journal);
    buffer_free(&script);
    run_free(start);
    run_free(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_transferred_record_and_state_replay_identically_for_every_origin),
        cmocka_unit_test(a_retired_game_keeps_its_origin_in_transfer),
        cmocka_unit_test(an_input_holds_neither_the_source_nor_the_other_maps),
        cmocka_unit_test(adding_a_loaded_pack_returns_the_existing_game_of_its_fingerprint),
        cmocka_unit_test(the_forecast_job_equals_playing_the_wave),
        cmocka_unit_test(the_forecast_job_reports_a_rejected_trial),
        cmocka_unit_test(the_hint_job_equals_the_direct_search),
        cmocka_unit_test(the_debrief_job_equals_the_direct_computation),
        cmocka_unit_test(index_jobs_arrive_in_batches_and_equal_direct_indexing),
        cmocka_unit_test(an_index_output_is_used_for_a_prefix_and_ignored_for_a_replaced_history),
        cmocka_unit_test(the_index_job_fails_where_the_record_stops_replaying),
        cmocka_unit_test(the_seek_job_equals_replaying_and_sends_no_events),
        cmocka_unit_test(the_load_job_opens_a_link_and_adds_its_game_once),
        cmocka_unit_test(the_load_job_takes_a_journals_pack_from_its_source_or_a_snapshot),
        cmocka_unit_test(the_load_job_reports_a_corrupt_save),
        cmocka_unit_test(the_script_job_equals_direct_play_for_every_origin),
        cmocka_unit_test(the_script_job_resolves_packs_and_reports_errors_as_direct_play_does),
        cmocka_unit_test(a_job_reports_progress_and_can_be_cancelled_between_steps),
    };
    int failure_count = cmocka_run_group_tests(tests, nullptr, nullptr);
    game_registry_free(&registry);
    return failure_count;
}
