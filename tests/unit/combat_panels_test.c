/* What the inspector, the almanac and the wave preview say about traits, auras, heroes and
 * abilities. The expected strings are worked out by hand from the pack below. */
#include "support/check.h"
#include "support/defense_fixture.h"
#include "support/test_catalog.h"
#include "ui/almanac.h"
#include "ui/inspector.h"
#include "ui/pack_text.h"
#include "ui/wave_preview_panel.h"

#include <string.h>

/* Hit points double with each wave. Cell 2, 0 is one level high, and there is no water. */
static const char PACK[] =
    "'health-bars': false,"
    "'rules': {'height-range': 50, 'early-call': 10, 'abilities': ['rush'], 'growth': {'hp': 2}},"
    "'abilities': ["
    " {'key': 'rush', 'name': 'Rush', 'cooldown': 9, 'duration': 5, 'boost': {'haste': 50}},"
    " {'key': 'bomb', 'name': 'Bomb', 'cooldown': 20, 'aimed': true, 'radius': 2, 'level': 2,"
    "  'duration': 3, 'every': 0.5, 'strike': {'damage': 7, 'damage-type': 'fire'}}],"
    "'towers': ["
    " {'key': 'gun', 'name': 'Gun', 'cost': 10, 'stats': {'damage': 1, 'rate': 2, 'range': 2},"
    "  'branches': [{'ranks': [{'name': 'Torch', 'cost': 5, 'ability': 'bomb',"
    "   'add': {'range': 1, 'damage-type': 'fire', 'bonus-against': 'boss', 'bonus-damage': 8},"
    "   'second': {'add': {'damage': 3, 'rate': 1, 'range': 4, 'hits-air': true}}},"
    "   {'name': 'Sight', 'cost': 5, 'second': {'add': {'damage': 2}}}]}]},"
    " {'key': 'lamp', 'name': 'Lamp', 'cost': 50, 'stats': {'range': 3, 'haste': 25},"
    "  'aura': {'range': 1, 'income': 4}, 'branches': [{'ranks': [{'name': 'Mirror', 'cost': 5,"
    "   'aura': {'range': 0.5, 'detect': true}}]}]},"
    " {'key': 'boat', 'name': 'Boat', 'cost': 1, 'builds-on': ['water'],"
    "  'stats': {'damage': 1, 'rate': 1, 'range': 2, 'hits-air': true}},"
    " {'key': 'flak', 'name': 'Flak', 'cost': 12,"
    "  'stats': {'damage': 1, 'rate': 1, 'range': 2, 'hits-air': true, 'hits-ground': false}}],"
    "'heroes': [{'key': 'ace', 'name': 'Ace', 'abilities': ['bomb'],"
    "  'stats': {'damage': 1, 'rate': 1, 'range': 2},"
    "  'levels': [{'experience': 40, 'description': 'Sharper.', 'add': {'detect': true}}]}],"
    "'enemies': ["
    " {'key': 'a', 'name': 'Ant', 'description': 'Small.', 'hp': 5, 'speed': 1},"
    " {'key': 'late', 'name': 'King', 'hp': 500, 'speed': 1, 'flying': true},"
    " {'key': 'king', 'name': 'King', 'hp': 500, 'speed': 1, 'shield': 30, 'regen': 1,"
    "  'resist': {'fire': -50, 'physical': 25}, 'aura': {'range': 2.5, 'heal': 3},"
    "  'triggers': ["
    "   {'name': 'Call', 'when': 'timer', 'every': 8, 'first': 3, 'times': 2,"
    "    'actions': [{'do': 'summon', 'enemy': 'a', 'count': 6}, {'do': 'heal', 'amount': 40}]},"
    "   {'when': 'timer', 'every': 30, 'first': 1,"
    "    'actions': [{'do': 'disable', 'range': 200, 'time': 2.5}]},"
    "   {'when': 'health', 'below': 50, 'actions': [{'do': 'form', 'enemy': 'late'}]}]}],"
    "'maps': [{'key': 'm', 'rows': ['........', '........', '........'],"
    " 'levels': ['00100000', '00000000', '00000000'], 'roads': [{'corners': [[0, 2], [7, 2]]}],"
    " 'waves': [{'groups': [{'enemy': 'a'}]}, {'groups': [{'enemy': 'a'}]},"
    "  {'groups': [{'enemy': 'a', 'traits': {'stealth': true, 'shield': 5}}]},"
    "  {'groups': [{'enemy': 'king'}]}, {'groups': [{'enemy': 'king'}]}]}]";

