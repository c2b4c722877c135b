#include "cli/check/check_report.h"

#include "cli/common/cli_output.h"

void check_report_add_warning(CheckReport *report, const char *format, ...) {
    if (report->warning_count == CHECK_WARNINGS_MAX) return;
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&report->warnings[report->warning_count++], format, arguments);
    va_end(arguments);
}

void check_report_set_work_exhausted(CheckReport *report, const char *unit, int32_t position) {
    error_set_format(
        &report->error, CLI_ERROR_WORK_EXHAUSTED,
        "not verified: the replay reached the work limit at %s %d; raise it with --work", unit,
        position);
}

void check_report_summarize_run(CheckReport *report, const Run *run) {
    const GameStatus *status = run_get_status(run);
    buffer_printf(&report->summary, "a run of %s: %s, round %d, tick %d", run_get_game(run)->key,
                  PHASE_KEYS[status->phase], status->round, status->tick);
}

void check_report_free(CheckReport *report) {
    buffer_free(&report->summary);
    for (int i = 0; i < report->warning_count; i++) buffer_free(&report->warnings[i]);
}
