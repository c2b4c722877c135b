#include "features/editor/document/field_edit.h"

#include "base/i18n.h"
#include "features/editor/document/editable_map.h"
#include "features/editor/document/field_options.h"
#include "features/editor/document/form_page.h"
#include "features/editor/document/item_references.h"
#include "features/editor/document/json_edit.h"

#include <string.h>

static Json *ensure_node(Document *document, const FieldRef *ref) {
    return json_edit_ensure_path(&document->arena, document->root, &ref->path);
}

static void set_parsed(Document *document, const FieldRef *ref, const char *source) {
    json_edit_set_parsed(&document->arena, ensure_node(document, ref), source);
}

static const char *get_enemy_key(const Document *document, int32_t index) {
    return json_get_member_string(json_get_item(json_get_member(document->root, "enemies"), index),
                                  "key");
}

/* Removes the members of `object` that do not apply, and adds the required ones that do. */
static void conform_to_conditions(Document *document, const FieldRef *object) {
    Arena *arena = &document->arena;
    FieldRef ref;
    for (int32_t i = 0; field_ref_get_child(&ref, object, i); i++) {
        const SchemaField *field = &ref.field;
        if (!field_is_applicable(object->field.schema, field, object->json)) {
            json_edit_remove(object->json, ref.json);
        } else if (field->required && !ref.json && field->kind == FIELD_ENEMY) {
            /* The path starts with: enemies, index. An enemy must not summon itself. */
            bool is_first_enemy = field_path_get_step(&ref.path, 1) == 0;
            json_edit_set_member_string(arena, object->json, field->key,
                                        get_enemy_key(document, is_first_enemy));
        } else if (field->required && !ref.json && field->kind == FIELD_NUMBER) {
            int32_t value = field->default_value ? field->default_value : 2 * field->scale;
            json_edit_set_parsed(arena, json_edit_ensure_member(arena, object->json, field->key),
                                 decimal_format_scaled(value, field->scale).text);
        }
    }
}

/* ---- Scalars ---- */

/* Sets a number or a boolean. If that creates its object, the required siblings are added too. */
static void set_scalar(Document *document, const FieldRef *ref, const char *source) {
    bool creates_parent = !field_ref_get_parent(ref, document->root).json;
    set_parsed(document, ref, source);
    FieldRef parent = field_ref_get_parent(ref, document->root);
    if (creates_parent && parent.field.kind == FIELD_OBJECT)
        conform_to_conditions(document, &parent);
}

static void rename_item(Document *document, const FieldRef *item, const char *key) {
    const Json *list = field_ref_get_parent(item, document->root).json;
    if (!*key || keyed_list_find_index(list, key) >= 0) return;
    const char *old_key = json_get_member_string(item->json, "key");
    json_edit_set_member_string(&document->arena, item->json, "key", key);
    item_references_rename(document, item->field.key, old_key, key);
}

/* A number input accepts ".5" and "05", which JSON does not. */
static Text normalize_number(const char *text) {
    bool is_negative = *text == '-';
    const char *digits = text + is_negative;
    digits += strspn(digits, "0");
    bool has_integer_part = *digits >= '1' && *digits <= '9';
    return text_format("%s%s%s", is_negative ? "-" : "", has_integer_part ? "" : "0", digits);
}

void field_edit_set_text(Document *document, const FieldRef *ref, const char *text) {
    FieldRef parent = field_ref_get_parent(ref, document->root);
    /* A removed stat would disappear from its form, and a missing required field would put the
     * error on its parent. */
    if (ref->field.kind == FIELD_KEY && parent.is_item)
        rename_item(document, &parent, text);
    else if (!*text && !ref->field.required && !field_ref_is_sparse(&parent))
        field_edit_remove(document, ref);
    else if (ref->field.kind == FIELD_NUMBER)
        set_scalar(document, ref, *text ? normalize_number(text).text : "null");
    else
        json_edit_set_string(&document->arena, ensure_node(document, ref), text);
}

