#include "run/timeline_indexer.h"

#include "base/integer_math.h"

static constexpr int64_t MIN_SPACING_WORK_PER_BYTE = 4;

struct TimelineIndexer {
    const Record *record;
    Run *run;
    int64_t work; /* As TimelineKeyframe.work. */
    KeyframeSchedule schedule;
    TimelineSegment segment;
    int32_t marker_capacity, keyframe_capacity;
    int32_t earlier_marker_count; /* Of the timeline, before `segment.markers`. */
    size_t keyframe_bytes;
};

int64_t timeline_keyframe_get_spacing(const TimelineKeyframe *keyframe, int64_t spacing_work) {
    return clamp64(spacing_work, MIN_SPACING_WORK_PER_BYTE * (int64_t)keyframe->state.length,
                   INT64_MAX);
}

void timeline_segment_free(TimelineSegment *segment) {
    for (int32_t i = 0; i < segment->keyframe_count; i++) buffer_free(&segment->keyframes[i].state);
    buffer_free(&segment->end.state);
    free(segment->keyframes);
    free(segment->markers);
    *segment = (TimelineSegment){};
}

static TimelineMarker *get_last_marker(const TimelineIndexer *indexer) {
    const TimelineSegment *segment = &indexer->segment;
    return segment->marker_count ? &segment->markers[segment->marker_count - 1] : nullptr;
}

static void append_marker(TimelineIndexer *indexer, TimelineMarker marker) {
    TimelineSegment *segment = &indexer->segment;
    RESERVE(segment->markers, indexer->marker_capacity, segment->marker_count + 1);
    segment->markers[segment->marker_count++] = marker;
}

/* Leaks within one second share a marker. */
static void add_marker(TimelineIndexer *indexer, TimelineMarkerKind kind, int64_t amount) {
    const Run *run = indexer->run;
    ReplayPosition now = {run_get_status(run)->tick, run->record.end.command_count};
    TimelineMarker *last = get_last_marker(indexer);
    if (kind == MARKER_LEAK && last && last->kind == MARKER_LEAK &&
        now.tick - last->position.tick < run_get_game(run)->engine->ticks_per_second)
        last->amount = amount_add(last->amount, amount);
    else
        append_marker(indexer, (TimelineMarker){kind, now, amount});
}

static void on_event(void *context, const Event *event) {
    switch (event->kind) {
    case EVENT_WAVE_STARTED: add_marker(context, MARKER_WAVE, event->wave.round); break;
    case EVENT_TOWER_BUILT:
    case EVENT_SALE_UNDONE:
    case EVENT_OBSTACLE_CLEARED:
    case EVENT_TOWER_UPGRADED: add_marker(context, MARKER_PURCHASE, event->purchase.cost); break;
    case EVENT_ITEM_BOUGHT: add_marker(context, MARKER_PURCHASE, 0); break;
    case EVENT_TOWER_SOLD:
    case EVENT_PURCHASE_UNDONE: add_marker(context, MARKER_REFUND, event->refund.cash); break;
    case EVENT_SHIP_LOST: add_marker(context, MARKER_LEAK, 1); break;
    case EVENT_ENEMY_LEAKED: add_marker(context, MARKER_LEAK, event->leak.lives_lost); break;
    default: break;
    }
}

TimelineIndexer *timeline_indexer_new(const Record *record, const TimelineKeyframe *start,
                                      KeyframeSchedule schedule) {
    TimelineIndexer *indexer = NEW(TimelineIndexer, 1);
    *indexer = (TimelineIndexer){.record = record,
                                 .run = run_new(&record->options),
                                 .work = start->work,
                                 .schedule = schedule,
                                 .segment.start = timeline_keyframe_get_position(start)};
    if (!run_restore_state(indexer->run, record, start->cursor, start->state.data,
                           start->state.length))
        abort();
    if (start->marker_count) {
        indexer->earlier_marker_count = start->marker_count - 1;
        append_marker(indexer, start->last_marker);
    }
    run_set_listener(
        indexer->run,
        (EventListener){on_event, indexer, EVENT_DROPPABLE_KINDS | EVENT_BIT(EVENT_ENEMY_KILLED)});
    return indexer;
}

void timeline_indexer_free(TimelineIndexer *indexer) {
    timeline_segment_free(&indexer->segment);
    run_free(indexer->run);
    free(indexer);
}

static TimelineKeyframe capture_keyframe(const TimelineIndexer *indexer) {
    const TimelineMarker *last = get_last_marker(indexer);
    TimelineKeyframe keyframe = {
        .cursor = indexer->run->record.end,
        .tick = indexer->run->record.tick,
        .work = indexer->work,
        .marker_count = indexer->earlier_marker_count + indexer->segment.marker_count,
        .last_marker = last ? *last : (TimelineMarker){},
    };
    run_write_state(indexer->run, &keyframe.state);
    return keyframe;
}

static void add_keyframe(TimelineIndexer *indexer) {
    TimelineSegment *segment = &indexer->segment;
    RESERVE(segment->keyframes, indexer->keyframe_capacity, segment->keyframe_count + 1);
    TimelineKeyframe *keyframe = &segment->keyframes[segment->keyframe_count++];
    *keyframe = capture_keyframe(indexer);
    indexer->keyframe_bytes += keyframe->state.length;
    indexer->schedule.next_work =
        indexer->work + timeline_keyframe_get_spacing(keyframe, indexer->schedule.spacing_work);
}

StepStatus timeline_indexer_step(TimelineIndexer *indexer, int64_t work) {
    StepStatus status;
    do {
        int64_t budget = clamp64(indexer->schedule.next_work - indexer->work, 0, work);
        int64_t left = budget;
        status =
            run_replay_to(indexer->run, indexer->record, record_get_end(indexer->record), &left);
        work -= budget - left;
        indexer->work += budget - left;
        if (indexer->work >= indexer->schedule.next_work) add_keyframe(indexer);
    } while (status == STEP_UNFINISHED && work > 0);
    return status;
}

size_t timeline_indexer_get_keyframe_bytes(const TimelineIndexer *indexer) {
    return indexer->keyframe_bytes;
}

TimelineSegment timeline_indexer_finish(TimelineIndexer *indexer) {
    TimelineSegment segment = indexer->segment;
    segment.end = capture_keyframe(indexer);
    indexer->segment = (TimelineSegment){};
    return segment;
}
