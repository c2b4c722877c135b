/* Plays a draft: as a run for the player, as a level test for the bot, or as that test's replay.
 *
 * Memory: a TestPlay owns one Game, a copy of the pack last played or tested, so that a long
 * editing session does not accumulate them. Playing a different version frees it, so the session
 * must have no run then. The dependencies must outlive the TestPlay. */
#pragma once

#include "app/session/session_controller.h"
#include "features/editor/document/document.h"
#include "features/editor/play/level_test.h"
#include "features/replays/replays_feature.h"

typedef struct TestPlay TestPlay;

typedef struct {
    const View *view; /* For the selected difficulty. */
    JobQueue *jobs;
    Catalog *catalog;
    const Session *session;
    SessionController *session_controller;
    ReplaysFeature *replays;
} TestPlayDependencies;

[[nodiscard]] TestPlay *test_play_new(TestPlayDependencies dependencies);
void test_play_free(TestPlay *play);

/* Forgets the level test and the played version, when another draft is opened. */
void test_play_reset(TestPlay *play);

/* Returns the registry that holds the game. */
const GameRegistry *test_play_get_registry(const TestPlay *play);

/* ---- Runs ---- */

/* Starts a SESSION_EDITOR_TEST on the selected map of `document`. `pack` is that document loaded,
 * and is copied. */
void test_play_start_run(TestPlay *play, const Document *document, const Pack *pack);

/* Returns whether the session's run, which may be a replay, is of the played version. */
bool test_play_is_active(const TestPlay *play);

/* The fingerprint of the version last played or watched, or 0. It identifies a run of the draft
 * after a reload. */
uint64_t test_play_get_played_fingerprint(const TestPlay *play);
void test_play_set_played_fingerprint(TestPlay *play, uint64_t fingerprint);

/* ---- The level test ---- */

/* The parameters are those of test_play_start_run(). */
void test_play_start_level_test(TestPlay *play, const Document *document, const Pack *pack);

void test_play_cancel_level_test(TestPlay *play);

/* Shows the replay of the last attempt, if level_test_get_record() has one. */
void test_play_watch_level_test(TestPlay *play);

const LevelTest *test_play_get_level_test(const TestPlay *play);
