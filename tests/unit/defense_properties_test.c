/* Plays random commands on random packs, and checks the properties that hold for every pack.
 *
 * `defense_properties_test FIRST COUNT` runs other seeds, and prints the pack if COUNT is 1. */
#include "defense/defense_state.h"
#include "defense/enemy_pulse.h"
#include "run/forecast.h"
#include "run/game_registry.h"
#include "support/check.h"
#include "support/defense_fixture.h"
#include "support/random_pack.h"
#include "support/target_oracle.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

constexpr int32_t DEFAULT_SEED_COUNT = 40;
constexpr int32_t ROUND_COUNT = 4;
/* Of one combat, which lasts from a wave's start until no wave runs. */
constexpr int32_t COMMANDED_TICKS = 240;
constexpr int32_t TIMEOUT_TICKS = 50000;

/* What the seeds must reach besides events, commands, actions and exclusions. */
/* clang-format off */
#define COVERAGE_POINTS(X) \
    X(QUERY_COMPARED) X(SHOT_COMPARED) X(IDLE_ATTACK_COMPARED) X(STAT_BOOSTED) X(SECOND_ATTACK) \
    X(DASH) X(SPEED_AURA) X(CONCEALED) X(REVEALED) X(KNOCKBACK) X(FLYING_WALKER) X(POISONED) \
    X(WATER_TOWER) X(ROAD_TOWER) X(HIGH_TOWER) X(HERO_WALKING) X(SPAWN_COMPARED) X(RESTORED) \
    X(CORRUPTION_ACCEPTED) X(CORRUPTION_REJECTED) X(FORECAST) X(OVERLAPPING_FORECAST) \
    X(EXACT_REWARD) X(UNPAID_KILL) X(AURA_COMPARED) X(GOAL_MET) X(GOAL_FAILED)
/* clang-format on */
#define DECLARE_POINT(name) COVERAGE_##name,
#define NAME_POINT(name) #name,
enum { COVERAGE_POINTS(DECLARE_POINT) COVERAGE_COUNT };
static const char *const COVERAGE_NAMES[] = {COVERAGE_POINTS(NAME_POINT)};

static struct {
    int64_t points[COVERAGE_COUNT], events[EVENT_KIND_COUNT], commands[COMMAND_KIND_COUNT];
    int64_t actions[ENEMY_ACTION_KIND_COUNT], triggers[TRIGGER_EVENT_COUNT];
} coverage;
static TargetOracle oracle;
static bool prints_pack;

typedef struct {
    int64_t minimum, maximum;
} Bounds;

/* The totals of the current combat. */
typedef struct {
    int32_t ticks;
    bool has_dropped_events;
    int64_t expected_spawn_counts[ENEMY_KINDS_MAX], spawn_counts[ENEMY_KINDS_MAX];
    Bounds cash_bounds, score_bounds;
    int64_t kill_cash, expected_prizes, prizes, initial_score, initial_leaks;
    bool has_forecast;
    ForecastResult forecast;
    uint64_t forecast_hash;
    int32_t leaks_since_forecast[ENEMY_KINDS_MAX];
} CombatTotals;

typedef struct {
    Random random;
    const Pack *pack;
    Run *run;
    Defense *game;     /* That of `run`. */
    Defense *restored; /* Receives the same steps, and is often reloaded from a snapshot. */
    Defense *delayed;  /* Receives the same steps, and waits between waves. */
    Defense *scratch;
    EventBuffer events; /* Of the last step. */
    Buffer snapshot;
    WavePreview previews[RUNNING_WAVES_MAX]; /* By wave slot. */
    int64_t cash_limit;                      /* Until the next tick. */
    int32_t max_bounty_bonus;
    CombatTotals combat;
} Scenario;

static int32_t draw_below(Scenario *scenario, int32_t limit) {
    return random_next_below(&scenario->random, limit);
}

/* ---- Rewards ---- */

typedef enum { REWARD_CASH, REWARD_SCORE } RewardKind;

/* Returns the bounds on what killing an enemy of `index` and all its descendants pays, over the
 * forms that are not in `visited_forms`. */
