/* The editor's document: form edits, strokes, history, validation, import and export. */
#include "base/random.h"
#include "features/editor/canvas/stroke.h"
#include "features/editor/document/document_export_job.h"
#include "features/editor/document/document_import_job.h"
#include "features/editor/document/document_template.h"
#include "features/editor/document/field_edit.h"
#include "features/editor/document/field_options.h"
#include "features/editor/document/form_page.h"
#include "features/editor/document/item_references.h"
#include "support/check.h"
#include "support/editor_fixture.h"

#include <string.h>

static Document document;
static EditableMap editable;
static Stroke stroke;
static InlineJobs *jobs;
static DocumentValidator validator;
static Buffer exported;

static const ValidationResult *validate(void) {
    document_validator_submit(&validator, &document);
    inline_jobs_finish(jobs);
    return document_validator_get_result(&validator);
}

static const Pack *load_valid_pack(void) {
    assert_string_equal(validate()->error.message, "");
    return validate()->pack;
}

/* The result is valid until the next call. */
static const FieldRef *get_field(const char *steps) {
    static FieldRef ref;
    ref = fixture_resolve_field(&document, steps);
    return &ref;
}

static const char *get_text(void) {
    return document_get_text(&document)->data;
}

static void commit(void) {
    assert_true(document_commit(&document, MERGE_KEY_NONE));
}

static void set_text(const char *steps, const char *text) {
    field_edit_set_text(&document, get_field(steps), text);
    commit();
}

static void drag(CanvasTool tool, Cell from, Cell to) {
    stroke.tool = tool;
    editable_map_read(&editable, get_field("maps 0")->json);
    stroke_begin(&stroke, &editable, from);
    stroke_move(&stroke, &editable, to);
    editable_map_write(&editable, &document.arena, get_field("maps 0")->json);
    commit();
}

/* Opens a valid document made from the built-in pack `key`. */
static void open_template(const char *key) {
    Pack *base = pack_load_built_in(key);
    assert_true(document_open_template(&document, base, 1));
    pack_destroy(base);
    stroke.road_index = 0;
    stroke.brush = BRUSH_SMALL;
    if (!validate()->pack) drag(TOOL_ROAD, (Cell){0, 2}, (Cell){10, 6});
    assert_non_null(validate()->pack);
}

static bool import_pack(const char *text, Error *error) {
    Buffer output = job_run(&DOCUMENT_IMPORT_JOB, text, strlen(text));
    bool is_open = document_open_imported(&document, &output, error);
    buffer_free(&output);
    return is_open;
}

/* Also checks that the export loads to the document's fingerprint. */
static const char *export_pack(void) {
    Buffer input = {};
    document_export_write_input(&document, &input);
    buffer_free(&exported);
    exported = job_run(&DOCUMENT_EXPORT_JOB, input.data, input.length);
    buffer_free(&input);
    Error error = {};
    Pack *pack = pack_load(exported.data, exported.length, &error);
    assert_string_equal(error.message, "");
    assert_int_equal(pack->fingerprint, load_valid_pack()->fingerprint);
    pack_destroy(pack);
    return exported.data;
}

static void assert_error_at(const char *steps, const char *message_part) {
    const ValidationResult *result = validate();
    assert_null(result->pack);
    assert_contains(result->error.message, message_part);
    assert_true(field_path_equals(&result->error_path, &get_field(steps)->path));
}

TEST(an_export_holds_only_the_differences) {
    open_template("isles");
    set_text("towers 1 cost", "77");
    field_edit_remove(&document, get_field("towers 5"));
    field_edit_remove(&document, get_field("rules hard"));
    commit();
    const char *text = export_pack();
    assert_contains(text, "\"towers/orchard\"");
    assert_contains(text, "null");
    assert_null(strstr(text, "pinwheel"));
    assert_in_range(strlen(text), 1, 1300);
    assert_false(field_edit_move_item(&document, get_field("towers 0"), -1));
    assert_true(field_edit_move_item(&document, get_field("towers 0"), 1));
    commit();
    assert_contains(export_pack(), "pinwheel");
    set_text("rules sell", "");
    assert_null(strstr(export_pack(), "extends"));
}

