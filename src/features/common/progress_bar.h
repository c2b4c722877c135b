/* The progress of a job, as markup. */
#pragma once

#include "base/buffer.h"

/* Appends a <progress> element. `label` is its translated accessible name, and `fraction` is from 0
 * to 1. */
void progress_bar_write(Buffer *out, const char *label, float fraction);
