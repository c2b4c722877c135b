/* Compares what the bot expects from each stat with what the simulation gives. */
#include "base/integer_math.h"
#include "bot/defense/estimate/evaluator.h"
#include "bot/defense/estimate/threat_model.h"
#include "support/check.h"
#include "support/defense_fixture.h"

#include <math.h>

/* A gain is a change as a fraction of the larger of the two results. The estimate may differ from
 * the simulated gain by this fraction of it, and the simulated gain must be at least GAIN_MIN. */
static constexpr double TOLERANCE = 0.3;
static constexpr double GAIN_MIN = 0.05;

typedef enum { METRIC_DAMAGE, METRIC_CASH, METRIC_LIVES } Metric;

/* A tower is played with `stats`, and again with `change` added by its first rank. */
typedef struct {
    const char *stats, *change;
    const char *partner; /* The stats of a second tower next to it, or nullptr. */
    const char *enemy;   /* Members of the enemy, or nullptr for PLAIN_ENEMY. */
    const char *group;   /* Members of the wave's group, or nullptr for STREAM. */
    const char *rules;
    const char *rank; /* Members of the rank other than `add`, or nullptr. */
    Metric metric;
} Scenario;

/* No scenario kills one of these, so all damage counts. */
#define PLAIN_ENEMY "'hp': 5000, 'speed': 2"
#define ARMORED_ENEMY PLAIN_ENEMY ", 'armour': 6"
#define FRAIL_ENEMY "'hp': 10, 'speed': 2, 'bounty': 0"
#define STREAM "'count': 20, 'gap': 0.5"
#define CROWD "'count': 60, 'gap': 0.2"
#define SPARSE "'count': 4, 'gap': 8"
#define GUN "'damage': 10, 'rate': 2, 'range': 4"
#define DEBUFFER "'rate': 1, 'range': 4, 'targets': 20"