static Bounds compute_reward(const Scenario *scenario, int32_t index, RewardKind reward,
                             uint64_t visited_forms) {
    const EnemyKind *kind = &scenario->pack->enemies[index];
    Bounds bounds = reward == REWARD_CASH
                        ? (Bounds){kind->bounty, kind->bounty + scenario->max_bounty_bonus}
                        : (Bounds){kind->score, kind->score};
    for (int32_t i = 0; i < kind->child_group_count; i++) {
        Bounds child = compute_reward(scenario, kind->children[i].enemy, reward, 0);
        bounds.minimum += child.minimum * kind->children[i].count;
        bounds.maximum += child.maximum * kind->children[i].count;
    }
    visited_forms |= (uint64_t)1 << index;
    for (int32_t i = 0; i < kind->trigger_count; i++) {
        const EnemyAction *last = &kind->triggers[i].actions[kind->triggers[i].action_count - 1];
        if (last->kind != ENEMY_ACTION_FORM || visited_forms >> last->enemy & 1) continue;
        Bounds form = compute_reward(scenario, last->enemy, reward, visited_forms);
        if (form.minimum < bounds.minimum) bounds.minimum = form.minimum;
        if (form.maximum > bounds.maximum) bounds.maximum = form.maximum;
    }
    return bounds;
}

static void expect_rewards(Scenario *scenario, int32_t kind, int64_t count) {
    Bounds *totals[] = {&scenario->combat.cash_bounds, &scenario->combat.score_bounds};
    for (RewardKind reward = REWARD_CASH; reward <= REWARD_SCORE; reward++) {
        Bounds bounds = compute_reward(scenario, kind, reward, 0);
        totals[reward]->minimum += bounds.minimum * count;
        totals[reward]->maximum += bounds.maximum * count;
    }
}

/* The generator puts no bounty bonus in ranks, auras or boosts. */
static int32_t find_max_bounty_bonus(const Pack *pack) {
    int32_t bonus = 0;
    for (int32_t i = 0; i < pack->tower_count + pack->hero_count; i++)
        bonus = max32(bonus, max32(pack->towers[i].stats[0][0].values[STAT_BOUNTY_BONUS],
                                   pack->towers[i].second_stats[0][0].values[STAT_BOUNTY_BONUS]));
    for (int32_t i = 0; i < pack->ability_count; i++)
        bonus = max32(bonus, pack->abilities[i].strike.values[STAT_BOUNTY_BONUS]);
    return bonus;
}

/* No sequence of commands may yield more than selling every tower does. */
static void reset_cash_limit(Scenario *scenario) {
    const Defense *game = scenario->game;
    scenario->cash_limit = game->status.cash;
    for (int32_t i = 0; i < game->towers.count; i++)
        scenario->cash_limit += game->towers.items[i].spent * game->map->rules.sell_percent / 100;
}

static void check_damage_totals(const Defense *game) {
    int64_t sum = game->progress.damage_by_sold_towers + game->progress.damage_by_keep +
                  game->hero.unit.damage;
    for (int32_t i = 0; i < game->towers.count; i++) sum += game->towers.items[i].damage;
    assert_int_equal(sum, game->progress.damage);
}

/* ---- Events ---- */

static void count_trigger(Scenario *scenario, const Event *event) {
    const EnemyTrigger *trigger =
        &scenario->pack->enemies[event->enemy_kind].triggers[event->trigger.index];
    coverage.triggers[trigger->event]++;
    for (int32_t i = 0; i < trigger->action_count; i++) {
        const EnemyAction *action = &trigger->actions[i];
        coverage.actions[action->kind]++;
        if (action->kind == ENEMY_ACTION_SUMMON)
            scenario->combat.expected_spawn_counts[action->enemy] += action->count;
    }
}

