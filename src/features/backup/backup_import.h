/* Merges a backup file into storage, and shows the outcome as a notice. The file is read twice: the
 * first pass validates all of it, and only the second stores anything.
 *
 * Memory: an import in progress may have a request pending, so free it only when the RequestQueue
 * will complete no more requests. */
#pragma once

#include "features/backup/backup_format.h"
#include "features/library/library_feature.h"

typedef struct BackupImport BackupImport;

/* Every pointer must outlive the BackupImport. */
typedef struct {
    Platform *platform;
    JobQueue *jobs;
    RequestQueue *requests;
    Store *store;
    View *view;
    LibraryFeature *library;
} BackupImportDependencies;

typedef enum {
    BACKUP_IMPORT_IDLE,
    BACKUP_IMPORT_VALIDATING,
    BACKUP_IMPORT_MERGING
} BackupImportPass;

BackupImport *backup_import_new(BackupImportDependencies dependencies);
void backup_import_free(BackupImport *importer);

/* Requires BACKUP_IMPORT_IDLE. `file_name`, which is copied, names an offered file of `size` bytes.
 */
void backup_import_start(BackupImport *importer, const char *file_name, double size);

BackupImportPass backup_import_get_pass(const BackupImport *importer);

/* Returns the progress of the current pass, from 0 to 100. */
int32_t backup_import_get_percent(const BackupImport *importer);
