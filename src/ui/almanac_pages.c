#include "ui/almanac_pages.h"

#include "base/integer_math.h"
#include "defense/counters.h"
#include "defense/enemy_traits.h"
#include "ui/ability_widgets.h"
#include "ui/enemy_text.h"
#include "ui/pack_text.h"
#include "ui/stat_changes.h"
#include "ui/stat_lists.h"
#include "ui/widgets.h"

/* Returns the setup of the run in play, or else of a new run at the selected difficulty. */
static GameSetup get_setup(const View *view) {
    if (view->defense) return *defense_get_setup(view->defense);
    return (GameSetup){.difficulty = (Difficulty)view->settings.values[SETTING_DIFFICULTY]};
}

static int32_t get_round(const View *view) {
    return view->defense ? max32(defense_get_current_round(view->defense), 1) : 1;
}

static void write_price(Buffer *out, const View *view, int32_t cost) {
    GameSetup setup = get_setup(view);
    EffectiveRules rules = effective_rules_compute(view_get_pack(view), &setup);
    ui_write_price(out, effective_rules_get_price(&rules, cost));
}

/* Follows the picture in a page's header, and closes it. */
static void write_title(Buffer *out, const char *name, const char *description) {
    html_append(out, "<div class=stack><h3>%s</h3><p class=note>%s</p></div></header>", name,
                description);
}

/* ---- Towers and heroes ---- */

static Text format_foundations(uint32_t mask) {
    static const char *const NAMES[FOUNDATION_COUNT] = {
        NC_("builds on", "ground"), NC_("builds on", "water"), NC_("builds on", "road")};
    const char *names[FOUNDATION_COUNT];
    int32_t count = 0;
    for (int32_t i = 0; i < FOUNDATION_COUNT; i++)
        if (mask >> i & 1) names[count++] = i18n_translate(NAMES[i]);
    /* TRANSLATORS: {cells} is a list, such as "ground or water". */
    return TR("Builds on {cells}.",
              ARG_TEXT("cells", locale_format_list(names, count, LIST_STYLE_OR).text));
}

static void end_rank_card(Buffer *out, const Pack *pack, const char *description) {
    html_append(out, "<span class=note>%s</span></div>", pack_text_translate(pack, description));
}

static void write_branch(Buffer *out, const View *view, int32_t kind, int32_t branch_index) {
    const Pack *pack = view_get_pack(view);
    const UpgradeBranch *branch = &pack->towers[kind].branches[branch_index];
    if (branch->rank_count == 0) return;
    html_append(out, "<div class=stack><h4>%s</h4>", pack_text_translate(pack, branch->name));
    for (int32_t i = 0; i < branch->rank_count; i++) {
        const UpgradeRank *rank = &branch->ranks[i];
        int32_t ranks[BRANCH_COUNT] = {};
        ranks[branch_index] = i + 1;
        html_append(out, "<div class='upgrade well'>");
        ui_write_tower_portrait(out, view, kind, ranks);
        html_append(out, "<span class=name>%s</span>", pack_text_translate(pack, rank->name));
        write_price(out, view, rank->cost);
        stat_changes_write_rank(out, pack, &pack->towers[kind], branch_index, i);
        end_rank_card(out, pack, rank->description);
    }
    html_append(out, "</div>");
}

/* `note` follows the description. */
static void write_unit_header(Buffer *out, const View *view, int32_t index, const char *note) {
    const Pack *pack = view_get_pack(view);
    const TowerKind *kind = &pack->towers[index];
    html_append(out, "<header>");
    ui_write_portrait(out, view, PORTRAIT_TOWER, index);
    html_append(out, "<div class=stack><h3>%s", pack_text_translate(pack, kind->name));
    if (index < pack->tower_count) write_price(out, view, kind->cost);
    html_append(out, "</h3><p class=note>%s %s</p>", pack_text_translate(pack, kind->description),
                note);
    UnitStats stats = unit_stats_get_listed(kind, (int32_t[BRANCH_COUNT]){});
    stat_list_write_unit(out, pack, &stats);
    html_append(out, "</div></header>");
}

