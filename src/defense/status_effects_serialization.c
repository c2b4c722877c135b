#include "defense/status_effects_serialization.h"

/* The writer chooses the first layout that can represent the state, so that equal states have
 * equal hashes. */
typedef enum {
    LAYOUT_EMPTY,
    /* Nothing is suspended, brittle shares the slow's timer, the slow is stored as it acts, and
     * only a burning enemy has a remainder. */
    LAYOUT_COMPACT,
    LAYOUT_BASIC, /* Only slow, brittle, burn and stun, and no fraction of a hit. */
    LAYOUT_FULL,
    LAYOUT_COUNT
} EffectsLayout;

constexpr int32_t BASIC_KIND_COUNT = STATUS_EFFECT_BURN + 1;

typedef struct {
    StatusEffects *effects;
    StatusEffectContext *context;
    Codec *codec;
    int32_t tick;
} EffectsVisitor;

static EffectsLayout choose_layout(const StatusEffects *effects) {
    if (effects->active_mask >> BASIC_KIND_COUNT || effects->remainders[1] ||
        effects->damage_hundredths)
        return LAYOUT_FULL;
    EffectTimer slow = effects->timers[STATUS_EFFECT_SLOW];
    EffectTimer brittle = effects->timers[STATUS_EFFECT_BRITTLE];
    if (effects->first_suspended || (brittle.last_tick && brittle.last_tick != slow.last_tick) ||
        (effects->is_boss && slow.strength % 2) ||
        (effects->remainders[0] && !effects->timers[STATUS_EFFECT_BURN].last_tick))
        return LAYOUT_BASIC;
    bool has_any = status_effects_are_active(effects) || effects->blocked_hit_count ||
                   effects->was_knocked_back;
    return has_any ? LAYOUT_COMPACT : LAYOUT_EMPTY;
}

/* Stores `*last_tick` relative to the current tick, or as 0 for an inactive effect. */
static void visit_last_tick(const EffectsVisitor *visitor, int32_t *last_tick) {
    int32_t ticks_left = *last_tick ? *last_tick - visitor->tick : 0;
    codec_visit_i32(visitor->codec, &ticks_left, 0,
                    STUN_IMMUNITY_FACTOR * STAT_INFO[STAT_STUN_TIME].maximum);
    if (codec_is_reading(visitor->codec)) *last_tick = ticks_left ? visitor->tick + ticks_left : 0;
}

static void visit_byte(Codec *codec, uint8_t *byte, int32_t maximum) {
    int32_t value = *byte;
    codec_visit_i32(codec, &value, 0, maximum);
    if (codec_is_reading(codec)) *byte = (uint8_t)value;
}

/* Whether `strength` can occur, so that it is in range for any child that inherits it. */
static bool is_valid_strength(const EffectsVisitor *visitor, int32_t kind, int32_t strength) {
    const StatusEffectInfo *info = &STATUS_EFFECT_INFO[kind];
    int32_t maximum = STAT_INFO[info->strength_stat].maximum;
    if (!info->is_halved_on_boss) return strength >= 1 && strength <= maximum;
    if (visitor->effects->is_boss && !visitor->context->mechanics.children_use_own_resistance)
        return strength % 2 == 0 && strength / 2 <= maximum;
    return strength <= maximum;
}

static void visit_effect(const EffectsVisitor *visitor, int32_t kind, EffectTimer *timer,
                         int32_t *tower_id) {
    visit_last_tick(visitor, &timer->last_tick);
    if (!timer->last_tick) return;
    codec_visit_i32(visitor->codec, &timer->strength, 0, INT32_MAX);
    codec_require(visitor->codec, is_valid_strength(visitor, kind, timer->strength));
    if (STATUS_EFFECT_INFO[kind].deals_damage)
        codec_visit_i32(visitor->codec, tower_id, 1, INT32_MAX);
}

static void visit_stun(const EffectsVisitor *visitor) {
    StatusEffects *effects = visitor->effects;
    visit_last_tick(visitor, &effects->stun_last_tick);
    visit_last_tick(visitor, &effects->stun_immunity_last_tick);
    codec_require(visitor->codec, effects->stun_last_tick <= effects->stun_immunity_last_tick);
}

