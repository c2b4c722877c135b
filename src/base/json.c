#include "base/json.h"

#include "base/codec.h"

#include <string.h>

Json *json_get_member(const Json *object, const char *key) {
    if (!json_has_type(object, JSON_OBJECT)) return nullptr;
    for (Json *member = object->items; member < object->items + object->count; member++) {
        if (member->key[0] == key[0] && strcmp(member->key, key) == 0) return member;
    }
    return nullptr;
}

Json *json_get_item(const Json *array, int32_t index) {
    bool exists = json_has_type(array, JSON_ARRAY) && index >= 0 && index < array->count;
    return exists ? &array->items[index] : nullptr;
}

const char *json_get_string(const Json *value) {
    return json_has_type(value, JSON_STRING) ? value->string : nullptr;
}

static uint64_t hash_text(const char *text) {
    return hash_bytes(text, strlen(text));
}

uint64_t json_hash(const Json *value) {
    uint64_t hash = 0;
    if (value->type == JSON_BOOL) hash = value->boolean;
    if (value->type == JSON_STRING) hash = hash_text(value->string);
    if (value->type == JSON_NUMBER) {
        hash = hash_pair((uint64_t)value->number.digits, (uint64_t)value->number.exponent);
    }
    for (int32_t i = 0; i < value->count; i++) {
        const Json *item = &value->items[i];
        /* Members are summed, so their order has no effect. */
        hash += hash_pair(item->key ? hash_text(item->key) : (uint64_t)i, json_hash(item));
    }
    return hash_pair(value->type, hash);
}

const char *json_get_member_string(const Json *object, const char *key) {
    const char *text = json_get_string(json_get_member(object, key));
    return text ? text : "";
}

int64_t json_get_integer(const Json *value) {
    return json_has_type(value, JSON_NUMBER) ? decimal_scale(value->number, 1, &(bool){}) : 0;
}
