/* The list of unfinished runs, which can be continued or deleted. */
#pragma once

#include "ui/view.h"

PanelWriter saved_runs_dialog_write;

/* Returns the translated map and difficulty of `run`. */
Text saved_runs_dialog_format_title(const RunSummary *run);
