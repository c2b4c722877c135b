#include "features/backup/backup_merge.h"

#include "app/storage/profile.h"
#include "app/storage/run_entry.h"
#include "app/storage/stored_pack.h"
#include "base/memory.h"
#include "features/editor/document/draft_store.h"
#include "features/scores/score_outbox.h"
#include "features/workshop/model_target.h"

#include <string.h>

typedef union {
    MapRecord record;
    Settings settings;
    RunEntry entry;
    StoredPack pack;
    StoredDraft draft;
} DecodedValue;

/* Returns nullptr for an item that is merged without decoding it. */
static const StorageFormat *find_format(const BackupItem *item) {
    if (!item->version) return nullptr;
    if (storage_key_has_prefix(&item->key, PROGRESS_PREFIX)) return &PROGRESS_FORMAT;
    if (storage_key_has_prefix(&item->key, RUN_ENTRY_PREFIX)) return &RUN_ENTRY_FORMAT;
    if (storage_key_has_prefix(&item->key, UNSENT_PREFIX)) return &RUN_ENTRY_FORMAT;
    if (storage_key_has_prefix(&item->key, STORED_PACK_PREFIX)) return &STORED_PACK_FORMAT;
    if (storage_key_has_prefix(&item->key, DRAFT_PREFIX)) return &DRAFT_FORMAT;
    return strcmp(item->key.name, SETTINGS_KEY.name) == 0 ? &SETTINGS_FORMAT : nullptr;
}

static BackupResult decode_item(const BackupItem *item, const StorageFormat *format,
                                DecodedValue *value) {
    memset(value, 0, sizeof *value);
    if (item->version > format->version) return BACKUP_NEWER_VERSION;
    if (format == &SETTINGS_FORMAT) settings_reset(&value->settings);
    Codec reader = codec_make_reader(item->bytes, item->length);
    format->visit(value, &reader);
    return reader.failed ? BACKUP_CORRUPT : BACKUP_OK;
}

BackupResult backup_validate_item(const BackupItem *item) {
    if (!*item->key.name || storage_key_is_internal(&item->key)) return BACKUP_CORRUPT;
    const StorageFormat *format = find_format(item);
    DecodedValue value;
    return format ? decode_item(item, format, &value) : BACKUP_OK;
}

static void add_journal_hash(void *context, const StorageKey *key) {
    BackupMerger *merger = context;
    RunEntry entry = {};
    if (store_load_summary(merger->store, key, &RUN_ENTRY_FORMAT, &entry) != STORE_OK) return;
    RESERVE(merger->journal_hashes, merger->journal_capacity, merger->journal_count + 1);
    merger->journal_hashes[merger->journal_count++] = entry.journal_hash;
}

BackupMerger backup_merger_make(Store *store, Platform *platform) {
    BackupMerger merger = {.store = store, .platform = platform};
    store_for_each_key(store, RUN_ENTRY_PREFIX, add_journal_hash, &merger);
    return merger;
}

void backup_merger_free(BackupMerger *merger) {
    free(merger->journal_hashes);
    free(merger->redirects);
    *merger = (BackupMerger){};
}

void backup_merger_redirect_pack(BackupMerger *merger, const StorageKey *pack_item,
                                 const char *backup_key, const char *library_key) {
    PackRedirect redirect = {.pack_item = *pack_item};
    text_copy(redirect.backup_key, sizeof redirect.backup_key, backup_key);
    if (library_key) text_copy(redirect.library_key, sizeof redirect.library_key, library_key);
    RESERVE(merger->redirects, merger->redirect_capacity, merger->redirect_count + 1);
    merger->redirects[merger->redirect_count++] = redirect;
}

/* `pack_key` ends at a slash or at its NUL. */
static const PackRedirect *find_redirect(const BackupMerger *merger, const char *pack_key) {
    size_t length = strcspn(pack_key, "/");
    for (int32_t i = 0; i < merger->redirect_count; i++) {
        const PackRedirect *redirect = &merger->redirects[i];
        if (strlen(redirect->backup_key) == length &&
            memcmp(redirect->backup_key, pack_key, length) == 0)
            return redirect;
    }
    return nullptr;
}

bool backup_merger_redirect_key(const BackupMerger *merger, StorageKey *key) {
    for (int32_t i = 0; i < merger->redirect_count; i++)
        if (strcmp(merger->redirects[i].pack_item.name, key->name) == 0) return false;
    const char *prefix =
        storage_key_has_prefix(key, PROGRESS_PREFIX) ? PROGRESS_PREFIX : MODEL_KEY_PREFIX;
    if (!storage_key_has_prefix(key, prefix)) return true;
    const char *pack_key = key->name + strlen(prefix);
    const PackRedirect *redirect = find_redirect(merger, pack_key);
    if (!redirect) return true;
    if (!*redirect->library_key) return false;
    Text name = text_format("%s%s%s", prefix, redirect->library_key,
                            pack_key + strlen(redirect->backup_key));
    text_copy(key->name, sizeof key->name, name.text);
    return true;
}

static MergeResult save_value(Store *store, const StorageKey *key, const StorageFormat *format,
                              void *value) {
    return store_save(store, key, format, value) == STORE_OK ? MERGE_ADDED : MERGE_NO_SPACE;
}

