#include "defense/event_recorder.h"

void event_recorder_init(EventRecorder *recorder, const Map *map) {
    *recorder = (EventRecorder){.map = map};
}

void event_recorder_free(EventRecorder *recorder) {
    free(recorder->merged_indexes);
    *recorder = (EventRecorder){};
}

/* Leaks use the keys below ENEMY_KINDS_MAX, and kills one key for each cell after those. */
static int32_t get_merge_key(const Map *map, const Event *event) {
    if (event->kind == EVENT_ENEMY_LEAKED) return event->enemy_kind;
    Cell cell = cell_from_point(event->position);
    return ENEMY_KINDS_MAX + clamp32(cell.y, 0, map->height - 1) * map->width +
           clamp32(cell.x, 0, map->width - 1);
}

static void merge_payload(Event *merged, const Event *event) {
    if (event->kind == EVENT_ENEMY_KILLED) {
        merged->kill.cash = amount_add(merged->kill.cash, event->kill.cash);
        merged->kill.count += merged->kill.count < INT32_MAX;
    } else {
        merged->leak.lives_lost += event->leak.lives_lost;
        merged->leak.count++;
    }
}

void event_recorder_add_mergeable(EventRecorder *recorder, const Event *event) {
    EventBuffer *buffer = recorder->buffer;
    if (buffer->count >= EVENT_DETAIL_LIMIT) {
        const Map *map = recorder->map;
        if (!recorder->merged_indexes)
            recorder->merged_indexes = NEW(int32_t, ENEMY_KINDS_MAX + map->width * map->height);
        int32_t key = get_merge_key(map, event), *index = &recorder->merged_indexes[key];
        if (*index >= EVENT_DETAIL_LIMIT && *index < buffer->count) {
            Event *merged = &buffer->items[*index];
            if (merged->kind == event->kind && get_merge_key(map, merged) == key) {
                merge_payload(merged, event);
                return;
            }
        }
        *index = buffer->count;
    }
    event_buffer_append(buffer, event);
}
