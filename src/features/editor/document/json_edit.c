#include "features/editor/document/json_edit.h"

#include "base/json_write.h"
#include "defense/load/pack_loader.h"
#include "features/editor/document/field_ref.h"

#include <string.h>

Json *json_edit_insert(Arena *arena, Json *container, int32_t index) {
    Json *items = ARENA_NEW(arena, Json, container->count + 1);
    for (int32_t i = 0; i < container->count; i++) items[i + (i >= index)] = container->items[i];
    container->items = items;
    container->count++;
    return &items[index];
}

void json_edit_remove(Json *container, const Json *item) {
    if (!item) return;
    ptrdiff_t index = item - container->items;
    container->count--;
    memmove(&container->items[index], item + 1, (size_t)(container->count - index) * sizeof *item);
}

static void ensure_type(Json *node, JsonType type) {
    if (node->type != type) *node = (Json){.type = type, .key = node->key};
}

Json *json_edit_ensure_member(Arena *arena, Json *object, const char *key) {
    ensure_type(object, JSON_OBJECT);
    Json *member = json_get_member(object, key);
    if (member) return member;
    member = json_edit_insert(arena, object, object->count);
    member->key = key;
    return member;
}

static Json *ensure_item(Arena *arena, Json *array, int32_t index) {
    ensure_type(array, JSON_ARRAY);
    return index < array->count ? &array->items[index] : json_edit_insert(arena, array, index);
}

Json *json_edit_ensure_path(Arena *arena, Json *root, const FieldPath *path) {
    FieldRef ref = field_ref_get_root(root);
    Json *node = root;
    for (int32_t i = 0; field_ref_get_child(&ref, &ref, field_path_get_step(path, i)); i++) {
        node = ref.is_item ? ensure_item(arena, node, field_path_get_step(path, i))
                           : json_edit_ensure_member(arena, node, ref.field.key);
        ref.json = node;
    }
    return node;
}

void json_edit_set_string(Arena *arena, Json *node, const char *string) {
    *node = (Json){.type = JSON_STRING,
                   .key = node->key,
                   .string = arena_copy_string(arena, string, strlen(string))};
}

void json_edit_set_member_string(Arena *arena, Json *object, const char *key, const char *string) {
    json_edit_set_string(arena, json_edit_ensure_member(arena, object, key), string);
}

void json_edit_set_parsed(Arena *arena, Json *node, const char *source) {
    const char *key = node->key;
    const Json *parsed = pack_parse_json(source, strlen(source), arena, &(Error){});
    *node = parsed ? *parsed : (Json){};
    node->key = key;
}

void json_edit_set_copy(Arena *arena, Json *node, const Json *source) {
    Buffer text = {};
    json_write_tree(&(JsonWriter){.output = &text}, nullptr, source);
    json_edit_set_parsed(arena, node, text.data);
    buffer_free(&text);
}
