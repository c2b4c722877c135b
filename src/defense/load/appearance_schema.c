#include "defense/load/appearance_schema.h"

#include <string.h>

void appearance_apply_defaults(Appearance *appearance, const char *key, const char *const *models,
                               int32_t model_count) {
    for (int32_t i = 0; !appearance->model && i < model_count; i++) {
        if (strcmp(models[i], key) == 0) appearance->model = models[i];
    }
    if (!appearance->model) appearance->model = models[0];
    if (!appearance->sound) appearance->sound = appearance->model;
}
