/* Buttons that send an ACTION_FEATURE. */
#pragma once

#include "ui/widgets.h"

/* Appends a button. `label` is already translated, and `icon` and `classes` may be nullptr. The
 * last three parameters are those of action_make_for_feature(). */
void feature_write_button(Buffer *out, const char *label, const char *icon, const char *classes,
                          FeatureId feature, int32_t verb, int32_t value);

/* The same, but shows only `icon`. `label` becomes the accessible name and the tooltip. */
void feature_write_icon_button(Buffer *out, const char *label, const char *icon,
                               const char *classes, FeatureId feature, int32_t verb, int32_t value);
