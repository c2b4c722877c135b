#include "render/shader_programs.h"

#include "render/shader_source.h"
#include "render/texture_set.h"

typedef struct {
    const char *vertex_file, *fragment_file;
    uint8_t flags;
} ShaderProgramDefinition;

static const ShaderProgramDefinition DEFINITIONS[PROGRAM_COUNT] = {
    [PROGRAM_TERRAIN] = {"mesh_vertex", "mesh_fragment", SHADER_TERRAIN},
    [PROGRAM_TERRAIN_SHADOW] = {"mesh_vertex", "shadow_fragment", SHADER_TERRAIN | SHADER_SHADOW},
    [PROGRAM_MESH] = {"mesh_vertex", "mesh_fragment"},
    [PROGRAM_MESH_SHADOW] = {"mesh_vertex", "shadow_fragment", SHADER_SHADOW},
    [PROGRAM_MESH_TRANSLUCENT] = {"mesh_vertex", "mesh_fragment", SHADER_TRANSLUCENT},
    [PROGRAM_HORDE] = {"mesh_vertex", "mesh_fragment", SHADER_HORDE},
    [PROGRAM_HORDE_SHADOW] = {"mesh_vertex", "shadow_fragment", SHADER_HORDE | SHADER_SHADOW},
    [PROGRAM_CUSTOM_MODEL] = {"mesh_vertex", "mesh_fragment", SHADER_CUSTOM_MODEL},
    [PROGRAM_CUSTOM_MODEL_SHADOW] = {"mesh_vertex", "shadow_fragment",
                                     SHADER_CUSTOM_MODEL | SHADER_SHADOW},
    [PROGRAM_CUSTOM_MODEL_TRANSLUCENT] = {"mesh_vertex", "mesh_fragment",
                                          SHADER_CUSTOM_MODEL | SHADER_TRANSLUCENT},
    [PROGRAM_SKY] = {"fullscreen_vertex", "sky_fragment", SHADER_SKY},
    [PROGRAM_SPRITE] = {"sprite_vertex", "sprite_fragment"},
    [PROGRAM_SPACE] = {"fullscreen_vertex", "space_fragment", SHADER_VECTOR},
    [PROGRAM_VECTOR] = {"vector_vertex", "vector_fragment", SHADER_VECTOR},
};

static const char *const SAMPLER_NAMES[TEXTURE_UNIT_COUNT] = {
    [TEXTURE_MESH_STORE] = "mesh_store",       [TEXTURE_SHADOW_MAP] = "shadow_map",
    [TEXTURE_NOISE_MAP] = "noise_map",         [TEXTURE_CELL_MAP] = "cell_map",
    [TEXTURE_LIGHT_MAP] = "light_map",         [TEXTURE_POSE_TABLE] = "pose_table",
    [TEXTURE_MATERIALS] = "material_textures", [TEXTURE_SIGHT_MAP] = "sight_map",
};

static void attach_shader(GLuint program, ShaderStage stage, const char *file_name, uint8_t flags) {
    Buffer source = shader_source_build(stage, file_name, flags);
    GLuint shader =
        glCreateShader(stage == SHADER_STAGE_VERTEX ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
    glShaderSource(shader, 1, (const char *[]){buffer_get_string(&source)}, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    buffer_free(&source);
}

static GLuint compile_program(const ShaderProgramDefinition *definition) {
    GLuint program = glCreateProgram();
    attach_shader(program, SHADER_STAGE_VERTEX, definition->vertex_file, definition->flags);
    attach_shader(program, SHADER_STAGE_FRAGMENT, definition->fragment_file, definition->flags);
    glLinkProgram(program);
    return program;
}

void shader_programs_init(ShaderPrograms *programs) {
    for (int i = 0; i <= PROGRAM_SPRITE; i++) programs->names[i] = compile_program(&DEFINITIONS[i]);
    glFlush();
}

static void check_link_status(ShaderPrograms *programs, ShaderProgram program) {
    GLint is_linked = GL_TRUE;
    glGetProgramiv(programs->names[program], GL_LINK_STATUS, &is_linked);
    if (is_linked) return;
    char log[256] = "";
    glGetProgramInfoLog(programs->names[program], sizeof log, nullptr, log);
    (void)error_set_format(
        &programs->error, RENDER_ERROR_SHADER_LINK, "The shaders %s and %s did not build: %s",
        DEFINITIONS[program].vertex_file, DEFINITIONS[program].fragment_file, log);
}

GLuint shader_programs_use(ShaderPrograms *programs, ShaderProgram program) {
    if (!programs->names[program])
        programs->names[program] = compile_program(&DEFINITIONS[program]);
    GLuint name = programs->names[program];
    glUseProgram(name);
    /* Each query waits for the link, so it is deferred to the first use. */
    if (programs->has_bound_samplers[program]) return name;
    programs->has_bound_samplers[program] = true;
    check_link_status(programs, program);
    for (int unit = 0; unit < TEXTURE_UNIT_COUNT; unit++)
        glUniform1i(glGetUniformLocation(name, SAMPLER_NAMES[unit]), unit);
    return name;
}

void shader_programs_free(ShaderPrograms *programs) {
    for (int i = 0; i < PROGRAM_COUNT; i++) glDeleteProgram(programs->names[i]);
}
