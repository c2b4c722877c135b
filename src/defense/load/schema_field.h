/* The types that describe the pack format. The loader reads by these tables, and the JSON Schema,
 * the reference page and the editor's forms are generated from them, so a new field is one row.
 * pack_schema.h declares the tables, which are all static and constant. */
#pragma once

#include "base/json.h"
#include "defense/pack/pack.h"

#include <string.h>

typedef enum {
    FIELD_KEY,         /* Lower-case letters, digits and hyphens. */
    FIELD_STRING,      /* Up to `maximum` characters. */
    FIELD_NUMBER,      /* Stored in an int32_t, multiplied by `scale`. */
    FIELD_BOOLEAN,     /* Stored in a bool. */
    FIELD_ENUM,        /* One of `choices`, stored as its index in a 32-bit enum. */
    FIELD_ENUM_STRING, /* One of `choices`, stored as a string. */
    FIELD_COLOR,       /* "#rrggbb", stored in an int32_t. */
    FIELD_ENEMY,       /* An enemy's key, stored as its index. */
    FIELD_TOWER,       /* A tower's key, stored as its index. */
    FIELD_ABILITY,     /* An ability's key, stored as its index; NO_ABILITY by default. */
    FIELD_DAMAGE_TYPE, /* Any key, stored as its index into Pack.damage_types. */
    FIELD_RESISTANCES, /* An object from damage type to `item`, as in EnemyTraits.resistances. */
    FIELD_CELL,        /* [x, y] */
    FIELD_OBJECT,      /* Described by `schema`. */
    FIELD_ARRAY,       /* From `minimum` to `maximum` items, each described by `item`. */
} SchemaFieldKind;

/* The `offset` of a field that is only validated; its schema's `finalize` reads it from the JSON.
 */
constexpr int32_t NOT_STORED = -1;

constexpr char DEFAULT_DAMAGE_TYPE[] = "physical";

typedef struct SchemaField {
    const char *key; /* nullptr for the `item` of an array, as are `label` and `help`. */
    /* English text marked with N_(). The editor passes it to i18n_translate(). */
    const char *label, *help;
    SchemaFieldKind kind;
    int32_t offset; /* Of the value in the struct that the schema fills. */
    /* In stored units. `maximum` is also the number of `choices`. */
    int32_t minimum, maximum, default_value;
    int32_t nonzero_minimum; /* If not 0, the integers between 0 and this are invalid. */
    int32_t scale;
    int32_t count_offset; /* Of an array's length, or 0 if that is not stored. */
    union {
        const char *default_string;
        const char *const *choices;
        const struct ObjectSchema *schema;
        const struct SchemaField *item;
    };
    /* The field is valid only if its sibling with this key is present and not 0, and if that is an
     * enum, has one of the choices in `choice_mask`. nullptr if it is always valid. */
    const char *depends_on;
    uint32_t choice_mask;
    /* If not 0, the array is stored as an unsigned integer of this many bytes, with the bit of each
     * item's index set. `default_value` is sign-extended to it. */
    int32_t mask_size;
    bool required;  /* Wherever it is valid. */
    bool is_int32;  /* A boolean is stored in an int32_t. */
    bool is_inline; /* The struct holds the array itself, not a pointer to it. */
    /* The object is merged over the pack's member with the same key, and is read only then. */
    bool is_override;
    bool derived; /* The default depends on other fields, as `help` explains. */
} SchemaField;

typedef struct PackReader PackReader;

typedef struct ObjectSchema {
    const char *name; /* As the reference and the JSON Schema name it: "tower". Not translated. */
    size_t size;      /* Of the struct that it fills. */
    int32_t field_count;
    const SchemaField *fields;
    SchemaField (*make_field)(int32_t index); /* Used if `fields` is nullptr. */
    /* Optional. Validates the rules that span several fields and computes derived members. Returns
     * false after reporting an error. */
    bool (*finalize)(PackReader *reader, const Json *json, void *object);
    /* Optional, for an object that is invalid unless it has one of several optional members. */
    bool (*has_effect)(const Json *json);
} ObjectSchema;

static inline SchemaField schema_get_field(const ObjectSchema *schema, int32_t index) {
    return schema->fields ? schema->fields[index] : schema->make_field(index);
}

/* Returns the index of the field `key`, or -1. */
static inline int32_t schema_find_field(const ObjectSchema *schema, const char *key) {
    for (int32_t i = 0; i < schema->field_count; i++)
        if (strcmp(schema_get_field(schema, i).key, key) == 0) return i;
    return -1;
}

static inline bool schema_has_field(const ObjectSchema *schema, const char *key) {
    return schema_find_field(schema, key) >= 0;
}

/* Returns the key of the pack's list whose items `field` names, or nullptr if it names none. */
static inline const char *field_get_referenced_list(const SchemaField *field) {
    if (field->kind == FIELD_ENEMY) return "enemies";
    if (field->kind == FIELD_TOWER) return "towers";
    return field->kind == FIELD_ABILITY ? "abilities" : nullptr;
}

/* Returns whether `field` is an array of distinct choices or references. It is stored as a mask, or
 * inline as indexes. */
static inline bool field_is_set(const SchemaField *field) {
    return field->kind == FIELD_ARRAY &&
           (field->item->kind == FIELD_ENUM || field_get_referenced_list(field->item));
}
