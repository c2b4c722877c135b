#include "defense/load/pack_reader.h"

#include "base/hex.h"
#include "defense/load/keyed_list.h"
#include "defense/load/pack_source.h"

#include <string.h>

/* Where one value is stored. */
typedef struct {
    const SchemaField *field;
    const char *key; /* For messages: the field's, or for an item that of its array. */
    void *address;
} FieldTarget;

/* Large enough for any field that is not stored. */
typedef union {
    const void *pointer;
    TowerStats stats;
    EnemyTraits traits;
} ScratchValue;

/* A requirement that a value failed. Each msgid has the argument {key}. */
typedef struct {
    ErrorCode code;
    const char *field_msgid;
    const char *item_msgid; /* For an item of an array; nullptr if no array has such items. */
} ValueRule;

static const ValueRule KEY_RULE = {
    PACK_ERROR_INVALID_KEY,
    N_("\"{key}\" must be up to 40 lower-case letters, digits and hyphens, like \"sky-gun\"")};
static const ValueRule COLOR_RULE = {PACK_ERROR_INVALID_COLOR,
                                     N_("\"{key}\" must be written like \"#e8567c\"")};
static const ValueRule SINGLE_LINE_RULE = {
    PACK_ERROR_CONTROL_CHARACTER, N_("\"{key}\" must be one line, without tabs"),
    N_("each item of \"{key}\" must be one line, without tabs")};
static const ValueRule STRING_RULE = {PACK_ERROR_WRONG_TYPE,
                                      N_("\"{key}\" must be a text, in quotes"),
                                      N_("each item of \"{key}\" must be a text, in quotes")};
static const ValueRule OBJECT_RULE = {PACK_ERROR_WRONG_TYPE,
                                      N_("\"{key}\" must be an object, in { }"),
                                      N_("each item of \"{key}\" must be an object, in { }")};
static const ValueRule CELL_RULE = {PACK_ERROR_WRONG_TYPE,
                                    N_("\"{key}\" must be a cell, written [x, y]"),
                                    N_("each item of \"{key}\" must be a cell, written [x, y]")};
static const ValueRule ARRAY_RULE = {PACK_ERROR_WRONG_TYPE, N_("\"{key}\" must be a list, in [ ]")};
static const ValueRule BOOLEAN_RULE = {PACK_ERROR_WRONG_TYPE,
                                       N_("\"{key}\" must be true or false")};

static_assert(PACK_KEY_LENGTH_MAX == 40, "KEY_RULE states this limit");

static bool report_value(PackReader *reader, const FieldTarget *target, const Json *json,
                         const ValueRule *rule) {
    bool is_item = !target->field->key && rule->item_msgid;
    return reader_report(
        reader, json->offset, rule->code,
        MSG_FROM(is_item ? rule->item_msgid : rule->field_msgid, ARG_TEXT("key", target->key)));
}

static bool is_valid_key(const char *text) {
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789-");
    return length > 0 && length <= PACK_KEY_LENGTH_MAX && !text[length] && text[0] != '-';
}

static bool read_string(PackReader *reader, const FieldTarget *target, const Json *json) {
    const SchemaField *field = target->field;
    if (field->kind == FIELD_KEY && !is_valid_key(json->string))
        return report_value(reader, target, json, &KEY_RULE);
    int32_t character_count = 0;
    for (const char *next = json->string; *next; next++) {
        if ((uint8_t)*next < ' ') return report_value(reader, target, json, &SINGLE_LINE_RULE);
        character_count += (*next & 0xC0) != 0x80;
    }
    if (field->kind == FIELD_STRING && character_count > field->maximum) {
        return reader_report(reader, json->offset, PACK_ERROR_STRING_TOO_LONG,
                             MSGN("\"{key}\" has {count} character, and the limit is {limit}",
                                  "\"{key}\" has {count} characters, and the limit is {limit}",
                                  character_count, ARG_TEXT("key", target->key),
                                  ARG_INT("count", character_count),
                                  ARG_INT("limit", field->maximum)));
    }
    *(const char **)target->address =
        arena_copy_string(reader->arena, json->string, strlen(json->string));
    return true;
}

