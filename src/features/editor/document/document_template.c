#include "features/editor/document/document_template.h"

#include "base/json_write.h"
#include "features/editor/document/editable_map.h"
#include "features/editor/document/field_edit.h"
#include "features/editor/document/json_edit.h"
#include "ui/pack_text.h"

constexpr uint32_t SERIAL_MODULUS = 100'000;

Json *document_template_parse(const char *key, Arena *arena) {
    const EmbeddedFile *file = pack_find_built_in_file(key);
    return file ? pack_parse_json(file->text, file->length, arena, &(Error){}) : nullptr;
}

static void add_entry_and_exit(Arena *arena, Json *map) {
    EditableMap *editable = NEW(EditableMap, 1);
    editable_map_read(editable, map);
    int32_t middle_row = editable->map.height / 2;
    editable_map_get_tile(editable, (Cell){0, middle_row})->entry = true;
    editable_map_get_tile(editable, (Cell){editable->map.width - 1, middle_row})->exit = true;
    editable_map_write(editable, arena, map);
    free(editable);
}

static void customize_template(Document *document, const Pack *base, uint32_t serial) {
    Arena *arena = &document->arena;
    Json *root = document->root;
    Text key = text_format("my-%s-%d", base->key, (int)(serial % SERIAL_MODULUS));
    /* TRANSLATORS: The initial name of a game made in the editor, as in "My Isles". */
    Text name = TR("My {game}", ARG_TEXT("game", pack_text_translate(base, base->name)));
    json_edit_set_member_string(arena, root, "key", key.text);
    json_edit_set_member_string(arena, root, "name", name.text);
    json_edit_remove(root, json_get_member(root, "description"));

    FieldRef maps = document_get_field(document, "maps");
    maps.json->count = 0;
    field_edit_add_item(document, &maps, nullptr);
    Json *map = document_get_map(document).json;
    json_edit_set_member_string(arena, map, "theme", base->maps[0].theme);
    if (map_is_maze(&base->maps[0])) add_entry_and_exit(arena, map);
}

bool document_open_template(Document *document, const Pack *base, uint32_t serial) {
    const EmbeddedFile *file = pack_find_built_in_file(base->key);
    Document template = {};
    if (!file || !document_open(&template, base->key, file->text, file->length)) return false;
    customize_template(&template, base, serial);

    /* Opened from its text, so that the customization is not an undo step. */
    Buffer text = {};
    json_write_tree(&(JsonWriter){.output = &text}, nullptr, template.root);
    bool is_open = document_open(document, base->key, text.data, text.length);
    buffer_free(&text);
    document_close(&template);
    return is_open;
}
