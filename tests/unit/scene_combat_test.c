/* What the scene draws for traits, triggers, boosts, traps, the hero, abilities and ranges. */
#include "scene/scene.h"
#include "scene/shot_styles.h"
#include "scene/trap_views.h"
#include "support/check.h"
#include "support/defense_fixture.h"
#include "support/draw_list_query.h"

#include <stdio.h>

/* A road along row 2, rock at (5, 1), and water at (0, 0). */
#define BOARD                                                                                      \
    "'maps': [{'key': 'm', 'rows': ['~...........', '.....r......', '............', "              \
    "'............'], 'roads': [{'corners': [[0, 2], [11, 2]]}], 'waves': [{'groups': [{'enemy': " \
    "'a'}]}]}], "
#define TOWER(stats)                                                                               \
    "'towers': [{'key': 't', 'cost': 1, 'stats': {'rate': 1, 'range': 20, " stats "}}], "
#define ENEMY(members) "'enemies': [{'key': 'a', 'hp': 100, 'speed': 0.5" members "}]"
#define PLAIN_TOWER TOWER("'damage': 1")

typedef struct {
    DefenseFixture defense;
    Scene *scene;
    SceneFrame frame;
} SceneFixture;

static void on_event(void *scene, const Event *event) {
    scene_handle_event(scene, event);
}

/* Every test shares one scene, so that the island of BOARD is built once. */
static Scene *shared_scene;

static void open_scene(SceneFixture *test, const char *members, int32_t hero_number) {
    *test =
        (SceneFixture){.scene = shared_scene,
                       .frame = {.elapsed_seconds = 0.05f, .speed = 1, .quality = QUALITY_HIGH}};
    fixture_init_with_hero(&test->defense, members, hero_number);
    test->defense.listener = (EventListener){on_event, test->scene};
    scene_show_game(test->scene, test->defense.game);
    camera_set_viewport(scene_get_camera(test->scene), 640, 360, (ScreenRect){0, 0, 640, 360});
}

static void close_scene(SceneFixture *test) {
    fixture_free(&test->defense);
}

static const DrawList *draw_frame(SceneFixture *test) {
    return scene_draw_frame(test->scene, &test->frame);
}

/* Draws a frame after each of `ticks`, and returns the last. */
static const DrawList *play_ticks(SceneFixture *test, int32_t ticks) {
    for (int32_t i = 1; i < ticks; i++) {
        fixture_advance(&test->defense, 1);
        draw_frame(test);
    }
    fixture_advance(&test->defense, 1);
    return draw_frame(test);
}

static float get_circle_radius(const Sprite *circle) {
    assert_non_null(circle);
    return circle->radius * SPRITE_CIRCLE_PERCENT / 100;
}

/* ---- Enemies ---- */

TEST(each_trait_and_status_has_a_shape_that_a_plain_enemy_lacks) {
    static const struct {
        const char *enemy, *tower;
        SpriteShape shape;
    } CASES[] = {
        {"", "", SPRITE_BLOB},
        {", 'stealth': true", "", SPRITE_DASHED_CIRCLE},
        {", 'stealth': true", ", 'detect': true, 'reveal-time': 5", SPRITE_EYE},
        {", 'shield': 50", "", SPRITE_BUBBLE},
        {", 'regen': 1", "", SPRITE_HEART},
        {", 'regrow': 5", "", SPRITE_SPROUT},
        {", 'flying': true", "", SPRITE_CIRCLE},
        {", 'armour': 1", ", 'pierce': 1", SPRITE_SHIELD},
        {", 'resist': {'physical': 50}", "", SPRITE_DIAMOND},
        {"", ", 'poison': 1, 'poison-time': 5", SPRITE_SKULL},
        {"", ", 'expose': 10, 'expose-time': 5", SPRITE_CROSSHAIR},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char members[600];
        snprintf(members, sizeof members, BOARD TOWER("'damage': 2%s") ENEMY("%s"), CASES[i].tower,
                 CASES[i].enemy);
        SceneFixture test;
        open_scene(&test, members, 0);
        fixture_build_tower(&test.defense, "t", 1, 3);
        fixture_spawn_enemies(&test.defense, "a", 1);
        const DrawList *list = play_ticks(&test, 3);
        for (int j = 1; j < COUNT_OF(CASES); j++)
            if (count_sprites(list, CASES[j].shape) != (i == j))
                fail_msg("case %d has %d of the shape of case %d", i,
                         count_sprites(list, CASES[j].shape), j);
        close_scene(&test);
    }
}

