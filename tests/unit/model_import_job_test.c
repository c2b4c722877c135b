#include "base/integer_math.h"
#include "base/memory.h"
#include "job/inline_jobs.h"
#include "model/glb_reader.h"
#include "model/gltf_lod.h"
#include "model/model_import_job.h"
#include "support/check.h"
#include "support/glb.h"

#define CLIP(name, values, path)                                                                   \
    "{'name':'" name "','samplers':[{'input':" TIME_ACCESSOR ",'output':" values "}],"             \
    "'channels':[{'sampler':0,'target':{'node':2,'path':'" path "'}}]}"

/* Uses every array of a model: a skin, clips, a data: URI, and embedded and separate textures. */
static const GlbFragments RIGGED_MODEL = {
    .nodes = "{'mesh':0,'skin':0},{'children':[2]},{'translation':[0,3,0]}",
    .primitives =
        "{'attributes':{'POSITION':0,'JOINTS_0':" JOINT_ACCESSOR ",'WEIGHTS_0':" WEIGHT_ACCESSOR
        ",'TEXCOORD_0':" UV_ACCESSOR "},'indices':1,'material':0}",
    .buffers = "{'byteLength':4,'uri':'data:;base64,AAAAAA=='}",
    .root_members = "'skins':[{'joints':[1,2]}],"
                    "'images':[{'bufferView':" PNG_BUFFER_VIEW "},{'uri':'glow.png'}],"
                    "'textures':[{'source':0},{'source':1}],"
                    "'materials':[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}},"
                    "'emissiveFactor':[1,1,1],'emissiveTexture':{'index':1}}],"
                    // clang-format off
        "'animations':[" CLIP("Melee_Idle", ROTATION_ACCESSOR, "rotation") ","
                         CLIP("Idle", TRANSLATION_ACCESSOR, "scale") ","
                         CLIP("Run", TRANSLATION_ACCESSOR, "translation") "]",
    // clang-format on
};

static void store_output(void *context, Buffer *output) {
    *(Buffer *)context = *output;
    *output = (Buffer){};
}

/* Frees the queue before decoding, so that a pointer into the job's memory would be caught. */
static ModelImportResult import_file(Buffer *file, ModelImportOptions options) {
    InlineJobs *jobs = inline_jobs_new();
    Buffer output = {};
    size_t file_size = file->length;
    model_import_job_submit(inline_jobs_get_queue(jobs), file, options, store_output, &output);
    assert_int_equal(file->length, file_size);
    inline_jobs_finish(jobs);
    inline_jobs_free(jobs);
    ModelImportResult result = model_import_job_decode_output(&output, file);
    assert_null(output.data);
    return result;
}

#define assert_array_equal(actual, expected, array, count)                                         \
    do {                                                                                           \
        assert_int_equal((actual)->count, (expected)->count);                                      \
        assert_memory_equal((actual)->array, (expected)->array,                                    \
                            (size_t)(expected)->count * sizeof *(expected)->array);                \
    } while (0)

static void assert_clips_equal(const GltfModel *model, const BakedClip *actual,
                               const BakedClip *expected) {
    assert_int_equal(actual->clip_index, expected->clip_index);
    assert_int_equal(actual->frame_count, expected->frame_count);
    assert_memory_equal(actual->poses, expected->poses,
                        (size_t)(expected->frame_count * model->bone_count) * sizeof(BonePose));
}

TEST(the_job_gives_the_same_model_as_a_direct_read) {
    Buffer file = {};
    glb_write(&file, &RIGGED_MODEL);
    ModelImportResult result = import_file(&file, (ModelImportOptions){.clip_index = 2});
    assert_int_equal(result.error.code, ERROR_NONE);
    const GltfModel *actual = &result.model;
    GltfModel expected;
    assert_true(glb_read_model(&expected, file.data, file.length, &(Error){}));
    while (gltf_lod_add_level(&expected)) continue;

    assert_int_equal(actual->lod_count, GLTF_LOD_COUNT);
    assert_array_equal(actual, &expected, lods, lod_count);
    assert_array_equal(actual, &expected, vertices, vertex_count);
    assert_array_equal(actual, &expected, rest_positions, vertex_count);
    assert_array_equal(actual, &expected, indices, index_count);
    assert_array_equal(actual, &expected, materials, material_count);
    assert_int_equal(actual->texture_count, 2);
    assert_memory_equal(gltf_model_get_data(actual, actual->textures[0].data_offset),
                        GLB_PNG_HEADER, GLB_PNG_HEADER_BYTES);
    assert_string_equal(gltf_model_get_texture_file_name(actual, 1), "glow.png");
    assert_string_equal(gltf_model_get_clip_name(actual, 2), "Run");

    /* The decoded model can bake every clip, not only the one that the job did. */
    for (int32_t i = GLTF_NO_CLIP; i < expected.clip_count; i++) {
        BakedClip actual_clip = baked_clip_create(actual, i),
                  expected_clip = baked_clip_create(&expected, i);
        assert_clips_equal(&expected, &actual_clip, &expected_clip);
        if (i == 2) assert_clips_equal(&expected, &result.clip, &expected_clip);
        free(actual_clip.poses);
        free(expected_clip.poses);
    }
    gltf_model_free(&expected);
    model_import_result_free(&result);
    buffer_free(&file);
}

