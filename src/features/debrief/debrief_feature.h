/* The statistics of a finished run: charts in a dialog, and a heat map on the board. A job computes
 * them when the player first opens either. docs/aids.md describes them. */
#pragma once

#include "app/modes/defense/placer.h"
#include "app/plugin/feature.h"
#include "app/session/session.h"
#include "job/job_queue.h"
#include "ui/view.h"

typedef struct DebriefFeature DebriefFeature;

/* Each must outlive the feature. */
typedef struct {
    View *view;
    const Session *session;
    Placer *placer;
    JobQueue *jobs;
} DebriefDependencies;

/* DEBRIEF_HANDLERS.destroy frees the result. */
[[nodiscard]] DebriefFeature *debrief_feature_new(DebriefDependencies dependencies);

extern const FeatureHandlers DEBRIEF_HANDLERS;
