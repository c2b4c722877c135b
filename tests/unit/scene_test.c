#include "art/models/builtin_models.h"
#include "base/integer_math.h"
#include "scene/particles.h"
#include "scene/scene.h"
#include "support/check.h"
#include "support/defense_fixture.h"

#define GUN "{'key': 'gun', 'cost': 1, 'stats': {'damage': 1, 'rate': 10, 'range': 6, 'splash': 2}}"
#define SMALL_PACK                                                                                 \
    STRAIGHT_ROAD ", 'towers': [" GUN "], 'enemies': [{'key': 'a', 'hp': 1, 'speed': 1}]"

static const char *const GAMES[] = {"isles", "classic", "maze"};
static const SceneFrame FRAME = {.elapsed_seconds = 0.05f, .speed = 1, .quality = QUALITY_HIGH};

static void on_event(void *scene, const Event *event) {
    scene_handle_event(scene, event);
}

static Scene *create_scene(DefenseFixture *fixture) {
    Scene *scene = scene_new(nullptr);
    scene_show_game(scene, fixture->game);
    fixture->listener = (EventListener){on_event, scene};
    camera_set_viewport(scene_get_camera(scene), 1280, 720, (ScreenRect){0, 60, 1280, 560});
    return scene;
}

typedef struct {
    int32_t instances, sprites, batches;
    int64_t triangles;
} DrawCounts;

/* Also asserts that each batch draws every vertex of its meshes, with finite transforms. */
static DrawCounts count_draws(const DrawList *list) {
    DrawCounts counts = {};
    for (int layer = 0; layer < MESH_LAYER_COUNT; layer++)
        for (int size = 0; size < MESH_SIZE_CLASS_COUNT; size++) {
            const InstanceBatch *batch = &list->batches[layer][size];
            for (const MeshInstance *item = batch->items;
                 batch->count && item < batch->items + batch->count; item++)
                assert_true(item->vertex_count <= batch->max_vertex_count &&
                            item->first_vertex + item->vertex_count <= list->meshes->count &&
                            isfinite(item->position.y + item->rotation.w + item->horizontal_scale));
            counts.instances += batch->count;
            counts.batches += batch->count > 0;
            counts.triangles += (int64_t)batch->count * batch->max_vertex_count / 3;
        }
    counts.instances += list->horde.count;
    counts.triangles += (int64_t)list->horde.count * list->horde.max_vertex_count / 3;
    for (int layer = 0; layer < SPRITE_LAYER_COUNT; layer++)
        counts.sprites += list->sprites[layer].count;
    return counts;
}

static void assert_picks(const Scene *scene, ScreenPoint pixel, bool include_towers,
                         Cell expected) {
    Cell cell;
    assert_true(scene_pick_cell(scene, pixel, include_towers, &cell));
    if (cell.x != expected.x || cell.y != expected.y)
        fail_msg("picked %d %d for %d %d", cell.x, cell.y, expected.x, expected.y);
}

static void assert_buildable_cells_pick(const Scene *scene, const Map *map, int32_t stride) {
    for (int32_t i = 0; i < map->width * map->height; i += stride) {
        Cell cell = {i % map->width, i / map->width};
        if (tile_is_buildable(&map->tiles[i]))
            assert_picks(scene, scene_cell_to_screen(scene, cell), false, cell);
    }
}

TEST(each_buildable_cell_of_each_map_is_picked_where_it_is_drawn) {
    for (int i = 0; i < 9; i++) {
        DefenseFixture fixture;
        fixture_init_built_in(&fixture, GAMES[i / 3], (GameSetup){.map = i % 3});
        Scene *scene = create_scene(&fixture);
        assert_buildable_cells_pick(scene, defense_get_map(fixture.game), 1);
        camera_set_viewport(scene_get_camera(scene), 390, 844, (ScreenRect){0, 90, 390, 600});
        assert_buildable_cells_pick(scene, defense_get_map(fixture.game), 1);
        scene_free(scene);
        fixture_free(&fixture);
    }
}

