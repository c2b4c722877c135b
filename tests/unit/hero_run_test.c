/* Heroes, casts and obstacles in scripts, saves and links, and the frozen snapshots. */
#include "base/integer_math.h"
#include "run/save.h"
#include "run/script/script_writer.h"
#include "support/check.h"
#include "support/run_fixtures.h"

#include <string.h>

static GameRegistry registry;

static const Game *load_sample_pack(void *, const char *path, Error *error) {
    char text[SAMPLE_BYTES_MAX];
    size_t length = fixture_read_sample(text_format("tests/samples/%s", path).text, text);
    return game_registry_load_pack(&registry, text, length, error);
}

/* The caller frees the result with free_player(). */
static ScriptPlayer play_text(const char *text, ErrorCode expected_error) {
    ScriptPlayer player = {.registry = &registry, .load_pack = load_sample_pack};
    Error error = {};
    (void)script_play(&player, text, strlen(text), &error);
    if (expected_error == ERROR_NONE) assert_string_equal(error.message, "");
    assert_int_equal(error.code, expected_error);
    return player;
}

static void free_player(ScriptPlayer *player) {
    run_free(player->run);
    script_player_free(player);
}

#define COMMANDS                                                                                   \
    "clear 11 2\nmove 2 0\nbuild bow 3 0\nwave\nwait 30\ncast hail 0 1\ncast rally\nmove 11 2\n"   \
    "wait 5\n"

TEST(a_script_is_written_as_it_was_read) {
    ScriptPlayer player = play_text("game pack=heroes.json hero=SCOUT\n" COMMANDS, ERROR_NONE);
    assert_int_equal(player.rejected_count, 0);
    Buffer script = {};
    script_write_run(player.run, nullptr, &script);
    assert_contains(script.data, " hero=scout ");
    assert_contains(script.data, "\n" COMMANDS "expect ");
    ScriptPlayer replayer = play_text(script.data, ERROR_NONE);
    assert_true(record_extends(&replayer.run->record, &player.run->record));
    buffer_free(&script);
    free_player(&replayer);
    free_player(&player);
}

TEST(the_state_lists_the_hero_abilities_and_zones) {
    ScriptPlayer player = play_text("game pack=heroes.json hero=scout\nmove 9 0\nwave\n"
                                    "cast hail 8 2\nmove 11 0\nwait 5\n",
                                    ERROR_NONE);
    Buffer state = {};
    script_write_state(player.run, nullptr, 0, &state);
    assert_contains(state.data,
                    "\"hero\":{\"kind\":\"scout\",\"placed\":true,\"x\":9.625,\"y\":0,"
                    "\"walking\":true,\"level\":1,\"experience\":0,\"damage\":0,\"pops\":0,");
    assert_contains(state.data, "{\"key\":\"hail\",\"source\":\"keep\",\"locked\":false,"
                                "\"cooldown\":75,\"casts\":1,\"damage\":0},"
                                "{\"key\":\"rally\",\"source\":\"hero\"");
    assert_contains(state.data, "\"zones\":[{\"ability\":\"hail\",\"x\":8,\"y\":2,\"age\":5}]");
    buffer_free(&state);
    free_player(&player);
}

TEST(wave_during_a_wave_calls_the_next_and_wait_wave_awaits_both) {
    ScriptPlayer player = play_text("game pack=heroes.json\nwave\nwait 60\nwave\n", ERROR_NONE);
    Buffer state = {};
    script_write_state(player.run, player.rejected, player.rejected_count, &state);
    assert_contains(state.data, "\"waves\":2,");
    assert_contains(state.data, "\"refused\":[]");
    static const char WAIT[] = "wait wave";
    assert_int_equal(script_play(&player, WAIT, strlen(WAIT), &(Error){}), SCRIPT_OK);
    assert_int_equal(run_get_status(player.run)->lives, 50 - 3 - 6);
    assert_int_equal(defense_get_progress(run_get_defense(player.run))->rounds_cleared, 2);
    buffer_free(&state);
    free_player(&player);
}

