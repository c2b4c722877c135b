#include "features/editor/editor_mode.h"

#include "app/input/focus.h"
#include "app/modes/board_navigation.h"
#include "features/editor/canvas/canvas_overlay.h"
#include "features/editor/panels/draft_portrait.h"
#include "features/editor/panels/editor_action.h"

/* An island of at most this many cells is built within a few frames. */
constexpr int32_t QUICK_ISLAND_CELLS_MAX = 600;

constexpr float ROTATION_RADIANS_PER_PIXEL = 0.008f;

struct EditorMode {
    EditorModeDependencies dependencies;
    OptionalCell hovered_cell;
    DraftPortraitPack portrait_pack;
    EditableMap map_with_land; /* Scratch space of get_scene_map(). */
};

EditorMode *editor_mode_new(EditorModeDependencies dependencies) {
    EditorMode *mode = NEW(EditorMode, 1);
    mode->dependencies = dependencies;
    return mode;
}

void editor_mode_free(EditorMode *mode) {
    free(mode);
}

static MapCanvas *get_canvas(const EditorMode *mode) {
    return workspace_get_canvas(mode->dependencies.workspace);
}

static EditorTab get_tab(const EditorMode *mode) {
    return workspace_get_document(mode->dependencies.workspace)->location.tab;
}

static void finish_stroke(const EditorMode *mode) {
    if (workspace_finish_stroke(mode->dependencies.workspace))
        sound_play_cue(mode->dependencies.sound, CUE_SELECT);
}

/* ---- Display ---- */

/* Returns the canvas's map, or a copy with one rock if it is all sky: an island needs some land. */
static const Map *get_scene_map(EditorMode *mode) {
    const EditableMap *editable = &get_canvas(mode)->editable;
    for (int32_t i = 0; i < editable->map.width * editable->map.height; i++)
        if (editable->tiles[i].terrain != TERRAIN_SKY) return &editable->map;
    editable_map_copy(&mode->map_with_land, editable);
    mode->map_with_land.tiles[0].terrain = TERRAIN_ROCK;
    return &mode->map_with_land.map;
}

bool editor_mode_is_island_delayed(const EditorMode *mode) {
    const Map *map = &get_canvas(mode)->editable.map;
    return map->width * map->height > QUICK_ISLAND_CELLS_MAX &&
           scene_is_island_pending(mode->dependencies.scene);
}

static bool is_applicable(const void *self) {
    const EditorMode *mode = self;
    return mode->dependencies.view->screen == SCREEN_EDITOR;
}

static bool is_animating(const void *self) {
    const EditorModeDependencies *dependencies = &((const EditorMode *)self)->dependencies;
    return dependencies->page->is_active && !dependencies->page->is_motion_reduced &&
           view_get_dialog(dependencies->view) == DIALOG_NONE;
}

static void enter_mode(void *self) {
    EditorMode *mode = self;
    Scene *scene = mode->dependencies.scene;
    scene_show_map(scene, get_scene_map(mode));
    camera_set_orbiting(scene_get_camera(scene), false);
    camera_reset(scene_get_camera(scene));
}

static void leave_mode(void *self) {
    EditorMode *mode = self;
    map_canvas_cancel_stroke(get_canvas(mode));
    mode->dependencies.view->has_cursor = false;
}

static void update_mode(void *self) {
    EditorMode *mode = self;
    const EditorModeDependencies *dependencies = &mode->dependencies;
    const Map *map = get_scene_map(mode);
    scene_update_map(dependencies->scene, map);
    bool is_top_down = dependencies->view->settings.values[SETTING_TOP_DOWN_VIEW];
    camera_set_view(scene_get_camera(dependencies->scene),
                    is_top_down ? CAMERA_VIEW_TOP_DOWN : CAMERA_VIEW_ISOMETRIC);
    sound_set_music(dependencies->sound, dependencies->page->is_active ? map->theme : nullptr,
                    false);
}

