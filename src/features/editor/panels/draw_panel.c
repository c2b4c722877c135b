#include "features/editor/panels/draw_panel.h"

#include "features/editor/document/field_options.h"
#include "features/editor/panels/editor_widgets.h"
#include "features/editor/panels/field_labels.h"
#include "features/editor/panels/picker_panel.h"

static const char SCENERY_HINT[] = N_("Scenery takes no tower, and blocks the way in a field.");
static const char HEIGHT_HINT[] = N_("Height can add range and block fire, if the rules say so.");

static const struct {
    const char *label, *icon, *hint;
} TOOL_INFO[TOOL_COUNT] = {
    [TOOL_GROUND] = {NC_("editor tool", "Ground"), ICON("eraser"),
                     N_("Most towers stand on ground. It also rubs out.")},
    [TOOL_SKY] = {NC_("editor tool", "Sky"), ICON("cloud"), N_("Carve the island's outline.")},
    [TOOL_WATER] = {NC_("editor tool", "Water"), ICON("droplet"),
                    N_("A road crosses water by a bridge.")},
    [TOOL_MUD] = {NC_("editor tool", "Mud"), ICON("footprints"),
                  N_("Mud takes no tower, and slows enemies in a field.")},
    [TOOL_ROCK] = {NC_("editor tool", "Rock"), ICON("mountain"), SCENERY_HINT},
    [TOOL_TREES] = {NC_("editor tool", "Trees"), ICON("tree-pine"), SCENERY_HINT},
    [TOOL_CROPS] = {NC_("editor tool", "Crops"), ICON("sprout"), SCENERY_HINT},
    [TOOL_HOUSE] = {NC_("editor tool", "House"), ICON("house"), SCENERY_HINT},
    [TOOL_LANDMARK] = {NC_("editor tool", "Landmark"), ICON("star"), N_("Each theme has its own.")},
    [TOOL_RAISE] = {NC_("editor tool", "Raise"), ICON("arrow-up"), HEIGHT_HINT},
    [TOOL_LOWER] = {NC_("editor tool", "Lower"), ICON("arrow-down"), HEIGHT_HINT},
    [TOOL_ROAD] = {NC_("editor tool", "Road"), ICON("route"),
                   N_("Press to add a corner. Drag a corner to move it.")},
    [TOOL_CUT] = {NC_("editor tool", "Cut"), ICON("scissors"),
                  N_("Press a road to end it there, or its start to remove it.")},
    [TOOL_ENTRY] = {NC_("editor tool", "Entry"), ICON("log-in"),
                    N_("Press to place or remove a way in.")},
    [TOOL_EXIT] = {NC_("editor tool", "Exit"), ICON("flag"),
                   N_("Press to place or remove what you defend.")},
    [TOOL_OBSTACLE] =
        {NC_("editor tool", "Obstacle"), ICON("pickaxe"),
         N_("Press rock, trees or crops to let the player clear them for this cost.")},
    [TOOL_PAN] = {NC_("editor tool", "Move"), ICON("move"), N_("Drag to move the view.")},
};

const char *draw_panel_get_tool_label(CanvasTool tool) {
    return i18n_translate(TOOL_INFO[tool].label);
}

const char *draw_panel_get_tool_hint(CanvasTool tool) {
    return i18n_translate(TOOL_INFO[tool].hint);
}

static void write_palette(Buffer *out, const MapCanvas *canvas) {
    html_append(out, "<div class=palette role=group aria-label='%s'>", _("Tools"));
    for (int32_t i = 0; i < PALETTE_SIZE; i++) {
        CanvasTool tool = map_canvas_get_palette_tool(canvas, i);
        editor_write_button(
            out, &(EditorButton){.label = draw_panel_get_tool_label(tool),
                                 .icon = TOOL_INFO[tool].icon,
                                 .classes = text_format("paint-%d", (int)tool).text,
                                 .verb = EDITOR_SELECT_TOOL,
                                 .value = i,
                                 .toggle = toggle_from_bool(tool == canvas->stroke.tool)});
    }
    html_append(out, "</div>");
}

static void write_road_buttons(Buffer *out, const MapCanvas *canvas) {
    int32_t road_count = canvas->editable.map.road_count;
    html_append(out, "<div class='button-group roads' role=group aria-label='%s'>", _("Roads"));
    for (int32_t i = 0; i < min32(road_count + 1, MAP_ENTRIES_MAX); i++) {
        Text label =
            i < road_count ? TR("Road {number}", ARG_INT("number", i + 1)) : TR("New road");
        editor_write_button(
            out, &(EditorButton){.label = label.text,
                                 .classes = "",
                                 .verb = EDITOR_SELECT_ROAD,
                                 .value = i,
                                 .toggle = toggle_from_bool(i == canvas->stroke.road_index)});
    }
    html_append(out, "</div>");
}

