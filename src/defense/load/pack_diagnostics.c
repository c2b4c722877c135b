#include "defense/load/pack_diagnostics.h"

#include "base/json_parse.h"
#include "defense/load/pack_source.h"

#include <string.h>

/* The names that other games use for some fields. */
static const struct {
    const char *alias, *key;
} SYNONYMS[] = {
    {"reload", "rate"},   {"cooldown", "rate"}, {"health", "hp"},         {"price", "cost"},
    {"reward", "bounty"}, {"id", "key"},        {"type", "enemy"},        {"path", "roads"},
    {"rounds", "waves"},  {"money", "cash"},    {"upgrades", "branches"},
};

bool reader_report(PackReader *reader, int32_t offset, ErrorCode code, Message message) {
    JsonPosition position = json_locate_offset(reader->text, offset);
    return error_set_at(reader->error, code, position.line, position.column, message);
}

void name_candidates_add(NameCandidates *candidates, const char *name) {
    spelling_add_candidate(&candidates->spelling, name);
    if (candidates->list.length) buffer_append_string(&candidates->list, ", ");
    buffer_append_string(&candidates->list, name);
}

bool reader_report_unknown_name(PackReader *reader, int32_t offset, ErrorCode code, Message message,
                                NameCandidates *candidates) {
    Text error = i18n_format_message(message);
    if (candidates->spelling.best_match) {
        /* TRANSLATORS: {error} is a whole clause, such as: there is no enemy "rsoe" */
        reader_report(reader, offset, code,
                      MSG("{error}; did you mean \"{suggestion}\"?", ARG_TEXT("error", error.text),
                          ARG_TEXT("suggestion", candidates->spelling.best_match)));
    } else if (candidates->list.length) {
        /* TRANSLATORS: {error} is a whole clause, such as: there is no enemy "dragon" */
        reader_report(reader, offset, code,
                      MSG("{error}; choose from {choices}", ARG_TEXT("error", error.text),
                          ARG_TEXT("choices", candidates->list.data)));
    } else {
        reader_report(reader, offset, code, message);
    }
    buffer_free(&candidates->list);
    return false;
}

static bool is_synonym(const char *word, const char *key) {
    for (int i = 0; i < COUNT_OF(SYNONYMS); i++)
        if (strcmp(SYNONYMS[i].alias, word) == 0) return strcmp(SYNONYMS[i].key, key) == 0;
    return false;
}

/* Returns the key of the object field of `schema` that has a field `key`, or nullptr. */
static const char *find_parent_key(const ObjectSchema *schema, const char *key) {
    for (int32_t i = 0; i < schema->field_count; i++) {
        SchemaField field = schema_get_field(schema, i);
        if (field.kind == FIELD_OBJECT && schema_has_field(field.schema, key)) return field.key;
    }
    return nullptr;
}

bool reader_report_unknown_member(PackReader *reader, const ObjectSchema *schema,
                                  const Json *member) {
    const char *parent_key = find_parent_key(schema, member->key);
    if (parent_key) {
        return reader_report(reader, member->key_offset, PACK_ERROR_MISPLACED_MEMBER,
                             MSG("\"{key}\" belongs inside \"{parent}\"",
                                 ARG_TEXT("key", member->key), ARG_TEXT("parent", parent_key)));
    }
    NameCandidates candidates = {.spelling.word = member->key};
    for (int32_t i = 0; i < schema->field_count; i++) {
        const char *key = schema_get_field(schema, i).key;
        name_candidates_add(&candidates, key);
        if (is_synonym(member->key, key))
            candidates.spelling = (SpellingSuggestion){.word = member->key, .best_match = key};
    }
    return reader_report_unknown_name(
        reader, member->key_offset, PACK_ERROR_UNKNOWN_MEMBER,

        /* TRANSLATORS: {object} is the untranslated name of a JSON object, such as: tower */
        MSG("there is no {object} key \"{key}\"", ARG_TEXT("object", schema->name),
            ARG_TEXT("key", member->key)),
        &candidates);
}

bool reader_report_unused_member(PackReader *reader, const ObjectSchema *schema,
                                 const SchemaField *field, const Json *member) {
    if (!field->choice_mask) {
        return reader_report(reader, member->key_offset, PACK_ERROR_UNUSED_MEMBER,
                             MSG("\"{key}\" has no effect without \"{needed}\"",
                                 ARG_TEXT("key", member->key),
                                 ARG_TEXT("needed", field->depends_on)));
    }
    SchemaField selector = schema_get_field(schema, schema_find_field(schema, field->depends_on));
    NameCandidates choices = {.spelling.word = ""};
    for (int32_t i = 0; i < selector.maximum; i++)
        if (field->choice_mask >> i & 1) name_candidates_add(&choices, selector.choices[i]);
    reader_report(reader, member->key_offset, PACK_ERROR_UNUSED_MEMBER,
                  MSG("\"{key}\" has no effect unless \"{selector}\" is one of: {choices}",
                      ARG_TEXT("key", member->key), ARG_TEXT("selector", selector.key),
                      ARG_TEXT("choices", choices.list.data)));
    buffer_free(&choices.list);
    return false;
}

bool reader_report_merged_size(PackReader *reader) {
    return reader_report(
        reader, 0, PACK_ERROR_MERGED_TOO_LARGE,
        MSGN("with all that it copies, the pack is past the limit of {count} byte",
             "with all that it copies, the pack is past the limit of {count} bytes", PACK_BYTES_MAX,
             ARG_INT("count", PACK_BYTES_MAX)));
}
