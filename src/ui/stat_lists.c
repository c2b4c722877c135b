#include "ui/stat_lists.h"

#include "base/integer_math.h"
#include "defense/boost_origins.h"
#include "ui/pack_text.h"
#include "ui/widgets.h"

int64_t stat_list_rate_tower(const TowerStats *stats) {
    int64_t damage_thousandths = (int64_t)stats->values[STAT_DAMAGE] * stats->values[STAT_RATE];
    return amount_scale(damage_thousandths, stats->values[STAT_RANGE], INT64_C(1000) * FIXED_ONE);
}

int64_t stat_list_rate_enemy(int32_t hp, Fixed speed) {
    return ((int64_t)hp * speed + FIXED_HALF) / FIXED_ONE;
}

static bool has_fliers(const Pack *pack) {
    for (int32_t i = 0; i < pack->enemy_count; i++)
        if (pack->enemies[i].movement == MOVE_AIR || pack->enemies[i].traits.flying) return true;
    for (int32_t i = 0; i < pack->trait_set_count; i++)
        if (pack->trait_sets[i].flying) return true;
    return false;
}

static bool has_line_of_sight(const Pack *pack) {
    for (int32_t i = 0; i < pack->map_count; i++)
        if (pack->maps[i].rules.line_of_sight) return true;
    return false;
}

/* The projectile stats are visible on the board, and the two target flags make one item. */
bool stat_list_includes(const Pack *pack, const TowerStats *stats, Stat stat) {
    return stats->values[stat] != STAT_INFO[stat].default_value && stat != STAT_SHOT_SPEED &&
           stat != STAT_IMPACT_RADIUS && stat != STAT_HITS_GROUND && stat != STAT_HITS_AIR &&
           (stat != STAT_LOBBED || has_line_of_sight(pack));
}

static void write_targets(Buffer *out, const TowerStats *stats) {
    bool hits_air = stats->values[STAT_HITS_AIR] && !stats->values[STAT_TRAPS];
    const char *targets = hits_air ? C_("tower targets", "Air") : C_("tower targets", "Nothing");
    if (stats->values[STAT_HITS_GROUND])
        targets = hits_air ? C_("tower targets", "Ground and air") : C_("tower targets", "Ground");
    /* TRANSLATORS: A verb, which labels the kinds of enemy that a tower can hit. */
    ui_write_stat(out, _("Hits"), targets);
}

/* `heading` may be nullptr. */
static void begin_list(Buffer *out, const char *heading) {
    html_append(out, "<dl class=stats>");
    if (heading) html_append(out, "<div class=heading><dt>%s</dt><dd></dd></div>", heading);
}

static void write_values(Buffer *out, const Pack *pack, const TowerStats *stats) {
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (stat_list_includes(pack, stats, stat))
            ui_write_stat(out, i18n_translate(STAT_INFO[stat].label),
                          format_stat_value(pack, stat, stats->values[stat]).text);
}

static void write_attack(Buffer *out, const Pack *pack, const TowerStats *stats,
                         const char *heading) {
    begin_list(out, heading);
    write_values(out, pack, stats);
    if (stats->values[STAT_RATE] && has_fliers(pack)) write_targets(out, stats);
    if (stats->values[STAT_RATE] && pack->health_bars)
        ui_write_stat(out, _("Rating"), locale_format_compact(stat_list_rate_tower(stats)).text);
    html_append(out, "</dl>");
}

static bool has_addends(const TowerStats *addends) {
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (addends->values[stat]) return true;
    return false;
}

/* To the tower that receives it, STAT_HASTE is a percentage of its rate. */
static void write_addends(Buffer *out, const Pack *pack, const TowerStats *addends) {
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (addends->values[stat])
            ui_write_stat(out,
                          i18n_translate(STAT_INFO[stat == STAT_HASTE ? STAT_RATE : stat].label),
                          format_stat_addend(pack, stat, addends->values[stat]).text);
}