static void record_event(void *context, const Event *event) {
    Scenario *scenario = context;
    CombatTotals *combat = &scenario->combat;
    event_buffer_append(&scenario->events, event);
    combat->has_dropped_events |= scenario->events.count >= EVENT_DETAIL_LIMIT;
    coverage.events[event->kind]++;
    switch (event->kind) {
    case EVENT_ENEMY_SPAWNED: combat->spawn_counts[event->enemy_kind]++; break;
    case EVENT_TRIGGER_FIRED: count_trigger(scenario, event); break;
    case EVENT_INCOME_PAID: combat->kill_cash -= event->income.cash; break;
    case EVENT_WAVE_ENDED:
        combat->kill_cash -= event->wave.prize;
        combat->prizes += event->wave.prize;
        break;
    case EVENT_ENEMY_LEAKED:
        if (combat->has_forecast)
            combat->leaks_since_forecast[event->enemy_kind] += event->leak.count;
        break;
    case EVENT_ENEMY_KILLED:
        coverage.points[COVERAGE_UNPAID_KILL] +=
            event->kill.cash == 0 && scenario->pack->enemies[event->enemy_kind].bounty > 0;
        break;
    case EVENT_TOWER_FIRED:
        coverage.points[COVERAGE_SECOND_ATTACK] += event->shot.attack == ATTACK_SECOND;
        break;
    default: break;
    }
}

/* ---- Commands ---- */

static void expect_wave(Scenario *scenario, const WavePreview *preview) {
    scenario->previews[running_waves_get_newest_slot(&scenario->game->waves)] = *preview;
    scenario->combat.expected_prizes += preview->prize;
    for (const WavePreviewLine *line = preview->lines; line < preview->lines + preview->line_count;
         line++) {
        scenario->combat.expected_spawn_counts[line->kind] += line->count;
        expect_rewards(scenario, line->kind, line->count);
    }
}

static void count_site(const Defense *game, Command build) {
    const Tile *tile = map_get_tile(game->map, build.x, build.y);
    coverage.points[COVERAGE_WATER_TOWER] += tile->terrain == TERRAIN_WATER;
    coverage.points[COVERAGE_ROAD_TOWER] += tile->road;
    coverage.points[COVERAGE_HIGH_TOWER] += tile->level && game->map->rules.height_range_percent;
}

static void apply_command(Scenario *scenario, Command command) {
    Defense *game = scenario->game;
    static WavePreview preview;
    if (command.kind == COMMAND_WAVE)
        defense_preview_wave(game, game->progress.next_round, &preview);
    bool was_running = game->status.phase == PHASE_RUNNING;
    event_buffer_clear(&scenario->events);
    CommandResult result = run_apply_command(scenario->run, command);
    assert_int_equal(defense_apply_command(scenario->restored, command).rejection,
                     result.rejection);
    assert_int_equal(defense_apply_command(scenario->delayed, command).rejection, result.rejection);
    if (result.rejection) return;

    coverage.commands[command.kind]++;
    if (command.kind == COMMAND_BUILD) count_site(game, command);
    if (command.kind == COMMAND_SPAWN) expect_rewards(scenario, command.choice, command.amount);
    if (command.kind == COMMAND_WAVE) {
        expect_wave(scenario, &preview);
        assert_in_range(-result.cost, was_running,
                        was_running ? game->map->rules.early_call_cash : 0);
        scenario->cash_limit -= result.cost;
    }
    assert_in_range(game->status.cash, 0, scenario->cash_limit);
    check_damage_totals(game);
}

static Command make_command(Scenario *scenario, const Defense *game) {
    if (draw_below(scenario, 16) == 0) return (Command){.kind = COMMAND_UNSELL};
    if (draw_below(scenario, 40) > 0) return make_random_command(game, &scenario->random);
    return (Command){.kind = COMMAND_SPAWN,
                     .choice = draw_below(scenario, scenario->pack->enemy_count),
                     .amount = 3};
}

static void apply_random_commands(Scenario *scenario, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        Command command = make_command(scenario, scenario->game);
        bool can_call = scenario->game->status.phase == PHASE_RUNNING &&
                        scenario->game->status.round < ROUND_COUNT;
        if (command.kind != COMMAND_WAVE || can_call) apply_command(scenario, command);
    }
}

/* ---- Targeting ---- */

static int32_t expected_ids[ORACLE_ENEMIES_MAX];

