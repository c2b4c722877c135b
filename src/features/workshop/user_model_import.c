#include "features/workshop/user_model_import.h"

void user_model_import_start(UserModelImport *import, UserModel *model, ModelImportOptions options,
                             void (*on_done)(void *context, Buffer *output), void *context) {
    user_model_import_cancel(import);
    import->model = model;
    import->job = model_import_job_submit(import->jobs, &model->file, options, on_done, context);
}

UserModel *user_model_import_finish(UserModelImport *import, Buffer *output, Error *error) {
    UserModel *model = import->model;
    *import = (UserModelImport){.jobs = import->jobs};
    ModelImportResult result = model_import_job_decode_output(output, &model->file);
    if (error_is_set(&result.error)) {
        *error = result.error;
        user_model_free(model);
        return nullptr;
    }
    user_model_set_asset(model, &result.model, result.clip);
    return model;
}

void user_model_import_cancel(UserModelImport *import) {
    job_queue_cancel(import->jobs, &import->job);
    user_model_free(import->model);
    import->model = nullptr;
}
