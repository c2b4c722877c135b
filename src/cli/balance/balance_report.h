/* Formats the results of a study that balance_study_run() has completed. */
#pragma once

#include "cli/balance/balance_study.h"

/* Each appends the whole report to `text`. */
void balance_report_write_text(const BalanceStudy *study, Buffer *text);
void balance_report_write_json(const BalanceStudy *study, Buffer *text);
