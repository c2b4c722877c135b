#include "features/library/pack_import.h"

#include "app/storage/profile.h"
#include "base/integer_math.h"
#include "defense/load/pack_load_job.h"
#include "features/common/file_input.h"
#include "features/library/pack_rename_job.h"
#include "ui/pack_text.h"

#include <string.h>

/* The part of a key or a name that is kept, with its NUL, so that a number fits after it. */
constexpr size_t STEM_SIZE = PACK_KEY_LENGTH_MAX - 4;

typedef enum : uint8_t {
    IMPORT_LOADING, /* Its file is being read, or a job is parsing it. */
    IMPORT_LOADED,
    IMPORT_AWAITING_DECISION, /* This state and the next occur only at the head of the queue. */
    IMPORT_RENAMING,
} ImportState;

typedef struct PendingImport {
    struct PendingImport *next;
    PackImporter *importer;
    ImportState state;
    Text source;
    Buffer text;
    JobId job;
    const Game *game;            /* As offered. nullptr while loading. */
    bool is_key_orphaned;        /* While awaiting a decision. */
    int32_t replaced_id;         /* After the decision. */
    BackupPackListener listener; /* Zeroed unless the pack is from a backup. */
} PendingImport;

struct PackImporter {
    PackCollection *collection;
    const SessionController *session_controller;
    StoredModelQuery models;
    PendingImport *queue; /* Oldest first. */
    Buffer reserved_keys; /* NUL-terminated: of the packs that backups add by themselves. */
};

/* ---- The queue ---- */

static PendingImport *enqueue_import(PackImporter *importer, const char *source) {
    PendingImport **link = &importer->queue;
    while (*link) link = &(*link)->next;
    *link = NEW(PendingImport, 1);
    **link = (PendingImport){.importer = importer, .source = text_from_string(source)};
    return *link;
}

static void remove_import(PackImporter *importer, PendingImport *import) {
    PendingImport **link = &importer->queue;
    while (*link != import) link = &(*link)->next;
    *link = import->next;
    job_queue_cancel(importer->collection->jobs, &import->job);
    buffer_free(&import->text);
    free(import);
}

/* Removes `import`, and reports `outcome` if it is from a backup. */
static void end_import(PendingImport *import, BackupPackOutcome outcome) {
    BackupPackListener listener = import->listener;
    if (outcome.kind != BACKUP_PACK_UNRELATED && import->game)
        outcome.backup_key = import->game->key;
    remove_import(import->importer, import);
    if (listener.on_outcome) listener.on_outcome(listener.context, outcome);
}

static void decline_import(PendingImport *import) {
    end_import(import, (BackupPackOutcome){.kind = BACKUP_PACK_DECLINED});
}

PackImporter *pack_importer_new(PackCollection *collection,
                                const SessionController *session_controller,
                                StoredModelQuery models) {
    PackImporter *importer = NEW(PackImporter, 1);
    *importer = (PackImporter){
        .collection = collection, .session_controller = session_controller, .models = models};
    return importer;
}

void pack_importer_free(PackImporter *importer) {
    while (importer->queue) remove_import(importer, importer->queue);
    buffer_free(&importer->reserved_keys);
    free(importer);
}

/* ---- Loading ---- */

/* Returns the game of `pack`, which it takes ownership of. If `pack` is nullptr, shows `error`,
 * removes `import` and returns nullptr. */
static const Game *register_pack(PendingImport *import, Pack *pack, const Error *error) {
    const PackCollection *collection = import->importer->collection;
    if (pack) return game_registry_add_pack(catalog_get_registry(collection->catalog), pack);
    if (import->listener.on_outcome && import->state == IMPORT_LOADING) {
        /* The library lists such a pack with its error once the backup has added it. */
        end_import(import, (BackupPackOutcome){.kind = BACKUP_PACK_UNRELATED});
        return nullptr;
    }
    Text location = error->line
                        ? text_format("%s:%d:%d", import->source.text, error->line, error->column)
                        : import->source;
    view_show_error(collection->view, MSG("{source}: {reason}", ARG_TEXT("source", location.text),
                                          ARG_TEXT("reason", error->message)));
    decline_import(import);
    return nullptr;
}