/* Compares a query of the spatial index, and a random resolved stat, with the oracle. */
static void check_query(Scenario *scenario, const ResolvedAttack *attack) {
    Defense *game = scenario->game;
    const Tower *unit = attack->tower;
    Stat stat = (Stat)draw_below(scenario, STAT_COUNT);
    if (STAT_INFO[stat].scope != STAT_SCOPE_TOWER && stat != STAT_SPLASH_LIMIT) {
        int32_t expected = target_oracle_get_stat(game, unit, attack->index, stat);
        assert_int_equal(attack->stats->values[stat], expected);
        coverage.points[COVERAGE_STAT_BOOSTED] +=
            expected !=
            tower_kind_get_attack(&game->pack->towers[unit->kind], unit->ranks, attack->index)
                ->values[stat];
    }
    int32_t expected_count = target_oracle_find_targets(&oracle, unit, attack->index, expected_ids);
    if (expected_count < 0) return;
    EnemyIndex *index = &game->enemies.index;
    assert_int_equal(enemy_query_find_best(index, &attack->area,
                                           attack->stats->values[STAT_TARGETS], unit->targeting),
                     expected_count);
    for (int32_t i = 0; i < expected_count; i++)
        assert_int_equal(game->enemies.pool.id[index->results[i]], expected_ids[i]);
    coverage.points[COVERAGE_QUERY_COMPARED] += expected_count > 0;
}

/* Compares the shots of the last tick, in which no hit changed an enemy, with the oracle. */
static void check_shots(const Scenario *scenario, const ResolvedAttack *attack) {
    const Tower *unit = attack->tower;
    if (attack->stats->values[STAT_TRAPS] > 0) return;
    int32_t expected_count = target_oracle_find_targets(&oracle, unit, attack->index, expected_ids);
    if (expected_count < 0) return;
    int32_t shot_count = 0;
    for (int32_t i = 0; i < scenario->events.count; i++) {
        const Event *event = &scenario->events.items[i];
        if (event->kind != EVENT_TOWER_FIRED || event->tower_id != unit->id ||
            event->shot.attack != attack->index)
            continue;
        assert_true(event->shot.target_index < expected_count);
        assert_int_equal(event->enemy_id, expected_ids[event->shot.target_index]);
        shot_count++;
    }
    if (shot_count > 0) {
        assert_int_equal(shot_count % expected_count, 0);
        coverage.points[COVERAGE_SHOT_COMPARED]++;
    } else if (attack->state->charge >= TOWER_FULL_CHARGE) {
        assert_int_equal(expected_count, 0);
        coverage.points[COVERAGE_IDLE_ATTACK_COMPARED]++;
    }
}

static void count_enemy_states(const Defense *game) {
    const EnemyPool *pool = &game->enemies.pool;
    int64_t *points = coverage.points;
    points[COVERAGE_HERO_WALKING] += game->hero.is_walking;
    for (int32_t slot = 0; pool->trait_states && slot < pool->slot_count; slot++) {
        if (pool->hp[slot] == 0) continue;
        const EnemyTraitState *state = &pool->trait_states[slot];
        const StatusEffects *effects = &pool->effects[slot];
        points[COVERAGE_DASH] += state->dash_percent > 0;
        points[COVERAGE_SPEED_AURA] += state->auras.speed_percent > 0;
        points[COVERAGE_CONCEALED] += state->auras.conceal;
        points[COVERAGE_REVEALED] += enemies_get_traits(&game->enemies, slot)->traits.stealth &&
                                     status_effects_has(effects, STATUS_EFFECT_REVEAL);
        points[COVERAGE_POISONED] += status_effects_has(effects, STATUS_EFFECT_POISON);
        points[COVERAGE_KNOCKBACK] += effects->was_knocked_back;
        points[COVERAGE_FLYING_WALKER] +=
            enemy_pool_is_walker(pool, slot) && enemy_pool_is_airborne(pool, slot);
    }
}

