#include "render/texture_set.h"

#include "base/integer_math.h"
#include "base/memory.h"
#include "base/random.h"
#include "scene/animation_math.h"

constexpr int32_t NOISE_LATTICE_SIZE = 32;
constexpr int32_t MESH_STORE_ROWS_MIN = 64;

static void upload_image(TextureUnit unit, const Rgba *pixels, int32_t width, int32_t height) {
    texture_unit_activate(unit);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

/* Returns the smoothstep weight of `texel` between lattice points that are `spacing` apart. */
static float get_lattice_weight(int32_t texel, int32_t spacing) {
    float t = (float)(texel % spacing) / (float)spacing;
    return t * t * (3 - 2 * t);
}

/* Samples value noise that has `period` lattice points across the texture, and tiles. */
static float sample_value_noise(const float *lattice, int32_t period, int32_t x, int32_t y) {
    int32_t spacing = NOISE_MAP_SIZE / period, left = x / spacing, right = (left + 1) % period;
    const float *top = &lattice[y / spacing * period];
    const float *bottom = &lattice[(y / spacing + 1) % period * period];
    float x_weight = get_lattice_weight(x, spacing);
    return float_lerp(float_lerp(top[left], top[right], x_weight),
                      float_lerp(bottom[left], bottom[right], x_weight),
                      get_lattice_weight(y, spacing));
}

static void upload_noise_map(void) {
    float lattice[NOISE_LATTICE_SIZE * NOISE_LATTICE_SIZE];
    Random random = random_make(11, 0);
    for (int i = 0; i < COUNT_OF(lattice); i++) lattice[i] = random_next_float(&random, 0, 1);
    Rgba *pixels = NEW(Rgba, NOISE_MAP_SIZE * NOISE_MAP_SIZE);
    for (int32_t i = 0; i < NOISE_MAP_SIZE * NOISE_MAP_SIZE; i++) {
        float octaves[4];
        for (int octave = 0; octave < COUNT_OF(octaves); octave++)
            octaves[octave] =
                sample_value_noise(lattice, 4 << octave, i % NOISE_MAP_SIZE, i / NOISE_MAP_SIZE);
        float fractal = (8 * octaves[0] + 5 * octaves[1] + 2.5f * octaves[2] + octaves[3]) / 16.5f;
        pixels[i] = (Rgba){unorm8_from_float(fractal), unorm8_from_float(octaves[1]),
                           unorm8_from_float(octaves[2]), (uint8_t)random_next(&random)};
    }
    upload_image(TEXTURE_NOISE_MAP, pixels, NOISE_MAP_SIZE, NOISE_MAP_SIZE);
    free(pixels);
}

void texture_set_init(TextureSet *textures) {
    glGenTextures(TEXTURE_SET_COUNT, textures->names);
    for (TextureUnit unit = 0; unit < TEXTURE_SET_COUNT; unit++) {
        GLint filter = unit == TEXTURE_MESH_STORE ? GL_NEAREST : GL_LINEAR;
        GLint wrap = unit == TEXTURE_NOISE_MAP ? GL_REPEAT : GL_CLAMP_TO_EDGE;
        texture_unit_activate(unit);
        glBindTexture(GL_TEXTURE_2D, textures->names[unit]);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
        if (unit == TEXTURE_SHADOW_MAP)
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    }
    upload_noise_map();
}

/* Uploads only the rows that have new vertices, unless the texture has to grow. */
static void update_mesh_store(TextureSet *textures, const MeshStore *store) {
    if (textures->versions[TEXTURE_MESH_STORE] != store->generation)
        textures->uploaded_vertex_count = 0;
    textures->versions[TEXTURE_MESH_STORE] = store->generation;
    if (textures->uploaded_vertex_count == store->count) return;
    texture_unit_activate(TEXTURE_MESH_STORE);
    int32_t row_count = (store->count + MESH_STORE_ROW_LENGTH - 1) / MESH_STORE_ROW_LENGTH;
    if (row_count > textures->allocated_row_count) {
        textures->allocated_row_count =
            clamp32(2 * (int64_t)row_count, MESH_STORE_ROWS_MIN, MESH_STORE_ROW_LENGTH);
        textures->uploaded_vertex_count = 0;
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32I, MESH_STORE_ROW_LENGTH,
                     textures->allocated_row_count, 0, GL_RGBA_INTEGER, GL_INT, nullptr);
    }
    int32_t first_row = textures->uploaded_vertex_count / MESH_STORE_ROW_LENGTH;
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, first_row, MESH_STORE_ROW_LENGTH, row_count - first_row,
                    GL_RGBA_INTEGER, GL_INT, &store->vertices[first_row * MESH_STORE_ROW_LENGTH]);
    textures->uploaded_vertex_count = store->count;
}

static void update_image(TextureSet *textures, TextureUnit unit, const TextureImage *image) {
    if (!image->pixels || textures->versions[unit] == image->version) return;
    textures->versions[unit] = image->version;
    upload_image(unit, image->pixels, image->width, image->height);
}

void texture_set_update(TextureSet *textures, const DrawList *list) {
    if (list->meshes) update_mesh_store(textures, list->meshes);
    update_image(textures, TEXTURE_CELL_MAP, &list->cells);
    update_image(textures, TEXTURE_LIGHT_MAP, &list->light_map);
    update_image(textures, TEXTURE_SIGHT_MAP, &list->sight);
}

bool texture_set_resize_shadow_map(TextureSet *textures, int32_t size) {
    if (textures->shadow_map_size == size) return false;
    textures->shadow_map_size = size;
    texture_unit_activate(TEXTURE_SHADOW_MAP);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, size, size, 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_SHORT, nullptr);
    return true;
}

void texture_set_free(TextureSet *textures) {
    glDeleteTextures(TEXTURE_SET_COUNT, textures->names);
}
