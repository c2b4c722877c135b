#include "render/renderer.h"

#include "base/codec.h"
#include "base/integer_math.h"
#include "base/memory.h"
#include "render/custom_model_renderer.h"
#include "render/frame_uniforms.h"
#include "render/render_target.h"
#include "render/texture_set.h"
#include "render/vertex_buffer.h"

constexpr GLbitfield COLOR_AND_DEPTH = GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT;

/* The sample count that every OpenGL ES 3 device supports. */
constexpr int32_t MSAA_SAMPLE_COUNT = 4;

static const struct {
    int32_t shadow_map_size, sample_count;
    float max_pixel_ratio;
} QUALITY_SETTINGS[QUALITY_COUNT] = {
    [QUALITY_LOW] = {1024, 0, 1},
    [QUALITY_MEDIUM] = {1536, MSAA_SAMPLE_COUNT, 1.5f},
    [QUALITY_HIGH] = {2048, MSAA_SAMPLE_COUNT, 2.5f},
};

/* The shadow pass (terrain, horde, one layer), the opaque pass (horde, two layers), the scenery
 * (terrain, background, sky), and the translucent pass (two for meshes, and the sprites). */
static_assert((2 + MESH_SIZE_CLASS_COUNT) + (1 + 2 * MESH_SIZE_CLASS_COUNT) + 3 +
                      (2 + SPRITE_LAYER_COUNT) <=
                  40,
              "A frame without custom models has at most 40 draw calls");

/* The programs that draw a MeshLayer in one pass. */
typedef struct {
    ShaderProgram built_in, custom;
} MeshPrograms;

constexpr MeshPrograms SHADOW_PROGRAMS = {PROGRAM_MESH_SHADOW, PROGRAM_CUSTOM_MODEL_SHADOW};
constexpr MeshPrograms OPAQUE_PROGRAMS = {PROGRAM_MESH, PROGRAM_CUSTOM_MODEL};
constexpr MeshPrograms TRANSLUCENT_PROGRAMS = {PROGRAM_MESH_TRANSLUCENT,
                                               PROGRAM_CUSTOM_MODEL_TRANSLUCENT};

struct Renderer {
    ShaderPrograms programs;
    TextureSet textures;
    CustomModelRenderer custom_models;
    GLuint uniform_buffer; /* Stays bound to GL_UNIFORM_BUFFER and to binding point 0. */
    GLuint shadow_framebuffer;
    RenderTarget frame_target;
    RenderTarget scenery_cache; /* Used only at the lowest quality. */
    uint64_t scenery_key;       /* A hash of what `scenery_cache` was drawn from. */
    VertexBuffer terrain, horde, vectors;
    VertexBuffer batches[MESH_LAYER_COUNT][MESH_SIZE_CLASS_COUNT], sprites[SPRITE_LAYER_COUNT];
    uint32_t terrain_version, horde_version, shadow_version; /* Of what is on the GPU. */
    RenderStats stats;
};

Renderer *renderer_new(void) {
    Renderer *renderer = NEW(Renderer, 1);
    shader_programs_init(&renderer->programs);
    texture_set_init(&renderer->textures);
    glGenFramebuffers(1, &renderer->shadow_framebuffer);
    glGenBuffers(1, &renderer->uniform_buffer);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, renderer->uniform_buffer);
    glDepthFunc(GL_LEQUAL);
    glPolygonOffset(2, 2);
    return renderer;
}

void renderer_free(Renderer *renderer) {
    if (!renderer) return;
    shader_programs_free(&renderer->programs);
    texture_set_free(&renderer->textures);
    custom_model_renderer_free(&renderer->custom_models);
    render_target_free(&renderer->frame_target);
    render_target_free(&renderer->scenery_cache);
    glDeleteFramebuffers(1, &renderer->shadow_framebuffer);
    glDeleteBuffers(1, &renderer->uniform_buffer);
    vertex_buffer_free(&renderer->terrain);
    vertex_buffer_free(&renderer->horde);
    vertex_buffer_free(&renderer->vectors);
    for (int layer = 0; layer < MESH_LAYER_COUNT; layer++)
        for (int size_class = 0; size_class < MESH_SIZE_CLASS_COUNT; size_class++)
            vertex_buffer_free(&renderer->batches[layer][size_class]);
    for (int layer = 0; layer < SPRITE_LAYER_COUNT; layer++)
        vertex_buffer_free(&renderer->sprites[layer]);
    free(renderer);
}

