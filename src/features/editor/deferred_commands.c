#include "features/editor/deferred_commands.h"

#include "features/editor/document/document_export_job.h"

void deferred_commands_cancel(DeferredCommands *commands, uint32_t mask) {
    commands->waiting &= ~mask;
    if (!(commands->waiting & DEFERRED_EXPORTS))
        job_queue_cancel(commands->jobs, &commands->export_job);
}

/* Clears the flag of `command`, and returns whether it was set. */
static bool take_command(DeferredCommands *commands, DeferredCommand command) {
    bool was_waiting = commands->waiting & command;
    commands->waiting &= ~command;
    return was_waiting;
}

static void receive_export(void *context, Buffer *text) {
    DeferredCommands *commands = context;
    const Document *document = workspace_get_document(commands->workspace);
    commands->export_job = JOB_ID_NONE;
    if (commands->export_text_hash != document->text_hash) {
        deferred_commands_run(commands);
        return;
    }
    if (take_command(commands, DEFERRED_ADD_TO_LIBRARY))
        library_import_pack(commands->library, text->data, text->length);
    if (take_command(commands, DEFERRED_SHARE))
        library_share_pack(commands->library, json_get_member_string(document->root, "key"),
                           text->data, text->length);
}

static void start_export(DeferredCommands *commands, const Document *document) {
    if (commands->export_job != JOB_ID_NONE && commands->export_text_hash == document->text_hash)
        return;
    job_queue_cancel(commands->jobs, &commands->export_job);
    Buffer input = {};
    document_export_write_input(document, &input);
    commands->export_text_hash = document->text_hash;
    commands->export_job = job_queue_submit_buffer(
        commands->jobs, &input,
        (JobRequest){.type = &DOCUMENT_EXPORT_JOB, .on_done = receive_export, .context = commands});
}

bool deferred_commands_run(DeferredCommands *commands) {
    Workspace *workspace = commands->workspace;
    if (!commands->waiting || workspace_get_canvas(workspace)->is_drawing) return false;
    const ValidationResult *validation = workspace_get_validation(workspace);
    if (!validation) return false;
    if (!validation->pack) {
        deferred_commands_cancel(commands, DEFERRED_ALL);
        workspace_show_field(workspace, &validation->error_path);
        sound_play_cue(commands->sound, CUE_REJECT);
        return true;
    }
    const Document *document = workspace_get_document(workspace);
    uint32_t ready = commands->waiting;
    commands->waiting &= DEFERRED_EXPORTS;
    if (ready & DEFERRED_EXPORTS) start_export(commands, document);
    if (ready & DEFERRED_START_TEST)
        test_play_start_level_test(commands->test_play, document, validation->pack);
    if (ready & DEFERRED_PLAY) test_play_start_run(commands->test_play, document, validation->pack);
    return ready & (DEFERRED_START_TEST | DEFERRED_PLAY);
}

void deferred_commands_add(DeferredCommands *commands, DeferredCommand command) {
    commands->waiting |= command;
    deferred_commands_run(commands);
}
