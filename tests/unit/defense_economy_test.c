/* Buying, selling, undo, and the rewards of a wave. */
#include "support/check.h"
#include "support/defense_fixture.h"

#define RANK(cost) "{'name': 'R', 'cost': " #cost ", 'add': {'income': 5}},"
#define BRANCH "{'ranks': [" RANK(10) RANK(20) RANK(30) "]},"
#define TOWERS_AND_ENEMIES                                                                         \
    "'towers': [{'key': 'gun', 'cost': 100, 'stats': {'damage': 1, 'rate': 1, 'range': 3},"        \
    " 'branches': [" BRANCH BRANCH "]},"                                                           \
    "{'key': 'farm', 'cost': 50, 'stats': {'income': 40}, 'branches': [" BRANCH "]},"              \
    "{'key': 'bank', 'cost': 0, 'stats': {'income': 40, 'interest': 10, 'heal': 2}}],"             \
    "'enemies': [{'key': 'a', 'hp': 1, 'speed': 9, 'bounty': 0, 'score': 3},"                      \
    "{'key': 'b', 'hp': 9, 'speed': 9, 'lives': 2, 'children': [{'enemy': 'a', 'count': 3}]}]"
#define PACK(rules)                                                                                \
    STRAIGHT_ROAD "," TOWERS_AND_ENEMIES ", 'rules': {'lives': 10, 'prize': 0, " rules "}"
#define ENDLESS_PACK PACK("'waves-to-win': 0")

static int64_t get_cash(const DefenseFixture *fixture) {
    return defense_get_status(fixture->game)->cash;
}

static Rejection get_rejection(const DefenseFixture *fixture, Command command) {
    return defense_validate_command(fixture->game, command).rejection;
}

static int64_t play_wave_for_earnings(DefenseFixture *fixture) {
    int64_t before = get_cash(fixture);
    fixture_apply(fixture, make_amount_command(COMMAND_WAVE, 0));
    fixture_finish_wave(fixture);
    return get_cash(fixture) - before;
}

TEST(selling_refunds_seventy_percent_of_the_total_spent) {
    DefenseFixture fixture;
    fixture_init(&fixture, ENDLESS_PACK);
    fixture_build_tower(&fixture, "gun", 3, 1);
    fixture_apply(&fixture, make_cell_command(COMMAND_UPGRADE, 3, 1, 0));
    assert_int_equal(fixture_try_command(&fixture, make_cell_command(COMMAND_SELL, 3, 1, 0)).cost,
                     -77);
    assert_int_equal(get_cash(&fixture), 1000000 - 33);
    assert_int_equal(get_rejection(&fixture, make_amount_command(COMMAND_UNDO, 0)),
                     REJECTION_NOTHING_TO_UNDO);
    fixture_free(&fixture);
}

TEST(a_cost_step_counts_the_towers_of_that_kind_on_the_board) {
    DefenseFixture fixture;
    fixture_init(&fixture, STRAIGHT_ROAD
                 ", 'enemies': [{'key': 'a', 'hp': 1, 'speed': 1}], 'towers':"
                 "[{'key': 'gate', 'cost': 3, 'cost-step': 2}, {'key': 'rock', 'cost': 1}]");
    for (int32_t x = 0; x < 3; x++) {
        fixture_build_tower(&fixture, "gate", x, 0);
        fixture_build_tower(&fixture, "rock", x, 1);
    }
    assert_int_equal(get_cash(&fixture), 1000000 - (3 + 5 + 7) - 3);
    fixture_apply(&fixture, make_cell_command(COMMAND_SELL, 0, 0, 0));
    assert_int_equal(defense_get_tower_price(fixture.game, 0), 7);
    fixture_free(&fixture);
}

TEST(only_one_branch_reaches_rank_three) {
    DefenseFixture fixture;
    fixture_init(&fixture, ENDLESS_PACK);
    fixture_build_tower(&fixture, "gun", 3, 1);
    for (int32_t i = 0; i < 5; i++)
        fixture_apply(&fixture, make_cell_command(COMMAND_UPGRADE, 3, 1, i % 2));
    assert_int_equal(get_rejection(&fixture, make_cell_command(COMMAND_UPGRADE, 3, 1, 0)),
                     REJECTION_MAX_RANK);
    assert_int_equal(get_rejection(&fixture, make_cell_command(COMMAND_UPGRADE, 3, 1, 1)),
                     REJECTION_OTHER_BRANCH_MAXED);
    fixture_free(&fixture);
}

