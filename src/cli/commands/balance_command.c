#include "cli/commands/balance_command.h"

#include "base/integer_math.h"
#include "cli/balance/balance_report.h"
#include "cli/balance/balance_study.h"
#include "cli/common/input_file.h"

#include <stdio.h>
#include <strings.h>
#include <unistd.h>

enum {
    FLAG_JSON,
    FLAG_SEEDS,
    FLAG_MAP,
    FLAG_DIFFICULTY,
    FLAG_HERO,
    FLAG_ROUNDS,
    FLAG_STRATEGY,
    FLAG_JOBS
};
static constexpr int32_t DEFAULT_SEED_COUNT = 3;
static constexpr int32_t SEEDS_MAX = 10000;
static constexpr int32_t DEFAULT_ENDLESS_ROUNDS = 30;
static constexpr int32_t JOBS_MAX = 1024;

static void show_progress(int32_t done, int32_t total) {
    static const char BAR[] = "##############################";
    int width = (int)sizeof BAR - 1;
    fprintf(stderr, "\r[%-*.*s] %d of %d runs%s", width, (int)((int64_t)width * done / total), BAR,
            done, total, done == total ? "\n" : "");
}

/* Sets `*hero_numbers` to a bit for each GameSetup.hero_number to play with. */
static ExitStatus parse_heroes(const Game *game, const Arguments *arguments,
                               uint32_t *hero_numbers) {
    static const char PREFIX[] = "hero=";
    const char *key = arguments->flags[FLAG_HERO];
    if (arguments->operand_count > 1) {
        const char *operand = arguments->operands[1];
        if (key || strncasecmp(operand, PREFIX, sizeof PREFIX - 1) != 0)
            return cli_fail(EXIT_STATUS_USAGE, "unexpected argument \"%s\"", operand);
        key = operand + sizeof PREFIX - 1;
    }
    int32_t hero = key ? game_find_key(game, CONTENT_HERO, key) : -1;
    *hero_numbers = 1U << (hero + 1);
    if (!key || hero >= 0 || strcasecmp(key, "none") == 0) return EXIT_STATUS_OK;
    if (strcasecmp(key, "all") != 0)
        return cli_fail(EXIT_STATUS_USAGE, "%s has no hero \"%s\"", game->key, key);
    *hero_numbers = (2U << game->pack->hero_count) - 1;
    return EXIT_STATUS_OK;
}

static ExitStatus configure_study(BalanceStudy *study, const Arguments *arguments) {
    const Pack *pack = study->game->pack;
    if (!pack) return cli_fail(EXIT_STATUS_USAGE, "%s is not a tower defense", study->game->key);
    const char *map_key = arguments->flags[FLAG_MAP],
               *difficulty_key = arguments->flags[FLAG_DIFFICULTY];
    int32_t only_map = map_key ? game_find_key(study->game, CONTENT_MAP, map_key) : 0;
    if (only_map < 0)
        return cli_fail(EXIT_STATUS_USAGE, "%s has no map \"%s\"", pack->key, map_key);
    int32_t end_map = map_key ? only_map + 1 : pack->map_count, round_limit = 0;
    for (int32_t map = only_map; map < end_map; map++) {
        int32_t waves_to_win = pack->maps[map].waves_to_win;
        round_limit = max32(round_limit, waves_to_win ? waves_to_win : ROUND_MAX);
        study->last_round =
            max32(study->last_round, waves_to_win ? waves_to_win : DEFAULT_ENDLESS_ROUNDS);
    }
    if (!arguments_get_number(arguments, FLAG_SEEDS, 1, SEEDS_MAX, &study->seed_count) ||
        !arguments_get_number(arguments, FLAG_ROUNDS, 1, round_limit, &study->last_round))
        return EXIT_STATUS_USAGE;

    uint32_t hero_numbers = 0;
    ExitStatus status = parse_heroes(study->game, arguments, &hero_numbers);
    if (status != EXIT_STATUS_OK) return status;

    if (!difficulty_key) difficulty_key = DIFFICULTY_KEYS[DIFFICULTY_NORMAL];
    Error error = {};
    for (int32_t map = only_map; map < end_map; map++)
        for (int i = 0; i < DIFFICULTY_COUNT; i++) {
            if (strcasecmp(difficulty_key, "all") != 0 &&
                strcasecmp(difficulty_key, DIFFICULTY_KEYS[i]) != 0)
                continue;
            for (uint32_t rest = hero_numbers; rest; rest &= rest - 1) {
                GameSetup setup = {map, .difficulty = (Difficulty)i,
                                   .hero_number = __builtin_ctz(rest)};
                if (!balance_study_add_series(study, setup, arguments->flags[FLAG_STRATEGY],
                                              &error))
                    return cli_fail(EXIT_STATUS_USAGE, "%s", error.message);
            }
        }
    if (study->series_count) return EXIT_STATUS_OK;
    return cli_fail(EXIT_STATUS_USAGE, "--difficulty takes easy, normal, hard or all, not \"%s\"",
                    difficulty_key);
}

static ExitStatus run_balance(const Arguments *arguments) {
    int32_t jobs = clamp32(sysconf(_SC_NPROCESSORS_ONLN), 1, JOBS_MAX);
    if (!arguments_get_number(arguments, FLAG_JOBS, 1, JOBS_MAX, &jobs)) return EXIT_STATUS_USAGE;
    GameRegistry registry = {};
    BalanceStudy study = {.seed_count = DEFAULT_SEED_COUNT};
    ExitStatus status = input_resolve_game(&registry, arguments->operands[0], &study.game);
    if (status == EXIT_STATUS_OK) status = configure_study(&study, arguments);
    if (status == EXIT_STATUS_OK) {
        balance_study_run(&study, jobs, isatty(STDERR_FILENO) ? show_progress : nullptr);
        Buffer text = {};
        (arguments->flags[FLAG_JSON] ? balance_report_write_json
                                     : balance_report_write_text)(&study, &text);
        cli_print_and_free(&text);
    }
    balance_study_free(&study);
    game_registry_free(&registry);
    return status;
}

const Subcommand BALANCE_SUBCOMMAND = {
    .name = "balance",
    .operands = "PACK [hero=KEY]",
    .summary = "Have the bot try many strategies, and report how they fare",
    .details =
        "PACK is a pack's file, or a built-in tower defense. hero=KEY is the same as --hero KEY.",
    .min_operands = 1,
    .max_operands = 2,
    .flags =
        {
            [FLAG_JSON] = {"json", nullptr, "Print the report as JSON"},
            [FLAG_SEEDS] = {"seeds", "N", "Runs for each strategy (default: 3)"},
            [FLAG_MAP] = {"map", "KEY", "Only this map"},
            [FLAG_DIFFICULTY] = {"difficulty", "D", "easy, normal, hard or all (default: normal)"},
            [FLAG_HERO] = {"hero", "KEY", "A hero, none or all (default: none)"},
            [FLAG_ROUNDS] = {"rounds", "N", "Clearing this wins (default: the last, or 30)"},
            [FLAG_STRATEGY] = {"strategy", "A,B", "Only these, named as for the bot command"},
            [FLAG_JOBS] = {"jobs", "N", "Threads (default: one for each core)"},
        },
    .run = run_balance,
};
