/* The aids' bar under the board, their confirmation dialog, and their entries in menus. */
#pragma once

#include "features/aids/aids_actions.h"
#include "features/common/scrubber.h"
#include "ui/view.h"

typedef struct {
    const Scrubber *scrubber; /* Open. */
    float stage_width;        /* In CSS pixels. */
    bool is_rewound;
    bool has_hint;
    bool is_slider_focused;
} AidsBar;

/* Appends the timeline and the buttons beside it, or nothing while they would distract: before a
 * new player's first wave, and while Invaders is running. */
void aids_write_bar(Buffer *out, const View *view, AidsBar bar);

/* Appends the dialog that asks before `aid`, which is not AID_NONE, marks the run as assisted. */
void aids_write_confirmation(Buffer *out, const View *view, AidKind aid);

/* Appends the field that switches the aids on and off. */
void aids_write_setting(Buffer *out, const View *view);

/* Appends the pause menu's button that shows the timeline. */
void aids_write_rewind_button(Buffer *out);

/* Appends the results' button that retries a lost wave. */
void aids_write_retry_button(Buffer *out, const View *view);
