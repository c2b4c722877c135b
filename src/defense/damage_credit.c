#include "defense/damage_credit.h"

#include "defense/hero.h"

DamageTotals damage_credit_make_totals(const Defense *game, int32_t tower_id) {
    const Tower *unit = tower_list_find(&game->towers, tower_id);
    if (!unit) return (DamageTotals){.tower_id = tower_id, .tower_kind = -1};
    const TowerStats *stats = tower_list_get_resolved_attack(&game->towers, unit, ATTACK_MAIN);
    return (DamageTotals){tower_id, unit->kind, stats->values[STAT_BOUNTY_BONUS]};
}

static void add_to(int64_t *total, int64_t change) {
    *total = amount_add(*total, change);
}

void damage_credit_apply(Defense *game, const DamageTotals *totals) {
    DefenseProgress *progress = &game->progress;
    Tower *unit = tower_list_find(&game->towers, totals->tower_id);
    add_to(&progress->damage, totals->damage);
    if (unit)
        add_to(&unit->damage, totals->damage);
    else if (totals->tower_id == KEEP_TOWER_ID)
        add_to(&progress->damage_by_keep, totals->damage);
    else
        add_to(&progress->damage_by_sold_towers, totals->damage);
    if (totals->ability)
        add_to(&game->abilities.states[totals->ability - game->pack->abilities].damage,
               totals->damage);
    if (totals->kills == 0) return;

    add_to(&progress->kills, totals->kills);
    defense_add_cash(game, totals->cash);
    if (game->hero.is_placed)
        hero_add_experience(game, totals->paid_kills, totals->tower_id == HERO_TOWER_ID);
    if (!unit) return;
    add_to(&unit->kills, totals->kills);
    add_to(&unit->earned, totals->paid_kills * totals->bounty_bonus);
}
