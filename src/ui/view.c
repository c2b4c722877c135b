#include "ui/view.h"

#include "base/integer_math.h"
#include "ui/int_list_attribute.h"

#include <string.h>

const int32_t SPEEDS[SPEED_COUNT] = {1, 2, 3, 10};

void view_init(View *view) {
    *view = (View){.speed = 1, .own_result_index = -1};
    settings_reset(&view->settings);
    view_show_screen(view, SCREEN_TITLE);
}

/* Adding a notice removes any success notice first, so only the last can be one. */
static void remove_success_notice(View *view) {
    if (view->notice_count && view->notices[view->notice_count - 1].is_success)
        view->notice_count--;
}

void view_show_screen(View *view, Screen screen) {
    remove_success_notice(view);
    view->screen = screen;
    view->dialog_depth = 0;
    view->rebinding = -1;
    view->placement = (Placement){.kind = -1};
    view->aim = (Aim){};
    view->has_selection = view->has_cursor = false;
    view->banner = view->rejection = (TransientMessage){};
    view->next_leak_report_tick = 0;
}

Dialog view_get_dialog(const View *view) {
    return view->dialog_depth ? view->dialogs[view->dialog_depth - 1] : DIALOG_NONE;
}

static void select_tab(View *view, int32_t tab) {
    view->tab = max32(tab, 0);
    view->entry = 0;
    view->rebinding = -1;
}

void view_open_dialog(View *view, Dialog dialog) {
    if (dialog == DIALOG_MENU && view_is_run_over(view)) dialog = DIALOG_RESULTS;
    if (dialog == view_get_dialog(view) || view->dialog_depth == DIALOG_DEPTH_MAX) return;
    view->dialogs[view->dialog_depth++] = dialog;
    select_tab(view, 0);
}

void view_close_dialog(View *view) {
    view->dialog_depth = max32(view->dialog_depth - 1, 0);
    select_tab(view, 0);
}

const Pack *view_get_pack(const View *view) {
    return view->defense ? defense_get_pack(view->defense) : view->games[view->game].pack;
}

const GameStatus *view_get_status(const View *view) {
    if (view->invaders) return &view->invaders->status;
    return view->defense ? defense_get_status(view->defense) : nullptr;
}

bool view_is_run_over(const View *view) {
    const GameStatus *status = view_get_status(view);
    return status && game_status_is_over(status);
}

const Tower *view_get_selected_tower(const View *view) {
    if (!view->defense || !view->has_selection) return nullptr;
    return defense_get_tower_at(view->defense, view->selection.x, view->selection.y);
}

const Obstacle *view_get_selected_obstacle(const View *view) {
    if (!view->defense || !view->has_selection) return nullptr;
    return defense_get_obstacle_at(view->defense, view->selection.x, view->selection.y);
}

const Hero *view_get_selected_hero(const View *view) {
    if (!view->defense || view->aim.kind != AIM_KIND_HERO) return nullptr;
    return defense_get_hero(view->defense);
}

const Hero *view_get_hero_at(const View *view, Cell cell) {
    const Hero *hero = defense_get_hero(view->defense);
    if (!hero || !hero->is_placed) return nullptr;
    return cell_distance_squared(cell_from_point(hero->position), cell) == 0 ? hero : nullptr;
}

bool view_is_targeting_cell(const View *view) {
    return view->placement.kind >= 0 || view->aim.needs_cell;
}

bool view_is_inspecting(const View *view) {
    return view->placement.kind >= 0 || view->aim.kind != AIM_KIND_NONE ||
           view_get_selected_tower(view) || view_get_selected_obstacle(view);
}

bool view_is_in_menus(const View *view) {
    return view->screen < SCREEN_EDITOR || view_get_dialog(view) != DIALOG_NONE;
}

bool view_is_time_running(const View *view) {
    return !view->paused && view_get_dialog(view) == DIALOG_NONE;
}

void view_write_slot(Buffer *out, const View *view, UiSlot slot) {
    if (view->write_slot) view->write_slot(view->slot_context, slot, out);
}

