#include "app/storage/run_entry.h"

#include "base/i18n.h"
#include "base/integer_math.h"

#include <string.h>

static void visit_summary(RunSummary *summary, Codec *codec) {
    codec_visit_string(codec, summary->player, sizeof summary->player);
    codec_visit_string(codec, summary->game, sizeof summary->game);
    codec_visit_string(codec, summary->map, sizeof summary->map);
    CODEC_VISIT_ENUM(codec, summary->difficulty, DIFFICULTY_COUNT);
    codec_visit_i32(codec, &summary->round, 0, ROUND_MAX);
    codec_visit_i32(codec, &summary->lives, 0, LIVES_MAX);
    codec_visit_i64(codec, &summary->score, 0, AMOUNT_MAX);
}

static void visit_description(RunEntry *entry, Codec *codec) {
    codec_visit_u64(codec, &entry->id);
    codec_visit_i64(codec, &entry->saved_unix_ms, 0, AMOUNT_MAX);
    codec_visit_string(codec, entry->game_key, sizeof entry->game_key);
    codec_visit_u64(codec, &entry->fingerprint);
    codec_visit_i32(codec, &entry->map, 0, INT32_MAX);
    codec_visit_bool(codec, &entry->finished);
    codec_visit_bool(codec, &entry->assisted);
    visit_summary(&entry->summary, codec);
}

static void visit_classification(RunEntry *entry, Codec *codec) {
    codec_visit_bool(codec, &entry->is_classified);
    codec_visit_string(codec, entry->map_key, sizeof entry->map_key);
    codec_visit_bool(codec, &entry->endless);
}

static void visit_entry(void *value, Codec *codec) {
    RunEntry *entry = value;
    visit_description(entry, codec);
    codec_visit_bytes(codec, &entry->journal.data, &entry->journal.length);
    if (codec_is_reading(codec)) {
        save_read_category(entry->journal, &entry->custom, &entry->daily);
        entry->journal_hash = hash_bytes(entry->journal.data, entry->journal.length);
        if (codec->next == codec->end) return; /* Version 1 ends here. */
    }
    visit_classification(entry, codec);
}

static void visit_entry_without_journal(void *value, Codec *codec) {
    RunEntry *entry = value;
    visit_description(entry, codec);
    codec_visit_u64(codec, &entry->journal_hash);
    codec_visit_bool(codec, &entry->custom);
    codec_visit_i32(codec, &entry->daily, INT32_MIN, INT32_MAX);
    visit_classification(entry, codec);
}

/* No other tab writes the key, so the stored value is an earlier state of the deferred entry. */
static void overwrite_stored_entry(Store *store, const StorageKey *key, Codec *reader) {
    RunEntry entry = {};
    visit_entry(&entry, reader);
    store_save_or_defer(store, key, &RUN_ENTRY_FORMAT, &entry);
}

const StorageFormat RUN_ENTRY_FORMAT = {
    .corruption_message = N_("A saved run was damaged and has been set aside."),
    .version = 2,
    .visit = visit_entry,
    .on_conflict = overwrite_stored_entry,
    .visit_summary = visit_entry_without_journal,
    .value_size = sizeof(RunEntry),
};

const StorageKey TAB_RUN_KEY = {STORAGE_SESSION, "playing"};

StorageKey run_entry_get_key(uint64_t id) {
    return storage_key_from_id(RUN_ENTRY_PREFIX, id);
}

uint64_t run_entry_generate_id(Platform *platform) {
    uint64_t high_bits = platform_generate_random(platform);
    return high_bits << 32 | platform_generate_random(platform) | 1;
}

int32_t run_entry_get_round(const Run *run) {
    const Defense *defense = run_get_defense(run);
    return defense ? defense_get_current_round(defense) : run_get_status(run)->round;
}

RunEntry run_entry_from_run(uint64_t id, const Run *run, const char *player_name,
                            Platform *platform, Buffer *journal) {
    const RunOptions *options = run_get_options(run);
    const Game *game = options->game;
    const GameStatus *status = run_get_status(run);
    buffer_truncate(journal, 0);
    save_write_journal(&run->record, journal);
    RunEntry entry = {
        .id = id,
        .saved_unix_ms = clamp64((int64_t)platform_get_unix_ms(platform), 0, AMOUNT_MAX),
        .fingerprint = game->fingerprint,
        .map = options->setup.map,
        .finished = game_status_is_over(status),
        .assisted = options->assisted,
        .summary = {.difficulty = options->setup.difficulty,
                    .round = run_entry_get_round(run),
                    .lives = status->lives,
                    .score = status->score},
        .journal = {journal->data, journal->length},
        .journal_hash = hash_bytes(journal->data, journal->length),
        .custom = game->origin == GAME_ORIGIN_CUSTOM,
        .daily = options->daily,
    };
    RunSummary *summary = &entry.summary;
    text_copy(entry.game_key, sizeof entry.game_key, game->key);
    text_copy(summary->player, sizeof summary->player, player_name);
    text_copy(summary->game, sizeof summary->game, game->name);
    if (game->pack) text_copy(summary->map, sizeof summary->map, game->pack->maps[entry.map].name);
    run_entry_classify(&entry, &run->record);
    return entry;
}

void run_entry_classify(RunEntry *entry, const Record *record) {
    const RunOptions *options = &record->options;
    const char *map_key = game_get_key(options->game, CONTENT_MAP, options->setup.map);
    text_copy(entry->map_key, sizeof entry->map_key, map_key ? map_key : "");
    entry->endless = result_table_from_record(record).endless;
    entry->is_classified = true;
}

bool run_entry_is_won(const RunEntry *entry) {
    return entry->finished && entry->summary.lives > 0;
}

/* ---- Tables ---- */

ResultTable result_table_from_record(const Record *record) {
    return (ResultTable){.options = record->options, .endless = record_is_endless(record)};
}

/* An entry whose journal has not been classified, or cannot be, has only its map's name. */
static bool is_on_map(const RunEntry *entry, const RunOptions *options) {
    const Pack *pack = options->game->pack;
    if (!pack) return true;
    const Map *map = &pack->maps[options->setup.map];
    if (entry->is_classified) return strcmp(entry->map_key, map->key) == 0;
    char name[sizeof entry->summary.map];
    text_copy(name, sizeof name, map->name);
    return strcmp(entry->summary.map, name) == 0;
}

bool result_table_contains(const ResultTable *table, const RunEntry *entry) {
    const RunOptions *options = &table->options;
    return entry->finished && strcmp(entry->game_key, options->game->key) == 0 &&
           entry->custom == (options->game->origin == GAME_ORIGIN_CUSTOM) &&
           entry->daily == options->daily && entry->endless == table->endless &&
           entry->summary.difficulty == options->setup.difficulty &&
           entry->assisted == options->assisted && is_on_map(entry, options);
}

/* ---- Revisions ---- */

bool run_entry_is_stored(Store *store, RunEntryRevision revision) {
    StorageKey key = run_entry_get_key(revision.id);
    RunEntry entry = {};
    return store_load_summary(store, &key, &RUN_ENTRY_FORMAT, &entry) == STORE_OK &&
           entry.journal_hash == revision.journal_hash;
}

void run_entry_remove(Store *store, uint64_t id) {
    StorageKey key = run_entry_get_key(id);
    store_remove(store, &key, &RUN_ENTRY_FORMAT);
    blob_store_remove(store_get_blobs(store), &key, (ResponseHandler){});
}