void almanac_page_write_tower(Buffer *out, const View *view, int32_t index) {
    uint32_t foundations = view_get_pack(view)->towers[index].foundation_mask;
    write_unit_header(out, view, index,
                      foundations == 1 << FOUNDATION_GROUND ? ""
                                                            : format_foundations(foundations).text);
    if (view_get_pack(view)->towers[index].cost_step)
        html_append(out, "<p class=note>%s</p>",
                    _("Each one on the board raises the price of the next."));
    html_append(out, "<div class=columns>");
    for (int32_t branch = 0; branch < BRANCH_COUNT; branch++)
        write_branch(out, view, index, branch);
    html_append(out, "</div>");
}

static void write_level(Buffer *out, const View *view, const HeroKind *hero, int32_t level) {
    const Pack *pack = view_get_pack(view);
    int32_t ranks[BRANCH_COUNT];
    hero_level_to_ranks(level, ranks);
    html_append(out, "<div class='upgrade well'>");
    ui_write_tower_portrait(out, view, hero->tower_kind, ranks);
    Text experience =
        TR("{amount} experience", ARG_COMPACT("amount", hero->levels[level - 1].experience));
    html_append(out, "<span class=name>%s <small>%s</small></span>",
                ui_format_hero_level(level).text, experience.text);
    stat_changes_write_level(out, pack, hero, level);
    end_rank_card(out, pack, hero->levels[level - 1].description);
}

void almanac_page_write_hero(Buffer *out, const View *view, int32_t index) {
    const Pack *pack = view_get_pack(view);
    const HeroKind *hero = &pack->heroes[index];
    /* TRANSLATORS: {speed} is in cells a second. */
    Text speed = TR("Moves at speed {speed}.",
                    ARG_TEXT("speed", locale_format_decimal(hero->speed, FIXED_ONE).text));
    write_unit_header(out, view, hero->tower_kind, speed.text);
    for (int32_t i = 0; i < hero->ability_count; i++) {
        const Ability *ability = &pack->abilities[hero->abilities[i]];
        html_append(out, "<p class=fact>");
        ui_write_ability_icon(out, ability);
        html_append(out, "<span><b>%s</b> %s</span></p>", pack_text_translate(pack, ability->name),
                    pack_text_translate(pack, ability->description));
    }
    if (hero->level_count == 1) return;
    Text rule =
        TR("A kill that pays gives {own} experience if it is the hero's own, and otherwise "
           "{other}.",
           ARG_INT("own", EXPERIENCE_PER_OWN_KILL), ARG_INT("other", EXPERIENCE_PER_OTHER_KILL));
    html_append(out, "<h4>%s</h4><p class=note>%s</p><div class=columns>", C_("hero", "Levels"),
                rule.text);
    for (int32_t level = 2; level <= hero->level_count; level++)
        write_level(out, view, hero, level);
    html_append(out, "</div>");
}

static void write_unit_chip(Buffer *out, const View *view, int32_t kind, const int32_t *ranks) {
    html_append(out, "<li class=well>");
    ui_write_tower_portrait(out, view, kind, ranks);
    html_append(out, "%s</li>", format_unit_name(view_get_pack(view), kind, ranks).text);
}

/* ---- Abilities ---- */

static void write_granting_units(Buffer *out, const View *view, int32_t ability) {
    const Pack *pack = view_get_pack(view);
    for (int32_t i = 0; i < pack->hero_count; i++) {
        const HeroKind *hero = &pack->heroes[i];
        int32_t level = pack->abilities[ability].hero_level, ranks[BRANCH_COUNT];
        hero_level_to_ranks(level, ranks);
        if (level <= hero->level_count &&
            stat_changes_get_level_abilities(pack, hero, level) >> ability & 1)
            write_unit_chip(out, view, hero->tower_kind, ranks);
    }
    for (int32_t kind = 0; kind < pack->tower_count; kind++) {
        for (int32_t i = 0; i < BRANCH_COUNT; i++) {
            const UpgradeBranch *branch = &pack->towers[kind].branches[i];
            int32_t ranks[BRANCH_COUNT] = {};
            while (ranks[i] < branch->rank_count && branch->ranks[ranks[i]].ability != ability)
                ranks[i]++;
            if (ranks[i]++ < branch->rank_count) write_unit_chip(out, view, kind, ranks);
        }
    }
}

