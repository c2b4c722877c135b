/* The markup of the library. Its classes are in web/styles/features/library.css. */
#pragma once

#include "features/library/pack_import.h"

/* Appends the title's tiles: the selected pack, the newest ones, and a button for the dialog. */
void library_panel_write_tiles(Buffer *out, const PackCollection *collection);

/* Appends the dialog, which asks about `conflict` if it has a game, and otherwise lists the packs.
 */
void library_panel_write_dialog(Buffer *out, const PackCollection *collection,
                                ImportConflict conflict);
