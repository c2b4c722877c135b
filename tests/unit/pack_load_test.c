/* The packs here are written with ' for ", and a ^ marks where the error must be reported. */
#include "art/models/builtin_models.h"
#include "base/integer_math.h"
#include "defense/load/hero_schema.h"
#include "defense/load/pack_loader.h"
#include "defense/load/pack_schema.h"
#include "support/check.h"
#include "support/marked_pack.h"

#include <string.h>

#define EXTENDING(game, members) "{'key': 'mine', 'extends': '" game "', " members "}"
#define TOWER(members) EXTENDING("isles", "'towers': [{'key': 'new', 'cost': 1, " members "}]")
#define GUN(members) TOWER("'stats': {'damage': 1, 'rate': 1, 'range': 2}, " members)
#define RANK(members) GUN("'branches': [{'ranks': [^{'name': 'r', 'cost': 1, " members "}]}]")
#define ENEMY(members) EXTENDING("isles", "'enemies': [" members "]")
#define MAP(members) EXTENDING("isles", "'maps': [{'key': 'new', " members "}]")
#define ROAD(corners) MAP("'rows': ['...', '...'], 'roads': [{'corners': [" corners "]}]")
#define WAVE(group) EXTENDING("isles", "'waves': [{'groups': [" group "]}]")

