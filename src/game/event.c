#include "game/event.h"

#include "base/memory.h"

static_assert(EVENT_KIND_COUNT <= 64, "an EventMask has a bit for each kind");

void event_buffer_append(EventBuffer *buffer, const Event *event) {
    if (buffer->count >= EVENT_DETAIL_LIMIT && (EVENT_DROPPABLE_KINDS & EVENT_BIT(event->kind))) {
        buffer->dropped_count++;
        return;
    }
    if (buffer->count == buffer->capacity)
        RESERVE(buffer->items, buffer->capacity, buffer->count + 1);
    buffer->items[buffer->count] = *event;
    buffer->items[buffer->count++].tick = buffer->tick;
}

void event_buffer_dispatch(EventBuffer *buffer, EventListener listener) {
    for (int32_t i = 0; i < buffer->count; i++) {
        const Event *event = &buffer->items[i];
        if (!(listener.ignored_kinds & EVENT_BIT(event->kind)))
            listener.on_event(listener.context, event);
    }
    event_buffer_clear(buffer);
}

bool event_buffer_contains(const EventBuffer *buffer, EventKind kind) {
    for (int32_t i = 0; i < buffer->count; i++)
        if (buffer->items[i].kind == kind) return true;
    return false;
}

void event_buffer_clear(EventBuffer *buffer) {
    buffer->count = 0;
    buffer->dropped_count = 0;
}

void event_buffer_free(EventBuffer *buffer) {
    free(buffer->items);
    *buffer = (EventBuffer){};
}
