/* Resolves "extends", "without" and "like" on the JSON tree, before any field is read. */
#pragma once

#include "base/embedded.h"
#include "defense/load/pack_diagnostics.h"

/* Rewrites the object `root` so that it is self-contained, with new nodes from `arena`, and sets
 * `*inherits` to whether anything was copied. It also rejects duplicate members and keys, and
 * oversized lists. References to other packs resolve in `built_ins`. Returns false after reporting
 * an error. */
[[nodiscard]] bool pack_resolve_inheritance(PackReader *reader, Json *root,
                                            const EmbeddedFile *built_ins, Arena *arena,
                                            bool *inherits);
