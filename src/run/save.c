/* The header is the same in every version, so that corruption is never taken for a later format:
 *
 *     "PRPT", 8 bytes of checksum over the rest (little-endian), version, body
 */
#include "run/save.h"

#include "defense/load/pack_loader.h"
#include "run/rules_lookup.h"

#include <string.h>

[[gnu::nonstring]] static const char MAGIC[4] = SAVE_MAGIC;

static constexpr size_t CHECKSUM_BYTES = 8;
static constexpr size_t HEADER_BYTES = sizeof MAGIC + CHECKSUM_BYTES;

/* Identifies the game of a save. `pack` is the JSON of a custom pack, or empty. */
typedef struct {
    char key[PACK_KEY_LENGTH_MAX + 1];
    uint64_t fingerprint;
    bool custom;
    SaveBytes pack;
    /* Version 1 stores neither: its rules hash is its fingerprint, and its options index the map.
     */
    uint64_t rules_hash;
    char map_key[PACK_KEY_LENGTH_MAX + 1];
} GameReference;

static void visit_game_reference(GameReference *reference, uint64_t version, Codec *codec) {
    codec_visit_string(codec, reference->key, sizeof reference->key);
    codec_visit_u64(codec, &reference->fingerprint);
    codec_visit_bool(codec, &reference->custom);
    codec_visit_bytes(codec, &reference->pack.data, &reference->pack.length);
    if (version == 1) {
        reference->rules_hash = reference->fingerprint;
        return;
    }
    codec_visit_u64(codec, &reference->rules_hash);
    codec_visit_string(codec, reference->map_key, sizeof reference->map_key);
}

static void visit_body(Record *record, SaveBytes *state, uint64_t version, Codec *codec) {
    run_options_visit(&record->options, version == 1, codec);
    record_visit(record, codec);
    if (version > 1) record_visit_checkpoints(record, codec);
    codec_visit_bytes(codec, &state->data, &state->length);
}

static void compute_checksum(const char *save, size_t length, char checksum[CHECKSUM_BYTES]) {
    uint64_t hash = hash_bytes(save + HEADER_BYTES, length - HEADER_BYTES);
    for (size_t i = 0; i < CHECKSUM_BYTES; i++) checksum[i] = (char)(hash >> (8 * i));
}

void save_write_header(char *bytes, size_t length) {
    if (length < HEADER_BYTES) return;
    memcpy(bytes, MAGIC, sizeof MAGIC);
    compute_checksum(bytes, length, bytes + sizeof MAGIC);
}

static void write_save(const Record *record, bool with_pack, SaveBytes state, Buffer *bytes) {
    const Game *game = record->options.game;
    GameReference reference = {.fingerprint = game->fingerprint,
                               .custom = game->origin == GAME_ORIGIN_CUSTOM,
                               .rules_hash = run_options_get_rules_hash(&record->options)};
    const char *map_key = game_get_key(game, CONTENT_MAP, record->options.setup.map);
    memcpy(reference.map_key, map_key, strnlen(map_key, PACK_KEY_LENGTH_MAX));
    memcpy(reference.key, game->key, strnlen(game->key, PACK_KEY_LENGTH_MAX));
    if (with_pack && reference.custom)
        reference.pack = (SaveBytes){game->pack->source, game->pack->source_length};

    size_t start = bytes->length;
    buffer_extend(bytes, HEADER_BYTES);
    Codec codec = codec_make_writer(bytes);
    codec_visit_u64(&codec, &(uint64_t){SAVE_VERSION});
    visit_game_reference(&reference, SAVE_VERSION, &codec);
    visit_body((Record *)record, &state, SAVE_VERSION, &codec);
    save_write_header(bytes->data + start, bytes->length - start);
}

void save_write_journal(const Record *record, Buffer *bytes) {
    write_save(record, false, (SaveBytes){}, bytes);
}

void save_write_link(const Record *record, Buffer *bytes) {
    write_save(record, true, (SaveBytes){}, bytes);
}

void save_write_snapshot(const Run *run, Buffer *bytes) {
    Buffer state = {};
    run_write_state(run, &state);
    write_save(&run->record, true, (SaveBytes){state.data, state.length}, bytes);
    buffer_free(&state);
}

/* Sets `error`, and returns the category of `code`. */
static SaveResult reject_save(Error *error, ErrorCode code, Message message) {
    error_set(error, code, message);
    switch (code) {
    case SAVE_ERROR_NEWER_FORMAT:
    case SAVE_ERROR_UNKNOWN_RULES:
    case SAVE_ERROR_UNSUPPORTED_PACK: return SAVE_NEWER_VERSION;
    case SAVE_ERROR_MISSING_PACK: return SAVE_MISSING_PACK;
    case SAVE_ERROR_DIVERGED: return SAVE_DIVERGED;
    default: return SAVE_CORRUPT;
    }
}

