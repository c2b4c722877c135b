#include "model/gltf_materials.h"

#include "base/hex.h"
#include "base/integer_math.h"
#include "base/json_escape.h"
#include "model/image_header.h"

#include <ctype.h>
#include <string.h>

constexpr int32_t FILTER_NEAREST = 9728;
constexpr int32_t WRAP_REPEAT = 10497;
constexpr int32_t FILE_NAME_LENGTH_MAX = 127;
constexpr int64_t PIXELS_PER_MEGAPIXEL = 1 << 20;
constexpr float GLOSSY_ROUGHNESS_MAX = 0.35f;

typedef struct {
    GltfTexture texture;
    int32_t texture_index; /* Among the model's textures, or -1 until a material uses it. */
} GltfImage;

typedef struct {
    GltfImage *images;
    int32_t used_count; /* May exceed GLTF_TEXTURES_MAX, so that the error can state the total. */
    int64_t used_pixel_count;
} GltfImageTable;

/* Stores the percent-decoded last segment of `uri` in the model, and returns its data offset. The
 * name is displayed, so it is shortened, and control characters and invalid UTF-8 become '?'. */
static int32_t add_file_name(GltfParser *parser, const char *uri) {
    char *name = ARENA_NEW(&parser->scratch, char, strlen(uri) + 1), *end = name;
    while (*uri) {
        char next = *uri++;
        if (next == '%' && isxdigit((unsigned char)uri[0]) && isxdigit((unsigned char)uri[1])) {
            next = (char)hex_parse(uri, 2);
            uri += 2;
        }
        *end++ = (char)((uint8_t)next < ' ' ? '?' : next);
        if (next == '/' || next == '\\') end = name;
    }
    size_t length = (size_t)min32((int32_t)(end - name), FILE_NAME_LENGTH_MAX), error_offset;
    while (json_unescape(name, length, &error_offset)) name[error_offset] = '?';
    return gltf_model_add_data(parser->model, name, strlen(name) + 1);
}

static GltfTexture read_image(GltfParser *parser, const LazyJsonValue *image,
                              const GltfByteRange *views) {
    const char *uri = lazy_json_get_string(lazy_json_get_member(image, "uri"));
    int32_t view = gltf_parser_read_index_member(parser, image, "bufferView", GLTF_BUFFER_VIEWS);
    GltfByteRange range = gltf_buffers_resolve_uri(parser, uri);
    if (view >= 0) range = views[view];
    bool is_separate_file = *uri && range.offset == GLTF_NO_DATA;
    return (GltfTexture){.data_offset = range.offset,
                         .data_size = range.size,
                         .file_name_offset =
                             is_separate_file ? add_file_name(parser, uri) : GLTF_NO_DATA};
}

static const LazyJsonValue *get_extension(const LazyJsonValue *object, const char *name) {
    return lazy_json_get_member(lazy_json_get_member(object, "extensions"), name);
}

/* Returns the index of a texture's image, or -1. */
static int32_t read_texture_source(GltfParser *parser, const LazyJsonValue *texture) {
    int32_t fallback = gltf_parser_read_index_member(parser, texture, "source", GLTF_IMAGES);
    int32_t webp = gltf_parser_read_index_member(parser, get_extension(texture, "EXT_texture_webp"),
                                                 "source", GLTF_IMAGES);
    return webp >= 0 ? webp : fallback;
}

/* Adds the pixels of an embedded image to the total. Returns false if it is unusable. */
[[nodiscard]] static bool count_pixels(GltfParser *parser, GltfImageTable *table,
                                       GltfTexture *texture) {
    if (texture->file_name_offset != GLTF_NO_DATA) return true;
    int64_t pixel_count =
        image_header_count_pixels(gltf_model_get_data(parser->model, texture->data_offset),
                                  (size_t)texture->data_size, parser->error);
    table->used_pixel_count += pixel_count;
    if (!pixel_count) texture->data_size = 0; /* Other materials need not scan it again. */
    return pixel_count > 0;
}

/* Returns the index of image `image_index` among the model's textures, adding it on first use; or
 * -1 if it is unusable. */
