/* Overlapping status effects: against a reference model, in whole games, and on children. */
#include "defense/status_effects_serialization.h"
#include "support/check.h"
#include "support/defense_fixture.h"

#include <string.h>

constexpr int32_t TICK_COUNT = 200;
constexpr int32_t DURATION_MAX = 60;

static TowerStats make_random_stats(Random *random) {
    TowerStats stats = {};
    for (int kind = 0; kind < STATUS_EFFECT_KIND_COUNT; kind++) {
        const StatusEffectInfo *info = &STATUS_EFFECT_INFO[kind];
        stats.values[info->strength_stat] = random_next_below(random, 12);
        /* Stronger effects tend to be shorter, which makes the suspended lists long. */
        stats.values[info->duration_stat] =
            DURATION_MAX - 4 * stats.values[info->strength_stat] - random_next_below(random, 16);
    }
    return stats;
}

/* Saves `effects`, empties the pool, and loads them again. */
static void reload_effects(StatusEffects *effects, StatusEffectContext *context, int32_t tick) {
    Buffer bytes = {};
    Codec writer = codec_make_writer(&bytes);
    status_effects_visit(effects, context, &writer, tick);
    int32_t suspended_count = context->suspended.count;
    suspended_effects_clear(&context->suspended);
    *effects = (StatusEffects){.is_boss = effects->is_boss};
    Codec reader = codec_make_reader(bytes.data, bytes.length);
    status_effects_visit(effects, context, &reader, tick);
    assert_false(reader.failed);
    assert_int_equal(context->suspended.count, suspended_count);
    buffer_free(&bytes);
}

static void check_against_model(uint64_t seed) {
    Random random = random_make(seed, 0);
    StatusEffectContext context = {{.separate_effect_timers = true,
                                    .carries_burn_fraction = true,
                                    .children_use_own_resistance = true}};
    EnemyKind enemy = {.boss = seed % 2, .child_group_count = seed % 4 == 1};
    StatusEffects effects = {.is_boss = enemy.boss};
    int32_t expected[STATUS_EFFECT_KIND_COUNT][TICK_COUNT + DURATION_MAX + 1] = {};
    int32_t strength_sums[DAMAGING_EFFECT_COUNT] = {}, damage_sums[DAMAGING_EFFECT_COUNT] = {};
    for (int32_t tick = 1; tick <= TICK_COUNT + DURATION_MAX; tick++) {
        for (StatusEffectKind kind = 0; kind < STATUS_EFFECT_KIND_COUNT; kind++) {
            int32_t divisor = enemy.boss && kind == STATUS_EFFECT_SLOW ? 2 : 1;
            assert_int_equal(status_effects_get_strength(&effects, kind),
                             expected[kind][tick] / divisor);
        }
        /* Each tower's id is its burn plus one, so the credited tower is the strongest. */
        int32_t burn = expected[STATUS_EFFECT_BURN][tick];
        assert_int_equal(effects.tower_ids[0], burn ? burn + 1 : 0);
        EffectDamage damages[DAMAGING_EFFECT_COUNT] = {};
        if (status_effects_get_update_tick(&effects, tick, INT32_MAX) <= tick)
            status_effects_update(&effects, &context, tick, damages);
        for (int i = 0; i < DAMAGING_EFFECT_COUNT; i++) {
            strength_sums[i] += expected[STATUS_EFFECT_BURN + i][tick];
            damage_sums[i] += damages[i].damage;
            assert_int_equal(damage_sums[i], strength_sums[i] / DEFENSE_TICKS_PER_SECOND);
        }

        while (tick <= TICK_COUNT && random_next_below(&random, 2 + (int32_t)(seed % 23)) == 0) {
            TowerStats stats = make_random_stats(&random);
            StatusEffectHit hit =
                status_effects_make_hit(&context, &stats, stats.values[STAT_BURN] + 1, 1, tick);
            status_effects_apply(&effects, &context, &hit, &enemy, 0);
            for (int kind = 0; kind < STATUS_EFFECT_KIND_COUNT; kind++)
                for (int32_t t = tick + 1; t <= hit.timers[kind].last_tick; t++)
                    expected[kind][t] = max32(expected[kind][t], hit.timers[kind].strength);
        }
        if (random_next_below(&random, 4) == 0) reload_effects(&effects, &context, tick);
    }
    assert_false(status_effects_are_active(&effects));
    assert_int_equal(context.suspended.count, 0);
    suspended_effects_free(&context.suspended);
}

TEST(strength_in_each_tick_is_the_maximum_of_the_running_effects) {
    for (uint64_t seed = 0; seed < 500; seed++) check_against_model(seed);
}

