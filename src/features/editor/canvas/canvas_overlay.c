#include "features/editor/canvas/canvas_overlay.h"

#include "art/palette.h"
#include "art/world/theme.h"
#include "scene/animation_math.h"

#include <string.h>

/* Lengths are in cells. */
constexpr float HEIGHT_ABOVE_GROUND = 0.05f;

/* Values of Sprite.parameter for SPRITE_RING. */
constexpr uint8_t RING_FILLED = 255;
constexpr uint8_t RING_THIN = 70;

typedef struct {
    const Scene *scene;
    DrawList *list;
} OverlayTarget;

static Sprite *draw_marker(OverlayTarget target, SpriteShape shape, Cell cell, float radius,
                           Color color) {
    Vec3 position = scene_get_cell_position(target.scene, cell, HEIGHT_ABOVE_GROUND);
    Sprite *sprite = draw_list_add_sprite(target.list, SPRITE_LAYER_OVERLAY, shape, position,
                                          radius, color, 0.9f);
    sprite->alignment = SPRITE_ALIGN_GROUND;
    return sprite;
}

static void draw_disc(OverlayTarget target, Cell cell, float radius, Color color) {
    draw_marker(target, SPRITE_RING, cell, radius, color)->parameter = RING_FILLED;
}

static void draw_segment(OverlayTarget target, Cell from, Cell to, float radius, Color color) {
    if (cell_equals(from, to)) return;
    Sprite *strip = draw_marker(target, SPRITE_STRIP, to, radius, color);
    strip->alignment = SPRITE_ALIGN_GROUND_SEGMENT;
    strip->tail = scene_get_cell_position(target.scene, from, HEIGHT_ABOVE_GROUND);
}

static void draw_changed_cells(OverlayTarget target, const Map *map, const Map *visible) {
    if (map->width != visible->width || map->height != visible->height) return;
    const SceneryStyle *style = &theme_find(map->theme)->scenery;
    const Color terrain_colors[TERRAIN_COUNT] = {
        [TERRAIN_GROUND] = style->turf_patch,   [TERRAIN_SKY] = COLOR_WHITE,
        [TERRAIN_WATER] = style->shallow_water, [TERRAIN_MUD] = style->mud,
        [TERRAIN_ROCK] = style->rock,           [TERRAIN_TREES] = style->leaves[0],
        [TERRAIN_CROPS] = style->crop,          [TERRAIN_HOUSE] = style->roof,
        [TERRAIN_LANDMARK] = style->banner};
    for (int32_t i = 0; i < map->width * map->height; i++) {
        const Tile *tile = &map->tiles[i];
        if (memcmp(tile, &visible->tiles[i], sizeof *tile) == 0) continue;
        bool is_route = tile->road || tile->entry || tile->exit;
        draw_marker(target, SPRITE_PUFF, (Cell){i % map->width, i / map->width}, 0.75f,
                    is_route ? style->road : terrain_colors[tile->terrain]);
    }
}

/* The island extends past the board, so the board's edge is otherwise invisible. */
static void draw_border(DrawList *list, const Map *map) {
    float right = (float)map->width - 0.5f, bottom = (float)map->height - 0.5f;
    const Vec3 corners[] = {
        {-0.5f, 0, -0.5f}, {right, 0, -0.5f}, {right, 0, bottom}, {-0.5f, 0, bottom}};
    for (int32_t i = 0; i < COUNT_OF(corners); i++) {
        Sprite *side = draw_list_add_sprite(list, SPRITE_LAYER_OVERLAY, SPRITE_STRIP, corners[i],
                                            0.04f, COLOR_WHITE, 0.6f);
        side->alignment = SPRITE_ALIGN_GROUND_SEGMENT;
        side->tail = corners[(i + 1) % COUNT_OF(corners)];
    }
}

static void draw_road(OverlayTarget target, const Road *road) {
    for (int32_t i = 1; i < road->corner_count; i++)
        draw_segment(target, road->corners[i - 1], road->corners[i], 0.06f, COLOR_WHITE);
    for (int32_t i = 0; i < road->corner_count; i++) {
        bool is_last = i + 1 == road->corner_count;
        draw_disc(target, road->corners[i], 0.4f, COLOR_INK);
        draw_disc(target, road->corners[i], 0.31f, is_last ? COLOR_GOLD : COLOR_WHITE);
    }
}

/* Previews how a press on `cell` would extend `road`. A press on a corner extends nothing. */
static void draw_road_extension(OverlayTarget target, const Road *road, Cell cell,
                                bool uses_diagonal) {
    for (int32_t i = 0; i < road->corner_count; i++)
        if (cell_equals(road->corners[i], cell)) return;
    Cell end = road->corners[road->corner_count - 1],
         turn = road_get_turn_cell(end, cell, uses_diagonal);
    draw_segment(target, end, turn, 0.12f, COLOR_GOLD);
    draw_segment(target, turn, cell, 0.12f, COLOR_GOLD);
}

static void draw_tool(OverlayTarget target, const MapCanvas *canvas, OptionalCell pointed) {
    const Stroke *stroke = &canvas->stroke;
    const Map *map = &canvas->editable.map;
    if (canvas_tool_edits_roads(stroke->tool) && stroke->road_index < map->road_count) {
        const Road *road = &map->roads[stroke->road_index];
        draw_road(target, road);
        if (stroke->tool == TOOL_ROAD && pointed.present && !canvas->is_drawing)
            draw_road_extension(target, road, pointed.cell, stroke->uses_diagonals);
    }
    for (int32_t i = 0; stroke->tool == TOOL_OBSTACLE && i < map->obstacle_count; i++) {
        bool has_same_cost = map->obstacles[i].cost == stroke->obstacle_cost;
        draw_marker(target, has_same_cost ? SPRITE_FRAME : SPRITE_RING, map->obstacles[i].cell,
                    0.56f, has_same_cost ? COLOR_GOLD : COLOR_WHITE)
            ->parameter = RING_THIN;
    }
    bool is_wide = canvas_tool_uses_brush(stroke->tool) && stroke->brush == BRUSH_WIDE;
    if (pointed.present)
        draw_marker(target, SPRITE_FRAME, pointed.cell, is_wide ? 1.65f : 0.56f, COLOR_WHITE);
}

static void draw_error_marker(OverlayTarget target, Cell cell) {
    float pulse_radius = 1.2f + 0.15f * sin_turns(target.list->seconds);
    draw_marker(target, SPRITE_RING, cell, pulse_radius, COLOR_RED)->parameter = RING_THIN;
    draw_disc(target, cell, 0.6f, COLOR_RED);
    draw_marker(target, SPRITE_PLUS, cell, 0.45f, COLOR_WHITE)->angle = TAU / 8;
}

void canvas_overlay_draw(const CanvasOverlay *overlay, const Scene *scene, DrawList *list) {
    const Map *visible = scene_get_visible_map(scene);
    if (!visible) return;
    OverlayTarget target = {scene, list};
    draw_changed_cells(target, &overlay->canvas->editable.map, visible);
    if (overlay->shows_tool) {
        draw_border(list, visible);
        draw_tool(target, overlay->canvas, overlay->pointed_cell);
    }
    if (overlay->error_cell.present) draw_error_marker(target, overlay->error_cell.cell);
}