TEST(malformed_casts_and_unknown_heroes_are_errors) {
    static const struct {
        const char *script;
        ErrorCode error;
    } CASES[] = {
        {"game pack=heroes.json hero=nobody", SCRIPT_ERROR_INVALID_VALUE},
        {"game invaders hero=scout", SCRIPT_ERROR_INVALID_VALUE},
        {"game pack=heroes.json hero", SCRIPT_ERROR_MISSING_VALUE},
        {"game pack=heroes.json hero=none", ERROR_NONE},
        {"game pack=heroes.json\ncast", SCRIPT_ERROR_OPERAND_COUNT},
        {"game pack=heroes.json\ncast hail 1", SCRIPT_ERROR_OPERAND_COUNT},
        {"game pack=heroes.json\ncast hail 1 1 1", SCRIPT_ERROR_OPERAND_COUNT},
        {"game pack=heroes.json\ncast hail x 1", SCRIPT_ERROR_INVALID_OPERAND},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        ScriptPlayer player = play_text(CASES[i].script, CASES[i].error);
        free_player(&player);
    }
}

TEST(illegal_casts_are_refused_and_the_script_goes_on) {
    static const Rejection EXPECTED[] = {REJECTION_UNKNOWN_CHOICE, REJECTION_ABILITY_NEEDS_AIM,
                                         REJECTION_OFF_BOARD, REJECTION_ABILITY_NOT_AIMED};
    ScriptPlayer player =
        play_text("game pack=heroes.json hero=scout\nmove 0 0\nwave\ncast nothing\n"
                  "cast hail\ncast hail -1 -1\ncast rally -1 -1\n",
                  ERROR_NONE);
    assert_int_equal(player.rejected_count, COUNT_OF(EXPECTED));
    for (int i = 0; i < COUNT_OF(EXPECTED); i++)
        assert_int_equal(player.rejected[i].rejection, EXPECTED[i]);
    free_player(&player);
}

static uint64_t replay_save(GameRegistry *games, const Buffer *save, const Buffer *snapshot) {
    LoadedRun loaded;
    Error error = {};
    assert_int_equal(save_open(games, (SaveBytes){save->data, save->length},
                               (SaveBytes){snapshot->data, snapshot->length}, &loaded, &error),
                     SAVE_OK);
    assert_int_equal(loaded_run_replay(&loaded, WORK_UNLIMITED, &error), STEP_DONE);
    uint64_t hash = run_hash_state(loaded.run);
    loaded_run_free(&loaded);
    return hash;
}

TEST(journals_links_and_snapshots_keep_the_hero_and_its_commands) {
    ScriptPlayer scout = play_text("game pack=heroes.json hero=scout\n" COMMANDS, ERROR_NONE);
    Buffer journal = {}, link = {}, snapshot = {};
    save_write_journal(&scout.run->record, &journal);
    save_write_link(&scout.run->record, &link);
    save_write_snapshot(scout.run, &snapshot);
    uint64_t expected = run_hash_state(scout.run);
    GameRegistry other_registry = {};
    assert_int_equal(replay_save(&other_registry, &link, &(Buffer){}), expected);
    assert_int_equal(replay_save(&registry, &journal, &(Buffer){}), expected);
    assert_int_equal(replay_save(&registry, &snapshot, &(Buffer){}), expected);

    /* This history is a prefix of the scout's, except for its hero. */
    ScriptPlayer bard =
        play_text("game pack=heroes.json hero=bard\nclear 11 2\nmove 2 0\n", ERROR_NONE);
    assert_false(record_extends(&scout.run->record, &bard.run->record));
    buffer_truncate(&snapshot, 0);
    save_write_snapshot(bard.run, &snapshot);
    assert_int_equal(replay_save(&registry, &journal, &snapshot), expected);

    game_registry_free(&other_registry);
    buffer_free(&journal);
    buffer_free(&link);
    buffer_free(&snapshot);
    free_player(&bard);
    free_player(&scout);
}