TEST(a_shield_drains_and_then_bursts_and_a_boss_shows_it_as_a_bar) {
    SceneFixture test;
    open_scene(&test, BOARD TOWER("'damage': 10") ENEMY(", 'shield': 40, 'boss': true"), 0);
    fixture_spawn_enemies(&test.defense, "a", 1);
    assert_int_equal(find_sprite(draw_frame(&test), SPRITE_LAYER_AIR, SPRITE_BUBBLE, 0)->parameter,
                     255);
    fixture_build_tower(&test.defense, "t", 1, 3);
    const DrawList *list = play_ticks(&test, 2);
    assert_int_equal(find_sprite(list, SPRITE_LAYER_AIR, SPRITE_BUBBLE, 0)->parameter, 255 * 3 / 4);
    assert_int_equal(find_sprite(list, SPRITE_LAYER_OVERLAY, SPRITE_BAR, 0)->parameter, 255);
    assert_int_equal(find_sprite(list, SPRITE_LAYER_OVERLAY, SPRITE_BAR, 1)->parameter,
                     255 * 3 / 4);
    while (!test.defense.event_counts[EVENT_SHIELD_DEPLETED]) play_ticks(&test, 1);
    list = play_ticks(&test, 3);
    assert_int_equal(count_sprites(list, SPRITE_BAR), 1);
    assert_int_equal(count_sprites(list, SPRITE_BUBBLE), 1);
    assert_int_equal(count_sprites(play_ticks(&test, 10), SPRITE_BUBBLE), 0);
    close_scene(&test);
}

TEST(shredded_armor_is_cracked_and_a_resisted_hit_is_marked) {
    SceneFixture test;
    open_scene(&test,
               BOARD TOWER("'damage': 2, 'pierce': 5, 'shred': 1, 'shred-time': 5")
                   ENEMY(", 'armour': 3"),
               0);
    fixture_spawn_enemies(&test.defense, "a", 1);
    assert_int_equal(find_sprite(draw_frame(&test), SPRITE_LAYER_AIR, SPRITE_SHIELD, 0)->parameter,
                     0);
    fixture_build_tower(&test.defense, "t", 1, 3);
    const DrawList *list = play_ticks(&test, 4);
    assert_true(find_sprite(list, SPRITE_LAYER_AIR, SPRITE_SHIELD, 0)->parameter > 0);
    assert_int_equal(count_sprites(list, SPRITE_PROHIBITED), 0);
    close_scene(&test);

    open_scene(&test, BOARD PLAIN_TOWER ENEMY(", 'resist': {'physical': 100}"), 0);
    fixture_build_tower(&test.defense, "t", 1, 3);
    fixture_spawn_enemies(&test.defense, "a", 1);
    assert_int_equal(count_sprites(play_ticks(&test, 4), SPRITE_PROHIBITED), 1);
    close_scene(&test);
}

TEST(an_enemy_that_takes_a_flying_form_climbs_gradually) {
    SceneFixture test;
    open_scene(
        &test,
        BOARD PLAIN_TOWER
        "'enemies': [{'key': 'a', 'hp': 9, 'speed': 0.5, 'boss': true, 'model': 'grunt', "
        "'triggers': [{'when': 'timer', 'every': 1, 'warning': 0, 'actions': [{'do': 'form', "
        "'enemy': 'b'}]}]}, "
        "{'key': 'b', 'hp': 9, 'speed': 0.5, 'boss': true, 'model': 'grunt', 'flying': true}]",
        0);
    fixture_spawn_enemies(&test.defense, "a", 1);
    float start = find_sprite(draw_frame(&test), SPRITE_LAYER_OVERLAY, SPRITE_BAR, 0)->position.y;
    float height = start;
    for (int tick = 0; tick < 50; tick++) {
        float next =
            find_sprite(play_ticks(&test, 1), SPRITE_LAYER_OVERLAY, SPRITE_BAR, 0)->position.y;
        assert_float_equal(next, height, 0.15f);
        height = next;
    }
    assert_float_equal(height - start, FLYING_HEIGHT, 0.1f);
    close_scene(&test);
}

