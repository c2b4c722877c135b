#include "ui/map_select.h"

#include "ui/campaign.h"
#include "ui/goal_text.h"
#include "ui/hero_select.h"
#include "ui/pack_text.h"
#include "ui/widgets.h"

static void write_assisted_record(Buffer *out, const MapRecord *record, int32_t difficulty,
                                  const char *wave, bool is_campaign) {
    int64_t score = record->best_score[difficulty];
    html_append(out, " <span class=assisted>");
    html_append_icon(out, ICON("life-buoy"));
    if (is_campaign && record->medals[difficulty]) {
        Buffer medal = {};
        ui_write_medal(&medal, record->medals[difficulty]);
        /* TRANSLATORS: The best result of a run with aids. {medal} is a picture. */
        html_append_message(out, MSG("Assisted: {medal} · {score}", ARG_HTML("medal", medal.data),
                                     ARG_COMPACT("score", score)));
        buffer_free(&medal);
    } else {
        html_append_message(out, MSG("Assisted: {wave} {round} · {score}", ARG_TEXT("wave", wave),
                                     ARG_INT("round", record->best_round[difficulty]),
                                     ARG_COMPACT("score", score)));
    }
    html_append(out, "</span>");
}

static void write_records(Buffer *out, const View *view, int32_t map_index, bool is_campaign) {
    const GameEntry *game = &view->games[view->game];
    const MapRecord *record = &game->records[map_record_get_index(game->pack, map_index, false)];
    const MapRecord *assisted = &game->records[map_record_get_index(game->pack, map_index, true)];
    const char *wave = pack_text_get_term(game->pack, PACK_TERM_WAVE);
    int32_t difficulty = view->settings.values[SETTING_DIFFICULTY];
    html_append(out, "<span class=record>");
    if (is_campaign) ui_write_medal(out, record->medals[difficulty]);
    if (record->best_round[difficulty]) {
        /* TRANSLATORS: A map's best result, as in "Best: round 12 · 4,500". */
        Text best = TR("Best: {wave} {round} · {score}", ARG_TEXT("wave", wave),
                       ARG_INT("round", record->best_round[difficulty]),
                       ARG_COMPACT("score", record->best_score[difficulty]));
        html_append(out, "<span>%s</span>", best.text);
    }
    if (assisted->best_round[difficulty])
        write_assisted_record(out, assisted, difficulty, wave, is_campaign);
    html_append(out, "</span>");
}

static void write_map_card(Buffer *out, const View *view, int32_t map_index, bool is_campaign) {
    const GameEntry *game = &view->games[view->game];
    const Pack *pack = game->pack;
    const Map *map = &pack->maps[map_index];
    bool is_unlocked = !is_campaign || campaign_is_map_unlocked(game, map_index);
    ActionKind play = is_campaign ? ACTION_PLAY_CAMPAIGN : ACTION_PLAY_QUICK;
    int32_t focused_index = is_campaign ? campaign_get_next_map(game) : 0;
    ui_begin_button(
        out, &(Button){.classes = "map",
                       .action = {.kind = is_unlocked ? play : ACTION_NONE, .value = map_index},
                       .autofocus = map_index == focused_index});
    html_append(out, "<span class=map-thumbnail data-theme='%s'>", map->theme);
    ui_write_portrait(out, view, PORTRAIT_ISLAND, map_index);
    if (is_campaign) html_append(out, "<b class=number>%d</b>", map_index + 1);
    if (!is_unlocked) html_append_icon(out, ICON("lock"));
    html_append(out, "</span> <span class=name>%s</span> <span class=note>%s",
                pack_text_translate(pack, map->name), pack_text_translate(pack, map->description));
    if (map->rules.goal.kind != GOAL_WAVES)
        html_append(out, " <b class=map-goal>%s</b>", goal_text_format(pack, map).text);
    html_append(out, "</span> ");
    if (is_unlocked) {
        write_records(out, view, map_index, is_campaign);
    } else {
        const char *previous_name =
            pack_text_translate(pack, pack->maps[campaign_get_required_map(game, map_index)].name);
        html_append(out, "<span class=record>%s</span>",
                    TR("Win {map} first", ARG_TEXT("map", previous_name)).text);
    }
    html_append(out, "</button>");
}

static void write_screen(Buffer *out, const View *view, bool is_campaign) {
    const Pack *pack = view_get_pack(view);
    html_append(out, "<div id=maps class=maps><header>");
    ui_write_button(out, &(Button){.label = _("Back"),
                                   .icon = ICON("arrow-left"),
                                   .action = {.kind = ACTION_SHOW_SCREEN, .value = SCREEN_TITLE},
                                   .icon_only = true});
    html_append(out, "<h2 class=ribbon>%s</h2></header><div class=cards>",
                is_campaign ? _("Campaign") : _("Quick Play"));
    for (int32_t i = 0; pack && i < pack->map_count; i++) write_map_card(out, view, i, is_campaign);
    html_append(out, "</div>");
    hero_select_write_button(out, view);
    ui_write_difficulty_buttons(out, view);
    if (!is_campaign) view_write_slot(out, view, UI_SLOT_QUICK_PLAY);
    html_append(out, "</div>");
}

void map_select_write_campaign(Buffer *out, const View *view) {
    write_screen(out, view, true);
}

void map_select_write_quick_play(Buffer *out, const View *view) {
    write_screen(out, view, false);
}
