#include "features/scores/score_panels.h"

#include "base/i18n.h"
#include "base/integer_math.h"
#include "features/common/feature_buttons.h"
#include "features/common/run_labels.h"
#include "ui/arcade_panels.h"
#include "ui/buttons.h"
#include "ui/pack_text.h"

static Text format_result(const RunSummary *summary) {
    return TRN("{count} point · {map} · {difficulty}", "{count} points · {map} · {difficulty}",
               summary->score, ARG_TEXT("map", run_label_get_stored_map_name(summary)),
               ARG_TEXT("difficulty", ui_get_difficulty_label(summary->difficulty)));
}

/* ---- Filters ---- */

static void write_filter_buttons(Buffer *out, const ScoreFilters *filters, ScoreFilter filter,
                                 const char *label, const char *const *labels, int32_t count) {
    ui_write_button_group(
        out, &(ButtonGroup){.label = label,
                            .labels = labels,
                            .count = count,
                            .selected_index = filters->values[filter],
                            .action = score_make_action(SCORE_VERB_SET_FILTER, filter)});
}

static void write_difficulty_filter(Buffer *out, const ScoreFilters *filters) {
    const char *labels[DIFFICULTY_COUNT];
    for (int i = 0; i < DIFFICULTY_COUNT; i++) labels[i] = ui_get_difficulty_label((Difficulty)i);
    write_filter_buttons(out, filters, SCORE_FILTER_DIFFICULTY, _("Difficulty"), labels,
                         COUNT_OF(labels));
}

static void write_step_button(Buffer *out, const ScoreFilters *filters, ScoreFilter filter,
                              int32_t direction) {
    static const struct {
        const char *previous, *next;
    } LABELS[] = {
        [SCORE_FILTER_GAME] = {N_("Previous game"), N_("Next game")},
        [SCORE_FILTER_MAP] = {N_("Previous map"), N_("Next map")},
        [SCORE_FILTER_DAY] = {N_("Previous day"), N_("Next day")},
    };
    Button button = {
        .label = i18n_translate(direction < 0 ? LABELS[filter].previous : LABELS[filter].next),
        .icon = direction < 0 ? ICON("chevron-left") : ICON("chevron-right"),
        .action = score_make_action(SCORE_VERB_SET_FILTER, filter),
        .icon_only = true,
    };
    button.action.amount = direction;
    if (!score_filters_can_step(filters, filter, direction)) button.action.kind = ACTION_NONE;
    ui_write_button(out, &button);
}

static void write_stepper(Buffer *out, const ScoreFilters *filters, ScoreFilter filter,
                          const char *value_label) {
    html_append(out, "<div class='stepper well'>");
    write_step_button(out, filters, filter, -1);
    html_append(out, "<b aria-live=polite>%s</b>", value_label);
    write_step_button(out, filters, filter, 1);
    html_append(out, "</div>");
}

static void write_filters(Buffer *out, const ScoreFilters *filters) {
    RunOptions table = score_filters_get_run_options(filters);
    const char *const kinds[] = {_("Regular"), _("Daily")};
    const char *const aids[] = {_("Unassisted"), _("Assisted")};
    write_stepper(out, filters, SCORE_FILTER_GAME,
                  pack_text_translate(table.game->pack, table.game->name));
    write_filter_buttons(out, filters, SCORE_FILTER_DAILY, _("Kind of run"), kinds,
                         COUNT_OF(kinds));
    if (table.daily)
        write_stepper(out, filters, SCORE_FILTER_DAY, locale_format_date(table.daily).text);
    else if (table.game->pack)
        write_stepper(out, filters, SCORE_FILTER_MAP, run_label_get_map_name(&table));
    write_difficulty_filter(out, filters);
    write_filter_buttons(out, filters, SCORE_FILTER_ASSISTED, _("Aids"), aids, COUNT_OF(aids));
}

/* ---- Pages ---- */

static void write_unsent_buttons(Buffer *out, const ScoreOutbox *outbox) {
    for (int32_t i = 0; i < outbox->unsent_count; i++)
        ui_write_button(out, &(Button){.label = _("Not sent yet"),
                                       .detail = format_result(&outbox->unsent[i].summary).text,
                                       .icon = ICON("send"),
                                       .classes = "gold stored-run",
                                       .action = score_make_action(SCORE_VERB_SUBMIT_UNSENT, i)});
}

static void write_tables_page(Buffer *out, const ScoreDialogModel *model) {
    const char *const tabs[] = {_("Scores"), _("Replays")};
    ui_begin_dialog(out, model->view, _("Records"), "records");
    ui_write_tabs(out, model->view, tabs, COUNT_OF(tabs));
    if (model->view->tab != 0) {
        replays_write_list(out, model->replays);
        return;
    }
    html_append(out, "<div class='body two-columns'><div class=stack>");
    write_unsent_buttons(out, model->outbox);
    write_filters(out, model->table.filters);
    html_append(out, "</div>");
    score_table_write(out, &model->table);
    html_append(out, "</div>");
}

