/* One-line tips that introduce a control when it first becomes usable. SETTING_FINISHED_TIPS holds
 * the progress. Every function requires `view->defense`. */
#pragma once

#include "ui/view.h"

/* Returns the translated text of the first tip that applies and is not finished, or nullptr. */
const char *tips_get_text(const View *view);

/* Finishes the tip whose control `event` reports, and the one that was shown when a wave ends. */
void tips_on_event(View *view, const Event *event);
