/* Validates JSON against schema tables, and stores the values in the structs that they describe. */
#pragma once

#include "defense/load/pack_diagnostics.h"

/* Fills the zeroed `object` from the JSON object `json`; an inapplicable field stays 0. Strings and
 * arrays are allocated in `reader->arena`. Returns false after reporting an error. */
[[nodiscard]] bool reader_read_object(PackReader *reader, const ObjectSchema *schema,
                                      const Json *json, void *object);

/* Stores the default of every field of `schema` in the zeroed `object`. */
void schema_store_defaults(const ObjectSchema *schema, void *object);

/* Returns whether the condition of `field`, a row of `schema`, holds in the unvalidated object
 * `json`, which may be nullptr. */
[[nodiscard]] bool field_is_applicable(const ObjectSchema *schema, const SchemaField *field,
                                       const Json *json);

/* Validates one number, string, key or color on its own, whatever errors surround it. The position
 * in `error` is meaningless. */
[[nodiscard]] bool field_validate(const SchemaField *field, const Json *json, Error *error);
