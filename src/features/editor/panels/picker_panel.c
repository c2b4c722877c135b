#include "features/editor/panels/picker_panel.h"

#include "art/world/theme.h"
#include "features/editor/document/field_options.h"
#include "features/editor/panels/draft_portrait.h"
#include "features/editor/panels/editor_widgets.h"
#include "features/editor/panels/field_labels.h"
#include "ui/pack_text.h"

/* A small island in the theme's colors: sky, soil, turf, road and tree. */
static void write_theme_swatch(Buffer *out, const char *theme_key) {
    const Theme *theme = theme_find(theme_key);
    const SceneryStyle *style = &theme->scenery;
    buffer_printf(
        out,
        "<svg class='portrait swatch' viewBox='0 0 24 24' aria-hidden=true>"
        "<path d='M0 0h24v24H0z' fill='#%06x'/><path d='M2 12l10 11 10-11z' fill='#%06x'/>"
        "<path d='M1 12l11 5 11-5-11-5z' fill='#%06x'/>"
        "<path d='M5 10l11 5 3-1.300L8 9z' fill='#%06x'/>"
        "<path d='M13 11l3-9 3 9z' fill='#%06x'/></svg>",
        theme->environment.sky_middle, style->soil, style->turf, style->road, style->leaves[0]);
}

static void write_name(Buffer *out, const char *name) {
    html_append(out, "<span class=name>%s</span>", name);
}

void picker_write_option(Buffer *out, const Document *document, const FieldRef *ref,
                         const char *option) {
    const char *list_key =
        field_get_referenced_list(field_is_set(&ref->field) ? ref->field.item : &ref->field);
    const Json *item = nullptr;
    if (list_key)
        item = *option ? draft_portrait_write_item(out, document, list_key, option) : nullptr;
    else if (FIELD_REF_HAS_ANY_KEY(ref, "model", "colour"))
        draft_portrait_write_option(out, document, ref, option);
    else if (field_ref_has_key(ref, "theme"))
        write_theme_swatch(out, option);
    write_name(out, item ? keyed_item_get_name(item) : field_get_option_label(ref, option));
}

static void write_options(Buffer *out, const Document *document, const FieldRef *ref) {
    const char *option;
    if (!field_options_get(document, ref, 0))
        html_append(out, "<p class=note>%s</p>",
                    _("This game has no abilities yet. Add them under Game."));
    for (int32_t i = 0; (option = field_options_get(document, ref, i)); i++) {
        editor_begin_button(out, &(EditorButton){.classes = "picker-item",
                                                 .verb = EDITOR_CHOOSE_OPTION,
                                                 .value = i,
                                                 .path = ref->path,
                                                 .toggle = toggle_from_bool(
                                                     field_options_is_selected(document, ref, i))});
        picker_write_option(out, document, ref, option);
        html_append(out, "</button>");
    }
}

static void write_absent_stats(Buffer *out, const FieldRef *stats) {
    FieldRef stat;
    for (int32_t i = 0; field_ref_get_child(&stat, stats, i); i++) {
        if (stat.json) continue;
        editor_begin_button(out, &(EditorButton){.classes = "line",
                                                 .verb = EDITOR_CHOOSE_OPTION,
                                                 .value = i,
                                                 .path = stats->path});
        html_append(out, "<span class=label>%s <small>%s</small></span></button>",
                    field_get_title(&stat).text, field_get_help(&stat));
    }
}

static void write_absent_damage_types(Buffer *out, const Document *document,
                                      const FieldRef *resistances) {
    html_append(out, "<p class=note>%s</p>",
                _("These are the damage types that this game's attacks deal."));
    const char *type;
    for (int32_t i = 0; (type = field_options_get(document, resistances, i)); i++) {
        if (json_get_member(resistances->json, type)) continue;
        editor_write_button(out, &(EditorButton){.label = type,
                                                 .classes = "line",
                                                 .verb = EDITOR_CHOOSE_OPTION,
                                                 .value = i,
                                                 .path = resistances->path});
    }
}