TEST(an_import_keeps_the_fingerprint) {
    static const char PACK[] =
        "{\"$schema\":\"s.json\",\"key\":\"k\",\"name\":\"\\u5854\",\"extends\":\"classic\","
        "\"without\":[\"maps/gullwing-shore\"],"
        "\"towers\":[{\"key\":\"b\",\"like\":\"maze/laser\"}],"
        "\"rules\":{\"growth\":{\"hp\":1.005}}}";
    Pack *pack = pack_load(PACK, strlen(PACK), &(Error){});
    assert_true(import_pack(PACK, &(Error){}));
    assert_int_equal(load_valid_pack()->fingerprint, pack->fingerprint);
    assert_contains(export_pack(), "\"extends\"");
    Error error = {};
    assert_false(import_pack("{", &error));
    assert_true(error_is_set(&error));
    assert_int_equal(load_valid_pack()->fingerprint, pack->fingerprint);
    pack_destroy(pack);
}

TEST(an_error_is_located_at_its_field_or_cell) {
    open_template("maze");
    set_text("name", "\xE5\xA1\x94\xE5\xA1\x94\xE5\xA1\x94 \"x\"");
    set_text("towers 2 stats rate", "0");
    assert_error_at("towers 2 stats rate", "above 0");
    set_text("towers 2 stats rate", ".5");
    set_text("towers 2 cost", "");
    assert_error_at("towers 2 cost", "whole number");
    set_text("towers 2 cost", "007");
    assert_int_equal(load_valid_pack()->towers[2].cost, 7);
    assert_int_equal(load_valid_pack()->towers[2].stats[0][0].values[STAT_RATE], 500);
    drag(TOOL_ENTRY, (Cell){3, 3}, (Cell){3, 3});
    drag(TOOL_ROCK, (Cell){5, 0}, (Cell){6, 12});
    assert_error_at("maps 0 rows 3", "no way to an exit");
    assert_int_equal(validate()->error_column, 3);
}

TEST(roads_turn_move_shorten_and_bridge) {
    open_template("classic");
    drag(TOOL_ROAD, (Cell){10, 2}, (Cell){12, 3});
    assert_contains(get_text(), "[[0,3],[12,3],[12,6]]");
    drag(TOOL_ROAD, (Cell){12, 6}, (Cell){12, 5});
    drag(TOOL_WATER, (Cell){4, 0}, (Cell){4, 12});
    drag(TOOL_ROCK, (Cell){6, 0}, (Cell){6, 12});
    assert_contains(export_pack(), "\"S###~########.......\"");
    drag(TOOL_CUT, (Cell){7, 3}, (Cell){7, 3});
    assert_contains(get_text(), "[[0,3],[7,3]]");
    drag(TOOL_CUT, (Cell){0, 3}, (Cell){0, 3});
    assert_null(get_field("maps 0 roads")->json);
}

TEST(roads_run_diagonally_fork_and_merge) {
    open_template("classic");
    stroke.road_index = 0;
    drag(TOOL_CUT, (Cell){0, 2}, (Cell){0, 2});
    stroke.uses_diagonals = true;
    drag(TOOL_ROAD, (Cell){0, 2}, (Cell){14, 6});
    assert_contains(get_text(), "[[0,2],[10,2],[14,6]]");
    stroke.junction_mode = JUNCTION_FORK_OR_MERGE;
    stroke.road_index = 1;
    drag(TOOL_ROAD, (Cell){3, 2}, (Cell){5, 4});
    drag(TOOL_ROAD, (Cell){12, 4}, (Cell){12, 4});
    assert_contains(get_text(), "[[0,2],[3,2],[5,4],[12,4],[14,6]]");
    assert_int_equal(load_valid_pack()->maps[0].road_count, 2);
    /* This cell is in the bounding box of a diagonal, but not on it. */
    drag(TOOL_CUT, (Cell){13, 6}, (Cell){13, 6});
    drag(TOOL_CUT, (Cell){11, 3}, (Cell){11, 3});
    assert_contains(get_text(), "[[0,2],[10,2],[11,3]]");
    assert_contains(get_text(), "[12,4],[14,6]]");
    stroke = (Stroke){};
}

