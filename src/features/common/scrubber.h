/* Moves the session's displayed run along a timeline. It neither marks the run as assisted nor
 * stores anything, so rewinding and replays both use it.
 *
 * A seek restores the nearest keyframe and replays a bounded amount on the calling thread, which
 * completes most seeks at once. A job replays any remainder. Other jobs index the timeline.
 *
 * Memory: an open Scrubber owns its Timeline and is the context of its jobs, so it must not move.
 * Close it before the session's run ends. */
#pragma once

#include "app/session/session.h"
#include "job/job_queue.h"
#include "run/timeline.h"

/* A zeroed Scrubber is closed. The fields are read-only outside scrubber.c. */
typedef struct {
    Session *session;
    JobQueue *jobs;
    Timeline *timeline;
    ReplayPosition target;  /* The destination while seeking, and afterward the position reached. */
    int32_t skip_offset;    /* In waves, while a skip waits for wave markers; otherwise 0. */
    bool is_record_invalid; /* The record does not replay to its end. */
    JobId index_job, seek_job;
    float seek_progress; /* The tick that `seek_job` has reached, as a fraction of the target. */
} Scrubber;

/* Opens a closed `scrubber` on a copy of session_get_record(). `session` and
 * `jobs` must stay valid until it is closed. */
void scrubber_open(Scrubber *scrubber, Session *session, JobQueue *jobs);

/* Cancels the jobs and leaves the run where it is. Accepts a closed scrubber. */
void scrubber_close(Scrubber *scrubber);

static inline bool scrubber_is_open(const Scrubber *scrubber) {
    return scrubber->timeline != nullptr;
}

/* Returns whether a seek or a skip has yet to reach its destination. */
static inline bool scrubber_is_seeking(const Scrubber *scrubber) {
    return scrubber->seek_job != JOB_ID_NONE || scrubber->skip_offset != 0;
}

/* The remaining functions require an open scrubber. */

/* Indexes the rest of the timeline, unless that is already under way. Seeks are faster afterward.
 * Skipping and scrubber_follow_run() also start it. */
void scrubber_start_indexing(Scrubber *scrubber);

/* Makes the history of the displayed run the timeline's, as timeline_set_history() does, and its
 * position the target. Cancels any seek. */
void scrubber_follow_run(Scrubber *scrubber);

/* Moves the run to `target` without emitting events. Cancels any earlier seek. */
void scrubber_seek(Scrubber *scrubber, ReplayPosition target);

/* Seeks to the tick in `slider_value`, a decimal integer. Ignores any other text. */
void scrubber_drag(Scrubber *scrubber, const char *slider_value);

/* Seeks to just before the start of the wave that is `-offset` waves back if `offset` is negative,
 * and otherwise of the next wave. Without such a wave, seeks to the start or the end. Of waves that
 * started in the same tick, it stops before the first. */
void scrubber_skip_wave(Scrubber *scrubber, int32_t offset);

/* Returns how much of the timeline a pending seek or skip has covered, or else the position of the
 * run, from 0 to 1. */
float scrubber_get_progress(const Scrubber *scrubber);
