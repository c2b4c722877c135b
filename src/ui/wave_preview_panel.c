#include "ui/wave_preview_panel.h"

#include "ui/enemy_text.h"
#include "ui/pack_text.h"
#include "ui/stat_lists.h"
#include "ui/wave_advice.h"
#include "ui/widgets.h"

static bool has_next_wave(const View *view) {
    const DefenseProgress *progress = defense_get_progress(view->defense);
    if (view_is_run_over(view)) return false;
    return progress->endless ||
           progress->next_round <= defense_get_map(view->defense)->waves_to_win;
}

static uint64_t hash_unit(const Tower *unit) {
    int32_t inputs[] = {unit->kind, unit->cell.x, unit->cell.y, unit->ranks[0], unit->ranks[1]};
    return hash_bytes(inputs, sizeof inputs);
}

/* Covers what decides the attacks on the board, on which the warnings depend. */
static uint64_t hash_board(const Defense *game) {
    int32_t zone_count;
    defense_get_zones(game, &zone_count);
    uint64_t hash = (uint64_t)zone_count;
    for (int32_t i = 0; i < defense_get_tower_count(game); i++)
        hash += hash_unit(defense_get_tower(game, i));
    const Hero *hero = defense_get_hero(game);
    return hero && hero->is_placed ? hash + (hash_unit(&hero->unit) << hero->is_walking) : hash;
}

uint64_t wave_preview_panel_hash_inputs(const View *view) {
    const GameSetup *setup = defense_get_setup(view->defense);
    uint64_t inputs[] = {
        view_get_pack(view)->fingerprint,
        setup->seed,
        (uint64_t)setup->map,
        setup->difficulty,
        setup->modifier,
        (uint64_t)view->game,
        (uint64_t)defense_get_progress(view->defense)->next_round,
        has_next_wave(view),
        hash_board(view->defense),
    };
    return hash_bytes(inputs, sizeof inputs);
}

static void write_enemy_stat(Buffer *out, const char *icon, const char *label, const char *value) {
    html_append(out, "<span title='%s'>", label);
    html_append_icon(out, icon);
    html_append(out, "<span class=visually-hidden>%s </span>%s</span> ", label, value);
}

/* Writes the icon and the name of each trait, and the amount of those that have one. */
static void write_traits(Buffer *out, const EnemyProfile *profile) {
    const int32_t amounts[TRAIT_COUNT] = {[TRAIT_ARMORED] = profile->kind.armor,
                                          [TRAIT_SHIELDED] = profile->kind.traits.shield};
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        if (!(profile->traits >> trait & 1)) continue;
        TraitText text = enemy_text_get_trait(trait);
        html_append(out, "<span class=trait title='%s'>", text.rule);
        html_append_icon(out, text.icon);
        html_append(out, "<span class=trait-name>%s </span>%s</span> ", text.name,
                    amounts[trait] ? locale_format_compact(amounts[trait]).text : "");
    }
}

static void write_line(Buffer *out, const View *view, int32_t round, const WavePreviewLine *line) {
    const Pack *pack = view_get_pack(view);
    const EnemyKind *enemy = &pack->enemies[line->kind];
    html_append(out, "<li title='%s'>", pack_text_translate(pack, enemy->description));
    ui_write_portrait(out, view, PORTRAIT_ENEMY, line->kind);
    html_append(out, "<span class=name>%s</span> <b>%s</b><span class=enemy-stats>",
                enemy_text_format_name(pack, line->kind).text, ui_format_count(line->count).text);
    if (pack->health_bars) {
        write_enemy_stat(out, ICON("heart"), C_("enemy stat", "Hit points"),
                         locale_format_compact(line->hp).text);
        write_enemy_stat(out, ICON("chevrons-right"), C_("enemy stat", "Speed"),
                         locale_format_decimal(line->speed, FIXED_ONE).text);
        write_enemy_stat(out, ICON("swords"), _("Rating"),
                         locale_format_compact(stat_list_rate_enemy(line->hp, line->speed)).text);
    }
    EnemyProfile profile = enemy_profile_make(pack, *defense_get_setup(view->defense), round,
                                              line->kind, line->trait_set);
    write_traits(out, &profile);
    html_append(out, "</span></li>");
}

void wave_preview_panel_write(Buffer *out, const View *view) {
    if (!has_next_wave(view)) return;
    const Pack *pack = view_get_pack(view);
    int32_t round = defense_get_progress(view->defense)->next_round;
    WavePreview preview;
    defense_preview_wave(view->defense, round, &preview);
    /* TRANSLATORS: A heading, as in "Next: round 3". */
    Text title =
        TR("Next: {wave} {round}", ARG_TEXT("wave", pack_text_get_term(pack, PACK_TERM_WAVE)),
           ARG_INT("round", round));
    html_append(out, "<section class='preview card %s' tabindex=0 aria-labelledby=preview-title>",
                pack->health_bars ? "detailed" : "");
    /* CSS shows `data-hint` where it collapses the panel. */
    html_append(out, "<header><h2 id=preview-title data-hint='%s'>%s</h2>", _("tap for more"),
                title.text);
    /* TRANSLATORS: The cash paid for clearing the wave. */
    html_append(out, "<span title='%s'>", _("Prize"));
    ui_write_price(out, preview.prize);
    html_append(out, "</span></header><ul>");
    for (int32_t i = 0; i < preview.line_count; i++)
        write_line(out, view, round, &preview.lines[i]);
    html_append(out, "</ul>");
    wave_advice_write_warnings(out, view, round, &preview);
    wave_advice_write_introductions(out, view, round, &preview);
    if (*preview.note)
        html_append(out, "<p class=note>%s</p>", pack_text_translate(pack, preview.note));
    html_append(out, "</section>");
}
