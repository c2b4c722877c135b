#include "features/aids/active_hint.h"

#include "bot/hint_job.h"

const Command *active_hint_get_purchase(const ActiveHint *active) {
    const Hint *hint = &active->hint;
    return hint->command_count ? &hint->commands[hint->command_count - 1] : nullptr;
}

static bool has_target_cell(const Command *command) {
    return command && (command->kind == COMMAND_BUILD || command->kind == COMMAND_UPGRADE ||
                       command->kind == COMMAND_CLEAR);
}

void active_hint_clear(ActiveHint *active) {
    job_queue_cancel(active->jobs, &active->job);
    hint_free(&active->hint);
    active->hint = (Hint){};
    active->state = ACTIVE_HINT_NONE;
}

static void on_hint_done(void *context, Buffer *output) {
    ActiveHint *active = context;
    active->hint = hint_job_read_output(output->data, output->length);
    active->state = ACTIVE_HINT_READY;
    const Command *purchase = active_hint_get_purchase(active);
    if (has_target_cell(purchase))
        camera_pan_into_view(
            scene_get_camera(active->scene),
            scene_get_cell_position(active->scene, (Cell){purchase->x, purchase->y}, 0));
}

void active_hint_toggle(ActiveHint *active) {
    if (active->state != ACTIVE_HINT_NONE) {
        active_hint_clear(active);
        return;
    }
    const Run *run = session_get_run(active->session);
    active->view->paused |= !run_is_idle(run);
    active->view->has_selection = false;
    placer_select_kind(active->placer, -1);

    Buffer input = {};
    hint_job_write_input(&input, run);
    active->state = ACTIVE_HINT_SEARCHING;
    active->position = record_get_end(&run->record);
    active->job = job_queue_submit_buffer(
        active->jobs, &input,
        (JobRequest){.type = &HINT_JOB, .on_done = on_hint_done, .context = active});
}

void active_hint_buy(ActiveHint *active) {
    for (int32_t i = 0; i < active->hint.command_count; i++)
        if (!session_apply_command(active->session, active->hint.commands[i])) break;
    active_hint_clear(active);
}

static void add_ghost_towers(ActiveHint *active, const Command *purchase, SceneOverlays *overlays) {
    static const bool NONE_REJECTED[BOARD_SIDE_MAX] = {};
    overlays->ghost_kind = purchase->choice;
    overlays->ghost_cells = active->ghost_cells;
    overlays->ghost_rejected = NONE_REJECTED;
    for (const Command *command = active->hint.commands;
         command <= purchase && overlays->ghost_count < BOARD_SIDE_MAX; command++)
        if (command->kind == COMMAND_BUILD && command->choice == purchase->choice)
            active->ghost_cells[overlays->ghost_count++] = (Cell){command->x, command->y};
}

void active_hint_update(ActiveHint *active) {
    ReplayPosition position = record_get_end(&session_get_run(active->session)->record);
    if (active->state != ACTIVE_HINT_NONE && !replay_position_equals(active->position, position))
        active_hint_clear(active);
    const Command *purchase = active_hint_get_purchase(active);
    if (!has_target_cell(purchase)) return;

    SceneOverlays *overlays = placer_get_overlays(active->placer);
    overlays->highlighted = (OptionalCell){true, {purchase->x, purchase->y}};
    /* The player's own placement or selection takes priority. */
    if (active->view->placement.has_cell || overlays->ghost_count || overlays->selected.present)
        return;
    if (purchase->kind == COMMAND_UPGRADE)
        overlays->selected = overlays->highlighted;
    else if (purchase->kind == COMMAND_BUILD)
        add_ghost_towers(active, purchase, overlays);
}
