/* Files that the player picks or drops. `extensions` is a comma-separated list in lower case, such
 * as ".txt,.save". */
#pragma once

#include "app/platform/request.h"

/* The first bytes of every backup. */
#define BACKUP_MAGIC "PRPTBKUP"

/* Returns whether the last extension of `name` is in `extensions`, ignoring case. */
bool file_has_extension(const char *name, const char *extensions);

/* Opens the browser's file picker. Each picked file is offered to FeatureHandlers.open_file. */
void file_open_picker(RequestQueue *requests, const char *extensions);

/* Reads the file that FeatureHandlers.open_file was offered as `name`. The remaining parameters are
 * those of a Request. */
void file_request_read(RequestQueue *requests, const char *name, ResponseCallback *on_response,
                       void *context, int32_t tag);

/* Opens the offered file `name`, of `size` bytes, whatever its extension. */
typedef struct {
    void (*open_file)(void *context, const char *name, double size);
    void *context;
} FileOpener;
