#include "scene/trap_views.h"

#include "scene/model_pose.h"

constexpr int32_t DRAWN_TRAPS_MAX = 512;

/* Returns the tower or hero with `id`, or nullptr. The ids of units ascend. */
static const Tower *find_owner(const SceneContext *context, int32_t id) {
    int32_t low = 0, high = defense_get_tower_count(context->game);
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (defense_get_tower(context->game, middle)->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    const Tower *owner = scene_context_get_unit(context, low);
    return owner && owner->id == id ? owner : nullptr;
}

/* `cluster_index` counts the traps that have already been drawn on its cell. */
static void draw_trap(const SceneContext *context, const Trap *trap, int32_t cluster_index) {
    const Tower *owner = find_owner(context, trap->tower_id);
    if (!owner) return;
    const TowerKind *kind = scene_context_get_tower_kind(context, owner->kind);
    bool explodes =
        tower_kind_get_attack(kind, owner->ranks, trap->attack)->values[STAT_SPLASH] > 0;
    float turns =
        hash_to_unit_float(trap->cell.x, (uint32_t)trap->cell.y) + (float)cluster_index / 3;
    Vec3 position = scene_context_get_cell_position(context, trap->cell, 0);
    if (cluster_index > 0) position = vec3_add_scaled(position, vec3_from_yaw_turns(turns), 0.3f);
    position.y = diorama_sample_height(context->diorama, position.x, position.z);
    ModelPose pose = model_pose_make(position, turns * TAU, cluster_index > 0 ? 0.62f : 0.9f);
    pose.layer = MESH_LAYER_OPAQUE;
    model_pose_draw_rigid(
        context->list,
        model_cache_get_prop(context->models, explodes ? "pod-trap" : "thorn-trap", -1), &pose);
}

void trap_views_draw(const SceneContext *context, const ShotViews *shots) {
    int32_t count;
    const Trap *traps = defense_get_traps(context->game, &count);
    if (count == 0) return;
    /* By cell, how many traps have been drawn. Each one in flight lowers the start by 1. */
    int8_t drawn_counts[BOARD_SIDE_MAX][BOARD_SIDE_MAX] = {};
    for (const ShotView *shot = shots->items; shot < shots->items + shots->count; shot++) {
        if (!shot->lays_trap) continue;
        int8_t *drawn_count = &drawn_counts[(int32_t)shot->end.z][(int32_t)shot->end.x];
        if (*drawn_count > INT8_MIN) --*drawn_count;
    }
    int32_t total = 0;
    for (const Trap *trap = traps; trap < traps + count && total < DRAWN_TRAPS_MAX; trap++) {
        int8_t *drawn_count = &drawn_counts[trap->cell.y][trap->cell.x];
        if (*drawn_count == DRAWN_TRAPS_PER_CELL_MAX) continue;
        if (++*drawn_count <= 0) continue;
        draw_trap(context, trap, *drawn_count - 1);
        total++;
    }
}
