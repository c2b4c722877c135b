#include "features/library/pack_collection.h"

#include "base/integer_math.h"
#include "defense/load/pack_load_job.h"

#include <string.h>

static void visit_metadata(void *value, Codec *codec) {
    PackMetadata *metadata = value;
    codec_visit_i64(codec, &metadata->added_unix_ms, 0, AMOUNT_MAX);
    codec_visit_string(codec, metadata->name, sizeof metadata->name);
    codec_visit_string(codec, metadata->original_key, sizeof metadata->original_key);
    codec_visit_u64(codec, &metadata->original_fingerprint);
    codec_visit_u64(codec, &metadata->file_name_hash);
}

static const StorageFormat METADATA_FORMAT = {
    .corruption_message = N_("The label of a pack was damaged and has been set aside."),
    .version = 1,
    .visit = visit_metadata,
};

static StorageKey make_key_for_text(const void *text, size_t length) {
    return storage_key_from_id(PACK_COLLECTION_PREFIX, hash_bytes(text, length));
}

/* Returns false if the write is deferred. */
static bool store_metadata(LibraryPack *pack) {
    return store_save_or_defer(pack->collection->store, &pack->key, &METADATA_FORMAT,
                               &pack->metadata) == STORE_OK;
}

/* ---- The list ---- */

LibraryPack *pack_collection_find(const PackCollection *collection, int32_t id) {
    LibraryPack *pack = collection->packs;
    while (pack && pack->id != id) pack = pack->next;
    return pack;
}

static LibraryPack *find_by_key(const PackCollection *collection, const StorageKey *key) {
    LibraryPack *pack = collection->packs;
    while (pack && strcmp(pack->key.name, key->name) != 0) pack = pack->next;
    return pack;
}

bool pack_collection_is_loading(const PackCollection *collection) {
    for (const LibraryPack *pack = collection->packs; pack; pack = pack->next)
        if (pack->is_loading) return true;
    return false;
}

static LibraryPack *insert_pack(PackCollection *collection, const StorageKey *key,
                                const PackMetadata *metadata) {
    LibraryPack **link = &collection->packs;
    while (*link && (*link)->metadata.added_unix_ms > metadata->added_unix_ms)
        link = &(*link)->next;
    LibraryPack *pack = NEW(LibraryPack, 1);
    *pack = (LibraryPack){.next = *link,
                          .collection = collection,
                          .id = ++collection->last_id,
                          .key = *key,
                          .metadata = *metadata,
                          .game_index = -1};
    *link = pack;
    collection->count++;
    return pack;
}

static void free_pack(PackCollection *collection, LibraryPack *pack) {
    LibraryPack **link = &collection->packs;
    while (*link != pack) link = &(*link)->next;
    *link = pack->next;
    collection->count--;
    job_queue_cancel(collection->jobs, &pack->load_job);
    buffer_free(&pack->text);
    free(pack);
}

void pack_collection_free(PackCollection *collection) {
    while (collection->packs) free_pack(collection, collection->packs);
}

/* ---- The catalog ---- */

static void dispatch_game_selection(const PackCollection *collection, int32_t game_index) {
    action_dispatch(collection->dispatcher,
                    &(Action){.kind = ACTION_SELECT_GAME, .value = game_index}, "");
}

static bool is_run_or_editor_shown(const View *view) {
    return view->screen == SCREEN_PLAY || view->screen == SCREEN_EDITOR;
}

void pack_collection_select_game(const PackCollection *collection, int32_t game_index) {
    if (is_run_or_editor_shown(collection->view)) return;
    view_show_screen(collection->view, SCREEN_TITLE);
    dispatch_game_selection(collection, game_index);
}

static void list_game(LibraryPack *pack, const Game *game) {
    Catalog *catalog = pack->collection->catalog;
    pack->game_index = catalog_add_game(catalog, game);
    text_copy(pack->metadata.name, sizeof pack->metadata.name, game->name);
    catalog_list_game(catalog, pack->game_index, pack->metadata.file_name_hash);
}

static void unlist_and_free_pack(PackCollection *collection, LibraryPack *pack) {
    int32_t game_index = pack->game_index;
    free_pack(collection, pack);
    if (game_index < 0) return;
    /* Texts that differ only in whitespace load as the same game. */
    for (const LibraryPack *other = collection->packs; other; other = other->next)
        if (other->game_index == game_index) return;

    Catalog *catalog = collection->catalog;
    catalog_unlist_game(catalog, game_index);
    if (collection->view->game != game_index || is_run_or_editor_shown(collection->view)) return;
    int32_t successor = catalog_find_listed(catalog, catalog_get_game(catalog, game_index));
    dispatch_game_selection(collection, max32(successor, 0));
}

/* ---- Loading ---- */

static void finish_loading(LibraryPack *pack) {
    pack->is_loading = false;
    pack->collection->on_pack_loaded(pack->collection->context);
}

