#include "features/sandbox/sandbox_feature.h"

#include "features/sandbox/sandbox_panel.h"

struct SandboxFeature {
    View *view;
    ActionDispatcher dispatcher;
    SandboxControls controls;
    bool is_selected; /* Quick Play starts its maps as sandboxes. */
    /* The action being handled may start a new run. A run that is loaded, or that a script starts,
     * keeps the lives and cash that it has. */
    bool grants_resources;
};

SandboxFeature *sandbox_feature_new(SandboxDependencies dependencies) {
    SandboxFeature *sandbox = NEW(SandboxFeature, 1);
    sandbox->view = dependencies.view;
    sandbox->dispatcher = dependencies.dispatcher;
    sandbox->controls = sandbox_controls_make(dependencies.session);
    return sandbox;
}

static void handle_dialog_action(SandboxFeature *sandbox, const Action *action, const char *text) {
    SandboxControls *controls = &sandbox->controls;
    SandboxField field = (SandboxField)action->value;
    bool is_field = action->value >= 0 && action->value < SANDBOX_FIELD_COUNT;
    switch (action->verb) {
    case SANDBOX_SET_TEXT:
        if (is_field) sandbox_set_text(controls, field, text);
        break;
    case SANDBOX_DECREASE:
    case SANDBOX_INCREASE:
        if (is_field)
            sandbox_step_value(controls, field, action->verb == SANDBOX_INCREASE ? 1 : -1);
        break;
    case SANDBOX_SELECT_ENEMY: sandbox_select_enemy(controls, action->value); break;
    case SANDBOX_SPAWN: sandbox_spawn(controls, controls->enemy_count); break;
    case SANDBOX_SPAWN_HORDE:
        if (sandbox_spawn(controls, SANDBOX_HORDE_SIZE)) sandbox->view->dialog_depth = 0;
        break;
    default: break;
    }
}

static bool handle_action(void *self, const Action *action, const char *text) {
    SandboxFeature *sandbox = self;
    if (action->kind == ACTION_PLAY_QUICK && action->amount == 0 && sandbox->is_selected) {
        Action play_sandbox = {.kind = ACTION_PLAY_QUICK, .value = action->value, .amount = 1};
        action_dispatch(sandbox->dispatcher, &play_sandbox, "");
        return true;
    }
    sandbox->grants_resources = action->kind == ACTION_PLAY_QUICK || action->kind == ACTION_RESTART;
    if (action->kind != ACTION_FEATURE) return false;
    if (action->verb == SANDBOX_TOGGLE)
        sandbox->is_selected = !sandbox->is_selected;
    else if (sandbox_is_active(&sandbox->controls))
        handle_dialog_action(sandbox, action, text);
    return true;
}

static void handle_run_begin(void *self) {
    SandboxFeature *sandbox = self;
    sandbox_reset_selection(&sandbox->controls);
    if (!sandbox->grants_resources || !sandbox_is_active(&sandbox->controls)) return;
    sandbox_grant_resources(&sandbox->controls);
    /* Invaders starts its first round at once, and the dialog pauses it so another can be set. */
    if (sandbox->view->invaders)
        view_open_dialog(sandbox->view, dialog_from_feature(FEATURE_SANDBOX));
}

static void update_sandbox(void *self) {
    SandboxFeature *sandbox = self;
    if (sandbox->view->screen != SCREEN_QUICK_PLAY) sandbox->is_selected = false;
    sandbox->grants_resources = false;
}

static void write_slot(void *self, UiSlot slot, Buffer *out) {
    const SandboxFeature *sandbox = self;
    const View *view = sandbox->view;
    if (slot == UI_SLOT_QUICK_PLAY)
        sandbox_write_quick_play_button(out, view, sandbox->is_selected);
    if (!sandbox_is_active(&sandbox->controls)) return;
    if (slot == UI_SLOT_DIALOG) sandbox_write_dialog(out, view, &sandbox->controls);
    if (slot == UI_SLOT_TOOLS) sandbox_write_dialog_button(out, true);
    /* In Invaders, the keyboard and gamepads can reach no panel except the menu. */
    if (slot == UI_SLOT_MENU && view->invaders) sandbox_write_dialog_button(out, false);
}

const FeatureHandlers SANDBOX_HANDLERS = {
    .destroy = free,
    .write_slot = write_slot,
    .handle_action = handle_action,
    .update = update_sandbox,
    .on_run_begin = handle_run_begin,
};
