#include "ui/enemy_text.h"

#include "base/memory.h"
#include "ui/pack_text.h"
#include "ui/widgets.h"

TraitText enemy_text_get_trait(Trait trait) {
    static const TraitText TEXTS[TRAIT_COUNT] = {
        [TRAIT_ARMORED] = {ICON("shield"), NC_("trait", "Armour"),
                           N_("Armour comes off each hit. Of the hits that it blocks entirely, "
                              "every fourth still deals 1 damage."),
                           N_("Hit hard, ignore or strip the armour, or use burn or poison.")},
        [TRAIT_FLYING] = {ICON("feather"), NC_("trait", "Flying"),
                          N_("A flier passes over traps, walls and cover, and out of reach of most "
                             "attacks."),
                          N_("Use an attack that hits fliers.")},
        [TRAIT_STEALTH] = {ICON("eye-off"), NC_("trait", "Stealth"),
                           N_("Towers cannot aim at an enemy with stealth until it is revealed. "
                              "Splash and traps still hit it."),
                           N_("Use an attack that sees stealth or reveals it, or lay traps.")},
        [TRAIT_SHIELDED] = {ICON("circle-dashed"), NC_("trait", "Shield"),
                            N_("A shield absorbs damage until it breaks, before armour and hit "
                               "points."),
                            N_("Any damage wears it down. Poison goes through it, and some attacks "
                               "have a bonus against it.")},
        [TRAIT_REGENERATING] = {ICON("heart-pulse"), NC_("trait", "Regeneration"),
                                N_("It regains hit points all the time, up to its maximum."),
                                N_("Concentrate your fire, or stop the healing with poison.")},
        [TRAIT_REGROWING] = {ICON("sprout"), NC_("trait", "Regrowth"),
                             N_("Left undamaged, it regains its lost layers one at a time. A "
                                "regrown layer pays nothing."),
                             N_("Leave no gap in your fire, or keep it burning or poisoned.")},
        [TRAIT_RESISTANT] = {ICON("umbrella"), NC_("trait", "Resistance"),
                             N_("It ignores part of one type of damage. If it is immune, the "
                                "effects of those attacks fail too."),
                             N_("Mix the types of damage that you deal.")},
        [TRAIT_AURA] = {ICON("radio"), NC_("trait", "Aura"),
                        N_("It heals, speeds up, armours or hides the enemies near it, except "
                           "those with an aura of their own."),
                        N_("Destroy the source first. Targeting decides whom a tower shoots.")},
        [TRAIT_TRIGGERS] = {ICON("bell-ring"), NC_("trait", "Special moves"),
                            N_("It acts on a timer, when it is wounded, or when it is destroyed."),
                            N_("Read its page, and keep an ability ready for the warning.")},
    };
    const TraitText *text = &TEXTS[trait];
    return (TraitText){text->icon, i18n_translate(text->name), i18n_translate(text->rule),
                       i18n_translate(text->advice)};
}

Text enemy_text_format_traits(TraitMask traits) {
    const char *names[TRAIT_COUNT];
    int32_t count = 0;
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        if (traits >> trait & 1) names[count++] = enemy_text_get_trait(trait).name;
    return locale_format_list(names, count, LIST_STYLE_AND);
}

void enemy_text_write_trait_icons(Buffer *out, TraitMask traits) {
    if (!traits) return;
    Text names = enemy_text_format_traits(traits);
    html_append(out, "<span class=trait-icons role=img aria-label='%s' title='%s'>", names.text,
                names.text);
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        if (traits >> trait & 1) html_append_icon(out, enemy_text_get_trait(trait).icon);
    html_append(out, "</span>");
}

Text enemy_text_format_name(const Pack *pack, int32_t kind) {
    const char *name = pack_text_translate(pack, pack->enemies[kind].name);
    if (pack->enemies[kind].base_form == kind) return text_from_string(name);
    /* TRANSLATORS: A later form of a boss, as in "Hive Queen, phase 2". */
    return TR("{enemy}, phase {phase}", ARG_TEXT("enemy", name),
              ARG_INT("phase", enemy_profile_get_phase_number(pack, kind)));
}