static void on_pack_loaded(void *context, Buffer *output) {
    PendingImport *import = context;
    PackImporter *importer = import->importer;
    Error error = {};
    const Game *game =
        register_pack(import, pack_read_load_result(output->data, output->length, &error), &error);
    if (game) {
        import->game = game;
        import->state = IMPORT_LOADED;
    }
    pack_importer_process(importer);
}

static void load_text(PendingImport *import, const char *text, size_t length) {
    buffer_append(&import->text, text, length);
    import->job =
        job_queue_submit(import->importer->collection->jobs, &(JobRequest){
                                                                 .type = &PACK_LOAD_JOB,
                                                                 .input = text,
                                                                 .input_length = length,
                                                                 .on_done = on_pack_loaded,
                                                                 .context = import,
                                                             });
}

void pack_importer_add_text(PackImporter *importer, const char *source, const char *text,
                            size_t length) {
    load_text(enqueue_import(importer, source), text, length);
}

void pack_importer_add_from_backup(PackImporter *importer, const char *text, size_t length,
                                   BackupPackListener listener) {
    PendingImport *import = enqueue_import(importer, "backup");
    import->listener = listener;
    load_text(import, text, length);
}

/* Nothing removes an import while its file is being read, so `context` is valid. */
static void on_file_read(void *context, int32_t, const Response *response) {
    PendingImport *import = context;
    if (response->status) {
        load_text(import, response->bytes, response->length);
        return;
    }
    PackImporter *importer = import->importer;
    view_show_error(importer->collection->view,
                    MSG("{file} could not be read.", ARG_TEXT("file", import->source.text)));
    remove_import(importer, import);
    pack_importer_process(importer);
}

void pack_importer_add_file(PackImporter *importer, const char *name) {
    file_request_read(importer->collection->requests, name, on_file_read,
                      enqueue_import(importer, name), 0);
}

/* ---- Keys and names ---- */

static const Game *get_pack_game(const LibraryPack *pack) {
    return catalog_get_game(pack->collection->catalog, pack->game_index);
}

bool pack_import_conflicts_with(const Game *game, const LibraryPack *pack) {
    return pack->game_index >= 0 && (strcmp(pack->metadata.original_key, game->key) == 0 ||
                                     strcmp(get_pack_game(pack)->key, game->key) == 0);
}

/* Returns whether `identifier` is the key or the name of a listed game other than `ignored_index`.
 */
static bool is_identifier_used(const Catalog *catalog, const char *identifier,
                               int32_t ignored_index) {
    for (int32_t i = 0; i < catalog_count_games(catalog); i++) {
        const Game *game = catalog_get_game(catalog, i);
        if (catalog_get_entry(catalog, i)->listed && i != ignored_index &&
            (strcmp(game->key, identifier) == 0 || strcmp(game->name, identifier) == 0))
            return true;
    }
    return false;
}

static void set_found_flag(void *is_found, const StorageKey *) {
    *(bool *)is_found = true;
}

/* Returns whether progress or models are stored under `key`. They outlast a removed pack. */
static bool has_stored_data(const PackImporter *importer, const char *key) {
    bool is_found = importer->models.has_models(importer->models.context, key);
    store_for_each_key(importer->collection->store, text_format(PROGRESS_PREFIX "%s/", key).text,
                       set_found_flag, &is_found);
    return is_found;
}

static bool is_key_reserved(const PackImporter *importer, const char *key) {
    const Buffer *keys = &importer->reserved_keys;
    for (size_t offset = 0; offset < keys->length; offset += strlen(keys->data + offset) + 1)
        if (strcmp(keys->data + offset, key) == 0) return true;
    return false;
}

/* Returns the first unused one of `identifier` and that followed by `separator` and 2, 3 and so on.
 * With `avoids_stored_data`, a key that has stored data or is reserved counts as used. */
