/* Writes a run as a script, and its state as JSON. docs/scripts.md describes both. */
#pragma once

#include "run/script/script_player.h"

/* Appends the script that replays `record`. A custom pack is named as `pack_path`, or as KEY.json
 * if that is nullptr. */
void script_write_record(const Record *record, const char *pack_path, Buffer *text);

/* As script_write_record(), followed by an `expect` line with the hash of the run's state. */
void script_write_run(const Run *run, const char *pack_path, Buffer *text);

/* Appends the state object, with the `rejected_count` lines of `rejected`. It is always English. */
void script_write_state(const Run *run, const RejectedLine *rejected, int32_t rejected_count,
                        Buffer *text);
