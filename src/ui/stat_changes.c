#include "ui/stat_changes.h"

#include "ui/ability_widgets.h"
#include "ui/pack_text.h"
#include "ui/stat_lists.h"
#include "ui/widgets.h"

typedef struct {
    Buffer *out;
    const Pack *pack;
    const char *pending_heading; /* Written before the next item, or nullptr. */
    int32_t item_count;
} ChangeList;

static void begin_item(ChangeList *list) {
    if (list->pending_heading)
        html_append(list->out, "<span class=heading>%s</span> ", list->pending_heading);
    list->pending_heading = nullptr;
    list->item_count++;
}

static void write_value(ChangeList *list, const char *label, const char *value) {
    begin_item(list);
    html_append(list->out, "<span>%s <b>%s</b></span> ", label, value);
}

static void write_change(ChangeList *list, const char *label, const char *before,
                         const char *after) {
    Buffer arrow = {};
    html_append_icon(&arrow, ICON("arrow-right"));
    begin_item(list);
    html_append(list->out, "<span>%s <span>", label);
    /* TRANSLATORS: How an upgrade changes a stat, spoken as "2 to 3". {arrow} is an icon. */
    html_append_message(list->out, MSG("{before}{arrow}<spoken> to </spoken><b>{after}</b>",
                                       ARG_SPOKEN, ARG_TEXT("before", before),
                                       ARG_HTML("arrow", arrow.data), ARG_TEXT("after", after)));
    html_append(list->out, "</span></span> ");
    buffer_free(&arrow);
}

typedef Text StatFormatter(const Pack *pack, Stat stat, int32_t value);

static void write_differences(ChangeList *list, const TowerStats *before, const TowerStats *after,
                              StatFormatter *format) {
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (before->values[stat] != after->values[stat])
            write_change(list, i18n_translate(STAT_INFO[stat].label),
                         format(list->pack, stat, before->values[stat]).text,
                         format(list->pack, stat, after->values[stat]).text);
}

static void write_new_attack(ChangeList *list, const TowerStats *stats) {
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        bool is_target_flag = stat == STAT_HITS_AIR || stat == STAT_HITS_GROUND;
        if (is_target_flag ? stats->values[stat] != STAT_INFO[stat].default_value
                           : stat_list_includes(list->pack, stats, stat))
            write_value(list, i18n_translate(STAT_INFO[stat].label),
                        format_stat_value(list->pack, stat, stats->values[stat]).text);
    }
}

int32_t stat_changes_write(Buffer *out, const Pack *pack, const UnitStats *before,
                           const UnitStats *after, AbilityMask added_abilities) {
    ChangeList list = {out, pack};
    html_append(out, "<span class=changes>");
    write_differences(&list, &before->attacks[ATTACK_MAIN], &after->attacks[ATTACK_MAIN],
                      format_stat_value);

    if (unit_stats_has_attack(before, ATTACK_SECOND)) {
        list.pending_heading = _("Second attack");
        write_differences(&list, &before->attacks[ATTACK_SECOND], &after->attacks[ATTACK_SECOND],
                          format_stat_value);
    } else if (unit_stats_has_attack(after, ATTACK_SECOND)) {
        list.pending_heading = _("New attack");
        write_new_attack(&list, &after->attacks[ATTACK_SECOND]);
    }

    list.pending_heading = C_("tower", "Aura");
    write_differences(&list, &before->aura, &after->aura, format_stat_addend);
    if (before->aura_range != after->aura_range &&
        (unit_stats_has_own_aura_range(before) || unit_stats_has_own_aura_range(after)))
        write_change(&list, _("Radius"),
                     format_stat_value(pack, STAT_RANGE, before->aura_range).text,
                     format_stat_value(pack, STAT_RANGE, after->aura_range).text);

    list.pending_heading = nullptr;
    for (int32_t i = 0; i < pack->ability_count; i++) {
        if (!(added_abilities >> i & 1)) continue;
        begin_item(&list);
        html_append(out, "<span class=granted>");
        ui_write_ability_icon(out, &pack->abilities[i]);
        const char *name = pack_text_translate(pack, pack->abilities[i].name);
        html_append_message(out, MSG("Ability: <b>{ability}</b>", ARG_TEXT("ability", name)));
        html_append(out, "</span> ");
    }
    html_append(out, "</span>");
    return list.item_count;
}

void stat_changes_write_rank(Buffer *out, const Pack *pack, const TowerKind *kind, int32_t branch,
                             int32_t rank_index) {
    int32_t ranks[BRANCH_COUNT] = {};
    ranks[branch] = rank_index;
    UnitStats before = unit_stats_get_listed(kind, ranks);
    ranks[branch]++;
    UnitStats after = unit_stats_get_listed(kind, ranks);
    stat_changes_write(out, pack, &before, &after,
                       stat_changes_get_rank_abilities(&kind->branches[branch].ranks[rank_index]));
}

void stat_changes_write_level(Buffer *out, const Pack *pack, const HeroKind *hero, int32_t level) {
    int32_t ranks[BRANCH_COUNT];
    hero_level_to_ranks(level - 1, ranks);
    UnitStats before = unit_stats_get_listed(&pack->towers[hero->tower_kind], ranks);
    hero_level_to_ranks(level, ranks);
    UnitStats after = unit_stats_get_listed(&pack->towers[hero->tower_kind], ranks);
    stat_changes_write(out, pack, &before, &after,
                       stat_changes_get_level_abilities(pack, hero, level));
}

AbilityMask stat_changes_get_level_abilities(const Pack *pack, const HeroKind *hero,
                                             int32_t level) {
    AbilityMask mask = 0;
    for (int32_t i = 0; i < hero->ability_count; i++)
        if (pack->abilities[hero->abilities[i]].hero_level == level)
            mask |= (AbilityMask)1 << hero->abilities[i];
    return mask;
}