TEST(a_hit_that_cannot_suspend_never_shortens_an_effect) {
    StatusEffectContext context = {{.separate_effect_timers = true},
                                   .suspended.count = SUSPENDED_EFFECTS_MAX};
    StatusEffects effects = {.timers[STATUS_EFFECT_SLOW] = {50, 100}};
    static const TowerStats STATS[] = {{{[STAT_SLOW] = 90, [STAT_SLOW_TIME] = 5}},
                                       {{[STAT_SLOW] = 10, [STAT_SLOW_TIME] = 500}}};
    for (int i = 0; i < COUNT_OF(STATS); i++) {
        StatusEffectHit hit = status_effects_make_hit(&context, &STATS[i], 1, 1, 1);
        status_effects_apply(&effects, &context, &hit, &(EnemyKind){}, 0);
        assert_int_equal(effects.timers[STATUS_EFFECT_SLOW].strength, 50);
        assert_int_equal(effects.timers[STATUS_EFFECT_SLOW].last_tick, 100);
        assert_int_equal(effects.first_suspended, NO_SUSPENDED_EFFECT);
    }
}

constexpr int32_t TOWER_KIND_COUNT = 5;

/* Towers that reach the whole map, so that when each one fires does not depend on the others. Only
 * single-shot towers stun, because an earlier stun's immunity rightly blocks a later one. */
static void append_random_pack(Buffer *members, Random *random) {
    buffer_printf(members,
                  STRAIGHT_ROAD
                  ", 'enemies': [{'key': 'a', 'hp': 1000000, 'speed': 1, 'boss': %s}], 'towers': [",
                  random_next_below(random, 4) ? "false" : "true");
    for (int32_t i = 0; i < TOWER_KIND_COUNT; i++) {
        int32_t rate_tenths = random_next_below(random, 12);
        buffer_printf(
            members,
            "{'key': 't%d', 'cost': 1, 'stats': {'range': 200, 'damage': 1, 'rate': %d1e-2", i,
            rate_tenths + 1);
        if (random_next_below(random, 3)) {
            buffer_printf(members, ", 'slow': %d", 1 + random_next_below(random, 90));
            buffer_printf(members, ", 'slow-time': %de-1", 1 + random_next_below(random, 50));
            buffer_printf(members, ", 'brittle': %d", random_next_below(random, 9));
        }
        if (random_next_below(random, 2)) {
            buffer_printf(members, ", 'burn': %d", 1 + random_next_below(random, 40));
            buffer_printf(members, ", 'burn-time': %de-1", 1 + random_next_below(random, 50));
        }
        if (rate_tenths == 0)
            buffer_printf(members, ", 'stun-time': %de-1", 1 + random_next_below(random, 20));
        buffer_append_string(members, "}},");
    }
    buffer_append_string(members, "]");
}

static void check_added_tower(uint64_t seed) {
    Random random = random_make(seed, 1);
    Buffer members = {};
    append_random_pack(&members, &random);
    int32_t added_kind = random_next_below(&random, TOWER_KIND_COUNT);
    DefenseFixture fewer, more;
    fixture_init(&fewer, members.data);
    fixture_init(&more, members.data);
    for (int32_t kind = 0; kind < TOWER_KIND_COUNT; kind++) {
        Command build = make_cell_command(COMMAND_BUILD, kind, 0, kind);
        if (kind != added_kind) fixture_apply(&fewer, build);
        fixture_apply(&more, build);
    }
    fixture_spawn_enemies(&fewer, "a", 1);
    fixture_spawn_enemies(&more, "a", 1);
    /* A single-shot tower, at 0.11 shots a second, fires again after this. */
    for (int32_t tick = 0; tick < 180; tick++) {
        int32_t fewer_hp = fixture_get_enemy(&fewer, 0).hp,
                more_hp = fixture_get_enemy(&more, 0).hp;
        fixture_advance(&fewer, 1);
        fixture_advance(&more, 1);
        EnemySnapshot without = fixture_get_enemy(&fewer, 0), with = fixture_get_enemy(&more, 0);
        assert_true(with.velocity.x <= without.velocity.x);
        assert_true(with.hp <= without.hp);
        /* A burn's fraction may be dealt in a different tick. */
        assert_true(more_hp - with.hp >= fewer_hp - without.hp - 1);
        assert_true(with.slowed >= without.slowed && with.stunned >= without.stunned);
        assert_true(with.burning >= without.burning && with.brittle >= without.brittle);
    }
    fixture_free(&fewer);
    fixture_free(&more);
    buffer_free(&members);
}

TEST(adding_a_tower_never_shortens_or_weakens_an_effect_on_a_lone_enemy) {
    for (uint64_t seed = 0; seed < 400; seed++) check_added_tower(seed);
}

