/* The markup of a hint. Its classes are in web/styles/features/aids.css. */
#pragma once

#include "features/aids/active_hint.h"
#include "features/aids/async_forecast.h"

/* Appends the card of a hint that is searching or ready. `baseline` and `trial` are the current
 * forecasts without and with its commands. Requires `view->defense`. */
void hint_write_panel(Buffer *out, const View *view, const ActiveHint *active,
                      const AsyncForecast *baseline, const AsyncForecast *trial);
