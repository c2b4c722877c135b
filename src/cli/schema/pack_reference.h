/* Generates docs/pack-reference.md from the pack loader's field tables. */
#pragma once

#include "base/buffer.h"

/* Appends the Markdown page that lists every key of a pack. */
void pack_reference_write(Buffer *text);
