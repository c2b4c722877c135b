#include "ui/settings_dialog.h"

#include "base/integer_math.h"
#include "ui/arcade_panels.h"
#include "ui/widgets.h"

static void write_volume_slider(Buffer *out, const View *view, Setting setting, const char *label) {
    int32_t percent = view->settings.values[setting];
    html_append(out, "<label class=field><span>%s <small aria-hidden=true>%s</small></span>", label,
                locale_format_percent(percent).text);
    html_append(out, "<input type=range max=%d step=5 value=%d", SETTING_INFO[setting].max_value,
                percent);
    action_write_attribute(out, &(Action){.kind = ACTION_SET_SETTING, .value = (int32_t)setting});
    html_append(out, "></label>");
}

static void write_setting_field(Buffer *out, const View *view, Setting setting, const char *label,
                                const char *const *value_labels) {
    html_append(out, "<div class=field><span>%s</span>", label);
    ui_write_setting_buttons(out, view, setting, label, value_labels);
    html_append(out, "</div>");
}

static void write_general_tab(Buffer *out, const View *view) {
    const char *qualities[] = {C_("quality", "Auto"), C_("quality", "Low"), C_("quality", "Medium"),
                               C_("quality", "High")};
    const char *themes[COLOR_THEME_COUNT] = {C_("color theme", "Day"), C_("color theme", "Dusk"),
                                             C_("color theme", "High contrast")};
    const char *motions[MOTION_PREFERENCE_COUNT] = {C_("motion", "As device"),
                                                    C_("motion", "Reduced"), C_("motion", "Full")};
    write_volume_slider(out, view, SETTING_MUSIC_VOLUME, C_("volume", "Music"));
    write_volume_slider(out, view, SETTING_EFFECTS_VOLUME, C_("volume", "Effects"));
    /* TRANSLATORS: Graphics quality. */
    write_setting_field(out, view, SETTING_QUALITY, _("Quality"), qualities);
    write_setting_field(out, view, SETTING_COLOR_THEME, _("Colours"), themes);
    /* TRANSLATORS: The setting for how much the interface animates. */
    write_setting_field(out, view, SETTING_MOTION, _("Motion"), motions);
    if (!view_get_pack(view)) {
        html_append(out, "<div class=field><span>%s</span>", _("Invaders"));
        arcade_panel_write_palette_choice(out, view);
        html_append(out, "</div>");
    }
    view_write_slot(out, view, UI_SLOT_SETTINGS);
}

static void write_binding(Buffer *out, const View *view, Binding binding) {
    int32_t conflict = settings_find_conflict(&view->settings, binding);
    bool is_capturing = view->rebinding == (int32_t)binding;
    ui_begin_button(out, &(Button){.classes = conflict >= 0 ? "binding danger" : "binding",
                                   .action = {.kind = ACTION_REBIND, .value = (int32_t)binding},
                                   .toggle = toggle_from_bool(is_capturing)});
    html_append(out, "<span class=label>%s", settings_get_binding_label(binding).text);
    if (conflict >= 0) {
        Text other = settings_get_binding_label((Binding)conflict);
        html_append(out, " <small>%s</small>",
                    TR("Same key as {action}", ARG_TEXT("action", other.text)).text);
    }
    Text key = format_key_name(view_get_bound_key(view, binding));
    html_append(out, "</span> <b class=keycap>%s</b></button>",
                is_capturing ? _("Press a key") : key.text);
}

