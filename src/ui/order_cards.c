#include "ui/order_cards.h"

#include "ui/ability_widgets.h"
#include "ui/buttons.h"
#include "ui/pack_text.h"
#include "ui/stat_lists.h"

static const Ability *get_selected_ability(const View *view) {
    if (view->aim.kind != AIM_KIND_ABILITY) return nullptr;
    return &view_get_pack(view)->abilities[view->aim.ability];
}

static const char *get_obstacle_name(const View *view) {
    const Tile *tile =
        map_get_tile(defense_get_map(view->defense), view->selection.x, view->selection.y);
    if (tile->terrain == TERRAIN_TREES) return C_("obstacle", "Trees");
    return tile->terrain == TERRAIN_CROPS ? C_("obstacle", "Crops") : C_("obstacle", "Rock");
}

void order_card_write_header(Buffer *out, const View *view) {
    const Pack *pack = view_get_pack(view);
    const Hero *hero = view_get_selected_hero(view);
    const Ability *ability = get_selected_ability(view);
    if (hero) {
        ui_write_hero_portrait(out, view, hero);
        ui_write_inspector_title(out,
                                 pack_text_translate(pack, pack->towers[hero->unit.kind].name));
    } else if (ability) {
        html_append(out, "<span class='portrait symbol'>");
        ui_write_ability_icon(out, ability);
        html_append(out, "</span>");
        ui_write_inspector_title(out, pack_text_translate(pack, ability->name));
    } else if (view_get_selected_obstacle(view)) {
        html_append(out, "<span class='portrait symbol'>");
        html_append_icon(out, ICON("pickaxe"));
        html_append(out, "</span>");
        ui_write_inspector_title(out, get_obstacle_name(view));
    }
}

void order_card_write_totals(Buffer *out, const View *view) {
    const Hero *hero = view_get_selected_hero(view);
    if (hero)
        html_append(out, "<span><b>%s</b> · %s</span>", ui_format_hero_level(hero->level).text,
                    ui_format_hero_experience(view->defense).text);
    else if (get_selected_ability(view))
        html_append(out, "<span>%s</span>",
                    ui_format_ability_state(view->defense, view->aim.ability).text);
}

static const char *get_confirm_label(const View *view) {
    const Hero *hero = view_get_selected_hero(view);
    if (hero) return hero->is_placed ? _("Move here") : _("Place here");
    return view->aim.needs_cell ? C_("ability", "Use here") : C_("ability", "Use");
}

static void write_instruction(Buffer *out, const View *view) {
    const Aim *aim = &view->aim;
    Text key = format_key_name(view_get_bound_key(view, BINDING_CONFIRM)), text;
    if (view->device == DEVICE_GAMEPAD) {
        /* TRANSLATORS: A and B are gamepad buttons. */
        text = text_from_string(_("A confirms, and B cancels."));
    } else if (view->device == DEVICE_TOUCH || !aim->needs_cell) {
        ui_write_confirm_button(out, get_confirm_label(view), aim->has_cell || !aim->needs_cell,
                                aim->result);
        return;
    } else if (view->device == DEVICE_KEYBOARD) {
        text = TR("Move the cursor, then press {key}.", ARG_TEXT("key", key.text));
    } else {
        text = text_from_string(_("Click a spot on the board. A right click cancels."));
    }
    html_append(out, "<p class=note>%s</p>", text.text);
}

static void write_obstacle_body(Buffer *out, const View *view) {
    html_append(out, "<p class=note>%s</p>", _("Clearing it leaves free ground."));
    Button button = button_make_for_command(
        view, C_("obstacle", "Clear"),
        (Command){.kind = COMMAND_CLEAR, .x = view->selection.x, .y = view->selection.y});
    button.classes = "primary confirm";
    button.key = view_get_bound_key(view, BINDING_UPGRADE_FIRST);
    ui_write_button(out, &button);
    if (view->device == DEVICE_GAMEPAD) /* TRANSLATORS: LB and RB are gamepad buttons. */
        html_append(out, "<p class=note>%s</p>", _("LB or RB clears it."));
}

void order_card_write_body(Buffer *out, const View *view) {
    const Pack *pack = view_get_pack(view);
    const Hero *hero = view_get_selected_hero(view);
    const Ability *ability = get_selected_ability(view);
    if (hero) {
        if (view->aim.needs_cell) write_instruction(out, view);
    } else if (ability) {
        html_append(out, "<p class=note>%s</p>", pack_text_translate(pack, ability->description));
        stat_list_write_ability(out, pack, ability);
        write_instruction(out, view);
    } else if (view_get_selected_obstacle(view)) {
        write_obstacle_body(out, view);
    }
}
