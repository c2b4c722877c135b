#include "features/editor/document/draft_store.h"

#include "app/storage/run_entry.h"
#include "base/i18n.h"

#include <string.h>

static void visit_description(DraftEntry *entry, Codec *codec) {
    codec_visit_u64(codec, &entry->id);
    codec_visit_i64(codec, &entry->saved_unix_ms, 0, INT64_MAX);
    codec_visit_string(codec, entry->name, sizeof entry->name);
}

static void visit_draft(void *value, Codec *codec) {
    StoredDraft *draft = value;
    visit_description(&draft->entry, codec);
    codec_visit_string(codec, draft->base_key, sizeof draft->base_key);
    codec_visit_bytes(codec, &draft->text, &draft->text_length);
    if (codec_is_reading(codec) && !codec->failed)
        draft->entry.text_hash = hash_bytes(draft->text, draft->text_length);
}

static void visit_draft_without_text(void *value, Codec *codec) {
    StoredDraft *draft = value;
    visit_description(&draft->entry, codec);
    codec_visit_u64(codec, &draft->entry.text_hash);
}

static void save_as_copy(Store *store, const StorageKey *key, Codec *reader);

const StorageFormat DRAFT_FORMAT = {
    .corruption_message = N_("A draft was damaged and has been set aside."),
    .version = 1,
    .visit = visit_draft,
    .on_conflict = save_as_copy,
    .visit_summary = visit_draft_without_text,
    .value_size = sizeof(StoredDraft),
    .write_ahead_bytes_max = DRAFT_WRITE_AHEAD_BYTES_MAX,
};

StorageKey draft_get_key(uint64_t id) {
    return storage_key_from_id(DRAFT_PREFIX, id);
}

/* Another tab has saved the draft while this tab's version was deferred, so both are kept. */
static void save_as_copy(Store *store, const StorageKey *, Codec *reader) {
    StoredDraft draft = {};
    visit_draft(&draft, reader);
    draft.entry.id = (draft.entry.id ^ draft.entry.text_hash) | 1;
    StorageKey key = draft_get_key(draft.entry.id);
    store_save_or_defer(store, &key, &DRAFT_FORMAT, &draft);
}

static StoreStatus read_summary(Store *store, uint64_t id, StoredDraft *draft) {
    StorageKey key = draft_get_key(id);
    return store_load_summary(store, &key, &DRAFT_FORMAT, draft);
}

typedef struct {
    Store *store;
    DraftList *list;
} DraftListLoader;

static void insert_sorted(void *context, const StorageKey *key) {
    const DraftListLoader *loader = context;
    DraftList *list = loader->list;
    StoredDraft draft;
    if (store_load_summary(loader->store, key, &DRAFT_FORMAT, &draft) != STORE_OK) return;
    draft.entry.is_deferred =
        store_is_deferred(loader->store, key) && store_has_failed_write(loader->store);
    RESERVE(list->entries, list->capacity, list->count + 1);
    int32_t index = list->count++;
    for (; index > 0 && list->entries[index - 1].saved_unix_ms < draft.entry.saved_unix_ms; index--)
        list->entries[index] = list->entries[index - 1];
    list->entries[index] = draft.entry;
}

void draft_list_load(Store *store, DraftList *list) {
    list->count = 0;
    store_for_each_key(store, DRAFT_PREFIX, insert_sorted, &(DraftListLoader){store, list});
}

void draft_list_free(DraftList *list) {
    free(list->entries);
    *list = (DraftList){};
}

bool draft_load(Store *store, uint64_t id, DraftEntry *entry, Document *document) {
    StoredDraft draft = {};
    StorageKey key = draft_get_key(id);
    if (store_load(store, &key, &DRAFT_FORMAT, &draft) != STORE_OK) return false;
    if (!document_open(document, draft.base_key, draft.text, draft.text_length)) {
        store_quarantine(store, &key, &DRAFT_FORMAT);
        return false;
    }
    *entry = draft.entry;
    return true;
}

bool draft_is_unchanged(Store *store, const DraftEntry *entry) {
    StoredDraft draft;
    return read_summary(store, entry->id, &draft) == STORE_OK &&
           draft.entry.text_hash == entry->text_hash;
}

/* A draft that another tab has deleted is no conflict: saving restores it. */
static bool has_conflict(Store *store, const DraftEntry *entry) {
    StoredDraft draft;
    StoreStatus status = read_summary(store, entry->id, &draft);
    return status == STORE_NEWER ||
           (status == STORE_OK && draft.entry.text_hash != entry->text_hash);
}

DraftSaveResult draft_save(Store *store, Platform *platform, DraftEntry *entry,
                           const Document *document) {
    DraftSaveResult result = {.has_conflict = has_conflict(store, entry)};
    if (result.has_conflict || entry->id == 0) entry->id = run_entry_generate_id(platform);

    const Buffer *text = document_get_text(document);
    StoredDraft draft = {.entry = {.id = entry->id,
                                   .text_hash = document->text_hash,
                                   .saved_unix_ms = (int64_t)platform_get_unix_ms(platform)},
                         .text = text->data,
                         .text_length = text->length};
    text_copy(draft.entry.name, sizeof draft.entry.name, keyed_item_get_name(document->root));
    memcpy(draft.base_key, document->base_key, sizeof draft.base_key);

    StorageKey key = draft_get_key(entry->id);
    StoreStatus status = store_save_or_defer(store, &key, &DRAFT_FORMAT, &draft);
    result.is_saved = status == STORE_OK;
    if (status != STORE_NEWER) *entry = draft.entry;
    return result;
}

void draft_remove(Store *store, uint64_t id) {
    StorageKey key = draft_get_key(id);
    store_remove(store, &key, &DRAFT_FORMAT);
}
