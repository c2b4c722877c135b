#include "ui/results_dialog.h"

#include "ui/arcade_panels.h"
#include "ui/buttons.h"
#include "ui/goal_text.h"
#include "ui/pack_text.h"
#include "ui/run_caption.h"

static constexpr int32_t TOP_RESULT_COUNT = 5;

static void write_medal(Buffer *out, const View *view) {
    static const char *const ASSISTED_LABELS[MEDAL_COUNT] = {
        [MEDAL_BRONZE] = N_("Bronze medal, assisted"),
        [MEDAL_SILVER] = N_("Silver medal, assisted"),
        [MEDAL_GOLD] = N_("Gold medal, assisted"),
    };
    const Rules *rules = &defense_get_map(view->defense)->rules;
    Medal medal = defense_get_medal(view->defense);
    /* Only the campaign keeps medals. */
    if (medal == MEDAL_NONE || !view->campaign || defense_get_setup(view->defense)->sandbox) return;
    ui_write_medal(out, medal);
    html_append(out, "<p class=award>%s",
                view->assisted ? i18n_translate(ASSISTED_LABELS[medal])
                               : ui_get_medal_label(medal));
    if (medal != MEDAL_GOLD) {
        Text goal = medal == MEDAL_SILVER ? TR("Keep {percent} of your lives for gold",
                                               ARG_PERCENT("percent", rules->gold_percent))
                                          : TR("Keep {percent} of your lives for silver",
                                               ARG_PERCENT("percent", rules->silver_percent));
        html_append(out, "<small>%s</small>", goal.text);
    }
    html_append(out, "</p>");
}

static void write_missed_goal(Buffer *out, const View *view) {
    const Pack *pack = view_get_pack(view);
    const Map *map = defense_get_map(view->defense);
    int64_t amount = map->rules.goal.kind == GOAL_CASH
                         ? defense_get_status(view->defense)->cash
                         : defense_get_progress(view->defense)->goal_kill_count;
    /* TRANSLATORS: Explains a defeat. It follows the goal, such as "Hold 5,000 cash". */
    Text detail = TR("The last {wave} ended with {amount} of {total}.",
                     ARG_TEXT("wave", pack_text_get_term(pack, PACK_TERM_WAVE)),
                     ARG_NUMBER("amount", amount), ARG_NUMBER("total", map->rules.goal.amount));
    html_append(out, "<p class=award>%s<small>%s</small></p>", goal_text_format(pack, map).text,
                detail.text);
}

static void write_defense_results(Buffer *out, const View *view) {
    const Pack *pack = view_get_pack(view);
    const GameStatus *status = defense_get_status(view->defense);
    write_medal(out, view);
    if (goal_text_is_missed(status)) write_missed_goal(out, view);
    run_caption_write(out, view);
    html_append(out, "<dl class='stats large'>");
    ui_write_stat(out, _("Score"), locale_format_compact(status->score).text);
    ui_write_stat(out, pack_text_get_label(pack, PACK_TERM_WAVE).text,
                  locale_format_compact(status->round).text);
    ui_write_stat(out, pack_text_get_label(pack, PACK_TERM_KILLS).text,
                  locale_format_compact(defense_get_progress(view->defense)->kills).text);
    ui_write_stat(out, _("Lives"), locale_format_compact(status->lives).text);
    html_append(out, "</dl>");
}

/* Lists the top results, and this run at any rank. Its row holds the name field. */
static void write_score_table(Buffer *out, const View *view) {
    const Pack *pack = view->defense ? view_get_pack(view) : nullptr;
    html_append(
        out,
        "<table "
        "class=scores><thead><tr><th>%s</th><th>%s</th><th>%s</th><th>%s</th></tr></thead><tbody>",
        C_("ranking", "Place"), _("Name"), pack_text_get_label(pack, PACK_TERM_WAVE).text,
        _("Score"));
    for (int32_t i = 0; i < view->result_count; i++) {
        const RunSummary *result = &view->results[i];
        bool is_own = i == view->own_result_index;
        if (!is_own && i >= TOP_RESULT_COUNT) continue;
        html_append(out, "<tr%s><td>%d</td><td>", is_own ? " id=own-result" : "", i + 1);
        if (is_own)
            ui_write_name_field(out, view);
        else
            /* TRANSLATORS: Stands for the name of a player who has not entered one. */
            html_append(out, "%s", *result->player ? result->player : _("Nameless"));
        html_append(out, "</td><td>%d</td><td>%s</td></tr>", result->round,
                    locale_format_compact(result->score).text);
    }
    html_append(out, "</tbody></table>");
}

static void write_victory_buttons(Buffer *out, const View *view) {
    const Pack *pack = view_get_pack(view);
    int32_t next_map = defense_get_setup(view->defense)->map + 1;
    bool has_next_map = view->campaign && next_map < pack->map_count;
    if (has_next_map)
        ui_write_button(out,
                        &(Button){.label = C_("map", "Next"),
                                  .detail = pack_text_translate(pack, pack->maps[next_map].name),
                                  .icon = ICON("arrow-right"),
                                  .classes = "primary",
                                  .action = {.kind = ACTION_PLAY_CAMPAIGN, .value = next_map},
                                  .autofocus = true});
    /* TRANSLATORS: A button that continues a won run with endless waves. */
    Button endless =
        button_make_for_command(view, _("Endless"), (Command){.kind = COMMAND_ENDLESS});
    endless.icon = ICON("infinity");
    endless.classes = "gold";
    endless.autofocus = !has_next_map;
    ui_write_button(out, &endless);
}

static void write_actions(Buffer *out, const View *view, bool is_won) {
    html_append(out, "<div class=row>");
    if (is_won) write_victory_buttons(out, view);
    view_write_slot(out, view, UI_SLOT_RESULTS_ACTIONS);
    ui_write_restart_button(
        out, view,
        (Button){.label = is_won || view->invaders ? _("Play again") : _("Start over"),
                 .classes = is_won ? "" : "primary",
                 .autofocus = !is_won});
    ui_write_screen_button(out, SCREEN_TITLE, "");
    html_append(out, "</div>");
}

static const char *get_title(const View *view, bool is_won) {
    if (view->invaders) return _("Game over");
    if (is_won) return _("Victory!");
    if (goal_text_is_missed(view_get_status(view))) return _("Goal missed");
    /* TRANSLATORS: The title when an endless run is lost. */
    if (defense_get_progress(view->defense)->endless) return _("Well fought");
    /* TRANSLATORS: The title of a defeat. The keep is the castle that the player defends. */
    return _("The keep fell");
}

void results_dialog_write(Buffer *out, const View *view) {
    if (!view_get_status(view)) return;
    bool is_won = view->defense && defense_get_status(view->defense)->phase == PHASE_WON;
    ui_begin_dialog(out, view, get_title(view, is_won), is_won ? "results won" : "results lost");
    html_append(out, "<div class=body tabindex=0><div class=stack>");
    (view->invaders ? arcade_panel_write_results : write_defense_results)(out, view);
    html_append(out, "<div class='row more'>");
    view_write_slot(out, view, UI_SLOT_RESULTS);
    html_append(out, "</div></div>");
    if (view->result_count > 0) write_score_table(out, view);
    html_append(out, "</div>");
    write_actions(out, view, is_won);
    ui_end_dialog(out);
}
