/* `parapet check` for a model. */
#pragma once

#include "cli/check/check_report.h"

/* Validates a glTF model as the workshop would, and reports its size, clips and warnings. */
void check_model(const Buffer *file, CheckReport *report);
