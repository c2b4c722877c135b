#include "bot/defense/estimate/threat_layers.h"

#include "base/float_math.h"
#include "base/integer_math.h"
#include "defense/damage_rules.h"

#include <string.h>

/* The fraction of its route that an enemy is assumed to cross while it is under fire. */
static constexpr float ROUTE_SHARE_UNDER_FIRE = 0.5f;
/* The number of a group's enemies that are damaged at one time, and so can heal. */
static constexpr float DAMAGED_ENEMY_COUNT = 2;
/* The fraction of the towers that a disable is assumed to reach. */
static constexpr float DISABLED_TOWER_SHARE = 0.4f;
/* Bounds a population that multiplies in every generation, so that no float overflows. */
static constexpr float COPIES_MAX = (float)ENEMIES_MAX;

/* The enemies of each kind in one generation, for each enemy of the threat. */
typedef struct {
    float copies[2][ENEMY_KINDS_MAX]; /* By Form.is_summoned. */
} Generation;

typedef struct {
    ThreatModel *model;
    WaveContext *wave;
    const ThreatSource *source;
    Generation next;
    float cash;
} Expansion;

/* One form of an enemy, for the part of its hit points that it loses in that form. */
typedef struct {
    int32_t kind;
    float copies, hp_share;
    bool is_summoned; /* It or an ancestor is, so it pays nothing and has no traits of the wave. */
    bool is_last;
    bool is_spawned; /* The wave spawned it in this form. */
} Form;

/* The sums over all firings of a form's triggers. */
typedef struct {
    float shield, heal; /* Not scaled for the wave. */
    float speed_factor, hp_factor;
} TriggerTotals;

const EnemyKind *wave_context_get_kind(WaveContext *wave, int32_t kind) {
    if (!(wave->scaled_mask >> kind & 1)) {
        wave->scaled_mask |= UINT64_C(1) << kind;
        wave->scaled_kinds[kind] = defense_scale_enemy(
            defense_get_pack(wave->game), *defense_get_setup(wave->game), wave->round, kind);
    }
    return &wave->scaled_kinds[kind];
}

float wave_context_get_hp_scale(WaveContext *wave, int32_t kind) {
    return (float)wave_context_get_kind(wave, kind)->hp /
           (float)defense_get_pack(wave->game)->enemies[kind].hp;
}

static EnemyTraits get_traits(const Expansion *expansion, const Form *form) {
    const Pack *pack = defense_get_pack(expansion->wave->game);
    return damage_rules_combine_traits(&pack->enemies[form->kind], form->is_summoned
                                                                       ? pack->trait_sets
                                                                       : expansion->source->traits);
}

static int32_t get_route(const Expansion *expansion, const Form *form) {
    const Defense *game = expansion->wave->game;
    bool is_straight = defense_get_pack(game)->enemies[form->kind].movement == MOVE_AIR ||
                       (get_traits(expansion, form).flying && map_is_maze(defense_get_map(game)));
    return route_get_index(expansion->source->entry, is_straight);
}

static float get_seconds_under_fire(const Expansion *expansion, const Form *form) {
    return ROUTE_SHARE_UNDER_FIRE * expansion->wave->route_lengths[get_route(expansion, form)] /
           fixed_to_float(wave_context_get_kind(expansion->wave, form->kind)->speed);
}

/* Returns -1 if the model has no room for another class. */
static int32_t find_or_add_class(ThreatModel *model, ThreatClass key) {
    for (int32_t i = 0; i < model->class_count; i++) {
        const ThreatClass *other = &model->classes[i];
        if (other->route == key.route && other->flying == key.flying &&
            other->stealth == key.stealth && other->boss == key.boss &&
            other->immunities == key.immunities)
            return i;
    }
    if (model->class_count == THREAT_CLASSES_MAX) return -1;
    model->classes[model->class_count] = key;
    return model->class_count++;
}

static float count_firings(const EnemyTrigger *trigger, float seconds) {
    if (trigger->event != TRIGGER_TIMER) return 1;
    float count = 1 + (seconds - ticks_to_seconds(trigger->first_tick)) /
                          ticks_to_seconds(trigger->interval_ticks);
    return float_clamp(count, 0, trigger->limit ? (float)trigger->limit : COPIES_MAX);
}

