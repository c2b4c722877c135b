#include "features/common/scrubber.h"

#include "base/integer_math.h"
#include "run/jobs/seek_job.h"
#include "run/jobs/timeline_index_job.h"
#include "ui/int_list_attribute.h"

#include <math.h>

/* Covers the distance between two keyframes of any usual run, in a few milliseconds. */
constexpr int64_t SYNCHRONOUS_SEEK_WORK_MAX = WORK_SLICE;

static ReplayPosition get_run_position(const Scrubber *scrubber) {
    return record_get_end(&session_get_run(scrubber->session)->record);
}

static void cancel_seek(Scrubber *scrubber) {
    job_queue_cancel(scrubber->jobs, &scrubber->seek_job);
    scrubber->skip_offset = 0;
    session_set_seeking(scrubber->session, false);
}

/* ---- Seeking ---- */

static void finish_seek(Scrubber *scrubber, StepStatus status) {
    cancel_seek(scrubber);
    scrubber->is_record_invalid |= status == STEP_FAILED;
    scrubber->target = get_run_position(scrubber);
    session_notify_seek(scrubber->session);
}

static void on_seek_progress(void *context, float progress, const Buffer *) {
    Scrubber *scrubber = context;
    scrubber->seek_progress = progress;
}

static void on_seek_done(void *context, Buffer *output) {
    Scrubber *scrubber = context;
    finish_seek(scrubber, seek_job_apply_output(session_get_mutable_run(scrubber->session),
                                                timeline_get_record(scrubber->timeline),
                                                output->data, output->length));
}

void scrubber_seek(Scrubber *scrubber, ReplayPosition target) {
    cancel_seek(scrubber);
    scrubber->target = target;
    Run *run = session_get_mutable_run(scrubber->session);
    StepStatus status = timeline_seek(scrubber->timeline, run, target, SYNCHRONOUS_SEEK_WORK_MAX);
    if (status != STEP_UNFINISHED) {
        finish_seek(scrubber, status);
        return;
    }
    Buffer input = {};
    seek_job_write_input(&input, run, timeline_get_record(scrubber->timeline), target);
    scrubber->seek_progress = 0;
    scrubber->seek_job = job_queue_submit_buffer(scrubber->jobs, &input,
                                                 (JobRequest){.type = &SEEK_JOB,
                                                              .on_done = on_seek_done,
                                                              .on_progress = on_seek_progress,
                                                              .context = scrubber});
    session_set_seeking(scrubber->session, true);
    session_notify_seek(scrubber->session);
}

void scrubber_drag(Scrubber *scrubber, const char *slider_value) {
    int32_t tick;
    if (int_list_parse(slider_value, &tick, 1))
        scrubber_seek(scrubber, replay_position_at_tick(tick));
}

/* ---- Skipping ---- */

static bool is_indexing_finished(const Scrubber *scrubber) {
    return scrubber->is_record_invalid || timeline_is_indexed(scrubber->timeline);
}

/* Returns the position before the wave that is `wave_count` wave markers back from `end`. */
static ReplayPosition find_earlier_wave(const TimelineMarker *markers, int32_t end,
                                        int64_t wave_count) {
    ReplayPosition position = {};
    for (int32_t i = end - 1; i >= 0; i--) {
        if (markers[i].kind != MARKER_WAVE) continue;
        if (wave_count <= 0 && markers[i].position.tick != position.tick) break;
        position = markers[i].position;
        wave_count--;
    }
    return wave_count > 0 ? (ReplayPosition){} : position;
}