static void upload_meshes(Renderer *renderer, const DrawList *list) {
    if (list->terrain && list->terrain_version != renderer->terrain_version) {
        renderer->terrain_version = list->terrain_version;
        vertex_buffer_upload(&renderer->terrain, VERTEX_LAYOUT_VERTEX, list->terrain->vertices,
                             list->terrain->vertex_count);
    }
    if (list->horde.count && list->horde.version != renderer->horde_version) {
        renderer->horde_version = list->horde.version;
        vertex_buffer_upload(&renderer->horde, VERTEX_LAYOUT_ENEMY_INSTANCE, list->horde.items,
                             list->horde.count);
    }
    for (int layer = 0; layer < MESH_LAYER_COUNT; layer++)
        for (int size_class = 0; size_class < MESH_SIZE_CLASS_COUNT; size_class++) {
            const InstanceBatch *batch = &list->batches[layer][size_class];
            if (!batch->count) continue;
            vertex_buffer_upload(&renderer->batches[layer][size_class], VERTEX_LAYOUT_MESH_INSTANCE,
                                 batch->items, batch->count);
        }
}

/* ---- Draw calls ---- */

static void draw_triangles(Renderer *renderer, GLuint vertex_array, int32_t vertex_count,
                           int32_t instance_count) {
    glBindVertexArray(vertex_array);
    glDrawArraysInstanced(GL_TRIANGLES, 0, vertex_count, instance_count);
    render_stats_add_draw_call(&renderer->stats, vertex_count / 3, instance_count);
}

static void draw_quads(Renderer *renderer, GLuint vertex_array, int32_t quad_count) {
    glBindVertexArray(vertex_array);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, quad_count);
    render_stats_add_draw_call(&renderer->stats, 2, quad_count);
}

static void draw_fullscreen(Renderer *renderer, ShaderProgram program) {
    shader_programs_use(&renderer->programs, program);
    draw_triangles(renderer, 0, 3, 1);
}

static void draw_terrain(Renderer *renderer, const DrawList *list, ShaderProgram program) {
    if (!list->terrain) return;
    shader_programs_use(&renderer->programs, program);
    draw_triangles(renderer, renderer->terrain.vertex_array, list->terrain->vertex_count, 1);
}

static void draw_horde(Renderer *renderer, const HordeBatch *horde, ShaderProgram program) {
    if (!horde->count) return;
    shader_programs_use(&renderer->programs, program);
    draw_triangles(renderer, renderer->horde.vertex_array, horde->max_vertex_count, horde->count);
}

static void draw_mesh_layer(Renderer *renderer, const DrawList *list, MeshLayer layer,
                            MeshPrograms programs) {
    custom_model_renderer_draw(&renderer->custom_models, list, layer, &renderer->programs,
                               programs.custom, &renderer->stats);
    bool is_program_bound = false;
    for (int size_class = 0; size_class < MESH_SIZE_CLASS_COUNT; size_class++) {
        const InstanceBatch *batch = &list->batches[layer][size_class];
        if (!batch->count) continue;
        if (!is_program_bound) shader_programs_use(&renderer->programs, programs.built_in);
        is_program_bound = true;
        draw_triangles(renderer, renderer->batches[layer][size_class].vertex_array,
                       batch->max_vertex_count, batch->count);
    }
}

static void draw_sprite_layer(Renderer *renderer, const DrawList *list, SpriteLayer layer) {
    const SpriteBatch *batch = &list->sprites[layer];
    if (!batch->count) return;
    shader_programs_use(&renderer->programs, PROGRAM_SPRITE);
    vertex_buffer_upload(&renderer->sprites[layer], VERTEX_LAYOUT_SPRITE, batch->items,
                         batch->count);
    draw_quads(renderer, renderer->sprites[layer].vertex_array, batch->count);
}

/* ---- Passes ---- */

