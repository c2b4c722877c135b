/* The undo history of a document: one complete text for each step.
 *
 * Memory: the history owns the texts. A zeroed EditHistory is empty. */
#pragma once

#include "base/buffer.h"
#include "features/editor/document/field_path.h"

/* Beyond either limit the oldest entries are dropped, but one undo step always remains. */
constexpr int32_t HISTORY_ENTRIES_MAX = 200;
constexpr size_t HISTORY_BYTES_MAX = 8 * 1024 * 1024;

/* The values appear in CSS class names. */
typedef enum { EDITOR_TAB_DRAW, EDITOR_TAB_FORM, EDITOR_TAB_TEST } EditorTab;

/* What the editor displays. Each entry records one, so that undo and redo show what they changed.
 */
typedef struct {
    EditorTab tab;
    FieldPath page; /* Of EDITOR_TAB_FORM. */
    int32_t map;    /* The index of the map that is drawn, played and tested. */
} EditorLocation;

typedef enum { HISTORY_UNDO = -1, HISTORY_REDO = 1 } HistoryDirection;

/* Consecutive changes with the same key, other than MERGE_KEY_NONE, form one undo step. */
typedef uint64_t MergeKey;

constexpr MergeKey MERGE_KEY_NONE = 0;

typedef struct {
    Buffer text;
    EditorLocation location; /* Where the change that produced `text` was made. */
} HistoryEntry;

typedef struct {
    int32_t count;
    int32_t current;    /* The index of the entry in effect. */
    MergeKey merge_key; /* Of the latest change. Set it to MERGE_KEY_NONE to end that undo step. */
    HistoryEntry entries[HISTORY_ENTRIES_MAX + 1];
} EditHistory;

/* Frees the texts and leaves `history` empty. */
void edit_history_clear(EditHistory *history);

/* Returns the current text, which is empty for an empty history. */
const Buffer *edit_history_get_text(const EditHistory *history);

/* Makes `entry` current, taking ownership of its text, and drops the redo entries. */
void edit_history_push(EditHistory *history, HistoryEntry entry, MergeKey merge_key);

bool edit_history_can_step(const EditHistory *history, HistoryDirection direction);

/* Undoes or redoes one step, which edit_history_can_step() must allow. Returns the location of the
 * change. */
EditorLocation edit_history_step(EditHistory *history, HistoryDirection direction);
