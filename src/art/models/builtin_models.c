#include "art/models/builtin_models.h"

#include "art/models/balloon_models.h"
#include "art/models/boss_models.h"
#include "art/models/classic_tower_models.h"
#include "art/models/creature_models.h"
#include "art/models/hero_models.h"
#include "art/models/isles_tower_models.h"
#include "art/models/maze_tower_models.h"
#include "art/models/prop_models.h"
#include "art/models/shared_parts.h"
#include "art/models/shot_models.h"
#include "art/models/special_balloon_models.h"
#include "art/models/specialist_tower_models.h"
#include "art/models/walker_models.h"

#include <string.h>

/* The arrays of each category, ending with nullptr. */
static const ModelDefinition *const CATEGORY_TABLES[][6] = {
    [MODEL_CATEGORY_TOWER] = {CLASSIC_TOWER_MODELS, ISLES_TOWER_MODELS, MAZE_TOWER_MODELS,
                              SPECIALIST_TOWER_MODELS, HERO_MODELS},
    [MODEL_CATEGORY_ENEMY] = {BALLOON_MODELS, WALKER_MODELS, CREATURE_MODELS,
                              SPECIAL_BALLOON_MODELS, BOSS_MODELS},
    [MODEL_CATEGORY_SHOT] = {SHOT_MODELS},
    [MODEL_CATEGORY_PROP] = {PROP_MODELS},
};

/* Added to a tower, to show the ranks of any branch that its own model does not. */
// clang-format off
MODEL(MODEL_RANK_PENNANTS,
    WHEN(FIRST(1), PENNANT(-42, 0, 42, 70, RED)),
    WHEN(FIRST(2), PENNANT(-42, 0, 26, 85, RED)),
    WHEN(FIRST(3), PENNANT(-42, 0, 10, 100, RED)),
    WHEN(SECOND(1), PENNANT(42, 0, -42, 70, GOLD)),
    WHEN(SECOND(2), PENNANT(26, 0, -42, 85, GOLD)),
    WHEN(SECOND(3), PENNANT(10, 0, -42, 100, GOLD)));
// clang-format on

/* Returns nullptr past the last model of `category`. */
static const ModelDefinition *get_definition(ModelCategory category, int32_t index) {
    for (const ModelDefinition *const *table = CATEGORY_TABLES[category]; *table; table++)
        for (const ModelDefinition *definition = *table; definition->name; definition++)
            if (index-- == 0) return definition;
    return nullptr;
}

const char *builtin_models_get_name(ModelCategory category, int32_t index) {
    const ModelDefinition *definition = get_definition(category, index);
    return definition ? definition->name : nullptr;
}

static const ModelDefinition *find_definition(ModelCategory category, const char *name) {
    const ModelDefinition *definition;
    for (int32_t i = 0; (definition = get_definition(category, i)); i++)
        if (strcmp(definition->name, name) == 0) return definition;
    return CATEGORY_TABLES[category][0];
}

static void build_model(RigidModel *model, const ModelDefinition *definition, int32_t first_rank,
                        int32_t second_rank, int32_t color) {
    *model = (RigidModel){.color = color < 0 ? definition->color : (Color)color,
                          .hover_height = (float)definition->hover_percent / 100};
    model_bytecode_run(model, definition->bytecode, first_rank, second_rank);
}

/* Computes the bounding cylinder, and darkens geometry that is near the ground. */
static void finish_model(RigidModel *model) {
    for (ModelPart *part = model->parts; part < model->parts + model->part_count; part++) {
        for (int32_t i = 0; i < part->mesh.vertex_count; i++) {
            Vec3 point = part->mesh.vertices[i].position;
            model->height = fmaxf(model->height, point.y);
            model->radius = fmaxf(model->radius, sqrtf(point.x * point.x + point.z * point.z));
        }
        if (model->hover_height == 0) mesh_bake_occlusion(&part->mesh, 0, 0, 0.2f, 0.16f);
    }
}

void builtin_models_build_tower(RigidModel *model, const char *name, int32_t first_rank,
                                int32_t second_rank, int32_t color) {
    const ModelDefinition *definition = find_definition(MODEL_CATEGORY_TOWER, name);
    build_model(model, definition, first_rank, second_rank, color);
    model_bytecode_run(model, MODEL_RANK_PENNANTS, definition->branch_count < 1 ? first_rank : 0,
                       definition->branch_count < 2 ? second_rank : 0);
    finish_model(model);
}

void builtin_models_build_enemy(RigidModel *model, const char *name, ModelDetail detail,
                                int32_t color) {
    const ModelDefinition *definition = find_definition(MODEL_CATEGORY_ENEMY, name);
    build_model(model, definition, detail == MODEL_DETAIL_LOW, definition->phase_index, color);
    finish_model(model);
}

void builtin_models_build_prop(RigidModel *model, const char *name, int32_t color) {
    build_model(model, find_definition(MODEL_CATEGORY_PROP, name), 0, 0, color);
    finish_model(model);
}

void builtin_models_build_shot(Mesh *mesh, const char *name, int32_t color) {
    RigidModel model;
    build_model(&model, find_definition(MODEL_CATEGORY_SHOT, name), 0, 0, color);
    *mesh = model.parts[0].mesh;
}
