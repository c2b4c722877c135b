/* The rules of Invaders, one at a time. */
#include "support/check.h"

#include "base/integer_math.h"
#include "invaders/invaders.h"

#define PIXELS(count) ((count) * FIXED_ONE)

static Invaders game;
static EventBuffer events;
static int32_t event_counts[EVENT_KIND_COUNT];
static Event last_events[EVENT_KIND_COUNT];

static void count_event(void *, const Event *event) {
    event_counts[event->kind]++;
    last_events[event->kind] = *event;
}

static Rejection apply_command(CommandKind kind, int32_t value) {
    Command command = {.kind = kind, .choice = value, .amount = value};
    Rejection rejection = invaders_apply_command(&game, command).rejection;
    event_buffer_dispatch(&events, (EventListener){.on_event = count_event});
    return rejection;
}

static void start_round(int32_t round) {
    invaders_init(&game, (GameSetup){.seed = 5, .difficulty = DIFFICULTY_NORMAL, .sandbox = true});
    game.events = &events;
    apply_command(COMMAND_ROUND, round);
    for (int i = 0; i < EVENT_KIND_COUNT; i++) event_counts[i] = 0;
}

/* No bomb or saucer appears, and the ship is vulnerable. */
static void start_without_enemy_fire(void) {
    start_round(1);
    game.formation.fire_ticks = game.saucer.wait_ticks = 1000;
    game.ship.invulnerable_ticks = 0;
}

static void advance_ticks(int32_t ticks) {
    invaders_advance(&game, ticks);
    event_buffer_dispatch(&events, (EventListener){.on_event = count_event});
}

static void keep_only_aliens(int32_t row, int32_t columns) {
    for (int32_t i = 0; i < ALIEN_ROWS_MAX; i++)
        game.formation.alive_masks[i] = i == row ? columns : 0;
}

static Alien get_front_alien(void) {
    Alien alien;
    assert_true(invaders_next_alien(&game, &(int32_t){}, &alien));
    return alien;
}

static void add_projectile(ProjectileList *list, Point position, int32_t speed, PowerUp power_up) {
    list->items[list->count++] = (Projectile){position, {0, PER_TICK(speed)}, power_up};
}

static void hit_ship_with_bomb(void) {
    add_projectile(&game.bombs, (Point){game.ship.x, PIXELS(SHIP_Y - 19)}, 200, 0);
    advance_ticks(1);
}

static void collect_power_up(PowerUp power_up) {
    add_projectile(&game.capsules, invaders_get_ship_position(&game), 100, power_up);
    advance_ticks(1);
}

TEST(the_ship_moves_at_300_and_stays_20_from_the_walls) {
    start_without_enemy_fire();
    apply_command(COMMAND_HOLD, CONTROL_RIGHT);
    advance_ticks(60);
    assert_int_equal(game.ship.x, PIXELS(700));
    advance_ticks(60);
    assert_int_equal(game.ship.x, PIXELS(780));
    apply_command(COMMAND_RELEASE, CONTROL_RIGHT);
    apply_command(COMMAND_HOLD, CONTROL_LEFT);
    advance_ticks(200);
    assert_int_equal(game.ship.x, PIXELS(20));
}

TEST(bolts_fly_at_400_and_four_leave_in_a_second) {
    start_without_enemy_fire();
    apply_command(COMMAND_HOLD, CONTROL_FIRE);
    advance_ticks(1);
    Fixed y = game.bolts.items[0].position.y;
    advance_ticks(30);
    assert_int_equal(fixed_round(y - game.bolts.items[0].position.y), 200);
    advance_ticks(29);
    assert_int_equal(game.shots_fired, 4);
}

TEST(a_tap_shorter_than_a_tick_counts_even_while_reloading) {
    start_without_enemy_fire();
    for (int32_t taps = 1; taps <= 2; taps++) {
        apply_command(COMMAND_HOLD, CONTROL_FIRE);
        apply_command(COMMAND_RELEASE, CONTROL_FIRE);
        advance_ticks(1);
        assert_int_equal(game.shots_fired, 1);
    }
    apply_command(COMMAND_HOLD, CONTROL_LEFT);
    apply_command(COMMAND_RELEASE, CONTROL_LEFT);
    advance_ticks(60);
    assert_int_equal(game.shots_fired, 2);
    assert_int_equal(game.ship.x, PIXELS(395));
}