static DefenseFixture fixture;
static View view;
static Buffer text;

static int set_up(void **) {
    fixture_init_with_hero(&fixture, PACK, 1);
    view_init(&view);
    view.defense = fixture.game;
    return 0;
}

static int tear_down(void **) {
    fixture_free(&fixture);
    buffer_free(&text);
    return 0;
}

/* Returns the text of a panel, with one space for each run of tags and spaces. */
static const char *render_text(PanelWriter *write) {
    Buffer markup = {};
    write(&markup, &view);
    buffer_truncate(&text, 0);
    bool is_in_tag = false;
    for (const char *next = buffer_get_string(&markup); *next; next++) {
        is_in_tag |= *next == '<';
        if (!is_in_tag && *next != ' ')
            buffer_append(&text, next, 1);
        else if (text.length && text.data[text.length - 1] != ' ')
            buffer_append_string(&text, " ");
        is_in_tag &= *next != '>';
    }
    buffer_free(&markup);
    return buffer_get_string(&text);
}

static void build_and_select(const char *key, int32_t x, int32_t y) {
    view.selection = fixture_build_tower(&fixture, key, x, y)->cell;
    view.has_selection = true;
}

static const char *render_preview(int32_t round) {
    fixture_apply(&fixture, make_amount_command(COMMAND_ROUND, round));
    return render_text(wave_preview_panel_write);
}

static const char *render_almanac(int32_t tab, int32_t entry) {
    view.tab = tab;
    view.entry = entry;
    return render_text(almanac_write_dialog);
}

TEST(the_inspector_resolves_stats_and_names_what_raised_them) {
    fixture_build_tower(&fixture, "lamp", 3, 0);
    build_and_select("gun", 2, 0);
    /* The range is (2 + 1) * 150%, and the rate 2 * 125%. */
    assert_contains(render_text(inspector_write_body),
                    "Damage 1 Rate 2.5/s Range 4.5 Income 4 Hits Ground "
                    "From Lamp Range +1 Rate +25% Income +4 From high ground Range +50% ");
    fixture_apply(&fixture, (Command){.kind = COMMAND_WAVE});
    fixture_apply(&fixture, make_cell_command(COMMAND_CAST, NO_AIM, NO_AIM, 0));
    assert_contains(render_text(inspector_write_body), "Rate 3.5/s");
    assert_contains(text.data, "From Rush Rate +50% ");

    /* A tower without an attack gains nothing from the zone. */
    view.selection = (Cell){3, 0};
    assert_contains(render_text(inspector_write_body),
                    "Range 3 Hastens others 25% Aura Range +1 Income +4 ");
    assert_null(strstr(text.data, "From"));
    assert_contains(text.data, "Aura Range +1 to +1.5 Sees stealth No to Yes ");
}

TEST(an_upgrade_lists_every_change_by_name) {
    build_and_select("gun", 2, 0);
    assert_contains(render_text(inspector_write_body),
                    "Range 3 to 4.5 Damage type Physical to Fire Bonus against None to Bosses "
                    "Bonus damage 0 to 8 "
                    "New attack Damage 3 Rate 1/s Range 6 Hits fliers Yes Ability: Bomb ");
    fixture_apply(&fixture, make_cell_command(COMMAND_UPGRADE, 2, 0, 0));
    assert_contains(render_text(inspector_write_body),
                    "Damage type Fire Bonus against Bosses Bonus damage 8 Hits Ground "
                    "Second attack Damage 3 Rate 1/s Range 6 Hits Ground and air ");
    assert_contains(text.data, "Bomb Ready for the next wave");
    assert_contains(text.data, "Sight 5 Second attack Damage 3 to 5 ");
}