/* Sets `*destination` for the pending skip. Returns false if further indexing could change it. */
[[nodiscard]] static bool find_skip_destination(const Scrubber *scrubber,
                                                ReplayPosition *destination) {
    int32_t marker_count, index = 0, tick = scrubber->target.tick;
    const TimelineMarker *markers = timeline_get_markers(scrubber->timeline, &marker_count);
    if (scrubber->skip_offset < 0) {
        while (index < marker_count && markers[index].position.tick < tick) index++;
        *destination = find_earlier_wave(markers, index, -(int64_t)scrubber->skip_offset);
    } else {
        while (index < marker_count &&
               (markers[index].kind != MARKER_WAVE || markers[index].position.tick <= tick))
            index++;
        *destination = index < marker_count
                           ? markers[index].position
                           : record_get_end(timeline_get_record(scrubber->timeline));
    }
    return index < marker_count || is_indexing_finished(scrubber);
}

static void try_pending_skip(Scrubber *scrubber) {
    ReplayPosition destination;
    if (scrubber->skip_offset && find_skip_destination(scrubber, &destination))
        scrubber_seek(scrubber, destination);
}

void scrubber_skip_wave(Scrubber *scrubber, int32_t offset) {
    if (!scrubber_is_seeking(scrubber)) scrubber->target = get_run_position(scrubber);
    cancel_seek(scrubber);
    scrubber->skip_offset = offset < 0 ? offset : 1;
    session_set_seeking(scrubber->session, true);
    scrubber_start_indexing(scrubber);
    try_pending_skip(scrubber);
}

/* ---- Indexing ---- */

static void on_index_done(void *context, Buffer *output) {
    Scrubber *scrubber = context;
    scrubber->index_job = JOB_ID_NONE;
    if (timeline_index_job_apply_output(scrubber->timeline, output->data, output->length) ==
        STEP_FAILED)
        scrubber->is_record_invalid = true;
    scrubber_start_indexing(scrubber);
    try_pending_skip(scrubber);
}

void scrubber_start_indexing(Scrubber *scrubber) {
    if (scrubber->index_job != JOB_ID_NONE || is_indexing_finished(scrubber)) return;
    Buffer input = {};
    timeline_index_job_write_input(&input, scrubber->timeline);
    scrubber->index_job = job_queue_submit_buffer(
        scrubber->jobs, &input,
        (JobRequest){.type = &TIMELINE_INDEX_JOB, .on_done = on_index_done, .context = scrubber});
}

void scrubber_follow_run(Scrubber *scrubber) {
    Run *run = session_get_mutable_run(scrubber->session);
    cancel_seek(scrubber);
    if (!record_extends(&run->record, timeline_get_record(scrubber->timeline)))
        job_queue_cancel(scrubber->jobs, &scrubber->index_job);
    timeline_set_history(scrubber->timeline, run);
    scrubber->target = get_run_position(scrubber);
    scrubber_start_indexing(scrubber);
}

/* ---- Lifetime and state ---- */

void scrubber_open(Scrubber *scrubber, Session *session, JobQueue *jobs) {
    *scrubber = (Scrubber){
        .session = session,
        .jobs = jobs,
        .timeline = timeline_new(session_get_record(session), TIMELINE_DEFAULT_BYTES_MAX),
    };
}

void scrubber_close(Scrubber *scrubber) {
    if (!scrubber_is_open(scrubber)) return;
    job_queue_cancel(scrubber->jobs, &scrubber->seek_job);
    job_queue_cancel(scrubber->jobs, &scrubber->index_job);
    timeline_free(scrubber->timeline);
    *scrubber = (Scrubber){};
}

float scrubber_get_progress(const Scrubber *scrubber) {
    if (scrubber->skip_offset) return timeline_get_progress(scrubber->timeline);
    int32_t end_tick = max32(timeline_get_record(scrubber->timeline)->tick, 1);
    float run_progress = run_get_progress(session_get_run(scrubber->session), end_tick);
    if (scrubber->seek_job == JOB_ID_NONE) return run_progress;
    float target_progress = (float)clamp32(scrubber->target.tick, 0, end_tick) / (float)end_tick;
    return fmaxf(run_progress, target_progress * scrubber->seek_progress);
}
