/* jsmn tokenizes, but accepts invalid input such as a missing comma, "tru" or "1.2.3". The tree is
 * therefore built by recursive descent over its tokens, which also checks the text between them.
 * When jsmn fails, all tokens before that point exist, so the descent finds the first error. */
#include "base/json_parse.h"

#include "base/integer_math.h"
#include "base/json_escape.h"

#include <string.h>

#define JSMN_STATIC
#define JSMN_STRICT
#define JSMN_PARENT_LINKS
#include <jsmn.h>

typedef struct {
    const char *original;
    char *text; /* A copy with a final newline, in which strings are unescaped in place. */
    int32_t position, length;
    jsmntok_t *tokens;
    int32_t next_token, token_count;
    int32_t max_depth, max_tokens;
    Arena *arena;
    Error *error;
} JsonParser;

static int32_t get_bom_length(const char *text, size_t length) {
    return length >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

JsonPosition json_locate_offset(const char *text, int32_t offset) {
    JsonPosition position = {1, 1};
    for (int32_t i = get_bom_length(text, (size_t)offset); i < offset; i++) {
        bool follows_return = i > 0 && text[i - 1] == '\r';
        if (text[i] == '\r' || text[i] == '\n') {
            position.line += text[i] == '\r' || !follows_return;
            position.column = 1;
        } else if ((text[i] & 0xC0) != 0x80) {
            position.column++;
        }
    }
    return position;
}

/* Sets the error at the parser's position, and returns false. */
static bool report_error(JsonParser *parser, ErrorCode code, Message message) {
    JsonPosition position = json_locate_offset(parser->original, parser->position);
    return error_set_at(parser->error, code, position.line, position.column, message);
}

static bool report_unescape_error(JsonParser *parser, ErrorCode code) {
    switch (code) {
    case JSON_ERROR_NEWLINE_IN_STRING:
        return report_error(parser, code, MSG("the line ends inside a text: a \" is missing"));
    case JSON_ERROR_CONTROL_CHARACTER:
        return report_error(parser, code,
                            MSG("a text cannot hold a tab or another control character"));
    case JSON_ERROR_NUL_ESCAPE:
        return report_error(parser, code, MSG("a text cannot hold \\u0000"));
    default:
        return report_error(parser, code,
                            MSG("this character is not UTF-8: save the file as UTF-8"));
    }
}

/* Skips white space and returns the next character, or NUL at the end. */
static char peek_character(JsonParser *parser) {
    for (; parser->position < parser->length; parser->position++) {
        char next = parser->text[parser->position];
        if (next != ' ' && next != '\n' && next != '\r' && next != '\t') return next;
    }
    return '\0';
}

static bool accept_character(JsonParser *parser, char expected) {
    bool found = peek_character(parser) == expected;
    parser->position += found;
    return found;
}

/* Reports a grammar error, unless the next character shows a more specific, common error. */
static bool report_unexpected(JsonParser *parser, ErrorCode code, Message message) {
    char next = peek_character(parser);
    const char *rest = parser->text + parser->position;
    if (next == '/' || next == '#')
        return report_error(parser, JSON_ERROR_COMMENT, MSG("JSON has no comments"));
    if (next == '\'' || strncmp(rest, "“", 3) == 0 || strncmp(rest, "”", 3) == 0) {
        return report_error(parser, JSON_ERROR_WRONG_QUOTES,
                            MSG("a text needs straight double quotes, like \"this\""));
    }
    if (strncmp(rest, "\xC2\xA0", 2) == 0) {
        return report_error(parser, JSON_ERROR_NO_BREAK_SPACE,
                            MSG("this is a no-break space: replace it with a plain space"));
    }
    return report_error(parser, code, message);
}

/* Returns the token at the parser's position, or nullptr if jsmn failed before it. */
static const jsmntok_t *take_token(JsonParser *parser) {
    if (parser->next_token == parser->token_count) return nullptr;
    const jsmntok_t *token = &parser->tokens[parser->next_token++];
    return token->start - (token->type == JSMN_STRING) == parser->position ? token : nullptr;
}

static bool parse_string(JsonParser *parser, const char **text) {
    const jsmntok_t *token = take_token(parser);
    if (!token)
        return report_error(parser, JSON_ERROR_INVALID_STRING,
                            MSG("this text has no closing \", or a \\ that should be \\\\"));
    size_t error_offset;
    ErrorCode code = json_unescape(parser->text + token->start, (size_t)(token->end - token->start),
                                   &error_offset);
    *text = parser->text + token->start;
    parser->position = code ? token->start + (int32_t)error_offset : token->end + 1;
    return code == ERROR_NONE || report_unescape_error(parser, code);
}

static bool is_word(const char *start, size_t length, const char *word) {
    return length == strlen(word) && memcmp(start, word, length) == 0;
}

static bool parse_primitive(JsonParser *parser, Json *value) {
    const char *start = parser->text + parser->position;
    const jsmntok_t *token = take_token(parser);
    size_t length = token ? (size_t)(token->end - token->start) : 0;
    if (decimal_parse(start, length, &value->number)) {
        value->type = JSON_NUMBER;
    } else if (is_word(start, length, "true") || is_word(start, length, "false")) {
        value->type = JSON_BOOL;
        value->boolean = *start == 't';
    } else if (!is_word(start, length, "null")) {
        if (*start && strchr("0123456789+-.", *start))
            return report_unexpected(parser, JSON_ERROR_INVALID_NUMBER,
                                     MSG("a number is written like 5, -3 or 0.25"));
        return report_unexpected(
            parser, JSON_ERROR_EXPECTED_VALUE,
            MSG("expected a value: a text in double quotes, a number, true, false, [ or {"));
    }
    parser->position += (int32_t)length;
    return true;
}

static bool report_unclosed(JsonParser *parser, const Json *container) {
    bool is_object = container->type == JSON_OBJECT;
    JsonPosition start = json_locate_offset(parser->original, container->offset);
    return report_unexpected(
        parser, JSON_ERROR_EXPECTED_COMMA,
        /* TRANSLATORS: {closing} and {opening} are brackets. */
        MSG("expected a comma, or the {closing} that closes the {opening} at {line}:{column}",
            ARG_TEXT("closing", is_object ? "}" : "]"), ARG_TEXT("opening", is_object ? "{" : "["),
            ARG_INT("line", start.line), ARG_INT("column", start.column)));
}

static bool parse_key(JsonParser *parser, Json *member) {
    if (peek_character(parser) != '"') {
        return report_unexpected(parser, JSON_ERROR_EXPECTED_KEY,
                                 MSG("expected a key in double quotes, or a }"));
    }
    member->key_offset = parser->position;
    return parse_string(parser, &member->key) &&
           (accept_character(parser, ':') ||
            report_unexpected(parser, JSON_ERROR_EXPECTED_COLON,
                              MSG("expected a colon after the key")));
}

static bool parse_value(JsonParser *parser, Json *value, int32_t depth);

static bool parse_container(JsonParser *parser, Json *container, int32_t depth) {
    bool is_object = container->type == JSON_OBJECT;
    char closing = is_object ? '}' : ']';
    const jsmntok_t *token = take_token(parser);
    if (!token || depth > parser->max_depth) {
        return report_error(parser, JSON_ERROR_TOO_DEEP,
                            MSG("brackets may be nested {depth} deep at most",
                                ARG_INT("depth", parser->max_depth)));
    }
    container->items = ARENA_NEW(parser->arena, Json, token->size);
    parser->position++;
    while (!accept_character(parser, closing)) {
        Json item = {};
        if (parser->position == parser->length) return report_unclosed(parser, container);
        if (is_object && !parse_key(parser, &item)) return false;
        if (!parse_value(parser, &item, depth + 1)) return false;
        container->items[container->count++] = item;
        if (!accept_character(parser, ',') && peek_character(parser) != closing) {
            return report_unclosed(parser, container);
        }
    }
    return true;
}

static bool parse_value(JsonParser *parser, Json *value, int32_t depth) {
    char first = peek_character(parser);
    value->offset = parser->position;
    if (first == '"') {
        value->type = JSON_STRING;
        return parse_string(parser, &value->string);
    }
    if (first != '{' && first != '[') return parse_primitive(parser, value);
    value->type = first == '{' ? JSON_OBJECT : JSON_ARRAY;
    return parse_container(parser, value, depth);
}

/* Returns false only if there are over `max_tokens` tokens. */
static bool tokenize(JsonParser *parser) {
    jsmn_parser jsmn;
    jsmn_init(&jsmn);
    jsmn.pos = (unsigned)parser->position;
    int32_t capacity = 0;
    int result;
    do {
        RESERVE(parser->tokens, capacity,
                min32(capacity + parser->length / 8 + 1, parser->max_tokens));
        result = jsmn_parse(&jsmn, parser->text, (size_t)parser->length + 1, parser->tokens,
                            (unsigned)min32(capacity, parser->max_tokens));
    } while (result == JSMN_ERROR_NOMEM && capacity < parser->max_tokens);
    parser->token_count = (int32_t)jsmn.toknext;
    return result != JSMN_ERROR_NOMEM || report_error(parser, JSON_ERROR_TOO_LARGE,
                                                      MSG("the limit on keys and values is {limit}",
                                                          ARG_INT("limit", parser->max_tokens)));
}

static bool parse_document(JsonParser *parser, Json *root) {
    const char *text = parser->text;
    if (strncmp(text, "\xFF\xFE", 2) == 0 || strncmp(text, "\xFE\xFF", 2) == 0) {
        return report_error(parser, JSON_ERROR_UTF16,
                            MSG("the file is in UTF-16: save it as UTF-8"));
    }
    peek_character(parser);
    if (parser->position == parser->length)
        return report_error(parser, JSON_ERROR_EMPTY, MSG("the file is empty"));
    if (!tokenize(parser) || !parse_value(parser, root, 1)) return false;
    peek_character(parser);
    return parser->position == parser->length ||
           report_unexpected(parser, JSON_ERROR_TRAILING_CONTENT,
                             MSG("the file goes on after its last closing bracket"));
}

Json *json_parse(const char *text, size_t length, JsonLimits limits, Arena *arena, Error *error) {
    if (length > limits.max_bytes) {
        error_set_at(error, JSON_ERROR_TOO_LARGE, 1, 1,
                     MSGN("the file has {count} byte, and the limit is {limit}",
                          "the file has {count} bytes, and the limit is {limit}", length,
                          ARG_INT("count", length), ARG_INT("limit", limits.max_bytes)));
        return nullptr;
    }
    JsonParser parser = {
        .original = text,
        .text = ARENA_NEW(arena, char, length + 2),
        .position = get_bom_length(text, length),
        .length = (int32_t)length,
        .max_depth = limits.max_depth,
        .max_tokens = limits.max_tokens ? limits.max_tokens : INT32_MAX,
        .arena = arena,
        .error = error,
    };
    if (length) memcpy(parser.text, text, length);
    parser.text[length] = '\n';
    Json *root = ARENA_NEW(arena, Json, 1);
    bool is_valid = parse_document(&parser, root);
    free(parser.tokens);
    return is_valid ? root : nullptr;
}
