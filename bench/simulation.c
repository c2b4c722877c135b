/* What the benchmark's page calls. Every workload is a pack and a script, played as any other. */
#include "bench_exports.h"

#include "run/script/script_player.h"

#include <string.h>

static GameRegistry library;
static Run *run;

static const Game *load_pack(void *text, const char *path, Error *error) {
    (void)path;
    return game_registry_load_pack(&library, text, strlen(text), error);
}

const char *bench_play_script(const char *script, const char *pack) {
    static Error error;
    error = (Error){};
    run_free(run);
    ScriptPlayer player = {.registry = &library, .load_pack = load_pack, .context = (void *)pack};
    ScriptResult result = script_play(&player, script, strlen(script), &error);
    if (result == SCRIPT_OK && player.rejected_count > 0)
        text_copy(error.message, sizeof error.message,
                  rejection_get_message(player.rejected[0].rejection));
    run = player.run;
    script_player_free(&player);
    return error.message;
}

int32_t bench_advance(int32_t tick_count) {
    return run_advance(run, tick_count);
}

double bench_get_damage(void) {
    return (double)defense_get_progress(run_get_defense(run))->damage;
}
