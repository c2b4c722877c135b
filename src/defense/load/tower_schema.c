#include "defense/load/tower_schema.h"

#include "defense/load/attack_schema.h"
#include "defense/load/rank_table.h"

static const char *const MODELS[] = {
    "needler",     "pinwheel",       "mortar",        "frostbell", "farwatch",  "orchard",
    "classic-gun", "classic-cannon", "classic-frost", "rock",      "gate",      "machine-gun",
    "flak",        "flame",          "maze-cannon",   "ice",       "laser",     "hellgate",
    "lantern",     "cutter",         "kestrel",       "stormjar",  "nettlepot", "bramble",
};

static const char *const FOUNDATION_KEYS[FOUNDATION_COUNT] = {"ground", "water", "road"};

#define OWNER UpgradeRank
static const SchemaField RANK_FIELDS[] = {
    {"name", N_("Name"), N_("What players see."), AT(name), STRING(60, ""), .required = true},
    {"description", N_("Description"), N_("For the inspector."), AT(description), DESCRIPTION},
    {"cost", N_("Cost"), N_("On normal."), AT(cost), INTEGER(0, PRICE_MAX, 0), .required = true},
    STAT_CHANGE_FIELDS,
    {"ability", N_("Ability"),
     N_("The player can cast it while a tower has this rank or a higher one."), AT(ability),
     .kind = FIELD_ABILITY},
};
#undef OWNER

static bool has_stat_change(const Json *json) {
    return json_get_count(json_get_member(json, "add")) ||
           json_get_count(json_get_member(json, "multiply"));
}

static bool has_rank_effect(const Json *json) {
    return has_stat_change(json) || has_stat_change(json_get_member(json, "second")) ||
           json_get_count(json_get_member(json, "aura")) || json_get_member(json, "ability");
}

static bool finalize_rank(PackReader *reader, const Json *json, void *) {
    return has_rank_effect(json) ||
           reader_report(reader, json->offset, PACK_ERROR_EMPTY_RANK,
                         MSG("this rank changes nothing: give it \"add\" or \"multiply\", or else "
                             "\"second\", \"aura\" or \"ability\""));
}

static const ObjectSchema RANK_SCHEMA = {"rank", sizeof(UpgradeRank), FIELDS(RANK_FIELDS),
                                         .finalize = finalize_rank, .has_effect = has_rank_effect};

#define OWNER UpgradeBranch
static const SchemaField BRANCH_FIELDS[] = {
    {"name", N_("Name"), N_("What players see."), AT(name), STRING(60, "Upgrades")},
    {"ranks", N_("Ranks"), N_("Bought in order."), AT(ranks), COUNTED_BY(rank_count),
     .is_inline = true, .required = true, ARRAY(1, RANK_MAX, OBJECT(RANK_SCHEMA))},
};
#undef OWNER

static const ObjectSchema BRANCH_SCHEMA = {"branch", sizeof(UpgradeBranch), FIELDS(BRANCH_FIELDS)};

#define OWNER TowerKind
static const SchemaField TOWER_FIELDS[] = {
    KEYED_ITEM_FIELDS,
    APPEARANCE_FIELDS(MODELS),
    SHOT_FIELDS,
    {"cost", N_("Cost"), N_("On normal."), AT(cost), INTEGER(0, PRICE_MAX, 0), .required = true},
    {"cost-step", N_("Cost step"), N_("Added to its cost for each tower of its kind on the board."),
     AT(cost_step), INTEGER(0, PRICE_MAX, 0)},
    {"takes-slot", N_("Takes slot"), N_("Whether it counts against the rules' slots."),
     AT(takes_slot), BOOLEAN(true)},
    {"walk-through", N_("Walk through"),
     N_("Makes it a gate in a maze, which takes this percent of the usual time to "
        "cross; 0 for a wall."),
     AT(walk_weight_percent), ZERO_OR_INTEGER(100, 1000)},
    {"builds-on", N_("Builds on"), N_("The kinds of cell that it can stand on. Ground by default."),
     AS_MASK(foundation_mask), .default_value = 1 << FOUNDATION_GROUND,
     ARRAY(1, FOUNDATION_COUNT, ENUM(FOUNDATION_KEYS))},
    ATTACK_FIELDS,
    {"branches", N_("Branches"), N_("Its upgrades. Only one branch of a tower can reach rank 3."),
     AT(branches), .is_inline = true, ARRAY(0, BRANCH_COUNT, OBJECT(BRANCH_SCHEMA))},
};
#undef OWNER

static bool finalize_tower(PackReader *reader, const Json *json, void *object) {
    tower_kind_apply_defaults(object, MODELS, COUNT_OF(MODELS));
    return rank_table_compute_tower(reader, json, object);
}

const ObjectSchema TOWER_SCHEMA = {"tower", sizeof(TowerKind), FIELDS(TOWER_FIELDS),
                                   .finalize = finalize_tower};
