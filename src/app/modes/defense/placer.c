#include "app/modes/defense/placer.h"

#include "app/modes/defense/aim.h"
#include "base/memory.h"

#include <string.h>

/* The inputs of a preview, which is recomputed when any changes. It has no padding. */
typedef struct {
    int64_t cash;
    int32_t command_count, tower_kind;
    Cell first_cell, last_cell;
    int32_t is_sale, last_rejection;
} PreviewKey;

struct Placer {
    PlacerDependencies deps;
    BoardPointer pointer;
    SceneOverlays overlays;
    Cell ghost_cells[BOARD_SIDE_MAX];
    bool is_ghost_rejected[BOARD_SIDE_MAX];

    /* A copy of a maze game with the ghosts built or a tower sold, to show the new routes. */
    Defense *preview;
    PreviewKey preview_key;
    CommandResult preview_result;
};

Placer *placer_new(PlacerDependencies dependencies) {
    Placer *placer = NEW(Placer, 1);
    placer->deps = dependencies;
    return placer;
}

void placer_reset(Placer *placer) {
    if (placer->preview) defense_destroy(placer->preview);
    *placer = (Placer){.deps = placer->deps};
}

void placer_free(Placer *placer) {
    placer_reset(placer);
    free(placer);
}

SceneOverlays *placer_get_overlays(Placer *placer) {
    return &placer->overlays;
}

BoardPointer *placer_get_pointer(Placer *placer) {
    return &placer->pointer;
}

/* ---- Selection ---- */

void placer_select_kind(Placer *placer, int32_t kind) {
    View *view = placer->deps.view;
    BoardPointer *pointer = &placer->pointer;
    const Pack *pack = defense_get_pack(view->defense);
    if (kind < -1 || kind >= pack->tower_count) return;
    view->placement = (Placement){.kind = kind};
    view->aim = (Aim){};
    pointer->line_start.present = false;
    pointer->drag_target = DRAG_CAMERA;
    if (kind >= 0) {
        /* The pinned cell is kept, so a finger can try another tower there. */
        view->has_selection = false;
        view->placement.is_wall = map_is_maze(defense_get_map(view->defense)) &&
                                  pack->towers[kind].stats[0][0].values[STAT_RATE] == 0;
        return;
    }
    if (pointer->has_magnified) camera_zoom_to_fit(scene_get_camera(placer->deps.scene));
    pointer->pinned.present = pointer->has_magnified = false;
}

void placer_begin_aim(Placer *placer, AimKind kind, int32_t ability) {
    View *view = placer->deps.view;
    placer_select_kind(placer, -1);
    view->has_selection = false;
    view->aim = (Aim){.kind = kind, .ability = ability};
    placer_update(placer);
}

static bool is_selection_present(const View *view) {
    return view_get_selected_tower(view) || view_get_selected_obstacle(view);
}

void placer_select_cell(Placer *placer, OptionalCell cell) {
    View *view = placer->deps.view;
    view->aim = (Aim){};
    view->selection = cell.cell;
    view->has_selection = cell.present;
    view->has_selection = is_selection_present(view);
    if (!view->has_selection && cell.present && view_get_hero_at(view, cell.cell))
        placer_begin_aim(placer, AIM_KIND_HERO, NO_ABILITY);
    if (view_is_inspecting(view)) sound_play_cue(placer->deps.sound, CUE_SELECT);
}

OptionalCell placer_pick_cell(const Placer *placer, ScreenPoint position) {
    OptionalCell picked = {};
    bool by_body = !view_is_targeting_cell(placer->deps.view);
    picked.present = scene_pick_cell(placer->deps.scene, position, by_body, &picked.cell);
    return picked;
}

static OptionalCell get_target_cell(const Placer *placer) {
    const View *view = placer->deps.view;
    const BoardPointer *pointer = &placer->pointer;
    if (view->has_cursor) return (OptionalCell){true, view->cursor};
    if (pointer->pinned.present) return pointer->pinned;
    return pointer->is_hovering ? placer_pick_cell(placer, pointer->position) : (OptionalCell){};
}

/* ---- Previews ---- */

static Command make_build_command(const Placer *placer, Cell cell) {
    return (Command){COMMAND_BUILD, cell.x, cell.y, .choice = placer->deps.view->placement.kind};
}

/* Writes the cells from `from` toward `to` along the longer axis, and returns their count. */
static int32_t trace_line(Cell from, Cell to, Cell *cells) {
    int32_t dx = to.x - from.x, dy = to.y - from.y;
    bool is_horizontal = abs(dx) >= abs(dy);
    int32_t distance = is_horizontal ? dx : dy, step = distance < 0 ? -1 : 1;
    for (int32_t i = 0; i <= abs(distance); i++)
        cells[i] =
            is_horizontal ? (Cell){from.x + i * step, from.y} : (Cell){from.x, from.y + i * step};
    return abs(distance) + 1;
}

/* Resets the preview to the current game and returns true, unless it is up to date for `key`. */
static bool reset_stale_preview(Placer *placer, PreviewKey key) {
    const Defense *game = placer->deps.view->defense;
    key.cash = defense_get_status(game)->cash;
    key.command_count =
        record_get_end(&session_get_run(placer->deps.session)->record).command_count;
    if (placer->preview && memcmp(&key, &placer->preview_key, sizeof key) == 0) return false;
    if (!placer->preview)
        placer->preview = defense_create(defense_get_pack(game), *defense_get_setup(game));
    defense_copy(placer->preview, game);
    placer->preview_key = key;
    return true;
}

