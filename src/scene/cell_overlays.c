#include "scene/cell_overlays.h"

#include "art/palette.h"
#include "base/codec.h"
#include "base/integer_math.h"
#include "scene/model_pose.h"
#include "scene/tower_views.h"

constexpr float GRID_FADE_SECONDS = 0.12f;

static const Tower *find_tower(const SceneContext *context, Cell cell) {
    return context->game ? defense_get_tower_at(context->game, cell.x, cell.y) : nullptr;
}

/* Returns what a tower of `kind` would stand on at `cell`. Without a kind, only ground counts. */
static Foundation get_foundation(const Map *map, const TowerKind *kind, Cell cell) {
    if (kind) return map_get_foundation(map, kind, cell);
    return tile_is_buildable(map_get_tile(map, cell.x, cell.y)) ? FOUNDATION_GROUND
                                                                : FOUNDATION_COUNT;
}

static void update_cell_map(CellOverlays *overlays, const SceneContext *context) {
    const Map *map = context->game ? defense_get_map(context->game) : context->map;
    const int32_t *heat = context->frame.overlays.heat;
    int32_t cell_count = map->width * map->height, max_heat = 1;
    if (context->frame.overlays.show_grid) overlays->grid_kind = context->frame.overlays.grid_kind;
    const Pack *pack = context->game ? defense_get_pack(context->game) : nullptr;
    bool has_kind = pack && overlays->grid_kind >= 0 && overlays->grid_kind < pack->tower_count;
    const TowerKind *kind = has_kind ? &pack->towers[overlays->grid_kind] : nullptr;
    uint64_t key = context->layout_version ^ (uint64_t)(kind ? kind->foundation_mask : 0) << 32;
    if (heat) key ^= hash_bytes(heat, (size_t)cell_count * sizeof *heat);
    if (key == overlays->cell_map_key) return;
    overlays->cell_map_key = key;
    Rgba *pixels = memory_resize(overlays->cell_map.pixels, (size_t)cell_count, sizeof *pixels);
    overlays->cell_map =
        (TextureImage){pixels, map->width, map->height, draw_list_next_version(context->list)};
    for (int32_t i = 0; heat && i < cell_count; i++) max_heat = max32(max_heat, heat[i]);
    for (int32_t i = 0; i < cell_count; i++) {
        Cell cell = {i % map->width, i / map->width};
        Foundation foundation = get_foundation(map, kind, cell);
        float relative_heat = heat ? (float)max32(heat[i], 0) / (float)max_heat : 0;
        bool is_free = foundation != FOUNDATION_COUNT && !find_tower(context, cell);
        bool is_ground = foundation == FOUNDATION_GROUND;
        pixels[i] = (Rgba){.r = is_free && is_ground ? 255 : 0,
                           .g = unorm8_from_float(sqrtf(relative_heat)),
                           .b = map->tiles[i].road ? 255 : 0,
                           .a = is_free && !is_ground ? 255 : 0};
    }
}

static void draw_grid_and_heat(CellOverlays *overlays, const SceneContext *context) {
    const SceneFrame *frame = &context->frame;
    DrawList *list = context->list;
    /* At the lowest quality each step of a fade would redraw the cached scenery. */
    bool fades = frame->elapsed_seconds > 0 && frame->quality > QUALITY_LOW;
    float step = fades ? frame->elapsed_seconds / GRID_FADE_SECONDS : 1;
    overlays->grid_opacity =
        float_clamp(overlays->grid_opacity + (frame->overlays.show_grid ? step : -step), 0, 1);
    list->grid_opacity = overlays->grid_opacity;
    list->heat_opacity = frame->overlays.heat ? 1 : 0;
    if (list->grid_opacity == 0 && !frame->overlays.heat && !frame->high_contrast) return;
    update_cell_map(overlays, context);
    list->cells = overlays->cell_map;
}

static bool is_on_board(const SceneContext *context, OptionalCell optional) {
    return optional.present && map_contains(context->map, optional.cell.x, optional.cell.y);
}

static void draw_cell_outline(const SceneContext *context, Cell cell, float radius, Color color,
                              float alpha) {
    draw_list_add_decal(context->list, SPRITE_FRAME,
                        scene_context_get_cell_position(context, cell, 0.03f), radius, color,
                        alpha);
}

