#include "defense/load/pack_loader.h"
#include "run/script/script_writer.h"
#include "support/check.h"
#include "support/fake_tab.h"
#include "support/run_fixtures.h"

#include "app/storage/run_entry.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

static Buffer read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) abort();
    Buffer contents = {};
    char chunk[4096];
    size_t length;
    do {
        length = fread(chunk, 1, sizeof chunk, file);
        buffer_append(&contents, chunk, length);
    } while (length == sizeof chunk);
    fclose(file);
    return contents;
}

static SaveBytes as_save_bytes(const Buffer *buffer) {
    return (SaveBytes){buffer->data, buffer->length};
}

/* Returns the pack at `path` with the first `original` replaced by `replacement`. */
static Pack *load_edited(const char *path, const char *original, const char *replacement) {
    Buffer text = read_file(path), edited = {};
    const char *match = strstr(buffer_get_string(&text), original);
    assert_non_null(match);
    buffer_printf(&edited, "%.*s%s%s", (int)(match - text.data), text.data, replacement,
                  match + strlen(original));
    Error error = {};
    Pack *pack = pack_load(edited.data, edited.length, &error);
    assert_string_equal(error.message, "");
    buffer_free(&text);
    buffer_free(&edited);
    return pack;
}

static const char TINY_PATH[] = "tests/samples/tiny.json";

static const char MAPS_WITH_NEW_FIRST[] = "\"maps\": [{\"key\": \"new\", \"rows\": [\"S..E\"]},";

static uint64_t hash_edited_lane(const char *original, const char *replacement) {
    Pack *pack = load_edited(TINY_PATH, original, replacement);
    uint64_t hash = pack->maps[pack_find_map(pack, "lane")].rules_hash;
    pack_destroy(pack);
    return hash;
}

TEST(text_art_and_other_maps_do_not_change_the_rules_hash) {
    const char *const edits[][2] = {
        {"\"Tiny\"", "\"Small\", \"description\": \"New\", \"words\": {\"wave\": \"round\"}"},
        {"\"cost\"", "\"name\": \"Longbow\", \"colour\": \"#102030\", \"size\": 50, \"cost\""},
        {"\"hp\"", "\"description\": \"Red\", \"hp\""},
        {"\"groups\"", "\"note\": \"Here they come\", \"groups\""},
        {"\"rows\"", "\"name\": \"Alley\", \"theme\": \"snow\", \"rows\""},
        {"\"rows\"", "\"levels\": [\"11111111\", \"00000000\", \"00000000\"], \"rows\""},
        {"\"maps\": [", MAPS_WITH_NEW_FIRST},
    };
    for (int i = 0; i < COUNT_OF(edits); i++)
        assert_int_equal(hash_edited_lane(edits[i][0], edits[i][1]), hash_edited_lane("", ""));
    assert_int_equal(hash_edited_lane("\"...", "\"r.."), hash_edited_lane("\"...", "\"t.."));
}

TEST(every_part_of_the_rules_changes_the_rules_hash) {
    const char *const edits[][2] = {
        {"\"sell\": 50", "\"sell\": 51"},
        {"\"range\": 1.5", "\"range\": 1.6"},
        {"\"hp\": 2", "\"hp\": 3"},
        {"\"count\": 6", "\"count\": 7"},
        {"\"bow\"", "\"sling\""},
        {"\"...", "\"r.."},
        {"[7, 1]", "[6, 1]"},
        {"\"rows\"", "\"extra-cash\": 1, \"rows\""},
        {"\"rows\"", "\"waves\": [{\"groups\": [{\"enemy\": \"imp\"}]}], \"rows\""},
    };
    for (int i = 0; i < COUNT_OF(edits); i++)
        assert_int_not_equal(hash_edited_lane(edits[i][0], edits[i][1]), hash_edited_lane("", ""));
}

/* Replays the record of `save` from tick 0, ignoring any state in it. */
static Run *replay_save(GameRegistry *registry, const Buffer *save) {
    LoadedRun loaded;
    assert_int_equal(save_open(registry, as_save_bytes(save), (SaveBytes){}, &loaded, &(Error){}),
                     SAVE_OK);
    Run *run = run_new(&loaded.record.options);
    assert_int_equal(run_replay_to(run, &loaded.record, record_get_end(&loaded.record),
                                   &(int64_t){WORK_UNLIMITED}),
                     STEP_DONE);
    if (record_extends(&loaded.run->record, &loaded.record))
        assert_int_equal(run_hash_state(loaded.run), run_hash_state(run));
    loaded_run_free(&loaded);
    return run;
}

