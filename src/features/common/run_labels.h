/* Display names for the parts of a run, in games with or without a pack. Every result is translated
 * and needs no freeing. */
#pragma once

#include "run/run_options.h"
#include "ui/view.h"

/* Returns the term for a wave in the run that `view` shows, as used inside a sentence: "round". */
const char *run_label_get_wave_word(const View *view);

/* Returns the name of the map, or of the game if it has no maps. Valid while the game is. */
const char *run_label_get_map_name(const RunOptions *options);

/* The same for a stored run. Valid while `summary` is. */
const char *run_label_get_stored_map_name(const RunSummary *summary);
