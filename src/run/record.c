#include "run/record.h"

#include "base/memory.h"
#include "run/command_syntax.h"

#include <string.h>

/* An opcode is `choice * KIND_RADIX + kind`, which takes one byte for the common commands. A kind
 * from EXTENDED_KIND on is stored as that value, and the difference follows the opcode. */
static constexpr int32_t KIND_RADIX = 16;
static constexpr int32_t EXTENDED_KIND = KIND_RADIX - 1;
static constexpr int32_t CHOICE_MAX = 255;

static bool has_choice(CommandKind kind) {
    for (const CommandOperand *operand = COMMAND_SYNTAX[kind].operands; *operand; operand++)
        if (*operand >= OPERAND_BRANCH) return true;
    return false;
}

/* An entry is the ticks since the previous one, the opcode, and the operands of that command. */
static void visit_entry(Codec *codec, const Game *game, int32_t *gap_ticks, Command *command) {
    codec_visit_i32(codec, gap_ticks, 0, TICK_MAX);
    int32_t opcode = (has_choice(command->kind) ? command->choice * KIND_RADIX : 0) +
                     min32(command->kind, EXTENDED_KIND);
    codec_visit_i32(codec, &opcode, 0, CHOICE_MAX * KIND_RADIX);
    int32_t kind = opcode % KIND_RADIX;
    if (kind == EXTENDED_KIND) {
        int32_t extension = command->kind - EXTENDED_KIND;
        codec_visit_i32(codec, &extension, 0, COMMAND_KIND_COUNT - 1 - EXTENDED_KIND);
        kind += extension;
    }
    command->kind = (CommandKind)kind;
    command->choice = opcode / KIND_RADIX;
    for (const CommandOperand *operand = COMMAND_SYNTAX[command->kind].operands; *operand;
         operand++) {
        if (*operand == OPERAND_X) codec_visit_i32(codec, &command->x, 0, BOARD_SIDE_MAX);
        if (*operand == OPERAND_Y) codec_visit_i32(codec, &command->y, 0, BOARD_SIDE_MAX);
        if (*operand == OPERAND_AIM_X) codec_visit_i32(codec, &command->x, NO_AIM, BOARD_SIDE_MAX);
        if (*operand == OPERAND_AIM_Y) codec_visit_i32(codec, &command->y, NO_AIM, BOARD_SIDE_MAX);
        if (*operand == OPERAND_AMOUNT)
            codec_visit_i64(codec, &command->amount, INT64_MIN, INT64_MAX);
        if (*operand >= OPERAND_TOWER)
            codec_require(codec,
                          command_operand_get_key(*operand, game, command->choice) != nullptr);
    }
}

void record_free(Record *record) {
    buffer_free(&record->log);
    free(record->checkpoints);
    *record = (Record){};
}

