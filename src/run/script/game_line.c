#include "run/script/game_line.h"

#include "base/integer_math.h"
#include "run/rules_lookup.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

typedef enum {
    GAME_OPTION_MAP,
    GAME_OPTION_SEED,
    GAME_OPTION_DIFFICULTY,
    GAME_OPTION_MODIFIER,
    GAME_OPTION_HERO,
    GAME_OPTION_DAILY,
    GAME_OPTION_PACK,
    GAME_OPTION_RULES,
    GAME_OPTION_SANDBOX, /* This and the following need no value. */
    GAME_OPTION_ASSISTED,
    GAME_OPTION_CAMPAIGN,
    GAME_OPTION_COUNT
} GameLineOption;

static const char *const GAME_OPTION_KEYS[GAME_OPTION_COUNT] = {
    "map",  "seed",  "difficulty", "twist",    "hero",    "daily",
    "pack", "rules", "sandbox",    "assisted", "campaign"};

/* Even indices are false, and odd ones true. */
static const char *const BOOLEAN_KEYS[] = {"no", "yes", "false", "true", "0", "1"};

/* The words of a game line, by option. An omitted one is nullptr. */
typedef struct {
    const ScriptLine *line;
    const char *key;
    const char *values[GAME_OPTION_COUNT];
} GameLine;

bool game_line_matches(const ScriptLine *line) {
    return word_equals(line->words[0], "game");
}

bool game_line_has_rules(const ScriptLine *line) {
    static const char PREFIX[] = "rules=";
    for (int32_t i = 1; i < line->word_count; i++)
        if (strncasecmp(line->words[i], PREFIX, sizeof PREFIX - 1) == 0) return true;
    return false;
}

static bool split_options(ScriptLine *line, GameLine *game_line) {
    WordChoices options = {GAME_OPTION_KEYS, GAME_OPTION_COUNT};
    for (int32_t i = 1; i < line->word_count; i++) {
        char *word = line->words[i], *equals = strchr(word, '=');
        if (i == 1 && !equals) {
            game_line->key = word;
            continue;
        }
        if (equals) *equals = '\0';
        int32_t option = word_find(word, options);
        if (option < 0)
            return script_line_reject_word(line, SCRIPT_ERROR_UNKNOWN_OPTION,
                                           N_("\"{word}\" is not an option; choose from {choices}"),
                                           word, options);
        if (game_line->values[option])
            return script_line_fail(line, SCRIPT_ERROR_DUPLICATE_OPTION,
                                    MSG("{option} is given twice", ARG_TEXT("option", word)));
        if (equals ? !equals[1] : option < GAME_OPTION_SANDBOX)
            return script_line_fail(
                line, SCRIPT_ERROR_MISSING_VALUE,
                MSG("{option} needs a value, as in {option}=VALUE", ARG_TEXT("option", word)));
        game_line->values[option] = equals ? equals + 1 : "yes";
    }
    return true;
}

static bool reject_value(const GameLine *game_line, GameLineOption option, const char *msgid) {
    return script_line_reject_word(game_line->line, SCRIPT_ERROR_INVALID_VALUE, msgid,
                                   game_line->values[option], (WordChoices){});
}

static const Game *find_built_in(const GameResolver *resolver, const GameLine *game_line) {
    const char *key = game_line->key ? game_line->key : "";
    const Game *game = game_registry_find_built_in(resolver->registry, key);
    if (game) return game;
    const char *keys[BUILT_IN_GAME_COUNT];
    for (int32_t i = 0; i < BUILT_IN_GAME_COUNT; i++) keys[i] = game_get_built_in_key(i);
    const char *msgid = game_line->key ? N_("\"{word}\" is not a game; choose from {choices}")
                                       : N_("name the game: {choices}");
    script_line_reject_word(game_line->line, SCRIPT_ERROR_UNKNOWN_GAME, msgid, key,
                            (WordChoices){keys, BUILT_IN_GAME_COUNT});
    return nullptr;
}

static const Game *load_pack(const GameResolver *resolver, const ScriptLine *line,
                             const char *path) {
    if (!resolver->load_pack) {
        script_line_fail(line, SCRIPT_ERROR_PACK_UNAVAILABLE, MSG("that custom pack is not here"));
        return nullptr;
    }
    Error cause = {};
    const Game *game = resolver->load_pack(resolver->context, path, &cause);
    if (!game) script_line_fail(line, SCRIPT_ERROR_PACK_UNAVAILABLE, MSG_VERBATIM(cause.message));
    return game;
}

