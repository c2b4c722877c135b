#include "features/replays/replay_list.h"

#include "base/integer_math.h"
#include "base/memory.h"
#include "features/common/feature_buttons.h"
#include "features/common/run_labels.h"
#include "features/replays/replay_actions.h"

constexpr int32_t ENTRIES_PER_PAGE = 20;

void replay_list_handle_action(ReplayList *list, const Action *action) {
    const RunArchive *archive = list->archive;
    int32_t index = action->value;
    uint64_t entry_id = index >= 0 && index < archive->count ? archive->entries[index].id : 0;
    switch (action->verb) {
    case REPLAY_VERB_CONTINUE_WON:
        if (entry_id) session_controller_continue_won_run(list->controller, entry_id);
        break;
    case REPLAY_VERB_SELECT_DELETION: list->deletion_id = entry_id; break;
    case REPLAY_VERB_CONFIRM_DELETION:
        if (list->deletion_id)
            session_controller_remove_stored_run(list->controller, list->deletion_id);
        list->deletion_id = 0;
        break;
    case REPLAY_VERB_SHOW_PAGE: list->page_index = action->value; break;
    default: break;
    }
}

/* Entries of equal time keep the order of the archive. */
static int compare_entries(const void *first, const void *second) {
    const RunEntry *a = *(const RunEntry *const *)first, *b = *(const RunEntry *const *)second;
    if (a->finished != b->finished) return a->finished - b->finished;
    if (a->saved_unix_ms != b->saved_unix_ms) return a->saved_unix_ms > b->saved_unix_ms ? -1 : 1;
    return (a > b) - (a < b);
}

static Text format_entry_detail(const RunEntry *entry) {
    int32_t round = entry->summary.round;
    int64_t score = entry->summary.score;
    if (!entry->finished)
        return TRN("Saved, round {round} · {count} point", "Saved, round {round} · {count} points",
                   score, ARG_INT("round", round), ARG_COMPACT("count", score));
    if (run_entry_is_won(entry))
        return TRN("Won, round {round} · {count} point", "Won, round {round} · {count} points",
                   score, ARG_INT("round", round), ARG_COMPACT("count", score));
    if (entry->endless)
        return TRN("Endless, round {round} · {count} point",
                   "Endless, round {round} · {count} points", score, ARG_INT("round", round),
                   ARG_COMPACT("count", score));
    return TRN("Lost, round {round} · {count} point", "Lost, round {round} · {count} points", score,
               ARG_INT("round", round), ARG_COMPACT("count", score));
}

static void write_icon_button(Buffer *out, const char *label, const char *icon, ReplayVerb verb,
                              int32_t value) {
    feature_write_icon_button(out, label, icon, nullptr, FEATURE_REPLAYS, verb, value);
}

static void write_entry(Buffer *out, const ReplayList *list, const RunEntry *entry) {
    Text title = text_format("%s · %s", run_label_get_stored_map_name(&entry->summary),
                             ui_get_difficulty_label(entry->summary.difficulty));
    int32_t index = (int32_t)(entry - list->archive->entries);
    if (entry->id == list->deletion_id) {
        ui_write_button(out,
                        &(Button){.label = _("Delete for good"),
                                  .detail = title.text,
                                  .classes = "danger",
                                  .action = replay_make_action(REPLAY_VERB_CONFIRM_DELETION, 0)});
        write_icon_button(out, C_("do not delete", "Keep"), ICON("undo-2"),
                          REPLAY_VERB_SELECT_DELETION, -1);
        return;
    }
    ui_write_button(out, &(Button){.label = title.text,
                                   .detail = format_entry_detail(entry).text,
                                   .icon = ICON("film"),
                                   .classes = "stored-run",
                                   .action = replay_make_action(REPLAY_VERB_WATCH_STORED, index)});
    if (session_get_run(list->session)) return;
    if (run_entry_is_won(entry))
        write_icon_button(out, _("Play on in Endless"), ICON("infinity"), REPLAY_VERB_CONTINUE_WON,
                          index);
    write_icon_button(out, _("Delete"), ICON("trash"), REPLAY_VERB_SELECT_DELETION, index);
}

static void write_page_button(Buffer *out, const char *label, int32_t page_index,
                              int32_t page_count) {
    Button button = {.label = label};
    if (page_index >= 0 && page_index < page_count)
        button.action = replay_make_action(REPLAY_VERB_SHOW_PAGE, page_index);
    ui_write_button(out, &button);
}

static void write_page(Buffer *out, const ReplayList *list) {
    const RunArchive *archive = list->archive;
    const RunEntry **entries = NEW(const RunEntry *, archive->count);
    for (int32_t i = 0; i < archive->count; i++) entries[i] = &archive->entries[i];
    qsort((void *)entries, (size_t)archive->count, sizeof *entries, compare_entries);

    int32_t page_count = (archive->count + ENTRIES_PER_PAGE - 1) / ENTRIES_PER_PAGE;
    int32_t page_index = clamp32(list->page_index, 0, page_count - 1);
    if (page_count > 1) {
        html_append(out, "<div class=row>");
        write_page_button(out, C_("runs", "Newer"), page_index - 1, page_count);
        write_page_button(out, C_("runs", "Older"), page_index + 1, page_count);
        html_append(out, "</div>");
    }
    html_append(out, "<div class=columns>");
    int32_t first_index = page_index * ENTRIES_PER_PAGE;
    for (int32_t i = first_index; i < min32(first_index + ENTRIES_PER_PAGE, archive->count); i++) {
        html_append(out, "<div class=row>");
        write_entry(out, list, entries[i]);
        html_append(out, "</div>");
    }
    html_append(out, "</div>");
    free((void *)entries);
}

void replay_list_write(Buffer *out, const ReplayList *list) {
    html_append(out, "<div class='body stack'>");
    feature_write_button(out, _("Open a script or a save"), ICON("folder-open"), "sky",
                         FEATURE_REPLAYS, REPLAY_VERB_PICK_FILE, 0);
    if (list->archive->count)
        write_page(out, list);
    else
        html_append(out, "<p class='note empty-state'>%s</p>",
                    _("Every run that you play can be watched here."));
    html_append(out, "</div>");
}