static int32_t use_image(GltfParser *parser, GltfImageTable *table, int32_t image_index) {
    GltfModel *model = parser->model;
    GltfImage *image = image_index < 0 ? nullptr : &table->images[image_index];
    if (image && image->texture_index >= 0) return image->texture_index;
    if (!image || !count_pixels(parser, table, &image->texture)) {
        model->has_invalid_texture = true;
        return -1;
    }
    image->texture_index = table->used_count++;
    if (table->used_count <= GLTF_TEXTURES_MAX)
        model->textures[model->texture_count++] = image->texture;
    return image->texture_index;
}

static GltfUvTransform read_uv_transform(GltfParser *parser, const LazyJsonValue *texture_info) {
    const LazyJsonValue *extension = get_extension(texture_info, "KHR_texture_transform");
    GltfUvTransform transform = {.scale = {1, 1}};
    transform.uv_set = gltf_parser_read_integer_member(parser, texture_info, "texCoord", 0);
    transform.uv_set =
        gltf_parser_read_integer_member(parser, extension, "texCoord", transform.uv_set);
    gltf_parser_read_floats(parser, extension, "offset", transform.offset, 2);
    gltf_parser_read_floats(parser, extension, "scale", transform.scale, 2);
    gltf_parser_read_floats(parser, extension, "rotation", &transform.rotation, 1);
    return transform;
}

/* Reads one map of the selected material. `texture_info` may be nullptr. */
static void read_texture_map(GltfParser *parser, GltfImageTable *table,
                             const LazyJsonValue *texture_info, TextureMap map,
                             GltfVertexMaterial *vertex_material) {
    const LazyJsonValue *texture = gltf_parser_get_item(
        parser, GLTF_TEXTURES,
        gltf_parser_read_index_member(parser, texture_info, "index", GLTF_TEXTURES));
    int32_t index = texture ? use_image(parser, table, read_texture_source(parser, texture)) : -1;
    if (index < 0 || index >= GLTF_TEXTURES_MAX) return;
    const LazyJsonValue *sampler = gltf_parser_get_item(
        parser, GLTF_SAMPLERS,
        gltf_parser_read_index_member(parser, texture, "sampler", GLTF_SAMPLERS));
    GltfMaterial *material = &parser->model->materials[parser->index];
    material->textures[map] = (float)index;
    material->wraps[map][0] =
        (float)gltf_parser_read_integer_member(parser, sampler, "wrapS", WRAP_REPEAT);
    material->wraps[map][1] =
        (float)gltf_parser_read_integer_member(parser, sampler, "wrapT", WRAP_REPEAT);
    parser->model->textures[index].is_pixelated |=
        gltf_parser_read_integer_member(parser, sampler, "magFilter", 0) == FILTER_NEAREST;
    vertex_material->uv_transforms[map] = read_uv_transform(parser, texture_info);
}

static void read_base_color(GltfParser *parser, GltfImageTable *table, const LazyJsonValue *item,
                            GltfVertexMaterial *vertex_material) {
    const LazyJsonValue *legacy = get_extension(item, "KHR_materials_pbrSpecularGlossiness");
    const LazyJsonValue *pbr = legacy ? legacy : lazy_json_get_member(item, "pbrMetallicRoughness");
    gltf_parser_read_floats(parser, pbr, legacy ? "diffuseFactor" : "baseColorFactor",
                            vertex_material->color, 4);
    read_texture_map(parser, table,
                     lazy_json_get_member(pbr, legacy ? "diffuseTexture" : "baseColorTexture"),
                     TEXTURE_MAP_COLOR, vertex_material);
}

static void read_emission(GltfParser *parser, GltfImageTable *table, const LazyJsonValue *item,
                          GltfVertexMaterial *vertex_material) {
    GltfMaterial *material = &parser->model->materials[parser->index];
    const LazyJsonValue *texture_info = lazy_json_get_member(item, "emissiveTexture");
    float strength = 1;
    gltf_parser_read_floats(parser, get_extension(item, "KHR_materials_emissive_strength"),
                            "emissiveStrength", &strength, 1);
    if (gltf_parser_read_floats(parser, item, "emissiveFactor", material->emission, 3))
        read_texture_map(parser, table, texture_info, TEXTURE_MAP_EMISSION, vertex_material);
    /* Without the texture that masks it, the whole surface would emit light. */
    if (texture_info && material->textures[TEXTURE_MAP_EMISSION] < 0) strength = 0;
    for (int i = 0; i < 3; i++) material->emission[i] *= strength;
}

