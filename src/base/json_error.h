/* The reasons why json_parse() rejects a text. */
#pragma once

#include "base/error.h"

enum : ErrorCode {
    /* The file. */
    JSON_ERROR_TOO_LARGE = ERROR_DOMAIN_JSON,
    JSON_ERROR_EMPTY,
    JSON_ERROR_UTF16,
    JSON_ERROR_TOO_DEEP,
    JSON_ERROR_TRAILING_CONTENT,
    /* The grammar. */
    JSON_ERROR_EXPECTED_VALUE,
    JSON_ERROR_EXPECTED_KEY,
    JSON_ERROR_EXPECTED_COLON,
    JSON_ERROR_EXPECTED_COMMA,
    JSON_ERROR_INVALID_NUMBER,
    /* Common errors, reported instead of the grammar error that they cause. */
    JSON_ERROR_COMMENT,
    JSON_ERROR_WRONG_QUOTES,
    JSON_ERROR_NO_BREAK_SPACE,
    /* Strings. */
    JSON_ERROR_INVALID_STRING,
    JSON_ERROR_NEWLINE_IN_STRING,
    JSON_ERROR_CONTROL_CHARACTER,
    JSON_ERROR_NUL_ESCAPE,
    JSON_ERROR_INVALID_UTF8,
};