#define STEP (FIXED_ONE / 16)
#define ONE_SHOT(key, stats)                                                                       \
    "{'key': '" key "', 'cost': 1, 'stats': {'rate': 0.01, 'range': 200, " stats "}},"
#define FAMILY(rules, towers, parent_is_boss, child_is_boss)                                       \
    STRAIGHT_ROAD ", 'rules': {" rules "}, 'towers': [" towers "], 'enemies': ["                   \
                  "{'key': 'a', 'hp': 1, 'speed': 1.25, 'boss': " #parent_is_boss                  \
                  ", 'children': [{'enemy': 'b', 'count': 2}]},"                                   \
                  "{'key': 'b', 'hp': 999, 'speed': 1.25, 'boss': " #child_is_boss "}]"

/* Builds one tower of each kind when the enemy is at x = 2, and plays the tick in which they fire.
 */
static void fire_at_parent(DefenseFixture *fixture, const char *members) {
    fixture_init(fixture, members);
    fixture_spawn_enemies(fixture, "a", 1);
    fixture_advance(fixture, 31);
    for (int32_t kind = 0; kind < fixture->pack->tower_count; kind++)
        fixture_apply(fixture, make_cell_command(COMMAND_BUILD, kind, 0, kind));
    fixture_advance(fixture, 1);
}

TEST(children_resist_inherited_effects_by_their_own_kind) {
#define SLOW ONE_SHOT("t", "'damage': 1, 'slow': 75, 'slow-time': 9")
#define PUSH ONE_SHOT("t", "'damage': 1, 'knockback': 1")
#define AS_PARENT "'mechanics': {'own-resistance': false}"
    static const struct {
        const char *members;
        int32_t x, slow_percent;
    } CASES[] = {
        {FAMILY("", SLOW, false, true), 2, 37},
        {FAMILY("", SLOW, true, false), 2, 75},
        {FAMILY(AS_PARENT, SLOW, false, true), 2, 75},
        {FAMILY(AS_PARENT, SLOW, true, false), 2, 37},
        {FAMILY("", PUSH, false, true), 2, 0},
        {FAMILY("", PUSH, false, false), 1, 0},
        {FAMILY(AS_PARENT, PUSH, false, true), 1, 0},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        DefenseFixture fixture;
        fire_at_parent(&fixture, CASES[i].members);
        defense_copy(fixture.game, fixture.game);
        assert_int_equal(fixture_get_enemy(&fixture, 0).position.x, CASES[i].x * FIXED_ONE);
        for (int32_t child = 0; child < 2; child++)
            assert_int_equal(fixture_get_enemy(&fixture, child).velocity.x,
                             STEP - STEP * CASES[i].slow_percent / 100);
        fixture_free(&fixture);
    }
}

TEST(every_child_inherits_the_suspended_effects) {
    DefenseFixture fixture;
    fire_at_parent(&fixture, FAMILY("",
                                    ONE_SHOT("weak", "'slow': 25, 'slow-time': 2") ONE_SHOT(
                                        "strong", "'damage': 1, 'slow': 75, 'slow-time': 1"),
                                    false, false));
    static const Fixed VELOCITIES[] = {STEP / 4, STEP * 3 / 4, STEP};
    for (int second = 0; second < COUNT_OF(VELOCITIES); second++) {
        for (int32_t child = 0; child < 2; child++)
            assert_int_equal(fixture_get_enemy(&fixture, child).velocity.x, VELOCITIES[second]);
        fixture_advance(&fixture, DEFENSE_TICKS_PER_SECOND);
    }
    fixture_free(&fixture);
}

TEST(a_longer_stun_extends_a_shorter_one) {
    DefenseFixture fixture;
    fire_at_parent(&fixture,
                   FAMILY("",
                          ONE_SHOT("short", "'stun-time': 0.1") ONE_SHOT("long", "'stun-time': 2"),
                          false, false));
    fixture_advance(&fixture, 39);
    assert_true(fixture_get_enemy(&fixture, 0).stunned);
    fixture_advance(&fixture, 1);
    assert_false(fixture_get_enemy(&fixture, 0).stunned);
    fixture_free(&fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strength_in_each_tick_is_the_maximum_of_the_running_effects),
        cmocka_unit_test(a_hit_that_cannot_suspend_never_shortens_an_effect),
        cmocka_unit_test(adding_a_tower_never_shortens_or_weakens_an_effect_on_a_lone_enemy),
        cmocka_unit_test(children_resist_inherited_effects_by_their_own_kind),
        cmocka_unit_test(every_child_inherits_the_suspended_effects),
        cmocka_unit_test(a_longer_stun_extends_a_shorter_one),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
