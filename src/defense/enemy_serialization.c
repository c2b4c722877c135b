#include "defense/enemy_serialization.h"

#include "defense/rounds.h"
#include "defense/serialization_values.h"
#include "defense/status_effects_serialization.h"
#include "defense/trait_state_serialization.h"

/* The newest wave is that of GameStatus.round. The earlier ones follow it, where the rules allow
 * any. */
void waves_visit_state(Defense *game, Codec *codec) {
    RunningWaves *waves = &game->waves;
    WaveState newest = {.round = game->status.round};
    bool is_running = waves->count > 0;
    if (is_running && !codec_is_reading(codec))
        newest = waves->slots[running_waves_get_newest_slot(waves)];
    codec_visit_bool(codec, &is_running);
    codec_visit_i32(codec, &newest.ticks, 0, is_running ? game->status.tick : 0);
    codec_visit_i32(codec, &newest.spawned_count, 0, is_running ? ENEMIES_MAX : 0);
    if (codec_is_reading(codec)) {
        waves->count = codec_require(codec, !is_running || newest.round > 0) && is_running;
        waves->first_slot = 0;
    }
    if (waves->count > 0 && game->map->rules.early_call_cash > 0) {
        codec_visit_i32(codec, &waves->first_slot, 0, RUNNING_WAVES_MAX - 1);
        codec_visit_i32(codec, &waves->count, 1, RUNNING_WAVES_MAX);
    }
    for (int32_t i = 0; i < waves->count - 1; i++) {
        WaveState *wave = &waves->slots[running_waves_get_slot(waves, i)];
        codec_visit_i32(codec, &wave->round, 1, ROUND_MAX);
        codec_visit_i32(codec, &wave->ticks, 0, game->status.tick);
        codec_visit_i32(codec, &wave->spawned_count, 0, ENEMIES_MAX);
    }
    if (!codec_is_reading(codec)) return;
    WaveState *wave = &waves->slots[running_waves_get_newest_slot(waves)];
    wave->round = newest.round;
    wave->ticks = newest.ticks;
    wave->spawned_count = newest.spawned_count;
    round_update_derived_state(game);
    for (int32_t i = 0; i < waves->count; i++)
        codec_require(codec, wave_state_get_unspawned_count(
                                 &waves->slots[running_waves_get_slot(waves, i)]) >= 0);
}

/* `reachable` is nullptr when writing. The position may be on any cell: see walker_reroute(). */
static void visit_walker(const Grid *grid, Codec *codec, Walker *walker, const uint8_t *reachable) {
    serialization_visit_point(grid->map, codec, &walker->position);
    codec_visit_i32(codec, &walker->goal, 0, grid->node_count - 1);
    codec_visit_i32(codec, &walker->path_start, 0, grid->node_count - 1);
    codec_visit_i32(codec, &walker->path_step, 0, grid->node_count - 1);
    if (reachable) codec_require(codec, reachable[walker->goal] && reachable[walker->path_start]);
}

/* Returns whether the distance is on an air lane. */
static bool visit_track_distance(const Track *track, Codec *codec, Fixed *distance) {
    codec_visit_i32(codec, distance, 0, fixed_from_int(track->cell_count) - 1);
    int32_t lane = track_get_segment(track, *distance)->lane;
    codec_require(codec, *distance <= track->lanes[lane].end);
    return lane >= track->first_air_lane;
}

/* Fails the read unless every entry has a path to an exit. Returns a flag for each node that has
 * one, or nullptr on a road map. */
static const uint8_t *require_routes(const Defense *game, Codec *codec) {
    if (!game->maze) return nullptr;
    const Grid *grid = &game->maze->grid;
    const uint8_t *reachable = grid_find_reachable(grid, NO_NODE);
    for (int32_t i = 0; i < game->map->entry_count; i++)
        codec_require(codec, reachable[grid_get_node(grid, game->map->entries[i])]);
    return reachable;
}

