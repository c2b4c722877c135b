/* A JSON tree, and lookups in it. json_parse.h builds one and json_write.h prints one.
 *
 * Memory: the nodes and strings of a tree live in the Arena that it was parsed into. The children
 * of a container are one contiguous array. */
#pragma once

#include "base/decimal.h"
#include "base/memory.h"

typedef enum {
    JSON_NULL,
    JSON_BOOL,
    JSON_NUMBER,
    JSON_STRING,
    JSON_ARRAY,
    JSON_OBJECT,
} JsonType;

typedef struct Json {
    JsonType type;
    int32_t count;              /* Of `items`; 0 unless it is an array or an object. */
    int32_t offset, key_offset; /* Of the value and of its key in the source text, in bytes. */
    const char *key;            /* nullptr unless it is a member of an object. */
    union {
        bool boolean;
        Decimal number;
        const char *string; /* Valid UTF-8, unescaped. */
        struct Json *items; /* In source order. An object may repeat a key. */
    };
} Json;

/* Every lookup accepts nullptr or a value of another type, so that lookups can be chained. */

/* Returns the first member with `key`, or nullptr. */
Json *json_get_member(const Json *object, const char *key);

/* Returns nullptr if `index` is out of range. */
Json *json_get_item(const Json *array, int32_t index);

/* Returns nullptr unless `value` is a string. */
const char *json_get_string(const Json *value);

/* Returns "" unless the member exists and is a string. */
const char *json_get_member_string(const Json *object, const char *key);

/* Returns the nearest integer, or 0 unless `value` is a number. */
int64_t json_get_integer(const Json *value);

static inline bool json_has_type(const Json *value, JsonType type) {
    return value && value->type == type;
}

static inline int32_t json_get_count(const Json *value) {
    return value ? value->count : 0;
}

/* Hashes the meaning of `value`, regardless of white space, member order, and the notation of
 * numbers and characters. Pack fingerprints are stored, so the algorithm must not change. */
uint64_t json_hash(const Json *value);
