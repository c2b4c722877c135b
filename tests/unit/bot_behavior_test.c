/* The bot's decisions on small packs, each of which has one right answer. */
#include "base/integer_math.h"
#include "bot/bot.h"
#include "bot/hint.h"
#include "run/game_registry.h"
#include "support/check.h"

#define ROW "'..............................'"
#define SKY_ROW "'                              '"
#define ZEROS "'000000000000000000000000000000'"
#define ROAD "'roads': [{'corners': [[0, 2], [29, 2]]}]"
#define PLAIN_MAP "'rows': [" ROW "," ROW "," ROW "," ROW "," ROW "]," ROAD
/* A road along a cliff, so that only the cells of `row_0` and `row_1` can hold towers. */
#define LEDGE_MAP(row_0, row_1)                                                                    \
    "'rows': ['" row_0 "', '" row_1 "'," ROW "," SKY_ROW "," SKY_ROW "]," ROAD
#define GUN_STATS "'damage': 5, 'rate': 2, 'range': 4"
#define GUN "{'key': 'gun', 'cost': 100, 'stats': {" GUN_STATS "}}"
#define ANSWER(members) GUN ", {'key': 'answer', 'cost': 130, " members "}"
#define WAVE(members) "{'groups': [{'enemy': 'a', 'count': 6, 'gap': 2}]}" members
#define SPECIAL_WAVE(members) "{'groups': [{'enemy': 'b', 'count': 4, 'gap': 2" members "}]}"

/* Each string is JSON with ' for ". Those that are nullptr have a default. */
typedef struct {
    const char *towers, *rules, *map, *waves;
    const char *special_enemy; /* The members of enemy `b`. */
    const char *extra;         /* Members of the pack. */
    bool has_hero;
} PackDescription;

static GameRegistry registry;

static const char *get_or_default(const char *text, const char *fallback) {
    return text ? text : fallback;
}

/* By default, three plain waves pay for the answer to the fourth only if the bot saves for it. */
static Run *start_run(PackDescription pack) {
    static int32_t pack_count;
    Buffer text = {};
    buffer_printf(&text,
                  "{'key': 'test-%d', 'rules': {'lives': 20, 'prize-per-wave': 0, %s},"
                  "'towers': [%s], 'enemies': [{'key': 'a', 'hp': 10, 'speed': 2, 'bounty': 0},"
                  "{'key': 'b', 'bounty': 0, %s}], %s 'maps': [{'key': 'm', %s, 'waves': [%s]}]}",
                  pack_count++, get_or_default(pack.rules, "'cash': 100, 'prize': 70, 'sell': 0"),
                  get_or_default(pack.towers, GUN),
                  get_or_default(pack.special_enemy, "'hp': 10, 'speed': 2"),
                  get_or_default(pack.extra, ""), get_or_default(pack.map, PLAIN_MAP),
                  get_or_default(pack.waves, WAVE(",") WAVE(",") WAVE(",") SPECIAL_WAVE("")));
    for (size_t i = 0; i < text.length; i++)
        if (text.data[i] == '\'') text.data[i] = '"';
    Error error = {};
    const Game *game = game_registry_load_pack(&registry, text.data, text.length, &error);
    assert_string_equal(error.message, "");
    buffer_free(&text);
    RunOptions options = run_options_get_default(game);
    options.setup.hero_number = pack.has_hero;
    return run_new(&options);
}

static Run *play_pack(PackDescription pack, const char *strategy_name, int64_t step_work) {
    Run *run = start_run(pack);
    Strategy strategy;
    assert_true(strategy_parse(run_get_game(run), strategy_name, &strategy, &(Error){}));
    Bot *bot = bot_new(run, strategy);
    while (bot_play(bot, run, ROUND_MAX, &(int64_t){step_work}) == STEP_UNFINISHED) continue;
    bot_free(bot);
    return run;
}

static int64_t count_leaks(const Run *run) {
    return defense_get_progress(run_get_defense(run))->leaks;
}

static int64_t play_and_count_leaks(PackDescription pack, const char *strategy_name) {
    Run *run = play_pack(pack, strategy_name, WORK_UNLIMITED);
    int64_t leak_count = count_leaks(run);
    run_free(run);
    return leak_count;
}

