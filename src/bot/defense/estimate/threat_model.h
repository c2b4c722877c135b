/* Builds a ThreatModel from the previews of the coming waves. */
#pragma once

#include "bot/defense/estimate/threat_types.h"

/* Models `wave_count` waves from `first_round`, but none after the win. Returns its work. */
int32_t threat_model_update(ThreatModel *model, const Defense *game, int32_t first_round,
                            int32_t wave_count);
