/* Verifies a submitted score by replaying its script. The server never trusts a client's numbers.
 */
#pragma once

#include "cli/server/server_error.h"
#include "run/game_registry.h"
#include "run/run.h"

/* Several hundred times the work of winning a built-in game. */
constexpr int64_t SCORE_DEFAULT_WORK_LIMIT = 300'000'000;

constexpr int32_t SCORE_NAME_CHARACTERS_MAX = 40;

/* Replays `script`, and returns the finished run, whose status has the score. The caller frees it.
 * Returns nullptr, with `error` set, if the script is invalid, exceeds `work_limit` or is
 * unfinished, or if its run is not ranked: a sandbox, a custom pack, or a modifier
 * outside a daily challenge. Threads may share `registry` after game_registry_load_built_ins().
 *
 * On success, appends to `identity` bytes that are equal for two runs exactly when they have the
 * same options, and the same accepted commands at the same ticks. Ticks between waves and the
 * `campaign` option do not count. */
[[nodiscard]] Run *score_verify_script(GameRegistry *registry, const char *script,
                                       int64_t work_limit, Buffer *identity, Error *error);

/* Appends `input`, which is valid UTF-8, to `name` without surrounding whitespace. Returns false,
 * with `error` set, unless that is 1 to SCORE_NAME_CHARACTERS_MAX printable characters. */
[[nodiscard]] bool score_validate_name(const char *input, Buffer *name, Error *error);
