/* Whole frames, one below another. Each prints its draw call and triangle counts. */
#pragma once

#include "base/buffer.h"
#include "sheet.h"

/* Draws the island of the map with `key`, or of the first map if that is nullptr. */
[[nodiscard]] bool board_sheet_draw_map(Sheet *sheet, const Pack *pack, const char *key,
                                        Error *error);

/* Plays `script`, and then SheetOptions.frame_count frames with their effects. Rejected commands
 * are reported on standard error. */
[[nodiscard]] bool board_sheet_draw_script(Sheet *sheet, const Buffer *script, Error *error);
