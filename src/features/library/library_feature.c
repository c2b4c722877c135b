#include "features/library/library_feature.h"

#include "features/common/file_input.h"
#include "features/library/library_actions.h"
#include "features/library/library_panels.h"
#include "features/link/link_opener.h"

static const char FILE_EXTENSION[] = ".json";
/* Android may have appended ".txt" to the name. */
static const char PICKER_EXTENSIONS[] = ".json,.txt";
static const char LINK_NAME[] = "pack";

struct LibraryFeature {
    LinkFeature *links;
    PackCollection collection;
    PackImporter *importer;
    LinkOpener link_opener;
};

void library_import_pack(LibraryFeature *library, const char *text, size_t length) {
    pack_importer_add_text(library->importer, "pack.json", text, length);
}

bool library_offer_backup_pack(LibraryFeature *library, const char *text, size_t length,
                               BackupPackListener listener) {
    if (!library->collection.count) return false;
    pack_importer_add_from_backup(library->importer, text, length, listener);
    return true;
}

void library_share_pack(LibraryFeature *library, const char *key, const char *text, size_t length) {
    Text file_name = text_format("%s%s", key, FILE_EXTENSION);
    link_open_share_dialog(
        library->links,
        &(ShareOptions){
            .title = N_("Share this game"),
            .description = N_("Whoever opens the link gets the game in their library."),
            .link_name = LINK_NAME,
            .bytes = text,
            .length = length,
            .files[0] = {.label = N_("Save as a file"),
                         .name = file_name.text,
                         .bytes = text,
                         .length = length},
        });
}

void library_open_file_picker(const LibraryFeature *library) {
    file_open_picker(library->collection.requests, PICKER_EXTENSIONS);
}

const Buffer *library_get_pack_text(const LibraryFeature *library, int32_t id) {
    const LibraryPack *pack = pack_collection_find(&library->collection, id);
    return pack ? &pack->text : nullptr;
}

const PackCollection *library_get_collection(const LibraryFeature *library) {
    return &library->collection;
}

/* ---- Files and links ---- */

void library_import_file(LibraryFeature *library, const char *name, double size) {
    if (size <= PACK_BYTES_MAX)
        pack_importer_add_file(library->importer, name);
    else
        view_show_error(library->collection.view,
                        MSGN("{file}: a pack is at most {limit} MB, and this is {count} byte",
                             "{file}: a pack is at most {limit} MB, and this is {count} bytes",
                             size, ARG_TEXT("file", name),
                             ARG_NUMBER("limit", PACK_BYTES_MAX >> 20)));
}

static bool open_file(void *self, const char *name, double size) {
    if (!file_has_extension(name, FILE_EXTENSION)) return false;
    library_import_file(self, name, size);
    return true;
}

static void on_link_payload(void *context, const char *text, size_t length) {
    LibraryFeature *library = context;
    pack_importer_add_text(library->importer, "link", text, length);
}

static bool open_link(void *self, const char *fragment) {
    LibraryFeature *library = self;
    return link_opener_open(&library->link_opener, fragment);
}

/* ---- Actions ---- */

static void resolve_conflict(LibraryFeature *library, ImportDecision decision) {
    if (!pack_importer_get_conflict(library->importer).game) return;
    view_close_dialog(library->collection.view);
    pack_importer_accept(library->importer, decision);
}

static void share_library_pack(LibraryFeature *library, const LibraryPack *pack) {
    const char *key = pack->game_index >= 0
                          ? catalog_get_game(library->collection.catalog, pack->game_index)->key
                          : pack->metadata.original_key;
    library_share_pack(library, *key ? key : LINK_NAME, buffer_get_string(&pack->text),
                       pack->text.length);
}

