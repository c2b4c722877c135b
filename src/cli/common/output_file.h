/* Writes the tool's files, so that a failure or a crash never leaves one truncated. */
#pragma once

#include "cli/common/cli_output.h"

/* Writes `contents` to a temporary file beside `path`, syncs it, and renames it to `path`. Symbolic
 * links are followed, and an existing file keeps its permissions. A pipe or a device is written
 * directly. Returns false, with `error` set and any regular file unchanged, on failure. */
[[nodiscard]] bool output_write_file(const char *path, const Buffer *contents, Error *error);
