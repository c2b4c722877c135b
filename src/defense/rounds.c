#include "defense/rounds.h"

#include "defense/goal.h"
#include "defense/tower_combat.h"
#include "defense/tower_rewards.h"

/* The bonus of an early call falls linearly from the start of the newest wave until this long after
 * its last spawn, and then stays at the minimum. */
constexpr int32_t EARLY_CALL_DECAY_TICKS = 10 * DEFENSE_TICKS_PER_SECOND;
constexpr int32_t EARLY_CALL_MIN_PERCENT = 20;

WaveSource round_get_wave_source(const Defense *game) {
    return (WaveSource){game->pack, game->map, &game->rules, game->setup.seed};
}

int32_t round_get_remaining_enemy_count(const Defense *game) {
    const RunningWaves *waves = &game->waves;
    int32_t count = game->enemies.pool.alive_count;
    for (int32_t i = 0; i < waves->count; i++)
        count += wave_state_get_unspawned_count(&waves->slots[running_waves_get_slot(waves, i)]);
    return count;
}

int64_t round_get_population_bound(const Defense *game) {
    const RunningWaves *waves = &game->waves;
    int64_t population = game->enemies.population_bound;
    for (int32_t i = 0; i < waves->count; i++)
        population += waves->slots[running_waves_get_slot(waves, i)].unspawned_population;
    return population;
}

static void prepare_wave(Defense *game, int32_t slot) {
    WaveSource source = round_get_wave_source(game);
    WaveState *wave = &game->waves.slots[slot];
    wave_schedule_compute_scaling(source, wave->round, &game->enemies.pool.scalings[slot]);
    wave_schedule_build(&wave->schedule, source, wave->round);
    wave->unspawned_population = 0;
    for (int32_t i = wave->spawned_count; i < wave->schedule.spawn_count; i++)
        wave->unspawned_population +=
            game->pack->enemies[wave->schedule.spawns[i].kind].max_population;
}

void round_update_derived_state(Defense *game) {
    for (int32_t i = 0; i < game->waves.count; i++)
        prepare_wave(game, running_waves_get_slot(&game->waves, i));
    /* The enemies that a sandbox adds between waves are those of the last round. */
    if (game->waves.count == 0)
        wave_schedule_compute_scaling(round_get_wave_source(game), game->status.round,
                                      &game->enemies.pool.scalings[0]);
}

static int64_t compute_early_call_bonus(const Defense *game) {
    const WaveState *wave = &game->waves.slots[running_waves_get_newest_slot(&game->waves)];
    const WaveSchedule *schedule = &wave->schedule;
    int32_t duration = schedule->spawns[schedule->spawn_count - 1].tick + EARLY_CALL_DECAY_TICKS;
    int32_t percent =
        100 - (100 - EARLY_CALL_MIN_PERCENT) * min32(wave->ticks, duration) / duration;
    return clamp64(amount_scale(game->map->rules.early_call_cash, percent, 100), 1, AMOUNT_MAX);
}

CommandResult round_validate_start(const Defense *game) {
    if (game->status.phase != PHASE_RUNNING) return (CommandResult){};
    if (game->map->rules.early_call_cash == 0 || game->waves.count == 0)
        return (CommandResult){REJECTION_WAVE_RUNNING};
    if (game->status.round == (game->progress.endless ? ROUND_MAX : game->map->waves_to_win))
        return (CommandResult){REJECTION_NO_WAVE_TO_CALL};
    CommandResult result = {REJECTION_NONE, -compute_early_call_bonus(game)};
    if (round_get_population_bound(game) > ENEMIES_MAX || game->enemies.next_id > ENTITY_ID_MAX / 2)
        result.rejection = REJECTION_TOO_MANY_ENEMIES;
    if (game->waves.count == RUNNING_WAVES_MAX) result.rejection = REJECTION_TOO_MANY_WAVES;
    return result;
}

