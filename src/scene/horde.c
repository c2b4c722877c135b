#include "scene/horde.h"

#include "base/integer_math.h"

/* Returns the fields that all enemies of one kind share. `position.y` is their hover height. */
static EnemyInstance make_prototype(const EnemyKind *kind, const CachedModel *model, float scale) {
    float hover_height = enemy_appearance_get_hover_height(model, 0);
    return (EnemyInstance){.position.y = hover_height,
                           .scale = appearance_get_scale(&kind->appearance) * scale,
                           .first_vertex = model->whole.first,
                           .vertex_count = (uint16_t)model->whole.count,
                           .bob_height = unorm8_from_float(hover_height > 0 ? 0.1f : 0.02f)};
}

static inline int16_t to_horde_units(Fixed cells) {
    return (int16_t)(cells / (FIXED_ONE / HORDE_UNITS_PER_CELL));
}

static inline HordeMarker select_marker(const EnemySnapshot *enemy) {
    if (enemy->hidden) return HORDE_MARKER_HIDDEN;
    if (enemy->shield > 0) return HORDE_MARKER_SHIELDED;
    return enemy->poisoned ? HORDE_MARKER_POISONED : HORDE_MARKER_NONE;
}

/* Completes a copy of a prototype. `dispersion`, from 0 to 1, scatters the enemy off its path. */
static inline void complete_instance(EnemyInstance *instance, const Diorama *diorama,
                                     const EnemySnapshot *enemy, float dispersion) {
    float random = hash_to_unit_float(enemy->id, 0), height = instance->position.y;
    if (enemy_appearance_has_trait(enemy, TRAIT_FLYING)) height = float_max(height, FLYING_HEIGHT);
    height = height > 0 ? height + (1 - random * random) * dispersion * 1.2f : 0;
    Vec3 position = vec3_add_y(enemy_appearance_get_ground_position(diorama, enemy, 0), height);
    instance->position = enemy_appearance_add_offset(position, enemy->id,
                                                     0.16f + dispersion * (0.2f + 0.55f * random));
    instance->velocity[0] = to_horde_units(enemy->velocity.x);
    instance->velocity[1] = to_horde_units(enemy->velocity.y);
    instance->heading[0] = to_horde_units(enemy->heading.x);
    instance->heading[1] = to_horde_units(enemy->heading.y);
    instance->frost = enemy_appearance_get_frost(enemy);
    instance->damage = enemy_appearance_get_damage(enemy);
    instance->bob_phase = enemy_appearance_get_phase(enemy->id);
    instance->burn = enemy->burning ? unorm8_from_float(BURN_TINT_ALPHA) : 0;
    instance->marker = select_marker(enemy);
}

/* Returns false if `enemy` is not a boss, or if there is no room for it. */
static inline bool add_boss(Horde *horde, const EnemyKind *kind, const EnemySnapshot *enemy,
                            int32_t *plain_boss_count) {
    if (!kind->boss || horde->boss_count == DETAILED_BOSSES_MAX) return false;
    if (kind->trigger_count == 0 && ++*plain_boss_count > DETAILED_PLAIN_BOSSES_MAX) return false;
    horde->bosses[horde->boss_count++] = *enemy;
    return true;
}

static void list_enemies(Horde *horde, const SceneContext *context, EnemyModelTable *models) {
    HordeBatch *batch = &horde->batch;
    RESERVE(batch->items, batch->capacity, horde->inputs.enemy_count);
    batch->max_vertex_count = horde->boss_count = 0;
    batch->version = draw_list_next_version(context->list);
    /* A larger horde has smaller and more dispersed enemies, so that it does not look solid. */
    float scale = float_clamp(sqrtf(sqrtf(200 / (float)(horde->inputs.enemy_count + 1))), 0.22f, 1);
    const EnemyKind *kinds = defense_get_pack(context->game)->enemies;
    EnemyInstance prototypes[ENEMY_KINDS_MAX] = {};
    int32_t count = 0, plain_boss_count = 0;
    EnemySnapshot enemy;
    for (int32_t cursor = 0; defense_next_enemy(context->game, &cursor, &enemy);) {
        if (add_boss(horde, &kinds[enemy.kind], &enemy, &plain_boss_count)) continue;
        EnemyInstance *prototype = &prototypes[enemy.kind];
        if (!prototype->vertex_count) {
            const CachedModel *model =
                enemy_model_table_get(models, context, enemy.kind, horde->inputs.lod);
            *prototype = make_prototype(&kinds[enemy.kind], model, scale);
            batch->max_vertex_count = max32(batch->max_vertex_count, prototype->vertex_count);
        }
        EnemyInstance *instance = &batch->items[count++];
        *instance = *prototype;
        complete_instance(instance, context->diorama, &enemy, 1 - scale);
    }
    batch->count = count;
}

static bool are_inputs_equal(HordeInputs a, HordeInputs b) {
    return a.tick == b.tick && a.enemy_count == b.enemy_count &&
           a.layout_version == b.layout_version && a.lod == b.lod;
}

void horde_draw(Horde *horde, const SceneContext *context, EnemyModelTable *models, EnemyLod lod) {
    HordeInputs inputs = {context->tick, defense_get_enemy_count(context->game),
                          context->layout_version, lod};
    if (!are_inputs_equal(inputs, horde->inputs)) {
        horde->inputs = inputs;
        list_enemies(horde, context, models);
    }
    ModelOverrides *overrides = context->models->overrides;
    if (overrides) overrides->draw_horde(overrides, &horde->batch, &context->frame, context->tick);
    horde->batch.casts_shadows = lod == ENEMY_LOD_LOW && context->frame.quality > QUALITY_LOW;
    context->list->horde = horde->batch;
}

void horde_free(Horde *horde) {
    free(horde->batch.items);
}
