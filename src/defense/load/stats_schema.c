#include "defense/load/stats_schema.h"

#include "defense/load/schema_table.h"

/* For the editor and the reference. STAT_INFO has the labels that appear in play. */
static const struct {
    const char *label, *help;
} STAT_TEXTS[STAT_COUNT] = {
    [STAT_DAMAGE] = {N_("Damage"), N_("Of each hit, before armour.")},
    [STAT_RATE] = {N_("Rate"), N_("Shots a second.")},
    [STAT_RANGE] = {N_("Range"), N_("In cells. 200 reaches the whole of any map.")},
    [STAT_TARGETS] = {N_("Targets"),
                      N_("Different enemies that one shot is aimed at. An instant shot hits each "
                         "enemy once, even where splashes overlap. With shot-speed, each target "
                         "gets its own projectile and its own splash.")},
    [STAT_SPLASH] = {N_("Splash"), N_("Also strikes all within this many cells of a target.")},
    [STAT_SPLASH_LIMIT] = {N_("Splash limit"),
                           N_("The most that a splash strikes; 0 for no limit.")},
    [STAT_SKEWER] = {N_("Skewer"), N_("Also strikes this many in line with the target.")},
    [STAT_CHAIN] = {N_("Chain"), N_("Jumps on to this many more enemies.")},
    [STAT_CHAIN_RANGE] = {N_("Chain range"), N_("The longest jump, in cells.")},
    [STAT_PIERCE] = {N_("Pierce"), N_("Armour that its hits ignore.")},
    [STAT_ARMORED_BONUS] = {N_("Armour bonus"), N_("Extra damage to enemies with armour.")},
    [STAT_CRITICAL_EVERY] = {N_("Critical every"), N_("One shot in this many is critical.")},
    [STAT_CRITICAL_DAMAGE] = {N_("Critical damage"), N_("Extra damage of a critical shot.")},
    [STAT_SPIN_UP] =
        {N_("Spin up"),
         N_("Percent more rate after four seconds of steady fire. It multiplies with haste.")},
    [STAT_SLOW] = {N_("Slow"), N_("Percent of speed taken away. The strongest slow holds, and a "
                                  "weaker one resumes when it ends.")},
    [STAT_SLOW_TIME] = {N_("Slow time"), N_("In seconds.")},
    [STAT_BRITTLE] = {N_("Brittle"),
                      N_("Extra damage from every damaging hit while its slow lasts.")},
    [STAT_STUN_TIME] =
        {N_("Stun time"),
         N_("In seconds. A longer stun extends it. The enemy is then immune for twice as long.")},
    [STAT_BURN] = {N_("Burn"), N_("Damage a second, which ignores armour. The strongest burn "
                                  "holds, and a weaker one resumes when it ends.")},
    [STAT_BURN_TIME] = {N_("Burn time"), N_("In seconds.")},
    [STAT_KNOCKBACK] = {N_("Knockback"),
                        N_("Cells that an enemy is pushed back along a road, once.")},
    [STAT_SHOT_SPEED] = {N_("Shot speed"), N_("Cells a second; 0 hits at once.")},
    [STAT_IMPACT_RADIUS] = {N_("Impact radius"), N_("A flying shot lands this near its target.")},
    [STAT_HITS_GROUND] = {N_("Hits ground"), N_("Whether it can hit walkers.")},
    [STAT_HITS_AIR] = {N_("Hits air"), N_("Whether it can hit fliers.")},
    [STAT_HASTE] = {N_("Haste"), N_("Percent more rate for other towers in range. It does not "
                                    "stack: the strongest applies.")},
    [STAT_BOUNTY_BONUS] = {N_("Bounty bonus"), N_("Extra cash for each enemy that it finishes.")},
    [STAT_INCOME] = {N_("Income"), N_("Cash for each wave that it stood through.")},
    [STAT_INTEREST] = {N_("Interest"),
                       N_("Percent of the cash in hand, each wave, up to its income again.")},
    [STAT_HEAL] = {N_("Heal"), N_("Lives restored for each wave that it stood through.")},
    [STAT_DAMAGE_TYPE] =
        {N_("Damage type"),
         N_("Any key. An enemy's resistance to it scales this attack's damage, burn and poison.")},
    [STAT_DETECT] = {N_("Detect"),
                     N_("Whether it can target, and chain to, enemies with stealth.")},
    [STAT_LOBBED] = {N_("Lobbed"), N_("Whether it needs no line of sight.")},
    [STAT_MIN_RANGE] = {N_("Min range"),
                        N_("It cannot target enemies nearer than this many cells.")},
    [STAT_BONUS_AGAINST] = {N_("Bonus against"),
                            N_("The condition in which an enemy takes the bonus damage.")},
    [STAT_BONUS_DAMAGE] = {N_("Bonus damage"), N_("Extra damage to an enemy in that condition.")},
    [STAT_POISON] =
        {N_("Poison"),
         N_("Damage a second, which ignores shields and armour, and stops healing and regrowth.")},
    [STAT_POISON_TIME] = {N_("Poison time"), N_("In seconds.")},
    [STAT_EXPOSE] = {N_("Expose"), N_("Percent more damage that the enemy takes from every hit.")},
    [STAT_EXPOSE_TIME] = {N_("Expose time"), N_("In seconds.")},
    [STAT_SHRED] = {N_("Shred"), N_("Armour that the enemy loses, against every attack.")},
    [STAT_SHRED_TIME] = {N_("Shred time"), N_("In seconds.")},
    [STAT_REVEAL_TIME] =
        {N_("Reveal time"),
         N_("Seconds after a hit for which every tower can target an enemy with stealth.")},
    [STAT_TRAPS] =
        {N_("Traps"),
         N_("Above 0, each shot lays a trap on the route instead, up to this many at once.")},
};

