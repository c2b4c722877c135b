/* Records a tower defense's events, and merges kills and leaks once the buffer has reached
 * EVENT_DETAIL_LIMIT. Other kinds go straight to `buffer` with EMIT_EVENT(). */
#pragma once

#include "defense/pack/pack.h"
#include "game/event.h"

typedef struct {
    EventBuffer *buffer; /* Borrowed; nullptr when there is no observer. */
    const Map *map;
    /* For each merge key, the index of its event in `buffer`. An entry is verified on use, so the
     * table never needs clearing. Allocated on the first merge. */
    int32_t *merged_indexes;
} EventRecorder;

void event_recorder_init(EventRecorder *recorder, const Map *map);
void event_recorder_free(EventRecorder *recorder);

/* Appends or merges an EVENT_ENEMY_KILLED or EVENT_ENEMY_LEAKED, which the buffer must accept. */
void event_recorder_add_mergeable(EventRecorder *recorder, const Event *event);
