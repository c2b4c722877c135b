#include "features/editor/document/field_ref.h"

#include <string.h>

FieldRef field_ref_get_root(Json *root) {
    return (FieldRef){.field = {.key = "", .kind = FIELD_OBJECT, .schema = &PACK_SCHEMA},
                      .json = root,
                      .root = root};
}

static bool has_child(const FieldRef *parent, int32_t step) {
    const SchemaField *field = &parent->field;
    if (step < 0) return false;
    if (field->kind == FIELD_ARRAY)
        return step <= json_get_count(parent->json) && step < field->maximum;
    if (field->kind == FIELD_RESISTANCES)
        return json_has_type(parent->json, JSON_OBJECT) && step < parent->json->count;
    return field->kind == FIELD_OBJECT && step < field->schema->field_count &&
           !field_ref_is_new_item(parent);
}

static FieldRef make_child(const FieldRef *parent, int32_t step) {
    FieldRef child = {.path = field_path_get_child(&parent->path, step),
                      .root = parent->root,
                      .is_override = parent->is_override || parent->field.is_override,
                      .is_item = parent->field.kind == FIELD_ARRAY};
    if (child.is_item) {
        child.field = *parent->field.item;
        child.field.key = parent->field.key;
        child.json = json_get_item(parent->json, step);
    } else if (parent->field.kind == FIELD_RESISTANCES) {
        child.is_resistance = true;
        child.json = &parent->json->items[step];
        child.field = *parent->field.item;
        child.field.key = child.json->key;
    } else {
        child.field = schema_get_field(parent->field.schema, step);
        child.json = json_get_member(parent->json, child.field.key);
        child.inherited = json_get_member(
            child.field.is_override ? parent->root : parent->inherited, child.field.key);
    }
    return child;
}

bool field_ref_get_child(FieldRef *child, const FieldRef *parent, int32_t step) {
    if (!has_child(parent, step)) return false;
    *child = make_child(parent, step);
    return true;
}

bool field_ref_resolve(FieldRef *ref, Json *root, const FieldPath *path) {
    *ref = field_ref_get_root(root);
    for (int32_t i = 0; field_path_get_step(path, i) >= 0; i++)
        if (!field_ref_get_child(ref, ref, field_path_get_step(path, i))) return false;
    return true;
}

FieldRef field_ref_get_member(const FieldRef *object, const char *key) {
    int32_t step = 0;
    while (strcmp(schema_get_field(object->field.schema, step).key, key) != 0) step++;
    return make_child(object, step);
}

FieldRef field_ref_get_item(const FieldRef *list, int32_t index) {
    return make_child(list, index);
}

FieldRef field_ref_get_parent(const FieldRef *ref, Json *root) {
    FieldRef parent = field_ref_get_root(root);
    for (int32_t i = 0; i < field_path_get_depth(&ref->path) - 1; i++)
        parent = make_child(&parent, field_path_get_step(&ref->path, i));
    return parent;
}

bool field_ref_has_key(const FieldRef *ref, const char *key) {
    return !ref->is_resistance && strcmp(ref->field.key, key) == 0;
}

bool field_ref_has_key_in(const FieldRef *ref, const char *const *keys) {
    for (; *keys; keys++)
        if (field_ref_has_key(ref, *keys)) return true;
    return false;
}

bool field_ref_is_keyed(const FieldRef *ref) {
    const SchemaField *item = ref->field.kind == FIELD_ARRAY ? ref->field.item : &ref->field;
    return item->kind == FIELD_OBJECT && schema_get_field(item->schema, 0).kind == FIELD_KEY;
}

bool field_ref_is_sparse(const FieldRef *ref) {
    return ref->field.kind == FIELD_RESISTANCES ||
           (ref->field.kind == FIELD_OBJECT && ref->field.schema->make_field);
}

bool field_ref_is_new_item(const FieldRef *ref) {
    return ref->is_item && !ref->json;
}

int32_t keyed_list_find_index(const Json *list, const char *key) {
    for (int32_t i = 0; json_get_item(list, i); i++)
        if (strcmp(json_get_member_string(&list->items[i], "key"), key) == 0) return i;
    return -1;
}

const char *keyed_item_get_name(const Json *item) {
    const char *name = json_get_member_string(item, "name");
    return *name ? name : json_get_member_string(item, "key");
}
