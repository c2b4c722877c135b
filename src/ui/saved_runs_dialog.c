#include "ui/saved_runs_dialog.h"

#include "ui/pack_text.h"
#include "ui/widgets.h"

#include <string.h>

Text saved_runs_dialog_format_title(const RunSummary *run) {
    const char *name = pack_text_translate_stored(run->game, *run->map ? run->map : run->game);
    return text_format("%s · %s", name, ui_get_difficulty_label(run->difficulty));
}

/* Returns nullptr for Invaders and for a custom pack, which need not be loaded. */
static const Pack *find_built_in_pack(const View *view, const char *game_name) {
    for (int32_t i = 0; i < view->game_count; i++)
        if (strcmp(view->games[i].name, game_name) == 0) return view->games[i].pack;
    return nullptr;
}

static Text format_progress(const View *view, const RunSummary *run) {
    const char *wave = pack_text_get_term(find_built_in_pack(view, run->game), PACK_TERM_WAVE);
    /* TRANSLATORS: A saved run, as in "Isles · round 12 · lives 150". */
    return TR("{game} · {wave} {round} · lives {lives}",
              ARG_TEXT("game", pack_text_translate_stored(run->game, run->game)),
              ARG_TEXT("wave", wave), ARG_INT("round", run->round), ARG_INT("lives", run->lives));
}

/* Deleting takes two presses. Between them, `view->entry` is the run's index plus 1. */
static void write_saved_run(Buffer *out, const View *view, int32_t index) {
    const RunSummary *run = &view->saved_runs[index];
    Text title = saved_runs_dialog_format_title(run);
    html_append(out, "<div class=row>");
    if (view->entry == index + 1) {
        ui_write_button(out, &(Button){.label = _("Delete for good"),
                                       .detail = title.text,
                                       .classes = "danger",
                                       .action = {.kind = ACTION_DISCARD_RUN, .value = index}});
        ui_write_button(out, &(Button){.label = C_("do not delete", "Keep"),
                                       .icon = ICON("undo-2"),
                                       .action = {.kind = ACTION_SELECT_ENTRY, .value = 0},
                                       .icon_only = true});
    } else {
        ui_write_button(out, &(Button){.label = title.text,
                                       .detail = format_progress(view, run).text,
                                       .action = {.kind = ACTION_CONTINUE, .value = index}});
        ui_write_button(out, &(Button){.label = _("Delete"),
                                       .icon = ICON("trash"),
                                       .action = {.kind = ACTION_SELECT_ENTRY, .value = index + 1},
                                       .icon_only = true});
    }
    html_append(out, "</div>");
}

void saved_runs_dialog_write(Buffer *out, const View *view) {
    ui_begin_dialog(out, view, _("Saved runs"), "narrow");
    html_append(out, "<div class='body stack'>");
    for (int32_t i = 0; i < view->saved_run_count; i++) write_saved_run(out, view, i);
    if (view->saved_run_count == 0)
        html_append(out, "<p class=note>%s</p>", _("No run is waiting."));
    html_append(out, "</div>");
    ui_end_dialog(out);
}
