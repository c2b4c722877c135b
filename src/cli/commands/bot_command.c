#include "cli/commands/bot_command.h"

#include "base/integer_math.h"
#include "bot/bot.h"
#include "cli/common/input_file.h"
#include "run/script/script_line.h"
#include "run/script/script_writer.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

static constexpr int32_t DEFAULT_ROUNDS = 60;

typedef struct {
    Buffer game_line;        /* The options for the `game` line. */
    Buffer sandbox_commands; /* The lines that follow it. */
    const char *pack_path, *strategy;
    int64_t rounds;
    bool endless, sandbox;
} BotOptions;

/* Returns the text after `key=` in `word`, or nullptr. */
static const char *get_option_value(const char *word, const char *key) {
    size_t length = strlen(key);
    return strncasecmp(word, key, length) == 0 && word[length] == '=' ? word + length + 1 : nullptr;
}

static bool parse_sandbox_option(BotOptions *options, const char *word) {
    static const char *const VERBS[] = {"round", "cash", "lives"};
    for (int i = 0; i < COUNT_OF(VERBS); i++) {
        const char *value = get_option_value(word, VERBS[i]);
        if (!value) continue;
        buffer_printf(&options->sandbox_commands, "\n%s \"%s\"", VERBS[i], value);
        return options->sandbox = true;
    }
    return false;
}

/* Any option that is not the bot's own is passed to the `game` line. Returns false for an invalid
 * `rounds`. */
static bool parse_option(BotOptions *options, const char *word) {
    const char *rounds = get_option_value(word, "rounds");
    const char *strategy = get_option_value(word, "strategy");
    const char *pack_path = get_option_value(word, "pack");
    if (rounds)
        return word_parse_signed(rounds, &options->rounds) && options->rounds >= 1 &&
               options->rounds <= ROUND_MAX;
    if (strategy)
        options->strategy = strategy;
    else if (pack_path)
        options->pack_path = pack_path;
    else if (word_equals(word, "endless"))
        options->endless = true;
    else if (word_equals(word, "sandbox"))
        options->sandbox = true;
    else if (!parse_sandbox_option(options, word))
        buffer_printf(&options->game_line, " %s", word);
    return true;
}

/* A ScriptPackLoader whose `context` is the game. */
static const Game *get_resolved_game(void *context, const char *, Error *) {
    return context;
}

static ExitStatus start_run(ScriptPlayer *player, const Arguments *arguments, BotOptions *options) {
    const char *name = arguments->operands[0];
    for (int i = 1; i < arguments->operand_count; i++)
        if (!parse_option(options, arguments->operands[i]))
            return cli_fail(EXIT_STATUS_USAGE, "rounds takes a number from 1 to %d", ROUND_MAX);
    if (get_option_value(name, "pack")) options->pack_path = get_option_value(name, "pack");
    if (!options->pack_path) options->pack_path = name;
    const Game *game;
    ExitStatus status = input_resolve_game(player->registry, options->pack_path, &game);
    if (status != EXIT_STATUS_OK) return status;

    Buffer script = {};
    player->load_pack = get_resolved_game;
    player->context = (void *)game;
    buffer_printf(&script, "game %s pack=resolved%s%s%s", game->key,
                  options->sandbox ? " sandbox" : "", buffer_get_string(&options->game_line),
                  buffer_get_string(&options->sandbox_commands));
    Error error = {};
    status = input_get_script_exit_status(script_play(player, script.data, script.length, &error));
    buffer_free(&script);
    if (status != EXIT_STATUS_OK) return cli_fail(status, "%s", error.message);
    if (!player->rejected_count) return EXIT_STATUS_OK;
    return cli_fail(EXIT_STATUS_USAGE, "the sandbox start was refused: %s",
                    rejection_get_message(player->rejected[0].rejection));
}

static ExitStatus play_and_print(Run *run, const BotOptions *options) {
    assert(run);
    Strategy strategy = {};
    Error error = {};
    if (options->strategy &&
        !strategy_parse(run_get_game(run), options->strategy, &strategy, &error))
        return cli_fail(EXIT_STATUS_USAGE, "%s", error.message);
    Bot *bot = bot_new(run, strategy);
    do bot_play(bot, run, (int32_t)options->rounds, &(int64_t){WORK_UNLIMITED});
    while (options->endless && run_get_status(run)->round < options->rounds &&
           run_apply_command(run, (Command){.kind = COMMAND_ENDLESS}).rejection == REJECTION_NONE);
    bot_free(bot);

    const GameStatus *status = run_get_status(run);
    Buffer text = {};
    script_write_run(run, options->pack_path, &text);
    buffer_printf(&text, "# %s: round %d, lives %d, score %jd\n", PHASE_KEYS[status->phase],
                  status->round, status->lives, (intmax_t)status->score);
    cli_print_and_free(&text);
    return EXIT_STATUS_OK;
}

static ExitStatus run_bot(const Arguments *arguments) {
    GameRegistry registry = {};
    ScriptPlayer player = {.registry = &registry};
    BotOptions options = {.rounds = DEFAULT_ROUNDS};
    ExitStatus status = start_run(&player, arguments, &options);
    if (status == EXIT_STATUS_OK) status = play_and_print(player.run, &options);
    buffer_free(&options.game_line);
    buffer_free(&options.sandbox_commands);
    run_free(player.run);
    script_player_free(&player);
    game_registry_free(&registry);
    return status;
}

const Subcommand BOT_SUBCOMMAND = {
    .name = "bot",
    .operands = "GAME [OPTION=VALUE...]",
    .summary = "Print a script in which the bot plays a game",
    .details =
        "GAME is a built-in game or a pack's file. The options are those of a script's game\n"
        "line, such as map=KEY, hero=KEY, seed=7, difficulty=hard and daily=2027-03-14, and:\n"
        "  rounds=N         Stop once round N is cleared (default: 60)\n"
        "  strategy=NAME    skilled, careless, no-maze, varied, no-casts, early-calls,\n"
        "                   only:KEY+KEY, without:KEY+KEY\n"
        "  endless          Go on after a win\n"
        "  round=N, cash=N, lives=N   Start a sandbox run from there",
    .min_operands = 1,
    .max_operands = CLI_OPERANDS_MAX,
    .run = run_bot,
};
