/* The built-in towers, heroes, enemies, shots and props, by name.
 *
 * In each build function, an unknown `name` gives the first model of the category, and `color` is
 * 0xRRGGBB to replace the model's main color or -1 to keep it. The first argument is overwritten,
 * and the caller frees it with rigid_model_free() or mesh_free(). */
#pragma once

#include "art/rigid_model.h"

typedef enum {
    MODEL_CATEGORY_TOWER,
    MODEL_CATEGORY_ENEMY,
    MODEL_CATEGORY_SHOT,
    MODEL_CATEGORY_PROP
} ModelCategory;

typedef enum {
    MODEL_DETAIL_FULL,
    MODEL_DETAIL_LOW, /* One static part of a few dozen triangles, for hordes and distant views. */
} ModelDetail;

/* Returns the name of model `index` of `category`, counting from 0, or nullptr past the last. */
const char *builtin_models_get_name(ModelCategory category, int32_t index);

/* Each rank is from 0 to 3. The origin of "cutter" is on the surface of the water.
 *
 * A hero is a tower model, with the ranks of hero_level_to_ranks(). All of it is under one
 * MOTION_AIM part, so the aim angle turns it along its path or toward its target. Its legs follow
 * the distance walked, and its weapon the time since the last shot. */
void builtin_models_build_tower(RigidModel *model, const char *name, int32_t first_rank,
                                int32_t second_rank, int32_t color);

/* The phases of a boss are the models NAME, NAME-2 and NAME-3. */
void builtin_models_build_enemy(RigidModel *model, const char *name, ModelDetail detail,
                                int32_t color);

/* The shot is centered on its origin and flies along +Z. */
void builtin_models_build_shot(Mesh *mesh, const char *name, int32_t color);

/* A prop stands on its origin and fits in one cell.
 * - Traps, low enough for enemies to pass over: "thorn-trap", and "pod-trap" for one that explodes.
 * - Clearable obstacles, each inside a marker of stakes and tape with a coin on a sign that faces
 *   +Z: "boulder" for rock, "thicket" for trees and "haystack" for crops. */
void builtin_models_build_prop(RigidModel *model, const char *name, int32_t color);