static Text make_unique_identifier(const PackImporter *importer, const char *identifier,
                                   char separator, int32_t ignored_index, bool avoids_stored_data) {
    char stem[STEM_SIZE];
    text_copy(stem, sizeof stem, identifier);
    Text candidate = text_from_string(identifier);
    for (int number = 2;
         is_identifier_used(importer->collection->catalog, candidate.text, ignored_index) ||
         (avoids_stored_data &&
          (has_stored_data(importer, candidate.text) || is_key_reserved(importer, candidate.text)));
         number++)
        candidate = text_format("%s%c%d", stem, separator, number);
    return candidate;
}

/* ---- Adding ---- */

/* Adds the head of the queue, whose text loads as `game`. */
static void finish_import(PackImporter *importer, const Game *game) {
    PackCollection *collection = importer->collection;
    PendingImport *import = importer->queue;
    PackMetadata metadata = {
        .added_unix_ms =
            clamp64((int64_t)platform_get_unix_ms(collection->platform), 0, AMOUNT_MAX),
        .original_fingerprint = import->game->fingerprint,
        .file_name_hash = catalog_hash_file_name(import->source.text),
    };
    text_copy(metadata.original_key, sizeof metadata.original_key, import->game->key);
    int32_t game_index =
        pack_collection_add(collection, &import->text, game, &metadata, import->replaced_id);
    end_import(import, (BackupPackOutcome){BACKUP_PACK_ADDED, .library_key = game->key});
    if (!importer->queue) pack_collection_select_game(collection, game_index);
}

static void on_pack_renamed(void *context, Buffer *output) {
    PendingImport *import = context;
    PackImporter *importer = import->importer;
    Error error = {};
    const Game *game =
        register_pack(import, pack_rename_job_read_output(output, &import->text, &error), &error);
    if (game) finish_import(importer, game);
    pack_importer_process(importer);
}

/* `name` is nullptr to keep the name. */
static void rename_import(PendingImport *import, const char *key, const char *name) {
    Buffer input = {};
    pack_rename_job_write_input(&input, &import->text, key, name);
    import->state = IMPORT_RENAMING;
    import->job = job_queue_submit_buffer(
        import->importer->collection->jobs, &input,
        (JobRequest){.type = &PACK_RENAME_JOB, .on_done = on_pack_renamed, .context = import});
}

static void apply_decision(PackImporter *importer, ImportDecision decision) {
    const PackCollection *collection = importer->collection;
    PendingImport *import = importer->queue;
    const Game *game = import->game;
    const LibraryPack *replaced = decision.replaced;
    if (!replaced && collection->count >= PACK_COLLECTION_CAPACITY) {
        view_show_error(collection->view,
                        MSGN("{pack} was not added: the library holds {count} pack. Remove one.",
                             "{pack} was not added: the library holds {count} packs. Remove one.",
                             PACK_COLLECTION_CAPACITY, ARG_TEXT("pack", game->name)));
        decline_import(import);
        return;
    }
    import->replaced_id = replaced ? replaced->id : 0;
    int32_t replaced_index = replaced ? replaced->game_index : -1;
    Text key = make_unique_identifier(importer, replaced ? get_pack_game(replaced)->key : game->key,
                                      '-', replaced_index, decision.needs_unused_key);
    if (strcmp(key.text, game->key) == 0) {
        finish_import(importer, game);
        return;
    }
    Text name = make_unique_identifier(importer, game->name, ' ', replaced_index, false);
    rename_import(import, key.text, strcmp(name.text, game->name) != 0 ? name.text : nullptr);
}

/* Returns the catalog index of a listed game that is `game`, or was imported as it, or else -1. */
static int32_t find_duplicate(const PackCollection *collection, const Game *game) {
    for (const LibraryPack *pack = collection->packs; pack; pack = pack->next)
        if (pack->game_index >= 0 && pack->metadata.original_fingerprint == game->fingerprint)
            return pack->game_index;
    int32_t index = catalog_find_listed(collection->catalog, game);
    return index >= 0 && catalog_get_game(collection->catalog, index) == game ? index : -1;
}

