/* The extension points through which features add to the interface. */
#pragma once

/* Features are called in this order, which is also the order of their buttons. */
typedef enum {
    FEATURE_REPLAYS,
    FEATURE_AIDS,
    FEATURE_DEBRIEF,
    FEATURE_SCORES,
    FEATURE_SANDBOX,
    FEATURE_EDITOR,
    FEATURE_LIBRARY,
    FEATURE_WORKSHOP,
    FEATURE_BACKUP,
    FEATURE_LINK,
    FEATURE_COUNT
} FeatureId;

/* A position in a panel at which each feature may append markup. */
typedef enum {
    UI_SLOT_ROOT_CLASSES,    /* Classes of the root element, each after a space. */
    UI_SLOT_SCREEN,          /* All of SCREEN_EDITOR. */
    UI_SLOT_DIALOG,          /* Written only by the feature whose dialog is open. */
    UI_SLOT_TITLE_ACTIONS,   /* Buttons under Play. */
    UI_SLOT_TITLE_GAMES,     /* Tiles after those of the built-in games. */
    UI_SLOT_QUICK_PLAY,      /* Buttons beside the difficulty, in Quick Play or an arcade title. */
    UI_SLOT_TITLE_TOOLBAR,   /* Icon buttons in the corner of the title screen. */
    UI_SLOT_MENU,            /* Buttons in the pause menu. */
    UI_SLOT_RESULTS,         /* Buttons under the statistics of a finished run. */
    UI_SLOT_RESULTS_ACTIONS, /* Buttons that continue play, before "Start over". */
    UI_SLOT_SETTINGS,        /* Fields at the end of the general settings. */
    UI_SLOT_EDITOR_TOOLBAR,  /* Icon buttons after the draft's name. */
    UI_SLOT_STATUS,          /* A lasting status, on the screens that have neither toolbar. */
    UI_SLOT_TOOLTIP,         /* A tooltip beside the pointer. */
    UI_SLOT_TIMELINE,        /* This and the following are whole panels of the play screen. */
    UI_SLOT_FORECAST,
    UI_SLOT_TOOLS
} UiSlot;
