/* Splits a script into lines of words. It accepts what editors and people add: a byte-order mark,
 * any line ending, Unicode spaces, commas and parentheses around a cell, and spaces around `=`. */
#pragma once

#include "run/script/script_error.h"

constexpr int32_t SCRIPT_LINE_WORDS_MAX = 16;
constexpr int32_t SCRIPT_LINE_BYTES_MAX = 4096;

/* Set `next`, `end` and `error`, and zero the rest. The text is borrowed. */
typedef struct {
    const char *next, *end; /* The unread text. */
    Error *error;
    int32_t number; /* Of the current line, from 1. */
    int32_t word_count;
    char *words[SCRIPT_LINE_WORDS_MAX]; /* In `storage`, until the next line is read. */
    char storage[SCRIPT_LINE_BYTES_MAX];
} ScriptLine;

/* Advances to the next line that has words. Returns false at the end of the text, or with
 * `line->error` set if the line cannot be split. */
[[nodiscard]] bool script_line_read_next(ScriptLine *line);

/* Sets `line->error` at the current line, and returns false. */
bool script_line_fail(const ScriptLine *line, ErrorCode code, Message message);

/* The valid values of a word. */
typedef struct {
    const char *const *keys;
    int32_t count;
} WordChoices;

/* Sets an error about `word`, and returns false. `msgid` is marked with N_(), and may use {word},
 * which is shortened if it is long, and {choices}, which is a list of the keys. */
bool script_line_reject_word(const ScriptLine *line, ErrorCode code, const char *msgid,
                             const char *word, WordChoices choices);

/* Returns the index of `word` in `choices`, or -1. Ignores case. */
[[nodiscard]] int32_t word_find(const char *word, WordChoices choices);

/* Ignores case. */
bool word_equals(const char *word, const char *key);

/* Parses 5, +5, 05 or 5.0. Fails on a value that does not fit in 64 bits. */
[[nodiscard]] bool word_parse_unsigned(const char *word, uint64_t *number);

/* As word_parse_unsigned(), with an optional minus sign. The magnitude saturates at 2^60. */
[[nodiscard]] bool word_parse_signed(const char *word, int64_t *number);

/* Parses exactly 16 hexadecimal digits. */
[[nodiscard]] bool word_parse_hash(const char *word, uint64_t *hash);

/* Returns the word that word_parse_hash() parses as `hash`. */
Text word_format_hash(uint64_t hash);