/* `key` is unused, so discarding the value again loses nothing. */
static MergeResult add_large_value(BackupMerger *merger, const StorageKey *key,
                                   const StorageFormat *format, void *value) {
    merger->deferred_key = *key;
    merger->deferred_format = format;
    store_save_or_defer(merger->store, key, format, value);
    return MERGE_DEFERRED;
}

MergeResult backup_merger_finish_item(BackupMerger *merger) {
    if (!store_is_deferred(merger->store, &merger->deferred_key)) return MERGE_ADDED;
    store_remove(merger->store, &merger->deferred_key, merger->deferred_format);
    return MERGE_NO_SPACE;
}

static MergeResult save_raw_item(Store *store, BackupItem *item) {
    return backup_save_item(store, item) ? MERGE_ADDED : MERGE_NO_SPACE;
}

/* Returns whether `local` changed. */
static bool merge_settings(Settings *local, const Settings *imported) {
    Settings defaults, original = *local;
    settings_reset(&defaults);
    /* Key bindings are imported only as a whole, or two actions could share a key. */
    bool has_rebound_key = false;
    for (int i = 0; i < BINDING_COUNT; i++)
        has_rebound_key |= strcmp(local->keys[i], defaults.keys[i]) != 0;
    if (!has_rebound_key) memcpy(local->keys, imported->keys, sizeof local->keys);
    for (int i = 0; i < SETTING_COUNT; i++)
        if (local->values[i] == defaults.values[i]) local->values[i] = imported->values[i];
    if (!*local->player_name)
        memcpy(local->player_name, imported->player_name, sizeof local->player_name);
    return memcmp(&original, local, sizeof original) != 0;
}

/* A run's id changes whenever it is opened, so only its journal identifies it. */
static MergeResult add_run(BackupMerger *merger, StorageKey key, RunEntry *entry,
                           bool is_key_used) {
    for (int32_t i = 0; i < merger->journal_count; i++)
        if (merger->journal_hashes[i] == entry->journal_hash) return MERGE_UNCHANGED;
    const PackRedirect *redirect = entry->custom ? find_redirect(merger, entry->game_key) : nullptr;
    if (redirect && !*redirect->library_key) return MERGE_CONFLICT;
    if (redirect) memcpy(entry->game_key, redirect->library_key, sizeof entry->game_key);
    if (is_key_used) {
        entry->id = run_entry_generate_id(merger->platform);
        key = run_entry_get_key(entry->id);
    }
    return add_large_value(merger, &key, &RUN_ENTRY_FORMAT, entry);
}

/* The copy's id is a hash of `item`, so it is added only once. */
static MergeResult add_draft_copy(BackupMerger *merger, const BackupItem *item,
                                  StoredDraft *draft) {
    draft->entry.id = hash_bytes(item->bytes, item->length) | 1;
    StorageKey key = draft_get_key(draft->entry.id);
    StoreStatus status = store_load_summary(merger->store, &key, &DRAFT_FORMAT, &(StoredDraft){});
    if (status == STORE_OK || status == STORE_NEWER) return MERGE_UNCHANGED;
    return add_large_value(merger, &key, &DRAFT_FORMAT, draft);
}

static MergeResult merge_large_value(BackupMerger *merger, const BackupItem *item,
                                     const StorageFormat *format, DecodedValue *imported) {
    DecodedValue local;
    memset(&local, 0, sizeof local);
    StoreStatus status = store_load_summary(merger->store, &item->key, format, &local);
    bool is_key_used = status == STORE_OK || status == STORE_NEWER;
    if (storage_key_has_prefix(&item->key, RUN_ENTRY_PREFIX))
        return add_run(merger, item->key, &imported->entry, is_key_used);
    if (!is_key_used) return add_large_value(merger, &item->key, format, imported);
    /* The key of a pack or an unsent result is a hash of its content. */
    if (format != &DRAFT_FORMAT) return MERGE_UNCHANGED;
    const DraftEntry *local_draft = &local.draft.entry, *imported_draft = &imported->draft.entry;
    if (status == STORE_OK && local_draft->text_hash == imported_draft->text_hash &&
        local_draft->saved_unix_ms == imported_draft->saved_unix_ms)
        return MERGE_UNCHANGED;
    return add_draft_copy(merger, item, &imported->draft);
}

MergeResult backup_merger_add_item(BackupMerger *merger, BackupItem *item) {
    Store *store = merger->store;
    const StorageFormat *format = find_format(item);
    DecodedValue local, imported;
    if (format) decode_item(item, format, &imported);
    if (format && format->visit_summary) return merge_large_value(merger, item, format, &imported);

    BackupItem stored = {.key = item->key};
    StoreStatus status = backup_load_item(store, &stored);
    if (status == STORE_NOT_FETCHED) return MERGE_CONFLICT;
    if (status != STORE_OK) return save_raw_item(store, item);
    if (stored.length == item->length && memcmp(stored.bytes, item->bytes, item->length) == 0)
        return MERGE_UNCHANGED;
    if (!format || decode_item(&stored, format, &local) != BACKUP_OK) return MERGE_CONFLICT;
    if (format == &PROGRESS_FORMAT && !map_record_merge(&local.record, &imported.record))
        return MERGE_UNCHANGED;
    if (format == &SETTINGS_FORMAT && !merge_settings(&local.settings, &imported.settings))
        return MERGE_CONFLICT;
    return save_value(store, &item->key, format, &local);
}
