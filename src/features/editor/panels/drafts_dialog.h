/* The Create dialog, which starts, opens and deletes drafts. */
#pragma once

#include "features/editor/document/draft_store.h"
#include "ui/view.h"

/* `now_unix_ms` is the time from which the drafts' ages are counted. */
void drafts_dialog_write(Buffer *out, const View *view, const DraftList *drafts,
                         int64_t now_unix_ms);