/* Validates each ghost with the earlier ones built. A line is rejected only if every cell is. */
static void preview_ghosts(Placer *placer, Rejection last_rejection) {
    int32_t count = placer->overlays.ghost_count;
    PreviewKey key = {.tower_kind = placer->deps.view->placement.kind,
                      .first_cell = placer->ghost_cells[0],
                      .last_cell = placer->ghost_cells[count - 1],
                      .last_rejection = (int32_t)last_rejection};
    if (!reset_stale_preview(placer, key)) return;
    CommandResult result = {}, total = {};
    bool has_built = false;
    for (int32_t i = 0; i < count; i++) {
        result = defense_apply_command(placer->preview,
                                       make_build_command(placer, placer->ghost_cells[i]));
        placer->is_ghost_rejected[i] = result.rejection != REJECTION_NONE;
        if (placer->is_ghost_rejected[i]) continue;
        has_built = true;
        total.cost += result.cost;
    }
    placer->preview_result = has_built ? total : result;
}

static void update_ghosts(Placer *placer, Cell target) {
    const Defense *game = placer->deps.view->defense;
    Placement *placement = &placer->deps.view->placement;
    SceneOverlays *overlays = &placer->overlays;
    OptionalCell line_start = placer->pointer.line_start;
    overlays->ghost_kind = placement->kind;
    overlays->ghost_cells = placer->ghost_cells;
    overlays->ghost_rejected = placer->is_ghost_rejected;
    overlays->ghost_count =
        trace_line(line_start.present ? line_start.cell : target, target, placer->ghost_cells);
    placement->cell = placer->ghost_cells[overlays->ghost_count - 1];
    placement->result = defense_validate_command(game, make_build_command(placer, placement->cell));
    if (map_is_maze(defense_get_map(game))) {
        preview_ghosts(placer, placement->result.rejection);
        placement->result = placer->preview_result;
        if (placement->result.rejection == REJECTION_NONE) overlays->preview_game = placer->preview;
    } else {
        placer->is_ghost_rejected[0] = placement->result.rejection != REJECTION_NONE;
    }
}

/* Shows the range after a hovered upgrade of `tower`, or the routes after its hovered sale. */
static void preview_hovered_action(Placer *placer, const Tower *tower) {
    const Defense *game = placer->deps.view->defense;
    const Action *action = &placer->deps.input->hovered_action;
    Command command = action->kind == ACTION_COMMAND ? action->command : (Command){};
    if (action->kind == ACTION_SELL) command.kind = COMMAND_SELL;
    if (action->kind == ACTION_UPGRADE)
        command = (Command){COMMAND_UPGRADE, .choice = action->value};
    command.x = tower->cell.x;
    command.y = tower->cell.y;
    Rejection rejection = defense_validate_command(game, command).rejection;

    if (command.kind == COMMAND_UPGRADE && (!rejection || rejection == REJECTION_NO_CASH)) {
        placer->overlays.previews_upgrade = true;
        placer->overlays.upgrade_branch = command.choice;
    } else if (command.kind == COMMAND_SELL && !rejection && map_is_maze(defense_get_map(game))) {
        if (reset_stale_preview(placer, (PreviewKey){.first_cell = tower->cell, .is_sale = true}))
            placer->preview_result = defense_apply_command(placer->preview, command);
        placer->overlays.preview_game = placer->preview;
    }
}

void placer_update(Placer *placer) {
    View *view = placer->deps.view;
    bool is_over = view_is_run_over(view);
    if (is_over && view_is_targeting_cell(view)) placer_select_kind(placer, -1);
    const Tower *selected = view_get_selected_tower(view);
    view->has_selection = is_selection_present(view);
    bool is_placing = view->placement.kind >= 0;
    OptionalCell target = get_target_cell(placer);
    aim_update(view, target, !is_over && session_get_kind(placer->deps.session) != SESSION_REPLAY);
    view->placement.has_cell = is_placing && target.present;
    placer->overlays = (SceneOverlays){
        .show_grid = is_placing,
        .grid_kind = view->placement.kind,
        .hover = {target.present && !view->has_cursor, target.cell},
        .cursor = {view->has_cursor, view->cursor},
        .selected = {view->has_selection, view->selection},
    };
    if (view->placement.has_cell) update_ghosts(placer, target.cell);
    aim_add_overlays(view, &placer->overlays, placer->is_ghost_rejected);
    if (selected) preview_hovered_action(placer, selected);
}

/* ---- Committing ---- */

/* Choosing the cell that the hero already has only deselects it. */
static void commit_aim(Placer *placer) {
    const View *view = placer->deps.view;
    const Aim *aim = &view->aim;
    const Hero *hero = view_get_selected_hero(view);
    if (!aim->has_cell && (aim->needs_cell || hero)) return;
    bool is_redundant =
        hero && hero->is_placed && cell_distance_squared(hero->unit.cell, aim->cell) == 0;
    if (is_redundant || session_apply_command(placer->deps.session, aim_make_command(aim)))
        placer_select_kind(placer, -1);
}

static void commit_placement(Placer *placer) {
    const View *view = placer->deps.view;
    int32_t count = placer->overlays.ghost_count;
    bool has_built = false;
    for (int32_t i = 0; i < count; i++) {
        Cell cell = placer->ghost_cells[i];
        /* A line skips existing towers without reporting a rejection. */
        if (count == 1 || !defense_get_tower_at(view->defense, cell.x, cell.y))
            has_built |=
                session_apply_command(placer->deps.session, make_build_command(placer, cell));
    }
    placer->pointer.line_start.present = false;
    if (!has_built) return;
    placer->pointer.pinned.present = false;
    if (!placer->deps.input->is_shift_down && !view->placement.is_wall)
        placer_select_kind(placer, -1);
}

void placer_commit(Placer *placer) {
    placer_update(placer);
    if (placer->deps.view->aim.kind == AIM_KIND_NONE)
        commit_placement(placer);
    else
        commit_aim(placer);
}