void field_edit_step_number(Document *document, const FieldRef *ref, int32_t direction) {
    constexpr int32_t UNIT = 1'000'000;
    const SchemaField *field = &ref->field;
    if (field->kind != FIELD_NUMBER) return;
    bool is_exact;
    const Json *current = field_ref_get_value(ref);
    int64_t value = json_has_type(current, JSON_NUMBER)
                        ? decimal_scale(current->number, UNIT, &is_exact)
                        : (int64_t)field->default_value * UNIT / field->scale;
    /* The step changes the second significant digit, or else the least that the field resolves. */
    int64_t step = field->scale == 1 ? UNIT : UNIT / 10;
    while (llabs(value + direction) / 100 >= step) step *= 10;
    value += step * direction;
    int64_t nonzero_minimum = (int64_t)field->nonzero_minimum * UNIT;
    if (value > 0 && value < nonzero_minimum) value = direction > 0 ? nonzero_minimum : 0;

    DecimalString text = decimal_format_scaled(value, UNIT);
    if (value <= (int64_t)field->minimum * UNIT / field->scale)
        text = decimal_format_scaled(field->minimum, field->scale);
    if (value > (int64_t)field->maximum * UNIT / field->scale)
        text = decimal_format_scaled(field->maximum, field->scale);
    field_edit_set_text(document, ref, text.text);
}

/* ---- Options ---- */

/* Returns the JSON of a value that has a visible effect, for a stat added to `stats`. */
static const char *get_initial_stat_value(const FieldRef *stats, const SchemaField *stat) {
    if (stat->kind == FIELD_BOOLEAN) return stat->default_value ? "false" : "true";
    if (stat->kind == FIELD_DAMAGE_TYPE) return "\"fire\"";
    if (stat->kind == FIELD_ENUM) return "\"slowed\"";
    if (field_ref_has_key(stats, "multiply")) return "1.5";
    if (stat->default_value) return "2";
    bool is_percentage = stat->maximum == 100;
    return is_percentage ? "30" : "1";
}

/* A set that is full drops its first member, and one of the minimum size keeps its last. */
static void toggle_set_member(Document *document, const FieldRef *set, int32_t index) {
    Arena *arena = &document->arena;
    Json members = {.type = JSON_ARRAY, .key = set->field.key};
    const char *option;
    for (int32_t i = 0; (option = field_options_get(document, set, i)); i++) {
        if (i != index && field_options_is_selected(document, set, i))
            json_edit_set_string(arena, json_edit_insert(arena, &members, members.count), option);
    }
    if (!field_options_is_selected(document, set, index)) {
        if (members.count >= set->field.maximum) json_edit_remove(&members, members.items);
        json_edit_set_string(arena, json_edit_insert(arena, &members, members.count),
                             field_options_get(document, set, index));
    }
    if (members.count >= set->field.minimum) *ensure_node(document, set) = members;
}

/* The loader refuses a timer that summons without a limit. */
static void limit_summoning_timer(Document *document, const FieldPath *path) {
    FieldRef trigger = form_page_find_enclosing(document->root, path);
    if (strcmp(json_get_member_string(trigger.json, "when"), "timer") != 0 ||
        json_get_member(trigger.json, "times"))
        return;
    const Json *actions = json_get_member(trigger.json, "actions");
    for (int32_t i = 0; json_get_item(actions, i); i++) {
        if (strcmp(json_get_member_string(&actions->items[i], "do"), "summon") != 0) continue;
        json_edit_set_parsed(&document->arena,
                             json_edit_ensure_member(&document->arena, trigger.json, "times"), "3");
        return;
    }
}

