/* The actions that the scores' controls send. */
#pragma once

#include "ui/action.h"

typedef enum : int32_t { SCORE_PAGE_TABLES, SCORE_PAGE_DAILY, SCORE_PAGE_SUBMIT } ScorePage;

typedef enum : int32_t {
    SCORE_VERB_OPEN,       /* `value` is a ScorePage. */
    SCORE_VERB_SET_FILTER, /* `value` is a ScoreFilter; `amount` is as for score_filters_set(). */
    SCORE_VERB_PLAY_DAILY,
    SCORE_VERB_WATCH_LOCAL,   /* `value` indexes RunArchive.entries. */
    SCORE_VERB_WATCH_SERVER,  /* `value` is an entry's id on the server. */
    SCORE_VERB_SUBMIT_LOCAL,  /* `value` indexes RunArchive.entries. */
    SCORE_VERB_SUBMIT_UNSENT, /* `value` indexes ScoreOutbox.unsent. */
    SCORE_VERB_SEND,
    SCORE_VERB_DISCARD,
    SCORE_VERB_SELECT_RULES, /* `amount` is a `rules_index` of score_client_fetch_table(). */
} ScoreVerb;

static inline Action score_make_action(ScoreVerb verb, int32_t value) {
    return action_make_for_feature(FEATURE_SCORES, verb, value);
}
