/* One line that identifies the run in play: map, difficulty, modifier and whether it is assisted.
 */
#pragma once

#include "ui/view.h"

/* Requires `view->defense`. */
PanelWriter run_caption_write;