/* In each pair, the first stat has no effect unless the second is above 0. */
static const uint8_t STAT_DEPENDENCIES[][2] = {
    {STAT_DAMAGE, STAT_RATE},
    {STAT_RATE, STAT_RANGE},
    {STAT_RATE, STAT_TARGETS},
    {STAT_HASTE, STAT_RANGE},
    {STAT_SLOW, STAT_RATE},
    {STAT_SLOW, STAT_SLOW_TIME},
    {STAT_SLOW_TIME, STAT_SLOW},
    {STAT_BRITTLE, STAT_SLOW},
    {STAT_BURN, STAT_RATE},
    {STAT_BURN, STAT_BURN_TIME},
    {STAT_BURN_TIME, STAT_BURN},
    {STAT_STUN_TIME, STAT_RATE},
    {STAT_KNOCKBACK, STAT_RATE},
    {STAT_SPLASH_LIMIT, STAT_SPLASH},
    {STAT_CHAIN, STAT_CHAIN_RANGE},
    {STAT_CRITICAL_EVERY, STAT_CRITICAL_DAMAGE},
    {STAT_INTEREST, STAT_INCOME},
    {STAT_CRITICAL_DAMAGE, STAT_CRITICAL_EVERY},
    {STAT_SPIN_UP, STAT_RATE},
    {STAT_IMPACT_RADIUS, STAT_SHOT_SPEED},
    {STAT_POISON, STAT_RATE},
    {STAT_POISON, STAT_POISON_TIME},
    {STAT_POISON_TIME, STAT_POISON},
    {STAT_EXPOSE, STAT_RATE},
    {STAT_EXPOSE, STAT_EXPOSE_TIME},
    {STAT_EXPOSE_TIME, STAT_EXPOSE},
    {STAT_SHRED, STAT_RATE},
    {STAT_SHRED, STAT_SHRED_TIME},
    {STAT_SHRED_TIME, STAT_SHRED},
    {STAT_BONUS_DAMAGE, STAT_RATE},
    {STAT_BONUS_DAMAGE, STAT_BONUS_AGAINST},
    {STAT_BONUS_AGAINST, STAT_BONUS_DAMAGE},
    {STAT_REVEAL_TIME, STAT_RATE},
    {STAT_TRAPS, STAT_RATE},
    {STAT_MIN_RANGE, STAT_RATE},
};

static SchemaField make_stat_field(int32_t stat) {
    const StatInfo *info = &STAT_INFO[stat];
    SchemaField field = {info->key, STAT_TEXTS[stat].label, STAT_TEXTS[stat].help,
                         .offset = stat * (int32_t)sizeof(int32_t),
                         SCALED(stat_get_scale(info->unit), 0, info->maximum, info->default_value)};
    if (info->unit == UNIT_BOOLEAN) {
        field.kind = FIELD_BOOLEAN;
        field.is_int32 = true;
    } else if (info->unit == UNIT_DAMAGE_TYPE) {
        field.kind = FIELD_DAMAGE_TYPE;
    } else if (info->unit == UNIT_CONDITION) {
        field.kind = FIELD_ENUM;
        field.choices = CONDITION_KEYS;
        field.maximum = CONDITION_COUNT;
    }
    return field;
}

static SchemaField make_aura_field(int32_t stat) {
    SchemaField field = make_stat_field(stat);
    field.default_value = 0;
    return field;
}

static SchemaField make_addend_field(int32_t stat) {
    SchemaField field = make_aura_field(stat);
    if (field.kind == FIELD_NUMBER) field.minimum = -field.maximum;
    return field;
}

static SchemaField make_factor_field(int32_t stat) {
    SchemaField field = make_stat_field(stat);
    return (SchemaField){field.key, field.label, field.help, .offset = field.offset,
                         SCALED(FACTOR_ONE, 0, 100 * FACTOR_ONE, FACTOR_ONE)};
}

/* The sizes of subsets of STAT_INFO, which pack_stats_test.c verifies. */
constexpr int32_t HIT_STAT_COUNT = 24;
constexpr int32_t ATTACK_STAT_COUNT = STAT_COUNT - 4; /* Including the hit stats. */
constexpr int32_t NON_NUMERIC_STAT_COUNT = 6;

