/* Any text is rejected with an error or played, and the script written for the resulting run
 * reproduces it. */
#include "run/script/script_writer.h"

static constexpr int32_t WORK_LIMIT = 200000;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static GameRegistry registry;
    ScriptPlayer player = {.registry = &registry, .work_limit = WORK_LIMIT};
    Error error;
    ScriptResult result = script_play(&player, (const char *)data, size, &error);
    if ((result == SCRIPT_OK) == error_is_set(&error)) abort();
    if (result == SCRIPT_OK) {
        Buffer text = {};
        script_write_run(player.run, nullptr, &text);
        ScriptPlayer replayer = {.registry = &registry};
        if (script_play(&replayer, text.data, text.length, &error) != SCRIPT_OK) abort();
        if (replayer.rejected_count) abort();
        script_write_state(player.run, player.rejected, player.rejected_count, &text);
        run_free(replayer.run);
        buffer_free(&text);
    }
    run_free(player.run);
    script_player_free(&player);
    return 0;
}
