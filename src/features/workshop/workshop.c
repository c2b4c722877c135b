#include "features/workshop/workshop.h"

#include "base/decimal.h"
#include "base/integer_math.h"
#include "features/common/file_input.h"
#include "features/workshop/model_overrides.h"
#include "features/workshop/model_preview.h"
#include "features/workshop/workshop_dialog.h"
#include "ui/html.h"

#include <string.h>

#define IMAGE_EXTENSIONS ".png,.jpg,.jpeg,.webp"
/* Formats other than .glb are accepted so that their rejection can say how to convert them. */
#define MODEL_EXTENSIONS ".glb,.gltf,.blend,.fbx,.obj"

/* A preview that does not rotate shows this time in the clip. */
constexpr float STILL_PREVIEW_SECONDS = 0.3f;

struct Workshop {
    WorkshopDependencies dependencies;
    UserModelList models;
    ModelSlots slots;
    WorkshopOverrides overrides;
    ModelDraft draft;
    DraftFiles files;
    bool is_confirming_reset;
    double opened_at_ms;
};

Workshop *workshop_new(WorkshopDependencies dependencies) {
    Workshop *workshop = NEW(Workshop, 1);
    *workshop = (Workshop){
        .dependencies = dependencies,
        .models = {.scene = dependencies.scene, .requests = dependencies.requests},
        .slots = {.store = dependencies.store,
                  .view = dependencies.view,
                  .models = &workshop->models,
                  .import.jobs = dependencies.jobs},
        .draft = {.catalog = dependencies.catalog, .slots = &workshop->slots},
        .files = {.draft = &workshop->draft,
                  .requests = dependencies.requests,
                  .import.jobs = dependencies.jobs},
    };
    model_overrides_install(&workshop->overrides, dependencies.scene, dependencies.catalog,
                            &workshop->slots);
    model_slots_scan_storage(&workshop->slots);
    return workshop;
}

static void destroy_workshop(void *self) {
    Workshop *workshop = self;
    draft_files_reset(&workshop->files);
    user_model_list_clear(&workshop->models);
    scene_set_model_overrides(workshop->dependencies.scene, nullptr);
    model_slots_free(&workshop->slots);
    free(workshop);
}

bool workshop_has_models(const Workshop *workshop, const char *pack_key) {
    return model_slots_has_pack(&workshop->slots, pack_key);
}

static bool is_dialog_open(const Workshop *workshop) {
    return view_get_dialog(workshop->dependencies.view) == dialog_from_feature(FEATURE_WORKSHOP);
}

static const Pack *get_pack(const Workshop *workshop, int32_t game_index) {
    return catalog_get_entry(workshop->dependencies.catalog, game_index)->pack;
}

static void open_dialog(Workshop *workshop) {
    if (is_dialog_open(workshop)) return;
    View *view = workshop->dependencies.view;
    ModelDraft *draft = &workshop->draft;
    workshop->opened_at_ms = platform_get_monotonic_ms(workshop->dependencies.platform);
    /* The previous selection may be of a pack that the editor was testing and has since freed. */
    if (draft->game_index != view->game || !get_pack(workshop, view->game))
        model_draft_select(draft, get_pack(workshop, view->game) ? view->game : 0, 0);
    const Tower *tower = view_get_selected_tower(view);
    if (tower) model_draft_select(draft, view->game, tower->kind);
    view_open_dialog(view, dialog_from_feature(FEATURE_WORKSHOP));
}

static void write_slot(void *self, UiSlot slot, Buffer *out) {
    const Workshop *workshop = self;
    const View *view = workshop->dependencies.view;
    if (slot == UI_SLOT_ROOT_CLASSES && is_dialog_open(workshop)) html_append(out, " in-workshop");
    if (slot == UI_SLOT_DIALOG)
        workshop_dialog_write(out, view, &workshop->draft, &workshop->files,
                              workshop->is_confirming_reset);
    if (slot == UI_SLOT_TITLE_TOOLBAR || (slot == UI_SLOT_MENU && view->defense))
        workshop_dialog_write_open_button(out, slot == UI_SLOT_TITLE_TOOLBAR);
}

/* Ignores an invalid `setting`, and `text` that is not a number. */
static void change_setting(ModelDraft *draft, int32_t setting, const char *text) {
    Decimal number;
    if (setting < 0 || setting >= MODEL_SETTING_COUNT ||
        !decimal_parse(text, strlen(text), &number))
        return;
    int32_t value = clamp32(decimal_scale(number, 1, &(bool){}), INT16_MIN, INT16_MAX);
    model_draft_change_setting(draft, (ModelSetting)setting, value);
}

