/* Sandbox runs in the page: starts them from Quick Play, and shows their controls.
 *
 * Memory: SANDBOX_HANDLERS.destroy frees the feature. Its dependencies must outlive it. */
#pragma once

#include "app/plugin/action_dispatcher.h"
#include "app/plugin/feature.h"
#include "app/session/session.h"
#include "ui/view.h"

typedef struct SandboxFeature SandboxFeature;

typedef struct {
    View *view;
    Session *session;
    ActionDispatcher dispatcher;
} SandboxDependencies;

[[nodiscard]] SandboxFeature *sandbox_feature_new(SandboxDependencies dependencies);

extern const FeatureHandlers SANDBOX_HANDLERS;
