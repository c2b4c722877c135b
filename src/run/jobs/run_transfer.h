/* Sends runs to a job and back. See job/job.h for what a payload may hold.
 *
 * A job keeps nothing between executions: its input carries the rules as a pack image without the
 * source text and with only the map in play, so the Worker parses no JSON and caches nothing,
 * whether the pack is built in, retired or custom. An output refers to the game that the submitter
 * already has, so it carries only a log or a state.
 *
 *     submitter:  run_transfer_write_record(&input, record);
 *     job:        Codec reader = codec_make_reader(job->input.data, job->input.length);
 *                 run_transfer_read_record(&reader, &state->games, &state->record);
 *
 * Writers append to `output`. Readers consume what the matching writer wrote, in the same order.
 * Payloads come from this same program, so a malformed one is a bug, and a reader aborts. */
#pragma once

#include "run/game_registry.h"
#include "run/run.h"

/* Plain data of `size` bytes, without heap pointers. */
void run_transfer_write_value(Buffer *output, const void *value, size_t size);
void run_transfer_read_value(Codec *reader, void *value, size_t size);

/* Bytes of any length. The reader returns a pointer into the payload, without alignment. */
void run_transfer_write_bytes(Buffer *output, const void *bytes, size_t length);
[[nodiscard]] const void *run_transfer_read_bytes(Codec *reader, size_t *length);

/* The options with their game. The reader adds the game to `games`, a registry that the job owns
 * and frees after everything that uses the options. That game can play only `setup.map`, and its
 * pack has no `source`, so it must not be saved with its pack. */
void run_transfer_write_options(Buffer *output, const RunOptions *options);
[[nodiscard]] RunOptions run_transfer_read_options(Codec *reader, GameRegistry *games);

/* The options, the game and the log. `record` is zeroed or reused; free it with record_free(). */
void run_transfer_write_record(Buffer *output, const Record *record);
void run_transfer_read_record(Codec *reader, GameRegistry *games, Record *record);

/* The options and the log without the game, for an output. The reader is given the same `game`. */
void run_transfer_write_history(Buffer *output, const Record *record);
void run_transfer_read_history(Codec *reader, const Game *game, Record *record);

/* The state of `run` and its position in its log. The reader moves a run with the same options to
 * that position in `record`, which must extend the record of the run that was written. */
void run_transfer_write_position(Buffer *output, const Run *run);
void run_transfer_read_position(Codec *reader, const Record *record, Run *run);

/* The options, the game and the current state, without the log: the run that is read plays on
 * exactly as `run` would, but its record is not a history. Free it with run_free(). */
void run_transfer_write_state(Buffer *output, const Run *run);
[[nodiscard]] Run *run_transfer_read_state(Codec *reader, GameRegistry *games);

/* A whole game, with every map, for a job that chooses the map or that has loaded a pack. With
 * `with_source` it is complete. The reader returns the game in `games` that has its fingerprint,
 * adding it if there is none. */
void run_transfer_write_game(Buffer *output, const Game *game, bool with_source);
[[nodiscard]] const Game *run_transfer_read_game(Codec *reader, GameRegistry *games);
