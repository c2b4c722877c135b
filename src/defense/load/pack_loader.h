/* Turns a pack's JSON into a validated Pack. Built-in and custom packs take the same path. On the
 * page's main thread, use pack_load_job.h for a pack that may be large. */
#pragma once

#include "defense/load/pack_error.h"
#include "defense/load/pack_source.h"
#include "defense/pack/pack.h"

/* Loads the `length` bytes of `text`, which are copied and need no NUL. Returns a Pack that the
 * caller frees with pack_destroy(), or nullptr with the code, line and column in `error`.
 *
 * The pack's `source` is self-contained: for a pack that inherits, it is the merged text, which
 * loads to the same fingerprint however the built-in packs change.
 *
 * Additions to a built-in pack can invalidate a pack that inherits from it, as by taking it past a
 * limit. Such a pack loads as by pack_load_released(), and so has a `released_fingerprint`. */
[[nodiscard]] Pack *pack_load(const char *text, size_t length, Error *error);

/* As pack_load(), for the pack of a run that Parapet 0.1.0 recorded. It inherits from that
 * release's built-in packs, and its `source` gains the fields that reproduce that release's
 * simulation. */
[[nodiscard]] Pack *pack_load_released(const char *text, size_t length, Error *error);

/* As pack_load(). Returns nullptr if no built-in pack has `key`. */
[[nodiscard]] Pack *pack_load_built_in(const char *key);
