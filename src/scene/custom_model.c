#include "scene/custom_model.h"

#include "base/integer_math.h"

static const int32_t TRIANGLE_BUDGETS[QUALITY_COUNT] = {300'000, 1'200'000, 2'500'000};

static int32_t count_instances(const CustomModel *model) {
    int32_t count = 0;
    for (int layer = 0; layer < MESH_LAYER_COUNT; layer++) count += model->batches[layer].count;
    return count;
}

int32_t custom_model_select_lod(const CustomModel *model, const DrawList *list) {
    int64_t model_count = 0, instance_count = 0;
    for (const CustomModel *other = list->custom_models; other; other = other->next) {
        model_count += count_instances(other) > 0;
        instance_count += count_instances(other);
    }
    /* The budget is divided equally among models or among instances, whichever gives this model
     * more, so that neither a horde nor a few towers can take the other's detail. */
    int64_t divisor = clamp64(model_count * count_instances(model), 0, instance_count);
    int32_t lod = 0;
    while (lod + 1 < model->asset.lod_count &&
           divisor * (model->asset.lods[lod].count / 3) > TRIANGLE_BUDGETS[list->quality])
        lod++;
    return lod;
}
