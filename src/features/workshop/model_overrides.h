/* Makes the scene draw the models of the slots in place of the built-in ones. */
#pragma once

#include "app/session/catalog.h"
#include "features/workshop/model_slots.h"

typedef struct {
    ModelOverrides callbacks; /* First, so that their `self` converts to a WorkshopOverrides. */
    const Catalog *catalog;
    const ModelSlots *slots;
    uint32_t horde_version; /* Of the horde whose instances were last moved to the models. */
} WorkshopOverrides;

/* Initializes `overrides` and gives it to `scene`. It and the other arguments must stay at their
 * addresses until the scene's overrides are set to nullptr. */
void model_overrides_install(WorkshopOverrides *overrides, Scene *scene, const Catalog *catalog,
                             const ModelSlots *slots);
