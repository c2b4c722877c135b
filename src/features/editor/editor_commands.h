/* Performs the actions of the editor's screen. */
#pragma once

#include "features/editor/deferred_commands.h"
#include "ui/action.h"

/* What the commands act on. The pointers are borrowed. */
typedef struct {
    Workspace *workspace;
    DeferredCommands *deferred;
    TestPlay *test_play;
    const View *view;
    Platform *platform;
    Sound *sound;
} EditorCommandTargets;

/* Performs `action`, whose verb is EDITOR_STEP_HISTORY or a later one, on the open draft. `text` is
 * the value of the input that sent it, or "". Undo and redo first cancel a stroke in progress, and
 * every other action first commits it. */
void editor_handle_command(const EditorCommandTargets *targets, const Action *action,
                           const char *text);
