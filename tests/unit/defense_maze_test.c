/* Routes through mazes, and the walls that change them. */
#include "defense/defense_state.h"
#include "support/check.h"
#include "support/defense_fixture.h"

#include <math.h>
#include <string.h>

constexpr int32_t WIDTH = 14;
constexpr int32_t HEIGHT = 9;
constexpr int32_t CELL_COUNT = WIDTH * HEIGHT;
constexpr int32_t MUD_WEIGHT = 3;
constexpr int32_t GATE_WEIGHT = 4;

#define ENEMY(movement)                                                                            \
    "{'key': '" movement "', 'hp': 99999, 'speed': 1.7, 'movement': '" movement "'},"
#define SHORTEST_PATH_ENEMIES                                                                      \
    ENEMY("four-way") ENEMY("eight-way") ENEMY("eight-way-true") ENEMY("any-angle")
#define OTHER_ENEMIES ENEMY("greedy") ENEMY("weighted") ENEMY("air")
#define RULES_AND_KINDS                                                                            \
    "'rules': {'mud': 300, 'sell-during-wave': false, 'shun-fire': 500},"                          \
    "'waves': [{'groups': [{'enemy': 'air'}]}], 'enemies': [" SHORTEST_PATH_ENEMIES OTHER_ENEMIES  \
    "],"                                                                                           \
    "'towers': [{'key': 'rock', 'cost': 1}, {'key': 'gate', 'cost': 1, 'walk-through': 400},"      \
    "{'key': 'gun', 'cost': 1, 'stats': {'damage': 1, 'rate': 1, 'range': 2}}]"
#define MAZE(rows) RULES_AND_KINDS ", 'maps': [{'key': 'm', 'rows': [" rows "]}]"
#define OPEN_MAZE MAZE("'.......', '.......', 'S.....E', '.......', '.......'")

static double get_weight(const Defense *game, int32_t x, int32_t y) {
    if (!map_contains(defense_get_map(game), x, y)) return 0;
    const Tower *tower = defense_get_tower_at(game, x, y);
    if (tower) return defense_get_pack(game)->towers[tower->kind].walk_weight_percent / 100.0;
    return map_get_tile(defense_get_map(game), x, y)->terrain == TERRAIN_MUD ? MUD_WEIGHT : 1;
}

/* Returns INFINITY for a step that `movement` does not allow. */
static double get_step_cost(const Defense *game, Cell a, Cell b, Movement movement) {
    int32_t dx = abs(a.x - b.x), dy = abs(a.y - b.y);
    bool four_way = movement == MOVE_FOUR_WAY || movement == MOVE_GREEDY;
    if (dx > 1 || dy > 1 || (dx && dy && four_way)) return INFINITY;
    if (get_weight(game, b.x, b.y) * get_weight(game, a.x, b.y) * get_weight(game, b.x, a.y) == 0)
        return INFINITY;
    double length = dx && dy && movement != MOVE_EIGHT_WAY ? sqrt(2) : 1;
    return length * (get_weight(game, a.x, a.y) + get_weight(game, b.x, b.y)) / 2;
}

static double run_reference_a_star(const Defense *game, Cell start, Movement movement) {
    Cell goal = defense_get_map(game)->exits[0];
    double cost[CELL_COUNT];
    bool closed[CELL_COUNT] = {};
    for (int i = 0; i < CELL_COUNT; i++) cost[i] = INFINITY;
    cost[start.y * WIDTH + start.x] = 0;
    for (;;) {
        int best = -1;
        double best_estimate = INFINITY;
        for (int i = 0; i < CELL_COUNT; i++) {
            double estimate = cost[i] + max32(abs(i % WIDTH - goal.x), abs(i / WIDTH - goal.y));
            if (!closed[i] && estimate < best_estimate) best = i, best_estimate = estimate;
        }
        if (best < 0 || best == goal.y * WIDTH + goal.x) return best_estimate;
        closed[best] = true;
        for (int i = 0; i < CELL_COUNT; i++) {
            Cell from = {best % WIDTH, best / WIDTH}, to = {i % WIDTH, i / WIDTH};
            cost[i] = fmin(cost[i], cost[best] + get_step_cost(game, from, to, movement));
        }
    }
}

