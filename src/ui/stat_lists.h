/* The statistics of towers, abilities and enemies, as HTML lists. */
#pragma once

#include "base/buffer.h"
#include "ui/unit_stats.h"

/* Returns damage * shots per second * range in cells, which is 0 for a building that never fires.
 */
int64_t stat_list_rate_tower(const TowerStats *stats);

/* Returns hit points * cells per second. */
int64_t stat_list_rate_enemy(int32_t hp, Fixed speed);

/* Writes a list for each attack and for the aura, with the stats that differ from their defaults,
 * and the rating if `pack` has health bars. */
void stat_list_write_unit(Buffer *out, const Pack *pack, const UnitStats *stats);

/* Writes each aura, zone and height that makes the stats of `kind` with `ranks` on `cell` differ
 * from the listed ones, and what it adds. Writes nothing if there is none. */
void stat_list_write_boosts(Buffer *out, const Defense *game, int32_t kind, const int32_t *ranks,
                            Cell cell);

/* Writes the cooldown, the zone, the strike and the boost of `ability`. */
void stat_list_write_ability(Buffer *out, const Pack *pack, const Ability *ability);

void stat_list_write_enemy(Buffer *out, const Pack *pack, const EnemyKind *enemy);

/* Whether the list of an attack shows `stat` as an item of its own. */
bool stat_list_includes(const Pack *pack, const TowerStats *stats, Stat stat);
