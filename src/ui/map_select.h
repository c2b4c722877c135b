/* The screens that select a map and a difficulty. */
#pragma once

#include "ui/view.h"

PanelWriter map_select_write_campaign, map_select_write_quick_play;