TEST(a_shot_ends_at_the_enemy_with_its_id_when_two_share_a_position) {
    /* The first enemy flies, so the gun can only target the second. */
    SceneFixture test;
    open_scene(
        &test,
        "'maps': [{'key': 'm', 'rows': ['......', '......'], 'roads': [{'corners': [[0, 0], [5, "
        "0]]}], "
        "'waves': [{'groups': [{'enemy': 'a', 'traits': {'flying': true}}, {'enemy': 'a'}]}]}], "
        "'towers': [{'key': 't', 'cost': 1, 'shot': 'beam', 'stats': {'damage': 1, 'rate': 1, "
        "'range': 9, 'hits-air': false}}], " ENEMY(", 'model': 'grunt'"),
        0);
    fixture_apply(&test.defense, (Command){.kind = COMMAND_WAVE});
    assert_int_equal(count_sprites(play_ticks(&test, 30), SPRITE_WINGS), 1);
    fixture_build_tower(&test.defense, "t", 3, 1);
    const DrawList *list = play_ticks(&test, 1);
    const Sprite *beam = nullptr, *line;
    for (int32_t i = 0; (line = find_sprite(list, SPRITE_LAYER_AIR, SPRITE_LINE, i)); i++)
        if (vec3_length(vec3_sub(line->position, line->tail)) > 1.5f) beam = line;
    assert_true(beam && beam->position.y < FLYING_HEIGHT);
    close_scene(&test);
}

TEST(an_aura_is_drawn_at_its_range) {
    SceneFixture test;
    open_scene(&test, BOARD PLAIN_TOWER ENEMY(", 'aura': {'range': 2.5, 'heal': 1}"), 0);
    fixture_spawn_enemies(&test.defense, "a", 1);
    const DrawList *list = draw_frame(&test);
    assert_float_equal(
        get_circle_radius(find_sprite(list, SPRITE_LAYER_GROUND, SPRITE_DASHED_CIRCLE, 0)), 2.5f,
        1e-3f);
    assert_true(count_sprites(list, SPRITE_PLUS) > 0);
    close_scene(&test);
}

TEST(a_disable_is_telegraphed_with_its_area_and_then_marks_only_the_towers_in_it) {
    SceneFixture test;
    open_scene(&test,
               BOARD PLAIN_TOWER ENEMY(
                   ", 'boss': true, 'triggers': [{'when': 'timer', 'every': 2, 'times': 1, "
                   "'warning': 1, 'actions': [{'do': 'disable', 'range': 3, 'time': 1}]}]"),
               0);
    fixture_spawn_enemies(&test.defense, "a", 1);
    int32_t x = cell_from_point(fixture_get_enemy(&test.defense, 0).position).x;
    fixture_build_tower(&test.defense, "t", x + 1, 3);
    fixture_build_tower(&test.defense, "t", x + 6, 3);
    assert_int_equal(count_sprites(play_ticks(&test, 15), SPRITE_WARNING), 0);
    float ring_radius = INFINITY;
    play_ticks(&test, 6);
    while (fixture_get_enemy(&test.defense, 0).warned_trigger != NO_TRIGGER) {
        const DrawList *list = draw_frame(&test);
        assert_int_equal(count_sprites(list, SPRITE_WARNING), 1);
        const Sprite *area = find_sprite(list, SPRITE_LAYER_OVERLAY, SPRITE_CIRCLE, 0);
        assert_float_equal(get_circle_radius(area), 3, 1e-3f);
        assert_float_equal(area->position.x,
                           fixed_to_float(fixture_get_enemy(&test.defense, 0).position.x), 1e-3f);
        float radius = get_circle_radius(find_sprite(list, SPRITE_LAYER_GROUND, SPRITE_CIRCLE, 0));
        assert_true(radius < ring_radius);
        ring_radius = radius;
        fixture_advance(&test.defense, 1);
    }
    assert_true(isfinite(ring_radius));
    const DrawList *list = play_ticks(&test, 2);
    assert_int_equal(count_sprites(list, SPRITE_WARNING), 0);
    assert_int_equal(count_sprites(list, SPRITE_PROHIBITED), 1);
    assert_float_equal(find_sprite(list, SPRITE_LAYER_OVERLAY, SPRITE_PROHIBITED, 0)->position.x,
                       x + 1, 1e-3f);
    assert_int_equal(count_sprites(play_ticks(&test, 20), SPRITE_PROHIBITED), 0);
    close_scene(&test);
}

