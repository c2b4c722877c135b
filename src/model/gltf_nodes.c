#include "model/gltf_nodes.h"

#include "model/gltf_accessors.h"

#include <cglm/mat4.h>

static void read_node(GltfParser *parser, const LazyJsonValue *item, GltfNode *node) {
    node->has_matrix = gltf_parser_read_floats(parser, item, "matrix", (float *)node->matrix, 16);
    node->trs[GLTF_PATH_ROTATION][3] = 1;
    glm_vec3_one(node->trs[GLTF_PATH_SCALE]);
    gltf_parser_read_floats(parser, item, "translation", node->trs[GLTF_PATH_TRANSLATION], 3);
    gltf_parser_read_floats(parser, item, "rotation", node->trs[GLTF_PATH_ROTATION], 4);
    gltf_parser_read_floats(parser, item, "scale", node->trs[GLTF_PATH_SCALE], 3);
    node->mesh = gltf_parser_read_index_member(parser, item, "mesh", GLTF_MESHES);
    node->skin = gltf_parser_read_index_member(parser, item, "skin", GLTF_SKINS);
    FOR_EACH_LAZY_JSON(reference, lazy_json_get_member(item, "children")) {
        int32_t index = gltf_parser_read_index(parser, reference, GLTF_NODES);
        if (index < 0) return;
        GltfNode *child = &parser->model->nodes[index];
        gltf_parser_require(parser, child->parent < 0, GLTF_ERROR_MULTIPLE_PARENTS);
        child->parent = parser->index;
    }
}

/* Marks the roots of the default scene, or every node if the file has no scenes. */
static void mark_scene_roots(GltfParser *parser) {
    GltfModel *model = parser->model;
    if (!parser->item_counts[GLTF_SCENES]) {
        for (int32_t i = 0; i < model->node_count; i++) model->nodes[i].is_in_scene = true;
        return;
    }
    gltf_parser_select_item(parser, GLTF_SCENES, 0);
    int32_t default_scene =
        gltf_parser_read_index_member(parser, parser->root, "scene", GLTF_SCENES);
    if (default_scene < 0) default_scene = 0;
    const LazyJsonValue *scene;
    for (int32_t i = 0; (scene = gltf_parser_select_item(parser, GLTF_SCENES, i)); i++) {
        FOR_EACH_LAZY_JSON(reference, lazy_json_get_member(scene, "nodes")) {
            int32_t index = gltf_parser_read_index(parser, reference, GLTF_NODES);
            if (index >= 0 && i == default_scene) model->nodes[index].is_in_scene = true;
        }
    }
}

/* Also propagates `is_in_scene` from ancestors. */
static void compute_depths(GltfParser *parser) {
    GltfNode *nodes = parser->model->nodes;
    int32_t count = parser->model->node_count;
    for (int32_t i = 0; gltf_parser_select_item(parser, GLTF_NODES, i); i++) {
        GltfNode *node = &nodes[i];
        for (int32_t ancestor = node->parent; ancestor >= 0 && node->depth < count;
             ancestor = nodes[ancestor].parent) {
            node->is_in_scene |= nodes[ancestor].is_in_scene;
            node->depth++;
        }
        gltf_parser_require(parser, node->depth < count, GLTF_ERROR_NODE_CYCLE);
        gltf_parser_check_limit(parser, node->depth + 1, GLTF_NODE_DEPTH_MAX,
                                GLTF_ERROR_NODES_TOO_DEEP);
    }
}

static void sort_by_depth(GltfModel *model) {
    model->node_order = NEW(int32_t, model->node_count);
    int32_t sorted_count = 0;
    for (int32_t depth = 0; sorted_count < model->node_count && depth < GLTF_NODE_DEPTH_MAX;
         depth++)
        for (int32_t i = 0; i < model->node_count; i++)
            if (model->nodes[i].depth == depth) model->node_order[sorted_count++] = i;
}

void gltf_nodes_read(GltfParser *parser) {
    GltfModel *model = parser->model;
    model->node_count = parser->item_counts[GLTF_NODES];
    model->nodes = NEW(GltfNode, model->node_count);
    for (int32_t i = 0; i < model->node_count; i++) model->nodes[i].parent = -1;
    const LazyJsonValue *item;
    for (int32_t i = 0; (item = gltf_parser_select_item(parser, GLTF_NODES, i)); i++)
        read_node(parser, item, &model->nodes[i]);
    mark_scene_roots(parser);
    compute_depths(parser);
    sort_by_depth(model);
}

static IndexRange read_skin(GltfParser *parser, const LazyJsonValue *skin) {
    GltfModel *model = parser->model;
    IndexRange bones = {.first = model->bone_count};
    FOR_EACH_LAZY_JSON(joint, lazy_json_get_member(skin, "joints")) {
        model->bones[model->bone_count++].node = gltf_parser_read_index(parser, joint, GLTF_NODES);
        bones.count++;
    }
    const GltfAccessor *accessor = gltf_accessors_read_member(parser, skin, "inverseBindMatrices");
    if (!accessor) return bones;
    bool is_valid = accessor->component_count == 16 && accessor->element_count >= bones.count &&
                    accessor->element_count <= GLTF_JOINTS_MAX;
    if (!gltf_parser_require(parser, is_valid, GLTF_ERROR_MISSING_BIND_MATRICES)) return bones;
    mat4 *matrices = NEW(mat4, accessor->element_count);
    gltf_accessors_decode(model, accessor, (float *)matrices, 16, 16);
    for (int32_t i = 0; i < bones.count; i++)
        glm_mat4_copy(matrices[i], model->bones[bones.first + i].inverse_bind);
    free(matrices);
    return bones;
}

const IndexRange *gltf_nodes_read_skins(GltfParser *parser) {
    GltfModel *model = parser->model;
    IndexRange *skins = ARENA_NEW(&parser->scratch, IndexRange, parser->item_counts[GLTF_SKINS]);
    const LazyJsonValue *skin;
    int32_t joint_count = 0;
    for (int32_t i = 0; (skin = gltf_parser_select_item(parser, GLTF_SKINS, i)); i++)
        joint_count += lazy_json_get_length(lazy_json_get_member(skin, "joints"));
    if (!gltf_parser_check_limit(parser, joint_count, GLTF_JOINTS_MAX, GLTF_ERROR_TOO_MANY_JOINTS))
        return skins;
    int32_t capacity = joint_count + model->node_count;
    model->bones = NEW(GltfBone, capacity);
    for (int32_t i = 0; i < capacity; i++) glm_mat4_identity(model->bones[i].inverse_bind);
    for (int32_t i = 0; (skin = gltf_parser_select_item(parser, GLTF_SKINS, i)); i++)
        skins[i] = read_skin(parser, skin);
    return skins;
}
