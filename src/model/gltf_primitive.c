#include "model/gltf_primitive.h"

#include "model/gltf_accessors.h"

#include <math.h>
#include <stdio.h>

constexpr size_t FLOATS_PER_VERTEX = sizeof(GltfVertex) / sizeof(float);
constexpr double MORPH_WEIGHT_MAX = 1e6;

static const GltfAccessor *read_attribute(GltfParser *parser, const LazyJsonValue *attributes,
                                          const char *name, int32_t vertex_count) {
    const GltfAccessor *accessor = gltf_accessors_read_member(parser, attributes, name);
    if (!accessor || accessor->element_count == vertex_count) return accessor;
    gltf_parser_fail(parser, GLTF_ERROR_ATTRIBUTE_LENGTH_MISMATCH, nullptr);
    return nullptr;
}

/* Reads the attributes other than the positions, and validates the morph targets. */
static void read_attributes(GltfParser *parser, const LazyJsonValue *attributes,
                            GltfPrimitive *primitive) {
    int32_t vertex_count = primitive->positions->element_count;
    primitive->normals = read_attribute(parser, attributes, "NORMAL", vertex_count);
    primitive->colors = read_attribute(parser, attributes, "COLOR_0", vertex_count);
    primitive->joints = read_attribute(parser, attributes, "JOINTS_0", vertex_count);
    primitive->weights = read_attribute(parser, attributes, "WEIGHTS_0", vertex_count);
    for (int map = 0; map < TEXTURE_MAP_COUNT; map++) {
        char name[24];
        snprintf(name, sizeof name, "TEXCOORD_%d", primitive->material->uv_transforms[map].uv_set);
        primitive->uvs[map] = read_attribute(parser, attributes, name, vertex_count);
    }
    FOR_EACH_LAZY_JSON(target, primitive->morph_targets) {
        read_attribute(parser, target, "POSITION", vertex_count);
        read_attribute(parser, target, "NORMAL", vertex_count);
    }
}

GltfPrimitive gltf_primitive_read(GltfParser *parser, const LazyJsonValue *item,
                                  const GltfVertexMaterial *materials) {
    const LazyJsonValue *attributes = lazy_json_get_member(item, "attributes");
    FOR_EACH_LAZY_JSON(reference, attributes) {
        gltf_parser_read_index(parser, reference, GLTF_ACCESSORS);
    }
    GltfPrimitive primitive = {.mode = GLTF_MODE_TRIANGLES,
                               .morph_targets = lazy_json_get_member(item, "targets")};
    int32_t material = gltf_parser_read_index_member(parser, item, "material", GLTF_MATERIALS);
    primitive.material_index = material < 0 ? parser->item_counts[GLTF_MATERIALS] : material;
    primitive.material = &materials[primitive.material_index];
    primitive.mode = (GltfPrimitiveMode)gltf_parser_read_integer(
        parser, lazy_json_get_member(item, "mode"), GLTF_MODE_TRIANGLE_FAN, GLTF_MODE_TRIANGLES);
    primitive.indices = gltf_accessors_read_member(parser, item, "indices");
    primitive.positions = gltf_accessors_read_member(parser, attributes, "POSITION");
    if (!primitive.positions) return primitive;
    gltf_parser_require(parser, primitive.positions->component_count == 3,
                        GLTF_ERROR_POSITIONS_NOT_VEC3);
    read_attributes(parser, attributes, &primitive);
    int32_t index_count =
        (primitive.indices ? primitive.indices : primitive.positions)->element_count;
    if (primitive.mode >= GLTF_MODE_TRIANGLES && index_count >= 3)
        primitive.triangle_count =
            primitive.mode == GLTF_MODE_TRIANGLES ? index_count / 3 : index_count - 2;
    return primitive;
}

/* In the next two functions, `field` points to an attribute of the primitive's first vertex, and
 * a null `accessor` leaves that attribute unchanged. */

static void decode_attribute(const GltfModel *model, const GltfAccessor *accessor, float *field,
                             int32_t component_count) {
    if (accessor) gltf_accessors_decode(model, accessor, field, component_count, FLOATS_PER_VERTEX);
}

static void add_displacements(const GltfModel *model, const GltfAccessor *accessor, float *field,
                              float weight) {
    if (!accessor) return;
    float *displacements = NEW(float, 3 * accessor->element_count);
    gltf_accessors_decode(model, accessor, displacements, 3, 3);
    for (int32_t i = 0; i < accessor->element_count; i++, field += FLOATS_PER_VERTEX)
        for (int axis = 0; axis < 3; axis++) field[axis] += weight * displacements[3 * i + axis];
    free(displacements);
}

static void decode_uvs(const GltfModel *model, const GltfPrimitive *primitive, TextureMap map,
                       GltfVertex *vertices) {
    const GltfAccessor *accessor = primitive->uvs[map];
    if (!accessor) return;
    decode_attribute(model, accessor, vertices->uv[map], 2);
    const GltfUvTransform *transform = &primitive->material->uv_transforms[map];
    float sine = sinf(transform->rotation), cosine = cosf(transform->rotation);
    for (int32_t i = 0; i < accessor->element_count; i++) {
        float *uv = vertices[i].uv[map];
        float u = uv[0] * transform->scale[0], v = uv[1] * transform->scale[1];
        uv[0] = transform->offset[0] + cosine * u + sine * v;
        uv[1] = transform->offset[1] - sine * u + cosine * v;
    }
}

