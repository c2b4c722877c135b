/* Writes everything that is stored to a backup file, and shows the outcome as a notice.
 *
 * Memory: an export in progress has a request pending, so free it only when the RequestQueue will
 * complete no more requests. */
#pragma once

#include "features/backup/backup_format.h"
#include "ui/view.h"

typedef struct BackupExport BackupExport;

/* The arguments must outlive the result. */
BackupExport *backup_export_new(Store *store, RequestQueue *requests, View *view);
void backup_export_free(BackupExport *exporter);

/* Requires that no export is in progress. Copies `file_name`. */
void backup_export_start(BackupExport *exporter, const char *file_name);

bool backup_export_is_busy(const BackupExport *exporter);

/* Returns the progress from 0 to 100, or -1 while the total is unknown. */
int32_t backup_export_get_percent(const BackupExport *exporter);
