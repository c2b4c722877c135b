/* Assembles the GLSL source of a shader stage from the files in shaders/. Each stage begins with
 * generated declarations of the constants and the uniform block that it shares with C. */
#pragma once

#include "base/buffer.h"

#include <stdint.h>

/* Flags that select a variant of a shader. Each defines the macro of its name without SHADER_. */
enum : uint8_t {
    SHADER_TERRAIN = 1,
    SHADER_HORDE = 2,
    SHADER_CUSTOM_MODEL = 4, /* Also includes the custom_model_ file of the stage. */
    SHADER_SHADOW = 8,
    SHADER_TRANSLUCENT = 16,
    SHADER_SKY = 32,
    SHADER_VECTOR = 64, /* Uses VectorUniforms in place of SceneUniforms. */
};

typedef enum : uint8_t { SHADER_STAGE_VERTEX, SHADER_STAGE_FRAGMENT } ShaderStage;

/* Returns the source of a stage whose main file is shaders/`file_name`.glsl, which must exist. A
 * compiler's line numbers are those of each file. The caller frees the result. */
[[nodiscard]] Buffer shader_source_build(ShaderStage stage, const char *file_name, uint8_t flags);