static void set_option(Document *document, const FieldRef *ref, const char *option) {
    field_edit_set_text(document, ref, option);
    FieldPath parent_path = field_path_get_parent(&ref->path);
    FieldRef parent;
    if (!FIELD_REF_HAS_ANY_KEY(ref, "do", "when", "defeat") ||
        !field_ref_resolve(&parent, document->root, &parent_path) || !parent.json)
        return;
    conform_to_conditions(document, &parent);
    if (!field_ref_has_key(ref, "defeat"))
        limit_summoning_timer(document, &parent_path);
    else if (*option)
        json_edit_remove(parent.json, json_get_member(parent.json, "cash"));
}

void field_edit_choose_option(Document *document, const FieldRef *ref, int32_t index) {
    const char *option = field_options_get(document, ref, index);
    FieldRef stat;
    if (option && field_is_set(&ref->field)) {
        toggle_set_member(document, ref, index);
    } else if (option && ref->field.kind == FIELD_RESISTANCES) {
        Json *percent =
            json_edit_ensure_member(&document->arena, ensure_node(document, ref), option);
        if (percent->type == JSON_NULL) json_edit_set_parsed(&document->arena, percent, "50");
    } else if (option) {
        set_option(document, ref, option);
    } else if (ref->field.kind == FIELD_BOOLEAN) {
        set_scalar(document, ref, index ? "true" : "false");
    } else if (ref->field.kind == FIELD_OBJECT && field_ref_is_sparse(ref) &&
               field_ref_get_child(&stat, ref, index)) {
        set_parsed(document, &stat, get_initial_stat_value(ref, &stat.field));
    }
}

/* ---- Array items ---- */

/* Numbers the key and the name of the last item of `list` if an earlier item has that key. */
static void make_last_key_unique(Arena *arena, Json *list) {
    constexpr int STEM_LENGTH_MAX = PACK_KEY_LENGTH_MAX - 4; /* Leaves room for the number. */
    Json *item = &list->items[list->count - 1];
    const char *key = json_get_member_string(item, "key");
    if (keyed_list_find_index(list, key) == list->count - 1) return;

    int32_t number = 1;
    Text unique_key;
    do unique_key = text_format("%.*s-%d", STEM_LENGTH_MAX, key, ++number);
    while (keyed_list_find_index(list, unique_key.text) >= 0);
    /* TRANSLATORS: The name of a copied tower, enemy or map, as in "Mortar 2". */
    Text name = TRC("name of a copy", "{name} {number}",
                    ARG_TEXT("name", keyed_item_get_name(item)), ARG_INT("number", number));
    json_edit_set_member_string(arena, item, "key", unique_key.text);
    json_edit_set_member_string(arena, item, "name", name.text);
}

static void set_blank_map(Arena *arena, Json *map) {
    json_edit_set_member_string(arena, map, "key", "my-map");
    json_edit_set_member_string(arena, map, "name", _("My map"));
    EditableMap *editable = NEW(EditableMap, 1);
    editable_map_read(editable, nullptr);
    editable_map_write(editable, arena, map);
    free(editable);
}

static void set_blank_rank(Arena *arena, Json *rank) {
    json_edit_set_parsed(arena, rank, "{\"name\":\"\",\"cost\":100,\"add\":{\"range\":0.5}}");
    /* TRANSLATORS: The initial name of a tower's upgrade. */
    json_edit_set_member_string(arena, rank, "name", _("Stronger"));
}

/* Makes the last item of `levels` need more experience than the one before it. */
static void raise_last_experience(Arena *arena, Json *levels) {
    constexpr int64_t FIRST_EXPERIENCE = 100;
    int64_t previous =
        json_get_integer(json_get_member(json_get_item(levels, levels->count - 2), "experience"));
    int64_t experience = clamp64(previous, FIRST_EXPERIENCE / 2, PRICE_MAX / 2) * 2;
    json_edit_set_parsed(
        arena, json_edit_ensure_member(arena, &levels->items[levels->count - 1], "experience"),
        decimal_format_scaled(experience, 1).text);
}

#define BLANK_ACTION "{\"do\":\"disable\",\"time\":2,\"range\":2}"

