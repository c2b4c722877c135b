/* The actions that the editor's controls send. Each is an ACTION_FEATURE with one of these verbs.
 */
#pragma once

#include "features/editor/document/field_path.h"
#include "ui/action.h"

typedef enum {
    /* These work on any screen. */
    EDITOR_OPEN_DRAFTS_DIALOG,
    EDITOR_CREATE_DRAFT, /* `value` indexes View.games. */
    EDITOR_OPEN_DRAFT,   /* `value` indexes the dialog's list. */
    EDITOR_DELETE_DRAFT, /* Likewise. */
    EDITOR_OPEN_FILE,
    EDITOR_RETURN, /* To the open draft. */

    /* The rest work only on the editor's screen. */
    EDITOR_LEAVE,
    EDITOR_STEP_HISTORY, /* `value` is a HistoryDirection. */
    EDITOR_SELECT_TAB,   /* `value` is EDITOR_TAB_DRAW or EDITOR_TAB_TEST. */
    EDITOR_OPEN_PARENT_PAGE,
    EDITOR_SELECT_TOOL,       /* `value` indexes the palette. */
    EDITOR_SELECT_BRUSH,      /* `amount` is a Brush. */
    EDITOR_SELECT_ROAD,       /* `value` is a road index. */
    EDITOR_SET_OPEN_FIELD,    /* `amount` is a boolean. */
    EDITOR_RESIZE_MAP,        /* `value` is a MapAxis. `amount` is -1 or 1, or 0 to use the text. */
    EDITOR_SET_DIAGONALS,     /* `amount` is a boolean. */
    EDITOR_SELECT_JUNCTION,   /* `amount` is a JunctionMode. */
    EDITOR_SET_OBSTACLE_COST, /* `amount` is -1 or 1, or 0 to use the text. */
    EDITOR_CANCEL_TEST,
    EDITOR_WATCH_TEST,

    /* These wait for validation: see deferred_commands.h. */
    EDITOR_SHOW_ERROR,
    EDITOR_PLAY,
    EDITOR_START_TEST,
    EDITOR_SHARE,
    EDITOR_ADD_TO_LIBRARY,

    /* These take a field path: see field_edit.h. */
    EDITOR_OPEN_PAGE, /* `value` is the index of an item to show in a long array. */
    EDITOR_SET_TEXT,
    EDITOR_STEP_NUMBER,   /* `amount` is -1 or 1. */
    EDITOR_CHOOSE_OPTION, /* `value` is the option's index. */
    EDITOR_ADD_ITEM,      /* Copies item `amount` of `value`: a game's index or an ItemSource. */
    EDITOR_REMOVE,
    EDITOR_MOVE_ITEM, /* `value` is -1 or 1. */
} EditorVerb;

typedef enum { MAP_AXIS_WIDTH, MAP_AXIS_HEIGHT } MapAxis;

typedef enum { ITEM_SOURCE_SIBLING = -2, ITEM_SOURCE_BLANK = -1 } ItemSource;

Action editor_action_make(EditorVerb verb, int32_t value);

/* The path travels in the action's `command`, which a feature action does not otherwise use. */
Action editor_action_make_for_field(EditorVerb verb, int32_t value, const FieldPath *path);
FieldPath editor_action_get_path(const Action *action);
