#include "art/world/diorama_builder.h"
#include "art/world/diorama_job.h"
#include "base/integer_math.h"
#include "base/random.h"
#include "defense/load/pack_loader.h"
#include "job/inline_jobs.h"
#include "support/check.h"
#include "support/marked_pack.h"

#include <math.h>

/* Each cell is probed from above at its center, and at four points this far from it in X and Z. */
constexpr float PROBE_OFFSET = 0.2f;
/* Grass, flowers and pebbles may be in a playable cell; taller props may not. */
constexpr float SMALL_PROP_HEIGHT_MAX = 0.2f;
constexpr float HOLE_DEPTH_MAX = 0.1f;

constexpr int32_t PROBES_PER_CELL = 5;
constexpr int32_t RANDOM_MAP_COUNT = 2 * THEME_COUNT;
constexpr int32_t TRIANGLES_MAX = 1600000;

static float evaluate_edge_function(Vec3 from, Vec3 to, float x, float z) {
    return (to.x - from.x) * (z - from.z) - (to.z - from.z) * (x - from.x);
}

/* Returns the height of the triangle at (x, z), or -INFINITY if it does not cover that point. */
static float get_triangle_height(const Vertex *corners, float x, float z) {
    Vec3 a = corners[0].position, b = corners[1].position, c = corners[2].position;
    float area = evaluate_edge_function(a, b, c.x, c.z);
    if (fabsf(area) < 1e-6f) return -INFINITY;
    float u = evaluate_edge_function(b, c, x, z) / area,
          v = evaluate_edge_function(c, a, x, z) / area, w = 1 - u - v;
    return fminf(u, fminf(v, w)) < -1e-3f ? -INFINITY : u * a.y + v * b.y + w * c.y;
}

