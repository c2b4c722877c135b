#include "board_sheet.h"

#include "defense/load/pack_loader.h"
#include "run/invaders_engine.h"
#include "run/script/script_player.h"
#include "scene/arcade/arcade_scene.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

constexpr int32_t DEFAULT_WIDTH = 1280;
constexpr int32_t DEFAULT_HEIGHT = 720;
constexpr int32_t FRAMES_PER_SECOND = 60;
constexpr int32_t FRAMES_PER_DEFENSE_TICK = FRAMES_PER_SECOND / DEFENSE_TICKS_PER_SECOND;

static int32_t get_frame_width(const SheetOptions *options) {
    return options->width ? options->width : DEFAULT_WIDTH;
}

static int32_t get_frame_height(const SheetOptions *options) {
    return options->height ? options->height : DEFAULT_HEIGHT;
}

/* Leaves margins above and below, as the page's interface does. */
static void set_up_camera(Sheet *sheet) {
    const SheetOptions *options = sheet->options;
    float width = (float)get_frame_width(options), height = (float)get_frame_height(options);
    Camera *camera = scene_get_camera(sheet->scene);
    camera_set_viewport(camera, width, height,
                        (ScreenRect){4, height * 0.05f, width - 8, height * 0.9f});
    camera_set_view(camera, options->view);
    camera_rotate(camera, options->yaw);
    camera_finish_easing(camera);
    camera_zoom(camera, options->zoom, (ScreenPoint){width / 2, height / 2});
    if (!options->focus.present) return;
    ScreenPoint focus = scene_cell_to_screen(sheet->scene, options->focus.cell);
    camera_pan(camera, width / 2 - focus.x, height / 2 - focus.y);
}

static void append_frame(Sheet *sheet, const DrawList *list) {
    SheetImage *image = &sheet->image;
    int32_t width = get_frame_width(sheet->options), height = get_frame_height(sheet->options);
    size_t row_size = 4 * (size_t)width, offset = row_size * (size_t)image->height;
    image->width = width;
    image->height += height;
    image->pixels = memory_resize(image->pixels, (size_t)image->height, row_size);
    RenderStats stats =
        renderer_draw_to_pixels(sheet->renderer, list, width, height, image->pixels + offset);
    printf("%d draw calls, %" PRId64 " triangles\n", stats.draw_calls, stats.triangles);
}

static void append_frame_if_due(Sheet *sheet, const DrawList *list, int32_t frame_index) {
    int32_t interval = sheet->options->capture_interval;
    if (interval && frame_index % interval == 0) append_frame(sheet, list);
}

bool board_sheet_draw_map(Sheet *sheet, const Pack *pack, const char *key, Error *error) {
    int32_t index = key ? pack_find_map(pack, key) : 0;
    if (index < 0)
        return error_set_format(error, SHEET_ERROR_UNKNOWN_NAME, "%s has no map \"%s\"", pack->key,
                                key);
    Map map = pack->maps[index];
    if (sheet->options->theme_key) map.theme = sheet->options->theme_key;
    scene_show_map(sheet->scene, &map);
    set_up_camera(sheet);
    append_frame(sheet, scene_draw_frame(sheet->scene, &sheet->options->frame));
    return true;
}

/* ---- Tower defense ---- */

typedef struct {
    Scene *scene;
    int32_t map_width;
    int32_t kills_by_cell[BOARD_SIDE_MAX * BOARD_SIDE_MAX];
} DefenseObserver;

static void on_defense_event(void *context, const Event *event) {
    DefenseObserver *observer = context;
    if (event->kind == EVENT_ENEMY_KILLED) {
        Cell cell = cell_from_point(event->position);
        observer->kills_by_cell[cell.y * observer->map_width + cell.x] += event->kill.count;
    }
    scene_handle_event(observer->scene, event);
}

/* Appends `frame` with the preview of a tower at the ghost cell, and the routes that would follow.
 */
static void append_placement_frame(Sheet *sheet, const Defense *game, SceneFrame frame) {
    Cell cell = sheet->options->ghost_cell;
    Defense *preview = defense_create(defense_get_pack(game), *defense_get_setup(game));
    defense_copy(preview, game);
    Command build = {
        .kind = COMMAND_BUILD, .x = cell.x, .y = cell.y, .choice = frame.overlays.ghost_kind};
    bool is_rejected = defense_apply_command(preview, build).rejection != REJECTION_NONE;
    frame.overlays.ghost_count = 1;
    frame.overlays.ghost_cells = &cell;
    frame.overlays.ghost_rejected = &is_rejected;
    frame.overlays.preview_game = preview;
    append_frame(sheet, scene_draw_frame(sheet->scene, &frame));
    defense_destroy(preview);
}

