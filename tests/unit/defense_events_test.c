#include "support/check.h"
#include "support/defense_fixture.h"
#include "support/run_fixtures.h"

#define PACK(tower_stats, enemies)                                                                 \
    STRAIGHT_ROAD ", 'towers': [{'key': 'wall', 'cost': 1},"                                       \
                  "{'key': 'gun', 'cost': 10, 'stats': {" tower_stats "},"                         \
                  " 'branches': [{'ranks': [{'name': 'r', 'cost': 7, 'add': {'range': 1}}]}]}],"   \
                  "'enemies': [{'key': 'unused', 'hp': 1, 'speed': 1}," enemies "]"
#define PLAIN_GUN "'damage': 1, 'rate': 1, 'range': 100"

/* Kinds and ids that differ from each other and from 0. */
constexpr int32_t GUN_KIND = 1;
constexpr int32_t GUN_ID = 3;
constexpr int32_t ENEMY_KIND = 1;

static void init_with_gun(DefenseFixture *fixture, const char *members) {
    fixture_init(fixture, members);
    fixture_build_tower(fixture, "wall", 0, 0);
    fixture_build_tower(fixture, "wall", 1, 0);
    assert_int_equal(fixture_build_tower(fixture, "gun", 20, 1)->id, GUN_ID);
}

/* Returns the last event of `kind`, which must name the gun and `enemy_id`. */
static const Event *get_gun_event(const DefenseFixture *fixture, EventKind kind, int32_t enemy_id) {
    const Event *event = &fixture->last_events[kind];
    assert_true(fixture->event_counts[kind] > 0);
    assert_int_equal(event->tower_id, GUN_ID);
    assert_int_equal(event->tower_kind, GUN_KIND);
    assert_int_equal(event->enemy_id, enemy_id);
    return event;
}

TEST(purchases_name_their_tower_and_price) {
    DefenseFixture fixture;
    init_with_gun(&fixture, PACK(PLAIN_GUN, "{'key': 'a', 'hp': 1, 'speed': 1}"));
    assert_int_equal(get_gun_event(&fixture, EVENT_TOWER_BUILT, 0)->purchase.cost, 10);
    fixture_advance(&fixture, 40);
    fixture_apply(&fixture, make_cell_command(COMMAND_UPGRADE, 20, 1, 0));
    assert_int_equal(get_gun_event(&fixture, EVENT_TOWER_UPGRADED, 0)->purchase.cost, 7);
    assert_int_equal(fixture.last_events[EVENT_TOWER_UPGRADED].tick, 40);
    fixture_apply(&fixture, (Command){.kind = COMMAND_UNDO});
    assert_int_equal(get_gun_event(&fixture, EVENT_PURCHASE_UNDONE, 0)->refund.cash, 7);
    fixture_apply(&fixture, make_cell_command(COMMAND_SELL, 20, 1, 0));
    assert_int_equal(get_gun_event(&fixture, EVENT_TOWER_SOLD, 0)->refund.cash, 7);
    fixture_free(&fixture);
}

TEST(hits_name_their_tower_and_each_enemy) {
    DefenseFixture fixture;
    init_with_gun(&fixture, PACK(PLAIN_GUN ", 'chain': 2, 'chain-range': 16, 'critical-every': 1,"
                                           "'critical-damage': 1",
                                 "{'key': 'a', 'hp': 9, 'speed': 1, 'armour': 5}"));
    fixture_spawn_enemies(&fixture, "a", 4); /* The highest id is nearest the exit. */
    fixture_advance(&fixture, 1);
    assert_int_equal(get_gun_event(&fixture, EVENT_TOWER_FIRED, 4)->enemy_kind, ENEMY_KIND);
    get_gun_event(&fixture, EVENT_CRITICAL_FIRED, 4);
    assert_int_equal(get_gun_event(&fixture, EVENT_HIT_LANDED, 4)->tick, 1);
    assert_int_equal(get_gun_event(&fixture, EVENT_HIT_CHAINED, 2)->chain.previous_enemy_id, 3);
    get_gun_event(&fixture, EVENT_HIT_BLOCKED, 2);
    fixture_free(&fixture);
}

