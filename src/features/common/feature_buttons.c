#include "features/common/feature_buttons.h"

void feature_write_button(Buffer *out, const char *label, const char *icon, const char *classes,
                          FeatureId feature, int32_t verb, int32_t value) {
    ui_write_button(out, &(Button){.label = label,
                                   .icon = icon,
                                   .classes = classes,
                                   .action = action_make_for_feature(feature, verb, value)});
}

void feature_write_icon_button(Buffer *out, const char *label, const char *icon,
                               const char *classes, FeatureId feature, int32_t verb,
                               int32_t value) {
    ui_write_button(out, &(Button){.label = label,
                                   .icon = icon,
                                   .classes = classes,
                                   .action = action_make_for_feature(feature, verb, value),
                                   .icon_only = true});
}