/* Returns the stat at `index` among those with a scope up to `widest_scope`. */
static int32_t find_stat(int32_t index, StatScope widest_scope, bool is_numeric_only) {
    int32_t stat = 0;
    for (; stat < STAT_COUNT - 1; stat++) {
        const StatInfo *info = &STAT_INFO[stat];
        if (info->scope > widest_scope || (is_numeric_only && !stat_unit_is_numeric(info->unit)))
            continue;
        if (index-- == 0) break;
    }
    return stat;
}

static SchemaField make_multiply_field(int32_t index) {
    return make_factor_field(find_stat(index, STAT_SCOPE_TOWER, true));
}

static SchemaField make_second_field(int32_t index) {
    return make_stat_field(find_stat(index, STAT_SCOPE_ATTACK, false));
}

static SchemaField make_second_add_field(int32_t index) {
    return make_addend_field(find_stat(index, STAT_SCOPE_ATTACK, false));
}

static SchemaField make_second_multiply_field(int32_t index) {
    return make_factor_field(find_stat(index, STAT_SCOPE_ATTACK, true));
}

static SchemaField make_strike_field(int32_t index) {
    int32_t stat = find_stat(index, STAT_SCOPE_HIT, false);
    SchemaField field = make_stat_field(stat);
    if (stat == STAT_HITS_AIR || stat == STAT_DETECT) field.default_value = 1;
    return field;
}

#define STAT_SCHEMA(name, count, function)                                                         \
    {name, sizeof(TowerStats), count, .make_field = (function)}
const ObjectSchema STATS_SCHEMA = STAT_SCHEMA("stats", STAT_COUNT, make_stat_field);
const ObjectSchema ADD_SCHEMA = STAT_SCHEMA("add", STAT_COUNT, make_addend_field);
const ObjectSchema MULTIPLY_SCHEMA =
    STAT_SCHEMA("multiply", STAT_COUNT - NON_NUMERIC_STAT_COUNT, make_multiply_field);
const ObjectSchema SECOND_SCHEMA = STAT_SCHEMA("second", ATTACK_STAT_COUNT, make_second_field);
const ObjectSchema SECOND_ADD_SCHEMA =
    STAT_SCHEMA("second-add", ATTACK_STAT_COUNT, make_second_add_field);
const ObjectSchema SECOND_MULTIPLY_SCHEMA = STAT_SCHEMA(
    "second-multiply", ATTACK_STAT_COUNT - NON_NUMERIC_STAT_COUNT, make_second_multiply_field);
const ObjectSchema STRIKE_SCHEMA = STAT_SCHEMA("strike", HIT_STAT_COUNT, make_strike_field);
const ObjectSchema BOOST_SCHEMA = STAT_SCHEMA("boost", STAT_COUNT, make_aura_field);

bool stats_schema_check(PackReader *reader, const TowerStats *stats, bool is_strike,
                        const Json *source) {
    const int32_t *values = stats->values;
    for (int i = 0; i < COUNT_OF(STAT_DEPENDENCIES); i++) {
        Stat stat = STAT_DEPENDENCIES[i][0], needed = STAT_DEPENDENCIES[i][1];
        if (!values[stat] || values[needed] || (is_strike && needed == STAT_RATE)) continue;
        const Json *zero_member = json_get_member(source, STAT_INFO[needed].key);
        const char *msgid = !stat_unit_is_numeric(STAT_INFO[needed].unit)
                                ? N_("\"{stat}\" has no effect without \"{needed}\"")
                            : is_strike ? N_("a strike with \"{stat}\" needs \"{needed}\" above 0")
                                        : N_("a tower with \"{stat}\" needs \"{needed}\" above 0");
        return reader_report(reader, (zero_member ? zero_member : source)->offset,
                             PACK_ERROR_MISSING_STAT,
                             MSG_FROM(msgid, ARG_TEXT("stat", STAT_INFO[stat].key),
                                      ARG_TEXT("needed", STAT_INFO[needed].key)));
    }
    if (values[STAT_MIN_RANGE] && values[STAT_MIN_RANGE] >= values[STAT_RANGE]) {
        return reader_report(reader, source->offset, PACK_ERROR_MIN_RANGE,
                             MSG("an attack with \"min-range\" needs a greater \"range\""));
    }
    if (values[STAT_HITS_GROUND] || values[STAT_HITS_AIR] || (!is_strike && !values[STAT_RATE]))
        return true;
    return reader_report(reader, source->offset, PACK_ERROR_NO_TARGET_TYPE,
                         is_strike ? MSG("this strike can hit neither walkers nor fliers")
                                   : MSG("this tower can hit neither walkers nor fliers"));
}

bool stats_are_zero(const TowerStats *stats) {
    return memcmp(stats, &(TowerStats){}, sizeof *stats) == 0;
}