static void init_random_mud_map(DefenseFixture *fixture, Random *random) {
    Buffer members = {};
    buffer_append_string(&members, RULES_AND_KINDS ", 'maps': [{'key': 'm', 'rows': [");
    for (int y = 0; y < HEIGHT; y++) {
        char row[WIDTH + 1] = {};
        for (int x = 0; x < WIDTH; x++) row[x] = random_next_below(random, 9) ? '.' : 'm';
        if (y == 1) row[0] = 'S';
        if (y == 6) row[WIDTH - 1] = 'E';
        buffer_printf(&members, "'%s',", row);
    }
    buffer_append_string(&members, "]}]");
    fixture_init(fixture, members.data);
    buffer_free(&members);
}

static void scatter_walls(DefenseFixture *fixture, Random *random, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        int32_t cell = random_next_below(random, CELL_COUNT);
        fixture_try_command(
            fixture, make_cell_command(COMMAND_BUILD, cell % WIDTH, cell / WIDTH, i % 7 == 0));
    }
}

static double compute_route_cost(const Defense *game, Movement movement, Route *route) {
    defense_compute_route(game, 0, movement, route);
    assert_memory_equal(&route->cells[route->count - 1], defense_get_map(game)->exits,
                        sizeof(Cell));
    double cost = 0;
    for (int32_t i = 1; i < route->count; i++)
        cost += get_step_cost(game, route->cells[i - 1], route->cells[i], movement);
    return cost;
}

TEST(shortest_routes_equal_a_reference_a_star) {
    Route route = {};
    int longer_greedy_count = 0, shorter_any_angle_count = 0;
    for (int32_t seed = 0; seed < 60; seed++) {
        DefenseFixture fixture;
        Random random = random_make((uint64_t)seed, 0);
        init_random_mud_map(&fixture, &random);
        scatter_walls(&fixture, &random, seed);
        const Defense *game = fixture.game;
        double best[MOVE_ANY_ANGLE];
        for (Movement movement = 0; movement < MOVE_ANY_ANGLE; movement++) {
            best[movement] =
                run_reference_a_star(game, defense_get_map(game)->entries[0], movement);
            assert_true(fabs(compute_route_cost(game, movement, &route) - best[movement]) < 0.001);
        }
        double greedy = compute_route_cost(game, MOVE_GREEDY, &route);
        assert_true(isfinite(greedy));
        longer_greedy_count += greedy > best[MOVE_FOUR_WAY];
        compute_route_cost(game, MOVE_ANY_ANGLE, &route);
        double saved = best[MOVE_EIGHT_WAY_TRUE] - fixed_to_float(route.walk_length);
        assert_true(saved > -0.01);
        shorter_any_angle_count += saved > 0.1;
        fixture_free(&fixture);
    }
    assert_true(longer_greedy_count > 20 && shorter_any_angle_count > 10);
    free(route.cells);
}

static bool routes_are_equal(const Route *a, const Route *b) {
    return a->count == b->count && memcmp(a->cells, b->cells, (size_t)a->count * sizeof(Cell)) == 0;
}

TEST(movements_mostly_take_distinct_routes) {
    constexpr int MAZE_COUNT = 20;
    Route routes[MOVEMENT_COUNT] = {};
    int equal_counts[MOVEMENT_COUNT][MOVEMENT_COUNT] = {};
    for (uint64_t seed = 0; seed < MAZE_COUNT; seed++) {
        DefenseFixture fixture;
        Random random = random_make(seed, 2);
        init_random_mud_map(&fixture, &random);
        scatter_walls(&fixture, &random, 12);
        fixture_try_command(&fixture, fixture_make_build_command(&fixture, "gun", 9, 4));
        for (Movement movement = 0; movement < MOVEMENT_COUNT; movement++) {
            defense_compute_route(fixture.game, 0, movement, &routes[movement]);
            for (Movement other = 0; other < movement; other++) {
                equal_counts[movement][other] +=
                    routes_are_equal(&routes[movement], &routes[other]);
                assert_in_range(equal_counts[movement][other], 0, MAZE_COUNT / 2);
            }
        }
        fixture_free(&fixture);
    }
    for (Movement movement = 0; movement < MOVEMENT_COUNT; movement++) free(routes[movement].cells);
}