/* The numbers in these messages are in JSON syntax, as the author must type them, in any locale. */
static bool report_number(PackReader *reader, const FieldTarget *target, const Json *json) {
    static const char *const MSGIDS[][2] = {
        {N_("\"{key}\" must be a number from {minimum} to {maximum}, not {value}"),
         N_("\"{key}\" must be a whole number from {minimum} to {maximum}, not {value}")},
        {N_("\"{key}\" must be a number from {minimum} to {maximum}, without quotes"),
         N_("\"{key}\" must be a whole number from {minimum} to {maximum}, without quotes")},
        {N_("\"{key}\" must be a number from {minimum} to {maximum}"),
         N_("\"{key}\" must be a whole number from {minimum} to {maximum}")},
    };
    const SchemaField *field = target->field;
    bool is_number = json->type == JSON_NUMBER;
    const char *msgid = MSGIDS[is_number                   ? 0
                               : json->type == JSON_STRING ? 1
                                                           : 2][field->scale == 1];
    DecimalString minimum = decimal_format_scaled(field->minimum, field->scale);
    DecimalString maximum = decimal_format_scaled(field->maximum, field->scale);
    DecimalString value = is_number ? decimal_to_string(json->number) : (DecimalString){};
    return reader_report(
        reader, json->offset, is_number ? PACK_ERROR_OUT_OF_RANGE : PACK_ERROR_WRONG_TYPE,
        MSG_FROM(msgid, ARG_TEXT("key", target->key), ARG_TEXT("minimum", minimum.text),
                 ARG_TEXT("maximum", maximum.text), ARG_TEXT("value", value.text)));
}

static bool read_number(PackReader *reader, const FieldTarget *target, const Json *json) {
    const SchemaField *field = target->field;
    if (json->type != JSON_NUMBER) return report_number(reader, target, json);
    bool is_exact;
    int64_t value = decimal_scale(json->number, field->scale, &is_exact);
    if (value < field->minimum || value > field->maximum || (field->scale == 1 && !is_exact))
        return report_number(reader, target, json);
    if (value > 0 && value < field->nonzero_minimum) {
        return reader_report(
            reader, json->offset, PACK_ERROR_OUT_OF_RANGE,
            MSG("\"{key}\" must be 0, or from {minimum} to {maximum}", ARG_TEXT("key", target->key),
                ARG_INT("minimum", field->nonzero_minimum), ARG_INT("maximum", field->maximum)));
    }
    if (value == 0 && !is_exact) {
        DecimalString step = decimal_format_scaled(1, field->scale);
        return reader_report(reader, json->offset, PACK_ERROR_ROUNDS_TO_ZERO,
                             MSG("\"{key}\" is so small that it would count as 0; the smallest "
                                 "step is {step}",
                                 ARG_TEXT("key", target->key), ARG_TEXT("step", step.text)));
    }
    *(int32_t *)target->address = (int32_t)value;
    return true;
}

static void store_boolean(const SchemaField *field, void *address, bool value) {
    if (field->is_int32)
        *(int32_t *)address = value;
    else
        *(bool *)address = value;
}

static void store_choice(const SchemaField *field, void *address, int32_t index) {
    if (field->kind == FIELD_ENUM_STRING)
        *(const char **)address = field->choices[index];
    else
        memcpy(address, &index, sizeof index);
}

static bool read_choice(PackReader *reader, const FieldTarget *target, const Json *json) {
    const SchemaField *field = target->field;
    for (int32_t i = 0; i < field->maximum; i++) {
        if (strcmp(field->choices[i], json->string) != 0) continue;
        store_choice(field, target->address, i);
        return true;
    }
    NameCandidates candidates = {.spelling.word = json->string};
    for (int32_t i = 0; i < field->maximum; i++)
        name_candidates_add(&candidates, field->choices[i]);
    return reader_report_unknown_name(
        reader, json->offset, PACK_ERROR_UNKNOWN_CHOICE,
        /* TRANSLATORS: {key} is an untranslated JSON key, such as: model */
        MSG("there is no {key} \"{value}\"", ARG_TEXT("key", target->key),
            ARG_TEXT("value", json->string)),
        &candidates);
}

