/* Height, line of sight, minimum range, foundations, obstacles and the shapes of roads. */
#include "support/check.h"
#include "support/defense_fixture.h"

#include <math.h>
#include <string.h>

/* `fast` crosses half a cell in each tick. Every tower fires once in each tick, for 1 damage. */
#define GUN(key, stats, members)                                                                   \
    "{'key': '" key "', 'cost': 10, " members "'stats': {'damage': 1, 'rate': 20, " stats "}},"
#define TOWERS                                                                                     \
    GUN("gun", "'range': 200, 'hits-air': true", "")                                               \
    GUN("short", "'range': 2", "")                                                                 \
    GUN("lobber", "'range': 200, 'lobbed': true", "")                                              \
    GUN("ring", "'range': 5, 'min-range': 2.5", "")                                                \
    GUN("lance", "'range': 200, 'skewer': 9", "'targeting': 'last', ")                             \
    GUN("boat", "'range': 2", "'builds-on': ['water'], ")                                          \
    GUN("mine", "'range': 2", "'builds-on': ['road'], ")
#define PACK(rules, map)                                                                           \
    "'rules': {" rules "}, 'towers': [" TOWERS "], 'waves': [{'groups': [{'enemy': 'a'}]}],"       \
    "'enemies': [{'key': 'a', 'hp': 99999, 'speed': 2.5}, {'key': 'fast', 'hp': 99999, 'speed': "  \
    "10}, {'key': 'bird', 'hp': 99999, 'speed': 2.5, 'flying': true}],"                            \
    "'maps': [{'key': 'm', " map "}]"
#define SIGHT "'line-of-sight': true"

static const TowerStats *get_stats(const DefenseFixture *fixture, const char *key) {
    return &fixture->pack->towers[pack_find_tower(fixture->pack, key)].stats[0][0];
}

static Rejection try_build(DefenseFixture *fixture, const char *key, int32_t x, int32_t y) {
    return fixture_try_command(fixture, fixture_make_build_command(fixture, key, x, y)).rejection;
}

static Rejection try_command(DefenseFixture *fixture, CommandKind kind, int32_t x, int32_t y) {
    return fixture_try_command(fixture, make_cell_command(kind, x, y, 0)).rejection;
}

/* Returns the damage that a new tower of kind `key` deals to one `enemy`, and then sells it. */
static int64_t measure_damage(DefenseFixture *fixture, const char *key, Cell cell,
                              const char *enemy) {
    fixture_build_tower(fixture, key, cell.x, cell.y);
    fixture_spawn_enemies(fixture, enemy, 1);
    fixture_finish_wave(fixture);
    int64_t damage = defense_get_tower_at(fixture->game, cell.x, cell.y)->damage;
    fixture_apply(fixture, make_cell_command(COMMAND_SELL, cell.x, cell.y, 0));
    return damage;
}

static double measure_route(const DefenseFixture *fixture, int32_t entry) {
    Route route = {};
    defense_compute_route(fixture->game, entry, MOVE_FOUR_WAY, &route);
    free(route.cells);
    return fixed_to_float(route.walk_length);
}

/* ---- Line of sight ---- */

static int32_t get_reference_level(const Map *map, Cell cell) {
    const Tile *tile = map_get_tile(map, cell.x, cell.y);
    return tile->terrain == TERRAIN_WATER ? 0 : tile->level;
}

/* Tests the line against the square of every cell in its bounding box. */
static bool is_visible_by_brute_force(const Map *map, Cell from, Cell to) {
    int32_t eye_level = max32(get_reference_level(map, from), get_reference_level(map, to));
    int32_t dx = to.x - from.x, dy = to.y - from.y;
    bool touches_side[2] = {};
    for (int32_t y = min32(from.y, to.y); y <= max32(from.y, to.y); y++) {
        for (int32_t x = min32(from.x, to.x); x <= max32(from.x, to.x); x++) {
            bool is_end = (x == from.x && y == from.y) || (x == to.x && y == to.y);
            bool is_rock = map_get_tile(map, x, y)->terrain == TERRAIN_ROCK;
            if (is_end || get_reference_level(map, (Cell){x, y}) + is_rock <= eye_level) continue;
            int32_t cross = 2 * ((x - from.x) * dy - (y - from.y) * dx);
            if (abs(cross) < abs(dx) + abs(dy)) return false;
            if (abs(cross) == abs(dx) + abs(dy)) touches_side[cross > 0] = true;
        }
    }
    return !touches_side[0] || !touches_side[1];
}