/* Counts the commands of `kind` that were applied during a wave, or else between waves. */
static int32_t count_commands(const Run *run, CommandKind kind, bool during_wave) {
    Run *replay = run_new(run_get_options(run));
    int32_t count = 0;
    Command command;
    for (LogCursor cursor = {}; record_read_command(&run->record, &cursor, &command);) {
        while (run_get_status(replay)->tick < cursor.tick)
            run_advance(replay, cursor.tick - run_get_status(replay)->tick);
        count += command.kind == kind && run_is_idle(replay) != during_wave;
        assert_int_equal(run_apply_command(replay, command).rejection, REJECTION_NONE);
    }
    run_free(replay);
    return count;
}

TEST(it_buys_the_counter_to_each_trait_in_time) {
    static const PackDescription PACKS[] = {
        {ANSWER("'stats': {" GUN_STATS ", 'detect': true}"),
         .special_enemy = "'hp': 10, 'speed': 2, 'stealth': true"},
        {ANSWER("'stats': {'range': 4}, 'aura': {'detect': true}"),
         .special_enemy = "'hp': 10, 'speed': 2, 'stealth': true"},
        {ANSWER("'stats': {'rate': 2, 'range': 4, 'detect': true, 'reveal-time': 4}"),
         .special_enemy = "'hp': 10, 'speed': 2, 'stealth': true"},
        {ANSWER("'stats': {" GUN_STATS ", 'traps': 4}"),
         .special_enemy = "'hp': 10, 'speed': 2, 'stealth': true"},
        {ANSWER("'stats': {" GUN_STATS ", 'hits-air': true, 'hits-ground': false}"),
         .special_enemy = "'hp': 10, 'speed': 2, 'flying': true"},
        {ANSWER("'stats': {'damage': 1, 'rate': 1, 'range': 2}, 'second': {" GUN_STATS
                ", 'hits-air': true}"),
         .special_enemy = "'hp': 10, 'speed': 2, 'flying': true"},
        {ANSWER("'stats': {" GUN_STATS ", 'damage-type': 'fire'}"),
         .special_enemy = "'hp': 10, 'speed': 2, 'resist': {'physical': 100}"},
        {ANSWER("'stats': {" GUN_STATS ", 'detect': true}"),
         .waves = WAVE(",") WAVE(",") WAVE(",") SPECIAL_WAVE(", 'traits': {'stealth': true}")},
        {ANSWER("'stats': {'damage': 2, 'rate': 2, 'range': 4, 'bonus-against': 'shielded', "
                "'bonus-damage': 100}"),
         .special_enemy = "'hp': 4, 'speed': 2, 'shield': 200"},
        {ANSWER("'stats': {'rate': 2, 'range': 4, 'poison': 2, 'poison-time': 20}"),
         .special_enemy = "'hp': 25, 'speed': 2, 'regen': 200"},
    };
    for (int32_t i = 0; i < COUNT_OF(PACKS); i++) {
        int64_t leak_count = play_and_count_leaks(PACKS[i], "skilled");
        if (leak_count || !play_and_count_leaks(PACKS[i], "without:answer"))
            fail_msg("pack %d: %d leaks with the answer, or none without it", i, (int)leak_count);
    }
}

TEST(it_saves_for_six_waves_for_an_expensive_counter) {
    PackDescription pack = {
        GUN ", {'key': 'answer', 'cost': 420, 'stats': {" GUN_STATS ", 'detect': true}}",
        .special_enemy = "'hp': 10, 'speed': 2, 'stealth': true",
        .waves = WAVE(",") WAVE(",") WAVE(",") WAVE(",") WAVE(",") WAVE(",") SPECIAL_WAVE("")};
    assert_int_equal(play_and_count_leaks(pack, "skilled"), 0);
}

#define ANTI_AIR ANSWER("'stats': {" GUN_STATS ", 'hits-air': true, 'hits-ground': false}")
#define FLIER "{'key': 'c', 'hp': 10, 'speed': 2, 'bounty': 0, 'flying': true"