TEST(first_child_is_killed_under_its_parents_id) {
    DefenseFixture fixture;
    init_with_gun(&fixture, PACK("'damage': 2, 'rate': 1, 'range': 100",
                                 "{'key': 'a', 'hp': 1, 'speed': 1, 'bounty': 5,"
                                 " 'children': [{'enemy': 'unused', 'count': 2}]}"));
    fixture_spawn_enemies(&fixture, "a", 1);
    defense_advance(fixture.game, 1);
    const Event *kills = &fixture.events.items[fixture.events.count - 2];
    for (int i = 0; i < 2; i++) {
        assert_int_equal(kills[i].kind, EVENT_ENEMY_KILLED);
        assert_int_equal(kills[i].tower_id, GUN_ID);
        assert_int_equal(kills[i].enemy_id, 1);
        assert_int_equal(kills[i].enemy_kind, i == 0 ? ENEMY_KIND : 0);
        assert_int_equal(kills[i].kill.cash, i == 0 ? 5 : 1);
        assert_int_equal(kills[i].kill.count, 1);
    }
    fixture_finish_wave(&fixture);
    get_gun_event(&fixture, EVENT_ENEMY_KILLED, 2);
    fixture_free(&fixture);
}

TEST(burn_kill_names_a_tower_that_was_sold) {
    DefenseFixture fixture;
    init_with_gun(&fixture, PACK(PLAIN_GUN ", 'burn': 20, 'burn-time': 5",
                                 "{'key': 'a', 'hp': 9, 'speed': 1}"));
    fixture_spawn_enemies(&fixture, "a", 1);
    fixture_advance(&fixture, 1);
    fixture_apply(&fixture, make_cell_command(COMMAND_SELL, 20, 1, 0));
    fixture_finish_wave(&fixture);
    assert_int_equal(fixture.last_events[EVENT_ENEMY_KILLED].tower_id, GUN_ID);
    assert_int_equal(fixture.last_events[EVENT_ENEMY_KILLED].tower_kind, -1);
    fixture_free(&fixture);
}

TEST(wave_events_name_the_spawned_leaked_and_paying_entities) {
    DefenseFixture fixture;
    init_with_gun(&fixture, PACK("'income': 6", "{'key': 'a', 'hp': 1, 'speed': 9, 'lives': 4}"));
    fixture_spawn_enemies(&fixture, "unused", 2);
    fixture_finish_wave(&fixture);
    assert_int_equal(fixture.last_events[EVENT_ENEMY_LEAKED].enemy_id, 1);
    fixture_apply(&fixture, (Command){.kind = COMMAND_WAVE});
    fixture_finish_wave(&fixture);
    assert_int_equal(fixture.event_counts[EVENT_ENEMY_SPAWNED], 1);
    assert_int_equal(fixture.last_events[EVENT_ENEMY_SPAWNED].enemy_id, 1);
    assert_int_equal(fixture.last_events[EVENT_ENEMY_LEAKED].enemy_kind, ENEMY_KIND);
    assert_int_equal(fixture.last_events[EVENT_ENEMY_LEAKED].leak.lives_lost, 4);
    assert_int_equal(get_gun_event(&fixture, EVENT_INCOME_PAID, 0)->income.cash, 6);
    assert_int_equal(fixture.last_events[EVENT_WAVE_ENDED].wave.round, 1);
    assert_int_equal(fixture.last_events[EVENT_WAVE_ENDED].tick,
                     defense_get_status(fixture.game)->tick);
    fixture_free(&fixture);
}

TEST(horde_kills_are_merged_by_cell_with_exact_totals) {
    constexpr int32_t ENEMY_COUNT = 5 * EVENT_DETAIL_LIMIT;
    DefenseFixture fixture;
    init_with_gun(&fixture, PACK(PLAIN_GUN ", 'splash': 16",
                                 "{'key': 'a', 'hp': 1, 'speed': 1, 'bounty': 3}"));
    fixture_spawn_enemies(&fixture, "a", ENEMY_COUNT);
    int32_t expected_kills[40] = {}, kills[40] = {};
    EnemySnapshot enemy;
    for (int32_t cursor = 0; defense_next_enemy(fixture.game, &cursor, &enemy);)
        expected_kills[fixed_round(enemy.position.x + enemy.velocity.x)]++;
    defense_advance(fixture.game, 1);
    for (int32_t cursor = 0; defense_next_enemy(fixture.game, &cursor, &enemy);)
        expected_kills[fixed_round(enemy.position.x)]--;

    int64_t kill_count = defense_get_progress(fixture.game)->kills, cash = 0;
    assert_true(kill_count > 2 * (int64_t)EVENT_DETAIL_LIMIT);
    assert_in_range(fixture.events.count, EVENT_DETAIL_LIMIT, EVENT_DETAIL_LIMIT + 40);
    for (int32_t i = 0; i < fixture.events.count; i++) {
        const Event *event = &fixture.events.items[i];
        if (event->kind != EVENT_ENEMY_KILLED) continue;
        kills[fixed_round(event->position.x)] += event->kill.count;
        cash += event->kill.cash;
    }
    assert_memory_equal(kills, expected_kills, sizeof kills);
    assert_int_equal(cash, 3 * kill_count);
    fixture_free(&fixture);
}

