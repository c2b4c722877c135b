/* The fields that towers share with heroes, and ranks with levels. */
#pragma once

#include "defense/load/appearance_schema.h"
#include "defense/load/stats_schema.h"

extern const char *const SHOT_KEYS[19];

/* The changes that a rank or a level makes to the second attack. It stores nothing. */
extern const ObjectSchema SECOND_CHANGE_SCHEMA;

/* clang-format off */
/* Rows for a TowerKind. */
#define SHOT_FIELDS                                                                                \
    {"shot", N_("Shot"), N_("How its shots are drawn."), AT(appearance.shot),                      \
     ENUM_STRING(SHOT_KEYS)},                                                                      \
    {"second-shot", N_("Second shot"),                                                             \
     N_("How the shots of its second attack are drawn. As the first by default."),                 \
     AT(second_shot), ENUM_STRING(SHOT_KEYS), .derived = true}

#define ATTACK_FIELDS                                                                              \
    {"targeting", N_("Targeting"), N_("Whom it shoots until the player says otherwise."),          \
     AT(targeting), ENUM(TARGETING_KEYS)},                                                         \
    {"stats", N_("Stats"), N_("What it does before any upgrade."), AT(stats),                      \
     OBJECT(STATS_SCHEMA)},                                                                        \
    {"second", N_("Second"),                                                                       \
     N_("An independent attack, with its own rate and range. It takes nothing from stats."),       \
     AT(second_stats), OBJECT(SECOND_SCHEMA)},                                                     \
    {"aura", N_("Aura"),                                                                           \
     N_("Added to the stats of other towers, and of the hero, in its range. Of several auras, "    \
        "the highest value of each stat applies."),                                                \
     AT(aura_stats), OBJECT(BOOST_SCHEMA)}

/* Rows for a rank or a level, which rank_table.h reads. */
#define STAT_CHANGE_FIELDS                                                                         \
    {"add", N_("Add"), N_("Added to the stats. A flag or a choice replaces the old value."),       \
     UNSTORED, OBJECT(ADD_SCHEMA)},                                                                \
    {"multiply", N_("Multiply"), N_("Factors for the stats, applied after every addition."),       \
     UNSTORED, OBJECT(MULTIPLY_SCHEMA)},                                                           \
    {"second", N_("Second"), N_("Changes to the second attack, which exists once it has a rate."), \
     UNSTORED, OBJECT(SECOND_CHANGE_SCHEMA)},                                                      \
    {"aura", N_("Aura"), N_("Added to its aura."), UNSTORED, OBJECT(BOOST_SCHEMA)}
/* clang-format on */

/* Sets the members of a tower or a hero whose defaults depend on others. */
void tower_kind_apply_defaults(TowerKind *tower, const char *const *models, int32_t model_count);