static void probe_triangle(const Map *map, const Vertex *corners, float *max_heights) {
    static const float OFFSETS[PROBES_PER_CELL][2] = {{0, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    Cell minimum = {INT32_MAX, INT32_MAX}, maximum = {-1, -1};
    for (int i = 0; i < 3; i++) {
        Vec3 position = corners[i].position;
        if (!isfinite(position.x + position.y + position.z)) fail_msg("A vertex is not finite");
        Cell cell = {(int32_t)lroundf(position.x), (int32_t)lroundf(position.z)};
        minimum = (Cell){min32(minimum.x, cell.x), min32(minimum.y, cell.y)};
        maximum = (Cell){max32(maximum.x, cell.x), max32(maximum.y, cell.y)};
    }
    for (int32_t y = max32(minimum.y, 0); y <= min32(maximum.y, map->height - 1); y++) {
        for (int32_t x = max32(minimum.x, 0); x <= min32(maximum.x, map->width - 1); x++) {
            float *cell_max_heights = &max_heights[(y * map->width + x) * PROBES_PER_CELL];
            for (int i = 0; i < PROBES_PER_CELL; i++)
                cell_max_heights[i] =
                    fmaxf(cell_max_heights[i],
                          get_triangle_height(corners, (float)x + OFFSETS[i][0] * PROBE_OFFSET,
                                              (float)y + OFFSETS[i][1] * PROBE_OFFSET));
        }
    }
}

/* Excludes entries: if no neighbor is free, a small gate stands on the entry itself. */
static bool is_playable(const Map *map, const Tile *tile) {
    if (tile->entry) return false;
    return tile->road || tile->terrain == TERRAIN_GROUND ||
           (tile->terrain == TERRAIN_MUD && map_is_maze(map));
}

/* Counts the playable cells that have an obstacle or no ground. */
static int32_t count_obstructed_cells(const Map *map, const Diorama *diorama) {
    int32_t count = map->width * map->height * PROBES_PER_CELL, obstructed_count = 0;
    float *max_heights = NEW(float, count);
    for (int32_t i = 0; i < count; i++) max_heights[i] = -INFINITY;
    for (int32_t i = 0; i < diorama->land.vertex_count; i += 3)
        probe_triangle(map, &diorama->land.vertices[i], max_heights);
    for (int32_t i = 0; i < count; i++) {
        int32_t x = i / PROBES_PER_CELL % map->width, y = i / PROBES_PER_CELL / map->width;
        float height_above_ground = max_heights[i] - diorama_get_cell_height(diorama, x, y);
        if (!is_playable(map, map_get_tile(map, x, y)) ||
            (height_above_ground > -HOLE_DEPTH_MAX && height_above_ground < SMALL_PROP_HEIGHT_MAX))
            continue;
        print_message("%s: the top of cell %d %d is at %+.2f\n", map->key, x, y,
                      (double)height_above_ground);
        obstructed_count++;
        i += PROBES_PER_CELL - 1 - i % PROBES_PER_CELL;
    }
    free(max_heights);
    return obstructed_count;
}

static void assert_island_is_valid(const Map *map, const Theme *theme) {
    Diorama diorama;
    diorama_build(&diorama, map, theme);
    assert_in_range(diorama.land.vertex_count / 3, 100, TRIANGLES_MAX);
    assert_in_range(diorama.gate_count, 1, map->entry_count);
    assert_in_range(diorama.keep_count, 1, map->exit_count);
    assert_true(diorama.bounds_min.y < -1 && diorama.bounds_max.y > 0.5f);
    assert_int_equal(count_obstructed_cells(map, &diorama), 0);
    diorama_free(&diorama);
}

typedef struct {
    Map map;
    Tile tiles[BOARD_SIDE_MAX * BOARD_SIDE_MAX];
    Cell corners[3];
} RandomMap;

/* Random terrain and levels, crossed by a route with one corner: a road, or open ground in a maze.
 */
static RandomMap *create_random_map(uint64_t seed, int32_t width, int32_t height, bool is_maze) {
    RandomMap *random_map = NEW(RandomMap, 1);
    Random random = random_make(seed, 0);
    for (Tile *tile = random_map->tiles; tile < random_map->tiles + width * height; tile++) {
        if (random_next_below(&random, 2))
            tile->terrain = (uint8_t)random_next_below(&random, TERRAIN_COUNT);
        if (!random_next_below(&random, 4)) tile->level = (uint8_t)random_next_below(&random, 4);
    }
    Cell from = {random_next_below(&random, width / 3 + 1), 0};
    from.y = random_next_below(&random, height / 3 + 1);
    Cell to = {width - 1, height - 1 - random_next_below(&random, height / 3 + 1)};
    for (Cell position = from; position.y <= to.y;
         position.x < to.x ? position.x++ : position.y++) {
        Tile *tile = &random_map->tiles[position.y * width + position.x];
        bool is_bridge = !is_maze && tile->terrain == TERRAIN_WATER;
        *tile = (Tile){is_bridge ? TERRAIN_WATER : TERRAIN_GROUND, .road = !is_maze};
    }
    random_map->tiles[from.y * width + from.x].entry = random_map->tiles[to.y * width + to.x].exit =
        true;
    int32_t count = 0;
    random_map->corners[count++] = from;
    if (from.x != to.x && from.y != to.y) random_map->corners[count++] = (Cell){to.x, from.y};
    random_map->corners[count++] = to;
    random_map->map = (Map){.key = "random",
                            .width = width,
                            .height = height,
                            .tiles = random_map->tiles,
                            .roads = {{random_map->corners, count}},
                            .entries = {from},
                            .exits = {to},
                            .road_count = !is_maze,
                            .entry_count = 1,
                            .exit_count = 1};
    return random_map;
}

TEST(built_in_maps_keep_playable_cells_clear) {
    static const char *const GAMES[] = {"isles", "classic", "maze"};
    for (int game = 0; game < COUNT_OF(GAMES); game++) {
        Pack *pack = pack_load_built_in(GAMES[game]);
        for (const Map *map = pack->maps; map < pack->maps + pack->map_count; map++)
            assert_island_is_valid(map, theme_find(map->theme));
        pack_destroy(pack);
    }
}

TEST(random_maps_keep_playable_cells_clear_in_every_theme) {
    for (int32_t seed = 0; seed < RANDOM_MAP_COUNT; seed++) {
        RandomMap *random_map =
            create_random_map((uint64_t)seed, 6 + seed, 14 - seed / 2, seed >= THEME_COUNT);
        assert_island_is_valid(&random_map->map, &THEMES[seed % THEME_COUNT]);
        free(random_map);
    }
}

TEST(maps_of_extreme_sizes_give_valid_islands) {
    static const Cell SIZES[] = {
        {2, 1}, {1, 2}, {BOARD_SIDE_MAX, 1}, {1, BOARD_SIDE_MAX}, {BOARD_SIDE_MAX, BOARD_SIDE_MAX}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        RandomMap *random_map = create_random_map((uint64_t)i, SIZES[i].x, SIZES[i].y, i & 1);
        /* On a very large map terraces are sampled coarsely, and may overlap the corner of a cell.
         */
        for (int tile = 0; tile < COUNT_OF(random_map->tiles); tile++)
            random_map->tiles[tile].level = 0;
        assert_island_is_valid(&random_map->map, &THEMES[i]);
        free(random_map);
    }
}

TEST(the_probe_detects_a_house_on_a_playable_cell) {
    RandomMap *random_map = create_random_map(1, 9, 9, false);
    Tile *corner = &random_map->tiles[8 * 9];
    corner->terrain = TERRAIN_HOUSE;
    Diorama diorama;
    diorama_build(&diorama, &random_map->map, THEMES);
    corner->terrain = TERRAIN_GROUND;
    assert_int_equal(count_obstructed_cells(&random_map->map, &diorama), 1);
    diorama_free(&diorama);
    free(random_map);
}

/* Diagonals pass between rock, high ground, water and sky, and cross water by bridges. */
static const char TERRAIN_PACK[] =
    "{'key': 'p', 'towers': [{'key': 't', 'cost': 1, 'builds-on': ['water']}], 'enemies': "
    "[{'key': 'a', 'hp': 1, 'speed': 1}], 'waves': [{'groups': [{'enemy': 'a'}]}], 'maps': "
    "[{'key': "
    "'m', 'theme': 'moonlit', 'rows': ['.r....~~~..', 'r.~...~~~. ', '.~.h..~~~..', '..t...~~~ .', "
    "'......~~~..', '.r.t.c~~~..'], 'levels': ['00000000000', '00000000000', '00000000000', "
    "'00003000000', '00020000000', '02000000000'], 'obstacles': [{'at': [1, 5], 'cost': 1}, {'at': "
    "[3, 5], 'cost': 1}, {'at': [5, 5], 'cost': 1}], 'roads': [{'corners': [[0, 0], [4, 4], [5, "
    "4], "
    "[7, 2], [9, 2], [10, 3]]}]}]}";

TEST(diagonal_roads_are_level_and_buildable_cells_are_clear) {
    Pack *pack = load_valid(TERRAIN_PACK);
    const Map *map = &pack->maps[0];
    Diorama diorama;
    diorama_build(&diorama, map, theme_find(map->theme));
    for (int32_t i = 0; i <= 16; i++) {
        float offset = (float)i / 4;
        assert_float_equal(diorama_sample_height(&diorama, offset, offset), -0.06, 0.001);
    }
    assert_float_equal(diorama_sample_height(&diorama, 6.5f, 2.5f), 0.04, 0.001);
    assert_float_equal(diorama_get_cell_height(&diorama, 1, 5), 2 * 0.38, 0.001);

    /* The probe tests ground, so the obstacles and the open water are presented to it as that. */
    Tile tiles[11 * 6];
    Map cleared = *map;
    cleared.tiles = tiles;
    for (int32_t i = 0; i < COUNT_OF(tiles); i++) {
        bool is_lake = i % 11 == 7 && !map->tiles[i].road && i / 11 != 3;
        bool is_probed = is_lake || map_find_obstacle(map, (Cell){i % 11, i / 11}) >= 0;
        tiles[i] = is_probed || map->tiles[i].road ? map->tiles[i] : (Tile){.terrain = TERRAIN_SKY};
        if (is_probed) tiles[i].terrain = TERRAIN_GROUND;
    }
    assert_int_equal(count_obstructed_cells(&cleared, &diorama), 0);
    diorama_free(&diorama);
    pack_destroy(pack);
}

TEST(generation_is_deterministic) {
    RandomMap *random_map = create_random_map(2, 12, 9, false);
    Diorama first, second;
    diorama_build(&first, &random_map->map, THEMES);
    diorama_build(&second, &random_map->map, THEMES);
    assert_int_equal(first.land.vertex_count, second.land.vertex_count);
    assert_memory_equal(first.land.vertices, second.land.vertices,
                        (size_t)first.land.vertex_count * sizeof(Vertex));
    diorama_free(&first);
    diorama_free(&second);
    free(random_map);
}

static void assert_meshes_equal(const Mesh *actual, const Mesh *expected) {
    assert_int_equal(actual->vertex_count, expected->vertex_count);
    assert_memory_equal(actual->vertices, expected->vertices,
                        (size_t)expected->vertex_count * sizeof(Vertex));
}

#define assert_field_equal(actual, expected, field)                                                \
    assert_memory_equal(&(actual)->field, &(expected)->field, sizeof((expected)->field))

static void assert_props_equal(const AnimatedProp *actual, const AnimatedProp *expected) {
    assert_field_equal(actual, expected, site);
    assert_int_equal(actual->model.part_count, expected->model.part_count);
    for (int32_t i = 0; i < expected->model.part_count; i++) {
        assert_meshes_equal(&actual->model.parts[i].mesh, &expected->model.parts[i].mesh);
        assert_field_equal(actual, expected, model.parts[i].pivot);
        assert_field_equal(actual, expected, model.parts[i].axis);
        assert_field_equal(actual, expected, model.parts[i].frequency);
    }
}

static void assert_dioramas_equal(const Diorama *actual, const Diorama *expected) {
    assert_ptr_equal(actual->theme, expected->theme);
    assert_meshes_equal(&actual->land, &expected->land);
    assert_int_equal(actual->prop_count, expected->prop_count);
    for (int32_t i = 0; i < expected->prop_count; i++)
        assert_props_equal(&actual->props[i], &expected->props[i]);
    /* The fields from `lights` to `height` contain no pointers and no padding. */
    assert_memory_equal(actual->lights, expected->lights,
                        offsetof(Diorama, height) + sizeof(int32_t) - offsetof(Diorama, lights));
    assert_memory_equal(actual->cell_heights, expected->cell_heights,
                        (size_t)(expected->width * expected->height) * sizeof(float));
}

/* Records what a job reports. */
typedef struct {
    Diorama diorama;
    float progress;
    int32_t progress_count;
    bool is_done;
} JobObserver;

static void record_progress(void *context, float progress, const Buffer *) {
    JobObserver *observer = context;
    assert_true(progress > observer->progress && progress < 1);
    observer->progress = progress;
    observer->progress_count++;
}

static void record_output(void *context, Buffer *output) {
    JobObserver *observer = context;
    diorama_job_decode_output(output, &observer->diorama);
    assert_null(output->data);
    observer->is_done = true;
}

static JobId submit_job(InlineJobs *jobs, const Map *map, JobObserver *observer) {
    Buffer input = {};
    diorama_job_encode_input(map, &input);
    JobId id =
        job_queue_submit(inline_jobs_get_queue(jobs), &(JobRequest){.type = &DIORAMA_JOB,
                                                                    .input = input.data,
                                                                    .input_length = input.length,
                                                                    .on_done = record_output,
                                                                    .on_progress = record_progress,
                                                                    .context = observer});
    buffer_free(&input);
    return id;
}

TEST(the_job_gives_the_same_diorama_as_a_direct_build) {
    static const char *const GAMES[] = {"isles", "classic", "maze"};
    int32_t prop_total = 0, light_total = 0;
    for (int game = 0; game < COUNT_OF(GAMES); game++) {
        Pack *pack = pack_load_built_in(GAMES[game]);
        for (const Map *map = pack->maps; map < pack->maps + pack->map_count; map++) {
            Buffer input = {};
            diorama_job_encode_input(map, &input);
            Buffer output = job_run(&DIORAMA_JOB, input.data, input.length);
            Diorama actual, expected;
            diorama_job_decode_output(&output, &actual);
            diorama_build(&expected, map, theme_find(map->theme));
            assert_dioramas_equal(&actual, &expected);
            prop_total += actual.prop_count;
            light_total += actual.light_count;
            diorama_free(&actual);
            diorama_free(&expected);
            buffer_free(&input);
        }
        pack_destroy(pack);
    }
    assert_true(prop_total > 0 && light_total > 0);
}

TEST(the_job_reports_progress_and_does_not_need_the_map_after_submission) {
    RandomMap *random_map = create_random_map(3, 40, 30, false); /* Large enough for two batches. */
    random_map->map.theme = "moonlit";
    Diorama expected;
    diorama_build(&expected, &random_map->map, theme_find("moonlit"));
    InlineJobs *jobs = inline_jobs_new();
    JobObserver observer = {};
    submit_job(jobs, &random_map->map, &observer);
    free(random_map);
    inline_jobs_finish(jobs);
    assert_true(observer.is_done);
    assert_true(observer.progress_count > 10);
    assert_dioramas_equal(&observer.diorama, &expected);
    diorama_free(&observer.diorama);
    diorama_free(&expected);
    inline_jobs_free(jobs);
}

/* The leak sanitizer checks that the partial diorama is freed. */
TEST(the_job_can_be_cancelled_after_any_step) {
    RandomMap *random_map = create_random_map(4, 4, 3, false);
    random_map->map.theme = "meadow";
    InlineJobs *jobs = inline_jobs_new();
    JobObserver observer = {};
    for (int32_t step_count = 0; !observer.is_done; step_count++) {
        observer = (JobObserver){};
        JobId id = submit_job(jobs, &random_map->map, &observer);
        for (int32_t i = 0; i < step_count; i++) assert_true(inline_jobs_step(jobs));
        job_queue_cancel(inline_jobs_get_queue(jobs), &id);
        assert_false(inline_jobs_step(jobs));
    }
    diorama_free(&observer.diorama);
    inline_jobs_free(jobs);
    free(random_map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(built_in_maps_keep_playable_cells_clear),
        cmocka_unit_test(random_maps_keep_playable_cells_clear_in_every_theme),
        cmocka_unit_test(maps_of_extreme_sizes_give_valid_islands),
        cmocka_unit_test(the_probe_detects_a_house_on_a_playable_cell),
        cmocka_unit_test(diagonal_roads_are_level_and_buildable_cells_are_clear),
        cmocka_unit_test(generation_is_deterministic),
        cmocka_unit_test(the_job_gives_the_same_diorama_as_a_direct_build),
        cmocka_unit_test(the_job_reports_progress_and_does_not_need_the_map_after_submission),
        cmocka_unit_test(the_job_can_be_cancelled_after_any_step),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
