#include "app/plugin/feature_set.h"

#include "base/memory.h"

#include <assert.h>

typedef struct {
    const FeatureHandlers *handlers; /* nullptr if the feature has not been added. */
    void *self;
} InstalledFeature;

struct FeatureSet {
    const View *view;
    InstalledFeature features[FEATURE_COUNT];
    FeatureId addition_order[FEATURE_COUNT];
    int32_t count;
};

/* Runs the following statement with `feature` pointing to each feature that has `handler`. */
#define FOR_EACH_FEATURE_WITH(set, handler)                                                        \
    for (const InstalledFeature *feature = (set)->features;                                        \
         feature < (set)->features + FEATURE_COUNT; feature++)                                     \
        if (feature->handlers && feature->handlers->handler)

FeatureSet *feature_set_new(const View *view) {
    FeatureSet *set = NEW(FeatureSet, 1);
    set->view = view;
    return set;
}

void feature_set_free(FeatureSet *set) {
    for (int32_t i = set->count - 1; i >= 0; i--) {
        const InstalledFeature *feature = &set->features[set->addition_order[i]];
        feature->handlers->destroy(feature->self);
    }
    free(set);
}

void feature_set_add(FeatureSet *set, FeatureId id, const FeatureHandlers *handlers, void *self) {
    assert(!set->features[id].handlers);
    set->features[id] = (InstalledFeature){handlers, self};
    set->addition_order[set->count++] = id;
}

void *feature_set_get_instance(const FeatureSet *set, FeatureId id) {
    return set->features[id].self;
}

void feature_set_write_slot(FeatureSet *set, UiSlot slot, Buffer *out) {
    FOR_EACH_FEATURE_WITH(set, write_slot) {
        Dialog own_dialog = dialog_from_feature((FeatureId)(feature - set->features));
        if (slot != UI_SLOT_DIALOG || view_get_dialog(set->view) == own_dialog)
            feature->handlers->write_slot(feature->self, slot, out);
    }
}

void feature_set_update(FeatureSet *set) {
    FOR_EACH_FEATURE_WITH(set, update) feature->handlers->update(feature->self);
}

void feature_set_notify_run_begin(FeatureSet *set) {
    FOR_EACH_FEATURE_WITH(set, on_run_begin) feature->handlers->on_run_begin(feature->self);
}

void feature_set_notify_run_end(FeatureSet *set) {
    FOR_EACH_FEATURE_WITH(set, on_run_end) feature->handlers->on_run_end(feature->self);
}

void feature_set_notify_storage_change(FeatureSet *set) {
    FOR_EACH_FEATURE_WITH(set, on_storage_change) {
        feature->handlers->on_storage_change(feature->self);
    }
}

bool feature_set_notify_frame(FeatureSet *set) {
    bool has_changed = false;
    FOR_EACH_FEATURE_WITH(set, on_frame) has_changed |= feature->handlers->on_frame(feature->self);
    return has_changed;
}

bool feature_set_handle_action(FeatureSet *set, const Action *action, const char *text) {
    FOR_EACH_FEATURE_WITH(set, handle_action) {
        if (action->kind == ACTION_FEATURE && action->feature != feature - set->features) continue;
        if (feature->handlers->handle_action(feature->self, action, text)) return true;
    }
    return false;
}

bool feature_set_open_file(FeatureSet *set, const char *name, double size) {
    FOR_EACH_FEATURE_WITH(set, open_file) {
        if (feature->handlers->open_file(feature->self, name, size)) return true;
    }
    return false;
}

bool feature_set_open_link(FeatureSet *set, const char *fragment) {
    FOR_EACH_FEATURE_WITH(set, open_link) {
        if (feature->handlers->open_link(feature->self, fragment)) return true;
    }
    return false;
}

const DrawList *feature_set_draw(FeatureSet *set, const SceneFrame *frame) {
    FOR_EACH_FEATURE_WITH(set, draw) {
        const DrawList *list = feature->handlers->draw(feature->self, frame);
        if (list) return list;
    }
    return nullptr;
}
