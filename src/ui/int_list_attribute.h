/* An HTML attribute that holds space-separated integers, which the page returns without parsing. */
#pragma once

#include "base/buffer.h"

#include <stdint.h>

/* Appends ` name='1 2 3'`, omitting trailing zeros. `count` is at least 1. */
void int_list_write_attribute(Buffer *out, const char *name, const int32_t *values, int count);

/* Fills all `count` values, the omitted ones with zero. Returns false if `text` is malformed or has
 * more values, in which case `values` is unspecified. */
[[nodiscard]] bool int_list_parse(const char *text, int32_t *values, int count);
