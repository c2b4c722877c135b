/* Prepares a .glb for drawing, as a job: reads it, bakes one clip and builds every level of detail.
 *
 * Memory model. The output does not contain the file: the decoded model borrows the caller's copy.
 * The vertices, which are most of the output, are moved out of it, and the rest is copied. */
#pragma once

#include "job/job_queue.h"
#include "model/baked_clip.h"
#include "model/gltf_error.h"

typedef struct {
    /* The clip to bake, or GLTF_NO_CLIP. An index past the end selects the last clip. */
    int32_t clip_index;
    /* Ignores `clip_index`, and passes `is_stationary` to baked_clip_find_default(). */
    bool use_default_clip, is_stationary;
} ModelImportOptions;

/* On failure only `error` is set. Otherwise the caller owns `model` and `clip`. */
typedef struct {
    Error error;
    GltfModel model;
    BakedClip clip;
} ModelImportResult;

/* Submits a job that imports the contents of `file`. They are the same after the call, but may have
 * moved. `on_done` and `context` are as in JobRequest. */
JobId model_import_job_submit(JobQueue *queue, Buffer *file, ModelImportOptions options,
                              void (*on_done)(void *context, Buffer *output), void *context);

/* Moves the job's `output` into the result, and leaves it zeroed. `file` holds the bytes that were
 * submitted, and must not change while the model is in use. */
[[nodiscard]] ModelImportResult model_import_job_decode_output(Buffer *output, const Buffer *file);

/* Frees the model and the clip. */
void model_import_result_free(ModelImportResult *result);
