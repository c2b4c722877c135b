#include "model/model_import_job.h"

#include "base/integer_math.h"
#include "base/memory.h"
#include "job/array_payload.h"
#include "model/glb_reader.h"
#include "model/gltf_lod.h"

constexpr int32_t RESULT_ARRAY_COUNT = 12;

static void list_arrays(ModelImportResult *result, PayloadArray arrays[RESULT_ARRAY_COUNT]) {
    GltfModel *model = &result->model;
    PayloadArray *next = arrays;
    *next++ = PAYLOAD_ARRAY(model->vertices, model->vertex_count);
    *next++ = PAYLOAD_ARRAY(model->rest_positions, model->vertex_count);
    *next++ = PAYLOAD_ARRAY(model->indices, model->index_count);
    *next++ = PAYLOAD_ARRAY(model->materials, model->material_count);
    *next++ = PAYLOAD_ARRAY(model->nodes, model->node_count);
    *next++ = PAYLOAD_ARRAY(model->node_order, model->node_count);
    *next++ = PAYLOAD_ARRAY(model->bones, model->bone_count);
    *next++ = PAYLOAD_ARRAY(model->clips, model->clip_count);
    *next++ = PAYLOAD_ARRAY(model->channels, model->channel_count);
    *next++ = PAYLOAD_ARRAY(model->accessors, model->accessor_count);
    *next++ = PAYLOAD_ARRAY(model->embedded_data, model->embedded_size);
    *next = PAYLOAD_ARRAY(result->clip.poses, result->clip.frame_count * model->bone_count);
}

/* The input is the file followed by the options. */
static void start_import(Job *job) {
    ModelImportResult *result = job->state = NEW(ModelImportResult, 1);
    ModelImportOptions options;
    array_payload_read_header(&job->input, &options, sizeof options);
    GltfModel *model = &result->model;
    if (!glb_read_model(model, job->input.data, job->input.length - sizeof options, &result->error))
        return;
    result->clip = baked_clip_create(
        model, options.use_default_clip ? baked_clip_find_default(model, options.is_stationary)
                                        : min32(options.clip_index, model->clip_count - 1));
}

static bool step_import(Job *job) {
    ModelImportResult *result = job->state;
    if (!error_is_set(&result->error) && gltf_lod_add_level(&result->model)) {
        job->progress = (float)result->model.lod_count / GLTF_LOD_COUNT;
        return false;
    }
    PayloadArray arrays[RESULT_ARRAY_COUNT];
    list_arrays(result, arrays);
    job->output = array_payload_pack(result, sizeof *result, arrays, RESULT_ARRAY_COUNT);
    return true;
}

static void destroy_import(Job *job) {
    model_import_result_free(job->state);
    free(job->state);
}

static const JobType MODEL_IMPORT_JOB = {
    .start = start_import, .step = step_import, .destroy = destroy_import};

JobId model_import_job_submit(JobQueue *queue, Buffer *file, ModelImportOptions options,
                              void (*on_done)(void *context, Buffer *output), void *context) {
    /* Appending the options temporarily avoids one more copy of the file. */
    size_t file_size = file->length;
    buffer_append(file, &options, sizeof options);
    JobId id = job_queue_submit(queue, &(JobRequest){.type = &MODEL_IMPORT_JOB,
                                                     .input = file->data,
                                                     .input_length = file->length,
                                                     .on_done = on_done,
                                                     .context = context});
    buffer_truncate(file, file_size);
    return id;
}

ModelImportResult model_import_job_decode_output(Buffer *output, const Buffer *file) {
    ModelImportResult result;
    array_payload_read_header(output, &result, sizeof result);
    if (error_is_set(&result.error)) {
        buffer_free(output);
        return result;
    }
    PayloadArray arrays[RESULT_ARRAY_COUNT];
    list_arrays(&result, arrays);
    array_payload_unpack(output, arrays, RESULT_ARRAY_COUNT);
    result.model.file = (const uint8_t *)file->data;
    result.model.embedded_capacity = result.model.embedded_size;
    return result;
}

void model_import_result_free(ModelImportResult *result) {
    gltf_model_free(&result->model);
    free(result->clip.poses);
    result->clip = (BakedClip){};
}
