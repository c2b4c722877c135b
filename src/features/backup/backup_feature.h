/* Exports and imports everything that a player owns as one file, from buttons in the settings or a
 * dropped file. It also shows that data is not saved, and offers a backup then and when the browser
 * denies persistent storage. docs/storage.md describes the format. */
#pragma once

#include "app/platform/request.h"
#include "app/plugin/feature.h"
#include "app/storage/store.h"
#include "features/library/library_feature.h"

typedef struct BackupFeature BackupFeature;

/* Every pointer must outlive the feature. */
typedef struct {
    Platform *platform;
    JobQueue *jobs;
    RequestQueue *requests;
    Store *store;
    View *view;
    LibraryFeature *library;
} BackupDependencies;

/* BACKUP_HANDLERS.destroy frees the result. */
[[nodiscard]] BackupFeature *backup_feature_new(BackupDependencies dependencies);

extern const FeatureHandlers BACKUP_HANDLERS;

/* Imports the offered file `name`, of `size` bytes, whatever its extension. */
void backup_import_file(BackupFeature *backup, const char *name, double size);
