/* The format of the traits that an enemy has, or that a wave adds to one. */
#pragma once

#include "defense/load/schema_table.h"

/* Rows for the EnemyTraits at the byte offset `base` of the struct that the schema fills. */
#define TRAIT_AT(base, member) .offset = (int32_t)((base) + offsetof(EnemyTraits, member))
/* clang-format off */
#define TRAIT_FIELDS(base)                                                                         \
    {"stealth", N_("Stealth"),                                                                     \
     N_("Only attacks that detect can target it, unless it is revealed."),                         \
     TRAIT_AT(base, stealth), BOOLEAN(false)},                                                     \
    {"flying", N_("Flying"),                                                                       \
     N_("Only attacks that hit air can hit it. It keeps to its road, and crosses a maze's "        \
        "walls."),                                                                                 \
     TRAIT_AT(base, flying), BOOLEAN(false)},                                                      \
    {"shield", N_("Shield"), N_("Hit points absorbed before its own, and before armour."),         \
     TRAIT_AT(base, shield), INTEGER(0, HP_MAX, 0)},                                               \
    {"regen", N_("Regen"), N_("Hit points regained each second, up to its maximum."),              \
     TRAIT_AT(base, regen), INTEGER(0, HEAL_RATE_MAX, 0)},                                         \
    {"regrow", N_("Regrow"),                                                                       \
     N_("Seconds without damage after which a first child turns back into its parent; 0 for "      \
        "never."),                                                                                 \
     TRAIT_AT(base, regrow_ticks), SECONDS(0, 60, 0)},                                             \
    {"resist", N_("Resist"),                                                                       \
     N_("Percent of each damage type that it ignores: 100 is immune, and negative is "             \
        "vulnerable."),                                                                            \
     TRAIT_AT(base, resistances), .kind = FIELD_RESISTANCES,                                       \
     .item = &(const SchemaField){INTEGER(RESISTANCE_MIN, 100, 0)}}
/* clang-format on */

constexpr int32_t HEAL_RATE_MAX = 1000000; /* Hit points each second. */

/* Fills an EnemyTraits. */
extern const ObjectSchema TRAITS_SCHEMA;

/* Returns the index into Pack.trait_sets of the validated traits object `json`, or of no traits if
 * that is nullptr. Returns -1 after reporting that the pack has too many. */
[[nodiscard]] int32_t traits_schema_intern(PackReader *reader, const Json *json);
