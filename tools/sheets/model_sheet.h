/* A sheet of built-in models by name, on a theme's ground and under the game's camera and light. */
#pragma once

#include "sheet.h"

/* `names` ends with nullptr. A tower takes a row of eight, for its ranks or a hero's levels; any
 * other model takes one position. Prints the largest triangle count and size of each. */
[[nodiscard]] bool model_sheet_draw(Sheet *sheet, char **names, Error *error);
