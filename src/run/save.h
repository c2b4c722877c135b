/* Runs as bytes, in one versioned and checksummed format with three uses:
 *
 *   journal   The record alone. It is small enough to write synchronously after every change.
 *   snapshot  The record, the state and any custom pack. It opens without replaying.
 *   link      The record and any custom pack, which the page compresses into a URL.
 *
 * To open any of them on the calling thread (the page uses jobs/run_load_job.h):
 *
 *     LoadedRun loaded;
 *     if (save_open(registry, journal, snapshot, &loaded, &error) != SAVE_OK) ...
 *     if (loaded_run_replay(&loaded, WORK_UNLIMITED, &error) == STEP_FAILED) ...
 */
#pragma once

#include "run/game_registry.h"
#include "run/run.h"

/* The first bytes of every save. */
#define SAVE_MAGIC "PRPT"

constexpr int32_t SAVE_VERSION = 2;
constexpr size_t SAVE_BYTES_MAX = 64 * 1024 * 1024;

enum : ErrorCode {
    SAVE_ERROR_TOO_LARGE = ERROR_DOMAIN_SAVE,
    SAVE_ERROR_BAD_MAGIC,
    SAVE_ERROR_BAD_CHECKSUM,
    SAVE_ERROR_NEWER_FORMAT,
    SAVE_ERROR_NO_GAME,
    SAVE_ERROR_UNKNOWN_RULES,
    SAVE_ERROR_MISSING_PACK,
    SAVE_ERROR_UNSUPPORTED_PACK,
    SAVE_ERROR_WRONG_PACK,
    SAVE_ERROR_MALFORMED_BODY,
    SAVE_ERROR_REPLAY_FAILED,
    SAVE_ERROR_STATE_MISMATCH,
    SAVE_ERROR_DIVERGED,
};

/* Each appends one save to `bytes`. */
void save_write_journal(const Record *record, Buffer *bytes);
void save_write_snapshot(const Run *run, Buffer *bytes);
void save_write_link(const Record *record, Buffer *bytes);

/* Overwrites the magic and the checksum at the start of a save, as the writers do last. */
void save_write_header(char *bytes, size_t length);

/* Borrowed bytes. A `length` of 0 means that there are none. */
typedef struct {
    const void *data;
    size_t length;
} SaveBytes;

/* What the caller should do about a save. The Error has the exact cause. */
typedef enum {
    SAVE_OK,
    SAVE_CORRUPT,
    SAVE_NEWER_VERSION, /* Made by a later version of Parapet: do not modify or delete it. */
    SAVE_MISSING_PACK,  /* Valid, but its custom pack must first be added to the registry. */
    SAVE_DIVERGED /* Valid, but this build does not reproduce it: do not modify or delete it. */
} SaveResult;

typedef struct {
    Record record; /* The whole history. */
    Run *run;      /* At some position of `record`. To keep it, take it and leave nullptr here. */
} LoadedRun;

/* Opens `save`, which is any of the three kinds, and adds any pack in it to `registry`. `snapshot`
 * only shortens the replay, and is ignored if it is empty, corrupt or from another history. To
 * recover from a corrupt `save`, open the snapshot as `save`.
 *
 * On success the caller frees `loaded` with loaded_run_free(). On failure `loaded` is zeroed and
 * `error` is set. */
[[nodiscard]] SaveResult save_open(GameRegistry *registry, SaveBytes save, SaveBytes snapshot,
                                   LoadedRun *loaded, Error *error);

/* Reads the fields that assign a save to a score table, without needing its game. Leaves both
 * unchanged if the header is invalid. */
void save_read_category(SaveBytes save, bool *custom, int32_t *daily);

/* Returns the text, as written, of the loaded custom pack that may have the rules of `save` once
 * save_add_pack() has migrated it, or no bytes. It does not verify the checksum. */
SaveBytes save_find_unmigrated_pack(const GameRegistry *registry, SaveBytes save);

/* Returns a loaded game with which save_open() would parse no pack, or nullptr. It finds only games
 * that have a pack, and does not verify the checksum. */
[[nodiscard]] const Game *save_find_loaded_game(const GameRegistry *registry, SaveBytes save);

/* Adds the pack whose JSON is `source` to `registry`, migrated if `save` needs that. Does nothing
 * if the pack is invalid or does not have the rules of `save`. */
void save_add_pack(GameRegistry *registry, SaveBytes save, SaveBytes source);

/* Sets `error` to the cause of a STEP_FAILED from run_replay_to(), and returns its category. */
SaveResult save_report_replay_failure(const Run *run, Error *error);

/* Replays the run toward the end of the record for about `work`. STEP_FAILED sets `error`, as
 * save_report_replay_failure() does. */
[[nodiscard]] StepStatus loaded_run_replay(LoadedRun *loaded, int64_t work, Error *error);

/* Accepts a zeroed LoadedRun, and leaves it zeroed. */
void loaded_run_free(LoadedRun *loaded);
