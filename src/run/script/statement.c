#include "run/script/statement.h"

#include "base/integer_math.h"
#include "run/command_syntax.h"

#include <inttypes.h>

static bool reject_operand(const ScriptLine *line, const char *msgid, const char *word) {
    return script_line_reject_word(line, SCRIPT_ERROR_INVALID_OPERAND, msgid, word,
                                   (WordChoices){});
}

static bool reject_operand_count(const ScriptLine *line, const char *usage) {
    return script_line_fail(line, SCRIPT_ERROR_OPERAND_COUNT,
                            MSG("write this line as: {usage}", ARG_TEXT("usage", usage)));
}

static bool parse_choice(const ScriptLine *line, const char *word, CommandOperand operand,
                         const Game *game, int32_t *choice) {
    /* Content depends on the pack, so an unknown key is left for the game to reject. */
    ContentKind kind;
    if (command_operand_get_content_kind(operand, &kind)) {
        *choice = game_find_key(game, kind, word);
        return true;
    }
    WordChoices choices = {};
    choices.keys = command_operand_get_fixed_keys(operand, &choices.count);
    *choice = word_find(word, choices);
    return *choice >= 0 ||
           script_line_reject_word(line, SCRIPT_ERROR_INVALID_OPERAND,
                                   N_("\"{word}\" is not known here; choose from {choices}"), word,
                                   choices);
}

static bool parse_operand(const ScriptLine *line, const char *word, CommandOperand operand,
                          const Game *game, Command *command) {
    if (operand >= OPERAND_TOWER) return parse_choice(line, word, operand, game, &command->choice);
    int64_t number;
    if (!word_parse_signed(word, &number))
        return reject_operand(line, N_("\"{word}\" is not a whole number"), word);
    if (operand == OPERAND_X) command->x = clamp32(number, -1, BOARD_SIDE_MAX);
    if (operand == OPERAND_Y) command->y = clamp32(number, -1, BOARD_SIDE_MAX);
    /* A negative aim is off the board, and must not read as NO_AIM. */
    int32_t aim = number < 0 ? BOARD_SIDE_MAX : clamp32(number, 0, BOARD_SIDE_MAX);
    if (operand == OPERAND_AIM_X) command->x = aim;
    if (operand == OPERAND_AIM_Y) command->y = aim;
    if (operand == OPERAND_BRANCH) command->choice = clamp32(number - 1, -1, BRANCH_COUNT);
    if (operand == OPERAND_AMOUNT) command->amount = number;
    return true;
}

static bool parse_command(const ScriptLine *line, const Game *game, Command *command) {
    const CommandSyntax *syntax = &COMMAND_SYNTAX[command->kind];
    int32_t operand_count = 0;
    for (; syntax->operands[operand_count]; operand_count++) {
        if (syntax->operands[operand_count] != OPERAND_AIM_X ||
            line->word_count > 1 + operand_count)
            continue;
        command->x = command->y = NO_AIM;
        break;
    }
    if (line->word_count != 1 + operand_count) return reject_operand_count(line, syntax->usage);
    for (int32_t i = 0; i < operand_count; i++)
        if (!parse_operand(line, line->words[1 + i], syntax->operands[i], game, command))
            return false;
    return true;
}

static bool parse_wait(const ScriptLine *line, Statement *statement) {
    if (line->word_count != 2)
        return script_line_fail(line, SCRIPT_ERROR_OPERAND_COUNT,
                                /* TRANSLATORS: "wait" and "wave" are script syntax. */
                                MSG("write this line as: wait TICKS, or wait wave"));
    const char *word = line->words[1];
    statement->kind = word_equals(word, "wave") ? STATEMENT_WAIT_FOR_WAVE : STATEMENT_WAIT;
    if (statement->kind == STATEMENT_WAIT_FOR_WAVE) return true;
    int64_t ticks;
    if (!word_parse_signed(word, &ticks) || ticks < 0 || ticks > TICK_MAX)
        return reject_operand(line,
                              /* TRANSLATORS: "wave" is script syntax. */
                              N_("\"{word}\" is not \"wave\" or a number of ticks, 0 to a billion"),
                              word);
    statement->ticks = (int32_t)ticks;
    return true;
}

static bool parse_expect(const ScriptLine *line, Statement *statement) {
    statement->kind = STATEMENT_EXPECT;
    if (line->word_count != 2) return reject_operand_count(line, "expect HASH");
    return word_parse_hash(line->words[1], &statement->hash) ||
           reject_operand(line, N_("\"{word}\" is not a hash of 16 hexadecimal digits"),
                          line->words[1]);
}

static bool reject_verb(const ScriptLine *line) {
    constexpr int KEYWORD_COUNT = 3;
    const char *verbs[KEYWORD_COUNT + COMMAND_KIND_COUNT] = {"game", "wait", "expect"};
    for (int kind = 0; kind < COMMAND_KIND_COUNT; kind++)
        verbs[KEYWORD_COUNT + kind] = COMMAND_SYNTAX[kind].verb;
    return script_line_reject_word(line, SCRIPT_ERROR_UNKNOWN_COMMAND,
                                   N_("\"{word}\" is not a command; choose from {choices}"),
                                   line->words[0], (WordChoices){verbs, COUNT_OF(verbs)});
}

bool statement_parse(const ScriptLine *line, const Game *game, Statement *statement) {
    const char *verb = line->words[0];
    *statement = (Statement){.kind = STATEMENT_COMMAND};
    if (!game)
        return script_line_fail(line, SCRIPT_ERROR_NO_GAME_LINE,
                                /* TRANSLATORS: "game" and "game isles" are script syntax. */
                                MSG("a script starts with a game line, such as: game isles"));
    if (word_equals(verb, "wait")) return parse_wait(line, statement);
    if (word_equals(verb, "expect")) return parse_expect(line, statement);
    for (int kind = 0; kind < COMMAND_KIND_COUNT; kind++) {
        if (!word_equals(verb, COMMAND_SYNTAX[kind].verb)) continue;
        statement->command.kind = (CommandKind)kind;
        return parse_command(line, game, &statement->command);
    }
    return reject_verb(line);
}

void statement_write_command(Command command, const Game *game, Buffer *text) {
    const CommandSyntax *syntax = &COMMAND_SYNTAX[command.kind];
    buffer_append_string(text, syntax->verb);
    for (const CommandOperand *operand = syntax->operands; *operand; operand++) {
        if (*operand == OPERAND_AIM_X && command.x == NO_AIM) break;
        if (*operand == OPERAND_X || *operand == OPERAND_AIM_X)
            buffer_printf(text, " %d", command.x);
        if (*operand == OPERAND_Y || *operand == OPERAND_AIM_Y)
            buffer_printf(text, " %d", command.y);
        if (*operand == OPERAND_BRANCH) buffer_printf(text, " %d", command.choice + 1);
        if (*operand == OPERAND_AMOUNT) buffer_printf(text, " %" PRId64, command.amount);
        if (*operand >= OPERAND_TOWER)
            buffer_printf(text, " %s", command_operand_get_key(*operand, game, command.choice));
    }
    buffer_append_string(text, "\n");
}
