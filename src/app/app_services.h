/* The parts of the application, for the code that wires them together: app.c, the composition root
 * in src/features/features.c, and tests. A feature or a mode receives only the members that it
 * uses, and never includes this header.
 *
 * Memory: the App owns every part except the platform and its job queue. */
#pragma once

#include "app/input/input_state.h"
#include "app/modes/defense/placer.h"
#include "app/plugin/action_dispatcher.h"
#include "app/session/session_controller.h"

typedef struct {
    Platform *platform;
    JobQueue *jobs;
    RequestQueue *requests;
    const PageState *page;
    const InputState *input;
    View *view;
    Scene *scene;
    Sound *sound;
    Store *store;
    const RunArchive *archive;
    Catalog *catalog;
    Session *session;
    SessionController *session_controller;
    Placer *placer;
    ModeSwitcher *modes;
    FeatureSet *features;
    ActionDispatcher dispatcher;
} AppServices;