/* Leaves `codec` at the game reference. */
static SaveResult read_header(SaveBytes save, Codec *codec, uint64_t *version, Error *error) {
    const char *bytes = save.data;
    if (save.length > SAVE_BYTES_MAX)
        return reject_save(error, SAVE_ERROR_TOO_LARGE,
                           MSG("This run is damaged: it is over 64 MB"));
    if (save.length < HEADER_BYTES || memcmp(bytes, MAGIC, sizeof MAGIC) != 0)
        return reject_save(error, SAVE_ERROR_BAD_MAGIC,
                           MSG("This run is damaged: it does not begin as a saved run does"));
    char checksum[CHECKSUM_BYTES];
    compute_checksum(bytes, save.length, checksum);
    if (memcmp(checksum, bytes + sizeof MAGIC, CHECKSUM_BYTES) != 0)
        return reject_save(error, SAVE_ERROR_BAD_CHECKSUM,
                           MSG("This run is damaged: part of it is missing or changed"));
    *codec = codec_make_reader(bytes + HEADER_BYTES, save.length - HEADER_BYTES);
    codec_visit_u64(codec, version);
    if (*version > SAVE_VERSION)
        return reject_save(
            error, SAVE_ERROR_NEWER_FORMAT,
            MSG("This run was made by a newer version of Parapet: its format is a later one"));
    codec_require(codec, *version > 0);
    return SAVE_OK;
}

/* `body` is at the start of the body, whose first field is the date of a daily challenge. The query
 * borrows from `reference`. */
static RulesQuery make_query(const GameReference *reference, Codec body) {
    RulesQuery query = {.key = reference->key, .hash = reference->rules_hash};
    codec_visit_i32(&body, &query.daily, 0, INT32_MAX);
    return query;
}

static bool has_fingerprint(const Game *game, uint64_t fingerprint) {
    return game->fingerprint == fingerprint || game_is_migrated_from(game, fingerprint);
}

/* Returns the very pack that the run was played with, which has its names and art, if it is loaded.
 */
static const Game *find_exact_game(const GameRegistry *registry, const GameReference *reference,
                                   RulesQuery query) {
    for (int32_t i = 0; i < registry->count; i++) {
        const Game *game = registry->games[i];
        if (has_fingerprint(game, reference->fingerprint) && rules_find_map(game, query) >= 0)
            return game;
    }
    return nullptr;
}

static SaveResult resolve_game(GameRegistry *registry, const GameReference *reference,
                               RulesQuery query, const Game **game, Error *error) {
    *game = reference->custom ? find_exact_game(registry, reference, query) : nullptr;
    if (!*game && !reference->pack.length) *game = rules_find_game(registry, query);
    if (*game) return SAVE_OK;
    if (!reference->custom)
        return reject_save(error, SAVE_ERROR_UNKNOWN_RULES,
                           MSG("This run was made by a newer version of Parapet: this one does not "
                               "have its rules"));
    if (!reference->pack.length)
        return reject_save(error, SAVE_ERROR_MISSING_PACK,
                           MSG("This run needs a custom pack: import that pack first"));
    /* The checksum matched, so a pack that fails to load was accepted by another version's loader.
     */
    Error pack_error = {};
    *game =
        rules_load_game(registry, reference->pack.data, reference->pack.length, query, &pack_error);
    if (error_is_set(&pack_error))
        return reject_save(error, SAVE_ERROR_UNSUPPORTED_PACK,
                           MSG("This run was made by a newer version of Parapet: {cause}",
                               ARG_TEXT("cause", pack_error.message)));
    if (*game && has_fingerprint(*game, reference->fingerprint)) return SAVE_OK;
    return reject_save(error, SAVE_ERROR_WRONG_PACK,
                       MSG("This run is damaged: it holds the wrong pack"));
}

/* Sets the game of `options`, and the map if `version` stores its key. */
static SaveResult read_game(GameRegistry *registry, Codec *codec, uint64_t version,
                            RunOptions *options, Error *error) {
    GameReference reference = {};
    visit_game_reference(&reference, version, codec);
    if (codec->failed)
        return reject_save(error, SAVE_ERROR_NO_GAME, MSG("This run is damaged: it names no game"));
    SaveResult result =
        resolve_game(registry, &reference, make_query(&reference, *codec), &options->game, error);
    if (result != SAVE_OK || version == 1) return result;
    int32_t map = game_find_key(options->game, CONTENT_MAP, reference.map_key);
    if (codec_require(codec,
                      map >= 0 && game_get_rules_hash(options->game, map) == reference.rules_hash))
        options->setup.map = map;
    return SAVE_OK;
}

/* Leaves `loaded->run` nullptr if the save has no state that the game accepts. That is not an
 * error, because the record can be replayed. */
