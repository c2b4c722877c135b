/* User intents. Every button, key and gamepad input is translated into one Action. */
#pragma once

#include "base/buffer.h"
#include "game/command.h"
#include "ui/slot.h"

typedef enum {
    ACTION_NONE,

    /* Handled by view_apply_action(), since they change only the View. */
    ACTION_OPEN_DIALOG, /* `value` is a Dialog. */
    ACTION_CLOSE_DIALOG,
    ACTION_SELECT_TAB,     /* `amount` is the index of a tab of the open dialog. */
    ACTION_SELECT_ENTRY,   /* `value` is the index of an entry of that tab. */
    ACTION_SET_SETTING,    /* `value` is a Setting; it is set to a slider's text, or `amount`. */
    ACTION_TOGGLE_SETTING, /* `value` is a Setting that is 0 or 1. */
    ACTION_SET_NAME,       /* Sent by a text field. */
    ACTION_REBIND,         /* `value` is the Binding that captures the next key press. */
    ACTION_RESET_KEYS,
    ACTION_DISMISS_NOTICE, /* `value` is a Notice.id. */
    ACTION_SKIP_TUTORIAL,

    /* Handled by the application. */
    ACTION_SHOW_SCREEN,   /* `value` is a Screen before SCREEN_EDITOR. Saves and closes the run. */
    ACTION_SELECT_GAME,   /* `value` indexes View.games. */
    ACTION_PLAY_CAMPAIGN, /* `value` is a map of the selected game. Uses SETTING_DIFFICULTY. */
    ACTION_PLAY_QUICK,    /* Likewise, outside the campaign. A nonzero `amount` means sandbox. */
    ACTION_CONTINUE,      /* `value` indexes View.saved_runs. */
    ACTION_DISCARD_RUN,   /* Likewise. The player has already confirmed it. */
    ACTION_RESTART,
    ACTION_COMMAND,      /* Submits `command` unchanged. `value` only tells two buttons apart. */
    ACTION_PICK_TOWER,   /* `value` indexes Dock.tower_kinds. Repeating it cancels placement. */
    ACTION_PICK_HERO,    /* Selects the hero, to send it to a cell. Repeating it deselects. */
    ACTION_PICK_ABILITY, /* Likewise, for the ability at index `value` of Dock.abilities. */
    ACTION_USE_ABILITY,  /* Picks an aimed ability, and casts any other. */
    ACTION_CONFIRM, /* Commits the placement or the aim, or selects what is under the cursor. */
    ACTION_CANCEL,  /* Closes the dialog or the inspector; otherwise opens the menu. */
    ACTION_BACK,    /* Likewise, but otherwise leaves the screen. The browser's Back button. */
    ACTION_UPGRADE, /* `value` is a branch of the selected tower. Clears a selected obstacle. */
    ACTION_SELL,    /* Sells the selected tower. */
    ACTION_NEXT_TARGETING, /* Cycles the selected tower's targeting. */
    ACTION_TOGGLE_PAUSE,
    ACTION_SET_SPEED, /* `value` is one of SPEEDS. */
    ACTION_NEXT_SPEED,
    ACTION_ROTATE,      /* `value` is -1 or 1. */
    ACTION_ZOOM,        /* `value` is -1 for out, 1 for in, or 0 to fit the board. */
    ACTION_MOVE_CURSOR, /* `value` is a Direction in screen space. */
    ACTION_FEATURE,     /* `feature` is a FeatureId, and that feature defines `verb`. */

    /* Handled by a feature, but sent by keys or by other features. */
    ACTION_SEEK_WAVE, /* `value` is -1 for the timeline's previous wave, or 1 for the next. */
    ACTION_FORECAST,
    ACTION_HINT,
    ACTION_EDIT_PACK, /* `value` is the id of a pack in the library, to open in the editor. */
    ACTION_KIND_COUNT
} ActionKind;

typedef enum { DIRECTION_UP, DIRECTION_DOWN, DIRECTION_LEFT, DIRECTION_RIGHT } Direction;

typedef struct {
    ActionKind kind;
    int32_t value, amount;
    Command command;
    int32_t feature, verb;
} Action;

static inline Action action_make_for_feature(FeatureId feature, int32_t verb, int32_t value) {
    return (Action){ACTION_FEATURE, value, .feature = (int32_t)feature, .verb = verb};
}

/* Appends ` data-action='...'`. The page returns the attribute's value when the element is
 * activated. `command.amount` is clamped to 0..INT32_MAX. */
void action_write_attribute(Buffer *out, const Action *action);

/* Parses such a value. Returns false if it is malformed or either kind is out of range. The other
 * fields may be stale, so their handler must validate them. */
[[nodiscard]] bool action_parse(const char *text, Action *action);
