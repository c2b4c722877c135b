/* The debrief's tables of damage. Both functions require the finished run in `view->defense`. */
#pragma once

#include "run/debrief.h"
#include "ui/view.h"

/* Appends the damage and the efficiency of each kind of tower, or of the best single towers. The
 * hero and the keep have a row each. */
void damage_table_write_towers(Buffer *out, const View *view, const Debrief *debrief, bool by_kind);

/* Appends the damage of all towers, the hero and each ability, and their total. Appends nothing for
 * a run without a hero or a cast. */
void damage_table_write_sources(Buffer *out, const View *view, const Debrief *debrief);