static void draw_defense_frames(Sheet *sheet, Run *run, const int32_t *kills_by_cell) {
    SceneFrame frame = sheet->options->frame;
    frame.elapsed_seconds = 1.0f / FRAMES_PER_SECOND;
    frame.speed = 1;
    frame.coin_target = (ScreenPoint){120, 24};
    for (int32_t i = 0; i < sheet->options->frame_count; i++) {
        if (i % FRAMES_PER_DEFENSE_TICK == 0) run_advance(run, 1);
        frame.tick_fraction = (float)(i % FRAMES_PER_DEFENSE_TICK) / FRAMES_PER_DEFENSE_TICK;
        append_frame_if_due(sheet, scene_draw_frame(sheet->scene, &frame), i);
    }
    if (sheet->options->show_heat) frame.overlays.heat = kills_by_cell;
    if (frame.overlays.show_grid)
        append_placement_frame(sheet, run_get_defense(run), frame);
    else
        append_frame(sheet, scene_draw_frame(sheet->scene, &frame));
}

[[nodiscard]] static bool draw_defense(Sheet *sheet, ScriptPlayer *player, Error *error) {
    Run *run = player->run;
    const Defense *game = run_get_defense(run);
    DefenseObserver observer = {sheet->scene, defense_get_map(game)->width};
    scene_show_game(sheet->scene, game);
    run_set_listener(run, (EventListener){on_defense_event, &observer});
    set_up_camera(sheet);
    const char *command = sheet->options->final_command;
    bool succeeded = !command || script_play(player, command, strlen(command), error) == SCRIPT_OK;
    if (succeeded) draw_defense_frames(sheet, run, observer.kills_by_cell);
    run_set_listener(run, (EventListener){});
    return succeeded;
}

/* ---- Invaders ---- */

static void on_invaders_event(void *scene, const Event *event) {
    arcade_scene_handle_event(scene, event);
}

static void draw_invaders(Sheet *sheet, Run *run) {
    const SheetOptions *options = sheet->options;
    ArcadeScene *scene = arcade_scene_new();
    arcade_scene_show_game(scene, run_get_invaders(run));
    run_set_listener(run, (EventListener){on_invaders_event, scene});
    float width = (float)get_frame_width(options), height = (float)get_frame_height(options);
    ArcadeFrame frame = {.elapsed_seconds = 1.0f / INVADERS_TICKS_PER_SECOND,
                         .width = width,
                         .height = height,
                         .area = {0, 0, width, height},
                         .high_contrast = options->frame.high_contrast};
    for (int32_t i = 0; i < options->frame_count; i++) {
        if (!arcade_scene_is_in_transition(scene)) run_advance(run, 1);
        append_frame_if_due(sheet, arcade_scene_draw_frame(scene, &frame), i);
    }
    append_frame(sheet, arcade_scene_draw_frame(scene, &frame));
    run_set_listener(run, (EventListener){});
    arcade_scene_free(scene);
}

[[nodiscard]] static bool draw_played_script(Sheet *sheet, ScriptPlayer *player, Error *error) {
    for (int32_t i = 0; i < player->rejected_count; i++)
        fprintf(stderr, "line %d: %s\n", player->rejected[i].line,
                rejection_get_message(player->rejected[i].rejection));
    if (!player->run)
        return error_set_format(error, SHEET_ERROR_NO_GAME, "The script plays no game");
    if (run_get_defense(player->run)) return draw_defense(sheet, player, error);
    draw_invaders(sheet, player->run);
    return true;
}

bool board_sheet_draw_script(Sheet *sheet, const Buffer *script, Error *error) {
    GameRegistry registry = {};
    ScriptPlayer player = {.registry = &registry};
    bool succeeded =
        script_play(&player, buffer_get_string(script), script->length, error) == SCRIPT_OK &&
        draw_played_script(sheet, &player, error);
    run_free(player.run);
    script_player_free(&player);
    game_registry_free(&registry);
    return succeeded;
}
