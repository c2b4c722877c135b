/* Turns game events and rejected commands into banners, tooltips and screen-reader text. */
#pragma once

#include "ui/view.h"

/* Must receive every event of the run in play. It also advances the tutorial, which changes
 * `view->settings`. */
void announcer_on_event(View *view, const Event *event);

/* Announces the abilities that have become ready since the previous call. No event reports that.
 * Both require `view->defense`. */
void announcer_update_abilities(View *view);

/* Treats the abilities that are ready as announced, for a new run or after a seek. */
void announcer_reset_abilities(View *view);

/* Shows beside the pointer, and announces, why a command was rejected. Ignores REJECTION_NONE. */
void announcer_report_rejection(View *view, Rejection rejection);

/* Shows beside the pointer, and announces, the translated `text`. */
void announcer_show_tooltip(View *view, const char *text);
