#include "cli/schema/schema_walk.h"

#include "base/json_write.h"
#include "defense/load/pack_loader.h"
#include "defense/load/pack_schema.h"

#include <assert.h>

const ObjectSchema *schema_walk_get_child(const SchemaField *field) {
    if (field->kind == FIELD_ARRAY) field = field->item;
    return field->kind == FIELD_OBJECT ? field->schema : nullptr;
}

static void collect_schemas(ObjectSchemaList *list, const ObjectSchema *schema) {
    for (int32_t i = 0; i < list->count; i++) {
        if (list->items[i] == schema) return;
    }
    assert(list->count < OBJECT_SCHEMAS_MAX);
    list->items[list->count++] = schema;
    for (int32_t i = 0; i < schema->field_count; i++) {
        SchemaField field = schema_get_field(schema, i);
        if (schema_walk_get_child(&field)) collect_schemas(list, schema_walk_get_child(&field));
    }
}

void schema_walk_write_default(Buffer *text, const SchemaField *field) {
    JsonWriter json = {.output = text};
    if (field->required || field->derived) return;
    if (field->kind == FIELD_NUMBER)
        json_write_scaled(&json, nullptr, field->default_value, field->scale);
    if (field->kind == FIELD_BOOLEAN) json_write_bool(&json, nullptr, field->default_value);
    if (field->kind == FIELD_ENUM || field->kind == FIELD_ENUM_STRING) {
        json_write_string(&json, nullptr, field->choices[field->default_value]);
    }
    if (field->kind == FIELD_DAMAGE_TYPE) json_write_string(&json, nullptr, DEFAULT_DAMAGE_TYPE);
    if (field->kind == FIELD_STRING && field->default_string && *field->default_string) {
        json_write_string(&json, nullptr, field->default_string);
    }
}

ObjectSchemaList schema_walk_list_objects(void) {
    ObjectSchemaList list = {};
    collect_schemas(&list, &PACK_SCHEMA);
    return list;
}
