#include "model/glb_reader.h"

#include "model/gltf_accessors.h"
#include "model/gltf_animations.h"
#include "model/gltf_materials.h"
#include "model/gltf_meshes.h"
#include "model/gltf_nodes.h"

#include <math.h>
#include <string.h>

/* The header is the magic, the version and the total size. A chunk's is its size and its type. */
constexpr size_t HEADER_BYTES = 12;
constexpr size_t VERSION_OFFSET = 4;
constexpr size_t TOTAL_SIZE_OFFSET = 8;
constexpr size_t CHUNK_HEADER_BYTES = 8;

bool glb_check_size(double byte_count, Error *error) {
    if (byte_count <= GLB_BYTES_MAX) return true;
    return gltf_error_set(error, (GltfErrorDetails){.code = GLTF_ERROR_FILE_TOO_LARGE,
                                                    .actual = (int64_t)fmin(byte_count, 0x1p53),
                                                    .limit = GLB_BYTES_MAX});
}

static uint32_t load_u32(const uint8_t *bytes) {
    uint32_t value;
    memcpy(&value, bytes, sizeof value);
    return value;
}

[[nodiscard]] static bool validate_header(const uint8_t *file, size_t size, Error *error) {
    if (size < HEADER_BYTES || memcmp(file, GLB_MAGIC, 4) != 0)
        return gltf_error_set(error, (GltfErrorDetails){.code = GLTF_ERROR_NOT_GLB});
    uint32_t version = load_u32(file + VERSION_OFFSET);
    if (version != 2)
        return gltf_error_set(
            error, (GltfErrorDetails){.code = GLTF_ERROR_UNSUPPORTED_VERSION, .actual = version});
    uint32_t total_size = load_u32(file + TOTAL_SIZE_OFFSET);
    if (total_size > size)
        return gltf_error_set(error, (GltfErrorDetails){.code = GLTF_ERROR_TRUNCATED,
                                                        .actual = (int64_t)size,
                                                        .limit = total_size});
    return true;
}

/* Returns GLTF_NO_RANGE if `file` has no complete chunk of that `type`. */
static GltfByteRange find_chunk(const uint8_t *file, const char type[static 4]) {
    size_t total_size = load_u32(file + TOTAL_SIZE_OFFSET);
    for (size_t offset = HEADER_BYTES; offset + CHUNK_HEADER_BYTES <= total_size;) {
        const uint8_t *header = file + offset;
        size_t size = load_u32(header);
        offset += CHUNK_HEADER_BYTES;
        if (size > total_size - offset) break;
        if (memcmp(header + 4, type, 4) == 0)
            return (GltfByteRange){.offset = (int32_t)offset, .size = (int32_t)size};
        offset += size;
    }
    return GLTF_NO_RANGE;
}

static void check_required_extensions(GltfParser *parser) {
    /* The first row whose substring occurs in the name applies. Material extensions only refine
     * shading, so a model can be drawn without them. */
    static const struct {
        const char *substring;
        ErrorCode code;
    } RULES[] = {
        {"KHR_materials_", ERROR_NONE},           {"KHR_texture_transform", ERROR_NONE},
        {"KHR_mesh_quantization", ERROR_NONE},    {"KHR_lights_punctual", ERROR_NONE},
        {"EXT_texture_webp", ERROR_NONE},         {"draco", GLTF_ERROR_DRACO_REQUIRED},
        {"meshopt", GLTF_ERROR_MESHOPT_REQUIRED}, {"_texture_", GLTF_ERROR_TEXTURE_FORMAT_REQUIRED},
        {"", GLTF_ERROR_EXTENSION_REQUIRED},
    };
    FOR_EACH_LAZY_JSON(extension, lazy_json_get_member(parser->root, "extensionsRequired")) {
        const char *name = lazy_json_get_string(extension);
        int rule = 0;
        while (!text_contains_ignore_case(name, RULES[rule].substring)) rule++;
        if (RULES[rule].code) gltf_parser_fail(parser, RULES[rule].code, name);
    }
}

/* After an error, each later pass finds no item to select and reads nothing. */
static void read_document(GltfParser *parser, GltfByteRange binary_chunk) {
    check_required_extensions(parser);
    gltf_parser_index_arrays(parser);
    const GltfByteRange *views = gltf_buffers_read_views(parser, binary_chunk);
    gltf_accessors_read(parser, views);
    gltf_nodes_read(parser);
    const IndexRange *skins = gltf_nodes_read_skins(parser);
    gltf_animations_read(parser);
    const GltfVertexMaterial *materials = gltf_materials_read(parser, views);
    gltf_meshes_read(parser, skins, materials);
}

bool glb_read_model(GltfModel *model, const void *file, size_t size, Error *error) {
    *model = (GltfModel){};
    if (!glb_check_size((double)size, error) || !validate_header(file, size, error)) return false;

    model->file = file;
    model->file_size = (int32_t)size;
    GltfParser parser = {.model = model, .error = error};
    GltfByteRange json = find_chunk(file, "JSON");
    size_t json_size = (size_t)json.size, error_offset = 0;
    char *text = arena_copy_string(&parser.scratch,
                                   json_size ? (const char *)file + json.offset : "", json_size);
    LazyJsonValue *root = lazy_json_parse(text, json_size, &error_offset);
    parser.root = root;
    if (root)
        read_document(&parser, find_chunk(file, "BIN"));
    else
        gltf_error_set(error, (GltfErrorDetails){.code = GLTF_ERROR_INVALID_JSON,
                                                 .actual = (int64_t)error_offset});
    free(root);
    arena_free(&parser.scratch);
    if (error_is_set(error)) gltf_model_free(model);
    return !error_is_set(error);
}