void stat_list_write_unit(Buffer *out, const Pack *pack, const UnitStats *stats) {
    write_attack(out, pack, &stats->attacks[ATTACK_MAIN], nullptr);
    if (unit_stats_has_attack(stats, ATTACK_SECOND))
        write_attack(out, pack, &stats->attacks[ATTACK_SECOND], _("Second attack"));
    if (!has_addends(&stats->aura) && !unit_stats_has_own_aura_range(stats)) return;
    /* TRANSLATORS: Heading of what a tower adds to the stats of the towers around it. */
    begin_list(out, C_("tower", "Aura"));
    if (unit_stats_has_own_aura_range(stats))
        ui_write_stat(out, _("Radius"),
                      format_stat_value(pack, STAT_RANGE, stats->aura_range).text);
    write_addends(out, pack, &stats->aura);
    html_append(out, "</dl>");
}

/* Returns whether an addend of `stat` is among the reasons why `resolved` is not `listed`. */
static bool is_raised(const UnitStats *listed, const UnitStats *resolved, Stat stat) {
    if (stat == STAT_HASTE) stat = STAT_RATE;
    for (AttackIndex attack = 0; attack < ATTACK_COUNT; attack++)
        if (listed->attacks[attack].values[stat] != resolved->attacks[attack].values[stat])
            return true;
    return false;
}

/* Writes one list for each tower kind or ability in `origins`, which it clears. */
static void write_origins(Buffer *out, const Pack *pack, BoostSource source, BoostOrigin *origins) {
    for (Stat first = 0; first < STAT_COUNT; first++) {
        if (!origins[first].addend) continue;
        int32_t index = origins[first].index;
        TowerStats addends = {};
        for (Stat stat = first; stat < STAT_COUNT; stat++) {
            if (origins[stat].index != index) continue;
            addends.values[stat] = origins[stat].addend;
            origins[stat].addend = 0;
        }
        const char *name =
            source == BOOST_SOURCE_AURAS ? pack->towers[index].name : pack->abilities[index].name;
        /* TRANSLATORS: Heading of what another tower or an ability adds to a tower's stats. */
        begin_list(out,
                   TR("From {source}", ARG_TEXT("source", pack_text_translate(pack, name))).text);
        write_addends(out, pack, &addends);
        html_append(out, "</dl>");
    }
}

void stat_list_write_boosts(Buffer *out, const Defense *game, int32_t kind, const int32_t *ranks,
                            Cell cell) {
    const Pack *pack = defense_get_pack(game);
    const Map *map = defense_get_map(game);
    UnitStats listed = unit_stats_get_listed(&pack->towers[kind], ranks);
    UnitStats resolved = unit_stats_resolve(game, kind, ranks, cell);
    BoostOrigins boosts = boost_origins_find(game, cell);
    for (BoostSource source = 0; source < BOOST_SOURCE_COUNT; source++) {
        for (Stat stat = 0; stat < STAT_COUNT; stat++)
            if (!is_raised(&listed, &resolved, stat)) boosts.origins[source][stat].addend = 0;
        write_origins(out, pack, source, boosts.origins[source]);
    }
    int32_t height_percent =
        tile_get_level(map_get_tile(map, cell.x, cell.y)) * map->rules.height_range_percent;
    if (height_percent == 0 || !is_raised(&listed, &resolved, STAT_RANGE)) return;
    begin_list(out, _("From high ground"));
    Text percent = locale_format_percent(height_percent);
    ui_write_stat(out, i18n_translate(STAT_INFO[STAT_RANGE].label),
                  TRC("addend", "+{amount}", ARG_TEXT("amount", percent.text)).text);
    html_append(out, "</dl>");
}

