/* `parapet check` for a pack. */
#pragma once

#include "cli/check/check_report.h"

/* Validates a pack, and warns about what is valid but probably unintended. */
void check_pack(const Buffer *file, CheckReport *report);
