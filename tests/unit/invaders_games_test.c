/* Complete games of Invaders: the bot, saves, and the invariants of every tick. */
#include "support/check.h"

#include "bot/invaders_bot.h"

static Invaders make_game(int32_t round, uint64_t seed, Difficulty difficulty) {
    Invaders game;
    invaders_init(&game, (GameSetup){.seed = seed, .difficulty = difficulty, .sandbox = round > 1});
    Command command = {.kind = COMMAND_ROUND, .amount = round};
    if (round > 1)
        assert_int_equal(invaders_apply_command(&game, command).rejection, REJECTION_NONE);
    return game;
}

static void hold_controls(Invaders *game, int32_t controls) {
    for (Command command; invaders_get_next_command(game, controls, &command);)
        assert_int_equal(invaders_apply_command(game, command).rejection, REJECTION_NONE);
}

static uint64_t hash_game(Invaders *game) {
    Buffer bytes = {};
    Codec writer = codec_make_writer(&bytes);
    invaders_visit(game, &writer);
    uint64_t hash = hash_bytes(bytes.data, bytes.length);
    buffer_free(&bytes);
    return hash;
}

static bool load_game(Invaders *game, const Buffer *bytes) {
    invaders_init(game, game->setup);
    Codec reader = codec_make_reader(bytes->data, bytes->length);
    invaders_visit(game, &reader);
    return !reader.failed;
}

static void save_game(Invaders *game, Buffer *bytes) {
    buffer_truncate(bytes, 0);
    Codec writer = codec_make_writer(bytes);
    invaders_visit(game, &writer);
}

static bool bot_clears_round(Invaders game, int32_t round) {
    InvadersBot bot = {};
    while (game.status.round <= round && game.status.lives > 0) {
        hold_controls(&game, invaders_bot_get_controls(&bot, &game, &(int64_t){}));
        invaders_advance(&game, 1);
    }
    return game.status.lives > 0;
}

TEST(the_bot_passes_round_10_and_clears_late_rounds_from_a_sandbox_start) {
    assert_true(bot_clears_round(make_game(1, 1, DIFFICULTY_NORMAL), 10));
    assert_true(bot_clears_round(make_game(15, 1, DIFFICULTY_NORMAL), 15));
    assert_true(bot_clears_round(make_game(30, 1, DIFFICULTY_NORMAL), 30));
    assert_true(bot_clears_round(make_game(1000, 1, DIFFICULTY_HARD), 1000));
}

TEST(reloading_at_every_tick_equals_continuous_play) {
    Buffer bytes = {};
    for (uint64_t seed = 1; seed <= 8; seed++) {
        Invaders continuous = make_game((int32_t)seed * 4 - 3, seed, (Difficulty)(seed % 3));
        Invaders reloaded = continuous;
        Random random = random_make(seed, 1);
        while (continuous.status.lives > 0) {
            if (random_next_below(&random, 12) == 0) {
                int32_t controls = random_next_below(&random, 8);
                hold_controls(&continuous, controls);
                hold_controls(&reloaded, controls);
            }
            save_game(&reloaded, &bytes);
            assert_true(load_game(&reloaded, &bytes));
            invaders_advance(&continuous, 1);
            invaders_advance(&reloaded, 1);
            assert_true(continuous.bolts.count < PROJECTILES_MAX &&
                        continuous.bombs.count < PROJECTILES_MAX);
        }
        save_game(&reloaded, &bytes);
        assert_true(load_game(&reloaded, &bytes));
        assert_int_equal(hash_game(&reloaded), hash_game(&continuous));
    }
    buffer_free(&bytes);
}

TEST(result_is_independent_of_ticks_per_call) {
    uint64_t hashes[4];
    for (int32_t i = 0; i < 4; i++) {
        Invaders game = make_game(12, 3, DIFFICULTY_EASY);
        hold_controls(&game, 1 << CONTROL_FIRE);
        for (int32_t ticks = 0; ticks < 600; ticks += 1 + i)
            assert_int_equal(invaders_advance(&game, 1 + i), 1 + i);
        hashes[i] = hash_game(&game);
        assert_int_equal(hashes[i], hashes[0]);
    }
}

TEST(corrupt_save_is_rejected_or_plays_safely) {
    Invaders original = make_game(20, 2, DIFFICULTY_EASY);
    hold_controls(&original, 1 << CONTROL_FIRE);
    invaders_advance(&original, 500);
    Buffer bytes = {};
    Random random = random_make(9, 9);
    int32_t rejected_count = 0;
    for (int trial = 0; trial < 3000; trial++) {
        save_game(&original, &bytes);
        int32_t offset = random_next_below(&random, (int32_t)bytes.length);
        bytes.data[offset] = (char)random_next(&random);
        Invaders game = original;
        if (load_game(&game, &bytes))
            invaders_advance(&game, 60);
        else
            rejected_count++;
    }
    assert_in_range(rejected_count, 1000, 2900);
    buffer_free(&bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_passes_round_10_and_clears_late_rounds_from_a_sandbox_start),
        cmocka_unit_test(reloading_at_every_tick_equals_continuous_play),
        cmocka_unit_test(result_is_independent_of_ticks_per_call),
        cmocka_unit_test(corrupt_save_is_rejected_or_plays_safely),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
