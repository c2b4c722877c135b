#include "ui/title_screen.h"

#include "ui/arcade_panels.h"
#include "ui/buttons.h"
#include "ui/campaign.h"
#include "ui/pack_text.h"
#include "ui/saved_runs_dialog.h"

static void write_play_buttons(Buffer *out, const View *view) {
    const GameEntry *game = &view->games[view->game];
    const Pack *pack = game->pack;
    bool has_saved_run = view->saved_run_count > 0, has_campaign = campaign_exists(game);
    int32_t map = has_campaign ? campaign_get_next_map(game) : 0;
    ActionKind play = has_campaign ? ACTION_PLAY_CAMPAIGN : ACTION_PLAY_QUICK;
    if (has_saved_run)
        ui_write_button(out,
                        &(Button){.label = _("Continue"),
                                  .detail = saved_runs_dialog_format_title(view->saved_runs).text,
                                  .icon = ICON("play"),
                                  .classes = "primary big hero",
                                  .action = {.kind = ACTION_CONTINUE},
                                  .autofocus = true});
    ui_write_button(
        out, &(Button){.label = _("Play"),
                       .detail = pack ? pack_text_translate(pack, pack->maps[map].name) : nullptr,
                       .icon = ICON("play"),
                       .classes = has_saved_run ? "gold big" : "primary big hero",
                       .action = {.kind = play, .value = map},
                       .autofocus = !has_saved_run});
    html_append(out, "<div class=row>");
    if (has_campaign) ui_write_screen_button(out, SCREEN_CAMPAIGN, "sky");
    if (pack) {
        ui_write_screen_button(out, SCREEN_QUICK_PLAY, "sky");
    } else {
        ui_write_difficulty_buttons(out, view);
        view_write_slot(out, view, UI_SLOT_QUICK_PLAY);
    }
    html_append(out, "</div>");
}

/* The image is the first upgradable tower, at the top rank of its first branch. */
void title_screen_write_mascot(Buffer *out, const View *view, int32_t game) {
    const Pack *pack = view->games[game].pack;
    if (!pack) {
        arcade_panel_write_mascot(out);
        return;
    }
    int32_t kind = 0;
    while (kind + 1 < pack->tower_count && !pack->towers[kind].branches[0].rank_count) kind++;
    /* A custom pack usually inherits its first towers, so its last one is more distinctive. */
    if (game >= view->game_count) kind = pack->tower_count - 1;
    portrait_key_write_canvas(
        out,
        &(PortraitKey){PORTRAIT_TOWER, game, kind, {pack->towers[kind].branches[0].rank_count, 0}});
}

void title_screen_write_game_tile(Buffer *out, const View *view, int32_t game) {
    const GameEntry *entry = &view->games[game];
    ui_begin_button(out, &(Button){.classes = "tile",
                                   .action = {.kind = ACTION_SELECT_GAME, .value = game},
                                   .toggle = toggle_from_bool(game == view->game)});
    title_screen_write_mascot(out, view, game);
    html_append(out, "<span class=name>%s</span></button>",
                pack_text_translate(entry->pack, entry->name));
}

static void write_game_tiles(Buffer *out, const View *view) {
    html_append(out, "<div class=games role=group aria-label='%s'>", _("Game"));
    for (int32_t i = 0; i < view->game_count; i++) title_screen_write_game_tile(out, view, i);
    view_write_slot(out, view, UI_SLOT_TITLE_GAMES);
    html_append(out, "</div>");
}

void title_screen_write(Buffer *out, const View *view) {
    const GameEntry *game = &view->games[view->game];
    html_append(out,
                "<div id=title class=title><div class=title-header>"
                "<svg class=logo viewBox='0 0 680 230' aria-hidden=true><use href='#logo'/></svg>");
    html_append(out, "<p class=tagline>%s</p></div><div class=title-actions>",
                pack_text_translate(game->pack, game->description));
    write_play_buttons(out, view);
    html_append(out, "<div class='row more'>");
    view_write_slot(out, view, UI_SLOT_TITLE_ACTIONS);
    html_append(out, "</div></div>");
    if (view->game_count > 1) write_game_tiles(out, view);
    html_append(out, "<div class=title-toolbar>");
    if (view->saved_run_count > 0) ui_write_dialog_button(out, DIALOG_SAVED_RUNS, true);
    view_write_slot(out, view, UI_SLOT_TITLE_TOOLBAR);
    if (view_get_pack(view)) ui_write_dialog_button(out, DIALOG_ALMANAC, true);
    ui_write_dialog_button(out, DIALOG_SETTINGS, true);
    html_append(out, "</div></div>");
}