static const char TINY_SCRIPT[] =
    "game tiny pack=tiny.json\nbuild bow 2 0\nwave\nwait wave\nwave\nwait wave";

static const Game *load_tiny(void *registry, const char *, Error *) {
    return fixture_load_tiny_game(registry);
}

static Run *play_tiny(GameRegistry *registry) {
    ScriptPlayer player = {.registry = registry, .load_pack = load_tiny, .context = registry};
    assert_int_equal(script_play(&player, TINY_SCRIPT, strlen(TINY_SCRIPT), &(Error){}), SCRIPT_OK);
    return player.run;
}

TEST(a_journal_and_a_script_find_their_map_after_another_is_inserted) {
    GameRegistry before = {}, after = {};
    Run *run = play_tiny(&before);
    Buffer journal = {}, script = {};
    save_write_journal(&run->record, &journal);
    script_write_run(run, nullptr, &script);
    game_registry_add_pack(&after, load_edited(TINY_PATH, "\"maps\": [", MAPS_WITH_NEW_FIRST));
    Run *reopened[] = {replay_save(&after, &journal), fixture_play_script(&after, script.data)};
    for (int i = 0; i < COUNT_OF(reopened); i++) {
        assert_int_equal(run_get_options(reopened[i])->setup.map, 1);
        assert_int_equal(run_hash_state(reopened[i]), run_hash_state(run));
        run_free(reopened[i]);
    }
    run_free(run);
    buffer_free(&journal);
    buffer_free(&script);
    game_registry_free(&before);
    game_registry_free(&after);
}

TEST(a_run_of_a_built_in_pack_with_other_names_opens_on_the_current_pack) {
    GameRegistry before = {}, after = {};
    Pack *renamed = load_edited("content/classic.json", "\"name\": \"", "\"name\": \"Old ");
    RunOptions options =
        run_options_get_default(game_registry_insert_pack(&before, renamed, GAME_ORIGIN_BUILT_IN));
    Buffer journal = {};
    save_write_journal(&(Record){.options = options}, &journal);
    Run *run = replay_save(&after, &journal);
    assert_ptr_equal(run_get_game(run), game_registry_find_built_in(&after, "classic"));
    run_free(run);
    buffer_free(&journal);
    game_registry_free(&before);
    game_registry_free(&after);
}

/* The order of the maps counts, because it decides the map of a daily challenge. */
static bool has_same_rules(const Pack *a, const Pack *b) {
    bool is_same = a->map_count == b->map_count;
    for (int32_t i = 0; is_same && i < a->map_count; i++)
        is_same = a->maps[i].rules_hash == b->maps[i].rules_hash;
    return is_same;
}

TEST(the_rules_of_every_built_in_pack_are_archived) {
    glob_t paths;
    assert_int_equal(glob("content/archive/*.json", 0, nullptr, &paths), 0);
    for (const EmbeddedFile *file = BUILT_IN_PACKS; file->name; file++) {
        Pack *current = pack_load_built_in(file->name);
        bool is_archived = false;
        for (size_t i = 0; i < paths.gl_pathc; i++) {
            Buffer text = read_file(paths.gl_pathv[i]);
            Pack *archived = pack_load(text.data, text.length, &(Error){});
            assert_non_null(archived);
            is_archived |= has_same_rules(archived, current);
            pack_destroy(archived);
            buffer_free(&text);
        }
        pack_destroy(current);
        if (!is_archived)
            fail_msg("content/%s.json has new rules: run node tools/archive-packs.ts", file->name);
    }
    globfree(&paths);
}

TEST(every_wave_has_one_checkpoint_however_the_ticks_are_batched) {
    GameRegistry registry = {};
    for (int32_t i = 0; game_get_built_in_key(i); i++) {
        RunOptions options = run_options_get_default(
            game_registry_find_built_in(&registry, game_get_built_in_key(i)));
        Run *run = fixture_play_with_bot(&options, 2), *replayed = run_new(&options);
        assert_int_equal(run->record.checkpoint_count, 2);
        StepStatus status;
        do
            status =
                run_replay_to(replayed, &run->record, record_get_end(&run->record), &(int64_t){1});
        while (status == STEP_UNFINISHED);
        assert_int_equal(status, STEP_DONE);
        Run *copy = run_copy(replayed);
        assert_int_equal(copy->record.checkpoint_count, 2);
        assert_memory_equal(copy->record.checkpoints, run->record.checkpoints,
                            2 * sizeof(Checkpoint));
        run_free(run);
        run_free(replayed);
        run_free(copy);
    }
    game_registry_free(&registry);
}