void round_start(Defense *game, int64_t bonus) {
    GameStatus *status = &game->status;
    status->round = game->progress.next_round;
    status->phase = PHASE_RUNNING;
    game->progress.next_round = min32(status->round + 1, ROUND_MAX);
    if (status->round > game->map->waves_to_win) game->progress.endless = true;
    int32_t slot = running_waves_get_slot(&game->waves, game->waves.count++);
    WaveState *wave = &game->waves.slots[slot];
    wave->round = status->round;
    wave->ticks = wave->spawned_count = 0;
    prepare_wave(game, slot);
    EMIT_EVENT(game->events.buffer, EVENT_WAVE_STARTED, .wave.round = status->round);
    if (game->waves.count > 1)
        EMIT_EVENT(game->events.buffer, EVENT_WAVE_CALLED_EARLY, .wave = {status->round, bonus});
}

static void spawn_wave_enemies(Defense *game, int32_t wave_slot) {
    WaveState *wave = &game->waves.slots[wave_slot];
    if (wave->ticks == 0) tower_rewards_start_wave(game, wave_slot);
    const WaveSchedule *schedule = &wave->schedule;
    const EnemyPool *pool = &game->enemies.pool;
    while (wave->spawned_count < schedule->spawn_count &&
           schedule->spawns[wave->spawned_count].tick <= wave->ticks &&
           enemies_can_add(&game->enemies)) {
        ScheduledSpawn spawn = schedule->spawns[wave->spawned_count++];
        wave->unspawned_population -= game->pack->enemies[spawn.kind].max_population;
        SpawnDescriptor descriptor = {spawn.kind, spawn.trait_set, wave_slot};
        int32_t slot = enemies_spawn(&game->enemies, descriptor, spawn.entry, game->status.tick);
        EMIT_EVENT(game->events.buffer, EVENT_ENEMY_SPAWNED, .enemy_id = pool->id[slot],
                   .enemy_kind = spawn.kind, .position = enemy_pool_get_position(pool, slot));
    }
    wave->ticks++;
}

void round_spawn_enemies(Defense *game) {
    for (int32_t i = 0; i < game->waves.count; i++)
        spawn_wave_enemies(game, running_waves_get_slot(&game->waves, i));
}

static bool is_oldest_wave_over(const Defense *game) {
    const RunningWaves *waves = &game->waves;
    return waves->count > 0 && game->enemies.pool.alive_counts[waves->first_slot] == 0 &&
           wave_state_get_unspawned_count(&waves->slots[waves->first_slot]) == 0;
}

static void finish_oldest_wave(Defense *game) {
    RunningWaves *waves = &game->waves;
    const WaveState *wave = &waves->slots[waves->first_slot];
    const Rules *rules = &game->map->rules;
    tower_rewards_pay(game, waves->first_slot);
    defense_add_cash(game, wave->schedule.prize);
    defense_add_score(game, rules->round_score);
    defense_add_score(game, amount_scale(rules->life_score, game->status.lives, 1));
    game->progress.rounds_cleared = max32(game->progress.rounds_cleared, wave->round);
    EMIT_EVENT(game->events.buffer, EVENT_WAVE_ENDED, .wave = {wave->round, wave->schedule.prize});
    waves->first_slot = running_waves_get_slot(waves, 1);
    waves->count--;
}

/* Resets all combat timers, so that the time spent between waves has no effect on the next. */
static void end_combat(Defense *game) {
    game->status.phase = PHASE_READY;
    game->enemies.next_id = 1;
    game->enemies.pulse_phase = game->waves.first_slot = 0;
    combat_end(game);
    round_update_derived_state(game);
}

static void lose_game(Defense *game) {
    game->status.phase = PHASE_LOST;
    EMIT_EVENT(game->events.buffer, EVENT_GAME_LOST);
}

static void evaluate_goal(Defense *game) {
    GoalOutcome outcome = goal_evaluate(game, game->status.round);
    if (outcome == GOAL_FAILED) lose_game(game);
    if (outcome != GOAL_MET) return;
    game->status.phase = PHASE_WON;
    game->progress.lives_at_win = game->status.lives;
    EMIT_EVENT(game->events.buffer, EVENT_GAME_WON);
}

void round_finish_tick(Defense *game) {
    if (game->status.lives == 0) {
        lose_game(game);
    } else {
        bool had_waves = game->waves.count > 0;
        while (is_oldest_wave_over(game)) finish_oldest_wave(game);
        if (game->waves.count == 0 && game->enemies.pool.alive_count == 0) {
            end_combat(game);
            if (had_waves) evaluate_goal(game);
        }
    }
    game->status.score = amount_scale(game->base_score, game->rules.difficulty.score_percent, 100);
}
