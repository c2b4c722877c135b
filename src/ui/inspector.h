/* The inspector: details of the tower being placed, or else of the selected tower. */
#pragma once

#include "ui/view.h"

/* These require `view->defense`. The totals change on most ticks, so they are a separate panel. */
PanelWriter inspector_write_header, inspector_write_totals, inspector_write_body;