void stat_list_write_ability(Buffer *out, const Pack *pack, const Ability *ability) {
    begin_list(out, nullptr);
    ui_write_stat(out, _("Cooldown"), format_ticks(ability->cooldown_ticks).text);
    ui_write_stat(out, _("Radius"), format_stat_value(pack, STAT_RANGE, ability->radius).text);
    if (ability->delay_ticks)
        ui_write_stat(out, C_("ability", "Delay"), format_ticks(ability->delay_ticks).text);
    if (ability->duration_ticks)
        ui_write_stat(out, C_("ability", "Lasts"), format_ticks(ability->duration_ticks).text);
    html_append(out, "</dl>");
    if (ability->has_strike) {
        Text interval = format_ticks(ability->interval_ticks);
        /* TRANSLATORS: Headings of what an ability does to each enemy in its radius. */
        Text heading = ability->duration_ticks > ability->interval_ticks
                           ? TR("Strikes every {time}", ARG_TEXT("time", interval.text))
                           : text_from_string(_("Strikes once"));
        begin_list(out, heading.text);
        if (ability->target_limit)
            ui_write_stat(out, i18n_translate(STAT_INFO[STAT_TARGETS].label),
                          locale_format_integer(ability->target_limit).text);
        for (Stat stat = 0; stat < STAT_COUNT; stat++)
            if (STAT_INFO[stat].scope == STAT_SCOPE_HIT &&
                stat_list_includes(pack, &ability->strike, stat))
                ui_write_stat(out, i18n_translate(STAT_INFO[stat].label),
                              format_stat_value(pack, stat, ability->strike.values[stat]).text);
        if (has_fliers(pack)) write_targets(out, &ability->strike);
        html_append(out, "</dl>");
    }
    if (!ability->has_boost) return;
    begin_list(out, _("Boosts towers"));
    write_addends(out, pack, &ability->boost);
    html_append(out, "</dl>");
}

void stat_list_write_enemy(Buffer *out, const Pack *pack, const EnemyKind *enemy) {
    static const char *const MOVEMENT_LABELS[MOVEMENT_COUNT] = {
        [MOVE_FOUR_WAY] = NC_("enemy movement", "In four directions"),
        [MOVE_EIGHT_WAY] = NC_("enemy movement", "By diagonals"),
        [MOVE_EIGHT_WAY_TRUE] = NC_("enemy movement", "In eight directions"),
        [MOVE_ANY_ANGLE] = NC_("enemy movement", "At any angle"),
        [MOVE_GREEDY] = NC_("enemy movement", "Headlong for the exit"),
        [MOVE_WEIGHTED] = NC_("enemy movement", "Wary of towers"),
        [MOVE_AIR] = NC_("enemy movement", "By air"),
    };
    html_append(out, "<dl class='stats large'>");
    ui_write_stat(out, C_("enemy stat", "Hit points"), locale_format_compact(enemy->hp).text);
    if (enemy->total_hp != enemy->hp)
        /* TRANSLATORS: Hit points including those of every enemy that this one splits into. */
        ui_write_stat(out, C_("enemy stat", "With all inside"),
                      locale_format_compact(enemy->total_hp).text);
    ui_write_stat(out, C_("enemy stat", "Speed"),
                  locale_format_decimal(enemy->speed, FIXED_ONE).text);
    if (enemy->armor)
        ui_write_stat(out, C_("enemy stat", "Armour"), locale_format_compact(enemy->armor).text);
    if (pack->health_bars)
        ui_write_stat(out, _("Rating"),
                      locale_format_compact(stat_list_rate_enemy(enemy->hp, enemy->speed)).text);
    ui_write_stat(out, C_("enemy stat", "Pays"), locale_format_compact(enemy->bounty).text);
    ui_write_stat(out, C_("enemy stat", "Costs lives"),
                  locale_format_compact(enemy->total_lives).text);
    if (enemy->movement == MOVE_AIR || map_is_maze(&pack->maps[0]))
        ui_write_stat(out, C_("enemy stat", "Moves"),
                      i18n_translate(MOVEMENT_LABELS[enemy->movement]));
    if (enemy->boss) ui_write_stat(out, C_("enemy stat", "Boss"), _("Hard to slow"));
    html_append(out, "</dl>");
}