constexpr int32_t RANDOM_WIDTH = 15;
constexpr int32_t RANDOM_HEIGHT = 11;

/* A road with every kind of bend, or a maze whose first column and last row are open. */
static void init_random_map(DefenseFixture *fixture, Random *random, bool is_maze) {
    static const Cell CORNERS[] = {{0, 1}, {4, 1}, {8, 5}, {12, 1}, {14, 1}, {14, 9},
                                   {9, 9}, {6, 6}, {3, 9}, {1, 9},  {1, 4}};
    char rows[RANDOM_HEIGHT][RANDOM_WIDTH + 1] = {}, levels[RANDOM_HEIGHT][RANDOM_WIDTH + 1] = {};
    for (int32_t y = 0; y < RANDOM_HEIGHT; y++) {
        for (int32_t x = 0; x < RANDOM_WIDTH; x++) {
            bool is_open = is_maze && (x == 0 || y == RANDOM_HEIGHT - 1);
            rows[y][x] = "rrth~..........."[is_open ? 15 : random_next_below(random, 16)];
            levels[y][x] = "123000000000"[random_next_below(random, 12)];
        }
    }
    Buffer map = {}, members = {};
    if (is_maze) {
        rows[0][0] = 'S';
        rows[RANDOM_HEIGHT - 1][RANDOM_WIDTH - 1] = 'E';
    } else {
        buffer_append_string(&map, "'roads': [{'corners': [");
        Cell cell = CORNERS[0];
        for (int32_t i = 0; i < COUNT_OF(CORNERS); i++) {
            buffer_printf(&map, "[%d, %d],", CORNERS[i].x, CORNERS[i].y);
            do {
                Cell step = cell_get_step(cell, CORNERS[i]);
                cell = (Cell){cell.x + step.x, cell.y + step.y};
                rows[cell.y][cell.x] = '.';
                levels[cell.y][cell.x] = '0';
            } while (cell_distance_squared(cell, CORNERS[i]) > 0);
        }
        buffer_append_string(&map, "]}],");
    }
    buffer_append_string(&map, "'rows': [");
    for (int32_t y = 0; y < RANDOM_HEIGHT; y++) buffer_printf(&map, "'%s',", rows[y]);
    buffer_append_string(&map, "], 'levels': [");
    for (int32_t y = 0; y < RANDOM_HEIGHT; y++) buffer_printf(&map, "'%s',", levels[y]);
    buffer_printf(&members, PACK(SIGHT, "%s]"), map.data);
    fixture_init(fixture, members.data);
    buffer_free(&map);
    buffer_free(&members);
}

TEST(sight_equals_a_brute_force_search) {
    Random random = random_make(1, 0);
    int32_t visible_count = 0, pair_count = 0;
    for (int trial = 0; trial < 4; trial++) {
        DefenseFixture fixture;
        init_random_map(&fixture, &random, trial % 2);
        const Map *map = defense_get_map(fixture.game);
        bool visible[RANDOM_WIDTH * RANDOM_HEIGHT];
        for (int32_t i = 0; i < COUNT_OF(visible); i++) {
            Cell from = {i % RANDOM_WIDTH, i / RANDOM_WIDTH};
            defense_compute_sight(fixture.game, get_stats(&fixture, "gun"), from, visible);
            for (int32_t j = 0; j < COUNT_OF(visible); j++, pair_count++) {
                Cell to = {j % RANDOM_WIDTH, j / RANDOM_WIDTH};
                assert_int_equal(visible[j], is_visible_by_brute_force(map, from, to));
                visible_count += visible[j];
            }
        }
        fixture_free(&fixture);
    }
    assert_in_range(100 * visible_count / pair_count, 20, 80);
}

/* Asserts in each tick that the tower on `cell` fires exactly if it can see the lone enemy. Returns
 * in how many ticks the enemy was in range but out of sight. */
static int32_t check_fire(DefenseFixture *fixture, Cell cell, double min_range, double range) {
    int32_t blocked_count = 0;
    for (;;) {
        int64_t shot_count = fixture->event_counts[EVENT_TOWER_FIRED];
        fixture_advance(fixture, 1);
        if (defense_get_enemy_count(fixture->game) == 0) return blocked_count;
        Point position = fixture_get_enemy(fixture, 0).position;
        double distance =
            hypot((double)position.x / FIXED_ONE - cell.x, (double)position.y / FIXED_ONE - cell.y);
        if (fabs(distance - range) < 0.001 || fabs(distance - min_range) < 0.001) continue;
        bool is_in_range = distance >= min_range && distance <= range;
        bool is_visible = is_visible_by_brute_force(defense_get_map(fixture->game), cell,
                                                    cell_from_point(position));
        assert_int_equal(fixture->event_counts[EVENT_TOWER_FIRED] - shot_count,
                         is_in_range && is_visible);
        blocked_count += is_in_range && !is_visible;
    }
}