static bool reject_rules(const GameLine *game_line, const Game *game) {
    /* TRANSLATORS: "rules=" is script syntax. */
    return script_line_fail(
        game_line->line, SCRIPT_ERROR_RULES_MISMATCH,
        MSG("this was played under another version of {game}; delete rules={rules} to "
            "play it under this one",
            ARG_TEXT("game", game->key), ARG_TEXT("rules", game_line->values[GAME_OPTION_RULES])));
}

static bool parse_rules_query(const GameLine *game_line, RulesQuery *query) {
    const char *rules = game_line->values[GAME_OPTION_RULES];
    const char *daily = game_line->values[GAME_OPTION_DAILY];
    *query = (RulesQuery){.key = game_line->key ? game_line->key : "",
                          .daily = daily ? date_parse(daily) : 0};
    return !rules || word_parse_hash(rules, &query->hash) ||
           reject_value(game_line, GAME_OPTION_RULES,
                        N_("\"{word}\" is not a fingerprint of 16 hexadecimal digits"));
}

/* Returns nullptr after setting the line's error. */
static const Game *resolve_game(const GameResolver *resolver, const GameLine *game_line,
                                RulesQuery query) {
    bool has_rules = game_line->values[GAME_OPTION_RULES] != nullptr;
    const char *path = game_line->values[GAME_OPTION_PACK];
    const Game *game = has_rules ? rules_find_game(resolver->registry, query) : nullptr;
    /* `pack=` is not ignored just because `rules=` matches a built-in game. */
    bool loads_pack = path && resolver->load_pack;
    if (game && (!loads_pack || game->origin == GAME_ORIGIN_CUSTOM)) return game;

    const Game *named =
        path ? load_pack(resolver, game_line->line, path) : find_built_in(resolver, game_line);
    if (!named || !has_rules) return named;
    game = path ? rules_match_game(resolver->registry, named, query) : nullptr;
    if (!game) reject_rules(game_line, named);
    return game;
}

/* Sets `*index` to the option's value among `choices`, if the option is given. */
static bool parse_choice(const GameLine *game_line, GameLineOption option, const char *msgid,
                         WordChoices choices, int32_t *index) {
    const char *value = game_line->values[option];
    if (!value) return true;
    int32_t found = word_find(value, choices);
    if (found < 0)
        return script_line_reject_word(game_line->line, SCRIPT_ERROR_INVALID_VALUE, msgid, value,
                                       choices);
    *index = found;
    return true;
}

static bool parse_boolean(const GameLine *game_line, GameLineOption option, bool *value) {
    int32_t index = 0;
    bool is_valid =
        parse_choice(game_line, option, N_("\"{word}\" is not yes or no; choose from {choices}"),
                     (WordChoices){BOOLEAN_KEYS, COUNT_OF(BOOLEAN_KEYS)}, &index);
    *value = index % 2;
    return is_valid;
}

static bool parse_map(const GameLine *game_line, RunOptions *options) {
    int32_t count = game_count_keys(options->game, CONTENT_MAP);
    const char **keys = NEW(const char *, count);
    for (int32_t i = 0; i < count; i++) keys[i] = game_get_key(options->game, CONTENT_MAP, i);
    bool is_valid = parse_choice(game_line, GAME_OPTION_MAP,
                                 N_("\"{word}\" is not a map of this game; choose from {choices}"),
                                 (WordChoices){keys, count}, &options->setup.map);
    free((void *)keys);
    return is_valid;
}

static bool parse_hero(const GameLine *game_line, RunOptions *options) {
    const char *keys[1 + HEROES_MAX] = {"none"};
    int32_t count = game_count_keys(options->game, CONTENT_HERO);
    for (int32_t i = 0; i < count; i++) keys[1 + i] = game_get_key(options->game, CONTENT_HERO, i);
    /* A hero's key takes precedence over "none", so that every written game line reads back. */
    const char *value = game_line->values[GAME_OPTION_HERO];
    int32_t hero = value ? game_find_key(options->game, CONTENT_HERO, value) : -1;
    if (hero >= 0) options->setup.hero_number = 1 + hero;
    return hero >= 0 ||
           parse_choice(game_line, GAME_OPTION_HERO,
                        N_("\"{word}\" is not a hero of this game; choose from {choices}"),
                        (WordChoices){keys, 1 + count}, &options->setup.hero_number);
}

