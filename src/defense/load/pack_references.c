#include "defense/load/pack_references.h"

#include "defense/load/keyed_list.h"
#include "defense/load/pack_reader.h"

static void remove_child(Arena *arena, Json *container, int32_t index) {
    Json *items = ARENA_NEW(arena, Json, container->count);
    for (int32_t i = 0; i < container->count - 1; i++)
        items[i] = container->items[i + (i >= index)];
    container->items = items;
    container->count--;
}

/* Returns false, to request the removal of `json`, after restoring it to `original`. Another
 * container may share `json`, and its visit must reach the same result. */
static bool discard_value(Json *json, Json original) {
    *json = original;
    return false;
}

/* Returns false if `json` must be removed. */
static bool visit_value(const ObjectSchema *owner, const SchemaField *field, Json *json,
                        const ReferenceVisitor *visitor) {
    const char *list_key = field_get_referenced_list(field);
    if (list_key && json->type == JSON_STRING)
        return visitor->visit(visitor->context, &(PackReference){json, list_key, owner->name});
    if (field->kind == FIELD_OBJECT) return pack_references_visit(field->schema, json, visitor);
    if (field->kind != FIELD_ARRAY || json->type != JSON_ARRAY) return true;
    Json original = *json;
    for (int32_t i = json->count - 1; i >= 0; i--)
        if (!visit_value(owner, field->item, &json->items[i], visitor))
            remove_child(visitor->arena, json, i);
    return json->count == original.count || json->count >= field->minimum ||
           discard_value(json, original);
}

bool pack_references_visit(const ObjectSchema *schema, Json *json,
                           const ReferenceVisitor *visitor) {
    if (schema->make_field) return true; /* Stats name no item. */
    Json original = *json;
    bool has_removed = false;
    for (int32_t i = 0; i < schema->field_count; i++) {
        const SchemaField *field = &schema->fields[i];
        Json *member = json_get_member(json, field->key);
        if (!member) continue;
        bool is_orphan = has_removed && !field_is_applicable(schema, field, json);
        if (!is_orphan && visit_value(schema, field, member, visitor)) continue;
        if (field->required) return discard_value(json, original);
        remove_child(visitor->arena, json, (int32_t)(member - json->items));
        has_removed = true;
    }
    return !has_removed || !schema->has_effect || schema->has_effect(json) ||
           discard_value(json, original);
}

bool pack_reference_is_resolved(const Json *root, const PackReference *reference) {
    return keyed_list_find(json_get_member(root, reference->list_key), reference->json->string) >=
           0;
}
