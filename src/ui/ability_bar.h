/* The tiles of the hero and of the dock's abilities. */
#pragma once

#include "ui/view.h"

/* Requires `view->defense`. */
PanelWriter ability_bar_write;
