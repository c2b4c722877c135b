/* The player's preferences and key bindings. The application stores them between visits. */
#pragma once

#include "base/text.h"
#include "ui/action.h"

/* Stored by index, so new values go at the end. */
typedef enum {
    SETTING_MUSIC_VOLUME,   /* 0 to 100. */
    SETTING_EFFECTS_VOLUME, /* 0 to 100. */
    SETTING_QUALITY,        /* 0 adapts to the frame time; 1 to 3 are low, medium and high. */
    SETTING_COLOR_THEME,    /* A ColorTheme. */
    SETTING_MOTION,         /* A MotionPreference. */
    SETTING_AUTO_START,
    SETTING_TOP_DOWN_VIEW,
    SETTING_DIFFICULTY,     /* Of the next run. */
    SETTING_TUTORIAL_STEP,  /* The number of completed tutorial steps. */
    SETTING_ARCADE_PALETTE, /* An ArcadePalette. */
    SETTING_AIDS,           /* Whether rewind, forecast and hint are offered. */
    SETTING_FORECAST,       /* Whether an assisted run shows its forecast. */
    SETTING_HERO,           /* Of the next run, as an index into the heroes of its pack. */
    SETTING_FINISHED_TIPS,  /* A bit for each first-use tip that is not shown again. */
    SETTING_COUNT
} Setting;

typedef enum {
    COLOR_THEME_DAY,
    COLOR_THEME_DUSK,
    COLOR_THEME_HIGH_CONTRAST,
    COLOR_THEME_COUNT
} ColorTheme;

typedef enum {
    MOTION_PREFERENCE_SYSTEM,
    MOTION_PREFERENCE_REDUCED,
    MOTION_PREFERENCE_FULL,
    MOTION_PREFERENCE_COUNT
} MotionPreference;

constexpr int32_t TUTORIAL_STEP_COUNT = 3;
constexpr int32_t ALL_TIPS_MASK = 0xFFFF; /* It has spare bits for further tips. */
constexpr int32_t TOWER_HOTKEY_COUNT = 12;
constexpr int32_t TOWER_DIGIT_KEY_COUNT = 9; /* Of those, the ones that default to a digit. */
constexpr int32_t ABILITY_HOTKEY_COUNT = 8;

typedef struct {
    int32_t default_value, max_value; /* The minimum is 0. */
} SettingInfo;

extern const SettingInfo SETTING_INFO[SETTING_COUNT];

/* Stored by index, so new values go at the end. */
typedef enum {
    BINDING_START_WAVE,
    BINDING_PAUSE,
    BINDING_SPEED,
    BINDING_AUTO_START,
    BINDING_UNDO,
    BINDING_UPGRADE_FIRST,
    BINDING_UPGRADE_SECOND,
    BINDING_TARGETING,
    BINDING_SELL,
    BINDING_UP,
    BINDING_DOWN,
    BINDING_LEFT,
    BINDING_RIGHT,
    BINDING_CONFIRM,
    BINDING_ROTATE_LEFT,
    BINDING_ROTATE_RIGHT,
    BINDING_ZOOM_IN,
    BINDING_ZOOM_OUT,
    BINDING_FIT,
    BINDING_TOP_DOWN_VIEW,
    BINDING_TOWER, /* The first of TOWER_DIGIT_KEY_COUNT. */
    BINDING_SHIP_LEFT = BINDING_TOWER + TOWER_DIGIT_KEY_COUNT,
    BINDING_SHIP_RIGHT,
    BINDING_SHIP_FIRE,
    BINDING_ARCADE_RESTART,
    BINDING_PREVIOUS_WAVE,
    BINDING_NEXT_WAVE,
    BINDING_FORECAST,
    BINDING_HINT,
    BINDING_TENTH_TOWER, /* The first of the remaining tower hotkeys. */
    BINDING_HERO = BINDING_TENTH_TOWER + TOWER_HOTKEY_COUNT - TOWER_DIGIT_KEY_COUNT,
    BINDING_ABILITY, /* The first of ABILITY_HOTKEY_COUNT. */
    BINDING_COUNT = BINDING_ABILITY + ABILITY_HOTKEY_COUNT
} Binding;

/* A bit set of the game types in which a binding is active. Two bindings conflict only if they
 * share a key and a scope. */
typedef enum {
    BINDING_SCOPE_NONE = 0,
    BINDING_SCOPE_DEFENSE = 1,
    BINDING_SCOPE_ARCADE = 2,
    BINDING_SCOPE_ALL = 3
} BindingScope;

typedef struct {
    const char *label; /* A msgid. Display it through settings_get_binding_label(). */
    const char *default_key;
    BindingScope scope;
    Action action;
} BindingInfo;

extern const BindingInfo BINDING_INFO[BINDING_COUNT];

/* In bytes, including the NUL. */
constexpr size_t KEY_CODE_SIZE = 24;
constexpr size_t PLAYER_NAME_SIZE = 64;

typedef struct {
    int32_t values[SETTING_COUNT];
    char keys[BINDING_COUNT][KEY_CODE_SIZE]; /* KeyboardEvent.code values. */
    char player_name[PLAYER_NAME_SIZE];      /* Empty until the player enters one. */
} Settings;

/* Restore the defaults of everything, or of the keys alone. */
void settings_reset(Settings *settings);
void settings_reset_keys(Settings *settings);

/* For settings that were stored with only the first `stored_count` bindings: moves each later
 * binding whose default key the player has taken to a default key that the player has vacated. */
void settings_resolve_added_bindings(Settings *settings, int32_t stored_count);

/* Returns the `hero_number` of a GameSetup for a new run of a pack with `hero_count` heroes. */
int32_t settings_get_hero_number(const Settings *settings, int32_t hero_count);

/* Returns the translated name of what `binding` does. */
Text settings_get_binding_label(Binding binding);

/* Returns the first binding of `key` in `scope`, or -1. Escape and Tab cannot be bound. */
int32_t settings_find_binding(const Settings *settings, const char *key, BindingScope scope);

/* Returns the binding whose action has `kind` and `value`, or -1. */
int32_t settings_find_action_binding(ActionKind kind, int32_t value);

/* Returns another binding with the same key as `binding` in an overlapping scope, or -1. */
int32_t settings_find_conflict(const Settings *settings, Binding binding);
