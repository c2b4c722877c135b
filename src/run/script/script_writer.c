#include "run/script/script_writer.h"

#include "run/script/statement.h"

static void write_wait(int32_t ticks, Buffer *text) {
    if (ticks) buffer_printf(text, "wait %d\n", ticks);
}

void script_write_record(const Record *record, const char *pack_path, Buffer *text) {
    game_line_write(&record->options, pack_path, text);
    int32_t tick = 0;
    Command command;
    for (LogCursor cursor = {}; record_read_command(record, &cursor, &command);
         tick = cursor.tick) {
        write_wait(cursor.tick - tick, text);
        statement_write_command(command, record->options.game, text);
    }
    write_wait(record->tick - tick, text);
}

void script_write_run(const Run *run, const char *pack_path, Buffer *text) {
    script_write_record(&run->record, pack_path, text);
    buffer_printf(text, "expect %s\n", word_format_hash(run_hash_state(run)).text);
}

static void write_status(const Run *run, JsonWriter *json) {
    const GameStatus *status = run_get_status(run);

    json_write_string(json, "game", run_get_game(run)->key);
    json_write_int(json, "tick", status->tick);
    json_write_string(json, "status", PHASE_KEYS[status->phase]);
    json_write_int(json, "round", status->round);
    json_write_int(json, "cash", status->cash);
    json_write_int(json, "lives", status->lives);
    json_write_int(json, "score", status->score);
    json_write_string(json, "hash", word_format_hash(run_hash_state(run)).text);
    json_write_bool(json, "assisted", run_get_options(run)->assisted);
}

void script_write_state(const Run *run, const RejectedLine *rejected, int32_t rejected_count,
                        Buffer *text) {
    JsonWriter json = {.output = text};
    json_begin_object(&json, nullptr);
    write_status(run, &json);
    run_get_game(run)->engine->write_state(run->state, &json);
    json_begin_array(&json, "refused");
    for (int32_t i = 0; i < rejected_count; i++) {
        json_begin_object(&json, nullptr);
        json_write_int(&json, "line", rejected[i].line);
        json_write_string(&json, "reason", rejection_get_msgid(rejected[i].rejection));
        json_end_object(&json);
    }
    json_end_array(&json);
    json_end_object(&json);
}