TEST(wall_that_blocks_or_traps_is_rejected_without_effect) {
    DefenseFixture fixture;
    fixture_init(&fixture, MAZE("'rrrrrrr', 'S.....E', 'r.rrr.r', 'r.....r'"));
    fixture_build_tower(&fixture, "rock", 3, 1);
    fixture_spawn_enemies(&fixture, "four-way", 1);
    fixture_advance(&fixture, 58);
    assert_int_equal(cell_from_point(fixture_get_enemy(&fixture, 0).position).x, 3);
    uint64_t before = hash_defense(fixture.game);
    assert_int_equal(
        fixture_try_command(&fixture, fixture_make_build_command(&fixture, "rock", 4, 3)).rejection,
        REJECTION_BLOCKS_ROUTE);
    assert_int_equal(
        fixture_try_command(&fixture, make_cell_command(COMMAND_SELL, 3, 1, 0)).rejection,
        REJECTION_SELL_DURING_WAVE);
    assert_int_equal(hash_defense(fixture.game), before);
    fixture_free(&fixture);

    fixture_init(&fixture, MAZE("'rrrrrrr', 'S.....E', 'r.rrr.r', 'r.....r'"));
    fixture_spawn_enemies(&fixture, "four-way", 1);
    fixture_advance(&fixture, 35);
    fixture_build_tower(&fixture, "rock", 2, 1);
    assert_int_equal(
        defense_validate_command(fixture.game, fixture_make_build_command(&fixture, "rock", 3, 1))
            .rejection,
        REJECTION_ENEMY_ON_CELL);
    assert_int_equal(
        defense_validate_command(fixture.game, fixture_make_build_command(&fixture, "rock", 4, 1))
            .rejection,
        REJECTION_TRAPS_ENEMY);
    fixture_build_tower(&fixture, "gate", 4, 1);
    fixture_free(&fixture);
}

TEST(mud_and_gates_take_their_listed_time) {
    DefenseFixture fixture;
    fixture_init(&fixture, MAZE("'S.m...E'"));
    fixture_build_tower(&fixture, "gate", 4, 0);
    fixture_spawn_enemies(&fixture, "four-way", 1);
    fixture_finish_wave(&fixture);
    double ticks = (4 + MUD_WEIGHT + GATE_WEIGHT) / 1.7 * DEFENSE_TICKS_PER_SECOND;
    assert_true(fabs(defense_get_status(fixture.game)->tick - ticks) < 6);
    fixture_free(&fixture);
}

static bool is_on_route(const Route *route, Point position) {
    for (int32_t i = 1; i < route->count; i++) {
        Point a = cell_get_center(route->cells[i - 1]), b = cell_get_center(route->cells[i]);
        if (point_distance(a, position) + point_distance(position, b) <= point_distance(a, b) + 4)
            return true;
    }
    return false;
}

TEST(previewed_route_is_the_one_walked) {
    Route route = {};
    for (Movement movement = 0; movement < MOVEMENT_COUNT; movement++) {
        DefenseFixture fixture;
        fixture_init(&fixture, OPEN_MAZE);
        Defense *trial = defense_create(fixture.pack, *defense_get_setup(fixture.game));
        defense_copy(trial, fixture.game);
        Command build = fixture_make_build_command(&fixture, "gun", 3, 2);
        assert_int_equal(defense_apply_command(trial, build).rejection, REJECTION_NONE);
        defense_compute_route(trial, 0, movement, &route);
        assert_int_equal(is_on_route(&route, cell_get_center((Cell){3, 2})), movement == MOVE_AIR);

        fixture_build_tower(&fixture, "gun", 3, 2);
        fixture_spawn_enemies(&fixture, fixture.pack->enemies[movement].key, 1);
        for (; defense_get_enemy_count(fixture.game) > 0; fixture_advance(&fixture, 1))
            assert_true(is_on_route(&route, fixture_get_enemy(&fixture, 0).position));
        defense_destroy(trial);
        fixture_free(&fixture);
    }
    free(route.cells);
}

static void check_no_walker_is_in_a_wall(const Defense *game) {
    EnemySnapshot enemy;
    for (int32_t cursor = 0; defense_next_enemy(game, &cursor, &enemy);)
        assert_true(enemy.kind == MOVE_AIR || get_weight(game, cell_from_point(enemy.position).x,
                                                         cell_from_point(enemy.position).y) > 0);
}

