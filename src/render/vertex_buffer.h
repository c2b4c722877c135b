/* A GL buffer of structs, and the vertex array that describes them to a shader. */
#pragma once

#include <GLES3/gl3.h>
#include <stddef.h>
#include <stdint.h>

/* Each names the struct that a buffer holds. The first two have one item for each vertex, and the
 * others one for each instance. */
typedef enum : uint8_t {
    VERTEX_LAYOUT_VERTEX,
    VERTEX_LAYOUT_GLTF_VERTEX, /* Its locations follow those of a MeshInstance. */
    VERTEX_LAYOUT_MESH_INSTANCE,
    VERTEX_LAYOUT_ENEMY_INSTANCE,
    VERTEX_LAYOUT_SPRITE,
    VERTEX_LAYOUT_VECTOR_PRIMITIVE,
    VERTEX_LAYOUT_COUNT
} VertexLayout;

/* A zeroed VertexBuffer creates its GL objects at the first upload. */
typedef struct {
    GLuint vertex_array, buffer;
} VertexBuffer;

/* Replaces the contents with `count` items. A buffer must always be given the same `layout`. */
void vertex_buffer_upload(VertexBuffer *buffer, VertexLayout layout, const void *items,
                          int32_t count);

void vertex_buffer_free(VertexBuffer *buffer);

/* Points the attributes of the bound vertex array at the bound GL_ARRAY_BUFFER. */
void vertex_layout_apply(VertexLayout layout);

/* GL takes an offset into a buffer as a pointer. */
static inline const void *gl_offset_to_pointer(size_t offset) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    return (const void *)offset;
}
