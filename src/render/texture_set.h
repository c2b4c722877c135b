/* The textures that all frames share. Each stays bound to a texture unit of its own. */
#pragma once

#include "scene/draw_list.h"

#include <GLES3/gl3.h>

typedef enum : uint8_t {
    TEXTURE_MESH_STORE,
    TEXTURE_SHADOW_MAP,
    /* Tiling. Red is fractal value noise, green is a coarse octave, blue is a fine one, and alpha
     * is white noise. */
    TEXTURE_NOISE_MAP,
    TEXTURE_CELL_MAP,
    TEXTURE_LIGHT_MAP,
    TEXTURE_SIGHT_MAP,
    TEXTURE_SET_COUNT,
    /* Each custom model binds its own textures to these. */
    TEXTURE_POSE_TABLE = TEXTURE_SET_COUNT,
    TEXTURE_MATERIALS,
    TEXTURE_UNIT_COUNT
} TextureUnit;

/* In texels. A power of two. */
constexpr int32_t NOISE_MAP_SIZE = 128;

typedef struct {
    GLuint names[TEXTURE_SET_COUNT];
    uint32_t versions[TEXTURE_SET_COUNT];               /* Of the uploaded data. */
    int32_t allocated_row_count, uploaded_vertex_count; /* Of TEXTURE_MESH_STORE. */
    int32_t shadow_map_size;                            /* In texels; 0 until it is allocated. */
} TextureSet;

static inline void texture_unit_activate(TextureUnit unit) {
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
}

/* Creates the textures of the zeroed `textures`. */
void texture_set_init(TextureSet *textures);

/* Uploads what has changed in the mesh store and the images of `list`. */
void texture_set_update(TextureSet *textures, const DrawList *list);

/* Returns whether the size changed, which discards the contents. */
[[nodiscard]] bool texture_set_resize_shadow_map(TextureSet *textures, int32_t size);

void texture_set_free(TextureSet *textures);