static bool read_color(PackReader *reader, const FieldTarget *target, const Json *json) {
    const char *text = json->string;
    if (text[0] != '#' || !hex_is_valid(text + 1, 6))
        return report_value(reader, target, json, &COLOR_RULE);
    *(int32_t *)target->address = (int32_t)hex_parse(text + 1, 6);
    return true;
}

static bool read_reference(PackReader *reader, const FieldTarget *target, const Json *json) {
    const char *list_key = field_get_referenced_list(target->field);
    int32_t index =
        keyed_list_resolve(reader, json_get_member(reader->root, list_key), json->string,
                           json->offset, keyed_list_get_not_found_msgid(list_key));
    *(int32_t *)target->address = index;
    return index >= 0;
}

/* Returns the index of `key` in the pack's damage types, or -1 after reporting an error. */
static int32_t intern_damage_type(PackReader *reader, const char *key, int32_t offset) {
    Pack *pack = reader->pack;
    if (!is_valid_key(key)) {
        reader_report(reader, offset, PACK_ERROR_INVALID_KEY,
                      MSG("a damage type must be up to 40 lower-case letters, digits and hyphens, "
                          "like \"fire\""));
        return -1;
    }
    for (int32_t i = 0; i < pack->damage_type_count; i++)
        if (strcmp(pack->damage_types[i], key) == 0) return i;
    if (pack->damage_type_count == DAMAGE_TYPES_MAX) {
        NameCandidates candidates = {.spelling.word = key};
        for (int32_t i = 0; i < DAMAGE_TYPES_MAX; i++)
            name_candidates_add(&candidates, pack->damage_types[i]);
        reader_report_unknown_name(reader, offset, PACK_ERROR_TOO_MANY_DAMAGE_TYPES,
                                   MSG("\"{key}\" exceeds the limit of {limit} damage types",
                                       ARG_TEXT("key", key), ARG_INT("limit", DAMAGE_TYPES_MAX)),
                                   &candidates);
        return -1;
    }
    pack->damage_types[pack->damage_type_count] =
        arena_copy_string(reader->arena, key, strlen(key));
    return pack->damage_type_count++;
}

static bool read_damage_type(PackReader *reader, const FieldTarget *target, const Json *json) {
    int32_t index = intern_damage_type(reader, json->string, json->offset);
    *(int32_t *)target->address = index;
    return index >= 0;
}

static bool read_resistances(PackReader *reader, const FieldTarget *target, const Json *json) {
    if (json->type != JSON_OBJECT) return report_value(reader, target, json, &OBJECT_RULE);
    for (int32_t i = 0; i < json->count; i++) {
        const Json *member = &json->items[i];
        int32_t type = intern_damage_type(reader, member->key, member->key_offset), percent = 0;
        if (type < 0 ||
            !read_number(reader, &(FieldTarget){target->field->item, member->key, &percent},
                         member))
            return false;
        ((int16_t *)target->address)[type] = (int16_t)percent;
    }
    return true;
}

static bool read_cell(PackReader *reader, const FieldTarget *target, const Json *json) {
    static const SchemaField COORDINATE = {
        .kind = FIELD_NUMBER, .scale = 1, .maximum = BOARD_SIDE_MAX - 1};
    if (json->type != JSON_ARRAY || json->count != 2)
        return report_value(reader, target, json, &CELL_RULE);
    Cell *cell = target->address;
    return read_number(reader, &(FieldTarget){&COORDINATE, "x", &cell->x}, &json->items[0]) &&
           read_number(reader, &(FieldTarget){&COORDINATE, "y", &cell->y}, &json->items[1]);
}

