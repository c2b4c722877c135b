/* The tiles of everything that can be bought: towers and, in some games, lives and tower slots. */
#pragma once

#include "ui/view.h"

/* Requires `view->defense`. */
PanelWriter tower_bar_write;