TEST(a_dash_is_announced_by_arrows_and_has_speed_lines_while_it_lasts) {
    SceneFixture test;
    open_scene(&test,
               BOARD PLAIN_TOWER ENEMY(
                   ", 'triggers': [{'when': 'timer', 'every': 1, 'times': 1, "
                   "'warning': 0.5, 'actions': [{'do': 'dash', 'speed': 100, 'time': 1}]}]"),
               0);
    fixture_spawn_enemies(&test.defense, "a", 1);
    const DrawList *list = play_ticks(&test, 15);
    const Sprite *arrow = find_sprite(list, SPRITE_LAYER_GROUND, SPRITE_CHEVRON, 0);
    assert_true(arrow->position.x > fixed_to_float(fixture_get_enemy(&test.defense, 0).position.x));
    assert_int_equal(count_sprites(list, SPRITE_LINE), 0);
    assert_true(count_sprites(play_ticks(&test, 15), SPRITE_LINE) > 0);
    assert_int_equal(count_sprites(play_ticks(&test, 15), SPRITE_LINE), 0);
    close_scene(&test);
}

TEST(a_horde_shows_its_traits_without_sprites_and_leaves_a_boss_with_triggers_in_full_detail) {
    SceneFixture test;
    open_scene(
        &test,
        BOARD PLAIN_TOWER
        "'enemies': [{'key': 'a', 'hp': 9, 'speed': 1, 'stealth': true, 'flying': true}, "
        "{'key': 'ship', 'hp': 9, 'speed': 1, 'boss': true}, {'key': 'king', 'hp': 9, 'speed': 1, "
        "'boss': true, 'regen': 1, "
        "'triggers': [{'when': 'timer', 'every': 9, 'actions': [{'do': 'heal', 'amount': 1}]}]}]",
        0);
    fixture_spawn_enemies(&test.defense, "a", 1);
    int32_t single_count = count_all_sprites(draw_frame(&test));
    fixture_spawn_enemies(&test.defense, "a", 999);
    const DrawList *list = draw_frame(&test);
    assert_true(count_all_sprites(list) < single_count);
    assert_int_equal(list->horde.count, 1000);
    for (int32_t i = 0; i < list->horde.count; i++) {
        assert_int_equal(list->horde.items[i].marker, HORDE_MARKER_HIDDEN);
        assert_true(list->horde.items[i].position.y >= FLYING_HEIGHT - 0.1f);
    }
    fixture_spawn_enemies(&test.defense, "ship", 200);
    fixture_spawn_enemies(&test.defense, "king", 1);
    assert_int_equal(count_sprites(draw_frame(&test), SPRITE_HEART), 1);
    close_scene(&test);
}

/* ---- Towers, traps and the hero ---- */

TEST(only_a_tower_that_an_aura_or_a_zone_reaches_has_the_boost_marker) {
    SceneFixture test;
    open_scene(
        &test,
        BOARD
        "'rules': {'abilities': ['rally']}, 'abilities': [{'key': 'rally', 'effect': 'poison', "
        "'cooldown': 9, "
        "'aimed': true, 'radius': 1, 'duration': 1, 'boost': {'damage': 1}}], "
        "'towers': [{'key': 't', 'cost': 1, 'stats': {'damage': 1, 'rate': 1, 'range': 1}}, "
        "{'key': 'totem', 'cost': 1, 'stats': {'range': 2}, 'aura': {'range': 1}}], " ENEMY(""),
        0);
    /* Between waves the route has chevrons too. */
    fixture_spawn_enemies(&test.defense, "a", 1);
    fixture_build_tower(&test.defense, "t", 3, 0);
    fixture_build_tower(&test.defense, "t", 10, 0);
    assert_int_equal(count_sprites(draw_frame(&test), SPRITE_CHEVRON), 0);
    fixture_build_tower(&test.defense, "totem", 2, 0);
    int32_t marker_size = count_sprites(draw_frame(&test), SPRITE_CHEVRON);
    assert_int_equal(marker_size, 2);
    /* No tick passes, as during a pause. */
    fixture_apply(&test.defense, make_cell_command(COMMAND_CAST, 10, 0, 0));
    assert_int_equal(count_sprites(draw_frame(&test), SPRITE_CHEVRON), 2 * marker_size);
    assert_int_equal(count_sprites(play_ticks(&test, 21), SPRITE_CHEVRON), marker_size);
    close_scene(&test);
}

TEST(a_tower_has_ripples_only_on_water) {
    SceneFixture test;
    open_scene(&test,
               BOARD
               "'towers': [{'key': 't', 'cost': 1, 'builds-on': ['ground', 'water']}], " ENEMY(""),
               0);
    /* Between waves the entry has a ring too. */
    fixture_spawn_enemies(&test.defense, "a", 1);
    fixture_build_tower(&test.defense, "t", 1, 0);
    assert_int_equal(count_sprites(draw_frame(&test), SPRITE_RING), 0);
    fixture_build_tower(&test.defense, "t", 0, 0);
    assert_int_equal(count_sprites(draw_frame(&test), SPRITE_RING), 2);
    close_scene(&test);
}

