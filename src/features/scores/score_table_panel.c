#include "features/scores/score_table_panel.h"

#include "base/i18n.h"
#include "base/integer_math.h"
#include "features/common/feature_buttons.h"
#include "features/scores/score_actions.h"

typedef struct {
    int32_t rank; /* From 1. */
    const char *player_name;
    int64_t round, score;
    bool is_own;
    bool can_submit;
    ScoreVerb watch_verb;
    int32_t id; /* The `value` of the row's actions. */
} ScoreTableRow;

/* The first row opens the table. */
static void write_row(Buffer *out, const ScoreTableRow *row) {
    if (row->rank == 1)
        html_append(out,
                    "<table class='scores ranking'><thead><tr><th>%s</th><th>%s</th><th>%s</th>"
                    "<th>%s</th><th>%s</th></tr></thead><tbody>",
                    C_("rank", "Place"), _("Name"), _("Round"), _("Score"), _("Replay"));
    const char *name = *row->player_name ? row->player_name : _("Nameless");
    html_append(
        out,
        "<tr%s><td><b>%d</b></td><td><bdi>%s</bdi></td><td>%s</td><td>%s</td><td><div class=row>",
        row->is_own ? " id=own-result" : "", row->rank, name,
        locale_format_compact(row->round).text, locale_format_integer(row->score).text);
    /* TRANSLATORS: opens the replay of the player called {name}. */
    feature_write_icon_button(out, TR("Watch {name}", ARG_TEXT("name", name)).text, ICON("play"),
                              "plain", FEATURE_SCORES, row->watch_verb, row->id);
    if (row->can_submit)
        /* TRANSLATORS: sends the result of the player called {name} to the server. */
        feature_write_icon_button(out, TR("Submit {name}", ARG_TEXT("name", name)).text,
                                  ICON("send"), "plain", FEATURE_SCORES, SCORE_VERB_SUBMIT_LOCAL,
                                  row->id);
    html_append(out, "</div></td></tr>");
}

/* Returns the number of rows. */
static int32_t write_local_rows(Buffer *out, const ScoreTableModel *model) {
    ResultTable table = score_filters_get_table(model->filters);
    bool is_ranked = score_client_ranks_game(model->client, table.options.game);
    const RunEntry *entries[RESULTS_PER_TABLE_MAX];
    int32_t row_count = run_archive_list_table(model->archive, &table, entries);
    for (int32_t i = 0; i < row_count; i++) {
        const RunEntry *entry = entries[i];
        write_row(out, &(ScoreTableRow){
                           .rank = i + 1,
                           .player_name = entry->summary.player,
                           .round = entry->summary.round,
                           .score = entry->summary.score,
                           .is_own = entry->id == model->own_local_id,
                           .can_submit = is_ranked,
                           .watch_verb = SCORE_VERB_WATCH_LOCAL,
                           .id = (int32_t)(entry - model->archive->entries),
                       });
    }
    return row_count;
}

/* Writes nothing unless the server has scores under earlier rules. */
static void write_rules_filter(Buffer *out, const ScoreClient *client) {
    constexpr int32_t button_count_max = 6;
    int32_t button_count = min32(1 + json_get_count(client->earlier_rules), button_count_max);
    if (button_count == 1) return;
    Text texts[button_count_max];
    const char *labels[button_count_max] = {_("Current rules"), _("Earlier rules")};
    for (int32_t i = 2; i < button_count; i++) {
        /* TRANSLATORS: a higher {number} is an older version of the rules. */
        texts[i] = TR("Earlier rules {number}", ARG_INT("number", i));
        labels[i] = texts[i].text;
    }
    ui_write_button_group(out,
                          &(ButtonGroup){.label = _("Version of the rules"),
                                         .labels = labels,
                                         .count = button_count,
                                         .selected_index = score_client_get_rules_index(client),
                                         .action = score_make_action(SCORE_VERB_SELECT_RULES, 0)});
}

/* Returns the number of rows. */
static int32_t write_server_rows(Buffer *out, const ScoreTableModel *model) {
    int32_t row_count = json_get_count(model->client->table_rows);
    for (int32_t i = 0; i < row_count; i++) {
        const Json *entry = json_get_item(model->client->table_rows, i);
        int32_t id = (int32_t)score_protocol_get_integer(entry, "id");
        write_row(out, &(ScoreTableRow){
                           .rank = i + 1,
                           .player_name = json_get_member_string(entry, "name"),
                           .round = score_protocol_get_integer(entry, "round"),
                           .score = score_protocol_get_integer(entry, "score"),
                           .is_own = id == model->own_server_id,
                           .watch_verb = SCORE_VERB_WATCH_SERVER,
                           .id = id,
                       });
    }
    return row_count;
}

static void write_empty_state(Buffer *out, const ScoreClient *client, ServerTableState state) {
    html_append(out, "<div class='empty-state note well'>");
    if (state == SERVER_TABLE_FAILED) {
        Action retry = score_make_action(SCORE_VERB_SET_FILTER, SCORE_FILTER_SERVER);
        retry.amount = 1;
        html_append_icon(out, ICON("triangle-alert"));
        html_append(out, "<p>%s</p>", score_protocol_format_error(client->table_error).text);
        ui_write_button(out, &(Button){.label = _("Try again"), .action = retry});
    } else {
        html_append_icon(out, ICON("trophy"));
        html_append(out, "<p>%s</p>",
                    state == SERVER_TABLE_READY ? _("No score yet. Be the first!")
                                                : _("Asking the server…"));
    }
    html_append(out, "</div>");
}

static void write_endless_filter(Buffer *out, const ScoreFilters *filters) {
    /* TRANSLATORS: the table of the runs that ended at the last wave or before, not in Endless. */
    const char *const lengths[] = {C_("run length", "Standard"), _("Endless")};
    ui_write_button_group(
        out,
        &(ButtonGroup){.label = _("Length of run"),
                       .labels = lengths,
                       .count = COUNT_OF(lengths),
                       .selected_index = filters->values[SCORE_FILTER_ENDLESS],
                       .action = score_make_action(SCORE_VERB_SET_FILTER, SCORE_FILTER_ENDLESS)});
}

void score_table_write(Buffer *out, const ScoreTableModel *model) {
    RunOptions table = score_filters_get_run_options(model->filters);
    bool is_ranked = score_client_ranks_game(model->client, table.game);
    bool shows_server = is_ranked && model->filters->values[SCORE_FILTER_SERVER];
    html_append(out, "<div class=stack>");
    if (is_ranked) {
        const char *const sources[] = {_("This browser"), _("Everyone")};
        ui_write_button_group(
            out, &(ButtonGroup){/* TRANSLATORS: names the choice of "This browser" or "Everyone". */
                                .label = _("Scores of"),
                                .labels = sources,
                                .count = COUNT_OF(sources),
                                .selected_index = shows_server,
                                .action =
                                    score_make_action(SCORE_VERB_SET_FILTER, SCORE_FILTER_SERVER)});
    }
    if (shows_server) write_rules_filter(out, model->client);
    if (score_filters_has_endless_table(model->filters)) write_endless_filter(out, model->filters);
    html_append(out, "<p role=status class=submit-status>%s</p>", model->status);
    int32_t row_count = shows_server ? write_server_rows(out, model) : write_local_rows(out, model);
    if (row_count > 0)
        html_append(out, "</tbody></table>");
    else
        write_empty_state(out, model->client,
                          shows_server ? model->client->table_state : SERVER_TABLE_READY);
    html_append(out, "</div>");
}
