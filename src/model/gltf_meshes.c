#include "model/gltf_meshes.h"

#include "art/vector.h"
#include "base/integer_math.h"
#include "model/gltf_pose.h"
#include "model/gltf_primitive.h"

constexpr int32_t PRIMITIVES_MAX = 16384;
constexpr int32_t MORPH_TARGETS_MAX = 1024;
constexpr int32_t MORPHED_VERTICES_MAX = 4'000'000;
constexpr float COORDINATE_MAX = 1e12f;

/* Lists only the primitives that have triangles. */
typedef struct {
    GltfPrimitive *primitives;
    int32_t primitive_count;
    int64_t vertex_count, triangle_count;
} GltfMesh;

static GltfMesh *read_meshes(GltfParser *parser, const GltfVertexMaterial *materials) {
    GltfMesh *meshes = ARENA_NEW(&parser->scratch, GltfMesh, parser->item_counts[GLTF_MESHES]);
    int32_t primitive_total = 0;
    const LazyJsonValue *item;
    for (int32_t i = 0; (item = gltf_parser_select_item(parser, GLTF_MESHES, i)); i++) {
        const LazyJsonValue *primitive_items = lazy_json_get_member(item, "primitives");
        int32_t primitive_count = lazy_json_get_length(primitive_items);
        primitive_total += primitive_count;
        if (!gltf_parser_check_limit(parser, primitive_total, PRIMITIVES_MAX,
                                     GLTF_ERROR_TOO_MANY_PRIMITIVES))
            break;
        GltfMesh *mesh = &meshes[i];
        mesh->primitives = ARENA_NEW(&parser->scratch, GltfPrimitive, primitive_count);
        FOR_EACH_LAZY_JSON(primitive_item, primitive_items) {
            GltfPrimitive primitive = gltf_primitive_read(parser, primitive_item, materials);
            parser->model->has_ignored_lines |= primitive.mode < GLTF_MODE_TRIANGLES;
            if (!primitive.triangle_count) continue;
            mesh->primitives[mesh->primitive_count++] = primitive;
            mesh->vertex_count += primitive.positions->element_count;
            mesh->triangle_count += primitive.triangle_count;
        }
    }
    return meshes;
}

/* Returns the node's weights, or else its mesh's, or nullptr. */
static const LazyJsonValue *get_morph_weights(const GltfParser *parser, int32_t node_index) {
    const LazyJsonValue *node = gltf_parser_get_item(parser, GLTF_NODES, node_index);
    const LazyJsonValue *mesh =
        gltf_parser_get_item(parser, GLTF_MESHES, parser->model->nodes[node_index].mesh);
    const LazyJsonValue *weights = lazy_json_get_member(node, "weights");
    return weights ? weights : lazy_json_get_member(mesh, "weights");
}

static int32_t count_active_morph_targets(GltfParser *parser, int32_t node_index) {
    const LazyJsonValue *weights = get_morph_weights(parser, node_index);
    if (!weights || !gltf_parser_check_limit(parser, weights->subtree_size - 1, MORPH_TARGETS_MAX,
                                             GLTF_ERROR_TOO_MANY_MORPH_TARGETS))
        return 0;
    int32_t count = 0;
    for (int32_t i = 1; i < weights->subtree_size; i++) {
        double weight;
        count += lazy_json_get_number(&weights[i], &weight) && weight != 0;
    }
    return count;
}

static bool is_drawn(const GltfNode *node) {
    return node->is_in_scene && node->mesh >= 0;
}

/* Returns false, and allocates nothing, after any error. */
[[nodiscard]] static bool allocate_geometry(GltfParser *parser, const GltfMesh *meshes) {
    GltfModel *model = parser->model;
    int64_t vertex_count = 0, triangle_count = 0, primitive_count = 0, morphed_count = 0;
    for (int32_t i = 0; gltf_parser_select_item(parser, GLTF_NODES, i); i++) {
        if (!is_drawn(&model->nodes[i])) continue;
        const GltfMesh *mesh = &meshes[model->nodes[i].mesh];
        vertex_count += mesh->vertex_count;
        triangle_count += mesh->triangle_count;
        primitive_count += mesh->primitive_count;
        morphed_count += count_active_morph_targets(parser, i) *
                         clamp64(mesh->vertex_count, 0, GLTF_VERTICES_MAX);
    }
    gltf_parser_check_limit(parser, triangle_count, GLTF_TRIANGLES_MAX,
                            GLTF_ERROR_TOO_MANY_TRIANGLES);
    gltf_parser_check_limit(parser, vertex_count, GLTF_VERTICES_MAX, GLTF_ERROR_TOO_MANY_VERTICES);
    gltf_parser_check_limit(parser, primitive_count, PRIMITIVES_MAX,
                            GLTF_ERROR_TOO_MANY_PRIMITIVES);
    gltf_parser_check_limit(parser, morphed_count, MORPHED_VERTICES_MAX,
                            GLTF_ERROR_TOO_MANY_MORPHED_VERTICES);
    gltf_parser_require(parser, triangle_count > 0, GLTF_ERROR_NO_TRIANGLES);
    if (gltf_parser_has_failed(parser)) return false;
    model->triangle_count = (int32_t)triangle_count;
    model->vertices = NEW(GltfVertex, vertex_count);
    model->rest_positions = NEW(Vec3, vertex_count);
    model->indices = NEW(uint32_t, 3 * triangle_count);
    return true;
}

