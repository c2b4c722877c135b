/* A pack being edited: a JSON tree and the history of its text. It includes everything that it
 * inherits, so a draft does not change when a built-in game does. It may be invalid as a pack;
 * document_validator.h checks it asynchronously. Edits and undo are synchronous and never depend
 * on a job, so they cannot be lost or reordered.
 *
 * To edit, change `root` with nodes from `arena`, then call document_commit().
 *
 * Memory: a Document owns its tree and history, and may be moved by assignment. A zeroed Document
 * is closed. Committing and stepping through the history invalidate pointers into the tree. */
#pragma once

#include "defense/load/pack_loader.h"
#include "features/editor/document/edit_history.h"
#include "features/editor/document/field_ref.h"

typedef struct {
    char base_key[PACK_KEY_LENGTH_MAX + 1]; /* The built-in pack that an export extends, or "". */
    EditorLocation location;
    Json *root; /* nullptr while closed. */
    Arena arena;
    int32_t commits_since_parse;
    uint64_t text_hash; /* Of document_get_text(). */
    EditHistory history;
} Document;

/* Replaces `document` with a copy of `text`, as document_get_text() returned it. Returns false, and
 * changes nothing, unless `text` is JSON with at least one map. */
[[nodiscard]] bool document_open(Document *document, const char *base_key, const char *text,
                                 size_t length);

void document_close(Document *document);

/* Returns the committed text, which is valid until the document changes. */
const Buffer *document_get_text(const Document *document);

/* Adds the changes to `root`, if there are any, to the history. Returns false, and reverts them,
 * if the text would exceed PACK_BYTES_MAX. */
[[nodiscard]] bool document_commit(Document *document, MergeKey merge_key);

/* Undoes or redoes one step, if there is one, and moves `location` to it. */
void document_step_history(Document *document, HistoryDirection direction);

/* Returns the top-level field `key`, which must be in the pack's schema. */
FieldRef document_get_field(const Document *document, const char *key);

/* Returns the map of `location`. */
FieldRef document_get_map(const Document *document);

/* Selects map `index`, clamped to the maps that exist. */
void document_select_map(Document *document, int32_t index);