static void draw_ghost(const SceneContext *context, const TowerKind *kind, Cell cell,
                       bool is_rejected) {
    DrawList *list = context->list;
    Vec3 base = scene_context_get_cell_position(context, cell, 0);
    Color color = is_rejected ? REJECTED_COLOR : COLOR_WHITE;
    draw_cell_outline(context, cell, 0.56f, color, 1);
    if (!find_tower(context, cell)) {
        const CachedModel *model = model_cache_get_tower(context->models, &kind->appearance,
                                                         scene_context_get_ghost_ranks(context));
        ModelPose pose = model_pose_make(
            vec3_add_y(base, 0.07f + 0.025f * sin_turns(list->seconds)),
            tower_views_get_base_yaw(context, kind, cell), appearance_get_scale(&kind->appearance));
        pose.layer = MESH_LAYER_TRANSLUCENT;
        pose.seconds = list->seconds;
        pose.body.tint = rgba_from_color(color, is_rejected ? 0.55f : 0.12f);
        model_pose_draw(list, model, &pose);
    }
    if (!is_rejected) return;
    Sprite *cross = draw_list_add_sprite(list, SPRITE_LAYER_OVERLAY, SPRITE_PLUS,
                                         vec3_add_y(base, 0.45f), 0.27f, COLOR_WHITE, 1);
    cross->angle = TAU / 8;
}

static void draw_ghosts(const SceneContext *context) {
    const SceneOverlays *overlays = &context->frame.overlays;
    const TowerKind *kind = scene_context_get_ghost_kind(context);
    if (!kind) return;
    for (int32_t i = 0; i < overlays->ghost_count; i++) {
        Cell cell = overlays->ghost_cells[i];
        if (map_contains(context->map, cell.x, cell.y))
            draw_ghost(context, kind, cell, overlays->ghost_rejected[i]);
    }
}

static void draw_pointer_arrow(const SceneContext *context, Cell cell) {
    float bob = sin_turns(context->list->seconds * 1.3f);
    draw_cell_outline(context, cell, 0.7f + 0.05f * bob, COLOR_WHITE, 1);
    for (int i = 0; i < 2; i++) {
        float height = 2.2f + 0.85f * (float)i + 0.15f * bob;
        Sprite *arrow = draw_list_add_sprite(context->list, SPRITE_LAYER_OVERLAY, SPRITE_CHEVRON,
                                             scene_context_get_cell_position(context, cell, height),
                                             0.8f, COLOR_WHITE, 1);
        arrow->angle = TAU / 2;
    }
}

/* The cursor has no depth test, so that a tower cannot hide it from a keyboard player. */
static void draw_cursor(const SceneContext *context, Cell cell) {
    float radius = 0.66f + 0.03f * sin_turns(context->list->seconds * 1.2f);
    Sprite *cursor = draw_list_add_sprite(context->list, SPRITE_LAYER_OVERLAY, SPRITE_FRAME,
                                          scene_context_get_cell_position(context, cell, 0.03f),
                                          radius, COLOR_YELLOW, 1);
    cursor->alignment = SPRITE_ALIGN_GROUND;
    cursor->parameter = 105;
}

void cell_overlays_draw(CellOverlays *overlays, const SceneContext *context) {
    const SceneOverlays *marks = &context->frame.overlays;
    draw_grid_and_heat(overlays, context);
    if (is_on_board(context, marks->hover))
        draw_cell_outline(context, marks->hover.cell, 0.54f, COLOR_WHITE, 0.55f);
    if (is_on_board(context, marks->selected))
        draw_cell_outline(context, marks->selected.cell, 0.6f, COLOR_GOLD, 1);
    if (context->game) draw_ghosts(context);
    if (is_on_board(context, marks->highlighted))
        draw_pointer_arrow(context, marks->highlighted.cell);
    if (is_on_board(context, marks->cursor)) draw_cursor(context, marks->cursor.cell);
}

void cell_overlays_free(CellOverlays *overlays) {
    free(overlays->cell_map.pixels);
}
