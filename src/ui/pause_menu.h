/* The menu that pauses a run. */
#pragma once

#include "ui/view.h"

PanelWriter pause_menu_write;