TEST(an_obstacle_is_placed_repriced_and_removed) {
    open_template("classic");
    stroke.obstacle_cost = 30;
    drag(TOOL_OBSTACLE, (Cell){2, 1}, (Cell){2, 1});
    drag(TOOL_OBSTACLE, (Cell){3, 1}, (Cell){3, 1});
    drag(TOOL_OBSTACLE, (Cell){0, 2}, (Cell){0, 2});
    stroke.obstacle_cost = 70;
    drag(TOOL_OBSTACLE, (Cell){3, 1}, (Cell){3, 1});
    assert_contains(get_text(), "[{\"at\":[2,1],\"cost\":30},{\"at\":[3,1],\"cost\":70}]");
    assert_int_equal(load_valid_pack()->maps[0].obstacle_count, 2);
    drag(TOOL_OBSTACLE, (Cell){3, 1}, (Cell){3, 1});
    drag(TOOL_GROUND, (Cell){2, 1}, (Cell){2, 1});
    assert_null(get_field("maps 0 obstacles")->json);
}

TEST(a_rule_of_a_map_starts_from_the_value_of_the_pack) {
    open_template("classic");
    set_text("rules lives", "33");
    field_edit_step_number(&document, get_field("maps 0 rules lives"), 1);
    commit();
    assert_int_equal(load_valid_pack()->maps[0].rules.difficulties[DIFFICULTY_NORMAL].lives, 34);
    assert_int_equal(load_valid_pack()->rules.difficulties[DIFFICULTY_NORMAL].lives, 33);
    set_text("maps 0 rules sell", "101");
    assert_error_at("maps 0 rules sell", "from 0 to 100");
    set_text("maps 0 rules sell", "");
    set_text("maps 0 rules lives", "");
    assert_null(get_field("maps 0 rules")->json);
}

TEST(history_merges_steps_and_stays_within_its_limit) {
    open_template("maze");
    assert_false(edit_history_can_step(&document.history, HISTORY_UNDO));
    for (int i = 0; i < 3; i++) {
        field_edit_step_number(&document, get_field("rules lives"), 1);
        assert_true(document_commit(&document, 9));
    }
    document_step_history(&document, HISTORY_UNDO);
    assert_int_equal(load_valid_pack()->rules.difficulties[DIFFICULTY_NORMAL].lives, 10);
    document_step_history(&document, HISTORY_REDO);
    assert_int_equal(load_valid_pack()->rules.difficulties[DIFFICULTY_NORMAL].lives, 13);
    for (int i = 0; i < HISTORY_ENTRIES_MAX + 5; i++) set_text("name", i % 2 ? "a" : "b");
    assert_int_equal(document.history.count, HISTORY_ENTRIES_MAX);
    document_step_history(&document, HISTORY_UNDO);
    set_text("name", "c");
    assert_false(edit_history_can_step(&document.history, HISTORY_REDO));
}

TEST(a_change_past_the_size_limit_is_reverted) {
    open_template("maze");
    uint64_t text_hash = document.text_hash;
    char *description = NEW(char, PACK_BYTES_MAX + 1);
    memset(description, 'a', PACK_BYTES_MAX);
    field_edit_set_text(&document, get_field("description"), description);
    free(description);
    assert_false(document_commit(&document, MERGE_KEY_NONE));
    assert_int_equal(document.text_hash, text_hash);
    assert_null(get_field("description")->json);
    assert_false(edit_history_can_step(&document.history, HISTORY_UNDO));
}

