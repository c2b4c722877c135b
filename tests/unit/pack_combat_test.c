/* Loading traits, triggers, auras, abilities, heroes and goals. See support/marked_pack.h. */
#include "base/json_write.h"
#include "defense/load/pack_image.h"
#include "defense/load/pack_inheritance.h"
#include "defense/load/pack_schema.h"
#include "support/check.h"
#include "support/marked_pack.h"

#define BOW "{'key': 'bow', 'cost': 1, 'stats': {'damage': 1, 'rate': 1, 'range': 2}}"
#define IMP "{'key': 'imp', 'hp': 1, 'speed': 1}"
#define PACK_WITH(towers, enemies, groups, members)                                                \
    "{'key': 'p', 'towers': [" BOW towers "], 'enemies': [" IMP enemies                            \
    "], 'maps': [{'key': 'm', 'rows': ['S..E']}], 'waves': [{'groups': [{'enemy': 'imp'}" groups   \
    "]}]" members "}"
#define PACK(members) PACK_WITH("", "", "", ", " members)
#define TOWER(members) PACK_WITH(", {'key': 't', 'cost': 1, " members "}", "", "", "")
#define STATS(members) TOWER("'stats': ^{'rate': 1, 'range': 2, " members "}")
#define RANK(members)                                                                              \
    TOWER("'stats': {'rate': 1, 'range': 2}, 'branches': [{'ranks': [^{'name': 'r', 'cost': "      \
          "1, " members "}]}]")
#define KIND(key, members) ", {'key': '" key "', 'hp': 9, 'speed': 1, " members "}"
#define ENEMIES(kinds) PACK_WITH("", kinds, "", "")
#define ENEMY(members) ENEMIES(KIND("e", members))
#define TRIGGER(members) ENEMY("'triggers': [{" members "}]")
#define ACTION(members) TRIGGER("'when': 'health', 'below': 50, 'actions': [" members "]")
#define HEAL "{'do': 'heal', 'amount': 1}"
#define SUMMON(key, count) "{'do': 'summon', 'enemy': '" key "', 'count': " #count "}"
#define FORM(key) "{'do': 'form', 'enemy': '" key "'}"
#define AT_HALF(actions) "{'when': 'health', 'below': 50, 'actions': [" actions "]}"
#define ON_DEATH(actions) "{'when': 'death', 'actions': [" actions "]}"
#define TIMER(times, actions)                                                                      \
    "{'when': 'timer', 'every': 5, 'times': " #times ", 'actions': [" actions "]}"
#define ACTOR(key, triggers) KIND(key, "'triggers': [" triggers "]")
#define ABILITY(members) PACK("'abilities': [{'key': 'a', 'cooldown': 9, " members "}]")
#define ZAP "{'key': 'zap', 'cooldown': 9, 'level': 2, 'strike': {'damage': 1}}"
#define HERO(members) PACK("'abilities': [" ZAP "], 'heroes': [{'key': 'h', " members "}]")