/* `can_check_shots` means that the last tick had no hit and no disabled unit. */
static void check_targeting(Scenario *scenario, bool can_check_shots) {
    TowerList *towers = &scenario->game->towers;
    target_oracle_update(&oracle, scenario->game);
    count_enemy_states(scenario->game);
    /* The attacks are invalid if a zone or a level changed them after the towers fired. */
    can_check_shots &= towers->are_attacks_valid;
    tower_list_update_attacks(towers);
    for (int32_t i = 0; i < towers->attack_count; i++) {
        if (can_check_shots) check_shots(scenario, &towers->attacks[i]);
        check_query(scenario, &towers->attacks[i]);
    }
}

/* Each scheduled enemy of the last tick, which had no hit, must match a line of its preview. */
static void check_spawns(const Scenario *scenario) {
    const Defense *game = scenario->game;
    const EnemyPool *pool = &game->enemies.pool;
    for (int32_t i = 0; i < scenario->events.count; i++) {
        const Event *event = &scenario->events.items[i];
        if (event->kind != EVENT_ENEMY_SPAWNED) continue;
        int32_t slot = enemy_pool_find(pool, event->enemy_id), cursor = slot;
        assert_int_not_equal(slot, NO_ENEMY);
        if (pool->trait_states && pool->trait_states[slot].is_summoned) continue;
        EnemySnapshot enemy;
        assert_true(defense_next_enemy(game, &cursor, &enemy));
        const WavePreview *preview = &scenario->previews[pool->wave[slot]];
        const WavePreviewLine *line = preview->lines, *end = line + preview->line_count;
        while (line < end && (line->kind != enemy.kind || line->trait_set != enemy.trait_set))
            line++;
        assert_true(line < end);
        assert_int_equal(enemy.hp, line->hp);
        assert_int_equal(enemy.shield, line->shield);
        /* An aura may already have added these. */
        constexpr TraitMask AURA_TRAITS = 1U << TRAIT_ARMORED | 1U << TRAIT_STEALTH;
        assert_int_equal(enemy.traits & (line->traits | ~AURA_TRAITS), line->traits);
        coverage.points[COVERAGE_SPAWN_COMPARED]++;
    }
}

/* Compares each enemy's auras with a search over all pairs, after a pulse that no hit followed. */
static void check_enemy_auras(const Defense *game) {
    const EnemyPool *pool = &game->enemies.pool;
    for (int32_t slot = 0; slot < pool->slot_count; slot++) {
        if (pool->hp[slot] == 0) continue;
        Cell cell = cell_from_point(enemy_pool_get_position(pool, slot));
        bool has_aura = game->pack->enemies[pool->kind[slot]].aura.range > 0;
        EnemyAura expected = {};
        for (int32_t source = 0; !has_aura && source < pool->slot_count; source++) {
            const EnemyAura *aura = &game->pack->enemies[pool->kind[source]].aura;
            if (pool->hp[source] == 0 || aura->range == 0) continue;
            Cell source_cell = cell_from_point(enemy_pool_get_position(pool, source));
            if (point_distance_squared(cell_get_center(cell), cell_get_center(source_cell)) >
                fixed_square(aura->range))
                continue;
            expected.armor = max32(expected.armor, aura->armor);
            expected.speed_percent = max32(expected.speed_percent, aura->speed_percent);
            expected.conceal |= aura->conceal;
            coverage.points[COVERAGE_AURA_COMPARED]++;
        }
        AuraEffects actual = pool->trait_states[slot].auras;
        assert_int_equal(actual.armor, expected.armor);
        assert_int_equal(actual.speed_percent, expected.speed_percent);
        assert_int_equal(actual.conceal, expected.conceal);
    }
}

/* ---- Snapshots ---- */

static void write_snapshot(Defense *game, Buffer *bytes) {
    buffer_truncate(bytes, 0);
    Codec writer = codec_make_writer(bytes);
    defense_visit(game, &writer);
    defense_visit_sales(game, &writer);
}

static bool read_snapshot(Defense *game, const Buffer *bytes) {
    Codec reader = codec_make_reader(bytes->data, bytes->length);
    defense_visit(game, &reader);
    defense_visit_sales(game, &reader);
    return !reader.failed;
}

