/* The player's library of packs. docs/library.md describes it.
 *
 * Memory: every `text` is a pack's JSON of `length` bytes, and is copied. */
#pragma once

#include "features/library/pack_import.h"
#include "features/link/link_feature.h"

typedef struct LibraryFeature LibraryFeature;

/* Each must outlive the feature. */
typedef struct {
    View *view;
    Platform *platform;
    RequestQueue *requests;
    JobQueue *jobs;
    Store *store;
    Catalog *catalog;
    const SessionController *session_controller;
    ActionDispatcher dispatcher;
    LinkFeature *links;
    StoredModelQuery models;
} LibraryDependencies;

/* Starts loading the stored packs. LIBRARY_HANDLERS.destroy frees the result. */
[[nodiscard]] LibraryFeature *library_feature_new(LibraryDependencies dependencies);

extern const FeatureHandlers LIBRARY_HANDLERS;

/* Adds the pack asynchronously and tells the player the outcome. If the library has another pack
 * with its key, the player is first asked whether this one replaces it. It is then selected on the
 * title, unless a run or the editor is on screen. */
void library_import_pack(LibraryFeature *library, const char *text, size_t length);

/* The same for the offered file `name`, of `size` bytes, whatever its extension. */
void library_import_file(LibraryFeature *library, const char *name, double size);

/* Compares a pack in a backup with the library, as pack_importer_add_from_backup() does. Returns
 * false, and never calls `listener`, if the library is empty. */
[[nodiscard]] bool library_offer_backup_pack(LibraryFeature *library, const char *text,
                                             size_t length, BackupPackListener listener);

/* Opens the dialog that offers the pack as a link and as the file `key`.json. The pack need not be
 * in the library. */
void library_share_pack(LibraryFeature *library, const char *key, const char *text, size_t length);

/* Opens the browser's picker for packs to import. */
void library_open_file_picker(const LibraryFeature *library);

/* Returns the JSON of the pack that an ACTION_EDIT_PACK names as `id`, or nullptr if it has been
 * removed. Valid until control returns to the application. */
[[nodiscard]] const Buffer *library_get_pack_text(const LibraryFeature *library, int32_t id);

/* Valid for the lifetime of `library`. */
const PackCollection *library_get_collection(const LibraryFeature *library);
