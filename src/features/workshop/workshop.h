/* The workshop replaces the model of any tower or enemy with the player's own .glb. See
 * docs/workshop.md. */
#pragma once

#include "app/platform/page_state.h"
#include "app/plugin/feature.h"
#include "app/session/catalog.h"
#include "job/job_queue.h"

typedef struct Workshop Workshop;

/* All of these must outlive the workshop. */
typedef struct {
    Platform *platform;
    JobQueue *jobs;
    RequestQueue *requests;
    const PageState *page;
    View *view;
    Scene *scene;
    Store *store;
    const Catalog *catalog;
} WorkshopDependencies;

/* Installs the scene's model overrides, and starts listing the stored models. The result is the
 * `self` of WORKSHOP_HANDLERS, whose `destroy` frees it. */
[[nodiscard]] Workshop *workshop_new(WorkshopDependencies dependencies);

extern const FeatureHandlers WORKSHOP_HANDLERS;

/* Returns whether any model is stored or in use for the pack `pack_key`. */
bool workshop_has_models(const Workshop *workshop, const char *pack_key);