TEST(tapping_fires_no_faster_than_holding) {
    start_without_enemy_fire();
    for (int tick = 0; tick < 120; tick++) {
        apply_command(COMMAND_HOLD, CONTROL_FIRE);
        apply_command(COMMAND_RELEASE, CONTROL_FIRE);
        advance_ticks(1);
    }
    assert_int_equal(game.shots_fired, 8);
}

TEST(hit_costs_a_life_and_respawns_invulnerable_for_90_ticks) {
    start_without_enemy_fire();
    game.ship.x = PIXELS(60);
    hit_ship_with_bomb();
    assert_int_equal(game.status.lives, 2);
    assert_int_equal(game.ship.x, PIXELS(400));
    advance_ticks(88);
    hit_ship_with_bomb();
    assert_int_equal(game.status.lives, 2);
    advance_ticks(1);
    assert_int_equal(game.status.lives, 1);
}

TEST(the_last_life_ends_the_game_and_nothing_more_is_accepted) {
    start_without_enemy_fire();
    apply_command(COMMAND_LIVES, 1);
    hit_ship_with_bomb();
    assert_int_equal(game.status.phase, PHASE_LOST);
    assert_int_equal(event_counts[EVENT_GAME_LOST], 1);
    assert_int_equal(invaders_advance(&game, 10), 0);
    assert_int_equal(apply_command(COMMAND_HOLD, CONTROL_FIRE), REJECTION_GAME_OVER);
    assert_int_equal(apply_command(COMMAND_LIVES, 3), REJECTION_GAME_OVER);
}

TEST(round_one_is_seven_by_three_and_drifts_at_60) {
    start_without_enemy_fire();
    advance_ticks(60);
    assert_int_equal(invaders_get_alien_count(&game), 21);
    Alien alien;
    for (int32_t cursor = 0; invaders_next_alien(&game, &cursor, &alien);) {
        assert_int_equal(alien.position.x, PIXELS(220 + 60 + 60 * alien.column));
        assert_int_equal(alien.position.y, PIXELS(60 + 50 * alien.row));
        assert_int_equal(alien.hull, alien.row);
    }
}

TEST(each_tier_pays_its_points_once) {
    const int64_t points[] = {100, 50, 20};
    for (int32_t row = 0; row < 3; row++) {
        start_without_enemy_fire();
        keep_only_aliens(row, 0x41);
        add_projectile(&game.bolts, get_front_alien().position, -400, 0);
        add_projectile(&game.bolts, get_front_alien().position, -400, 0);
        advance_ticks(1);
        assert_int_equal(game.status.score, points[row]);
        assert_int_equal(last_events[EVENT_ALIEN_KILLED].award.points, points[row]);
        assert_int_equal(last_events[EVENT_ALIEN_KILLED].enemy_id, 1 + row * ALIEN_COLUMNS_MAX);
        assert_int_equal(game.bolts.count, 1);
    }
}

TEST(the_formation_drops_20_and_turns_where_its_living_members_meet_the_wall) {
    start_without_enemy_fire();
    keep_only_aliens(0, 1);
    while (!game.formation.leftward) advance_ticks(1);
    assert_int_equal(get_front_alien().position.x, PIXELS(774));
    assert_int_equal(get_front_alien().position.y, PIXELS(80));
    advance_ticks(1);
    assert_true(get_front_alien().velocity.x < 0);
}

TEST(march_and_beat_speed_up_as_aliens_die) {
    Fixed velocity = 0;
    for (int32_t columns = 0x7f; columns; columns >>= 1) {
        start_without_enemy_fire();
        keep_only_aliens(0, columns);
        advance_ticks(80);
        assert_true(game.formation.velocity > velocity);
        velocity = game.formation.velocity;
        assert_int_equal(event_counts[EVENT_MARCH_BEAT], 80 * velocity / PIXELS(40));
    }
}