TEST(each_error_has_a_code_a_position_and_a_message) {
    static const struct {
        const char *text, *expected;
        ErrorCode code;
    } CASES[] = {
        {TOWER("'stats': {'damage-type': ^'Hot Fire'}"), "a damage type must be",
         PACK_ERROR_INVALID_KEY},
        {TOWER("'stats': {'bonus-against': ^'wet'}"),
         "choose from none, slowed, stunned, burning, poisoned, shielded, flying, boss",
         PACK_ERROR_UNKNOWN_CHOICE},
        {STATS("'bonus-damage': 2"), "has no effect without \"bonus-against\"",
         PACK_ERROR_MISSING_STAT},
        {STATS("'bonus-against': 'boss'"), "needs \"bonus-damage\"", PACK_ERROR_MISSING_STAT},
        {STATS("'poison': 2"), "needs \"poison-time\"", PACK_ERROR_MISSING_STAT},
        {STATS("'expose-time': 2"), "needs \"expose\"", PACK_ERROR_MISSING_STAT},
        {STATS("'shred': 2"), "needs \"shred-time\"", PACK_ERROR_MISSING_STAT},
        {STATS("'min-range': 2"), "needs a greater \"range\"", PACK_ERROR_MIN_RANGE},
        {TOWER("'stats': ^{'traps': 2}"), "needs \"rate\"", PACK_ERROR_MISSING_STAT},
        {TOWER("'second': ^{'rate': 2}"), "needs \"range\"", PACK_ERROR_MISSING_STAT},
        {TOWER("'second': {^'income': 2}"), "no second key \"income\"", PACK_ERROR_UNKNOWN_MEMBER},
        {TOWER("'aura': ^{'damage': 2}"), "an aura needs \"range\"", PACK_ERROR_MISSING_STAT},
        {TOWER("'aura': {'damage': ^-2}"), "from 0 to", PACK_ERROR_OUT_OF_RANGE},
        {TOWER("'builds-on': [^'lava']"), "choose from ground, water, road",
         PACK_ERROR_UNKNOWN_CHOICE},
        {TOWER("'builds-on': ['road', ^'road']"), "lists \"road\" twice",
         PACK_ERROR_DUPLICATE_ITEM},
        {TOWER("'builds-on': ^[]"), "from 1 to 3", PACK_ERROR_ITEM_COUNT},
        {RANK("'second': {}"), "this rank changes nothing", PACK_ERROR_EMPTY_RANK},
        {RANK("'second': {'multiply': {'damage': 2}}"), "which is 0", PACK_ERROR_MULTIPLIES_ZERO},
        {RANK("'second': {'add': {'damage': 2}}"), "needs \"rate\"", PACK_ERROR_MISSING_STAT},
        {TOWER("'stats': {'range': 2}, 'aura': {'slow': 50}, 'branches': [{'ranks': [^{'name': "
               "'r', 'cost': 1, 'aura': {'slow': 50}}]}]"),
         "can come to 100", PACK_ERROR_RANK_OUT_OF_RANGE},
        {TOWER("'branches': [{'ranks': [{'name': 'r', 'cost': 1, 'multiply': {^'detect': 2}}]}]"),
         "no multiply key", PACK_ERROR_UNKNOWN_MEMBER},
        {TOWER("'branches': [{'ranks': [{'name': 'r', 'cost': 1, 'ability': ^'x'}]}]"),
         "there is no ability \"x\"", PACK_ERROR_UNKNOWN_REFERENCE},
        {ENEMY("'resist': ^50"), "must be an object", PACK_ERROR_WRONG_TYPE},
        {ENEMY("'resist': {^'Fire': 1}"), "a damage type must be", PACK_ERROR_INVALID_KEY},
        {ENEMY("'resist': {'fire': ^101}"), "from -400 to 100", PACK_ERROR_OUT_OF_RANGE},
        {ENEMY("'resist': "
               "{'a':1,'b':1,'c':1,'d':1,'e':1,'f':1,'g':1,'h':1,'i':1,'j':1,'k':1,'l':1,'m':1,'n':"
               "1,'o':1,^'sixteenth':1}"),
         "limit of 16 damage types", PACK_ERROR_TOO_MANY_DAMAGE_TYPES},
        {ENEMY("'aura': ^{'heal': 1}"), "needs \"range\"", PACK_ERROR_MISSING_MEMBER},
        {ENEMY("'aura': ^{'range': 1}"), "this aura has no effect", PACK_ERROR_NO_EFFECT},
        {TRIGGER("'when': ^'spawn'"), "choose from timer, health, death",
         PACK_ERROR_UNKNOWN_CHOICE},
        {ENEMY("'triggers': [^{'when': 'timer', 'actions': [" HEAL "]}]"), "needs \"every\"",
         PACK_ERROR_MISSING_MEMBER},
        {TRIGGER("'when': 'death', ^'warning': 1"), "unless \"when\" is one of: timer, health",
         PACK_ERROR_UNUSED_MEMBER},
        {TRIGGER("'when': 'health', ^'times': 1"), "\"times\" has no effect",
         PACK_ERROR_UNUSED_MEMBER},
        {TRIGGER("'when': 'timer', 'every': 9, 'first': 1, 'warning': ^2, 'actions': [" HEAL "]"),
         "must not be above", PACK_ERROR_WARNING_TOO_LONG},
        {TRIGGER("'when': 'death', 'actions': [{'do': ^'heal', 'amount': 1}]"),
         "choose from summon, disable", PACK_ERROR_INVALID_ACTION},
        {ACTION("{'do': ^'form', 'enemy': 'imp'}, " HEAL), "must be the last",
         PACK_ERROR_INVALID_ACTION},
        {ACTION("{'do': ^'explode'}"), "choose from summon, dash, disable, shield, heal, form",
         PACK_ERROR_UNKNOWN_CHOICE},
        {ACTION("{'do': 'form', 'enemy': 'imp', ^'count': 2}"), "is one of: summon",
         PACK_ERROR_UNUSED_MEMBER},
        {ACTION("^{'do': 'dash', 'speed': 50}"), "needs \"time\"", PACK_ERROR_MISSING_MEMBER},
        {ENEMIES(ACTOR("e", "^" TIMER(0, SUMMON("imp", 1)))),
         "\"e\" could summon without bound: the timer that summons \"imp\" needs \"times\"",
         PACK_ERROR_UNBOUNDED_SUMMON},
        {ENEMIES(ACTOR("e", "^" ON_DEATH(SUMMON("e", 1)))), "leads to another \"e\"",
         PACK_ERROR_UNBOUNDED_SUMMON},
        {ENEMIES(ACTOR("e", "^" AT_HALF(SUMMON("f", 1))) KIND("f", "'children': [{'enemy': 'g'}]")
                     ACTOR("g", AT_HALF(FORM("e")))),
         "summons \"f\", which leads to another \"e\"", PACK_ERROR_UNBOUNDED_SUMMON},
        {ENEMIES(ACTOR("e", AT_HALF(FORM("f")))
                     ACTOR("f", "^" TIMER(1, SUMMON("imp", 1) "," FORM("e")))),
         "\"f\" could summon without bound: it summons \"imp\" in a cycle of forms",
         PACK_ERROR_UNBOUNDED_SUMMON},
        {ENEMIES(KIND("e", "'children': [^{'enemy': 'f'}]") ACTOR("f", AT_HALF(FORM("e")))),
         "\"e\" could split without bound", PACK_ERROR_UNBOUNDED_SUMMON},
        {ENEMIES(ACTOR("e", TIMER(1000, SUMMON("imp", 1000)))), "\"e\" can become 1000001 enemies",
         PACK_ERROR_TOO_MANY_CHILDREN},
        {PACK_WITH("", ACTOR("e", TIMER(10, SUMMON("imp", 100))), ", {'enemy': 'e', 'count': 1000}",
                   ""),
         "releases 1001001", PACK_ERROR_WAVE_TOO_LARGE},
        {PACK_WITH("", "", ", {'enemy': 'imp', ^'stealth': true}", ""), "belongs inside \"traits\"",
         PACK_ERROR_MISPLACED_MEMBER},
        {PACK("'abilities': [^{'key': 'a', 'cooldown': 9}]"), "this ability has no effect",
         PACK_ERROR_NO_EFFECT},
        {PACK("'abilities': [" ZAP ", {'key': ^'zap'}]"), "two abilities",
         PACK_ERROR_DUPLICATE_KEY},
        {ABILITY("'strike': ^{'pierce': 1}"), "this strike has no effect", PACK_ERROR_NO_EFFECT},
        {ABILITY("'strike': ^{'slow': 1}"), "a strike with \"slow\" needs",
         PACK_ERROR_MISSING_STAT},
        {ABILITY("'strike': {^'splash': 1}"), "no strike key", PACK_ERROR_UNKNOWN_MEMBER},
        {ABILITY("'strike': ^{'damage': 1, 'hits-ground': false, 'hits-air': false}"),
         "this strike can hit neither", PACK_ERROR_NO_TARGET_TYPE},
        {ABILITY("'duration': 0, ^'every': 1"), "without \"duration\"", PACK_ERROR_UNUSED_MEMBER},
        {ABILITY("^'boost': {'damage': 1}"), "without \"duration\"", PACK_ERROR_UNUSED_MEMBER},
        {ABILITY("^'limit': 1"), "without \"strike\"", PACK_ERROR_UNUSED_MEMBER},
        {ABILITY("'duration': 2, ^'every': 1, 'boost': {'damage': 1}"), "without \"strike\"",
         PACK_ERROR_UNUSED_MEMBER},
        {ABILITY("'duration': 2, 'boost': {^'income': 1}"), "\"income\" has no effect",
         PACK_ERROR_UNUSED_MEMBER},
        {HERO("^'cost': 1"), "no hero key", PACK_ERROR_UNKNOWN_MEMBER},
        {HERO("'abilities': [^'zap']"), "needs level 2, and this hero's last level is 1",
         PACK_ERROR_UNREACHABLE_LEVEL},
        {HERO("'abilities': ['zap', ^'zap']"), "twice", PACK_ERROR_DUPLICATE_ITEM},
        {HERO("'levels': [{'experience': 5}, {'experience': ^5}]"), "previous level's 5",
         PACK_ERROR_LEVEL_ORDER},
        {HERO("'levels': [^{'experience': 5, 'add': {'damage': 1}}]"), "needs \"rate\"",
         PACK_ERROR_MISSING_STAT},
        {PACK("'rules': {'towers': [^'catapult']}"), "choose from bow",
         PACK_ERROR_UNKNOWN_REFERENCE},
        {PACK("'heroes': [{'key': 'h'}], 'rules': {'towers': [^'h']}"), "no tower \"h\"",
         PACK_ERROR_UNKNOWN_REFERENCE},
        {PACK("'rules': {'goal': {'defeat': 'imp', ^'cash': 5}}"), "either",
         PACK_ERROR_AMBIGUOUS_GOAL},
        {PACK("'rules': {'goal': {^'count': 5}}"), "without \"defeat\"", PACK_ERROR_UNUSED_MEMBER},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_rejected(CASES[i].text, CASES[i].code, CASES[i].expected);
}

/* Inserts `count` items, each a number from 1 between `prefix` and `suffix`, at the @ of `text`. */
static Buffer expand_items(const char *text, const char *prefix, const char *suffix,
                           int32_t count) {
    Buffer result = {};
    const char *marker = strchr(text, '@');
    buffer_append(&result, text, (size_t)(marker - text));
    for (int32_t i = 1; i <= count; i++) buffer_printf(&result, "%s%d%s", prefix, i, suffix);
    buffer_append_string(&result, marker + 1);
    return result;
}

TEST(trait_sets_and_kinds_load_up_to_their_limits) {
    for (int32_t excess = 0; excess <= 1; excess++) {
        Buffer traits = expand_items(PACK_WITH("", "", "@", ""),
                                     "]}, {'groups': [{'enemy': 'imp', 'traits': {'shield': ", "}}",
                                     63 + excess);
        Buffer kinds = expand_items(PACK_WITH("@", "", "", ", 'heroes': [{'key': 'h'}]"),
                                    ", {'cost': 1, 'key': 't", "'}", 62 + excess);
        if (excess) {
            assert_rejected(traits.data, PACK_ERROR_TOO_MANY_TRAIT_SETS, "limit of 63");
            assert_rejected(kinds.data, PACK_ERROR_ITEM_COUNT, "65 towers and heroes");
        } else {
            pack_destroy(load_valid(traits.data));
            pack_destroy(load_valid(kinds.data));
        }
        buffer_free(&traits);
        buffer_free(&kinds);
    }
}

/* Returns a clone whose original is freed, so that AddressSanitizer checks the image's pointers. */
static Pack *load_clone(const char *text) {
    Pack *original = load_valid(text), *clone = pack_clone(original);
    pack_destroy(original);
    return clone;
}

TEST(each_stat_schema_has_exactly_the_stats_of_its_scope) {
    static const struct {
        const ObjectSchema *schema;
        StatScope widest_scope;
        bool is_numeric_only;
    } SCHEMAS[] = {{&MULTIPLY_SCHEMA, STAT_SCOPE_TOWER, true},
                   {&SECOND_SCHEMA, STAT_SCOPE_ATTACK},
                   {&SECOND_ADD_SCHEMA, STAT_SCOPE_ATTACK},
                   {&SECOND_MULTIPLY_SCHEMA, STAT_SCOPE_ATTACK, true},
                   {&STRIKE_SCHEMA, STAT_SCOPE_HIT}};
    for (int i = 0; i < COUNT_OF(SCHEMAS); i++) {
        int32_t count = 0;
        for (const StatInfo *info = STAT_INFO; info < STAT_INFO + STAT_COUNT; info++) {
            bool is_expected = info->scope <= SCHEMAS[i].widest_scope &&
                               (stat_unit_is_numeric(info->unit) || !SCHEMAS[i].is_numeric_only);
            assert_int_equal(schema_has_field(SCHEMAS[i].schema, info->key), is_expected);
            count += is_expected;
        }
        assert_int_equal(SCHEMAS[i].schema->field_count, count);
    }
}

TEST(ranks_change_choices_the_second_attack_and_the_aura) {
    Pack *pack = load_clone(
        PACK_WITH(", {'key': 't', 'cost': 1, 'shot': 'shell', 'builds-on': ['road', 'water'], "
                  "'stats': {'rate': 1, 'range': 3, 'damage-type': 'fire'}, 'aura': {'range': 0.5},"
                  "'branches': [{'ranks': [{'name': 'a', 'cost': 1, 'add': {'damage-type': "
                  "'frost', 'bonus-against': 'slowed', 'bonus-damage': 3}, 'second': {'add': "
                  "{'damage': 4, 'rate': 2, 'range': 1, 'hits-air': true}}},"
                  "{'name': 'b', 'cost': 1, 'second': {'multiply': {'damage': 2.5}}, 'add': "
                  "{'damage-type': 'physical'}}]},"
                  "{'ranks': [{'name': 'c', 'cost': 1, 'aura': {'range': 0.25, 'detect': true}}, "
                  "{'name': 'd', 'cost': 1, 'ability': 'zap'}]}]}",
                  "", "", ", 'abilities': [" ZAP "]"));
    const TowerKind *bow = &pack->towers[0], *tower = &pack->towers[1];
    assert_int_equal(bow->foundation_mask, 0b001);
    assert_int_equal(tower->foundation_mask, 0b110);
    assert_true(stats_are_zero(&bow->aura_stats[3][3]));
    assert_string_equal(tower->second_shot, "shell");
    assert_int_equal(pack->damage_type_count, 3);
    assert_string_equal(pack->damage_types[tower->stats[0][2].values[STAT_DAMAGE_TYPE]], "fire");
    assert_string_equal(pack->damage_types[tower->stats[1][2].values[STAT_DAMAGE_TYPE]], "frost");
    assert_string_equal(pack->damage_types[tower->stats[2][0].values[STAT_DAMAGE_TYPE]],
                        "physical");
    assert_int_equal(tower->stats[2][0].values[STAT_BONUS_AGAINST], CONDITION_SLOWED);

    assert_int_equal(tower->second_stats[0][2].values[STAT_RATE], 0);
    const int32_t *second = tower->second_stats[2][1].values;
    assert_int_equal(second[STAT_DAMAGE], 10);
    assert_int_equal(second[STAT_RATE], 2000);
    assert_int_equal(second[STAT_TARGETS], 1);
    assert_int_equal(second[STAT_DAMAGE_TYPE], 0);
    assert_true(second[STAT_HITS_AIR] && second[STAT_HITS_GROUND]);
    assert_false(tower->stats[2][1].values[STAT_HITS_AIR]);

    TowerStats aura = {.values = {[STAT_RANGE] = FIXED_ONE / 2}};
    assert_memory_equal(&tower->aura_stats[2][0], &aura, sizeof aura);
    aura = (TowerStats){.values = {[STAT_RANGE] = FIXED_ONE * 3 / 4, [STAT_DETECT] = 1}};
    assert_memory_equal(&tower->aura_stats[0][1], &aura, sizeof aura);
    assert_int_equal(tower->branches[1].ranks[0].ability, NO_ABILITY);
    assert_int_equal(tower->branches[1].ranks[1].ability, 0);
    assert_int_equal(tower->branches[1].ranks[2].ability, NO_ABILITY);
    pack_destroy(pack);
}

TEST(traits_and_auras_load_and_equal_wave_traits_share_a_set) {
    Pack *pack = load_clone(
        PACK_WITH("",
                  KIND("e", "'stealth': true, 'shield': 30, 'regen': 2, 'regrow': 1.5, 'resist': "
                            "{'fire': -50, 'physical': 100}, 'aura': {'range': 2.5, 'heal': 3, "
                            "'speed': 40, 'armour': 2, 'conceal': true}"),
                  ", {'enemy': 'e', 'traits': {'flying': true, 'resist': {'fire': 5}}}, {'enemy': "
                  "'e', 'traits': {'shield': 0}}, {'enemy': 'imp', 'traits': {'resist': {'fire': "
                  "5}, 'flying': true}}, {'enemy': 'imp', 'traits': {'flying': true}}",
                  ""));
    const EnemyKind *enemy = &pack->enemies[1];
    EnemyTraits traits = enemy->traits;
    assert_true(traits.stealth && !traits.flying && traits.shield == 30 && traits.regen == 2);
    assert_int_equal(traits.regrow_ticks, 30);
    assert_string_equal(pack->damage_types[1], "fire");
    assert_memory_equal(traits.resistances, ((int16_t[DAMAGE_TYPES_MAX]){100, -50}),
                        sizeof traits.resistances);
    assert_int_equal(enemy->aura.range, 5 * FIXED_HALF);
    assert_true(enemy->aura.heal == 3 && enemy->aura.speed_percent == 40 &&
                enemy->aura.armor == 2 && enemy->aura.conceal);
    assert_int_equal(pack->enemies[0].aura.range, 0);

    static const int32_t EXPECTED_SETS[] = {0, 1, 0, 1, 2};
    for (int i = 0; i < COUNT_OF(EXPECTED_SETS); i++)
        assert_int_equal(pack->maps[0].waves[0].groups[i].trait_set, EXPECTED_SETS[i]);
    assert_int_equal(pack->trait_set_count, 3);
    assert_true(pack->trait_sets[1].flying && pack->trait_sets[1].resistances[1] == 5);
    pack_destroy(pack);
}

TEST(triggers_load_with_their_defaults) {
    Pack *pack = load_clone(ENEMIES(
        ACTOR("e", "{'name': 'Charge', 'when': 'timer', 'every': 4, 'actions': [{'do': 'dash', "
                   "'speed': 80, 'time': 2}]},"
                   "{'when': 'timer', 'every': 4, 'first': 0.5, 'actions': [{'do': 'shield', "
                   "'amount': 7}]}," AT_HALF("{'do': 'summon', 'enemy': 'imp'}") "," ON_DEATH(
                       "{'do': 'disable', 'range': 3, 'time': 1}"))));
    const EnemyTrigger *triggers = pack->enemies[1].triggers;
    assert_string_equal(triggers[0].name, "Charge");
    assert_string_equal(triggers[1].name, "");
    static const int32_t EXPECTED[][4] = {{TRIGGER_TIMER, 80, 80, 30},
                                          {TRIGGER_TIMER, 10, 80, 10},
                                          {TRIGGER_HEALTH, 0, 0, 30},
                                          {TRIGGER_DEATH}};
    static const EnemyAction ACTIONS[] = {
        {ENEMY_ACTION_DASH, .speed_percent = 80, .duration_ticks = 40},
        {ENEMY_ACTION_SHIELD, .amount = 7},
        {ENEMY_ACTION_SUMMON, .count = 1},
        {ENEMY_ACTION_DISABLE, .duration_ticks = 20, .range = 3 * FIXED_ONE}};
    for (int i = 0; i < COUNT_OF(EXPECTED); i++) {
        int32_t actual[] = {triggers[i].event, triggers[i].first_tick, triggers[i].interval_ticks,
                            triggers[i].warning_ticks};
        assert_memory_equal(actual, EXPECTED[i], sizeof actual);
        assert_memory_equal(triggers[i].actions, &ACTIONS[i], sizeof ACTIONS[i]);
    }
    assert_int_equal(triggers[2].health_percent, 50);
    pack_destroy(pack);
}

TEST(population_counts_the_summons_of_every_form_and_the_remains_of_one) {
    Pack *pack = load_valid(ENEMIES(
        KIND("pair", "'children': [{'enemy': 'imp', 'count': 2}]") ACTOR(
            "second",
            TIMER(2, SUMMON("imp", 5)) "," ON_DEATH(SUMMON("imp", 4)) "," AT_HALF(FORM("third")))
            ACTOR("first",
                  TIMER(3, SUMMON("pair", 2)) "," AT_HALF(SUMMON("imp", 1) "," FORM("second")))
                KIND("third", "'children': [{'enemy': 'pair', 'count': 3}]")
                    ACTOR("ping", TIMER(0, FORM("pong"))) ACTOR("pong", TIMER(0, FORM("ping")))));
    /* third: 3 x 2. second: 2 x 5 + max(4, 6). first: 3 x 2 x 2 + 1 + 16. */
    static const int32_t POPULATIONS[] = {1, 2, 16, 29, 6, 1, 1},
                         BASE_FORMS[] = {0, 1, 3, 3, 3, 5, 5};
    for (int i = 0; i < COUNT_OF(POPULATIONS); i++) {
        assert_int_equal(pack->enemies[i].max_population, POPULATIONS[i]);
        assert_int_equal(pack->enemies[i].base_form, BASE_FORMS[i]);
    }
    pack_destroy(pack);
}

TEST(heroes_follow_the_towers_and_their_levels_accumulate) {
    Pack *pack = load_clone(
        PACK("'abilities': [" ZAP
             ", {'key': 'rally', 'cooldown': 2.5, 'aimed': true, 'radius': 3, 'delay': 1, "
             "'duration': 4, 'effect': 'roar', 'boost': {'rate': 0.5}}],"
             "'heroes': [{'key': 'bow', 'speed': 3, 'abilities': ['rally', 'zap'], 'stats': "
             "{'damage': 2, 'rate': 1, 'range': 2},"
             "'levels': [{'experience': 10, 'multiply': {'damage': 2}, 'description': 'Twice'}, "
             "{'experience': 20}, {'experience': 30}, {'experience': 40, 'add': {'damage': 3}}]},"
             "{'key': 'drake', 'like': 'bow', 'abilities': null}]"));
    assert_int_equal(pack->tower_count, 1);
    assert_int_equal(pack_find_hero(pack, "drake"), 1);
    const HeroKind *hero = &pack->heroes[0];
    assert_true(hero->tower_kind == 1 && hero->speed == 3 * FIXED_ONE && hero->level_count == 5);
    assert_true(hero->ability_count == 2 && hero->abilities[0] == 1 && hero->abilities[1] == 0);
    assert_true(hero->levels[0].experience == 0 && hero->levels[4].experience == 40);
    assert_string_equal(hero->levels[0].description, "");
    assert_string_equal(hero->levels[1].description, "Twice");
    const TowerKind *drake = pack_get_hero_tower(pack, 1);
    assert_string_equal(drake->appearance.model, "drake");
    assert_int_equal(pack->heroes[1].ability_count, 0);
    assert_int_equal(drake->stats[0][0].values[STAT_DAMAGE], 2);
    assert_int_equal(drake->stats[0][3].values[STAT_DAMAGE], 4);
    assert_int_equal(drake->stats[1][0].values[STAT_DAMAGE], 10);
    assert_int_equal(drake->stats[3][3].values[STAT_DAMAGE], 10);

    const Ability *zap = &pack->abilities[0], *rally = &pack->abilities[1];
    assert_true(zap->has_strike && !zap->has_boost && !zap->is_aimed && zap->hero_level == 2);
    assert_true(zap->radius == RANGE_WHOLE_MAP && zap->interval_ticks == 20);
    assert_int_equal(zap->strike.values[STAT_TARGETS], 0);
    assert_true(!rally->has_strike && rally->has_boost && rally->is_aimed &&
                rally->hero_level == 1);
    assert_true(rally->cooldown_ticks == 50 && rally->delay_ticks == 20 &&
                rally->duration_ticks == 80);
    assert_int_equal(rally->boost.values[STAT_RATE], 500);
    assert_string_equal(rally->name, "rally");
    assert_string_equal(rally->effect, "roar");
    pack_destroy(pack);
}

TEST(a_copy_drops_the_inherited_members_that_it_makes_inapplicable) {
    Pack *pack =
        load_valid(PACK("'abilities': [{'key': 'a', 'cooldown': 9, 'duration': 4, 'every': 2, "
                        "'limit': 3, 'strike': {'damage': 1}, 'boost': {'damage': 1}},"
                        "{'key': 'once', 'like': 'a', 'duration': 0}, {'key': 'mild', 'like': 'a', "
                        "'strike': null}]"));
    assert_true(!pack->abilities[1].has_boost && pack->abilities[1].target_limit == 3);
    assert_true(!pack->abilities[2].has_strike && pack->abilities[2].has_boost);
    pack_destroy(pack);
}

TEST(rules_name_towers_abilities_and_a_goal) {
    Pack *pack = load_valid(
        PACK_WITH(", {'key': 't', 'cost': 1}", KIND("e", "'boss': true"), "",
                  ", 'abilities': [" ZAP
                  "], 'rules': {'height-range': 15, 'line-of-sight': true, 'early-call': 40, "
                  "'towers': ['t'], 'abilities': ['zap'], 'goal': {'defeat': 'e'}}"));
    const Rules *rules = &pack->maps[0].rules;
    assert_true(rules->height_range_percent == 15 && rules->line_of_sight &&
                rules->early_call_cash == 40);
    assert_true(rules->allowed_towers == 0b10 && rules->keep_abilities == 0b1);
    assert_memory_equal(&rules->goal, (&(Goal){GOAL_DEFEAT, 1, 1}), sizeof(Goal));
    pack_destroy(pack);
    pack = load_valid(PACK("'rules': {'goal': {'cash': 700}}"));
    assert_memory_equal(&pack->maps[0].rules.goal, (&(Goal){GOAL_CASH, 0, 700}), sizeof(Goal));
    assert_true(pack->maps[0].rules.allowed_towers == UINT64_MAX);
    pack_destroy(pack);
}

static bool have_equal_rules_hash(const char *first_text, const char *second_text) {
    Pack *first = load_valid(first_text), *second = load_valid(second_text);
    bool is_equal = first->maps[0].rules_hash == second->maps[0].rules_hash;
    pack_destroy(first);
    pack_destroy(second);
    return is_equal;
}

TEST(the_rules_hash_covers_new_rules_and_omits_their_presentation) {
    assert_true(
        have_equal_rules_hash(ABILITY("'strike': {'damage': 1}"),
                              ABILITY("'strike': {'damage': 1}, 'effect': 'fire', 'name': 'A'")));
    assert_true(have_equal_rules_hash(HERO("'levels': [{'experience': 5}]"),
                                      HERO("'second-shot': 'bird', 'model': 'drake', 'levels': "
                                           "[{'experience': 5, 'description': 'D'}]")));
    assert_false(have_equal_rules_hash(HERO("'levels': [{'experience': 5}]"),
                                       HERO("'levels': [{'experience': 6}]")));
    assert_false(
        have_equal_rules_hash(ENEMY("'resist': {'sound': 5}"), ENEMY("'resist': {'sound': 6}")));
}

/* ---- Inheritance, from a pack that stands for a built-in one ---- */

static const char BASE_PACK[] = PACK_WITH(
    ", {'key': 't', 'cost': 1, 'branches': [{'ranks': [{'name': 'r', 'cost': 1, 'ability': 'zap', "
    "'add': {'range': 1}}, {'name': 'grant', 'cost': 1, 'ability': 'zap'}]},"
    "{'ranks': [{'name': 'grant', 'cost': 1, 'ability': 'zap'}]}]}",
    KIND("e", "'children': [{'enemy': 'f'}], 'triggers': [" AT_HALF(SUMMON("f", 1)) "," AT_HALF(
                  HEAL) "]") KIND("f", "'boss': true"),
    "",
    ", 'abilities': [" ZAP
    "], 'heroes': [{'key': 'h', 'abilities': ['zap'], 'levels': [{'experience': 1}]}],"
    "'rules': {'towers': ['bow', 't'], 'abilities': ['zap'], 'goal': {'defeat': 'f', 'count': 2}}");

static Json *parse_quoted(const char *text, Arena *arena, const char **converted) {
    char *copy = arena_copy_string(arena, text, strlen(text));
    for (char *quote = copy; (quote = strchr(quote, '\''));) *quote = '"';
    *converted = copy;
    return pack_parse_json(copy, strlen(copy), arena, &(Error){});
}

static Pack *load_with_base(const char *text) {
    Arena arena = {};
    EmbeddedFile files[] = {{.name = "base", .length = sizeof BASE_PACK - 1}, {}};
    parse_quoted(BASE_PACK, &arena, &files[0].text);
    PackReader reader = {.arena = &arena, .error = &(Error){}};
    Json *root = parse_quoted(text, &arena, &reader.text);
    assert_true(pack_resolve_inheritance(&reader, root, files, &arena, &(bool){}));
    Buffer merged = {};
    json_write_tree(&(JsonWriter){.output = &merged}, nullptr, root);
    Pack *pack = load_valid(merged.data);
    buffer_free(&merged);
    arena_free(&arena);
    return pack;
}

TEST(without_also_removes_the_inherited_references_to_an_item) {
    Pack *pack = load_with_base(
        "{'key': 'p', 'extends': 'base', 'without': ['towers/bow', 'abilities/zap', 'enemies/f']}");
    assert_true(pack->rules.allowed_towers == 0b1 && !pack->rules.keep_abilities);
    assert_int_equal(pack->rules.goal.kind, GOAL_WAVES);
    assert_int_equal(pack->towers[0].branches[0].ranks[0].ability, NO_ABILITY);
    assert_int_equal(pack->heroes[0].ability_count, 0);
    assert_int_equal(pack->enemies[1].child_group_count, 0);
    assert_int_equal(pack->enemies[1].trigger_count, 1);
    assert_int_equal(pack->enemies[1].triggers[0].actions[0].kind, ENEMY_ACTION_HEAL);
    pack_destroy(pack);
}

TEST(without_removes_emptied_ranks_and_triggers_also_from_a_copy) {
    Pack *pack = load_with_base(
        "{'key': 'p', 'extends': 'base', 'without': ['abilities/zap', 'enemies/f'],"
        "'towers': [{'key': 't2', 'like': 't'}], 'enemies': [{'key': 'e2', 'like': 'e'}]}");
    for (int32_t i = 1; i <= 2; i++) {
        assert_int_equal(pack->towers[i].branches[0].rank_count, 1);
        assert_string_equal(pack->towers[i].branches[0].ranks[0].name, "r");
        assert_int_equal(pack->towers[i].branches[1].rank_count, 0);
        assert_int_equal(pack->enemies[i].trigger_count, 1);
    }
    pack_destroy(pack);
}

TEST(heroes_abilities_and_goals_are_inherited_and_changed) {
    Pack *pack =
        load_with_base("{'key': 'p', 'extends': 'base', 'without': ['heroes'], 'abilities': "
                       "[{'key': 'zap', 'cooldown': 1}], 'rules': {'goal': {'cash': 5}}}");
    assert_int_equal(pack->hero_count, 0);
    assert_true(pack->abilities[0].cooldown_ticks == 20 && pack->abilities[0].has_strike);
    assert_int_equal(pack->rules.goal.kind, GOAL_CASH);
    pack_destroy(pack);
}

TEST(a_borrowed_tower_or_hero_brings_its_abilities_once) {
    Pack *pack = load_with_base(
        PACK_WITH(", {'like': 'base/t'}", "", "", ", 'heroes': [{'like': 'base/h'}]"));
    assert_int_equal(pack->ability_count, 1);
    assert_int_equal(pack->towers[1].branches[0].ranks[0].ability, 0);
    assert_int_equal(pack->heroes[0].ability_count, 1);
    pack_destroy(pack);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_error_has_a_code_a_position_and_a_message),
        cmocka_unit_test(trait_sets_and_kinds_load_up_to_their_limits),
        cmocka_unit_test(each_stat_schema_has_exactly_the_stats_of_its_scope),
        cmocka_unit_test(ranks_change_choices_the_second_attack_and_the_aura),
        cmocka_unit_test(traits_and_auras_load_and_equal_wave_traits_share_a_set),
        cmocka_unit_test(triggers_load_with_their_defaults),
        cmocka_unit_test(population_counts_the_summons_of_every_form_and_the_remains_of_one),
        cmocka_unit_test(heroes_follow_the_towers_and_their_levels_accumulate),
        cmocka_unit_test(a_copy_drops_the_inherited_members_that_it_makes_inapplicable),
        cmocka_unit_test(rules_name_towers_abilities_and_a_goal),
        cmocka_unit_test(the_rules_hash_covers_new_rules_and_omits_their_presentation),
        cmocka_unit_test(without_also_removes_the_inherited_references_to_an_item),
        cmocka_unit_test(without_removes_emptied_ranks_and_triggers_also_from_a_copy),
        cmocka_unit_test(heroes_abilities_and_goals_are_inherited_and_changed),
        cmocka_unit_test(a_borrowed_tower_or_hero_brings_its_abilities_once),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
