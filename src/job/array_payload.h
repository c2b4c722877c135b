/* A job payload made of one struct and the heap arrays that it points to.
 *
 * Memory model. The payload is the first array, then the other arrays, then the struct. The first
 * array's allocation becomes the payload and is taken back from it, so that array is never copied:
 * list the largest first. Both sides must list the same arrays in the same order.
 * For many small allocations that are freed together, use base/image.h instead. */
#pragma once

#include "base/buffer.h"

#include <stdint.h>

typedef struct {
    void *pointer_address; /* Of the pointer that owns the array, which came from malloc(). */
    size_t byte_count;
} PayloadArray;

/* Describes the first `count` elements of the array that the lvalue `pointer` owns. */
#define PAYLOAD_ARRAY(pointer, count)                                                              \
    ((PayloadArray){(void *)&(pointer), (size_t)(count) * sizeof *(pointer)})

/* Returns a payload holding `arrays` and then the `header_size` bytes of `header`. Frees every
 * array and sets its pointer to nullptr. `array_count` is at least 1. */
[[nodiscard]] Buffer array_payload_pack(const void *header, size_t header_size,
                                        const PayloadArray *arrays, int32_t array_count);

/* Copies the struct of `payload` to `header`, whose counts then give the sizes of the arrays. */
void array_payload_read_header(const Buffer *payload, void *header, size_t header_size);

/* Points each of `arrays` at an allocation of its own, which the caller frees, and leaves `payload`
 * zeroed. */
void array_payload_unpack(Buffer *payload, const PayloadArray *arrays, int32_t array_count);