TEST(tower_fires_exactly_when_its_target_is_visible_and_in_range) {
    Random random = random_make(2, 0);
    int32_t blocked_counts[2] = {};
    for (int trial = 0; trial < 8; trial++) {
        DefenseFixture fixture;
        init_random_map(&fixture, &random, trial % 2);
        for (int i = 0; i < 16; i++) {
            Cell cell = {random_next_below(&random, RANDOM_WIDTH),
                         random_next_below(&random, RANDOM_HEIGHT)};
            bool is_ring = i % 2;
            if (try_build(&fixture, is_ring ? "ring" : "gun", cell.x, cell.y)) continue;
            fixture_spawn_enemies(&fixture, i % 3 ? "fast" : "a", 1);
            blocked_counts[trial % 2] +=
                check_fire(&fixture, cell, is_ring ? 2.5 : 0, is_ring ? 5 : 200);
            fixture_apply(&fixture, make_cell_command(COMMAND_SELL, cell.x, cell.y, 0));
        }
        assert_true(fixture.event_counts[EVENT_TOWER_FIRED] > 0);
        fixture_free(&fixture);
    }
    assert_true(blocked_counts[0] > 0 && blocked_counts[1] > 0);
}

/* The enemy is on the road of 4 cells for 32 ticks, and leaks in the last of them. */
#define WALLED_ROAD(wall, tower_level)                                                             \
    "'rows': ['.....', '" wall "', '.....'], 'levels': ['00" tower_level "00', '00000', '00000']," \
    "'roads': [{'corners': [[0, 2], [4, 2]]}]"
constexpr int64_t FULL_DAMAGE = 31;

TEST(rock_blocks_only_direct_fire_at_the_ground) {
    static const struct {
        const char *members, *tower, *enemy;
        int64_t expected_damage;
    } CASES[] = {
        {PACK(SIGHT, WALLED_ROAD("rrrrr", "0")), "gun", "a", 0},
        {PACK(SIGHT, WALLED_ROAD("rrrrr", "0")), "lobber", "a", FULL_DAMAGE},
        {PACK(SIGHT, WALLED_ROAD("rrrrr", "0")), "gun", "bird", FULL_DAMAGE},
        {PACK(SIGHT, WALLED_ROAD("rrrrr", "1")), "gun", "a", FULL_DAMAGE},
        {PACK(SIGHT, WALLED_ROAD("thLct", "0")), "gun", "a", FULL_DAMAGE},
        {PACK("", WALLED_ROAD("rrrrr", "0")), "gun", "a", FULL_DAMAGE},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        DefenseFixture fixture;
        fixture_init(&fixture, CASES[i].members);
        assert_int_equal(measure_damage(&fixture, CASES[i].tower, (Cell){2, 0}, CASES[i].enemy),
                         CASES[i].expected_damage);
        fixture_free(&fixture);
    }
}

TEST(skewer_stops_at_rock) {
    DefenseFixture fixture;
    fixture_init(&fixture, PACK(SIGHT, "'rows': ['...r..', '......'], 'roads': ["
                                       "{'corners': [[1, 0], [2, 0]]}, "
                                       "{'corners': [[4, 0], [5, 0]]}]"));
    const Tower *tower = fixture_build_tower(&fixture, "lance", 0, 0);
    fixture_spawn_enemies(&fixture, "a", 2);
    fixture_advance(&fixture, 1);
    assert_int_equal(tower->damage, 1);
    fixture_free(&fixture);
}

/* ---- Height ---- */

TEST(each_level_adds_its_percentage_of_range) {
    DefenseFixture fixture;
    fixture_init(&fixture, PACK("'height-range': 25",
                                "'rows': ['.............', '.............', '.............'],"
                                "'levels': ['0000002000000', '0000000000000', '0000000000000'],"
                                "'roads': [{'corners': [[0, 2], [12, 2]]}]"));
    /* Range 2 becomes 3, which covers sqrt(3^2 - 2^2) = 2.24 cells of road on each side: 17 steps
     * of 1/8 cell. At level 0 the circle only touches the road. */
    assert_int_equal(measure_damage(&fixture, "short", (Cell){6, 0}, "a"), 2 * 17 + 1);
    assert_int_equal(measure_damage(&fixture, "short", (Cell){5, 0}, "a"), 1);
    fixture_free(&fixture);
}