TEST(undo_restores_the_exact_state_until_a_combat_tick) {
    DefenseFixture fixture;
    fixture_init(&fixture, ENDLESS_PACK);
    fixture_apply(&fixture, make_amount_command(COMMAND_WAVE, 0));
    fixture_advance(&fixture, 3);
    uint64_t before = hash_defense(fixture.game);
    fixture_build_tower(&fixture, "gun", 30, 1);
    fixture_apply(&fixture, make_cell_command(COMMAND_UPGRADE, 30, 1, 1));
    fixture_build_tower(&fixture, "farm", 31, 1);
    for (int i = 0; i < 3; i++) fixture_apply(&fixture, make_amount_command(COMMAND_UNDO, 0));
    assert_int_equal(hash_defense(fixture.game), before);

    fixture_build_tower(&fixture, "gun", 30, 1);
    fixture_advance(&fixture, 1);
    assert_int_equal(get_rejection(&fixture, make_amount_command(COMMAND_UNDO, 0)),
                     REJECTION_NOTHING_TO_UNDO);
    fixture_finish_wave(&fixture);
    fixture_build_tower(&fixture, "gun", 20, 1);
    fixture_advance(&fixture, 500);
    assert_int_equal(fixture_try_command(&fixture, make_amount_command(COMMAND_UNDO, 0)).cost,
                     -100);
    fixture_free(&fixture);
}

TEST(income_uses_the_ranks_at_the_start_of_the_wave) {
    DefenseFixture fixture;
    fixture_init(&fixture, ENDLESS_PACK);
    fixture_build_tower(&fixture, "farm", 3, 1);
    fixture_apply(&fixture, make_amount_command(COMMAND_WAVE, 0));
    fixture_advance(&fixture, 1);
    fixture_build_tower(&fixture, "farm", 4, 1);
    fixture_apply(&fixture, make_cell_command(COMMAND_UPGRADE, 3, 1, 0));
    int64_t before = get_cash(&fixture);
    fixture_finish_wave(&fixture);
    assert_int_equal(get_cash(&fixture) - before, 40);
    assert_int_equal(play_wave_for_earnings(&fixture), 45 + 40);
    fixture_free(&fixture);
}

TEST(interest_is_capped_and_healing_stops_at_the_starting_lives) {
    DefenseFixture fixture;
    fixture_init(&fixture, ENDLESS_PACK);
    fixture_build_tower(&fixture, "bank", 3, 1);
    fixture_apply(&fixture, make_amount_command(COMMAND_LIVES, 8));
    assert_int_equal(play_wave_for_earnings(&fixture), 40 + 40);
    assert_int_equal(defense_get_status(fixture.game)->lives, 9);
    fixture_apply(&fixture, make_amount_command(COMMAND_CASH, 150));
    fixture_apply(&fixture, make_amount_command(COMMAND_LIVES, 10));
    assert_int_equal(play_wave_for_earnings(&fixture), 40 + 15);
    assert_int_equal(defense_get_status(fixture.game)->lives, 10);
    fixture_free(&fixture);
}

TEST(leak_costs_descendant_lives_and_a_loss_rejects_commands) {
    DefenseFixture fixture;
    fixture_init(&fixture, ENDLESS_PACK);
    fixture_build_tower(&fixture, "farm", 3, 1);
    fixture_apply(&fixture, make_amount_command(COMMAND_LIVES, 7));
    fixture_spawn_enemies(&fixture, "b", 1);
    fixture_finish_wave(&fixture);
    assert_int_equal(defense_get_status(fixture.game)->lives, 7 - (2 + 3));
    fixture_spawn_enemies(&fixture, "b", 1);
    fixture_finish_wave(&fixture);
    assert_int_equal(defense_get_status(fixture.game)->phase, PHASE_LOST);
    for (CommandKind kind = 0; kind < COMMAND_KIND_COUNT; kind++)
        assert_int_equal(get_rejection(&fixture, make_cell_command(kind, 3, 1, 0)),
                         REJECTION_GAME_OVER);
    assert_int_equal(fixture_advance(&fixture, 100), 0);
    fixture_free(&fixture);
}

