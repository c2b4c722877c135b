/* Rewind, forecast and hint. Using one marks the run as assisted, after the player has confirmed
 * it. docs/aids.md describes them. */
#pragma once

#include "app/plugin/feature.h"
#include "app/session/session_controller.h"
#include "features/aids/forecast_scenarios.h"

typedef struct AidsFeature AidsFeature;

/* Each must outlive the feature. */
typedef struct {
    View *view;
    const PageState *page;
    const InputState *input;
    Platform *platform;
    JobQueue *jobs;
    Store *store;
    Session *session;
    SessionController *session_controller;
    Placer *placer;
    Scene *scene;
} AidsDependencies;

/* AIDS_HANDLERS.destroy frees the result. */
[[nodiscard]] AidsFeature *aids_feature_new(AidsDependencies dependencies);

extern const FeatureHandlers AIDS_HANDLERS;

/* Returns the current forecast of `scenario`, or nullptr unless it is ready. Valid until the next
 * update. */
const ForecastResult *aids_get_forecast(const AidsFeature *aids, ForecastScenario scenario);
