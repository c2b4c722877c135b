/* A run's whole history, with keyframes for fast seeking and markers for display.
 *
 * A Timeline owns a copy of a record and an index of a prefix of it. The index is built apart from
 * the live run, by jobs/timeline_index_job.h, so it is the same for a run being played, one just
 * loaded and one opened from a link. No function here replays an unbounded amount.
 *
 *     while playing:   timeline_set_history(timeline, run), then submit TIMELINE_INDEX_JOB
 *     while dragging:  timeline_seek(timeline, run, target, WORK_SLICE), then SEEK_JOB if
 * unfinished while watching:  run_replay_to(run, timeline_get_record(timeline), target, &work)
 *
 * Seeking back keeps the later history until the next timeline_set_history(). */
#pragma once

#include "run/timeline_indexer.h"

typedef struct Timeline Timeline;

constexpr size_t TIMELINE_DEFAULT_BYTES_MAX = 8 * 1024 * 1024;

/* Copies `record`. Keyframes are thinned to stay within `snapshot_bytes_max`, except that the first
 * and the latest are always kept. */
[[nodiscard]] Timeline *timeline_new(const Record *record, size_t snapshot_bytes_max);
void timeline_free(Timeline *timeline); /* Accepts nullptr. */

/* The pointer is valid for the life of the timeline. */
const Record *timeline_get_record(const Timeline *timeline);

/* Replaces the timeline's record with a copy of the run's, and keeps the part of the index that is
 * still valid. If that discards history, the run has been rewound and is marked as assisted. `run`
 * must have the timeline's game and setup. */
void timeline_set_history(Timeline *timeline, Run *run);

bool timeline_is_indexed(const Timeline *timeline);

/* The fraction of the record's ticks that is indexed, from 0 to 1. */
float timeline_get_progress(const Timeline *timeline);

/* Moves `run` toward `target`, forward or back, without sending events to its listener: restores
 * the nearest keyframe if that helps, and replays for at most about `work`. After STEP_UNFINISHED
 * the run is at an earlier position of the record, and the next call may have another target. */
[[nodiscard]] StepStatus timeline_seek(const Timeline *timeline, Run *run, ReplayPosition target,
                                       int64_t work);

/* Returns the markers of the indexed part, in order. They are valid until the timeline changes. */
const TimelineMarker *timeline_get_markers(const Timeline *timeline, int32_t *count);

/* The memory that keyframes take, in bytes. */
size_t timeline_get_snapshot_bytes(const Timeline *timeline);

/* ---- For indexing ---- */

/* Where the next segment starts. Valid until the timeline changes. */
const TimelineKeyframe *timeline_get_indexed_end(const Timeline *timeline);
KeyframeSchedule timeline_get_keyframe_schedule(const Timeline *timeline);

/* Extends the index with `segment`, which was made from `source`, and moves states out of it. The
 * caller still frees it. Returns false, and changes nothing, unless the segment starts at the
 * indexed end and lies on the timeline's current history. */
[[nodiscard]] bool timeline_append_segment(Timeline *timeline, const Record *source,
                                           TimelineSegment *segment);
