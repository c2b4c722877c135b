#include "features/scores/score_filters.h"

#include "base/integer_math.h"

constexpr int32_t SECONDS_PER_DAY = 24 * 60 * 60;

/* The highest bit in the day number of a date up to the year 9999. */
constexpr int32_t DAY_TOP_BIT = 1 << 21;

static int32_t get_today(const ScoreFilters *filters) {
    return (int32_t)(platform_get_unix_ms(filters->platform) / 1000 / SECONDS_PER_DAY);
}

static int32_t convert_day_to_date(int32_t day) {
    return date_from_unix_seconds((int64_t)day * SECONDS_PER_DAY);
}

/* A binary search, since dates increase with days. */
static int32_t convert_date_to_day(int32_t date) {
    int32_t day = 0;
    for (int32_t bit = DAY_TOP_BIT; bit; bit /= 2)
        if (convert_day_to_date(day + bit) <= date) day += bit;
    return day;
}

static RunOptions make_daily_options(const Game *game, int32_t day) {
    RunOptions options = run_options_get_default(game);
    run_options_set_daily(&options, convert_day_to_date(day));
    return options;
}

RunOptions score_filters_get_daily_options(const ScoreFilters *filters, const Game *game) {
    return make_daily_options(game, get_today(filters));
}

static const Game *get_selected_game(const ScoreFilters *filters) {
    return catalog_get_game(filters->catalog, filters->values[SCORE_FILTER_GAME]);
}

RunOptions score_filters_get_run_options(const ScoreFilters *filters) {
    const int32_t *values = filters->values;
    RunOptions options = make_daily_options(get_selected_game(filters), values[SCORE_FILTER_DAY]);
    if (!values[SCORE_FILTER_DAILY]) {
        options.daily = 0;
        options.setup.map = values[SCORE_FILTER_MAP];
    }
    options.setup.difficulty = (Difficulty)values[SCORE_FILTER_DIFFICULTY];
    options.assisted = values[SCORE_FILTER_ASSISTED];
    return options;
}

void score_filters_select_table(ScoreFilters *filters, const ResultTable *table) {
    const RunOptions *options = &table->options;
    int32_t *values = filters->values;
    values[SCORE_FILTER_GAME] = catalog_add_game(filters->catalog, options->game);
    values[SCORE_FILTER_MAP] = options->setup.map;
    values[SCORE_FILTER_DAY] =
        options->daily ? convert_date_to_day(options->daily) : get_today(filters);
    values[SCORE_FILTER_DAILY] = options->daily != 0;
    values[SCORE_FILTER_DIFFICULTY] = (int32_t)options->setup.difficulty;
    values[SCORE_FILTER_ASSISTED] = options->assisted;
    values[SCORE_FILTER_ENDLESS] = table->endless;
}

/* Games and maps wrap around. Days stop at today. */
static int32_t get_adjacent_value(const ScoreFilters *filters, ScoreFilter filter,
                                  int32_t direction) {
    int32_t value = filters->values[filter];
    if (filter == SCORE_FILTER_DAY)
        return clamp32(value + direction, 0, max32(value, get_today(filters)));
    int32_t count = filter == SCORE_FILTER_GAME
                        ? catalog_count_games(filters->catalog)
                        : max32(game_count_keys(get_selected_game(filters), CONTENT_MAP), 1);
    do value = (value + count + direction) % count;
    while (filter == SCORE_FILTER_GAME && !catalog_get_entry(filters->catalog, value)->listed);
    return value;
}

bool score_filters_can_step(const ScoreFilters *filters, ScoreFilter filter, int32_t direction) {
    return get_adjacent_value(filters, filter, direction) != filters->values[filter];
}

bool score_filters_set(ScoreFilters *filters, ScoreFilter filter, int32_t amount) {
    int32_t value_count = filter == SCORE_FILTER_DIFFICULTY ? DIFFICULTY_COUNT : 2;
    if (filter <= SCORE_FILTER_DAY)
        filters->values[filter] = get_adjacent_value(filters, filter, amount < 0 ? -1 : 1);
    else if (amount >= 0 && amount < value_count)
        filters->values[filter] = amount;
    else
        return false;
    if (filter == SCORE_FILTER_GAME) filters->values[SCORE_FILTER_MAP] = 0;
    return true;
}

bool score_filters_has_endless_table(const ScoreFilters *filters) {
    const Pack *pack = get_selected_game(filters)->pack;
    return pack && pack->maps[score_filters_get_run_options(filters).setup.map].waves_to_win > 0;
}

ResultTable score_filters_get_table(const ScoreFilters *filters) {
    return (ResultTable){.options = score_filters_get_run_options(filters),
                         .endless = filters->values[SCORE_FILTER_ENDLESS] &&
                                    score_filters_has_endless_table(filters)};
}
