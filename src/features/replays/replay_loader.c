#include "features/replays/replay_loader.h"

#include "app/storage/run_loader.h"
#include "base/i18n.h"
#include "features/link/link_opener.h"
#include "run/jobs/run_load_job.h"
#include "run/jobs/script_job.h"

#include <string.h>

static const char FILE_EXTENSIONS[] = ".txt,.script,.save";

struct ReplayLoader {
    ReplayLoaderDependencies dependencies;
    LinkOpener link_opener;
    RunLoader *stored_run_loader;

    /* The pending load. */
    Text title;
    int32_t file_tag; /* Of the only file request that is not stale. */
    JobId job;
    ScriptRequest *script;
    float progress;
    bool is_dialog_open;
};

static bool is_dialog_on_top(const ReplayLoader *loader) {
    return view_get_dialog(loader->dependencies.view) == dialog_from_feature(FEATURE_REPLAYS);
}

void replay_loader_cancel(ReplayLoader *loader) {
    if (loader->is_dialog_open && is_dialog_on_top(loader))
        view_close_dialog(loader->dependencies.view);
    loader->is_dialog_open = false;
    loader->file_tag++;
    run_loader_cancel(loader->stored_run_loader);
    job_queue_cancel(loader->dependencies.jobs, &loader->job);
    script_request_free(loader->script);
    loader->script = nullptr;
}

static void begin_load(ReplayLoader *loader, const char *title) {
    replay_loader_cancel(loader);
    loader->title = text_from_string(title);
}

static void show_record(const ReplayLoader *loader, const Record *record) {
    replay_viewer_show(loader->dependencies.viewer, loader->title.text, record);
}

/* `line` is 0 if the source has no lines. */
static void show_error(const ReplayLoader *loader, int line, const char *reason) {
    View *view = loader->dependencies.view;
    const char *source = loader->title.text;
    if (line)
        view_show_error(view, MSG("{source}, line {line}: {reason}", ARG_TEXT("source", source),
                                  ARG_INT("line", line), ARG_TEXT("reason", reason)));
    else if (*source)
        view_show_error(view, MSG("{source}: {reason}", ARG_TEXT("source", source),
                                  ARG_TEXT("reason", reason)));
    else
        view_show_error(view, MSG_VERBATIM(reason));
}

/* ---- Saves and links ---- */

static void on_save_loaded(void *context, Buffer *output) {
    ReplayLoader *loader = context;
    LoadedRun loaded;
    Error error = {};
    if (run_load_job_read_output(output->data, output->length,
                                 catalog_get_registry(loader->dependencies.catalog), &loaded,
                                 &error) == SAVE_OK)
        show_record(loader, &loaded.record);
    else
        show_error(loader, error.line, error.message);
    loaded_run_free(&loaded);
}

static void open_save(ReplayLoader *loader, const char *title, const char *bytes, size_t length) {
    begin_load(loader, title);
    Buffer input = {};
    run_load_job_write_input(&input, catalog_get_registry(loader->dependencies.catalog),
                             &(RunLoadRequest){.save = {bytes, length}});
    loader->job = job_queue_submit_buffer(
        loader->dependencies.jobs, &input,
        (JobRequest){.type = &RUN_LOAD_JOB, .on_done = on_save_loaded, .context = loader});
}

static void on_link_payload(void *context, const char *bytes, size_t length) {
    open_save(context, "", bytes, length);
}

bool replay_loader_open_link(ReplayLoader *loader, const char *fragment) {
    return link_opener_open(&loader->link_opener, fragment);
}

/* The store reports a failure. */
static void on_stored_record_loaded(void *context, const Record *record) {
    if (record) show_record(context, record);
}

void replay_loader_open_stored(ReplayLoader *loader, const RunEntry *entry) {
    begin_load(loader, entry->summary.player);
    StorageKey key = run_entry_get_key(entry->id);
    run_loader_load_record(loader->stored_run_loader, &key, on_stored_record_loaded, loader);
}

/* ---- Scripts ---- */

static void report_rejected_commands(const ReplayLoader *loader, const ScriptJobResult *result) {
    if (!result->rejected_count) return;
    /* TRANSLATORS: {reason} is why the first command was refused, such as "Not enough cash". */
    Text summary = TR("{reason}. Commands refused and left out: {count}.",
                      ARG_TEXT("reason", rejection_get_message(result->first_rejected.rejection)),
                      ARG_INT("count", result->rejected_count));
    show_error(loader, result->first_rejected.line, summary.text);
}

static void submit_script(ReplayLoader *loader);

static void on_script_progress(void *context, float progress, const Buffer *) {
    ReplayLoader *loader = context;
    loader->progress = progress;
    view_open_dialog(loader->dependencies.view, dialog_from_feature(FEATURE_REPLAYS));
    loader->is_dialog_open = is_dialog_on_top(loader);
}

