#include "ui/hero_select.h"

#include "ui/ability_widgets.h"
#include "ui/pack_text.h"
#include "ui/widgets.h"

/* Returns -1 if `pack` is nullptr or has no heroes. */
static int32_t get_chosen_index(const View *view, const Pack *pack) {
    return settings_get_hero_number(&view->settings, pack ? pack->hero_count : 0) - 1;
}

static const char *get_hero_name(const Pack *pack, int32_t index) {
    return pack_text_translate(pack, pack_get_hero_tower(pack, index)->name);
}

static Button make_choice_button(const View *view, const Pack *pack, int32_t index) {
    return (Button){.label = get_hero_name(pack, index),
                    .action = {.kind = ACTION_SET_SETTING, .value = SETTING_HERO, .amount = index},
                    .toggle = toggle_from_bool(index == get_chosen_index(view, pack))};
}

void hero_select_write_button(Buffer *out, const View *view) {
    const Pack *pack = view_get_pack(view);
    int32_t index = get_chosen_index(view, pack);
    if (index < 0) return;
    ui_begin_button(out, &(Button){.classes = "chosen-hero",
                                   .action = {.kind = ACTION_OPEN_DIALOG, .value = DIALOG_HEROES}});
    ui_write_tower_portrait(out, view, pack->heroes[index].tower_kind, nullptr);
    html_append(out, "<span class=label>%s</span>",
                TR("Hero: {hero}", ARG_TEXT("hero", get_hero_name(pack, index))).text);
    html_append_icon(out, ICON("chevron-right"));
    html_append(out, "</button>");
}

static void write_hero_card(Buffer *out, const View *view, const Pack *pack, int32_t index) {
    const HeroKind *hero = &pack->heroes[index];
    Button button = make_choice_button(view, pack, index);
    button.classes = "hero-card";
    ui_begin_button(out, &button);
    ui_write_tower_portrait(out, view, hero->tower_kind, nullptr);
    html_append(out, "<span class=name>%s", button.label);
    if (button.toggle == TOGGLE_ON) html_append_icon(out, ICON("circle-check"));
    html_append(out, "</span> <span class=note>%s</span> <span class=hero-abilities>",
                pack_text_translate(pack, pack_get_hero_tower(pack, index)->description));
    for (int32_t i = 0; i < hero->ability_count; i++) {
        const Ability *ability = &pack->abilities[hero->abilities[i]];
        ui_write_ability_icon(out, ability);
        html_append(out, "<span><b>%s</b> %s</span> ", pack_text_translate(pack, ability->name),
                    pack_text_translate(pack, ability->description));
    }
    html_append(out, "</span></button>");
}

void hero_select_write_dialog(Buffer *out, const View *view) {
    const Pack *pack = view_get_pack(view);
    ui_begin_dialog(out, view, _("Heroes"), "heroes");
    html_append(out, "<div class='body columns'>");
    for (int32_t i = 0; pack && i < pack->hero_count; i++) write_hero_card(out, view, pack, i);
    html_append(out, "</div>");
    ui_end_dialog(out);
}

void hero_select_write_names(Buffer *out, const View *view, const Pack *pack) {
    if (pack->hero_count < 2) return;
    html_append(out, "<div class='row hero-names' role=group aria-label='%s'>", _("Hero"));
    for (int32_t i = 0; i < pack->hero_count; i++) {
        Button button = make_choice_button(view, pack, i);
        ui_write_button(out, &button);
    }
    html_append(out, "</div>");
}