TEST(the_options_select_the_baked_clip) {
    static const struct {
        bool has_clips;
        ModelImportOptions options;
        int32_t expected_index;
    } CASES[] = {
        {true, {.clip_index = GLTF_NO_CLIP}, GLTF_NO_CLIP},
        {true, {.clip_index = 0}, 0},
        {true, {.clip_index = 99}, 2},
        {true, {.use_default_clip = true, .is_stationary = true}, 1},
        {true, {.use_default_clip = true}, 2},
        {false, {.use_default_clip = true}, GLTF_NO_CLIP},
        {false, {.clip_index = 0}, GLTF_NO_CLIP},
    };
    Buffer file = {};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        glb_write(&file, CASES[i].has_clips ? &RIGGED_MODEL : &(GlbFragments){});
        ModelImportResult result = import_file(&file, CASES[i].options);
        assert_int_equal(result.clip.clip_index, CASES[i].expected_index);
        assert_int_equal(result.clip.frame_count, CASES[i].expected_index < 0 ? 1 : 60);
        model_import_result_free(&result);
    }
    buffer_free(&file);
}

TEST(a_baked_clip_normalizes_the_model) {
    Buffer file = {};
    glb_write(&file, &(GlbFragments){.nodes = "{'mesh':0,'translation':[10,5,0],'scale':[4,4,4]}"});
    ModelImportResult result = import_file(&file, (ModelImportOptions){.clip_index = GLTF_NO_CLIP});
    Vec3 top_right = gltf_pose_skin_vertex(&result.model.vertices[3], result.clip.poses);
    assert_float_equal(top_right.x, 0.25f, 1e-6f);
    assert_float_equal(top_right.y, 1, 1e-6f);
    model_import_result_free(&result);
    buffer_free(&file);
}

TEST(a_rejected_file_gives_only_an_error) {
    Buffer file = {};
    assert_int_equal(import_file(&file, (ModelImportOptions){}).error.code, GLTF_ERROR_NOT_GLB);
    glb_write(&file, &(GlbFragments){.nodes = "{}"});
    ModelImportResult result = import_file(&file, (ModelImportOptions){});
    assert_int_equal(result.error.code, GLTF_ERROR_NO_TRIANGLES);
    assert_contains(result.error.message, "nothing to draw");
    assert_null(result.model.nodes);

    /* The options that follow the file in the input must not count as part of it. */
    glb_write(&file, &(GlbFragments){});
    buffer_truncate(&file, file.length - 1);
    assert_int_equal(import_file(&file, (ModelImportOptions){}).error.code, GLTF_ERROR_TRUNCATED);
    buffer_free(&file);
}

/* The leak sanitizer checks that the partial model is freed. */
TEST(the_job_can_be_cancelled_after_any_step) {
    Buffer file = {}, output = {};
    glb_write(&file, &RIGGED_MODEL);
    InlineJobs *jobs = inline_jobs_new();
    JobQueue *queue = inline_jobs_get_queue(jobs);
    int32_t step_count = 0;
    for (; !output.data; step_count++) {
        JobId id =
            model_import_job_submit(queue, &file, (ModelImportOptions){}, store_output, &output);
        for (int32_t i = 0; i < step_count; i++) assert_true(inline_jobs_step(jobs));
        job_queue_cancel(queue, &id);
        assert_false(inline_jobs_step(jobs));
    }
    assert_true(step_count > GLTF_LOD_COUNT);
    inline_jobs_free(jobs);
    buffer_free(&output);
    buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_job_gives_the_same_model_as_a_direct_read),
        cmocka_unit_test(the_options_select_the_baked_clip),
        cmocka_unit_test(a_baked_clip_normalizes_the_model),
        cmocka_unit_test(a_rejected_file_gives_only_an_error),
        cmocka_unit_test(the_job_can_be_cancelled_after_any_step),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
