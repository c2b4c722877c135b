#include "base/integer_math.h"
#include "run/script/script_writer.h"
#include "support/check.h"
#include "support/run_fixtures.h"
#include "support/test_catalog.h"

#include <inttypes.h>
#include <string.h>

static GameRegistry registry;

static ScriptResult play_text(ScriptPlayer *player, const char *text, Error *error) {
    return script_play(player, text, strlen(text), error);
}

static uint64_t get_final_hash(const char *script) {
    Run *run = fixture_play_script(&registry, script);
    uint64_t hash = run_hash_state(run);
    run_free(run);
    return hash;
}

static ScriptPlayer new_tiny_player(void) {
    RunOptions options = run_options_get_default(fixture_load_tiny_game(&registry));
    return (ScriptPlayer){.registry = &registry, .run = run_new(&options)};
}

static void free_player(ScriptPlayer *player) {
    run_free(player->run);
    script_player_free(player);
}

TEST(formatting_does_not_affect_the_result) {
    uint64_t expected =
        get_final_hash("game maze seed=7 sandbox\ncash 50\nbuild rock 4 7\nwave\nwait 30\n");
    const char *variants[] = {
        "\xef\xbb\xbfgame maze seed=7 sandbox\r\ncash 50\r\nbuild rock 4 7\r\nwave\r\nwait 30",
        "game maze seed=7 sandbox\rcash 50\rbuild rock 4 7\rwave\rwait 30\r",
        "GAME Maze SEED=7 Sandbox\nCash 50\nBUILD ROCK 4 7\nWave\nWAIT 30\n",
        ("# a \"note\n\n  game maze  seed = 7\tsandbox=yes #\ncash\xc2\xa0+50\n"
         "build rock (4, 7);\nwave# go\nwait 010\nwait 20.0\n\n\x1a"),
        "game maze sandbox difficulty=normal seed=\"7\"\ncash 50\nbuild rock 4,7\nwave\nwait 30",
    };
    for (int i = 0; i < COUNT_OF(variants); i++)
        assert_int_equal(get_final_hash(variants[i]), expected);
    assert_int_not_equal(get_final_hash("game maze seed=7 sandbox\ncash 50\nwave\nwait 30\n"),
                         expected);
}

TEST(a_malformed_line_is_reported_and_nothing_is_played) {
    const struct {
        const char *line, *message;
        ErrorCode code;
    } cases[] = {
        {"bulid bow 1 1", "\"bulid\" is not a command", SCRIPT_ERROR_UNKNOWN_COMMAND},
        {"build bow 1", "build TOWER X Y", SCRIPT_ERROR_OPERAND_COUNT},
        {"build bow 1 2.5", "\"2.5\" is not a whole number", SCRIPT_ERROR_INVALID_OPERAND},
        {"cash 1.000", "\"1.000\" is not a whole number", SCRIPT_ERROR_INVALID_OPERAND},
        {"cash 1,000", "cash N", SCRIPT_ERROR_OPERAND_COUNT},
        {"wave 2", "write this line as: wave", SCRIPT_ERROR_OPERAND_COUNT},
        {"target 1 1 big", "first, last, near, strong, weak", SCRIPT_ERROR_INVALID_OPERAND},
        {"wait -1", "number of ticks", SCRIPT_ERROR_INVALID_OPERAND},
        {"wait 99999999999999999999999", "number of ticks", SCRIPT_ERROR_INVALID_OPERAND},
        {"wait", "wait TICKS", SCRIPT_ERROR_OPERAND_COUNT},
        {"expect 12", "16 hexadecimal digits", SCRIPT_ERROR_INVALID_OPERAND},
        {"game", "name the game", SCRIPT_ERROR_UNKNOWN_GAME},
        {"game chess", "\"chess\" is not a game", SCRIPT_ERROR_UNKNOWN_GAME},
        {"game isles map=nowhere", "clover-crossing", SCRIPT_ERROR_INVALID_VALUE},
        {"game isles seed=18446744073709551616", "is not a seed", SCRIPT_ERROR_INVALID_VALUE},
        {"game isles seed=1 seed=2", "twice", SCRIPT_ERROR_DUPLICATE_OPTION},
        {"game isles seed", "needs a value", SCRIPT_ERROR_MISSING_VALUE},
        {"game isles colour=red", "\"colour\" is not an option", SCRIPT_ERROR_UNKNOWN_OPTION},
        {"game isles difficulty=brutal", "easy, normal, hard", SCRIPT_ERROR_INVALID_VALUE},
        {"game isles daily=2027-02-29", "is not a date", SCRIPT_ERROR_INVALID_VALUE},
        {"game isles daily=2027-03-14 seed=5", "daily picks", SCRIPT_ERROR_DAILY_CONFLICT},
        {"game isles pack=\"open", "never closed", SCRIPT_ERROR_UNCLOSED_QUOTE},
        {"wave\x01", "not plain text", SCRIPT_ERROR_NOT_TEXT},
        {"a a a a a a a a a a a a a a a a a", "too many words", SCRIPT_ERROR_TOO_MANY_WORDS},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ScriptPlayer player = new_tiny_player();
        Buffer text = {};
        buffer_printf(&text, "wave\r\n\r\n# comment\r\n%s\r\nwait 5", cases[i].line);
        Error error;
        assert_int_equal(play_text(&player, text.data, &error), SCRIPT_MALFORMED);
        assert_int_equal(error.line, 4);
        assert_int_equal(error.code, cases[i].code);
        assert_contains(error.message, cases[i].message);
        assert_int_equal(player.run->record.end.command_count, 0);
        buffer_free(&text);
        free_player(&player);
    }
}

