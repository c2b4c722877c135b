#include "art/vector.h"
#include "base/integer_math.h"
#include "model/glb_reader.h"
#include "model/gltf_lod.h"
#include "model/gltf_pose.h"
#include "model/image_header.h"
#include "support/check.h"
#include "support/glb.h"
#include "support/test_catalog.h"

#include <string.h>

#define FRAGMENTS(...) (&(GlbFragments){__VA_ARGS__})
#define CLIP(sampler, path)                                                                        \
    "'animations':[{'name':'Go','samplers':[{'input':" TIME_ACCESSOR ",'output':" sampler "}],"    \
    "'channels':[{'sampler':0,'target':{'node':0,'path':'" path "'}}]}]"
#define SKINNED                                                                                    \
    "{'attributes':{'POSITION':" SQUARE_ACCESSOR ",'JOINTS_0':" JOINT_ACCESSOR                     \
    ",'WEIGHTS_0':" WEIGHT_ACCESSOR "},'indices':" INDEX_ACCESSOR "}"
#define TEXTURED(image, extras)                                                                    \
    .primitives =                                                                                  \
        "{'attributes':{'POSITION':0,'TEXCOORD_0':" UV_ACCESSOR "},'indices':1,'material':0}",     \
    .root_members = "'images':[" image "],'textures':[{'source':0}],'materials':[{"                \
                    "'pbrMetallicRoughness':{'baseColorTexture':{'index':0" extras "}}}]"

static Buffer file, warnings;
static GltfModel model;
static Error error;

static bool read_file(void) {
    gltf_model_free(&model);
    error = (Error){};
    bool is_read = glb_read_model(&model, file.data, file.length, &error);
    buffer_truncate(&warnings, 0);
    gltf_model_append_warnings(&model, &warnings);
    return is_read;
}

static void assert_accepted(const GlbFragments *fragments) {
    glb_write(&file, fragments);
    if (!read_file()) fail_msg("%s", error.message);
}

static void assert_rejected(const GlbFragments *fragments, ErrorCode code,
                            const char *message_part) {
    glb_write(&file, fragments);
    if (read_file()) fail_msg("The file was accepted; expected the error: %s", message_part);
    assert_int_equal(error.code, code);
    assert_contains(error.message, message_part);
}

#define assert_vec3_near(point, ...)                                                               \
    assert_true(vec3_length(vec3_sub((point), (Vec3){__VA_ARGS__})) < 1e-3f)

static Vec3 get_face_normal(int32_t triangle) {
    const uint32_t *corners = &model.indices[3 * triangle];
    Vec3 a = model.rest_positions[corners[0]];
    return vec3_normalize(vec3_cross(vec3_sub(model.rest_positions[corners[1]], a),
                                     vec3_sub(model.rest_positions[corners[2]], a)));
}

/* Returns the position of the corner (1,0,0) in `frame` of four. */
static Vec3 get_animated_corner(int32_t frame) {
    BonePose poses[4];
    gltf_pose_sample_clip(&model, 0, COUNT_OF(poses), poses);
    return gltf_pose_skin_vertex(&model.vertices[1], &poses[frame]);
}

TEST(lists_strips_and_fans_give_triangles) {
    assert_accepted(FRAGMENTS());
    assert_int_equal(model.triangle_count, 2);
    assert_vec3_near(model.bounds_max, 1, 2, 0);
    assert_accepted(FRAGMENTS(.primitives = "{'attributes':{'POSITION':0}}"));
    assert_int_equal(model.triangle_count, 1);
    assert_accepted(FRAGMENTS(.primitives = "{'attributes':{'POSITION':0},'mode':5}"));
    assert_vec3_near(get_face_normal(0), 0, 0, 1);
    assert_vec3_near(get_face_normal(1), 0, 0, 1);
    assert_accepted(FRAGMENTS(.primitives = "{'attributes':{'POSITION':0},'mode':6},"
                                            "{'attributes':{'POSITION':0},'mode':1}"));
    assert_memory_equal(model.indices, ((uint32_t[]){0, 1, 2, 0, 2, 3}), 6 * sizeof(uint32_t));
    assert_contains(warnings.data, "lines");
}

TEST(json_is_read_with_any_whitespace_escapes_and_number_forms) {
    assert_accepted(FRAGMENTS(.nodes = " {\r\n\t'name':'caf\xE9 \\'\\u5854', 'm\\u0065sh' : 0.0e1 ,"
                                       "'scale':[1E1,1.0,1],'extras':{'mesh':[[9],{}]}}"));
    assert_vec3_near(model.bounds_max, 10, 2, 0);
}