TEST(each_attack_has_its_own_shot_and_a_beam_of_fire_is_a_sun_beam) {
    SceneFixture test;
    open_scene(
        &test,
        BOARD "'towers': [{'key': 't', 'cost': 1, 'shot': 'harpoon', 'second-shot': 'shell', "
              "'stats': {'damage': 1, 'rate': 1, 'range': 20}, 'second': {'damage': 1, 'rate': 1, "
              "'range': 20, 'shot-speed': 1}}, "
              "{'key': 'lens', 'cost': 1, 'shot': 'laser', 'stats': {'damage': 1, 'rate': 1, "
              "'range': 2}, "
              "'second': {'damage': 1, 'rate': 1, 'range': 2, 'damage-type': 'fire'}}], " ENEMY(""),
        0);
    fixture_build_tower(&test.defense, "t", 10, 0);
    fixture_spawn_enemies(&test.defense, "a", 1);
    const DrawList *list = play_ticks(&test, 1);
    ModelCache *models = scene_get_model_cache(test.scene);
    assert_int_equal(count_instances(list, model_cache_get_shot(models, "harpoon")->whole), 1);
    assert_int_equal(count_instances(list, model_cache_get_shot(models, "shell")->whole), 1);
    const int32_t ranks[BRANCH_COUNT] = {};
    assert_int_equal(shot_style_select(test.defense.pack, 1, ranks, ATTACK_MAIN)->rendering,
                     SHOT_RENDERING_BEAM);
    assert_int_equal(shot_style_select(test.defense.pack, 1, ranks, ATTACK_SECOND)->rendering,
                     SHOT_RENDERING_SUN_BEAM);
    close_scene(&test);
}

TEST(a_trap_appears_when_it_has_landed_and_a_pod_if_it_has_splash) {
    SceneFixture test;
    open_scene(&test,
               BOARD "'towers': [{'key': 't', 'cost': 1, 'stats': {'damage': 1, 'rate': 20, "
                     "'range': 1, 'traps': 9}}, "
                     "{'key': 'pods', 'cost': 1, 'stats': {'damage': 1, 'rate': 1, 'range': 1, "
                     "'traps': 1, 'splash': 1}}], " ENEMY(", 'flying': true"),
               0);
    ModelCache *models = scene_get_model_cache(test.scene);
    MeshRange thorn = model_cache_get_prop(models, "thorn-trap", -1)->whole;
    MeshRange pod = model_cache_get_prop(models, "pod-trap", -1)->whole;
    fixture_build_tower(&test.defense, "t", 8, 3);
    fixture_build_tower(&test.defense, "pods", 10, 3);
    fixture_spawn_enemies(&test.defense, "a", 1);
    const DrawList *list = play_ticks(&test, 2);
    assert_true(test.defense.event_counts[EVENT_TRAP_LAID] >= 2);
    assert_int_equal(count_instances(list, thorn) + count_instances(list, pod), 0);
    list = play_ticks(&test, 20);
    assert_int_equal(count_instances(list, thorn), DRAWN_TRAPS_PER_CELL_MAX);
    assert_int_equal(count_instances(list, pod), 1);
    assert_float_equal(find_instance(list, pod, 0)->position.x, 10, 1e-3f);
    close_scene(&test);
}

TEST(the_hero_walks_toward_a_marked_destination_and_shows_a_level_up) {
    SceneFixture test;
    open_scene(&test,
               BOARD PLAIN_TOWER "'heroes': [{'key': 'h', 'model': 'tinker', 'speed': 2, "
                                 "'stats': {'damage': 100, 'rate': 1, 'range': 0.5}, 'levels': "
                                 "[{'experience': 1}]}], " ENEMY(", 'bounty': 1"),
               1);
    fixture_apply(&test.defense, make_cell_command(COMMAND_MOVE, 10, 0, 0));
    fixture_spawn_enemies(&test.defense, "a", 1);
    assert_null(find_sprite(draw_frame(&test), SPRITE_LAYER_GROUND, SPRITE_STAR, 0));
    fixture_apply(&test.defense, make_cell_command(COMMAND_MOVE, 6, 0, 0));
    test.frame.tick_fraction = 0.5f;
    const DrawList *list = play_ticks(&test, 20);
    assert_float_equal(find_sprite(list, SPRITE_LAYER_GROUND, SPRITE_STAR, 0)->position.x, 6,
                       1e-3f);
    /* 20.5 ticks at 2 cells a second. */
    Vec3 pointer = find_sprite(list, SPRITE_LAYER_OVERLAY, SPRITE_CHEVRON, 0)->position;
    assert_float_equal(pointer.x, 7.95f, 0.15f);
    list = play_ticks(&test, 25);
    assert_null(find_sprite(list, SPRITE_LAYER_GROUND, SPRITE_STAR, 0));
    assert_null(find_sprite(list, SPRITE_LAYER_AIR, SPRITE_CHEVRON, 0));

    fixture_apply(&test.defense, make_cell_command(COMMAND_MOVE, 9, 2, 0));
    for (int tick = 0; tick < 500 && !test.defense.event_counts[EVENT_HERO_LEVELED]; tick++)
        fixture_advance(&test.defense, 1);
    assert_non_null(find_sprite(draw_frame(&test), SPRITE_LAYER_AIR, SPRITE_CHEVRON, 0));
    close_scene(&test);
}