static bool has_conflicting_pack(const PackCollection *collection, const Game *game) {
    for (const LibraryPack *pack = collection->packs; pack; pack = pack->next)
        if (pack_import_conflicts_with(game, pack)) return true;
    return false;
}

static void request_decision(PendingImport *import) {
    View *view = import->importer->collection->view;
    import->state = IMPORT_AWAITING_DECISION;
    view->dialog_depth = min32(view->dialog_depth, DIALOG_DEPTH_MAX - 1);
    view_open_dialog(view, dialog_from_feature(FEATURE_LIBRARY));
}

static bool has_pack_with_key(const PackCollection *collection, const char *key) {
    for (const LibraryPack *pack = collection->packs; pack; pack = pack->next)
        if (pack->game_index >= 0 && strcmp(get_pack_game(pack)->key, key) == 0) return true;
    return false;
}

static void process_backup_pack(PendingImport *import) {
    PackImporter *importer = import->importer;
    const PackCollection *collection = importer->collection;
    const char *key = import->game->key;
    int32_t duplicate_index = find_duplicate(collection, import->game);
    if (duplicate_index >= 0) {
        const Game *duplicate = catalog_get_game(collection->catalog, duplicate_index);
        end_import(import, (BackupPackOutcome){BACKUP_PACK_PRESENT, .library_key = duplicate->key});
    } else if (has_pack_with_key(collection, key)) {
        request_decision(import);
    } else {
        buffer_append(&importer->reserved_keys, key, strlen(key) + 1);
        end_import(import, (BackupPackOutcome){.kind = BACKUP_PACK_UNRELATED});
    }
}

static void process_head(PackImporter *importer) {
    const PackCollection *collection = importer->collection;
    View *view = collection->view;
    PendingImport *import = importer->queue;
    const Game *game = import->game;

    int32_t duplicate_index = find_duplicate(collection, game);
    if (duplicate_index >= 0) {
        const Game *duplicate = catalog_get_game(collection->catalog, duplicate_index);
        remove_import(importer, import);
        pack_collection_select_game(collection, duplicate_index);
        view_show_success(
            view, MSG("You already have {pack}.",
                      ARG_TEXT("pack", pack_text_translate(duplicate->pack, duplicate->name))));
        return;
    }
    bool has_conflict = has_conflicting_pack(collection, game);
    import->is_key_orphaned =
        !has_conflict &&
        has_stored_data(importer, make_unique_identifier(importer, game->key, '-', -1, false).text);
    if (has_conflict || import->is_key_orphaned)
        request_decision(import);
    else
        apply_decision(importer, (ImportDecision){});
}

/* Duplicates and conflicts can be detected only among loaded packs, and a run that finishes loading
 * would close the dialog of a conflict. */
static bool is_head_ready(const PackImporter *importer) {
    return importer->queue && importer->queue->state == IMPORT_LOADED &&
           !pack_collection_is_loading(importer->collection) &&
           !session_controller_is_loading(importer->session_controller);
}

bool pack_importer_process(PackImporter *importer) {
    bool has_changed = false;
    while (is_head_ready(importer)) {
        if (importer->queue->listener.on_outcome)
            process_backup_pack(importer->queue);
        else
            process_head(importer);
        has_changed = true;
    }
    return has_changed;
}

/* ---- Conflicts ---- */

ImportConflict pack_importer_get_conflict(const PackImporter *importer) {
    const PendingImport *import = importer->queue;
    if (!import || import->state != IMPORT_AWAITING_DECISION) return (ImportConflict){};
    return (ImportConflict){.game = import->game,
                            .is_key_orphaned = import->is_key_orphaned,
                            .is_from_backup = import->listener.on_outcome != nullptr};
}

void pack_importer_accept(PackImporter *importer, ImportDecision decision) {
    apply_decision(importer, decision);
}

void pack_importer_reject(PackImporter *importer) {
    decline_import(importer->queue);
}

void pack_importer_keep_existing(PackImporter *importer, const LibraryPack *kept) {
    end_import(importer->queue,
               (BackupPackOutcome){BACKUP_PACK_PRESENT, .library_key = get_pack_game(kept)->key});
}