static void check_restored_game(Scenario *scenario) {
    write_snapshot(scenario->game, &scenario->snapshot);
    uint64_t hash = hash_defense(scenario->game);
    assert_int_equal(hash_defense(scenario->restored), hash);
    /* The scratch game holds unrelated state, which loading must replace entirely. */
    Defense *loaded = scenario->scratch;
    scenario->scratch = scenario->restored;
    scenario->restored = loaded;
    assert_true(read_snapshot(loaded, &scenario->snapshot));
    assert_int_equal(hash_defense(loaded), hash);
    coverage.points[COVERAGE_RESTORED]++;
}

/* A corrupted snapshot that loads must be playable, and must stay loadable. */
static void check_corrupted_snapshot(Scenario *scenario) {
    Buffer *bytes = &scenario->snapshot;
    Defense *game = scenario->scratch;
    write_snapshot(scenario->game, bytes);
    for (int32_t i = draw_below(scenario, 3); i >= 0; i--) {
        uint8_t *byte = (uint8_t *)&bytes->data[draw_below(scenario, (int32_t)bytes->length)];
        *byte = (uint8_t)(draw_below(scenario, 2) ? *byte ^ 1 << draw_below(scenario, 7)
                                                  : 2 * draw_below(scenario, 6));
    }
    bool is_accepted = read_snapshot(game, bytes);
    coverage.points[is_accepted ? COVERAGE_CORRUPTION_ACCEPTED : COVERAGE_CORRUPTION_REJECTED]++;
    if (!is_accepted) return;
    for (int32_t i = 0; i < 4; i++) {
        (void)defense_apply_command(game, make_command(scenario, game));
        defense_advance(game, 1 + 2 * i);
    }
    EnemySnapshot enemy;
    for (int32_t cursor = 0; defense_next_enemy(game, &cursor, &enemy);)
        assert_in_range(enemy.hp, 1, enemy.max_hp);
    write_snapshot(game, bytes);
    assert_true(read_snapshot(game, bytes));
}

/* ---- Combat ---- */

static void advance_tick(Scenario *scenario, bool checks_details) {
    Defense *game = scenario->game;
    bool had_disabled_unit = false;
    for (int32_t i = 0; i < tower_list_get_unit_count(&game->towers); i++)
        had_disabled_unit |= tower_list_get_unit(&game->towers, i)->disabled_ticks > 0;
    int64_t cash = game->status.cash, damage = game->progress.damage;
    event_buffer_clear(&scenario->events);
    assert_int_equal(run_advance(scenario->run, 1), 1);
    assert_int_equal(defense_advance(scenario->restored, 1), 1);
    assert_int_equal(defense_advance(scenario->delayed, 1), 1);
    scenario->combat.kill_cash += game->status.cash - cash;
    reset_cash_limit(scenario);
    check_damage_totals(game);
    if (!checks_details || game->status.phase != PHASE_RUNNING) return;

    const EventBuffer *events = &scenario->events;
    bool has_hit = game->progress.damage != damage ||
                   event_buffer_contains(events, EVENT_HIT_LANDED) ||
                   event_buffer_contains(events, EVENT_ABILITY_STRUCK);
    had_disabled_unit |= event_buffer_contains(events, EVENT_TOWER_DISABLED);
    if (!has_hit) check_spawns(scenario);
    bool has_pulsed =
        game->enemies.pool.has_trait_states && game->enemies.pulse_phase % PULSE_TICKS == 0;
    if (has_pulsed && !has_hit && !event_buffer_contains(events, EVENT_ENEMY_REGREW))
        check_enemy_auras(game);
    /* A query may rebuild the index, so most ticks have none that the simulation would not make. */
    if (draw_below(scenario, 3) == 0) check_targeting(scenario, !has_hit && !had_disabled_unit);
}

static void start_forecast(Scenario *scenario) {
    CombatTotals *combat = &scenario->combat;
    Run *copy = run_copy(scenario->run);
    Forecast *forecast = forecast_new(copy, nullptr, 0);
    while (!forecast_step(forecast, 1000, &combat->forecast))
        assert_in_range(run_get_status(copy)->tick, 0, scenario->game->status.tick + TIMEOUT_TICKS);
    combat->has_forecast = true;
    combat->forecast_hash = run_hash_state(copy);
    forecast_free(forecast);
    run_free(copy);
    coverage.points[scenario->game->waves.count > 1 ? COVERAGE_OVERLAPPING_FORECAST
                                                    : COVERAGE_FORECAST]++;
}