/* Each case changes a stat behind the rules hash, as a change to the simulation would. */
TEST(a_changed_simulation_is_reported_with_its_round) {
    for (int changes_duration = 0; changes_duration < 2; changes_duration++) {
        GameRegistry registry = {};
        Run *run = play_tiny(&registry);
        Buffer journal = {};
        save_write_journal(&run->record, &journal);
        EnemyKind *enemy = (EnemyKind *)run_get_game(run)->pack->enemies;
        if (changes_duration)
            enemy->speed /= 2;
        else
            enemy->bounty++;
        LoadedRun loaded;
        Error error = {};
        assert_int_equal(
            save_open(&registry, as_save_bytes(&journal), (SaveBytes){}, &loaded, &error), SAVE_OK);
        assert_int_equal(loaded_run_replay(&loaded, WORK_UNLIMITED, &error), STEP_FAILED);
        assert_int_equal(error.code, SAVE_ERROR_DIVERGED);
        assert_contains(error.message, "round 1 ");
        loaded_run_free(&loaded);
        run_free(run);
        buffer_free(&journal);
        game_registry_free(&registry);
    }
}

TEST(a_stored_run_that_diverges_is_reported_and_kept) {
    GameRegistry registry = {};
    Run *run = fixture_play_script(&registry, "game classic\nwave\nwait wave");
    run->record.checkpoints[0].state_hash++;
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, "?clock=manual");
    Buffer journal = {};
    RunEntry entry = run_entry_from_run(1, run, "", tab->services.platform, &journal);
    StorageKey key = run_entry_get_key(entry.id);
    assert_int_equal(store_save(tab->services.store, &key, &RUN_ENTRY_FORMAT, &entry), STORE_OK);
    tab_reload(tab);
    tab_click_button(tab, "Continue");
    assert_contains(tab_get_panel(tab, "notices"), "plays differently");
    assert_int_equal(tab_load_value(tab, key, &RUN_ENTRY_FORMAT, &entry), STORE_OK);
    browser_free(&browser);
    buffer_free(&journal);
    run_free(run);
    game_registry_free(&registry);
}

/* ---- tests/samples/0.1.0 holds scripts that end in `expect`, and the save of each. ---- */

static const Game *load_sample_pack(void *registry, const char *name, Error *error) {
    Buffer text = read_file(text_format("tests/samples/0.1.0/%s", name).text);
    const Game *game = game_registry_load_pack(registry, text.data, text.length, error);
    buffer_free(&text);
    return game;
}

/* Plays `script` in a new registry, and returns its final hash. */
static uint64_t play_sample_script(const char *script) {
    GameRegistry registry = {};
    ScriptPlayer player = {
        .registry = &registry, .load_pack = load_sample_pack, .context = &registry};
    Error error;
    ScriptResult result = script_play(&player, script, strlen(script), &error);
    assert_string_equal(error.message, "");
    assert_int_equal(result, SCRIPT_OK);
    assert_int_equal(player.rejected_count, 0);
    uint64_t hash = run_hash_state(player.run);
    run_free(player.run);
    script_player_free(&player);
    game_registry_free(&registry);
    return hash;
}

static uint64_t replay_sample_save(const Buffer *save, Buffer *link, Buffer *script) {
    GameRegistry registry = {};
    Run *run = replay_save(&registry, save);
    uint64_t hash = run_hash_state(run);
    if (link) save_write_link(&run->record, link);
    if (script) script_write_run(run, nullptr, script);
    run_free(run);
    game_registry_free(&registry);
    return hash;
}