TEST(errors_have_a_code_a_position_and_a_message) {
    static const struct {
        const char *text, *expected;
        ErrorCode code;
    } CASES[] = {
        {"^[]", "a pack is an object", PACK_ERROR_NOT_OBJECT},
        {"^{'key': 'a'}", "this pack needs \"towers\"", PACK_ERROR_MISSING_MEMBER},
        {"^{'extends': 'isles'}", "this pack needs \"key\"", PACK_ERROR_MISSING_MEMBER},
        {"{'format': ^2, 'novelty': 1}", "needs a newer Parapet", PACK_ERROR_NEWER_FORMAT},
        {"{'key': ^'My Pack', 'extends': 'isles'}", "lower-case letters, digits and hyphens",
         PACK_ERROR_INVALID_KEY},
        {"{'key': 'a', 'extends': ^'isle'}", "did you mean \"isles\"?",
         PACK_ERROR_UNKNOWN_REFERENCE},
        {EXTENDING("isles", "^'extends': 'maze'"), "\"extends\" is given twice",
         PACK_ERROR_DUPLICATE_MEMBER},
        {EXTENDING("isles", "^'twoers': []"),
         "there is no pack key \"twoers\"; did you mean \"towers\"?", PACK_ERROR_UNKNOWN_MEMBER},
        {EXTENDING("isles", "^'cash': 5"), "\"cash\" belongs inside \"rules\"",
         PACK_ERROR_MISPLACED_MEMBER},
        {EXTENDING("isles", "'name': ^'two\\nlines'"), "one line", PACK_ERROR_CONTROL_CHARACTER},
        {EXTENDING("isles", "'without': [^'towers/mortr']"), "did you mean \"mortar\"?",
         PACK_ERROR_UNKNOWN_REFERENCE},
        {EXTENDING("isles", "'without': [^'orchard']"), "like \"towers/orchard\"",
         PACK_ERROR_INVALID_WITHOUT},
        {"{'key': 'a', 'extends': ^'isles', 'without': ['enemies/rose']}", "no enemy \"rose\"",
         PACK_ERROR_UNKNOWN_REFERENCE},
        {EXTENDING("isles", "'rules': {'lives': ^0}"), "a whole number from 1 to 100000, not 0",
         PACK_ERROR_OUT_OF_RANGE},
        {EXTENDING("isles", "'rules': {'lives': ^2.5}"), "a whole number", PACK_ERROR_OUT_OF_RANGE},
        {EXTENDING("isles", "'rules': {'lives': ^'20'}"), "without quotes", PACK_ERROR_WRONG_TYPE},
        {EXTENDING("isles", "'rules': {'lives': ^null}"), "a whole number", PACK_ERROR_WRONG_TYPE},
        {EXTENDING("isles", "'rules': {'cash': ^1e99}"), "not 1e99", PACK_ERROR_OUT_OF_RANGE},
        {EXTENDING("isles", "'rules': {'slot': ^{'cost': 5}}"), "\"slots\" sets no limit",
         PACK_ERROR_SLOT_WITHOUT_LIMIT},
        {EXTENDING("maze", "'rules': {'growth': {'formula': null}}"), "this map has no waves",
         PACK_ERROR_NO_WAVES},
        {EXTENDING("isles", "'towers': [{'key': 'a'}, {'key': ^'a'}]"),
         "two towers have the key \"a\"", PACK_ERROR_DUPLICATE_KEY},
        {EXTENDING("isles", "'towers': [{'like': 'maze/flak'}, {'like': ^'maze/flak'}]"),
         "two towers", PACK_ERROR_DUPLICATE_KEY},
        {EXTENDING("isles", "'rules': ^{'silver': 90, 'gold': 80}"), "must not be above",
         PACK_ERROR_MEDAL_ORDER},
        {EXTENDING("isles", "'rules': {'growth': {'formula': ^{}}}"), "this formula needs",
         PACK_ERROR_EMPTY_FORMULA},
        {MAP("'rows': ['S.E'], 'levels': ^['000', '000']"),
         "\"levels\" has 2 rows, and the map has 1", PACK_ERROR_ROW_COUNT},
        {MAP("'rows': [^7]"), "each item of \"rows\" must be a text", PACK_ERROR_WRONG_TYPE},
        {TOWER("'like': ^'new'"), "must come earlier", PACK_ERROR_FORWARD_REFERENCE},
        {TOWER("'like': ^'maze/lazer'"), "did you mean \"laser\"?", PACK_ERROR_UNKNOWN_REFERENCE},
        {TOWER("'model': ^'castle'"), "choose from needler, pinwheel", PACK_ERROR_UNKNOWN_CHOICE},
        {TOWER("'colour': ^'red'"), "like \"#e8567c\"", PACK_ERROR_INVALID_COLOR},
        {TOWER("^'color': '#ff0000'"), "did you mean \"colour\"?", PACK_ERROR_UNKNOWN_MEMBER},
        {TOWER("^'damage': 1"), "belongs inside \"stats\"", PACK_ERROR_MISPLACED_MEMBER},
        {TOWER("'walk-through': ^50"), "0, or from 100", PACK_ERROR_OUT_OF_RANGE},
        {TOWER("'stats': {^'reload': 0}"), "did you mean \"rate\"?", PACK_ERROR_UNKNOWN_MEMBER},
        {TOWER("'stats': {'damage': 1, 'rate': ^0}"), "needs \"rate\" above 0",
         PACK_ERROR_MISSING_STAT},
        {TOWER("'stats': {'rate': ^0.0001}"), "the smallest step is 0.001",
         PACK_ERROR_ROUNDS_TO_ZERO},
        {TOWER("'stats': ^{'rate': 1, 'range': 1, 'slow': 5}"), "needs \"slow-time\" above 0",
         PACK_ERROR_MISSING_STAT},
        {TOWER("'stats': ^{'rate': 1, 'range': 1, 'hits-ground': false}"), "neither walkers nor",
         PACK_ERROR_NO_TARGET_TYPE},
        {RANK(""), "this rank changes nothing", PACK_ERROR_EMPTY_RANK},
        {RANK("'add': {'damage': -2}"), "\"damage\" can come to -1", PACK_ERROR_RANK_OUT_OF_RANGE},
        {RANK("'multiply': {'rate': 0}"), "needs \"rate\" above 0", PACK_ERROR_MISSING_STAT},
        {RANK("'multiply': {'rate': 61}"), "\"rate\" can come to 61, outside 0 to 60",
         PACK_ERROR_RANK_OUT_OF_RANGE},
        {RANK("'multiply': {'splash': 2}"), "multiplies \"splash\", which is 0",
         PACK_ERROR_MULTIPLIES_ZERO},
        {ENEMY("{'key': 'rose', 'children': [^{'enemy': 'rose'}]}"), "\"rose\" contains itself",
         PACK_ERROR_CHILD_CYCLE},
        {ENEMY("{'key': 'rose', 'children': [{'enemy': 'plum'}]}"), "contains itself",
         PACK_ERROR_CHILD_CYCLE},
        {ENEMY("{'key': 'rose', 'movement': 'air'}"), "must both fly, or both walk",
         PACK_ERROR_CHILD_MOVEMENT},
        {ENEMY("^{'key': 'a', 'hp': 1, 'speed': 1, 'children': [{'enemy': 'b', 'count': 1000}]},"
               "{'key': 'b', 'like': 'rose', 'children': [{'enemy': 'plum', 'count': 1000}]}"),
         "\"a\" splits into 2000000 enemies", PACK_ERROR_TOO_MANY_CHILDREN},
        {WAVE("{'enemy': ^'rsoe'}"), "there is no enemy \"rsoe\"; did you mean \"rose\"?",
         PACK_ERROR_UNKNOWN_REFERENCE},
        {WAVE("^{'enemy': 'rose', 'count': 5000}"), "ends 4999 seconds into its wave",
         PACK_ERROR_WAVE_TOO_LONG},
        {WAVE("{'enemy': 'plum', 'count': 600000, 'gap': 0}"), "releases 1200000 enemies",
         PACK_ERROR_WAVE_TOO_LARGE},
        {ROAD("[0, 0], ^[2, 1]"), "not connected from [0, 0] to [2, 1]",
         PACK_ERROR_ROAD_DISCONNECTED},
        {ROAD("[0, 0], ^[0, 0]"), "not connected", PACK_ERROR_ROAD_DISCONNECTED},
        {ROAD("[0, 0], ^[3, 0]"), "[3, 0] is off the 3 by 2 map", PACK_ERROR_ROAD_OFF_MAP},
        {ROAD("[0, 0], ^[1]"), "a cell, written [x, y]", PACK_ERROR_WRONG_TYPE},
        {MAP("'rows': ['.^r.'], 'roads': [{'corners': [[0, 0], [2, 0]]}]"), "cell [1, 0] is under",
         PACK_ERROR_ROAD_OBSTRUCTED},
        {MAP("'rows': ['S.E', ^'..']"), "this row has 2 cells, and the map is 3 wide",
         PACK_ERROR_ROW_LENGTH},
        {MAP("'rows': ['S^xE']"), "cell [1, 0] must be one of", PACK_ERROR_INVALID_CELL},
        {MAP("'rows': ['S^#E']"), "drawn as road", PACK_ERROR_MARKER_MISMATCH},
        {MAP("'rows': ['^S~E']"), "no way to an exit", PACK_ERROR_UNREACHABLE_EXIT},
        {MAP("'rows': ^['S..']"), "an exit E", PACK_ERROR_NO_ENDPOINTS},
        {MAP("'rows': ['SSSSSSSS^SE']"), "at most 8 entries", PACK_ERROR_TOO_MANY_ENDPOINTS},
        {MAP("'rows': ['S.E'], 'levels': ['0^40']"), "a level from 0 to 3",
         PACK_ERROR_INVALID_CELL},
        {MAP("'rows': ['SE'], 'waves': [{'groups': [{'enemy': 'rose', 'entry': ^2}]}]"),
         "there is no entry 2", PACK_ERROR_UNKNOWN_ENTRY},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_rejected(CASES[i].text, CASES[i].code, CASES[i].expected);
}

static void assert_too_many(const char *prefix, const char *item, int count, const char *suffix,
                            ErrorCode code, const char *expected) {
    Buffer text = {};
    buffer_append_string(&text, prefix);
    for (int i = 0; i < count; i++) buffer_append_string(&text, item);
    buffer_append_string(&text, suffix);
    assert_rejected(text.data, code, expected);
    buffer_free(&text);
}

TEST(limit_errors_state_the_limit) {
    const char *map = "{'key': 'a', 'extends': 'isles', 'maps': [{'key': 'b', 'rows': [";
    assert_too_many("{", " ", PACK_BYTES_MAX, "}", JSON_ERROR_TOO_LARGE, "the limit is 2097152");
    assert_too_many("", "[", 100000, "", JSON_ERROR_TOO_DEEP, "nested 16 deep");
    assert_too_many(map, "'S.E',", 129, "]}]}", PACK_ERROR_ITEM_COUNT,
                    "from 1 to 128, and has 129");
    assert_too_many("{'towers': [", "{},", 50000, "]}", PACK_ERROR_ITEM_COUNT,
                    "50000 towers, and the limit is 64");
    assert_too_many("{'key': 'a', 'name': '", "塔", 61, "'}", PACK_ERROR_STRING_TOO_LONG,
                    "61 characters, and the limit is 60");
}

static void assert_fields_are_described(const ObjectSchema *schema) {
    for (int32_t i = 0; i < schema->field_count; i++) {
        SchemaField field = schema_get_field(schema, i);
        assert_true(field.label && *field.label && field.help && *field.help);
        const SchemaField *value = field.kind == FIELD_ARRAY ? field.item : &field;
        if (value->kind == FIELD_OBJECT) assert_fields_are_described(value->schema);
    }
}

TEST(every_field_has_a_label_and_help) {
    assert_fields_are_described(&PACK_SCHEMA);
}

TEST(a_new_tower_joins_the_inherited_ones) {
    Pack *pack =
        load_valid(EXTENDING("isles", "'without': ['towers/orchard'], 'rules': {'lives': 7},"
                                      "'towers': [{'key': 'ray', 'like': 'maze/laser', 'cost': 9,"
                                      "'stats': {'damage': 2}}, {'key': 'mortar', 'cost': 5}]"));
    Pack *isles = pack_load_built_in("isles");
    assert_int_equal(pack->tower_count, isles->tower_count);
    assert_int_equal(pack_find_tower(pack, "orchard"), -1);
    const TowerKind *ray = &pack->towers[pack->tower_count - 1], *mortar = &pack->towers[1];
    assert_string_equal(ray->name, "ray");
    assert_string_equal(ray->appearance.model, "laser");
    assert_int_equal(ray->stats[0][0].values[STAT_DAMAGE], 2);
    assert_int_equal(ray->stats[0][0].values[STAT_RANGE], 5 * FIXED_ONE);
    assert_int_equal(mortar->cost, 5);
    assert_memory_equal(mortar->stats, isles->towers[1].stats, sizeof mortar->stats);
    assert_int_equal(pack->rules.difficulties[DIFFICULTY_NORMAL].lives, 7);
    assert_int_equal(pack->rules.prize, isles->rules.prize);

    assert_null(strstr(pack->source, "\"extends\""));
    assert_null(strstr(pack->source, "\"like\""));
    Pack *reloaded = pack_load(pack->source, pack->source_length, &(Error){});
    assert_int_equal(reloaded->fingerprint, pack->fingerprint);
    assert_int_not_equal(isles->fingerprint, pack->fingerprint);
    pack_destroy(reloaded);
    pack_destroy(isles);
    pack_destroy(pack);
}

TEST(a_new_map_comes_first_and_is_laid_out_as_written) {
    Pack *pack = load_valid(MAP("'rows': ['.~.t', '... '], 'levels': ['0003', '....'],"
                                "'roads': [{'corners': [[0, 0], [2, 0], [2, 1]]}]"));
    const Map *map = pack->maps;
    assert_string_equal(map->key, "new");
    assert_int_equal(map->wave_count, 30);
    assert_true(map_get_tile(map, 0, 0)->entry && map_get_tile(map, 2, 1)->exit);
    assert_true(map_get_tile(map, 1, 0)->road && map_get_tile(map, 1, 0)->terrain == TERRAIN_WATER);
    assert_int_equal(map_get_tile(map, 3, 0)->level, 3);
    assert_true(tile_is_buildable(map_get_tile(map, 1, 1)));
    assert_int_equal(map_get_tile(map, 3, 1)->terrain, TERRAIN_SKY);
    pack_destroy(pack);
}

TEST(ranks_add_and_then_multiply_in_any_order_of_purchase) {
    Pack *pack = load_valid(
        GUN("'branches': [{'ranks': [{'name': 'a', 'cost': 1, 'multiply': {'rate': 1.5, 'damage': "
            "3}}]},"
            "{'ranks': [{'name': 'b', 'cost': 1, 'add': {'rate': 1, 'hits-air': true}}]}]"));
    const TowerKind *tower = &pack->towers[pack_find_tower(pack, "new")];
    assert_int_equal(tower->stats[1][0].values[STAT_RATE], 1500);
    assert_int_equal(tower->stats[1][0].values[STAT_HITS_AIR], 0);
    assert_int_equal(tower->stats[1][1].values[STAT_RATE], 3000);
    assert_int_equal(tower->stats[1][1].values[STAT_DAMAGE], 3);
    assert_int_equal(tower->stats[1][1].values[STAT_HITS_AIR], 1);
    pack_destroy(pack);
}

TEST(totals_count_all_that_an_enemy_splits_into) {
    Pack *pack = load_valid(ENEMY("{'key': 'a', 'hp': 5, 'speed': 1, 'lives': 2, 'children':"
                                  "[{'enemy': 'bluebell', 'count': 3}, {'enemy': 'rose'}]}"));
    const EnemyKind *enemy = &pack->enemies[pack_find_enemy(pack, "a")];
    assert_int_equal(enemy->total_hp, 12);
    assert_int_equal(enemy->total_lives, 9);
    assert_int_equal(enemy->max_population, 4);
    pack_destroy(pack);
}

/* Each model of `category` must be a choice in exactly one of `schemas`, which ends with nullptr.
 */
static void assert_models_match(const ObjectSchema *const *schemas, ModelCategory category) {
    int32_t model_count = 0, choice_count = 0;
    for (; builtin_models_get_name(category, model_count); model_count++) {
        const char *name = builtin_models_get_name(category, model_count);
        int32_t match_count = 0;
        choice_count = 0;
        for (const ObjectSchema *const *schema = schemas; *schema; schema++) {
            int32_t index = 0;
            while (strcmp(schema_get_field(*schema, index).key, "model") != 0) index++;
            SchemaField field = schema_get_field(*schema, index);
            for (int32_t i = 0; i < field.maximum; i++, choice_count++)
                match_count += !strcmp(field.choices[i], name);
        }
        assert_int_equal(match_count, 1);
    }
    assert_int_equal(model_count, choice_count);
}

TEST(packs_may_name_exactly_the_models_that_exist) {
    assert_models_match((const ObjectSchema *[]){&TOWER_SCHEMA, &HERO_SCHEMA, nullptr},
                        MODEL_CATEGORY_TOWER);
    assert_models_match((const ObjectSchema *[]){&ENEMY_SCHEMA, nullptr}, MODEL_CATEGORY_ENEMY);
}

TEST(a_short_range_removes_the_inherited_min_range) {
    Pack *pack = load_valid(EXTENDING(
        "isles",
        "'without': ['towers'], 'towers': ["
        "{'key': 'a', 'cost': 1, 'stats': {'damage': 1, 'rate': 1, 'range': 5, 'min-range': 2}},"
        "{'key': 'b', 'like': 'a', 'stats': {'range': 2}},"
        "{'key': 'c', 'like': 'a', 'stats': {'range': 2.5}}]"));
    assert_int_equal(pack->towers[1].stats[0][0].values[STAT_MIN_RANGE], 0);
    assert_int_equal(pack->towers[2].stats[0][0].values[STAT_MIN_RANGE], 2 * FIXED_ONE);
    pack_destroy(pack);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(errors_have_a_code_a_position_and_a_message),
        cmocka_unit_test(limit_errors_state_the_limit),
        cmocka_unit_test(every_field_has_a_label_and_help),
        cmocka_unit_test(a_new_tower_joins_the_inherited_ones),
        cmocka_unit_test(a_new_map_comes_first_and_is_laid_out_as_written),
        cmocka_unit_test(ranks_add_and_then_multiply_in_any_order_of_purchase),
        cmocka_unit_test(totals_count_all_that_an_enemy_splits_into),
        cmocka_unit_test(packs_may_name_exactly_the_models_that_exist),
        cmocka_unit_test(a_short_range_removes_the_inherited_min_range),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
