#include "features/editor/editor_commands.h"

#include "features/editor/form_commands.h"
#include "features/editor/panels/editor_action.h"
#include "ui/int_list_attribute.h"

/* The forms' merge keys are hashes, so they do not collide with this one. */
constexpr MergeKey MERGE_KEY_RESIZE = 1;

static void resize_map(Workspace *workspace, const Action *action, const char *text) {
    MapCanvas *canvas = workspace_get_canvas(workspace);
    int32_t width = canvas->editable.map.width, height = canvas->editable.map.height;
    int32_t *side = action->value == MAP_AXIS_WIDTH ? &width : &height;
    if (action->amount != 0)
        *side += action->amount < 0 ? -1 : 1;
    else if (!int_list_parse(text, side, 1))
        return;
    bool is_continuation = workspace_get_document(workspace)->history.merge_key == MERGE_KEY_RESIZE;
    map_canvas_resize(canvas, width, height, is_continuation);
    workspace_commit_map(workspace, MERGE_KEY_RESIZE);
}

static void set_obstacle_cost(MapCanvas *canvas, const Action *action, const char *text) {
    constexpr int32_t COST_STEP = 10;
    int32_t cost = canvas->stroke.obstacle_cost;
    if (action->amount != 0)
        cost += action->amount < 0 ? -COST_STEP : COST_STEP;
    else if (!int_list_parse(text, &cost, 1))
        return;
    map_canvas_set_obstacle_cost(canvas, cost);
}

static void step_history(const EditorCommandTargets *targets, HistoryDirection direction) {
    map_canvas_cancel_stroke(workspace_get_canvas(targets->workspace));
    /* The page does not overwrite the value of a focused input. */
    if (platform_get_focus_kind(targets->platform) == FOCUS_TEXT)
        platform_move_focus(targets->platform, FOCUS_TARGET_BOARD);
    workspace_step_history(targets->workspace, direction);
}

static bool can_merge_with_previous(EditorVerb verb) {
    return verb == EDITOR_SET_TEXT || verb == EDITOR_STEP_NUMBER || verb == EDITOR_RESIZE_MAP;
}

void editor_handle_command(const EditorCommandTargets *targets, const Action *action,
                           const char *text) {
    Workspace *workspace = targets->workspace;
    DeferredCommands *deferred = targets->deferred;
    MapCanvas *canvas = workspace_get_canvas(workspace);
    EditorVerb verb = (EditorVerb)action->verb;
    if (verb != EDITOR_STEP_HISTORY && workspace_finish_stroke(workspace))
        sound_play_cue(targets->sound, CUE_SELECT);
    if (!can_merge_with_previous(verb)) workspace_end_undo_step(workspace);

    switch (verb) {
    case EDITOR_STEP_HISTORY:
        step_history(targets, action->value < 0 ? HISTORY_UNDO : HISTORY_REDO);
        break;
    case EDITOR_SELECT_TAB:
        workspace_select_tab(workspace,
                             action->value == EDITOR_TAB_TEST ? EDITOR_TAB_TEST : EDITOR_TAB_DRAW);
        break;
    case EDITOR_OPEN_PARENT_PAGE: workspace_show_parent_page(workspace); break;
    case EDITOR_SELECT_TOOL: map_canvas_select_tool(canvas, action->value); break;
    case EDITOR_SELECT_BRUSH: map_canvas_select_brush(canvas, action->amount); break;
    case EDITOR_SELECT_ROAD: map_canvas_select_road(canvas, action->value); break;
    case EDITOR_SET_OPEN_FIELD:
        map_canvas_set_open_field(canvas, action->amount != 0);
        workspace_commit_map(workspace, MERGE_KEY_NONE);
        break;
    case EDITOR_RESIZE_MAP: resize_map(workspace, action, text); break;
    case EDITOR_SET_DIAGONALS: map_canvas_set_diagonals(canvas, action->amount != 0); break;
    case EDITOR_SELECT_JUNCTION: map_canvas_select_junction_mode(canvas, action->amount); break;
    case EDITOR_SET_OBSTACLE_COST: set_obstacle_cost(canvas, action, text); break;
    case EDITOR_CANCEL_TEST:
        deferred_commands_cancel(deferred, DEFERRED_START_TEST);
        test_play_cancel_level_test(targets->test_play);
        break;
    case EDITOR_WATCH_TEST: test_play_watch_level_test(targets->test_play); break;
    case EDITOR_SHOW_ERROR: deferred_commands_add(deferred, DEFERRED_SHOW_ERROR); break;
    case EDITOR_PLAY: deferred_commands_add(deferred, DEFERRED_PLAY); break;
    case EDITOR_START_TEST: deferred_commands_add(deferred, DEFERRED_START_TEST); break;
    case EDITOR_SHARE: deferred_commands_add(deferred, DEFERRED_SHARE); break;
    case EDITOR_ADD_TO_LIBRARY: deferred_commands_add(deferred, DEFERRED_ADD_TO_LIBRARY); break;
    default: form_handle_action(workspace, targets->view, action, text);
    }
}
