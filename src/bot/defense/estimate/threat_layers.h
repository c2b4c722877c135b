/* Expands one group of enemies into the layers that a defense must destroy: shields, forms, summons
 * and children. */
#pragma once

#include "bot/defense/estimate/threat_types.h"

/* What the layers of one wave are computed from. */
typedef struct {
    const Defense *game;
    int32_t round;
    bool is_first;                   /* The first wave of the model. */
    float route_lengths[ROUTES_MAX]; /* In cells. */
    uint64_t scaled_mask;            /* A bit for each valid item of `scaled_kinds`; start at 0. */
    EnemyKind scaled_kinds[ENEMY_KINDS_MAX];
} WaveContext;

/* The enemies of a threat as they spawn. */
typedef struct {
    int32_t kind, entry;
    float count;               /* Not scaled up for concurrent enemies. */
    const EnemyTraits *traits; /* That the wave adds. */
    EnemyAura aura;            /* That other enemies give them, with `heal` scaled for the wave. */
} ThreatSource;

/* Returns enemy `kind` scaled for the wave. `wave` owns the result. */
const EnemyKind *wave_context_get_kind(WaveContext *wave, int32_t kind);

/* Returns the factor by which the wave scales the hit points of enemy `kind`. */
float wave_context_get_hp_scale(WaveContext *wave, int32_t kind);

/* Appends the layers of the last threat of `model`, and sets its range of layers. Returns the
 * bounties of the enemies. */
float threat_layers_append(ThreatModel *model, WaveContext *wave, const ThreatSource *source);
