#include "cli/schema/pack_reference.h"

#include "base/decimal.h"
#include "cli/schema/schema_walk.h"
#include "defense/load/pack_loader.h"
#include "defense/load/pack_schema.h"

static void write_allowed_values(Buffer *text, const SchemaField *field) {
    static const char *const FIXED_DESCRIPTIONS[FIELD_ARRAY + 1] = {
        [FIELD_KEY] = "a key",
        [FIELD_STRING] = "text",
        [FIELD_BOOLEAN] = "true, false",
        [FIELD_COLOR] = "`\"#rrggbb\"`",
        [FIELD_ENEMY] = "an enemy's key",
        [FIELD_TOWER] = "a tower's key",
        [FIELD_ABILITY] = "an ability's key",
        [FIELD_DAMAGE_TYPE] = "a key",
        [FIELD_CELL] = "`[x, y]`",
    };
    if (FIXED_DESCRIPTIONS[field->kind]) {
        buffer_append_string(text, FIXED_DESCRIPTIONS[field->kind]);
    } else if (field->nonzero_minimum) {
        buffer_printf(text, "0, or %d to %d, whole", field->nonzero_minimum, field->maximum);
    } else if (field->kind == FIELD_NUMBER) {
        buffer_printf(text, "%s to %s%s", decimal_format_scaled(field->minimum, field->scale).text,
                      decimal_format_scaled(field->maximum, field->scale).text,
                      field->scale == 1 ? ", whole" : "");
    } else if (field->kind == FIELD_OBJECT) {
        buffer_printf(text, "[%s](#%s)", field->schema->name, field->schema->name);
    } else if (field->kind == FIELD_RESISTANCES) {
        buffer_append_string(text, "for each damage type: ");
        write_allowed_values(text, field->item);
    } else if (field->kind == FIELD_ARRAY) {
        buffer_printf(text, "list of %d to %d: ", field->minimum, field->maximum);
        write_allowed_values(text, field->item);
    } else {
        for (int32_t i = 0; i < field->maximum; i++)
            buffer_printf(text, "%s%s", i ? ", " : "", field->choices[i]);
    }
}

static void write_condition(Buffer *text, const ObjectSchema *schema, const SchemaField *field) {
    SchemaField selector = schema_get_field(schema, schema_find_field(schema, field->depends_on));
    buffer_printf(text, "Only with `%s`", selector.key);
    const char *separator = " set to ";
    for (int32_t i = 0; field->choice_mask && i < selector.maximum; i++) {
        if (!(field->choice_mask >> i & 1)) continue;
        buffer_printf(text, "%s%s", separator, selector.choices[i]);
        separator = " or ";
    }
    buffer_append_string(text, ". ");
}

/* Describes a schema of stats by its difference from STATS_SCHEMA. */
static void write_stat_subset(Buffer *text, const ObjectSchema *schema) {
    bool lists_members = schema->field_count < STAT_COUNT - 10;
    buffer_append_string(text, lists_members ? "These keys of [stats](#stats):"
                                             : "Any key of [stats](#stats)");
    const char *separator = lists_members ? " " : " except ";
    for (int32_t stat = 0; stat < STAT_COUNT; stat++) {
        if (schema_has_field(schema, STAT_INFO[stat].key) != lists_members) continue;
        buffer_printf(text, "%s`%s`", separator, STAT_INFO[stat].key);
        separator = ", ";
    }
    if (schema == &ADD_SCHEMA || schema == &SECOND_ADD_SCHEMA)
        buffer_append_string(text, ". Amounts may be negative");
    if (schema == &MULTIPLY_SCHEMA || schema == &SECOND_MULTIPLY_SCHEMA)
        buffer_append_string(text, ", with a factor from 0 to 100");
    if (schema == &STRIKE_SCHEMA)
        buffer_append_string(text, ". Here `hits-air` and `detect` are true by default");
    if (schema == &BOOST_SCHEMA)
        buffer_append_string(text, ". Amounts are added, `true` sets a flag, and a choice other "
                                   "than the default replaces");
    buffer_append_string(text, ".\n");
}

static void write_table(Buffer *text, const ObjectSchema *schema) {
    buffer_append_string(text, "| Key | Values | Default | Meaning |\n| --- | --- | --- | --- |\n");
    for (int32_t i = 0; i < schema->field_count; i++) {
        SchemaField field = schema_get_field(schema, i);
        buffer_printf(text, "| `%s` | ", field.key);
        write_allowed_values(text, &field);
        buffer_append_string(text, field.required ? " | required" : " | ");
        schema_walk_write_default(text, &field);
        buffer_append_string(text, " | ");
        if (field.depends_on) write_condition(text, schema, &field);
        buffer_printf(text, "%s |\n", field.help);
    }
}

void pack_reference_write(Buffer *text) {
    ObjectSchemaList schemas = schema_walk_list_objects();
    buffer_append_string(text, "# Pack reference\n\nEvery key of a [pack](packs.md). "
                               "`parapet schema --markdown` prints this page.\n");
    for (int32_t i = 0; i < schemas.count; i++) {
        const ObjectSchema *schema = schemas.items[i];
        buffer_printf(text, "\n## %s\n\n", schema->name);
        if (!schema->fields && schema != &STATS_SCHEMA)
            write_stat_subset(text, schema);
        else
            write_table(text, schema);
    }
}
