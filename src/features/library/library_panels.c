#include "features/library/library_panels.h"

#include "features/common/feature_buttons.h"
#include "features/library/library_actions.h"
#include "ui/title_screen.h"

constexpr int32_t TILE_COUNT_MAX = 3;

void library_panel_write_tiles(Buffer *out, const PackCollection *collection) {
    const View *view = collection->view;
    bool is_built_in_selected = view->game < view->game_count;
    int32_t free_tile_count = is_built_in_selected ? TILE_COUNT_MAX : TILE_COUNT_MAX - 1;
    html_append(out, "<div class=custom-games>");
    for (const LibraryPack *pack = collection->packs; pack; pack = pack->next) {
        bool is_selected = pack->game_index == view->game;
        if (!is_selected && (pack->game_index < 0 || free_tile_count == 0)) continue;
        if (!is_selected) free_tile_count--;
        title_screen_write_game_tile(out, view, pack->game_index);
    }
    ui_write_button(out,
                    &(Button){.label = _("Library"),
                              .detail = locale_format_integer(collection->count).text,
                              .icon = ICON("library-big"),
                              .classes = "tile library-tile",
                              .action = {.kind = ACTION_OPEN_DIALOG,
                                         .value = (int32_t)dialog_from_feature(FEATURE_LIBRARY)}});
    html_append(out, "</div>");
}

static Text format_contents(const Pack *pack) {
    return text_format("%s · %s", TRN("{count} map", "{count} maps", pack->map_count).text,
                       TRN("{count} tower", "{count} towers", pack->tower_count).text);
}

/* ---- The list ---- */

static void write_select_button(Buffer *out, const View *view, const LibraryPack *pack) {
    bool is_playable = pack->game_index >= 0;
    Button button = {.classes = "pack",
                     .action = library_make_action(LIBRARY_VERB_SELECT, pack->id)};
    if (!is_playable) button.action.kind = ACTION_NONE;
    ui_begin_button(out, &button);
    if (is_playable) title_screen_write_mascot(out, view, pack->game_index);
    html_append(out, "<span class=label>%s <small>%s", pack->metadata.name,
                is_playable ? format_contents(view->games[pack->game_index].pack).text
                            : pack->error.message);
    /* TRANSLATORS: follows the description of a pack that the browser could not store. */
    if (!pack->is_stored) html_append(out, " · %s", _("not stored"));
    html_append(out, "</small></span></button>");
}

static void write_icon_button(Buffer *out, Message label, const char *icon, Action action,
                              bool autofocus) {
    ui_write_button(out, &(Button){.label = i18n_format_message(label).text,
                                   .icon = icon,
                                   .action = action,
                                   .icon_only = true,
                                   .autofocus = autofocus});
}

static void write_pack_buttons(Buffer *out, const View *view, const LibraryPack *pack) {
    const char *name = pack->metadata.name;
    write_select_button(out, view, pack);
    if (pack->text.length) {
        write_icon_button(out, MSG("Edit {pack}", ARG_TEXT("pack", name)), ICON("pencil"),
                          (Action){.kind = ACTION_EDIT_PACK, .value = pack->id}, false);
        write_icon_button(out, MSG("Share {pack}", ARG_TEXT("pack", name)), ICON("share-2"),
                          library_make_action(LIBRARY_VERB_SHARE, pack->id), false);
    }
    write_icon_button(out, MSG("Remove {pack}", ARG_TEXT("pack", name)), ICON("trash"),
                      (Action){.kind = ACTION_SELECT_ENTRY, .value = pack->id}, false);
}

static void write_removal_confirmation(Buffer *out, const LibraryPack *pack) {
    const char *name = pack->metadata.name;
    ui_write_button(out, &(Button){.label = TR("Remove {pack}", ARG_TEXT("pack", name)).text,
                                   .detail = _("Its saved runs and medals stay"),
                                   .classes = "pack danger",
                                   .action = library_make_action(LIBRARY_VERB_REMOVE, pack->id)});
    write_icon_button(out, MSG("Keep {pack}", ARG_TEXT("pack", name)), ICON("undo-2"),
                      (Action){.kind = ACTION_SELECT_ENTRY}, true);
}

