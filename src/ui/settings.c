#include "ui/settings.h"

#include "base/i18n.h"
#include "defense/pack/tower_kind.h"
#include "game/game_setup.h"
#include "scene/arcade/arcade_scene.h"

#include <string.h>

const SettingInfo SETTING_INFO[SETTING_COUNT] = {
    [SETTING_MUSIC_VOLUME] = {60, 100},
    [SETTING_EFFECTS_VOLUME] = {80, 100},
    [SETTING_QUALITY] = {0, 3},
    [SETTING_COLOR_THEME] = {COLOR_THEME_DAY, COLOR_THEME_COUNT - 1},
    [SETTING_MOTION] = {MOTION_PREFERENCE_SYSTEM, MOTION_PREFERENCE_COUNT - 1},
    [SETTING_AUTO_START] = {0, 1},
    [SETTING_TOP_DOWN_VIEW] = {0, 1},
    [SETTING_DIFFICULTY] = {DIFFICULTY_NORMAL, DIFFICULTY_COUNT - 1},
    [SETTING_TUTORIAL_STEP] = {0, TUTORIAL_STEP_COUNT},
    [SETTING_ARCADE_PALETTE] = {ARCADE_PALETTE_NEON, ARCADE_PALETTE_COUNT - 1},
    [SETTING_AIDS] = {1, 1},
    [SETTING_FORECAST] = {1, 1},
    [SETTING_HERO] = {0, HEROES_MAX - 1},
    [SETTING_FINISHED_TIPS] = {0, ALL_TIPS_MASK},
};

#define WITH_ACTION(action_kind, argument) .action = {.kind = (action_kind), .value = (argument)}
#define WITH_COMMAND(command_kind, argument)                                                       \
    .action = {.kind = ACTION_COMMAND, .command = {.kind = (command_kind), .choice = (argument)}}
#define TOWER_BINDING(number)                                                                      \
    [BINDING_TOWER + (number) - 1] = {N_("Tower {number}"), "Digit" #number,                       \
                                      BINDING_SCOPE_DEFENSE,                                       \
                                      WITH_ACTION(ACTION_PICK_TOWER, (number) - 1)}
#define LATER_TOWER_BINDING(number, key)                                                           \
    [BINDING_TENTH_TOWER + (number) - 10] = {N_("Tower {number}"), key, BINDING_SCOPE_DEFENSE,     \
                                             WITH_ACTION(ACTION_PICK_TOWER, (number) - 1)}
#define ABILITY_BINDING(number, key)                                                               \
    [BINDING_ABILITY + (number) - 1] = {N_("Ability {number}"), key, BINDING_SCOPE_DEFENSE,        \
                                        WITH_ACTION(ACTION_USE_ABILITY, (number) - 1)}

