#include "run/jobs/timeline_index_job.h"

#include "run/jobs/run_transfer.h"

/* A job ends after this much work, about 0.1 s, or once its keyframes take this many bytes. */
static constexpr int64_t BATCH_WORK = 40 * WORK_SLICE;
static constexpr size_t BATCH_BYTES = 1024 * 1024;

typedef struct {
    GameRegistry games;
    Record record;
    TimelineIndexer *indexer;
    int64_t work_left;
} TimelineIndexJobState;

/* Precedes the history, the markers, the keyframes and the end of a segment. */
typedef struct {
    StepStatus status;
    ReplayPosition start;
    int32_t marker_count, keyframe_count;
} SegmentHeader;

static void write_keyframe(Buffer *output, const TimelineKeyframe *keyframe) {
    TimelineKeyframe header = *keyframe;
    header.state = (Buffer){};
    run_transfer_write_value(output, &header, sizeof header);
    run_transfer_write_bytes(output, keyframe->state.data, keyframe->state.length);
}

/* The caller frees the result's `state`. */
static TimelineKeyframe read_keyframe(Codec *reader) {
    TimelineKeyframe keyframe;
    run_transfer_read_value(reader, &keyframe, sizeof keyframe);
    size_t length = 0;
    const void *state = run_transfer_read_bytes(reader, &length);
    buffer_append(&keyframe.state, state, length);
    return keyframe;
}

void timeline_index_job_write_input(Buffer *input, const Timeline *timeline) {
    KeyframeSchedule schedule = timeline_get_keyframe_schedule(timeline);
    run_transfer_write_record(input, timeline_get_record(timeline));
    write_keyframe(input, timeline_get_indexed_end(timeline));
    run_transfer_write_value(input, &schedule, sizeof schedule);
}

static void start_job(Job *job) {
    TimelineIndexJobState *state = job->state = NEW(TimelineIndexJobState, 1);
    Codec reader = codec_make_reader(job->input.data, job->input.length);
    run_transfer_read_record(&reader, &state->games, &state->record);
    TimelineKeyframe start = read_keyframe(&reader);
    KeyframeSchedule schedule;
    run_transfer_read_value(&reader, &schedule, sizeof schedule);
    state->indexer = timeline_indexer_new(&state->record, &start, schedule);
    /* With a large state the batch is longer, so that transferring it stays the smaller cost. */
    state->work_left = timeline_keyframe_get_spacing(&start, BATCH_WORK);
    buffer_free(&start.state);
}

static bool step_job(Job *job) {
    TimelineIndexJobState *state = job->state;
    StepStatus status = timeline_indexer_step(state->indexer, WORK_SLICE);
    state->work_left -= WORK_SLICE;
    if (status == STEP_UNFINISHED && state->work_left > 0 &&
        timeline_indexer_get_keyframe_bytes(state->indexer) < BATCH_BYTES)
        return false;

    TimelineSegment segment = timeline_indexer_finish(state->indexer);
    SegmentHeader header = {status, segment.start, segment.marker_count, segment.keyframe_count};
    run_transfer_write_value(&job->output, &header, sizeof header);
    run_transfer_write_history(&job->output, &state->record);
    run_transfer_write_value(&job->output, segment.markers,
                             (size_t)segment.marker_count * sizeof *segment.markers);
    for (int32_t i = 0; i < segment.keyframe_count; i++)
        write_keyframe(&job->output, &segment.keyframes[i]);
    write_keyframe(&job->output, &segment.end);
    timeline_segment_free(&segment);
    return true;
}

static void destroy_job(Job *job) {
    TimelineIndexJobState *state = job->state;
    timeline_indexer_free(state->indexer);
    record_free(&state->record);
    game_registry_free(&state->games);
    free(state);
}

const JobType TIMELINE_INDEX_JOB = {start_job, step_job, destroy_job};

static TimelineSegment read_segment(Codec *reader, const SegmentHeader *header) {
    TimelineSegment segment = {.start = header->start,
                               .markers = NEW(TimelineMarker, header->marker_count),
                               .marker_count = header->marker_count,
                               .keyframes = NEW(TimelineKeyframe, header->keyframe_count),
                               .keyframe_count = header->keyframe_count};
    run_transfer_read_value(reader, segment.markers,
                            (size_t)segment.marker_count * sizeof *segment.markers);
    for (int32_t i = 0; i < segment.keyframe_count; i++)
        segment.keyframes[i] = read_keyframe(reader);
    segment.end = read_keyframe(reader);
    return segment;
}

StepStatus timeline_index_job_apply_output(Timeline *timeline, const void *output, size_t length) {
    const Record *current = timeline_get_record(timeline);
    Codec reader = codec_make_reader(output, length);
    SegmentHeader header;
    run_transfer_read_value(&reader, &header, sizeof header);
    Record submitted = {};
    run_transfer_read_history(&reader, current->options.game, &submitted);
    TimelineSegment segment = read_segment(&reader, &header);
    bool failed = timeline_append_segment(timeline, &submitted, &segment) &&
                  header.status == STEP_FAILED && record_extends(current, &submitted);
    timeline_segment_free(&segment);
    record_free(&submitted);
    return failed ? STEP_FAILED : timeline_is_indexed(timeline) ? STEP_DONE : STEP_UNFINISHED;
}