static void begin_fact(Buffer *out, Trait trait) {
    html_append(out, "<p class=fact>");
    html_append_icon(out, enemy_text_get_trait(trait).icon);
    html_append(out, "<span>");
}

static void write_fact(Buffer *out, Trait trait, Message message) {
    begin_fact(out, trait);
    html_append_message(out, message);
    html_append(out, "</span></p>");
}

static void write_traits(Buffer *out, const EnemyKind *enemy) {
    const EnemyTraits *traits = &enemy->traits;
    if (enemy->armor)
        write_fact(out, TRAIT_ARMORED,
                   MSG("Armour takes {amount} off each hit.", ARG_COMPACT("amount", enemy->armor)));
    if (traits->flying)
        write_fact(out, TRAIT_FLYING, MSG("Only attacks that hit fliers can reach it."));
    if (traits->stealth)
        write_fact(out, TRAIT_STEALTH,
                   MSG("Until it is revealed, only towers that see stealth can aim at it."));
    if (traits->shield)
        write_fact(out, TRAIT_SHIELDED,
                   MSG("A shield absorbs the first {amount} damage.",
                       ARG_COMPACT("amount", traits->shield)));
    if (traits->regen)
        write_fact(out, TRAIT_REGENERATING,
                   MSGN("Regains {count} hit point a second.",
                        "Regains {count} hit points a second.", traits->regen));
    if (traits->regrow_ticks)
        write_fact(out, TRAIT_REGROWING,
                   MSG("Regrows a lost layer after {time} without damage.",
                       ARG_TEXT("time", format_ticks(traits->regrow_ticks).text)));
}

static void write_resistances(Buffer *out, const Pack *pack, const EnemyTraits *traits) {
    for (int32_t i = 0; i < pack->damage_type_count; i++) {
        int32_t percent = traits->resistances[i];
        const char *type = pack_text_get_damage_type(pack, i);
        if (percent == 100) /* TRANSLATORS: {type} is a damage type, such as "fire". */
            write_fact(out, TRAIT_RESISTANT,
                       MSG("Immune to {type} attacks.", ARG_TEXT("type", type)));
        else if (percent > 0)
            write_fact(out, TRAIT_RESISTANT,
                       MSG("Takes {percent} less {type} damage.", ARG_PERCENT("percent", percent),
                           ARG_TEXT("type", type)));
        else if (percent < 0)
            write_fact(out, TRAIT_RESISTANT,
                       MSG("Takes {percent} more {type} damage.", ARG_PERCENT("percent", -percent),
                           ARG_TEXT("type", type)));
    }
}

static void write_aura(Buffer *out, const EnemyAura *aura) {
    if (!aura->range) return;
    Text range = locale_format_decimal(aura->range, FIXED_ONE);
    if (aura->heal)
        /* TRANSLATORS: This and the next messages describe an enemy's aura. {range} is in cells. */
        write_fact(out, TRAIT_AURA,
                   MSGN("Heals others within range {range} by {count} hit point a second.",
                        "Heals others within range {range} by {count} hit points a second.",
                        aura->heal, ARG_TEXT("range", range.text)));
    if (aura->speed_percent)
        write_fact(out, TRAIT_AURA,
                   MSG("Makes others within range {range} move {percent} faster.",
                       ARG_TEXT("range", range.text), ARG_PERCENT("percent", aura->speed_percent)));
    if (aura->armor)
        write_fact(out, TRAIT_AURA,
                   MSG("Gives others within range {range} {amount} more armour.",
                       ARG_TEXT("range", range.text), ARG_COMPACT("amount", aura->armor)));
    if (aura->conceal)
        write_fact(
            out, TRAIT_AURA,
            MSG("Gives stealth to others within range {range}.", ARG_TEXT("range", range.text)));
}

