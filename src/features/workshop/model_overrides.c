#include "features/workshop/model_overrides.h"

#include "base/integer_math.h"
#include "features/workshop/model_target.h"

static const CachedModel *find_override(ModelOverrides *self, const Appearance *appearance) {
    const WorkshopOverrides *overrides = (const WorkshopOverrides *)self;
    ModelTarget target;
    if (!overrides->slots->models->first ||
        !model_target_find_by_appearance(overrides->catalog, appearance, &target))
        return nullptr;
    ModelSlot *slot = model_slots_find(overrides->slots, &target.key);
    if (!slot || !slot->model || !slot->model->is_ready) return nullptr;
    if (slot->fitted_appearance != appearance)
        user_model_fit(slot->model, appearance, target.is_tower);
    slot->fitted_appearance = appearance;
    return &slot->model->cached;
}

static void begin_draw_list(ModelOverrides *self, DrawList *list) {
    const UserModelList *models = ((const WorkshopOverrides *)self)->slots->models;
    list->custom_models = models->first;
    FOR_EACH_USER_MODEL(model, models) {
        for (int layer = 0; layer < MESH_LAYER_COUNT; layer++)
            model->custom.batches[layer].count = 0;
    }
}

/* Moves each instance of a user model from `horde` to that model. Such an instance has the negated
 * id of its model as `first_vertex`. */
static void extract_horde_instances(const UserModelList *models, HordeBatch *horde) {
    FOR_EACH_USER_MODEL(model, models) model->horde.count = 0;
    int32_t kept_count = 0;
    horde->max_vertex_count = 0;
    for (int32_t i = 0; i < horde->count; i++) {
        const EnemyInstance *instance = &horde->items[i];
        if (instance->first_vertex >= 0) {
            horde->max_vertex_count = max32(horde->max_vertex_count, instance->vertex_count);
            horde->items[kept_count++] = *instance;
            continue;
        }
        UserModel *model = user_model_list_find(models, (uint32_t)-instance->first_vertex);
        if (!model) continue;
        RESERVE(model->horde.items, model->horde.capacity, model->horde.count + 1);
        model->horde.items[model->horde.count++] = *instance;
    }
    horde->count = kept_count;
}

/* Interpolates within the tick, as the vertex shader does for the built-in horde. */
static void draw_horde_instances(UserModel *model, const SceneFrame *frame, int32_t tick) {
    const float unit = 1.0f / HORDE_UNITS_PER_CELL, fraction = frame->tick_fraction;
    float seconds = ((float)tick + fraction) / DEFENSE_TICKS_PER_SECOND;
    ModelPose pose = {.layer = frame->quality == QUALITY_LOW ? MESH_LAYER_OPAQUE
                                                             : MESH_LAYER_SHADOW_CASTING,
                      .body.tint = rgba_from_color(BURN_TINT_COLOR, 0),
                      .since_shot = INACTIVE_AGE_SECONDS};
    for (int32_t i = 0; i < model->horde.count; i++) {
        const EnemyInstance *instance = &model->horde.items[i];
        pose.body.position = instance->position;
        pose.body.position.x += (float)instance->velocity[0] * unit * fraction;
        pose.body.position.z += (float)instance->velocity[1] * unit * fraction;
        pose.body.rotation =
            quat_from_heading(instance->heading[0], (float)instance->heading[1] * unit);
        pose.body.horizontal_scale = pose.body.vertical_scale = instance->scale;
        pose.body.frost = instance->frost;
        pose.body.damage = instance->damage;
        pose.body.tint.a = instance->burn;
        pose.seconds = seconds + (float)instance->bob_phase / 64;
        user_model_draw(model, &pose);
    }
}

static void draw_horde(ModelOverrides *self, HordeBatch *horde, const SceneFrame *frame,
                       int32_t tick) {
    WorkshopOverrides *overrides = (WorkshopOverrides *)self;
    const UserModelList *models = overrides->slots->models;
    if (!models->first) return;
    if (overrides->horde_version != horde->version) extract_horde_instances(models, horde);
    overrides->horde_version = horde->version;
    FOR_EACH_USER_MODEL(model, models) draw_horde_instances(model, frame, tick);
}

void model_overrides_install(WorkshopOverrides *overrides, Scene *scene, const Catalog *catalog,
                             const ModelSlots *slots) {
    *overrides = (WorkshopOverrides){.callbacks = {.find = find_override,
                                                   .begin_draw_list = begin_draw_list,
                                                   .draw_horde = draw_horde},
                                     .catalog = catalog,
                                     .slots = slots};
    scene_set_model_overrides(scene, &overrides->callbacks);
}