TEST(released_scripts_and_saves_keep_their_hashes_also_when_saved_again) {
    glob_t paths;
    assert_int_equal(glob("tests/samples/0.1.0/*.txt", 0, nullptr, &paths), 0);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        const char *path = paths.gl_pathv[i];
        Buffer script = read_file(path), new_link = {}, new_script = {};
        Buffer save = read_file(text_format("%.*s.save", (int)strlen(path) - 4, path).text);
        assert_contains(script.data, "\nexpect ");
        uint64_t expected = play_sample_script(script.data);
        assert_int_equal(replay_sample_save(&save, &new_link, &new_script), expected);
        assert_int_equal(replay_sample_save(&new_link, nullptr, nullptr), expected);
        assert_int_equal(play_sample_script(new_script.data), expected);
        buffer_free(&script);
        buffer_free(&save);
        buffer_free(&new_link);
        buffer_free(&new_script);
    }
    globfree(&paths);
}

/* This sample is frozen. It pins the algorithm of the rules hash, and the checkpoints. */
TEST(the_frozen_sample_of_version_2_opens) {
    Buffer save = read_file("tests/samples/run-v2.save");
    assert_int_equal(replay_sample_save(&save, nullptr, nullptr), 0xca1d131090021ecd);
    buffer_free(&save);
}

/* This sample is frozen. It names a migrated built-in pack, so it pins the migration's output. */
TEST(a_released_run_that_was_saved_in_version_2_opens) {
    Buffer save = read_file("tests/samples/run-v2-migrated.save");
    assert_int_equal(replay_sample_save(&save, nullptr, nullptr), 0x42cb382a2916d0bc);
    buffer_free(&save);
}

TEST(the_page_replays_a_released_script_with_the_pack_in_its_library) {
    Buffer pack = read_file("tests/samples/0.1.0/effects.json");
    Buffer script = read_file("tests/samples/0.1.0/effects.txt");
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, "?clock=manual");
    tab_drop_file(tab, "effects.json", pack.data, pack.length);
    tab_drop_file(tab, "effects.txt", script.data, script.length);
    assert_non_null(tab_get_run(tab));
    assert_true(run_get_game(tab_get_run(tab))->pack->released_fingerprint);

    /* The run is stored in the current format, and opens again after a reload. */
    tab_reload(tab);
    tab_run_script(tab, script.data);
    uint64_t expected = run_hash_state(tab_get_run(tab));
    tab_reload(tab);
    assert_int_equal(run_hash_state(tab_get_run(tab)), expected);
    browser_free(&browser);
    buffer_free(&pack);
    buffer_free(&script);
}

/* The migrated text of this pack would exceed PACK_BYTES_MAX, so a link holds it as written. */
TEST(a_migrated_pack_at_the_size_limit_can_be_saved_and_opened) {
    static const char WAVE_END[] = "{\"enemy\":\"a\"}]}";
    Buffer text = {};
    buffer_append_string(&text, "{\"key\":\"full\",\"towers\":[{\"key\":\"a\",\"cost\":1}],"
                                "\"enemies\":[{\"key\":\"a\",\"hp\":1,\"speed\":1}],\"maps\":[");
    constexpr int32_t map_count = 64;
    for (int32_t map = 0; map < map_count; map++) {
        buffer_printf(&text, "%s{\"key\":\"m%d\",\"rows\":[\"S.E\"],\"waves\":[", map ? "," : "",
                      map);
        size_t end = (size_t)PACK_BYTES_MAX / map_count * ((size_t)map + 1);
        for (const char *separator = ""; text.length + 40 < end; separator = ",") {
            int note_length = end - text.length > 200 ? 80 : 0;
            buffer_printf(&text, "%s{\"note\":\"%*s\",\"groups\":[%s", separator, note_length, "",
                          WAVE_END);
        }
        buffer_append_string(&text, "]}");
    }
    buffer_append_string(&text, "]}");
    Error error = {};
    Pack *pack = pack_load_released(text.data, text.length, &error);
    assert_string_equal(error.message, "");
    assert_int_not_equal(pack->fingerprint, pack->released_fingerprint);
    assert_string_equal(pack->source, text.data);

    GameRegistry before = {}, after = {};
    Record record = {.options = run_options_get_default(game_registry_add_pack(&before, pack))};
    Buffer link = {};
    save_write_link(&record, &link);
    Run *run = replay_save(&after, &link);
    assert_int_equal(run_get_game(run)->fingerprint, pack->fingerprint);
    run_free(run);
    game_registry_free(&before);
    game_registry_free(&after);
    buffer_free(&link);
    buffer_free(&text);
}