/* ---- Foundations ---- */

static void assert_copy_is_equal(const DefenseFixture *fixture) {
    Defense *copy = defense_create(fixture->pack, *defense_get_setup(fixture->game));
    defense_copy(copy, fixture->game);
    assert_int_equal(hash_defense(copy), hash_defense(fixture->game));
    defense_destroy(copy);
}

TEST(towers_stand_only_on_their_foundations) {
    DefenseFixture fixture;
    fixture_init(&fixture, PACK("", "'rows': ['.~~r.', '.~...'],"
                                    "'roads': [{'corners': [[0, 1], [4, 1]]}]"));
    assert_int_equal(try_build(&fixture, "gun", 1, 0), REJECTION_ON_WATER);
    assert_int_equal(try_build(&fixture, "gun", 2, 1), REJECTION_ON_ROAD);
    assert_int_equal(try_build(&fixture, "boat", 0, 0), REJECTION_NEEDS_WATER);
    assert_int_equal(try_build(&fixture, "boat", 1, 1), REJECTION_ON_ROAD);
    assert_int_equal(try_build(&fixture, "mine", 0, 0), REJECTION_NEEDS_ROAD);
    assert_int_equal(try_build(&fixture, "mine", 0, 1), REJECTION_ON_ROAD);
    fixture_build_tower(&fixture, "boat", 1, 0);
    fixture_build_tower(&fixture, "mine", 1, 1);
    assert_int_equal(try_build(&fixture, "boat", 1, 0), REJECTION_OCCUPIED);
    assert_copy_is_equal(&fixture);
    fixture_spawn_enemies(&fixture, "a", 1);
    assert_int_equal(fixture_advance(&fixture, 100), 32);
    fixture_free(&fixture);
}

TEST(water_and_road_towers_leave_a_maze_unchanged) {
    DefenseFixture fixture;
    fixture_init(&fixture, PACK("", "'rows': ['S~E', '.m.']"));
    /* Four steps, of which one cell's worth is in mud at 200 percent. */
    assert_float_equal(measure_route(&fixture, 0), 5, 0.001);
    assert_int_equal(try_build(&fixture, "gun", 0, 1), REJECTION_BLOCKS_ROUTE);
    fixture_build_tower(&fixture, "mine", 0, 1);
    fixture_build_tower(&fixture, "mine", 1, 1);
    fixture_build_tower(&fixture, "boat", 1, 0);
    assert_float_equal(measure_route(&fixture, 0), 5, 0.001);
    assert_copy_is_equal(&fixture);
    fixture_free(&fixture);
}

/* ---- Obstacles ---- */

TEST(clearing_costs_cash_and_opens_the_cell_and_the_view) {
    DefenseFixture fixture;
    fixture_init(
        &fixture,
        PACK(SIGHT, WALLED_ROAD("rrrrr", "0") ", 'obstacles': [{'at': [2, 1], 'cost': 40}]"));
    Defense *game = fixture.game, *before = defense_create(fixture.pack, *defense_get_setup(game));
    fixture_build_tower(&fixture, "gun", 2, 0);
    fixture_spawn_enemies(&fixture, "a", 1);
    fixture_finish_wave(&fixture);
    fixture_apply(&fixture, make_amount_command(COMMAND_CASH, 39));
    assert_int_equal(try_command(&fixture, COMMAND_CLEAR, 2, 1), REJECTION_NO_CASH);
    assert_int_equal(try_command(&fixture, COMMAND_CLEAR, 1, 1), REJECTION_NO_OBSTACLE);
    fixture_apply(&fixture, make_amount_command(COMMAND_CASH, 100));
    defense_copy(before, game);

    assert_int_equal(try_command(&fixture, COMMAND_CLEAR, 2, 1), REJECTION_NONE);
    assert_int_equal(defense_get_status(game)->cash, 60);
    assert_null(defense_get_obstacle_at(game, 2, 1));
    assert_int_equal(try_command(&fixture, COMMAND_CLEAR, 2, 1), REJECTION_NO_OBSTACLE);
    fixture_build_tower(&fixture, "gun", 2, 1);
    assert_copy_is_equal(&fixture);
    assert_int_equal(try_command(&fixture, COMMAND_UNDO, 0, 0), REJECTION_NONE);
    assert_int_equal(try_command(&fixture, COMMAND_UNDO, 0, 0), REJECTION_NONE);
    assert_int_equal(hash_defense(game), hash_defense(before));

    /* Through the gap it sees only the cell straight ahead, which takes 8 ticks to cross. */
    assert_int_equal(try_command(&fixture, COMMAND_CLEAR, 2, 1), REJECTION_NONE);
    fixture_spawn_enemies(&fixture, "a", 1);
    fixture_finish_wave(&fixture);
    assert_int_equal(defense_get_progress(game)->damage, 8);

    defense_copy(game, before);
    assert_int_equal(defense_get_obstacle_at(game, 2, 1)->cost, 40);
    fixture_spawn_enemies(&fixture, "a", 1);
    fixture_finish_wave(&fixture);
    assert_int_equal(defense_get_progress(game)->damage, 0);
    defense_destroy(before);
    fixture_free(&fixture);
}