/* Returns the number of checkpoints at or before `tick`. */
static int32_t count_checkpoints_until(const Record *record, int32_t tick) {
    int32_t low = 0, high = record->checkpoint_count;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (record->checkpoints[middle].tick <= tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void record_copy_until(Record *record, const Record *source, LogCursor cursor, int32_t tick) {
    int32_t checkpoint_count = count_checkpoints_until(source, tick);
    if (record == source) {
        buffer_truncate(&record->log, cursor.offset);
        record->checkpoint_count = checkpoint_count;
    } else {
        buffer_truncate(&record->log, 0);
        buffer_append(&record->log, source->log.data, cursor.offset);
        record->checkpoint_count = 0;
        for (int32_t i = 0; i < checkpoint_count; i++)
            record_append_checkpoint(record, source->checkpoints[i]);
    }
    record->options = source->options;
    record->end = cursor;
    record->tick = tick;
}

void record_copy_prefix(Record *record, const Record *source, LogCursor cursor) {
    record_copy_until(record, source, cursor, cursor.tick);
}

void record_copy(Record *record, const Record *source) {
    record_copy_until(record, source, source->end, source->tick);
}

void record_append_checkpoint(Record *record, Checkpoint checkpoint) {
    RESERVE(record->checkpoints, record->checkpoint_capacity, record->checkpoint_count + 1);
    record->checkpoints[record->checkpoint_count++] = checkpoint;
}

const Checkpoint *record_find_checkpoint_after(const Record *record, int32_t tick) {
    int32_t index = count_checkpoints_until(record, tick);
    return index < record->checkpoint_count ? &record->checkpoints[index] : nullptr;
}

void record_append_command(Record *record, Command command) {
    Codec codec = codec_make_writer(&record->log);
    visit_entry(&codec, record->options.game, &(int32_t){record->tick - record->end.tick},
                &command);
    record->end = (LogCursor){record->log.length, record->end.command_count + 1, record->tick};
}

bool record_read_command(const Record *record, LogCursor *cursor, Command *command) {
    if (cursor->offset >= record->log.length) return false;
    Codec codec =
        codec_make_reader(record->log.data + cursor->offset, record->log.length - cursor->offset);
    int32_t gap_ticks;
    *command = (Command){};
    visit_entry(&codec, record->options.game, &gap_ticks, command);
    cursor->offset = record->log.length - (size_t)(codec.end - codec.next);
    cursor->command_count++;
    cursor->tick += gap_ticks;
    return true;
}

bool record_is_endless(const Record *record) {
    /* Only a game with a pack has that command, and the other logs are the long ones. */
    if (!record->options.game->pack) return false;
    Command command;
    for (LogCursor cursor = {}; record_read_command(record, &cursor, &command);)
        if (command.kind == COMMAND_ENDLESS) return true;
    return false;
}

bool record_contains_prefix(const Record *record, const Record *other, LogCursor cursor,
                            int32_t tick) {
    if (!run_options_are_equivalent(&record->options, &other->options)) return false;
    if (cursor.offset > record->log.length) return false;
    if (memcmp(buffer_get_string(&record->log), buffer_get_string(&other->log), cursor.offset) != 0)
        return false;
    return tick <=
           (record_read_command(record, &cursor, &(Command){}) ? cursor.tick : record->tick);
}

bool record_extends(const Record *record, const Record *prefix) {
    return record_contains_prefix(record, prefix, prefix->end, prefix->tick);
}

/* Encodes each entry again, so that equal histories always have equal bytes. */
static bool load_log(Record *record, const void *bytes, size_t length) {
    Codec codec = codec_make_reader(bytes, length);
    while (codec.next < codec.end) {
        int32_t gap_ticks;
        Command command = {};
        visit_entry(&codec, record->options.game, &gap_ticks, &command);
        if (codec.failed || gap_ticks > TICK_MAX - record->tick) return false;
        record->tick += gap_ticks;
        record_append_command(record, command);
    }
    return true;
}

void record_visit(Record *record, Codec *codec) {
    const void *bytes = record->log.data;
    size_t length = record->log.length;
    codec_visit_bytes(codec, &bytes, &length);
    if (codec_is_reading(codec)) codec_require(codec, load_log(record, bytes, length));
    codec_visit_i32(codec, &record->tick, record->end.tick, TICK_MAX);
}

void record_visit_checkpoints(Record *record, Codec *codec) {
    int32_t count = record->checkpoint_count, tick = 0;
    codec_visit_count(codec, &count, record->tick);
    for (int32_t i = 0; i < count && !codec->failed; i++) {
        Checkpoint checkpoint = codec_is_reading(codec) ? (Checkpoint){} : record->checkpoints[i];
        int32_t gap_ticks = checkpoint.tick - tick;
        uint64_t state_hash = checkpoint.state_hash;
        codec_visit_i32(codec, &gap_ticks, 1, record->tick - tick);
        codec_visit_u64(codec, &state_hash);
        tick += gap_ticks;
        if (codec_is_reading(codec) && codec_require(codec, state_hash <= UINT32_MAX))
            record_append_checkpoint(record, (Checkpoint){tick, (uint32_t)state_hash});
    }
}