static bool parse_setup(const GameLine *game_line, RunOptions *options) {
    GameSetup *setup = &options->setup;
    const char *seed = game_line->values[GAME_OPTION_SEED];
    if (seed && !word_parse_unsigned(seed, &setup->seed))
        return reject_value(game_line, GAME_OPTION_SEED,
                            N_("\"{word}\" is not a seed: a whole number from 0, in 64 bits"));
    int32_t difficulty = (int32_t)setup->difficulty, modifier = (int32_t)setup->modifier;
    if (!parse_choice(game_line, GAME_OPTION_DIFFICULTY,
                      N_("\"{word}\" is not a difficulty; choose from {choices}"),
                      (WordChoices){DIFFICULTY_KEYS, DIFFICULTY_COUNT}, &difficulty) ||
        !parse_choice(
            game_line, GAME_OPTION_MODIFIER, N_("\"{word}\" is not a twist; choose from {choices}"),
            (WordChoices){MODIFIER_KEYS, options->game->pack ? MODIFIER_COUNT : 1}, &modifier))
        return false;
    setup->difficulty = (Difficulty)difficulty;
    setup->modifier = (Modifier)modifier;
    return parse_map(game_line, options) && parse_hero(game_line, options) &&
           parse_boolean(game_line, GAME_OPTION_SANDBOX, &setup->sandbox);
}

static bool parse_options(const GameLine *game_line, RunOptions *options) {
    const char *daily = game_line->values[GAME_OPTION_DAILY];
    int32_t date = daily ? date_parse(daily) : 0;
    if (daily && !date)
        return reject_value(game_line, GAME_OPTION_DAILY,
                            N_("\"{word}\" is not a date, written as 2027-03-14"));
    if (date) run_options_set_daily(options, date);
    if (!parse_setup(game_line, options) ||
        !parse_boolean(game_line, GAME_OPTION_ASSISTED, &options->assisted) ||
        !parse_boolean(game_line, GAME_OPTION_CAMPAIGN, &options->campaign))
        return false;
    RunOptions challenge = *options;
    if (date) run_options_set_daily(&challenge, date);
    if (run_options_are_equivalent(options, &challenge)) return true;
    /* TRANSLATORS: "daily", "map", "seed", "twist" and "hero" are script syntax. */
    return script_line_fail(
        game_line->line, SCRIPT_ERROR_DAILY_CONFLICT,
        MSG("daily picks the map, seed, twist and hero itself; leave them out"));
}

bool game_line_parse(const GameResolver *resolver, ScriptLine *line, RunOptions *options) {
    GameLine game_line = {.line = line};
    RulesQuery query;
    if (!split_options(line, &game_line) || !parse_rules_query(&game_line, &query)) return false;
    const Game *game = resolve_game(resolver, &game_line, query);
    if (!game) return false;
    *options = run_options_get_default(game);
    if (!game_line.values[GAME_OPTION_RULES]) return parse_options(&game_line, options);

    options->setup.map = rules_find_map(game, query);
    if (!parse_options(&game_line, options)) return false;
    if (!game_is_migrated_from(game, query.hash) &&
        run_options_get_rules_hash(options) != query.hash)
        return reject_rules(&game_line, game);
    rules_prefer_current_game(resolver->registry, options);
    return true;
}

void game_line_write(const RunOptions *options, const char *pack_path, Buffer *text) {
    const Game *game = options->game;
    const GameSetup *setup = &options->setup;
    buffer_printf(text, "game %s", game->key);
    if (game->origin == GAME_ORIGIN_CUSTOM && pack_path)
        buffer_printf(text, strpbrk(pack_path, " ,;()#") ? " pack=\"%s\"" : " pack=%s", pack_path);
    else if (game->origin == GAME_ORIGIN_CUSTOM)
        buffer_printf(text, " pack=%s.json", game->key);
    if (options->daily) {
        buffer_append_string(text, " daily=");
        date_format(options->daily, text);
    } else {
        const char *map = game_get_key(game, CONTENT_MAP, setup->map);
        if (map) buffer_printf(text, " map=%s", map);
        buffer_printf(text, " seed=%" PRIu64, setup->seed);
        if (setup->modifier) buffer_printf(text, " twist=%s", MODIFIER_KEYS[setup->modifier]);
        const char *hero = run_options_get_hero_key(options);
        if (hero) buffer_printf(text, " hero=%s", hero);
    }
    buffer_printf(text, " difficulty=%s%s%s%s rules=%016" PRIx64 "\n",
                  DIFFICULTY_KEYS[setup->difficulty], setup->sandbox ? " sandbox" : "",
                  options->assisted ? " assisted" : "", options->campaign ? " campaign" : "",
                  run_options_get_rules_hash(options));
}
