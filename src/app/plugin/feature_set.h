/* The installed features. The functions below call the corresponding handler of every feature
 * that has one, in FeatureId order.
 *
 * Memory: the set owns the instances, and destroys them in reverse order of addition, so a feature
 * may keep a pointer to any that was added before it. */
#pragma once

#include "app/plugin/feature.h"
#include "ui/view.h"

typedef struct FeatureSet FeatureSet;

/* `view` must outlive the set. */
FeatureSet *feature_set_new(const View *view);
void feature_set_free(FeatureSet *set);

/* Takes ownership of `self`. `id` must be unused, and `handlers` must outlive the set. */
void feature_set_add(FeatureSet *set, FeatureId id, const FeatureHandlers *handlers, void *self);

/* Returns the instance that was added as `id`, or nullptr. For tests: a feature receives the others
 * that it uses from its constructor. */
void *feature_set_get_instance(const FeatureSet *set, FeatureId id);

void feature_set_write_slot(FeatureSet *set, UiSlot slot, Buffer *out);
void feature_set_update(FeatureSet *set);
void feature_set_notify_run_begin(FeatureSet *set);
void feature_set_notify_run_end(FeatureSet *set);
void feature_set_notify_storage_change(FeatureSet *set);

/* Returns whether any feature changed. */
[[nodiscard]] bool feature_set_notify_frame(FeatureSet *set);

/* These stop at the first feature that accepts, and return false or nullptr if none does. */
[[nodiscard]] bool feature_set_handle_action(FeatureSet *set, const Action *action,
                                             const char *text);
[[nodiscard]] bool feature_set_open_file(FeatureSet *set, const char *name, double size);
bool feature_set_open_link(FeatureSet *set, const char *fragment);
const DrawList *feature_set_draw(FeatureSet *set, const SceneFrame *frame);
