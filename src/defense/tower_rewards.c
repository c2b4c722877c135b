#include "defense/tower_rewards.h"

const Stat REWARD_STATS[REWARD_STAT_COUNT] = {STAT_INCOME, STAT_INTEREST, STAT_HEAL};

bool tower_rewards_can_be_boosted(const Pack *pack) {
    for (int32_t kind = 0; kind < pack->tower_count + pack->hero_count; kind++)
        for (int32_t i = 0; i < REWARD_STAT_COUNT; i++)
            if (rank_table_has_stat(pack->towers[kind].aura_stats, REWARD_STATS[i])) return true;
    return false;
}

void tower_rewards_start_wave(Defense *game, int32_t wave_slot) {
    const TowerList *towers = &game->towers;
    for (int32_t i = 0; i < tower_list_get_unit_count(towers); i++) {
        Tower *unit = tower_list_get_unit(towers, i);
        const TowerStats *addends = tower_list_get_aura_addends(towers, unit);
        for (int32_t branch = 0; branch < BRANCH_COUNT; branch++)
            unit->wave_start_ranks[wave_slot][branch] = unit->ranks[branch];
        for (int32_t j = 0; j < REWARD_STAT_COUNT; j++)
            unit->wave_start_addends[wave_slot][j] = addends->values[REWARD_STATS[j]];
    }
}

static TowerStats get_reward_stats(const Defense *game, const Tower *unit, int32_t wave_slot) {
    TowerStats stats = *tower_kind_get_attack(&game->pack->towers[unit->kind],
                                              unit->wave_start_ranks[wave_slot], ATTACK_MAIN);
    const TowerStats *addends = tower_list_get_aura_addends(&game->towers, unit);
    for (int32_t i = 0; i < REWARD_STAT_COUNT; i++) {
        Stat stat = REWARD_STATS[i];
        int32_t addend = min32(unit->wave_start_addends[wave_slot][i], addends->values[stat]);
        stats.values[stat] = stat_resolution_apply_addend(&stats, stat, addend);
    }
    return stats;
}

static void pay_unit(Defense *game, Tower *unit, const TowerStats *stats, int64_t savings) {
    Point center = cell_get_center(unit->cell);
    int64_t income = tower_stats_compute_income(stats, savings);
    if (income > 0) {
        defense_add_cash(game, income);
        unit->earned = amount_add(unit->earned, income);
        EMIT_EVENT(game->events.buffer, EVENT_INCOME_PAID, .tower_id = unit->id,
                   .tower_kind = unit->kind, .origin = center, .position = center,
                   .income.cash = income);
    }
    int32_t lives =
        min32(stats->values[STAT_HEAL], game->progress.starting_lives - game->status.lives);
    if (lives > 0) {
        game->status.lives += lives;
        EMIT_EVENT(game->events.buffer, EVENT_LIVES_RESTORED, .tower_id = unit->id,
                   .tower_kind = unit->kind, .origin = center, .position = center,
                   .heal.lives = lives);
    }
}

void tower_rewards_pay(Defense *game, int32_t wave_slot) {
    int64_t savings = game->status.cash;
    for (int32_t i = 0; i < tower_list_get_unit_count(&game->towers); i++) {
        Tower *unit = tower_list_get_unit(&game->towers, i);
        if (unit->wave_start_ranks[wave_slot][0] < 0) continue;
        TowerStats stats = get_reward_stats(game, unit, wave_slot);
        pay_unit(game, unit, &stats, savings);
    }
}
