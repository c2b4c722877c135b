#include "cli/schema/json_schema.h"

#include "base/json_write.h"
#include "cli/schema/schema_walk.h"
#include "defense/load/pack_loader.h"
#include "defense/load/pack_schema.h"

#include <string.h>

static void write_raw_json(JsonWriter *json, const char *key, const char *text) {
    json_write_raw(json, key, text, strlen(text));
}

/* JSON null removes an inherited array or object, so a member may be null but an item may not. */
static void write_constraints(JsonWriter *json, const SchemaField *field) {
    Buffer text = {};
    switch (field->kind) {
    case FIELD_KEY:
    case FIELD_ENEMY:
    case FIELD_TOWER:
    case FIELD_ABILITY:
    case FIELD_DAMAGE_TYPE:
    case FIELD_COLOR:
        buffer_printf(&text, "^[a-z0-9][a-z0-9-]{0,%d}$", PACK_KEY_LENGTH_MAX - 1);
        json_write_string(json, "type", "string");
        json_write_string(json, "pattern",
                          field->kind == FIELD_COLOR ? "^#[0-9a-fA-F]{6}$" : text.data);
        break;
    case FIELD_STRING:
        json_write_string(json, "type", "string");
        json_write_int(json, "maxLength", field->maximum);
        break;
    case FIELD_NUMBER:
        json_write_string(json, "type", field->scale == 1 ? "integer" : "number");
        json_write_scaled(json, "minimum", field->minimum, field->scale);
        json_write_scaled(json, "maximum", field->maximum, field->scale);
        if (field->nonzero_minimum) {
            buffer_printf(&text, "[{\"const\": 0}, {\"minimum\": %d}]", field->nonzero_minimum);
            write_raw_json(json, "anyOf", text.data);
        }
        break;
    case FIELD_BOOLEAN: json_write_string(json, "type", "boolean"); break;
    case FIELD_ENUM:
    case FIELD_ENUM_STRING:
        json_begin_array(json, "enum");
        for (int32_t i = 0; i < field->maximum; i++)
            json_write_string(json, nullptr, field->choices[i]);
        json_end_array(json);
        break;
    case FIELD_RESISTANCES:
        write_raw_json(json, "type", "[\"object\", \"null\"]");
        json_begin_object(json, "propertyNames");
        write_constraints(json, &(SchemaField){.kind = FIELD_DAMAGE_TYPE});
        json_end_object(json);
        json_begin_object(json, "additionalProperties");
        write_constraints(json, field->item);
        json_end_object(json);
        break;
    case FIELD_CELL:
        buffer_printf(&text, "{\"type\": \"integer\", \"minimum\": 0, \"maximum\": %d}",
                      BOARD_SIDE_MAX - 1);
        json_write_string(json, "type", "array");
        json_write_int(json, "minItems", 2);
        json_write_int(json, "maxItems", 2);
        write_raw_json(json, "items", text.data);
        break;
    case FIELD_OBJECT:
        buffer_printf(&text, "#/definitions/%s", field->schema->name);
        json_write_string(json, "$ref", text.data);
        break;
    case FIELD_ARRAY:
        write_raw_json(json, "type", field->required ? "\"array\"" : "[\"array\", \"null\"]");
        json_write_int(json, "minItems", field->minimum);
        json_write_int(json, "maxItems", field->maximum);
        if (field_is_set(field)) json_write_bool(json, "uniqueItems", true);
        json_begin_object(json, "items");
        write_constraints(json, field->item);
        json_end_object(json);
        break;
    }
    buffer_free(&text);
}

static void write_properties(JsonWriter *json, const ObjectSchema *schema) {
    json_write_bool(json, "additionalProperties", false);
    json_begin_object(json, "properties");
    for (int32_t i = 0; i < schema->field_count; i++) {
        SchemaField field = schema_get_field(schema, i);
        Buffer default_json = {};
        schema_walk_write_default(&default_json, &field);
        json_begin_object(json, field.key);
        json_write_string(json, "description", field.help);
        write_constraints(json, &field);
        if (default_json.length) write_raw_json(json, "default", default_json.data);
        json_end_object(json);
        buffer_free(&default_json);
    }
    json_end_object(json);
}

