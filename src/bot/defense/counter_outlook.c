#include "bot/defense/counter_outlook.h"

#include "bot/policy/tower_roles.h"
#include "defense/counters.h"

static constexpr int32_t OUTLOOK_WAVES = 7;
static constexpr TraitMask TARGETING_TRAITS = 1U << TRAIT_FLYING | 1U << TRAIT_STEALTH;

static bool answers_traits(const TowerKind *kind, const int32_t *ranks, TraitMask traits) {
    for (AttackIndex attack = 0; attack < ATTACK_COUNT; attack++) {
        const TowerStats *stats = tower_kind_get_attack(kind, ranks, attack);
        if (stats->values[STAT_RATE] && !(traits & ~counters_get_answered_traits(stats, 0)))
            return true;
    }
    return !(traits & ~counters_get_answered_traits(&kind->aura_stats[ranks[0]][ranks[1]], 0));
}

/* Returns 0 if no tower answers `traits`. */
static int64_t find_cheapest_answer(const Defense *game, TraitMask traits,
                                    TowerMask excluded_towers) {
    const Pack *pack = defense_get_pack(game);
    int64_t cheapest = INT64_MAX;
    for (int32_t index = 0; index < pack->tower_count; index++) {
        const TowerKind *kind = &pack->towers[index];
        for (int32_t branch = 0;
             branch < BRANCH_COUNT && !tower_is_excluded(excluded_towers, index); branch++) {
            const UpgradeBranch *upgrades = &kind->branches[branch];
            int32_t ranks[BRANCH_COUNT] = {};
            int64_t price = defense_get_tower_price(game, index);
            while (!answers_traits(kind, ranks, traits) && ranks[branch] < upgrades->rank_count)
                price += defense_get_price(game, upgrades->ranks[ranks[branch]++].cost);
            if (answers_traits(kind, ranks, traits) && price < cheapest) cheapest = price;
        }
    }
    return cheapest == INT64_MAX ? 0 : cheapest;
}

CounterOutlook counter_outlook_compute(const Defense *game, int32_t round,
                                       TowerMask excluded_towers, int64_t *work) {
    int32_t wave_count = OUTLOOK_WAVES;
    if (!defense_get_progress(game)->endless)
        wave_count = min32(wave_count, defense_get_map(game)->waves_to_win - round + 1);
    for (int32_t i = 0; i < wave_count; i++) {
        WavePreview preview;
        MissingCounter missing[COUNT_OF(preview.lines)];
        defense_preview_wave(game, round + i, &preview);
        int32_t missing_count = counters_find_missing(game, round + i, &preview, missing);
        *work -= preview.enemy_count + (4 + preview.line_count) * defense_get_tower_count(game);
        for (int32_t j = 0; j < missing_count; j++) {
            TraitMask traits = missing[j].traits & TARGETING_TRAITS;
            int64_t price = traits ? find_cheapest_answer(game, traits, excluded_towers) : 0;
            if (price > 0) return (CounterOutlook){i, price};
        }
    }
    return (CounterOutlook){};
}