TEST(win_scores_kills_rounds_and_lives_and_allows_endless) {
    DefenseFixture fixture;
    fixture_init(&fixture, PACK("'wave-score': 100, 'life-score': 10, 'silver': 50, 'gold': 100"));
    fixture_build_tower(&fixture, "gun", 3, 1);
    fixture_apply(&fixture, make_amount_command(COMMAND_LIVES, 6));
    assert_int_equal(get_rejection(&fixture, make_amount_command(COMMAND_ENDLESS, 0)),
                     REJECTION_NOT_WON);
    play_wave_for_earnings(&fixture);
    assert_int_equal(defense_get_status(fixture.game)->phase, PHASE_WON);
    assert_int_equal(defense_get_status(fixture.game)->score, 3 + 100 + 6 * 10);
    assert_int_equal(defense_get_medal(fixture.game), MEDAL_SILVER);
    fixture_apply(&fixture, make_amount_command(COMMAND_ENDLESS, 0));
    play_wave_for_earnings(&fixture);
    assert_int_equal(defense_get_status(fixture.game)->phase, PHASE_READY);
    assert_int_equal(defense_get_status(fixture.game)->round, 2);
    fixture_free(&fixture);
}

TEST(idle_ticks_earn_nothing) {
    DefenseFixture fixture;
    fixture_init(&fixture, ENDLESS_PACK);
    fixture_build_tower(&fixture, "bank", 3, 1);
    GameStatus before = *defense_get_status(fixture.game);
    assert_int_equal(fixture_advance(&fixture, INT32_MAX), TICK_MAX);
    assert_int_equal(get_cash(&fixture), before.cash);
    assert_int_equal(defense_get_status(fixture.game)->score, before.score);
    fixture_free(&fixture);
}

TEST(shop_prices_grow_and_slots_limit_towers) {
    DefenseFixture fixture;
    fixture_init(&fixture, PACK("'slots': 1, 'slot': {'cost': 5, 'growth': 1.85},"
                                "'medipack': {'cost': 5, 'growth': 1.5}"));
    Command medipack = make_cell_command(COMMAND_BUY, 0, 0, SHOP_ITEM_MEDIPACK);
    Command slot = make_cell_command(COMMAND_BUY, 0, 0, SHOP_ITEM_SLOT);
    fixture_apply(&fixture, make_amount_command(COMMAND_LIVES, 7));
    static const int64_t MEDIPACK_PRICES[] = {5, 7, 10}, SLOT_PRICES[] = {5, 9, 16};
    for (int32_t i = 0; i < 3; i++) {
        fixture_build_tower(&fixture, "gun", i, 1);
        assert_int_equal(get_rejection(&fixture, fixture_make_build_command(&fixture, "gun", 9, 1)),
                         REJECTION_NO_SLOT);
        assert_int_equal(fixture_try_command(&fixture, slot).cost, SLOT_PRICES[i]);
        assert_int_equal(fixture_try_command(&fixture, medipack).cost, MEDIPACK_PRICES[i]);
    }
    assert_int_equal(defense_get_status(fixture.game)->lives, 10);
    assert_int_equal(get_rejection(&fixture, medipack), REJECTION_LIVES_FULL);
    fixture_free(&fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(selling_refunds_seventy_percent_of_the_total_spent),
        cmocka_unit_test(a_cost_step_counts_the_towers_of_that_kind_on_the_board),
        cmocka_unit_test(only_one_branch_reaches_rank_three),
        cmocka_unit_test(undo_restores_the_exact_state_until_a_combat_tick),
        cmocka_unit_test(income_uses_the_ranks_at_the_start_of_the_wave),
        cmocka_unit_test(interest_is_capped_and_healing_stops_at_the_starting_lives),
        cmocka_unit_test(leak_costs_descendant_lives_and_a_loss_rejects_commands),
        cmocka_unit_test(win_scores_kills_rounds_and_lives_and_allows_endless),
        cmocka_unit_test(idle_ticks_earn_nothing),
        cmocka_unit_test(shop_prices_grow_and_slots_limit_towers),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
