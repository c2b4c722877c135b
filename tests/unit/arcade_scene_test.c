#include "scene/arcade/arcade_scene.h"

#include "base/i18n.h"
#include "bot/invaders_bot.h"
#include "scene/arcade/arcade_particles.h"
#include "scene/arcade/vector_font.h"
#include "support/check.h"
#include "support/test_catalog.h"

#include <stdlib.h>

static const ArcadeFrame FRAME = {
    .elapsed_seconds = 1.0f / 60, .width = 800, .height = 600, .area = {0, 0, 800, 600}};

/* It must not move once it is initialized. */
typedef struct {
    Invaders game;
    ArcadeScene *scene;
    EventBuffer events;
    ArcadeParticles particles; /* Receives the same events as the scene's own. */
} ArcadeFixture;

static void on_event(void *context, const Event *event) {
    ArcadeFixture *fixture = context;
    arcade_scene_handle_event(fixture->scene, event);
    arcade_particles_handle_event(&fixture->particles, &(ArcadeClock){}, event);
}

static void advance_game(ArcadeFixture *fixture, int32_t ticks) {
    invaders_advance(&fixture->game, ticks);
    event_buffer_dispatch(&fixture->events, (EventListener){on_event, fixture});
}

static void start_round(Invaders *game, int32_t round) {
    Command command = {.kind = COMMAND_ROUND, .amount = round};
    assert_int_equal(invaders_apply_command(game, command).rejection, REJECTION_NONE);
}

static void init_fixture(ArcadeFixture *fixture, int32_t round) {
    *fixture = (ArcadeFixture){.scene = arcade_scene_new()};
    invaders_init(&fixture->game,
                  (GameSetup){.seed = 1, .difficulty = DIFFICULTY_NORMAL, .sandbox = true});
    start_round(&fixture->game, round);
    arcade_scene_show_game(fixture->scene, &fixture->game);
    fixture->game.events = &fixture->events;
}

static void free_fixture(ArcadeFixture *fixture) {
    arcade_scene_free(fixture->scene);
    event_buffer_free(&fixture->events);
}

static const VectorList *draw_frame(ArcadeFixture *fixture) {
    return arcade_scene_draw_frame(fixture->scene, &FRAME)->vectors;
}

static bool is_near(Vec2 a, Vec2 b) {
    return hypotf(a.x - b.x, a.y - b.y) < 0.001f;
}

static bool has_line(const VectorList *list, Point start, Point end) {
    for (const VectorPrimitive *line = list->items; line < list->items + list->count; line++)
        if (line->taper == 0 && is_near(line->a, vec2_from_point(start)) &&
            is_near(line->b, vec2_from_point(end)))
            return true;
    return false;
}

TEST(each_alien_is_drawn_as_its_collision_polygon) {
    ArcadeFixture fixture;
    init_fixture(&fixture, 1);
    advance_game(&fixture, 53);
    const VectorList *list = draw_frame(&fixture);
    Alien alien;
    for (int32_t cursor = 0; invaders_next_alien(&fixture.game, &cursor, &alien);) {
        Polygon hull;
        hull_get_outline(alien.hull, invaders_get_pose(&fixture.game, alien.row), &hull);
        for (int32_t i = 0; i < hull.count; i++)
            assert_true(has_line(list, point_add(alien.position, hull.points[i]),
                                 point_add(alien.position, hull.points[(i + 1) % hull.count])));
    }
    free_fixture(&fixture);
}

static float cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

TEST(triangulation_has_the_area_of_each_hull_in_every_pose) {
    VectorList list = {};
    for (Hull hull = 0; hull < HULL_COUNT; hull++)
        for (int32_t pose = 0; pose <= POSE_MAX; pose++) {
            Polygon outline;
            hull_get_outline(hull, pose, &outline);
            list.count = 0;
            vector_pen_fill_polygon(&(VectorPen){.list = &list, .scale = {1, 1}}, &outline, 1);
            float expected = 0, actual = 0; /* Twice the area. */
            for (int32_t i = 0; i < outline.count; i++)
                expected += cross(vec2_from_point(outline.points[i]),
                                  vec2_from_point(outline.points[(i + 1) % outline.count]));
            for (int32_t i = 0; i < list.count; i++) {
                const VectorPrimitive *triangle = &list.items[i];
                actual += fabsf(cross(vec2_add_scaled(triangle->b, triangle->a, -1),
                                      vec2_add_scaled(triangle->c, triangle->a, -1)));
            }
            assert_true(fabsf(actual - expected) < 0.1f);
        }
    free(list.items);
}

