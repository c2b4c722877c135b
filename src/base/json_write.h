/* Appends JSON to a Buffer, with the separators and escapes:
 *
 *     JsonWriter json = {.output = &buffer};
 *     json_begin_object(&json, nullptr);
 *     json_write_int(&json, "round", 7);
 *     json_end_object(&json);
 *
 * `key` names a member of an object. It is nullptr in an array and for the root value. */
#pragma once

#include "base/buffer.h"
#include "base/json.h"

#include <stdint.h>

typedef struct {
    Buffer *output;
    int32_t multiline_depth; /* Containers up to this depth put each item on its own line; 0 for
                                none. */
    int32_t depth;
    bool needs_comma;
} JsonWriter;

void json_begin_object(JsonWriter *json, const char *key);
void json_end_object(JsonWriter *json);
void json_begin_array(JsonWriter *json, const char *key);
void json_end_array(JsonWriter *json);

/* `text` is UTF-8; nullptr is written as null. */
void json_write_string(JsonWriter *json, const char *key, const char *text);
void json_write_int(JsonWriter *json, const char *key, int64_t value);
void json_write_bool(JsonWriter *json, const char *key, bool value);

/* Writes `value` / `scale` as decimal_format_scaled() does. */
void json_write_scaled(JsonWriter *json, const char *key, int64_t value, int32_t scale);

/* Copies `text`, which must be one valid JSON value. */
void json_write_raw(JsonWriter *json, const char *key, const char *text, size_t length);

void json_write_tree(JsonWriter *json, const char *key, const Json *value);
