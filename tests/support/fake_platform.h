/* Implements app/platform/platform.h for native tests, as a tab of a browser whose storage, clock
 * and responses the test controls. fake_tab.h runs the application in it. */
#pragma once

#include "app/app.h"
#include "base/random.h"
#include "job/inline_jobs.h"
#include "support/fake_storage.h"

constexpr int32_t FAKE_TABS_MAX = 4;

typedef Platform Tab;

/* A zeroed FakeBrowser is a fresh profile. */
typedef struct {
    FakeStorage local_storage, blobs;
    bool blocked; /* Every use of storage fails. */
    size_t quota; /* In bytes, for each of the three kinds of storage. 0 is no limit. */
    size_t web_storage_quota, blob_quota; /* If not 0, each replaces `quota` for its kind. */
    bool are_blobs_blocked;               /* Every use of IndexedDB fails. */
    bool are_blobs_held;                  /* Requests to IndexedDB stay pending. */
    int32_t change_count;    /* Of attempted writes and removals, in any kind of storage. */
    int32_t crash_at_change; /* If not 0, that change and all later ones have no effect. */
    double now_ms;
    double ms_per_reading; /* Added to the clock whenever it is read, to simulate a slow machine. */
    Random random;
    bool has_no_features; /* Tabs load without calling features_install(). */
    bool are_jobs_held;   /* The initial value for each new tab. */
    Tab *tabs[FAKE_TABS_MAX];
} FakeBrowser;

typedef struct {
    int32_t id;
    Service service;
    Buffer text, bytes;
    size_t limit;
} FakeRequest;

struct Platform {
    FakeBrowser *browser;
    App *app;
    AppServices services; /* Those of `app`. */
    const char *query;
    PageLayout layout;
    FakeStorage session_storage;
    FakeStorage panels;    /* The markup, by element id. */
    FakeStorage files;     /* The content of the dropped files, by name. */
    FakeRequest *requests; /* The pending ones, oldest first. */
    int32_t request_count, request_capacity;
    InlineJobs *jobs;
    bool are_jobs_held; /* If set, jobs run only when the test steps them. */
    bool is_back_intercepted, is_wake_lock_held;
    bool is_frame_requested, has_storage_event, has_leave_warning;
    float progress;
    int32_t frames_drawn;
    Quality last_quality;
    Buffer reply; /* Holds the text that fake_tab.h returns. */
};

/* Counts a write or a removal, and returns whether it takes effect. */
bool fake_browser_attempt_change(FakeBrowser *browser);
