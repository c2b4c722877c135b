#include "job/array_payload.h"

#include "base/memory.h"

#include <assert.h>
#include <string.h>

/* The pointer may be to any type, so it is accessed as bytes. Returns its previous value. */
static void *exchange_pointer(const PayloadArray *array, void *value) {
    void *previous;
    memcpy((void *)&previous, array->pointer_address, sizeof previous);
    memcpy(array->pointer_address, (const void *)&value, sizeof value);
    return previous;
}

Buffer array_payload_pack(const void *header, size_t header_size, const PayloadArray *arrays,
                          int32_t array_count) {
    size_t capacity = header_size + 1; /* A Buffer ends with a NUL. */
    for (int32_t i = 0; i < array_count; i++) capacity += arrays[i].byte_count;
    Buffer payload = {.data = memory_resize(exchange_pointer(&arrays[0], nullptr), capacity, 1),
                      .length = arrays[0].byte_count,
                      .capacity = capacity};
    for (int32_t i = 1; i < array_count; i++) {
        void *items = exchange_pointer(&arrays[i], nullptr);
        buffer_append(&payload, items, arrays[i].byte_count);
        free(items);
    }
    buffer_append(&payload, header, header_size);
    return payload;
}

void array_payload_read_header(const Buffer *payload, void *header, size_t header_size) {
    assert(payload->length >= header_size);
    memcpy(header, payload->data + payload->length - header_size, header_size);
}

void array_payload_unpack(Buffer *payload, const PayloadArray *arrays, int32_t array_count) {
    size_t offset = arrays[0].byte_count;
    for (int32_t i = 1; i < array_count; i++) {
        size_t byte_count = arrays[i].byte_count;
        assert(offset + byte_count <= payload->length);
        void *items = memory_resize(nullptr, byte_count, 1);
        exchange_pointer(&arrays[i], memcpy(items, payload->data + offset, byte_count));
        offset += byte_count;
    }
    exchange_pointer(&arrays[0], memory_resize(payload->data, arrays[0].byte_count, 1));
    *payload = (Buffer){};
}
