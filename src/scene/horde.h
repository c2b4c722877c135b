/* The enemies as one rigid instance each, for when there are too many to animate individually. The
 * instances are listed once per tick.
 *
 * Memory: a Horde owns `batch.items`, which the draw list borrows. */
#pragma once

#include "scene/enemy_appearance.h"

constexpr int32_t DETAILED_BOSSES_MAX = 96;

/* Of those, the most that have no triggers, so that they cannot displace one that has. */
constexpr int32_t DETAILED_PLAIN_BOSSES_MAX = 48;

/* Everything that the list of instances depends on. */
typedef struct {
    int32_t tick, enemy_count;
    uint32_t layout_version;
    EnemyLod lod;
} HordeInputs;

/* A zeroed Horde is empty. */
typedef struct {
    HordeBatch batch;
    HordeInputs inputs;
    /* Left out of `batch`, for the caller to draw in full detail. In order of id. */
    EnemySnapshot bosses[DETAILED_BOSSES_MAX];
    int32_t boss_count;
} Horde;

/* Lists the enemies again if they may have changed, and sets the horde of the draw list. `lod` is
 * not ENEMY_LOD_FULL. */
void horde_draw(Horde *horde, const SceneContext *context, EnemyModelTable *models, EnemyLod lod);

void horde_free(Horde *horde);