TEST(corner_cells_are_picked_up_to_their_edges_at_every_yaw_and_view) {
    static const Cell CORNERS[] = {{0, 0}, {39, 0}, {0, 4}, {39, 4}};
    DefenseFixture fixture;
    fixture_init(&fixture, SMALL_PACK);
    Scene *scene = create_scene(&fixture);
    Camera *camera = scene_get_camera(scene);
    for (int i = 0; i < CAMERA_VIEW_COUNT * 8; i++) {
        camera_set_view(camera, (CameraView)(i / 8));
        camera_rotate(camera, TAU / 8);
        camera_finish_easing(camera);
        camera_zoom(camera, i % 2 ? 1.8f : 0.6f, (ScreenPoint){400, 300});
        for (int c = 0; c < 16; c++) {
            Vec3 edge = {c & 4 ? 0.47f : -0.47f, 0, c & 8 ? 0.47f : -0.47f};
            Vec3 point = vec3_add(scene_get_cell_position(scene, CORNERS[c % 4], 0), edge);
            assert_picks(scene, camera_project(camera, point), false, CORNERS[c % 4]);
        }
        Cell cell;
        assert_false(
            scene_pick_cell(scene, camera_project(camera, (Vec3){-3, 0, -3}), true, &cell));
    }
    scene_free(scene);
    fixture_free(&fixture);
}

TEST(a_tower_is_picked_by_its_body_but_never_occludes_another) {
    DefenseFixture fixture;
    fixture_init(&fixture, SMALL_PACK);
    Scene *scene = create_scene(&fixture);
    Cell front = {20, 4}, behind = {20, 3};
    fixture_build_tower(&fixture, "gun", front.x, front.y);
    scene_draw_frame(scene, &FRAME);
    ScreenPoint head =
        camera_project(scene_get_camera(scene), scene_get_cell_position(scene, front, 0.7f));
    assert_picks(scene, head, true, front);
    assert_picks(scene, head, false, behind);
    fixture_build_tower(&fixture, "gun", behind.x, behind.y);
    assert_picks(scene, scene_cell_to_screen(scene, behind), true, behind);
    scene_free(scene);
    fixture_free(&fixture);
}

TEST(a_horde_lists_every_enemy_once_per_tick_with_few_triangles) {
    DefenseFixture fixture;
    fixture_init(&fixture, SMALL_PACK);
    Scene *scene = create_scene(&fixture);
    DrawCounts empty = count_draws(scene_draw_frame(scene, &FRAME));
    fixture_spawn_enemies(&fixture, "a", 5000);
    DrawCounts low_detail = count_draws(scene_draw_frame(scene, &FRAME));
    assert_int_equal(low_detail.instances - empty.instances, 5000);
    assert_in_range(low_detail.triangles - empty.triangles, 5000 * 9, 5000 * 80);
    fixture_spawn_enemies(&fixture, "a", 95000);
    DrawCounts horde = count_draws(scene_draw_frame(scene, &FRAME));
    assert_int_equal(horde.instances - empty.instances, 100000);
    assert_in_range(horde.triangles - empty.triangles, 100000 * 8, 100000 * 12);
    assert_int_equal(horde.batches, empty.batches);
    uint32_t version = scene_draw_frame(scene, &FRAME)->horde.version;
    assert_int_equal(scene_draw_frame(scene, &FRAME)->horde.version, version);
    fixture_advance(&fixture, 1);
    assert_int_not_equal(scene_draw_frame(scene, &FRAME)->horde.version, version);

    scene_free(scene);
    fixture_free(&fixture);
}

