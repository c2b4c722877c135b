#include "base/integer_math.h"
#include "bot/bot.h"
#include "bot/hint.h"
#include "run/game_registry.h"
#include "support/check.h"

#include <string.h>

static GameRegistry registry;

static Run *start_run(const char *game, bool sandbox) {
    RunOptions options = run_options_get_default(game_registry_find_built_in(&registry, game));
    options.setup.sandbox = sandbox;
    return run_new(&options);
}

static void play_with_bot(Run *run, int32_t last_round, int64_t step_work) {
    Bot *bot = bot_new(run, (Strategy){});
    while (bot_play(bot, run, last_round, &(int64_t){step_work}) == STEP_UNFINISHED) continue;
    bot_free(bot);
}

/* As the title screen does: a little work and a few ticks a frame. */
static void play_live(Run *run, int32_t last_round) {
    Bot *bot = bot_new(run, (Strategy){});
    while (run_get_status(run)->round < last_round || !run_is_idle(run)) {
        BotMove move = bot_get_move(bot, &(int64_t){300});
        assert_int_not_equal(move.kind, BOT_FINISHED);
        if (move.kind == BOT_COMMAND)
            assert_int_equal(run_apply_command(run, move.command).rejection, 0);
        if (move.kind == BOT_WAIT) run_advance(run, min32(move.ticks, 3));
    }
    bot_free(bot);
}

TEST(moves_are_valid_and_independent_of_the_step_size) {
    for (int32_t i = 0; i < 3; i++) {
        const char *game = game_get_built_in_key(i);
        Run *single_step = start_run(game, false), *stepped = start_run(game, false),
            *live = start_run(game, false);
        play_with_bot(single_step, 14, WORK_UNLIMITED);
        play_with_bot(stepped, 14, 777);
        play_live(live, 14);
        assert_int_equal(run_get_status(single_step)->round, 14);
        assert_int_equal(run_hash_state(stepped), run_hash_state(single_step));
        assert_int_equal(run_hash_state(live), run_hash_state(single_step));
        run_free(single_step);
        run_free(stepped);
        run_free(live);
    }
}

/* Applies a hint, and returns its number of commands. */
static int32_t follow_hint(Run *run) {
    uint64_t hash = run_hash_state(run);
    int64_t cash = run_get_status(run)->cash;
    HintSearch *search = hint_search_new(run_get_defense(run));
    Hint hint;
    while (!hint_search_step(search, &(int64_t){1000}, &hint)) continue;
    assert_int_equal(run_hash_state(run), hash);
    for (int32_t i = 0; i < hint.command_count; i++) {
        assert_int_equal(run_apply_command(run, hint.commands[i]).rejection, REJECTION_NONE);
    }
    assert_int_equal(run_get_status(run)->cash, cash - hint.cost);
    hint_search_free(search);
    return hint.command_count;
}

TEST(following_only_hints_clears_twelve_rounds) {
    for (int32_t i = 0; i < 3; i++) {
        Run *run = start_run(game_get_built_in_key(i), false);
        for (int32_t round = 1; round <= 12; round++) {
            while (follow_hint(run)) continue;
            run_apply_command(run, (Command){.kind = COMMAND_WAVE});
            run_advance(run, 150);
            follow_hint(run);
            if (!run_is_idle(run)) run_advance(run, 100000);
        }
        assert_int_equal(defense_get_progress(run_get_defense(run))->rounds_cleared, 12);
        run_free(run);
    }
}

TEST(there_is_no_hint_without_cash) {
    Run *run = start_run("isles", true);
    run_apply_command(run, (Command){.kind = COMMAND_CASH, .amount = 0});
    assert_int_equal(follow_hint(run), 0);
    run_free(run);
}

TEST(the_bot_wins_a_custom_pack) {
    const char *text =
        "{\"key\": \"mix\", \"extends\": \"isles\", \"without\": [\"maps\"],"
        "\"towers\": [{\"like\": \"maze/rock\", \"cost\": 10}, {\"like\": \"maze/flak\", \"cost\": "
        "200}],"
        "\"enemies\": [{\"like\": \"maze/moth\"}], \"maps\": [{\"like\": \"maze/mirefen\"}],"
        "\"waves\": [{\"groups\": [{\"enemy\": \"clover\", \"count\": 40}]},"
        "{\"groups\": [{\"enemy\": \"plum\", \"count\": 20}, {\"enemy\": \"moth\", \"count\": 9, "
        "\"gap\": 3}]}],"
        "\"rules\": {\"lives\": 3, \"cash\": 1800}}";
    RunOptions options =
        run_options_get_default(game_registry_load_pack(&registry, text, strlen(text), &(Error){}));
    Run *run = run_new(&options);
    play_with_bot(run, 60, WORK_UNLIMITED);
    assert_int_equal(run_get_status(run)->phase, PHASE_WON);
    run_free(run);
}

TEST(the_varied_style_builds_every_kind_of_tower) {
    Run *run = start_run("isles", false);
    Bot *bot = bot_new(run, (Strategy){.style = BOT_STYLE_VARIED});
    bot_play(bot, run, 24, &(int64_t){WORK_UNLIMITED});
    const Defense *game = run_get_defense(run);
    int32_t counts[TOWER_KINDS_MAX] = {};
    for (int32_t i = 0; i < defense_get_tower_count(game); i++)
        counts[defense_get_tower(game, i)->kind]++;
    for (int32_t kind = 0; kind < defense_get_pack(game)->tower_count; kind++)
        assert_in_range(counts[kind], 1, defense_get_tower_count(game) / 3);
    assert_true(defense_get_tower_count(game) >= 12);
    bot_free(bot);
    run_free(run);
}

TEST(strategy_names_parse_and_enumerate) {
    const Game *maze = game_registry_find_built_in(&registry, "maze");
    Strategy strategy;
    Error error = {};
    assert_true(strategy_parse(maze, "only:flak+ice", &strategy, &error));
    assert_int_equal(~strategy.excluded_towers, 0x4B); /* With the rock and the gate. */
    assert_true(strategy_parse(maze, "without:gate", &strategy, &error));
    assert_int_equal(strategy.excluded_towers, 0x2);

    Buffer name = {};
    int32_t count = 0;
    for (; strategy_get_name(maze, 0, count, &name); count++, buffer_truncate(&name, 0)) {
        assert_true(strategy_parse(maze, name.data, &strategy, &error));
    }
    assert_int_equal(count, 5 + 2 * 7);
    buffer_free(&name);
    assert_false(strategy_parse(maze, "only:ice+", &strategy, &error));
    assert_int_equal(error.code, BOT_ERROR_UNKNOWN_TOWER);
    assert_contains(error.message, "maze has no tower");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_valid_and_independent_of_the_step_size),
        cmocka_unit_test(following_only_hints_clears_twelve_rounds),
        cmocka_unit_test(there_is_no_hint_without_cash),
        cmocka_unit_test(the_bot_wins_a_custom_pack),
        cmocka_unit_test(the_varied_style_builds_every_kind_of_tower),
        cmocka_unit_test(strategy_names_parse_and_enumerate),
    };
    int failure_count = cmocka_run_group_tests(tests, nullptr, nullptr);
    game_registry_free(&registry);
    return failure_count;
}
