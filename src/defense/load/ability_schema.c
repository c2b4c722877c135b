#include "defense/load/ability_schema.h"

#include "defense/load/schema_table.h"
#include "defense/load/stats_schema.h"

static const char *const EFFECTS[] = {"arrows", "gust", "flare", "snipe",   "overclock", "shock",
                                      "fire",   "roar", "frost", "barrage", "poison"};

#define OWNER Ability
static const SchemaField ABILITY_FIELDS[] = {
    KEYED_ITEM_FIELDS,
    {"effect", N_("Effect"), N_("Its built-in icon, animation and sound."), AT(effect),
     ENUM_STRING(EFFECTS)},
    {"cooldown", N_("Cooldown"), N_("Seconds between casts. They pass only during waves."),
     AT(cooldown_ticks), SECONDS(1, 3600, 30 * DEFENSE_TICKS_PER_SECOND), .required = true},
    {"aimed", N_("Aimed"),
     N_("Whether the player picks its centre. Otherwise that is the hero, each tower that grants "
        "it, or for the keep the map's first exit."),
     AT(is_aimed), BOOLEAN(false)},
    {"radius", N_("Radius"), N_("In cells. 200 reaches the whole of any map."), AT(radius),
     SCALED(FIXED_ONE, FIXED_ONE / 4, RANGE_WHOLE_MAP, RANGE_WHOLE_MAP)},
    {"delay", N_("Delay"), N_("Seconds from the cast until it takes effect."), AT(delay_ticks),
     SECONDS(0, 60, 0)},
    {"duration", N_("Duration"), N_("Seconds that it then lasts; 0 for a single strike."),
     AT(duration_ticks), SECONDS(0, 600, 0)},
    {"level", N_("Level"), N_("A hero can cast it from this level on."), AT(hero_level),
     INTEGER(1, HERO_LEVELS_MAX, 1)},
    {"strike", N_("Strike"), N_("The hit that each enemy in the radius takes."), AT(strike),
     OBJECT(STRIKE_SCHEMA)},
    {"every", N_("Every"), N_("Seconds between strikes."), AT(interval_ticks),
     SECONDS(1, 600, DEFENSE_TICKS_PER_SECOND), .depends_on = "duration"},
    {"limit", N_("Limit"), N_("The most enemies that one strike hits, strongest first; 0 for all."),
     AT(target_limit), INTEGER(0, 200, 0), .depends_on = "strike"},
    {"boost", N_("Boost"),
     N_("Added to the stats of the towers and the hero in the radius, on top of their auras. Among "
        "abilities, the highest amount of each stat applies."),
     AT(boost), OBJECT(BOOST_SCHEMA), .depends_on = "duration"},
};
#undef OWNER

static bool has_hit_effect(const TowerStats *strike) {
    static const Stat EFFECT_STATS[] = {STAT_DAMAGE,    STAT_ARMORED_BONUS, STAT_BONUS_DAMAGE,
                                        STAT_SLOW,      STAT_STUN_TIME,     STAT_BURN,
                                        STAT_KNOCKBACK, STAT_POISON,        STAT_EXPOSE,
                                        STAT_SHRED,     STAT_REVEAL_TIME};
    for (int i = 0; i < COUNT_OF(EFFECT_STATS); i++)
        if (strike->values[EFFECT_STATS[i]]) return true;
    return false;
}

/* These stats are paid when a wave ends, which a boost need not last until. */
static bool check_boost(PackReader *reader, const Json *boost) {
    static const Stat PAID_STATS[] = {STAT_INCOME, STAT_INTEREST, STAT_HEAL};
    for (int i = 0; i < COUNT_OF(PAID_STATS); i++) {
        const Json *member = json_get_member(boost, STAT_INFO[PAID_STATS[i]].key);
        if (!member) continue;
        return reader_report(
            reader, member->key_offset, PACK_ERROR_UNUSED_MEMBER,
            MSG("\"{key}\" has no effect in an ability's \"boost\"", ARG_TEXT("key", member->key)));
    }
    return true;
}

static bool finalize_ability(PackReader *reader, const Json *json, void *object) {
    Ability *ability = object;
    const Json *strike = json_get_member(json, "strike"), *every = json_get_member(json, "every");
    if (!ability->name) ability->name = ability->key;
    if (!ability->interval_ticks) ability->interval_ticks = DEFENSE_TICKS_PER_SECOND;
    ability->has_strike = strike;
    ability->has_boost = !stats_are_zero(&ability->boost);
    if (!check_boost(reader, json_get_member(json, "boost"))) return false;
    if (strike) {
        return stats_schema_check(reader, &ability->strike, true, strike) &&
               (has_hit_effect(&ability->strike) ||
                reader_report(
                    reader, strike->offset, PACK_ERROR_NO_EFFECT,
                    MSG("this strike has no effect: give it \"damage\" or a status effect")));
    }
    if (every) {
        return reader_report_unused_member(reader, &ABILITY_SCHEMA,
                                           &(SchemaField){.depends_on = "strike"}, every);
    }
    return ability->has_boost ||
           reader_report(reader, json->offset, PACK_ERROR_NO_EFFECT,
                         MSG("this ability has no effect: give it \"strike\" or \"boost\""));
}

const ObjectSchema ABILITY_SCHEMA = {"ability", sizeof(Ability), FIELDS(ABILITY_FIELDS),
                                     .finalize = finalize_ability};
