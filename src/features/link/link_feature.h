/* The share dialog, which offers data as a link and as files. link_opener.h opens such a link. */
#pragma once

#include "app/platform/request.h"
#include "app/plugin/feature.h"
#include "job/job_queue.h"
#include "ui/view.h"

typedef struct LinkFeature LinkFeature;

/* Each must outlive the feature. */
typedef struct {
    View *view;
    RequestQueue *requests;
    JobQueue *jobs;
} LinkDependencies;

/* LINK_HANDLERS.destroy frees the result. */
[[nodiscard]] LinkFeature *link_feature_new(LinkDependencies dependencies);

extern const FeatureHandlers LINK_HANDLERS;

typedef struct {
    const char *label; /* Of its button, marked with N_(). nullptr for an unused element. */
    const char *name;  /* Such as "my-pack.json". */
    const void *bytes;
    size_t length;
    const JobType *encoder; /* If set, `bytes` are its input, and its output is the file. */
} ShareFile;

constexpr int32_t SHARE_FILE_COUNT_MAX = 2;

typedef struct {
    const char *title, *description; /* Of the dialog, marked with N_(). */
    const char *link_name;           /* As for link_encode(). */
    const void *bytes;               /* The link's data, before compression. */
    size_t length;
    ShareFile files[SHARE_FILE_COUNT_MAX];
} ShareOptions;

/* Opens the dialog over any other, replacing what it offered before. Bytes and file names are
 * copied; the other strings must have static storage duration. */
void link_open_share_dialog(LinkFeature *links, const ShareOptions *options);