TEST(new_round_resets_the_field_and_adds_a_column_and_speed) {
    start_without_enemy_fire();
    keep_only_aliens(0, 1);
    game.ship.x = PIXELS(90);
    game.barriers.rows[0][0] = 0;
    add_projectile(&game.bombs, (Point){PIXELS(30), PIXELS(200)}, 200, 0);
    add_projectile(&game.bolts, (Point){PIXELS(30), PIXELS(300)}, -400, 0);
    add_projectile(&game.bolts, get_front_alien().position, -400, 0);
    assert_int_equal(invaders_advance(&game, 50), 1);
    assert_int_equal(game.status.round, 2);
    assert_int_equal(game.bolts.count + game.bombs.count, 0);
    assert_int_equal(game.ship.x, PIXELS(400));
    assert_int_equal(game.ship.invulnerable_ticks, 90);
    assert_int_not_equal(game.barriers.rows[0][0], 0);
    assert_int_equal(invaders_get_alien_count(&game), 24);
    Fixed x = get_front_alien().position.x;
    advance_ticks(60);
    assert_int_equal(fixed_round(get_front_alien().position.x - x), 70);
}

TEST(no_round_outgrows_the_field_or_lands_within_twenty_seconds) {
    const int32_t rounds[] = {1, 4, 8, 15, 30, 1000, ROUND_MAX};
    for (int i = 0; i < COUNT_OF(rounds); i++) {
        start_round(rounds[i]);
        apply_command(COMMAND_LIVES, 1000);
        for (int tick = 0; tick < 20 * 60; tick++) {
            advance_ticks(1);
            Alien alien;
            for (int32_t cursor = 0; invaders_next_alien(&game, &cursor, &alien);)
                assert_in_range(alien.position.x, PIXELS(20), PIXELS(780));
        }
        assert_int_equal(game.status.phase, PHASE_RUNNING);
    }
}

TEST(front_aliens_fire_every_90_to_120_ticks_at_speed_200) {
    start_round(1);
    apply_command(COMMAND_LIVES, 1000);
    game.formation.alive_masks[2] = 0x0f;
    game.formation.alive_masks[1] = 0x3f;
    int32_t columns = 0;
    for (int shot = 1, last_tick = 0; shot <= 20; shot++, last_tick = game.status.tick) {
        while (event_counts[EVENT_ALIEN_FIRED] < shot) advance_ticks(1);
        const Event *fired = &last_events[EVENT_ALIEN_FIRED];
        int32_t column = fixed_round(fired->position.x - game.formation.origin.x) / COLUMN_SPACING;
        columns |= 1 << column;
        assert_int_equal(fired->enemy_kind, column < 4 ? 2 : column < 6 ? 1 : 0);
        assert_int_equal(fired->enemy_id, 1 + fired->enemy_kind * ALIEN_COLUMNS_MAX + column);
        assert_int_equal(fired->tick, game.status.tick);
        assert_in_range(game.status.tick - last_tick, 90, 120);
        assert_int_equal(fixed_round(game.bombs.items[game.bombs.count - 1].velocity.y * 60), 200);
    }
    assert_true(__builtin_popcount((unsigned)columns) >= 5);
}

TEST(an_alien_within_60_of_the_bottom_ends_the_game_whatever_the_lives) {
    start_without_enemy_fire();
    keep_only_aliens(0, 1);
    game.formation.origin.y = PIXELS(540) - hull_get_bottom_extent(HULL_SQUID) - 1;
    advance_ticks(1);
    assert_int_equal(game.status.phase, PHASE_RUNNING);
    game.formation.origin.y++;
    advance_ticks(1);
    assert_int_equal(game.status.phase, PHASE_LOST);
}

