/* Text over the board, and the live regions that only screen readers present. */
#pragma once

#include "ui/view.h"

PanelWriter message_panel_write_banner, message_panel_write_notices;
PanelWriter message_panel_write_announcement;

/* These require `view->defense`. */
PanelWriter message_panel_write_tooltip, message_panel_write_cursor_status;
