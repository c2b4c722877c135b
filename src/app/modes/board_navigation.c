#include "app/modes/board_navigation.h"

#include "app/input/focus.h"
#include "base/integer_math.h"

constexpr float ROTATION_STEP_RADIANS = 0.3926991f; /* A sixteenth of a turn. */
constexpr float ZOOM_STEP_FACTOR = 1.25f;

void board_show_cursor(View *view, Platform *platform, const Map *map) {
    platform_move_focus(platform, FOCUS_TARGET_BOARD);
    if (view->has_cursor) return;
    view->has_cursor = true;
    view->cursor = view->has_selection ? view->selection : (Cell){map->width / 2, map->height / 2};
}

void board_move_cursor(View *view, Platform *platform, Scene *scene, const Map *map,
                       Direction direction) {
    Camera *camera = scene_get_camera(scene);
    int32_t dx = 0, dy = 0;
    if (view->has_cursor) {
        direction_get_offset(direction, &dx, &dy);
        camera_screen_to_cell_step(camera, &dx, &dy);
    }
    board_show_cursor(view, platform, map);
    view->cursor.x = clamp32(view->cursor.x + dx, 0, map->width - 1);
    view->cursor.y = clamp32(view->cursor.y + dy, 0, map->height - 1);
    board_pan_to_cursor(view, scene);
}

void board_pan_to_cursor(const View *view, Scene *scene) {
    camera_pan_into_view(scene_get_camera(scene), scene_get_cell_position(scene, view->cursor, 0));
}

void board_move_camera(const View *view, Scene *scene, ScreenRect stage, const Action *action) {
    Camera *camera = scene_get_camera(scene);
    if (action->kind == ACTION_ROTATE) {
        camera_rotate(camera, (float)action->value * ROTATION_STEP_RADIANS);
    } else if (action->kind == ACTION_ZOOM && action->value == 0) {
        camera_reset(camera);
    } else if (action->kind == ACTION_ZOOM) {
        ScreenPoint center = {stage.x + stage.width / 2, stage.y + stage.height / 2};
        if (view->has_cursor) center = scene_cell_to_screen(scene, view->cursor);
        camera_zoom(camera, action->value > 0 ? ZOOM_STEP_FACTOR : 1 / ZOOM_STEP_FACTOR, center);
    }
}

Action board_get_pad_action(PadButton button) {
    switch (button) {
    case PAD_A: return BINDING_INFO[BINDING_CONFIRM].action;
    case PAD_B: return (Action){.kind = ACTION_CANCEL};
    case PAD_X: return BINDING_INFO[BINDING_START_WAVE].action;
    case PAD_LEFT_TRIGGER: return BINDING_INFO[BINDING_ZOOM_OUT].action;
    case PAD_RIGHT_TRIGGER: return BINDING_INFO[BINDING_ZOOM_IN].action;
    case PAD_BACK: return BINDING_INFO[BINDING_UNDO].action;
    case PAD_LEFT_STICK: return BINDING_INFO[BINDING_ROTATE_RIGHT].action;
    case PAD_RIGHT_STICK: return BINDING_INFO[BINDING_FIT].action;
    case PAD_UP: return BINDING_INFO[BINDING_UP].action;
    case PAD_DOWN: return BINDING_INFO[BINDING_DOWN].action;
    case PAD_LEFT: return BINDING_INFO[BINDING_LEFT].action;
    case PAD_RIGHT: return BINDING_INFO[BINDING_RIGHT].action;
    default: return (Action){};
    }
}
