#include "app/platform/request.h"

#include "base/memory.h"

#include <assert.h>

typedef struct {
    bool is_pending;
    ResponseCallback *on_response;
    void *context;
    int32_t tag;
} RequestSlot;

struct RequestQueue {
    Platform *platform;
    RequestSlot *slots; /* Indexed by request id. */
    int32_t slot_count, slot_capacity;
};

RequestQueue *request_queue_new(Platform *platform) {
    RequestQueue *queue = NEW(RequestQueue, 1);
    queue->platform = platform;
    return queue;
}

void request_queue_free(RequestQueue *queue) {
    free(queue->slots);
    free(queue);
}

static int32_t allocate_slot(RequestQueue *queue) {
    for (int32_t id = 0; id < queue->slot_count; id++)
        if (!queue->slots[id].is_pending) return id;
    RESERVE(queue->slots, queue->slot_capacity, queue->slot_count + 1);
    return queue->slot_count++;
}

void request_send(RequestQueue *queue, const Request *request) {
    int32_t id = allocate_slot(queue);
    queue->slots[id] = (RequestSlot){true, request->on_response, request->context, request->tag};
    platform_send_request(queue->platform, id, request->service, request->text ? request->text : "",
                          request->bytes, request->length, request->limit);
}

bool request_queue_complete(RequestQueue *queue, int32_t request_id, const Response *response) {
    assert(request_id >= 0 && request_id < queue->slot_count);
    /* A copy, because the callback may send a request that reuses or moves the slot. */
    RequestSlot slot = queue->slots[request_id];
    queue->slots[request_id] = (RequestSlot){};
    if (slot.on_response) slot.on_response(slot.context, slot.tag, response);
    return slot.on_response != nullptr;
}