static void on_pack_parsed(void *context, Buffer *output) {
    LibraryPack *pack = context;
    Pack *loaded = pack_read_load_result(output->data, output->length, &pack->error);
    if (loaded)
        list_game(pack,
                  game_registry_add_pack(catalog_get_registry(pack->collection->catalog), loaded));
    if (!pack->is_stored) pack->is_stored = store_metadata(pack);
    finish_loading(pack);
}

static void on_text_read(void *context, int32_t id, const Response *response) {
    PackCollection *collection = context;
    LibraryPack *pack = pack_collection_find(collection, id);
    if (!pack) return;
    StorageKey key = make_key_for_text(response->bytes, response->length);
    if (strcmp(key.name, pack->key.name) != 0) {
        error_set(&pack->error, LIBRARY_ERROR_TEXT_LOST,
                  MSG("This browser has lost its text. Add it again."));
        finish_loading(pack);
        return;
    }
    buffer_append(&pack->text, response->bytes, response->length);
    pack->load_job = job_queue_submit(collection->jobs, &(JobRequest){
                                                            .type = &PACK_LOAD_JOB,
                                                            .input = response->bytes,
                                                            .input_length = response->length,
                                                            .on_done = on_pack_parsed,
                                                            .context = pack,
                                                        });
}

static void sync_key(void *context, const StorageKey *key) {
    PackCollection *collection = context;
    LibraryPack *pack = find_by_key(collection, key);
    if (!pack) {
        PackMetadata metadata = {};
        StoreStatus status = store_load(collection->store, key, &METADATA_FORMAT, &metadata);
        /* Corrupt metadata is rebuilt from the text. */
        if (status != STORE_OK && status != STORE_CORRUPT) return;
        pack = insert_pack(collection, key, &metadata);
        pack->is_stored = status == STORE_OK;
        pack->is_loading = true;
        blob_store_get(store_get_blobs(collection->store), key,
                       (ResponseHandler){on_text_read, collection, pack->id});
    }
    pack->is_key_present = true;
}

void pack_collection_sync(PackCollection *collection) {
    store_for_each_key(collection->store, PACK_COLLECTION_PREFIX, sync_key, collection);
    for (LibraryPack *pack = collection->packs, *next; pack; pack = next) {
        next = pack->next;
        bool was_removed = pack->is_stored && !pack->is_key_present;
        pack->is_key_present = false;
        if (was_removed) unlist_and_free_pack(collection, pack);
    }
}

/* ---- Adding and removing ---- */

void pack_collection_remove(PackCollection *collection, LibraryPack *pack) {
    store_remove(collection->store, &pack->key, &METADATA_FORMAT);
    blob_store_remove(store_get_blobs(collection->store), &pack->key, (ResponseHandler){});
    unlist_and_free_pack(collection, pack);
}

static void finish_addition(PackCollection *collection, LibraryPack *pack) {
    pack->is_being_added = false;
    pack->is_stored = true;
    LibraryPack *replaced = pack_collection_find(collection, pack->replaced_id);
    if (replaced && replaced != pack) pack_collection_remove(collection, replaced);
    view_show_success(collection->view,
                      MSG("{pack} is in your library.", ARG_TEXT("pack", pack->metadata.name)));
}

void pack_collection_update(PackCollection *collection) {
    for (LibraryPack *pack = collection->packs; pack; pack = pack->next)
        if (pack->is_being_added && !store_is_deferred(collection->store, &pack->key))
            finish_addition(collection, pack);
}

static void on_text_written(void *context, int32_t id, const Response *) {
    PackCollection *collection = context;
    LibraryPack *pack = pack_collection_find(collection, id);
    if (!pack) return;
    store_retry_deferred(collection->store);
    if (store_is_deferred(collection->store, &pack->key))
        view_show_error(
            collection->view,
            MSG("{pack} could not be stored: this browser's storage is blocked or full. "
                "You can play it until you close the tab.",
                ARG_TEXT("pack", pack->metadata.name)));
    store_request_persistence(collection->store);
}

int32_t pack_collection_add(PackCollection *collection, const Buffer *text, const Game *game,
                            const PackMetadata *metadata, int32_t replaced_id) {
    StorageKey key = make_key_for_text(text->data, text->length);
    /* An entry with the same key is one whose text was lost. */
    LibraryPack *existing = find_by_key(collection, &key);
    if (existing) free_pack(collection, existing);

    LibraryPack *pack = insert_pack(collection, &key, metadata);
    pack->replaced_id = replaced_id;
    buffer_append(&pack->text, text->data, text->length);
    list_game(pack, game);
    pack->is_being_added = true;
    /* The store defers the metadata until the text that it refers to has been written. */
    blob_store_save(store_get_blobs(collection->store), &key, text,
                    (ResponseHandler){on_text_written, collection, pack->id});
    store_metadata(pack);
    return pack->game_index;
}