static void set_blank_item(Document *document, const FieldRef *list, Json *item) {
    Arena *arena = &document->arena;
    if (field_ref_has_key(list, "maps")) {
        set_blank_map(arena, item);
    } else if (field_ref_has_key(list, "waves")) {
        /* item_references_repair() supplies the enemy. */
        json_edit_set_parsed(arena, item, "{\"groups\":[{\"enemy\":\"\",\"count\":10}]}");
    } else if (field_ref_has_key(list, "branches")) {
        json_edit_set_parsed(arena, item, "{\"ranks\":[null]}");
        set_blank_rank(arena, json_get_item(json_get_member(item, "ranks"), 0));
    } else if (field_ref_has_key(list, "ranks")) {
        set_blank_rank(arena, item);
    } else if (field_ref_has_key(list, "levels")) {
        json_edit_set_parsed(arena, item, "{\"add\":{\"range\":0.25}}");
    } else if (field_ref_has_key(list, "triggers")) {
        json_edit_set_parsed(arena, item,
                             "{\"when\":\"timer\",\"every\":10,\"actions\":[" BLANK_ACTION "]}");
    } else if (field_ref_has_key(list, "actions")) {
        json_edit_set_parsed(arena, item, BLANK_ACTION);
    } else if (field_ref_has_key(list, "heroes")) {
        json_edit_set_parsed(
            arena, item, "{\"key\":\"my-hero\",\"stats\":{\"damage\":1,\"rate\":2,\"range\":3}}");
        json_edit_set_member_string(arena, item, "name", _("My hero"));
    } else if (field_ref_has_key(list, "abilities")) {
        json_edit_set_parsed(arena, item,
                             "{\"key\":\"my-ability\",\"cooldown\":30,\"aimed\":true,\"radius\":2,"
                             "\"strike\":{\"damage\":5}}");
        json_edit_set_member_string(arena, item, "name", _("My ability"));
    } else {
        json_edit_set_parsed(arena, item, "{\"enemy\":\"\",\"count\":2}");
        json_edit_set_member_string(arena, item, "enemy", get_enemy_key(document, 0));
    }
}

void field_edit_add_item(Document *document, const FieldRef *list, const Json *source) {
    FieldRef item;
    if (field_is_set(&list->field) || !field_ref_get_child(&item, list, json_get_count(list->json)))
        return;
    Json *added = ensure_node(document, &item);
    if (source)
        json_edit_set_copy(&document->arena, added, source);
    else
        set_blank_item(document, list, added);
    if (field_ref_is_keyed(list))
        make_last_key_unique(&document->arena, ensure_node(document, list));
    else if (field_ref_has_key(list, "levels"))
        raise_last_experience(&document->arena, ensure_node(document, list));
    item_references_repair(document, get_enemy_key(document, 0));
}

void field_edit_remove(Document *document, const FieldRef *ref) {
    if (!ref->json || ref->json == document->root) return;
    FieldRef parent = field_ref_get_parent(ref, document->root);
    if (ref->field.kind == FIELD_ARRAY && ref->field.required) return;
    if (ref->is_item && parent.field.required && parent.json->count == 1) return;
    json_edit_remove(parent.json, ref->json);
    if (parent.json->count == 0 && !parent.is_item) field_edit_remove(document, &parent);
    if (ref->is_item && field_ref_is_keyed(ref)) {
        int32_t previous =
            field_ref_has_key(ref, "enemies") ? field_path_get_last_step(&ref->path) - 1 : 0;
        item_references_repair(document, get_enemy_key(document, max32(previous, 0)));
    }
}

bool field_edit_move_item(Document *document, const FieldRef *item, int32_t direction) {
    if (!item->is_item || !item->json) return false;
    Json *neighbor = json_get_item(field_ref_get_parent(item, document->root).json,
                                   field_path_get_last_step(&item->path) + direction);
    if (!neighbor) return false;
    Json moved = *item->json;
    *item->json = *neighbor;
    *neighbor = moved;
    return true;
}
