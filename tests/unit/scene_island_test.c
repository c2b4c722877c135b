/* Islands that arrive from jobs. A scene without a job queue gives the expected results. */
#include "scene/scene.h"

#include "job/inline_jobs.h"
#include "support/check.h"
#include "support/defense_fixture.h"

static const SceneFrame FRAME = {.elapsed_seconds = 0.05f, .speed = 1, .quality = QUALITY_HIGH};

constexpr Cell TEST_CELL = {3, 1};

/* It must not move once it is initialized. */
typedef struct {
    InlineJobs *jobs;
    Scene *scene;
    Map map; /* A flat, editable map of 8 by 5 cells. */
    Tile tiles[8 * 6];
} IslandFixture;

static Scene *create_scene(JobQueue *jobs) {
    Scene *scene = scene_new(jobs);
    camera_set_viewport(scene_get_camera(scene), 1280, 720, (ScreenRect){0, 60, 1280, 560});
    return scene;
}

static void init_fixture(IslandFixture *fixture) {
    *fixture = (IslandFixture){.jobs = inline_jobs_new()};
    fixture->scene = create_scene(inline_jobs_get_queue(fixture->jobs));
    fixture->map = (Map){.theme = "snow", .width = 8, .height = 5, .tiles = fixture->tiles};
}

static void free_fixture(IslandFixture *fixture) {
    scene_free(fixture->scene);
    assert_int_equal(job_queue_count_pending(inline_jobs_get_queue(fixture->jobs)), 0);
    inline_jobs_free(fixture->jobs);
}

static int32_t count_jobs(const IslandFixture *fixture) {
    return job_queue_count_pending(inline_jobs_get_queue(fixture->jobs));
}

static void show_built_map(IslandFixture *fixture) {
    scene_show_map(fixture->scene, &fixture->map);
    inline_jobs_finish(fixture->jobs);
}

/* Sets the level of TEST_CELL, and passes the edit to the scene. */
static void edit_level(IslandFixture *fixture, uint8_t level) {
    fixture->tiles[TEST_CELL.y * fixture->map.width + TEST_CELL.x].level = level;
    scene_update_map(fixture->scene, &fixture->map);
}

static int get_visible_level(const IslandFixture *fixture) {
    return map_get_tile(scene_get_visible_map(fixture->scene), TEST_CELL.x, TEST_CELL.y)->level;
}

static bool picks_test_cell(const Scene *scene) {
    Cell cell;
    return scene_pick_cell(scene, scene_cell_to_screen(scene, TEST_CELL), true, &cell) &&
           cell.x == TEST_CELL.x && cell.y == TEST_CELL.y;
}

static void assert_same_terrain_and_view(const DrawList *actual, const DrawList *expected) {
    assert_non_null(actual);
    assert_non_null(actual->terrain);
    assert_int_equal(actual->terrain->vertex_count, expected->terrain->vertex_count);
    assert_memory_equal(actual->terrain->vertices, expected->terrain->vertices,
                        (size_t)expected->terrain->vertex_count * sizeof(Vertex));
    assert_memory_equal(actual->world_to_clip, expected->world_to_clip,
                        sizeof expected->world_to_clip);
}

static void assert_shows_map(Scene *scene, const Map *map) {
    Scene *expected = create_scene(nullptr);
    scene_show_map(expected, map);
    assert_false(scene_is_island_pending(scene));
    assert_same_terrain_and_view(scene_draw_frame(scene, &FRAME),
                                 scene_draw_frame(expected, &FRAME));
    scene_free(expected);
}

TEST(another_map_shows_only_its_sky_and_picks_nothing_until_it_is_built) {
    IslandFixture fixture;
    init_fixture(&fixture);
    show_built_map(&fixture);
    assert_true(picks_test_cell(fixture.scene));
    fixture.map.theme = "ember";
    scene_show_map(fixture.scene, &fixture.map);

    const DrawList *list = scene_draw_frame(fixture.scene, &FRAME);
    assert_null(list->terrain);
    assert_ptr_equal(list->environment, &theme_find("ember")->environment);
    assert_true(scene_is_island_pending(fixture.scene));
    assert_null(scene_get_visible_map(fixture.scene));
    assert_false(picks_test_cell(fixture.scene));
    assert_false(scene_is_animating(fixture.scene));

    inline_jobs_finish(fixture.jobs);
    assert_shows_map(fixture.scene, &fixture.map);
    assert_true(picks_test_cell(fixture.scene));
    free_fixture(&fixture);
}