/* Writes a heading and `items` as a list of chips, unless there are none. Frees `items`. */
static void write_chips(Buffer *out, const char *heading, Buffer *items) {
    if (items->length) {
        html_append(out, "<h4>%s</h4><ul class=chips>", heading);
        buffer_append(out, items->data, items->length);
        html_append(out, "</ul>");
    }
    buffer_free(items);
}

void almanac_page_write_ability(Buffer *out, const View *view, int32_t index) {
    const Pack *pack = view_get_pack(view);
    const Ability *ability = &pack->abilities[index];
    html_append(out, "<header><span class='portrait symbol'>");
    ui_write_ability_icon(out, ability);
    html_append(out, "</span>");
    write_title(out, pack_text_translate(pack, ability->name),
                pack_text_translate(pack, ability->description));
    html_append(out, "<p>%s %s</p>",
                ability->is_aimed ? _("You aim it at a cell.") : _("It needs no aim."),
                TR("Its cooldown passes only during a {wave}.",
                   ARG_TEXT("wave", pack_text_get_term(pack, PACK_TERM_WAVE)))
                    .text);
    stat_list_write_ability(out, pack, ability);

    Buffer sources = {};
    int32_t keep_map_count = 0;
    for (int32_t i = 0; i < pack->map_count; i++)
        keep_map_count += (int32_t)(pack->maps[i].rules.keep_abilities >> index & 1);
    if (keep_map_count) {
        html_append(&sources, "<li class=well><span class='portrait symbol'>");
        html_append_icon(&sources, ICON("castle"));
        html_append(&sources, "</span>%s</li>",
                    keep_map_count == pack->map_count ? _("The keep")
                                                      : _("The keep, on some maps"));
    }
    write_granting_units(&sources, view, index);
    write_chips(out, C_("ability", "Granted by"), &sources);
}

/* ---- Enemies ---- */

static void write_children(Buffer *out, const View *view, const EnemyKind *enemy) {
    if (enemy->child_group_count == 0) return;
    /* TRANSLATORS: Heading of the enemies that this one releases when it is destroyed. */
    html_append(out, "<h4>%s</h4><div class=children>", _("Splits into"));
    for (int32_t i = 0; i < enemy->child_group_count; i++) {
        const ChildGroup *group = &enemy->children[i];
        ui_begin_button(out,
                        &(Button){.action = {.kind = ACTION_SELECT_ENTRY, .value = group->enemy}});
        ui_write_portrait(out, view, PORTRAIT_ENEMY, group->enemy);
        html_append(out, "%s %s</button>",
                    enemy_text_format_name(view_get_pack(view), group->enemy).text,
                    ui_format_count(group->count).text);
    }
    html_append(out, "</div>");
}

static void write_phase(Buffer *out, const View *view, int32_t kind) {
    const Pack *pack = view_get_pack(view);
    EnemyProfile profile = enemy_profile_make(pack, get_setup(view), get_round(view), kind, 0);
    stat_list_write_enemy(out, pack, &profile.kind);
    enemy_text_write_facts(out, pack, &profile);
    write_children(out, view, &profile.kind);
}

void almanac_page_write_enemy(Buffer *out, const View *view, int32_t index) {
    const Pack *pack = view_get_pack(view);
    int32_t phases[ENEMY_KINDS_MAX];
    int32_t phase_count = enemy_profile_list_phases(pack, index, phases);
    for (int32_t i = 0; i < phase_count; i++) {
        const EnemyKind *enemy = &pack->enemies[phases[i]];
        html_append(out, "<section class=stack><header%s>", i > 0 ? " class=phase" : "");
        ui_write_portrait(out, view, PORTRAIT_ENEMY, phases[i]);
        write_title(out, enemy_text_format_name(pack, phases[i]).text,
                    pack_text_translate(pack, enemy->description));
        write_phase(out, view, phases[i]);
        html_append(out, "</section>");
    }
    if (phase_count > 1)
        html_append(
            out, "<p class=note>%s</p>",
            _("Each phase starts with the fraction of its hit points that the last one had."));
    /* TRANSLATORS: When an enemy has the statistics above, as in "Hard, round 12". */
    Text caption = TR("{difficulty}, {wave} {round}",
                      ARG_TEXT("difficulty", ui_get_difficulty_label(get_setup(view).difficulty)),
                      ARG_TEXT("wave", pack_text_get_term(pack, PACK_TERM_WAVE)),
                      ARG_INT("round", get_round(view)));
    html_append(out, "<p class=note>%s</p>", caption.text);
}