static void write_required(JsonWriter *json, const ObjectSchema *schema) {
    json_begin_array(json, "required");
    for (int32_t i = 0; i < schema->field_count; i++) {
        SchemaField field = schema_get_field(schema, i);
        if (field.required && !field.depends_on) json_write_string(json, nullptr, field.key);
    }
    json_end_array(json);
}

/* Writes which choices of an enum require, allow or forbid each field that depends on it. */
static void write_conditions(JsonWriter *json, const ObjectSchema *schema) {
    bool has_conditions = false;
    for (int32_t i = 0; i < schema->field_count; i++) {
        SchemaField field = schema_get_field(schema, i);
        if (!field.choice_mask) continue;
        if (!has_conditions) json_begin_array(json, "allOf");
        has_conditions = true;
        SchemaField selector =
            schema_get_field(schema, schema_find_field(schema, field.depends_on));
        Buffer text = {};
        buffer_printf(&text, "{\"if\": {\"properties\": {\"%s\": {\"enum\": [", selector.key);
        const char *separator = "";
        for (int32_t choice = 0; choice < selector.maximum; choice++) {
            if (!(field.choice_mask >> choice & 1)) continue;
            buffer_printf(&text, "%s\"%s\"", separator, selector.choices[choice]);
            separator = ", ";
        }
        buffer_append_string(&text, "]}}}, ");
        if (field.required) buffer_printf(&text, "\"then\": {\"required\": [\"%s\"]}, ", field.key);
        buffer_printf(&text, "\"else\": {\"properties\": {\"%s\": false}}}", field.key);
        write_raw_json(json, nullptr, text.data);
        buffer_free(&text);
    }
    if (has_conditions) json_end_array(json);
}

/* Whether `schema` is that of an item of a keyed list, which can inherit with `like`. */
static bool can_inherit(const ObjectSchema *schema) {
    return schema && strcmp(schema_get_field(schema, 0).key, "key") == 0;
}

/* Writes the requirements of a pack that has no `extends`. */
static void write_standalone_requirements(JsonWriter *json) {
    write_required(json, &PACK_SCHEMA);
    json_begin_object(json, "properties");
    for (int32_t i = 0; i < PACK_SCHEMA.field_count; i++) {
        SchemaField field = schema_get_field(&PACK_SCHEMA, i);
        if (!can_inherit(schema_walk_get_child(&field))) continue;
        json_begin_object(json, field.key);
        json_begin_object(json, "items");
        write_raw_json(json, "if", "{\"required\": [\"like\"]}");
        json_begin_object(json, "else");
        write_required(json, schema_walk_get_child(&field));
        json_end_object(json);
        json_end_object(json);
        json_end_object(json);
    }
    json_end_object(json);
}

void json_schema_write(Buffer *text) {
    ObjectSchemaList schemas = schema_walk_list_objects();
    JsonWriter json = {.output = text, .multiline_depth = 4};
    json_begin_object(&json, nullptr);
    json_write_string(&json, "$schema", "http://json-schema.org/draft-07/schema#");
    json_write_string(&json, "title", "Parapet pack");
    json_write_string(&json, "type", "object");
    write_raw_json(&json, "required", "[\"key\"]");
    write_properties(&json, &PACK_SCHEMA);
    write_raw_json(&json, "if", "{\"required\": [\"extends\"]}");
    json_begin_object(&json, "else");
    write_standalone_requirements(&json);
    json_end_object(&json);
    json_begin_object(&json, "definitions");
    for (int32_t i = 1; i < schemas.count; i++) {
        const ObjectSchema *schema = schemas.items[i];
        json_begin_object(&json, schema->name);
        write_raw_json(&json, "type",
                       can_inherit(schema) ? "\"object\"" : "[\"object\", \"null\"]");
        if (!can_inherit(schema)) write_required(&json, schema);
        write_properties(&json, schema);
        write_conditions(&json, schema);
        json_end_object(&json);
    }
    json_end_object(&json);
    json_end_object(&json);
}
