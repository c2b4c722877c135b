/* Why input was rejected: a stable code for programs and tests, and a message for the user.
 *
 * An Error is a plain value that owns no memory, so it can be copied and sent in a job result. The
 * caller passes a zeroed Error; the first error_set*() call fills it and later calls are ignored,
 * because later errors usually follow from the first. */
#pragma once

#include "base/i18n.h"

#include <stdint.h>

/* Each module declares its own codes in its header, starting at its domain. Codes are stable:
 * append new ones, and never renumber or reuse one.
 *
 *     enum : ErrorCode { JSON_ERROR_TOO_LARGE = ERROR_DOMAIN_JSON, JSON_ERROR_EMPTY }; */
typedef int32_t ErrorCode;

enum : ErrorCode {
    ERROR_NONE = 0,
    ERROR_DOMAIN_JSON = 100,
    ERROR_DOMAIN_PACK = 200,
    ERROR_DOMAIN_SCRIPT = 300,
    ERROR_DOMAIN_SAVE = 400,
    ERROR_DOMAIN_BOT = 500,
    ERROR_DOMAIN_MODEL = 600,
    ERROR_DOMAIN_RENDER = 700,
    ERROR_DOMAIN_STORAGE = 800,
    ERROR_DOMAIN_APP = 900,
    ERROR_DOMAIN_LIBRARY = 1000,
    ERROR_DOMAIN_REPLAY = 1100,
    ERROR_DOMAIN_WORKSHOP = 1200,
    ERROR_DOMAIN_EDITOR = 1300,
    ERROR_DOMAIN_BACKUP = 1400,
    ERROR_DOMAIN_CLI = 1500,
    ERROR_DOMAIN_SERVER = 1600,
};

typedef struct {
    ErrorCode code;
    int line, column; /* 1-based, or 0 when unknown. Columns count characters. */
    /* Translated UTF-8. A message that does not fit, or has 320 characters or more, is truncated
     * and ends with "...". */
    char message[640];
} Error;

/* Sets `code`, which is not ERROR_NONE, and the translation of `message`. Always returns false, so
 * that a parser can `return error_set(error, CODE, MSG("..."))`. */
bool error_set(Error *error, ErrorCode code, Message message);

/* As error_set(), with a position in the input. */
bool error_set_at(Error *error, ErrorCode code, int line, int column, Message message);

/* As error_set(), for text that is never translated: the command-line tool's, or a library's. */
[[gnu::format(printf, 3, 4)]] bool error_set_format(Error *error, ErrorCode code,
                                                    const char *format, ...);

static inline bool error_is_set(const Error *error) {
    return error->code != ERROR_NONE;
}
