#include "ui/ui.h"

#include "base/integer_math.h"
#include "ui/ability_bar.h"
#include "ui/almanac.h"
#include "ui/arcade_panels.h"
#include "ui/dock.h"
#include "ui/hero_select.h"
#include "ui/html.h"
#include "ui/hud.h"
#include "ui/inspector.h"
#include "ui/map_select.h"
#include "ui/message_panels.h"
#include "ui/pause_menu.h"
#include "ui/results_dialog.h"
#include "ui/saved_runs_dialog.h"
#include "ui/settings_dialog.h"
#include "ui/title_screen.h"
#include "ui/tower_bar.h"
#include "ui/tutorial.h"
#include "ui/wave_preview_panel.h"

#include <string.h>

static PanelWriter *const SCREENS[SCREEN_COUNT] = {
    [SCREEN_TITLE] = title_screen_write,
    [SCREEN_CAMPAIGN] = map_select_write_campaign,
    [SCREEN_QUICK_PLAY] = map_select_write_quick_play,
};

static PanelWriter *const DIALOGS[DIALOG_COUNT] = {
    [DIALOG_MENU] = pause_menu_write,
    [DIALOG_RESULTS] = results_dialog_write,
    [DIALOG_SETTINGS] = settings_dialog_write,
    [DIALOG_ALMANAC] = almanac_write_dialog,
    [DIALOG_SAVED_RUNS] = saved_runs_dialog_write,
    [DIALOG_HEROES] = hero_select_write_dialog,
};

static void write_screen(Buffer *out, const View *view) {
    if (SCREENS[view->screen]) SCREENS[view->screen](out, view);
    if (view->screen == SCREEN_EDITOR) view_write_slot(out, view, UI_SLOT_SCREEN);
}

static void write_dialog(Buffer *out, const View *view) {
    if (DIALOGS[view_get_dialog(view)]) DIALOGS[view_get_dialog(view)](out, view);
    if (view_get_dialog(view) >= DIALOG_FIRST_FEATURE) view_write_slot(out, view, UI_SLOT_DIALOG);
}

static void write_timeline(Buffer *out, const View *view) {
    view_write_slot(out, view, UI_SLOT_TIMELINE);
}

static void write_forecast(Buffer *out, const View *view) {
    view_write_slot(out, view, UI_SLOT_FORECAST);
}

static void write_tools(Buffer *out, const View *view) {
    view_write_slot(out, view, UI_SLOT_TOOLS);
}

static void write_status(Buffer *out, const View *view) {
    if (view->screen != SCREEN_TITLE && view->screen != SCREEN_EDITOR)
        view_write_slot(out, view, UI_SLOT_STATUS);
}

/* More towers than this, or any ability, select the layouts of web/styles/dock.css. */
static constexpr int32_t SMALL_DOCK_TOWERS_MAX = 9;

static void write_dock_classes(Buffer *out, const View *view) {
    Dock dock = dock_make(view->defense);
    bool has_abilities = dock.ability_count > 0 || defense_get_hero(view->defense);
    if (has_abilities) html_append(out, " has-abilities");
    if (has_abilities || dock.tower_count > SMALL_DOCK_TOWERS_MAX) html_append(out, " large-dock");
}

static void write_root_classes(Buffer *out, const View *view) {
    static const char *const SCREEN_KEYS[SCREEN_COUNT] = {"title", "maps", "maps", "editor",
                                                          "play"};
    static const char *const COLOR_KEYS[COLOR_THEME_COUNT] = {"day", "dusk", "contrast"};
    static const char *const MOTION_KEYS[MOTION_PREFERENCE_COUNT] = {"device", "reduced", "full"};
    static const char *const DEVICE_KEYS[] = {"mouse", "touch", "keyboard", "gamepad"};
    const int32_t *settings = view->settings.values;
    html_append(out, "on-%s colors-%s motion-%s input-%s", SCREEN_KEYS[view->screen],
                COLOR_KEYS[settings[SETTING_COLOR_THEME]], MOTION_KEYS[settings[SETTING_MOTION]],
                DEVICE_KEYS[view->device]);
    if (view->games && !view_get_pack(view) && view->screen != SCREEN_EDITOR)
        html_append(out, " on-arcade");
    view_write_slot(out, view, UI_SLOT_ROOT_CLASSES);
    if (!view->defense) return;
    write_dock_classes(out, view);
    if (view_is_inspecting(view)) html_append(out, " inspecting");
    if (tutorial_get_visible_step(view) >= 0)
        html_append(out, " prompt-%d", tutorial_get_visible_step(view));
}

