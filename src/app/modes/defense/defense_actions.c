#include "app/modes/defense/defense_actions.h"

#include "app/modes/board_navigation.h"
#include "ui/announcer.h"
#include "ui/dock.h"

/* A hidden cursor appears on the cell that the pointer last targeted, if there is one. */
static void show_cursor(const DefenseControls *controls) {
    View *view = controls->view;
    bool was_visible = view->has_cursor;
    board_show_cursor(view, controls->platform, defense_get_map(view->defense));
    if (was_visible) return;
    BoardPointer *pointer = placer_get_pointer(controls->placer);
    pointer->pinned.present = pointer->line_start.present = false;
    OptionalCell hovered = placer_get_overlays(controls->placer)->hover;
    const Hero *hero = view_get_selected_hero(view);
    if (hovered.present)
        view->cursor = hovered.cell;
    else if (hero && hero->is_placed)
        view->cursor = hero->unit.cell;
}

static void move_cursor(const DefenseControls *controls, Direction direction) {
    View *view = controls->view;
    if (view->has_cursor) {
        board_move_cursor(view, controls->platform, controls->scene, defense_get_map(view->defense),
                          direction);
    } else {
        show_cursor(controls);
        board_pan_to_cursor(view, controls->scene);
    }
}

/* Shows the cursor for a cell that is being targeted, unless a pointer can target it. */
static void offer_cursor(const DefenseControls *controls) {
    const View *view = controls->view;
    bool is_keyboard_only =
        view->device == DEVICE_KEYBOARD && !placer_get_pointer(controls->placer)->is_hovering;
    if (view_is_targeting_cell(view) && (is_keyboard_only || view->device == DEVICE_GAMEPAD))
        show_cursor(controls);
}

static void toggle_tower(const DefenseControls *controls, int32_t dock_index) {
    const View *view = controls->view;
    Dock dock = dock_make(view->defense);
    if (dock_index < 0 || dock_index >= dock.tower_count) return;
    int32_t kind = dock.tower_kinds[dock_index];
    placer_select_kind(controls->placer, kind == view->placement.kind ? -1 : kind);
    offer_cursor(controls);
}

static void toggle_aim(const DefenseControls *controls, AimKind kind, int32_t ability) {
    const Aim *aim = &controls->view->aim;
    if (aim->kind == kind && aim->ability == ability)
        placer_select_kind(controls->placer, -1);
    else
        placer_begin_aim(controls->placer, kind, ability);
    offer_cursor(controls);
}

static void toggle_hero(const DefenseControls *controls) {
    if (defense_get_hero(controls->view->defense))
        toggle_aim(controls, AIM_KIND_HERO, NO_ABILITY);
    else
        announcer_report_rejection(controls->view, REJECTION_NO_HERO);
}

/* An aimed ability can be picked while it cannot be cast, so that the aim is ready in time. */
static void handle_ability(const DefenseControls *controls, const Action *action) {
    View *view = controls->view;
    Dock dock = dock_make(view->defense);
    if (action->value < 0 || action->value >= dock.ability_count) return;
    int32_t ability = dock.abilities[action->value];
    bool is_only_picked = action->kind == ACTION_PICK_ABILITY;
    if (is_only_picked || view_get_pack(view)->abilities[ability].is_aimed) {
        toggle_aim(controls, AIM_KIND_ABILITY, ability);
        if (!is_only_picked && view->aim.kind == AIM_KIND_ABILITY)
            announcer_report_rejection(view, dock_validate_ability(view->defense, ability));
    } else if (session_apply_command(controls->session,
                                     (Command){COMMAND_CAST, NO_AIM, NO_AIM, .choice = ability})) {
        if (view->aim.kind == AIM_KIND_ABILITY && view->aim.ability == ability)
            placer_select_kind(controls->placer, -1);
    } else if (view->device == DEVICE_TOUCH) {
        /* A finger cannot hover over the description, so the inspector shows it. */
        toggle_aim(controls, AIM_KIND_ABILITY, ability);
    }
}

static void handle_confirm(const DefenseControls *controls) {
    const View *view = controls->view;
    bool is_instant_ability = view->aim.kind == AIM_KIND_ABILITY && !view->aim.needs_cell;
    if (view->placement.has_cell || view->aim.has_cell || is_instant_ability)
        placer_commit(controls->placer);
    else if (view->has_cursor)
        placer_select_cell(controls->placer, (OptionalCell){true, view->cursor});
    else if (view->device != DEVICE_TOUCH)
        show_cursor(controls);
}

static void handle_cancel(const DefenseControls *controls) {
    View *view = controls->view;
    if (view->placement.kind >= 0 || view->aim.kind != AIM_KIND_NONE)
        placer_select_kind(controls->placer, -1);
    else if (view->has_selection)
        view->has_selection = false;
    else
        view_open_dialog(view, DIALOG_MENU);
}

