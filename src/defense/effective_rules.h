/* A pack's rules after the difficulty and the daily challenge's modifier are applied. */
#pragma once

#include "defense/pack/pack.h"

typedef struct {
    DifficultyRules difficulty;
    int32_t extra_armor;  /* Added to enemies that already have armor. */
    int32_t banned_tower; /* A tower kind, or -1. */
    bool allows_selling;
} EffectiveRules;

EffectiveRules effective_rules_compute(const Pack *pack, const GameSetup *setup);

/* Returns `listed_cost` scaled and rounded to the nearest integer; at least 1 unless it is 0. */
int64_t effective_rules_get_price(const EffectiveRules *rules, int32_t listed_cost);

typedef struct {
    const char *name, *description;
} ModifierText;

/* Returns translated text. */
ModifierText modifier_get_text(Modifier modifier);
