/* What a wave brings that no earlier wave of its map has. It follows from the waves alone, so it is
 * the same after a reload or a rewind. */
#pragma once

#include "defense/defense.h"
#include "defense/enemy_profile.h"

typedef struct {
    EnemyKindMask kinds; /* Including children, forms and summons. */
    TraitMask traits;    /* Of the enemies that the wave spawns. */
} WaveNovelty;

/* `preview` is that of wave `round`. The search through waves from a formula is bounded, and finds
 * nothing new if it reaches that bound. */
WaveNovelty wave_novelty_find(const Defense *game, int32_t round, const WavePreview *preview);
