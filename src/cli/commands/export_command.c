#include "cli/commands/export_command.h"

#include "cli/common/input_file.h"

#include <stdio.h>

static ExitStatus run_export(const Arguments *arguments) {
    GameRegistry registry = {};
    const Game *game;
    ExitStatus status = input_resolve_game(&registry, arguments->operands[0], &game);
    if (status == EXIT_STATUS_OK && game->pack)
        fwrite(game->pack->source, 1, game->pack->source_length, stdout);
    else if (status == EXIT_STATUS_OK)
        status =
            cli_fail(EXIT_STATUS_USAGE, "%s is not a tower defense, so it has no pack", game->key);
    game_registry_free(&registry);
    return status;
}

const Subcommand EXPORT_SUBCOMMAND = {
    .name = "export",
    .operands = "GAME",
    .summary = "Print a game's pack, to edit",
    .details = "Given the file of a pack that extends another, prints the two merged.",
    .min_operands = 1,
    .max_operands = 1,
    .run = run_export,
};