TEST(only_the_default_scene_is_drawn_through_its_hierarchy) {
    assert_accepted(FRAGMENTS(.nodes =
                                  "{'mesh':0,'translation':[1,0,0]},{'mesh':0},"
                                  "{'children':[0],'matrix':[2,0,0,0,0,2,0,0,0,0,2,0,0,5,0,1]}",
                              .root_members = "'scene':1,'scenes':[{'nodes':[1]},{'nodes':[2]}]"));
    assert_int_equal(model.triangle_count, 2);
    assert_vec3_near(model.bounds_min, 2, 5, 0);
    assert_vec3_near(model.bounds_max, 4, 9, 0);
}

TEST(a_mirrored_face_still_points_outward) {
    assert_accepted(FRAGMENTS(.nodes = "{'mesh':0,'scale':[-1,1,1]}"));
    assert_vec3_near(model.bounds_min, -1, 0, 0);
    assert_vec3_near(get_face_normal(0), 0, 0, 1);
}

TEST(sparse_quantized_and_morphed_positions) {
    assert_accepted(
        FRAGMENTS(.accessors = "{'componentType':5126,'count':4,'type':'VEC3','sparse':{'count':2,"
                               "'indices':{'bufferView':1,'componentType':5123},"
                               "'values':{'bufferView':3}}}",
                  .primitives = "{'attributes':{'POSITION':0},'indices':1,"
                                "'targets':[{'POSITION':0},{'POSITION':" FIRST_EXTRA_ACCESSOR "}]}",
                  .mesh = "'weights':[0,0.5]"));
    assert_vec3_near(model.bounds_max, 3, 2, 0);
    assert_accepted(
        FRAGMENTS(.accessors = "{'bufferView':6,'componentType':5121,'normalized':true,'count':4,"
                               "'type':'VEC3'}",
                  .primitives =
                      "{'attributes':{'POSITION':" FIRST_EXTRA_ACCESSOR "},'indices':1}"));
    assert_vec3_near(model.bounds_max, 1, 1, 1);
}

TEST(a_skin_follows_its_joints_and_not_its_node) {
    assert_accepted(FRAGMENTS(.nodes =
                                  "{'mesh':0,'skin':0,'translation':[50,0,0]},{'children':[2]},"
                                  "{'translation':[0,3,0]}",
                              .primitives = SKINNED, .root_members = "'skins':[{'joints':[1,2]}]"));
    assert_vec3_near(model.bounds_min, 0, 0, 0);
    assert_vec3_near(model.bounds_max, 1, 5, 0);
}

TEST(clips_interpolate_in_all_three_ways) {
    assert_accepted(FRAGMENTS(.root_members = CLIP(TRANSLATION_ACCESSOR, "translation")));
    assert_string_equal(gltf_model_get_clip_name(&model, 0), "Go");
    assert_int_equal(gltf_pose_get_frame_count(&model, 0), 60);
    assert_vec3_near(get_animated_corner(1), 2, 0, 0);
    assert_accepted(FRAGMENTS(.root_members = CLIP(TRANSLATION_ACCESSOR ",'interpolation':'STEP'",
                                                   "translation")));
    assert_vec3_near(get_animated_corner(3), 1, 0, 0);
    assert_accepted(FRAGMENTS(.root_members = CLIP(ROTATION_ACCESSOR, "rotation")));
    assert_vec3_near(get_animated_corner(1), 0.7071f, 0, -0.7071f);
    /* From 4 to 0, with zero tangents. */
    assert_accepted(
        FRAGMENTS(.accessors = "{'componentType':5126,'count':6,'type':'VEC3','sparse':{'count':2,"
                               "'indices':{'bufferView':1,'componentType':5123},"
                               "'values':{'bufferView':3}}}",
                  .root_members =
                      CLIP(FIRST_EXTRA_ACCESSOR ",'interpolation':'CUBICSPLINE'", "translation")));
    assert_vec3_near(get_animated_corner(1), 1 + 4 * 0.84375f, 0, 0);
}

