/* A UserModel whose file is being read by the import job.
 *
 * Memory model. The import owns the model until user_model_import_finish() returns it, and frees it
 * on failure or cancellation. Set `jobs` and zero the rest for an idle import. */
#pragma once

#include "features/workshop/user_model.h"
#include "model/model_import_job.h"

typedef struct {
    JobQueue *jobs;
    JobId job;
    UserModel *model; /* nullptr while idle. */
} UserModelImport;

/* Cancels any pending import, and takes ownership of `model`, whose `file` is set. `on_done` and
 * `context` are as in JobRequest; the callback must call user_model_import_finish(). */
void user_model_import_start(UserModelImport *import, UserModel *model, ModelImportOptions options,
                             void (*on_done)(void *context, Buffer *output), void *context);

/* Consumes the job's `output`. Returns the complete model, or nullptr with `*error` overwritten. */
[[nodiscard]] UserModel *user_model_import_finish(UserModelImport *import, Buffer *output,
                                                  Error *error);

/* Does nothing if the import is idle. */
void user_model_import_cancel(UserModelImport *import);