static const Scenario STAT_SCENARIOS[] = {
    [STAT_DAMAGE] = {GUN, "'damage': 5", .enemy = ARMORED_ENEMY},
    [STAT_RATE] = {GUN, "'rate': 1"},
    [STAT_RANGE] = {GUN, "'range': 3", .group = SPARSE},
    [STAT_TARGETS] = {GUN, "'targets': 2"},
    [STAT_SPLASH] = {GUN, "'splash': 1.2", .group = CROWD},
    [STAT_SPLASH_LIMIT] = {GUN ", 'splash': 2, 'splash-limit': 1", "'splash-limit': 2",
                           .group = CROWD},
    [STAT_SKEWER] = {GUN, "'skewer': 2", .group = CROWD},
    [STAT_CHAIN] = {GUN, "'chain': 2"},
    [STAT_CHAIN_RANGE] = {GUN ", 'chain': 2, 'chain-range': 0.2", "'chain-range': 2"},
    [STAT_PIERCE] = {GUN, "'pierce': 4", .enemy = ARMORED_ENEMY},
    [STAT_ARMORED_BONUS] = {GUN, "'armour-bonus': 3", .enemy = ARMORED_ENEMY},
    [STAT_CRITICAL_EVERY] = {GUN ", 'critical-every': 2, 'critical-damage': 30",
                             "'critical-every': 3"},
    [STAT_CRITICAL_DAMAGE] = {GUN ", 'critical-every': 3, 'critical-damage': 1",
                              "'critical-damage': 30"},
    [STAT_SPIN_UP] = {GUN, "'spin-up': 100"},
    [STAT_SLOW] = {DEBUFFER ", 'slow': 1, 'slow-time': 2", "'slow': 50", GUN, .group = SPARSE},
    [STAT_SLOW_TIME] = {DEBUFFER ", 'slow': 50, 'slow-time': 0.2", "'slow-time': 1", GUN,
                        .group = SPARSE},
    [STAT_BRITTLE] = {DEBUFFER ", 'slow': 1, 'slow-time': 2", "'brittle': 5", GUN},
    [STAT_STUN_TIME] = {DEBUFFER, "'stun-time': 1", GUN, .group = SPARSE},
    [STAT_BURN] = {GUN ", 'burn': 1, 'burn-time': 2", "'burn': 10"},
    [STAT_BURN_TIME] = {GUN ", 'burn': 10, 'burn-time': 1", "'burn-time': 4", .group = SPARSE},
    [STAT_KNOCKBACK] = {"'rate': 0.5, 'range': 4, 'targets': 20", "'knockback': 4",
                        "'damage': 10, 'rate': 2, 'range': 10", .group = "'count': 4, 'gap': 15"},
    [STAT_SHOT_SPEED] = {GUN ", 'shot-speed': 4", "'shot-speed': 40", .enemy = FRAIL_ENEMY,
                         .group = CROWD},
    [STAT_IMPACT_RADIUS] = {GUN ", 'shot-speed': 4", "'impact-radius': 4", .enemy = FRAIL_ENEMY,
                            .group = CROWD},
    [STAT_HITS_GROUND] = {GUN ", 'hits-ground': false, 'hits-air': true", "'hits-ground': true",
                          GUN},
    [STAT_HITS_AIR] = {GUN, "'hits-air': true", GUN ", 'hits-air': true",
                       PLAIN_ENEMY ", 'flying': true"},
    [STAT_HASTE] = {"'range': 3", "'haste': 50", GUN},
    [STAT_BOUNTY_BONUS] = {GUN ", 'income': 20", "'bounty-bonus': 3", .enemy = FRAIL_ENEMY,
                           .metric = METRIC_CASH},
    [STAT_INCOME] = {"'income': 50", "'income': 30", .metric = METRIC_CASH},
    [STAT_INTEREST] = {"'income': 50", "'interest': 10", .metric = METRIC_CASH},
    [STAT_HEAL] = {"'heal': 1", "'heal': 2", GUN, FRAIL_ENEMY, SPARSE, .metric = METRIC_LIVES},
    [STAT_DAMAGE_TYPE] = {GUN, "'damage-type': 'fire'",
                          .enemy = PLAIN_ENEMY ", 'resist': {'physical': 25, 'fire': -50}"},
    [STAT_DETECT] = {GUN, "'detect': true", GUN ", 'detect': true",
                     PLAIN_ENEMY ", 'stealth': true"},
    [STAT_LOBBED] = {GUN, "'lobbed': true", .group = SPARSE, .rules = "'line-of-sight': true"},
    [STAT_MIN_RANGE] = {GUN, "'min-range': 3", .group = SPARSE},
    [STAT_BONUS_AGAINST] = {GUN ", 'bonus-damage': 10, 'bonus-against': 'burning'",
                            "'bonus-against': 'slowed'", DEBUFFER ", 'slow': 10, 'slow-time': 2"},
    [STAT_BONUS_DAMAGE] = {GUN ", 'bonus-against': 'boss', 'bonus-damage': 1", "'bonus-damage': 10",
                           .enemy = PLAIN_ENEMY ", 'boss': true"},
    [STAT_POISON] = {GUN ", 'poison': 1, 'poison-time': 2", "'poison': 5", .enemy = ARMORED_ENEMY},
    [STAT_POISON_TIME] = {GUN ", 'poison': 10, 'poison-time': 1", "'poison-time': 4",
                          .group = SPARSE},
    [STAT_EXPOSE] = {DEBUFFER ", 'expose': 1, 'expose-time': 2", "'expose': 50", GUN},
    [STAT_EXPOSE_TIME] = {DEBUFFER ", 'expose': 100, 'expose-time': 0.2", "'expose-time': 1", GUN},
    [STAT_SHRED] = {DEBUFFER ", 'shred': 1, 'shred-time': 2", "'shred': 4", GUN, ARMORED_ENEMY},
    [STAT_SHRED_TIME] = {DEBUFFER ", 'shred': 6, 'shred-time': 0.2", "'shred-time': 1", GUN,
                         ARMORED_ENEMY},
    [STAT_REVEAL_TIME] = {DEBUFFER ", 'damage': 1, 'detect': true", "'reveal-time': 2", GUN,
                          PLAIN_ENEMY ", 'stealth': true"},
    [STAT_TRAPS] = {"'damage': 10, 'rate': 1, 'range': 4, 'traps': 1", "'traps': 7",
                    .group = SPARSE},
};

