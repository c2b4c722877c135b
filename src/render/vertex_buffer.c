#include "render/vertex_buffer.h"

#include "scene/custom_model.h"

constexpr int ATTRIBUTES_MAX = 6;

/* One attribute may span several adjacent fields of a struct. */
typedef struct {
    uint8_t offset, component_count;
    uint16_t type; /* GL_INT reaches the shader as integers, and any other type as floats. */
    bool is_normalized;
} VertexAttribute;

typedef struct {
    uint8_t stride, first_location;
    bool is_per_instance;
    VertexAttribute attributes[ATTRIBUTES_MAX]; /* At consecutive locations. */
} VertexLayoutDefinition;

static const VertexLayoutDefinition LAYOUTS[VERTEX_LAYOUT_COUNT] = {
    [VERTEX_LAYOUT_VERTEX] = {.stride = sizeof(Vertex),
                              .attributes = {{offsetof(Vertex, position), 3, GL_FLOAT},
                                             {offsetof(Vertex, normal), 4, GL_BYTE},
                                             {offsetof(Vertex, color), 4, GL_UNSIGNED_BYTE, true}}},
    [VERTEX_LAYOUT_GLTF_VERTEX] = {.stride = sizeof(GltfVertex),
                                   .first_location = 5,
                                   .attributes = {{offsetof(GltfVertex, position), 4, GL_FLOAT},
                                                  {offsetof(GltfVertex, normal), 4, GL_FLOAT},
                                                  {offsetof(GltfVertex, color), 4, GL_FLOAT},
                                                  {offsetof(GltfVertex, uv), 4, GL_FLOAT},
                                                  {offsetof(GltfVertex, bones), 4, GL_FLOAT},
                                                  {offsetof(GltfVertex, weights), 4, GL_FLOAT}}},
    [VERTEX_LAYOUT_MESH_INSTANCE] =
        {.stride = sizeof(MeshInstance),
         .is_per_instance = true,
         .attributes = {{offsetof(MeshInstance, position), 4, GL_FLOAT},
                        {offsetof(MeshInstance, rotation), 4, GL_FLOAT},
                        {offsetof(MeshInstance, vertical_scale), 1, GL_FLOAT},
                        {offsetof(MeshInstance, first_vertex), 2, GL_INT},
                        {offsetof(MeshInstance, tint), 4, GL_UNSIGNED_BYTE, true}}},
    [VERTEX_LAYOUT_ENEMY_INSTANCE] =
        {.stride = sizeof(EnemyInstance),
         .is_per_instance = true,
         .attributes = {{offsetof(EnemyInstance, position), 4, GL_FLOAT},
                        {offsetof(EnemyInstance, velocity), 4, GL_SHORT},
                        {offsetof(EnemyInstance, bob_phase), 4, GL_UNSIGNED_BYTE, true},
                        {offsetof(EnemyInstance, first_vertex), 2, GL_INT}}},
    [VERTEX_LAYOUT_SPRITE] = {.stride = sizeof(Sprite),
                              .is_per_instance = true,
                              .attributes = {{offsetof(Sprite, position), 4, GL_FLOAT},
                                             {offsetof(Sprite, tail), 4, GL_FLOAT},
                                             {offsetof(Sprite, color), 4, GL_UNSIGNED_BYTE, true},
                                             {offsetof(Sprite, shape), 4, GL_UNSIGNED_BYTE, true}}},
    [VERTEX_LAYOUT_VECTOR_PRIMITIVE] =
        {.stride = sizeof(VectorPrimitive),
         .is_per_instance = true,
         .attributes = {{offsetof(VectorPrimitive, a), 4, GL_FLOAT},
                        {offsetof(VectorPrimitive, c), 2, GL_FLOAT},
                        {offsetof(VectorPrimitive, color), 4, GL_UNSIGNED_BYTE, true},
                        {offsetof(VectorPrimitive, taper), 1, GL_FLOAT}}},
};

void vertex_layout_apply(VertexLayout layout) {
    const VertexLayoutDefinition *definition = &LAYOUTS[layout];
    for (int i = 0; i < ATTRIBUTES_MAX && definition->attributes[i].component_count; i++) {
        const VertexAttribute *attribute = &definition->attributes[i];
        GLuint location = (GLuint)(definition->first_location + i);
        const void *offset = gl_offset_to_pointer(attribute->offset);
        glEnableVertexAttribArray(location);
        glVertexAttribDivisor(location, definition->is_per_instance);
        if (attribute->type == GL_INT)
            glVertexAttribIPointer(location, attribute->component_count, GL_INT, definition->stride,
                                   offset);
        else
            glVertexAttribPointer(location, attribute->component_count, attribute->type,
                                  attribute->is_normalized, definition->stride, offset);
    }
}

void vertex_buffer_upload(VertexBuffer *buffer, VertexLayout layout, const void *items,
                          int32_t count) {
    bool is_new = !buffer->vertex_array;
    if (is_new) {
        glGenVertexArrays(1, &buffer->vertex_array);
        glGenBuffers(1, &buffer->buffer);
        glBindVertexArray(buffer->vertex_array);
    }
    glBindBuffer(GL_ARRAY_BUFFER, buffer->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)count * LAYOUTS[layout].stride, items,
                 LAYOUTS[layout].is_per_instance ? GL_STREAM_DRAW : GL_STATIC_DRAW);
    if (is_new) vertex_layout_apply(layout);
}

void vertex_buffer_free(VertexBuffer *buffer) {
    glDeleteVertexArrays(1, &buffer->vertex_array);
    glDeleteBuffers(1, &buffer->buffer);
    *buffer = (VertexBuffer){};
}
