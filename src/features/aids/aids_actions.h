/* The actions that the aids' controls send. */
#pragma once

#include "ui/action.h"

typedef enum : int32_t {
    AIDS_VERB_DRAG, /* The text is a tick. */
    AIDS_VERB_RETURN_TO_PRESENT,
    AIDS_VERB_RESUME,
    AIDS_VERB_RETRY,
    AIDS_VERB_SHOW_TIMELINE,
    AIDS_VERB_DISMISS_HINT,
    AIDS_VERB_BUY_HINT,
    AIDS_VERB_CONFIRM, /* Accepts the confirmation dialog. */
} AidsVerb;

/* The operations that mark a run as assisted. */
typedef enum : uint8_t {
    AID_NONE,
    AID_RESUME, /* Playing from an earlier position. */
    AID_RETRY,
    AID_FORECAST,
    AID_HINT,
    AID_COUNT
} AidKind;

static inline Action aids_make_action(AidsVerb verb) {
    return action_make_for_feature(FEATURE_AIDS, verb, 0);
}
