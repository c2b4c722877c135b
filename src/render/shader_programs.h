/* Compiles and binds the shader programs. Those that every island needs are compiled at startup,
 * and the others when they are first used. */
#pragma once

#include "base/error.h"

#include <GLES3/gl3.h>

enum : ErrorCode { RENDER_ERROR_SHADER_LINK = ERROR_DOMAIN_RENDER };

typedef enum : uint8_t {
    /* Compiled at startup, in this order. */
    PROGRAM_TERRAIN_SHADOW,
    PROGRAM_MESH_SHADOW,
    PROGRAM_MESH,
    PROGRAM_TERRAIN,
    PROGRAM_SKY,
    PROGRAM_SPRITE,
    /* Compiled on first use. */
    PROGRAM_MESH_TRANSLUCENT,
    PROGRAM_HORDE,
    PROGRAM_HORDE_SHADOW,
    PROGRAM_SPACE,
    PROGRAM_VECTOR,
    PROGRAM_CUSTOM_MODEL,
    PROGRAM_CUSTOM_MODEL_TRANSLUCENT,
    PROGRAM_CUSTOM_MODEL_SHADOW,
    PROGRAM_COUNT
} ShaderProgram;

typedef struct {
    GLuint names[PROGRAM_COUNT]; /* 0 until a program is compiled. */
    bool has_bound_samplers[PROGRAM_COUNT];
    Error error; /* Set, with the driver's log, once a program that was used has failed to link. */
} ShaderPrograms;

/* Starts compiling into the zeroed `programs`, without waiting for the driver. */
void shader_programs_init(ShaderPrograms *programs);

/* Makes `program` current, and returns its GL name. */
GLuint shader_programs_use(ShaderPrograms *programs, ShaderProgram program);

void shader_programs_free(ShaderPrograms *programs);