static Text format_trigger_event(const EnemyTrigger *trigger) {
    /* TRANSLATORS: This and the next messages say when an enemy acts. What it does follows. */
    if (trigger->event == TRIGGER_DEATH) return text_from_string(_("When destroyed:"));
    if (trigger->event == TRIGGER_HEALTH)
        return TR("At {percent} of its hit points:",
                  ARG_PERCENT("percent", trigger->health_percent));
    Text first = format_ticks(trigger->first_tick), every = format_ticks(trigger->interval_ticks);
    if (trigger->limit == 1) return TR("After {first}:", ARG_TEXT("first", first.text));
    if (trigger->first_tick == trigger->interval_ticks)
        return trigger->limit ? TRN("Every {every}, up to {count} time:",
                                    "Every {every}, up to {count} times:", trigger->limit,
                                    ARG_TEXT("every", every.text))
                              : TR("Every {every}:", ARG_TEXT("every", every.text));
    return trigger->limit
               ? TRN("After {first} and then every {every}, up to {count} time:",
                     "After {first} and then every {every}, up to {count} times:", trigger->limit,
                     ARG_TEXT("first", first.text), ARG_TEXT("every", every.text))
               : TR("After {first} and then every {every}:", ARG_TEXT("first", first.text),
                    ARG_TEXT("every", every.text));
}

static Text format_form_change(const Pack *pack, const EnemyKind *enemy, int32_t form) {
    if (pack->enemies[form].base_form == enemy->base_form)
        return TR("Enters phase {phase}.",
                  ARG_INT("phase", enemy_profile_get_phase_number(pack, form)));
    return TR("Becomes {enemy}.", ARG_TEXT("enemy", enemy_text_format_name(pack, form).text));
}

static Text format_action(const Pack *pack, const EnemyKind *enemy, const EnemyAction *action) {
    Text time = format_ticks(action->duration_ticks);
    switch (action->kind) {
    case ENEMY_ACTION_SUMMON:
        return TR("Summons {enemy} ×{amount}.", ARG_COMPACT("amount", action->count),
                  ARG_TEXT("enemy", enemy_text_format_name(pack, action->enemy).text));
    case ENEMY_ACTION_DASH:
        return TR("Moves {percent} faster for {time}.",
                  ARG_PERCENT("percent", action->speed_percent), ARG_TEXT("time", time.text));
    case ENEMY_ACTION_DISABLE:
        if (action->range >= RANGE_WHOLE_MAP)
            return TR("Disables all towers for {time}.", ARG_TEXT("time", time.text));
        return TR("Disables the towers within range {range} for {time}.",
                  ARG_TEXT("range", locale_format_decimal(action->range, FIXED_ONE).text),
                  ARG_TEXT("time", time.text));
    case ENEMY_ACTION_SHIELD:
        return TR("Raises its shield to {amount}.", ARG_COMPACT("amount", action->amount));
    case ENEMY_ACTION_HEAL:
        return TRN("Regains {count} hit point.", "Regains {count} hit points.", action->amount);
    default: return format_form_change(pack, enemy, action->enemy);
    }
}

void enemy_text_write_facts(Buffer *out, const Pack *pack, const EnemyProfile *profile) {
    const EnemyKind *enemy = &profile->kind;
    write_traits(out, enemy);
    write_resistances(out, pack, &enemy->traits);
    write_aura(out, &enemy->aura);
    for (int32_t i = 0; i < enemy->trigger_count; i++) {
        const EnemyTrigger *trigger = &profile->triggers[i];
        begin_fact(out, TRAIT_TRIGGERS);
        if (*trigger->name)
            html_append(out, "<b>%s</b> ", pack_text_translate(pack, trigger->name));
        html_append(out, "%s", format_trigger_event(trigger).text);
        for (int32_t j = 0; j < trigger->action_count; j++)
            html_append(out, " %s", format_action(pack, enemy, &trigger->actions[j]).text);
        html_append(out, "</span></p>");
    }
}
