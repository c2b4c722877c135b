/* The almanac: every tower, enemy, trait, hero and ability of the selected game, from its pack. */
#pragma once

#include "ui/view.h"

/* Writes nothing for a game without a pack. */
PanelWriter almanac_write_dialog;
