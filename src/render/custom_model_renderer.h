/* Draws the models of scene/custom_model.h.
 *
 * Memory: it owns the GL objects of each model that it has drawn, found by the model's id, and
 * keeps no pointer to a model. */
#pragma once

#include "render/render_stats.h"
#include "render/shader_programs.h"
#include "scene/draw_list.h"

/* A zeroed CustomModelRenderer is empty. */
typedef struct {
    struct CustomModelResources *resources; /* A linked list. */
} CustomModelRenderer;

/* Draws the instances in `layer` with `program`, which is a PROGRAM_CUSTOM_MODEL* value. Face
 * culling must be on for an opaque layer and off for the translucent one, and is left so. */
void custom_model_renderer_draw(CustomModelRenderer *renderer, const DrawList *list,
                                MeshLayer layer, ShaderPrograms *programs, ShaderProgram program,
                                RenderStats *stats);

/* Deletes the GL objects of every model that is not in the linked list `models`. */
void custom_model_renderer_release_unused(CustomModelRenderer *renderer,
                                          const struct CustomModel *models);

void custom_model_renderer_free(CustomModelRenderer *renderer);
