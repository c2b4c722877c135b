#include "features/scores/scores_feature.h"

#include "base/i18n.h"
#include "features/scores/score_panels.h"

struct ScoresFeature {
    ScoresDependencies dependencies;
    ScoreFilters filters;
    ScoreClient client;
    ScoreOutbox outbox;

    ScorePage page;
    Text status;           /* The outcome of the latest submission. */
    int32_t own_server_id; /* The entry that it created. */
};

static bool is_dialog_open(const ScoresFeature *scores) {
    return view_get_dialog(scores->dependencies.view) == dialog_from_feature(FEATURE_SCORES);
}

static const Game *get_selected_game(const ScoresFeature *scores) {
    return catalog_get_game(scores->dependencies.catalog, scores->dependencies.view->game);
}

/* ---- Navigation ---- */

static void refresh_server_table(ScoresFeature *scores) {
    ResultTable table = score_filters_get_table(&scores->filters);
    if (scores->filters.values[SCORE_FILTER_SERVER] &&
        score_client_ranks_game(&scores->client, table.options.game))
        score_client_fetch_table(&scores->client, &table, SCORE_RULES_DEFAULT);
    else
        score_client_clear_table(&scores->client);
}

static void show_page(ScoresFeature *scores, ScorePage page) {
    scores->page = page;
    scores->status = (Text){};
    view_open_dialog(scores->dependencies.view, dialog_from_feature(FEATURE_SCORES));
    if (page != SCORE_PAGE_SUBMIT) refresh_server_table(scores);
}

static void select_run_for_submission(ScoresFeature *scores, const Run *run) {
    const ScoresDependencies *dependencies = &scores->dependencies;
    Buffer journal = {};
    RunEntry entry = run_entry_from_run(
        session_controller_get_entry_id(dependencies->session_controller), run,
        dependencies->view->settings.player_name, dependencies->platform, &journal);
    score_outbox_select(&scores->outbox, &entry);
    buffer_free(&journal);
}

/* Starts at the table of the session's run, or else of the selected game. */
static void open_dialog(ScoresFeature *scores, ScorePage page) {
    const Run *run = session_get_run(scores->dependencies.session);
    if (page == SCORE_PAGE_SUBMIT && !run) return;
    RunOptions options = run_options_get_default(get_selected_game(scores));
    options.setup.difficulty =
        (Difficulty)scores->dependencies.view->settings.values[SETTING_DIFFICULTY];
    ResultTable table =
        run ? result_table_from_record(&run->record) : (ResultTable){.options = options};
    score_filters_select_table(&scores->filters, &table);
    if (page == SCORE_PAGE_DAILY) scores->filters.values[SCORE_FILTER_DAILY] = true;
    if (page == SCORE_PAGE_SUBMIT) select_run_for_submission(scores, run);
    if (scores->client.has_server) score_outbox_load_unsent(&scores->outbox);
    show_page(scores, page);
}

static void set_filter(ScoresFeature *scores, ScoreFilter filter, int32_t amount) {
    if (!score_filters_set(&scores->filters, filter, amount)) return;
    scores->status = (Text){};
    refresh_server_table(scores);
}

static void select_rules(ScoresFeature *scores, int32_t rules_index) {
    if (scores->client.table_state != SERVER_TABLE_READY) return;
    ResultTable table = score_filters_get_table(&scores->filters);
    score_client_fetch_table(&scores->client, &table, rules_index);
}

static void play_daily_challenge(const ScoresFeature *scores) {
    RunOptions options = score_filters_get_run_options(&scores->filters);
    options.assisted = false;
    if (options.daily)
        session_controller_start_run(scores->dependencies.session_controller, SESSION_PLAY,
                                     run_new(&options));
}

static void on_server_replay(void *context, const ServerReplay *replay) {
    const ScoresFeature *scores = context;
    if (!is_dialog_open(scores)) return;
    if (replay->error)
        view_show_error(scores->dependencies.view,
                        MSG_VERBATIM(score_protocol_format_error(replay->error).text));
    else
        replays_watch_script(scores->dependencies.replays, replay->player_name, replay->script,
                             replay->script_length);
}

/* ---- Submitting ---- */

static void on_submission_fetched(void *context, int32_t, const StorageKey *key) {
    ScoresFeature *scores = context;
    if (is_dialog_open(scores) && score_outbox_select_stored(&scores->outbox, key))
        show_page(scores, SCORE_PAGE_SUBMIT);
}

static void open_stored_submission(ScoresFeature *scores, StorageKey key) {
    store_fetch(scores->dependencies.store, &key, on_submission_fetched, scores, 0);
}

static void send_submission(ScoresFeature *scores) {
    if (scores->outbox.is_sending) return;
    ResultTable table;
    Error error = {};
    if (score_outbox_send(&scores->outbox, catalog_get_registry(scores->dependencies.catalog),
                          scores->dependencies.view->settings.player_name, &table, &error))
        score_filters_select_table(&scores->filters, &table);
    scores->status = text_from_string(error.message);
}