TEST(removing_an_enemy_fixes_the_references_to_it) {
    open_template("isles");
    int32_t enemy_count = load_valid_pack()->enemy_count;
    field_edit_remove(&document, get_field("enemies 1"));
    commit();
    assert_int_equal(load_valid_pack()->enemy_count, enemy_count - 1);
    assert_null(strstr(get_text(), "\"bluebell\""));
    export_pack();
}

static void choose_option(const char *steps, const char *expected) {
    int32_t index = 0;
    while (strcmp(field_options_get(&document, get_field(steps), index), expected) != 0) index++;
    field_edit_choose_option(&document, get_field(steps), index);
    commit();
}

static void add_blank_item(const char *steps) {
    field_edit_add_item(&document, get_field(steps), nullptr);
    commit();
}

static void remove_field(const char *steps) {
    field_edit_remove(&document, get_field(steps));
    commit();
}

static void open_tiny_pack(void) {
    assert_true(document_open(&document, "", TINY_PACK, strlen(TINY_PACK)));
    field_edit_add_item(&document, get_field("enemies"),
                        json_get_item(get_field("enemies")->json, 0));
    commit();
}

TEST(every_choice_of_event_and_action_leaves_a_valid_trigger) {
    static const char *const ACTIONS[] = {"summon", "dash", "disable", "shield", "heal", "form"};
    open_tiny_pack();
    add_blank_item("enemies 0 triggers");
    for (int i = 0; i < COUNT_OF(ACTIONS); i++) {
        choose_option("enemies 0 triggers 0 actions 0 do", ACTIONS[i]);
        assert_int_equal(load_valid_pack()->enemies[0].triggers[0].actions[0].kind, i);
    }
    choose_option("enemies 0 triggers 0 actions 0 do", "summon");
    choose_option("enemies 0 triggers 0 when", "health");
    assert_int_equal(load_valid_pack()->enemies[0].triggers[0].health_percent, 50);
    choose_option("enemies 0 triggers 0 when", "death");
    assert_int_equal(load_valid_pack()->enemies[0].triggers[0].event, TRIGGER_DEATH);
    choose_option("enemies 0 triggers 0 when", "timer");
    assert_int_equal(load_valid_pack()->enemies[0].triggers[0].limit, 3);
}

TEST(references_follow_a_renamed_enemy_and_go_with_a_deleted_one) {
    open_tiny_pack();
    add_blank_item("enemies 0 triggers");
    choose_option("enemies 0 triggers 0 actions 0 do", "form");
    choose_option("rules goal defeat", "imp-2");
    set_text("rules goal count", "4");
    set_text("enemies 1 key", "ogre");
    set_text("enemies 1 key", "imp");
    set_text("enemies 1 key", "");
    const Pack *pack = load_valid_pack();
    assert_string_equal(pack->enemies[pack->enemies[0].triggers[0].actions[0].enemy].key, "ogre");
    assert_string_equal(pack->enemies[pack->rules.goal.enemy].key, "ogre");
    remove_field("enemies 1");
    assert_int_equal(load_valid_pack()->enemies[0].trigger_count, 0);
    assert_int_equal(load_valid_pack()->rules.goal.kind, GOAL_WAVES);
}

TEST(abilities_and_heroes_are_added_linked_renamed_and_deleted) {
    open_tiny_pack();
    for (int i = 0; i < 3; i++) add_blank_item("abilities");
    add_blank_item("heroes");
    add_blank_item("heroes 0 levels");
    add_blank_item("heroes 0 levels");
    add_blank_item("towers 0 branches");
    choose_option("heroes 0 abilities", "my-ability");
    choose_option("heroes 0 abilities", "my-ability-2");
    choose_option("heroes 0 abilities", "my-ability-3");
    choose_option("rules abilities", "my-ability-2");
    choose_option("towers 0 branches 0 ranks 0 ability", "my-ability-2");
    set_text("abilities 1 key", "bow");
    const Pack *pack = load_valid_pack();
    assert_int_equal(pack->heroes[0].levels[2].experience, 200);
    assert_true(pack->heroes[0].abilities[0] == 1 && pack->heroes[0].abilities[1] == 2);
    assert_int_equal(pack->rules.keep_abilities, 0b10);
    assert_int_equal(pack->towers[0].branches[0].ranks[0].ability, 1);
    remove_field("abilities 1");
    pack = load_valid_pack();
    assert_true(pack->heroes[0].ability_count == 1 && !pack->rules.keep_abilities);
    assert_int_equal(pack->towers[0].branches[0].ranks[0].ability, NO_ABILITY);
}

