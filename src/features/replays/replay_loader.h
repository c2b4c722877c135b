/* Turns links, files, scripts and stored runs into records for the viewer. Each is parsed or played
 * by a job. One load is pending at a time, and starting another cancels it. Errors are shown to the
 * player.
 *
 * Memory: every input is copied. */
#pragma once

#include "app/session/catalog.h"
#include "features/common/file_input.h"
#include "features/replays/replay_viewer.h"

/* The name of the links that hold a replay. */
#define REPLAY_LINK_NAME "replay"

typedef struct ReplayLoader ReplayLoader;

/* Each must outlive the loader. */
typedef struct {
    View *view;
    RequestQueue *requests;
    JobQueue *jobs;
    Store *store;
    Catalog *catalog;
    ReplayViewer *viewer;
    FileOpener backup_opener, pack_opener; /* For such files with the extension of a replay. */
} ReplayLoaderDependencies;

[[nodiscard]] ReplayLoader *replay_loader_new(ReplayLoaderDependencies dependencies);
void replay_loader_free(ReplayLoader *loader);

/* These return whether the link or the file is a replay, as their FeatureHandlers do. */
[[nodiscard]] bool replay_loader_open_link(ReplayLoader *loader, const char *fragment);
[[nodiscard]] bool replay_loader_open_file(ReplayLoader *loader, const char *name, double size);

/* Opens the browser's picker for scripts and saves. */
void replay_loader_pick_file(ReplayLoader *loader);

void replay_loader_open_stored(ReplayLoader *loader, const RunEntry *entry);

/* `title` names the script in the replay and in errors. A script that takes long opens the
 * feature's dialog to show its progress, and closing that cancels it. */
void replay_loader_open_script(ReplayLoader *loader, const char *title, const char *text,
                               size_t length);

void replay_loader_cancel(ReplayLoader *loader);

/* Call after every change. Cancels a script whose dialog has been closed. */
void replay_loader_update(ReplayLoader *loader);

/* Returns whether the feature's dialog shows a script's progress, and if so sets `*progress`, from
 * 0 to 1. */
[[nodiscard]] bool replay_loader_get_progress(const ReplayLoader *loader, float *progress);
