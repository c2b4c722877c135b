#include "base/embedded.h"
#include "run/save.h"
#include "run/script/script_writer.h"
#include "support/check.h"
#include "support/defense_fixture.h"
#include "support/run_fixtures.h"

static GameRegistry registry;

static constexpr int32_t VERSION_OFFSET = 12;

static SaveBytes as_save_bytes(const Buffer *buffer) {
    return (SaveBytes){buffer->data, buffer->length};
}

static SaveResult try_open(GameRegistry *source_registry, SaveBytes save, Error *error) {
    LoadedRun loaded;
    SaveResult result = save_open(source_registry, save, (SaveBytes){}, &loaded, error);
    loaded_run_free(&loaded);
    return result;
}

/* Sets `*first_tick` to the tick of the run before it is replayed. */
static Run *reopen(GameRegistry *source_registry, SaveBytes save, SaveBytes snapshot,
                   int32_t *first_tick) {
    LoadedRun loaded;
    assert_int_equal(save_open(source_registry, save, snapshot, &loaded, &(Error){}), SAVE_OK);
    *first_tick = loaded.run->record.tick;
    StepStatus status;
    while ((status = loaded_run_replay(&loaded, 500, &(Error){})) == STEP_UNFINISHED) continue;
    assert_int_equal(status, STEP_DONE);
    Run *run = loaded.run;
    loaded.run = nullptr;
    loaded_run_free(&loaded);
    return run;
}

static Run *new_tiny_run(void) {
    RunOptions options = run_options_get_default(fixture_load_tiny_game(&registry));
    Run *run = run_new(&options);
    run_apply_command(run, make_cell_command(COMMAND_BUILD, 2, 0, 0));
    run_apply_command(run, make_amount_command(COMMAND_WAVE, 0));
    run_advance(run, 30);
    return run;
}

TEST(saving_and_loading_at_random_ticks_equals_uninterrupted_play) {
    for (int32_t seed = 0; seed < 12; seed++) {
        Run *uninterrupted = fixture_new_sandbox_run(&registry, seed),
            *reloaded = fixture_new_sandbox_run(&registry, seed);
        Random actions = random_make((uint64_t)seed, 1), same_actions = actions;
        Random interruptions = random_make((uint64_t)seed, 2);
        Buffer snapshot = {}, journal = {};
        int32_t snapshot_tick = 0, first_tick;
        for (int i = 0; i < 150; i++) {
            fixture_play_random_action(uninterrupted, &actions);
            fixture_play_random_action(reloaded, &same_actions);
            if (random_next_below(&interruptions, 8) == 0) {
                buffer_truncate(&snapshot, 0);
                save_write_snapshot(reloaded, &snapshot);
                snapshot_tick = reloaded->record.tick;
            }
            if (random_next_below(&interruptions, 8)) continue;
            buffer_truncate(&journal, 0);
            save_write_journal(&reloaded->record, &journal);
            run_free(reloaded);
            reloaded =
                reopen(&registry, as_save_bytes(&journal), as_save_bytes(&snapshot), &first_tick);
            assert_int_equal(first_tick, snapshot_tick);
            assert_int_equal(run_hash_state(reloaded), run_hash_state(uninterrupted));
        }
        assert_int_equal(run_hash_state(reloaded), run_hash_state(uninterrupted));
        assert_true(record_extends(&reloaded->record, &uninterrupted->record));
        run_free(reloaded);
        run_free(uninterrupted);
        buffer_free(&snapshot);
        buffer_free(&journal);
    }
}

TEST(a_snapshot_of_another_history_is_ignored) {
    Run *run = new_tiny_run(), *other = new_tiny_run();
    run_apply_command(run, make_cell_command(COMMAND_BUILD, 4, 0, 0));
    run_advance(run, 20);
    run_advance(other, 10);
    Buffer journal = {}, snapshot = {};
    save_write_journal(&run->record, &journal);
    save_write_snapshot(other, &snapshot);
    int32_t first_tick;
    Run *loaded = reopen(&registry, as_save_bytes(&journal), as_save_bytes(&snapshot), &first_tick);
    assert_int_equal(first_tick, 0);
    assert_int_equal(run_hash_state(loaded), run_hash_state(run));
    run_free(run);
    run_free(other);
    run_free(loaded);
    buffer_free(&journal);
    buffer_free(&snapshot);
}

TEST(an_older_snapshot_does_not_clear_assisted) {
    Run *run = new_tiny_run();
    Buffer journal = {}, snapshot = {};
    save_write_snapshot(run, &snapshot);
    run_mark_assisted(run);
    save_write_journal(&run->record, &journal);
    Run *loaded =
        reopen(&registry, as_save_bytes(&journal), as_save_bytes(&snapshot), &(int32_t){});
    assert_true(run_get_options(loaded)->assisted);
    run_free(run);
    run_free(loaded);
    buffer_free(&journal);
    buffer_free(&snapshot);
}