TEST(the_round_start_transition_ends_after_its_duration_or_at_a_tick) {
    ArcadeFixture fixture;
    init_fixture(&fixture, 1);
    int frame_count = 0;
    for (; frame_count < 200 && arcade_scene_is_in_transition(fixture.scene); frame_count++)
        draw_frame(&fixture);
    assert_in_range(frame_count, 83, 86);
    start_round(&fixture.game, 2);
    advance_game(&fixture, 0);
    assert_true(arcade_scene_is_in_transition(fixture.scene));
    advance_game(&fixture, 1);
    assert_false(arcade_scene_is_in_transition(fixture.scene));
    free_fixture(&fixture);
}

TEST(every_kill_emits_particles_and_the_primitive_count_stays_bounded) {
    ArcadeFixture fixture;
    init_fixture(&fixture, 20);
    Invaders *game = &fixture.game;
    InvadersBot bot = {};
    for (int tick = 0; tick < 3000; tick++) {
        int32_t kills = game->kills, next_index = fixture.particles.next_index;
        game->ship.held_controls = invaders_bot_get_controls(&bot, game, &(int64_t){});
        advance_game(&fixture, 1);
        if (game->kills > kills) assert_int_not_equal(fixture.particles.next_index, next_index);
        if (tick % 50 == 0) assert_in_range(draw_frame(&fixture)->count, 100, 6000);
    }
    assert_true(game->kills > 100);
    free_fixture(&fixture);
}

TEST(the_field_keeps_its_aspect_ratio_in_any_area) {
    ScreenRect tall = arcade_scene_fit_field((ScreenRect){10, 0, 400, 900});
    assert_true(tall.x == 10 && tall.y == 300 && tall.width == 400 && tall.height == 300);
    ScreenRect wide = arcade_scene_fit_field((ScreenRect){0, 0, 2000, 600});
    assert_true(wide.x == 600 && wide.width == 800);
}

TEST(every_glyph_has_strokes_inside_its_box) {
    VectorList list = {};
    for (const char *glyph = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ+-"; *glyph; glyph++) {
        const char text[] = {*glyph, '\0'};
        assert_true(vector_font_can_draw(text));
        list.count = 0;
        vector_font_draw_text(&(VectorPen){.list = &list, .scale = {1, 1}}, text);
        assert_true(list.count > 0);
        for (const VectorPrimitive *line = list.items; line < list.items + list.count; line++)
            assert_true(fabsf(line->a.x) <= 2 && fabsf(line->b.x) <= 2 && fabsf(line->a.y) <= 3 &&
                        fabsf(line->b.y) <= 3);
    }
    assert_false(vector_font_can_draw("a"));
    assert_false(vector_font_can_draw("É"));
    free(list.items);
}

/* Returns the number of primitives in a frame that shows the title of round 7. */
static int32_t count_primitives_with_title(const char *translation) {
    if (translation) test_catalog_install(&(TestTranslation){"ROUND {round}", translation}, 1);
    ArcadeFixture fixture;
    init_fixture(&fixture, 7);
    int32_t count = draw_frame(&fixture)->count;
    free_fixture(&fixture);
    i18n_unload_catalog();
    return count;
}

TEST(the_round_title_is_translated_unless_the_font_lacks_a_character) {
    int32_t english_count = count_primitives_with_title(nullptr);
    /* A minus sign is one line. */
    assert_int_equal(count_primitives_with_title("-ROUND {round}-"), english_count + 2);
    assert_int_equal(count_primitives_with_title("РАУНД {round}"), english_count);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_alien_is_drawn_as_its_collision_polygon),
        cmocka_unit_test(triangulation_has_the_area_of_each_hull_in_every_pose),
        cmocka_unit_test(the_round_start_transition_ends_after_its_duration_or_at_a_tick),
        cmocka_unit_test(every_kill_emits_particles_and_the_primitive_count_stays_bounded),
        cmocka_unit_test(the_field_keeps_its_aspect_ratio_in_any_area),
        cmocka_unit_test(every_glyph_has_strokes_inside_its_box),
        cmocka_unit_test(the_round_title_is_translated_unless_the_font_lacks_a_character),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