static void visit_compact(const EffectsVisitor *visitor) {
    StatusEffects *effects = visitor->effects;
    Codec *codec = visitor->codec;
    EffectTimer *slow = &effects->timers[STATUS_EFFECT_SLOW];
    EffectTimer *brittle = &effects->timers[STATUS_EFFECT_BRITTLE];
    EffectTimer *burn = &effects->timers[STATUS_EFFECT_BURN];
    visit_last_tick(visitor, &slow->last_tick);
    if (slow->last_tick) {
        int32_t percent = status_effects_get_strength(effects, STATUS_EFFECT_SLOW);
        codec_visit_i32(codec, &percent, 0, STAT_INFO[STAT_SLOW].maximum);
        codec_visit_i32(codec, &brittle->strength, 0, STAT_INFO[STAT_BRITTLE].maximum);
        if (codec_is_reading(codec)) {
            slow->strength = effects->is_boss ? 2 * percent : percent;
            codec_require(codec, is_valid_strength(visitor, STATUS_EFFECT_SLOW, slow->strength));
            if (brittle->strength) brittle->last_tick = slow->last_tick;
        }
    }
    visit_stun(visitor);
    visit_effect(visitor, STATUS_EFFECT_BURN, burn, &effects->tower_ids[0]);
    if (burn->last_tick) visit_byte(codec, &effects->remainders[0], DEFENSE_TICKS_PER_SECOND - 1);
}

/* Visits the suspended effects of `kind`, and then an inactive effect that ends them. `previous` is
 * the last node of the earlier kinds. Returns the last node that has been visited. */
static int32_t visit_suspended(const EffectsVisitor *visitor, int32_t kind, int32_t previous) {
    SuspendedEffectPool *pool = &visitor->context->suspended;
    int32_t *head = &visitor->effects->first_suspended;
    for (EffectTimer stronger = visitor->effects->timers[kind];;) {
        int32_t index = previous ? pool->nodes[previous].next : *head;
        SuspendedEffect node = {.kind = kind};
        if (index && pool->nodes[index].kind == kind) node = pool->nodes[index];
        visit_effect(visitor, kind, &node.timer, &node.tower_id);
        if (!node.timer.last_tick) return previous;
        if (codec_is_reading(visitor->codec)) {
            bool is_valid = visitor->context->mechanics.separate_effect_timers &&
                            node.timer.strength < stronger.strength &&
                            node.timer.last_tick > stronger.last_tick &&
                            pool->count < SUSPENDED_EFFECTS_MAX;
            if (!codec_require(visitor->codec, is_valid)) return previous;
            index = suspended_effects_insert(pool, head, previous, node);
        }
        stronger = node.timer;
        previous = index;
    }
}

/* Visits the stun, and the first `kind_count` kinds with their suspended effects. */
static void visit_kinds(const EffectsVisitor *visitor, int32_t kind_count) {
    StatusEffects *effects = visitor->effects;
    for (int32_t kind = 0, previous = NO_SUSPENDED_EFFECT; kind < kind_count; kind++) {
        /* A kind that deals no damage does not visit its tower id. */
        int32_t *tower_id = &effects->tower_ids[kind == STATUS_EFFECT_POISON];
        visit_effect(visitor, kind, &effects->timers[kind], tower_id);
        if (effects->timers[kind].last_tick) previous = visit_suspended(visitor, kind, previous);
    }
    visit_stun(visitor);
    for (int32_t i = 0; i < min32(kind_count - STATUS_EFFECT_BURN, DAMAGING_EFFECT_COUNT); i++)
        visit_byte(visitor->codec, &effects->remainders[i], DEFENSE_TICKS_PER_SECOND - 1);
}

void status_effects_visit(StatusEffects *effects, StatusEffectContext *context, Codec *codec,
                          int32_t tick) {
    EffectsLayout layout = choose_layout(effects);
    CODEC_VISIT_ENUM(codec, layout, LAYOUT_COUNT);
    if (layout == LAYOUT_EMPTY) return;
    EffectsVisitor visitor = {effects, context, codec, tick};
    if (layout == LAYOUT_COMPACT)
        visit_compact(&visitor);
    else
        visit_kinds(&visitor, layout == LAYOUT_BASIC ? BASIC_KIND_COUNT : STATUS_EFFECT_KIND_COUNT);
    if (layout == LAYOUT_FULL) visit_byte(codec, &effects->damage_hundredths, 99);
    visit_byte(codec, &effects->blocked_hit_count, UINT8_MAX);
    codec_visit_bool(codec, &effects->was_knocked_back);
    for (int32_t kind = 0; codec_is_reading(codec) && kind < STATUS_EFFECT_KIND_COUNT; kind++)
        if (effects->timers[kind].last_tick) effects->active_mask |= (uint8_t)(1U << kind);
}
