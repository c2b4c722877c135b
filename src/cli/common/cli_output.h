/* The tool's exit statuses, and its writes to standard output and standard error. Its text is
 * English, and scripts depend on it. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

enum : ErrorCode {
    CLI_ERROR_READ_FAILED = ERROR_DOMAIN_CLI,
    CLI_ERROR_FILE_TOO_LARGE,
    CLI_ERROR_WRITE_FAILED,
    CLI_ERROR_WORK_EXHAUSTED,
};

typedef enum {
    EXIT_STATUS_OK = 0,
    EXIT_STATUS_FAILURE = 1, /* A rejected file, a failed `expect`, or a failed system call. */
    EXIT_STATUS_USAGE = 2    /* Invalid arguments, or a malformed script line. */
} ExitStatus;

/* Prints "parapet: " and a line to standard error, and returns `status`. */
[[gnu::format(printf, 2, 3)]] ExitStatus cli_fail(ExitStatus status, const char *format, ...);

/* Appends "PATH:LINE:COLUMN: MESSAGE", without a line or column that is 0. */
void cli_format_error(Buffer *text, const char *path, const Error *error);

/* Prints cli_format_error() to standard error, and returns `status`. */
ExitStatus cli_report_error(ExitStatus status, const char *path, const Error *error);

/* Prints `text` to standard output, ending with a newline unless it is empty, and frees it. */
void cli_print_and_free(Buffer *text);
