/* The format of the rules: cash, lives, score, difficulties and the growth of waves. */
#pragma once

#include "defense/load/pack_builder.h"
#include "defense/load/schema_field.h"

/* Fills a PackBuilder. */
extern const ObjectSchema RULES_SCHEMA;

/* Computes the rules that depend on each other. `json` is the rules object, or
 * nullptr. Returns false after reporting a contradiction. */
[[nodiscard]] bool rules_schema_finalize(PackReader *reader, const Json *json,
                                         PackBuilder *builder);