static void write_road_options(Buffer *out, const MapCanvas *canvas) {
    const char *angles[] = {C_("of a road", "Right angles"), C_("of a road", "Diagonals")};
    ui_write_button_group(out,
                          &(ButtonGroup){.label = C_("of a road", "Turns"),
                                         .labels = angles,
                                         .count = COUNT_OF(angles),
                                         .selected_index = canvas->stroke.uses_diagonals,
                                         .action = editor_action_make(EDITOR_SET_DIAGONALS, 0)});
    if (canvas->editable.map.road_count < 2 && canvas->stroke.road_index == 0) return;
    const char *modes[JUNCTION_COUNT] = {C_("another road", "Cross"),
                                         C_("another road", "Fork or merge")};
    ui_write_button_group(out,
                          &(ButtonGroup){.label = _("On another road"),
                                         .labels = modes,
                                         .count = JUNCTION_COUNT,
                                         .selected_index = (int32_t)canvas->stroke.junction_mode,
                                         .action = editor_action_make(EDITOR_SELECT_JUNCTION, 0)});
}

static void write_obstacle_cost(Buffer *out, const MapCanvas *canvas) {
    const char *label = _("Cost to clear");
    Action action = editor_action_make(EDITOR_SET_OBSTACLE_COST, 0);
    html_append(out, "<div class=setting><span>%s</span><div>", label);
    editor_write_stepper(out, action, label, -1);
    html_append(out, "<input type=number autocomplete=off aria-label='%s' min=0 max=%d value=%d",
                label, PRICE_MAX, canvas->stroke.obstacle_cost);
    action_write_attribute(out, &action);
    html_append(out, ">");
    editor_write_stepper(out, action, label, 1);
    html_append(out, "</div></div>");
}

static void write_brush_buttons(Buffer *out, const MapCanvas *canvas) {
    const char *labels[BRUSH_COUNT] = {C_("brush", "Fine"), C_("brush", "Wide"),
                                       C_("brush", "Box")};
    ui_write_button_group(out,
                          &(ButtonGroup){.label = _("Brush"),
                                         .labels = labels,
                                         .count = BRUSH_COUNT,
                                         .selected_index = (int32_t)canvas->stroke.brush,
                                         .action = editor_action_make(EDITOR_SELECT_BRUSH, 0)});
}

static void write_map_kind_buttons(Buffer *out, const MapCanvas *canvas) {
    /* TRANSLATORS: The caption over the buttons "Roads" and "Open field". */
    const char *caption = _("Enemies cross by");
    const char *labels[] = {_("Roads"), _("Open field")};
    html_append(out, "<p class=note>%s</p>", caption);
    ui_write_button_group(out,
                          &(ButtonGroup){.label = caption,
                                         .labels = labels,
                                         .count = COUNT_OF(labels),
                                         .selected_index = canvas->is_open_field,
                                         .action = editor_action_make(EDITOR_SET_OPEN_FIELD, 0)});
}

static void write_theme_link(Buffer *out, const Document *document) {
    FieldRef map = document_get_map(document), theme = field_ref_get_member(&map, "theme");
    editor_begin_button(
        out, &(EditorButton){.classes = "line", .verb = EDITOR_OPEN_PAGE, .path = theme.path});
    html_append(out, "<span class=label>%s</span>", field_get_title(&theme).text);
    picker_write_option(out, document, &theme, field_options_get_selected(&theme));
    html_append(out, "</button>");
}

static void write_size_slider(Buffer *out, MapAxis axis, int32_t cell_count) {
    bool is_width = axis == MAP_AXIS_WIDTH;
    const char *label = is_width ? _("Width") : C_("of a map", "Height");
    Text caption = is_width ? TR("Width {cells}", ARG_INT("cells", cell_count))
                            : TR("Height {cells}", ARG_INT("cells", cell_count));
    Action action = editor_action_make(EDITOR_RESIZE_MAP, (int32_t)axis);
    html_append(out, "<div class='setting size'><span>%s</span><div>", caption.text);
    editor_write_stepper(out, action, label, -1);
    html_append(out, "<input type=range aria-label='%s' min=%d max=%d value=%d", label,
                EDITABLE_MAP_SIDE_MIN, BOARD_SIDE_MAX, cell_count);
    action_write_attribute(out, &action);
    html_append(out, ">");
    editor_write_stepper(out, action, label, 1);
    html_append(out, "</div></div>");
}

void draw_panel_write(Buffer *out, const EditorViewModel *model) {
    const MapCanvas *canvas = model->canvas;
    html_append(out, "<div id=drawing class='body stack'>");
    write_palette(out, canvas);
    if (canvas_tool_edits_roads(canvas->stroke.tool))
        write_road_buttons(out, canvas);
    else if (canvas->stroke.tool == TOOL_OBSTACLE)
        write_obstacle_cost(out, canvas);
    else
        write_brush_buttons(out, canvas);
    if (canvas->stroke.tool == TOOL_ROAD) write_road_options(out, canvas);
    write_map_kind_buttons(out, canvas);
    write_theme_link(out, model->document);
    write_size_slider(out, MAP_AXIS_WIDTH, canvas->editable.map.width);
    write_size_slider(out, MAP_AXIS_HEIGHT, canvas->editable.map.height);
    html_append(out, "</div>");
}