/* Returns the cell of the current validation error, if that is in a row of the selected map. */
static OptionalCell get_error_cell(const EditorMode *mode) {
    const Workspace *workspace = mode->dependencies.workspace;
    const ValidationResult *validation = workspace_get_validation(workspace);
    const MapCanvas *canvas = get_canvas(mode);
    if (!validation || validation->pack || canvas->is_drawing) return (OptionalCell){};
    FieldRef map = document_get_map(workspace_get_document(workspace));
    FieldPath rows = field_ref_get_member(&map, "rows").path;
    Cell cell = {validation->error_column,
                 field_path_get_step(&validation->error_path, field_path_get_depth(&rows))};
    return (OptionalCell){field_path_starts_with(&validation->error_path, &rows) &&
                              map_contains(&canvas->editable.map, cell.x, cell.y),
                          cell};
}

static const DrawList *draw_board(void *self, SceneFrame *frame) {
    const EditorMode *mode = self;
    const View *view = mode->dependencies.view;
    Scene *scene = mode->dependencies.scene;
    bool is_draw_tab = get_tab(mode) == EDITOR_TAB_DRAW;
    OptionalCell cursor = {is_draw_tab && view->has_cursor, view->cursor};
    frame->overlays.show_grid = is_draw_tab;
    frame->overlays.cursor = cursor;
    DrawList *list = scene_draw_frame(scene, frame);
    CanvasOverlay overlay = {.canvas = get_canvas(mode),
                             .shows_tool = is_draw_tab,
                             .pointed_cell = cursor.present ? cursor : mode->hovered_cell,
                             .error_cell = get_error_cell(mode)};
    canvas_overlay_draw(&overlay, scene, list);
    return list;
}

static const Pack *get_portrait_pack(void *self, PortraitKey *key) {
    EditorMode *mode = self;
    return draft_portrait_get_pack(&mode->portrait_pack, key);
}

/* ---- The pointer ---- */

/* Hands control from the cursor to the pointer, and returns the cell that the tool would act on. */
static OptionalCell track_pointer(EditorMode *mode, const Gesture *gesture) {
    View *view = mode->dependencies.view;
    if (view->has_cursor) finish_stroke(mode);
    view->has_cursor = false;
    OptionalCell picked = {};
    picked.present =
        get_tab(mode) == EDITOR_TAB_DRAW && get_canvas(mode)->stroke.tool != TOOL_PAN &&
        scene_pick_cell(mode->dependencies.scene, gesture->position, false, &picked.cell);
    mode->hovered_cell = picked;
    return picked;
}

static void handle_drag(EditorMode *mode, const Gesture *gesture) {
    Camera *camera = scene_get_camera(mode->dependencies.scene);
    OptionalCell picked = track_pointer(mode, gesture);
    if (get_canvas(mode)->is_drawing) {
        if (picked.present) map_canvas_draw(get_canvas(mode), picked.cell);
    } else if (gesture->button == BUTTON_SECONDARY) {
        camera_rotate(camera, gesture->delta.x * ROTATION_RADIANS_PER_PIXEL);
    } else {
        camera_pan(camera, gesture->delta.x, gesture->delta.y);
    }
}

static void handle_gesture(void *self, const Gesture *gesture) {
    EditorMode *mode = self;
    Camera *camera = scene_get_camera(mode->dependencies.scene);
    bool keeps_hover = !gesture->touch;
    switch (gesture->kind) {
    case GESTURE_HOVER: track_pointer(mode, gesture); break;
    case GESTURE_PRESS: {
        OptionalCell picked = track_pointer(mode, gesture);
        if (picked.present && gesture->button == BUTTON_PRIMARY)
            map_canvas_draw(get_canvas(mode), picked.cell);
        break;
    }
    case GESTURE_DRAG: handle_drag(mode, gesture); break;
    case GESTURE_TAP:
    case GESTURE_DROP: finish_stroke(mode); break;
    case GESTURE_CANCEL:
        map_canvas_cancel_stroke(get_canvas(mode));
        keeps_hover = false;
        break;
    case GESTURE_PINCH:
        camera_pan(camera, gesture->delta.x, gesture->delta.y);
        camera_zoom(camera, gesture->zoom, gesture->position);
        keeps_hover = false;
        break;
    default: keeps_hover = false;
    }
    if (!keeps_hover) mode->hovered_cell.present = false;
}

/* ---- Keys and gamepads ---- */

