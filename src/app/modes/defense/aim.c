#include "app/modes/defense/aim.h"

#include "ui/dock.h"

Command aim_make_command(const Aim *aim) {
    Cell cell = aim->needs_cell ? aim->cell : (Cell){NO_AIM, NO_AIM};
    if (aim->kind == AIM_KIND_HERO)
        return (Command){.kind = COMMAND_MOVE, .x = cell.x, .y = cell.y};
    return (Command){COMMAND_CAST, cell.x, cell.y, .choice = aim->ability};
}

void aim_update(View *view, OptionalCell target, bool can_command) {
    Aim *aim = &view->aim;
    bool is_ability = aim->kind == AIM_KIND_ABILITY;
    if (is_ability && !can_command) *aim = (Aim){};
    if (aim->kind == AIM_KIND_NONE) return;
    aim->needs_cell =
        is_ability ? view_get_pack(view)->abilities[aim->ability].is_aimed : can_command;
    aim->has_cell = aim->needs_cell && target.present;
    aim->cell = target.cell;
    aim->result = (CommandResult){};
    if (aim->has_cell)
        aim->result = defense_validate_command(view->defense, aim_make_command(aim));
    else if (is_ability)
        aim->result.rejection = dock_validate_ability(view->defense, aim->ability);
}

static void add_hero_overlays(const View *view, const Hero *hero, SceneOverlays *overlays,
                              const bool *is_rejected) {
    const Aim *aim = &view->aim;
    overlays->selected = (OptionalCell){hero->is_placed, hero->unit.cell};
    if (!aim->has_cell) return;
    if (hero->is_placed && cell_distance_squared(aim->cell, hero->unit.cell) == 0) return;
    overlays->ghost_kind = hero->unit.kind;
    overlays->ghost_count = 1;
    overlays->ghost_cells = &aim->cell;
    overlays->ghost_rejected = is_rejected;
}

void aim_add_overlays(const View *view, SceneOverlays *overlays, bool *is_rejected) {
    const Aim *aim = &view->aim;
    if (aim->kind == AIM_KIND_NONE) return;
    *is_rejected = aim->result.rejection != REJECTION_NONE;
    const Hero *hero = view_get_selected_hero(view);
    if (hero)
        add_hero_overlays(view, hero, overlays, is_rejected);
    else if (aim->has_cell)
        overlays->aim = (AimCircle){aim->cell, view_get_pack(view)->abilities[aim->ability].radius,
                                    *is_rejected};
}
