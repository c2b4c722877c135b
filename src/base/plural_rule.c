#include "base/plural_rule.h"

#include <stdlib.h>
#include <string.h>

static constexpr int DEPTH_MAX = 32;

typedef enum {
    OPERATOR_OR,
    OPERATOR_AND,
    OPERATOR_EQUAL,
    OPERATOR_NOT_EQUAL,
    OPERATOR_LESS_EQUAL,
    OPERATOR_GREATER_EQUAL,
    OPERATOR_LESS,
    OPERATOR_GREATER,
    OPERATOR_ADD,
    OPERATOR_SUBTRACT,
    OPERATOR_MULTIPLY,
    OPERATOR_DIVIDE,
    OPERATOR_REMAINDER,
    OPERATOR_COUNT
} PluralOperator;

/* Matched in order, so "<=" precedes "<". */
static const struct {
    const char *token;
    int precedence;
} OPERATORS[OPERATOR_COUNT] = {
    [OPERATOR_OR] = {"||", 1},         [OPERATOR_AND] = {"&&", 2},
    [OPERATOR_EQUAL] = {"==", 3},      [OPERATOR_NOT_EQUAL] = {"!=", 3},
    [OPERATOR_LESS_EQUAL] = {"<=", 4}, [OPERATOR_GREATER_EQUAL] = {">=", 4},
    [OPERATOR_LESS] = {"<", 4},        [OPERATOR_GREATER] = {">", 4},
    [OPERATOR_ADD] = {"+", 5},         [OPERATOR_SUBTRACT] = {"-", 5},
    [OPERATOR_MULTIPLY] = {"*", 6},    [OPERATOR_DIVIDE] = {"/", 6},
    [OPERATOR_REMAINDER] = {"%", 6},
};

typedef struct {
    const char *next;
    uint64_t n;
    int depth;
    bool failed;
} PluralParser;

static void skip_spaces(PluralParser *parser) {
    parser->next += strspn(parser->next, " \t");
}

static bool accept_token(PluralParser *parser, const char *token) {
    skip_spaces(parser);
    size_t length = strlen(token);
    if (strncmp(parser->next, token, length) != 0) return false;
    parser->next += length;
    return true;
}

static void expect_token(PluralParser *parser, const char *token) {
    if (!accept_token(parser, token)) parser->failed = true;
}

static uint64_t apply_operator(PluralOperator kind, uint64_t left, uint64_t right) {
    switch (kind) {
    case OPERATOR_OR: return left || right;
    case OPERATOR_AND: return left && right;
    case OPERATOR_EQUAL: return left == right;
    case OPERATOR_NOT_EQUAL: return left != right;
    case OPERATOR_LESS_EQUAL: return left <= right;
    case OPERATOR_GREATER_EQUAL: return left >= right;
    case OPERATOR_LESS: return left < right;
    case OPERATOR_GREATER: return left > right;
    case OPERATOR_ADD: return left + right;
    case OPERATOR_SUBTRACT: return left - right;
    case OPERATOR_MULTIPLY: return left * right;
    case OPERATOR_DIVIDE: return right ? left / right : 0;
    default: return right ? left % right : 0;
    }
}

static uint64_t parse_conditional(PluralParser *parser);

static uint64_t parse_primary(PluralParser *parser) {
    if (accept_token(parser, "n")) return parser->n;
    if (accept_token(parser, "(")) {
        uint64_t value = parse_conditional(parser);
        expect_token(parser, ")");
        return value;
    }
    if (*parser->next < '0' || *parser->next > '9') {
        parser->failed = true;
        return 0;
    }
    char *end;
    uint64_t value = strtoull(parser->next, &end, 10);
    parser->next = end;
    return value;
}

static uint64_t parse_unary(PluralParser *parser) {
    int negation_count = 0;
    while (accept_token(parser, "!")) negation_count++;
    uint64_t value = parse_primary(parser);
    if (negation_count == 0) return value;
    return negation_count % 2 ? value == 0 : value != 0;
}

/* Consumes the next binary operator if it has at least `min_precedence`. Returns OPERATOR_COUNT
 * otherwise. */
static PluralOperator accept_operator(PluralParser *parser, int min_precedence) {
    PluralOperator kind = 0;
    while (kind < OPERATOR_COUNT && !(OPERATORS[kind].precedence >= min_precedence &&
                                      accept_token(parser, OPERATORS[kind].token)))
        kind++;
    return kind;
}

/* Precedence climbing. */
static uint64_t parse_binary(PluralParser *parser, int min_precedence) {
    uint64_t value = parse_unary(parser);
    for (;;) {
        PluralOperator kind = accept_operator(parser, min_precedence);
        if (kind == OPERATOR_COUNT) return value;
        value = apply_operator(kind, value, parse_binary(parser, OPERATORS[kind].precedence + 1));
    }
}

static uint64_t parse_conditional(PluralParser *parser) {
    if (parser->depth == DEPTH_MAX) parser->failed = true;
    if (parser->failed) return 0;
    parser->depth++;
    uint64_t value = parse_binary(parser, 1);
    if (accept_token(parser, "?")) {
        uint64_t if_true = parse_conditional(parser);
        expect_token(parser, ":");
        uint64_t if_false = parse_conditional(parser);
        value = value ? if_true : if_false;
    }
    parser->depth--;
    return value;
}

bool plural_rule_evaluate(const char *expression, uint64_t n, uint64_t *form_index) {
    PluralParser parser = {.next = expression, .n = n};
    *form_index = parse_conditional(&parser);
    skip_spaces(&parser);
    return !parser.failed && strcspn(parser.next, ";\n") == 0;
}