TEST(sixty_four_kinds_of_enemy_share_batches) {
    Buffer members = {};
    buffer_append_string(&members, STRAIGHT_ROAD
                         ", 'towers': [" GUN "], 'enemies': [{'key': 'a', 'hp': 1, 'speed': 1}");
    for (int32_t i = 1, model = 0; i < ENEMY_KINDS_MAX; i++) {
        if (!builtin_models_get_name(MODEL_CATEGORY_ENEMY, ++model)) model = 0;
        buffer_printf(&members,
                      ", {'key': 'e%d', 'hp': 1, 'speed': 1, 'model': '%s', 'colour': '#4080%02x'}",
                      i, builtin_models_get_name(MODEL_CATEGORY_ENEMY, model), i);
    }
    buffer_append_string(&members, "]");
    DefenseFixture fixture;
    fixture_init(&fixture, buffer_get_string(&members));
    Scene *scene = create_scene(&fixture);
    DrawCounts empty = count_draws(scene_draw_frame(scene, &FRAME));
    for (int32_t i = 0; i < ENEMY_KINDS_MAX; i++)
        fixture_spawn_enemies(&fixture, fixture.pack->enemies[i].key, 1);
    DrawCounts full = count_draws(scene_draw_frame(scene, &FRAME));
    assert_true(full.instances - empty.instances >= ENEMY_KINDS_MAX);
    assert_true(full.batches - empty.batches <= MESH_SIZE_CLASS_COUNT);
    scene_free(scene);
    fixture_free(&fixture);
    buffer_free(&members);
}

TEST(effects_stay_within_their_budget_and_then_stop_animating) {
    DefenseFixture fixture;
    fixture_init(&fixture, SMALL_PACK);
    Scene *scene = create_scene(&fixture);
    for (int32_t x = 0; x < 40; x++) fixture_build_tower(&fixture, "gun", x, 1);
    for (int frame = 0; frame < 60; frame++) {
        fixture_spawn_enemies(&fixture, "a", 2000);
        fixture_advance(&fixture, 1);
        assert_true(count_draws(scene_draw_frame(scene, &FRAME)).sprites <
                    PARTICLE_POOL_CAPACITY + 1000);
    }
    assert_true(scene_is_animating(scene));
    for (int frame = 0; frame < 60; frame++) scene_draw_frame(scene, &FRAME);
    assert_false(scene_is_animating(scene));
    scene_free(scene);
    fixture_free(&fixture);
}

TEST(children_appear_only_when_the_shot_is_seen_to_land) {
    DefenseFixture fixture;
    fixture_init(
        &fixture, STRAIGHT_ROAD
        ", 'towers': [{'key': 'gun', 'cost': 1, 'shot': 'shell', "
        "'stats': {'damage': 1, 'rate': 0.1, 'range': 6}}], 'enemies': [{'key': 'a', 'hp': 1, "
        "'speed': 1, 'children': [{'enemy': 'b', 'count': 3}]}, {'key': 'b', 'hp': 9, 'speed': "
        "1}]");
    Scene *scene = create_scene(&fixture);
    fixture_build_tower(&fixture, "gun", 1, 1);
    fixture_spawn_enemies(&fixture, "a", 1);
    for (int frame = 0; frame < 30; frame++) scene_draw_frame(scene, &FRAME);
    /* Each enemy that is drawn has one blob shadow in the ground layer. */
    int32_t shadow_count = scene_draw_frame(scene, &FRAME)->sprites[SPRITE_LAYER_GROUND].count;
    fixture_advance(&fixture, 1);
    assert_int_equal(defense_get_enemy_count(fixture.game), 3);
    for (int frame = 0; frame < 4; frame++)
        assert_int_equal(scene_draw_frame(scene, &FRAME)->sprites[SPRITE_LAYER_GROUND].count,
                         shadow_count);
    for (int frame = 0; frame < 4; frame++) scene_draw_frame(scene, &FRAME);
    assert_int_equal(scene_draw_frame(scene, &FRAME)->sprites[SPRITE_LAYER_GROUND].count,
                     shadow_count + 2);
    scene_free(scene);
    fixture_free(&fixture);
}

TEST(fewer_particles_are_emitted_as_the_pool_fills) {
    ParticlePool *pool = NEW(ParticlePool, 1);
    pool->budget = 300;
    particle_pool_emit(pool, PARTICLES_DUST, (ParticleSource){.scale = 1});
    int32_t first = pool->count, last = 0;
    while (pool->count < 250) {
        last = pool->count;
        particle_pool_emit(pool, PARTICLES_DUST, (ParticleSource){.scale = 1});
    }
    assert_in_range(pool->count - last, 1, first / 2);
    for (int i = 0; i < 2000; i++)
        particle_pool_emit(pool, PARTICLES_DUST, (ParticleSource){.scale = 1});
    assert_int_equal(pool->count, 300);
    particle_pool_advance(pool, 2);
    assert_int_equal(pool->count, 0);
    free(pool);
}

