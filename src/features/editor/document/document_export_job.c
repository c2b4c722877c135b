#include "features/editor/document/document_export_job.h"

#include "base/json_write.h"
#include "base/text.h"
#include "defense/load/keyed_list.h"
#include "features/editor/document/document_template.h"
#include "features/editor/document/json_edit.h"

#include <string.h>

/* Deep enough to put each row of a map on its own line. */
constexpr int32_t MULTILINE_DEPTH = 4;

/* Returns whether inheritance can derive `value` from `base`. A pack can remove an inherited array
 * or object, but not a scalar. */
static bool is_derivable(const Json *value, const Json *base) {
    if (!json_has_type(value, JSON_OBJECT) || !json_has_type(base, JSON_OBJECT)) return true;
    for (int32_t i = 0; i < base->count; i++) {
        const Json *inherited = &base->items[i], *member = json_get_member(value, inherited->key);
        if (member ? !is_derivable(member, inherited) : inherited->count == 0) return false;
    }
    return true;
}

/* Removes from `value` every member that equals its counterpart in `base`. Returns whether `value`
 * differs from `base`. */
static bool subtract_value(Arena *arena, Json *value, const Json *base) {
    if (json_hash(value) == json_hash(base)) return false;
    if (value->type != JSON_OBJECT || base->type != JSON_OBJECT) return true;
    for (int32_t i = 0; i < base->count; i++) {
        const Json *inherited = &base->items[i];
        /* An absent member is added as null, which is how a pack removes an inherited one. */
        Json *member = json_edit_ensure_member(arena, value, inherited->key);
        if (strcmp(inherited->key, "key") != 0 && !subtract_value(arena, member, inherited))
            json_edit_remove(value, member);
    }
    return true;
}

static void append_string(Arena *arena, Json *array, const char *string) {
    json_edit_set_string(arena, json_edit_insert(arena, array, array->count), string);
}

/* Returns whether merging can derive `list` from `base`. It keeps the inherited items in order,
 * with new maps before them and other new items after them. */
static bool is_list_derivable(const Json *list, const Json *base) {
    int32_t new_item_position = strcmp(list->key, "maps") == 0 ? -1 : base->count;
    int32_t previous_position = -1, inherited_count = 0;
    for (int32_t i = 0; i < list->count; i++) {
        const Json *item = &list->items[i];
        int32_t base_index = keyed_list_find_index(base, json_get_member_string(item, "key"));
        int32_t position = base_index < 0 ? new_item_position : base_index;
        if (position < previous_position || !is_derivable(item, json_get_item(base, base_index)))
            return false;
        inherited_count += base_index >= 0;
        previous_position = position;
    }
    return inherited_count > 0;
}

/* Reduces the keyed `list` to its differences from `base`, and appends what must not be inherited
 * to `without`. */
static void subtract_list(Arena *arena, Json *list, const Json *base, Json *without) {
    if (!is_list_derivable(list, base)) {
        append_string(arena, without, list->key);
        return;
    }
    for (int32_t i = 0; i < base->count; i++) {
        const char *key = json_get_member_string(&base->items[i], "key");
        Json *item = json_get_item(list, keyed_list_find_index(list, key));
        if (!item)
            append_string(arena, without, text_format("%s/%s", list->key, key).text);
        else if (!subtract_value(arena, item, &base->items[i]))
            json_edit_remove(list, item);
    }
}

/* Rewrites `root` to extend the built-in pack `base_key`, if inheritance can express it. */
static void subtract_base(Arena *arena, Json *root, const char *base_key) {
    static const char *const NOT_INHERITED[] = {"name", "description", "format"};
    Json *base = document_template_parse(base_key, arena);
    if (!base) return;
    for (int32_t i = 0; i < COUNT_OF(NOT_INHERITED); i++)
        json_edit_remove(base, json_get_member(base, NOT_INHERITED[i]));
    if (!is_derivable(root, base)) return;

    Json without = {.type = JSON_ARRAY, .key = "without"};
    for (int32_t i = 0; i < COUNT_OF(KEYED_LISTS); i++) {
        Json *list = json_get_member(root, KEYED_LISTS[i].key);
        Json *base_list = json_get_member(base, KEYED_LISTS[i].key);
        if (!base_list) continue;
        if (list)
            subtract_list(arena, list, base_list, &without);
        else
            append_string(arena, &without, base_list->key);
        if (json_get_count(list) == 0) json_edit_remove(root, list);
        json_edit_remove(base, base_list);
    }
    subtract_value(arena, root, base);
    if (without.count > 0) *json_edit_insert(arena, root, 0) = without;
    *json_edit_insert(arena, root, 0) =
        (Json){.type = JSON_STRING, .key = "extends", .string = base_key};
}

/* The input is the base key, a NUL, and the text. */
void document_export_write_input(const Document *document, Buffer *input) {
    const Buffer *text = document_get_text(document);
    buffer_append(input, document->base_key, strlen(document->base_key) + 1);
    buffer_append(input, text->data, text->length);
}

static bool export_pack(Job *job) {
    const char *base_key = job->input.data;
    size_t text_offset = strlen(base_key) + 1, length = job->input.length - text_offset;
    const char *text = job->input.data + text_offset;

    Arena arena = {};
    Json *root = pack_parse_json(text, length, &arena, &(Error){});
    subtract_base(&arena, root, base_key);
    json_write_tree(&(JsonWriter){.output = &job->output, .multiline_depth = MULTILINE_DEPTH},
                    nullptr, root);
    arena_free(&arena);

    /* Indentation can take a large pack past the limit, within which the compact text stays. */
    if (job->output.length > PACK_BYTES_MAX) {
        buffer_truncate(&job->output, 0);
        buffer_append(&job->output, text, length);
    }
    return true;
}

const JobType DOCUMENT_EXPORT_JOB = {.step = export_pack};
