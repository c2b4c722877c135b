#include "features/editor/document/document.h"

#include "base/json_write.h"
#include "base/text.h"

#include <string.h>

/* Edits leave replaced nodes in the arena, up to about 100 KB each. Parsing the text again frees
 * them, but takes about 10 ms for the largest pack, so it is done only at this interval. */
constexpr int32_t COMMITS_PER_PARSE = 32;

const Buffer *document_get_text(const Document *document) {
    return edit_history_get_text(&document->history);
}

static void parse_text(Document *document) {
    const Buffer *text = document_get_text(document);
    arena_free(&document->arena);
    document->root =
        pack_parse_json(buffer_get_string(text), text->length, &document->arena, &(Error){});
    document->commits_since_parse = 0;
}

static void update_derived_state(Document *document) {
    const Buffer *text = document_get_text(document);
    document->text_hash = hash_bytes(buffer_get_string(text), text->length);
    document_select_map(document, document->location.map);
}

bool document_open(Document *document, const char *base_key, const char *text, size_t length) {
    Document opened = {};
    HistoryEntry first = {};
    text_copy(opened.base_key, sizeof opened.base_key, base_key);
    buffer_append(&first.text, text, length);
    edit_history_push(&opened.history, first, MERGE_KEY_NONE);
    parse_text(&opened);
    if (!json_has_type(json_get_item(json_get_member(opened.root, "maps"), 0), JSON_OBJECT)) {
        document_close(&opened);
        return false;
    }
    update_derived_state(&opened);
    document_close(document);
    *document = opened;
    return true;
}

void document_close(Document *document) {
    edit_history_clear(&document->history);
    arena_free(&document->arena);
    *document = (Document){};
}

bool document_commit(Document *document, MergeKey merge_key) {
    Buffer text = {};
    json_write_tree(&(JsonWriter){.output = &text}, nullptr, document->root);
    bool fits = text.length <= PACK_BYTES_MAX;
    if (fits && strcmp(text.data, buffer_get_string(document_get_text(document))) != 0)
        edit_history_push(&document->history, (HistoryEntry){text, document->location}, merge_key);
    else
        buffer_free(&text);
    if (!fits || ++document->commits_since_parse == COMMITS_PER_PARSE) parse_text(document);
    update_derived_state(document);
    return fits;
}

void document_step_history(Document *document, HistoryDirection direction) {
    if (!edit_history_can_step(&document->history, direction)) return;
    document->location = edit_history_step(&document->history, direction);
    parse_text(document);
    update_derived_state(document);
}

FieldRef document_get_field(const Document *document, const char *key) {
    FieldRef root = field_ref_get_root(document->root);
    return field_ref_get_member(&root, key);
}

FieldRef document_get_map(const Document *document) {
    FieldRef maps = document_get_field(document, "maps");
    return field_ref_get_item(&maps, document->location.map);
}

void document_select_map(Document *document, int32_t index) {
    int32_t map_count = json_get_count(json_get_member(document->root, "maps"));
    document->location.map = clamp32(index, 0, max32(map_count - 1, 0));
}