TEST(a_bolt_hits_the_drawn_polygon_and_nothing_beside_it) {
    for (int32_t offset = -30; offset <= 30; offset++) {
        start_without_enemy_fire();
        keep_only_aliens(1, 0x41);
        game.rules.march_speed = 1;
        Alien crab = get_front_alien();
        Polygon outline;
        hull_get_outline(HULL_CRAB, invaders_get_pose(&game, 1), &outline);
        Fixed widest = 0, x = PIXELS(offset) + FIXED_HALF;
        for (int32_t i = 0; i < outline.count; i++) widest = max32(widest, outline.points[i].x);
        add_projectile(&game.bolts, (Point){crab.position.x + x, crab.position.y + PIXELS(24)},
                       -400, 0);
        advance_ticks(9);
        assert_int_equal(game.kills, x > -widest && x < widest);
    }
}

TEST(bolt_passes_between_the_legs_and_hits_the_body) {
    start_without_enemy_fire();
    keep_only_aliens(2, 0x41);
    game.rules.march_speed = 1;
    add_projectile(&game.bolts, point_add(get_front_alien().position, (Point){0, PIXELS(20)}), -400,
                   0);
    advance_ticks(1);
    assert_int_equal(game.kills, 0);
    advance_ticks(1);
    assert_int_equal(game.kills, 1);
}

TEST(every_hull_is_symmetric_bounded_and_simple) {
    for (Hull hull = 0; hull < HULL_COUNT; hull++)
        for (int32_t pose = 0; pose <= POSE_MAX; pose += 8) {
            Polygon outline;
            hull_get_outline(hull, pose, &outline);
            const Point *points = outline.points;
            for (int32_t i = 0, count = outline.count; i < count; i++) {
                assert_int_equal(points[i].x, -points[(count - i) % count].x);
                assert_true(
                    point_is_within(points[i], (Point){0, 0}, HULL_MAX_EXTENT, HULL_MAX_EXTENT));
                Polygon edge = {{points[i], points[(i + 1) % count]}, 2};
                for (int32_t j = i + 2; j < count - (i == 0); j++)
                    assert_false(
                        polygon_intersects_segment(&edge, points[j], points[(j + 1) % count]));
            }
        }
}

TEST(barriers_erode_from_the_side_that_is_struck) {
    Barriers intact;
    barriers_reset(&intact);
    for (int32_t barrier = 0; barrier < 4; barrier++)
        for (int from_above = 0; from_above < 2; from_above++) {
            start_without_enemy_fire();
            Point position = {PIXELS(160 * (barrier + 1) + 19), PIXELS(from_above ? 440 : 540)};
            add_projectile(from_above ? &game.bombs : &game.bolts, position,
                           from_above ? 200 : -400, 0);
            advance_ticks(20);
            assert_int_equal(game.bolts.count + game.bombs.count, 0);
            assert_in_range(event_counts[EVENT_FACET_BROKEN], 1, 4);
            const int32_t *rows = game.barriers.rows[barrier];
            assert_int_equal(rows[0] != intact.rows[0][0], from_above);
            assert_int_equal(rows[4] != intact.rows[0][4], !from_above);
        }
}

TEST(repeated_bolts_pierce_a_barrier_without_tunneling) {
    for (int32_t x = 121; x < 200; x += 3) {
        start_without_enemy_fire();
        int32_t absorbed_count = 0;
        for (; game.bolts.count == 0; absorbed_count++) {
            add_projectile(&game.bolts, (Point){PIXELS(x), PIXELS(530)}, -400, 0);
            advance_ticks(12);
        }
        assert_in_range(absorbed_count - 1, 1, 2 * FACET_ROWS);
    }
}

TEST(aliens_erode_the_facets_that_they_overlap) {
    start_without_enemy_fire();
    keep_only_aliens(0, 1);
    game.formation.origin = (Point){PIXELS(60), PIXELS(462)};
    advance_ticks(80);
    assert_int_equal(game.barriers.rows[0][0], 0);
    assert_int_not_equal(game.barriers.rows[0][2], 0);
    assert_int_not_equal(game.barriers.rows[1][0], 0);
}