/* Also adds the summoned enemies to the next generation. */
static TriggerTotals sum_triggers(Expansion *expansion, const Form *form, float seconds) {
    const EnemyKind *kind = &defense_get_pack(expansion->wave->game)->enemies[form->kind];
    TriggerTotals totals = {.speed_factor = 1, .hp_factor = 1};
    for (int32_t i = 0; i < kind->trigger_count; i++) {
        const EnemyTrigger *trigger = &kind->triggers[i];
        if (trigger->event == TRIGGER_DEATH && !form->is_last) continue;
        float count = count_firings(trigger, seconds);
        for (const EnemyAction *action = trigger->actions;
             action < trigger->actions + trigger->action_count; action++) {
            float duty = float_min(count * ticks_to_seconds(action->duration_ticks) / seconds, 1);
            switch (action->kind) {
            case ENEMY_ACTION_SUMMON:
                expansion->next.copies[true][action->enemy] +=
                    form->copies * count * (float)action->count;
                break;
            case ENEMY_ACTION_DASH:
                totals.speed_factor += duty * (float)action->speed_percent / 100;
                break;
            case ENEMY_ACTION_DISABLE: totals.hp_factor += duty * DISABLED_TOWER_SHARE; break;
            case ENEMY_ACTION_SHIELD: totals.shield += count * (float)action->amount; break;
            case ENEMY_ACTION_HEAL: totals.heal += count * (float)action->amount; break;
            case ENEMY_ACTION_FORM:
            case ENEMY_ACTION_KIND_COUNT: break;
            }
        }
    }
    return totals;
}

static bool is_plain(const EnemyKind *kind) {
    return !kind->trigger_count && !kind->traits.shield;
}

/* Whether `kind` has a single child that every attack treats as it treats `kind`. */
static bool can_merge_child(const Pack *pack, const EnemyKind *kind) {
    if (kind->child_group_count != 1 || kind->children[0].count != 1) return false;
    const EnemyKind *child = &pack->enemies[kind->children[0].enemy];
    const EnemyTraits *a = &kind->traits, *b = &child->traits;
    return is_plain(child) && child->armor == kind->armor && a->stealth == b->stealth &&
           a->flying == b->flying &&
           memcmp(a->resistances, b->resistances, sizeof a->resistances) == 0;
}

/* Sets the hit points and speed of `layer`. Adds the children of the last form to the next
 * generation. Returns the number of kinds that the layer merges. */
static int32_t measure_chain(Expansion *expansion, const Form *form, ThreatLayer *layer) {
    const Pack *pack = defense_get_pack(expansion->wave->game);
    const EnemyKind *kind = wave_context_get_kind(expansion->wave, form->kind);
    int32_t merged_count = 0;
    bool is_merging = true;
    for (float share = form->hp_share;; share = 1) {
        float hp = (float)kind->hp * share;
        layer->chain_hp += hp;
        if (is_merging) {
            layer->hp += hp;
            layer->speed += hp * fixed_to_float(kind->speed);
            merged_count++;
        }
        if (!form->is_last) break;
        if (is_merging) {
            float kill_count = form->is_summoned ? 0 : form->copies * expansion->source->count;
            expansion->cash += kill_count * (float)kind->bounty;
            if (expansion->wave->is_first) layer->kill_count += kill_count;
            is_merging = can_merge_child(pack, kind);
            for (int32_t i = 0; !is_merging && i < kind->child_group_count; i++) {
                ChildGroup group = kind->children[i];
                expansion->next.copies[form->is_summoned][group.enemy] +=
                    form->copies * (float)group.count;
            }
        }
        if (!kind->child_group_count) break;
        kind = wave_context_get_kind(expansion->wave, kind->children[0].enemy);
    }
    layer->speed /= layer->hp;
    return merged_count;
}

static void append_layer(ThreatModel *model, const ThreatLayer *layer) {
    if (model->layer_count < THREAT_LAYERS_MAX) model->layers[model->layer_count++] = *layer;
}