TEST(a_disabled_tower_shows_the_time_left) {
    build_and_select("gun", 7, 0);
    fixture_spawn_enemies(&fixture, "king", 1);
    fixture_advance(&fixture, 25);
    assert_string_equal(render_text(inspector_write_totals), "Disabled for 3 s ");
    fixture_advance(&fixture, 50);
    assert_null(strstr(render_text(inspector_write_totals), "Disabled"));
}

TEST(the_hero_shows_its_stats_abilities_and_next_level) {
    view.aim.kind = AIM_KIND_HERO;
    assert_contains(render_text(inspector_write_body), "Range 2 ");
    assert_null(strstr(text.data, "Targeting"));
    fixture_apply(&fixture, make_cell_command(COMMAND_MOVE, 2, 0, 0));
    assert_contains(render_text(inspector_write_body),
                    "Range 3 Hits Ground From high ground Range +50% Bomb Unlocks at hero level 2 "
                    "Next: level 2 Sharper. Sees stealth No to Yes Ability: Bomb ");
    assert_contains(text.data, "Targeting: First");
}

TEST(the_preview_names_traits_and_the_towers_that_could_answer_them) {
    assert_null(strstr(render_preview(3), "Nothing built"));
    uint64_t empty_board_hash = wave_preview_panel_hash_inputs(&view);
    fixture_build_tower(&fixture, "gun", 4, 0);
    assert_int_not_equal(wave_preview_panel_hash_inputs(&view), empty_board_hash);
    /* The shield has doubled twice. */
    assert_contains(render_preview(3), "Ant ×1 Stealth Shield 20 ");
    assert_contains(text.data, "Nothing built answers Stealth (Ant). Try Lamp (Mirror). ");
    /* The Boat is the cheapest, but this map has no water. */
    assert_contains(render_preview(4),
                    "Nothing built answers Flying (King, phase 2). Try Flak or Gun (Torch). ");
    fixture_apply(&fixture, make_cell_command(COMMAND_UPGRADE, 4, 0, 0));
    assert_null(strstr(render_preview(4), "Nothing built"));
}

TEST(the_preview_moves_on_with_each_early_call) {
    for (int32_t round = 2; round <= 4; round++) {
        fixture_apply(&fixture, (Command){.kind = COMMAND_WAVE});
        assert_contains(render_text(wave_preview_panel_write),
                        text_format("Next: wave %d ", round).text);
    }
    assert_int_equal(defense_get_running_wave_count(fixture.game), 3);
    assert_contains(text.data, "King ×1 Shield 240 Regeneration Resistance Aura Special moves ");
}

TEST(the_preview_includes_the_armor_of_a_modifier) {
    fixture_free(&fixture);
    fixture_init_built_in(&fixture, "isles",
                          (GameSetup){.sandbox = true, .modifier = MODIFIER_IRONCLAD});
    view.defense = fixture.game;
    /* The Ironbuds of this round list armor 2. */
    assert_contains(render_preview(13), "Armour 3 ");
}

TEST(an_enemy_or_an_added_trait_is_introduced_once) {
    assert_contains(render_preview(1), "New: Ant Small. ");
    assert_null(strstr(render_preview(2), "New:"));
    assert_contains(render_preview(3), "New: Stealth and Shield ");
    const char *card =
        strstr(render_preview(4), "New: King A shield absorbs the first 240 damage.");
    assert_non_null(card);
    assert_null(strstr(card + 1, "New:"));
    assert_null(strstr(render_preview(5), "New:"));
}

