#include "bot/defense/estimate/threat_model.h"

#include "base/float_math.h"
#include "base/integer_math.h"
#include "bot/defense/estimate/threat_layers.h"

/* Groups up to this many seconds apart count as concurrent. */
static constexpr float OVERLAP_SECONDS = 5.0f;
/* The fraction of a tower's time that a concurrent group from another entry takes. */
static constexpr float OTHER_ENTRY_SHARE = 0.6f;
static constexpr float NEXT_WAVE_WEIGHT = 0.55f;
/* The most of a group that auras reach, since their carriers fall behind or are killed. */
static constexpr float AURA_SHARE_MAX = 0.6f;
static constexpr float AURA_SHARE_MIN = 0.05f;
static constexpr int32_t LAYER_WORK = 20;

typedef struct {
    ThreatSource source;
    bool flying;
    float start, seconds, total_hp;
} SpawnGroup;

typedef struct {
    WaveContext context;
    WavePreview preview;
    SpawnGroup groups[THREATS_MAX];
    int32_t group_count;
} WaveGroups;

/* `listed.entry` is -1 for every entry that its line of the preview uses. */
static void add_group(WaveGroups *wave, WaveGroup listed) {
    const Defense *game = wave->context.game;
    int32_t entry_count = defense_get_map(game)->entry_count;
    unsigned entries = (1U << entry_count) - 1;
    TraitMask traits = 0;
    for (int32_t i = 0; i < wave->preview.line_count; i++) {
        const WavePreviewLine *line = &wave->preview.lines[i];
        if (line->kind != listed.enemy || line->trait_set != listed.trait_set) continue;
        entries = line->entry_mask;
        traits = line->traits;
    }
    if (listed.entry >= 0) entries = 1U << listed.entry % entry_count;
    const EnemyKind *kind = wave_context_get_kind(&wave->context, listed.enemy);
    SpawnGroup group = {
        .source = {listed.enemy,
                   .count = float_max((float)listed.count / (float)__builtin_popcount(entries), 1),
                   .traits = &defense_get_pack(game)->trait_sets[listed.trait_set]},
        .flying = kind->movement == MOVE_AIR || traits >> TRAIT_FLYING & 1,
        .start = ticks_to_seconds(listed.start_tick),
        .seconds = (float)(listed.count - 1) * ticks_to_seconds(listed.gap_milliticks) / 1000,
    };
    group.total_hp = group.source.count * (float)kind->total_hp;
    for (int32_t entry = 0; entry < entry_count && wave->group_count < THREATS_MAX; entry++) {
        group.source.entry = entry;
        if (entries >> entry & 1) wave->groups[wave->group_count++] = group;
    }
}

/* A listed wave gives the timing of each group. In a generated wave, each kind is assumed to spawn
 * throughout. */
static void list_groups(WaveGroups *wave, int32_t round) {
    const Map *map = defense_get_map(wave->context.game);
    wave->context.round = round;
    wave->context.scaled_mask = 0;
    defense_preview_wave(wave->context.game, round, &wave->preview);
    wave->group_count = 0;
    if (round <= map->wave_count) {
        const WaveDefinition *listed = &map->waves[round - 1];
        for (int32_t i = 0; i < listed->group_count; i++) add_group(wave, listed->groups[i]);
        return;
    }
    for (int32_t i = 0; i < wave->preview.line_count; i++) {
        const WavePreviewLine *line = &wave->preview.lines[i];
        int32_t gap = 1000 * wave->preview.last_spawn_tick / line->count;
        add_group(wave, (WaveGroup){line->kind, line->count, 0, gap, -1, line->trait_set});
    }
}

/* Returns the fraction of `other` that spawns concurrently with `group`. */
static float get_overlap(const SpawnGroup *group, const SpawnGroup *other) {
    float end = float_min(group->start + group->seconds, other->start + other->seconds);
    float shared = end + OVERLAP_SECONDS - float_max(group->start, other->start);
    return float_max(shared, 0) / (other->seconds + OVERLAP_SECONDS);
}

/* Returns the hit points that spawn concurrently with `group`, including its own, of the enemies
 * that are `flying` or not. */
static float sum_concurrent_hp(const WaveGroups *wave, const SpawnGroup *group, bool flying) {
    float sum = 0;
    for (const SpawnGroup *other = wave->groups; other < wave->groups + wave->group_count;
         other++) {
        if (other->flying != flying) continue;
        sum += other->total_hp * get_overlap(group, other) *
               (other->source.entry == group->source.entry ? 1 : OTHER_ENTRY_SHARE);
    }
    return sum;
}

/* Merges the auras that travel with `group` into `aura`, and returns the fraction that they reach.
 * A group's own aura counts, since it reaches what the group summons or releases. */