TEST(material_properties_are_baked_into_the_vertices) {
    assert_accepted(
        FRAGMENTS(.primitives =
                      "{'attributes':{'POSITION':0,'COLOR_0':0},'indices':1,'material':0}",
                  .root_members =
                      "'materials':[{'pbrMetallicRoughness':{'baseColorFactor':[0.5,1,1,0.25]},"
                      "'emissiveFactor':[0,1,0],'alphaMode':'MASK','extensions':{"
                      "'KHR_materials_unlit':{},"
                      "'KHR_materials_emissive_strength':{'emissiveStrength':3}}}]"));
    assert_memory_equal(model.vertices[1].color, ((float[]){0.5f, 0, 0, 0.25f}), sizeof(float[4]));
    assert_true(model.materials[0].emission[1] == 3 && model.materials[0].alpha_cutoff == 0.5f);
    assert_int_equal((int)model.materials[0].surface, SURFACE_GLOWING);

    assert_accepted(
        FRAGMENTS(TEXTURED("{'bufferView':" PNG_BUFFER_VIEW "}",
                           ",'extensions':{'KHR_texture_transform':{'offset':[0,1],'scale':[2,2],"
                           "'rotation':1.5707963}}")));
    assert_int_equal(model.textures[0].data_size, GLB_PNG_HEADER_BYTES);
    const float *uv = model.vertices[1].uv[TEXTURE_MAP_COLOR];
    assert_vec3_near(vec3_make(uv[0], uv[1], 0), 0, -1, 0);
}

TEST(an_external_or_invalid_texture_is_a_warning) {
    assert_accepted(FRAGMENTS(TEXTURED("{'uri':'C:\\\\kit/Textures/colour%20map.png'}", "")));
    assert_contains(warnings.data, "texture colour map.png is");
    assert_accepted(FRAGMENTS(TEXTURED("{'uri':'caf%E9%0A%E5%A1%94.png'}", "")));
    assert_string_equal(gltf_model_get_texture_file_name(&model, 0), "caf??塔.png");
    assert_accepted(FRAGMENTS(TEXTURED("{'uri':'data:image/png;base64,AAAA'}", "")));
    assert_int_equal(model.texture_count, 0);
    assert_contains(warnings.data, "not a sound PNG");
}

TEST(images_are_measured_without_being_decoded) {
    static const char HEADERS[][40] = {
        "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x23\x28\0\0\0\5",
        "\xFF\xD8\xFF\xE0\0\4..\xFF\xC2\0\x11\x08\0\5\x23\x28",
        "RIFF....WEBPVP8X........\x27\x23\0\4\0\0",
        "RIFF....WEBPVP8L..../\x27\x23\1\0",
        "RIFF....WEBPVP8 ..........\x28\x23\5\0",
    };
    for (int i = 0; i < COUNT_OF(HEADERS); i++) {
        error = (Error){};
        assert_int_equal(image_header_count_pixels((const uint8_t *)HEADERS[i], 40, &error), 0);
        assert_int_equal(error.code, GLTF_ERROR_IMAGE_TOO_LARGE);
        assert_contains(error.message, "9000 by 5 pixels, and the limit is 8192");
    }
}

TEST(external_resources_are_rejected) {
    assert_rejected(FRAGMENTS(.root_members = "'images':[{'uri':'https://example.com/a.png'}]"),
                    GLTF_ERROR_REMOTE_URI, "names a URL");
    assert_rejected(FRAGMENTS(.root_members = "'images':[{'uri':'//example.com/a.png'}]"),
                    GLTF_ERROR_REMOTE_URI, "names a URL");
    assert_rejected(FRAGMENTS(.buffers = "{'byteLength':4,'uri':'file:///a.bin'}"),
                    GLTF_ERROR_REMOTE_URI, "names a URL");
    assert_rejected(FRAGMENTS(.buffers = "{'byteLength':4,'uri':'scene.bin'}"),
                    GLTF_ERROR_EXTERNAL_BUFFER, "outside buffer");
    assert_accepted(FRAGMENTS(.buffers = "{'byteLength':4,'uri':'data:;base64,AAAAAA=='}"));
    assert_rejected(FRAGMENTS(.buffers = "{'byteLength':5,'uri':'data:;base64,AAAAAA=='}"),
                    GLTF_ERROR_BUFFER_TOO_SHORT, "buffer 1 is longer");
}

