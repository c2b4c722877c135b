/* The exact contents of the next wave. Both functions require `view->defense`. */
#pragma once

#include "ui/view.h"

PanelWriter wave_preview_panel_write;

/* Changes whenever the panel would. The preview of a large wave is expensive to compute. */
uint64_t wave_preview_panel_hash_inputs(const View *view);
