#include "features/editor/panels/drafts_dialog.h"

#include "features/editor/panels/editor_widgets.h"
#include "ui/pack_text.h"

constexpr int32_t MS_PER_MINUTE = 60'000;
constexpr int32_t MINUTES_PER_HOUR = 60;
constexpr int32_t MINUTES_PER_DAY = 24 * MINUTES_PER_HOUR;

static Text format_age(int64_t age_ms) {
    int32_t minutes = clamp32(age_ms / MS_PER_MINUTE, 0, INT32_MAX);
    if (minutes < 2) return TR("Just now");
    if (minutes < 2 * MINUTES_PER_HOUR) return locale_format_time_ago(minutes, TIME_UNIT_MINUTE);
    if (minutes < 2 * MINUTES_PER_DAY)
        return locale_format_time_ago(minutes / MINUTES_PER_HOUR, TIME_UNIT_HOUR);
    return locale_format_time_ago(minutes / MINUTES_PER_DAY, TIME_UNIT_DAY);
}

/* Deleting takes two presses. Between them, View.entry is the draft's index plus one. */
static void write_draft(Buffer *out, const DraftEntry *draft, int32_t index, int64_t now_unix_ms) {
    Text detail = draft->is_deferred ? TR("It could not be saved yet")
                                     : format_age(now_unix_ms - draft->saved_unix_ms);
    ui_write_button(out, &(Button){.label = draft->name,
                                   .detail = detail.text,
                                   .action = editor_action_make(EDITOR_OPEN_DRAFT, index)});
    ui_write_button(out, &(Button){.label = TR("Delete {name}", ARG_TEXT("name", draft->name)).text,
                                   .icon = ICON("trash"),
                                   .action = {.kind = ACTION_SELECT_ENTRY, .value = index + 1},
                                   .icon_only = true});
}

static void write_delete_confirmation(Buffer *out, const DraftEntry *draft, int32_t index) {
    ui_write_button(out, &(Button){.label = _("Delete for good"),
                                   .detail = draft->name,
                                   .classes = "danger",
                                   .action = editor_action_make(EDITOR_DELETE_DRAFT, index)});
    ui_write_button(out, &(Button){.label = _("Keep"),
                                   .icon = ICON("undo-2"),
                                   .action = {.kind = ACTION_SELECT_ENTRY, .value = 0},
                                   .icon_only = true});
}

static void write_templates(Buffer *out, const View *view) {
    /* TRANSLATORS: The heading over the buttons of the built-in games. */
    html_append(out, "<h3>%s</h3><div class=picker>", _("Make a game that starts from"));
    for (int32_t i = 0; i < view->game_count; i++) {
        const Pack *pack = view->games[i].pack;
        if (!pack) continue;
        editor_begin_button(
            out,
            &(EditorButton){.classes = "picker-item", .verb = EDITOR_CREATE_DRAFT, .value = i});
        portrait_key_write_canvas(out, &(PortraitKey){.subject = PORTRAIT_ISLAND, .game = i});
        html_append(out, "%s</button>", pack_text_translate(pack, pack->name));
    }
    html_append(out, "</div>");
}

void drafts_dialog_write(Buffer *out, const View *view, const DraftList *drafts,
                         int64_t now_unix_ms) {
    ui_begin_dialog(out, view, _("Create"), "create");
    html_append(out, "<div class='body stack'>");
    write_templates(out, view);
    if (drafts->count > 0) html_append(out, "<h3>%s</h3>", _("Your drafts"));
    for (int32_t i = 0; i < drafts->count; i++) {
        html_append(out, "<div class=row>");
        if (view->entry == i + 1)
            write_delete_confirmation(out, &drafts->entries[i], i);
        else
            write_draft(out, &drafts->entries[i], i, now_unix_ms);
        html_append(out, "</div>");
    }
    editor_write_button(out, &(EditorButton){_("Open a pack file"), ICON("folder-open"), "plain",
                                             .verb = EDITOR_OPEN_FILE});
    html_append(out, "</div>");
    ui_end_dialog(out);
}
