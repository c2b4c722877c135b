/* A JSON parser for the JSON chunk of a .glb, which can be megabytes long and is mostly never read.
 * One pass finds the structure, and numbers are converted on demand.
 *
 * Memory model. A document is one array of values in source order, so a container's descendants
 * follow it directly. Values point into the source text, which must outlive them. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *key;      /* "" unless the value is a member of an object. */
    const char *text;     /* The value's first character, which determines its type. */
    int32_t subtree_size; /* 1 plus the number of its descendants. */
} LazyJsonValue;

/* Parses the `length` bytes of `text`, which is NUL-terminated and is modified in place. Returns
 * the root value, which the caller releases with free(); or nullptr, with the byte offset of the
 * syntax error in `*error_offset`. */
[[nodiscard]] LazyJsonValue *lazy_json_parse(char *text, size_t length, size_t *error_offset);

/* Everything below accepts nullptr, or a value of another type. */

/* Declares `item` and iterates it over the elements or members of `parent`. */
#define FOR_EACH_LAZY_JSON(item, parent)                                                           \
    for (const LazyJsonValue *item##_parent = (parent),                                            \
                             *(item) = item##_parent ? item##_parent + 1 : nullptr;                \
         (item) && (item) < item##_parent + item##_parent->subtree_size;                           \
         (item) += (item)->subtree_size)

/* Returns nullptr if `key` is not among the first 128 members. No object that glTF defines is that
 * large, and the limit keeps the cost of a lookup independent of the file. */
const LazyJsonValue *lazy_json_get_member(const LazyJsonValue *object, const char *key);

/* Returns the number of elements or members, in linear time. */
int32_t lazy_json_get_length(const LazyJsonValue *container);

/* Returns unescaped UTF-8: "?" if the encoding was invalid, and "" if `value` is not a string. */
const char *lazy_json_get_string(const LazyJsonValue *value);

bool lazy_json_is_true(const LazyJsonValue *value);

/* Returns false, leaving `*number` unspecified, if `value` is not a number. */
[[nodiscard]] bool lazy_json_get_number(const LazyJsonValue *value, double *number);
