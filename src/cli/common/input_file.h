/* Reads the files and games that are named on the command line. A path of "-" is standard input. */
#pragma once

#include "cli/common/cli_output.h"
#include "run/script/script_player.h"

/* Appends the whole file to `contents`, which the caller frees even on failure. Returns false with
 * `error` set if it is unreadable or over `max_bytes`; such a regular file is not read at all. */
[[nodiscard]] bool input_read_file(const char *path, size_t max_bytes, Buffer *contents,
                                   Error *error);

/* Returns the name of the file for messages: `path`, or "<stdin>". */
const char *input_get_display_name(const char *path);

/* Sets `*game` to the built-in game `name`, or else adds the pack in the file `name` to `registry`.
 * Prints the error for any status but EXIT_STATUS_OK. */
[[nodiscard]] ExitStatus input_resolve_game(GameRegistry *registry, const char *name,
                                            const Game **game);

/* As script_play() for `script`, which was read from `path`. A relative `pack=FILE` is searched for
 * in the script's directory, and then in the working directory. */
[[nodiscard]] ScriptResult input_play_script(ScriptPlayer *player, const char *path,
                                             const Buffer *script, Error *error);

ExitStatus input_get_script_exit_status(ScriptResult result);