TEST(spread_fires_three_bolts_for_ten_seconds) {
    start_without_enemy_fire();
    collect_power_up(POWER_UP_SPREAD);
    apply_command(COMMAND_HOLD, CONTROL_FIRE);
    apply_command(COMMAND_RELEASE, CONTROL_FIRE);
    advance_ticks(1);
    assert_int_equal(game.bolts.count, 3);
    assert_int_equal(game.bolts.items[0].velocity.x, -game.bolts.items[2].velocity.x);
    advance_ticks(599);
    apply_command(COMMAND_HOLD, CONTROL_FIRE);
    advance_ticks(1);
    assert_int_equal(game.bolts.count, 1);
}

TEST(a_shield_takes_one_hit_and_an_extra_life_is_kept) {
    start_without_enemy_fire();
    collect_power_up(POWER_UP_SHIELD);
    collect_power_up(POWER_UP_LIFE);
    hit_ship_with_bomb();
    assert_int_equal(game.status.lives, 4);
    advance_ticks(30);
    hit_ship_with_bomb();
    assert_int_equal(game.status.lives, 3);
}

TEST(the_saucer_pays_a_bonus_and_drops_a_capsule) {
    start_round(1);
    while (game.saucer.position.x < PIXELS(100) || game.saucer.position.x > PIXELS(700))
        advance_ticks(1);
    add_projectile(&game.bolts, game.saucer.position, -400, 0);
    advance_ticks(1);
    assert_in_range(game.status.score, 150, 500);
    assert_int_equal(last_events[EVENT_ALIEN_KILLED].enemy_id, SAUCER_ID);
    assert_int_equal(game.capsules.count, 1);
    assert_int_equal(game.saucer.velocity.x, 0);
}

TEST(waiting_earns_nothing_and_brings_one_saucer_a_round) {
    start_round(1);
    apply_command(COMMAND_LIVES, 1000);
    advance_ticks(100000);
    assert_int_equal(game.status.phase, PHASE_LOST);
    assert_int_equal(game.status.score, 0);
    assert_in_range(event_counts[EVENT_SAUCER_PULSE], 19, 21);
}

TEST(diver_returns_to_the_grid_and_pays_double_if_shot) {
    start_round(5);
    game.ship.invulnerable_ticks = 1000;
    while (game.formation.diver_count == 0) advance_ticks(1);
    while (game.formation.diver_count == 1) advance_ticks(1);
    assert_int_equal(game.status.phase, PHASE_RUNNING);
    assert_int_equal(invaders_get_alien_count(&game), 30);
    while (game.formation.diver_count == 0) advance_ticks(1);
    advance_ticks(40);
    add_projectile(&game.bolts, game.formation.divers[0].position, -400, 0);
    advance_ticks(1);
    assert_int_equal(game.status.score, 40);
    assert_int_equal(game.formation.diver_count, 0);
}

TEST(a_diver_that_rams_the_ship_takes_a_life) {
    start_without_enemy_fire();
    game.formation.divers[game.formation.diver_count++] =
        (Diver){.position = {game.ship.x, PIXELS(500)}};
    advance_ticks(50);
    assert_int_equal(game.status.lives, 2);
    assert_int_equal(invaders_get_alien_count(&game), 20);
}

TEST(harder_settings_and_later_rounds_fire_more) {
    RoundRules easy = invaders_get_round_rules(1, DIFFICULTY_EASY);
    RoundRules hard = invaders_get_round_rules(1, DIFFICULTY_HARD);
    assert_true(easy.fire_wait_percent > 100 && hard.fire_wait_percent < 100);
    assert_true(easy.march_speed < 60 && hard.march_speed > 60);
    for (int32_t round = 1; round < 30; round++)
        assert_true(invaders_get_round_rules(round + 1, DIFFICULTY_NORMAL).bomb_speed >
                    invaders_get_round_rules(round, DIFFICULTY_NORMAL).bomb_speed);
}

