/* A Debrief as charts. The classes are in web/styles/features/debrief.css. */
#pragma once

#include "run/debrief.h"
#include "ui/view.h"

/* Maps `value` from 0..`maximum` to 0..`scale`. A negative `value` gives 0. */
int32_t chart_scale_value(int64_t value, int64_t maximum, int32_t scale);

/* ---- Axes, as children of an <svg class=plot> ---- */

/* Appends labelled horizontal grid lines at 0, half of `maximum`, and `maximum`. */
void chart_write_value_axis(Buffer *out, int64_t maximum);

/* Returns the number of rounds between two labels on an axis of `round_count` rounds. */
int32_t chart_get_round_step(int32_t round_count);

/* Appends the vertical grid line and label of `round`, at `x_percent` of the plot's width. */
void chart_write_round_label(Buffer *out, int32_t round, int32_t x_percent);

/* ---- Whole charts. `view` shows the finished run that `debrief` describes. ---- */

/* Appends cash, or in Invaders the score, and lives, over the time played. */
void chart_write_time_series(Buffer *out, const View *view, const Debrief *debrief);
