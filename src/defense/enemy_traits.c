#include "defense/enemy_traits.h"

#include "defense/damage_rules.h"

CombinedTraits enemy_traits_combine(const Pack *pack, int32_t kind_index, int32_t trait_set) {
    const EnemyKind *kind = &pack->enemies[kind_index];
    EnemyTraits traits = damage_rules_combine_traits(kind, &pack->trait_sets[trait_set]);
    bool resists = false, observes_hits = traits.regrow_ticks > 0;
    for (int32_t type = 0; type < DAMAGE_TYPES_MAX; type++) {
        resists |= traits.resistances[type] > 0;
        observes_hits |= traits.resistances[type] != 0;
    }
    const bool has_trait[TRAIT_COUNT] = {
        [TRAIT_ARMORED] = kind->armor > 0,
        [TRAIT_FLYING] = traits.flying,
        [TRAIT_STEALTH] = traits.stealth,
        [TRAIT_SHIELDED] = traits.shield > 0,
        [TRAIT_REGENERATING] = traits.regen > 0,
        [TRAIT_REGROWING] = traits.regrow_ticks > 0,
        [TRAIT_RESISTANT] = resists,
        [TRAIT_AURA] = kind->aura.range > 0,
        [TRAIT_TRIGGERS] = kind->trigger_count > 0,
    };
    TraitMask mask = 0;
    for (int32_t trait = 0; trait < TRAIT_COUNT; trait++)
        mask |= (TraitMask)has_trait[trait] << trait;
    return (CombinedTraits){traits, mask, observes_hits};
}

/* Armor and flight on a lane of its own need no state. */
static bool needs_trait_state(const Pack *pack, int32_t kind) {
    CombinedTraits combined = enemy_traits_combine(pack, kind, 0);
    return combined.observes_hits || pack->enemies[kind].traits.flying ||
           combined.mask & ~(1U << TRAIT_ARMORED | 1U << TRAIT_FLYING);
}

const CombinedTraits *enemy_traits_build_table(const Pack *pack, Arena *arena) {
    bool is_needed = pack->trait_set_count > 1;
    for (int32_t kind = 0; kind < pack->enemy_count && !is_needed; kind++)
        is_needed = needs_trait_state(pack, kind);
    if (!is_needed) return nullptr;
    CombinedTraits *table =
        ARENA_NEW(arena, CombinedTraits, pack->trait_set_count * pack->enemy_count);
    for (int32_t set = 0; set < pack->trait_set_count; set++)
        for (int32_t kind = 0; kind < pack->enemy_count; kind++)
            table[set * pack->enemy_count + kind] = enemy_traits_combine(pack, kind, set);
    return table;
}

bool enemy_traits_allow_takeoff(const Pack *pack) {
    for (int32_t set = 0; set < pack->trait_set_count; set++)
        if (pack->trait_sets[set].flying) return true;
    bool has_air_kind = false, has_triggers = false;
    for (const EnemyKind *kind = pack->enemies; kind < pack->enemies + pack->enemy_count; kind++) {
        if (kind->traits.flying) return true;
        has_air_kind |= kind->movement == MOVE_AIR;
        has_triggers |= kind->trigger_count > 0;
    }
    return has_air_kind && has_triggers;
}

int32_t enemy_traits_get_timer_delay(const EnemyTrigger *trigger, int32_t age_ticks) {
    int32_t elapsed = age_ticks - trigger->first_tick;
    if (elapsed <= 0) return -elapsed;
    int32_t fired_count = (elapsed - 1) / trigger->interval_ticks + 1;
    if (trigger->limit > 0 && fired_count >= trigger->limit) return -1;
    return fired_count * trigger->interval_ticks - elapsed;
}
