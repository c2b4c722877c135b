#include "run/jobs/debrief_job.h"

#include "run/jobs/run_transfer.h"

typedef struct {
    GameRegistry games;
    Record record;
    DebriefBuilder *builder;
} DebriefJobState;

void debrief_job_write_input(Buffer *input, const Record *record) {
    run_transfer_write_record(input, record);
}

static size_t get_towers_size(const Debrief *debrief) {
    return (size_t)debrief->tower_count * sizeof *debrief->towers;
}

static size_t get_kills_size(const Debrief *debrief) {
    return (size_t)(debrief->width * debrief->height) * sizeof *debrief->kills_by_cell;
}

static void start_job(Job *job) {
    DebriefJobState *state = job->state = NEW(DebriefJobState, 1);
    Codec reader = codec_make_reader(job->input.data, job->input.length);
    run_transfer_read_record(&reader, &state->games, &state->record);
    state->builder = debrief_builder_new(&state->record);
}

/* The output is empty on failure. */
static bool step_job(Job *job) {
    DebriefJobState *state = job->state;
    Debrief *debrief = nullptr;
    StepStatus status = debrief_builder_step(state->builder, WORK_SLICE, &debrief);
    job->progress = debrief_builder_get_progress(state->builder);
    if (status == STEP_DONE) {
        run_transfer_write_value(&job->output, debrief, sizeof *debrief);
        run_transfer_write_value(&job->output, debrief->towers, get_towers_size(debrief));
        run_transfer_write_value(&job->output, debrief->kills_by_cell, get_kills_size(debrief));
    }
    debrief_free(debrief);
    return status != STEP_UNFINISHED;
}

static void destroy_job(Job *job) {
    DebriefJobState *state = job->state;
    debrief_builder_free(state->builder);
    record_free(&state->record);
    game_registry_free(&state->games);
    free(state);
}

const JobType DEBRIEF_JOB = {start_job, step_job, destroy_job};

Debrief *debrief_job_read_output(const void *output, size_t length) {
    if (!length) return nullptr;
    Codec reader = codec_make_reader(output, length);
    Debrief *debrief = NEW(Debrief, 1);
    run_transfer_read_value(&reader, debrief, sizeof *debrief);

    /* The pointers in the payload refer to the job's memory, so both are replaced. */
    debrief->towers = debrief->tower_count ? NEW(TowerStatistics, debrief->tower_count) : nullptr;
    debrief->kills_by_cell =
        debrief->width ? NEW(int32_t, debrief->width * debrief->height) : nullptr;
    run_transfer_read_value(&reader, debrief->towers, get_towers_size(debrief));
    run_transfer_read_value(&reader, debrief->kills_by_cell, get_kills_size(debrief));
    return debrief;
}