TEST(it_sees_the_traits_of_forms_summons_and_auras) {
    /* Each `special_enemy` closes enemy `b`, and leaves a third one open. */
    static const PackDescription PACKS[] = {
        {ANTI_AIR, .special_enemy =
                       "'hp': 10, 'speed': 2, 'triggers': [{'when': 'timer', 'every': 0.1,"
                       "'warning': 0, 'actions': [{'do': 'form', 'enemy': 'c'}]}]}," FLIER},
        {ANTI_AIR,
         .special_enemy =
             "'hp': 10, 'speed': 2, 'triggers': [{'when': 'timer', 'every': 0.1, 'times': 1,"
             "'warning': 0, 'actions': [{'do': 'summon', 'enemy': 'c'}]}]}," FLIER},
        {ANSWER("'stats': {" GUN_STATS ", 'detect': true}"),
         .special_enemy =
             "'hp': 5000, 'speed': 2, 'lives': 0, 'resist': {'physical': 100}, 'flying': true,"
             "'aura': {'range': 16, 'conceal': true}",
         .waves = WAVE(",") WAVE(",") WAVE(
             ",") "{'groups': [{'enemy': 'a', 'count': 4, 'gap': 2}, {'enemy': 'b', 'at': 3}]}"},
    };
    for (int32_t i = 0; i < COUNT_OF(PACKS); i++) {
        Run *run = play_pack(PACKS[i], "skilled", WORK_UNLIMITED);
        Run *unprepared = play_pack(PACKS[i], "without:answer", WORK_UNLIMITED);
        assert_int_equal(run_get_status(run)->lives, 20);
        assert_true(run_get_status(unprepared)->lives < 20);
        run_free(run);
        run_free(unprepared);
    }
}

/* Applies a hint, and returns its last command. */
static Command follow_hint(Run *run, int32_t expected_command_count) {
    HintSearch *search = hint_search_new(run_get_defense(run));
    Hint hint;
    assert_true(hint_search_step(search, &(int64_t){WORK_UNLIMITED}, &hint));
    assert_int_equal(hint.command_count, expected_command_count);
    for (int32_t i = 0; i < hint.command_count; i++)
        assert_int_equal(run_apply_command(run, hint.commands[i]).rejection, REJECTION_NONE);
    Command purchase = hint.commands[hint.command_count - 1];
    hint_search_free(search);
    return purchase;
}

#define FOUNDED_GUN(foundation)                                                                    \
    "{'key': 'gun', 'cost': 100, 'builds-on': ['" foundation "'], 'stats': {" GUN_STATS "}}"

TEST(a_hint_picks_the_cell_that_the_terrain_favors) {
    static const struct {
        PackDescription pack;
        Cell expected_cell;
        int32_t command_count;
    } CASES[] = {
        {{FOUNDED_GUN("water"),
          .map = LEDGE_MAP("..............................", "............~.................")},
         {12, 1},
         1},
        {{.rules = "'cash': 100, 'line-of-sight': true",
          .map = LEDGE_MAP("        .           .         ", "      rrrrr                   ")},
         {20, 0},
         1},
        {{.rules = "'cash': 100, 'height-range': 30",
          .map = LEDGE_MAP(
              "        .     .     .         ",
              "                              ") ","
                                                "'levels': "
                                                "['000000000000002000000000000000', " ZEROS
                                                "," ZEROS "," ZEROS "," ZEROS "]"},
         {14, 0},
         1},
        {{.rules = "'cash': 110",
          .map = LEDGE_MAP(
              ".                             ",
              "               t              ") ","
                                                "'obstacles': [{'at': [15, 1], 'cost': 10}]"},
         {15, 1},
         2},
        {{.rules = "'cash': 1100",
          .map = LEDGE_MAP(
              ".                             ",
              "               t              ") ","
                                                "'obstacles': [{'at': [15, 1], 'cost': 1000}]"},
         {0, 0},
         1},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Run *run = start_run(CASES[i].pack);
        Command purchase = follow_hint(run, CASES[i].command_count);
        assert_int_equal(purchase.kind, COMMAND_BUILD);
        assert_int_equal(purchase.x, CASES[i].expected_cell.x);
        assert_int_equal(purchase.y, CASES[i].expected_cell.y);
        run_free(run);
    }
}

TEST(a_hint_builds_on_the_road_and_obeys_the_tower_list) {
    Run *run = start_run((PackDescription){
        FOUNDED_GUN("road") ", {'key': 'better', 'cost': 10, 'stats': {" GUN_STATS "}}",
        "'cash': 100, 'towers': ['gun']"});
    Command purchase = follow_hint(run, 1);
    assert_int_equal(purchase.choice, 0);
    assert_int_equal(purchase.y, 2);
    run_free(run);
}

