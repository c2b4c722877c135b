#include "render/custom_model_renderer.h"

#include "base/memory.h"
#include "render/texture_set.h"
#include "render/vertex_buffer.h"
#include "scene/custom_model.h"

constexpr int32_t TEXELS_PER_BONE_POSE = sizeof(BonePose) / sizeof(float[4]);

typedef struct CustomModelResources {
    struct CustomModelResources *next;
    uint32_t model_id, pose_version, pixel_version;
    VertexBuffer instances; /* Its vertex array also binds the two buffers below. */
    GLuint vertex_buffer, index_buffer;
    GLuint pose_texture, material_texture;
} CustomModelResources;

/* The vertex array of `resources` must be bound. */
static void upload_mesh(CustomModelResources *resources, const GltfModel *mesh) {
    glGenBuffers(1, &resources->vertex_buffer);
    glBindBuffer(GL_ARRAY_BUFFER, resources->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, mesh->vertex_count * (GLsizeiptr)sizeof *mesh->vertices,
                 mesh->vertices, GL_STATIC_DRAW);
    vertex_layout_apply(VERTEX_LAYOUT_GLTF_VERTEX);
    glGenBuffers(1, &resources->index_buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, resources->index_buffer);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, mesh->index_count * (GLsizeiptr)sizeof *mesh->indices,
                 mesh->indices, GL_STATIC_DRAW);
}

static void bind_pose_texture(CustomModelResources *resources, const CustomModel *model) {
    texture_unit_activate(TEXTURE_POSE_TABLE);
    glBindTexture(GL_TEXTURE_2D, resources->pose_texture);
    if (resources->pose_version == model->pose_version) return;
    resources->pose_version = model->pose_version;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, TEXELS_PER_BONE_POSE * BONE_POSES_PER_ROW,
                 model->pose_row_count, 0, GL_RGBA, GL_FLOAT, model->poses);
}

static void bind_material_texture(CustomModelResources *resources, const CustomModel *model) {
    texture_unit_activate(TEXTURE_MATERIALS);
    glBindTexture(GL_TEXTURE_2D_ARRAY, resources->material_texture);
    if (resources->pixel_version == model->pixel_version) return;
    resources->pixel_version = model->pixel_version;
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_SRGB8_ALPHA8, model->texture_size, model->texture_size,
                 model->asset.texture_count, 0, GL_RGBA, GL_UNSIGNED_BYTE, model->pixels);
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

static CustomModelResources *find_or_create_resources(CustomModelRenderer *renderer,
                                                      uint32_t model_id) {
    for (CustomModelResources *found = renderer->resources; found; found = found->next)
        if (found->model_id == model_id) return found;
    CustomModelResources *resources = NEW(CustomModelResources, 1);
    *resources = (CustomModelResources){.next = renderer->resources, .model_id = model_id};
    glGenTextures(1, &resources->pose_texture);
    glGenTextures(1, &resources->material_texture);
    renderer->resources = resources;
    return resources;
}

/* Uploads `batch` and whatever has changed in `model`, and binds all of it. */
static void bind_model(CustomModelRenderer *renderer, const CustomModel *model,
                       const InstanceBatch *batch) {
    CustomModelResources *resources = find_or_create_resources(renderer, model->id);
    vertex_buffer_upload(&resources->instances, VERTEX_LAYOUT_MESH_INSTANCE, batch->items,
                         batch->count);
    glBindVertexArray(resources->instances.vertex_array);
    if (!resources->vertex_buffer) upload_mesh(resources, &model->asset);
    bind_pose_texture(resources, model);
    bind_material_texture(resources, model);
}

void custom_model_renderer_draw(CustomModelRenderer *renderer, const DrawList *list,
                                MeshLayer layer, ShaderPrograms *programs, ShaderProgram program,
                                RenderStats *stats) {
    for (const CustomModel *model = list->custom_models; model; model = model->next) {
        const InstanceBatch *batch = &model->batches[layer];
        if (!batch->count) continue;
        int32_t lod = custom_model_select_lod(model, list);
        IndexRange range = model->asset.lods[lod];
        bind_model(renderer, model, batch);
        GLuint program_name = shader_programs_use(programs, program);
        glUniform1i(glGetUniformLocation(program_name, "is_simplified"), lod > 0);
        /* Only some materials are double-sided, so the shader does the culling. */
        glDisable(GL_CULL_FACE);
        glDrawElementsInstanced(GL_TRIANGLES, range.count, GL_UNSIGNED_INT,
                                gl_offset_to_pointer((size_t)range.first * sizeof(uint32_t)),
                                batch->count);
        if (layer != MESH_LAYER_TRANSLUCENT) glEnable(GL_CULL_FACE);
        render_stats_add_draw_call(stats, range.count / 3, batch->count);
    }
}

static bool contains_model(const CustomModel *models, uint32_t id) {
    while (models && models->id != id) models = models->next;
    return models;
}

void custom_model_renderer_release_unused(CustomModelRenderer *renderer,
                                          const CustomModel *models) {
    for (CustomModelResources **link = &renderer->resources; *link;) {
        CustomModelResources *resources = *link;
        if (contains_model(models, resources->model_id)) {
            link = &resources->next;
            continue;
        }
        *link = resources->next;
        vertex_buffer_free(&resources->instances);
        glDeleteBuffers(2, (GLuint[]){resources->vertex_buffer, resources->index_buffer});
        glDeleteTextures(2, (GLuint[]){resources->pose_texture, resources->material_texture});
        free(resources);
    }
}

void custom_model_renderer_free(CustomModelRenderer *renderer) {
    custom_model_renderer_release_unused(renderer, nullptr);
}
