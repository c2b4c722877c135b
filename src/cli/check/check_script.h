/* `parapet check` for a script. */
#pragma once

#include "cli/check/check_report.h"

/* Plays a script, and warns about each rejected command. */
void check_script(const Buffer *file, CheckReport *report);
