#include "features/scores/score_outbox.h"

#include "base/i18n.h"
#include "features/scores/score_protocol.h"

constexpr int32_t HTTP_CREATED = 201;
constexpr int32_t HTTP_CONFLICT = 409;

void score_outbox_free(ScoreOutbox *outbox) {
    job_queue_cancel(outbox->jobs, &outbox->encode_job);
    buffer_free(&outbox->journal);
    free(outbox->unsent);
}

/* ---- Unsent results ---- */

static StorageKey get_selected_key(const ScoreOutbox *outbox) {
    return storage_key_from_id(UNSENT_PREFIX, outbox->selected.journal_hash);
}

static void add_unsent(void *context, const StorageKey *key) {
    ScoreOutbox *outbox = context;
    RunEntry entry = {};
    if (store_load_summary(outbox->store, key, &RUN_ENTRY_FORMAT, &entry) != STORE_OK) return;
    RESERVE(outbox->unsent, outbox->unsent_capacity, outbox->unsent_count + 1);
    outbox->unsent[outbox->unsent_count++] = (UnsentScore){*key, entry.summary};
}

void score_outbox_load_unsent(ScoreOutbox *outbox) {
    outbox->unsent_count = 0;
    store_for_each_key(outbox->store, UNSENT_PREFIX, add_unsent, outbox);
}

void score_outbox_discard(ScoreOutbox *outbox) {
    StorageKey key = get_selected_key(outbox);
    store_remove(outbox->store, &key, &RUN_ENTRY_FORMAT);
    outbox->is_stored = false;
    score_outbox_load_unsent(outbox);
}

/* ---- Selecting ---- */

void score_outbox_select(ScoreOutbox *outbox, const RunEntry *entry) {
    if (outbox->is_sending) return;
    buffer_truncate(&outbox->journal, 0);
    buffer_append(&outbox->journal, entry->journal.data, entry->journal.length);
    outbox->selected = *entry;
    outbox->selected.journal.data = outbox->journal.data;
    outbox->is_stored = false;
}

bool score_outbox_select_stored(ScoreOutbox *outbox, const StorageKey *key) {
    if (outbox->is_sending) return true;
    RunEntry entry = {};
    if (store_load(outbox->store, key, &RUN_ENTRY_FORMAT, &entry) != STORE_OK) return false;
    score_outbox_select(outbox, &entry);
    StorageKey unsent_key = get_selected_key(outbox);
    outbox->is_stored =
        store_load_summary(outbox->store, &unsent_key, &RUN_ENTRY_FORMAT, &entry) == STORE_OK;
    return true;
}

/* ---- Sending ---- */

static void on_submission_response(void *context, int32_t, const Response *response) {
    ScoreOutbox *outbox = context;
    Arena arena = {};
    const Json *body = score_protocol_parse(response->bytes, response->length, &arena);
    /* The table shows the best entry of each name, which may be an earlier one. */
    const Json *best = json_get_member(body, "best");
    const Json *table_row = best ? best : body;
    int64_t rank = score_protocol_get_integer(table_row, "rank");
    int64_t table_row_id = score_protocol_get_integer(table_row, "id");
    bool is_accepted = response->status == HTTP_CREATED && rank > 0;
    /* A conflict means that an earlier submission arrived, although its response did not. */
    bool is_listed = is_accepted || response->status == HTTP_CONFLICT;
    outbox->is_sending = false;
    if (is_listed) score_outbox_discard(outbox);

    const char *reason = score_protocol_get_error(body);
    Text message;
    if (is_accepted && table_row_id != score_protocol_get_integer(body, "id"))
        message = TR("Checked. The best run under this name is still in place {rank}.",
                     ARG_INT("rank", rank));
    else if (is_accepted)
        message = TR("Checked and listed, in place {rank}.", ARG_INT("rank", rank));
    else if (outbox->is_stored)
        /* TRANSLATORS: {reason} is a sentence without its final period. */
        message = TR("{reason}. The result is kept under Scores for another try.",
                     ARG_TEXT("reason", reason));
    else
        message = score_protocol_format_error(reason);
    outbox->on_outcome(outbox->context, &(SubmissionOutcome){
                                            .is_listed = is_listed,
                                            .entry_id = (int32_t)table_row_id,
                                            .message = message.text,
                                        });
    arena_free(&arena);
}

static void on_submission_encoded(void *context, Buffer *body) {
    ScoreOutbox *outbox = context;
    request_send(outbox->requests, &(Request){.service = SERVICE_FETCH_SCORES,
                                              .text = "",
                                              .bytes = body->data,
                                              .length = body->length,
                                              .on_response = on_submission_response,
                                              .context = outbox});
}

bool score_outbox_send(ScoreOutbox *outbox, GameRegistry *registry, const char *player_name,
                       ResultTable *table, Error *error) {
    RunEntry *entry = &outbox->selected;
    LoadedRun loaded;
    /* A journal contains no pack and is not replayed here, so opening it needs no job. */
    if (save_open(registry, entry->journal, (SaveBytes){}, &loaded, error) != SAVE_OK) return false;
    *table = result_table_from_record(&loaded.record);

    text_copy(entry->summary.player, sizeof entry->summary.player, player_name);
    StorageKey key = get_selected_key(outbox);
    outbox->is_stored = store_save(outbox->store, &key, &RUN_ENTRY_FORMAT, entry) == STORE_OK;
    outbox->is_sending = true;
    score_outbox_load_unsent(outbox);

    Buffer input = {};
    score_encode_job_write_input(&input, entry->summary.player, &loaded.record);
    outbox->encode_job = job_queue_submit_buffer(outbox->jobs, &input,
                                                 (JobRequest){.type = &SCORE_ENCODE_JOB,
                                                              .on_done = on_submission_encoded,
                                                              .context = outbox});
    loaded_run_free(&loaded);
    return true;
}
