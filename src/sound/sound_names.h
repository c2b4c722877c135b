/* Lookup in the tables of named sounds. */
#pragma once

#include <stdint.h>
#include <string.h>

/* Returns the index for which `get_name` returns `name`, or 0 for a null or unknown `name`.
 * `get_name` returns null past its last name. */
static inline int32_t sound_names_find_index(const char *(*get_name)(int32_t), const char *name) {
    for (int32_t i = 0; name && get_name(i); i++)
        if (strcmp(get_name(i), name) == 0) return i;
    return 0;
}
