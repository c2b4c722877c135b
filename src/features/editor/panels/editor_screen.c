#include "features/editor/panels/editor_screen.h"

#include "features/editor/panels/draw_panel.h"
#include "features/editor/panels/editor_widgets.h"
#include "features/editor/panels/form_panel.h"
#include "features/editor/panels/level_test_panel.h"
#include "ui/hud.h"

/* ---- The toolbar ---- */

static void write_history_button(Buffer *out, const Document *document,
                                 HistoryDirection direction) {
    bool is_undo = direction == HISTORY_UNDO;
    editor_write_button(
        out, &(EditorButton){.label = is_undo ? _("Undo") : _("Redo"),
                             .icon = is_undo ? ICON("undo-2") : ICON("redo-2"),
                             .verb = EDITOR_STEP_HISTORY,
                             .value = direction,
                             .disabled = !edit_history_can_step(&document->history, direction)});
}

static void write_toolbar(Buffer *out, const EditorViewModel *model) {
    html_append(out, "<div class=editor-bar>");
    editor_write_button(out, &(EditorButton){_("Home"), ICON("house"), .verb = EDITOR_LEAVE});
    write_history_button(out, model->document, HISTORY_UNDO);
    write_history_button(out, model->document, HISTORY_REDO);
    html_append(out, "<b class=outlined translate=no>%s</b>",
                keyed_item_get_name(model->document->root));
    view_write_slot(out, model->view, UI_SLOT_EDITOR_TOOLBAR);
    hud_write_camera_controls(out, model->view);
    editor_write_button(out, &(EditorButton){_("Share"), ICON("share-2"), .verb = EDITOR_SHARE});
    editor_write_button(out,
                        &(EditorButton){_("Play"), ICON("play"), "primary", .verb = EDITOR_PLAY});
    html_append(out, "</div>");
}

/* ---- The hint ---- */

static bool has_error(const EditorViewModel *model) {
    return !model->is_validating && !model->validation->pack;
}

/* Returns whether the map's route is unfinished, which calls for instructions, not for an error. */
static bool is_route_unfinished(const EditorViewModel *model) {
    bool has_route_ends = editable_map_has_route_ends(&model->canvas->editable);
    if (model->is_validating) return !has_route_ends;
    FieldPath map = document_get_map(model->document).path;
    return has_error(model) && field_path_starts_with(&model->validation->error_path, &map) &&
           (!has_route_ends || model->canvas->is_drawing);
}

static const char *get_hint(const EditorViewModel *model) {
    const MapCanvas *canvas = model->canvas;
    if (model->is_island_delayed) return _("Raising the island…");
    if (!is_route_unfinished(model)) return draw_panel_get_tool_hint(canvas->stroke.tool);
    if (canvas->is_open_field) return _("A field needs an entry and an exit.");
    if (canvas->editable.map.road_count > 0) return _("Now press where the road goes next.");
    return _("Draw a road: press where the enemies come in.");
}

static CanvasTool get_tile_tool(const Tile *tile) {
    if (tile->entry) return TOOL_ENTRY;
    if (tile->exit) return TOOL_EXIT;
    return tile->road ? TOOL_ROAD : (CanvasTool)tile->terrain;
}

static void write_cursor_description(Buffer *out, const EditorViewModel *model) {
    const Map *map = &model->canvas->editable.map;
    Cell cursor = model->view->cursor;
    if (!model->view->has_cursor || !map_contains(map, cursor.x, cursor.y)) return;
    CanvasTool tool = get_tile_tool(map_get_tile(map, cursor.x, cursor.y));
    /* TRANSLATORS: A screen reader describes the cell under the cursor, as in "3, 7: Water". */
    Text description = TR("{x}, {y}: {terrain}", ARG_INT("x", cursor.x), ARG_INT("y", cursor.y),
                          ARG_TEXT("terrain", draw_panel_get_tool_label(tool)));
    int32_t obstacle = map_find_obstacle(map, cursor);
    if (obstacle >= 0) {
        description =
            TR("{x}, {y}: {terrain}, cleared for {cost}", ARG_INT("x", cursor.x),
               ARG_INT("y", cursor.y), ARG_TEXT("terrain", draw_panel_get_tool_label(tool)),
               ARG_INT("cost", map->obstacles[obstacle].cost));
    }
    html_append(out, "<span class=visually-hidden>%s</span>", description.text);
}

