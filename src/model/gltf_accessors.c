#include "model/gltf_accessors.h"

#include "base/integer_math.h"

#include <math.h>
#include <string.h>

constexpr int32_t COMPONENT_TYPE_BASE = 5120;
constexpr int32_t SPARSE_VALUES_MAX = 4'000'000;

/* A size of 0 marks the one code in the range that glTF does not allow. */
static const uint8_t COMPONENT_SIZES[GLTF_COMPONENT_TYPE_COUNT] = {1, 1, 2, 2, 0, 4, 4};
static const float NORMALIZED_DIVISORS[GLTF_COMPONENT_TYPE_COUNT] = {127, 255, 32767, 65535,
                                                                     1,   1,   1};

[[gnu::always_inline]] static inline float load_component(const uint8_t *bytes,
                                                          GltfComponentType type) {
    union {
        int16_t i16;
        uint16_t u16;
        uint32_t u32;
        float f32;
    } value;
    if (type <= GLTF_COMPONENT_U8)
        return type == GLTF_COMPONENT_I8 ? (float)(int8_t)*bytes : (float)*bytes;
    if (type <= GLTF_COMPONENT_U16) {
        memcpy(&value, bytes, 2);
        return type == GLTF_COMPONENT_I16 ? (float)value.i16 : (float)value.u16;
    }
    memcpy(&value, bytes, 4);
    return type == GLTF_COMPONENT_U32 ? (float)value.u32 : value.f32;
}

static GltfComponentType read_component_type(GltfParser *parser, const LazyJsonValue *object) {
    int32_t type =
        gltf_parser_read_integer_member(parser, object, "componentType", 0) - COMPONENT_TYPE_BASE;
    if (type >= 0 && type < GLTF_COMPONENT_TYPE_COUNT && COMPONENT_SIZES[type])
        return (GltfComponentType)type;
    gltf_parser_fail(parser, GLTF_ERROR_UNKNOWN_COMPONENT_TYPE, nullptr);
    return GLTF_COMPONENT_U8;
}

static int32_t read_component_count(GltfParser *parser, const LazyJsonValue *object) {
    static const struct {
        const char *name;
        int32_t component_count;
    } TYPES[] = {{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4},
                 {"MAT2", 4},   {"MAT3", 9}, {"MAT4", 16}};
    const char *name = lazy_json_get_string(lazy_json_get_member(object, "type"));
    for (int i = 0; i < COUNT_OF(TYPES); i++)
        if (strcmp(name, TYPES[i].name) == 0) return TYPES[i].component_count;
    gltf_parser_fail(parser, GLTF_ERROR_UNKNOWN_ACCESSOR_TYPE, nullptr);
    return 0;
}

/* Returns the data offset of `count` elements of `element_size` bytes in the buffer view of
 * `object`, or GLTF_NO_DATA. If `byte_stride` is nullptr they must be tightly packed; otherwise it
 * receives their stride. */
static int32_t locate_elements(GltfParser *parser, const GltfByteRange *views,
                               const LazyJsonValue *object, int32_t count, int32_t element_size,
                               int32_t *byte_stride) {
    int32_t index = gltf_parser_read_index_member(parser, object, "bufferView", GLTF_BUFFER_VIEWS);
    if (index < 0) return GLTF_NO_DATA;
    const GltfByteRange *view = &views[index];
    int32_t offset = gltf_parser_read_integer_member(parser, object, "byteOffset", 0);
    int32_t stride = byte_stride && view->byte_stride ? view->byte_stride : element_size;
    if (byte_stride) *byte_stride = stride;
    int64_t end = offset + (int64_t)(count - 1) * stride + element_size;
    if (stride >= element_size && end <= view->size) return view->offset + offset;
    gltf_parser_fail(parser, GLTF_ERROR_ACCESSOR_OUT_OF_BOUNDS, nullptr);
    return GLTF_NO_DATA;
}

static int32_t get_element_size(const GltfAccessor *accessor) {
    return accessor->component_count * COMPONENT_SIZES[accessor->component_type];
}

static float load_sparse_index(const GltfModel *model, const GltfAccessor *accessor, int32_t i) {
    GltfComponentType type = accessor->sparse_index_type;
    int32_t offset = accessor->sparse_indices_offset + i * COMPONENT_SIZES[type];
    return load_component(gltf_model_get_data(model, offset), type);
}

