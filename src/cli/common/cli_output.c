#include "cli/common/cli_output.h"

#include <stdio.h>

ExitStatus cli_fail(ExitStatus status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("parapet: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return status;
}

void cli_format_error(Buffer *text, const char *path, const Error *error) {
    buffer_append_string(text, path);
    if (error->line) buffer_printf(text, ":%d", error->line);
    if (error->column) buffer_printf(text, ":%d", error->column);
    buffer_printf(text, ": %s", error->message);
}

ExitStatus cli_report_error(ExitStatus status, const char *path, const Error *error) {
    Buffer text = {};
    cli_format_error(&text, path, error);
    fprintf(stderr, "%s\n", text.data);
    buffer_free(&text);
    return status;
}

void cli_print_and_free(Buffer *text) {
    if (text->length && text->data[text->length - 1] != '\n') buffer_append_string(text, "\n");
    fputs(buffer_get_string(text), stdout);
    buffer_free(text);
}
