/* Documents in the browser's storage. docs/storage.md lists the format. The store itself logs
 * storage failures for display. */
#pragma once

#include "app/storage/store.h"
#include "features/editor/document/document.h"

#define DRAFT_PREFIX "draft/"

typedef struct {
    uint64_t id;        /* 0 until the first attempt to save. */
    uint64_t text_hash; /* Of the stored text, as this tab last read or wrote it. */
    int64_t saved_unix_ms;
    char name[128];
    bool is_deferred; /* In a DraftList: its write has failed, so it is only in memory. */
} DraftEntry;

typedef struct {
    DraftEntry entry;
    char base_key[PACK_KEY_LENGTH_MAX + 1];
    const void *text; /* Borrowed from the store or the document. */
    size_t text_length;
} StoredDraft;

/* A longer draft takes too long to write to localStorage at each edit. */
constexpr size_t DRAFT_WRITE_AHEAD_BYTES_MAX = (size_t)256 * 1024;

extern const StorageFormat DRAFT_FORMAT;

StorageKey draft_get_key(uint64_t id);

/* Owns `entries`. A zeroed DraftList is empty. */
typedef struct {
    DraftEntry *entries; /* Newest first. */
    int32_t count, capacity;
} DraftList;

/* Replaces `list` with every stored draft that can be read. */
void draft_list_load(Store *store, DraftList *list);
void draft_list_free(DraftList *list);

/* Opens draft `id` as `document` and describes it in `entry`. Returns false, and changes neither,
 * if the draft is missing, corrupt or of a newer version. Call it from the callback of a
 * store_fetch() of its key. */
[[nodiscard]] bool draft_load(Store *store, uint64_t id, DraftEntry *entry, Document *document);

typedef struct {
    bool is_saved;     /* Otherwise the write is deferred. */
    bool has_conflict; /* Another tab had changed the draft, so `entry` has a new id. */
} DraftSaveResult;

/* Stores `document` as the draft `entry`, or as a new draft if its id is 0, and updates `entry`.
 * Never overwrites a version that this tab has not seen. `platform` supplies the time. */
[[nodiscard]] DraftSaveResult draft_save(Store *store, Platform *platform, DraftEntry *entry,
                                         const Document *document);

/* Returns whether the stored draft still has the text that `entry` describes. */
bool draft_is_unchanged(Store *store, const DraftEntry *entry);

void draft_remove(Store *store, uint64_t id);
