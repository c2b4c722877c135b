/* Replays part of a record to produce the markers and keyframes of a timeline.
 *
 * The indexer starts at a keyframe and builds a TimelineSegment, which owns its arrays and states
 * and does not refer to the indexer. timeline.h joins segments. */
#pragma once

#include "run/run.h"

typedef enum {
    MARKER_WAVE,     /* `amount` is the round. Seeking to it allows retrying that wave. */
    MARKER_PURCHASE, /* `amount` is the price, or 0 for a shop item. */
    MARKER_REFUND,   /* A sale or an undo; `amount` is the cash returned. */
    MARKER_LEAK      /* `amount` is the lives lost within one second from `position`. */
} TimelineMarkerKind;

typedef struct {
    TimelineMarkerKind kind;
    ReplayPosition position; /* Just before the command, or at the end of the tick. */
    int64_t amount;
} TimelineMarker;

/* All that is needed to resume a run, and its indexing, at one position. */
typedef struct {
    LogCursor cursor;
    int32_t tick;
    int64_t work;               /* Spent on replaying from the start of the record. */
    int32_t marker_count;       /* Up to this position. */
    TimelineMarker last_marker; /* As it was here: later leaks may add to its `amount`. */
    Buffer state;               /* From run_write_state(). Owned. */
} TimelineKeyframe;

static inline ReplayPosition timeline_keyframe_get_position(const TimelineKeyframe *keyframe) {
    return (ReplayPosition){keyframe->tick, keyframe->cursor.command_count};
}

/* Returns the work that must separate `keyframe` from the next: `spacing_work`, or more if its
 * state is so large that writing keyframes would dominate the cost of indexing. */
int64_t timeline_keyframe_get_spacing(const TimelineKeyframe *keyframe, int64_t spacing_work);

typedef struct {
    int64_t next_work;    /* The value of TimelineKeyframe.work at which the next one is due. */
    int64_t spacing_work; /* Between later ones. */
} KeyframeSchedule;

typedef struct {
    ReplayPosition start;
    /* The last of the timeline's first `end.marker_count` markers. The first may be an updated copy
     * of the last marker before `start`. */
    TimelineMarker *markers;
    TimelineKeyframe *keyframes; /* After `start`, in order. */
    int32_t marker_count, keyframe_count;
    TimelineKeyframe end; /* Where the next segment starts. */
} TimelineSegment;

void timeline_segment_free(TimelineSegment *segment);

typedef struct TimelineIndexer TimelineIndexer;

/* `start` is a keyframe of `record`, and is not retained. `record` must outlive the indexer. */
[[nodiscard]] TimelineIndexer *timeline_indexer_new(const Record *record,
                                                    const TimelineKeyframe *start,
                                                    KeyframeSchedule schedule);
void timeline_indexer_free(TimelineIndexer *indexer);

/* Replays for about `work`. Returns STEP_DONE at the end of the record. */
[[nodiscard]] StepStatus timeline_indexer_step(TimelineIndexer *indexer, int64_t work);

/* The total size of the states of the keyframes so far. */
size_t timeline_indexer_get_keyframe_bytes(const TimelineIndexer *indexer);

/* Ends the segment at the current position, and transfers it to the caller. The indexer can then
 * only be freed. */
[[nodiscard]] TimelineSegment timeline_indexer_finish(TimelineIndexer *indexer);