TEST(deleting_an_ability_removes_a_rank_that_has_no_other_effect) {
    open_tiny_pack();
    add_blank_item("abilities");
    add_blank_item("towers 0 branches");
    add_blank_item("towers 0 branches 0 ranks");
    choose_option("towers 0 branches 0 ranks 1 ability", "my-ability");
    remove_field("towers 0 branches 0 ranks 1 add");
    assert_int_equal(load_valid_pack()->towers[0].branches[0].rank_count, 2);
    remove_field("abilities 0");
    assert_int_equal(load_valid_pack()->towers[0].branches[0].rank_count, 1);
}

TEST(a_set_starts_from_its_default_and_keeps_its_minimum_size) {
    open_tiny_pack();
    choose_option("towers 0 builds-on", "water");
    assert_int_equal(load_valid_pack()->towers[0].foundation_mask, 0b011);
    choose_option("towers 0 builds-on", "ground");
    choose_option("towers 0 builds-on", "water");
    assert_int_equal(load_valid_pack()->towers[0].foundation_mask, 0b010);
}

TEST(resistances_offer_the_damage_types_of_the_attacks) {
    open_tiny_pack();
    set_text("towers 0 stats damage-type", "levels");
    choose_option("waves 0 groups 0 traits resist", "levels");
    assert_false(field_is_hidden(get_field("waves 0 groups 0 traits resist 0")));
    set_text("waves 0 groups 0 traits resist 0", "-25");
    set_text("enemies 0 aura heal", "3");
    assert_int_equal(load_valid_pack()->trait_sets[1].resistances[1], -25);
    assert_int_equal(load_valid_pack()->enemies[0].aura.range, 2 * FIXED_ONE);
    remove_field("waves 0 groups 0 traits resist 0");
    assert_null(strstr(get_text(), "traits"));
}

TEST(a_copied_item_brings_its_forms_and_abilities) {
    static const char SOURCE[] =
        "{\"abilities\":[{\"key\":\"zap\",\"cooldown\":1,\"strike\":{\"damage\":1}}],"
        "\"heroes\":[{\"key\":\"h\",\"abilities\":[\"zap\"]}],\"enemies\":["
        "{\"key\":\"a\",\"hp\":1,\"speed\":1,\"triggers\":[{\"when\":\"timer\",\"every\":1,"
        "\"actions\":[{\"do\":\"form\",\"enemy\":\"b\"}]}]},"
        "{\"key\":\"b\",\"hp\":1,\"speed\":1,\"triggers\":[{\"when\":\"timer\",\"every\":1,"
        "\"actions\":[{\"do\":\"form\",\"enemy\":\"a\"}]}]}]}";
    Arena arena = {};
    const Json *source = pack_parse_json(SOURCE, sizeof SOURCE - 1, &arena, &(Error){});
    open_tiny_pack();
    item_references_import(&document, source, &HERO_SCHEMA,
                           json_get_item(json_get_member(source, "heroes"), 0));
    item_references_import(&document, source, &ENEMY_SCHEMA,
                           json_get_item(json_get_member(source, "enemies"), 0));
    arena_free(&arena);
    commit();
    assert_int_equal(pack_find_ability(load_valid_pack(), "zap"), 0);
    assert_int_equal(load_valid_pack()->enemy_count, 4);
}

