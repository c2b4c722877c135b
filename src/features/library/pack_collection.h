/* The packs in the player's library, in memory and in storage.
 *
 * A pack's text is an IndexedDB blob whose key is the hash of that text. Its metadata has the same
 * key in localStorage, where other tabs notice it. Different texts have different keys, so neither
 * a tab nor a backup can overwrite a pack. Saved runs have their own copy of their pack.
 *
 * Memory: the collection owns its LibraryPacks, and is the context of its requests, so it must not
 * move. A LibraryPack is valid until the next call or callback that removes packs: refer to one by
 * its id. Its Game belongs to the catalog, and outlives it. */
#pragma once

#include "app/plugin/action_dispatcher.h"
#include "app/session/catalog.h"
#include "defense/load/pack_loader.h"
#include "job/job_queue.h"

#define PACK_COLLECTION_PREFIX "library/"

/* Limits imports. A backup may bring more packs. */
constexpr int32_t PACK_COLLECTION_CAPACITY = 200;

enum : ErrorCode { LIBRARY_ERROR_TEXT_LOST = ERROR_DOMAIN_LIBRARY };

typedef struct {
    int64_t added_unix_ms;
    char name[64];
    /* As imported, before any change of key. */
    char original_key[PACK_KEY_LENGTH_MAX + 1];
    uint64_t original_fingerprint;
    uint64_t file_name_hash; /* From catalog_hash_file_name(). */
} PackMetadata;

typedef struct PackCollection PackCollection;

typedef struct LibraryPack {
    struct LibraryPack *next; /* The next older one. */
    PackCollection *collection;
    int32_t id; /* Positive, and never reused. */
    StorageKey key;
    PackMetadata metadata;
    Buffer text;        /* Empty until it has been read, and if it is lost. */
    int32_t game_index; /* In the catalog, or -1 while it is loading and if loading failed. */
    Error error;        /* Why loading failed. */
    bool is_loading;    /* Its text is being read, or parsed by `load_job`. */
    JobId load_job;
    int32_t replaced_id; /* The pack to remove once this one is stored, or 0. */
    bool is_stored;      /* Its text and its metadata have been written. */
    bool is_being_added; /* From pack_collection_add() until it is stored. */
    bool is_key_present; /* Used during pack_collection_sync(). */
} LibraryPack;

/* Set the first group of fields, which must outlive it, and zero the rest. */
struct PackCollection {
    View *view;
    Platform *platform;
    RequestQueue *requests;
    JobQueue *jobs;
    Store *store;
    Catalog *catalog;
    ActionDispatcher dispatcher;
    /* Called whenever a stored pack has finished loading, successfully or not. */
    void (*on_pack_loaded)(void *context);
    void *context;

    LibraryPack *packs; /* Newest first. */
    int32_t count, last_id;
};

/* Frees the memory and cancels the jobs. Storage and the catalog are unchanged. */
void pack_collection_free(PackCollection *collection);

/* Completes the additions whose writes have succeeded. Call it after every change. */
void pack_collection_update(PackCollection *collection);

/* Starts loading the stored packs that are not in memory, and drops those that another tab has
 * removed. */
void pack_collection_sync(PackCollection *collection);

/* Returns whether any stored pack is still loading. */
bool pack_collection_is_loading(const PackCollection *collection);

/* Returns the pack with `id`, or nullptr. */
[[nodiscard]] LibraryPack *pack_collection_find(const PackCollection *collection, int32_t id);

/* Adds a copy of `text`, which is the JSON of `game`, and lists it in the catalog. Then stores it
 * asynchronously, with retries, and tells the player the outcome. Once it is stored, the pack with
 * `replaced_id`, if any, is removed. Returns the game's index in the catalog. */
int32_t pack_collection_add(PackCollection *collection, const Buffer *text, const Game *game,
                            const PackMetadata *metadata, int32_t replaced_id);

/* Removes `pack` from storage and from the menus, and frees it. */
void pack_collection_remove(PackCollection *collection, LibraryPack *pack);

/* Shows the catalog's game `game_index` on the title, unless a run or the editor is on screen. */
void pack_collection_select_game(const PackCollection *collection, int32_t game_index);
