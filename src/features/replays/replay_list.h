/* The list of every stored run, in pages. A run can be watched or deleted there, and a victory can
 * be continued.
 *
 * Memory: a ReplayList owns nothing. */
#pragma once

#include "app/session/session_controller.h"

/* Set the first group of fields, which must outlive it, and zero the rest. */
typedef struct {
    const RunArchive *archive;
    const Session *session;
    SessionController *controller;

    int32_t page_index;
    uint64_t deletion_id; /* The entry whose deletion awaits confirmation, or 0. */
} ReplayList;

/* Applies `action`, an ACTION_FEATURE, if its verb belongs to the list. */
void replay_list_handle_action(ReplayList *list, const Action *action);

/* Appends the body of a dialog: a file button, the unfinished runs and then the results, each
 * newest first. */
void replay_list_write(Buffer *out, const ReplayList *list);
