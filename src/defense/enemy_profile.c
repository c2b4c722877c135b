#include "defense/enemy_profile.h"

#include "defense/enemy_traits.h"
#include "defense/wave_schedule.h"

EnemyProfile enemy_profile_make(const Pack *pack, GameSetup setup, int32_t round, int32_t kind,
                                int32_t trait_set) {
    EffectiveRules rules = effective_rules_compute(pack, &setup);
    WaveSource source = {.pack = pack, .map = &pack->maps[setup.map], .rules = &rules};
    WaveScaling scaling;
    wave_schedule_compute_scaling(source, round, &scaling);
    CombinedTraits combined = enemy_traits_combine(pack, kind, trait_set);
    combined.traits.shield = wave_scaling_apply(&scaling, combined.traits.shield);
    combined.traits.regen = wave_scaling_apply(&scaling, combined.traits.regen);

    EnemyProfile profile = {kind, wave_schedule_scale_enemy(source, round, kind), combined.mask};
    profile.kind.traits = combined.traits;
    profile.kind.triggers = nullptr;
    for (int32_t i = 0; i < profile.kind.trigger_count; i++) {
        EnemyTrigger *trigger = &profile.triggers[i];
        *trigger = pack->enemies[kind].triggers[i];
        for (int32_t j = 0; j < trigger->action_count; j++)
            trigger->actions[j].amount = wave_scaling_apply(&scaling, trigger->actions[j].amount);
    }
    return profile;
}

int32_t enemy_profile_list_phases(const Pack *pack, int32_t kind, int32_t *phases) {
    int32_t base_form = pack->enemies[kind].base_form;
    int32_t queue[ENEMY_KINDS_MAX] = {base_form}, queued_count = 1, phase_count = 0;
    EnemyKindMask queued = (EnemyKindMask)1 << base_form;
    for (int32_t next = 0; next < queued_count; next++) {
        const EnemyKind *enemy = &pack->enemies[queue[next]];
        if (enemy->base_form == base_form) phases[phase_count++] = queue[next];
        for (int32_t i = 0; i < enemy->trigger_count; i++) {
            const EnemyTrigger *trigger = &enemy->triggers[i];
            const EnemyAction *last = &trigger->actions[trigger->action_count - 1];
            if (last->kind != ENEMY_ACTION_FORM || queued >> last->enemy & 1) continue;
            queued |= (EnemyKindMask)1 << last->enemy;
            queue[queued_count++] = last->enemy;
        }
    }
    return phase_count;
}

int32_t enemy_profile_get_phase_number(const Pack *pack, int32_t kind) {
    int32_t phases[ENEMY_KINDS_MAX];
    int32_t count = enemy_profile_list_phases(pack, kind, phases);
    for (int32_t i = 0; i < count; i++)
        if (phases[i] == kind) return i + 1;
    return 1;
}

void enemy_profile_add_related_kinds(const Pack *pack, int32_t kind, EnemyKindMask *mask) {
    if (*mask >> kind & 1) return;
    *mask |= (EnemyKindMask)1 << kind;
    const EnemyKind *enemy = &pack->enemies[kind];
    for (int32_t i = 0; i < enemy->child_group_count; i++)
        enemy_profile_add_related_kinds(pack, enemy->children[i].enemy, mask);
    for (int32_t i = 0; i < enemy->trigger_count; i++) {
        for (int32_t j = 0; j < enemy->triggers[i].action_count; j++) {
            const EnemyAction *action = &enemy->triggers[i].actions[j];
            if (action->kind == ENEMY_ACTION_SUMMON || action->kind == ENEMY_ACTION_FORM)
                enemy_profile_add_related_kinds(pack, action->enemy, mask);
        }
    }
}
