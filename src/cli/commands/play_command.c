#include "cli/commands/play_command.h"

#include "cli/ascii/ascii_board.h"
#include "cli/ascii/ascii_invaders.h"
#include "cli/common/input_file.h"
#include "cli/common/output_file.h"
#include "run/invaders_engine.h"
#include "run/save.h"
#include "run/script/script_writer.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { FLAG_JSON, FLAG_BOARD, FLAG_SAVE };

static void describe_towers(const Defense *game, Buffer *text) {
    buffer_printf(text, "towers %d, enemies on the board %d\n", defense_get_tower_count(game),
                  defense_get_enemy_count(game));
    for (int32_t i = 0; i < defense_get_tower_count(game); i++) {
        const Tower *tower = defense_get_tower(game, i);
        buffer_printf(text, "  %-12s at %2d %2d  ranks %d-%d  damage %" PRId64 "\n",
                      defense_get_pack(game)->towers[tower->kind].key, tower->cell.x, tower->cell.y,
                      tower->ranks[0], tower->ranks[1], tower->damage);
    }
}

static void describe_run(const ScriptPlayer *player, const char *path, Buffer *text) {
    const Run *run = player->run;
    const GameStatus *status = run_get_status(run);
    for (int32_t i = 0; i < player->rejected_count; i++)
        buffer_printf(text, "%s:%d: refused: %s\n", input_get_display_name(path),
                      player->rejected[i].line,
                      rejection_get_message(player->rejected[i].rejection));
    buffer_printf(text,
                  "%s: %s, round %d, tick %d\nlives %d, cash %" PRId64 ", score %" PRId64
                  "\nhash %016" PRIx64 "\n",
                  run_get_game(run)->key, PHASE_KEYS[status->phase], status->round, status->tick,
                  status->lives, status->cash, status->score, run_hash_state(run));
    if (run_get_defense(run)) describe_towers(run_get_defense(run), text);
}

static void print_state(const ScriptPlayer *player, const Arguments *arguments) {
    Buffer text = {}, board = {};
    const Defense *game = run_get_defense(player->run);
    if (arguments->flags[FLAG_BOARD] && game) ascii_board_draw_game(game, &board);
    if (arguments->flags[FLAG_BOARD] && !game)
        ascii_invaders_draw(run_get_invaders(player->run), &board);
    /* With --json, standard output must contain only JSON. */
    fputs(buffer_get_string(&board), arguments->flags[FLAG_JSON] ? stderr : stdout);
    buffer_free(&board);
    if (arguments->flags[FLAG_JSON])
        script_write_state(player->run, player->rejected, player->rejected_count, &text);
    else
        describe_run(player, arguments->operands[0], &text);
    cli_print_and_free(&text);
}

static ExitStatus write_save(const Run *run, const char *path) {
    Buffer bytes = {};
    save_write_snapshot(run, &bytes);
    Error error = {};
    bool written = output_write_file(path, &bytes, &error);
    buffer_free(&bytes);
    return written ? EXIT_STATUS_OK : cli_fail(EXIT_STATUS_FAILURE, "%s", error.message);
}

static ExitStatus play_save(ScriptPlayer *player, const Buffer *file, Error *error) {
    LoadedRun loaded;
    SaveBytes save = {file->data, file->length};
    if (save_open(player->registry, save, (SaveBytes){}, &loaded, error) != SAVE_OK)
        return EXIT_STATUS_FAILURE;
    StepStatus status = loaded_run_replay(&loaded, WORK_UNLIMITED, error);
    player->run = loaded.run;
    loaded.run = nullptr;
    loaded_run_free(&loaded);
    return status == STEP_DONE ? EXIT_STATUS_OK : EXIT_STATUS_FAILURE;
}

static ExitStatus play_file(ScriptPlayer *player, const char *path, const Buffer *file,
                            Error *error) {
    if (strncmp(buffer_get_string(file), SAVE_MAGIC, strlen(SAVE_MAGIC)) == 0)
        return play_save(player, file, error);
    return input_get_script_exit_status(input_play_script(player, path, file, error));
}

static ExitStatus run_play(const Arguments *arguments) {
    const char *path = arguments->operands[0];
    GameRegistry registry = {};
    ScriptPlayer player = {.registry = &registry};
    Buffer script = {};
    Error error = {};
    ExitStatus status = input_read_file(path, SCRIPT_BYTES_MAX, &script, &error)
                            ? play_file(&player, path, &script, &error)
                            : EXIT_STATUS_FAILURE;
    if (player.run) print_state(&player, arguments);
    if (status != EXIT_STATUS_OK)
        cli_report_error(status, input_get_display_name(path), &error);
    else if (arguments->flags[FLAG_SAVE])
        status = write_save(player.run, arguments->flags[FLAG_SAVE]);
    buffer_free(&script);
    run_free(player.run);
    script_player_free(&player);
    game_registry_free(&registry);
    return status;
}

const Subcommand PLAY_SUBCOMMAND = {
    .name = "play",
    .operands = "SCRIPT",
    .summary = "Play a script or a save, and print the final state",
    .details = "For example:\n"
               "  printf 'game isles\\nwave\\nwait 200\\n' | parapet play - --board",
    .min_operands = 1,
    .max_operands = 1,
    .flags =
        {
            [FLAG_JSON] = {"json", nullptr, "Print the state as JSON"},
            [FLAG_BOARD] = {"board", nullptr, "Draw the board in text"},
            [FLAG_SAVE] = {"save", "FILE", "Also write the run as a save"},
        },
    .run = run_play,
};