static void check_combat_totals(const Scenario *scenario) {
    const Defense *game = scenario->game;
    const CombatTotals *combat = &scenario->combat;
    if (combat->has_forecast) {
        assert_int_equal(combat->forecast_hash, run_hash_state(scenario->run));
        assert_int_equal(combat->forecast.final_status.lives, game->status.lives);
        assert_memory_equal(combat->forecast.leaks, combat->leaks_since_forecast,
                            sizeof combat->forecast.leaks);
    }
    bool has_killed_all = game->progress.leaks == combat->initial_leaks;
    assert_in_range(combat->kill_cash, has_killed_all ? combat->cash_bounds.minimum : 0,
                    combat->cash_bounds.maximum);
    assert_in_range(game->base_score - combat->initial_score,
                    has_killed_all ? combat->score_bounds.minimum : 0,
                    combat->score_bounds.maximum);
    coverage.points[COVERAGE_EXACT_REWARD] +=
        has_killed_all && combat->score_bounds.minimum == combat->score_bounds.maximum;
    if (game->status.lives == 0) return;
    assert_int_equal(combat->prizes, combat->expected_prizes);
    if (!combat->has_dropped_events)
        assert_memory_equal(combat->spawn_counts, combat->expected_spawn_counts,
                            sizeof combat->spawn_counts);
}

/* Unless enemies remain, no state but GameStatus.tick depends on the time between waves. */
static void check_delayed_game(const Scenario *scenario) {
    Defense *game = scenario->game, *delayed = scenario->delayed;
    assert_int_equal(delayed->progress.damage, game->progress.damage);
    assert_int_equal(delayed->status.phase, game->status.phase);
    if (game->status.lives == 0) return;
    int32_t tick = delayed->status.tick;
    delayed->status.tick = game->status.tick;
    assert_int_equal(hash_defense(delayed), hash_defense(game));
    delayed->status.tick = tick;
}

static void play_combat(Scenario *scenario) {
    Defense *game = scenario->game;
    CombatTotals *combat = &scenario->combat;
    *combat =
        (CombatTotals){.initial_score = game->base_score, .initial_leaks = game->progress.leaks};
    defense_advance(scenario->delayed, draw_below(scenario, 1000));
    apply_random_commands(scenario, game->status.round == 0 ? 40 : 12);
    apply_command(scenario, (Command){.kind = COMMAND_WAVE});
    for (; game->status.phase == PHASE_RUNNING; combat->ticks++) {
        assert_in_range(combat->ticks, 0, TIMEOUT_TICKS);
        bool is_commanded = combat->ticks < COMMANDED_TICKS;
        if (is_commanded && !combat->has_forecast) {
            if (draw_below(scenario, 8) == 0) apply_random_commands(scenario, 4);
            if (draw_below(scenario, 400) == 0) start_forecast(scenario);
        }
        if (is_commanded && draw_below(scenario, 16) == 0) check_restored_game(scenario);
        if (is_commanded && draw_below(scenario, 24) == 0) check_corrupted_snapshot(scenario);
        advance_tick(scenario, is_commanded);
    }
    check_combat_totals(scenario);
    check_restored_game(scenario);
    check_delayed_game(scenario);
    check_corrupted_snapshot(scenario);
    if (game->map->rules.goal.kind == GOAL_WAVES || game->status.lives == 0) return;
    coverage.points[COVERAGE_GOAL_MET] += game->status.phase == PHASE_WON;
    coverage.points[COVERAGE_GOAL_FAILED] += game->status.phase == PHASE_LOST;
}

static const Game *load_random_game(GameRegistry *registry, Random *random) {
    Buffer json = {};
    random_pack_write(&json, random);
    if (prints_pack) puts(json.data);
    Error error = {};
    const Game *game = game_registry_load_pack(registry, json.data, json.length, &error);
    buffer_free(&json);
    assert_string_equal(error.message, "");
    return game;
}

