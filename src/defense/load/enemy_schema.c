#include "defense/load/enemy_schema.h"

#include "defense/load/appearance_schema.h"
#include "defense/load/traits_schema.h"
#include "defense/load/trigger_schema.h"

static const char *const MODELS[] = {
    "rose",       "bluebell",     "clover",       "amber",        "plum",         "harlequin",
    "ironbud",    "porcelain",    "skiff",        "grand-zephyr", "grunt",        "runner",
    "tank",       "boss",         "mite",         "beetle",       "skitter",      "moth",
    "ironback",   "dart",         "behemoth",     "wisp",         "kite",         "bubble",
    "mender",     "piper",        "smudge",       "hive-queen",   "hive-queen-2", "hive-queen-3",
    "dust-baron", "dust-baron-2", "dust-baron-3", "leviathan",    "leviathan-2",  "leviathan-3",
    "storm-king", "storm-king-2", "storm-king-3",
};

static const char *const MOVEMENT_KEYS[MOVEMENT_COUNT] = {
    [MOVE_FOUR_WAY] = "four-way",
    [MOVE_EIGHT_WAY] = "eight-way",
    [MOVE_EIGHT_WAY_TRUE] = "eight-way-true",
    [MOVE_ANY_ANGLE] = "any-angle",
    [MOVE_GREEDY] = "greedy",
    [MOVE_WEIGHTED] = "weighted",
    [MOVE_AIR] = "air",
};

#define OWNER ChildGroup
static const SchemaField CHILD_FIELDS[] = {
    {"enemy", N_("Enemy"), N_("An enemy's key."), AT(enemy), .kind = FIELD_ENEMY, .required = true},
    {"count", N_("Count"), N_("How many."), AT(count), INTEGER(1, 1000, 1)},
};
#undef OWNER

static const ObjectSchema CHILD_SCHEMA = {"child", sizeof(ChildGroup), FIELDS(CHILD_FIELDS)};

#define OWNER EnemyAura
static const SchemaField AURA_FIELDS[] = {
    {"range", N_("Range"), N_("In cells, between the centres of the enemies' cells."), AT(range),
     SCALED(FIXED_ONE, FIXED_ONE / 4, 16 * FIXED_ONE, 0), .required = true},
    {"heal", N_("Heal"), N_("Hit points that they regain each second."), AT(heal),
     INTEGER(0, HEAL_RATE_MAX, 0)},
    {"speed", N_("Speed"), N_("Percent more speed."), AT(speed_percent),
     INTEGER(0, SPEED_BONUS_MAX, 0)},
    {"armour", N_("Armour"), N_("Added to their armour."), AT(armor), INTEGER(0, 1000000, 0)},
    {"conceal", N_("Conceal"), N_("Whether it gives them stealth."), AT(conceal), BOOLEAN(false)},
};
#undef OWNER

static bool finalize_aura(PackReader *reader, const Json *json, void *object) {
    const EnemyAura *aura = object;
    return aura->heal || aura->speed_percent || aura->armor || aura->conceal ||
           reader_report(reader, json->offset, PACK_ERROR_NO_EFFECT,
                         MSG("this aura has no effect: give it \"heal\", \"speed\", \"armour\" or "
                             "\"conceal\""));
}

static const ObjectSchema AURA_SCHEMA = {"aura", sizeof(EnemyAura), FIELDS(AURA_FIELDS),
                                         .finalize = finalize_aura};

#define OWNER EnemyKind
static const SchemaField ENEMY_FIELDS[] = {
    KEYED_ITEM_FIELDS,
    APPEARANCE_FIELDS(MODELS),
    {"hp", N_("Hit points"), N_("Hit points of this shell alone."), AT(hp), INTEGER(1, HP_MAX, 1),
     .required = true},
    {"speed", N_("Speed"), N_("Cells a second."), AT(speed), .required = true,
     SCALED(FIXED_ONE, FIXED_ONE / 20 + 1, 40 * FIXED_ONE, FIXED_ONE)},
    {"armour", N_("Armour"),
     N_("Comes off each hit. Every fourth hit that it blocks entirely still deals 1 damage."),
     AT(armor), INTEGER(0, 1000000, 0)},
    {"bounty", N_("Bounty"), N_("Cash for this shell."), AT(bounty), INTEGER(0, PRICE_MAX, 1)},
    {"score", N_("Score"), N_("Points for this shell."), AT(score), INTEGER(0, PRICE_MAX, 1)},
    {"lives", N_("Lives"), N_("What this shell costs when it leaks, on top of its children."),
     AT(lives), INTEGER(0, LIVES_MAX, 1)},
    {"movement", N_("Movement"),
     N_("How it crosses a maze. On a road, all but air follow the road."), AT(movement),
     ENUM(MOVEMENT_KEYS)},
    {"boss", N_("Boss"), N_("Slowed half as much, and never stunned or pushed."), AT(boss),
     BOOLEAN(false)},
    TRAIT_FIELDS(offsetof(EnemyKind, traits)),
    {"aura", N_("Aura"),
     N_("Acts on the enemies in range that have no aura of their own. Of several auras, the "
        "highest value of each effect applies."),
     AT(aura), OBJECT(AURA_SCHEMA)},
    {"children", N_("Children"),
     N_("What it splits into. All inherit its status effects. Leftover damage goes to the first, "
        "and ignores that child's armour."),
     AT(children), COUNTED_BY(child_group_count), .is_inline = true,
     ARRAY(0, CHILD_GROUPS_MAX, OBJECT(CHILD_SCHEMA))},
    {"triggers", N_("Triggers"), N_("What it does, and when."), AT(triggers),
     COUNTED_BY(trigger_count), ARRAY(0, TRIGGERS_MAX, OBJECT(TRIGGER_SCHEMA))},
};
#undef OWNER

static bool finalize_enemy(PackReader *, const Json *, void *object) {
    EnemyKind *enemy = object;
    if (!enemy->name) enemy->name = enemy->key;
    appearance_apply_defaults(&enemy->appearance, enemy->key, MODELS, COUNT_OF(MODELS));
    return true;
}

const ObjectSchema ENEMY_SCHEMA = {"enemy", sizeof(EnemyKind), FIELDS(ENEMY_FIELDS),
                                   .finalize = finalize_enemy};
