#include "ui/almanac.h"

#include "base/integer_math.h"
#include "ui/ability_widgets.h"
#include "ui/almanac_pages.h"
#include "ui/enemy_text.h"
#include "ui/pack_text.h"
#include "ui/widgets.h"

typedef enum {
    SECTION_TOWERS,
    SECTION_ENEMIES,
    SECTION_TRAITS,
    SECTION_HEROES,
    SECTION_ABILITIES,
    SECTION_COUNT
} Section;

static uint64_t make_low_bits(int32_t count) {
    return count ? UINT64_MAX >> (64 - count) : 0;
}

/* Returns a bit for each index that has an entry in `section`. */
static uint64_t find_entries(const Pack *pack, Section section) {
    uint64_t base_forms = 0;
    switch (section) {
    case SECTION_TOWERS: return make_low_bits(pack->tower_count);
    case SECTION_TRAITS: return almanac_page_find_traits(pack);
    case SECTION_HEROES: return make_low_bits(pack->hero_count);
    case SECTION_ABILITIES: return make_low_bits(pack->ability_count);
    default:
        for (int32_t i = 0; i < pack->enemy_count; i++)
            base_forms |= (uint64_t)1 << pack->enemies[i].base_form;
        return base_forms;
    }
}

/* Writes the picture of an entry, and returns its translated name. */
static const char *write_picture(Buffer *out, const View *view, Section section, int32_t index) {
    const Pack *pack = view_get_pack(view);
    if (section == SECTION_ENEMIES) {
        ui_write_portrait(out, view, PORTRAIT_ENEMY, index);
        return pack_text_translate(pack, pack->enemies[index].name);
    }
    if (section == SECTION_TOWERS || section == SECTION_HEROES) {
        int32_t kind = section == SECTION_HEROES ? pack->heroes[index].tower_kind : index;
        ui_write_portrait(out, view, PORTRAIT_TOWER, kind);
        return pack_text_translate(pack, pack->towers[kind].name);
    }
    html_append(out, "<span class='portrait symbol'>");
    if (section == SECTION_TRAITS)
        html_append_icon(out, enemy_text_get_trait((Trait)index).icon);
    else
        ui_write_ability_icon(out, &pack->abilities[index]);
    html_append(out, "</span>");
    return section == SECTION_TRAITS ? enemy_text_get_trait((Trait)index).name
                                     : pack_text_translate(pack, pack->abilities[index].name);
}

/* Writes a tab for each section that has entries, and returns the selected section. */
static Section write_tabs(Buffer *out, const View *view) {
    const Pack *pack = view_get_pack(view);
    Text enemies_label = pack_text_get_label(pack, PACK_TERM_ENEMIES);
    const char *const all_labels[SECTION_COUNT] = {_("Towers"), enemies_label.text, _("Traits"),
                                                   _("Heroes"), _("Abilities")};
    const char *labels[SECTION_COUNT];
    int32_t tab_count = 0;
    Section selected = SECTION_TOWERS;
    for (Section section = 0; section < SECTION_COUNT; section++) {
        if (!find_entries(pack, section)) continue;
        if (tab_count <= view->tab) selected = section;
        labels[tab_count++] = all_labels[section];
    }
    ui_write_tabs(out, view, labels, tab_count);
    return selected;
}

/* Returns the entry that `view->entry` stands for, or else the first of `entries`. */
static int32_t get_selected_entry(const View *view, Section section, uint64_t entries) {
    const Pack *pack = view_get_pack(view);
    if (section == SECTION_ENEMIES)
        return pack->enemies[min32(view->entry, pack->enemy_count - 1)].base_form;
    return view->entry < 64 && entries >> view->entry & 1 ? view->entry : __builtin_ctzll(entries);
}

void almanac_write_dialog(Buffer *out, const View *view) {
    static AlmanacPageWriter *const PAGES[SECTION_COUNT] = {
        [SECTION_TOWERS] = almanac_page_write_tower,
        [SECTION_ENEMIES] = almanac_page_write_enemy,
        [SECTION_TRAITS] = almanac_page_write_trait,
        [SECTION_HEROES] = almanac_page_write_hero,
        [SECTION_ABILITIES] = almanac_page_write_ability,
    };
    const Pack *pack = view_get_pack(view);
    if (!pack) return;
    ui_begin_dialog(out, view, _("Almanac"), "almanac");
    Section section = write_tabs(out, view);
    uint64_t entries = find_entries(pack, section);
    int32_t selected_index = get_selected_entry(view, section, entries);
    html_append(out, "<div class=body><div class=index>");
    for (int32_t i = 0; i < 64; i++) {
        if (!(entries >> i & 1)) continue;
        ui_begin_button(out, &(Button){.classes = "tile",
                                       .action = {.kind = ACTION_SELECT_ENTRY, .value = i},
                                       .toggle = toggle_from_bool(i == selected_index)});
        const char *name = write_picture(out, view, section, i);
        html_append(out, "<span class=name>%s</span></button>", name);
    }
    html_append(out, "</div><div id=page-%d-%d class='page stack' tabindex=0>", view->tab,
                selected_index);
    PAGES[section](out, view, selected_index);
    html_append(out, "</div></div>");
    ui_end_dialog(out);
}
