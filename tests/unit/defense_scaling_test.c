/* Derived state whose cost must stay low with thousands of towers or paths. */
#include "defense/maze/maze.h"
#include "support/check.h"
#include "support/defense_fixture.h"

#include <string.h>

#define HASTE_TOWERS                                                                               \
    "'towers': [{'key': 'plain', 'cost': 1, 'branches': [{'ranks': ["                              \
    "{'name': 'r', 'cost': 1, 'add': {'haste': 20, 'range': 2}}]}]},"                              \
    "{'key': 'wide', 'cost': 1, 'stats': {'haste': 10, 'range': 30}},"                             \
    "{'key': 'drum', 'cost': 1, 'stats': {'haste': 20, 'range': 4}, 'branches': [{'ranks': ["      \
    "{'name': 'r', 'cost': 1, 'add': {'haste': 30, 'range': -2}},"                                 \
    "{'name': 'r', 'cost': 1, 'add': {'range': 5}}]},"                                             \
    "{'ranks': [{'name': 'r', 'cost': 1, 'add': {'haste': -20}}]}]}]"
#define ONE_ENEMY "'enemies': [{'key': 'a', 'hp': 1, 'speed': 1}]"

/* A square map of `side` cells: open ground with a road along row 0, or one winding corridor. */
static void init_square_map(DefenseFixture *fixture, int32_t side, bool is_corridor) {
    Buffer members = {};
    buffer_append_string(
        &members,
        HASTE_TOWERS ", " ONE_ENEMY
                     ", 'waves': [{'groups': [{'enemy': 'a'}]}], 'maps': [{'key': 'm', 'rows': [");
    for (int32_t y = 0; y < side; y++) {
        char row[BOARD_SIDE_MAX + 1] = {};
        memset(row, is_corridor && y % 2 ? 'r' : '.', (size_t)side);
        if (is_corridor && y % 2) row[y % 4 == 1 ? side - 1 : 0] = y == side - 1 ? 'E' : '.';
        if (is_corridor && y == 0) row[0] = 'S';
        buffer_printf(&members, "'%s',", row);
    }
    buffer_printf(&members, "], 'roads': [%s]}]",
                  is_corridor ? "" : "{'corners': [[0, 0], [9, 0]]}");
    fixture_init(fixture, members.data);
    buffer_free(&members);
}

static int32_t compute_expected_haste(const Defense *game, const Tower *tower) {
    int32_t percent = 0;
    for (int32_t i = 0; i < defense_get_tower_count(game); i++) {
        const Tower *source = defense_get_tower(game, i);
        const int32_t *stat = defense_get_tower_stats(game, source)->values;
        int32_t range = fixed_floor(stat[STAT_RANGE]);
        if (source != tower && cell_distance_squared(source->cell, tower->cell) <= range * range)
            percent = max32(percent, stat[STAT_HASTE]);
    }
    return percent;
}

static void check_haste(const Defense *game) {
    for (int32_t i = 0; i < defense_get_tower_count(game); i++) {
        const Tower *tower = defense_get_tower(game, i);
        assert_int_equal(tower->haste_percent, compute_expected_haste(game, tower));
    }
}

TEST(haste_is_the_strongest_in_range_after_any_commands) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        DefenseFixture fixture;
        init_square_map(&fixture, 12, false);
        Random random = random_make(seed, 0);
        for (int i = 0; i < 200; i++) {
            fixture_try_command(&fixture, make_random_command(fixture.game, &random));
            check_haste(fixture.game);
        }
        Defense *copy = defense_create(fixture.pack, *defense_get_setup(fixture.game));
        defense_copy(copy, fixture.game);
        check_haste(copy);
        defense_destroy(copy);
        fixture_free(&fixture);
    }
}

/* Comparing all pairs of towers after each command would take 18 billion distance tests. */
TEST(thousands_of_haste_towers_can_be_built_and_sold) {
    constexpr int32_t SIDE = 64;
    constexpr int32_t TOWER_COUNT = 3000;
    DefenseFixture fixture;
    init_square_map(&fixture, SIDE, false);
    for (int32_t i = 0; i < TOWER_COUNT; i++)
        fixture_build_tower(&fixture, "wide", i % SIDE, 1 + i / SIDE);
    assert_int_equal(defense_get_tower(fixture.game, 0)->haste_percent, 10);
    for (int32_t i = TOWER_COUNT - 1; i > 0; i--)
        fixture_apply(&fixture, make_cell_command(COMMAND_SELL, i % SIDE, 1 + i / SIDE, 0));
    assert_int_equal(defense_get_tower(fixture.game, 0)->haste_percent, 0);
    fixture_free(&fixture);
}

TEST(greedy_paths_from_every_cell_stay_cached_together) {
    DefenseFixture fixture;
    init_square_map(&fixture, 48, true);
    const Map *map = defense_get_map(fixture.game);
    Arena arena = {};
    Maze *maze = maze_create(map, &fixture.pack->rules, &arena);
    GreedyPathCache *cache = &maze->greedy_paths;
    const Grid *grid = &maze->grid;

    GreedyPath whole = greedy_paths_find(cache, grid, grid_get_node(grid, map->entries[0]));
    assert_int_equal(whole.count, 24 * 49);
    for (int32_t i = 0; i + 1 < whole.count; i++) {
        int32_t node = greedy_paths_get_node(cache, grid, whole, i);
        int32_t next = greedy_paths_get_node(cache, grid, whole, i + 1);
        assert_int_equal(
            cell_distance_squared(grid_get_cell(grid, node), grid_get_cell(grid, next)), 1);
        GreedyPath rest = greedy_paths_find(cache, grid, node);
        assert_int_equal(rest.count, whole.count - i);
        assert_int_equal(greedy_paths_get_node(cache, grid, rest, 1), next);
        assert_true(grid_is_exit(grid, greedy_paths_get_node(cache, grid, rest, rest.count - 1)));
    }
    for (int32_t i = 0; i + 1 < whole.count; i++)
        assert_int_equal(cache->path_by_node[greedy_paths_get_node(cache, grid, whole, i)].count,
                         whole.count - i);
    maze_free(maze);
    arena_free(&arena);
    fixture_free(&fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(haste_is_the_strongest_in_range_after_any_commands),
        cmocka_unit_test(thousands_of_haste_towers_can_be_built_and_sold),
        cmocka_unit_test(greedy_paths_from_every_cell_stay_cached_together),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
