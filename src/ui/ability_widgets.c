#include "ui/ability_widgets.h"

#include "base/integer_math.h"
#include "ui/dock.h"
#include "ui/pack_text.h"
#include "ui/widgets.h"

#include <string.h>

void ui_write_ability_icon(Buffer *out, const Ability *ability) {
    static const struct {
        const char *effect, *icon;
    } ICONS[] = {
        {"arrows", ICON("bow-arrow")},   {"gust", ICON("wind")},
        {"flare", ICON("sun")},          {"snipe", ICON("locate-fixed")},
        {"overclock", ICON("cog")},      {"shock", ICON("zap")},
        {"fire", ICON("flame")},         {"roar", ICON("megaphone")},
        {"frost", ICON("snowflake")},    {"barrage", ICON("bomb")},
        {"poison", ICON("flask-round")},
    };
    const char *icon = ICON("sparkles");
    for (int i = 0; i < COUNT_OF(ICONS); i++)
        if (strcmp(ability->effect, ICONS[i].effect) == 0) icon = ICONS[i].icon;
    html_append_icon(out, icon);
}

int32_t ui_get_cooldown_seconds(const Defense *game, int32_t ability) {
    int32_t ticks = defense_get_ability_status(game, ability).cooldown_ticks;
    return (ticks + DEFENSE_TICKS_PER_SECOND - 1) / DEFENSE_TICKS_PER_SECOND;
}

static Text format_unlock_condition(const Defense *game, int32_t ability) {
    const Pack *pack = defense_get_pack(game);
    const Hero *hero = defense_get_hero(game);
    if (hero && defense_get_ability_status(game, ability).source == ABILITY_SOURCE_HERO) {
        int32_t level = pack->abilities[ability].hero_level;
        return hero->level < level ? TR("Unlocks at hero level {level}", ARG_INT("level", level))
                                   : text_from_string(_("Place the hero to unlock it"));
    }
    int32_t kind;
    const UpgradeRank *rank = dock_find_granting_rank(game, ability, &kind);
    if (!rank) return text_from_string(rejection_get_message(REJECTION_ABILITY_NOT_OWNED));
    /* TRANSLATORS: What unlocks an ability, as in "Upgrade Mortar to Big Bertha". */
    return TR("Upgrade {tower} to {rank}",
              ARG_TEXT("tower", pack_text_translate(pack, pack->towers[kind].name)),
              ARG_TEXT("rank", pack_text_translate(pack, rank->name)));
}

Text ui_format_ability_state(const Defense *game, int32_t ability) {
    if (!dock_is_ability_unlocked(game, ability)) return format_unlock_condition(game, ability);
    int32_t seconds = ui_get_cooldown_seconds(game, ability);
    if (seconds) return TR("Ready in {seconds} s", ARG_INT("seconds", seconds));
    if (defense_get_status(game)->phase == PHASE_RUNNING)
        return text_from_string(C_("ability", "Ready"));
    const char *wave = pack_text_get_term(defense_get_pack(game), PACK_TERM_WAVE);
    /* TRANSLATORS: The state of an ability. {wave} is the game's word, such as "round". */
    return TR("Ready for the next {wave}", ARG_TEXT("wave", wave));
}

Text ui_format_hero_level(int32_t level) {
    return TRC("hero", "Level {level}", ARG_INT("level", level));
}

static const HeroKind *get_hero_kind(const Defense *game) {
    return &defense_get_pack(game)->heroes[defense_get_setup(game)->hero_number - 1];
}

Text ui_format_hero_experience(const Defense *game) {
    const Hero *hero = defense_get_hero(game);
    const HeroKind *kind = get_hero_kind(game);
    if (hero->level == kind->level_count) return text_from_string(C_("hero", "Top level"));
    return TR("Experience {amount}/{total}", ARG_COMPACT("amount", hero->experience),
              ARG_COMPACT("total", kind->levels[hero->level].experience));
}

void ui_write_experience_bar(Buffer *out, const Defense *game) {
    const Hero *hero = defense_get_hero(game);
    const HeroKind *kind = get_hero_kind(game);
    int64_t percent = 100;
    if (hero->level < kind->level_count) {
        int64_t start = kind->levels[hero->level - 1].experience;
        percent = (hero->experience - start) * 100 / (kind->levels[hero->level].experience - start);
    }
    html_append(out, "<progress class=experience aria-hidden=true max=100 value=%d></progress>",
                clamp32(percent, 0, 100));
}

void ui_write_hero_portrait(Buffer *out, const View *view, const Hero *hero) {
    ui_write_tower_portrait(out, view, hero->unit.kind, hero->unit.ranks);
}