static void apply_setting_action(View *view, const Action *action, const char *text) {
    if (action->value < 0 || action->value >= SETTING_COUNT) return;
    int32_t *setting = &view->settings.values[action->value], new_value = action->amount;
    if (action->kind == ACTION_TOGGLE_SETTING) new_value = !*setting;
    if (*text && !int_list_parse(text, &new_value, 1)) return;
    *setting = clamp32(new_value, 0, SETTING_INFO[action->value].max_value);
}

static void dismiss_notice(View *view, int32_t id) {
    int32_t kept_count = 0;
    for (int32_t i = 0; i < view->notice_count; i++)
        if (view->notices[i].id != id) view->notices[kept_count++] = view->notices[i];
    view->notice_count = kept_count;
}

static void add_notice(View *view, bool is_success, Message message) {
    Notice notice = {.id = ++view->serial, .is_success = is_success};
    Buffer text = {};
    i18n_append_message(&text, message);
    text_copy(notice.text, sizeof notice.text, buffer_get_string(&text));
    buffer_free(&text);
    remove_success_notice(view);
    for (int32_t i = 0; i < view->notice_count; i++)
        if (strcmp(view->notices[i].text, notice.text) == 0) return;
    if (view->notice_count == NOTICES_MAX) dismiss_notice(view, view->notices[0].id);
    view->notices[view->notice_count++] = notice;
}

void view_show_error(View *view, Message message) {
    add_notice(view, false, message);
}

void view_show_success(View *view, Message message) {
    add_notice(view, true, message);
}

bool view_apply_action(View *view, const Action *action, const char *text) {
    int32_t value = action->value;
    switch (action->kind) {
    case ACTION_NONE: break;
    case ACTION_OPEN_DIALOG:
        if (value > DIALOG_NONE && value < DIALOG_COUNT) view_open_dialog(view, (Dialog)value);
        break;
    case ACTION_CLOSE_DIALOG: view_close_dialog(view); break;
    case ACTION_SELECT_TAB: select_tab(view, action->amount); break;
    case ACTION_SELECT_ENTRY: view->entry = max32(value, 0); break;
    case ACTION_SET_SETTING:
    case ACTION_TOGGLE_SETTING: apply_setting_action(view, action, text); break;
    case ACTION_SET_NAME: text_copy(view->settings.player_name, PLAYER_NAME_SIZE, text); break;
    case ACTION_REBIND:
        view->rebinding =
            value >= 0 && value < BINDING_COUNT && value != view->rebinding ? value : -1;
        break;
    case ACTION_RESET_KEYS:
        settings_reset_keys(&view->settings);
        view->rebinding = -1;
        break;
    case ACTION_DISMISS_NOTICE: dismiss_notice(view, value); break;
    case ACTION_SKIP_TUTORIAL:
        view->settings.values[SETTING_TUTORIAL_STEP] = TUTORIAL_STEP_COUNT;
        view->settings.values[SETTING_FINISHED_TIPS] = ALL_TIPS_MASK;
        break;
    /* Ends the confirmation step. The application deletes the run. */
    case ACTION_DISCARD_RUN: view->entry = 0; return false;
    default: return false;
    }
    return true;
}

bool view_capture_key(View *view, const char *key) {
    if (view->rebinding < 0) return false;
    if (strcmp(key, "ShiftLeft") == 0 || strcmp(key, "ShiftRight") == 0) return true;
    bool is_reserved = strcmp(key, "Escape") == 0 || strcmp(key, "Tab") == 0;
    if (!is_reserved && *key && strlen(key) < KEY_CODE_SIZE)
        text_copy(view->settings.keys[view->rebinding], KEY_CODE_SIZE, key);
    view->rebinding = -1;
    return true;
}

const char *view_get_bound_key(const View *view, Binding binding) {
    return keyboard_layout_resolve_key(&view->keyboard_layout, view->settings.keys[binding]);
}

const char *view_find_action_key(const View *view, ActionKind kind, int32_t value) {
    int32_t binding = settings_find_action_binding(kind, value);
    return binding < 0 ? nullptr : view_get_bound_key(view, (Binding)binding);
}
