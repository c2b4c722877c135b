/* Games, runs and helpers for tests of any built-in game. The caller frees each returned Run. */
#pragma once

#include "base/random.h"
#include "run/debrief.h"
#include "run/script/script_player.h"
#include "run/timeline.h"

constexpr size_t SAMPLE_BYTES_MAX = 4096;

/* Reads the file at `path` into `bytes`, and returns its length. */
size_t fixture_read_sample(const char *path, char bytes[SAMPLE_BYTES_MAX]);

/* Returns a custom game that is independent of the built-in packs, so tests can pin its results. */
const Game *fixture_load_tiny_game(GameRegistry *registry);

/* Returns a sandbox run with extra cash and lives. `seed` cycles through the built-in games and
 * their maps. */
Run *fixture_new_sandbox_run(GameRegistry *registry, int32_t seed);

/* Applies a few random commands, which may be rejected, or advances a few ticks. */
void fixture_play_random_action(Run *run, Random *random);

/* Returns the run in which the bot has cleared `last_round`, or lost. */
Run *fixture_play_with_bot(const RunOptions *options, int32_t last_round);

/* Returns the run of `script`. Fails the test unless it plays to its end. */
Run *fixture_play_script(GameRegistry *registry, const char *script);

/* Computes a debrief without a job, in steps of `step_work`. Free it with debrief_free(). */
Debrief *fixture_compute_debrief(const Record *record, int64_t step_work);

/* Indexes one segment of about `work` without a job. */
StepStatus fixture_index_timeline(Timeline *timeline, int64_t work);

void fixture_assert_same_markers(const Timeline *actual, const Timeline *expected);
