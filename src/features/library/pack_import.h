/* Imports packs into the library: validates each, detects duplicates and resolves key conflicts.
 *
 * Progress, results and models are stored by key, so a new version of a pack takes its
 * predecessor's key, and any other pack gets an unused one. Only the player can tell which of the
 * two a pack is, and is asked in the library's dialog.
 *
 * Jobs load the packs in any order, but they are added in the order in which they were offered.
 * Every outcome is shown to the player.
 *
 * Memory: every input is copied. */
#pragma once

#include "app/session/session_controller.h"
#include "features/library/pack_collection.h"

typedef struct PackImporter PackImporter;

/* Answers whether the player has stored any model for the pack with `pack_key`. */
typedef struct {
    bool (*has_models)(void *context, const char *pack_key);
    void *context;
} StoredModelQuery;

/* The importer also uses the dependencies of `collection`. The arguments must outlive it. */
[[nodiscard]] PackImporter *pack_importer_new(PackCollection *collection,
                                              const SessionController *session_controller,
                                              StoredModelQuery models);
void pack_importer_free(PackImporter *importer);

/* Queues the JSON in `text`. `source` is its file name, for errors and for `pack=` in scripts. */
void pack_importer_add_text(PackImporter *importer, const char *source, const char *text,
                            size_t length);

/* Queues the file that FeatureHandlers.open_file was offered as `name`. */
void pack_importer_add_file(PackImporter *importer, const char *name);

/* What has become of a pack that a backup holds. */
typedef struct {
    enum {
        BACKUP_PACK_UNRELATED, /* It is no version of a pack in the library, and was not added. */
        BACKUP_PACK_ADDED,
        BACKUP_PACK_PRESENT, /* The library's pack stands for it. */
        BACKUP_PACK_DECLINED,
    } kind;
    const char *backup_key;  /* Its key in the backup. nullptr for BACKUP_PACK_UNRELATED. */
    const char *library_key; /* For BACKUP_PACK_ADDED and BACKUP_PACK_PRESENT, or else nullptr. */
} BackupPackOutcome;

typedef struct {
    void (*on_outcome)(void *context, BackupPackOutcome outcome);
    void *context;
} BackupPackListener;

/* Queues the JSON of a pack in a backup. If the library has another pack with its key, the player
 * is asked whether they are one game. Calls `listener` once, later, unless the importer is freed
 * first. */
void pack_importer_add_from_backup(PackImporter *importer, const char *text, size_t length,
                                   BackupPackListener listener);

/* Adds the queued packs, up to one that has to wait for a job or for the player. Returns whether
 * anything changed. The importer's own jobs call it; call it after a decision, and after a stored
 * pack or run has loaded. */
bool pack_importer_process(PackImporter *importer);

/* ---- Conflicts ---- */

typedef struct {
    const Game *game;     /* The pack that awaits the player's decision, or nullptr. */
    bool is_key_orphaned; /* Its key is not in use, but has the data of a removed pack. */
    bool is_from_backup;
} ImportConflict;

ImportConflict pack_importer_get_conflict(const PackImporter *importer);

/* Returns whether `game` may be another version of `pack`. */
bool pack_import_conflicts_with(const Game *game, const LibraryPack *pack);

typedef struct {
    const LibraryPack *replaced; /* The version that it replaces, or nullptr. */
    bool needs_unused_key;       /* It must not inherit any progress or models. */
} ImportDecision;

/* Each requires a conflict. Neither closes the dialog. */
void pack_importer_accept(PackImporter *importer, ImportDecision decision);
void pack_importer_reject(PackImporter *importer);

/* Resolves a conflict without adding the pack: `kept` is another version of it. */
void pack_importer_keep_existing(PackImporter *importer, const LibraryPack *kept);