typedef struct {
    const char *id;
    PanelWriter *write;
    bool needs_defense; /* The panel is empty unless a tower defense is in play. */
    /* Optional. The panel is written again only when this hash changes. */
    uint64_t (*hash_inputs)(const View *view);
} Panel;

/* Values that change on every tick have their own panels, which keeps each patch small. */
static const Panel PANELS[] = {
    {"root", write_root_classes, false, nullptr},
    {"menu", write_screen, false, nullptr},
    {"lives", hud_write_lives, true, nullptr},
    {"cash", hud_write_cash, true, nullptr},
    {"round", hud_write_round, true, nullptr},
    {"score", hud_write_score, true, nullptr},
    {"camera", hud_write_camera_controls, true, nullptr},
    {"system", hud_write_menu_button, false, nullptr},
    {"towers", tower_bar_write, true, nullptr},
    {"abilities", ability_bar_write, true, nullptr},
    {"speed-controls", hud_write_speed_controls, true, nullptr},
    {"start", hud_write_start_button, true, nullptr},
    {"preview", wave_preview_panel_write, true, wave_preview_panel_hash_inputs},
    {"inspector-head", inspector_write_header, true, nullptr},
    {"inspector-totals", inspector_write_totals, true, nullptr},
    {"inspector-body", inspector_write_body, true, nullptr},
    {"prompt", tutorial_write_prompt, true, nullptr},
    {"timeline", write_timeline, false, nullptr},
    {"forecast", write_forecast, true, nullptr},
    {"tools", write_tools, false, nullptr},
    {"status", write_status, false, nullptr},
    {"arcade", arcade_panel_write_hud, false, arcade_panel_hash_inputs},
    {"banner", message_panel_write_banner, false, nullptr},
    {"pointer", message_panel_write_tooltip, true, nullptr},
    {"dialog", write_dialog, false, nullptr},
    {"notices", message_panel_write_notices, false, nullptr},
    {"announcement", message_panel_write_announcement, false, nullptr},
    {"cursor", message_panel_write_cursor_status, true, nullptr},
};

struct Ui {
    Buffer shown[COUNT_OF(PANELS)]; /* The markup that the page has. */
    Buffer scratch;
    uint64_t input_hashes[COUNT_OF(PANELS)];
};

Ui *ui_new(void) {
    return NEW(Ui, 1);
}

void ui_free(Ui *ui) {
    for (int i = 0; i < COUNT_OF(PANELS); i++) buffer_free(&ui->shown[i]);
    buffer_free(&ui->scratch);
    free(ui);
}

void ui_refresh(Ui *ui, const View *view, PanelPatcher *patch, void *context) {
    for (int i = 0; i < COUNT_OF(PANELS); i++) {
        const Panel *panel = &PANELS[i];
        bool is_present = view->defense || !panel->needs_defense;
        if (panel->hash_inputs) {
            uint64_t input_hash = is_present ? panel->hash_inputs(view) : 0;
            if (input_hash == ui->input_hashes[i]) continue;
            ui->input_hashes[i] = input_hash;
        }
        Buffer *shown = &ui->shown[i];
        buffer_truncate(&ui->scratch, 0);
        if (is_present) panel->write(&ui->scratch, view);
        if (strcmp(buffer_get_string(&ui->scratch), buffer_get_string(shown)) == 0) continue;
        buffer_truncate(shown, 0);
        buffer_append_string(shown, buffer_get_string(&ui->scratch));
        patch(context, panel->id, buffer_get_string(shown), shown->length);
    }
}
