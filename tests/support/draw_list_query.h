/* Searches a DrawList. */
#pragma once

#include "scene/draw_list.h"

/* Returns the sprite at `index` among those of `shape` in `layer`, or nullptr past the last. */
static inline const Sprite *find_sprite(const DrawList *list, SpriteLayer layer, SpriteShape shape,
                                        int32_t index) {
    const SpriteBatch *batch = &list->sprites[layer];
    for (int32_t i = 0; i < batch->count; i++)
        if (batch->items[i].shape == shape && index-- == 0) return &batch->items[i];
    return nullptr;
}

static inline int32_t count_sprites(const DrawList *list, SpriteShape shape) {
    int32_t count = 0;
    for (int layer = 0; layer < SPRITE_LAYER_COUNT; layer++)
        for (int32_t i = 0; i < list->sprites[layer].count; i++)
            count += list->sprites[layer].items[i].shape == shape;
    return count;
}

static inline int32_t count_all_sprites(const DrawList *list) {
    int32_t count = 0;
    for (int layer = 0; layer < SPRITE_LAYER_COUNT; layer++) count += list->sprites[layer].count;
    return count;
}

/* Returns the instance at `index` among those that draw `mesh`, or nullptr past the last. */
static inline const MeshInstance *find_instance(const DrawList *list, MeshRange mesh,
                                                int32_t index) {
    for (int layer = 0; layer < MESH_LAYER_COUNT; layer++)
        for (int size = 0; size < MESH_SIZE_CLASS_COUNT; size++) {
            const InstanceBatch *batch = &list->batches[layer][size];
            for (int32_t i = 0; i < batch->count; i++)
                if (batch->items[i].first_vertex == mesh.first && index-- == 0)
                    return &batch->items[i];
        }
    return nullptr;
}

static inline int32_t count_instances(const DrawList *list, MeshRange mesh) {
    int32_t count = 0;
    while (find_instance(list, mesh, count)) count++;
    return count;
}