static_assert(COUNT_OF(STAT_SCENARIOS) == STAT_COUNT, "every stat needs a scenario");

static const char PACK_FORMAT[] =
    "'rules': {'prize': 300, 'prize-per-wave': 0, 'lives': 100 %s%s},"
    "'abilities': [{'key': 'strike', 'cooldown': 5, 'radius': 4, 'strike': {'damage': 20}},"
    "{'key': 'boost', 'cooldown': 4, 'radius': 2, 'duration': 2, 'boost': {'damage': 10}}],"
    "'towers': [{'key': 'subject', 'cost': 1, 'stats': {%s},"
    "'branches': [{'name': 'B', 'ranks': [{'name': 'R', 'cost': 1, 'add': {%s} %s%s}]}]},"
    "{'key': 'partner', 'cost': 1, 'stats': {%s}}],"
    "'enemies': [{'key': 'a', %s}],"
    "'maps': [{'key': 'm', 'rows': [" ROW_OF_40
    ", '..........r.............................'," ROW_OF_40 "," ROW_OF_40 "," ROW_OF_40
    "], 'roads': [{'corners': [[0, 2], [39, 2]]}],"
    "'waves': [{'groups': [{'enemy': 'a', %s}]}]}]";

/* The subject is behind the rock if the scenario has rules, and otherwise next to the road. */
static Cell start_scenario(DefenseFixture *fixture, const Scenario *scenario) {
    Buffer members = {};
    buffer_printf(&members, PACK_FORMAT, scenario->rules ? "," : "",
                  scenario->rules ? scenario->rules : "", scenario->stats, scenario->change,
                  scenario->rank ? "," : "", scenario->rank ? scenario->rank : "",
                  scenario->partner ? scenario->partner : "",
                  scenario->enemy ? scenario->enemy : PLAIN_ENEMY,
                  scenario->group ? scenario->group : STREAM);
    fixture_init(fixture, buffer_get_string(&members));
    buffer_free(&members);
    Cell cell = {10, scenario->rules ? 0 : 3};
    fixture_build_tower(fixture, "subject", cell.x, cell.y);
    if (scenario->partner) fixture_build_tower(fixture, "partner", 11, 3);
    return cell;
}

static double estimate_metric(const DefenseEvaluator *evaluator, Metric metric) {
    if (metric == METRIC_CASH) return (double)evaluator->income.cash;
    if (metric == METRIC_LIVES) return (double)evaluator->income.lives;
    double damage = 0;
    for (int32_t i = 0; i < evaluator->threats->layer_count; i++)
        damage +=
            (double)(evaluator->attack_damage.by_layer[i] + evaluator->ability_damage.by_layer[i]);
    return damage;
}

/* The wave starts with the cash that it pays, as the estimate of interest assumes. From the first
 * hit on, abilities are cast whenever they are ready. */
static double simulate_metric(const Defense *source, Metric metric) {
    constexpr int32_t CASH = 300;
    constexpr int32_t LIVES = 50;
    DefenseFixture fixture = {
        .game = defense_create(defense_get_pack(source), *defense_get_setup(source))};
    Defense *game = fixture.game;
    defense_copy(game, source);
    fixture_apply(&fixture, make_amount_command(COMMAND_CASH, CASH));
    fixture_apply(&fixture, make_amount_command(COMMAND_LIVES, LIVES));
    fixture_apply(&fixture, (Command){.kind = COMMAND_WAVE});
    while (defense_get_status(game)->phase == PHASE_RUNNING) {
        defense_advance(game, 1);
        for (int32_t i = 0;
             defense_get_progress(game)->damage && i < defense_get_pack(game)->ability_count; i++)
            (void)defense_apply_command(game, (Command){COMMAND_CAST, NO_AIM, NO_AIM, i});
    }
    int64_t result = metric == METRIC_CASH    ? defense_get_tower(game, 0)->earned
                     : metric == METRIC_LIVES ? defense_get_status(game)->lives - LIVES
                                              : defense_get_progress(game)->damage;
    defense_destroy(game);
    return (double)result;
}

