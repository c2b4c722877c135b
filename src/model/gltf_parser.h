/* Validated access to the JSON of a glTF document, for the passes that glb_reader.c runs.
 *
 * The first error is kept. A read that fails returns a safe default and gltf_parser_select_item()
 * ends every loop, so a pass can run to its end and is checked once.
 *
 * Memory model. Whatever only the passes need is allocated from `scratch`. */
#pragma once

#include "base/memory.h"
#include "model/gltf_error.h"
#include "model/gltf_model.h"
#include "model/lazy_json.h"

typedef struct {
    GltfModel *model;
    Error *error;
    Arena scratch;
    const LazyJsonValue *root, **items[GLTF_ARRAY_COUNT];
    int32_t item_counts[GLTF_ARRAY_COUNT];

    /* The selected item, to which errors are attributed. */
    GltfArray array;
    int32_t index;
} GltfParser;

static inline bool gltf_parser_has_failed(const GltfParser *parser) {
    return error_is_set(parser->error);
}

/* Fills `items` and `item_counts` from `root`, and checks the length of each array. */
void gltf_parser_index_arrays(GltfParser *parser);

/* Returns item `index` of `array`, or nullptr if `index` is out of range. */
const LazyJsonValue *gltf_parser_get_item(const GltfParser *parser, GltfArray array, int32_t index);

/* Also selects the item. Returns nullptr after an error too. */
const LazyJsonValue *gltf_parser_select_item(GltfParser *parser, GltfArray array, int32_t index);

/* Reports `code` for the selected item. `subject` is as in GltfErrorDetails, and may be nullptr. */
void gltf_parser_fail(GltfParser *parser, ErrorCode code, const char *subject);

/* Reports `code` for the selected item unless `condition` holds. Returns `condition`. */
bool gltf_parser_require(GltfParser *parser, bool condition, ErrorCode code);

/* Reports `code` if `count` exceeds `limit`. Returns whether it is within the limit. */
bool gltf_parser_check_limit(GltfParser *parser, int64_t count, int32_t limit, ErrorCode code);

/* Returns `value` as an integer from 0 to `maximum`, or `fallback` if it is nullptr or invalid. */
int32_t gltf_parser_read_integer(GltfParser *parser, const LazyJsonValue *value, int32_t maximum,
                                 int32_t fallback);

/* The same for member `key` of `object`, which may be any non-negative int32_t but the largest. */
int32_t gltf_parser_read_integer_member(GltfParser *parser, const LazyJsonValue *object,
                                        const char *key, int32_t fallback);

/* Returns `value` as an index into `array`, or -1 if it is nullptr or invalid. */
int32_t gltf_parser_read_index(GltfParser *parser, const LazyJsonValue *value, GltfArray array);

/* The same for member `key` of `object`. */
int32_t gltf_parser_read_index_member(GltfParser *parser, const LazyJsonValue *object,
                                      const char *key, GltfArray array);

/* Reads member `key` into `numbers`: one number if `count` is 1, or else an array of that length.
 * Returns whether the member is present and valid. An absent one leaves `numbers` unchanged. */
bool gltf_parser_read_floats(GltfParser *parser, const LazyJsonValue *object, const char *key,
                             float *numbers, int32_t count);
