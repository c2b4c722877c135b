#include "defense/pack/tower_stats.h"

#include "base/i18n.h"
#include "base/integer_math.h"

constexpr int32_t DAMAGE_MAX = 1000000;
constexpr int32_t TIME_MAX = 60 * DEFENSE_TICKS_PER_SECOND;
constexpr int32_t RADIUS_MAX = 16 * FIXED_ONE;

const StatInfo STAT_INFO[STAT_COUNT] = {
    [STAT_DAMAGE] = {"damage", N_("Damage"), "", UNIT_INTEGER, STAT_SCOPE_HIT, 0, DAMAGE_MAX},
    [STAT_RATE] = {"rate", N_("Rate"), "/s", UNIT_THOUSANDTHS, STAT_SCOPE_ATTACK, 0, 60000},
    [STAT_RANGE] = {"range", N_("Range"), "", UNIT_CELLS, STAT_SCOPE_ATTACK, 0, RANGE_WHOLE_MAP},
    [STAT_TARGETS] = {"targets", N_("Targets"), "", UNIT_INTEGER, STAT_SCOPE_ATTACK, 1, 200},
    [STAT_SPLASH] = {"splash", N_("Splash"), "", UNIT_CELLS, STAT_SCOPE_ATTACK, 0, RADIUS_MAX},
    [STAT_SPLASH_LIMIT] = {"splash-limit", N_("Splash hits"), "", UNIT_INTEGER, STAT_SCOPE_ATTACK,
                           0, 200},
    [STAT_SKEWER] = {"skewer", N_("Skewers"), "", UNIT_INTEGER, STAT_SCOPE_ATTACK, 0, 200},
    [STAT_CHAIN] = {"chain", N_("Jumps"), "", UNIT_INTEGER, STAT_SCOPE_ATTACK, 0, 50},
    [STAT_CHAIN_RANGE] = {"chain-range", N_("Jump range"), "", UNIT_CELLS, STAT_SCOPE_ATTACK,
                          2 * FIXED_ONE, RADIUS_MAX},
    [STAT_PIERCE] = {"pierce", N_("Ignores armour"), "", UNIT_INTEGER, STAT_SCOPE_HIT, 0,
                     DAMAGE_MAX},
    [STAT_ARMORED_BONUS] = {"armour-bonus", N_("Against armour"), "", UNIT_INTEGER, STAT_SCOPE_HIT,
                            0, DAMAGE_MAX},
    [STAT_CRITICAL_EVERY] = {"critical-every", N_("Critical every"), "", UNIT_INTEGER,
                             STAT_SCOPE_ATTACK, 0, 1000},
    [STAT_CRITICAL_DAMAGE] = {"critical-damage", N_("Critical bonus"), "", UNIT_INTEGER,
                              STAT_SCOPE_ATTACK, 0, DAMAGE_MAX},
    [STAT_SPIN_UP] = {"spin-up", N_("Spin-up"), "%", UNIT_PERCENT, STAT_SCOPE_ATTACK, 0, 400},
    [STAT_SLOW] = {"slow", N_("Slow"), "%", UNIT_PERCENT, STAT_SCOPE_HIT, 0, 90},
    [STAT_SLOW_TIME] = {"slow-time", N_("Slow time"), " s", UNIT_SECONDS, STAT_SCOPE_HIT, 0,
                        TIME_MAX},
    [STAT_BRITTLE] = {"brittle", N_("Brittle"), "", UNIT_INTEGER, STAT_SCOPE_HIT, 0, DAMAGE_MAX},
    [STAT_STUN_TIME] = {"stun-time", N_("Stun"), " s", UNIT_SECONDS, STAT_SCOPE_HIT, 0, TIME_MAX},
    [STAT_BURN] = {"burn", N_("Burn"), "/s", UNIT_INTEGER, STAT_SCOPE_HIT, 0, DAMAGE_MAX},
    [STAT_BURN_TIME] = {"burn-time", N_("Burn time"), " s", UNIT_SECONDS, STAT_SCOPE_HIT, 0,
                        TIME_MAX},
    [STAT_KNOCKBACK] = {"knockback", N_("Push"), "", UNIT_CELLS, STAT_SCOPE_HIT, 0, RADIUS_MAX},
    [STAT_SHOT_SPEED] = {"shot-speed", N_("Shot speed"), "", UNIT_CELLS, STAT_SCOPE_ATTACK, 0,
                         200 * FIXED_ONE},
    [STAT_IMPACT_RADIUS] = {"impact-radius", N_("Impact radius"), "", UNIT_CELLS, STAT_SCOPE_ATTACK,
                            0, RADIUS_MAX},
    [STAT_HITS_GROUND] = {"hits-ground", N_("Hits walkers"), "", UNIT_BOOLEAN, STAT_SCOPE_HIT, 1,
                          1},
    [STAT_HITS_AIR] = {"hits-air", N_("Hits fliers"), "", UNIT_BOOLEAN, STAT_SCOPE_HIT, 0, 1},
    [STAT_HASTE] = {"haste", N_("Hastens others"), "%", UNIT_PERCENT, STAT_SCOPE_TOWER, 0, 400},
    [STAT_BOUNTY_BONUS] = {"bounty-bonus", N_("Cash a pop"), "", UNIT_INTEGER, STAT_SCOPE_HIT, 0,
                           DAMAGE_MAX},
    [STAT_INCOME] = {"income", N_("Income"), "", UNIT_INTEGER, STAT_SCOPE_TOWER, 0, DAMAGE_MAX},
    [STAT_INTEREST] = {"interest", N_("Interest"), "%", UNIT_PERCENT, STAT_SCOPE_TOWER, 0, 100},
    [STAT_HEAL] = {"heal", N_("Lives a round"), "", UNIT_INTEGER, STAT_SCOPE_TOWER, 0, 1000},
    [STAT_DAMAGE_TYPE] = {"damage-type", N_("Damage type"), "", UNIT_DAMAGE_TYPE, STAT_SCOPE_HIT, 0,
                          DAMAGE_TYPES_MAX - 1},
    [STAT_DETECT] = {"detect", N_("Sees stealth"), "", UNIT_BOOLEAN, STAT_SCOPE_HIT, 0, 1},
    [STAT_LOBBED] = {"lobbed", N_("Fires over cover"), "", UNIT_BOOLEAN, STAT_SCOPE_ATTACK, 0, 1},
    [STAT_MIN_RANGE] = {"min-range", N_("Blind within"), "", UNIT_CELLS, STAT_SCOPE_ATTACK, 0,
                        RADIUS_MAX},
    [STAT_BONUS_AGAINST] = {"bonus-against", N_("Bonus against"), "", UNIT_CONDITION,
                            STAT_SCOPE_HIT, 0, CONDITION_COUNT - 1},
    [STAT_BONUS_DAMAGE] = {"bonus-damage", N_("Bonus damage"), "", UNIT_INTEGER, STAT_SCOPE_HIT, 0,
                           DAMAGE_MAX},
    [STAT_POISON] = {"poison", N_("Poison"), "/s", UNIT_INTEGER, STAT_SCOPE_HIT, 0, DAMAGE_MAX},
    [STAT_POISON_TIME] = {"poison-time", N_("Poison time"), " s", UNIT_SECONDS, STAT_SCOPE_HIT, 0,
                          TIME_MAX},
    [STAT_EXPOSE] = {"expose", N_("Exposes"), "%", UNIT_PERCENT, STAT_SCOPE_HIT, 0, 400},
    [STAT_EXPOSE_TIME] = {"expose-time", N_("Expose time"), " s", UNIT_SECONDS, STAT_SCOPE_HIT, 0,
                          TIME_MAX},
    [STAT_SHRED] = {"shred", N_("Strips armour"), "", UNIT_INTEGER, STAT_SCOPE_HIT, 0, DAMAGE_MAX},
    [STAT_SHRED_TIME] = {"shred-time", N_("Strip time"), " s", UNIT_SECONDS, STAT_SCOPE_HIT, 0,
                         TIME_MAX},
    [STAT_REVEAL_TIME] = {"reveal-time", N_("Reveals"), " s", UNIT_SECONDS, STAT_SCOPE_HIT, 0,
                          TIME_MAX},
    [STAT_TRAPS] = {"traps", N_("Traps"), "", UNIT_INTEGER, STAT_SCOPE_ATTACK, 0, 50},
};

const char *const CONDITION_KEYS[CONDITION_COUNT] = {
    "none", "slowed", "stunned", "burning", "poisoned", "shielded", "flying", "boss",
};

int64_t tower_stats_compute_income(const TowerStats *stats, int64_t savings) {
    int32_t income = stats->values[STAT_INCOME];
    return income + clamp64(amount_scale(savings, stats->values[STAT_INTEREST], 100), 0, income);
}
