#include "defense/load/pack_inheritance.h"

#include "defense/load/keyed_list.h"
#include "defense/load/pack_merge.h"
#include "defense/load/pack_references.h"
#include "defense/load/pack_schema.h"
#include "defense/load/pack_source.h"

#include <string.h>

typedef struct {
    PackReader *reader;
    Arena *arena;
    const EmbeddedFile *built_ins;
    Json **built_in_trees; /* Parallel to `built_ins`; each is parsed on first use. */
    Json *root;
    bool inherits;
    int32_t extends_offset; /* The offset of every value that "extends" brought, or -1. */
    bool excludes_all_enemies;
} InheritanceResolver;

/* Does nothing if `item` is nullptr. */
static void remove_item(Json *container, const Json *item) {
    if (!item) return;
    int32_t index = (int32_t)(item - container->items);
    container->count--;
    memmove(&container->items[index], item + 1, (size_t)(container->count - index) * sizeof *item);
}

/* Deep-copies the children of `value`. An inherited value has no position in the file, so all get
 * `offset`, that of the reference that brought them. */
static void copy_inherited(Arena *arena, Json *value, int32_t offset) {
    value->offset = value->key_offset = offset;
    if (!value->count) return;
    value->items = memcpy(ARENA_NEW(arena, Json, value->count), value->items,
                          (size_t)value->count * sizeof *value);
    for (int32_t i = 0; i < value->count; i++) copy_inherited(arena, &value->items[i], offset);
}

/* Returns nullptr after reporting an unknown `key` at `offset`. */
static const Json *resolve_built_in(InheritanceResolver *resolver, const char *key,
                                    int32_t offset) {
    const EmbeddedFile *file = pack_find_file(resolver->built_ins, key);
    if (!file) {
        NameCandidates candidates = {.spelling.word = key};
        for (file = resolver->built_ins; file->name; file++)
            name_candidates_add(&candidates, file->name);
        reader_report_unknown_name(resolver->reader, offset, PACK_ERROR_UNKNOWN_REFERENCE,
                                   MSG("there is no built-in pack \"{key}\"", ARG_TEXT("key", key)),
                                   &candidates);
        return nullptr;
    }
    Json **tree = &resolver->built_in_trees[file - resolver->built_ins];
    if (!*tree)
        *tree = pack_parse_json(file->text, file->length, resolver->arena, resolver->reader->error);
    return *tree;
}

/* Merges `base` into `list` by key. New maps go first, so that one of them is the default; other
 * new items go last. */
static void merge_keyed_list(Arena *arena, const Json *base, Json *list) {
    Json *items = ARENA_NEW(arena, Json, base->count + list->count);
    int32_t new_count = 0;
    for (int32_t i = 0; i < list->count; i++)
        new_count += keyed_list_find(base, keyed_list_get_key(&list->items[i])) < 0;
    bool is_new_first = strcmp(list->key, "maps") == 0;
    Json *inherited = items + (is_new_first ? new_count : 0);
    Json *next_new = items + (is_new_first ? 0 : base->count);
    memcpy(inherited, base->items, (size_t)base->count * sizeof *items);
    for (int32_t i = 0; i < list->count; i++) {
        Json *item = &list->items[i];
        int32_t index = keyed_list_find(base, keyed_list_get_key(item));
        if (index >= 0 && !json_get_member(item, "like"))
            pack_merge_object(arena, &inherited[index], item);
        *(index < 0 ? next_new++ : &inherited[index]) = *item;
    }
    list->items = items;
    list->count = base->count + new_count;
}

/* Splits "towers/orchard" into `*prefix` and the returned rest. Without a slash, `*prefix` is
 * nullptr. */
static const char *split_path(Arena *arena, const char *path, const char **prefix) {
    const char *slash = strchr(path, '/');
    *prefix = slash ? arena_copy_string(arena, path, (size_t)(slash - path)) : nullptr;
    return slash ? slash + 1 : path;
}

/* Applies one item of "without" to `base`. */
static bool exclude_path(InheritanceResolver *resolver, Json *base, const Json *path) {
    const char *list_key = nullptr;
    const char *key =
        json_get_string(path) ? split_path(resolver->arena, path->string, &list_key) : "";
    Json *list = json_get_member(base, list_key ? list_key : key);
    if (!json_has_type(list, JSON_ARRAY)) {
        return reader_report(resolver->reader, path->offset, PACK_ERROR_INVALID_WITHOUT,
                             MSG("\"without\" takes the name of an inherited list, like \"maps\", "
                                 "or of one item, like \"towers/orchard\""));
    }
    if (!list_key) {
        resolver->excludes_all_enemies |= strcmp(key, "enemies") == 0;
        remove_item(base, list);
        return true;
    }
    int32_t index = keyed_list_resolve(resolver->reader, list, key, path->offset,
                                       N_("there is no inherited item \"{key}\""));
    remove_item(list, json_get_item(list, index));
    return index >= 0;
}