TEST(an_obstacle_is_a_prop_that_is_gone_while_it_is_cleared) {
    SceneFixture test;
    open_scene(
        &test,
        "'maps': [{'key': 'm', 'rows': ['.c.c', '....'], 'roads': [{'corners': [[0, 1], [3, 1]]}], "
        "'obstacles': [{'at': [1, 0], 'cost': 1}], 'waves': [{'groups': [{'enemy': "
        "'a'}]}]}], " PLAIN_TOWER ENEMY(""),
        0);
    MeshRange haystack =
        model_cache_get_prop(scene_get_model_cache(test.scene), "haystack", -1)->whole;
    assert_int_equal(count_instances(draw_frame(&test), haystack), 1);
    fixture_apply(&test.defense, make_cell_command(COMMAND_CLEAR, 1, 0, 0));
    assert_int_equal(count_instances(draw_frame(&test), haystack), 0);
    fixture_apply(&test.defense, (Command){.kind = COMMAND_UNDO});
    assert_int_equal(count_instances(draw_frame(&test), haystack), 1);
    close_scene(&test);
}

/* ---- Abilities ---- */

#define ABILITY_PACK(members)                                                                      \
    BOARD PLAIN_TOWER ENEMY(                                                                       \
        "") ", 'rules': {'abilities': ['x']}, 'abilities': [{'key': 'x', " members "}]"

/* Returns a hash of the number of sprites of each shape. */
static uint64_t hash_sprite_styles(const DrawList *list) {
    uint64_t hash = 0;
    for (int layer = 0; layer < SPRITE_LAYER_COUNT; layer++)
        for (int32_t i = 0; i < list->sprites[layer].count; i++) {
            const Sprite *sprite = &list->sprites[layer].items[i];
            assert_true(isfinite(sprite->position.x + sprite->position.y + sprite->radius +
                                 sprite->tail.y));
            hash += (uint64_t)1 << 2 * sprite->shape;
        }
    return hash;
}

TEST(each_effect_has_its_own_delay_strike_and_zone_and_then_ends) {
    static const char *const EFFECTS[] = {"arrows",    "gust",    "flare", "snipe",
                                          "overclock", "shock",   "fire",  "roar",
                                          "frost",     "barrage", "poison"};
    static const int32_t PHASE_TICKS[] = {7, 5, 38};
    uint64_t hashes[COUNT_OF(EFFECTS)][COUNT_OF(PHASE_TICKS)];
    for (int i = 0; i < COUNT_OF(EFFECTS); i++) {
        char members[700];
        snprintf(members, sizeof members,
                 ABILITY_PACK("'effect': '%s', 'cooldown': 9, 'aimed': true, 'radius': 2, "
                              "'delay': 0.5, 'duration': 2.5, 'every': 9, 'strike': {'damage': 1}"),
                 EFFECTS[i]);
        SceneFixture test;
        open_scene(&test, members, 0);
        fixture_spawn_enemies(&test.defense, "a", 1);
        int32_t idle_count = count_all_sprites(draw_frame(&test));
        fixture_apply(&test.defense, make_cell_command(COMMAND_CAST, 9, 2, 0));
        for (int phase = 0; phase < COUNT_OF(PHASE_TICKS); phase++) {
            const DrawList *list = play_ticks(&test, PHASE_TICKS[phase]);
            SpriteShape outline = phase == 0 ? SPRITE_DASHED_CIRCLE : SPRITE_CIRCLE;
            assert_float_equal(
                get_circle_radius(find_sprite(list, SPRITE_LAYER_OVERLAY, outline, 0)), 2, 1e-3f);
            assert_true(count_all_sprites(list) > idle_count + 2);
            hashes[i][phase] = hash_sprite_styles(list);
            for (int j = 0; phase > 0 && j < i; j++)
                assert_int_not_equal(hashes[i][phase], hashes[j][phase]);
        }
        assert_int_equal(count_all_sprites(play_ticks(&test, 12)), idle_count);
        assert_false(scene_is_animating(test.scene));
        close_scene(&test);
    }
}

