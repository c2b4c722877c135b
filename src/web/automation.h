/* Exports behind `window.parapet`, which docs/page.md describes. A returned pointer is valid until
 * the next call into the module. */
#pragma once

#include "base/wasm_export.h"
#include "scene/camera.h"

#include <stddef.h>

typedef struct {
    int32_t draw_calls;
    float triangles, milliseconds;
} FrameStatistics;

/* Returns the state as a JSON object, or an error message, which starts with "line". */
WASM_EXPORT const char *page_run_script(const void *script, size_t length);

/* Returns a JSON object, or "null" if no run is in play. */
WASM_EXPORT const char *page_get_state(void);

/* Returns "" if no run is in play. */
WASM_EXPORT const char *page_get_script(void);

/* Returns the center of a cell, in CSS pixels. */
WASM_EXPORT const ScreenPoint *page_project_cell(int32_t x, int32_t y);

WASM_EXPORT const FrameStatistics *page_get_frame_statistics(void);
