#include "features/editor/play/test_play.h"

#include "base/i18n.h"
#include "defense/load/pack_image.h"

struct TestPlay {
    TestPlayDependencies dependencies;
    GameRegistry games;
    const Game *game; /* In `games`, or nullptr. */
    uint64_t played_fingerprint;
    LevelTest level_test;
};

TestPlay *test_play_new(TestPlayDependencies dependencies) {
    TestPlay *play = NEW(TestPlay, 1);
    play->dependencies = dependencies;
    play->level_test.jobs = dependencies.jobs;
    return play;
}

void test_play_free(TestPlay *play) {
    level_test_reset(&play->level_test);
    game_registry_free(&play->games);
    free(play);
}

void test_play_reset(TestPlay *play) {
    level_test_reset(&play->level_test);
    play->played_fingerprint = 0;
}

const GameRegistry *test_play_get_registry(const TestPlay *play) {
    return &play->games;
}

static void replace_game(TestPlay *play, const Pack *pack) {
    level_test_release_game(&play->level_test);
    if (play->game) catalog_release_game(play->dependencies.catalog, play->game);
    game_registry_free(&play->games);
    play->game = game_registry_add_pack(&play->games, pack_clone(pack));
}

static RunOptions prepare_options(TestPlay *play, const Document *document, const Pack *pack) {
    if (!play->game || play->game->fingerprint != pack->fingerprint) replace_game(play, pack);
    RunOptions options = run_options_get_default(play->game);
    options.setup.map = document->location.map;
    options.setup.difficulty =
        (Difficulty)play->dependencies.view->settings.values[SETTING_DIFFICULTY];
    options.setup.hero_number =
        settings_get_hero_number(&play->dependencies.view->settings, pack->hero_count);
    return options;
}

void test_play_start_run(TestPlay *play, const Document *document, const Pack *pack) {
    RunOptions options = prepare_options(play, document, pack);
    play->played_fingerprint = play->game->fingerprint;
    session_controller_start_run(play->dependencies.session_controller, SESSION_EDITOR_TEST,
                                 run_new(&options));
}

bool test_play_is_active(const TestPlay *play) {
    const Run *run = session_get_run(play->dependencies.session);
    return run && play->played_fingerprint != 0 &&
           (run_get_game(run)->fingerprint == play->played_fingerprint ||
            game_is_migrated_from(run_get_game(run), play->played_fingerprint));
}

uint64_t test_play_get_played_fingerprint(const TestPlay *play) {
    return play->played_fingerprint;
}

void test_play_set_played_fingerprint(TestPlay *play, uint64_t fingerprint) {
    play->played_fingerprint = fingerprint;
}

void test_play_start_level_test(TestPlay *play, const Document *document, const Pack *pack) {
    RunOptions options = prepare_options(play, document, pack);
    level_test_start(&play->level_test, &options, document->text_hash);
}

void test_play_cancel_level_test(TestPlay *play) {
    level_test_cancel(&play->level_test);
}

void test_play_watch_level_test(TestPlay *play) {
    const Record *record = level_test_get_record(&play->level_test);
    if (!record) return;
    play->played_fingerprint = play->game->fingerprint;
    replays_watch_record(play->dependencies.replays, _("The bot"), record);
}

const LevelTest *test_play_get_level_test(const TestPlay *play) {
    return &play->level_test;
}