static bool resolve_extends(InheritanceResolver *resolver, Json *root) {
    static const char *const NOT_INHERITED[] = {"key", "name", "description"};
    const Json *extends = json_get_member(root, "extends");
    const Json *without = json_get_member(root, "without");
    if (without && !extends) {
        return reader_report(resolver->reader, without->key_offset, PACK_ERROR_INVALID_WITHOUT,
                             MSG("\"without\" needs \"extends\""));
    }
    /* Values of the wrong type stay in the tree, and the reader rejects them. */
    if (!json_get_string(extends) || (without && without->type != JSON_ARRAY)) return true;
    const Json *built_in = resolve_built_in(resolver, extends->string, extends->offset);
    if (!built_in) return false;
    Json base = *built_in;
    resolver->extends_offset = extends->offset;
    copy_inherited(resolver->arena, &base, extends->offset);
    for (int32_t i = 0; without && i < without->count; i++)
        if (!exclude_path(resolver, &base, &without->items[i])) return false;
    for (int i = 0; i < COUNT_OF(NOT_INHERITED); i++)
        remove_item(&base, json_get_member(&base, NOT_INHERITED[i]));
    for (int i = 0; i < COUNT_OF(KEYED_LISTS); i++) {
        const Json *inherited = json_get_member(&base, KEYED_LISTS[i].key);
        Json *list = json_get_member(root, KEYED_LISTS[i].key);
        if (inherited && json_has_type(list, JSON_ARRAY))
            merge_keyed_list(resolver->arena, inherited, list);
    }
    remove_item(root, extends);
    remove_item(root, json_get_member(root, "without")); /* The first removal may have moved it. */
    pack_merge_object(resolver->arena, &base, root);
    resolver->inherits = true;
    return true;
}

/* Drops an inherited reference to an item that "without" removed. A wave that names an enemy which
 * was removed by its key is kept, so that the reader reports it. */
static bool visit_inherited_reference(void *context, const PackReference *reference) {
    const InheritanceResolver *resolver = context;
    return reference->json->offset != resolver->extends_offset ||
           pack_reference_is_resolved(resolver->root, reference) ||
           (strcmp(reference->owner, "group") == 0 && !resolver->excludes_all_enemies);
}

/* An item that "like" copies from a built-in pack. */
typedef struct {
    InheritanceResolver *resolver;
    const Json *source_pack;
    int32_t offset; /* Of each copied value. */
} BorrowedItem;

static Json *append_item(Arena *arena, Json *container, Json item) {
    Json *items = ARENA_NEW(arena, Json, container->count + 1);
    if (container->count) memcpy(items, container->items, (size_t)container->count * sizeof *items);
    container->items = items;
    items[container->count] = item;
    return &items[container->count++];
}

static void import_ability(const BorrowedItem *borrowed, const char *key) {
    Arena *arena = borrowed->resolver->arena;
    Json *root = borrowed->resolver->root, *list = json_get_member(root, "abilities");
    const Json *source = json_get_member(borrowed->source_pack, "abilities");
    const Json *ability = json_get_item(source, keyed_list_find(source, key));
    if (!list)
        list =
            append_item(arena, root,
                        (Json){.type = JSON_ARRAY, .offset = borrowed->offset, .key = "abilities"});
    if (ability && list->type == JSON_ARRAY)
        copy_inherited(arena, append_item(arena, list, *ability), borrowed->offset);
}

/* A borrowed item brings the abilities that it names, and a map's rules drop the towers and the
 * enemy that the pack does not have. The reader reports any other missing enemy. */
static bool visit_borrowed_reference(void *context, const PackReference *reference) {
    const BorrowedItem *borrowed = context;
    if (reference->json->offset != borrowed->offset ||
        pack_reference_is_resolved(borrowed->resolver->root, reference))
        return true;
    if (strcmp(reference->list_key, "abilities") == 0)
        import_ability(borrowed, reference->json->string);
    return strcmp(reference->list_key, "towers") != 0 && strcmp(reference->owner, "goal") != 0;
}

