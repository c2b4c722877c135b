/* The result of `parapet check` for one file. Each kind of file has a check_*() function that fills
 * it in, and a row in commands/check_command.c. */
#pragma once

#include "base/error.h"
#include "base/json_write.h"
#include "run/run.h"

constexpr int CHECK_WARNINGS_MAX = 32;

/* Set `work_limit`, and `path` and `json`, which are borrowed. Zero the rest. */
typedef struct {
    int64_t work_limit; /* For replaying a save or a script. */
    const char *path;
    JsonWriter *json; /* Inside the report's object, for members specific to the kind of file. */
    Error error;      /* The file is valid unless this is set. */
    Buffer summary;   /* A description of a valid file. */
    Buffer warnings[CHECK_WARNINGS_MAX];
    int warning_count;
} CheckReport;

/* Warnings beyond CHECK_WARNINGS_MAX are dropped. */
[[gnu::format(printf, 2, 3)]] void check_report_add_warning(CheckReport *report, const char *format,
                                                            ...);

/* Sets the error for a replay that reached `work_limit` at `position`, whose `unit` is "tick" or
 * "line". */
void check_report_set_work_exhausted(CheckReport *report, const char *unit, int32_t position);

/* Appends the game, phase, round and tick of `run` to the summary. */
void check_report_summarize_run(CheckReport *report, const Run *run);

void check_report_free(CheckReport *report);
