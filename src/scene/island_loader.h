/* Keeps an IslandView in step with the latest requested map, by running DIORAMA_JOB. At most one
 * job is in flight.
 *
 * Memory: the loader owns its island and the snapshots that it is given. It is the context of its
 * job, so it must not move while one is pending. */
#pragma once

#include "job/job_queue.h"
#include "scene/island_view.h"

/* Set the first three fields, and leave the others zeroed. */
typedef struct {
    JobQueue *jobs; /* Must outlive the loader. With nullptr, every request is built at once. */
    void (*on_loaded)(void *context); /* Called after `island` has been replaced; or nullptr. */
    void *context;

    IslandView island; /* The latest that was built, or empty. */
    JobId job;
    MapSnapshot building; /* The input of `job`, or empty. */
    MapSnapshot queued;   /* What to build after it, or empty. */
} IslandLoader;

/* Requests the island of `snapshot`. An island or a job for any other map is discarded at once. */
void island_loader_replace(IslandLoader *loader, MapSnapshot snapshot);

/* Requests the island of `snapshot`, and keeps the current one until then. A job in flight is
 * allowed to finish first, so that a continuous series of edits still shows progress. */
void island_loader_update(IslandLoader *loader, MapSnapshot snapshot);

/* Returns whether `island` is not yet that of the latest request. */
static inline bool island_loader_is_pending(const IslandLoader *loader) {
    return !map_snapshot_is_empty(&loader->building);
}

/* Builds the latest request on the calling thread if it is pending. */
void island_loader_finish(IslandLoader *loader);

/* Cancels the job and frees the island. The loader can be used again. */
void island_loader_clear(IslandLoader *loader);
