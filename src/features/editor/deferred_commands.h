/* The commands that need the draft as a valid pack. Each waits until the latest text has been
 * validated and no stroke is in progress, so it acts on every edit made up to the moment that it
 * runs. If the text is invalid, the editor shows the error instead.
 *
 * Memory: a DeferredCommands must not move while its job is pending. Call
 * deferred_commands_cancel() with DEFERRED_ALL before freeing it. */
#pragma once

#include "features/editor/play/test_play.h"
#include "features/editor/workspace.h"
#include "features/library/library_feature.h"
#include "sound/sound.h"

/* Bit flags. */
typedef enum : uint32_t {
    DEFERRED_SHOW_ERROR = 1 << 0,
    DEFERRED_PLAY = 1 << 1,
    DEFERRED_START_TEST = 1 << 2,
    DEFERRED_SHARE = 1 << 3,
    DEFERRED_ADD_TO_LIBRARY = 1 << 4,
} DeferredCommand;

constexpr uint32_t DEFERRED_EXPORTS = DEFERRED_SHARE | DEFERRED_ADD_TO_LIBRARY;
constexpr uint32_t DEFERRED_ALL = UINT32_MAX;

/* Initialize the pointers, which are borrowed, and zero the rest. */
typedef struct {
    Workspace *workspace;
    TestPlay *test_play;
    LibraryFeature *library;
    Sound *sound;
    JobQueue *jobs;

    uint32_t
        waiting; /* DeferredCommand flags. An export's stays set until its text is delivered. */
    JobId export_job;
    uint64_t export_text_hash; /* Of the text that `export_job` was given. */
} DeferredCommands;

/* Runs `command` now if it can, and otherwise leaves it waiting. */
void deferred_commands_add(DeferredCommands *commands, DeferredCommand command);

/* Runs the waiting commands if they can run. Returns whether any did. */
bool deferred_commands_run(DeferredCommands *commands);

/* Drops the waiting commands whose flags are in `mask`. */
void deferred_commands_cancel(DeferredCommands *commands, uint32_t mask);