/* ---- Traits ---- */

/* Returns the traits that `kind` has, or gives to itself or to others. */
static TraitMask find_kind_traits(const Pack *pack, int32_t kind) {
    const EnemyKind *enemy = &pack->enemies[kind];
    TraitMask traits = enemy_traits_combine(pack, kind, 0).mask |
                       (TraitMask)enemy->aura.conceal << TRAIT_STEALTH |
                       (TraitMask)(enemy->aura.armor > 0) << TRAIT_ARMORED;
    for (int32_t i = 0; i < enemy->trigger_count; i++)
        for (int32_t j = 0; j < enemy->triggers[i].action_count; j++)
            if (enemy->triggers[i].actions[j].kind == ENEMY_ACTION_SHIELD)
                traits |= 1U << TRAIT_SHIELDED;
    return traits;
}

TraitMask almanac_page_find_traits(const Pack *pack) {
    TraitMask traits = 0;
    for (int32_t kind = 0; kind < pack->enemy_count; kind++) traits |= find_kind_traits(pack, kind);
    for (int32_t set = 1; set < pack->trait_set_count; set++)
        traits |= enemy_traits_combine(pack, 0, set).mask;
    return traits;
}

static void write_counters(Buffer *out, const View *view, const char *heading,
                           const CounterTower *towers, int32_t count) {
    Buffer items = {};
    for (int32_t i = 0; i < count; i++)
        write_unit_chip(&items, view, towers[i].kind, towers[i].ranks);
    write_chips(out, heading, &items);
}

static void write_answers(Buffer *out, const View *view, Trait trait) {
    const Pack *pack = view_get_pack(view);
    CounterTower towers[TOWER_KINDS_MAX];
    for (int32_t type = 0; trait == TRAIT_RESISTANT && type < pack->damage_type_count; type++) {
        /* TRANSLATORS: Heading of the towers that deal a type of damage, such as "fire". */
        Text heading =
            TR("Deal {type} damage", ARG_TEXT("type", pack_text_get_damage_type(pack, type)));
        write_counters(out, view, heading.text, towers,
                       counters_list_damage_dealers(pack, type, towers));
    }
    int32_t armor = 1;
    for (int32_t kind = 0; trait == TRAIT_ARMORED && kind < pack->enemy_count; kind++)
        armor = max32(armor, defense_scale_enemy(pack, get_setup(view), 1, kind).armor);
    /* TRANSLATORS: Headings of the towers and heroes that counter a trait. */
    Text heading = trait == TRAIT_ARMORED
                       ? TR("Answers to armour {amount}", ARG_COMPACT("amount", armor))
                       : text_from_string(C_("trait", "Answers"));
    write_counters(out, view, heading.text, towers,
                   counters_list_answers(pack, trait, armor, towers));
}

void almanac_page_write_trait(Buffer *out, const View *view, int32_t index) {
    const Pack *pack = view_get_pack(view);
    TraitText text = enemy_text_get_trait((Trait)index);
    html_append(out, "<header><span class='portrait symbol'>");
    html_append_icon(out, text.icon);
    html_append(out, "</span>");
    write_title(out, text.name, text.rule);
    html_append(out, "<p>%s</p>", text.advice);
    write_answers(out, view, (Trait)index);

    Buffer enemies = {};
    EnemyKindMask listed_forms = 0;
    for (int32_t kind = 0; kind < pack->enemy_count; kind++) {
        EnemyKindMask form = (EnemyKindMask)1 << pack->enemies[kind].base_form;
        if (listed_forms & form || !(find_kind_traits(pack, kind) >> index & 1)) continue;
        listed_forms |= form;
        html_append(&enemies, "<li class=well>");
        ui_write_portrait(&enemies, view, PORTRAIT_ENEMY, kind);
        html_append(&enemies, "%s</li>", enemy_text_format_name(pack, kind).text);
    }
    /* TRANSLATORS: Heading of the enemies that have a trait, or give it to others. */
    write_chips(out, C_("trait", "Comes with"), &enemies);
}