static void on_submission_outcome(void *context, const SubmissionOutcome *outcome) {
    ScoresFeature *scores = context;
    scores->status = text_from_string(outcome->message);
    scores->own_server_id = outcome->entry_id;
    if (!is_dialog_open(scores)) {
        view_show_error(scores->dependencies.view, MSG_VERBATIM(outcome->message));
    } else if (outcome->is_listed && scores->page == SCORE_PAGE_SUBMIT) {
        scores->page = SCORE_PAGE_TABLES;
        scores->filters.values[SCORE_FILTER_SERVER] = true;
        refresh_server_table(scores);
    }
}

/* ---- Handlers ---- */

static bool handle_action(void *self, const Action *action, const char *) {
    ScoresFeature *scores = self;
    if (action->kind != ACTION_FEATURE) return false;
    int32_t value = action->value;
    if (value < 0) return true;
    const RunArchive *archive = scores->dependencies.archive;
    const RunEntry *entry = value < archive->count ? &archive->entries[value] : nullptr;
    switch (action->verb) {
    case SCORE_VERB_OPEN:
        if (value <= SCORE_PAGE_SUBMIT) open_dialog(scores, (ScorePage)value);
        break;
    case SCORE_VERB_SET_FILTER:
        if (value < SCORE_FILTER_COUNT) set_filter(scores, (ScoreFilter)value, action->amount);
        break;
    case SCORE_VERB_SELECT_RULES: select_rules(scores, action->amount); break;
    case SCORE_VERB_PLAY_DAILY: play_daily_challenge(scores); break;
    case SCORE_VERB_WATCH_LOCAL:
        if (entry) replays_watch_stored(scores->dependencies.replays, entry);
        break;
    case SCORE_VERB_WATCH_SERVER: score_client_fetch_replay(&scores->client, value); break;
    case SCORE_VERB_SUBMIT_LOCAL:
        if (entry) open_stored_submission(scores, run_entry_get_key(entry->id));
        break;
    case SCORE_VERB_SUBMIT_UNSENT:
        if (value < scores->outbox.unsent_count)
            open_stored_submission(scores, scores->outbox.unsent[value].key);
        break;
    case SCORE_VERB_SEND: send_submission(scores); break;
    case SCORE_VERB_DISCARD:
        score_outbox_discard(&scores->outbox);
        show_page(scores, SCORE_PAGE_TABLES);
        break;
    default: break;
    }
    return true;
}

/* The server ranks a modifier only as part of a daily challenge. */
static bool can_submit_run(const ScoresFeature *scores) {
    const RunOptions *options = run_get_options(session_get_run(scores->dependencies.session));
    return score_client_ranks_game(&scores->client, options->game) && !options->setup.sandbox &&
           (options->daily || !options->setup.modifier);
}

static void write_dialog(Buffer *out, const ScoresFeature *scores) {
    const ScoresDependencies *dependencies = &scores->dependencies;
    ScoreDialogModel model = {
        .view = dependencies->view,
        .page = scores->page,
        .table = {.filters = &scores->filters,
                  .archive = dependencies->archive,
                  .client = &scores->client,
                  .own_local_id = session_controller_get_entry_id(dependencies->session_controller),
                  .own_server_id = scores->own_server_id,
                  .status = scores->status.text},
        .outbox = &scores->outbox,
        .replays = dependencies->replays,
    };
    score_panel_write_dialog(out, &model);
}

static void write_slot(void *self, UiSlot slot, Buffer *out) {
    const ScoresFeature *scores = self;
    switch (slot) {
    case UI_SLOT_DIALOG: write_dialog(out, scores); break;
    case UI_SLOT_TITLE_ACTIONS: {
        RunOptions options =
            score_filters_get_daily_options(&scores->filters, get_selected_game(scores));
        score_panel_write_daily_button(out, &options);
        break;
    }
    case UI_SLOT_TITLE_TOOLBAR: score_panel_write_tables_button(out); break;
    case UI_SLOT_RESULTS:
        if (can_submit_run(scores)) score_panel_write_submit_button(out);
        break;
    default: break;
    }
}

ScoresFeature *scores_feature_new(ScoresDependencies dependencies) {
    ScoresFeature *scores = NEW(ScoresFeature, 1);
    *scores = (ScoresFeature){
        .dependencies = dependencies,
        .filters = {.catalog = dependencies.catalog, .platform = dependencies.platform},
        .client = {.requests = dependencies.requests,
                   .jobs = dependencies.jobs,
                   .on_replay = on_server_replay,
                   .context = scores},
        .outbox = {.store = dependencies.store,
                   .requests = dependencies.requests,
                   .jobs = dependencies.jobs,
                   .on_outcome = on_submission_outcome,
                   .context = scores},
    };
    score_client_detect_server(&scores->client);
    store_migrate(dependencies.store, UNSENT_PREFIX, &RUN_ENTRY_FORMAT);
    return scores;
}

static void destroy_feature(void *self) {
    ScoresFeature *scores = self;
    score_client_free(&scores->client);
    score_outbox_free(&scores->outbox);
    free(scores);
}

const FeatureHandlers SCORES_HANDLERS = {
    .destroy = destroy_feature,
    .write_slot = write_slot,
    .handle_action = handle_action,
};
