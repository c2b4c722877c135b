#include "model/gltf_parser.h"

#include <float.h>
#include <math.h>

/* Attributes the error to the selected item. */
static void report_error(GltfParser *parser, GltfErrorDetails details) {
    details.array = parser->array;
    details.index = parser->index;
    gltf_error_set(parser->error, details);
}

void gltf_parser_index_arrays(GltfParser *parser) {
    for (GltfArray array = 0; array < GLTF_ARRAY_COUNT; array++) {
        const GltfArrayInfo *info = &GLTF_ARRAY_INFO[array];
        const LazyJsonValue *items = lazy_json_get_member(parser->root, info->key);
        int32_t length = lazy_json_get_length(items);
        parser->array = array;
        if (!gltf_parser_check_limit(parser, length, info->max_length, GLTF_ERROR_TOO_MANY_ITEMS))
            return;
        parser->items[array] = ARENA_NEW(&parser->scratch, const LazyJsonValue *, length);
        FOR_EACH_LAZY_JSON(item, items) parser->items[array][parser->item_counts[array]++] = item;
    }
}

const LazyJsonValue *gltf_parser_get_item(const GltfParser *parser, GltfArray array,
                                          int32_t index) {
    return index >= 0 && index < parser->item_counts[array] ? parser->items[array][index] : nullptr;
}

const LazyJsonValue *gltf_parser_select_item(GltfParser *parser, GltfArray array, int32_t index) {
    parser->array = array;
    parser->index = index;
    return gltf_parser_has_failed(parser) ? nullptr : gltf_parser_get_item(parser, array, index);
}

void gltf_parser_fail(GltfParser *parser, ErrorCode code, const char *subject) {
    report_error(parser, (GltfErrorDetails){.code = code, .subject = subject});
}

bool gltf_parser_require(GltfParser *parser, bool condition, ErrorCode code) {
    if (!condition) gltf_parser_fail(parser, code, nullptr);
    return condition;
}

bool gltf_parser_check_limit(GltfParser *parser, int64_t count, int32_t limit, ErrorCode code) {
    if (count <= limit) return true;
    report_error(parser, (GltfErrorDetails){.code = code, .actual = count, .limit = limit});
    return false;
}

int32_t gltf_parser_read_integer(GltfParser *parser, const LazyJsonValue *value, int32_t maximum,
                                 int32_t fallback) {
    if (!value) return fallback;
    double number;
    if (lazy_json_get_number(value, &number) && number >= 0 && number <= maximum &&
        number == floor(number))
        return (int32_t)number;
    report_error(parser, (GltfErrorDetails){.code = GLTF_ERROR_INVALID_INTEGER,
                                            .limit = maximum + 1LL,
                                            .subject = value->key});
    return fallback;
}

int32_t gltf_parser_read_integer_member(GltfParser *parser, const LazyJsonValue *object,
                                        const char *key, int32_t fallback) {
    return gltf_parser_read_integer(parser, lazy_json_get_member(object, key), INT32_MAX - 1,
                                    fallback);
}

int32_t gltf_parser_read_index(GltfParser *parser, const LazyJsonValue *value, GltfArray array) {
    return gltf_parser_read_integer(parser, value, parser->item_counts[array] - 1, -1);
}

int32_t gltf_parser_read_index_member(GltfParser *parser, const LazyJsonValue *object,
                                      const char *key, GltfArray array) {
    return gltf_parser_read_index(parser, lazy_json_get_member(object, key), array);
}

bool gltf_parser_read_floats(GltfParser *parser, const LazyJsonValue *object, const char *key,
                             float *numbers, int32_t count) {
    const LazyJsonValue *value = lazy_json_get_member(object, key);
    if (!value) return false;
    int32_t first = count == 1 ? 0 : 1; /* An array's elements follow it. */
    bool is_valid = value->subtree_size == first + count;
    for (int32_t i = 0; is_valid && i < count; i++) {
        double number;
        is_valid = lazy_json_get_number(&value[first + i], &number) && fabs(number) <= FLT_MAX;
        if (is_valid) numbers[i] = (float)number;
    }
    if (!is_valid)
        report_error(
            parser,
            (GltfErrorDetails){.code = GLTF_ERROR_INVALID_NUMBERS, .limit = count, .subject = key});
    return is_valid;
}
