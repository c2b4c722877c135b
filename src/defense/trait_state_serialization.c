#include "defense/trait_state_serialization.h"

static void visit_past_tick(Codec *codec, int32_t *past_tick, int32_t tick) {
    int32_t age_ticks = tick - *past_tick;
    codec_visit_i32(codec, &age_ticks, 0, tick);
    if (codec_is_reading(codec)) *past_tick = tick - age_ticks;
}

/* `*future_tick` is 0 or after `tick`. */
static void visit_future_tick(Codec *codec, int32_t *future_tick, int32_t tick) {
    int32_t delay = *future_tick ? *future_tick - tick : 0;
    codec_visit_i32(codec, &delay, 0, TICK_MAX);
    if (codec_is_reading(codec)) *future_tick = delay ? tick + delay : 0;
}

/* Returns how many first children lead from `outer` to `inner`, or -1 if they do not. With an
 * `inner` of -1, returns how many layers are under `outer`. */
static int32_t count_layers_between(const Pack *pack, int32_t outer, int32_t inner) {
    int32_t count = 0;
    for (; outer != inner; outer = pack->enemies[outer].children[0].enemy, count++)
        if (pack->enemies[outer].child_group_count == 0) return inner < 0 ? count : -1;
    return count;
}

void trait_state_visit(EnemyTraitState *state, const Pack *pack, int32_t kind, Codec *codec,
                       int32_t tick) {
    CODEC_VISIT_ENUM(codec, state->trait_set, pack->trait_set_count);
    codec_visit_i32(codec, &state->shield, 0, HP_MAX);
    codec_visit_i32(codec, &state->auras.armor, 0, STAT_INFO[STAT_PIERCE].maximum);
    CODEC_VISIT_ENUM(codec, state->auras.speed_percent, SPEED_BONUS_MAX + 1);
    codec_visit_bool(codec, &state->auras.conceal);
    codec_visit_bool(codec, &state->is_summoned);

    visit_past_tick(codec, &state->damage_tick, tick);
    CODEC_VISIT_ENUM(codec, state->outermost_kind, pack->enemy_count);
    CODEC_VISIT_ENUM(codec, state->regrown_count, count_layers_between(pack, kind, -1) + 1);
    codec_require(codec, count_layers_between(pack, state->outermost_kind, kind) >= 0);

    visit_future_tick(codec, &state->dash_last_tick, tick);
    if (state->dash_last_tick) CODEC_VISIT_ENUM(codec, state->dash_percent, SPEED_BONUS_MAX + 1);
    visit_past_tick(codec, &state->form_tick, tick);
    CODEC_VISIT_ENUM(codec, state->started_trigger_mask, 1 << TRIGGERS_MAX);
    int32_t trigger_count = pack->enemies[kind].trigger_count;
    if (trigger_count > 0) visit_future_tick(codec, &state->pending_tick, tick);
    if (!state->pending_tick) return;
    CODEC_VISIT_ENUM(codec, state->pending_trigger, trigger_count);
    codec_require(codec,
                  state->regrown_count == 0 &&
                      pack->enemies[kind].triggers[state->pending_trigger].event == TRIGGER_HEALTH);
}
