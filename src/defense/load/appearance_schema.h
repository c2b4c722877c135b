/* The fields that choose the art and sound of a tower or an enemy. */
#pragma once

#include "defense/load/schema_table.h"

/* clang-format off */
#define APPEARANCE_FIELDS(models)                                                                  \
    {"model", N_("Model"),                                                                         \
     N_("The built-in art. By default the one named by the key, or else the first."),              \
     AT(appearance.model), ENUM_STRING(models), .derived = true},                                  \
    {"sound", N_("Sound"), N_("Whose voice it has. The model's by default."),                      \
     AT(appearance.sound), ENUM_STRING(models), .derived = true},                                  \
    {"colour", N_("Colour"), N_("Replaces the model's main colour."), AT(appearance.color),        \
     .kind = FIELD_COLOR, .default_value = -1},                                                    \
    {"size", N_("Size"), N_("Of the model, in percent."), AT(appearance.scale_percent),            \
     INTEGER(25, 400, 100)}
/* clang-format on */

/* Sets the model and the sound that the file omitted. `models` are the `model_count` valid names,
 * and `key` is the owner's. */
void appearance_apply_defaults(Appearance *appearance, const char *key, const char *const *models,
                               int32_t model_count);