static Surface read_surface(GltfParser *parser, const LazyJsonValue *item) {
    float roughness = 1;
    gltf_parser_read_floats(parser, lazy_json_get_member(item, "pbrMetallicRoughness"),
                            "roughnessFactor", &roughness, 1);
    if (get_extension(item, "KHR_materials_unlit")) return SURFACE_GLOWING;
    return roughness < GLOSSY_ROUGHNESS_MAX ? SURFACE_GLOSSY : SURFACE_MATTE;
}

/* Blending is approximated: such a material is opaque except where it is almost transparent. */
static float read_alpha_cutoff(GltfParser *parser, const LazyJsonValue *item) {
    const char *mode = lazy_json_get_string(lazy_json_get_member(item, "alphaMode"));
    if (strcmp(mode, "BLEND") == 0) return 0.1f;
    if (strcmp(mode, "MASK") != 0) return 0;
    float cutoff = 0.5f;
    gltf_parser_read_floats(parser, item, "alphaCutoff", &cutoff, 1);
    return cutoff;
}

/* Reads the selected material. A null `item` gives glTF's default material. */
static GltfVertexMaterial read_material(GltfParser *parser, GltfImageTable *table,
                                        const LazyJsonValue *item) {
    GltfMaterial *material = &parser->model->materials[parser->index];
    GltfVertexMaterial vertex_material = {.color = {1, 1, 1, 1}};
    for (int map = 0; map < TEXTURE_MAP_COUNT; map++) {
        material->textures[map] = -1;
        vertex_material.uv_transforms[map].uv_set = -1;
    }
    read_base_color(parser, table, item, &vertex_material);
    read_emission(parser, table, item, &vertex_material);
    Surface surface = read_surface(parser, item);
    material->surface = (float)surface;
    material->double_sided = lazy_json_is_true(lazy_json_get_member(item, "doubleSided"));
    material->alpha_cutoff = read_alpha_cutoff(parser, item);
    return vertex_material;
}

const GltfVertexMaterial *gltf_materials_read(GltfParser *parser, const GltfByteRange *views) {
    GltfModel *model = parser->model;
    GltfImageTable table = {
        .images = ARENA_NEW(&parser->scratch, GltfImage, parser->item_counts[GLTF_IMAGES])};
    const LazyJsonValue *item;
    for (int32_t i = 0; (item = gltf_parser_select_item(parser, GLTF_IMAGES, i)); i++)
        table.images[i] = (GltfImage){read_image(parser, item, views), .texture_index = -1};
    /* Textures that no material uses are validated too. */
    for (int32_t i = 0; (item = gltf_parser_select_item(parser, GLTF_TEXTURES, i)); i++) {
        read_texture_source(parser, item);
        gltf_parser_read_index_member(parser, item, "sampler", GLTF_SAMPLERS);
    }
    model->material_count = parser->item_counts[GLTF_MATERIALS] + 1;
    model->materials = NEW(GltfMaterial, model->material_count);
    GltfVertexMaterial *vertex_materials =
        ARENA_NEW(&parser->scratch, GltfVertexMaterial, model->material_count);
    for (int32_t i = 0; i < model->material_count; i++)
        vertex_materials[i] =
            read_material(parser, &table, gltf_parser_select_item(parser, GLTF_MATERIALS, i));
    int64_t megapixels = (table.used_pixel_count + PIXELS_PER_MEGAPIXEL - 1) / PIXELS_PER_MEGAPIXEL;
    gltf_parser_check_limit(parser, table.used_count, GLTF_TEXTURES_MAX,
                            GLTF_ERROR_TOO_MANY_TEXTURES);
    gltf_parser_check_limit(parser, megapixels, GLTF_MEGAPIXELS_MAX,
                            GLTF_ERROR_TOO_MANY_MEGAPIXELS);
    return vertex_materials;
}
