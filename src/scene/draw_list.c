#include "scene/draw_list.h"

#include "base/float_math.h"
#include "base/integer_math.h"
#include "base/memory.h"

#include <string.h>

/* The maximum vertex count of each size class but the last. */
static const int32_t SIZE_CLASS_LIMITS[MESH_SIZE_CLASS_COUNT - 1] = {36,   108,  240, 510,
                                                                     1020, 2040, 4080};

void draw_list_clear(DrawList *list) {
    memset(list, 0, offsetof(DrawList, batches));
    for (int layer = 0; layer < MESH_LAYER_COUNT; layer++)
        for (int size_class = 0; size_class < MESH_SIZE_CLASS_COUNT; size_class++) {
            InstanceBatch *batch = &list->batches[layer][size_class];
            batch->count = batch->max_vertex_count = 0;
        }
    for (int layer = 0; layer < SPRITE_LAYER_COUNT; layer++) list->sprites[layer].count = 0;
}

void draw_list_free(DrawList *list) {
    for (int layer = 0; layer < MESH_LAYER_COUNT; layer++)
        for (int size_class = 0; size_class < MESH_SIZE_CLASS_COUNT; size_class++)
            free(list->batches[layer][size_class].items);
    for (int layer = 0; layer < SPRITE_LAYER_COUNT; layer++) free(list->sprites[layer].items);
    *list = (DrawList){};
}

static int select_size_class(MeshLayer layer, int32_t vertex_count) {
    if (layer >= MESH_LAYER_BACKGROUND) return 0;
    int size_class = 0;
    while (size_class < COUNT_OF(SIZE_CLASS_LIMITS) && vertex_count > SIZE_CLASS_LIMITS[size_class])
        size_class++;
    return size_class;
}

MeshInstance *draw_list_add_instance(DrawList *list, MeshLayer layer, MeshRange mesh,
                                     const MeshInstance *instance) {
    InstanceBatch *batch = &list->batches[layer][select_size_class(layer, mesh.count)];
    if (batch->count == batch->capacity) RESERVE(batch->items, batch->capacity, batch->count + 1);
    batch->max_vertex_count = max32(batch->max_vertex_count, mesh.count);
    MeshInstance *added = &batch->items[batch->count++];
    *added = *instance;
    added->first_vertex = mesh.first;
    added->vertex_count = (uint16_t)mesh.count;
    return added;
}

Sprite *draw_list_add_sprite(DrawList *list, SpriteLayer layer, SpriteShape shape, Vec3 position,
                             float radius, Color color, float alpha) {
    SpriteBatch *batch = &list->sprites[layer];
    RESERVE(batch->items, batch->capacity, batch->count + 1);
    Sprite *sprite = &batch->items[batch->count++];
    *sprite = (Sprite){position, radius, .color = rgba_from_color(color, alpha), .shape = shape};
    return sprite;
}

void draw_list_add_glow(DrawList *list, Vec3 position, float radius, Color color, float alpha) {
    Sprite *glow =
        draw_list_add_sprite(list, SPRITE_LAYER_AIR, SPRITE_GLOW, position, radius, color, alpha);
    glow->additivity = 170;
}

Sprite *draw_list_add_decal(DrawList *list, SpriteShape shape, Vec3 position, float radius,
                            Color color, float alpha) {
    Sprite *decal =
        draw_list_add_sprite(list, SPRITE_LAYER_GROUND, shape, position, radius, color, alpha);
    decal->alignment = SPRITE_ALIGN_GROUND;
    return decal;
}

Sprite *draw_list_add_circle(DrawList *list, SpriteLayer layer, CircleOutline circle) {
    float radius = float_max(circle.radius, 0.01f) * 100 / SPRITE_CIRCLE_PERCENT;
    Sprite *sprite =
        draw_list_add_sprite(list, layer, circle.is_dashed ? SPRITE_DASHED_CIRCLE : SPRITE_CIRCLE,
                             circle.center, radius, circle.color, circle.alpha);
    sprite->alignment = SPRITE_ALIGN_GROUND;
    sprite->parameter = unorm8_from_float(float_min(2 * circle.line_width / radius, 0.32f));
    return sprite;
}

Sprite *draw_list_add_line(DrawList *list, Vec3 tail, Vec3 head, float radius, Color color,
                           float alpha) {
    Sprite *line =
        draw_list_add_sprite(list, SPRITE_LAYER_AIR, SPRITE_LINE, head, radius, color, alpha);
    line->alignment = SPRITE_ALIGN_SEGMENT;
    line->tail = tail;
    return line;
}