static void write_challenge_summary(Buffer *out, const ScoreFilters *filters) {
    RunOptions challenge = score_filters_get_run_options(filters);
    html_append(out, "<div class='stack challenge'><div class=map-thumbnail>");
    if (challenge.game->pack)
        portrait_key_write_canvas(out, &(PortraitKey){.subject = PORTRAIT_ISLAND,
                                                      .game = filters->values[SCORE_FILTER_GAME],
                                                      .index = challenge.setup.map});
    else
        arcade_panel_write_mascot(out);
    html_append(out, "</div><h3>%s</h3>", run_label_get_map_name(&challenge));
    if (challenge.setup.modifier) {
        ModifierText modifier = modifier_get_text(challenge.setup.modifier);
        html_append(out, "<p class=well><b>%s</b> %s</p>", modifier.name, modifier.description);
    }
    Text note = TR("{date}, the same for everyone. A new one comes at midnight UTC.",
                   ARG_TEXT("date", locale_format_date(challenge.daily).text));
    html_append(out, "<p class=note>%s</p></div>", note.text);
}

static void write_daily_page(Buffer *out, const ScoreDialogModel *model) {
    ui_begin_dialog(out, model->view, _("Daily"), "daily");
    html_append(out, "<div class='body two-columns'>");
    write_challenge_summary(out, model->table.filters);
    html_append(out, "<div class=stack>");
    write_difficulty_filter(out, model->table.filters);
    score_table_write(out, &model->table);
    html_append(out, "</div></div><div class=row>");
    feature_write_button(out, _("Play the challenge"), ICON("play"), "primary big", FEATURE_SCORES,
                         SCORE_VERB_PLAY_DAILY, 0);
    html_append(out, "</div>");
}

static void write_submit_page(Buffer *out, const ScoreDialogModel *model) {
    const ScoreOutbox *outbox = model->outbox;
    ui_begin_dialog(out, model->view, _("Submit"), "share");
    html_append(out, "<div class='body stack'><h3>%s</h3>",
                format_result(&outbox->selected.summary).text);
    ui_write_name_field(out, model->view);
    html_append(
        out, "<p class=note>%s</p><p role=status class=submit-status>%s</p></div><div class=row>",
        _("Your name and the run's commands go to this site's server. It plays them again, and "
          "anyone there can watch."),
        outbox->is_sending ? _("Checking…") : model->table.status);

    Button send = {.label = outbox->is_stored ? _("Send again") : _("Send"), .icon = ICON("send")};
    if (*model->view->settings.player_name && !outbox->is_sending) {
        send.classes = "primary";
        send.action = score_make_action(SCORE_VERB_SEND, 0);
    }
    ui_write_button(out, &send);
    if (outbox->is_stored && !outbox->is_sending)
        feature_write_button(out, _("Do not send"), nullptr, nullptr, FEATURE_SCORES,
                             SCORE_VERB_DISCARD, 0);
    html_append(out, "</div>");
}

void score_panel_write_dialog(Buffer *out, const ScoreDialogModel *model) {
    switch (model->page) {
    case SCORE_PAGE_TABLES: write_tables_page(out, model); break;
    case SCORE_PAGE_DAILY: write_daily_page(out, model); break;
    case SCORE_PAGE_SUBMIT: write_submit_page(out, model); break;
    }
    ui_end_dialog(out);
}

/* ---- Buttons ---- */

void score_panel_write_daily_button(Buffer *out, const RunOptions *options) {
    Modifier modifier = options->setup.modifier;
    Text detail = modifier ? text_format("%s · %s", run_label_get_map_name(options),
                                         modifier_get_text(modifier).name)
                           : locale_format_date(options->daily);
    ui_write_button(out, &(Button){.label = _("Daily"),
                                   .detail = detail.text,
                                   .icon = ICON("calendar"),
                                   .classes = "daily-button",
                                   .action = score_make_action(SCORE_VERB_OPEN, SCORE_PAGE_DAILY)});
}

void score_panel_write_tables_button(Buffer *out) {
    feature_write_icon_button(out, _("Scores and replays"), ICON("trophy"), nullptr, FEATURE_SCORES,
                              SCORE_VERB_OPEN, SCORE_PAGE_TABLES);
}

void score_panel_write_submit_button(Buffer *out) {
    feature_write_button(out, _("Submit"), ICON("send"), "sky", FEATURE_SCORES, SCORE_VERB_OPEN,
                         SCORE_PAGE_SUBMIT);
}