TEST(a_script_needs_a_game) {
    ScriptPlayer player = {.registry = &registry};
    Error error;
    assert_int_equal(play_text(&player, "\nwave", &error), SCRIPT_MALFORMED);
    assert_int_equal(error.code, SCRIPT_ERROR_NO_GAME_LINE);
    assert_int_equal(error.line, 2);
    assert_int_equal(play_text(&player, "# nothing", &error), SCRIPT_MALFORMED);
    assert_int_equal(error.code, SCRIPT_ERROR_EMPTY);
    assert_null(player.run);
}

TEST(rejected_commands_are_listed_and_the_script_continues) {
    ScriptPlayer player = new_tiny_player();
    const char *text =
        "build bow 1 1\nbuild axe 1 0\nbuild bow 4294967297 0\ncash 5\nbuild bow 1 0";
    assert_int_equal(play_text(&player, text, &(Error){}), SCRIPT_OK);
    RejectedLine expected[] = {{1, REJECTION_ON_ROAD},
                               {2, REJECTION_UNKNOWN_CHOICE},
                               {3, REJECTION_OFF_BOARD},
                               {4, REJECTION_NOT_SANDBOX}};
    assert_int_equal(player.rejected_count, 4);
    assert_memory_equal(player.rejected, expected, sizeof expected);
    assert_int_equal(run_get_status(player.run)->cash, 60);
    assert_int_equal(player.run->record.end.command_count, 1);
    free_player(&player);
}

TEST(waits_advance_by_exactly_the_requested_ticks) {
    ScriptPlayer player = new_tiny_player();
    const GameStatus *status = run_get_status(player.run);
    play_text(&player, "wait wave", &(Error){});
    assert_int_equal(status->tick, 0);
    play_text(&player, "wave\nwait 5000", &(Error){});
    assert_int_equal(status->tick, 5000);
    assert_int_equal(status->phase, PHASE_READY);
    play_text(&player, "wave\nwait wave", &(Error){});
    assert_int_equal(status->phase, PHASE_LOST);
    int32_t end = status->tick;
    play_text(&player, "wait 100", &(Error){});
    assert_int_equal(status->tick, end);
    free_player(&player);
}

TEST(a_game_line_does_not_free_the_callers_run) {
    ScriptPlayer player = new_tiny_player();
    Run *first = player.run;
    assert_int_equal(play_text(&player, "wait 3\ngame isles\ngame maze\nwait 9", &(Error){}),
                     SCRIPT_OK);
    assert_int_equal(run_get_status(first)->tick, 3);
    assert_string_equal(run_get_game(player.run)->key, "maze");
    assert_int_equal(run_get_status(player.run)->tick, 9);
    run_free(first);
    free_player(&player);
}

TEST(a_failed_expect_stops_at_its_line) {
    ScriptPlayer player = new_tiny_player();
    Error error;
    assert_int_equal(play_text(&player, "wait 3\nexpect 0123456789ABCDEF\nwait 3", &error),
                     SCRIPT_EXPECT_FAILED);
    assert_int_equal(error.line, 2);
    assert_int_equal(error.code, SCRIPT_ERROR_HASH_MISMATCH);
    assert_contains(error.message, "expected 0123456789abcdef, but at tick 3");
    assert_int_equal(run_get_status(player.run)->tick, 3);
    free_player(&player);
}