TEST(clearing_changes_a_maze_route_and_is_not_undone_onto_an_enemy) {
    DefenseFixture fixture;
    fixture_init(&fixture,
                 PACK("", "'rows': ['StE', '...'], 'obstacles': [{'at': [1, 0], 'cost': 5}]"));
    assert_float_equal(measure_route(&fixture, 0), 4, 0.001);
    assert_int_equal(try_command(&fixture, COMMAND_CLEAR, 1, 0), REJECTION_NONE);
    assert_float_equal(measure_route(&fixture, 0), 2, 0.001);
    assert_int_equal(try_command(&fixture, COMMAND_UNDO, 0, 0), REJECTION_NONE);
    assert_float_equal(measure_route(&fixture, 0), 4, 0.001);
    assert_int_equal(try_command(&fixture, COMMAND_CLEAR, 1, 0), REJECTION_NONE);
    fixture_spawn_enemies(&fixture, "a", 2);
    assert_int_equal(try_command(&fixture, COMMAND_UNDO, 0, 0), REJECTION_ENEMY_ON_CELL);
    fixture_free(&fixture);
}

/* ---- Roads ---- */

#define FORKED_MAP                                                                                 \
    "'rows': ['.........', '.........', '.........', '.........', '.........'], 'roads': ["        \
    "{'corners': [[0, 2], [2, 2], [4, 0], [6, 2], [8, 2]]},"                                       \
    "{'corners': [[0, 2], [2, 2], [2, 4], [6, 4], [6, 2], [8, 2]]}]"

TEST(enemies_follow_both_branches_of_a_fork_at_their_true_length) {
    DefenseFixture fixture;
    fixture_init(&fixture, PACK("", FORKED_MAP));
    assert_float_equal(measure_route(&fixture, 0), (4 + 4 * sqrt(2)), 0.001);
    assert_float_equal(measure_route(&fixture, 1), 12, 0.001);
    assert_int_equal(try_build(&fixture, "gun", 3, 1), REJECTION_ON_ROAD);
    assert_int_equal(try_build(&fixture, "gun", 3, 2), REJECTION_NONE);
    fixture_spawn_enemies(&fixture, "a", 2);
    /* The first leaks after 8 * (4 + 4 sqrt(2)) = 77.25 ticks. */
    for (int32_t tick = 1; tick <= 77; tick++) {
        fixture_advance(&fixture, 1);
        double distance = tick / 8.0, diagonal = fmin(fmax(distance - 2, 0), 4 * sqrt(2));
        double x = distance - diagonal + diagonal / sqrt(2), y = fmin(fabs(x - 4), 2);
        Point position = fixture_get_enemy(&fixture, 0).position;
        assert_float_equal(fixed_to_float(position.x), x, 0.001);
        assert_float_equal(fixed_to_float(position.y), y, 0.001);
    }
    fixture_advance(&fixture, 1);
    assert_int_equal(defense_get_enemy_count(fixture.game), 1);
    assert_int_equal(fixture_advance(&fixture, 100), 8 * 12 - 78);
    fixture_free(&fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sight_equals_a_brute_force_search),
        cmocka_unit_test(tower_fires_exactly_when_its_target_is_visible_and_in_range),
        cmocka_unit_test(rock_blocks_only_direct_fire_at_the_ground),
        cmocka_unit_test(skewer_stops_at_rock),
        cmocka_unit_test(each_level_adds_its_percentage_of_range),
        cmocka_unit_test(towers_stand_only_on_their_foundations),
        cmocka_unit_test(water_and_road_towers_leave_a_maze_unchanged),
        cmocka_unit_test(clearing_costs_cash_and_opens_the_cell_and_the_view),
        cmocka_unit_test(clearing_changes_a_maze_route_and_is_not_undone_onto_an_enemy),
        cmocka_unit_test(enemies_follow_both_branches_of_a_fork_at_their_true_length),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
