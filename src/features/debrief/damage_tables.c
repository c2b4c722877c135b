#include "features/debrief/damage_tables.h"

#include "base/integer_math.h"
#include "features/debrief/charts.h"
#include "ui/ability_widgets.h"
#include "ui/pack_text.h"
#include "ui/widgets.h"

constexpr int32_t TOWER_ROW_COUNT_MAX = 40;

static void write_bar_cell(Buffer *out, const char *class_name, int64_t value, int64_t maximum) {
    html_append(
        out,
        "<td class=%s>%s<svg aria-hidden=true><rect width=%d%% height=100%% rx=5 /></svg></td>",
        class_name, locale_format_compact(value).text, chart_scale_value(value, maximum, 100));
}

static Text format_cost(const TowerStatistics *statistics) {
    int64_t spent = statistics->spent, earned = statistics->earned;
    if (statistics->sold && earned)
        return TR("Sold, lost {spent}, earned {earned}", ARG_COMPACT("spent", spent),
                  ARG_COMPACT("earned", earned));
    /* TRANSLATORS: {spent} is the price of a tower less its refund. */
    if (statistics->sold) return TR("Sold, lost {spent}", ARG_COMPACT("spent", spent));
    if (earned)
        return TR("Cost {spent}, earned {earned}", ARG_COMPACT("spent", spent),
                  ARG_COMPACT("earned", earned));
    return TR("Cost {spent}", ARG_COMPACT("spent", spent));
}

/* The hero and the keep have no price. */
static bool is_tower(const Pack *pack, const TowerStatistics *statistics) {
    return statistics->kind != DEBRIEF_KIND_KEEP && statistics->kind < pack->tower_count;
}

static void begin_row_header(Buffer *out) {
    html_append(out, "<tr><th scope=row><span>");
}

/* `detail` may be "". */
static void end_row_header(Buffer *out, const char *name, const char *detail) {
    html_append(out, "<span>%s <small>%s</small></span></span></th>", name, detail);
}

static void write_symbol(Buffer *out, const char *icon) {
    html_append(out, "<span class='portrait symbol'>");
    html_append_icon(out, icon);
    html_append(out, "</span>");
}

static void write_keep_header(Buffer *out, const char *detail) {
    begin_row_header(out);
    write_symbol(out, ICON("castle"));
    end_row_header(out, _("The keep"), detail);
}

static void write_hero_header(Buffer *out, const View *view) {
    const Pack *pack = view_get_pack(view);
    const Hero *hero = defense_get_hero(view->defense);
    begin_row_header(out);
    ui_write_hero_portrait(out, view, hero);
    end_row_header(out, pack_text_translate(pack, pack->towers[hero->unit.kind].name),
                   ui_format_hero_level(hero->level).text);
}

static void write_tower_header(Buffer *out, const View *view, const TowerStatistics *statistics,
                               bool by_kind) {
    const Pack *pack = defense_get_pack(view->defense);
    const Tower *tower =
        by_kind || statistics->sold
            ? nullptr
            : defense_get_tower_at(view->defense, statistics->cell.x, statistics->cell.y);
    begin_row_header(out);
    ui_write_tower_portrait(out, view, statistics->kind, tower ? tower->ranks : nullptr);
    html_append(out, "<span>%s", pack_text_translate(pack, pack->towers[statistics->kind].name));
    if (by_kind) html_append(out, " %s", ui_format_count(statistics->count).text);
    html_append(out, " <small>%s</small></span></span></th>", format_cost(statistics).text);
}

static void write_table_header(Buffer *out) {
    Buffer price = {};
    ui_write_price(&price, 100);
    html_append(out, "<thead><tr><th>%s</th><th>%s</th><th>", _("Tower"), _("Damage"));
    /* TRANSLATORS: {price} is a coin and the number 100. */
    html_append_message(out, MSG("Damage per {price}", ARG_HTML("price", price.data)));
    html_append(out, "</th></tr></thead>");
    buffer_free(&price);
}