/* Does nothing if the shadow map already has the list's version. */
static void draw_shadow_pass(Renderer *renderer, const DrawList *list) {
    if (!list->shadow_version || list->shadow_version == renderer->shadow_version) return;
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->shadow_framebuffer);
    if (!renderer->shadow_version)
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D,
                               renderer->textures.names[TEXTURE_SHADOW_MAP], 0);
    renderer->shadow_version = list->shadow_version;
    glViewport(0, 0, renderer->textures.shadow_map_size, renderer->textures.shadow_map_size);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_POLYGON_OFFSET_FILL);
    draw_terrain(renderer, list, PROGRAM_TERRAIN_SHADOW);
    draw_mesh_layer(renderer, list, MESH_LAYER_SHADOW_CASTING, SHADOW_PROGRAMS);
    if (list->horde.casts_shadows) draw_horde(renderer, &list->horde, PROGRAM_HORDE_SHADOW);
    glDisable(GL_POLYGON_OFFSET_FILL);
}

static void draw_model_pass(Renderer *renderer, const DrawList *list) {
    draw_mesh_layer(renderer, list, MESH_LAYER_SHADOW_CASTING, OPAQUE_PROGRAMS);
    draw_mesh_layer(renderer, list, MESH_LAYER_OPAQUE, OPAQUE_PROGRAMS);
    draw_horde(renderer, &list->horde, PROGRAM_HORDE);
}

static void draw_scenery_pass(Renderer *renderer, const DrawList *list) {
    draw_terrain(renderer, list, PROGRAM_TERRAIN);
    draw_mesh_layer(renderer, list, MESH_LAYER_BACKGROUND, OPAQUE_PROGRAMS);
    if (list->has_sky) draw_fullscreen(renderer, PROGRAM_SKY);
}

/* Fills `target` from the scenery cache, which is first redrawn if it would differ. Zeroes the
 * clocks in `uniforms` that the scenery does not read. */
static void copy_cached_scenery(Renderer *renderer, const DrawList *list, SceneUniforms *uniforms,
                                const RenderTarget *target) {
    uniforms->seconds = uniforms->tick_fraction = 0;
    uint64_t inputs[] = {hash_bytes(uniforms, sizeof *uniforms),
                         list->terrain_version,
                         list->shadow_version,
                         list->cells.version,
                         list->sight.version,
                         (uint64_t)target->format.width};
    uint64_t key = hash_bytes(inputs, sizeof inputs);
    if (key != renderer->scenery_key) {
        renderer->scenery_key = key;
        render_target_bind(&renderer->scenery_cache, target->format);
        glClear(COLOR_AND_DEPTH);
        draw_scenery_pass(renderer, list);
    }
    render_target_blit(&renderer->scenery_cache, target->framebuffer, COLOR_AND_DEPTH);
}

/* A depth prepass makes only the nearest face of each model visible. */
static void draw_translucent_meshes(Renderer *renderer, const DrawList *list) {
    if (!list->batches[MESH_LAYER_TRANSLUCENT][0].count && !list->custom_models) return;
    glDepthMask(GL_TRUE);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw_mesh_layer(renderer, list, MESH_LAYER_TRANSLUCENT, TRANSLUCENT_PROGRAMS);
    glDepthMask(GL_FALSE);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    draw_mesh_layer(renderer, list, MESH_LAYER_TRANSLUCENT, TRANSLUCENT_PROGRAMS);
}

static void draw_translucent_pass(Renderer *renderer, const DrawList *list) {
    glDepthMask(GL_FALSE);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    draw_sprite_layer(renderer, list, SPRITE_LAYER_GROUND);
    draw_translucent_meshes(renderer, list);
    draw_sprite_layer(renderer, list, SPRITE_LAYER_AIR);
    glDisable(GL_DEPTH_TEST);
    draw_sprite_layer(renderer, list, SPRITE_LAYER_OVERLAY);
}

/* ---- Frames ---- */

static void draw_3d_frame(Renderer *renderer, const DrawList *list, RenderTarget *target,
                          int32_t width, int32_t height) {
    SceneUniforms uniforms;
    scene_uniforms_init(&uniforms, list, (float)width / (float)height,
                        renderer->textures.shadow_map_size);
    glBufferData(GL_UNIFORM_BUFFER, sizeof uniforms, &uniforms, GL_STREAM_DRAW);
    texture_set_update(&renderer->textures, list);
    upload_meshes(renderer, list);
    custom_model_renderer_release_unused(&renderer->custom_models, list->custom_models);

    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    glEnable(GL_CULL_FACE);
    draw_shadow_pass(renderer, list);
    render_target_bind(
        target, (RenderTargetFormat){width, height, QUALITY_SETTINGS[list->quality].sample_count});
    if (list->quality == QUALITY_LOW) {
        copy_cached_scenery(renderer, list, &uniforms, target);
        draw_model_pass(renderer, list);
    } else {
        /* From front to back, to reduce overdraw. */
        glClear(COLOR_AND_DEPTH);
        draw_model_pass(renderer, list);
        draw_scenery_pass(renderer, list);
    }
    draw_translucent_pass(renderer, list);
}

