#include "base/image.h"

#include <string.h>

typedef struct {
    uint32_t data_size, relocation_count;
} ImageHeader;

static size_t get_data_size(const ImageWriter *writer) {
    return writer->output->length - writer->header_offset - sizeof(ImageHeader);
}

static ImageBlock append_block(ImageWriter *writer, const void *source, size_t size,
                               size_t alignment) {
    size_t padding = -get_data_size(writer) & (alignment - 1);
    memset(buffer_extend(writer->output, padding), 0, padding);
    ImageBlock block = {source, get_data_size(writer)};
    buffer_append(writer->output, source, size);
    return block;
}

ImageBlock image_begin(ImageWriter *writer, Buffer *output, const void *root, size_t size) {
    *writer = (ImageWriter){.output = output, .header_offset = output->length};
    buffer_append(output, &(ImageHeader){}, sizeof(ImageHeader));
    return append_block(writer, root, size, alignof(max_align_t));
}

void image_add_reference(ImageWriter *writer, ImageBlock parent, const void *pointer,
                         ImageBlock target) {
    size_t member_offset = (size_t)((const char *)pointer - (const char *)parent.source);
    uint32_t relocation = (uint32_t)(parent.offset + member_offset);
    uintptr_t target_offset = target.offset;
    char *data = writer->output->data + writer->header_offset + sizeof(ImageHeader);
    memcpy(data + relocation, &target_offset, sizeof target_offset);
    buffer_append(&writer->relocations, &relocation, sizeof relocation);
}

ImageBlock image_add_array(ImageWriter *writer, ImageBlock parent, const void *pointer,
                           size_t size) {
    const void *source;
    memcpy((void *)&source, pointer, sizeof source);
    if (!source) return (ImageBlock){};
    ImageBlock block = append_block(writer, source, size, alignof(max_align_t));
    image_add_reference(writer, parent, pointer, block);
    return block;
}

void image_add_string(ImageWriter *writer, ImageBlock parent, const char *const *pointer) {
    if (!*pointer) return;
    ImageBlock block = append_block(writer, *pointer, strlen(*pointer) + 1, 1);
    image_add_reference(writer, parent, (const void *)pointer, block);
}

void image_end(ImageWriter *writer) {
    ImageHeader header = {(uint32_t)get_data_size(writer),
                          (uint32_t)(writer->relocations.length / sizeof(uint32_t))};
    memcpy(writer->output->data + writer->header_offset, &header, sizeof header);
    buffer_append(writer->output, writer->relocations.data, writer->relocations.length);
    buffer_free(&writer->relocations);
}

void *image_read(const void *bytes, size_t length, Arena *arena) {
    ImageHeader header;
    if (length < sizeof header) return nullptr;
    memcpy(&header, bytes, sizeof header);
    uint64_t relocations_size = (uint64_t)header.relocation_count * sizeof(uint32_t);
    if (length - sizeof header != header.data_size + relocations_size) return nullptr;

    const char *source = (const char *)bytes + sizeof header;
    char *data = memcpy(arena_allocate(arena, header.data_size, 1), source, header.data_size);
    for (size_t i = 0; i < header.relocation_count; i++) {
        uint32_t relocation;
        memcpy(&relocation, source + header.data_size + i * sizeof relocation, sizeof relocation);
        uintptr_t target_offset;
        memcpy(&target_offset, data + relocation, sizeof target_offset);
        char *target = data + target_offset;
        memcpy(data + relocation, (const void *)&target, sizeof target);
    }
    return data;
}
