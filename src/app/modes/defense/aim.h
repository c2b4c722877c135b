/* The command and the overlays of View.aim. Every function requires a tower defense in the View. */
#pragma once

#include "scene/scene_frame.h"
#include "ui/view.h"

/* Returns the command that confirming the aim submits. The aim has a cell if it needs one. */
Command aim_make_command(const Aim *aim);

/* Points View.aim at `target` and validates it. Unless `can_command` is set, it takes no cell. */
void aim_update(View *view, OptionalCell target, bool can_command);

/* Adds the zone of the ability, or the hero's selection, ghost and range. `overlays` then points
 * into `view` and at `is_rejected`, which this sets. */
void aim_add_overlays(const View *view, SceneOverlays *overlays, bool *is_rejected);