/* `*state` points to the seed. */
static void play_scenario(void **state) {
    static Scenario storage;
    Scenario *scenario = &storage;
    *scenario = (Scenario){.random = random_make(*(const uint64_t *)*state, 0)};
    GameRegistry registry = {};
    RunOptions options = run_options_get_default(load_random_game(&registry, &scenario->random));
    options.setup.seed = random_next(&scenario->random);
    options.setup.difficulty = (Difficulty)draw_below(scenario, DIFFICULTY_COUNT);
    options.setup.modifier =
        (Modifier)max32(draw_below(scenario, 2 * MODIFIER_COUNT) - MODIFIER_COUNT, 0);
    options.setup.sandbox = draw_below(scenario, 4) == 0;
    options.setup.hero_number = draw_below(scenario, 3);
    scenario->run = run_new(&options);
    scenario->game = (Defense *)run_get_defense(scenario->run);
    scenario->pack = scenario->game->pack;
    scenario->max_bounty_bonus = find_max_bounty_bonus(scenario->pack);
    Defense **copies[] = {&scenario->restored, &scenario->delayed, &scenario->scratch};
    for (int i = 0; i < COUNT_OF(copies); i++)
        *copies[i] = defense_create(scenario->pack, options.setup);
    run_set_listener(scenario->run, (EventListener){record_event, scenario});
    reset_cash_limit(scenario);

    const GameStatus *status = &scenario->game->status;
    while (status->round < ROUND_COUNT && status->phase != PHASE_LOST) {
        if (status->phase == PHASE_WON) apply_command(scenario, (Command){.kind = COMMAND_ENDLESS});
        play_combat(scenario);
    }

    for (int i = 0; i < COUNT_OF(copies); i++) defense_destroy(*copies[i]);
    run_free(scenario->run);
    event_buffer_free(&scenario->events);
    buffer_free(&scenario->snapshot);
    game_registry_free(&registry);
}

static void assert_all_reached(const char *name, const int64_t *counts, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        if (counts[i] == 0) fail_msg("no seed reached %s %d", name, i);
}

TEST(the_seeds_reach_every_rule) {
    for (int32_t i = 0; i < COVERAGE_COUNT; i++)
        if (coverage.points[i] == 0) fail_msg("no seed reached %s", COVERAGE_NAMES[i]);
    assert_all_reached("EventKind", coverage.events, EVENT_GAME_LOST + 1);
    assert_all_reached("EnemyActionKind", coverage.actions, ENEMY_ACTION_KIND_COUNT);
    assert_all_reached("TriggerEvent", coverage.triggers, TRIGGER_EVENT_COUNT);
    assert_all_reached("Exclusion", oracle.exclusion_counts, EXCLUSION_COUNT);
    assert_all_reached("CommandKind", coverage.commands, COMMAND_BUY + 1);
    assert_true(coverage.commands[COMMAND_SPAWN] > 0);
}

int main(int argc, char **argv) {
    uint64_t first_seed = argc == 3 ? strtoull(argv[1], nullptr, 10) : 1;
    size_t seed_count = argc == 3 ? strtoul(argv[2], nullptr, 10) : DEFAULT_SEED_COUNT;
    prints_pack = seed_count == 1;
    typedef struct {
        uint64_t seed;
        char name[32];
    } SeedTest;
    SeedTest *seeds = NEW(SeedTest, seed_count);
    struct CMUnitTest *tests = NEW(struct CMUnitTest, seed_count + 1);
    for (size_t i = 0; i < seed_count; i++) {
        seeds[i].seed = first_seed + i;
        snprintf(seeds[i].name, sizeof seeds[i].name, "seed %llu",
                 (unsigned long long)seeds[i].seed);
        tests[i] =
            (struct CMUnitTest){seeds[i].name, play_scenario, .initial_state = &seeds[i].seed};
    }
    tests[seed_count] = (struct CMUnitTest)cmocka_unit_test(the_seeds_reach_every_rule);
    int failure_count = _cmocka_run_group_tests(
        "tests", tests, seed_count + (seed_count >= DEFAULT_SEED_COUNT), nullptr, nullptr);
    free(tests);
    free(seeds);
    return failure_count != 0;
}
