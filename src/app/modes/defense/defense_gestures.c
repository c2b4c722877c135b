#include "app/modes/defense/defense_gestures.h"

constexpr float RADIANS_PER_PIXEL = 0.008f;

/* A tap zooms in to MAGNIFIED_CELL_PIXELS if cells are no larger than the limit for its kind of
 * map. The limit is higher in a maze, where the exact cell matters more. */
constexpr float ROAD_MAGNIFY_LIMIT_PIXELS = 13;
constexpr float MAZE_MAGNIFY_LIMIT_PIXELS = 20;
constexpr float MAGNIFIED_CELL_PIXELS = 28;

static void track_pointer(BoardPointer *pointer, View *view, const Gesture *gesture) {
    view->has_cursor = false;
    pointer->is_hovering = !gesture->touch;
    pointer->position = gesture->position;
    if (pointer->is_hovering && pointer->drag_target == DRAG_CAMERA)
        pointer->pinned.present = pointer->line_start.present = false;
}

/* A finger drags the ghost only if it starts on or beside it, so it can also pan while placing. */
static void handle_press(Placer *placer, View *view, const Gesture *gesture) {
    BoardPointer *pointer = placer_get_pointer(placer);
    pointer->drag_target = DRAG_CAMERA;
    track_pointer(pointer, view, gesture);
    OptionalCell pressed = placer_pick_cell(placer, gesture->position);
    if (!pressed.present || gesture->button != BUTTON_PRIMARY) return;
    const Placement *placement = &view->placement;
    Cell ghost_cell = view->aim.has_cell ? view->aim.cell : placement->cell;
    bool is_near_ghost = (placement->has_cell || view->aim.has_cell) &&
                         abs(pressed.cell.x - ghost_cell.x) <= 1 &&
                         abs(pressed.cell.y - ghost_cell.y) <= 1;
    if (gesture->touch && !is_near_ghost) return;
    if (placement->is_wall) {
        pointer->drag_target = DRAG_LINE;
        pointer->line_start =
            (OptionalCell){false, gesture->touch ? placement->cell : pressed.cell};
    } else if (gesture->touch) {
        pointer->drag_target = DRAG_GHOST;
    }
}

static void handle_drag(Placer *placer, View *view, Camera *camera, const Gesture *gesture) {
    BoardPointer *pointer = placer_get_pointer(placer);
    track_pointer(pointer, view, gesture);
    if (pointer->drag_target != DRAG_CAMERA) {
        OptionalCell target = placer_pick_cell(placer, gesture->position);
        pointer->line_start.present = pointer->drag_target == DRAG_LINE;
        if (target.present) pointer->pinned = target;
    } else if (gesture->button == BUTTON_SECONDARY) {
        camera_rotate(camera, gesture->delta.x * RADIANS_PER_PIXEL);
    } else {
        camera_pan(camera, gesture->delta.x, gesture->delta.y);
    }
}

/* Returns whether it zoomed in, which it does not if the player has already zoomed. */
static bool magnify_small_cells(Camera *camera, const Map *map, ScreenPoint center) {
    float limit = map_is_maze(map) ? MAZE_MAGNIFY_LIMIT_PIXELS : ROAD_MAGNIFY_LIMIT_PIXELS;
    if (camera->target_pose.zoom != 1 || camera->pixels_per_cell > limit) return false;
    CameraPose start_pose = camera->pose;
    camera_zoom(camera, MAGNIFIED_CELL_PIXELS / camera->pixels_per_cell, center);
    camera->pose = start_pose; /* The camera eases to the new target. */
    return true;
}

static void handle_tap(Placer *placer, View *view, Camera *camera, const Gesture *gesture) {
    BoardPointer *pointer = placer_get_pointer(placer);
    OptionalCell tapped = placer_pick_cell(placer, gesture->position);
    pointer->line_start.present = false;
    if (gesture->button == BUTTON_SECONDARY) {
        placer_select_kind(placer, -1);
        view->has_selection = false;
    } else if (gesture->button != BUTTON_PRIMARY) {
        return;
    } else if (!view_is_targeting_cell(view)) {
        placer_select_cell(placer, tapped);
    } else if (gesture->touch) {
        pointer->pinned = tapped;
        /* A zone is several cells wide, and is aimed with all of the enemies in view. */
        if (tapped.present && view->aim.kind != AIM_KIND_ABILITY)
            pointer->has_magnified |=
                magnify_small_cells(camera, defense_get_map(view->defense), gesture->position);
    } else {
        placer_commit(placer);
    }
}

static void end_drag(Placer *placer, const Gesture *gesture) {
    BoardPointer *pointer = placer_get_pointer(placer);
    if (pointer->drag_target == DRAG_LINE) {
        if (gesture->kind == GESTURE_DROP && !gesture->touch) placer_commit(placer);
        if (gesture->kind == GESTURE_CANCEL) pointer->line_start.present = false;
    }
    pointer->drag_target = DRAG_CAMERA;
}

void defense_handle_gesture(Placer *placer, View *view, Camera *camera, const Gesture *gesture) {
    switch (gesture->kind) {
    case GESTURE_NONE: break;
    case GESTURE_HOVER: track_pointer(placer_get_pointer(placer), view, gesture); break;
    case GESTURE_LEAVE: placer_get_pointer(placer)->is_hovering = false; break;
    case GESTURE_PRESS: handle_press(placer, view, gesture); break;
    case GESTURE_DRAG: handle_drag(placer, view, camera, gesture); break;
    case GESTURE_TAP:
        handle_tap(placer, view, camera, gesture);
        end_drag(placer, gesture);
        break;
    case GESTURE_DROP:
    case GESTURE_CANCEL: end_drag(placer, gesture); break;
    case GESTURE_PINCH:
        camera_pan(camera, gesture->delta.x, gesture->delta.y);
        camera_zoom(camera, gesture->zoom, gesture->position);
        break;
    }
}
