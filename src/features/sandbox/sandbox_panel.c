#include "features/sandbox/sandbox_panel.h"

#include "defense/enemy_traits.h"
#include "ui/enemy_text.h"
#include "ui/pack_text.h"
#include "ui/widgets.h"

static Action make_action(SandboxVerb verb, int32_t value) {
    return action_make_for_feature(FEATURE_SANDBOX, (int32_t)verb, value);
}

void sandbox_write_quick_play_button(Buffer *out, const View *view, bool is_selected) {
    Button button = {.label = _("Sandbox"), .icon = ICON("shovel"), .classes = "sandbox-toggle"};
    if (view_get_pack(view)) {
        button.action = make_action(SANDBOX_TOGGLE, 0);
        button.toggle = toggle_from_bool(is_selected);
    } else {
        button.action = (Action){.kind = ACTION_PLAY_QUICK, .amount = 1};
    }
    ui_write_button(out, &button);
}

void sandbox_write_dialog_button(Buffer *out, bool is_icon_only) {
    ui_write_button(out,
                    &(Button){.label = _("Sandbox"),
                              .icon = ICON("shovel"),
                              .classes = "sky",
                              .action = {.kind = ACTION_OPEN_DIALOG,
                                         .value = (int32_t)dialog_from_feature(FEATURE_SANDBOX)},
                              .icon_only = is_icon_only});
}

static void write_stepper(Buffer *out, SandboxField field, const char *label, SandboxVerb verb) {
    bool increases = verb == SANDBOX_INCREASE;
    /* TRANSLATORS: The buttons that increase and decrease a number, as in "Lives: more". */
    Text name = increases ? TR("{field}: more", ARG_TEXT("field", label))
                          : TR("{field}: less", ARG_TEXT("field", label));
    ui_write_button(out, &(Button){.label = name.text,
                                   .icon = increases ? ICON("plus") : ICON("minus"),
                                   .action = make_action(verb, (int32_t)field),
                                   .icon_only = true});
}

static void write_field(Buffer *out, const SandboxControls *controls, SandboxField field,
                        const char *label) {
    Action action = make_action(SANDBOX_SET_TEXT, (int32_t)field);
    html_append(out, "<div class=number-field><label for=sandbox-field-%d>%s</label>", (int)field,
                label);
    write_stepper(out, field, label, SANDBOX_DECREASE);
    html_append(out, "<input id=sandbox-field-%d inputmode=numeric autocomplete=off value='%s'",
                (int)field, locale_format_integer(sandbox_get_value(controls, field)).text);
    action_write_attribute(out, &action);
    html_append(out, ">");
    write_stepper(out, field, label, SANDBOX_INCREASE);
    html_append(out, "</div>");
}

/* `pack` is nullptr in Invaders. */
static void write_fields(Buffer *out, const SandboxControls *controls, const Pack *pack) {
    /* TRANSLATORS: {wave} is the game's word for a wave, such as "round". */
    Text round_label =
        pack ? TR("Next {wave}", ARG_TEXT("wave", pack_text_get_term(pack, PACK_TERM_WAVE)))
             : pack_text_get_label(nullptr, PACK_TERM_WAVE);
    html_append(out, "<div class=columns>");
    write_field(out, controls, SANDBOX_FIELD_ROUND, round_label.text);
    write_field(out, controls, SANDBOX_FIELD_LIVES, _("Lives"));
    if (pack) {
        write_field(out, controls, SANDBOX_FIELD_CASH, _("Cash"));
        write_field(out, controls, SANDBOX_FIELD_ENEMY_COUNT, C_("enemies", "How many"));
    }
    html_append(out, "</div>");
}

static void write_enemy_tile(Buffer *out, const View *view, int32_t kind, bool is_selected) {
    const Pack *pack = view_get_pack(view);
    ui_begin_button(out, &(Button){.classes = "tile",
                                   .action = make_action(SANDBOX_SELECT_ENEMY, kind),
                                   .toggle = toggle_from_bool(is_selected)});
    ui_write_portrait(out, view, PORTRAIT_ENEMY, kind);
    html_append(out, "<span class=name>%s</span>", enemy_text_format_name(pack, kind).text);
    enemy_text_write_trait_icons(out, enemy_traits_combine(pack, kind, 0).mask);
    html_append(out, "</button>");
}

/* The phases of a boss follow its base form, wherever the pack lists them. */
static void write_enemy_grid(Buffer *out, const View *view, const Pack *pack, int32_t selected) {
    html_append(out, "<div class=enemy-grid role=group aria-label='%s'>",
                pack_text_get_label(pack, PACK_TERM_ENEMIES).text);
    for (int32_t kind = 0; kind < pack->enemy_count; kind++) {
        if (pack->enemies[kind].base_form != kind) continue;
        int32_t phases[ENEMY_KINDS_MAX];
        int32_t phase_count = enemy_profile_list_phases(pack, kind, phases);
        for (int32_t i = 0; i < phase_count; i++)
            write_enemy_tile(out, view, phases[i], phases[i] == selected);
    }
    html_append(out, "</div>");
}

static void write_spawn_buttons(Buffer *out, int32_t enemy_count) {
    Text release = TRCN("enemies", "Release {count}", "Release {count}", enemy_count);
    Text horde = TRCN("enemies", "Horde of {count}", "Horde of {count}", SANDBOX_HORDE_SIZE);
    html_append(out, "<div class=row>");
    ui_write_button(out, &(Button){.label = release.text,
                                   .icon = ICON("play"),
                                   .classes = "primary",
                                   .action = make_action(SANDBOX_SPAWN, 0)});
    ui_write_button(out, &(Button){.label = horde.text,
                                   .icon = ICON("flame"),
                                   .classes = "danger",
                                   .action = make_action(SANDBOX_SPAWN_HORDE, 0)});
    html_append(out, "</div>");
}

void sandbox_write_dialog(Buffer *out, const View *view, const SandboxControls *controls) {
    const Pack *pack = view_get_pack(view);
    ui_begin_dialog(out, view, _("Sandbox"), pack ? "sandbox" : "narrow");
    html_append(out, "<div class='body stack'>");
    write_fields(out, controls, pack);
    if (pack) write_enemy_grid(out, view, pack, controls->enemy_kind);
    html_append(out, "</div><p class='note status-message' role=status>%s</p>",
                controls->status.text);
    if (pack) write_spawn_buttons(out, controls->enemy_count);
    ui_end_dialog(out);
}
