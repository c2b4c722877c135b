#include "defense/load/attack_schema.h"

const char *const SHOT_KEYS[] = {"needle",  "petals",  "shell", "ring",      "beam",
                                 "bullet",  "flak",    "flame", "frost",     "laser",
                                 "inferno", "harpoon", "bird",  "lightning", "flask",
                                 "glow",    "arrow",   "thorn", "fireball"};

static const SchemaField SECOND_CHANGE_FIELDS[] = {
    {"add", N_("Add"), N_("Added to the stats. A flag or a choice replaces the old value."),
     UNSTORED, OBJECT(SECOND_ADD_SCHEMA)},
    {"multiply", N_("Multiply"), N_("Factors for the stats, applied after every addition."),
     UNSTORED, OBJECT(SECOND_MULTIPLY_SCHEMA)},
};

const ObjectSchema SECOND_CHANGE_SCHEMA = {"second-change", 0, FIELDS(SECOND_CHANGE_FIELDS)};

void tower_kind_apply_defaults(TowerKind *tower, const char *const *models, int32_t model_count) {
    if (!tower->name) tower->name = tower->key;
    if (!tower->second_shot) tower->second_shot = tower->appearance.shot;
    appearance_apply_defaults(&tower->appearance, tower->key, models, model_count);
    for (int32_t i = 0; i < BRANCH_COUNT; i++) {
        UpgradeBranch *branch = &tower->branches[i];
        if (!branch->name) branch->name = "";
        for (int32_t rank = branch->rank_count; rank < RANK_MAX; rank++)
            branch->ranks[rank].ability = NO_ABILITY;
    }
}