static int32_t count_built_in_items(const Pack *pack, const FieldRef *new_item) {
    if (field_ref_has_key(new_item, "maps")) return pack->map_count;
    if (field_ref_has_key(new_item, "heroes")) return pack->hero_count;
    if (field_ref_has_key(new_item, "abilities")) return pack->ability_count;
    return field_ref_has_key(new_item, "towers") ? pack->tower_count : pack->enemy_count;
}

static void write_built_in_item(Buffer *out, const Pack *pack, int32_t game_index,
                                const FieldRef *new_item, int32_t index) {
    editor_begin_button(out, &(EditorButton){.classes = "picker-item",
                                             .verb = EDITOR_ADD_ITEM,
                                             .value = game_index,
                                             .amount = index,
                                             .path = field_path_get_parent(&new_item->path)});
    const char *name;
    if (field_ref_has_key(new_item, "maps")) {
        write_theme_swatch(out, pack->maps[index].theme);
        name = pack->maps[index].name;
    } else if (field_ref_has_key(new_item, "heroes")) {
        draft_portrait_write_hero(out, &pack_get_hero_tower(pack, index)->appearance);
        name = pack_get_hero_tower(pack, index)->name;
    } else if (field_ref_has_key(new_item, "abilities")) {
        name = pack->abilities[index].name;
    } else {
        bool is_tower = field_ref_has_key(new_item, "towers");
        portrait_key_write_canvas(
            out, &(PortraitKey){.subject = is_tower ? PORTRAIT_TOWER : PORTRAIT_ENEMY,
                                .game = game_index,
                                .index = index});
        name = is_tower ? pack->towers[index].name : pack->enemies[index].name;
    }
    write_name(out, pack_text_translate(pack, name));
    html_append(out, "</button>");
}

/* Returns nullptr for a tower or an enemy, which always starts as a copy. */
static const char *get_blank_item_label(const FieldRef *new_item) {
    if (field_ref_has_key(new_item, "maps")) return _("A blank map");
    if (field_ref_has_key(new_item, "heroes")) return _("A plain hero");
    return field_ref_has_key(new_item, "abilities") ? _("A plain ability") : nullptr;
}

static void write_item_sources(Buffer *out, const View *view, const FieldRef *new_item) {
    if (get_blank_item_label(new_item))
        editor_write_button(out, &(EditorButton){.label = get_blank_item_label(new_item),
                                                 .icon = ICON("plus"),
                                                 .classes = "primary line",
                                                 .verb = EDITOR_ADD_ITEM,
                                                 .value = ITEM_SOURCE_BLANK,
                                                 .path = field_path_get_parent(&new_item->path)});
    for (int32_t game_index = 0; game_index < view->game_count; game_index++) {
        const Pack *pack = view->games[game_index].pack;
        if (!pack || !count_built_in_items(pack, new_item)) continue;
        /* TRANSLATORS: The heading over the towers, enemies or maps of a built-in game. */
        Text heading = TR("From {game}", ARG_TEXT("game", pack_text_translate(pack, pack->name)));
        html_append(out, "<h3>%s</h3>", heading.text);
        for (int32_t i = 0; i < count_built_in_items(pack, new_item); i++)
            write_built_in_item(out, pack, game_index, new_item, i);
    }
}

void picker_write_page(Buffer *out, const View *view, const Document *document,
                       const FieldRef *page) {
    html_append(out, "<div class=picker>");
    if (field_ref_is_keyed(page))
        write_item_sources(out, view, page);
    else if (page->field.kind == FIELD_RESISTANCES)
        write_absent_damage_types(out, document, page);
    else if (field_ref_is_sparse(page))
        write_absent_stats(out, page);
    else
        write_options(out, document, page);
    html_append(out, "</div>");
}