const BindingInfo BINDING_INFO[BINDING_COUNT] = {
    [BINDING_START_WAVE] = {NC_("key binding", "Start"), "Space", BINDING_SCOPE_DEFENSE,
                            WITH_COMMAND(COMMAND_WAVE, 0)},
    [BINDING_PAUSE] = {N_("Pause"), "KeyP", BINDING_SCOPE_ALL, WITH_ACTION(ACTION_TOGGLE_PAUSE, 0)},
    [BINDING_SPEED] = {NC_("key binding", "Speed"), "KeyF", BINDING_SCOPE_DEFENSE,
                       WITH_ACTION(ACTION_NEXT_SPEED, 0)},
    [BINDING_AUTO_START] = {N_("Auto-start"), "KeyA", BINDING_SCOPE_DEFENSE,
                            WITH_ACTION(ACTION_TOGGLE_SETTING, SETTING_AUTO_START)},
    [BINDING_UNDO] = {N_("Undo"), "KeyZ", BINDING_SCOPE_DEFENSE, WITH_COMMAND(COMMAND_UNDO, 0)},
    [BINDING_UPGRADE_FIRST] = {N_("Upgrade 1"), "KeyU", BINDING_SCOPE_DEFENSE,
                               WITH_ACTION(ACTION_UPGRADE, 0)},
    [BINDING_UPGRADE_SECOND] = {N_("Upgrade 2"), "KeyI", BINDING_SCOPE_DEFENSE,
                                WITH_ACTION(ACTION_UPGRADE, 1)},
    [BINDING_TARGETING] = {N_("Targeting"), "KeyT", BINDING_SCOPE_DEFENSE,
                           WITH_ACTION(ACTION_NEXT_TARGETING, 0)},
    [BINDING_SELL] = {N_("Sell"), "KeyX", BINDING_SCOPE_DEFENSE, WITH_ACTION(ACTION_SELL, 0)},
    [BINDING_UP] = {N_("Cursor up"), "ArrowUp", BINDING_SCOPE_DEFENSE,
                    WITH_ACTION(ACTION_MOVE_CURSOR, DIRECTION_UP)},
    [BINDING_DOWN] = {N_("Cursor down"), "ArrowDown", BINDING_SCOPE_DEFENSE,
                      WITH_ACTION(ACTION_MOVE_CURSOR, DIRECTION_DOWN)},
    [BINDING_LEFT] = {N_("Cursor left"), "ArrowLeft", BINDING_SCOPE_DEFENSE,
                      WITH_ACTION(ACTION_MOVE_CURSOR, DIRECTION_LEFT)},
    [BINDING_RIGHT] = {N_("Cursor right"), "ArrowRight", BINDING_SCOPE_DEFENSE,
                       WITH_ACTION(ACTION_MOVE_CURSOR, DIRECTION_RIGHT)},
    [BINDING_CONFIRM] = {N_("Build or select"), "Enter", BINDING_SCOPE_DEFENSE,
                         WITH_ACTION(ACTION_CONFIRM, 0)},
    [BINDING_ROTATE_LEFT] = {N_("Turn left"), "KeyQ", BINDING_SCOPE_DEFENSE,
                             WITH_ACTION(ACTION_ROTATE, -1)},
    [BINDING_ROTATE_RIGHT] = {N_("Turn right"), "KeyE", BINDING_SCOPE_DEFENSE,
                              WITH_ACTION(ACTION_ROTATE, 1)},
    [BINDING_ZOOM_IN] = {N_("Zoom in"), "Equal", BINDING_SCOPE_DEFENSE,
                         WITH_ACTION(ACTION_ZOOM, 1)},
    [BINDING_ZOOM_OUT] = {N_("Zoom out"), "Minus", BINDING_SCOPE_DEFENSE,
                          WITH_ACTION(ACTION_ZOOM, -1)},
    [BINDING_FIT] = {N_("Whole board"), "Digit0", BINDING_SCOPE_DEFENSE,
                     WITH_ACTION(ACTION_ZOOM, 0)},
    [BINDING_TOP_DOWN_VIEW] = {N_("From above"), "KeyV", BINDING_SCOPE_DEFENSE,
                               WITH_ACTION(ACTION_TOGGLE_SETTING, SETTING_TOP_DOWN_VIEW)},
    TOWER_BINDING(1),
    TOWER_BINDING(2),
    TOWER_BINDING(3),
    TOWER_BINDING(4),
    TOWER_BINDING(5),
    TOWER_BINDING(6),
    TOWER_BINDING(7),
    TOWER_BINDING(8),
    TOWER_BINDING(9),
    [BINDING_SHIP_LEFT] = {N_("Invaders: left"), "ArrowLeft", BINDING_SCOPE_ARCADE,
                           WITH_COMMAND(COMMAND_HOLD, CONTROL_LEFT)},
    [BINDING_SHIP_RIGHT] = {N_("Invaders: right"), "ArrowRight", BINDING_SCOPE_ARCADE,
                            WITH_COMMAND(COMMAND_HOLD, CONTROL_RIGHT)},
    [BINDING_SHIP_FIRE] = {N_("Invaders: fire"), "Space", BINDING_SCOPE_ARCADE,
                           WITH_COMMAND(COMMAND_HOLD, CONTROL_FIRE)},
    [BINDING_ARCADE_RESTART] = {N_("Invaders: play again"), "Enter", BINDING_SCOPE_ARCADE,
                                WITH_ACTION(ACTION_CONFIRM, 0)},
    [BINDING_PREVIOUS_WAVE] = {N_("Back a wave"), "Comma", BINDING_SCOPE_ALL,
                               WITH_ACTION(ACTION_SEEK_WAVE, -1)},
    [BINDING_NEXT_WAVE] = {N_("Forward a wave"), "Period", BINDING_SCOPE_ALL,
                           WITH_ACTION(ACTION_SEEK_WAVE, 1)},
    [BINDING_FORECAST] = {N_("Forecast"), "KeyG", BINDING_SCOPE_DEFENSE,
                          WITH_ACTION(ACTION_FORECAST, 0)},
    [BINDING_HINT] = {N_("Hint"), "KeyH", BINDING_SCOPE_DEFENSE, WITH_ACTION(ACTION_HINT, 0)},
    LATER_TOWER_BINDING(10, "KeyJ"),
    LATER_TOWER_BINDING(11, "KeyK"),
    LATER_TOWER_BINDING(12, "KeyL"),
    [BINDING_HERO] = {N_("Hero"), "KeyW", BINDING_SCOPE_DEFENSE, WITH_ACTION(ACTION_PICK_HERO, 0)},
    ABILITY_BINDING(1, "KeyS"),
    ABILITY_BINDING(2, "KeyD"),
    ABILITY_BINDING(3, "KeyR"),
    ABILITY_BINDING(4, "KeyC"),
    ABILITY_BINDING(5, "KeyB"),
    ABILITY_BINDING(6, "KeyN"),
    ABILITY_BINDING(7, "KeyM"),
    ABILITY_BINDING(8, "KeyY"),
};

