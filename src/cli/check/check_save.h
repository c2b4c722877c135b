/* `parapet check` for a save. */
#pragma once

#include "cli/check/check_report.h"

/* Validates a save, and replays it to verify any state in it. */
void check_save(const Buffer *file, CheckReport *report);
