/* The actions that the replays' controls send. */
#pragma once

#include "ui/action.h"

typedef enum : int32_t {
    REPLAY_VERB_WATCH_CURRENT,
    REPLAY_VERB_WATCH_STORED, /* `value` indexes RunArchive.entries. */
    REPLAY_VERB_PICK_FILE,
    REPLAY_VERB_SHARE,
    /* These apply only during a replay. */
    REPLAY_VERB_DRAG, /* The text is a tick. */
    REPLAY_VERB_TAKE_OVER,
    REPLAY_VERB_LEAVE,
    /* These belong to the list of stored runs. */
    REPLAY_VERB_CONTINUE_WON,    /* `value` indexes RunArchive.entries. */
    REPLAY_VERB_SELECT_DELETION, /* Likewise, or -1 to cancel. */
    REPLAY_VERB_CONFIRM_DELETION,
    REPLAY_VERB_SHOW_PAGE, /* `value` is the index of a page. */
} ReplayVerb;

static inline Action replay_make_action(ReplayVerb verb, int32_t value) {
    return action_make_for_feature(FEATURE_REPLAYS, verb, value);
}