/* Returns whether `slot` is a walker. The value is 0 if not, or else 1 plus its route changes. */
static bool visit_walker_status(const EnemyPool *pool, Codec *codec, int32_t slot) {
    EnemyTraitState *state = &pool->trait_states[slot];
    int32_t value = enemy_pool_is_walker(pool, slot) + state->route_change_count;
    codec_visit_i32(codec, &value, 0, 1 + ROUTE_CHANGES_MAX);
    if (codec_is_reading(codec)) state->route_change_count = (uint8_t)max32(value - 1, 0);
    return value > 0;
}

/* Without trait states, the kind of an enemy decides where it is and whether it flies. */
static void visit_position(Defense *game, Codec *codec, int32_t slot, const uint8_t *reachable) {
    EnemyPool *pool = &game->enemies.pool;
    bool flies = enemies_get_kind(&game->enemies, slot)->movement == MOVE_AIR;
    bool is_walker = game->maze && !flies, is_airborne = flies;
    if (pool->trait_states) {
        flies = is_airborne = enemies_get_traits(&game->enemies, slot)->traits.flying;
        if (game->maze) is_walker = visit_walker_status(pool, codec, slot);
    }
    if (game->maze && is_walker) {
        if (pool->trait_states && !flies) {
            is_airborne = enemy_pool_is_airborne(pool, slot);
            codec_visit_bool(codec, &is_airborne);
        }
        visit_walker(&game->maze->grid, codec, &pool->walkers[slot], reachable);
    } else {
        bool is_on_air_lane = visit_track_distance(&game->track, codec, &pool->distance[slot]);
        codec_require(codec, pool->trait_states || is_on_air_lane == flies);
        is_airborne |= is_on_air_lane;
    }
    if (codec_is_reading(codec))
        pool->flags[slot] = (uint8_t)((is_walker ? ENEMY_FLAG_WALKER : 0) |
                                      (is_airborne ? ENEMY_FLAG_AIRBORNE : ENEMY_FLAG_GROUNDED));
}

/* Stores the slot of a wave as its index among the running waves, which takes no bytes unless
 * several are running. */
static void visit_wave_slot(const RunningWaves *waves, Codec *codec, int32_t *slot) {
    int32_t index = 0;
    if (waves->count > 1) {
        index = (*slot - waves->first_slot + RUNNING_WAVES_MAX) % RUNNING_WAVES_MAX;
        codec_visit_i32(codec, &index, 0, waves->count - 1);
    }
    *slot = running_waves_get_slot(waves, index);
}

void enemies_visit_state(Defense *game, Codec *codec) {
    Enemies *enemies = &game->enemies;
    EnemyPool *pool = &enemies->pool;
    bool is_reading = codec_is_reading(codec);
    const uint8_t *reachable = is_reading ? require_routes(game, codec) : nullptr;
    int32_t count = pool->alive_count, previous_id = 0, tick = game->status.tick;
    codec_visit_count(codec, &count, LIVING_ENEMIES_MAX);
    if (pool->has_trait_states)
        codec_visit_i32(codec, &enemies->pulse_phase, 0, DEFENSE_TICKS_PER_SECOND - 1);
    for (int32_t slot = 0; count > 0 && !codec->failed; slot++) {
        int32_t id = 0, hp = 0;
        SpawnDescriptor descriptor = {};
        if (!is_reading) {
            if (pool->hp[slot] == 0) continue;
            id = pool->id[slot], hp = pool->hp[slot];
            descriptor = (SpawnDescriptor){.kind = pool->kind[slot], .wave = pool->wave[slot]};
        }
        count--;
        serialization_visit_id(codec, &id, &previous_id, enemies->next_id);
        codec_visit_i32(codec, &descriptor.kind, 0, game->pack->enemy_count - 1);
        visit_wave_slot(&game->waves, codec, &descriptor.wave);
        codec_visit_i32(codec, &hp, 1, pool->scalings[descriptor.wave].kinds[descriptor.kind].hp);
        if (is_reading) {
            enemies_add(enemies, id, descriptor, tick);
            pool->hp[slot] = hp;
        }
        status_effects_visit(&pool->effects[slot], &enemies->effect_context, codec, tick);
        if (pool->trait_states)
            trait_state_visit(&pool->trait_states[slot], game->pack, descriptor.kind, codec, tick);
        visit_position(game, codec, slot, reachable);
    }
}
