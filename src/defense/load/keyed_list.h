/* Lookups in the JSON arrays of maps, towers, heroes, abilities and enemies. They run before those
 * arrays are validated, so a `list` or an `item` may be nullptr or of any type. */
#pragma once

#include "defense/load/pack_diagnostics.h"

typedef struct {
    const char *key; /* In the pack. */
    int32_t max_count;
    const char *not_found_msgid; /* Has the argument {key}. */
} KeyedListInfo;

constexpr int32_t KEYED_LIST_COUNT = 5;

/* The items of each list name only items of itself and of the lists before it. */
extern const KeyedListInfo KEYED_LISTS[KEYED_LIST_COUNT];

/* `list_key` must be in KEYED_LISTS. */
const char *keyed_list_get_not_found_msgid(const char *list_key);

/* Returns the index of the first item with `key`, or -1. */
[[nodiscard]] int32_t keyed_list_find(const Json *list, const char *key);

/* As keyed_list_find(), but reports a missing key at `offset`. `not_found_msgid` is marked with
 * N_() and has the argument {key}. */
[[nodiscard]] int32_t keyed_list_resolve(PackReader *reader, const Json *list, const char *key,
                                         int32_t offset, const char *not_found_msgid);

/* Returns false after reporting a key that two items share. */
[[nodiscard]] bool keyed_list_check_unique(PackReader *reader, const Json *list);

/* Returns "" if `item` has no string "key". */
static inline const char *keyed_list_get_key(const Json *item) {
    return json_get_member_string(item, "key");
}