TEST(unread_buffer_stays_bounded_and_keeps_leak_totals) {
    constexpr int32_t ENEMY_COUNT = 2 * EVENT_DETAIL_LIMIT;
    DefenseFixture fixture;
    init_with_gun(&fixture, PACK(PLAIN_GUN, "{'key': 'a', 'hp': 999, 'speed': 9, 'lives': 2}"));
    fixture_spawn_enemies(&fixture, "a", ENEMY_COUNT);
    defense_advance(fixture.game, WAVE_TICKS_MAX);
    assert_int_equal(fixture.events.count, EVENT_DETAIL_LIMIT + 1);
    assert_true(fixture.events.dropped_count > 0);
    int32_t leak_count = 0, lives_lost = 0;
    for (int32_t i = 0; i < fixture.events.count; i++) {
        const Event *event = &fixture.events.items[i];
        if (event->kind != EVENT_ENEMY_LEAKED) continue;
        leak_count += event->leak.count;
        lives_lost += event->leak.lives_lost;
    }
    assert_int_equal(leak_count, ENEMY_COUNT);
    assert_int_equal(lives_lost, 2 * ENEMY_COUNT);
    fixture_free(&fixture);
}

TEST(observing_changes_nothing_and_ignored_kinds_are_not_recorded) {
    DefenseFixture fixtures[2];
    for (int i = 0; i < 2; i++) {
        init_with_gun(&fixtures[i], PACK(PLAIN_GUN, "{'key': 'a', 'hp': 2, 'speed': 1}"));
        fixture_spawn_enemies(&fixtures[i], "a", 30);
    }
    fixtures[0].events.ignored_kinds = ~EVENT_BIT(EVENT_ENEMY_KILLED);
    defense_set_event_buffer(fixtures[1].game, nullptr);
    for (int i = 0; i < 2; i++) defense_advance(fixtures[i].game, 200);
    assert_int_equal(hash_defense(fixtures[0].game), hash_defense(fixtures[1].game));
    assert_int_equal(fixtures[0].events.count, defense_get_progress(fixtures[0].game)->kills);
    assert_true(fixtures[0].events.count > 0);
    assert_int_equal(fixtures[1].events.count, 0);
    for (int i = 0; i < 2; i++) fixture_free(&fixtures[i]);
}

typedef struct {
    const Run *run;
    int64_t event_count;
} Observer;

static void check_event_tick(void *context, const Event *event) {
    Observer *observer = context;
    assert_int_equal(event->tick, run_get_status(observer->run)->tick);
    assert_int_not_equal(event->kind, EVENT_WAVE_ENDED);
    observer->event_count++;
}

TEST(run_delivers_events_in_their_tick_and_stops_where_an_unobserved_run_does) {
    GameRegistry registry = {};
    for (int32_t seed = 0; seed < 4; seed++) {
        Run *observed = fixture_new_sandbox_run(&registry, seed), *unobserved = run_copy(observed);
        Observer observer = {.run = observed};
        run_set_listener(observed,
                         (EventListener){check_event_tick, &observer, EVENT_BIT(EVENT_WAVE_ENDED)});
        /* A wave for a tower defense, or steady fire for Invaders. */
        Command command = {.kind = run_get_defense(observed) ? COMMAND_WAVE : COMMAND_HOLD,
                           .choice = CONTROL_FIRE};
        for (int32_t wave = 0; wave < 3; wave++) {
            assert_int_equal(run_apply_command(observed, command).rejection,
                             run_apply_command(unobserved, command).rejection);
            int32_t ticks = run_advance(unobserved, 100000);
            assert_true(ticks < 100000);
            assert_int_equal(run_advance(observed, 100000), ticks);
        }
        assert_int_equal(run_hash_state(observed), run_hash_state(unobserved));
        assert_true(observer.event_count > 0);
        run_free(observed);
        run_free(unobserved);
    }
    game_registry_free(&registry);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(purchases_name_their_tower_and_price),
        cmocka_unit_test(hits_name_their_tower_and_each_enemy),
        cmocka_unit_test(first_child_is_killed_under_its_parents_id),
        cmocka_unit_test(burn_kill_names_a_tower_that_was_sold),
        cmocka_unit_test(wave_events_name_the_spawned_leaked_and_paying_entities),
        cmocka_unit_test(horde_kills_are_merged_by_cell_with_exact_totals),
        cmocka_unit_test(unread_buffer_stays_bounded_and_keeps_leak_totals),
        cmocka_unit_test(observing_changes_nothing_and_ignored_kinds_are_not_recorded),
        cmocka_unit_test(run_delivers_events_in_their_tick_and_stops_where_an_unobserved_run_does),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