TEST(invalid_commands_have_specific_rejections) {
    start_round(1);
    assert_int_equal(apply_command(COMMAND_BUILD, 0), REJECTION_UNSUPPORTED_COMMAND);
    assert_int_equal(apply_command(COMMAND_HOLD, 3), REJECTION_UNKNOWN_CHOICE);
    assert_int_equal(apply_command(COMMAND_RELEASE, -1), REJECTION_UNKNOWN_CHOICE);
    assert_int_equal(apply_command(COMMAND_ROUND, 0), REJECTION_OUT_OF_RANGE);
    assert_int_equal(apply_command(COMMAND_ROUND, ROUND_MAX + 1), REJECTION_OUT_OF_RANGE);
    game.setup.sandbox = false;
    assert_int_equal(apply_command(COMMAND_LIVES, 9), REJECTION_NOT_SANDBOX);
}

TEST(score_round_and_time_stop_at_their_limits) {
    start_round(ROUND_MAX);
    keep_only_aliens(0, 1);
    game.status.score = AMOUNT_MAX - 1;
    game.status.tick = TICK_MAX - 2;
    add_projectile(&game.bolts, get_front_alien().position, -400, 0);
    advance_ticks(1);
    assert_int_equal(game.status.score, AMOUNT_MAX);
    assert_int_equal(game.status.round, ROUND_MAX);
    assert_int_equal(invaders_advance(&game, 10), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ship_moves_at_300_and_stays_20_from_the_walls),
        cmocka_unit_test(bolts_fly_at_400_and_four_leave_in_a_second),
        cmocka_unit_test(a_tap_shorter_than_a_tick_counts_even_while_reloading),
        cmocka_unit_test(tapping_fires_no_faster_than_holding),
        cmocka_unit_test(hit_costs_a_life_and_respawns_invulnerable_for_90_ticks),
        cmocka_unit_test(the_last_life_ends_the_game_and_nothing_more_is_accepted),
        cmocka_unit_test(round_one_is_seven_by_three_and_drifts_at_60),
        cmocka_unit_test(each_tier_pays_its_points_once),
        cmocka_unit_test(the_formation_drops_20_and_turns_where_its_living_members_meet_the_wall),
        cmocka_unit_test(march_and_beat_speed_up_as_aliens_die),
        cmocka_unit_test(new_round_resets_the_field_and_adds_a_column_and_speed),
        cmocka_unit_test(no_round_outgrows_the_field_or_lands_within_twenty_seconds),
        cmocka_unit_test(front_aliens_fire_every_90_to_120_ticks_at_speed_200),
        cmocka_unit_test(an_alien_within_60_of_the_bottom_ends_the_game_whatever_the_lives),
        cmocka_unit_test(a_bolt_hits_the_drawn_polygon_and_nothing_beside_it),
        cmocka_unit_test(bolt_passes_between_the_legs_and_hits_the_body),
        cmocka_unit_test(every_hull_is_symmetric_bounded_and_simple),
        cmocka_unit_test(barriers_erode_from_the_side_that_is_struck),
        cmocka_unit_test(repeated_bolts_pierce_a_barrier_without_tunneling),
        cmocka_unit_test(aliens_erode_the_facets_that_they_overlap),
        cmocka_unit_test(spread_fires_three_bolts_for_ten_seconds),
        cmocka_unit_test(a_shield_takes_one_hit_and_an_extra_life_is_kept),
        cmocka_unit_test(the_saucer_pays_a_bonus_and_drops_a_capsule),
        cmocka_unit_test(waiting_earns_nothing_and_brings_one_saucer_a_round),
        cmocka_unit_test(diver_returns_to_the_grid_and_pays_double_if_shot),
        cmocka_unit_test(a_diver_that_rams_the_ship_takes_a_life),
        cmocka_unit_test(harder_settings_and_later_rounds_fire_more),
        cmocka_unit_test(invalid_commands_have_specific_rejections),
        cmocka_unit_test(score_round_and_time_stop_at_their_limits),
    };
    int failure_count = cmocka_run_group_tests(tests, nullptr, nullptr);
    event_buffer_free(&events);
    return failure_count;
}