static bool read_value(PackReader *reader, const FieldTarget *target, const Json *json);

static size_t get_item_size(const SchemaField *item) {
    if (item->kind == FIELD_OBJECT) return item->schema->size;
    return item->kind == FIELD_CELL ? sizeof(Cell) : sizeof(const char *);
}

static void store_mask(const SchemaField *field, void *address, uint64_t mask) {
    if (field->mask_size == sizeof mask)
        *(uint64_t *)address = mask;
    else
        *(uint32_t *)address = (uint32_t)mask;
}

/* Reads an array of distinct choices or references. */
static bool read_set(PackReader *reader, const FieldTarget *target, const Json *json) {
    const SchemaField *field = target->field;
    uint64_t mask = 0;
    for (int32_t i = 0; i < json->count; i++) {
        const Json *item = &json->items[i];
        int32_t index = 0;
        if (!read_value(reader, &(FieldTarget){field->item, target->key, &index}, item))
            return false;
        if (mask >> index & 1) {
            return reader_report(reader, item->offset, PACK_ERROR_DUPLICATE_ITEM,
                                 MSG("\"{key}\" lists \"{value}\" twice",
                                     ARG_TEXT("key", target->key),
                                     ARG_TEXT("value", item->string)));
        }
        mask |= UINT64_C(1) << index;
        if (field->is_inline) ((int32_t *)target->address)[i] = index;
    }
    if (field->mask_size) store_mask(field, target->address, mask);
    return true;
}

static bool read_array(PackReader *reader, const FieldTarget *target, const Json *json) {
    const SchemaField *field = target->field;
    if (json->type != JSON_ARRAY) return report_value(reader, target, json, &ARRAY_RULE);
    if (json->count < field->minimum || json->count > field->maximum) {
        return reader_report(reader, json->offset, PACK_ERROR_ITEM_COUNT,
                             MSG("\"{key}\" must list from {minimum} to {maximum}, and has {count}",
                                 ARG_TEXT("key", target->key), ARG_INT("minimum", field->minimum),
                                 ARG_INT("maximum", field->maximum),
                                 ARG_INT("count", json->count)));
    }
    if (field_is_set(field)) return read_set(reader, target, json);
    size_t item_size = get_item_size(field->item);
    char *item = target->address;
    if (!field->is_inline) {
        item = arena_allocate(reader->arena, (size_t)json->count, item_size);
        memcpy(target->address, (const void *)&item, sizeof item);
    }
    for (int32_t i = 0; i < json->count; i++, item += item_size)
        if (!read_value(reader, &(FieldTarget){field->item, target->key, item}, &json->items[i]))
            return false;
    return true;
}

static bool read_value(PackReader *reader, const FieldTarget *target, const Json *json) {
    switch (target->field->kind) {
    case FIELD_NUMBER: return read_number(reader, target, json);
    case FIELD_CELL: return read_cell(reader, target, json);
    case FIELD_ARRAY: return read_array(reader, target, json);
    case FIELD_RESISTANCES: return read_resistances(reader, target, json);
    case FIELD_OBJECT:
        if (json->type != JSON_OBJECT) return report_value(reader, target, json, &OBJECT_RULE);
        if (target->field->is_override) return true;
        return reader_read_object(reader, target->field->schema, json, target->address);
    case FIELD_BOOLEAN:
        if (json->type != JSON_BOOL) return report_value(reader, target, json, &BOOLEAN_RULE);
        store_boolean(target->field, target->address, json->boolean);
        return true;
    default: break;
    }
    if (json->type != JSON_STRING) return report_value(reader, target, json, &STRING_RULE);
    switch (target->field->kind) {
    case FIELD_ENUM:
    case FIELD_ENUM_STRING: return read_choice(reader, target, json);
    case FIELD_COLOR: return read_color(reader, target, json);
    case FIELD_ENEMY:
    case FIELD_TOWER:
    case FIELD_ABILITY: return read_reference(reader, target, json);
    case FIELD_DAMAGE_TYPE: return read_damage_type(reader, target, json);
    default: return read_string(reader, target, json);
    }
}