TEST(a_snipe_is_drawn_to_the_enemy_that_it_hits) {
    SceneFixture test;
    open_scene(
        &test,
        ABILITY_PACK("'effect': 'snipe', 'cooldown': 9, 'limit': 1, 'strike': {'damage': 1}"), 0);
    fixture_spawn_enemies(&test.defense, "a", 1);
    draw_frame(&test);
    fixture_apply(&test.defense, make_cell_command(COMMAND_CAST, NO_AIM, NO_AIM, 0));
    const Sprite *tracer = find_sprite(play_ticks(&test, 3), SPRITE_LAYER_AIR, SPRITE_LINE, 0);
    assert_float_equal(tracer->tail.x, 11, 1e-3f);
    assert_float_equal(tracer->position.x,
                       fixed_to_float(fixture_get_enemy(&test.defense, 0).position.x), 0.5f);
    close_scene(&test);
}

TEST(many_zones_stay_within_the_particle_budget_and_reduced_motion_quarters_it) {
    SceneFixture test;
    open_scene(&test,
               ABILITY_PACK("'effect': 'frost', 'cooldown': 0.05, 'duration': 20, 'strike': "
                            "{'slow': 1, 'slow-time': 1}"),
               0);
    test.frame.quality = QUALITY_LOW;
    fixture_spawn_enemies(&test.defense, "a", 1);
    int32_t idle_count = count_all_sprites(draw_frame(&test));
    for (int i = 0; i < 30; i++) {
        fixture_apply(&test.defense, make_cell_command(COMMAND_CAST, NO_AIM, NO_AIM, 0));
        fixture_advance(&test.defense, 1);
    }
    assert_in_range(count_all_sprites(draw_frame(&test)) - idle_count, 101, 400);
    test.frame.reduced_motion = true;
    assert_in_range(count_all_sprites(draw_frame(&test)) - idle_count, 10, 100);
    close_scene(&test);
}

/* ---- Ranges ---- */

#define RANGE_PACK                                                                                 \
    BOARD                                                                                          \
    "'rules': {'line-of-sight': true}, 'towers': [{'key': 't', 'cost': 1, "                        \
    "'stats': {'damage': 1, 'rate': 1, 'range': 3, 'min-range': 1}, 'second': {'damage': 1, "      \
    "'rate': 1, 'range': 5, 'lobbed': true}, "                                                     \
    "'branches': [{'name': 'b', 'ranks': [{'name': 'r', 'cost': 1, 'add': {'range': 2}}]}]}, "     \
    "{'key': 'totem', 'cost': 1, 'stats': {'range': 1.5}, 'aura': {'range': 1}}], "                \
    "'heroes': [{'key': 'h', 'stats': {'damage': 1, 'rate': 1, 'range': 2.5}}], " ENEMY("")

static bool is_visible(const DrawList *list, int32_t x, int32_t y) {
    return list->sight.pixels[y * list->sight.width + x].r;
}

TEST(the_range_preview_has_the_resolved_ranges_and_the_line_of_sight) {
    SceneFixture test;
    open_scene(&test, RANGE_PACK, 0);
    fixture_build_tower(&test.defense, "t", 4, 1);
    fixture_build_tower(&test.defense, "totem", 3, 1);
    assert_float_equal(draw_frame(&test)->ranges[RANGE_MAIN_ATTACK].radius, 0, 0);
    Cell cell = {4, 1}, ghost_cell = {2, 1};
    const SceneOverlays overlays[] = {
        {.hover = {true, cell}},
        {.selected = {true, cell}, .hover = {true, {3, 1}}},
        {.ghost_count = 1, .ghost_cells = &ghost_cell, .ghost_rejected = &(bool){false}},
    };
    for (int i = 0; i < COUNT_OF(overlays); i++) {
        test.frame.overlays = overlays[i];
        const DrawList *list = draw_frame(&test);
        const RangeCircle *first = &list->ranges[RANGE_MAIN_ATTACK],
                          *second = &list->ranges[RANGE_SECOND_ATTACK];
        assert_int_equal((int32_t)first->x, overlays[i].ghost_count ? 2 : 4);
        assert_float_equal(first->radius, 3 + 1, 0);
        assert_float_equal(first->min_radius, 1, 0);
        assert_float_equal(second->radius, 5 + 1, 0);
        assert_true(first->uses_sight && !second->uses_sight);
        assert_true(is_visible(list, 1, 1) && is_visible(list, 4, 3) && !is_visible(list, 6, 1));
    }
    test.frame.overlays = (SceneOverlays){.selected = {true, cell}, .previews_upgrade = true};
    assert_float_equal(draw_frame(&test)->ranges[RANGE_PROPOSED].radius, 3 + 2 + 1, 0);
    test.frame.overlays = (SceneOverlays){.selected = {true, {3, 1}}};
    const DrawList *list = draw_frame(&test);
    assert_float_equal(list->ranges[RANGE_MAIN_ATTACK].radius, 0, 0);
    assert_float_equal(list->ranges[RANGE_AURA].radius, 1.5f, 0);
    close_scene(&test);
}