/* The node's unskinned primitives share one bone, which is added on first use. */
static void decode_node(GltfParser *parser, int32_t node_index, const GltfMesh *mesh,
                        const IndexRange *skins) {
    GltfModel *model = parser->model;
    const GltfNode *node = &model->nodes[node_index];
    IndexRange rigid_bone = {model->bone_count, 1};
    for (int32_t i = 0;
         i < mesh->primitive_count && gltf_parser_select_item(parser, GLTF_MESHES, node->mesh);
         i++) {
        const GltfPrimitive *primitive = &mesh->primitives[i];
        bool is_skinned = node->skin >= 0 && primitive->joints && primitive->weights;
        if (!is_skinned && model->bone_count == rigid_bone.first)
            model->bones[model->bone_count++].node = node_index;
        gltf_primitive_decode(parser, primitive, is_skinned ? skins[node->skin] : rigid_bone,
                              is_skinned, get_morph_weights(parser, node_index));
    }
}

static bool has_negative_determinant(const BonePose *pose) {
    Vec3 rows[3];
    for (int i = 0; i < 3; i++)
        rows[i] = (Vec3){pose->rows[i][0], pose->rows[i][1], pose->rows[i][2]};
    return vec3_dot(rows[0], vec3_cross(rows[1], rows[2])) < 0;
}

/* Reverses the winding of each triangle whose first vertex follows a mirrored bone. */
static void fix_mirrored_winding(GltfParser *parser, const BonePose *rest_pose) {
    GltfModel *model = parser->model;
    bool *is_mirrored = ARENA_NEW(&parser->scratch, bool, model->bone_count);
    for (int32_t i = 0; i < model->bone_count; i++)
        is_mirrored[i] = has_negative_determinant(&rest_pose[i]);
    for (int32_t i = 0; i < model->index_count; i += 3) {
        uint32_t *corners = &model->indices[i], first = corners[0];
        if (!is_mirrored[(int32_t)model->vertices[first].bones[0]]) continue;
        corners[0] = corners[1];
        corners[1] = first;
    }
}

/* Ignores vertices that no triangle uses. */
static void compute_rest_bounds(GltfParser *parser, const BonePose *rest_pose) {
    GltfModel *model = parser->model;
    bool *is_used = ARENA_NEW(&parser->scratch, bool, model->vertex_count);
    for (int32_t i = 0; i < model->index_count; i++) is_used[model->indices[i]] = true;
    model->bounds_min = model->bounds_max =
        gltf_pose_skin_vertex(&model->vertices[model->indices[0]], rest_pose);
    bool is_bounded = true;
    for (int32_t i = 0; i < model->vertex_count; i++) {
        if (!is_used[i]) continue;
        Vec3 position = gltf_pose_skin_vertex(&model->vertices[i], rest_pose);
        model->rest_positions[i] = position;
        is_bounded &= fabsf(position.x) + fabsf(position.y) + fabsf(position.z) < COORDINATE_MAX;
        bounds_add_point(&model->bounds_min, &model->bounds_max, &position);
    }
    float diagonal = vec3_length(vec3_sub(model->bounds_max, model->bounds_min));
    gltf_parser_require(parser, is_bounded && diagonal >= 1 / COORDINATE_MAX,
                        GLTF_ERROR_DEGENERATE_BOUNDS);
}

void gltf_meshes_read(GltfParser *parser, const IndexRange *skins,
                      const GltfVertexMaterial *materials) {
    GltfModel *model = parser->model;
    const GltfMesh *meshes = read_meshes(parser, materials);
    if (!allocate_geometry(parser, meshes)) return;
    for (int32_t i = 0; i < model->node_count; i++)
        if (is_drawn(&model->nodes[i]))
            decode_node(parser, i, &meshes[model->nodes[i].mesh], skins);
    if (gltf_parser_has_failed(parser)) return;

    BonePose *rest_pose = ARENA_NEW(&parser->scratch, BonePose, model->bone_count);
    gltf_pose_sample_clip(model, GLTF_NO_CLIP, 1, rest_pose);
    fix_mirrored_winding(parser, rest_pose);
    compute_rest_bounds(parser, rest_pose);
    model->lods[model->lod_count++] = (IndexRange){0, model->index_count};
}
