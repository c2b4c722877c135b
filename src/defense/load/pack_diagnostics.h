/* Error reporting for the loader. Each reader_report*() function sets `reader->error`, with the
 * line and column of `offset`, a byte offset into `reader->text`, and returns false.
 *
 * Quoted words in these messages are JSON keys and values, which are never translated. */
#pragma once

#include "base/spelling.h"
#include "defense/load/pack_error.h"
#include "defense/load/schema_field.h"

/* The context of one load. It borrows everything. */
struct PackReader {
    const char *text; /* The NUL-terminated file, which the tree's offsets refer to. */
    const Json *root; /* Inheritance is resolved, so that any field may name an item of a list. */
    Pack *pack;       /* Receives the damage types and the trait sets as fields name them. */
    Arena *arena;     /* The pack's. */
    Error *error;
};

bool reader_report(PackReader *reader, int32_t offset, ErrorCode code, Message message);

/* The valid alternatives to an unknown name. Start from `{.spelling.word = name}`. */
typedef struct {
    SpellingSuggestion spelling;
    Buffer list;
} NameCandidates;

/* `name` must stay valid until the report. */
void name_candidates_add(NameCandidates *candidates, const char *name);

/* Reports `message`, followed by the closest spelling or else by all the candidates. Frees the
 * memory of `candidates`. */
bool reader_report_unknown_name(PackReader *reader, int32_t offset, ErrorCode code, Message message,
                                NameCandidates *candidates);

/* Reports that `schema` has no field for `member`, and suggests where it belongs or what it means.
 */
bool reader_report_unknown_member(PackReader *reader, const ObjectSchema *schema,
                                  const Json *member);

/* Reports that `member` has no effect, because the condition of its `field` in `schema` is false.
 */
bool reader_report_unused_member(PackReader *reader, const ObjectSchema *schema,
                                 const SchemaField *field, const Json *member);

/* Reports that the pack exceeds PACK_BYTES_MAX once its inheritance is resolved. */
bool reader_report_merged_size(PackReader *reader);