TEST(showing_a_game_again_drops_effects_and_keeps_the_camera_and_island) {
    DefenseFixture fixture;
    fixture_init(&fixture, SMALL_PACK);
    Scene *scene = create_scene(&fixture);
    fixture_build_tower(&fixture, "gun", 3, 1);
    camera_zoom(scene_get_camera(scene), 2, (ScreenPoint){100, 300});
    uint32_t terrain_version = scene_draw_frame(scene, &FRAME)->terrain_version;
    ScreenPoint before = scene_cell_to_screen(scene, (Cell){3, 1});
    assert_true(scene_is_animating(scene));
    scene_show_game(scene, fixture.game);
    assert_false(scene_is_animating(scene));
    assert_int_equal(scene_draw_frame(scene, &FRAME)->terrain_version, terrain_version);
    assert_float_equal(scene_cell_to_screen(scene, (Cell){3, 1}).x, before.x, 0);
    scene_free(scene);
    fixture_free(&fixture);
}

TEST(the_lowest_quality_redraws_shadows_only_after_a_change) {
    DefenseFixture fixture;
    fixture_init(&fixture, SMALL_PACK);
    Scene *scene = create_scene(&fixture);
    SceneFrame low_quality_frame = {.elapsed_seconds = 1, .speed = 1};
    fixture_spawn_enemies(&fixture, "a", 5);
    scene_draw_frame(scene, &low_quality_frame);
    uint32_t version = scene_draw_frame(scene, &low_quality_frame)->shadow_version;
    fixture_advance(&fixture, 5);
    assert_int_equal(scene_draw_frame(scene, &low_quality_frame)->shadow_version, version);
    fixture_build_tower(&fixture, "gun", 3, 1);
    assert_int_not_equal(scene_draw_frame(scene, &low_quality_frame)->shadow_version, version);
    scene_free(scene);
    fixture_free(&fixture);
}

/* Runs every kind of event, overlay and portrait under the sanitizers. */
TEST(drawing_random_play_never_changes_the_game) {
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        DefenseFixture fixture;
        fixture_init_built_in(&fixture, GAMES[i], (GameSetup){.map = 1, .sandbox = true});
        fixture_apply(&fixture, make_amount_command(COMMAND_CASH, 1000000));
        fixture_apply(&fixture, make_amount_command(COMMAND_ROUND, 18));
        Scene *scene = create_scene(&fixture);
        Random random = random_make(5, 0);
        int32_t heat[BOARD_SIDE_MAX * BOARD_SIDE_MAX] = {0, 7, 2};
        for (int step = 0; step < 500; step++) {
            Command command = make_random_command(fixture.game, &random);
            fixture_try_command(&fixture, command);
            fixture_advance(&fixture, step % 50 ? 2 : 60);
            OptionalCell optional = {true, {command.x, command.y}};
            SceneFrame frame = {.elapsed_seconds = 0.1f,
                                .tick_fraction = 0.5f,
                                .speed = 1,
                                .quality = (Quality)(step / 40 % QUALITY_COUNT),
                                .reduced_motion = step % 7 == 0,
                                .coin_target = {90, 20},
                                .overlays = {.show_grid = true,
                                             .hover = optional,
                                             .cursor = optional,
                                             .selected = optional,
                                             .highlighted = optional,
                                             .ghost_kind = command.choice,
                                             .ghost_count = 1,
                                             .ghost_cells = &optional.cell,
                                             .ghost_rejected = &(bool){step % 2},
                                             .preview_game = fixture.game,
                                             .heat = heat}};
            uint64_t hash = hash_defense(fixture.game);
            count_draws(scene_draw_frame(scene, &frame));
            if (step < 3)
                count_draws(scene_draw_portrait(
                    scene, &(PortraitRequest){fixture.pack, (PortraitSubject)step, .width = 64,
                                              .height = 48}));
            assert_int_equal(hash_defense(fixture.game), hash);
        }
        scene_free(scene);
        fixture_free(&fixture);
    }
}