TEST(a_flipped_bit_or_truncation_is_corruption_and_a_later_version_is_not) {
    Run *run = new_tiny_run();
    Buffer save = {};
    save_write_snapshot(run, &save);
    for (size_t i = 0; i < save.length; i++) {
        assert_int_equal(try_open(&registry, (SaveBytes){save.data, i}, &(Error){}), SAVE_CORRUPT);
        char original = save.data[i];
        save.data[i] = (char)(original ^ 1 << i % 8);
        assert_int_equal(try_open(&registry, as_save_bytes(&save), &(Error){}), SAVE_CORRUPT);
        save.data[i] = original;
    }
    save.data[VERSION_OFFSET] = SAVE_VERSION + 1;
    save_write_header(save.data, save.length);
    Error error = {};
    assert_int_equal(try_open(&registry, as_save_bytes(&save), &error), SAVE_NEWER_VERSION);
    assert_int_equal(error.code, SAVE_ERROR_NEWER_FORMAT);
    assert_contains(error.message, "newer version");
    run_free(run);
    buffer_free(&save);
}

TEST(a_link_contains_its_custom_pack_and_a_journal_requires_it) {
    Run *run = new_tiny_run();
    Buffer journal = {}, link = {};
    save_write_journal(&run->record, &journal);
    save_write_link(&run->record, &link);
    GameRegistry new_registry = {};
    assert_int_equal(try_open(&new_registry, as_save_bytes(&journal), &(Error){}),
                     SAVE_MISSING_PACK);
    Run *loaded = reopen(&new_registry, as_save_bytes(&link), (SaveBytes){}, &(int32_t){});
    assert_int_equal(run_hash_state(loaded), run_hash_state(run));
    assert_int_equal(try_open(&new_registry, as_save_bytes(&journal), &(Error){}), SAVE_OK);
    run_free(run);
    run_free(loaded);
    game_registry_free(&new_registry);
    buffer_free(&journal);
    buffer_free(&link);
}

TEST(a_record_with_a_rejected_command_fails_to_replay) {
    Run *run = new_tiny_run();
    record_append_command(&run->record, make_cell_command(COMMAND_BUILD, 2, 0, 0));
    Buffer journal = {};
    save_write_journal(&run->record, &journal);
    LoadedRun loaded;
    assert_int_equal(
        save_open(&registry, as_save_bytes(&journal), (SaveBytes){}, &loaded, &(Error){}), SAVE_OK);
    Error error = {};
    assert_int_equal(loaded_run_replay(&loaded, WORK_UNLIMITED, &error), STEP_FAILED);
    assert_int_equal(error.code, SAVE_ERROR_REPLAY_FAILED);
    loaded_run_free(&loaded);
    run_free(run);
    buffer_free(&journal);
}

/* Replaces the byte at `offset` in a copy of `save`, and returns the code of the resulting error.
 */
static ErrorCode open_edited(const Buffer *save, size_t offset, char value, SaveResult expected) {
    Buffer edited = {};
    buffer_append(&edited, save->data, save->length);
    edited.data[offset] = value;
    save_write_header(edited.data, edited.length);
    GameRegistry new_registry = {};
    Error error = {};
    assert_int_equal(try_open(&new_registry, as_save_bytes(&edited), &error), expected);
    game_registry_free(&new_registry);
    buffer_free(&edited);
    return error.code;
}

TEST(each_invalid_field_has_its_own_error_code) {
    Run *run = new_tiny_run();
    Buffer link = {}, journal = {};
    save_write_link(&run->record, &link);
    save_write_journal(&run->record, &journal);
    assert_ptr_equal(save_find_loaded_game(&registry, as_save_bytes(&link)), run_get_game(run));

    Buffer encoded = {};
    Codec codec = codec_make_writer(&encoded);
    codec_visit_string(&codec, (char[]){"tiny"}, sizeof "tiny");
    size_t fingerprint_offset = VERSION_OFFSET + 1 + encoded.length;
    codec_visit_u64(&codec, &(uint64_t){run_get_game(run)->fingerprint});
    size_t custom_offset = VERSION_OFFSET + 1 + encoded.length, pack_offset = custom_offset + 1;
    while (link.data[pack_offset] != '{') pack_offset++;
    char other_fingerprint = (char)(link.data[fingerprint_offset] ^ 1);

    assert_int_equal(open_edited(&link, VERSION_OFFSET, 0, SAVE_CORRUPT), SAVE_ERROR_NO_GAME);
    assert_int_equal(open_edited(&link, fingerprint_offset, other_fingerprint, SAVE_CORRUPT),
                     SAVE_ERROR_WRONG_PACK);
    assert_int_equal(open_edited(&journal, custom_offset, 0, SAVE_NEWER_VERSION),
                     SAVE_ERROR_UNKNOWN_RULES);
    assert_int_equal(open_edited(&link, pack_offset, '?', SAVE_NEWER_VERSION),
                     SAVE_ERROR_UNSUPPORTED_PACK);
    assert_int_equal(open_edited(&link, link.length - 1, 9, SAVE_CORRUPT),
                     SAVE_ERROR_MALFORMED_BODY);
    run_free(run);
    buffer_free(&encoded);
    buffer_free(&link);
    buffer_free(&journal);
}

