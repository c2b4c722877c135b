#include "model/lazy_json.h"

#include "base/decimal.h"
#include "base/json_escape.h"
#include "base/memory.h"

#include <ctype.h>
#include <string.h>

constexpr int32_t DEPTH_MAX = 64;
constexpr int32_t SEARCHED_MEMBERS_MAX = 128;
constexpr size_t FAST_PATH_DIGITS_MAX = 9; /* As many as always fit an int32_t. */
constexpr size_t NUMBER_LENGTH_MAX = 400;

typedef struct {
    char *cursor;
    LazyJsonValue *values;
    int32_t value_count, value_capacity;
} LazyJsonScanner;

static inline bool is_whitespace(char c) {
    return c <= ' ' && (c == ' ' || c == '\n' || c == '\r' || c == '\t');
}

/* Accepts a superset of the characters of numbers, true, false and null. */
static inline bool is_literal_character(char c) {
    return c >= '+' && c <= 'z' && c != ',' && c != ']';
}

/* Skips whitespace, and consumes the next character if it is `expected`. */
[[gnu::always_inline]] static inline bool accept_character(LazyJsonScanner *scanner,
                                                           char expected) {
    char *cursor = scanner->cursor;
    while (is_whitespace(*cursor)) cursor++;
    bool is_match = *cursor == expected;
    scanner->cursor = cursor + is_match;
    return is_match;
}

/* Unescapes and terminates a string in place. The cursor is just after its opening quote. */
[[nodiscard]] static bool scan_string(LazyJsonScanner *scanner) {
    char *start = scanner->cursor, *cursor = start;
    while ((signed char)*cursor > '"' && *cursor != '\\') cursor++;
    bool is_plain_ascii = *cursor == '"';
    for (; *cursor != '"'; cursor++) {
        bool is_escape = *cursor == '\\';
        if (is_escape) cursor++;
        if (is_escape && *cursor == 'u')
            for (int i = 1; i <= 4; i++)
                if (!isxdigit((unsigned char)cursor[i])) return false;
        if (!*cursor) return false;
    }
    *cursor = '\0';
    scanner->cursor = cursor + 1;
    /* A name in a legacy encoding does not invalidate the model. */
    if (!is_plain_ascii && json_unescape(start, (size_t)(cursor - start), &(size_t){}))
        memcpy(start, "?", 2);
    return true;
}

[[nodiscard]] static bool scan_value(LazyJsonScanner *scanner, const char *key, int32_t depth) {
    bool is_string = accept_character(scanner, '"');
    char *start = scanner->cursor - is_string;
    if (scanner->value_count == scanner->value_capacity)
        RESERVE(scanner->values, scanner->value_capacity, scanner->value_count + 1);
    int32_t index = scanner->value_count++;
    scanner->values[index] = (LazyJsonValue){.key = key, .text = start, .subtree_size = 1};
    if (is_string) return scan_string(scanner);
    if (*start != '{' && *start != '[') {
        char *end = start;
        while (is_literal_character(*end)) end++;
        scanner->cursor = end;
        return end > start;
    }
    char terminator = *scanner->cursor++ == '{' ? '}' : ']';
    if (accept_character(scanner, terminator)) return true;
    do {
        const char *member_key = "";
        if (terminator == '}') {
            if (!accept_character(scanner, '"')) return false;
            member_key = scanner->cursor;
            if (!scan_string(scanner) || !accept_character(scanner, ':')) return false;
        }
        if (depth == DEPTH_MAX || !scan_value(scanner, member_key, depth + 1)) return false;
    } while (accept_character(scanner, ','));
    scanner->values[index].subtree_size = scanner->value_count - index;
    return accept_character(scanner, terminator);
}

LazyJsonValue *lazy_json_parse(char *text, size_t length, size_t *error_offset) {
    bool has_byte_order_mark = strncmp(text, "\xEF\xBB\xBF", 3) == 0;
    LazyJsonScanner scanner = {.cursor = text + (has_byte_order_mark ? 3 : 0)};
    RESERVE(scanner.values, scanner.value_capacity, (int32_t)(length / 10));
    if (scan_value(&scanner, "", 0) && accept_character(&scanner, '\0')) return scanner.values;
    *error_offset = (size_t)(scanner.cursor - text);
    free(scanner.values);
    return nullptr;
}

const LazyJsonValue *lazy_json_get_member(const LazyJsonValue *object, const char *key) {
    int32_t remaining = SEARCHED_MEMBERS_MAX;
    FOR_EACH_LAZY_JSON(member, object) {
        if (member->key[0] == key[0] && strcmp(member->key, key) == 0) return member;
        if (--remaining == 0) break;
    }
    return nullptr;
}

int32_t lazy_json_get_length(const LazyJsonValue *container) {
    int32_t length = 0;
    FOR_EACH_LAZY_JSON(item, container) length++;
    return length;
}

const char *lazy_json_get_string(const LazyJsonValue *value) {
    return value && value->text[0] == '"' ? value->text + 1 : "";
}

bool lazy_json_is_true(const LazyJsonValue *value) {
    return value && value->text[0] == 't';
}

bool lazy_json_get_number(const LazyJsonValue *value, double *number) {
    if (!value) return false;
    const char *text = value->text;
    size_t length = 0;
    int32_t integer = 0;
    for (; length < FAST_PATH_DIGITS_MAX && text[length] >= '0' && text[length] <= '9'; length++)
        integer = integer * 10 + (text[length] - '0');
    *number = integer;
    if (length && !is_literal_character(text[length])) return true;
    while (length < NUMBER_LENGTH_MAX && is_literal_character(text[length])) length++;
    Decimal decimal;
    if (length == NUMBER_LENGTH_MAX || !decimal_parse(text, length, &decimal)) return false;
    *number = decimal_to_double(decimal);
    return true;
}