TEST(only_required_extensions_matter) {
    assert_accepted(
        FRAGMENTS(.root_members =
                      "'extensionsUsed':['KHR_draco_mesh_compression'],"
                      "'extensionsRequired':['KHR_materials_sheen','EXT_texture_webp']"));
    assert_rejected(
        FRAGMENTS(.root_members = "'extensionsRequired':['KHR_draco_mesh_compression']"),
        GLTF_ERROR_DRACO_REQUIRED, "compression off");
    assert_rejected(FRAGMENTS(.root_members = "'extensionsRequired':['VENDOR_magic']"),
                    GLTF_ERROR_EXTENSION_REQUIRED, "needs VENDOR_magic");
}

TEST(every_index_offset_and_count_is_checked) {
#define ACCESSOR(rest)                                                                             \
    FRAGMENTS(.accessors = "{'bufferView':0,'componentType':5126,'type':'VEC3'," rest "}")
    assert_rejected(ACCESSOR("'count':5"), GLTF_ERROR_ACCESSOR_OUT_OF_BOUNDS,
                    "accessor 8 reaches past");
    assert_rejected(ACCESSOR("'count':4,'byteOffset':2147483640"),
                    GLTF_ERROR_ACCESSOR_OUT_OF_BOUNDS, "reaches past");
    assert_rejected(ACCESSOR("'count':-1"), GLTF_ERROR_INVALID_INTEGER, "for count");
    assert_rejected(ACCESSOR("'count':1.5"), GLTF_ERROR_INVALID_INTEGER, "for count");
    assert_rejected(ACCESSOR("'count':2,'sparse':{'count':2,'values':{'bufferView':3},"
                             "'indices':{'bufferView':6,'componentType':5121}}"),
                    GLTF_ERROR_SPARSE_OUT_OF_BOUNDS, "sparse values outside");
    assert_rejected(FRAGMENTS(.nodes = "{'mesh':1}"), GLTF_ERROR_INVALID_INTEGER,
                    "node 0 has a value for mesh");
    assert_rejected(FRAGMENTS(.nodes = "{'mesh':0,'scale':[1,1]}"), GLTF_ERROR_INVALID_NUMBERS,
                    "for scale");
    assert_rejected(
        FRAGMENTS(.primitives = "{'attributes':{'POSITION':" TRANSLATION_ACCESSOR "},'indices':1}"),
        GLTF_ERROR_INDEX_OUT_OF_RANGE, "last vertex");
    assert_rejected(
        FRAGMENTS(.primitives = "{'attributes':{'POSITION':0,'NORMAL':" TRANSLATION_ACCESSOR "}}"),
        GLTF_ERROR_ATTRIBUTE_LENGTH_MISMATCH, "unequal");
    assert_rejected(FRAGMENTS(.nodes = "{'mesh':0,'skin':0}", .primitives = SKINNED,
                              .root_members = "'skins':[{'joints':[0]}]"),
                    GLTF_ERROR_JOINT_OUT_OF_RANGE, "joint that its skin lacks");
    assert_rejected(FRAGMENTS(.root_members = CLIP(SQUARE_ACCESSOR, "scale")),
                    GLTF_ERROR_KEYFRAME_MISMATCH, "do not match");
    assert_rejected(FRAGMENTS(.nodes = "{'mesh':0,'children':[1]},{'children':[0]}"),
                    GLTF_ERROR_NODE_CYCLE, "cycle");
    assert_rejected(FRAGMENTS(.nodes = "{'mesh':0,'children':[0]}"), GLTF_ERROR_NODE_CYCLE,
                    "cycle");
    assert_rejected(FRAGMENTS(.nodes = "{}"), GLTF_ERROR_NO_TRIANGLES, "nothing to draw");
    assert_rejected(FRAGMENTS(.nodes = "{'mesh':0,'scale':[0,0,0]}"), GLTF_ERROR_DEGENERATE_BOUNDS,
                    "nothing to draw");
    assert_rejected(FRAGMENTS(.nodes = "{'mesh':0}{}"), GLTF_ERROR_INVALID_JSON, "JSON breaks off");
}

