#include "app/storage/value_encoding.h"

#include <string.h>

constexpr int32_t REFERENCE_MARKER = INT32_MAX;

static void visit_header(ValueHeader *header, Codec *codec) {
    int32_t first_field = header->blob_id ? REFERENCE_MARKER : header->version;
    codec_visit_i32(codec, &first_field, 1, INT32_MAX);
    if (first_field != REFERENCE_MARKER) {
        header->version = first_field;
        return;
    }
    codec_visit_u64(codec, &header->blob_id);
    codec_visit_u64(codec, &header->checksum);
    codec_visit_i32(codec, &header->version, 1, INT32_MAX);
}

uint64_t value_encode(Buffer *bytes, ValueHeader header, FieldVisitor *visit, void *value) {
    buffer_truncate(bytes, 0);
    Codec writer = codec_make_writer(bytes);
    visit_header(&header, &writer);
    visit(value, &writer);
    uint64_t checksum = hash_bytes(bytes->data, bytes->length);
    buffer_append(bytes, &checksum, sizeof checksum);
    return checksum;
}

bool value_decode_header(const void *bytes, size_t length, ValueHeader *header) {
    *header = (ValueHeader){};
    uint64_t checksum;
    if (length < sizeof checksum) return false;
    length -= sizeof checksum;
    memcpy(&checksum, (const char *)bytes + length, sizeof checksum);
    if (checksum != hash_bytes(bytes, length)) return false;
    *header = (ValueHeader){.checksum = checksum, .fields = codec_make_reader(bytes, length)};
    visit_header(header, &header->fields);
    return true;
}