/* Bindings are stored in the order of their introduction, and listed by subject. */
static void write_keys_tab(Buffer *out, const View *view) {
    html_append(out, "<div class=bindings>");
    static const struct {
        Binding first, end;
    } RANGES[] = {{BINDING_START_WAVE, BINDING_SHIP_LEFT},
                  {BINDING_TENTH_TOWER, BINDING_COUNT},
                  {BINDING_SHIP_LEFT, BINDING_TENTH_TOWER}};
    /* The bindings of the selected game come first. */
    int32_t first_range = view_get_pack(view) ? 0 : COUNT_OF(RANGES) - 1;
    for (int32_t i = 0; i < COUNT_OF(RANGES); i++) {
        int32_t range = (first_range + i) % COUNT_OF(RANGES);
        for (Binding binding = RANGES[range].first; binding < RANGES[range].end; binding++)
            write_binding(out, view, binding);
    }
    ui_write_button(out, &(Button){.label = _("Reset keys"),
                                   .icon = ICON("rotate-ccw"),
                                   .classes = "sky",
                                   .action = {.kind = ACTION_RESET_KEYS}});
    html_append(out, "</div>");
}

static void write_gamepad_tab(Buffer *out, const View *view) {
    static const struct {
        BindingScope scope;
        const char *input, *action;
    } CONTROLS[] = {
        {BINDING_SCOPE_DEFENSE, NC_("gamepad", "Left stick"), N_("Move the cursor")},
        {BINDING_SCOPE_DEFENSE, NC_("gamepad", "A"), N_("Build or select")},
        {BINDING_SCOPE_DEFENSE, NC_("gamepad", "B"), N_("Back")},
        /* TRANSLATORS: The button starts a wave, and during a wave it changes the speed. */
        {BINDING_SCOPE_DEFENSE, NC_("gamepad", "X"), N_("Start, then speed")},
        /* TRANSLATORS: The button moves the focus between the board and the panels. */
        {BINDING_SCOPE_DEFENSE, NC_("gamepad", "Y"), N_("To the panels and back")},
        {BINDING_SCOPE_DEFENSE, NC_("gamepad", "LB, RB"),
         N_("Pick a tower, the hero or an ability, or upgrade")},
        {BINDING_SCOPE_DEFENSE, NC_("gamepad", "LT, RT"), NC_("camera", "Zoom")},
        {BINDING_SCOPE_DEFENSE, NC_("gamepad", "Right stick"), NC_("camera", "Pan")},
        {BINDING_SCOPE_DEFENSE, NC_("gamepad", "Back"), N_("Undo")},
        {BINDING_SCOPE_ALL, NC_("gamepad", "Start"), N_("Menu")},
        {BINDING_SCOPE_ARCADE, NC_("gamepad", "Left stick"), NC_("ship control", "Move")},
        {BINDING_SCOPE_ARCADE, NC_("gamepad", "A, X, RB, RT"), NC_("ship control", "Fire")},
        {BINDING_SCOPE_ARCADE, NC_("gamepad", "B"), N_("Pause")},
    };
    BindingScope scope = view_get_pack(view) ? BINDING_SCOPE_DEFENSE : BINDING_SCOPE_ARCADE;
    html_append(out, "<dl class=bindings tabindex=0>");
    for (int i = 0; i < COUNT_OF(CONTROLS); i++)
        if (CONTROLS[i].scope & scope)
            html_append(out, "<div class='binding well'><dt>%s</dt><dd class=keycap>%s</dd></div>",
                        i18n_translate(CONTROLS[i].action), i18n_translate(CONTROLS[i].input));
    html_append(out, "</dl>");
}

void settings_dialog_write(Buffer *out, const View *view) {
    static PanelWriter *const TABS[] = {write_general_tab, write_keys_tab, write_gamepad_tab};
    const char *labels[] = {C_("settings tab", "General"), C_("settings tab", "Keys"),
                            C_("settings tab", "Gamepad")};
    ui_begin_dialog(out, view, _("Settings"), "settings");
    ui_write_tabs(out, view, labels, COUNT_OF(labels));
    html_append(out, "<div id=settings-%d class='body stack'>", view->tab);
    if (view->tab < COUNT_OF(TABS)) TABS[view->tab](out, view);
    html_append(out, "</div>");
    ui_end_dialog(out);
}