TEST(the_selected_hero_shows_its_range_and_the_sight_follows_its_ghost) {
    SceneFixture test;
    open_scene(&test, RANGE_PACK, 1);
    fixture_apply(&test.defense, make_cell_command(COMMAND_MOVE, 4, 1, 0));
    test.frame.overlays.selected = (OptionalCell){true, {4, 1}};
    const DrawList *list = draw_frame(&test);
    assert_float_equal(list->ranges[RANGE_MAIN_ATTACK].radius, 2.5f, 0);
    assert_false(is_visible(list, 6, 1));
    uint32_t version = list->sight.version;
    assert_int_equal(draw_frame(&test)->sight.version, version);
    test.frame.overlays.ghost_kind = defense_get_hero(test.defense.game)->unit.kind;
    test.frame.overlays.ghost_count = 1;
    test.frame.overlays.ghost_cells = &(Cell){7, 1};
    test.frame.overlays.ghost_rejected = &(bool){false};
    list = draw_frame(&test);
    assert_float_equal(list->ranges[RANGE_MAIN_ATTACK].x, 7, 0);
    assert_true(is_visible(list, 6, 1) && !is_visible(list, 4, 1));
    close_scene(&test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_trait_and_status_has_a_shape_that_a_plain_enemy_lacks),
        cmocka_unit_test(a_shield_drains_and_then_bursts_and_a_boss_shows_it_as_a_bar),
        cmocka_unit_test(shredded_armor_is_cracked_and_a_resisted_hit_is_marked),
        cmocka_unit_test(an_enemy_that_takes_a_flying_form_climbs_gradually),
        cmocka_unit_test(a_shot_ends_at_the_enemy_with_its_id_when_two_share_a_position),
        cmocka_unit_test(a_dash_is_announced_by_arrows_and_has_speed_lines_while_it_lasts),
        cmocka_unit_test(an_aura_is_drawn_at_its_range),
        cmocka_unit_test(
            a_disable_is_telegraphed_with_its_area_and_then_marks_only_the_towers_in_it),
        cmocka_unit_test(
            a_horde_shows_its_traits_without_sprites_and_leaves_a_boss_with_triggers_in_full_detail),
        cmocka_unit_test(only_a_tower_that_an_aura_or_a_zone_reaches_has_the_boost_marker),
        cmocka_unit_test(a_tower_has_ripples_only_on_water),
        cmocka_unit_test(each_attack_has_its_own_shot_and_a_beam_of_fire_is_a_sun_beam),
        cmocka_unit_test(a_trap_appears_when_it_has_landed_and_a_pod_if_it_has_splash),
        cmocka_unit_test(the_hero_walks_toward_a_marked_destination_and_shows_a_level_up),
        cmocka_unit_test(an_obstacle_is_a_prop_that_is_gone_while_it_is_cleared),
        cmocka_unit_test(each_effect_has_its_own_delay_strike_and_zone_and_then_ends),
        cmocka_unit_test(a_snipe_is_drawn_to_the_enemy_that_it_hits),
        cmocka_unit_test(many_zones_stay_within_the_particle_budget_and_reduced_motion_quarters_it),
        cmocka_unit_test(the_range_preview_has_the_resolved_ranges_and_the_line_of_sight),
        cmocka_unit_test(the_selected_hero_shows_its_range_and_the_sight_follows_its_ghost),
    };
    shared_scene = scene_new(nullptr);
    int failure_count = cmocka_run_group_tests(tests, nullptr, nullptr);
    scene_free(shared_scene);
    return failure_count;
}