static SaveResult read_save(GameRegistry *registry, SaveBytes save, LoadedRun *loaded,
                            Error *error) {
    Codec codec;
    uint64_t version = 0;
    Record *record = &loaded->record;
    SaveResult result = read_header(save, &codec, &version, error);
    if (result == SAVE_OK) result = read_game(registry, &codec, version, &record->options, error);
    if (result != SAVE_OK) return result;
    SaveBytes state = {};
    visit_body(record, &state, version, &codec);
    if (codec.failed || codec.next != codec.end)
        return reject_save(error, SAVE_ERROR_MALFORMED_BODY,
                           MSG("This run is damaged: its commands cannot be read"));
    rules_prefer_current_game(registry, &record->options);
    if (!state.length) return SAVE_OK;
    loaded->run = run_new(&record->options);
    if (!run_restore_state(loaded->run, record, record->end, state.data, state.length) ||
        loaded->run->record.tick != record->tick) {
        run_free(loaded->run);
        loaded->run = nullptr;
    }
    return SAVE_OK;
}

SaveResult save_open(GameRegistry *registry, SaveBytes save, SaveBytes snapshot, LoadedRun *loaded,
                     Error *error) {
    /* Read the snapshot first, because it may contain the pack that a journal needs. */
    LoadedRun from_snapshot = {};
    if (read_save(registry, snapshot, &from_snapshot, &(Error){}) != SAVE_OK)
        loaded_run_free(&from_snapshot);
    *loaded = (LoadedRun){};
    SaveResult result = read_save(registry, save, loaded, error);
    if (result != SAVE_OK) {
        loaded_run_free(loaded);
    } else if (!loaded->run && from_snapshot.run &&
               record_extends(&loaded->record, &from_snapshot.record)) {
        loaded->run = from_snapshot.run;
        loaded->run->record.options = loaded->record.options;
        from_snapshot.run = nullptr;
    } else if (!loaded->run) {
        loaded->run = run_new(&loaded->record.options);
    }
    loaded_run_free(&from_snapshot);
    return result;
}

void save_read_category(SaveBytes save, bool *custom, int32_t *daily) {
    Codec codec;
    GameReference reference = {};
    uint64_t version = 0;
    if (read_header(save, &codec, &version, &(Error){}) != SAVE_OK) return;
    visit_game_reference(&reference, version, &codec);
    *custom = reference.custom;
    codec_visit_i32(&codec, daily, 0, INT32_MAX);
}

/* Reads the reference without verifying the checksum. Returns false if it is malformed. */
static bool peek_reference(SaveBytes save, GameReference *reference, RulesQuery *query) {
    if (save.length < HEADER_BYTES) return false;
    Codec codec =
        codec_make_reader((const char *)save.data + HEADER_BYTES, save.length - HEADER_BYTES);
    uint64_t version;
    codec_visit_u64(&codec, &version);
    visit_game_reference(reference, version, &codec);
    *query = make_query(reference, codec);
    return !codec.failed;
}

SaveBytes save_find_unmigrated_pack(const GameRegistry *registry, SaveBytes save) {
    GameReference reference = {};
    RulesQuery query;
    if (!peek_reference(save, &reference, &query)) return (SaveBytes){};
    const Game *game = rules_find_unmigrated_game(registry, query);
    if (!game) return (SaveBytes){};
    const char *text =
        game->pack->unmerged_source ? game->pack->unmerged_source : game->pack->source;
    return (SaveBytes){text, strlen(text)};
}

const Game *save_find_loaded_game(const GameRegistry *registry, SaveBytes save) {
    GameReference reference = {};
    RulesQuery query;
    if (!peek_reference(save, &reference, &query)) return nullptr;
    return reference.custom ? find_exact_game(registry, &reference, query)
                            : rules_find_loaded_game(registry, query);
}

void save_add_pack(GameRegistry *registry, SaveBytes save, SaveBytes source) {
    GameReference reference = {};
    RulesQuery query;
    if (peek_reference(save, &reference, &query))
        (void)rules_load_game(registry, source.data, source.length, query, &(Error){});
}

SaveResult save_report_replay_failure(const Run *run, Error *error) {
    if (!run->diverged_round)
        return reject_save(error, SAVE_ERROR_REPLAY_FAILED,
                           MSG("This run is damaged: its commands cannot all be played"));
    return reject_save(error, SAVE_ERROR_DIVERGED,
                       MSG("This run cannot be reproduced: round {round} ends differently in this "
                           "version of Parapet",
                           ARG_INT("round", run->diverged_round)));
}

StepStatus loaded_run_replay(LoadedRun *loaded, int64_t work, Error *error) {
    StepStatus status =
        run_replay_to(loaded->run, &loaded->record, record_get_end(&loaded->record), &work);
    if (status == STEP_FAILED) save_report_replay_failure(loaded->run, error);
    return status;
}

void loaded_run_free(LoadedRun *loaded) {
    run_free(loaded->run);
    loaded->run = nullptr;
    record_free(&loaded->record);
}
