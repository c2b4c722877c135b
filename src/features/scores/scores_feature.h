/* The daily challenge and the score tables: this browser's, and the server's if there is one.
 * docs/replays.md describes them. */
#pragma once

#include "features/replays/replays_feature.h"

typedef struct ScoresFeature ScoresFeature;

/* Each must outlive the feature. */
typedef struct {
    View *view;
    Platform *platform;
    RequestQueue *requests;
    JobQueue *jobs;
    Store *store;
    const RunArchive *archive;
    Catalog *catalog;
    const Session *session;
    SessionController *session_controller;
    ReplaysFeature *replays;
} ScoresDependencies;

/* SCORES_HANDLERS.destroy frees the result. */
[[nodiscard]] ScoresFeature *scores_feature_new(ScoresDependencies dependencies);

extern const FeatureHandlers SCORES_HANDLERS;
