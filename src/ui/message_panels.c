#include "ui/message_panels.h"

#include "base/integer_math.h"
#include "ui/pack_text.h"
#include "ui/widgets.h"

void message_panel_write_banner(Buffer *out, const View *view) {
    const TransientMessage *banner = &view->banner;
    if (view->screen != SCREEN_PLAY) return;
    if (banner->serial)
        html_append(out, "<p id=banner-%d class='banner outlined'>%s<small>%s</small></p>",
                    banner->serial, banner->text, banner->detail);
    if (view->paused && !view_is_run_over(view)) {
        html_append(out, "<p class=paused>");
        html_append_icon(out, ICON("pause"));
        html_append(out, "%s</p>", _("Paused"));
    }
}

/* Returns why the placement or the aim is rejected on its cell, or nullptr. */
static const char *get_placement_rejection(const View *view) {
    if (view->aim.has_cell) return rejection_get_message(view->aim.result.rejection);
    const Placement *placement = &view->placement;
    if (placement->kind < 0 || !placement->has_cell) return nullptr;
    return rejection_get_message(placement->result.rejection);
}

/* A `serial` of 0 makes the tooltip persistent. */
static void write_rejection_tooltip(Buffer *out, int32_t serial, const char *text) {
    html_append(out, "<p id=tip-%d class='tooltip %s'>", serial, serial ? "transient" : "");
    html_append_icon(out, ICON("ban"));
    html_append(out, "%s</p>", text);
}

void message_panel_write_tooltip(Buffer *out, const View *view) {
    const char *placement_rejection = get_placement_rejection(view);
    if (placement_rejection) write_rejection_tooltip(out, 0, placement_rejection);
    if (view->rejection.serial)
        write_rejection_tooltip(out, view->rejection.serial, view->rejection.text);
    view_write_slot(out, view, UI_SLOT_TOOLTIP);
}

void message_panel_write_notices(Buffer *out, const View *view) {
    for (int32_t i = 0; i < view->notice_count; i++) {
        const Notice *notice = &view->notices[i];
        html_append(out, "<div id=notice-%d class='notice card'>", notice->id);
        html_append_icon(out, notice->is_success ? ICON("circle-check") : ICON("triangle-alert"));
        html_append(out, "<p>%s</p>", notice->text);
        ui_write_button(out,
                        &(Button){.label = _("Dismiss"),
                                  .icon = ICON("x"),
                                  .classes = "plain",
                                  .action = {.kind = ACTION_DISMISS_NOTICE, .value = notice->id},
                                  .icon_only = true});
        html_append(out, "</div>");
    }
}

void message_panel_write_announcement(Buffer *out, const View *view) {
    const TransientMessage *messages[] = {&view->boss_warning, &view->announcement,
                                          &view->ability_announcement};
    for (int i = 0; i < COUNT_OF(messages); i++)
        if (messages[i]->serial)
            html_append(out, "<p id=announcement-%d>%s <span>%s</span></p>", messages[i]->serial,
                        messages[i]->text, messages[i]->detail);
}

static const char *describe_cell(const View *view, Cell cell) {
    static const char *const TERRAIN_NAMES[TERRAIN_COUNT] = {
        NC_("cell", "free ground"), NC_("cell", "sky"),     NC_("cell", "water"),
        NC_("cell", "mud"),         NC_("cell", "rock"),    NC_("cell", "trees"),
        NC_("cell", "crops"),       NC_("cell", "a house"), NC_("cell", "a landmark"),
    };
    const Pack *pack = view_get_pack(view);
    const Map *map = defense_get_map(view->defense);
    if (!map_contains(map, cell.x, cell.y)) return i18n_translate(TERRAIN_NAMES[TERRAIN_SKY]);
    const Tower *tower = defense_get_tower_at(view->defense, cell.x, cell.y);
    const Tile *tile = map_get_tile(map, cell.x, cell.y);
    if (tower) return pack_text_translate(pack, pack->towers[tower->kind].name);
    const Hero *hero = view_get_hero_at(view, cell);
    if (hero) return pack_text_translate(pack, pack->towers[hero->unit.kind].name);
    if (tile->entry) return C_("cell", "an entry");
    if (tile->exit) return C_("cell", "an exit");
    return tile->road ? C_("cell", "road") : i18n_translate(TERRAIN_NAMES[tile->terrain]);
}

void message_panel_write_cursor_status(Buffer *out, const View *view) {
    if (!view->has_cursor) return;
    /* TRANSLATORS: Spoken for the cell under the cursor, as in "4, 7: free ground." */
    html_append_message(out, MSG("{x}, {y}: {contents}.", ARG_INT("x", view->cursor.x),
                                 ARG_INT("y", view->cursor.y),
                                 ARG_TEXT("contents", describe_cell(view, view->cursor))));
    const Obstacle *obstacle =
        defense_get_obstacle_at(view->defense, view->cursor.x, view->cursor.y);
    if (obstacle) {
        Command clear = {.kind = COMMAND_CLEAR, .x = view->cursor.x, .y = view->cursor.y};
        int64_t cost = defense_validate_command(view->defense, clear).cost;
        html_append(out, " %s", TR("Clearing it costs {price}.", ARG_NUMBER("price", cost)).text);
    }
    const char *rejection = get_placement_rejection(view);
    html_append(out, " %s", rejection ? rejection : "");
}