TEST(work_and_size_are_limited) {
    ScriptPlayer player = new_tiny_player();
    player.work_limit = 200;
    assert_int_equal(play_text(&player, "wave\nwait wave", &(Error){}), SCRIPT_WORK_EXHAUSTED);
    assert_int_equal(run_get_status(player.run)->phase, PHASE_RUNNING);
    assert_int_equal(script_play(&player, "", SCRIPT_BYTES_MAX + 1, &(Error){}), SCRIPT_BAD_FILE);
    free_player(&player);
}

TEST(a_script_names_its_exact_rules) {
    ScriptPlayer player = {.registry = &registry};
    Error error;
    assert_int_equal(play_text(&player, "game isles rules=0000000000000001", &error),
                     SCRIPT_BAD_FILE);
    assert_int_equal(error.code, SCRIPT_ERROR_RULES_MISMATCH);
    assert_contains(error.message, "another version of isles");

    ScriptPlayer tiny = new_tiny_player();
    Buffer text = {};
    script_write_run(tiny.run, nullptr, &text);
    assert_contains(text.data, "game tiny pack=tiny.json map=lane seed=1 difficulty=normal rules=");
    assert_int_equal(get_final_hash(text.data), run_hash_state(tiny.run));
    player.registry = &(GameRegistry){};
    assert_int_equal(play_text(&player, text.data, &error), SCRIPT_BAD_FILE);
    buffer_free(&text);
    free_player(&tiny);
}

TEST(any_run_is_reproduced_by_its_script) {
    for (int32_t seed = 0; seed < 12; seed++) {
        Run *run = fixture_new_sandbox_run(&registry, seed);
        Random random = random_make((uint64_t)seed, 1);
        for (int i = 0; i < 150; i++) fixture_play_random_action(run, &random);
        Buffer text = {};
        script_write_run(run, nullptr, &text);
        Run *replayed = fixture_play_script(&registry, text.data);
        assert_true(record_extends(&replayed->record, &run->record));
        assert_true(record_extends(&run->record, &replayed->record));
        run_free(run);
        run_free(replayed);
        buffer_free(&text);
    }
}

TEST(options_round_trip) {
    const char *lines[] = {
        "game isles daily=2027-03-14 difficulty=hard assisted campaign rules=",
        "game isles map=clover-crossing seed=18446744073709551615 twist=glass-keep "
        "difficulty=easy sandbox rules=",
    };
    for (int i = 0; i < COUNT_OF(lines); i++) {
        Buffer input = {}, written = {};
        RunOptions options =
            run_options_get_default(game_registry_find_built_in(&registry, "isles"));
        if (i == 0) run_options_set_daily(&options, date_parse("2027-03-14"));
        buffer_printf(&input, "%s%016" PRIx64 "\n", lines[i], run_options_get_rules_hash(&options));
        Run *run = fixture_play_script(&registry, input.data);
        script_write_record(&run->record, nullptr, &written);
        assert_string_equal(written.data, input.data);
        run_free(run);
        buffer_free(&input);
        buffer_free(&written);
    }
}

TEST(errors_are_translated_and_the_state_object_is_not) {
    const TestTranslation translations[] = {
        {"\"{word}\" is not a whole number", "pas un entier : {word}"},
        {"The road must stay clear", "La route doit rester libre"},
    };
    test_catalog_install(translations, COUNT_OF(translations));
    ScriptPlayer player = new_tiny_player();
    Error error;
    assert_int_equal(play_text(&player, "cash x", &error), SCRIPT_MALFORMED);
    assert_string_equal(error.message, "pas un entier : x");

    assert_int_equal(play_text(&player, "build bow 1 1", &error), SCRIPT_OK);
    Buffer json = {};
    script_write_state(player.run, player.rejected, player.rejected_count, &json);
    assert_contains(json.data, "The road must stay clear");
    i18n_unload_catalog();
    buffer_free(&json);
    free_player(&player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(formatting_does_not_affect_the_result),
        cmocka_unit_test(a_malformed_line_is_reported_and_nothing_is_played),
        cmocka_unit_test(a_script_needs_a_game),
        cmocka_unit_test(rejected_commands_are_listed_and_the_script_continues),
        cmocka_unit_test(waits_advance_by_exactly_the_requested_ticks),
        cmocka_unit_test(a_game_line_does_not_free_the_callers_run),
        cmocka_unit_test(a_failed_expect_stops_at_its_line),
        cmocka_unit_test(work_and_size_are_limited),
        cmocka_unit_test(a_script_names_its_exact_rules),
        cmocka_unit_test(any_run_is_reproduced_by_its_script),
        cmocka_unit_test(options_round_trip),
        cmocka_unit_test(errors_are_translated_and_the_state_object_is_not),
    };
    int failure_count = cmocka_run_group_tests(tests, nullptr, nullptr);
    game_registry_free(&registry);
    return failure_count;
}
