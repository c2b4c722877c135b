/* A grid of portraits. */
#pragma once

#include "sheet.h"

/* Draws the towers, enemies or maps of `pack`: those named in `keys`, which ends with nullptr, or
 * all of them if it is empty. A tower appears at several ranks. Fails on an unknown key. */
[[nodiscard]] bool portrait_sheet_draw(Sheet *sheet, const Pack *pack, PortraitSubject subject,
                                       char **keys, Error *error);