TEST(a_hint_clears_a_rock_that_blocks_a_tower) {
    Run *run = start_run((PackDescription){
        .rules = "'cash': 130, 'line-of-sight': true",
        .map = LEDGE_MAP("          .                   ",
                         "          r         r         ") ","
                                                           "'obstacles': [{'at': [20, 1], 'cost': "
                                                           "10}, {'at': [10, 1], 'cost': 30}]"});
    assert_int_equal(run_apply_command(run, (Command){COMMAND_BUILD, 10, 0}).rejection, 0);
    Command purchase = follow_hint(run, 1);
    assert_int_equal(purchase.kind, COMMAND_CLEAR);
    assert_int_equal(purchase.x, 10);
    run_free(run);
}

#define DENSE_WAVE "{'groups': [{'enemy': 'b', 'count': 12, 'gap': 0.1}]}"
#define BOMB(members) "'abilities': [{'key': 'bomb', 'cooldown': 60, " members "}],"

TEST(it_casts_each_kind_of_ability_where_it_stops_a_leak) {
    static const char KEEP_RULES[] = "'cash': 100, 'abilities': ['bomb']";
    static const PackDescription PACKS[] = {
        /* The crowd moves 4 cells during the delay, so the aim must lead it. */
        {.rules = KEEP_RULES,
         .waves = DENSE_WAVE,
         .extra = BOMB("'aimed': true, 'radius': 1.5, 'delay': 2, 'strike': {'damage': 10}")},
        {.rules = KEEP_RULES,
         .waves = DENSE_WAVE,
         .extra = BOMB("'radius': 5, 'strike': {'damage': 10}")},
        {.rules = KEEP_RULES,
         .waves = DENSE_WAVE,
         .extra = BOMB("'aimed': true, 'radius': 1, 'duration': 5, 'boost': {'targets': 9}")},
        {"{'key': 'gun', 'cost': 100, 'stats': {" GUN_STATS "}, 'branches': ["
         "{'name': 'B', 'ranks': [{'name': 'R', 'cost': 50, 'add': {'range': 0.1}}]}, {'name': "
         "'B', 'ranks': [{'name': 'R', 'cost': 50, 'ability': "
         "'bomb'}]}]}",
         "'cash': 150", .waves = DENSE_WAVE,
         .extra = BOMB("'radius': 4, 'strike': {'damage': 10}")},
    };
    for (int32_t i = 0; i < COUNT_OF(PACKS); i++) {
        Run *run = play_pack(PACKS[i], "skilled", WORK_UNLIMITED);
        Run *passive = play_pack(PACKS[i], "no-casts", WORK_UNLIMITED);
        if (count_leaks(run)) fail_msg("pack %d: %d leaks", i, (int)count_leaks(run));
        assert_int_equal(count_commands(run, COMMAND_CAST, true), 1);
        assert_true(count_leaks(passive) > 0);
        assert_int_equal(count_commands(passive, COMMAND_CAST, true), 0);
        run_free(run);
        run_free(passive);
    }
}

/* The enemy survives one pass of the hero's range, at 10 damage a second for 4 seconds. */
static const PackDescription HERO_PACK = {
    .rules = "'cash': 0, 'prize': 0",
    .waves = "{'groups': [{'enemy': 'b'}]}, {'groups': [{'enemy': 'b'}]}",
    .special_enemy = "'hp': 70, 'speed': 2",
    .extra = "'heroes': [{'key': 'knight', 'speed': 8, 'stats': {" GUN_STATS "}}],",
    .has_hero = true,
};

TEST(it_places_its_hero_and_moves_it_ahead_of_an_enemy_that_got_past) {
    Run *run = play_pack(HERO_PACK, "skilled", WORK_UNLIMITED);
    assert_int_equal(count_leaks(run), 0);
    assert_true(count_commands(run, COMMAND_MOVE, false) >= 1);
    assert_true(count_commands(run, COMMAND_MOVE, true) >= 2);
    Run *stepped = play_pack(HERO_PACK, "skilled", 50);
    assert_int_equal(run_hash_state(stepped), run_hash_state(run));
    run_free(stepped);
    run_free(run);

    run = play_pack(HERO_PACK, "careless", WORK_UNLIMITED);
    assert_true(defense_get_hero(run_get_defense(run))->is_placed);
    run_free(run);
}