static bool handle_action(void *self, const Action *action, const char *text) {
    Workshop *workshop = self;
    ModelDraft *draft = &workshop->draft;
    if (action->kind != ACTION_FEATURE) return false;
    if (action->verb == WORKSHOP_OPEN) open_dialog(workshop);
    if (!is_dialog_open(workshop)) return true;
    bool is_reset_confirmed = workshop->is_confirming_reset;
    workshop->is_confirming_reset = false;
    workshop->files.error = (Error){};
    switch (action->verb) {
    case WORKSHOP_SELECT_GAME: model_draft_select(draft, action->value, 0); break;
    case WORKSHOP_SELECT_TARGET: model_draft_select(draft, draft->game_index, action->value); break;
    case WORKSHOP_PICK_FILE:
        file_open_picker(workshop->dependencies.requests, ".glb," IMAGE_EXTENSIONS);
        break;
    case WORKSHOP_CHANGE_SETTING: change_setting(draft, action->value, text); break;
    case WORKSHOP_STEP_CLIP: model_draft_step_clip(draft, action->value); break;
    case WORKSHOP_APPLY: model_draft_apply(draft); break;
    case WORKSHOP_DISCARD: model_draft_discard(draft); break;
    case WORKSHOP_RESET:
        model_draft_discard(draft);
        model_slots_clear(&workshop->slots, model_draft_get_slot(draft));
        break;
    case WORKSHOP_RESET_ALL:
        model_draft_discard(draft);
        if (is_reset_confirmed) model_slots_clear_all(&workshop->slots);
        workshop->is_confirming_reset = !is_reset_confirmed;
        break;
    default: break;
    }
    return true;
}

static bool open_file(void *self, const char *name, double size) {
    Workshop *workshop = self;
    bool is_model = file_has_extension(name, MODEL_EXTENSIONS);
    if (!is_model && !file_has_extension(name, IMAGE_EXTENSIONS)) return false;
    open_dialog(workshop);
    if (is_model)
        draft_files_open_model(&workshop->files, name, size);
    else
        draft_files_open_image(&workshop->files, name, size);
    return true;
}

/* Returns the pack whose models are on screen, or nullptr. */
static const Pack *get_visible_pack(const Workshop *workshop) {
    if (is_dialog_open(workshop)) return get_pack(workshop, workshop->draft.game_index);
    /* The title screen of a game without a pack shows the first game's models. */
    const Pack *pack = get_pack(workshop, workshop->dependencies.view->game);
    return pack ? pack : get_pack(workshop, 0);
}

static void update_workshop(void *self) {
    Workshop *workshop = self;
    if (!is_dialog_open(workshop)) {
        model_draft_discard(&workshop->draft);
        draft_files_reset(&workshop->files);
        workshop->is_confirming_reset = false;
    }
    const Pack *pack = get_visible_pack(workshop);
    if (pack) model_slots_load_next(&workshop->slots, pack->key);
    user_model_list_update(&workshop->models);
}

static bool is_preview_rotating(const Workshop *workshop) {
    const PageState *page = workshop->dependencies.page;
    return is_dialog_open(workshop) && page->is_active && !page->is_motion_reduced &&
           !page->is_clock_manual;
}

static bool request_preview_frame(void *self) {
    Workshop *workshop = self;
    if (is_preview_rotating(workshop)) platform_request_frame(workshop->dependencies.platform);
    return false;
}

static const DrawList *draw_preview(void *self, const SceneFrame *frame) {
    Workshop *workshop = self;
    const WorkshopDependencies *dependencies = &workshop->dependencies;
    if (!is_dialog_open(workshop)) return nullptr;
    float seconds = STILL_PREVIEW_SECONDS;
    if (is_preview_rotating(workshop))
        seconds =
            (float)(platform_get_monotonic_ms(dependencies->platform) - workshop->opened_at_ms) /
            1000;
    return model_preview_draw(dependencies->scene, frame, &dependencies->page->layout,
                              &workshop->draft, seconds);
}

/* A backup may have added models. An inactive tab is notified again when it becomes active. */
static void rescan_storage(void *self) {
    Workshop *workshop = self;
    if (workshop->dependencies.page->is_active) model_slots_scan_storage(&workshop->slots);
}

const FeatureHandlers WORKSHOP_HANDLERS = {
    .destroy = destroy_workshop,
    .write_slot = write_slot,
    .handle_action = handle_action,
    .update = update_workshop,
    .on_frame = request_preview_frame,
    .draw = draw_preview,
    .on_storage_change = rescan_storage,
    .open_file = open_file,
};