/* aria-busy keeps screen readers from announcing the state between an edit and its validation. */
static void write_hint(Buffer *out, const EditorViewModel *model) {
    bool needs_route = is_route_unfinished(model);
    html_append(out, "<div class=editor-hint role=status aria-busy=%s>",
                model->is_validating ? "true" : "false");
    if (has_error(model) && !needs_route)
        editor_write_button(out, &(EditorButton){.label = model->validation->error.message,
                                                 .icon = ICON("triangle-alert"),
                                                 .classes = "danger",
                                                 .verb = EDITOR_SHOW_ERROR});
    else if (model->document->location.tab == EDITOR_TAB_DRAW || needs_route)
        html_append(out, "<p>%s</p>", get_hint(model));
    write_cursor_description(out, model);
    html_append(out, "</div>");
}

/* ---- The tabs ---- */

static const struct {
    const char *label, *icon;
    const char *list_key; /* nullptr for the root page. */
} FORM_TABS[] = {
    {NC_("editor tab", "Maps"), ICON("map"), "maps"},
    {NC_("editor tab", "Waves"), ICON("waves"), "waves"},
    {NC_("editor tab", "Towers"), ICON("castle"), "towers"},
    {NC_("editor tab", "Enemies"), ICON("ghost"), "enemies"},
    {NC_("editor tab", "Game"), ICON("settings"), nullptr},
};

/* The Waves tab opens the selected map's own waves if it has any. */
static FieldPath get_form_tab_page(const Document *document, int32_t tab_index) {
    if (!FORM_TABS[tab_index].list_key) return (FieldPath){};
    FieldRef list = document_get_field(document, FORM_TABS[tab_index].list_key);
    FieldRef map = document_get_map(document), map_waves = field_ref_get_member(&map, "waves");
    return field_ref_has_key(&list, "waves") && map_waves.json ? map_waves.path : list.path;
}

/* Returns the tab whose list contains the page, or else the last tab. The search is backward,
 * because a map's own waves are inside Maps but belong to Waves. */
static int32_t find_form_tab(const Document *document) {
    const FieldPath *page = &document->location.page;
    constexpr int32_t ROOT_TAB = COUNT_OF(FORM_TABS) - 1;
    for (int32_t i = ROOT_TAB - 1; i >= 0; i--) {
        FieldPath list = document_get_field(document, FORM_TABS[i].list_key).path;
        FieldPath tab_page = get_form_tab_page(document, i);
        if (field_path_starts_with(page, &list) || field_path_starts_with(page, &tab_page))
            return i;
    }
    return ROOT_TAB;
}

static void write_form_tabs(Buffer *out, const EditorViewModel *model) {
    const Document *document = model->document;
    int32_t selected = document->location.tab == EDITOR_TAB_FORM ? find_form_tab(document) : -1;
    FieldRef page = form_page_resolve(document->root, &document->location.page);
    /* On any other page the Back button takes the focus. */
    bool takes_focus = editor_view_model_needs_focus(model) && !form_page_has_parent(&page);
    for (int32_t i = 0; i < COUNT_OF(FORM_TABS); i++)
        editor_write_button(out, &(EditorButton){.label = i18n_translate(FORM_TABS[i].label),
                                                 .icon = FORM_TABS[i].icon,
                                                 .classes = "",
                                                 .verb = EDITOR_OPEN_PAGE,
                                                 .path = get_form_tab_page(document, i),
                                                 .toggle = toggle_from_bool(i == selected),
                                                 .autofocus = takes_focus && i == selected});
}

static void write_tab(Buffer *out, const Document *document, EditorTab tab, const char *label,
                      const char *icon) {
    editor_write_button(out,
                        &(EditorButton){.label = label,
                                        .icon = icon,
                                        .classes = "",
                                        .verb = EDITOR_SELECT_TAB,
                                        .value = (int32_t)tab,
                                        .toggle = toggle_from_bool(tab == document->location.tab)});
}

static void write_tabs(Buffer *out, const EditorViewModel *model) {
    html_append(out, "<div class='button-group tabs' role=group aria-label='%s'>", _("Pages"));
    write_tab(out, model->document, EDITOR_TAB_DRAW, C_("editor tab", "Draw"), ICON("pencil"));
    write_form_tabs(out, model);
    write_tab(out, model->document, EDITOR_TAB_TEST, C_("editor tab", "Test"), ICON("bot"));
    html_append(out, "</div>");
}

void editor_screen_write(Buffer *out, const EditorViewModel *model) {
    EditorTab tab = model->document->location.tab;
    write_toolbar(out, model);
    write_hint(out, model);
    html_append(out, "<section class='card editor-panel editor-panel-%d' aria-label='%s'>",
                (int)tab, _("Editor"));
    write_tabs(out, model);
    switch (tab) {
    case EDITOR_TAB_DRAW: draw_panel_write(out, model); break;
    case EDITOR_TAB_FORM: form_panel_write(out, model); break;
    case EDITOR_TAB_TEST: level_test_panel_write(out, model); break;
    }
    html_append(out, "</section>");
}