TEST(a_limit_error_states_the_count_and_the_limit) {
    assert_rejected(
        FRAGMENTS(.accessors = "{'componentType':5126,'count':2000000001,'type':'VEC3'}",
                  .primitives = "{'attributes':{'POSITION':" FIRST_EXTRA_ACCESSOR "}}"),
        GLTF_ERROR_TOO_MANY_TRIANGLES, "666666667 triangles, and the limit is 500000. Simplify");
    assert_rejected(
        FRAGMENTS(.accessors = "{'componentType':5126,'count':3000000,'type':'VEC3'}",
                  .root_members =
                      "'animations':[{'samplers':[{'input':8,'output':8}],"
                      "'channels':[{'sampler':0,'target':{'node':0,'path':'scale'}}]}]"),
        GLTF_ERROR_TOO_MANY_KEYFRAMES, "3000000 keyframes");
    Buffer nodes = {};
    for (int i = 1; i <= GLTF_NODE_DEPTH_MAX; i++) buffer_printf(&nodes, "{'children':[%d]},", i);
    buffer_append_string(&nodes, "{'mesh':0}");
    assert_rejected(FRAGMENTS(.nodes = nodes.data), GLTF_ERROR_NODES_TOO_DEEP,
                    "129 or more levels");
    for (int i = 0; i < GLTF_NODES_MAX; i++) buffer_append_string(&nodes, ",{}");
    assert_rejected(FRAGMENTS(.nodes = nodes.data), GLTF_ERROR_TOO_MANY_ITEMS,
                    "4225 nodes, and the limit is 4096");
    buffer_free(&nodes);
    error = (Error){};
    assert_false(glb_check_size(300 << 20, &error));
    assert_int_equal(error.code, GLTF_ERROR_FILE_TOO_LARGE);
    assert_contains(error.message, "300.0 MB, and the limit is 12 MB");
}

TEST(a_truncated_file_is_rejected) {
    assert_accepted(FRAGMENTS());
    while (file.length-- > 0) {
        assert_false(read_file());
        assert_int_equal(error.code, file.length < 12 ? GLTF_ERROR_NOT_GLB : GLTF_ERROR_TRUNCATED);
        assert_contains(error.message, file.length < 12 ? "not a .glb" : "cut short");
    }
    file.length = 0;
}

TEST(coarser_levels_have_fewer_triangles_and_never_none) {
    Buffer nodes = {};
    for (int i = 0; i < 900; i++)
        buffer_printf(&nodes, "%s{'mesh':0,'translation':[%d,%d,0]}", i ? "," : "", i % 30,
                      i / 30 * 2);
    assert_accepted(FRAGMENTS(.nodes = nodes.data));
    buffer_free(&nodes);
    while (gltf_lod_add_level(&model)) continue;
    for (int i = 1; i < GLTF_LOD_COUNT; i++)
        assert_in_range(model.lods[i].count, 3, model.lods[i - 1].count);
    assert_int_equal(model.lods[GLTF_LOD_COUNT - 1].count, 6);
}

TEST(errors_are_translated_with_their_item) {
    const TestTranslation translations[] = {
        {"The file is damaged: {item} has a value for {name} that is not a whole number below "
         "{limit}. Export it again.",
         "{name} de {item} : < {limit}"},
        {NC_("glTF item", "node {index}"), "nœud {index}"},
    };
    test_catalog_install(translations, COUNT_OF(translations));
    assert_rejected(FRAGMENTS(.nodes = "{},{'mesh':1}"), GLTF_ERROR_INVALID_INTEGER,
                    "mesh de nœud 1 : < 1");
    i18n_unload_catalog();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_strips_and_fans_give_triangles),
        cmocka_unit_test(json_is_read_with_any_whitespace_escapes_and_number_forms),
        cmocka_unit_test(only_the_default_scene_is_drawn_through_its_hierarchy),
        cmocka_unit_test(a_mirrored_face_still_points_outward),
        cmocka_unit_test(sparse_quantized_and_morphed_positions),
        cmocka_unit_test(a_skin_follows_its_joints_and_not_its_node),
        cmocka_unit_test(clips_interpolate_in_all_three_ways),
        cmocka_unit_test(material_properties_are_baked_into_the_vertices),
        cmocka_unit_test(an_external_or_invalid_texture_is_a_warning),
        cmocka_unit_test(images_are_measured_without_being_decoded),
        cmocka_unit_test(external_resources_are_rejected),
        cmocka_unit_test(only_required_extensions_matter),
        cmocka_unit_test(every_index_offset_and_count_is_checked),
        cmocka_unit_test(a_limit_error_states_the_count_and_the_limit),
        cmocka_unit_test(a_truncated_file_is_rejected),
        cmocka_unit_test(coarser_levels_have_fewer_triangles_and_never_none),
        cmocka_unit_test(errors_are_translated_with_their_item),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