TEST(it_builds_during_a_wave_only_when_that_stops_a_leak) {
#define RICH_WAVE(count)                                                                           \
    "{'groups': [{'enemy': 'c', 'count': 2, 'gap': 2}, {'enemy': 'b', 'at': 15, 'gap': 1, "        \
    "'count': " count "}]}"
    PackDescription pack = {
        .special_enemy = "'hp': 30, 'speed': 2}, {'key': 'c', 'hp': 5, 'speed': 2, 'bounty': 150",
        .waves = RICH_WAVE("5")};
    Run *run = play_pack(pack, "skilled", WORK_UNLIMITED);
    assert_int_equal(count_leaks(run), 0);
    assert_true(count_commands(run, COMMAND_BUILD, true) > 0);
    run_free(run);

    pack.waves = RICH_WAVE("1");
    run = play_pack(pack, "skilled", WORK_UNLIMITED);
    assert_int_equal(count_leaks(run), 0);
    assert_int_equal(count_commands(run, COMMAND_BUILD, true), 0);
    run_free(run);
}

TEST(it_calls_a_wave_early_only_when_that_is_safe) {
    /* One gun stops either dense wave, but not both together. */
#define TIGHT_WAVE "{'groups': [{'enemy': 'a', 'count': 4, 'gap': 0.1}]}"
    PackDescription pack = {
        .rules = "'cash': 100, 'prize': 0, 'early-call': 5",
        .map = LEDGE_MAP("                              ", "            .                 "),
        .waves = WAVE(",") WAVE(",") WAVE("")};
    Run *run = play_pack(pack, "early-calls", WORK_UNLIMITED);
    assert_int_equal(count_commands(run, COMMAND_WAVE, true), 2);
    assert_int_equal(count_leaks(run), 0);
    Run *stepped = play_pack(pack, "early-calls", 50);
    assert_int_equal(run_hash_state(stepped), run_hash_state(run));
    run_free(stepped);
    run_free(run);

    run = start_run(pack);
    Bot *bot = bot_new(run, (Strategy){.calls_early = true});
    bot_play(bot, run, 2, &(int64_t){WORK_UNLIMITED});
    assert_int_equal(run_get_status(run)->round, 2);
    assert_true(run_is_idle(run));
    bot_free(bot);
    run_free(run);

    pack.waves = TIGHT_WAVE "," TIGHT_WAVE;
    run = play_pack(pack, "early-calls", WORK_UNLIMITED);
    assert_int_equal(count_commands(run, COMMAND_WAVE, true), 0);
    assert_int_equal(count_leaks(run), 0);
    run_free(run);
}

TEST(it_saves_for_a_cash_goal) {
    Run *run =
        play_pack((PackDescription){.rules = "'cash': 100, 'prize': 100, 'goal': {'cash': 400}"},
                  "skilled", WORK_UNLIMITED);
    assert_int_equal(run_get_status(run)->phase, PHASE_WON);
    run_free(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_buys_the_counter_to_each_trait_in_time),
        cmocka_unit_test(it_saves_for_six_waves_for_an_expensive_counter),
        cmocka_unit_test(it_sees_the_traits_of_forms_summons_and_auras),
        cmocka_unit_test(a_hint_picks_the_cell_that_the_terrain_favors),
        cmocka_unit_test(a_hint_builds_on_the_road_and_obeys_the_tower_list),
        cmocka_unit_test(a_hint_clears_a_rock_that_blocks_a_tower),
        cmocka_unit_test(it_casts_each_kind_of_ability_where_it_stops_a_leak),
        cmocka_unit_test(it_places_its_hero_and_moves_it_ahead_of_an_enemy_that_got_past),
        cmocka_unit_test(it_builds_during_a_wave_only_when_that_stops_a_leak),
        cmocka_unit_test(it_calls_a_wave_early_only_when_that_is_safe),
        cmocka_unit_test(it_saves_for_a_cash_goal),
    };
    int failure_count = cmocka_run_group_tests(tests, nullptr, nullptr);
    game_registry_free(&registry);
    return failure_count;
}