/* While Shift is down, a brush paints each step as one stroke. */
static void move_cursor(const EditorMode *mode, Direction direction) {
    const EditorModeDependencies *dependencies = &mode->dependencies;
    View *view = dependencies->view;
    MapCanvas *canvas = get_canvas(mode);
    bool paints_step = dependencies->input->is_shift_down && view->has_cursor &&
                       canvas_tool_uses_brush(canvas->stroke.tool) && !canvas->is_drawing;
    if (paints_step) map_canvas_draw(canvas, view->cursor);
    board_move_cursor(view, dependencies->platform, dependencies->scene, &canvas->editable.map,
                      direction);
    if (canvas->is_drawing) map_canvas_draw(canvas, view->cursor);
    if (paints_step) finish_stroke(mode);
}

static void draw_at_cursor(const EditorMode *mode) {
    View *view = mode->dependencies.view;
    MapCanvas *canvas = get_canvas(mode);
    if (!view->has_cursor) {
        board_show_cursor(view, mode->dependencies.platform, &canvas->editable.map);
        return;
    }
    bool is_second_press = canvas->is_drawing;
    map_canvas_draw(canvas, view->cursor);
    if (is_second_press || !stroke_has_two_ends(&canvas->stroke)) finish_stroke(mode);
}

static void dispatch_verb(const EditorMode *mode, EditorVerb verb, int32_t value) {
    Action action = editor_action_make(verb, value);
    action_dispatch(mode->dependencies.dispatcher, &action, "");
}

/* The editor reuses the bindings of play: undo, start wave for Play, and the tower keys for tools.
 */
static void handle_action(void *self, const Action *action) {
    const EditorMode *mode = self;
    const EditorModeDependencies *dependencies = &mode->dependencies;
    EditorTab tab = get_tab(mode);
    bool is_board_focused =
        tab == EDITOR_TAB_DRAW && platform_get_focus_kind(dependencies->platform) == FOCUS_BOARD;
    switch (action->kind) {
    case ACTION_COMMAND:
        if (action->command.kind == COMMAND_UNDO)
            dispatch_verb(mode, EDITOR_STEP_HISTORY,
                          dependencies->input->is_shift_down ? HISTORY_REDO : HISTORY_UNDO);
        if (action->command.kind == COMMAND_WAVE) dispatch_verb(mode, EDITOR_PLAY, 0);
        break;
    case ACTION_PICK_TOWER: dispatch_verb(mode, EDITOR_SELECT_TOOL, action->value); break;
    case ACTION_MOVE_CURSOR:
        if (is_board_focused)
            move_cursor(mode, (Direction)action->value);
        else
            focus_move(dependencies->platform, (Direction)action->value);
        break;
    case ACTION_CONFIRM:
        if (is_board_focused) draw_at_cursor(mode);
        break;
    case ACTION_CANCEL:
        map_canvas_cancel_stroke(get_canvas(mode));
        if (tab == EDITOR_TAB_FORM) dispatch_verb(mode, EDITOR_OPEN_PARENT_PAGE, 0);
        if (tab == EDITOR_TAB_DRAW) platform_move_focus(dependencies->platform, FOCUS_TARGET_BOARD);
        break;
    default:
        board_move_camera(dependencies->view, dependencies->scene, dependencies->page->layout.stage,
                          action);
    }
}

static Action make_cycle_tool_action(const EditorMode *mode, int32_t direction) {
    int32_t index = map_canvas_get_palette_index(get_canvas(mode)) + direction;
    return editor_action_make(EDITOR_SELECT_TOOL, (index + PALETTE_SIZE) % PALETTE_SIZE);
}

static Action get_pad_action(const void *self, PadButton button) {
    switch (button) {
    case PAD_START: return editor_action_make(EDITOR_PLAY, 0);
    case PAD_X: return editor_action_make(EDITOR_STEP_HISTORY, HISTORY_REDO);
    case PAD_LEFT_BUMPER: return make_cycle_tool_action(self, -1);
    case PAD_RIGHT_BUMPER: return make_cycle_tool_action(self, 1);
    default: return board_get_pad_action(button);
    }
}

const ModeHandlers EDITOR_MODE_HANDLERS = {
    .is_applicable = is_applicable,
    .is_animating = is_animating,
    .enter = enter_mode,
    .leave = leave_mode,
    .update = update_mode,
    .draw = draw_board,
    .handle_action = handle_action,
    .handle_gesture = handle_gesture,
    .get_pad_action = get_pad_action,
    .get_portrait_pack = get_portrait_pack,
    .binding_scope = BINDING_SCOPE_DEFENSE,
};