TEST(a_superseded_island_is_canceled_and_never_shown) {
    IslandFixture fixture;
    init_fixture(&fixture);
    scene_show_map(fixture.scene, &fixture.map);
    assert_true(inline_jobs_step(fixture.jobs));
    fixture.map.height = 6;
    scene_show_map(fixture.scene, &fixture.map);
    assert_int_equal(count_jobs(&fixture), 1);
    while (!scene_get_visible_map(fixture.scene)) assert_true(inline_jobs_step(fixture.jobs));
    assert_shows_map(fixture.scene, &fixture.map);
    free_fixture(&fixture);
}

TEST(showing_the_same_map_starts_no_job) {
    IslandFixture fixture;
    init_fixture(&fixture);
    show_built_map(&fixture);
    uint32_t version = scene_draw_frame(fixture.scene, &FRAME)->terrain_version;
    scene_show_map(fixture.scene, &fixture.map);
    scene_update_map(fixture.scene, &fixture.map);
    assert_int_equal(count_jobs(&fixture), 0);
    assert_int_equal(scene_draw_frame(fixture.scene, &FRAME)->terrain_version, version);
    free_fixture(&fixture);
}

TEST(edits_keep_the_previous_island_and_are_coalesced) {
    IslandFixture fixture;
    init_fixture(&fixture);
    show_built_map(&fixture);
    camera_zoom(scene_get_camera(fixture.scene), 1.5f, (ScreenPoint){300, 200});
    for (uint8_t level = 1; level <= 3; level++) edit_level(&fixture, level);
    assert_int_equal(count_jobs(&fixture), 1);
    assert_int_equal(get_visible_level(&fixture), 0);
    assert_true(picks_test_cell(fixture.scene));

    while (get_visible_level(&fixture) == 0) assert_true(inline_jobs_step(fixture.jobs));
    assert_int_equal(get_visible_level(&fixture), 1);
    assert_true(scene_is_island_pending(fixture.scene));
    while (get_visible_level(&fixture) == 1) assert_true(inline_jobs_step(fixture.jobs));
    assert_int_equal(get_visible_level(&fixture), 3);
    assert_false(scene_is_island_pending(fixture.scene));
    assert_float_equal(scene_get_camera(fixture.scene)->pose.zoom, 1.5f, 0);
    free_fixture(&fixture);
}

TEST(undoing_an_edit_cancels_its_job) {
    IslandFixture fixture;
    init_fixture(&fixture);
    show_built_map(&fixture);
    edit_level(&fixture, 1);
    edit_level(&fixture, 2);
    edit_level(&fixture, 0);
    assert_int_equal(count_jobs(&fixture), 0);
    assert_shows_map(fixture.scene, &fixture.map);
    free_fixture(&fixture);
}

TEST(an_edit_that_resizes_the_map_refits_the_camera) {
    IslandFixture fixture;
    init_fixture(&fixture);
    show_built_map(&fixture);
    camera_zoom(scene_get_camera(fixture.scene), 1.5f, (ScreenPoint){300, 200});
    fixture.map.height = 6;
    scene_update_map(fixture.scene, &fixture.map);
    inline_jobs_finish(fixture.jobs);
    assert_shows_map(fixture.scene, &fixture.map);
    free_fixture(&fixture);
}

TEST(finishing_builds_the_latest_map_at_once) {
    IslandFixture fixture;
    init_fixture(&fixture);
    scene_show_map(fixture.scene, &fixture.map);
    edit_level(&fixture, 2);
    scene_finish_island(fixture.scene);
    assert_int_equal(count_jobs(&fixture), 0);
    assert_shows_map(fixture.scene, &fixture.map);
    free_fixture(&fixture);
}

TEST(freeing_a_scene_cancels_its_jobs) {
    IslandFixture fixture;
    init_fixture(&fixture);
    scene_show_map(fixture.scene, &fixture.map);
    Pack pack = {.maps = &fixture.map, .map_count = 1};
    assert_null(scene_draw_portrait(
        fixture.scene, &(PortraitRequest){&pack, PORTRAIT_ISLAND, .width = 64, .height = 48}));
    assert_int_equal(count_jobs(&fixture), 2);
    free_fixture(&fixture);
}

