#include "cli/server/score_verifier.h"

#include "run/rules_lookup.h"
#include "run/script/script_writer.h"

#include <string.h>

static const char *validate_ranked_options(const RunOptions *options) {
    if (options->setup.sandbox) return "sandbox runs are never ranked";
    if (options->setup.modifier && !options->daily)
        return "a twist is ranked only as a daily challenge";
    return nullptr;
}

static const Game *reject_custom_pack(void *, const char *, Error *error) {
    error_set_format(error, SERVER_ERROR_CUSTOM_PACK, "custom packs are not ranked");
    return nullptr;
}

/* Fills `compacted` with the same commands, as if no tick had passed between waves. */
static void drop_idle_waits(const Record *record, Record *compacted) {
    Run *run = run_new(&record->options);
    Command command;
    for (LogCursor cursor = {}; record_read_command(record, &cursor, &command);) {
        for (int32_t elapsed_ticks = 1; elapsed_ticks && run->record.tick < cursor.tick;) {
            bool idle = run_is_idle(run);
            elapsed_ticks = run_advance(run, cursor.tick - run->record.tick);
            if (!idle) compacted->tick += elapsed_ticks;
        }
        run_apply_command(run, command);
        record_append_command(compacted, command);
    }
    run_free(run);
}

/* The database holds identities from Parapet 0.1.0, which end their first line with the pack's
 * fingerprint. Writes it over the rules hash in `script` if that release had the same rules. */
static void substitute_released_fingerprint(const GameRegistry *registry, const RunOptions *options,
                                            char *script) {
    RulesQuery query = {.hash = run_options_get_rules_hash(options)};
    for (int32_t i = 0; i < registry->count; i++) {
        const Game *game = registry->games[i];
        if (!game->pack->released_fingerprint || rules_find_map(game, query) < 0) continue;
        Text fingerprint = word_format_hash(game->pack->released_fingerprint);
        size_t length = strlen(fingerprint.text);
        memcpy(strchr(script, '\n') - length, fingerprint.text, length);
    }
}

/* Only a run that `waited_idle` needs a second replay, and runs from the page never do. */
static void write_run_identity(const GameRegistry *registry, const Record *record, bool waited_idle,
                               Buffer *identity) {
    Record compacted = {.options = record->options};
    if (waited_idle)
        drop_idle_waits(record, &compacted);
    else
        record_copy_prefix(&compacted, record, record->end);
    compacted.options.campaign = false;
    size_t start = identity->length;
    script_write_record(&compacted, nullptr, identity);
    substitute_released_fingerprint(registry, &record->options, identity->data + start);
    record_free(&compacted);
}

Run *score_verify_script(GameRegistry *registry, const char *script, int64_t work_limit,
                         Buffer *identity, Error *error) {
    ScriptPlayer player = {.registry = registry,
                           .load_pack = reject_custom_pack,
                           .work_limit = work_limit,
                           .validate_options = validate_ranked_options};
    ScriptResult result = script_play(&player, script, strlen(script), error);
    script_player_free(&player);
    if (result == SCRIPT_OK && game_status_is_over(run_get_status(player.run))) {
        write_run_identity(registry, &player.run->record, player.waited_idle, identity);
        return player.run;
    }
    error_set_format(error, SERVER_ERROR_UNFINISHED_RUN,
                     "The run is unfinished: it must end in a win or a loss");
    run_free(player.run);
    return nullptr;
}

/* Whether `bytes` starts with a control character, a line or paragraph separator, or a
 * bidirectional formatting character. */
static bool is_unprintable(const unsigned char *bytes) {
    if (bytes[0] < ' ' || bytes[0] == 0x7f || (bytes[0] == 0xc2 && bytes[1] < 0xa0)) return true;
    return bytes[0] == 0xe2 && ((bytes[1] == 0x80 && bytes[2] >= 0xa8 && bytes[2] <= 0xae) ||
                                (bytes[1] == 0x81 && bytes[2] >= 0xa6 && bytes[2] <= 0xa9));
}

bool score_validate_name(const char *input, Buffer *name, Error *error) {
    const char *spaces = " \t\r\n";
    input += strspn(input, spaces);
    size_t length = strlen(input), character_count = 0;
    while (length && strchr(spaces, input[length - 1])) length--;
    for (size_t i = 0; i < length; i++) {
        if (is_unprintable((const unsigned char *)input + i))
            return error_set_format(error, SERVER_ERROR_NAME_UNPRINTABLE,
                                    "A name may hold only printable characters");
        character_count += (input[i] & 0xc0) != 0x80;
    }
    if (!character_count || character_count > SCORE_NAME_CHARACTERS_MAX)
        return error_set_format(error, SERVER_ERROR_NAME_LENGTH, "A name needs 1 to %d characters",
                                SCORE_NAME_CHARACTERS_MAX);
    buffer_append(name, input, length);
    return true;
}
