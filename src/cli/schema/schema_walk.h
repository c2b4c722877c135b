/* Traverses the pack loader's field tables, for the writers of the JSON Schema and the reference.
 */
#pragma once

#include "base/buffer.h"
#include "defense/load/pack_schema.h"

constexpr int32_t OBJECT_SCHEMAS_MAX = 64;

typedef struct {
    const ObjectSchema *items[OBJECT_SCHEMAS_MAX];
    int32_t count;
} ObjectSchemaList;

/* Returns PACK_SCHEMA and then every schema that it reaches, once each, in depth-first order. */
ObjectSchemaList schema_walk_list_objects(void);

/* Returns the schema of the field's value, or of its items, or nullptr if they are not objects. */
const ObjectSchema *schema_walk_get_child(const SchemaField *field);

/* Appends the field's default as JSON, or nothing if it has no constant default. */
void schema_walk_write_default(Buffer *text, const SchemaField *field);
