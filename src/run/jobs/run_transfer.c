#include "run/jobs/run_transfer.h"

#include "defense/load/pack_image.h"

#include <string.h>

/* How a payload identifies its game. A pack image follows unless `static_game` is set. */
typedef struct {
    const Game *static_game; /* A game without a pack, which has the same address on both sides. */
    uint64_t fingerprint;
    GameOrigin origin;
} GameHeader;

/* Precedes the log of a record. */
typedef struct {
    RunOptions options; /* Without `game`. */
    LogCursor end;
    int32_t tick, checkpoint_count;
} HistoryHeader;

void run_transfer_write_bytes(Buffer *output, const void *bytes, size_t length) {
    Codec writer = codec_make_writer(output);
    codec_visit_bytes(&writer, &bytes, &length);
}

const void *run_transfer_read_bytes(Codec *reader, size_t *length) {
    const void *bytes = nullptr;
    codec_visit_bytes(reader, &bytes, length);
    if (reader->failed) abort();
    return bytes;
}

void run_transfer_write_value(Buffer *output, const void *value, size_t size) {
    run_transfer_write_bytes(output, value, size);
}

void run_transfer_read_value(Codec *reader, void *value, size_t size) {
    size_t length = 0;
    const void *bytes = run_transfer_read_bytes(reader, &length);
    if (length != size) abort();
    if (size) memcpy(value, bytes, size);
}

/* Writes `game` with `image`, which is an image of its pack or empty, and frees `image`. */
static void write_game_with_image(Buffer *output, const Game *game, Buffer *image) {
    GameHeader header = {game->pack ? nullptr : game, game->fingerprint, game->origin};
    run_transfer_write_value(output, &header, sizeof header);
    if (game->pack) run_transfer_write_bytes(output, image->data, image->length);
    buffer_free(image);
}

void run_transfer_write_game(Buffer *output, const Game *game, bool with_source) {
    Buffer image = {};
    if (game->pack) {
        Pack shallow_copy = *game->pack;
        if (!with_source) {
            shallow_copy.source = "";
            shallow_copy.source_length = 0;
            shallow_copy.unmerged_source = nullptr;
        }
        pack_write_image(&shallow_copy, &image);
    }
    write_game_with_image(output, game, &image);
}

static void write_game_for_map(Buffer *output, const Game *game, int32_t map_index) {
    Buffer image = {};
    if (game->pack) pack_write_map_image(game->pack, map_index, &image);
    write_game_with_image(output, game, &image);
}

const Game *run_transfer_read_game(Codec *reader, GameRegistry *games) {
    GameHeader header;
    run_transfer_read_value(reader, &header, sizeof header);
    if (header.static_game) return header.static_game;
    size_t length = 0;
    const void *image = run_transfer_read_bytes(reader, &length);
    const Game *game = game_registry_find_loaded(games, header.fingerprint);
    if (game) return game;
    Pack *pack = pack_read_image(image, length);
    if (!pack) abort();
    return game_registry_insert_pack(games, pack, header.origin);
}

void run_transfer_write_history(Buffer *output, const Record *record) {
    HistoryHeader header = {record->options, record->end, record->tick, record->checkpoint_count};
    header.options.game = nullptr;
    run_transfer_write_value(output, &header, sizeof header);
    run_transfer_write_bytes(output, record->log.data, record->log.length);
    run_transfer_write_value(output, record->checkpoints,
                             (size_t)record->checkpoint_count * sizeof(Checkpoint));
}

/* The log is copied as it is: record_visit() would decode and validate every command. */
void run_transfer_read_history(Codec *reader, const Game *game, Record *record) {
    HistoryHeader header;
    run_transfer_read_value(reader, &header, sizeof header);
    record->options = header.options;
    record->options.game = game;
    record->end = header.end;
    record->tick = header.tick;
    size_t length = 0;
    const void *log = run_transfer_read_bytes(reader, &length);
    buffer_truncate(&record->log, 0);
    buffer_append(&record->log, log, length);
    RESERVE(record->checkpoints, record->checkpoint_capacity, header.checkpoint_count);
    record->checkpoint_count = header.checkpoint_count;
    run_transfer_read_value(reader, record->checkpoints,
                            (size_t)record->checkpoint_count * sizeof(Checkpoint));
}

void run_transfer_write_record(Buffer *output, const Record *record) {
    write_game_for_map(output, record->options.game, record->options.setup.map);
    run_transfer_write_history(output, record);
}

void run_transfer_read_record(Codec *reader, GameRegistry *games, Record *record) {
    run_transfer_read_history(reader, run_transfer_read_game(reader, games), record);
}

void run_transfer_write_options(Buffer *output, const RunOptions *options) {
    run_transfer_write_record(output, &(Record){.options = *options});
}

RunOptions run_transfer_read_options(Codec *reader, GameRegistry *games) {
    Record record = {};
    run_transfer_read_record(reader, games, &record);
    RunOptions options = record.options;
    record_free(&record);
    return options;
}

static void write_state_at(Buffer *output, const Run *run, LogCursor cursor) {
    run_transfer_write_value(output, &cursor, sizeof cursor);
    Buffer state = {};
    run_write_state(run, &state);
    run_transfer_write_bytes(output, state.data, state.length);
    buffer_free(&state);
}

void run_transfer_write_position(Buffer *output, const Run *run) {
    write_state_at(output, run, run->record.end);
}

void run_transfer_read_position(Codec *reader, const Record *record, Run *run) {
    LogCursor cursor;
    run_transfer_read_value(reader, &cursor, sizeof cursor);
    size_t length = 0;
    const void *state = run_transfer_read_bytes(reader, &length);
    if (!run_restore_state(run, record, cursor, state, length)) abort();
}

void run_transfer_write_state(Buffer *output, const Run *run) {
    run_transfer_write_options(output, run_get_options(run));
    write_state_at(output, run, (LogCursor){});
}

Run *run_transfer_read_state(Codec *reader, GameRegistry *games) {
    Record empty = {.options = run_transfer_read_options(reader, games)};
    Run *run = run_new(&empty.options);
    run_transfer_read_position(reader, &empty, run);
    return run;
}
