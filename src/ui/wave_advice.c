#include "ui/wave_advice.h"

#include "base/integer_math.h"
#include "defense/counters.h"
#include "defense/wave_novelty.h"
#include "ui/enemy_text.h"
#include "ui/pack_text.h"
#include "ui/widgets.h"

#include <string.h>

static constexpr int32_t NAMED_REMEDIES_MAX = 3;

/* Returns "" if no tower of the map can answer `missing`. */
static Text format_remedies(const Defense *game, const MissingCounter *missing) {
    CounterTower towers[TOWER_KINDS_MAX];
    int32_t count = min32(counters_list_remedies(game, missing, towers), NAMED_REMEDIES_MAX);
    if (count == 0) return (Text){};
    Text names[NAMED_REMEDIES_MAX];
    const char *items[NAMED_REMEDIES_MAX];
    for (int32_t i = 0; i < count; i++) {
        names[i] = format_unit_name(defense_get_pack(game), towers[i].kind, towers[i].ranks);
        items[i] = names[i].text;
    }
    /* TRANSLATORS: {towers} is a list, as in "Try Needler, Cutter or Lantern (Sunbeam)." */
    return TR("Try {towers}.",
              ARG_TEXT("towers", locale_format_list(items, count, LIST_STYLE_OR).text));
}

/* The enemies that lack the same counters. */
typedef struct {
    TraitMask traits;
    Text remedies;
    EnemyKindMask kinds;
} Warning;

static void write_warning(Buffer *out, const Pack *pack, const Warning *warning) {
    Text *names = NEW(Text, pack->enemy_count);
    const char *items[ENEMY_KINDS_MAX];
    int32_t count = 0;
    for (int32_t kind = 0; kind < pack->enemy_count; kind++) {
        if (!(warning->kinds >> kind & 1)) continue;
        names[kind] = enemy_text_format_name(pack, kind);
        items[count++] = names[kind].text;
    }
    html_append(out, "<p class='fact warning'>");
    html_append_icon(out, ICON("triangle-alert"));
    html_append(out, "<span>");
    /* TRANSLATORS: A warning, as in "Nothing built answers Flying (Kite)." Both are lists.
     * A phone shows <detail> only after a tap. */
    html_append_message(
        out, MSG("Nothing built answers <b>{traits}</b><detail> ({enemies}).</detail>",
                 ARG_ELEMENT("detail", "span", "detail"),
                 ARG_TEXT("traits", enemy_text_format_traits(warning->traits).text),
                 ARG_TEXT("enemies", locale_format_list(items, count, LIST_STYLE_AND).text)));
    html_append(out, " <span class=detail>%s</span></span></p>", warning->remedies.text);
    free(names);
}

void wave_advice_write_warnings(Buffer *out, const View *view, int32_t round,
                                const WavePreview *preview) {
    MissingCounter missing[ENEMY_KINDS_MAX];
    int32_t missing_count = counters_find_missing(view->defense, round, preview, missing);
    if (missing_count == 0) return;
    Warning *warnings = NEW(Warning, missing_count);
    int32_t warning_count = 0;
    for (int32_t i = 0; i < missing_count; i++) {
        Warning warning = {missing[i].traits, format_remedies(view->defense, &missing[i])};
        int32_t index = 0;
        while (index < warning_count &&
               (warnings[index].traits != warning.traits ||
                strcmp(warnings[index].remedies.text, warning.remedies.text) != 0))
            index++;
        if (index == warning_count) warnings[warning_count++] = warning;
        warnings[index].kinds |= (EnemyKindMask)1 << missing[i].kind;
    }
    for (int32_t i = 0; i < warning_count; i++)
        write_warning(out, view_get_pack(view), &warnings[i]);
    free(warnings);
}

static EnemyProfile make_profile(const View *view, int32_t round, int32_t kind, int32_t trait_set) {
    return enemy_profile_make(view_get_pack(view), *defense_get_setup(view->defense), round, kind,
                              trait_set);
}

static void write_card(Buffer *out, const View *view, const EnemyProfile *profile,
                       const char *title, const char *description) {
    html_append(out, "<div class=introduction>");
    ui_write_portrait(out, view, PORTRAIT_ENEMY, profile->index);
    html_append(out, "<p data-hint='%s'>", _("tap for more"));
    /* TRANSLATORS: The title of a card that introduces an enemy or a trait. */
    html_append_message(out, MSG("<b>New: {name}</b>", ARG_TEXT("name", title)));
    html_append(out, " <span class=detail>%s</span></p>", description);
    enemy_text_write_facts(out, view_get_pack(view), profile);
    html_append(out, "</div>");
}

/* Returns false unless the enemy is among `*unintroduced`, from which it removes all its phases. */
static bool introduce_kind(Buffer *out, const View *view, const EnemyProfile *profile,
                           EnemyKindMask *unintroduced) {
    const Pack *pack = view_get_pack(view);
    if (!(*unintroduced >> profile->index & 1)) return false;
    for (int32_t kind = 0; kind < pack->enemy_count; kind++)
        if (pack->enemies[kind].base_form == profile->kind.base_form)
            *unintroduced &= ~((EnemyKindMask)1 << kind);
    write_card(out, view, profile, enemy_text_format_name(pack, profile->index).text,
               pack_text_translate(pack, profile->kind.description));
    return true;
}

void wave_advice_write_introductions(Buffer *out, const View *view, int32_t round,
                                     const WavePreview *preview) {
    const Pack *pack = view_get_pack(view);
    WaveNovelty novelty = wave_novelty_find(view->defense, round, preview);
    for (int32_t i = 0; i < preview->line_count; i++) {
        const WavePreviewLine *line = &preview->lines[i];
        EnemyProfile profile = make_profile(view, round, line->kind, line->trait_set);
        TraitMask added = line->traits & ~make_profile(view, round, line->kind, 0).traits;
        bool is_introduced = introduce_kind(out, view, &profile, &novelty.kinds);
        if (!is_introduced && added & novelty.traits) {
            Trait first = (Trait)__builtin_ctz(added & novelty.traits);
            write_card(out, view, &profile, enemy_text_format_traits(added & novelty.traits).text,
                       enemy_text_get_trait(first).advice);
            is_introduced = true;
        }
        if (is_introduced) novelty.traits &= ~line->traits;
    }
    /* The rest are children and summons. */
    for (int32_t kind = 0; kind < pack->enemy_count; kind++) {
        if (!(novelty.kinds >> kind & 1)) continue;
        EnemyProfile profile = make_profile(view, round, kind, 0);
        introduce_kind(out, view, &profile, &novelty.kinds);
    }
}
