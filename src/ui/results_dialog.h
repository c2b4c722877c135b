/* The dialog at the end of a run: medal, statistics, best scores and what to play next. */
#pragma once

#include "ui/view.h"

/* Writes nothing without a run. */
PanelWriter results_dialog_write;
