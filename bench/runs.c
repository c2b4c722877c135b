/* What bench/runs.mjs calls: a run played by the bot, and its replay, seek and forecast. */
#include "bench_exports.h"

#include "bot/bot.h"
#include "run/game_registry.h"
#include "run/jobs/forecast_job.h"
#include "run/jobs/timeline_index_job.h"

static GameRegistry library;
static Run *run;
static Timeline *timeline;

static void index_timeline(void) {
    for (StepStatus status = STEP_UNFINISHED; status == STEP_UNFINISHED;) {
        Buffer input = {};
        timeline_index_job_write_input(&input, timeline);
        Buffer output = job_run(&TIMELINE_INDEX_JOB, input.data, input.length);
        status = timeline_index_job_apply_output(timeline, output.data, output.length);
        buffer_free(&input);
        buffer_free(&output);
    }
}

int32_t bench_get_round(void) {
    return run_get_status(run)->round;
}

int32_t bench_record_run(const char *game_key, int32_t map_index, int32_t round_count) {
    RunOptions options = run_options_get_default(game_registry_find_built_in(&library, game_key));
    if (map_index >= game_count_keys(options.game, CONTENT_MAP)) return 0;
    options.setup.map = map_index;
    run_free(run);
    run = run_new(&options);
    Bot *bot = bot_new(run, (Strategy){});
    do bot_play(bot, run, round_count, &(int64_t){WORK_UNLIMITED});
    while (bench_get_round() < round_count &&
           !run_apply_command(run, (Command){.kind = COMMAND_ENDLESS}).rejection);
    bot_free(bot);
    timeline_free(timeline);
    timeline = timeline_new(&run->record, TIMELINE_DEFAULT_BYTES_MAX);
    index_timeline();
    return run->record.tick;
}

double bench_replay_run(void) {
    const Record *record = timeline_get_record(timeline);
    Run *again = run_new(&record->options);
    if (run_replay_to(again, record, record_get_end(record), &(int64_t){WORK_UNLIMITED}) !=
        STEP_DONE)
        abort();
    double seconds = (double)again->record.tick / run_get_game(again)->engine->ticks_per_second;
    run_free(again);
    return seconds;
}

void bench_seek_tick(int32_t tick) {
    if (timeline_seek(timeline, run, replay_position_at_tick(tick), WORK_UNLIMITED) != STEP_DONE)
        abort();
}

bool bench_seek_wave(int32_t round) {
    int32_t count;
    const TimelineMarker *markers = timeline_get_markers(timeline, &count);
    for (int32_t i = 0; i < count; i++)
        if (markers[i].kind == MARKER_WAVE && markers[i].amount == round)
            return timeline_seek(timeline, run, markers[i].position, WORK_UNLIMITED) == STEP_DONE;
    return false;
}

void bench_run_forecast(void) {
    Buffer input = {};
    forecast_job_write_input(&input, run, nullptr, 0);
    Buffer output = job_run(&FORECAST_JOB, input.data, input.length);
    if (forecast_job_read_output(output.data, output.length).rejection) abort();
    buffer_free(&input);
    buffer_free(&output);
}