static void read_sparse(GltfParser *parser, const GltfByteRange *views, const LazyJsonValue *sparse,
                        GltfAccessor *accessor, int64_t *total_count) {
    int32_t count = gltf_parser_read_integer_member(parser, sparse, "count", 0);
    *total_count += count;
    if (!count || !gltf_parser_check_limit(parser, *total_count, SPARSE_VALUES_MAX,
                                           GLTF_ERROR_TOO_MANY_SPARSE_VALUES))
        return;
    const LazyJsonValue *indices = lazy_json_get_member(sparse, "indices");
    const LazyJsonValue *values = lazy_json_get_member(sparse, "values");
    accessor->sparse_count = count;
    accessor->sparse_index_type = read_component_type(parser, indices);
    accessor->sparse_indices_offset = locate_elements(
        parser, views, indices, count, COMPONENT_SIZES[accessor->sparse_index_type], nullptr);
    accessor->sparse_values_offset =
        locate_elements(parser, views, values, count, get_element_size(accessor), nullptr);
    bool is_valid = accessor->sparse_indices_offset != GLTF_NO_DATA &&
                    accessor->sparse_values_offset != GLTF_NO_DATA &&
                    count <= accessor->element_count;
    for (int32_t i = 0; is_valid && i < count; i++) {
        float index = load_sparse_index(parser->model, accessor, i);
        is_valid = index >= 0 && index < (double)accessor->element_count;
    }
    gltf_parser_require(parser, is_valid, GLTF_ERROR_SPARSE_OUT_OF_BOUNDS);
}

void gltf_accessors_read(GltfParser *parser, const GltfByteRange *views) {
    GltfModel *model = parser->model;
    model->accessor_count = parser->item_counts[GLTF_ACCESSORS];
    model->accessors = NEW(GltfAccessor, model->accessor_count);
    int64_t sparse_total = 0;
    const LazyJsonValue *item;
    for (int32_t i = 0; (item = gltf_parser_select_item(parser, GLTF_ACCESSORS, i)); i++) {
        GltfAccessor *accessor = &model->accessors[i];
        accessor->element_count = gltf_parser_read_integer_member(parser, item, "count", 0);
        accessor->component_type = read_component_type(parser, item);
        accessor->component_count = read_component_count(parser, item);
        accessor->is_normalized = lazy_json_is_true(lazy_json_get_member(item, "normalized"));
        if (!gltf_parser_require(parser, accessor->element_count > 0, GLTF_ERROR_EMPTY_ACCESSOR))
            return;
        accessor->data_offset = locate_elements(parser, views, item, accessor->element_count,
                                                get_element_size(accessor), &accessor->byte_stride);
        read_sparse(parser, views, lazy_json_get_member(item, "sparse"), accessor, &sparse_total);
    }
}

const GltfAccessor *gltf_accessors_read_member(GltfParser *parser, const LazyJsonValue *object,
                                               const char *key) {
    int32_t index = gltf_parser_read_index_member(parser, object, key, GLTF_ACCESSORS);
    return index < 0 ? nullptr : &parser->model->accessors[index];
}

/* A null `element` gives zeros. Returns whether every component was finite. */
[[gnu::always_inline]] static inline bool decode_element(const uint8_t *element,
                                                         GltfComponentType type, float divisor,
                                                         float *out, int32_t component_count) {
    bool are_all_finite = true;
    for (int32_t i = 0; i < component_count; i++) {
        float value =
            element ? load_component(element + i * COMPONENT_SIZES[type], type) / divisor : 0;
        bool is_finite = fabsf(value) < INFINITY;
        out[i] = is_finite ? value : 0;
        are_all_finite &= is_finite;
    }
    return are_all_finite;
}

bool gltf_accessors_decode(const GltfModel *model, const GltfAccessor *accessor, float *out,
                           int32_t component_count, size_t float_stride) {
    GltfComponentType type = accessor->component_type;
    float divisor = accessor->is_normalized ? NORMALIZED_DIVISORS[type] : 1;
    component_count = min32(component_count, accessor->component_count);
    bool are_all_finite = true;
    const uint8_t *elements = gltf_model_get_data(model, accessor->data_offset);
    for (int32_t i = 0; i < accessor->element_count; i++)
        are_all_finite &=
            decode_element(elements ? elements + i * accessor->byte_stride : nullptr, type, divisor,
                           out + (size_t)i * float_stride, component_count);
    for (int32_t i = 0; i < accessor->sparse_count; i++) {
        int32_t offset = accessor->sparse_values_offset + i * get_element_size(accessor);
        size_t index = (size_t)load_sparse_index(model, accessor, i);
        are_all_finite &= decode_element(gltf_model_get_data(model, offset), type, divisor,
                                         out + index * float_stride, component_count);
    }
    return are_all_finite;
}
