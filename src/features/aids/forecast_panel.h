/* The markup of forecasts. Its classes are in web/styles/features/aids.css. Every function requires
 * `view->defense`. */
#pragma once

#include "features/aids/forecast_scenarios.h"

/* Appends the forecast card. A stale snapshot has the class "stale" and is marked aria-busy. */
void forecast_write_panel(Buffer *out, const View *view, const ForecastSnapshot *snapshot);

/* Appends the tooltip for a previewed placement, if that placement changes the result. */
void forecast_write_tooltip(Buffer *out, const View *view, const ForecastSnapshot *snapshot);

/* Appends how `trial` differs from `baseline`, such as "Saves 3 lives". */
void forecast_write_difference(Buffer *out, const ForecastResult *baseline,
                               const ForecastResult *trial);

static inline bool forecast_is_defeat(const ForecastResult *result) {
    return result->final_status.phase == PHASE_LOST;
}
