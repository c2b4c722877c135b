/* The state that the panels display. The application keeps one View and updates it; panels only
 * read it.
 *
 * Memory: a View owns no allocation. Its pointers are borrowed from the application, which keeps
 * them valid until it replaces them. */
#pragma once

#include "base/i18n.h"
#include "defense/defense.h"
#include "invaders/invaders.h"
#include "ui/keyboard_layout.h"
#include "ui/settings.h"
#include "ui/slot.h"

typedef enum {
    SCREEN_TITLE,
    SCREEN_CAMPAIGN,
    SCREEN_QUICK_PLAY,
    SCREEN_EDITOR,
    SCREEN_PLAY,
    SCREEN_COUNT
} Screen;

/* The simulation does not advance while a dialog is open. */
typedef enum {
    DIALOG_NONE,
    DIALOG_MENU,
    DIALOG_RESULTS, /* The application opens it when a run ends. */
    DIALOG_SETTINGS,
    DIALOG_ALMANAC,
    DIALOG_SAVED_RUNS,
    DIALOG_HEROES,
    DIALOG_FIRST_FEATURE, /* One for each feature follows. */
    DIALOG_COUNT = DIALOG_FIRST_FEATURE + (int)FEATURE_COUNT
} Dialog;

static inline Dialog dialog_from_feature(FeatureId id) {
    /* NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): these values have no names. */
    return (Dialog)(DIALOG_FIRST_FEATURE + (int)id);
}

typedef enum { DEVICE_MOUSE, DEVICE_TOUCH, DEVICE_KEYBOARD, DEVICE_GAMEPAD } InputDevice;

/* Multipliers of the simulation rate, in ascending order. */
constexpr int32_t SPEED_COUNT = 4;
extern const int32_t SPEEDS[SPEED_COUNT];

typedef struct {
    Medal medals[DIFFICULTY_COUNT]; /* Won in the campaign. Any one unlocks the next map. */
    int32_t best_round[DIFFICULTY_COUNT];
    int64_t best_score[DIFFICULTY_COUNT];
} MapRecord;

/* Returns an index into GameEntry.records, where the records of assisted runs follow all others. */
static inline int32_t map_record_get_index(const Pack *pack, int32_t map, bool assisted) {
    return assisted ? pack->map_count + map : map;
}

typedef struct {
    const char *name, *description; /* Source text: see ui/pack_text.h. */
    const Pack *pack;               /* nullptr for a game that is not a tower defense. */
    const MapRecord *records;       /* Two for each of the pack's maps: see map_record_get_index. */
    bool listed;                    /* Selectable: built in, or in the player's library. */
} GameEntry;

/* A run that is saved or finished. */
typedef struct {
    char player[PLAYER_NAME_SIZE], game[64], map[64]; /* Display names, stored untranslated. */
    Difficulty difficulty;
    int32_t round, lives;
    int64_t score;
} RunSummary;

typedef struct {
    int32_t kind;  /* The tower kind being placed, or -1. */
    bool is_wall;  /* Walls are placed by dragging, and placement stays active afterward. */
    bool has_cell; /* Whether `cell` is set. `result` is the validation of building there. */
    Cell cell;
    CommandResult result;
} Placement;

typedef enum { AIM_KIND_NONE, AIM_KIND_HERO, AIM_KIND_ABILITY } AimKind;

/* The selected hero or ability, whose command awaits confirmation. It excludes a Placement and a
 * selected cell. A zeroed Aim is none. */
typedef struct {
    AimKind kind;
    int32_t ability; /* An index into Pack.abilities. */
    bool needs_cell; /* False for an instant ability, and for a hero that can only be inspected. */
    bool has_cell;   /* Whether `cell` is set. */
    Cell cell;
    CommandResult result; /* On `cell`; without one, the rejection that every cell would meet. */
} Aim;

constexpr int32_t NOTICES_MAX = 3;
constexpr int32_t DIALOG_DEPTH_MAX = 4;

typedef struct {
    int32_t id;
    bool is_success;
    char text[1024];
} Notice;

/* Text that a CSS animation shows briefly. A new `serial` restarts it, and 0 means no message. */
typedef struct {
    int32_t serial;
    char text[256], detail[256];
} TransientMessage;