TEST(no_commands_put_an_enemy_in_a_wall_or_trap_it) {
    for (uint64_t seed = 0; seed < 40; seed++) {
        DefenseFixture fixture;
        Random random = random_make(seed, 1);
        init_random_mud_map(&fixture, &random);
        for (Movement movement = 0; movement < MOVEMENT_COUNT; movement++)
            fixture_spawn_enemies(&fixture, fixture.pack->enemies[movement].key, 3);
        for (int step = 0; defense_get_enemy_count(fixture.game) > 0; step++) {
            assert_true(step < 5000);
            for (int i = 0; step < 150 && i < 2; i++)
                fixture_try_command(&fixture, make_random_command(fixture.game, &random));
            check_no_walker_is_in_a_wall(fixture.game);
            int64_t leaks = fixture.event_counts[EVENT_ENEMY_LEAKED];
            fixture_advance(&fixture, 1);
            if (fixture.event_counts[EVENT_ENEMY_LEAKED] > leaks)
                assert_int_equal(
                    cell_from_point(fixture.last_events[EVENT_ENEMY_LEAKED].position).x, WIDTH - 1);
        }
        assert_int_equal(fixture.event_counts[EVENT_ENEMY_LEAKED], 3 * MOVEMENT_COUNT);
        fixture_free(&fixture);
    }
}

/* A maze with one enemy `a`, and a tower that keeps it slowed by 90%. */
#define SLOW_MAZE(rows, rules, members)                                                            \
    "'maps': [{'key': 'm', 'rows': [" rows "]}], 'rules': {" rules "},"                            \
    "'waves': [{'groups': [{'enemy': 'a'}]}], 'enemies': [{'key': 'a', 'hp': 1, " members "}],"    \
    "'towers': [{'key': 'wall', 'cost': 1}, {'key': 'frost', 'cost': 1, 'stats': {'rate': 1,"      \
    "'range': 200, 'slow': 90, 'slow-time': 2}}]"

/* A corrupt snapshot can aim a walker across a wall. */
TEST(walker_in_a_wall_can_be_copied_and_rerouted) {
    DefenseFixture fixture;
    fixture_init(&fixture, SLOW_MAZE("'S.r...', '.....E', '......'", "",
                                     "'speed': 1, 'movement': 'any-angle'"));
    fixture_spawn_enemies(&fixture, "a", 1);
    fixture.game->enemies.pool.walkers[0].position = (Point){2 * FIXED_ONE, FIXED_ONE / 4};
    Defense *copy = defense_create(fixture.pack, *defense_get_setup(fixture.game));
    defense_copy(copy, fixture.game);
    assert_int_equal(hash_defense(copy), hash_defense(fixture.game));
    fixture_build_tower(&fixture, "wall", 1, 2);
    /* It returns to (2, 1), and walks straight on from there. */
    assert_int_equal(fixture_get_enemy(&fixture, 0).distance_to_exit,
                     3 * FIXED_ONE + FIXED_ONE * 3 / 4);
    defense_destroy(copy);
    fixture_free(&fixture);
}

TEST(slowest_walker_advances_on_a_diagonal) {
    DefenseFixture fixture;
    fixture_init(&fixture,
                 SLOW_MAZE("'Smm.', 'mmm.', 'mmE.'", "'mud': 1000, 'normal': {'speed': 10}",
                           "'speed': 0.05, 'movement': 'eight-way'"));
    fixture_spawn_enemies(&fixture, "a", 1);
    fixture_advance(&fixture, 3200);
    fixture_build_tower(&fixture, "frost", 3, 0);
    fixture_advance(&fixture, 1);
    EnemySnapshot before = fixture_get_enemy(&fixture, 0);
    assert_int_equal(cell_from_point(before.position).x, 1);
    fixture_advance(&fixture, 100);
    assert_true(fixture_get_enemy(&fixture, 0).distance_to_exit < before.distance_to_exit);
    fixture_free(&fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shortest_routes_equal_a_reference_a_star),
        cmocka_unit_test(movements_mostly_take_distinct_routes),
        cmocka_unit_test(wall_that_blocks_or_traps_is_rejected_without_effect),
        cmocka_unit_test(mud_and_gates_take_their_listed_time),
        cmocka_unit_test(previewed_route_is_the_one_walked),
        cmocka_unit_test(walker_in_a_wall_can_be_copied_and_rerouted),
        cmocka_unit_test(slowest_walker_advances_on_a_diagonal),
        cmocka_unit_test(no_commands_put_an_enemy_in_a_wall_or_trap_it),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
