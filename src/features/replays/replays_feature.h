/* Watching, taking over and sharing any run. docs/replays.md describes it. */
#pragma once

#include "app/plugin/action_dispatcher.h"
#include "app/session/session_controller.h"
#include "features/common/file_input.h"
#include "features/link/link_feature.h"

typedef struct ReplaysFeature ReplaysFeature;

/* Each must outlive the feature. */
typedef struct {
    View *view;
    const PageState *page;
    RequestQueue *requests;
    JobQueue *jobs;
    Store *store;
    const RunArchive *archive;
    Catalog *catalog;
    Session *session;
    SessionController *session_controller;
    ActionDispatcher dispatcher;
    LinkFeature *links;
    FileOpener backup_opener, pack_opener; /* For such files with the extension of a replay. */
} ReplaysDependencies;

/* REPLAYS_HANDLERS.destroy frees the result. */
[[nodiscard]] ReplaysFeature *replays_feature_new(ReplaysDependencies dependencies);

extern const FeatureHandlers REPLAYS_HANDLERS;

/* Each of these copies its arguments, and later shows either the replay or an error. It supersedes
 * any replay that is still loading. `title` is the name of a player or of a file.
 *
 * A run in play is suspended during the replay. Without one, the replay is left through
 * ACTION_SHOW_SCREEN. The game of `record` must stay valid until then. */
void replays_watch_record(ReplaysFeature *replays, const char *title, const Record *record);
void replays_watch_stored(ReplaysFeature *replays, const RunEntry *entry);
void replays_watch_script(ReplaysFeature *replays, const char *title, const char *text,
                          size_t length);

/* Appends the body of a dialog that lists every stored run. */
void replays_write_list(Buffer *out, const ReplaysFeature *replays);