static void on_event(void *scene, const Event *event) {
    scene_handle_event(scene, event);
}

TEST(events_wait_for_the_island) {
    IslandFixture fixture;
    init_fixture(&fixture);
    DefenseFixture defense;
    fixture_init(&defense, STRAIGHT_ROAD ", 'towers': [{'key': 'wall', 'cost': 1}], "
                                         "'enemies': [{'key': 'a', 'hp': 1, 'speed': 1}]");
    defense.listener = (EventListener){on_event, fixture.scene};
    scene_show_game(fixture.scene, defense.game);
    fixture_build_tower(&defense, "wall", TEST_CELL.x, TEST_CELL.y);
    for (int frame = 0; frame < 40; frame++)
        assert_null(scene_draw_frame(fixture.scene, &FRAME)->terrain);
    inline_jobs_finish(fixture.jobs);
    assert_non_null(scene_draw_frame(fixture.scene, &FRAME)->terrain);
    assert_true(scene_is_animating(fixture.scene));
    assert_true(picks_test_cell(fixture.scene));
    free_fixture(&fixture);
    fixture_free(&defense);
}

TEST(map_portraits_are_built_one_at_a_time_and_survive_frames) {
    IslandFixture fixture;
    init_fixture(&fixture);
    Map maps[] = {fixture.map, fixture.map};
    maps[1].theme = "mesa";
    Pack pack = {.maps = maps, .map_count = 2};
    PortraitRequest requests[] = {{&pack, PORTRAIT_ISLAND, 0, .width = 64, .height = 48},
                                  {&pack, PORTRAIT_ISLAND, 1, .width = 64, .height = 48}};
    Scene *expected = create_scene(nullptr);
    for (int i = 0; i < 2; i++) {
        assert_null(scene_draw_portrait(fixture.scene, &requests[i]));
        assert_null(scene_draw_portrait(fixture.scene, &requests[1 - i]));
        assert_int_equal(count_jobs(&fixture), 1);
        scene_draw_frame(fixture.scene, &FRAME);
        inline_jobs_finish(fixture.jobs);
        scene_draw_frame(fixture.scene, &FRAME);
        assert_same_terrain_and_view(scene_draw_portrait(fixture.scene, &requests[i]),
                                     scene_draw_portrait(expected, &requests[i]));
    }
    assert_null(scene_get_visible_map(fixture.scene));
    scene_free(expected);
    free_fixture(&fixture);
}

TEST(trimming_the_model_cache_keeps_the_island_and_its_models) {
    IslandFixture fixture;
    init_fixture(&fixture);
    fixture.tiles[10].terrain = TERRAIN_LANDMARK;
    fixture.map.theme = "mesa";
    show_built_map(&fixture);
    ModelCache *models = scene_get_model_cache(fixture.scene);
    uint32_t version = scene_draw_frame(fixture.scene, &FRAME)->terrain_version;
    int32_t vertex_count = models->store.count;
    Mesh filler = {NEW(Vertex, MESH_RANGE_VERTICES_MAX), MESH_RANGE_VERTICES_MAX};
    for (int i = 0; i < 16; i++) mesh_store_add(&models->store, &filler);
    mesh_free(&filler);

    scene_show_map(fixture.scene, &fixture.map);
    assert_int_equal(models->store.count, 0);
    assert_int_equal(scene_draw_frame(fixture.scene, &FRAME)->terrain_version, version);
    assert_int_equal(models->store.count, vertex_count);
    free_fixture(&fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(another_map_shows_only_its_sky_and_picks_nothing_until_it_is_built),
        cmocka_unit_test(a_superseded_island_is_canceled_and_never_shown),
        cmocka_unit_test(showing_the_same_map_starts_no_job),
        cmocka_unit_test(edits_keep_the_previous_island_and_are_coalesced),
        cmocka_unit_test(undoing_an_edit_cancels_its_job),
        cmocka_unit_test(an_edit_that_resizes_the_map_refits_the_camera),
        cmocka_unit_test(finishing_builds_the_latest_map_at_once),
        cmocka_unit_test(freeing_a_scene_cancels_its_jobs),
        cmocka_unit_test(events_wait_for_the_island),
        cmocka_unit_test(map_portraits_are_built_one_at_a_time_and_survive_frames),
        cmocka_unit_test(trimming_the_model_cache_keeps_the_island_and_its_models),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
