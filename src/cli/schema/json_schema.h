/* Generates docs/pack.schema.json from the pack loader's field tables. */
#pragma once

#include "base/buffer.h"

/* Appends the JSON Schema (draft 7) of packs. */
void json_schema_write(Buffer *text);
