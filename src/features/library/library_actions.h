/* The actions that the library's controls send. */
#pragma once

#include "ui/action.h"

typedef enum : int32_t {
    /* For these four, `value` is a LibraryPack's id. */
    LIBRARY_VERB_SELECT,
    LIBRARY_VERB_SHARE,
    LIBRARY_VERB_REMOVE,
    LIBRARY_VERB_REPLACE, /* The import is a new version of that pack. */

    LIBRARY_VERB_USE_NEW_KEY, /* The import is another game than those with its key. */
    LIBRARY_VERB_INHERIT,     /* The import takes the progress of a removed pack with its key. */
    LIBRARY_VERB_PICK_FILE,
    LIBRARY_VERB_KEEP_EXISTING, /* `value` is the id of the pack that a backup does not replace. */
} LibraryVerb;

static inline Action library_make_action(LibraryVerb verb, int32_t pack_id) {
    return action_make_for_feature(FEATURE_LIBRARY, verb, pack_id);
}
