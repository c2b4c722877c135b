/* The spatial index must select exactly the targets that a scan of all enemies would. */
#include "defense/defense_state.h"
#include "support/check.h"
#include "support/defense_fixture.h"

#define ROW "'..........'"
#define OPEN_ROWS                                                                                  \
    "'rows': [" ROW "," ROW "," ROW "," ROW "," ROW "," ROW "," ROW "," ROW "," ROW "]"
#define TOWERS_AND_ENEMIES                                                                         \
    "'towers': ["                                                                                  \
    "{'key': 'one', 'cost': 1,"                                                                    \
    " 'stats': {'damage': 1, 'rate': 7, 'range': 2.7, 'hits-air': true}},"                         \
    "{'key': 'five', 'cost': 1,"                                                                   \
    " 'stats': {'damage': 2, 'rate': 3, 'range': 3.3, 'targets': 5}},"                             \
    "{'key': 'fan', 'cost': 1,"                                                                    \
    " 'stats': {'damage': 1, 'rate': 2, 'range': 2.2, 'knockback': 1.5,"                           \
    " 'slow': 40, 'slow-time': 1, 'splash': 1}}],"                                                 \
    "'enemies': [{'key': 'a', 'hp': 3, 'speed': 0.7, 'children': [{'enemy': 'b', 'count': 3}]},"   \
    "{'key': 'b', 'hp': 4, 'speed': 2.9}, {'key': 'c', 'hp': 5, 'speed': 1, 'movement': 'air'}],"  \
    "'waves': [{'groups': [{'enemy': 'a'}]}]"

/* A lower score is a better target, and no two enemies have the same score. */
static int64_t score_target(const Defense *game, const Tower *tower, const EnemySnapshot *enemy) {
    const EnemyKind *kind = &game->pack->enemies[enemy->kind];
    int64_t total_hp = enemy->hp + kind->total_hp - kind->hp;
    int64_t distance = point_distance_squared(enemy->position, cell_get_center(tower->cell)) >> 8;
    int64_t scores[TARGETING_COUNT] = {enemy->distance_to_exit, -enemy->distance_to_exit, distance,
                                       -total_hp, total_hp};
    return scores[tower->targeting] * (1 << 20) + enemy->id;
}

/* Returns the id of the best enemy in range that scores above `*score`, and updates `*score`.
 * Returns 0 if there is none. */
static int32_t scan_for_next_target(const Defense *game, const Tower *tower, int64_t *score) {
    const int32_t *stat = defense_get_tower_stats(game, tower)->values;
    int64_t best_score = INT64_MAX;
    int32_t best_id = 0;
    EnemySnapshot enemy;
    for (int32_t cursor = 0; defense_next_enemy(game, &cursor, &enemy);) {
        bool flies = game->pack->enemies[enemy.kind].movement == MOVE_AIR;
        if ((flies && !stat[STAT_HITS_AIR]) ||
            point_distance_squared(enemy.position, cell_get_center(tower->cell)) >
                fixed_square(stat[STAT_RANGE]))
            continue;
        int64_t enemy_score = score_target(game, tower, &enemy);
        if (enemy_score > *score && enemy_score < best_score)
            best_id = enemy.id, best_score = enemy_score;
    }
    *score = best_score;
    return best_id;
}

/* Runs the tower's own query on the index as the last tick left it, with its outdated buckets,
 * knockbacks and new children. Returns the number of targets. */
static int32_t assert_query_matches_scan(Defense *game, int32_t tower_index) {
    const Tower *tower = &game->towers.items[tower_index];
    const ResolvedAttack *attack = &game->towers.attacks[tower_index];
    EnemyIndex *index = &game->enemies.index;
    int32_t limit = attack->stats->values[STAT_TARGETS];
    int32_t count = enemy_query_find_best(index, &attack->area, limit, tower->targeting);
    int64_t score = INT64_MIN;
    for (int32_t i = 0; i < count; i++)
        assert_int_equal(game->enemies.pool.id[index->results[i]],
                         scan_for_next_target(game, tower, &score));
    if (count < limit) assert_int_equal(scan_for_next_target(game, tower, &score), 0);
    return count;
}

/* Builds each of the three towers with each targeting mode, on random cells. */
static void build_towers(DefenseFixture *fixture, Random *random) {
    for (int32_t built = 0; built < 3 * TARGETING_COUNT;) {
        Command build =
            make_cell_command(COMMAND_BUILD, random_next_below(random, 10), 0, built % 3);
        build.y = random_next_below(random, 9);
        if (fixture_try_command(fixture, build).rejection) continue;
        fixture_apply(fixture, make_cell_command(COMMAND_TARGET, build.x, build.y, built++ / 3));
    }
}

static void assert_all_queries_match(const char *members) {
    static const int32_t ENEMY_COUNTS[] = {4, 40, 400};
    int64_t target_count = 0;
    for (int i = 0; i < COUNT_OF(ENEMY_COUNTS); i++) {
        DefenseFixture fixture;
        fixture_init(&fixture, members);
        Random random = random_make((uint64_t)i, 0);
        build_towers(&fixture, &random);
        fixture_spawn_enemies(&fixture, "a", ENEMY_COUNTS[i]);
        fixture_spawn_enemies(&fixture, "c", ENEMY_COUNTS[i] / 4);
        while (fixture.game->status.phase == PHASE_RUNNING) {
            assert_int_equal(fixture_advance(&fixture, 1), 1);
            for (int32_t tower = 0; tower < fixture.game->towers.count; tower++)
                target_count += assert_query_matches_scan(fixture.game, tower);
        }
        fixture_free(&fixture);
    }
    assert_true(target_count > 3000);
}

TEST(queries_match_a_scan_on_roads_that_cross_and_merge) {
    assert_all_queries_match(TOWERS_AND_ENEMIES
                             ", 'maps': [{'key': 'm', " OPEN_ROWS ", 'roads': ["
                             "{'corners': [[0, 4], [7, 4], [7, 1], [3, 1], [3, 7], [9, 7]]},"
                             "{'corners': [[5, 8], [5, 7], [9, 7]]}]}]");
}

TEST(queries_match_a_scan_in_a_maze) {
    assert_all_queries_match(TOWERS_AND_ENEMIES ", 'maps': [{'key': 'm', 'rows': [" ROW
                                                ", 'S.........'," ROW "," ROW ", '.........E'," ROW
                                                "," ROW ", 'S.........'," ROW "]}]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(queries_match_a_scan_on_roads_that_cross_and_merge),
        cmocka_unit_test(queries_match_a_scan_in_a_maze),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
