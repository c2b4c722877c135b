#include "cli/balance/balance_report.h"

#include "base/integer_math.h"
#include "cli/balance/usage_report.h"

static constexpr int32_t TICKS_PER_MINUTE = 60 * DEFENSE_TICKS_PER_SECOND;

typedef struct {
    int32_t wins, mean_lives, mean_minutes; /* The means are over the wins. */
    int32_t earliest_loss, median_loss, latest_loss;
} SeriesSummary;

static int compare_rounds(const void *a, const void *b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

static SeriesSummary summarize_series(const BalanceStudy *study, const StudySeries *series) {
    int32_t *losses = NEW(int32_t, study->seed_count), loss_count = 0;
    int64_t lives = 0, ticks = 0;
    for (const StudyOutcome *outcome = series->outcomes;
         outcome < series->outcomes + study->seed_count; outcome++) {
        if (!outcome->won) losses[loss_count++] = outcome->round;
        if (outcome->won) lives += outcome->lives, ticks += outcome->ticks;
    }
    qsort(losses, (size_t)loss_count, sizeof *losses, compare_rounds);
    int32_t wins = study->seed_count - loss_count;
    SeriesSummary summary = {
        .wins = wins,
        .mean_lives = (int32_t)(lives / max32(1, wins)),
        .mean_minutes =
            (int32_t)((ticks / max32(1, wins) + TICKS_PER_MINUTE / 2) / TICKS_PER_MINUTE),
        .earliest_loss = losses[0],
        .median_loss = losses[loss_count / 2],
        .latest_loss = losses[max32(0, loss_count - 1)],
    };
    free(losses);
    return summary;
}

static const char *get_hero_key(const BalanceStudy *study, const StudySeries *series) {
    int32_t number = series->setup.hero_number;
    return number ? pack_get_hero_tower(study->game->pack, number - 1)->key : nullptr;
}

static bool has_same_setup(const StudySeries *a, const StudySeries *b) {
    return a->setup.map == b->setup.map && a->setup.difficulty == b->setup.difficulty &&
           a->setup.hero_number == b->setup.hero_number;
}

static void describe_series(const BalanceStudy *study, const StudySeries *series, Buffer *text) {
    if (series == study->series || !has_same_setup(series, series - 1)) {
        buffer_printf(text, "\n%s, %s", study->game->pack->maps[series->setup.map].key,
                      DIFFICULTY_KEYS[series->setup.difficulty]);
        if (get_hero_key(study, series)) buffer_printf(text, ", %s", get_hero_key(study, series));
        buffer_printf(text, "\n  %-32s %5s %11s %8s  %s\n", "Strategy", "Wins", "Lives left",
                      "Minutes", "Lost in round");
    }
    SeriesSummary summary = summarize_series(study, series);
    buffer_printf(text, "  %-32s %4d%%", series->name.data, summary.wins * 100 / study->seed_count);
    if (summary.wins)
        buffer_printf(text, " %11d %8d", summary.mean_lives, summary.mean_minutes);
    else
        buffer_printf(text, " %11s %8s", "-", "-");
    if (summary.wins < study->seed_count) buffer_printf(text, "  %d", summary.earliest_loss);
    if (summary.latest_loss > summary.earliest_loss)
        buffer_printf(text, " to %d, median %d", summary.latest_loss, summary.median_loss);
    buffer_append_string(text, "\n");
}

static bool has_shorter_map(const BalanceStudy *study) {
    for (int32_t i = 0; i < study->series_count; i++) {
        int32_t waves_to_win = study->game->pack->maps[study->series[i].setup.map].waves_to_win;
        if (waves_to_win > 0 && waves_to_win < study->last_round) return true;
    }
    return false;
}

void balance_report_write_text(const BalanceStudy *study, Buffer *text) {
    buffer_printf(text, "%s: %d runs; a win is clearing round %d%s\n", study->game->name,
                  study->series_count * study->seed_count, study->last_round,
                  has_shorter_map(study) ? ", or the last of a shorter map" : "");
    for (int32_t i = 0; i < study->series_count; i++)
        describe_series(study, &study->series[i], text);
    if (!study->usage.run_count) return;
    buffer_append_string(text, "\nWhen the bot chooses freely");
    usage_report_write_text(&study->usage, study->game->pack, text);
}

static void write_series(const BalanceStudy *study, const StudySeries *series, JsonWriter *json) {
    int32_t wins = summarize_series(study, series).wins;
    json_begin_object(json, nullptr);
    json_write_string(json, "map", study->game->pack->maps[series->setup.map].key);
    json_write_string(json, "difficulty", DIFFICULTY_KEYS[series->setup.difficulty]);
    if (get_hero_key(study, series)) json_write_string(json, "hero", get_hero_key(study, series));
    json_write_string(json, "strategy", series->name.data);
    json_write_int(json, "wins", wins);
    json_write_scaled(json, "win-rate", wins * 1000 / study->seed_count, 1000);
    json_begin_array(json, "runs");
    for (int32_t i = 0; i < study->seed_count; i++) {
        json_begin_object(json, nullptr);
        json_write_int(json, "seed", i + 1);
        json_write_bool(json, "won", series->outcomes[i].won);
        json_write_int(json, "round", series->outcomes[i].round);
        json_write_int(json, "lives", series->outcomes[i].lives);
        json_write_int(json, "ticks", series->outcomes[i].ticks);
        json_end_object(json);
    }
    json_end_array(json);
    usage_report_write_json(&series->usage, study->game->pack, json);
    json_end_object(json);
}

void balance_report_write_json(const BalanceStudy *study, Buffer *text) {
    JsonWriter json = {.output = text};
    json_begin_object(&json, nullptr);
    json_write_string(&json, "game", study->game->key);
    json_write_int(&json, "seeds", study->seed_count);
    json_write_int(&json, "rounds", study->last_round);
    json_begin_array(&json, "strategies");
    for (int32_t i = 0; i < study->series_count; i++) write_series(study, &study->series[i], &json);
    json_end_array(&json);
    if (study->usage.run_count) usage_report_write_json(&study->usage, study->game->pack, &json);
    json_end_object(&json);
}
