/* Moves a loaded Pack between instances of this module, such as the page and its Worker, without
 * parsing or validating it again. base/image.h describes the format and its limits. */
#pragma once

#include "base/buffer.h"
#include "defense/pack/pack.h"

/* Appends an image of `pack` to `output`. */
void pack_write_image(const Pack *pack, Buffer *output);

/* Appends a smaller image that can play only the map at `map_index`. Its `source` is empty, and
 * the other maps keep their indexes, keys, names and sizes but have no tiles, roads or waves. */
void pack_write_map_image(const Pack *pack, int32_t map_index, Buffer *output);

/* Returns a new Pack from exactly the bytes of one image, at about the cost of copying them, or
 * nullptr if they are truncated. `bytes` needs no alignment and is not retained. The caller frees
 * the result with pack_destroy(). */
[[nodiscard]] Pack *pack_read_image(const void *bytes, size_t length);

/* Returns an independent copy of `pack`. The caller frees it with pack_destroy(). */
[[nodiscard]] Pack *pack_clone(const Pack *pack);