static void apply_morph_targets(GltfParser *parser, const GltfPrimitive *primitive,
                                const LazyJsonValue *weights, GltfVertex *vertices) {
    int32_t weight_index = 1;
    FOR_EACH_LAZY_JSON(target, primitive->morph_targets) {
        if (weight_index == weights->subtree_size) return;
        double weight;
        if (!lazy_json_get_number(&weights[weight_index++], &weight) || weight == 0 ||
            fabs(weight) > MORPH_WEIGHT_MAX)
            continue;
        add_displacements(parser->model, gltf_accessors_read_member(parser, target, "POSITION"),
                          vertices->position, (float)weight);
        if (primitive->normals)
            add_displacements(parser->model, gltf_accessors_read_member(parser, target, "NORMAL"),
                              vertices->normal, (float)weight);
    }
}

/* Normalizes the weights, and converts joint indices to bone indices. Returns false if a joint is
 * outside `bones`. */
[[nodiscard]] static bool bind_vertex(GltfVertex *vertex, IndexRange bones) {
    float weight_sum = 0;
    for (int i = 0; i < 4; i++) {
        bool is_used = vertex->weights[i] > 0;
        if (is_used && (vertex->bones[i] < 0 || vertex->bones[i] >= (float)bones.count))
            return false;
        vertex->bones[i] = (float)bones.first + (is_used ? floorf(vertex->bones[i]) : 0);
        if (!is_used) vertex->weights[i] = 0;
        weight_sum += vertex->weights[i];
    }
    if (weight_sum == 0) weight_sum = vertex->weights[0] = 1;
    for (int i = 0; i < 4; i++) vertex->weights[i] /= weight_sum;
    return bones.count > 0;
}

/* Returns the position, in the primitive's index list, of one corner of a triangle. */
static int32_t locate_corner(GltfPrimitiveMode mode, int32_t triangle, int32_t corner) {
    if (mode == GLTF_MODE_TRIANGLES) return 3 * triangle + corner;
    if (mode == GLTF_MODE_TRIANGLE_FAN) return corner ? triangle + corner : 0;
    return triangle + (triangle % 2 ? 2 - corner : corner);
}

/* `indices` is nullptr if the primitive has none. Returns false if one is out of range. */
[[nodiscard]] static bool append_triangles(GltfModel *model, const GltfPrimitive *primitive,
                                           const float *indices) {
    for (int32_t triangle = 0; triangle < primitive->triangle_count; triangle++) {
        for (int32_t corner = 0; corner < 3; corner++) {
            int32_t position = locate_corner(primitive->mode, triangle, corner);
            float index = indices ? indices[position] : (float)position;
            if (index < 0 || index >= (float)primitive->positions->element_count) return false;
            model->indices[model->index_count++] = (uint32_t)model->vertex_count + (uint32_t)index;
        }
    }
    return true;
}

static void decode_indices(GltfParser *parser, const GltfPrimitive *primitive) {
    float *indices = primitive->indices ? NEW(float, primitive->indices->element_count) : nullptr;
    if (indices) gltf_accessors_decode(parser->model, primitive->indices, indices, 1, 1);
    gltf_parser_require(parser, append_triangles(parser->model, primitive, indices),
                        GLTF_ERROR_INDEX_OUT_OF_RANGE);
    free(indices);
}

void gltf_primitive_decode(GltfParser *parser, const GltfPrimitive *primitive, IndexRange bones,
                           bool is_skinned, const LazyJsonValue *morph_weights) {
    GltfModel *model = parser->model;
    const GltfVertexMaterial *material = primitive->material;
    GltfVertex *vertices = &model->vertices[model->vertex_count];
    int32_t vertex_count = primitive->positions->element_count;
    if (!gltf_accessors_decode(model, primitive->positions, vertices->position, 3,
                               FLOATS_PER_VERTEX))
        gltf_parser_fail(parser, GLTF_ERROR_NON_FINITE_POSITION, nullptr);
    decode_attribute(model, primitive->normals, vertices->normal, 3);
    decode_attribute(model, primitive->colors, vertices->color, 4);
    if (is_skinned) {
        decode_attribute(model, primitive->joints, vertices->bones, 4);
        decode_attribute(model, primitive->weights, vertices->weights, 4);
    }
    for (TextureMap map = 0; map < TEXTURE_MAP_COUNT; map++)
        decode_uvs(model, primitive, map, vertices);
    if (morph_weights) apply_morph_targets(parser, primitive, morph_weights, vertices);

    int32_t color_component_count = primitive->colors ? primitive->colors->component_count : 0;
    bool are_joints_valid = true;
    for (GltfVertex *vertex = vertices; vertex < vertices + vertex_count; vertex++) {
        vertex->material = (float)primitive->material_index;
        for (int i = 0; i < 4; i++)
            vertex->color[i] =
                material->color[i] * (i < color_component_count ? vertex->color[i] : 1);
        are_joints_valid &= bind_vertex(vertex, bones);
    }
    gltf_parser_require(parser, are_joints_valid, GLTF_ERROR_JOINT_OUT_OF_RANGE);
    decode_indices(parser, primitive);
    model->vertex_count += vertex_count;
}
