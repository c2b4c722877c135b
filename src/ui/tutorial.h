/* The prompts of a first run, whose progress SETTING_TUTORIAL_STEP holds. While none is visible,
 * the panel shows a tip or the goal. Every function requires `view->defense`. */
#pragma once

#include "ui/view.h"

/* Returns the index of the step whose prompt is visible, or -1. */
int32_t tutorial_get_visible_step(const View *view);

PanelWriter tutorial_write_prompt;

/* Advances to the next step if `event` completes the current one. */
void tutorial_on_event(View *view, const Event *event);