static bool handle_action(void *self, const Action *action, const char *) {
    LibraryFeature *library = self;
    if (action->kind != ACTION_FEATURE) return false;
    LibraryPack *pack = pack_collection_find(&library->collection, action->value);
    bool is_playable = pack && pack->game_index >= 0;
    switch (action->verb) {
    case LIBRARY_VERB_SELECT:
        if (is_playable) pack_collection_select_game(&library->collection, pack->game_index);
        break;
    case LIBRARY_VERB_SHARE:
        if (pack) share_library_pack(library, pack);
        break;
    case LIBRARY_VERB_REMOVE:
        if (pack) pack_collection_remove(&library->collection, pack);
        break;
    case LIBRARY_VERB_REPLACE:
        if (is_playable) resolve_conflict(library, (ImportDecision){.replaced = pack});
        break;
    case LIBRARY_VERB_KEEP_EXISTING:
        if (!is_playable || !pack_importer_get_conflict(library->importer).game) break;
        view_close_dialog(library->collection.view);
        pack_importer_keep_existing(library->importer, pack);
        break;
    case LIBRARY_VERB_USE_NEW_KEY:
        resolve_conflict(library, (ImportDecision){.needs_unused_key = true});
        break;
    case LIBRARY_VERB_INHERIT: resolve_conflict(library, (ImportDecision){}); break;
    case LIBRARY_VERB_PICK_FILE: library_open_file_picker(library); break;
    default: break;
    }
    return true;
}

/* Closing the dialog of a conflict rejects the import. */
static void update_library(void *self) {
    LibraryFeature *library = self;
    pack_collection_update(&library->collection);
    if (pack_importer_get_conflict(library->importer).game &&
        view_get_dialog(library->collection.view) != dialog_from_feature(FEATURE_LIBRARY))
        pack_importer_reject(library->importer);
}

/* Continues after a decision, once the page has shown the dialog closed. */
static bool on_frame(void *self) {
    LibraryFeature *library = self;
    return pack_importer_process(library->importer);
}

static void on_stored_pack_loaded(void *context) {
    LibraryFeature *library = context;
    pack_importer_process(library->importer);
}

/* An import may have been waiting for a pack that another tab has removed. */
static void on_storage_change(void *self) {
    LibraryFeature *library = self;
    pack_collection_sync(&library->collection);
    pack_importer_process(library->importer);
}

static void write_slot(void *self, UiSlot slot, Buffer *out) {
    const LibraryFeature *library = self;
    if (slot == UI_SLOT_TITLE_GAMES && library->collection.packs)
        library_panel_write_tiles(out, &library->collection);
    if (slot == UI_SLOT_DIALOG)
        library_panel_write_dialog(out, &library->collection,
                                   pack_importer_get_conflict(library->importer));
}

/* ---- Lifetime ---- */

LibraryFeature *library_feature_new(LibraryDependencies dependencies) {
    LibraryFeature *library = NEW(LibraryFeature, 1);
    *library = (LibraryFeature){
        .links = dependencies.links,
        .collection = {.view = dependencies.view,
                       .platform = dependencies.platform,
                       .requests = dependencies.requests,
                       .jobs = dependencies.jobs,
                       .store = dependencies.store,
                       .catalog = dependencies.catalog,
                       .dispatcher = dependencies.dispatcher,
                       .on_pack_loaded = on_stored_pack_loaded,
                       .context = library},
        .importer = pack_importer_new(&library->collection, dependencies.session_controller,
                                      dependencies.models),
        .link_opener = {.view = dependencies.view,
                        .requests = dependencies.requests,
                        .name = LINK_NAME,
                        .on_payload = on_link_payload,
                        .context = library},
    };
    pack_collection_sync(&library->collection);
    return library;
}

static void destroy_feature(void *self) {
    LibraryFeature *library = self;
    pack_importer_free(library->importer);
    pack_collection_free(&library->collection);
    free(library);
}

const FeatureHandlers LIBRARY_HANDLERS = {
    .destroy = destroy_feature,
    .write_slot = write_slot,
    .handle_action = handle_action,
    .update = update_library,
    .on_frame = on_frame,
    .on_storage_change = on_storage_change,
    .open_file = open_file,
    .open_link = open_link,
};
