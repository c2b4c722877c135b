/* The editor, in which players make packs. docs/editor.md is its manual and maps its code.
 *
 * Memory: EDITOR_HANDLERS.destroy frees the feature. Its dependencies must outlive it. */
#pragma once

#include "app/input/input_state.h"
#include "app/platform/page_state.h"
#include "app/plugin/action_dispatcher.h"
#include "app/plugin/feature.h"
#include "app/session/session_controller.h"
#include "features/library/library_feature.h"
#include "features/replays/replays_feature.h"
#include "sound/sound.h"

typedef struct EditorFeature EditorFeature;
typedef struct Workspace Workspace;
typedef struct TestPlay TestPlay;

typedef struct {
    Platform *platform;
    JobQueue *jobs;
    const PageState *page;
    const InputState *input;
    View *view;
    Scene *scene;
    Sound *sound;
    Store *store;
    Catalog *catalog;
    Session *session;
    SessionController *session_controller;
    ModeSwitcher *modes;
    ActionDispatcher dispatcher;
    LibraryFeature *library;
    ReplaysFeature *replays;
} EditorDependencies;

/* Registers the editor's mode, and reopens the draft that this tab had open before a reload. */
[[nodiscard]] EditorFeature *editor_feature_new(EditorDependencies dependencies);

extern const FeatureHandlers EDITOR_HANDLERS;

/* Starts importing the pack JSON `text`, which is copied. When that finishes, any run is saved and
 * ended, and the pack opens as a draft or its error is shown. Opening another draft cancels it. */
void editor_import_pack(EditorFeature *editor, const char *text, size_t length);

const Workspace *editor_get_workspace(const EditorFeature *editor);
const TestPlay *editor_get_test_play(const EditorFeature *editor);
