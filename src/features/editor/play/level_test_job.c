#include "features/editor/play/level_test_job.h"

#include "bot/bot.h"
#include "run/jobs/run_transfer.h"

constexpr int32_t TICKS_PER_SAMPLE = 4;

/* ---- The report ---- */

void level_test_report_free(LevelTestReport *report) {
    free(report->waves);
    *report = (LevelTestReport){};
}

void level_test_report_init(LevelTestReport *report, const RunOptions *options) {
    level_test_report_free(report);
    int32_t waves_to_win = options->game->pack->maps[options->setup.map].waves_to_win;
    report->target_wave_count = waves_to_win > 0 ? waves_to_win : LEVEL_TEST_ENDLESS_WAVES;
    report->waves = NEW(WavePressure, report->target_wave_count);
}

static size_t get_waves_size(const LevelTestReport *report) {
    return (size_t)report->wave_count * sizeof(WavePressure);
}

static void write_report(Buffer *output, const LevelTestReport *report) {
    run_transfer_write_value(output, report, sizeof *report);
    run_transfer_write_value(output, report->waves, get_waves_size(report));
}

static void read_report(Codec *reader, LevelTestReport *report) {
    WavePressure *waves = report->waves;
    run_transfer_read_value(reader, report, sizeof *report);
    report->waves = waves;
    run_transfer_read_value(reader, waves, get_waves_size(report));
}

void level_test_job_read_partial(const Buffer *partial, LevelTestReport *report) {
    if (partial->length == 0) return;
    Codec reader = codec_make_reader(partial->data, partial->length);
    read_report(&reader, report);
}

void level_test_job_read_output(const Buffer *output, const Game *game, LevelTestReport *report,
                                Record *record) {
    Codec reader = codec_make_reader(output->data, output->length);
    read_report(&reader, report);
    run_transfer_read_history(&reader, game, record);
}

/* ---- The job ---- */

typedef struct {
    GameRegistry games;
    Run *run;
    Bot *bot;
    int32_t ticks_to_wait; /* Before the bot's next move. */
    Fixed route_length;    /* The greatest distance to an exit seen in the current wave. */
    int32_t leaked_lives;  /* Since the latest sample. */
    bool is_finished;
    LevelTestReport report;
} LevelTestState;

static void end_attempt(LevelTestState *state) {
    bot_free(state->bot);
    run_free(state->run);
}

/* A change in the run's lives would not do: a heal in the same sample offsets a leak. */
static void count_leaked_lives(void *context, const Event *event) {
    LevelTestState *state = context;
    if (event->kind == EVENT_ENEMY_LEAKED) state->leaked_lives += event->leak.lives_lost;
}

static void start_attempt(LevelTestState *state, const RunOptions *options, int32_t attempt_index) {
    state->run = run_new(options);
    run_set_listener(state->run,
                     (EventListener){count_leaked_lives, state, ~EVENT_BIT(EVENT_ENEMY_LEAKED)});
    state->bot = bot_new(state->run, (Strategy){});
    state->ticks_to_wait = 0;
    level_test_report_init(&state->report, options);
    state->report.attempt_index = attempt_index;
    state->report.lives = run_get_status(state->run)->lives;
}

/* Each enemy that is examined costs one unit of `work`. */
static void sample_pressure(LevelTestState *state, int64_t *work) {
    LevelTestReport *report = &state->report;
    const GameStatus *status = run_get_status(state->run);
    if (status->round < 1) return;
    if (status->round > report->wave_count) state->route_length = 1;
    report->wave_count = min32(status->round, report->target_wave_count);

    Fixed nearest = INT32_MAX;
    EnemySnapshot enemy;
    for (int32_t cursor = 0; defense_next_enemy(run_get_defense(state->run), &cursor, &enemy);) {
        state->route_length = max32(state->route_length, enemy.distance_to_exit);
        nearest = min32(nearest, enemy.distance_to_exit);
        --*work;
    }
    WavePressure *wave = &report->waves[report->wave_count - 1];
    wave->lives_lost += state->leaked_lives;
    state->leaked_lives = 0;
    report->lives = status->lives;
    int32_t reach_percent = clamp32(100 - (int64_t)nearest * 100 / state->route_length, 0, 99);
    wave->reach_percent = wave->lives_lost > 0 ? 100 : max32(wave->reach_percent, reach_percent);
}

static void check_outcome(LevelTestState *state) {
    LevelTestReport *report = &state->report;
    const GameStatus *status = run_get_status(state->run);
    if (status->phase == PHASE_LOST && report->attempt_index + 1 < LEVEL_TEST_ATTEMPTS) {
        RunOptions options = *run_get_options(state->run);
        options.setup.seed++;
        end_attempt(state);
        start_attempt(state, &options, report->attempt_index + 1);
        return;
    }
    int32_t cleared_count = defense_get_progress(run_get_defense(state->run))->rounds_cleared;
    if (status->phase == PHASE_LOST)
        report->outcome = LEVEL_TEST_LOST;
    else if (cleared_count >= report->target_wave_count)
        report->outcome = LEVEL_TEST_WON;
    state->is_finished = report->outcome != LEVEL_TEST_UNDECIDED || status->tick == TICK_MAX;
}

static void advance_run(LevelTestState *state, int64_t *work) {
    int32_t tick_count = min32(state->ticks_to_wait, TICKS_PER_SAMPLE);
    state->ticks_to_wait -= run_advance_metered(state->run, tick_count, work);
    if (run_is_idle(state->run)) state->ticks_to_wait = 0;
    sample_pressure(state, work);
    check_outcome(state);
}

static void apply_bot_move(LevelTestState *state, int64_t *work) {
    BotMove move = bot_get_move(state->bot, work);
    /* The bot validates its commands, and chooses again from the state in any case. */
    if (move.kind == BOT_COMMAND) (void)run_apply_command_metered(state->run, move.command, work);
    if (move.kind == BOT_WAIT) state->ticks_to_wait = move.ticks;
    if (move.kind == BOT_FINISHED) state->is_finished = true;
}

static void start_job(Job *job) {
    LevelTestState *state = job->state = NEW(LevelTestState, 1);
    Codec reader = codec_make_reader(job->input.data, job->input.length);
    RunOptions options = run_transfer_read_options(&reader, &state->games);
    start_attempt(state, &options, 0);
}

static bool step_job(Job *job) {
    LevelTestState *state = job->state;
    for (int64_t work = WORK_SLICE / 4; work > 0 && !state->is_finished;) {
        if (state->ticks_to_wait > 0)
            advance_run(state, &work);
        else
            apply_bot_move(state, &work);
    }
    if (state->is_finished) {
        write_report(&job->output, &state->report);
        run_transfer_write_history(&job->output, &state->run->record);
        return true;
    }
    job->progress = (float)state->report.wave_count / (float)state->report.target_wave_count;
    buffer_truncate(&job->partial, 0);
    write_report(&job->partial, &state->report);
    return false;
}

static void destroy_job(Job *job) {
    LevelTestState *state = job->state;
    end_attempt(state);
    level_test_report_free(&state->report);
    game_registry_free(&state->games);
    free(state);
}

const JobType LEVEL_TEST_JOB = {.start = start_job, .step = step_job, .destroy = destroy_job};