static bool resolve_like(InheritanceResolver *resolver, Json *list, int32_t index,
                         const char *not_found_msgid) {
    Json *item = &list->items[index];
    const Json *like = json_get_member(item, "like");
    if (!json_get_string(like)) return true;
    const char *pack_key, *key = split_path(resolver->arena, like->string, &pack_key);
    Json earlier_items = *list;
    earlier_items.count = index;
    const Json *source = &earlier_items;
    BorrowedItem borrowed = {resolver, .offset = like->offset};
    if (pack_key) {
        borrowed.source_pack = resolve_built_in(resolver, pack_key, like->offset);
        if (!borrowed.source_pack) return false;
        source = json_get_member(borrowed.source_pack, list->key);
    } else if (keyed_list_find(list, key) >= index) {
        return reader_report(resolver->reader, like->offset, PACK_ERROR_FORWARD_REFERENCE,
                             MSG("\"{key}\" must come earlier in the list, or be written as "
                                 "GAME/{key}",
                                 ARG_TEXT("key", key)));
    }
    int32_t found =
        keyed_list_resolve(resolver->reader, source, key, like->offset, not_found_msgid);
    if (found < 0) return false;
    Json prototype = source->items[found];
    if (pack_key) copy_inherited(resolver->arena, &prototype, like->offset);
    remove_item(item, like);
    bool has_own_name = json_get_member(item, "name");
    pack_merge_object(resolver->arena, &prototype, item);
    if (!has_own_name && strcmp(keyed_list_get_key(item), key) != 0)
        remove_item(item, json_get_member(item, "name"));
    if (pack_key) {
        SchemaField field =
            schema_get_field(&PACK_SCHEMA, schema_find_field(&PACK_SCHEMA, list->key));
        pack_references_visit(
            field.item->schema, item,
            &(ReferenceVisitor){visit_borrowed_reference, &borrowed, resolver->arena});
    }
    resolver->inherits = true;
    return true;
}

/* Stops counting soon after `limit`, because shared subtrees can make the total very large. */
static int64_t count_values(const Json *value, int64_t limit) {
    int64_t count = 1;
    for (int32_t i = 0; i < value->count && count <= limit; i++)
        count += count_values(&value->items[i], limit - count);
    return count;
}

static bool check_unique_members(PackReader *reader, const Json *value) {
    for (int32_t i = 0; i < value->count; i++) {
        const Json *item = &value->items[i];
        if (item->key && i < PACK_MEMBERS_MAX && json_get_member(value, item->key) != item) {
            return reader_report(reader, item->key_offset, PACK_ERROR_DUPLICATE_MEMBER,
                                 MSG("\"{key}\" is given twice", ARG_TEXT("key", item->key)));
        }
        if (!check_unique_members(reader, item)) return false;
    }
    return true;
}

/* The lengths are checked before merging too, because merging takes quadratic time. */
static bool check_keyed_lists(PackReader *reader, const Json *root) {
    for (int i = 0; i < COUNT_OF(KEYED_LISTS); i++) {
        const Json *list = json_get_member(root, KEYED_LISTS[i].key);
        if (json_get_item(list, KEYED_LISTS[i].max_count)) {
            return reader_report(
                reader, list->offset, PACK_ERROR_ITEM_COUNT,
                /* TRANSLATORS: {list} is an untranslated JSON key: maps, towers or enemies. */
                MSG("there are {count} {list}, and the limit is {limit}",
                    ARG_INT("count", list->count), ARG_TEXT("list", list->key),
                    ARG_INT("limit", KEYED_LISTS[i].max_count)));
        }
        if (!keyed_list_check_unique(reader, list)) return false;
    }
    return true;
}

bool pack_resolve_inheritance(PackReader *reader, Json *root, const EmbeddedFile *built_ins,
                              Arena *arena, bool *inherits) {
    int32_t built_in_count = 0;
    while (built_ins[built_in_count].name) built_in_count++;
    InheritanceResolver resolver = {reader,    arena,
                                    built_ins, ARENA_NEW(arena, Json *, built_in_count),
                                    root,      .extends_offset = -1};
    if (!check_unique_members(reader, root) || !check_keyed_lists(reader, root) ||
        !resolve_extends(&resolver, root))
        return false;
    for (int i = 0; i < COUNT_OF(KEYED_LISTS); i++) {
        Json *list = json_get_member(root, KEYED_LISTS[i].key);
        for (int32_t item = 0; json_get_item(list, item); item++)
            if (!resolve_like(&resolver, list, item, KEYED_LISTS[i].not_found_msgid)) return false;
    }
    *inherits = resolver.inherits;
    if (!check_keyed_lists(reader, root)) return false;
    /* A value takes at least two bytes of text, so more than this could not be stored as a pack. */
    constexpr int64_t VALUES_MAX = PACK_BYTES_MAX / 2;
    if (count_values(root, VALUES_MAX) > VALUES_MAX) return reader_report_merged_size(reader);
    if (resolver.extends_offset >= 0)
        pack_references_visit(&PACK_SCHEMA, root,
                              &(ReferenceVisitor){visit_inherited_reference, &resolver, arena});
    return true;
}