/* Opens a frozen snapshot from its state, and checks that a replay of its commands agrees. */
static Run *open_sample(const char *path, uint64_t expected_hash) {
    char bytes[SAMPLE_BYTES_MAX];
    SaveBytes save = {bytes, fixture_read_sample(path, bytes)};
    LoadedRun loaded;
    assert_int_equal(save_open(&registry, save, (SaveBytes){}, &loaded, &(Error){}), SAVE_OK);
    assert_int_equal(run_hash_state(loaded.run), expected_hash);

    Buffer journal = {};
    save_write_journal(&loaded.record, &journal);
    assert_int_equal(replay_save(&registry, &journal, &(Buffer){}), expected_hash);
    buffer_free(&journal);
    Run *run = loaded.run;
    loaded.run = nullptr;
    loaded_run_free(&loaded);
    return run;
}

/* In tick 1, one tower gave an enemy of 100 hit points a burn of 1 and a slow for 8 seconds, and
 * another a burn of 20 and a stronger slow for 1 second. Both were sold in tick 5. */
TEST(the_frozen_sample_with_sales_and_suspended_effects_opens) {
    Run *run = open_sample("tests/samples/run-v2-sales.save", 0x06382911f8e281d8);
    Run *restored = run_copy(run);
    for (int i = 0; i < 2; i++)
        assert_false(run_apply_command(restored, (Command){.kind = COMMAND_UNSELL}).rejection);
    assert_int_equal(run_get_status(restored)->cash, 100 - 20 - 30);

    run_advance(run, 3 * DEFENSE_TICKS_PER_SECOND);
    EnemySnapshot enemy;
    assert_true(defense_next_enemy(run_get_defense(run), &(int32_t){0}, &enemy));
    assert_true(enemy.slowed);
    assert_int_equal(enemy.hp, 100 - 20 - 2);
    run_free(restored);
    run_free(run);
}

/* A run of heroes.json in tick 91. It called wave 2 and cast both abilities in tick 70, and moved
 * the hero in tick 88. */
TEST(the_frozen_sample_with_a_hero_and_zones_opens) {
    Run *run = open_sample("tests/samples/run-v2-hero.save", 0xd8e883a7b0053949);
    const Defense *game = run_get_defense(run);
    assert_string_equal(run_options_get_hero_key(run_get_options(run)), "scout");
    assert_true(defense_get_hero(game)->is_walking);
    assert_true(defense_get_tower(game, 0)->disabled_ticks > 0);
    assert_int_equal(defense_get_running_wave_count(game), 2);
    assert_int_equal(defense_get_ability_status(game, 0).cooldown_ticks, 80 - 21);
    int32_t zone_count;
    const Zone *zones = defense_get_zones(game, &zone_count);
    assert_int_equal(zone_count, 2);
    assert_int_equal(zones[1].age_ticks, 21);
    run_free(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_is_written_as_it_was_read),
        cmocka_unit_test(the_state_lists_the_hero_abilities_and_zones),
        cmocka_unit_test(wave_during_a_wave_calls_the_next_and_wait_wave_awaits_both),
        cmocka_unit_test(malformed_casts_and_unknown_heroes_are_errors),
        cmocka_unit_test(illegal_casts_are_refused_and_the_script_goes_on),
        cmocka_unit_test(journals_links_and_snapshots_keep_the_hero_and_its_commands),
        cmocka_unit_test(the_frozen_sample_with_sales_and_suspended_effects_opens),
        cmocka_unit_test(the_frozen_sample_with_a_hero_and_zones_opens),
    };
    int failure_count = cmocka_run_group_tests(tests, nullptr, nullptr);
    game_registry_free(&registry);
    return failure_count;
}