/* COMMAND_WAVE also ends a pause, and during a paused wave that is all that it does. */
static void handle_command(const DefenseControls *controls, Command command) {
    bool is_resuming = command.kind == COMMAND_WAVE && controls->view->paused;
    if (is_resuming) controls->view->paused = false;
    if (!is_resuming || run_is_idle(session_get_run(controls->session)))
        session_apply_command(controls->session,
                              defense_resolve_undo(controls->view->defense, command));
}

/* Applies a command to the selected tower, or else to the one under the cursor or the mouse. The
 * upgrade of an obstacle is to clear it, and the selected hero has a targeting mode too. */
static void apply_tower_command(const DefenseControls *controls, CommandKind kind, int32_t choice) {
    View *view = controls->view;
    const SceneOverlays *overlays = placer_get_overlays(controls->placer);
    if (kind == COMMAND_UPGRADE && view_get_selected_obstacle(view)) {
        session_apply_command(
            controls->session,
            (Command){.kind = COMMAND_CLEAR, .x = view->selection.x, .y = view->selection.y});
        return;
    }
    OptionalCell target = view->has_cursor ? overlays->cursor : overlays->hover;
    if (!view_is_inspecting(view) && target.present &&
        defense_get_tower_at(view->defense, target.cell.x, target.cell.y))
        placer_select_cell(controls->placer, target);
    const Hero *hero = view_get_selected_hero(view);
    bool is_for_hero = kind == COMMAND_TARGET && hero && hero->is_placed;
    const Tower *tower = is_for_hero ? &hero->unit : view_get_selected_tower(view);
    if (!tower) {
        announcer_report_rejection(view, REJECTION_NO_TOWER);
        return;
    }
    if (kind == COMMAND_TARGET) choice = ((int32_t)tower->targeting + 1) % TARGETING_COUNT;
    session_apply_command(controls->session,
                          (Command){kind, tower->cell.x, tower->cell.y, .choice = choice});
}

void defense_handle_action(const DefenseControls *controls, const Action *action) {
    switch (action->kind) {
    case ACTION_COMMAND: handle_command(controls, action->command); break;
    case ACTION_PICK_TOWER: toggle_tower(controls, action->value); break;
    case ACTION_PICK_HERO: toggle_hero(controls); break;
    case ACTION_PICK_ABILITY:
    case ACTION_USE_ABILITY: handle_ability(controls, action); break;
    case ACTION_CONFIRM: handle_confirm(controls); break;
    case ACTION_CANCEL: handle_cancel(controls); break;
    case ACTION_UPGRADE: apply_tower_command(controls, COMMAND_UPGRADE, action->value); break;
    case ACTION_SELL: apply_tower_command(controls, COMMAND_SELL, 0); break;
    case ACTION_NEXT_TARGETING: apply_tower_command(controls, COMMAND_TARGET, 0); break;
    case ACTION_MOVE_CURSOR: move_cursor(controls, (Direction)action->value); break;
    default:
        board_move_camera(controls->view, controls->scene, controls->page->layout.stage, action);
    }
}

/* The bumpers upgrade or clear the selection. Otherwise they cycle through the dock: the towers,
 * the hero and the unlocked abilities. */
static Action get_bumper_action(const View *view, bool is_right) {
    if (view->has_selection) return (Action){.kind = ACTION_UPGRADE, .value = is_right};
    Dock dock = dock_make(view->defense);
    Action picks[TOWER_KINDS_MAX + ABILITIES_MAX];
    int32_t count = 0, current = -1;
    for (int32_t i = 0; i < dock.tower_count; i++) {
        if (dock.tower_kinds[i] == view->placement.kind) current = count;
        picks[count++] = (Action){.kind = ACTION_PICK_TOWER, .value = i};
    }
    if (defense_get_hero(view->defense)) {
        if (view->aim.kind == AIM_KIND_HERO) current = count;
        picks[count++] = (Action){.kind = ACTION_PICK_HERO};
    }
    for (int32_t i = 0; i < dock.ability_count; i++) {
        if (!dock_is_ability_unlocked(view->defense, dock.abilities[i])) continue;
        if (view->aim.kind == AIM_KIND_ABILITY && view->aim.ability == dock.abilities[i])
            current = count;
        picks[count++] = (Action){.kind = ACTION_PICK_ABILITY, .value = i};
    }
    if (count == 0) return (Action){};
    return picks[is_right ? (current + 1) % count : (current > 0 ? current : count) - 1];
}

Action defense_get_pad_action(const DefenseControls *controls, PadButton button) {
    if (button == PAD_LEFT_BUMPER || button == PAD_RIGHT_BUMPER)
        return get_bumper_action(controls->view, button == PAD_RIGHT_BUMPER);
    if (button == PAD_X && !controls->view->paused &&
        !run_is_idle(session_get_run(controls->session)))
        return BINDING_INFO[BINDING_SPEED].action;
    return board_get_pad_action(button);
}