void damage_table_write_towers(Buffer *out, const View *view, const Debrief *debrief,
                               bool by_kind) {
    const TowerStatistics *rows = by_kind ? debrief->kinds : debrief->towers;
    int32_t total_count = by_kind ? debrief->kind_count : debrief->tower_count;
    int32_t row_count = by_kind ? total_count : min32(total_count, TOWER_ROW_COUNT_MAX);
    if (row_count == 0) {
        html_append(out, "<p class=note>%s</p>", _("No tower was built."));
        return;
    }
    const Pack *pack = view_get_pack(view);
    int64_t max_damage = 0, max_efficiency = 0;
    for (int32_t i = 0; i < row_count; i++) {
        max_damage = clamp64(rows[i].damage, max_damage, INT64_MAX);
        if (!is_tower(pack, &rows[i])) continue;
        max_efficiency =
            clamp64(tower_statistics_get_damage_per_hundred(&rows[i]), max_efficiency, INT64_MAX);
    }
    html_append(out, "<table class=tower-totals>");
    write_table_header(out);
    html_append(out, "<tbody>");
    for (int32_t i = 0; i < row_count; i++) {
        if (is_tower(pack, &rows[i]))
            write_tower_header(out, view, &rows[i], by_kind);
        else if (rows[i].kind == DEBRIEF_KIND_KEEP)
            write_keep_header(out, _("Abilities"));
        else
            write_hero_header(out, view);
        write_bar_cell(out, "damage", rows[i].damage, max_damage);
        if (is_tower(pack, &rows[i]))
            write_bar_cell(out, "value", tower_statistics_get_damage_per_hundred(&rows[i]),
                           max_efficiency);
        else
            html_append(out, "<td class=value>%s</td>", C_("price", "Free"));
        html_append(out, "</tr>");
    }
    html_append(out, "</tbody></table>");

    int32_t omitted_count = total_count - row_count;
    if (omitted_count == 0) return;
    /* TRANSLATORS: follows a table of the towers that did the most damage. */
    Text note = TRN("And {count} that did less.", "And {count} that did less.", omitted_count,
                    ARG_INT("count", omitted_count));
    html_append(out, "<p class=note>%s</p>", note.text);
}

static void end_source_row(Buffer *out, int64_t damage, int64_t total) {
    write_bar_cell(out, "damage", damage, total);
    html_append(out, "</tr>");
}

void damage_table_write_sources(Buffer *out, const View *view, const Debrief *debrief) {
    const Pack *pack = view_get_pack(view);
    const DamageBreakdown *damage = &debrief->damage;
    const Hero *hero = defense_get_hero(view->defense);
    bool has_hero = hero && hero->is_placed, has_casts = false;
    for (int32_t i = 0; i < pack->ability_count; i++) has_casts |= damage->cast_counts[i] > 0;
    if (!has_hero && !has_casts) return;

    html_append(
        out,
        "<table class='tower-totals sources'><thead><tr><th>%s</th><th>%s</th></tr></thead><tbody>",
        C_("damage", "Source"), _("Damage"));
    begin_row_header(out);
    write_symbol(out, ICON("tower-control"));
    end_row_header(out, _("Towers"), "");
    end_source_row(out, damage->towers, damage->total);
    if (has_hero) {
        write_hero_header(out, view);
        end_source_row(out, damage->hero, damage->total);
    }
    for (int32_t i = 0; i < pack->ability_count; i++) {
        if (damage->cast_counts[i] == 0) continue;
        begin_row_header(out);
        html_append(out, "<span class='portrait symbol'>");
        ui_write_ability_icon(out, &pack->abilities[i]);
        html_append(out, "</span>");
        end_row_header(out, pack_text_translate(pack, pack->abilities[i].name),
                       TRN("{count} cast", "{count} casts", damage->cast_counts[i]).text);
        end_source_row(out, damage->abilities[i], damage->total);
    }
    if (damage->keep > 0) {
        write_keep_header(out, _("Burns and poison"));
        end_source_row(out, damage->keep, damage->total);
    }
    html_append(out, "</tbody><tfoot><tr><th scope=row>%s</th><td>%s</td></tr></tfoot></table>",
                _("Total"), locale_format_compact(damage->total).text);
}