static float merge_auras(WaveGroups *wave, const SpawnGroup *group, EnemyAura *aura) {
    const Pack *pack = defense_get_pack(wave->context.game);
    float speed = fixed_to_float(wave_context_get_kind(&wave->context, group->source.kind)->speed);
    float covered_length = 0;
    for (const SpawnGroup *other = wave->groups; other < wave->groups + wave->group_count;
         other++) {
        const EnemyAura *source = &pack->enemies[other->source.kind].aura;
        float overlap = get_overlap(group, other);
        if (!source->range || overlap <= 0 || other->source.entry != group->source.entry) continue;
        covered_length += overlap * other->source.count * 2 * fixed_to_float(source->range);
        float heal =
            (float)source->heal * wave_context_get_hp_scale(&wave->context, other->source.kind);
        aura->heal = max32(aura->heal, (int32_t)float_min(heal, (float)HP_MAX));
        aura->speed_percent = max32(aura->speed_percent, source->speed_percent);
        aura->armor = max32(aura->armor, source->armor);
        aura->conceal |= source->conceal;
    }
    return AURA_SHARE_MAX * float_min(covered_length / (1 + group->seconds * speed), 1);
}

/* Adds the fraction `part` of `group`, and returns its bounties. */
static float add_threat(ThreatModel *model, WaveGroups *wave, const SpawnGroup *group, float weight,
                        float part) {
    if (model->threat_count == THREATS_MAX) return 0;
    float level_hp = sum_concurrent_hp(wave, group, group->flying);
    float share = group->total_hp / level_hp;
    /* The square root allows for other towers that clear the other level. */
    float level_share =
        sqrtf(level_hp / (level_hp + sum_concurrent_hp(wave, group, !group->flying)));
    model->threats[model->threat_count++] =
        (Threat){group->source.count / share, group->seconds, weight * share * part, level_share};
    ThreatSource source = group->source;
    source.count *= part;
    return threat_layers_append(model, &wave->context, &source);
}

/* Returns the bounties of the wave. */
static float add_threats(ThreatModel *model, WaveGroups *wave, float weight) {
    float cash = 0;
    for (int32_t i = 0; i < wave->group_count; i++) {
        SpawnGroup boosted = wave->groups[i];
        float part = merge_auras(wave, &wave->groups[i], &boosted.source.aura);
        if (part < AURA_SHARE_MIN) part = 0;
        cash += add_threat(model, wave, &wave->groups[i], weight, 1 - part);
        if (part > 0) cash += add_threat(model, wave, &boosted, weight, part);
    }
    return cash;
}

static void average_classes(ThreatModel *model) {
    for (const ThreatLayer *layer = model->layers; layer < model->layers + model->layer_count;
         layer++) {
        const Threat *threat = &model->threats[layer->threat];
        ThreatClass *threat_class = &model->classes[layer->class_index];
        float weight = threat->weight * threat_layer_get_total_hp(model, layer);
        float count = threat->count * threat_layer_get_cluster_size(layer);
        threat_class->weight += weight;
        float blend = weight / float_max(threat_class->weight, 1e-20f);
        float density = count / (threat->seconds * layer->speed + 4);
        threat_class->density += blend * (density - threat_class->density);
        threat_class->speed += blend * (layer->speed - threat_class->speed);
    }
}

static void measure_routes(WaveContext *context) {
    Route route = {};
    for (int32_t index = 0; index < 2 * defense_get_map(context->game)->entry_count; index++) {
        defense_compute_route(context->game, index / 2,
                              route_is_straight(index) ? MOVE_AIR : MOVE_EIGHT_WAY_TRUE, &route);
        context->route_lengths[index] = float_max(fixed_to_float(route.walk_length), 1);
    }
    free(route.cells);
}

int32_t threat_model_update(ThreatModel *model, const Defense *game, int32_t first_round,
                            int32_t wave_count) {
    const Map *map = defense_get_map(game);
    int32_t last_round = first_round + wave_count - 1, work = 0;
    if (!defense_get_progress(game)->endless)
        last_round = clamp32(map->waves_to_win, first_round, last_round);

    WaveGroups *wave = NEW(WaveGroups, 1);
    wave->context.game = game;
    measure_routes(&wave->context);
    model->threat_count = model->layer_count = model->class_count = 0;
    model->mechanics = map->rules.mechanics;
    float weight = 1;
    for (int32_t round = first_round; round <= last_round; round++, weight *= NEXT_WAVE_WEIGHT) {
        wave->context.is_first = round == first_round;
        list_groups(wave, round);
        float cash = (float)wave->preview.prize + add_threats(model, wave, weight);
        work += wave->preview.enemy_count;
        if (round == first_round) model->income = cash;
    }
    free(wave);
    average_classes(model);
    return work + LAYER_WORK * model->layer_count;
}
