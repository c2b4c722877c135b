#include "model_sheet.h"

#include "art/models/builtin_models.h"
#include "art/models/hero_models.h"
#include "scene/model_pose.h"

#include <stdio.h>
#include <string.h>

constexpr int32_t COLUMN_COUNT = 8;
constexpr int32_t DEFAULT_TILE_SIZE = 200;
constexpr int32_t GROUND_SIDE = 13;    /* Cells. */
constexpr int32_t POND_MARGIN = 4;     /* Cells. */
constexpr float TILE_CELLS = 2.3f;     /* The width of a tile at a zoom of 1. */
constexpr float LOOK_AT_HEIGHT = 0.3f; /* As a fraction of the width of a tile. */

static const int32_t TOWER_RANKS[COLUMN_COUNT][BRANCH_COUNT] = {{0, 0}, {1, 0}, {2, 0}, {3, 0},
                                                                {0, 1}, {0, 2}, {0, 3}, {3, 2}};

static bool find_category(const char *name, ModelCategory *category) {
    for (*category = MODEL_CATEGORY_TOWER; *category <= MODEL_CATEGORY_PROP; ++*category)
        for (int32_t i = 0; builtin_models_get_name(*category, i); i++)
            if (strcmp(builtin_models_get_name(*category, i), name) == 0) return true;
    return false;
}

static bool is_hero(const char *name) {
    for (const ModelDefinition *hero = HERO_MODELS; hero->name; hero++)
        if (strcmp(hero->name, name) == 0) return true;
    return false;
}

static const CachedModel *get_model(Sheet *sheet, ModelCategory category, const char *name,
                                    int32_t column) {
    ModelCache *cache = scene_get_model_cache(sheet->scene);
    Appearance appearance = {.model = name, .color = -1};
    if (category == MODEL_CATEGORY_SHOT) return model_cache_get_shot(cache, name);
    if (category == MODEL_CATEGORY_PROP) return model_cache_get_prop(cache, name, -1);
    if (category == MODEL_CATEGORY_ENEMY) {
        bool is_low_quality = sheet->options->frame.quality == QUALITY_LOW;
        return model_cache_get_enemy(cache, &appearance,
                                     is_low_quality ? ENEMY_LOD_LOW : ENEMY_LOD_FULL);
    }
    int32_t ranks[BRANCH_COUNT] = {TOWER_RANKS[column][0], TOWER_RANKS[column][1]};
    if (is_hero(name)) hero_level_to_ranks(column + 1, ranks);
    return model_cache_get_tower(cache, &appearance, ranks);
}

/* Shows a flat island, with a pond in its center if `has_pond`. */
static void show_ground(Sheet *sheet, bool has_pond) {
    Tile tiles[GROUND_SIDE * GROUND_SIDE] = {};
    for (int32_t y = POND_MARGIN; has_pond && y < GROUND_SIDE - POND_MARGIN; y++)
        for (int32_t x = POND_MARGIN; x < GROUND_SIDE - POND_MARGIN; x++)
            tiles[y * GROUND_SIDE + x].terrain = TERRAIN_WATER;
    const char *theme = sheet->options->theme_key;
    scene_show_map(sheet->scene, &(Map){.theme = theme ? theme : "meadow",
                                        .width = GROUND_SIDE,
                                        .height = GROUND_SIDE,
                                        .tiles = tiles});
}

/* Draws `model` into `tile`, in its pose `frame_count` frames after a shot. */
static void draw_tile(Sheet *sheet, const CachedModel *model, SheetImage *tile) {
    const SheetOptions *options = sheet->options;
    Vec3 base = scene_get_cell_position(sheet->scene, (Cell){GROUND_SIDE / 2, GROUND_SIDE / 2}, 0);
    float tile_cells = TILE_CELLS / options->zoom, width = (float)tile->width;
    Camera *camera = scene_get_camera(sheet->scene);
    camera_set_viewport(camera, width, (float)tile->height,
                        (ScreenRect){0, 0, width, (float)tile->height});
    camera_set_view(camera, options->view);
    Vec3 center = vec3_add_y(base, tile_cells * LOOK_AT_HEIGHT);
    float radius = tile_cells / 2;
    const Vec3 extremes[] = {
        vec3_add(center, (Vec3){radius, 0, 0}), vec3_add(center, (Vec3){-radius, 0, 0}),
        vec3_add(center, (Vec3){0, 0, radius}), vec3_add(center, (Vec3){0, 0, -radius})};
    camera_set_subject(camera, extremes, COUNT_OF(extremes));

    DrawList *list = scene_draw_frame(sheet->scene, &options->frame);
    ModelPose pose = model_pose_make(vec3_add_y(base, model->source.hover_height), 0, 1);
    float yaw = options->yaw + 0.9f;
    if (model->can_aim)
        pose.aim_yaw = yaw;
    else if (model->source.muzzle.y == 0)
        pose.body.rotation = quat_from_yaw(yaw);
    pose.seconds = pose.since_shot = pose.distance_walked = (float)options->frame_count / 60;
    model_pose_draw(list, model, &pose);
    list->shadow_version = draw_list_next_version(list);
    renderer_draw_to_pixels(sheet->renderer, list, tile->width, tile->height, tile->pixels);
}

/* Copies `tile` to position `index` of the grid in `image`, and adds a row if that needs one. */
static void append_tile(SheetImage *image, const SheetImage *tile, int32_t index) {
    size_t tile_row_size = 4 * (size_t)tile->width, row_size = tile_row_size * COLUMN_COUNT;
    int32_t top = index / COLUMN_COUNT * tile->height;
    if (top == image->height) {
        image->width = COLUMN_COUNT * tile->width;
        image->height += tile->height;
        image->pixels = memory_resize(image->pixels, (size_t)image->height, row_size);
        memset(image->pixels + (size_t)top * row_size, 0, (size_t)tile->height * row_size);
    }
    uint8_t *corner =
        image->pixels + (size_t)top * row_size + (size_t)(index % COLUMN_COUNT) * tile_row_size;
    for (size_t y = 0; y < (size_t)tile->height; y++)
        memcpy(corner + y * row_size, tile->pixels + y * tile_row_size, tile_row_size);
}

bool model_sheet_draw(Sheet *sheet, char **names, Error *error) {
    const SheetOptions *options = sheet->options;
    SheetImage tile = {.width = options->width ? options->width : DEFAULT_TILE_SIZE,
                       .height = options->height ? options->height : DEFAULT_TILE_SIZE};
    tile.pixels = NEW(uint8_t, 4 * tile.width * tile.height);
    ModelCategory category;
    for (int32_t tile_count = 0; *names && find_category(*names, &category); names++) {
        show_ground(sheet, strcmp(*names, "cutter") == 0);
        int32_t vertex_count = 0;
        float height = 0, radius = 0;
        for (int32_t i = 0; i < (category == MODEL_CATEGORY_TOWER ? COLUMN_COUNT : 1); i++) {
            const CachedModel *model = get_model(sheet, category, *names, i);
            vertex_count = max32(vertex_count, model->whole.count);
            height = fmaxf(height, model->source.height);
            radius = fmaxf(radius, model->source.radius);
            draw_tile(sheet, model, &tile);
            append_tile(&sheet->image, &tile, tile_count++);
        }
        printf("%s: %d triangles, height %.2f, radius %.2f\n", *names, vertex_count / 3,
               (double)height, (double)radius);
    }
    free(tile.pixels);
    if (!*names) return true;
    return error_set_format(error, SHEET_ERROR_UNKNOWN_NAME, "There is no model \"%s\"", *names);
}
