#include "defense/load/pack_loader.h"

#include "base/json_write.h"
#include "defense/load/pack_inheritance.h"
#include "defense/load/pack_migration.h"
#include "defense/load/pack_schema.h"
#include "defense/load/rules_hash.h"

/* Runs first, so that the new keys of a later format are not reported as misspellings. */
static bool check_format(PackReader *reader, const Json *root) {
    if (root->type != JSON_OBJECT) {
        return reader_report(reader, root->offset, PACK_ERROR_NOT_OBJECT,
                             MSG("a pack is an object, which starts with {"));
    }
    const Json *format = json_get_member(root, "format");
    return !format || json_get_integer(format) <= PACK_FORMAT ||
           reader_report(reader, format->offset, PACK_ERROR_NEWER_FORMAT,
                         MSG("this pack is in a later format than {format}, and needs a newer "
                             "Parapet",
                             ARG_INT("format", PACK_FORMAT)));
}

/* Makes the text of `root` the pack's source. Returns false, without a change, if that text would
 * be too large to load. */
static bool replace_source(const Json *root, Pack *pack) {
    Buffer text = {};
    json_write_tree(&(JsonWriter){.output = &text}, nullptr, root);
    bool fits = text.length <= PACK_BYTES_MAX;
    if (fits) {
        pack->source = arena_copy_string(&pack->arena, text.data, text.length);
        pack->source_length = text.length;
    }
    buffer_free(&text);
    return fits;
}

static bool read_pack(PackBuilder *builder, const char *text, size_t length, bool is_released,
                      Arena *scratch, bool *inherits, Error *error) {
    Json *root = pack_parse_json(text, length, scratch, error);
    if (!root) return false;
    Pack *pack = &builder->pack;
    pack->source = arena_copy_string(&pack->arena, text, length);
    pack->source_length = length;

    PackReader reader = {.text = pack->source, .arena = &pack->arena, .error = error};
    if (!check_format(&reader, root) ||
        !pack_resolve_inheritance(&reader, root, is_released ? RELEASED_PACKS : BUILT_IN_PACKS,
                                  scratch, inherits))
        return false;
    if (*inherits) pack->unmerged_source = pack->source;
    if (is_released) {
        pack->released_fingerprint = json_hash(root);
        pack_migrate_released_rules(root, scratch);
    }
    reader.root = root;
    reader.pack = pack;
    pack->damage_types[pack->damage_type_count++] = DEFAULT_DAMAGE_TYPE;
    pack->trait_sets = ARENA_NEW(&pack->arena, EnemyTraits, TRAIT_SETS_MAX);
    pack->trait_set_count = 1;
    if (!reader_read_object(&reader, &PACK_SCHEMA, root, builder)) return false;
    pack->fingerprint = json_hash(root);
    rules_hash_assign(root, pack);
    bool is_migrated = is_released && pack->fingerprint != pack->released_fingerprint;
    if (!*inherits && !is_migrated) return true;
    /* If migration makes the text too large, the source stays as written and is migrated again. */
    return replace_source(root, pack) || is_migrated || reader_report_merged_size(&reader);
}

/* Sets `*inherits` once inheritance is resolved, even if the result is invalid. */
static Pack *load_text(const char *text, size_t length, bool is_released, bool *inherits,
                       Error *error) {
    Arena scratch = {};
    PackBuilder builder = {};
    bool is_valid = read_pack(&builder, text, length, is_released, &scratch, inherits, error);
    arena_free(&scratch);
    if (!is_valid) {
        arena_free(&builder.pack.arena);
        return nullptr;
    }
    Pack *pack = NEW(Pack, 1);
    *pack = builder.pack;
    return pack;
}

Pack *pack_load(const char *text, size_t length, Error *error) {
    bool inherits = false;
    Error current_error = {};
    Pack *pack = load_text(text, length, false, &inherits, &current_error);
    if (!pack && inherits) pack = pack_load_released(text, length, &(Error){});
    if (!pack) *error = current_error;
    return pack;
}

Pack *pack_load_released(const char *text, size_t length, Error *error) {
    return load_text(text, length, true, &(bool){}, error);
}

Pack *pack_load_built_in(const char *key) {
    const EmbeddedFile *file = pack_find_built_in_file(key);
    Pack *pack = file ? pack_load(file->text, file->length, &(Error){}) : nullptr;
    if (pack) pack->is_built_in = true;
    return pack;
}