static void on_script_done(void *context, Buffer *output) {
    ReplayLoader *loader = context;
    ScriptJobResult result;
    Error error = {};
    StepStatus status =
        script_job_read_output(output->data, output->length, loader->script, &result, &error);
    if (status == STEP_UNFINISHED) {
        submit_script(loader);
        return;
    }
    if (status == STEP_DONE) {
        report_rejected_commands(loader, &result);
        show_record(loader, &result.record);
    } else {
        show_error(loader, error.line, error.message);
    }
    record_free(&result.record);
    replay_loader_cancel(loader);
}

static void submit_script(ReplayLoader *loader) {
    Buffer input = {};
    script_job_write_input(&input, loader->script);
    loader->job = job_queue_submit_buffer(loader->dependencies.jobs, &input,
                                          (JobRequest){.type = &SCRIPT_JOB,
                                                       .on_done = on_script_done,
                                                       .on_progress = on_script_progress,
                                                       .context = loader});
}

void replay_loader_open_script(ReplayLoader *loader, const char *title, const char *text,
                               size_t length) {
    begin_load(loader, title);
    ScriptPlayer player = catalog_make_script_player(loader->dependencies.catalog);
    loader->script = script_request_new(&player, text, length);
    submit_script(loader);
}

void replay_loader_update(ReplayLoader *loader) {
    if (loader->is_dialog_open && !is_dialog_on_top(loader)) replay_loader_cancel(loader);
}

bool replay_loader_get_progress(const ReplayLoader *loader, float *progress) {
    *progress = loader->progress;
    return loader->is_dialog_open;
}

/* ---- Files ---- */

static bool starts_with(const Response *response, const char *prefix) {
    return strncmp(response->bytes, prefix, strlen(prefix)) == 0;
}

static bool is_json_object(const Response *response) {
    return response->bytes[strspn(response->bytes, " \t\r\n")] == '{';
}

/* The content decides what a file is, because Android may append ".txt" to any download. */
static void on_file_read(void *context, int32_t tag, const Response *response) {
    ReplayLoader *loader = context;
    if (tag != loader->file_tag) return;
    Text name = loader->title;
    FileOpener backup = loader->dependencies.backup_opener, pack = loader->dependencies.pack_opener;
    if (!response->status)
        view_show_error(loader->dependencies.view,
                        MSG("{file} could not be read.", ARG_TEXT("file", name.text)));
    else if (starts_with(response, BACKUP_MAGIC)) /* It starts with SAVE_MAGIC too. */
        backup.open_file(backup.context, name.text, (double)response->length);
    else if (is_json_object(response))
        pack.open_file(pack.context, name.text, (double)response->length);
    else if (starts_with(response, SAVE_MAGIC))
        open_save(loader, name.text, response->bytes, response->length);
    else
        replay_loader_open_script(loader, name.text, response->bytes, response->length);
}

bool replay_loader_open_file(ReplayLoader *loader, const char *name, double size) {
    if (!file_has_extension(name, FILE_EXTENSIONS)) return false;
    /* A backup may be too large to read whole, so only its name can identify it. */
    if (size > SCRIPT_BYTES_MAX && strstr(name, ".backup")) {
        FileOpener backup = loader->dependencies.backup_opener;
        backup.open_file(backup.context, name, size);
        return true;
    }
    if (size > SCRIPT_BYTES_MAX) {
        view_show_error(loader->dependencies.view,
                        MSG("{file} is over the {limit} MB that a replay may be.",
                            ARG_TEXT("file", name), ARG_NUMBER("limit", SCRIPT_BYTES_MAX >> 20)));
        return true;
    }
    begin_load(loader, name);
    file_request_read(loader->dependencies.requests, name, on_file_read, loader, loader->file_tag);
    return true;
}

void replay_loader_pick_file(ReplayLoader *loader) {
    file_open_picker(loader->dependencies.requests, FILE_EXTENSIONS);
}

/* ---- Lifetime ---- */

ReplayLoader *replay_loader_new(ReplayLoaderDependencies dependencies) {
    ReplayLoader *loader = NEW(ReplayLoader, 1);
    *loader = (ReplayLoader){
        .dependencies = dependencies,
        .link_opener = {.view = dependencies.view,
                        .requests = dependencies.requests,
                        .name = REPLAY_LINK_NAME,
                        .on_payload = on_link_payload,
                        .context = loader},
        .stored_run_loader = run_loader_new(dependencies.store, dependencies.jobs,
                                            catalog_get_registry(dependencies.catalog)),
    };
    return loader;
}

void replay_loader_free(ReplayLoader *loader) {
    replay_loader_cancel(loader);
    run_loader_free(loader->stored_run_loader);
    free(loader);
}