static void put_stored_sample(FakeBrowser *browser, const char *key, const char *name) {
    Buffer value = read_file(text_format("tests/samples/0.1.0/%s.stored", name).text);
    fake_storage_put(&browser->local_storage, key, value.data, value.length);
    buffer_free(&value);
}

/* Continues the only saved run, and checks it again after it is stored in the current format. */
static Tab *continue_saved_run(FakeBrowser *browser, uint64_t expected_hash) {
    Tab *tab = tab_open(browser, "?clock=manual");
    tab_click_button(tab, "Continue");
    assert_non_null(tab_get_run(tab));
    assert_int_equal(run_hash_state(tab_get_run(tab)), expected_hash);
    tab_reload(tab);
    assert_non_null(tab_get_run(tab));
    assert_int_equal(run_hash_state(tab_get_run(tab)), expected_hash);
    return tab;
}

TEST(a_released_journal_continues_with_its_stored_pack) {
    FakeBrowser browser = {};
    put_stored_sample(&browser, "parapet/run/0955c7c72b316f1b", "effects-run");
    put_stored_sample(&browser, "parapet/pack/cff1981ed5379910", "effects-pack");
    continue_saved_run(&browser, 0xdab1e813733c4687);
    browser_free(&browser);
}

TEST(a_released_journal_continues_with_the_pack_in_the_library) {
    FakeBrowser browser = {};
    Buffer pack = read_file("tests/samples/0.1.0/effects.json");
    put_stored_sample(&browser, "parapet/run/0955c7c72b316f1b", "effects-run");
    tab_drop_file(tab_open(&browser, "?clock=manual"), "effects.json", pack.data, pack.length);
    continue_saved_run(&browser, 0xdab1e813733c4687);
    browser_free(&browser);
    buffer_free(&pack);
}

TEST(a_released_journal_continues_from_the_archive_and_restarts_on_the_current_pack) {
    FakeBrowser browser = {};
    put_stored_sample(&browser, "parapet/run/e4c7b93561a91255", "isles-run");
    Tab *tab = continue_saved_run(&browser, 0x42cb382a2916d0bc);
    session_controller_restart_run(tab->services.session_controller);
    const RunOptions *options = run_get_options(tab_get_run(tab));
    assert_int_equal(options->game->origin, GAME_ORIGIN_BUILT_IN);
    assert_string_equal(game_get_key(options->game, CONTENT_MAP, options->setup.map),
                        "moonwater-reach");
    browser_free(&browser);
}

static Buffer read_script_without_rules(const char *path) {
    Buffer script = read_file(path);
    char *option = strstr(buffer_get_string(&script), "rules=");
    assert_non_null(option);
    memset(option, ' ', strlen("rules=") + 16);
    return script;
}

TEST(released_scripts_without_a_rules_hash_pass_their_expect_lines) {
    glob_t paths;
    assert_int_equal(glob("tests/samples/0.1.0/*.txt", 0, nullptr, &paths), 0);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        Buffer script = read_script_without_rules(paths.gl_pathv[i]);
        uint64_t expected =
            strtoull(strstr(script.data, "\nexpect ") + strlen("\nexpect "), nullptr, 16);
        assert_int_equal(play_sample_script(script.data), expected);
        buffer_free(&script);
    }
    globfree(&paths);

    Buffer pack = read_file("tests/samples/0.1.0/effects.json");
    Buffer script = read_script_without_rules("tests/samples/0.1.0/effects.txt");
    FakeBrowser browser = {};
    Tab *tab = tab_open(&browser, "?clock=manual");
    tab_drop_file(tab, "effects.json", pack.data, pack.length);
    tab_drop_file(tab, "effects.txt", script.data, script.length);
    assert_non_null(tab_get_run(tab));
    assert_true(run_get_game(tab_get_run(tab))->pack->released_fingerprint);
    browser_free(&browser);
    buffer_free(&pack);
    buffer_free(&script);
}

TEST(a_script_that_fails_under_both_rules_stops_under_the_current_ones) {
    static const char SCRIPT[] =
        "game classic\nsell 0 0\ngame isles\nsell 0 0\nexpect 0000000000000000\n";
    GameRegistry registry = {};
    ScriptPlayer player = {.registry = &registry};
    Error error;
    assert_int_equal(script_play(&player, SCRIPT, strlen(SCRIPT), &error), SCRIPT_EXPECT_FAILED);
    assert_int_equal(error.line, 5);
    assert_int_equal(player.rejected_count, 2);
    assert_ptr_equal(run_get_game(player.run), game_registry_find_built_in(&registry, "isles"));
    run_free(player.run);
    script_player_free(&player);
    game_registry_free(&registry);
}

