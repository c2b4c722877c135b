/* The struct that PACK_SCHEMA and RULES_SCHEMA fill. */
#pragma once

#include "defense/pack/pack.h"

/* A hero before its TowerKind is appended to Pack.towers. */
typedef struct {
    TowerKind tower; /* First, so that a hero's schema can share rows with a tower's. */
    HeroKind hero;
} HeroBuilder;

/* A Pack, and the values of its file that it does not keep in the same form. */
typedef struct {
    Pack pack;
    const HeroBuilder *heroes;
    const WaveDefinition *waves; /* For the maps that have none. */
    int32_t wave_count;
    int32_t waves_to_win; /* For every map; negative if each is won after its listed waves. */
    int32_t cash, lives;  /* Before each difficulty's percentage. */
} PackBuilder;
