#include "features/editor/document/field_options.h"

typedef struct {
    const char *keys[DAMAGE_TYPES_MAX];
    int32_t count;
} DamageTypeList;

static void add_damage_type(DamageTypeList *types, const char *key) {
    for (int32_t i = 0; i < types->count; i++)
        if (strcmp(types->keys[i], key) == 0) return;
    if (*key && types->count < DAMAGE_TYPES_MAX) types->keys[types->count++] = key;
}

static void collect_damage_types(const Json *value, DamageTypeList *types) {
    add_damage_type(types, json_get_member_string(value, "damage-type"));
    for (int32_t i = 0; i < value->count; i++)
        if (value->items[i].count) collect_damage_types(&value->items[i], types);
}

/* The options of a resistance are the types that the draft's attacks deal. */
static const char *get_damage_type(const Document *document, int32_t index) {
    static const char *const LIST_KEYS[] = {"towers", "heroes", "abilities"};
    DamageTypeList types = {{DEFAULT_DAMAGE_TYPE}, 1};
    for (int i = 0; i < COUNT_OF(LIST_KEYS); i++) {
        const Json *list = json_get_member(document->root, LIST_KEYS[i]);
        if (list) collect_damage_types(list, &types);
    }
    return index < types.count ? types.keys[index] : nullptr;
}

static bool is_enum(const SchemaField *field) {
    return field->kind == FIELD_ENUM || field->kind == FIELD_ENUM_STRING;
}

const char *field_options_get(const Document *document, const FieldRef *ref, int32_t index) {
    static const char *const COLORS[] = {"",        "#e8475f", "#ff8a3c", "#ffcf40",
                                         "#84d04c", "#2e9e6b", "#4fd6d0", "#3f8fe8",
                                         "#8a5ce0", "#f58ccb", "#f6f1e4", "#4a4658"};
    bool is_set = field_is_set(&ref->field);
    const SchemaField *field = is_set ? ref->field.item : &ref->field;
    if (index < 0) return nullptr;
    if (field->kind == FIELD_COLOR && index < COUNT_OF(COLORS)) return COLORS[index];
    if (field->kind == FIELD_RESISTANCES) return get_damage_type(document, index);
    if (is_enum(field) && index < field->maximum) return field->choices[index];
    const char *list_key = field_get_referenced_list(field);
    if (!list_key) return nullptr;
    if (!is_set && !ref->is_item && !field->required && index-- == 0) return "";
    const Json *item = json_get_item(json_get_member(document->root, list_key), index);
    return item ? json_get_member_string(item, "key") : nullptr;
}

const char *field_options_get_selected(const FieldRef *ref) {
    const SchemaField *field = &ref->field;
    const char *value = json_get_string(field_ref_get_value(ref));
    if (value) return value;
    return is_enum(field) && !field->derived ? field->choices[field->default_value] : "";
}

bool field_options_is_selected(const Document *document, const FieldRef *ref, int32_t index) {
    const char *option = field_options_get(document, ref, index);
    if (!field_is_set(&ref->field)) return strcmp(option, field_options_get_selected(ref)) == 0;
    const Json *members = field_ref_get_value(ref);
    if (!members) return (uint64_t)(int64_t)ref->field.default_value >> clamp32(index, 0, 63) & 1;
    for (int32_t i = 0; json_get_item(members, i); i++) {
        const char *member = json_get_string(&members->items[i]);
        if (member && strcmp(member, option) == 0) return true;
    }
    return false;
}