static void append_form(Expansion *expansion, const Form *form) {
    ThreatModel *model = expansion->model;
    const EnemyKind *kind = wave_context_get_kind(expansion->wave, form->kind);
    EnemyTraits traits = get_traits(expansion, form);
    EnemyAura aura = kind->aura.range ? (EnemyAura){} : expansion->source->aura;
    float seconds = get_seconds_under_fire(expansion, form) * form->hp_share;
    float hp_scale = wave_context_get_hp_scale(expansion->wave, form->kind);
    TriggerTotals totals = sum_triggers(expansion, form, seconds);

    ThreatLayer layer = {
        .threat = model->threat_count - 1,
        .class_index = find_or_add_class(
            model,
            (ThreatClass){get_route(expansion, form), traits.flying, traits.stealth || aura.conceal,
                          kind->boss, threat_class_get_immunities(traits.resistances)}),
        .copies = form->copies,
        .armor = kind->armor + aura.armor,
    };
    memcpy(layer.resistances, traits.resistances, sizeof layer.resistances);
    int32_t merged_count = measure_chain(expansion, form, &layer);
    if (layer.class_index < 0) return;

    const Threat *threat = &model->threats[layer.threat];
    float count = threat->count * form->copies;
    float healing_rate = (float)traits.regen * hp_scale + (float)aura.heal;
    if (traits.regrow_ticks && (merged_count > 1 || (!form->is_spawned && !form->is_summoned)))
        healing_rate += layer.hp / (float)merged_count / ticks_to_seconds(traits.regrow_ticks);
    layer.healing = count * totals.heal * hp_scale +
                    healing_rate * float_min(count * seconds,
                                             DAMAGED_ENEMY_COUNT * (threat->seconds + seconds));
    layer.hp *= totals.hp_factor;
    layer.speed *= totals.speed_factor * (1 + (float)aura.speed_percent / 100);
    append_layer(model, &layer);

    const EnemyKind *listed = &defense_get_pack(expansion->wave->game)->enemies[form->kind];
    int32_t initial_shield = form->is_spawned ? traits.shield : listed->traits.shield;
    float shield = hp_scale * ((float)initial_shield + totals.shield);
    if (shield <= 0) return;
    layer.is_shield = true;
    layer.hp = shield;
    layer.chain_hp += shield;
    layer.healing = layer.kill_count = 0;
    append_layer(model, &layer);
}

/* Returns the kind that `form` turns into, or -1. `remaining` is the fraction of its hit points
 * that it starts with, and `form->hp_share` is set to the fraction that it loses. */
static int32_t find_next_form(const Expansion *expansion, Form *form, float remaining,
                              uint64_t visited) {
    const EnemyKind *kind = &defense_get_pack(expansion->wave->game)->enemies[form->kind];
    int32_t next_kind = -1;
    form->hp_share = remaining;
    for (int32_t i = 0; i < kind->trigger_count; i++) {
        const EnemyTrigger *trigger = &kind->triggers[i];
        const EnemyAction *action = &trigger->actions[trigger->action_count - 1];
        if (action->kind != ENEMY_ACTION_FORM || visited >> action->enemy & 1) continue;
        float share = trigger->event == TRIGGER_HEALTH
                          ? remaining - (float)trigger->health_percent / 100
                          : ticks_to_seconds(trigger->first_tick) /
                                (get_seconds_under_fire(expansion, form) / ROUTE_SHARE_UNDER_FIRE);
        share = float_clamp(share, 0.05f * remaining, 0.95f * remaining);
        if (share >= form->hp_share) continue;
        form->hp_share = share;
        next_kind = action->enemy;
    }
    return next_kind;
}

static void append_forms(Expansion *expansion, Form form) {
    uint64_t visited = 0;
    for (float remaining = 1; form.kind >= 0 && remaining > 1e-6f;) {
        visited |= UINT64_C(1) << form.kind;
        int32_t next_kind = find_next_form(expansion, &form, remaining, visited);
        form.is_last = next_kind < 0;
        append_form(expansion, &form);
        remaining -= form.hp_share;
        form.kind = next_kind;
        form.is_spawned = false;
    }
}

/* Works one generation at a time, so that a kind with many parents gives one layer in each. */
float threat_layers_append(ThreatModel *model, WaveContext *wave, const ThreatSource *source) {
    Expansion expansion = {model, wave, source};
    Threat *threat = &model->threats[model->threat_count - 1];
    threat->first_layer = model->layer_count;
    expansion.next.copies[false][source->kind] = 1;
    bool has_enemies = true;
    for (int32_t depth = 0; has_enemies && depth < ENEMY_KINDS_MAX; depth++) {
        Generation generation = expansion.next;
        expansion.next = (Generation){};
        has_enemies = false;
        for (int32_t i = 0; i < 2 * defense_get_pack(wave->game)->enemy_count; i++) {
            Form form = {i / 2, .is_summoned = i % 2, .is_spawned = depth == 0};
            form.copies = float_min(generation.copies[form.is_summoned][form.kind], COPIES_MAX);
            if (form.copies < 1e-3f || model->layer_count == THREAT_LAYERS_MAX) continue;
            has_enemies = true;
            append_forms(&expansion, form);
        }
    }
    threat->end_layer = model->layer_count;
    return expansion.cash;
}