TEST(the_almanac_describes_a_boss_as_one_entry_with_scaled_amounts) {
    fixture_apply(&fixture, make_amount_command(COMMAND_ROUND, 2));
    assert_contains(render_almanac(1, 1), "Abilities Ant King King Hit points 1,000 ");
    assert_contains(text.data,
                    "A shield absorbs the first 60 damage. Regains 2 hit points a second. "
                    "Takes 25% less physical damage. Takes 50% more fire damage. "
                    "Heals others within range 2.5 by 6 hit points a second. "
                    "Call After 3 s and then every 8 s, up to 2 times: Summons Ant ×6. "
                    "Regains 80 hit points. "
                    "After 1 s and then every 30 s: Disables all towers for 2.5 s. "
                    "At 50% of its hit points: Enters phase 2. King, phase 2 ");
    assert_contains(text.data, "Only attacks that hit fliers can reach it.");
}

TEST(the_almanac_lists_the_answers_to_each_trait_of_the_pack) {
    assert_contains(render_almanac(2, TRAIT_FLYING),
                    "Abilities Flying Stealth Shield Regeneration Resistance Aura Special moves ");
    assert_contains(text.data, "Answers Boat Flak Gun (Torch) Comes with King, phase 2 ");
    assert_contains(render_almanac(2, TRAIT_STEALTH), "Answers Lamp (Mirror) Ace (level 2) ");
    assert_contains(render_almanac(2, TRAIT_RESISTANT), "Deal fire damage Gun (Torch) ");
}

TEST(the_almanac_has_heroes_and_abilities) {
    assert_contains(render_almanac(0, 2), "Builds on water.");
    assert_contains(render_almanac(3, 0),
                    "Level 2 40 experience Sees stealth No to Yes Ability: Bomb Sharper. ");
    assert_contains(
        render_almanac(4, 1),
        "Cooldown 20 s Radius 2 Lasts 3 s Strikes every 0.5 s Damage 7 Damage type Fire "
        "Sees stealth Yes Hits Ground and air Granted by Ace (level 2) Gun (Torch) ");
    assert_contains(render_almanac(4, 0), "Boosts towers Rate +50% Granted by The keep ");
}

TEST(a_damage_type_is_translated_only_for_a_built_in_pack) {
    static const TestTranslation ENTRIES[] = {{"test\004Fire", "Feuer"}, {"test\004fire", "feuer"}};
    test_catalog_install(ENTRIES, COUNT_OF(ENTRIES));
    assert_string_equal(pack_text_get_damage_label(fixture.pack, 1).text, "Fire");
    fixture.pack->is_built_in = true;
    assert_string_equal(pack_text_get_damage_label(fixture.pack, 1).text, "Feuer");
    assert_string_equal(pack_text_get_damage_type(fixture.pack, 1), "feuer");
    i18n_unload_catalog();
}

#define PANEL_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        PANEL_TEST(the_inspector_resolves_stats_and_names_what_raised_them),
        PANEL_TEST(an_upgrade_lists_every_change_by_name),
        PANEL_TEST(a_disabled_tower_shows_the_time_left),
        PANEL_TEST(the_hero_shows_its_stats_abilities_and_next_level),
        PANEL_TEST(the_preview_names_traits_and_the_towers_that_could_answer_them),
        PANEL_TEST(the_preview_moves_on_with_each_early_call),
        PANEL_TEST(the_preview_includes_the_armor_of_a_modifier),
        PANEL_TEST(an_enemy_or_an_added_trait_is_introduced_once),
        PANEL_TEST(the_almanac_describes_a_boss_as_one_entry_with_scaled_amounts),
        PANEL_TEST(the_almanac_lists_the_answers_to_each_trait_of_the_pack),
        PANEL_TEST(the_almanac_has_heroes_and_abilities),
        PANEL_TEST(a_damage_type_is_translated_only_for_a_built_in_pack),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