void settings_reset(Settings *settings) {
    *settings = (Settings){};
    for (int i = 0; i < SETTING_COUNT; i++) settings->values[i] = SETTING_INFO[i].default_value;
    settings_reset_keys(settings);
}

void settings_reset_keys(Settings *settings) {
    for (int i = 0; i < BINDING_COUNT; i++)
        text_copy(settings->keys[i], KEY_CODE_SIZE, BINDING_INFO[i].default_key);
}

Text settings_get_binding_label(Binding binding) {
    const BindingInfo *info = &BINDING_INFO[binding];
    return i18n_format_message(MSG_FROM(info->label, ARG_INT("number", info->action.value + 1)));
}

int32_t settings_get_hero_number(const Settings *settings, int32_t hero_count) {
    if (hero_count == 0) return 0;
    return settings->values[SETTING_HERO] < hero_count ? settings->values[SETTING_HERO] + 1 : 1;
}

int32_t settings_find_action_binding(ActionKind kind, int32_t value) {
    for (int32_t i = 0; i < BINDING_COUNT; i++)
        if (BINDING_INFO[i].action.kind == kind && BINDING_INFO[i].action.value == value) return i;
    return -1;
}

static int32_t find_binding(const Settings *settings, const char *key, BindingScope scope,
                            int32_t excluded) {
    for (int32_t i = 0; i < BINDING_COUNT; i++)
        if (i != excluded && (BINDING_INFO[i].scope & scope) && strcmp(settings->keys[i], key) == 0)
            return i;
    return -1;
}

int32_t settings_find_binding(const Settings *settings, const char *key, BindingScope scope) {
    return find_binding(settings, key, scope, -1);
}

int32_t settings_find_conflict(const Settings *settings, Binding binding) {
    return find_binding(settings, settings->keys[binding], BINDING_INFO[binding].scope,
                        (int32_t)binding);
}

/* The defaults of a scope are distinct, so while two bindings share a key, one default is unused.
 * The search runs backward, which leaves Space and the arrows for last. */
void settings_resolve_added_bindings(Settings *settings, int32_t stored_count) {
    for (int32_t added = stored_count; added < BINDING_COUNT; added++) {
        BindingScope scope = BINDING_INFO[added].scope;
        char *key = settings->keys[added];
        for (int32_t i = BINDING_COUNT - 1;
             i >= 0 && find_binding(settings, key, scope, added) >= 0; i--)
            if (BINDING_INFO[i].scope & scope)
                text_copy(key, KEY_CODE_SIZE, BINDING_INFO[i].default_key);
    }
}
