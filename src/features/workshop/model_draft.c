#include "features/workshop/model_draft.h"

#include "base/integer_math.h"

ModelTarget model_draft_get_target(const ModelDraft *draft) {
    ModelTarget target;
    return model_target_get(draft->catalog, draft->game_index, draft->target_index, &target)
               ? target
               : (ModelTarget){};
}

ModelSlot *model_draft_get_slot(const ModelDraft *draft) {
    ModelTarget target = model_draft_get_target(draft);
    return model_slots_find(draft->slots, &target.key);
}

UserModel *model_draft_get_visible_model(const ModelDraft *draft) {
    if (draft->model) return draft->model;
    const ModelSlot *slot = model_draft_get_slot(draft);
    return slot ? slot->model : nullptr;
}

/* `model` may be nullptr. */
static void set_model(ModelDraft *draft, UserModel *model, bool is_new) {
    if (draft->model) draft->model->is_draft = false;
    if (model) model->is_draft = true;
    draft->model = model;
    draft->is_new = is_new;
}

static void fit_visible_model(ModelDraft *draft) {
    ModelTarget target = model_draft_get_target(draft);
    UserModel *model = model_draft_get_visible_model(draft);
    if (!model || !target.appearance) return;
    if (draft->is_new && !draft->is_clip_chosen)
        model->settings.values[MODEL_SETTING_CLIP] =
            baked_clip_find_default(&model->custom.asset, target.is_tower) + 1;
    user_model_fit(model, target.appearance, target.is_tower);
}

void model_draft_discard(ModelDraft *draft) {
    UserModel *model = draft->model;
    if (!model) return;
    bool is_new = draft->is_new;
    set_model(draft, nullptr, false);
    if (is_new) {
        user_model_list_remove(draft->slots->models, model);
        return;
    }
    model->settings = draft->original_settings;
    fit_visible_model(draft);
    draft->slots->models->has_changed = true;
}

void model_draft_select(ModelDraft *draft, int32_t game_index, int32_t target_index) {
    if (!model_target_get(draft->catalog, game_index, target_index, &(ModelTarget){})) return;
    if (!draft->is_new) model_draft_discard(draft);
    draft->game_index = game_index;
    draft->target_index = target_index;
    fit_visible_model(draft);
}

void model_draft_set_new_model(ModelDraft *draft, UserModel *model) {
    model_draft_discard(draft);
    user_model_list_add(draft->slots->models, model);
    set_model(draft, model, true);
    draft->is_clip_chosen = false;
    fit_visible_model(draft);
}

void model_draft_change_setting(ModelDraft *draft, ModelSetting setting, int32_t value) {
    UserModel *model = model_draft_get_visible_model(draft);
    if (!model) return;
    if (!draft->model) {
        draft->original_settings = model->settings;
        set_model(draft, model, false);
    }
    draft->is_clip_chosen |= setting == MODEL_SETTING_CLIP;
    ModelSettingRange range = user_model_get_setting_range(model, setting);
    model->settings.values[setting] = clamp32(value, range.minimum, range.maximum);
    fit_visible_model(draft);
}

void model_draft_step_clip(ModelDraft *draft, int32_t direction) {
    const UserModel *model = model_draft_get_visible_model(draft);
    if (!model) return;
    int32_t value_count = model->custom.asset.clip_count + 1;
    int32_t value =
        model->settings.values[MODEL_SETTING_CLIP] + (direction < 0 ? value_count - 1 : 1);
    model_draft_change_setting(draft, MODEL_SETTING_CLIP, value % value_count);
}

bool model_draft_can_apply(const ModelDraft *draft) {
    const ModelSlot *slot = model_draft_get_slot(draft);
    ModelSlotState state = slot ? slot->state : MODEL_SLOT_EMPTY;
    return draft->model && draft->model->is_ready && state != MODEL_SLOT_STORED &&
           state != MODEL_SLOT_LOADING && state != MODEL_SLOT_NEWER;
}

void model_draft_store_visible_model(ModelDraft *draft) {
    ModelTarget target = model_draft_get_target(draft);
    UserModel *model = model_draft_get_visible_model(draft);
    set_model(draft, nullptr, false);
    model_slots_assign(draft->slots, &target.key, model);
}

void model_draft_apply(ModelDraft *draft) {
    if (model_draft_can_apply(draft)) model_draft_store_visible_model(draft);
}