static double get_gain(double before, double after) {
    return (after - before) / fmax(fmax(before, after), 1e-9);
}

/* Returns whether the estimate is within the tolerance, and prints both gains if it is not. */
static bool check_scenario(const char *name, const Scenario *scenario) {
    DefenseFixture fixture;
    Cell cell = start_scenario(&fixture, scenario);
    ThreatModel *threats = NEW(ThreatModel, 1);
    threat_model_update(threats, fixture.game, 1, 1);
    DefenseEvaluator before = {}, after = {};
    evaluator_update(&before, threats, fixture.game);
    TrialResult trial = evaluator_try_replacement(&before, 0, &(TowerSpec){0, {1, 0}, cell});
    double simulated_before = simulate_metric(fixture.game, scenario->metric);

    fixture_apply(&fixture, make_cell_command(COMMAND_UPGRADE, cell.x, cell.y, 0));
    evaluator_update(&after, threats, fixture.game);
    double simulated = get_gain(simulated_before, simulate_metric(fixture.game, scenario->metric));
    double estimated = get_gain(estimate_metric(&before, scenario->metric),
                                estimate_metric(&after, scenario->metric));
    /* A purchase is chosen by the incremental trial, which must agree with the full evaluation. */
    assert_float_equal(trial.gain, evaluator_get_gain(&before, after.danger), 1e-3);
    assert_float_equal(trial.income_gain.cash, after.income.cash - before.income.cash, 1e-3);

    evaluator_free(&before);
    evaluator_free(&after);
    free(threats);
    fixture_free(&fixture);
    bool is_close =
        fabs(simulated) >= GAIN_MIN && fabs(estimated - simulated) <= TOLERANCE * fabs(simulated);
    if (!is_close) print_error("%s: estimated %.3f, simulated %.3f\n", name, estimated, simulated);
    return is_close;
}

TEST(the_estimated_gain_of_every_stat_matches_the_simulation) {
    int32_t failure_count = 0;
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        const Scenario *scenario = &STAT_SCENARIOS[stat];
        assert_non_null(scenario->change);
        assert_contains(scenario->change, STAT_INFO[stat].key);
        failure_count += !check_scenario(STAT_INFO[stat].key, scenario);
    }
    assert_int_equal(failure_count, 0);
}

TEST(the_estimated_gain_of_second_attacks_auras_abilities_and_wave_traits_matches_the_simulation) {
    static const Scenario SCENARIOS[] = {
        {GUN, "", .rank = "'second': {'add': {'damage': 20, 'rate': 1, 'range': 3}}"},
        {GUN, "", .rank = "'ability': 'strike'"},
        {GUN, "", GUN, .rank = "'ability': 'boost'"},
        {"'range': 3", "", GUN, .rank = "'aura': {'damage': 5}"},
        {"'range': 3", "", GUN, .group = SPARSE, .rank = "'aura': {'range': 2}"},
        {GUN ", 'detect': true", "", GUN, PLAIN_ENEMY ", 'stealth': true",
         .rank = "'aura': {'detect': true}"},
        {GUN, "'detect': true", GUN ", 'detect': true",
         .group = STREAM ", 'traits': {'stealth': true}"},
        {GUN, "'damage-type': 'fire'", .group = STREAM ", 'traits': {'resist': {'physical': 50}}"},
        {DEBUFFER ", 'slow': 1, 'slow-time': 2", "'slow': 60", GUN, PLAIN_ENEMY ", 'boss': true",
         SPARSE},
    };
    int32_t failure_count = 0;
    for (int32_t i = 0; i < COUNT_OF(SCENARIOS); i++)
        failure_count += !check_scenario(
            SCENARIOS[i].rank ? SCENARIOS[i].rank : SCENARIOS[i].change, &SCENARIOS[i]);
    assert_int_equal(failure_count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_estimated_gain_of_every_stat_matches_the_simulation),
        cmocka_unit_test(
            the_estimated_gain_of_second_attacks_auras_abilities_and_wave_traits_matches_the_simulation),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