TEST(the_hero_is_drawn_once_placed_and_its_shots_are_shown) {
    DefenseFixture fixture;
    fixture_init_with_hero(&fixture,
                           SMALL_PACK ", 'heroes': [{'key': 'h', 'model': 'ranger', 'stats': "
                                      "{'damage': 1, 'rate': 1, 'range': 4}}]",
                           1);
    Scene *scene = create_scene(&fixture);
    int32_t empty_count = count_draws(scene_draw_frame(scene, &FRAME)).instances;
    fixture_apply(&fixture, make_cell_command(COMMAND_MOVE, 2, 1, 0));
    DrawCounts idle = count_draws(scene_draw_frame(scene, &FRAME));
    assert_true(idle.instances > empty_count);
    fixture_spawn_enemies(&fixture, "a", 1);
    fixture_advance(&fixture, 1);
    assert_int_equal(fixture.last_events[EVENT_TOWER_FIRED].tower_id, HERO_TOWER_ID);
    /* The enemy is dead, and the shot is in flight. */
    assert_int_equal(count_draws(scene_draw_frame(scene, &FRAME)).instances, idle.instances + 1);
    scene_free(scene);
    fixture_free(&fixture);
}

TEST(the_portrait_of_a_large_map_is_downsampled) {
    /* The second road's corners all fall in one cell of the portrait. */
    Buffer members = {};
    buffer_append_string(&members, "'maps': [{'key': 'm', 'rows': [");
    for (int y = 0; y < BOARD_SIDE_MAX - 1; y++) {
        buffer_append_string(&members, "'");
        for (int x = 0; x < BOARD_SIDE_MAX; x++) buffer_append_string(&members, y % 8 ? "." : "~");
        buffer_append_string(&members, "',");
    }
    buffer_append_string(&members, "], 'roads': [{'corners': [[0, 2], [127, 2], [127, 126]]},"
                                   "{'corners': [[9, 9], [10, 9], [10, 10]]}]}],"
                                   "'waves': [{'groups': [{'enemy': 'a'}]}], 'towers': [" GUN "],"
                                   "'enemies': [{'key': 'a', 'hp': 1, 'speed': 1}]");
    DefenseFixture fixture;
    fixture_init(&fixture, members.data);
    Scene *scene = scene_new(nullptr);
    const DrawList *list = scene_draw_portrait(
        scene, &(PortraitRequest){fixture.pack, PORTRAIT_ISLAND, .width = 64, .height = 64});
    assert_int_equal(list->cells.width, 32);
    assert_int_equal(list->cells.height, 32);
    assert_true(count_draws(list).instances >= 2);
    scene_free(scene);
    fixture_free(&fixture);
    buffer_free(&members);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hero_is_drawn_once_placed_and_its_shots_are_shown),
        cmocka_unit_test(the_portrait_of_a_large_map_is_downsampled),
        cmocka_unit_test(each_buildable_cell_of_each_map_is_picked_where_it_is_drawn),
        cmocka_unit_test(corner_cells_are_picked_up_to_their_edges_at_every_yaw_and_view),
        cmocka_unit_test(a_tower_is_picked_by_its_body_but_never_occludes_another),
        cmocka_unit_test(a_horde_lists_every_enemy_once_per_tick_with_few_triangles),
        cmocka_unit_test(sixty_four_kinds_of_enemy_share_batches),
        cmocka_unit_test(effects_stay_within_their_budget_and_then_stop_animating),
        cmocka_unit_test(children_appear_only_when_the_shot_is_seen_to_land),
        cmocka_unit_test(fewer_particles_are_emitted_as_the_pool_fills),
        cmocka_unit_test(showing_a_game_again_drops_effects_and_keeps_the_camera_and_island),
        cmocka_unit_test(the_lowest_quality_redraws_shadows_only_after_a_change),
        cmocka_unit_test(drawing_random_play_never_changes_the_game),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
