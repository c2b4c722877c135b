#include "cli/balance/balance_study.h"

#include "base/integer_math.h"

#include <pthread.h>
#include <string.h>

static bool get_list_item(const char *names, int32_t index, Buffer *name) {
    for (; index > 0; index--) {
        names = strchr(names, ',');
        if (!names) return false;
        names++;
    }
    buffer_printf(name, "%.*s", (int)strcspn(names, ","), names);
    return true;
}

bool balance_study_add_series(BalanceStudy *study, GameSetup setup, const char *names,
                              Error *error) {
    for (int32_t i = 0;; i++) {
        Buffer name = {};
        if (names ? !get_list_item(names, i, &name)
                  : !strategy_get_name(study->game, setup.map, i, &name))
            return true;
        RESERVE(study->series, study->series_capacity, study->series_count + 1);
        StudySeries *series = &study->series[study->series_count++];
        *series = (StudySeries){setup, name, .outcomes = NEW(StudyOutcome, study->seed_count)};
        if (!strategy_parse(study->game, buffer_get_string(&name), &series->strategy, error))
            return false;
    }
}

void balance_study_free(BalanceStudy *study) {
    for (int32_t i = 0; i < study->series_count; i++) {
        buffer_free(&study->series[i].name);
        free(study->series[i].outcomes);
    }
    free(study->series);
}

static Run *play_run(const BalanceStudy *study, const StudySeries *series, int32_t seed) {
    RunOptions options = run_options_get_default(study->game);
    options.setup = series->setup;
    options.setup.seed = (uint64_t)seed;
    Run *run = run_new(&options);
    Bot *bot = bot_new(run, series->strategy);
    bot_play(bot, run, study->last_round, &(int64_t){WORK_UNLIMITED});
    bot_free(bot);
    return run;
}

static bool is_unrestricted(Strategy strategy) {
    return strategy.style == BOT_STYLE_SKILLED && !strategy.avoids_casts &&
           __builtin_popcountll(strategy.excluded_towers) <= 1;
}

typedef struct {
    BalanceStudy *study;
    void (*on_progress)(int32_t done, int32_t total);
    pthread_mutex_t lock;
    int32_t next_index, done, total;
} StudyQueue;

/* The lock is held except while playing. */
static void *run_worker(void *context) {
    StudyQueue *queue = context;
    BalanceStudy *study = queue->study;
    pthread_mutex_lock(&queue->lock);
    while (queue->next_index < queue->total) {
        int32_t index = queue->next_index % study->seed_count;
        StudySeries *series = &study->series[queue->next_index++ / study->seed_count];
        pthread_mutex_unlock(&queue->lock);
        Run *run = play_run(study, series, index + 1);
        pthread_mutex_lock(&queue->lock);
        const GameStatus *end = run_get_status(run);
        series->outcomes[index] =
            (StudyOutcome){end->phase != PHASE_LOST, end->round, end->lives, end->tick};
        usage_statistics_add_run(&series->usage, run);
        if (is_unrestricted(series->strategy)) usage_statistics_add_run(&study->usage, run);
        run_free(run);
        if (queue->on_progress) queue->on_progress(++queue->done, queue->total);
    }
    pthread_mutex_unlock(&queue->lock);
    return nullptr;
}

void balance_study_run(BalanceStudy *study, int32_t thread_count,
                       void (*on_progress)(int32_t done, int32_t total)) {
    StudyQueue queue = {study, on_progress, PTHREAD_MUTEX_INITIALIZER,
                        .total = study->series_count * study->seed_count};
    pthread_t *threads = NEW(pthread_t, thread_count);
    int32_t started = 0;
    while (started < thread_count - 1 &&
           pthread_create(&threads[started], nullptr, run_worker, &queue) == 0)
        started++;
    run_worker(&queue);
    while (started) pthread_join(threads[--started], nullptr);
    free(threads);
}