TEST(a_migrated_custom_run_restarts_on_the_pack_in_the_library_after_a_reload) {
    FakeBrowser browser = {};
    Buffer pack = read_file("tests/samples/0.1.0/effects.json");
    put_stored_sample(&browser, "parapet/run/0955c7c72b316f1b", "effects-run");
    tab_drop_file(tab_open(&browser, "?clock=manual"), "effects.json", pack.data, pack.length);
    Tab *tab = continue_saved_run(&browser, 0xdab1e813733c4687);
    const Game *migrated = run_get_game(tab_get_run(tab));
    Catalog *catalog = tab->services.catalog;
    const Game *listed = catalog_get_game(catalog, catalog_find_listed(catalog, migrated));
    assert_ptr_not_equal(migrated, listed);
    session_controller_restart_run(tab->services.session_controller);
    assert_ptr_equal(run_get_game(tab_get_run(tab)), listed);
    browser_free(&browser);
    buffer_free(&pack);
}

/* Returns the `hero_number` that `old_hero_number` becomes in the current Isles. The earlier
 * version has a hero "removed", followed by the current heroes. */
static int32_t upgrade_hero_number(int32_t old_hero_number) {
    FakeBrowser browser = {};
    Catalog *catalog = tab_open(&browser, "?clock=manual")->services.catalog;
    Pack *pack =
        load_edited("content/isles.json", "\"heroes\": [", "\"heroes\": [{\"key\": \"removed\"},");
    RunOptions options = run_options_get_default(
        game_registry_insert_pack(catalog_get_registry(catalog), pack, GAME_ORIGIN_RETIRED));
    options.setup.hero_number = old_hero_number;
    catalog_upgrade_options(catalog, &options);
    assert_int_equal(options.game->origin, GAME_ORIGIN_BUILT_IN);
    browser_free(&browser);
    return options.setup.hero_number;
}

TEST(upgraded_options_keep_the_hero_by_its_key) {
    assert_int_equal(upgrade_hero_number(3), 2);
    assert_int_equal(upgrade_hero_number(1), 0);
    assert_int_equal(upgrade_hero_number(0), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_art_and_other_maps_do_not_change_the_rules_hash),
        cmocka_unit_test(every_part_of_the_rules_changes_the_rules_hash),
        cmocka_unit_test(a_journal_and_a_script_find_their_map_after_another_is_inserted),
        cmocka_unit_test(a_run_of_a_built_in_pack_with_other_names_opens_on_the_current_pack),
        cmocka_unit_test(the_rules_of_every_built_in_pack_are_archived),
        cmocka_unit_test(every_wave_has_one_checkpoint_however_the_ticks_are_batched),
        cmocka_unit_test(a_changed_simulation_is_reported_with_its_round),
        cmocka_unit_test(a_stored_run_that_diverges_is_reported_and_kept),
        cmocka_unit_test(released_scripts_and_saves_keep_their_hashes_also_when_saved_again),
        cmocka_unit_test(the_frozen_sample_of_version_2_opens),
        cmocka_unit_test(a_released_run_that_was_saved_in_version_2_opens),
        cmocka_unit_test(the_page_replays_a_released_script_with_the_pack_in_its_library),
        cmocka_unit_test(a_migrated_pack_at_the_size_limit_can_be_saved_and_opened),
        cmocka_unit_test(a_released_journal_continues_with_its_stored_pack),
        cmocka_unit_test(a_released_journal_continues_with_the_pack_in_the_library),
        cmocka_unit_test(
            a_released_journal_continues_from_the_archive_and_restarts_on_the_current_pack),
        cmocka_unit_test(released_scripts_without_a_rules_hash_pass_their_expect_lines),
        cmocka_unit_test(a_script_that_fails_under_both_rules_stops_under_the_current_ones),
        cmocka_unit_test(a_migrated_custom_run_restarts_on_the_pack_in_the_library_after_a_reload),
        cmocka_unit_test(upgraded_options_keep_the_hero_by_its_key),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