/* Removing a pack takes two presses. Between them, `view->entry` is its id. */
static void write_list(Buffer *out, const PackCollection *collection) {
    for (const LibraryPack *pack = collection->packs; pack; pack = pack->next) {
        html_append(out, "<div class=row>");
        if (collection->view->entry == pack->id)
            write_removal_confirmation(out, pack);
        else
            write_pack_buttons(out, collection->view, pack);
        html_append(out, "</div>");
    }
    if (!collection->packs)
        html_append(out, "<p class=note>%s</p>",
                    _("Packs that you make, open or get as a link are kept here."));
    html_append(out, "</div><div class=row>");
    feature_write_button(out, _("Open a pack file"), ICON("folder-open"), "sky", FEATURE_LIBRARY,
                         LIBRARY_VERB_PICK_FILE, 0);
}

/* ---- Conflicts ---- */

static void write_decision_button(Buffer *out, const char *label, LibraryVerb verb,
                                  int32_t pack_id) {
    bool is_new_game = verb == LIBRARY_VERB_USE_NEW_KEY;
    ui_write_button(out, &(Button){.label = label,
                                   .detail = is_new_game ? _("It has progress of its own")
                                                         : _("Medals and models carry over"),
                                   .classes = is_new_game ? "sky" : "gold",
                                   .action = library_make_action(verb, pack_id)});
}

static void write_conflict(Buffer *out, const PackCollection *collection, ImportConflict conflict) {
    const Game *game = conflict.game;
    Text contents = format_contents(game->pack);
    const char *question =
        conflict.is_key_orphaned
            /* TRANSLATORS: {contents} is like "2 maps · 6 towers". */
            ? N_("{pack} ({contents}) has the key “{key}”, like a pack that you removed. Is it the "
                 "same game?")
            /* TRANSLATORS: {contents} is like "2 maps · 6 towers". */
            : N_("{pack} ({contents}) has the key “{key}”, like a pack that you have. Is it the "
                 "same game?");
    if (conflict.is_from_backup) /* TRANSLATORS: {contents} is like "2 maps · 6 towers". */
        question = N_("The backup's {pack} ({contents}) has the key “{key}”, like a different pack "
                      "that you have. Is it the same game?");
    html_append(out, "<p>");
    html_append_message(out,
                        MSG_FROM(question, ARG_TEXT("pack", game->name),
                                 ARG_TEXT("contents", contents.text), ARG_TEXT("key", game->key)));
    html_append(out, "</p>");

    if (conflict.is_key_orphaned)
        write_decision_button(out, _("Carry on"), LIBRARY_VERB_INHERIT, 0);
    for (const LibraryPack *pack = collection->packs; pack; pack = pack->next) {
        if (!pack_import_conflicts_with(game, pack)) continue;
        const char *name = pack->metadata.name;
        if (conflict.is_from_backup)
            write_decision_button(out, TR("Keep my {pack}", ARG_TEXT("pack", name)).text,
                                  LIBRARY_VERB_KEEP_EXISTING, pack->id);
        write_decision_button(out, TR("Replace {pack}", ARG_TEXT("pack", name)).text,
                              LIBRARY_VERB_REPLACE, pack->id);
    }
    write_decision_button(out, conflict.is_key_orphaned ? _("Start afresh") : _("Keep both"),
                          LIBRARY_VERB_USE_NEW_KEY, 0);
}

void library_panel_write_dialog(Buffer *out, const PackCollection *collection,
                                ImportConflict conflict) {
    ui_begin_dialog(out, collection->view, _("Library"), "library");
    html_append(out, "<div class='body stack'>");
    if (conflict.game)
        write_conflict(out, collection, conflict);
    else
        write_list(out, collection);
    html_append(out, "</div>");
    ui_end_dialog(out);
}
