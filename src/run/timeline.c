#include "run/timeline.h"

#include "base/integer_math.h"

#include <assert.h>

static constexpr int32_t KEYFRAMES_MAX = 512;
static constexpr int64_t INITIAL_SPACING_WORK = WORK_SLICE / 4;

struct Timeline {
    Record record;
    TimelineKeyframe keyframes[KEYFRAMES_MAX + 1]; /* The first is at the start of the record. */
    int32_t keyframe_count;
    size_t bytes, bytes_max;
    int64_t spacing_work;
    TimelineKeyframe indexed_end;
    TimelineMarker *markers; /* `indexed_end.marker_count` of them. */
    int32_t marker_capacity;
};

static const TimelineKeyframe *get_last_keyframe(const Timeline *timeline) {
    return &timeline->keyframes[timeline->keyframe_count - 1];
}

static void free_keyframe(Timeline *timeline, TimelineKeyframe *keyframe) {
    timeline->bytes -= keyframe->state.capacity;
    buffer_free(&keyframe->state);
}

/* Drops every other keyframe, except the first and the last, and doubles the spacing. */
static void thin_keyframes(Timeline *timeline) {
    int32_t kept_count = 1, last = timeline->keyframe_count - 1;
    for (int32_t i = 1; i <= last; i++) {
        if (i % 2 == 0 || i == last)
            timeline->keyframes[kept_count++] = timeline->keyframes[i];
        else
            free_keyframe(timeline, &timeline->keyframes[i]);
    }
    timeline->keyframe_count = kept_count;
    timeline->spacing_work = amount_scale(timeline->spacing_work, 2, 1);
}

/* Moves the state out of `keyframe`. */
static void append_keyframe(Timeline *timeline, TimelineKeyframe *keyframe) {
    timeline->keyframes[timeline->keyframe_count++] = *keyframe;
    timeline->bytes += keyframe->state.capacity;
    keyframe->state = (Buffer){};
    while (timeline->keyframe_count > KEYFRAMES_MAX ||
           (timeline->bytes > timeline->bytes_max && timeline->keyframe_count > 2))
        thin_keyframes(timeline);
}

static void end_index_at_last_keyframe(Timeline *timeline) {
    const TimelineKeyframe *last = get_last_keyframe(timeline);
    TimelineKeyframe *end = &timeline->indexed_end;
    buffer_free(&end->state);
    *end = *last;
    end->state = (Buffer){};
    buffer_append(&end->state, last->state.data, last->state.length);
    if (end->marker_count) timeline->markers[end->marker_count - 1] = end->last_marker;
}

Timeline *timeline_new(const Record *record, size_t snapshot_bytes_max) {
    Timeline *timeline = NEW(Timeline, 1);
    record_copy(&timeline->record, record);
    timeline->bytes_max = snapshot_bytes_max;
    timeline->spacing_work = INITIAL_SPACING_WORK;
    Run *run = run_new(&record->options);
    TimelineKeyframe first = {};
    run_write_state(run, &first.state);
    run_free(run);
    append_keyframe(timeline, &first);
    end_index_at_last_keyframe(timeline);
    return timeline;
}

void timeline_free(Timeline *timeline) {
    if (!timeline) return;
    for (int32_t i = 0; i < timeline->keyframe_count; i++)
        buffer_free(&timeline->keyframes[i].state);
    buffer_free(&timeline->indexed_end.state);
    record_free(&timeline->record);
    free(timeline->markers);
    free(timeline);
}

const Record *timeline_get_record(const Timeline *timeline) {
    return &timeline->record;
}

/* Whether `record` passes through `keyframe`, which was made from `source`. */
static bool contains_keyframe(const Record *record, const Record *source,
                              const TimelineKeyframe *keyframe) {
    return record_contains_prefix(record, source, keyframe->cursor, keyframe->tick);
}