static void make_random_form_edit(Random *random) {
    FieldRef ref = field_ref_get_root(document.root), child;
    for (int i = 0; i < 12 && (ref.json == document.root || random_next_below(random, 6)); i++)
        if (field_ref_get_child(&child, &ref, random_next_below(random, i % 2 ? 3 : 16)))
            ref = child;
    if (FIELD_REF_HAS_ANY_KEY(&ref, "key", "like", "rows", "levels", "roads", "corners", "extends",
                              "without", "format"))
        return;
    if (ref.field.kind == FIELD_ARRAY)
        field_edit_add_item(&document, &ref, json_get_item(ref.json, 0));
    else if (!random_next_below(random, 4))
        field_edit_remove(&document, &ref);
    else if (ref.field.kind == FIELD_NUMBER)
        field_edit_step_number(&document, &ref, random_next_below(random, 2) ? 1 : -1);
    else
        field_edit_choose_option(&document, &ref, random_next_below(random, 2));
    commit();
}

static Cell choose_random_cell(Random *random) {
    int32_t x = random_next_below(random, BLANK_MAP_WIDTH);
    return (Cell){x, random_next_below(random, BLANK_MAP_HEIGHT)};
}

static void make_random_stroke(Random *random) {
    Cell from = choose_random_cell(random), to = choose_random_cell(random);
    stroke.brush = (Brush)random_next_below(random, BRUSH_COUNT);
    stroke.uses_diagonals = from.x % 2;
    stroke.junction_mode = (JunctionMode)(from.y % JUNCTION_COUNT);
    CanvasTool tool = (CanvasTool)random_next_below(random, TOOL_ENTRY);
    drag(tool == TOOL_LANDMARK && to.x % 2 ? TOOL_OBSTACLE : tool, from, to);
}

TEST(every_valid_random_document_is_exported_exactly) {
    int32_t export_count = 0;
    for (const EmbeddedFile *base = BUILT_IN_PACKS; base->name; base++) {
        Random random = random_make(1, 0);
        open_template(base->name);
        for (int i = 0; i < 80; i++) {
            if (i % 3)
                make_random_form_edit(&random);
            else
                make_random_stroke(&random);
            if (validate()->pack) {
                export_pack();
                export_count++;
            } else {
                document_step_history(&document, HISTORY_UNDO);
            }
        }
    }
    assert_in_range(export_count, 150, 240);
}

static int set_up(void **) {
    jobs = inline_jobs_new();
    validator.jobs = inline_jobs_get_queue(jobs);
    return 0;
}

static int tear_down(void **) {
    document_validator_reset(&validator);
    inline_jobs_free(jobs);
    document_close(&document);
    buffer_free(&exported);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_export_holds_only_the_differences),
        cmocka_unit_test(an_import_keeps_the_fingerprint),
        cmocka_unit_test(an_error_is_located_at_its_field_or_cell),
        cmocka_unit_test(roads_turn_move_shorten_and_bridge),
        cmocka_unit_test(roads_run_diagonally_fork_and_merge),
        cmocka_unit_test(an_obstacle_is_placed_repriced_and_removed),
        cmocka_unit_test(a_rule_of_a_map_starts_from_the_value_of_the_pack),
        cmocka_unit_test(history_merges_steps_and_stays_within_its_limit),
        cmocka_unit_test(a_change_past_the_size_limit_is_reverted),
        cmocka_unit_test(removing_an_enemy_fixes_the_references_to_it),
        cmocka_unit_test(every_choice_of_event_and_action_leaves_a_valid_trigger),
        cmocka_unit_test(references_follow_a_renamed_enemy_and_go_with_a_deleted_one),
        cmocka_unit_test(abilities_and_heroes_are_added_linked_renamed_and_deleted),
        cmocka_unit_test(deleting_an_ability_removes_a_rank_that_has_no_other_effect),
        cmocka_unit_test(a_set_starts_from_its_default_and_keeps_its_minimum_size),
        cmocka_unit_test(resistances_offer_the_damage_types_of_the_attacks),
        cmocka_unit_test(a_copied_item_brings_its_forms_and_abilities),
        cmocka_unit_test(every_valid_random_document_is_exported_exactly),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
