/* A run's history: its options, each accepted command with its tick, and its final tick. That is
 * enough to replay it exactly, and a checkpoint for each wave detects a replay that differs.
 *
 * Memory: a Record owns its log, in which a key press takes two bytes and a purchase four or five.
 * Equal histories have equal logs. */
#pragma once

#include "run/run_options.h"

/* A position in a history. Several commands can share a tick, so the tick alone is ambiguous. */
typedef struct {
    int32_t tick;
    int32_t command_count; /* The number of commands applied so far. */
} ReplayPosition;

/* Returns the position at `tick`, after all of its commands. */
static inline ReplayPosition replay_position_at_tick(int32_t tick) {
    return (ReplayPosition){tick, INT32_MAX};
}

static inline bool replay_position_equals(ReplayPosition a, ReplayPosition b) {
    return a.tick == b.tick && a.command_count == b.command_count;
}

/* A position between two entries of a log. A zeroed cursor is at the start. */
typedef struct {
    size_t offset; /* In bytes. */
    int32_t command_count;
    int32_t tick; /* Of the preceding command. */
} LogCursor;

/* The state after a tick that ended a wave or the game, before any command at that tick. */
typedef struct {
    int32_t tick;
    uint32_t state_hash; /* The low bits of run_hash_state(). */
} Checkpoint;

/* Initialize with `(Record){.options = ...}`. */
typedef struct {
    RunOptions options;
    Buffer log;
    LogCursor end;
    int32_t tick; /* The final tick, which is not before the last command's. */
    /* By increasing tick. The waves that Parapet 0.1.0 recorded have none. */
    Checkpoint *checkpoints;
    int32_t checkpoint_count, checkpoint_capacity;
} Record;

/* Accepts a zeroed Record, and leaves it zeroed. */
void record_free(Record *record);

/* Replaces `record`, which may be zeroed, and reuses its memory. */
void record_copy(Record *record, const Record *source);

/* As record_copy(), but only up to `cursor`, and ending at `cursor.tick`. `source` may be `record`.
 */
void record_copy_prefix(Record *record, const Record *source, LogCursor cursor);

/* As record_copy_prefix(), but ending at `tick`, which is not before `cursor.tick`. */
void record_copy_until(Record *record, const Record *source, LogCursor cursor, int32_t tick);

/* `checkpoint.tick` must be later than that of every other checkpoint. */
void record_append_checkpoint(Record *record, Checkpoint checkpoint);

/* Returns the first checkpoint after `tick`, or nullptr. */
[[nodiscard]] const Checkpoint *record_find_checkpoint_after(const Record *record, int32_t tick);

/* Appends a command that was accepted at `record->tick`. */
void record_append_command(Record *record, Command command);

/* Reads the command after `cursor` and advances it, so that `cursor->tick` is the tick of that
 * command. Returns false at the end: for (LogCursor cursor = {}; record_read_command(record,
 * &cursor, &command);) */
[[nodiscard]] bool record_read_command(const Record *record, LogCursor *cursor, Command *command);

/* Returns whether the run continued after a win, with COMMAND_ENDLESS. */
bool record_is_endless(const Record *record);

static inline ReplayPosition record_get_end(const Record *record) {
    return (ReplayPosition){record->tick, record->end.command_count};
}

/* Hashes the commands and their ticks, but not the options or the final tick. */
static inline uint64_t record_hash_commands(const Record *record) {
    return hash_bytes(buffer_get_string(&record->log), record->log.length);
}

/* Whether replaying `record` reaches the state that `other` has at `cursor` and `tick`. */
bool record_contains_prefix(const Record *record, const Record *other, LogCursor cursor,
                            int32_t tick);

/* Whether `record` equals `prefix` or continues it. */
bool record_extends(const Record *record, const Record *prefix);

/* Writes or reads the log and the final tick, but not the options. Reading needs an empty record
 * whose options are set, and validates the encoding but not the commands. */
void record_visit(Record *record, Codec *codec);

/* Writes or reads the checkpoints. Reading follows record_visit(). */
void record_visit_checkpoints(Record *record, Codec *codec);
