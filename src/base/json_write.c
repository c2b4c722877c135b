#include "base/json_write.h"

#include "base/decimal.h"

#include <string.h>

static void append_quoted(Buffer *output, const char *text) {
    buffer_append_string(output, "\"");
    for (const char *unescaped_start = text;; text++) {
        unsigned char byte = (unsigned char)*text;
        if (byte >= ' ' && byte != '"' && byte != '\\') continue;
        buffer_append(output, unescaped_start, (size_t)(text - unescaped_start));
        if (!byte) break;
        buffer_printf(output, byte < ' ' ? "\\u%04x" : "\\%c", byte);
        unescaped_start = text + 1;
    }
    buffer_append_string(output, "\"");
}

static bool is_multiline(const JsonWriter *json) {
    return json->depth > 0 && json->depth <= json->multiline_depth;
}

static void start_line(JsonWriter *json, int32_t depth) {
    buffer_printf(json->output, "\n%*s", 2 * depth, "");
}

static void begin_value(JsonWriter *json, const char *key) {
    if (json->needs_comma) buffer_append_string(json->output, ",");
    if (is_multiline(json)) {
        start_line(json, json->depth);
    } else if (json->needs_comma && json->multiline_depth) {
        buffer_append_string(json->output, " ");
    }
    if (key) {
        append_quoted(json->output, key);
        buffer_append_string(json->output, json->multiline_depth ? ": " : ":");
    }
    json->needs_comma = true;
}

static void begin_container(JsonWriter *json, const char *key, const char *bracket) {
    json_write_raw(json, key, bracket, 1);
    json->depth++;
    json->needs_comma = false;
}

static void end_container(JsonWriter *json, const char *bracket) {
    if (json->needs_comma && is_multiline(json)) start_line(json, json->depth - 1);
    buffer_append_string(json->output, bracket);
    json->depth--;
    json->needs_comma = true;
}

void json_begin_object(JsonWriter *json, const char *key) {
    begin_container(json, key, "{");
}

void json_end_object(JsonWriter *json) {
    end_container(json, "}");
}

void json_begin_array(JsonWriter *json, const char *key) {
    begin_container(json, key, "[");
}

void json_end_array(JsonWriter *json) {
    end_container(json, "]");
}

void json_write_string(JsonWriter *json, const char *key, const char *text) {
    begin_value(json, key);
    if (text) {
        append_quoted(json->output, text);
    } else {
        buffer_append_string(json->output, "null");
    }
}

void json_write_int(JsonWriter *json, const char *key, int64_t value) {
    json_write_scaled(json, key, value, 1);
}

void json_write_bool(JsonWriter *json, const char *key, bool value) {
    const char *word = value ? "true" : "false";
    json_write_raw(json, key, word, strlen(word));
}

void json_write_scaled(JsonWriter *json, const char *key, int64_t value, int32_t scale) {
    begin_value(json, key);
    buffer_append_string(json->output, decimal_format_scaled(value, scale).text);
}

void json_write_raw(JsonWriter *json, const char *key, const char *text, size_t length) {
    begin_value(json, key);
    buffer_append(json->output, text, length);
}

void json_write_tree(JsonWriter *json, const char *key, const Json *value) {
    if (value->type == JSON_BOOL) {
        json_write_bool(json, key, value->boolean);
    } else if (value->type == JSON_NUMBER) {
        begin_value(json, key);
        buffer_append_string(json->output, decimal_to_string(value->number).text);
    } else if (value->type == JSON_NULL || value->type == JSON_STRING) {
        json_write_string(json, key, json_get_string(value));
    } else {
        begin_container(json, key, value->type == JSON_OBJECT ? "{" : "[");
        for (int32_t i = 0; i < value->count; i++) {
            json_write_tree(json, value->items[i].key, &value->items[i]);
        }
        end_container(json, value->type == JSON_OBJECT ? "}" : "]");
    }
}
