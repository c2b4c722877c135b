/* The dialog's selected target, and the change to its model that has not been applied.
 *
 * Memory model. `model` belongs to the UserModelList. It is either a new model, which no slot has
 * and which is freed if it is discarded, or the target's own model while its settings are edited.
 * Set `catalog` and `slots` and zero the rest to initialize. */
#pragma once

#include "features/workshop/model_slots.h"
#include "features/workshop/model_target.h"

typedef struct {
    const Catalog *catalog;
    ModelSlots *slots;

    int32_t game_index, target_index;
    UserModel *model; /* nullptr if there is no change. */
    bool is_new;
    ModelSettings original_settings; /* Restored when a model that is not new is discarded. */
    bool is_clip_chosen;             /* Until then, a new model's clip follows the target. */
} ModelDraft;

/* Returns the selected target, or a zeroed one if its pack has left the catalog. */
ModelTarget model_draft_get_target(const ModelDraft *draft);

/* Returns the selected target's slot, or nullptr. */
ModelSlot *model_draft_get_slot(const ModelDraft *draft);

/* Returns the draft's model, or else the target's, or nullptr for the built-in one. */
UserModel *model_draft_get_visible_model(const ModelDraft *draft);

/* Ignores a target that does not exist. A new model moves to the selected target; edited settings
 * are discarded. */
void model_draft_select(ModelDraft *draft, int32_t game_index, int32_t target_index);

/* Discards the draft, and replaces it with an imported `model`, which is added to the list. */
void model_draft_set_new_model(ModelDraft *draft, UserModel *model);

/* Sets `setting` of the visible model, if there is one. `value` is clamped to its range. */
void model_draft_change_setting(ModelDraft *draft, ModelSetting setting, int32_t value);

/* Selects the previous clip if `direction` is negative, and otherwise the next, cyclically. */
void model_draft_step_clip(ModelDraft *draft, int32_t direction);

/* False until the model is ready, and while the slot's stored model is unread or newer. */
bool model_draft_can_apply(const ModelDraft *draft);

/* Does nothing unless model_draft_can_apply(). */
void model_draft_apply(ModelDraft *draft);

/* Stores the visible model, which must exist, in the target's slot, and ends the draft. */
void model_draft_store_visible_model(ModelDraft *draft);

void model_draft_discard(ModelDraft *draft);
