/* A relocatable copy of a struct and the heap data that it points to.
 *
 * Memory: an image is a header, the data with each followed pointer replaced by an offset, and the
 * list of those pointers. Reading is one copy into an arena and one addition for each pointer. A
 * pointer that the writer does not follow is copied as it is, so it must be null or point to
 * constant static data. An image is valid only in the build that wrote it: never store one, and
 * never accept one from a user.
 *
 *     ImageWriter writer;
 *     ImageBlock root = image_begin(&writer, output, list, sizeof *list);
 *     ImageBlock items = image_add_array(&writer, root, &list->items, count * sizeof(Item));
 *     for (...) image_add_string(&writer, items, &list->items[i].name);
 *     image_end(&writer); */
#pragma once

#include "base/buffer.h"
#include "base/memory.h"

typedef struct {
    Buffer *output;
    size_t header_offset; /* In `output`. */
    Buffer relocations;   /* A uint32_t data offset for each pointer. */
} ImageWriter;

/* A struct or array that has been copied into the image. */
typedef struct {
    const void *source;
    size_t offset; /* Of the copy, from the start of the data. */
} ImageBlock;

/* Starts an image at the end of `output` with a copy of the `size` bytes at `root`. */
ImageBlock image_begin(ImageWriter *writer, Buffer *output, const void *root, size_t size);

/* In the next three functions, `pointer` is the address of a pointer inside `parent.source`. */

/* Copies the `size` bytes that `pointer` refers to. A null pointer stays null. */
ImageBlock image_add_array(ImageWriter *writer, ImageBlock parent, const void *pointer,
                           size_t size);

/* Copies the NUL-terminated string that `pointer` refers to. A null pointer stays null. */
void image_add_string(ImageWriter *writer, ImageBlock parent, const char *const *pointer);

/* Makes `pointer` refer to `target`, which is already in the image, so that it is shared. */
void image_add_reference(ImageWriter *writer, ImageBlock parent, const void *pointer,
                         ImageBlock target);

/* Completes the image and frees the writer's memory. */
void image_end(ImageWriter *writer);

/* Copies the image into `arena` and returns its root. `bytes` needs no alignment. Returns nullptr
 * unless `length` is exactly the size that the image's header states. */
[[nodiscard]] void *image_read(const void *bytes, size_t length, Arena *arena);
