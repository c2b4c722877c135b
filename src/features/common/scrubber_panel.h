/* The markup of a Scrubber. Its classes are in web/styles/features/aids.css. */
#pragma once

#include "features/common/scrubber.h"
#include "ui/action.h"

typedef struct {
    Action drag_action; /* Sent with the slider's value, for scrubber_drag(). */
    float stage_width;  /* In CSS pixels. */
    bool autofocus;
} ScrubberSlider;

/* Appends the slider of an open `scrubber`, with its markers and the elapsed time. It belongs
 * inside an element of class "timeline". */
void scrubber_write_slider(Buffer *out, const Scrubber *scrubber, ScrubberSlider slider);