typedef struct {
    /* Set by the application. */
    Screen screen;
    InputDevice device; /* The last one used. */
    Settings settings;
    KeyboardLayout keyboard_layout;
    const GameEntry *games;
    int32_t game_count;           /* Of built-in games. Custom ones follow them in `games`. */
    int32_t game;                 /* The index of the game that is selected or in play. */
    const RunSummary *saved_runs; /* Unfinished; newest first. */
    const RunSummary *results;    /* Finished, on the map and difficulty in play; best first. */
    int32_t saved_run_count, result_count;
    int32_t own_result_index; /* The run in play among `results`, or -1. */
    const Defense *defense;   /* The tower defense in play on SCREEN_PLAY; otherwise nullptr. */
    const Invaders *invaders; /* Likewise. */
    int64_t best_score;       /* The high score in Invaders. */
    bool campaign, assisted, paused;
    bool has_unfinished_run; /* Restarting would discard commands or time, wherever the timeline is.
                              */
    int32_t speed;
    Placement placement;
    Aim aim;
    bool has_selection; /* The tower or the obstacle on `selection` is selected. */
    Cell selection;
    bool has_cursor; /* The keyboard or gamepad cursor is on `cursor`. */
    Cell cursor;
    void (*write_slot)(void *context, UiSlot slot, Buffer *out); /* May be nullptr. */
    void *slot_context;

    /* Maintained by the functions below and by ui/announcer.h. */
    Dialog dialogs[DIALOG_DEPTH_MAX]; /* A stack of `dialog_depth` dialogs. */
    int32_t dialog_depth;
    int32_t tab, entry; /* The selection in the topmost dialog. */
    int32_t rebinding;  /* The Binding that captures the next key, or -1. */
    Notice notices[NOTICES_MAX];
    int32_t notice_count;
    int32_t serial; /* The last id given to a Notice or a TransientMessage. */
    TransientMessage banner, rejection, announcement;
    /* These are announced too. Neither replaces `announcement` before it has reached the page. */
    TransientMessage boss_warning, ability_announcement;
    int32_t next_leak_report_tick;
    AbilityMask ready_abilities; /* As last announced. */
} View;

/* Appends one panel's HTML to `out`. */
typedef void PanelWriter(Buffer *out, const View *view);

/* Initializes `view` to the title screen, with default settings and no games. */
void view_init(View *view);

/* Switches to `screen`. Closes all dialogs and clears the placement, the aim, the selection, the
 * cursor, the banner, the rejection tooltip and any success notice. */
void view_show_screen(View *view, Screen screen);

/* Returns the topmost dialog, or DIALOG_NONE. */
Dialog view_get_dialog(const View *view);

/* Pushes `dialog`, unless it is on top or the stack is full. Once the run is over, DIALOG_MENU
 * opens the results instead. */
void view_open_dialog(View *view, Dialog dialog);

/* Pops the topmost dialog, if there is one. */
void view_close_dialog(View *view);

/* Applies `action` if it changes only the View, and returns whether it did; the settings may then
 * need storing. `text` is the value of the field or slider that sent it, or "". */
bool view_apply_action(View *view, const Action *action, const char *text);

/* Offers a KeyboardEvent.code to the binding that is being rebound. Returns whether there was one,
 * in which case the key press is consumed. Escape and Tab cancel the rebinding, and Shift, which
 * modifies other input, leaves it waiting. */
bool view_capture_key(View *view, const char *key);

/* Returns the key of `binding` in the player's keyboard layout, for format_key_name(). */
const char *view_get_bound_key(const View *view, Binding binding);

/* Likewise for the binding whose action has `kind` and `value`. Returns nullptr if none has. */
const char *view_find_action_key(const View *view, ActionKind kind, int32_t value);

/* Shows `message` until the player dismisses it. The same text never shows twice at once, and the
 * oldest notice is removed when there are NOTICES_MAX. */
void view_show_error(View *view, Message message);

/* Likewise, but the next notice or screen also removes it. */
void view_show_success(View *view, Message message);

/* Returns the pack in play, or else the selected game's, which is nullptr for an arcade game. */
const Pack *view_get_pack(const View *view);

/* Returns the status of the run in play, or nullptr if there is none. */
const GameStatus *view_get_status(const View *view);

bool view_is_run_over(const View *view);

/* Returns the selected tower, or nullptr. It is valid until the game next changes. */
const Tower *view_get_selected_tower(const View *view);

/* Likewise for the selected obstacle and the selected hero, which need not be placed yet. */
const Obstacle *view_get_selected_obstacle(const View *view);
const Hero *view_get_selected_hero(const View *view);

/* Returns the hero if it is standing on or crossing `cell`, or nullptr. Requires `view->defense`.
 */
const Hero *view_get_hero_at(const View *view, Cell cell);

/* Returns whether a tower is being placed, or the hero or an ability is being aimed at a cell. */
bool view_is_targeting_cell(const View *view);

/* Returns whether the inspector is open, for a placement, an aim or a selection. */
bool view_is_inspecting(const View *view);

/* Returns whether a menu screen or a dialog is in front of the board. */
bool view_is_in_menus(const View *view);

/* Returns whether the player lets time pass: there is no pause and no dialog. */
bool view_is_time_running(const View *view);

/* Appends what the features write for `slot`. */
void view_write_slot(Buffer *out, const View *view, UiSlot slot);