bool field_validate(const SchemaField *field, const Json *json, Error *error) {
    Arena arena = {};
    Json value = *json;
    value.offset = 0;
    bool is_valid =
        read_value(&(PackReader){.text = "", .pack = &(Pack){}, .arena = &arena, .error = error},
                   &(FieldTarget){field, field->key, &(ScratchValue){}}, &value);
    arena_free(&arena);
    return is_valid;
}

static void store_default(const SchemaField *field, void *object) {
    if (field->offset == NOT_STORED) return;
    void *address = (char *)object + field->offset;
    switch (field->kind) {
    case FIELD_STRING: *(const char **)address = field->default_string; break;
    case FIELD_BOOLEAN: store_boolean(field, address, field->default_value); break;
    case FIELD_ABILITY: *(int32_t *)address = NO_ABILITY; break;
    case FIELD_ARRAY:
        if (field->mask_size) store_mask(field, address, (uint64_t)(int64_t)field->default_value);
        break;
    case FIELD_OBJECT: schema_store_defaults(field->schema, address); break;
    case FIELD_NUMBER:
    case FIELD_COLOR: *(int32_t *)address = field->default_value; break;
    case FIELD_ENUM:
    case FIELD_ENUM_STRING:
        if (!field->derived) store_choice(field, address, field->default_value);
        break;
    default: break;
    }
}

void schema_store_defaults(const ObjectSchema *schema, void *object) {
    for (int32_t i = 0; i < schema->field_count; i++) {
        SchemaField field = schema_get_field(schema, i);
        store_default(&field, object);
    }
}

static bool read_member(PackReader *reader, const SchemaField *field, const Json *member,
                        void *object) {
    ScratchValue scratch = {.stats = {}};
    void *address = field->offset == NOT_STORED ? (void *)&scratch : (char *)object + field->offset;
    if (!read_value(reader, &(FieldTarget){field, field->key, address}, member)) return false;
    if (field->count_offset)
        memcpy((char *)object + field->count_offset, &member->count, sizeof member->count);
    return true;
}

bool field_is_applicable(const ObjectSchema *schema, const SchemaField *field, const Json *json) {
    if (!field->depends_on) return true;
    const Json *sibling = json_get_member(json, field->depends_on);
    if (!field->choice_mask)
        return sibling && (sibling->type != JSON_NUMBER || sibling->number.digits);
    SchemaField selector = schema_get_field(schema, schema_find_field(schema, field->depends_on));
    const char *choice = json_get_member_string(json, selector.key);
    for (int32_t i = 0; i < selector.maximum; i++)
        if (strcmp(selector.choices[i], choice) == 0) return field->choice_mask >> i & 1;
    return false;
}

bool reader_read_object(PackReader *reader, const ObjectSchema *schema, const Json *json,
                        void *object) {
    for (int32_t i = 0; i < json->count; i++)
        if (!schema_has_field(schema, json->items[i].key))
            return reader_report_unknown_member(reader, schema, &json->items[i]);

    for (int32_t i = 0; i < schema->field_count; i++) {
        SchemaField field = schema_get_field(schema, i);
        const Json *member = json_get_member(json, field.key);
        if (!field_is_applicable(schema, &field, json)) {
            if (member) return reader_report_unused_member(reader, schema, &field, member);
        } else if (member) {
            if (!read_member(reader, &field, member, object)) return false;
        } else if (field.required) {
            return reader_report(reader, json->offset, PACK_ERROR_MISSING_MEMBER,
                                 /* TRANSLATORS: {object} is the untranslated name of a JSON object,
                                    such as: tower */
                                 MSG("this {object} needs \"{key}\"",
                                     ARG_TEXT("object", schema->name), ARG_TEXT("key", field.key)));
        } else {
            store_default(&field, object);
        }
    }
    return !schema->finalize || schema->finalize(reader, json, object);
}
