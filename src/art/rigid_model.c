#include "art/rigid_model.h"

void rigid_model_free(RigidModel *model) {
    for (int32_t i = 0; i < model->part_count; i++) mesh_free(&model->parts[i].mesh);
    *model = (RigidModel){};
}
