/* What the two demo modes share. A demo is a run that the bot plays behind the menus, in a session
 * of its own. */
#pragma once

#include "app/platform/page_state.h"
#include "app/session/catalog.h"
#include "sound/sound.h"

/* Every pointer must outlive the mode. */
typedef struct {
    Platform *platform;
    const PageState *page;
    const View *view;
    const Catalog *catalog;
    Sound *sound;
} DemoDependencies;

static inline bool demo_is_running(const DemoDependencies *deps) {
    return deps->page->is_active && !deps->page->is_motion_reduced &&
           view_get_dialog(deps->view) == DIALOG_NONE;
}

/* Returns whether the demo is a still picture, which should then show the middle of a wave. */
static inline bool demo_is_still(const DemoDependencies *deps) {
    return deps->page->is_clock_manual || deps->page->is_motion_reduced;
}

static inline const Game *demo_get_selected_game(const DemoDependencies *deps) {
    return catalog_get_game(deps->catalog, deps->view->game);
}
