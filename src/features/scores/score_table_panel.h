/* The markup of one score table, from this browser's archive or from the server. */
#pragma once

#include "app/storage/run_archive.h"
#include "features/scores/score_client.h"
#include "features/scores/score_filters.h"

/* Nothing in it is retained. */
typedef struct {
    const ScoreFilters *filters;
    const RunArchive *archive;
    const ScoreClient *client;
    uint64_t own_local_id; /* The rows to highlight, or 0. */
    int32_t own_server_id;
    const char *status; /* The translated outcome of the latest submission, or "". */
} ScoreTableModel;

/* Appends the table that `model->filters` select, with the choice of its source. */
void score_table_write(Buffer *out, const ScoreTableModel *model);