TEST(thirty_rounds_fit_in_a_link_even_uncompressed) {
    RunOptions options = run_options_get_default(game_registry_find_built_in(&registry, "isles"));
    Run *run = fixture_play_with_bot(&options, 30);
    assert_int_equal(run_get_status(run)->round, 30);
    Buffer link = {};
    save_write_link(&run->record, &link);
    assert_in_range(link.length * 4 / 3, 1, 1800);
    run_free(run);
    buffer_free(&link);
}

TEST(a_key_press_takes_two_bytes) {
    Record record = {.options = run_options_get_default(fixture_load_tiny_game(&registry))};
    for (; record.tick < 1000; record.tick += 10)
        record_append_command(&record, make_cell_command(COMMAND_HOLD, 0, 0, CONTROL_FIRE));
    assert_int_equal(record.log.length, 200);
    record_free(&record);
}

TEST(a_loaded_pack_is_classified_by_origin) {
    extern const EmbeddedFile RETIRED_PACKS[];
    GameRegistry new_registry = {};
    for (const EmbeddedFile *file = RETIRED_PACKS; file->name; file++) {
        const Game *game =
            game_registry_load_pack(&new_registry, file->text, file->length, &(Error){});
        assert_true(game && game->origin == GAME_ORIGIN_RETIRED);
    }
    assert_int_equal(fixture_load_tiny_game(&new_registry)->origin, GAME_ORIGIN_CUSTOM);
    const Pack *isles = game_registry_find_built_in(&registry, "isles")->pack;
    assert_int_equal(
        game_registry_load_pack(&new_registry, isles->source, isles->source_length, &(Error){})
            ->origin,
        GAME_ORIGIN_BUILT_IN);
    game_registry_free(&new_registry);
}

/* This sample is frozen: add another for each new version. */
TEST(the_frozen_sample_of_version_1_opens) {
    char bytes[SAMPLE_BYTES_MAX];
    SaveBytes save = {bytes, fixture_read_sample("tests/samples/run-v1.save", bytes)};
    GameRegistry new_registry = {};
    Run *run = reopen(&new_registry, save, (SaveBytes){}, &(int32_t){});
    Buffer script = {};
    script_write_record(&run->record, nullptr, &script);
    assert_contains(script.data,
                    "game tiny pack=tiny.json map=lane seed=9 difficulty=hard assisted");
    assert_contains(script.data, "\nbuild bow 2 0\ntarget 2 0 last\nwait 7\nwave\nwait 50\n");
    assert_int_equal(run_get_status(run)->tick, 57);
    assert_int_equal(run_get_status(run)->cash, 56);
    assert_int_equal(defense_get_enemy_count(run_get_defense(run)), 3);
    run_free(run);
    game_registry_free(&new_registry);
    buffer_free(&script);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saving_and_loading_at_random_ticks_equals_uninterrupted_play),
        cmocka_unit_test(a_snapshot_of_another_history_is_ignored),
        cmocka_unit_test(an_older_snapshot_does_not_clear_assisted),
        cmocka_unit_test(a_flipped_bit_or_truncation_is_corruption_and_a_later_version_is_not),
        cmocka_unit_test(a_link_contains_its_custom_pack_and_a_journal_requires_it),
        cmocka_unit_test(a_record_with_a_rejected_command_fails_to_replay),
        cmocka_unit_test(each_invalid_field_has_its_own_error_code),
        cmocka_unit_test(thirty_rounds_fit_in_a_link_even_uncompressed),
        cmocka_unit_test(a_key_press_takes_two_bytes),
        cmocka_unit_test(a_loaded_pack_is_classified_by_origin),
        cmocka_unit_test(the_frozen_sample_of_version_1_opens),
    };
    int failure_count = cmocka_run_group_tests(tests, nullptr, nullptr);
    game_registry_free(&registry);
    return failure_count;
}
