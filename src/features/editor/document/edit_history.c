#include "features/editor/document/edit_history.h"

#include <string.h>

static void truncate_entries(EditHistory *history, int32_t count) {
    while (history->count > count) buffer_free(&history->entries[--history->count].text);
}

void edit_history_clear(EditHistory *history) {
    truncate_entries(history, 0);
    history->current = 0;
    history->merge_key = MERGE_KEY_NONE;
}

const Buffer *edit_history_get_text(const EditHistory *history) {
    return &history->entries[history->current].text;
}

static bool exceeds_limits(const EditHistory *history) {
    size_t bytes = 0;
    for (int32_t i = 0; i < history->count; i++) bytes += history->entries[i].text.capacity;
    return history->count > HISTORY_ENTRIES_MAX || bytes > HISTORY_BYTES_MAX;
}

static void drop_oldest_entry(EditHistory *history) {
    buffer_free(&history->entries[0].text);
    history->count--;
    history->current--;
    memmove(history->entries, history->entries + 1, (size_t)history->count * sizeof(HistoryEntry));
}

void edit_history_push(EditHistory *history, HistoryEntry entry, MergeKey merge_key) {
    bool replaces_current = merge_key != MERGE_KEY_NONE && merge_key == history->merge_key;
    truncate_entries(history, replaces_current ? history->current : history->current + 1);
    history->current = history->count++;
    history->entries[history->current] = entry;
    history->merge_key = merge_key;
    while (history->current > 1 && exceeds_limits(history)) drop_oldest_entry(history);
}

bool edit_history_can_step(const EditHistory *history, HistoryDirection direction) {
    int32_t target = history->current + direction;
    return target >= 0 && target < history->count;
}

EditorLocation edit_history_step(EditHistory *history, HistoryDirection direction) {
    int32_t later_entry = history->current + (direction == HISTORY_REDO);
    history->current += direction;
    history->merge_key = MERGE_KEY_NONE;
    return history->entries[later_entry].location;
}
