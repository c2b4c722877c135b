#include "defense/load/pack_source.h"

#include <string.h>

Json *pack_parse_json(const char *text, size_t length, Arena *arena, Error *error) {
    return json_parse(text, length, (JsonLimits){PACK_BYTES_MAX, PACK_DEPTH_MAX}, arena, error);
}

const EmbeddedFile *pack_find_file(const EmbeddedFile *files, const char *key) {
    for (const EmbeddedFile *file = files; file->name; file++)
        if (strcmp(file->name, key) == 0) return file;
    return nullptr;
}

const EmbeddedFile *pack_find_built_in_file(const char *key) {
    return pack_find_file(BUILT_IN_PACKS, key);
}
