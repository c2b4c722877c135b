#include "ui/buttons.h"

static constexpr int NAME_CHARACTERS_MAX = 20;

typedef struct {
    const char *label, *icon;
} NavigationLabel;

Button button_make_for_binding(const View *view, Binding binding) {
    const BindingInfo *info = &BINDING_INFO[binding];
    Button button = {.label = i18n_translate(info->label),
                     .key = view_get_bound_key(view, binding),
                     .action = info->action};
    if (info->action.kind == ACTION_COMMAND)
        button.result = defense_validate_command(
            view->defense, defense_resolve_undo(view->defense, info->action.command));
    if (info->action.kind == ACTION_TOGGLE_SETTING)
        button.toggle = toggle_from_bool(view->settings.values[info->action.value]);
    return button;
}

Button button_make_for_command(const View *view, const char *label, Command command) {
    return (Button){.label = label,
                    .action = {.kind = ACTION_COMMAND, .command = command},
                    .result = defense_validate_command(view->defense, command)};
}

void ui_write_dialog_button(Buffer *out, Dialog dialog, bool icon_only) {
    static const NavigationLabel LABELS[DIALOG_FIRST_FEATURE] = {
        [DIALOG_MENU] = {N_("Menu"), ICON("menu")},
        [DIALOG_RESULTS] = {N_("Results"), ICON("trophy")},
        [DIALOG_SETTINGS] = {N_("Settings"), ICON("settings")},
        [DIALOG_ALMANAC] = {N_("Almanac"), ICON("book-open")},
        [DIALOG_SAVED_RUNS] = {N_("Saved runs"), ICON("save")},
        [DIALOG_HEROES] = {N_("Heroes"), ICON("crown")},
    };
    ui_write_button(out, &(Button){.label = i18n_translate(LABELS[dialog].label),
                                   .icon = LABELS[dialog].icon,
                                   .action = {.kind = ACTION_OPEN_DIALOG, .value = (int32_t)dialog},
                                   .icon_only = icon_only});
}

void ui_write_screen_button(Buffer *out, Screen screen, const char *classes) {
    static const NavigationLabel LABELS[SCREEN_EDITOR] = {
        /* TRANSLATORS: Goes to the title screen. */
        [SCREEN_TITLE] = {N_("Home"), ICON("house")},
        [SCREEN_CAMPAIGN] = {N_("Campaign"), ICON("map")},
        [SCREEN_QUICK_PLAY] = {N_("Quick Play"), ICON("zap")},
    };
    ui_write_button(out,
                    &(Button){.label = i18n_translate(LABELS[screen].label),
                              .icon = LABELS[screen].icon,
                              .classes = classes,
                              .action = {.kind = ACTION_SHOW_SCREEN, .value = (int32_t)screen}});
}

/* `view->entry` is 1 between the two presses. */
void ui_write_restart_button(Buffer *out, const View *view, Button button) {
    button.icon = ICON("rotate-ccw");
    button.action = (Action){.kind = ACTION_RESTART};
    if (view->has_unfinished_run && view->entry == 0) {
        button.action = (Action){.kind = ACTION_SELECT_ENTRY, .value = 1};
    } else if (view->has_unfinished_run) {
        button.label = _("Lose this run?");
        button.classes = "danger confirmation";
    }
    ui_write_button(out, &button);
}

void ui_write_speed_cycle_button(Buffer *out, const View *view, const char *classes) {
    ui_begin_button(out, &(Button){.classes = classes, .action = {.kind = ACTION_NEXT_SPEED}});
    html_append(out, "<span>");
    /* TRANSLATORS: The game's speed, such as "2x", on a small round button. */
    html_append_message(
        out, MSG("<spoken>Speed </spoken>{factor}x", ARG_SPOKEN, ARG_INT("factor", view->speed)));
    html_append(out, "</span></button>");
}

void ui_write_name_field(Buffer *out, const View *view) {
    const char *label = _("Your name");
    html_append(
        out,
        "<input aria-label='%s' placeholder='%s' autocomplete=nickname maxlength=%d value='%s'",
        label, label, NAME_CHARACTERS_MAX, view->settings.player_name);
    action_write_attribute(out, &(Action){.kind = ACTION_SET_NAME});
    html_append(out, ">");
}

void ui_write_inspector_title(Buffer *out, const char *title) {
    html_append(out, "<h2>%s</h2>", title);
    ui_write_button(out, &(Button){.label = _("Close"),
                                   .icon = ICON("x"),
                                   .classes = "plain",
                                   .action = {.kind = ACTION_CANCEL},
                                   .icon_only = true});
}

void ui_write_confirm_button(Buffer *out, const char *label, bool has_target,
                             CommandResult result) {
    Button button = {.label = _("Tap a spot on the board"), .classes = "primary confirm"};
    if (has_target) {
        const char *rejection = rejection_get_message(result.rejection);
        button.label = rejection ? rejection : label;
        button.icon = rejection ? ICON("ban") : ICON("check");
        button.action.kind = ACTION_CONFIRM;
        button.result = result;
        if (rejection) button.result.cost = 0;
    }
    ui_write_button(out, &button);
}
