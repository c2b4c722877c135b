/* Keeps the references to a draft's enemies, towers and abilities valid. Each function changes only
 * the tree, and invalidates pointers into it. */
#pragma once

#include "features/editor/document/document.h"

/* Makes each wave group that names an unknown enemy name `replacement`, and removes every other
 * unresolved reference together with what needs it. */
void item_references_repair(Document *document, const char *replacement);

/* Makes the references to item `old_key` of the list `list_key` name `new_key`. */
void item_references_rename(Document *document, const char *list_key, const char *old_key,
                            const char *new_key);

/* Appends copies of the abilities, forms and summons that `item` needs and the draft lacks, as far
 * as they fit. `item` is an object of `schema` in the pack `source_root`. */
void item_references_import(Document *document, const Json *source_root, const ObjectSchema *schema,
                            Json *item);
