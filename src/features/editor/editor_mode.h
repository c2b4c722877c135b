/* The board on the editor's screen: draws the workspace's map as an island, and turns the pointer,
 * the keys and a gamepad into strokes and editor actions.
 *
 * Memory: the dependencies must outlive the mode. */
#pragma once

#include "app/input/input_state.h"
#include "app/platform/page_state.h"
#include "app/plugin/action_dispatcher.h"
#include "app/plugin/mode.h"
#include "features/editor/workspace.h"
#include "sound/sound.h"

typedef struct EditorMode EditorMode;

typedef struct {
    Workspace *workspace; /* Must have an open draft while the screen is SCREEN_EDITOR. */
    View *view;
    Scene *scene;
    Sound *sound;
    Platform *platform;
    const PageState *page;
    const InputState *input;
    ActionDispatcher dispatcher;
} EditorModeDependencies;

[[nodiscard]] EditorMode *editor_mode_new(EditorModeDependencies dependencies);
void editor_mode_free(EditorMode *mode);

/* Returns whether the island lags behind a map so large that the delay is worth a message. */
bool editor_mode_is_island_delayed(const EditorMode *mode);

extern const ModeHandlers EDITOR_MODE_HANDLERS;
