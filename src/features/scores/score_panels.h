/* The three pages of the scores dialog, and the buttons that open them. */
#pragma once

#include "features/replays/replays_feature.h"
#include "features/scores/score_actions.h"
#include "features/scores/score_outbox.h"
#include "features/scores/score_table_panel.h"

/* Nothing in it is retained. */
typedef struct {
    const View *view;
    ScorePage page;
    ScoreTableModel table;
    const ScoreOutbox *outbox;
    const ReplaysFeature *replays;
} ScoreDialogModel;

void score_panel_write_dialog(Buffer *out, const ScoreDialogModel *model);

/* Appends the title's button for the daily challenge that has these `options`. */
void score_panel_write_daily_button(Buffer *out, const RunOptions *options);

/* Appends the title's button for the tables. */
void score_panel_write_tables_button(Buffer *out);

/* Appends the results' button for submitting the run. */
void score_panel_write_submit_button(Buffer *out);
