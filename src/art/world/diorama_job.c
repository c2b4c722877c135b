#include "art/world/diorama_job.h"

#include "art/world/diorama_builder.h"
#include "job/array_payload.h"

#include <assert.h>

/* The land, two arrays of cells, and every part of every prop. */
constexpr int32_t DIORAMA_ARRAYS_MAX = 3 + DIORAMA_PROPS_MAX * RIGID_MODEL_PARTS_MAX;

/* The input is this struct, then the corners of each road, then the obstacles, then the tiles. */
typedef struct {
    const Theme *theme;
    Map map; /* Its pointers are null. */
} DioramaJobInput;

typedef struct {
    Map map; /* Points into the job's input. */
    Diorama diorama;
    DioramaBuilder *builder;
} DioramaJobState;

void diorama_job_encode_input(const Map *map, Buffer *input) {
    assert(input->length == 0);
    DioramaJobInput header = {.theme = theme_find(map->theme),
                              .map = {.width = map->width,
                                      .height = map->height,
                                      .road_count = map->road_count,
                                      .entry_count = map->entry_count,
                                      .exit_count = map->exit_count,
                                      .obstacle_count = map->obstacle_count,
                                      .has_buildable_water = map->has_buildable_water}};
    for (int32_t i = 0; i < map->entry_count; i++) header.map.entries[i] = map->entries[i];
    for (int32_t i = 0; i < map->exit_count; i++) header.map.exits[i] = map->exits[i];
    for (int32_t i = 0; i < map->road_count; i++)
        header.map.roads[i].corner_count = map->roads[i].corner_count;
    buffer_append(input, &header, sizeof header);
    for (const Road *road = map->roads; road < map->roads + map->road_count; road++)
        buffer_append(input, road->corners, (size_t)road->corner_count * sizeof *road->corners);
    if (map->obstacle_count > 0)
        buffer_append(input, map->obstacles, (size_t)map->obstacle_count * sizeof *map->obstacles);
    buffer_append(input, map->tiles, (size_t)(map->width * map->height) * sizeof *map->tiles);
}

static void start_build(Job *job) {
    const DioramaJobInput *header = (const DioramaJobInput *)job->input.data;
    DioramaJobState *state = job->state = NEW(DioramaJobState, 1);
    Map *map = &state->map;
    *map = header->map;
    const Cell *next = (const Cell *)(header + 1);
    for (int32_t i = 0; i < map->road_count; i++) {
        map->roads[i].corners = next;
        next += map->roads[i].corner_count;
    }
    map->obstacles = (const Obstacle *)next;
    map->tiles = (const Tile *)(map->obstacles + map->obstacle_count);
    state->builder = diorama_builder_create(&state->diorama, map, header->theme);
}

/* A payload's arrays have no spare capacity. */
static PayloadArray describe_mesh(Mesh *mesh) {
    mesh->vertex_capacity = mesh->vertex_count;
    return PAYLOAD_ARRAY(mesh->vertices, mesh->vertex_count);
}

/* Returns the number of arrays. */
static int32_t list_arrays(Diorama *diorama, PayloadArray arrays[DIORAMA_ARRAYS_MAX]) {
    int32_t count = 0;
    arrays[count++] = describe_mesh(&diorama->land);
    arrays[count++] = PAYLOAD_ARRAY(diorama->cell_heights, diorama->width * diorama->height);
    arrays[count++] = PAYLOAD_ARRAY(diorama->diagonal_roads, diorama->width * diorama->height);
    for (int32_t i = 0; i < diorama->prop_count; i++) {
        RigidModel *model = &diorama->props[i].model;
        for (int32_t part = 0; part < model->part_count; part++)
            arrays[count++] = describe_mesh(&model->parts[part].mesh);
    }
    return count;
}

static bool step_build(Job *job) {
    DioramaJobState *state = job->state;
    bool has_more_steps = diorama_builder_step(state->builder);
    job->progress = diorama_builder_get_progress(state->builder);
    if (has_more_steps) return false;
    PayloadArray arrays[DIORAMA_ARRAYS_MAX];
    int32_t array_count = list_arrays(&state->diorama, arrays);
    job->output = array_payload_pack(&state->diorama, sizeof state->diorama, arrays, array_count);
    return true;
}

static void destroy_build(Job *job) {
    DioramaJobState *state = job->state;
    diorama_builder_destroy(state->builder);
    diorama_free(&state->diorama);
    free(state);
}

const JobType DIORAMA_JOB = {.start = start_build, .step = step_build, .destroy = destroy_build};

void diorama_job_decode_output(Buffer *output, Diorama *diorama) {
    array_payload_read_header(output, diorama, sizeof *diorama);
    PayloadArray arrays[DIORAMA_ARRAYS_MAX];
    int32_t array_count = list_arrays(diorama, arrays);
    array_payload_unpack(output, arrays, array_count);
}
