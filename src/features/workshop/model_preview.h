/* The picture behind the dialog: the selected model on a rotating pedestal. */
#pragma once

#include "app/platform/page_state.h"
#include "features/workshop/model_draft.h"

/* Draws the draft's model once it is ready, and otherwise what the board shows for the target,
 * which must exist. `seconds` drives the rotation and the clip. The list is valid until the next
 * call that draws `scene`. */
const DrawList *model_preview_draw(Scene *scene, const SceneFrame *frame, const PageLayout *layout,
                                   const ModelDraft *draft, float seconds);
