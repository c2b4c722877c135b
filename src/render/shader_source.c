#include "render/shader_source.h"

#include "base/embedded.h"
#include "base/integer_math.h"
#include "invaders/invaders.h"
#include "render/frame_uniforms.h"
#include "render/texture_set.h"
#include "scene/custom_model.h"

#include <assert.h>
#include <string.h>

extern const EmbeddedFile SHADERS[];

constexpr int32_t WRAP_MIRRORED_REPEAT = GL_MIRRORED_REPEAT;
constexpr int32_t WRAP_CLAMP_TO_EDGE = GL_CLAMP_TO_EDGE;

/* The C constants that shaders use. Each becomes a `const int` of the same name and value. */
#define SHARED_CONSTANTS(X)                                                                        \
    SPRITE_SHAPES(X)                                                                               \
    X(SPRITE_CIRCLE_PERCENT)                                                                       \
    X(HORDE_MARKER_HIDDEN)                                                                         \
    X(HORDE_MARKER_SHIELDED)                                                                       \
    X(HORDE_MARKER_POISONED)                                                                       \
    X(SPRITE_ALIGN_GROUND)                                                                         \
    X(SPRITE_ALIGN_SEGMENT)                                                                        \
    X(SPRITE_ALIGN_GROUND_SEGMENT)                                                                 \
    X(SURFACE_GLOSSY)                                                                              \
    X(SURFACE_GLOWING)                                                                             \
    X(SURFACE_FOLIAGE)                                                                             \
    X(SURFACE_CLOTH)                                                                               \
    X(SURFACE_WATER)                                                                               \
    X(SURFACE_WATERFALL)                                                                           \
    X(SURFACE_TURF)                                                                                \
    X(SURFACE_CLOUD)                                                                               \
    X(QUALITY_LOW)                                                                                 \
    X(HORDE_UNITS_PER_CELL)                                                                        \
    X(MESH_STORE_ROW_LENGTH)                                                                       \
    X(MESH_STORE_UNITS_PER_CELL)                                                                   \
    X(BONE_POSES_PER_ROW)                                                                          \
    X(RANGE_SECOND_ATTACK)                                                                         \
    X(RANGE_AURA)                                                                                  \
    X(RANGE_CIRCLE_COUNT)                                                                          \
    X(LIGHT_MAP_MARGIN_CELLS)                                                                      \
    X(NOISE_MAP_SIZE)                                                                              \
    X(WRAP_MIRRORED_REPEAT)                                                                        \
    X(WRAP_CLAMP_TO_EDGE)                                                                          \
    X(FIELD_WIDTH)                                                                                 \
    X(FIELD_HEIGHT)

#define CONSTANT_ROW(name) {#name, name},

static const struct {
    const char *name;
    int value;
} CONSTANTS[] = {SHARED_CONSTANTS(CONSTANT_ROW)};

/* In the order of the flags' bits. */
static const char *const FLAG_MACROS[] = {"TERRAIN",     "HORDE", "CUSTOM_MODEL", "SHADOW",
                                          "TRANSLUCENT", "SKY",   "VECTOR"};

#define GLSL_MEMBER(type, declarator) "    " #type " " #declarator ";\n"
#define GLSL_BLOCK(MEMBERS) "layout(std140) uniform FrameUniforms {\n" MEMBERS(GLSL_MEMBER) "};\n"

static void append_file(Buffer *source, const char *name) {
    const EmbeddedFile *file = SHADERS;
    while (file->name && strcmp(file->name, name) != 0) file++;
    assert(file->name);
    buffer_printf(source, "#line 1\n%s", file->text);
}

Buffer shader_source_build(ShaderStage stage, const char *file_name, uint8_t flags) {
    Buffer source = {};
    buffer_append_string(&source,
                         "#version 300 es\nprecision highp float;\nprecision highp int;\n");
    for (int bit = 0; bit < COUNT_OF(FLAG_MACROS); bit++)
        if (flags >> bit & 1) buffer_printf(&source, "#define %s\n", FLAG_MACROS[bit]);
    for (int i = 0; i < COUNT_OF(CONSTANTS); i++)
        buffer_printf(&source, "const int %s = %d;\n", CONSTANTS[i].name, CONSTANTS[i].value);
    bool is_vector = flags & SHADER_VECTOR;
    buffer_append_string(&source,
                         is_vector ? GLSL_BLOCK(VECTOR_UNIFORMS) : GLSL_BLOCK(SCENE_UNIFORMS));
    append_file(&source, "math");
    append_file(&source, is_vector ? "vector_common" : "scene_common");
    if (flags & SHADER_CUSTOM_MODEL)
        append_file(&source,
                    stage == SHADER_STAGE_VERTEX ? "custom_model_vertex" : "custom_model_fragment");
    append_file(&source, file_name);
    return source;
}
