#include "scene/island_loader.h"

#include "art/world/diorama_builder.h"
#include "art/world/diorama_job.h"

/* Moves a snapshot out of `source`. */
static MapSnapshot take_snapshot(MapSnapshot *source) {
    MapSnapshot snapshot = *source;
    *source = (MapSnapshot){};
    return snapshot;
}

static void cancel_requests(IslandLoader *loader) {
    if (loader->jobs) job_queue_cancel(loader->jobs, &loader->job);
    map_snapshot_free(&loader->building);
    map_snapshot_free(&loader->queued);
}

static void install_island(IslandLoader *loader, MapSnapshot snapshot, const Diorama *diorama) {
    island_view_free(&loader->island);
    island_view_init(&loader->island, snapshot, diorama);
    if (loader->on_loaded) loader->on_loaded(loader->context);
}

static void build_synchronously(IslandLoader *loader, MapSnapshot snapshot) {
    Diorama diorama;
    diorama_build(&diorama, &snapshot.map, theme_find(snapshot.map.theme));
    install_island(loader, snapshot, &diorama);
}

static void on_job_done(void *context, Buffer *output) {
    IslandLoader *loader = context;
    Diorama diorama;
    diorama_job_decode_output(output, &diorama);
    loader->job = JOB_ID_NONE;
    MapSnapshot next = take_snapshot(&loader->queued);
    install_island(loader, take_snapshot(&loader->building), &diorama);
    if (!map_snapshot_is_empty(&next)) island_loader_update(loader, next);
}

static void submit_job(IslandLoader *loader, MapSnapshot snapshot) {
    loader->building = snapshot;
    Buffer input = {};
    diorama_job_encode_input(&snapshot.map, &input);
    loader->job = job_queue_submit_buffer(
        loader->jobs, &input,
        (JobRequest){.type = &DIORAMA_JOB, .on_done = on_job_done, .context = loader});
}

void island_loader_update(IslandLoader *loader, MapSnapshot snapshot) {
    map_snapshot_free(&loader->queued);
    if (map_snapshot_matches(&snapshot, &loader->island.snapshot)) {
        cancel_requests(loader);
        map_snapshot_free(&snapshot);
    } else if (map_snapshot_matches(&snapshot, &loader->building)) {
        map_snapshot_free(&snapshot);
    } else if (island_loader_is_pending(loader)) {
        loader->queued = snapshot;
    } else if (loader->jobs) {
        submit_job(loader, snapshot);
    } else {
        build_synchronously(loader, snapshot);
    }
}

void island_loader_replace(IslandLoader *loader, MapSnapshot snapshot) {
    if (!map_snapshot_matches(&snapshot, &loader->island.snapshot))
        island_view_free(&loader->island);
    if (!map_snapshot_matches(&snapshot, &loader->building)) cancel_requests(loader);
    island_loader_update(loader, snapshot);
}

void island_loader_finish(IslandLoader *loader) {
    if (!island_loader_is_pending(loader)) return;
    bool has_queued = !map_snapshot_is_empty(&loader->queued);
    MapSnapshot latest = take_snapshot(has_queued ? &loader->queued : &loader->building);
    cancel_requests(loader);
    build_synchronously(loader, latest);
}

void island_loader_clear(IslandLoader *loader) {
    cancel_requests(loader);
    island_view_free(&loader->island);
}