/* The shaders antialias the lines, so the target has no multisampling. Screen blending adds their
 * light without saturating. */
static void draw_vector_frame(Renderer *renderer, const VectorList *list, RenderTarget *target,
                              int32_t width, int32_t height) {
    VectorUniforms uniforms = vector_uniforms_make(list);
    glBufferData(GL_UNIFORM_BUFFER, sizeof uniforms, &uniforms, GL_STREAM_DRAW);
    render_target_bind(target, (RenderTargetFormat){width, height, 0});
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    draw_fullscreen(renderer, PROGRAM_SPACE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
    shader_programs_use(&renderer->programs, PROGRAM_VECTOR);
    vertex_buffer_upload(&renderer->vectors, VERTEX_LAYOUT_VECTOR_PRIMITIVE, list->items,
                         list->count);
    draw_quads(renderer, renderer->vectors.vertex_array, list->count);
}

static void draw_to_target(Renderer *renderer, const DrawList *list, RenderTarget *target,
                           int32_t width, int32_t height) {
    renderer->stats = (RenderStats){};
    if (list->vectors)
        draw_vector_frame(renderer, list->vectors, target, width, height);
    else
        draw_3d_frame(renderer, list, target, width, height);
}

static void resize_shadow_map(Renderer *renderer, Quality quality) {
    if (texture_set_resize_shadow_map(&renderer->textures,
                                      QUALITY_SETTINGS[quality].shadow_map_size))
        renderer->shadow_version = 0;
}

RenderStats renderer_draw_frame(Renderer *renderer, const DrawList *list, int32_t width,
                                int32_t height) {
    if (width < 1 || height < 1) return (RenderStats){};
    resize_shadow_map(renderer, list->quality);
    draw_to_target(renderer, list, &renderer->frame_target, width, height);
    render_target_blit(&renderer->frame_target, 0, GL_COLOR_BUFFER_BIT);
    return renderer->stats;
}

/* Converts the output of glReadPixels(), which is premultiplied and has its bottom row first. */
static void convert_to_image_data(const uint8_t *input, uint8_t *output, int32_t width,
                                  int32_t height) {
    for (int32_t y = height - 1; y >= 0; y--)
        for (int32_t x = 0; x < width; x++, output += 4) {
            const uint8_t *pixel = &input[4 * (y * width + x)];
            for (int channel = 0; channel < 3; channel++)
                output[channel] = (uint8_t)min32(255, pixel[channel] * 255 / max32(pixel[3], 1));
            output[3] = pixel[3];
        }
}

RenderStats renderer_draw_to_pixels(Renderer *renderer, const DrawList *list, int32_t width,
                                    int32_t height, uint8_t *pixels) {
    /* The board's shadow map is reused at its current size, to avoid reallocating it. */
    if (!renderer->textures.shadow_map_size) resize_shadow_map(renderer, list->quality);
    RenderTarget multisampled = {}, resolved = {};
    render_target_bind(&resolved, (RenderTargetFormat){width, height, 0});
    draw_to_target(renderer, list, &multisampled, width, height);
    render_target_blit(&multisampled, resolved.framebuffer, GL_COLOR_BUFFER_BIT);
    glBindFramebuffer(GL_FRAMEBUFFER, resolved.framebuffer);
    uint8_t *premultiplied = NEW(uint8_t, 4 * width * height);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, premultiplied);
    convert_to_image_data(premultiplied, pixels, width, height);
    free(premultiplied);
    render_target_free(&multisampled);
    render_target_free(&resolved);
    return renderer->stats;
}

bool renderer_check_shaders(const Renderer *renderer, Error *error) {
    if (!error_is_set(&renderer->programs.error)) return true;
    *error = renderer->programs.error;
    return false;
}

float renderer_get_max_pixel_ratio(Quality quality) {
    return QUALITY_SETTINGS[quality].max_pixel_ratio;
}
