#include "ui/ability_bar.h"

#include "base/integer_math.h"
#include "ui/ability_widgets.h"
#include "ui/dock.h"
#include "ui/pack_text.h"
#include "ui/widgets.h"

static void write_hero_tile(Buffer *out, const View *view, const Hero *hero) {
    const Pack *pack = view_get_pack(view);
    ui_begin_button(out,
                    &(Button){.classes = hero->is_placed ? "hero-tile" : "hero-tile unplaced gold",
                              .key = view_get_bound_key(view, BINDING_HERO),
                              .action = {.kind = ACTION_PICK_HERO},
                              .toggle = toggle_from_bool(view->aim.kind == AIM_KIND_HERO)});
    ui_write_hero_portrait(out, view, hero);
    const char *name = pack_text_translate(pack, pack->towers[hero->unit.kind].name);
    if (hero->is_placed) {
        html_append(out, "<span class=name>%s</span><b class=level aria-hidden=true>%d</b>", name,
                    hero->level);
        html_append(out, " <span class=visually-hidden>%s</span>",
                    ui_format_hero_level(hero->level).text);
        ui_write_experience_bar(out, view->defense);
    } else {
        html_append(out, "<span class=name>");
        /* TRANSLATORS: On the small tile of a hero that is not on the board yet. */
        html_append_message(
            out, MSG("Place<spoken> {hero}</spoken>", ARG_SPOKEN, ARG_TEXT("hero", name)));
        html_append(out, "</span>");
    }
    html_append(out, "</button>");
}

/* The shade covers the part of the cooldown that is left, in steps of one second. */
static void write_cooldown(Buffer *out, const Ability *ability, int32_t seconds) {
    int32_t percent = clamp32(
        (int64_t)seconds * DEFENSE_TICKS_PER_SECOND * 100 / ability->cooldown_ticks, 0, 100);
    html_append(out,
                "<svg class=cooldown aria-hidden=true viewBox='0 0 1 100' preserveAspectRatio=none>"
                "<rect width=1 height=%d /></svg><b class=seconds aria-hidden=true>%d</b>",
                percent, seconds);
}

/* The tile is never disabled: a press explains why its ability cannot be cast. */
static void write_ability_tile(Buffer *out, const View *view, int32_t dock_index, int32_t index) {
    const Pack *pack = view_get_pack(view);
    const Ability *ability = &pack->abilities[index];
    bool is_unlocked = dock_is_ability_unlocked(view->defense, index);
    int32_t seconds = ui_get_cooldown_seconds(view->defense, index);
    const char *classes = "ability";
    if (!is_unlocked)
        classes = "ability unavailable locked";
    else if (seconds)
        classes = "ability unavailable";
    else if (dock_validate_ability(view->defense, index) == REJECTION_NONE)
        classes = "ability ready sky";
    bool is_selected = view->aim.kind == AIM_KIND_ABILITY && view->aim.ability == index;
    ui_begin_button(out,
                    &(Button){.classes = classes,
                              .key = view_find_action_key(view, ACTION_USE_ABILITY, dock_index),
                              .action = {.kind = ACTION_USE_ABILITY, .value = dock_index},
                              .toggle = toggle_from_bool(is_selected)});
    if (is_unlocked && seconds) write_cooldown(out, ability, seconds);
    html_append(out, "<span class=symbol>");
    ui_write_ability_icon(out, ability);
    html_append(out, "</span><span class=name>%s</span>", pack_text_translate(pack, ability->name));
    if (!is_unlocked) html_append_icon(out, ICON("lock"));
    html_append(out, " <span class=description><b>%s</b> %s</span></button>",
                ui_format_ability_state(view->defense, index).text,
                pack_text_translate(pack, ability->description));
}

void ability_bar_write(Buffer *out, const View *view) {
    const Hero *hero = defense_get_hero(view->defense);
    if (hero) write_hero_tile(out, view, hero);
    Dock dock = dock_make(view->defense);
    for (int32_t i = 0; i < dock.ability_count; i++)
        write_ability_tile(out, view, i, dock.abilities[i]);
}
