#include "features/editor/panels/draft_portrait.h"

#include "base/hex.h"

#include <string.h>

/* A PortraitKey encodes the whole appearance, so the page's image cache is never stale. Its `game`
 * is GAME_OFFSET plus the color, and its `index` is that of the model. */
constexpr int32_t GAME_OFFSET = 1 << 28;
constexpr int32_t DEFAULT_COLOR = -1;
constexpr size_t COLOR_DIGIT_COUNT = 6;

/* The path of a rank is: towers, tower index, branches, branch index, ranks, rank index. */
constexpr int32_t ITEM_STEP = 1;
constexpr int32_t BRANCH_STEP = 3;
constexpr int32_t RANK_STEP = 5;

static SchemaField get_model_field(const ObjectSchema *schema) {
    return schema_get_field(schema, schema_find_field(schema, "model"));
}

/* An unknown model gives the first, as in the loader. The heroes' models follow the towers'. */
static int32_t find_model_index(const ObjectSchema *schema, const char *model) {
    SchemaField field = get_model_field(schema);
    int32_t first = schema == &HERO_SCHEMA ? get_model_field(&TOWER_SCHEMA).maximum : 0;
    for (int32_t i = 0; i < field.maximum; i++)
        if (strcmp(field.choices[i], model) == 0) return first + i;
    return first;
}

/* The inverse of find_model_index(). Returns nullptr if `index` is too large. */
static const char *get_model_name(const ObjectSchema *schema, int32_t index) {
    SchemaField field = get_model_field(schema);
    if (index < field.maximum) return field.choices[index];
    return schema == &TOWER_SCHEMA ? get_model_name(&HERO_SCHEMA, index - field.maximum) : nullptr;
}

static PortraitKey make_key(const ObjectSchema *schema, const char *model, int32_t color) {
    return (PortraitKey){.subject = schema == &ENEMY_SCHEMA ? PORTRAIT_ENEMY : PORTRAIT_TOWER,
                         .game = GAME_OFFSET + color,
                         .index = find_model_index(schema, model)};
}

static int32_t parse_color(const char *text) {
    if (!*text || !hex_is_valid(text + 1, COLOR_DIGIT_COUNT)) return DEFAULT_COLOR;
    return (int32_t)hex_parse(text + 1, COLOR_DIGIT_COUNT);
}

/* A nullptr `model` or `color` is read from the tower, hero or enemy. */
static void write_portrait(Buffer *out, const Document *document, const FieldPath *path,
                           const char *model, const char *color) {
    FieldRef list = field_ref_get_root(document->root);
    if (!field_ref_get_child(&list, &list, field_path_get_step(path, 0)) ||
        !FIELD_REF_HAS_ANY_KEY(&list, "towers", "heroes", "enemies"))
        return;
    const Json *item = json_get_item(list.json, field_path_get_step(path, ITEM_STEP));
    if (!item) return;
    if (!model) model = json_get_member_string(item, "model");
    if (!*model) model = json_get_member_string(item, "key");
    if (!color) color = json_get_member_string(item, "colour");

    PortraitKey key = make_key(list.field.item->schema, model, parse_color(color));
    if (field_ref_has_key(&list, "towers") && field_path_get_depth(path) == RANK_STEP + 1)
        key.ranks[field_path_get_step(path, BRANCH_STEP)] =
            field_path_get_step(path, RANK_STEP) + 1;
    portrait_key_write_canvas(out, &key);
}

void draft_portrait_write(Buffer *out, const Document *document, const FieldPath *path) {
    write_portrait(out, document, path, nullptr, nullptr);
}

void draft_portrait_write_option(Buffer *out, const Document *document, const FieldRef *field,
                                 const char *option) {
    bool is_color = field->field.kind == FIELD_COLOR;
    write_portrait(out, document, &field->path, is_color ? nullptr : option,
                   is_color ? option : nullptr);
}

const Json *draft_portrait_write_item(Buffer *out, const Document *document, const char *list_key,
                                      const char *key) {
    FieldRef list = document_get_field(document, list_key), item;
    if (!field_ref_get_child(&item, &list, keyed_list_find_index(list.json, key))) return nullptr;
    draft_portrait_write(out, document, &item.path);
    return item.json;
}

void draft_portrait_write_hero(Buffer *out, const Appearance *appearance) {
    PortraitKey key = make_key(&HERO_SCHEMA, appearance->model, appearance->color);
    portrait_key_write_canvas(out, &key);
}

const Pack *draft_portrait_get_pack(DraftPortraitPack *storage, PortraitKey *key) {
    const char *model =
        get_model_name(key->subject == PORTRAIT_TOWER ? &TOWER_SCHEMA : &ENEMY_SCHEMA, key->index);
    if (key->game < GAME_OFFSET + DEFAULT_COLOR || !model) return nullptr;
    Appearance appearance = {
        .model = model, .color = key->game - GAME_OFFSET, .scale_percent = 100};
    storage->tower = (TowerKind){.key = "", .appearance = appearance};
    storage->enemy = (EnemyKind){.key = "", .appearance = appearance};
    storage->pack = (Pack){.key = "", .towers = &storage->tower, .enemies = &storage->enemy};
    key->index = 0;
    return &storage->pack;
}
