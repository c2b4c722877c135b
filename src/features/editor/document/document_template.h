/* The built-in packs as starting points for documents. */
#pragma once

#include "features/editor/document/document.h"

/* Returns the JSON of the built-in pack `key`, allocated in `arena`, or nullptr if there is none.
 */
[[nodiscard]] Json *document_template_parse(const char *key, Arena *arena);

/* Replaces `document` with a new game that has one blank map and all else from `base`. `serial`
 * goes into its key. Returns false, and changes nothing, if `base` is not a built-in pack. */
[[nodiscard]] bool document_open_template(Document *document, const Pack *base, uint32_t serial);