void timeline_set_history(Timeline *timeline, Run *run) {
    const Record *record = &run->record;
    assert(run_options_are_equivalent(&record->options, &timeline->record.options));
    if (!record_extends(record, &timeline->record)) run_mark_assisted(run);
    if (!contains_keyframe(record, &timeline->record, &timeline->indexed_end)) {
        while (!contains_keyframe(record, &timeline->record, get_last_keyframe(timeline)))
            free_keyframe(timeline, &timeline->keyframes[--timeline->keyframe_count]);
        end_index_at_last_keyframe(timeline);
    }
    record_copy(&timeline->record, record);
}

const TimelineKeyframe *timeline_get_indexed_end(const Timeline *timeline) {
    return &timeline->indexed_end;
}

KeyframeSchedule timeline_get_keyframe_schedule(const Timeline *timeline) {
    const TimelineKeyframe *last = get_last_keyframe(timeline);
    int64_t next_work = last->work + timeline_keyframe_get_spacing(last, timeline->spacing_work);
    return (KeyframeSchedule){next_work, timeline->spacing_work};
}

bool timeline_append_segment(Timeline *timeline, const Record *source, TimelineSegment *segment) {
    TimelineKeyframe *end = &timeline->indexed_end;
    if (!replay_position_equals(segment->start, timeline_keyframe_get_position(end)) ||
        !contains_keyframe(&timeline->record, source, &segment->end))
        return false;

    /* Thinning widens the spacing, so some of the segment's keyframes may be too close. */
    for (int32_t i = 0; i < segment->keyframe_count; i++)
        if (segment->keyframes[i].work >= timeline_get_keyframe_schedule(timeline).next_work)
            append_keyframe(timeline, &segment->keyframes[i]);

    int32_t first_marker = segment->end.marker_count - segment->marker_count;
    RESERVE(timeline->markers, timeline->marker_capacity, segment->end.marker_count);
    for (int32_t i = 0; i < segment->marker_count; i++)
        timeline->markers[first_marker + i] = segment->markers[i];

    buffer_free(&end->state);
    *end = segment->end;
    segment->end.state = (Buffer){};
    return true;
}

bool timeline_is_indexed(const Timeline *timeline) {
    return replay_position_equals(timeline_keyframe_get_position(&timeline->indexed_end),
                                  record_get_end(&timeline->record));
}

float timeline_get_progress(const Timeline *timeline) {
    int32_t indexed_ticks = timeline->indexed_end.tick, total_ticks = timeline->record.tick;
    return indexed_ticks < total_ticks ? (float)indexed_ticks / (float)total_ticks : 1;
}

static bool is_at_or_before(ReplayPosition a, ReplayPosition b) {
    return a.tick <= b.tick && a.command_count <= b.command_count;
}

/* Returns the latest keyframe at or before `target`. */
static const TimelineKeyframe *find_keyframe(const Timeline *timeline, ReplayPosition target) {
    if (is_at_or_before(timeline_keyframe_get_position(&timeline->indexed_end), target))
        return &timeline->indexed_end;
    const TimelineKeyframe *keyframe = get_last_keyframe(timeline);
    while (!is_at_or_before(timeline_keyframe_get_position(keyframe), target)) keyframe--;
    return keyframe;
}

StepStatus timeline_seek(const Timeline *timeline, Run *run, ReplayPosition target, int64_t work) {
    target = (ReplayPosition){max32(target.tick, 0), max32(target.command_count, 0)};
    const TimelineKeyframe *keyframe = find_keyframe(timeline, target);
    ReplayPosition now = record_get_end(&run->record);
    bool can_continue = is_at_or_before(timeline_keyframe_get_position(keyframe), now) &&
                        is_at_or_before(now, target) &&
                        record_extends(&timeline->record, &run->record);

    EventListener listener = run->listener;
    run_set_listener(run, (EventListener){});
    if (!can_continue && !run_restore_state(run, &timeline->record, keyframe->cursor,
                                            keyframe->state.data, keyframe->state.length))
        abort();
    StepStatus status = run_replay_to(run, &timeline->record, target, &work);
    run_set_listener(run, listener);
    return status;
}

const TimelineMarker *timeline_get_markers(const Timeline *timeline, int32_t *count) {
    *count = timeline->indexed_end.marker_count;
    return timeline->markers;
}

size_t timeline_get_snapshot_bytes(const Timeline *timeline) {
    return timeline->bytes;
}
