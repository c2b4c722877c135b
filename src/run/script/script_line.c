#include "run/script/script_line.h"

#include "base/hex.h"
#include "base/integer_math.h"

#include <inttypes.h>
#include <stdckdint.h>
#include <string.h>
#include <strings.h>

/* The most of a word that an error message quotes. */
static constexpr size_t QUOTED_BYTES_MAX = 60;

/* In UTF-8: the byte-order mark, and no-break, narrow, zero-width and ideographic spaces. */
static const char *const UNICODE_SPACES[] = {"\xef\xbb\xbf", "\xc2\xa0", "\xe2\x80\xaf",
                                             "\xe2\x80\x8b", "\xe3\x80\x80"};

/* Returns the length in bytes of the separator at `line->next`, or 0. */
static size_t get_separator_length(const ScriptLine *line) {
    char character = *line->next;
    if (!(character & 0x80)) return character && strchr(" \t\f\x1a,;()", character);
    for (int i = 0; i < COUNT_OF(UNICODE_SPACES); i++) {
        size_t length = strlen(UNICODE_SPACES[i]);
        if ((size_t)(line->end - line->next) >= length &&
            memcmp(line->next, UNICODE_SPACES[i], length) == 0)
            return length;
    }
    return 0;
}

static bool is_at_line_end(const ScriptLine *line) {
    return line->next == line->end || *line->next == '\n' || *line->next == '\r';
}

static void skip_rest_of_line(ScriptLine *line) {
    while (!is_at_line_end(line)) line->next++;
    if (line->next < line->end && *line->next == '\r') line->next++;
    if (line->next < line->end && *line->next == '\n') line->next++;
}

static bool split_words(ScriptLine *line) {
    char *out = line->storage;
    bool quoted = false, starts_word = true, after_equals = false;
    while (!is_at_line_end(line) && (quoted || *line->next != '#')) {
        size_t separator_length = quoted ? 0 : get_separator_length(line);
        char character = *line->next;
        line->next += separator_length ? separator_length : 1;
        if (separator_length) {
            starts_word = !after_equals;
            continue;
        }
        if ((unsigned char)character < ' ')
            return script_line_fail(line, SCRIPT_ERROR_NOT_TEXT,
                                    MSG("this is not plain text; save the script as UTF-8"));
        if (out + 3 > line->storage + SCRIPT_LINE_BYTES_MAX)
            return script_line_fail(line, SCRIPT_ERROR_LINE_TOO_LONG,
                                    MSG("a line may hold at most {size} bytes",
                                        ARG_INT("size", SCRIPT_LINE_BYTES_MAX)));
        after_equals = character == '=' && !quoted;
        if (starts_word && !(after_equals && line->word_count)) {
            if (line->word_count == SCRIPT_LINE_WORDS_MAX)
                return script_line_fail(line, SCRIPT_ERROR_TOO_MANY_WORDS,
                                        MSG("there are too many words"));
            if (line->word_count) out++;
            line->words[line->word_count++] = out;
        }
        starts_word = false;
        if (character == '"')
            quoted = !quoted;
        else
            *out++ = character;
        *out = '\0';
    }
    return !quoted || script_line_fail(line, SCRIPT_ERROR_UNCLOSED_QUOTE,
                                       MSG("a quotation mark is never closed"));
}

bool script_line_read_next(ScriptLine *line) {
    for (line->word_count = 0; !line->word_count && line->next < line->end;
         skip_rest_of_line(line)) {
        line->number++;
        if (!split_words(line)) return false;
    }
    return line->word_count > 0;
}

bool script_line_fail(const ScriptLine *line, ErrorCode code, Message message) {
    return error_set_at(line->error, code, line->number, 0, message);
}

static Text shorten_word(const char *word) {
    int length = (int)strnlen(word, QUOTED_BYTES_MAX);
    while (length && (word[length] & 0xc0) == 0x80) length--; /* Keep UTF-8 sequences whole. */
    return text_format("%.*s%s", length, word, word[length] ? "..." : "");
}

bool script_line_reject_word(const ScriptLine *line, ErrorCode code, const char *msgid,
                             const char *word, WordChoices choices) {
    Buffer list = {};
    for (int32_t i = 0; i < choices.count; i++)
        buffer_printf(&list, "%s%s", i ? ", " : "", choices.keys[i]);
    script_line_fail(line, code,
                     MSG_FROM(msgid, ARG_TEXT("word", shorten_word(word).text),
                              ARG_TEXT("choices", buffer_get_string(&list))));
    buffer_free(&list);
    return false;
}

int32_t word_find(const char *word, WordChoices choices) {
    for (int32_t i = 0; i < choices.count; i++)
        if (word_equals(word, choices.keys[i])) return i;
    return -1;
}

bool word_equals(const char *word, const char *key) {
    return strcasecmp(word, key) == 0;
}

/* Returns false unless the word is a whole number without a minus sign. */
static bool parse_digits(const char *word, uint64_t *number, bool *overflowed) {
    const char *first = word + (*word == '+'), *next = first;
    for (*number = 0; *next >= '0' && *next <= '9'; next++) {
        *overflowed |= ckd_mul(number, *number, 10);
        *overflowed |= ckd_add(number, *number, *next - '0');
    }
    /* Accept only one zero after the point, because 1.000 is a thousand in many locales. */
    return next > first && (!*next || strcmp(next, ".0") == 0);
}

bool word_parse_unsigned(const char *word, uint64_t *number) {
    bool overflowed = false;
    return parse_digits(word, number, &overflowed) && !overflowed;
}

bool word_parse_signed(const char *word, int64_t *number) {
    constexpr uint64_t MAGNITUDE_MAX = UINT64_C(1) << 60;
    bool negative = *word == '-', overflowed = false;
    uint64_t magnitude;
    if (!parse_digits(word + negative, &magnitude, &overflowed)) return false;
    if (overflowed || magnitude > MAGNITUDE_MAX) magnitude = MAGNITUDE_MAX;
    *number = negative ? -(int64_t)magnitude : (int64_t)magnitude;
    return true;
}

bool word_parse_hash(const char *word, uint64_t *hash) {
    if (!hex_is_valid(word, 16)) return false;
    *hash = hex_parse(word, 16);
    return true;
}

Text word_format_hash(uint64_t hash) {
    return text_format("%016" PRIx64, hash);
}
