/* The JSON text of packs: its limits, and the built-in files. */
#pragma once

#include "base/embedded.h"
#include "base/json_parse.h"

constexpr int32_t PACK_BYTES_MAX = 2 * 1024 * 1024;
constexpr int32_t PACK_DEPTH_MAX = 16;
constexpr int32_t PACK_KEY_LENGTH_MAX = 40;

/* The files of content/, each named by its pack's key. */
extern const EmbeddedFile BUILT_IN_PACKS[];

/* The files of content/archive/0.1.0: the built-in packs of that release, named in the same way. */
extern const EmbeddedFile RELEASED_PACKS[];

/* json_parse() with the limits of a pack. It does not validate the contents. */
[[nodiscard]] Json *pack_parse_json(const char *text, size_t length, Arena *arena, Error *error);

/* Returns the member of `files` that is named `key`, or nullptr. */
[[nodiscard]] const EmbeddedFile *pack_find_file(const EmbeddedFile *files, const char *key);

/* Returns nullptr if no built-in pack has `key`. */
[[nodiscard]] const EmbeddedFile *pack_find_built_in_file(const char *key);
