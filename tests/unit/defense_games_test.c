/* Properties of every map of the built-in tower defenses. */
#include "defense/load/pack_loader.h"
#include "support/check.h"
#include "support/defense_fixture.h"

#include <math.h>
#include <string.h>

static const char *const GAMES[] = {"isles", "classic", "maze"};
static const GameSetup SANDBOX = {.seed = 7, .difficulty = DIFFICULTY_NORMAL, .sandbox = true};

static void for_each_map(void (*check)(DefenseFixture *fixture, Random *random)) {
    for (int game = 0; game < COUNT_OF(GAMES); game++) {
        for (int32_t map = 0, map_count = 1; map < map_count; map++) {
            DefenseFixture fixture;
            GameSetup setup = SANDBOX;
            setup.map = map;
            fixture_init_built_in(&fixture, GAMES[game], setup);
            map_count = fixture.pack->map_count;
            Random random = random_make((uint64_t)game, (uint64_t)map);
            check(&fixture, &random);
            fixture_free(&fixture);
        }
    }
}

static void start_round(DefenseFixture *fixture, int32_t round) {
    fixture_apply(fixture, make_amount_command(COMMAND_ROUND, round));
    fixture_apply(fixture, make_amount_command(COMMAND_WAVE, 0));
}

/* The enemies that triggers have summoned, which no preview lists. */
typedef struct {
    const Pack *pack;
    int32_t counts[ENEMY_KINDS_MAX], total_count;
} Summons;

static void count_summons(void *context, const Event *event) {
    if (event->kind != EVENT_TRIGGER_FIRED) return;
    Summons *summons = context;
    const EnemyTrigger *trigger =
        &summons->pack->enemies[event->enemy_kind].triggers[event->trigger.index];
    for (int32_t i = 0; i < trigger->action_count; i++) {
        const EnemyAction *action = &trigger->actions[i];
        if (action->kind != ENEMY_ACTION_SUMMON) continue;
        summons->counts[action->enemy] += action->count;
        summons->total_count += action->count;
    }
}

static void check_previews(DefenseFixture *fixture, Random *random) {
    for (int32_t round = 1; round < 45; round += 1 + random_next_below(random, 5)) {
        WavePreview preview;
        defense_preview_wave(fixture->game, round, &preview);
        memset(fixture->spawn_counts, 0, sizeof fixture->spawn_counts);
        fixture_apply(fixture, make_amount_command(COMMAND_LIVES, LIVES_MAX));
        start_round(fixture, round);
        assert_int_equal(defense_get_remaining_enemy_count(fixture->game), preview.enemy_count);
        int64_t spawned = fixture->event_counts[EVENT_ENEMY_SPAWNED],
                leaked = fixture->event_counts[EVENT_ENEMY_LEAKED];
        Summons summons = {fixture->pack};
        fixture->listener = (EventListener){count_summons, &summons};
        fixture_advance(fixture, preview.last_spawn_tick + 1);
        fixture->listener = (EventListener){};
        int32_t expected_count = preview.enemy_count + summons.total_count;
        assert_int_equal(fixture->event_counts[EVENT_ENEMY_SPAWNED] - spawned, expected_count);
        assert_int_equal(defense_get_remaining_enemy_count(fixture->game),
                         expected_count - (fixture->event_counts[EVENT_ENEMY_LEAKED] - leaked));
        for (int32_t i = 0; i < preview.line_count; i++)
            fixture->spawn_counts[preview.lines[i].kind] -= preview.lines[i].count;
        for (int32_t kind = 0; kind < fixture->pack->enemy_count; kind++)
            assert_int_equal(fixture->spawn_counts[kind], summons.counts[kind]);
        fixture_finish_wave(fixture);
        assert_int_equal(fixture->last_events[EVENT_WAVE_ENDED].wave.prize, preview.prize);
        fixture_try_command(fixture, make_amount_command(COMMAND_ENDLESS, 0));
    }
}

TEST(preview_equals_the_spawned_wave) {
    for_each_map(check_previews);
}

static void check_cash_never_grows(DefenseFixture *fixture, Random *random) {
    for (int trial = 0; trial < 20; trial++) {
        int64_t total_value = defense_get_status(fixture->game)->cash;
        for (int32_t i = 0; i < defense_get_tower_count(fixture->game); i++)
            total_value += defense_get_tower(fixture->game, i)->spent;
        for (int i = 0; i < 60; i++) {
            Command command = make_random_command(fixture->game, random);
            if (command.kind == COMMAND_WAVE || command.kind == COMMAND_BUY) continue;
            uint64_t before = hash_defense(fixture->game);
            CommandResult expected = defense_validate_command(fixture->game, command);
            int64_t cash = defense_get_status(fixture->game)->cash;
            assert_int_equal(fixture_try_command(fixture, command).rejection, expected.rejection);
            if (expected.rejection)
                assert_int_equal(hash_defense(fixture->game), before);
            else
                assert_int_equal(defense_get_status(fixture->game)->cash, cash - expected.cost);
        }
        while (!fixture_try_command(fixture, make_amount_command(COMMAND_UNDO, 0)).rejection)
            continue;
        assert_int_equal(defense_get_tower_count(fixture->game), 0);
        assert_true(defense_get_status(fixture->game)->cash <= total_value);
    }
}

TEST(no_commands_gain_cash_without_a_tick) {
    for_each_map(check_cash_never_grows);
}

/* The replica is reloaded at random ticks, and advances one tick at a time. */
static void check_replica_matches(DefenseFixture *fixture, Random *random) {
    Defense *replica = defense_create(fixture->pack, *defense_get_setup(fixture->game));
    for (int i = 0; i < 120; i++)
        fixture_try_command(fixture, make_random_command(fixture->game, random));
    fixture_apply(fixture, make_amount_command(COMMAND_ROUND, 17));
    for (int32_t kind = 0; kind < fixture->pack->enemy_count; kind++)
        fixture_spawn_enemies(fixture, fixture->pack->enemies[kind].key, 2);
    defense_copy(replica, fixture->game);

    for (int step = 0; step < 300; step++) {
        Command command = make_random_command(fixture->game, random);
        assert_int_equal(defense_apply_command(replica, command).rejection,
                         fixture_try_command(fixture, command).rejection);
        int32_t ticks = fixture_advance(fixture, random_next_below(random, 12));
        while (ticks-- > 0) defense_advance(replica, 1);
        assert_int_equal(hash_defense(replica), hash_defense(fixture->game));
        if (random_next_below(random, 3) > 0) continue;
        Defense *loaded = defense_create(fixture->pack, *defense_get_setup(replica));
        defense_copy(loaded, replica);
        defense_destroy(replica);
        replica = loaded;
    }
    const DefenseProgress *progress = defense_get_progress(replica);
    int64_t damage = progress->damage_by_sold_towers + progress->damage_by_keep;
    for (int32_t i = 0; i < defense_get_tower_count(replica); i++)
        damage += defense_get_tower(replica, i)->damage;
    assert_true(damage > 0);
    assert_int_equal(damage, progress->damage);
    defense_destroy(replica);
}

TEST(reloading_at_any_tick_equals_continuous_play) {
    for_each_map(check_replica_matches);
}

static void check_corrupt_saves(DefenseFixture *fixture, Random *random) {
    for (int i = 0; i < 40; i++)
        fixture_try_command(fixture, make_random_command(fixture->game, random));
    fixture_spawn_enemies(fixture, fixture->pack->enemies[3].key, 12);
    fixture_advance(fixture, 9);
    for (int i = 0; i < 9; i++)
        fixture_try_command(fixture, make_random_command(fixture->game, random));
    Buffer bytes = {};
    Codec writer = codec_make_writer(&bytes);
    defense_visit(fixture->game, &writer);

    for (size_t offset = 0; offset < bytes.length; offset++) {
        Codec truncated = codec_make_reader(bytes.data, offset);
        defense_visit(fixture->game, &truncated);
        assert_true(truncated.failed);

        char original = bytes.data[offset];
        bytes.data[offset] = (char)(original ^ (1 << random_next_below(random, 7)));
        Codec flipped = codec_make_reader(bytes.data, bytes.length);
        defense_visit(fixture->game, &flipped);
        bytes.data[offset] = original;
        if (flipped.failed) continue;
        while (!fixture_try_command(fixture, make_amount_command(COMMAND_UNDO, 0)).rejection)
            continue;
        fixture_advance(fixture, 20);
    }
    buffer_free(&bytes);
}

TEST(corrupt_save_is_rejected_or_plays_safely) {
    for_each_map(check_corrupt_saves);
}

static void check_round_one_thousand(DefenseFixture *fixture, Random *random) {
    if (defense_get_setup(fixture->game)->map > 0) return;
    for (int i = 0; i < 100; i++) {
        Command command = make_random_command(fixture->game, random);
        if (command.kind != COMMAND_WAVE) fixture_try_command(fixture, command);
    }
    fixture_apply(fixture, make_amount_command(COMMAND_CASH, AMOUNT_MAX));
    start_round(fixture, 1000);
    fixture_advance(fixture, 200);
    assert_int_equal(defense_get_status(fixture->game)->cash, AMOUNT_MAX);
    EnemySnapshot enemy = fixture_get_enemy(fixture, 0);
    assert_in_range(enemy.max_hp, fixture->pack->enemies[enemy.kind].hp + 1, HP_MAX);
    assert_in_range(enemy.hp, 1, enemy.max_hp);
}

TEST(nothing_overflows_in_round_one_thousand) {
    for_each_map(check_round_one_thousand);
}

static double get_distance_to_route(const Route *route, Cell cell) {
    double minimum = INFINITY;
    for (int32_t i = 0; i + 1 < route->count; i++) {
        Cell start = route->cells[i], end = route->cells[i + 1];
        double dx = end.x - start.x, dy = end.y - start.y, x = cell.x - start.x,
               y = cell.y - start.y;
        double fraction = fmin(1, fmax(0, (x * dx + y * dy) / (dx * dx + dy * dy)));
        minimum = fmin(minimum, hypot(x - fraction * dx, y - fraction * dy));
    }
    return minimum;
}

/* Builds on the valid cell that is nearest to the route, but at least one cell away from it. */
static const Tower *build_beside_route(DefenseFixture *fixture, int32_t kind, Movement movement) {
    const Map *map = defense_get_map(fixture->game);
    Route route = {};
    defense_compute_route(fixture->game, 0, movement, &route);
    Command nearest = {};
    double nearest_distance = INFINITY;
    for (int32_t i = 0; i < map->width * map->height && nearest_distance > 1; i++) {
        Command command = make_cell_command(COMMAND_BUILD, i % map->width, i / map->width, kind);
        double distance = get_distance_to_route(&route, (Cell){command.x, command.y});
        if (distance < 1 || distance >= nearest_distance ||
            defense_validate_command(fixture->game, command).rejection)
            continue;
        nearest = command;
        nearest_distance = distance;
    }
    free(route.cells);
    assert_true(isfinite(nearest_distance));
    fixture_apply(fixture, nearest);
    return defense_get_tower(fixture->game, 0);
}

/* Excludes the hits on the enemy's summons and later forms, whose traits may differ. */
typedef struct {
    EnemySnapshot enemy;
    int32_t hit_count;
} HitCounter;

static void count_hits(void *context, const Event *event) {
    HitCounter *counter = context;
    counter->hit_count += event->kind == EVENT_HIT_LANDED && event->enemy_id == counter->enemy.id &&
                          event->enemy_kind == counter->enemy.kind;
}

static void check_lone_enemies(DefenseFixture *fixture, Random *) {
    const Pack *pack = fixture->pack;
    for (int32_t pair = 0; pair < pack->tower_count * pack->enemy_count; pair++) {
        const int32_t *stat = pack->towers[pair / pack->enemy_count].stats[0][0].values;
        const EnemyKind *enemy = &pack->enemies[pair % pack->enemy_count];
        bool is_flier = enemy->movement == MOVE_AIR || enemy->traits.flying;
        bool may_target = stat[is_flier ? STAT_HITS_AIR : STAT_HITS_GROUND] &&
                          (!enemy->traits.stealth || stat[STAT_DETECT] || stat[STAT_TRAPS]);
        if (stat[STAT_RATE] == 0 || defense_get_setup(fixture->game)->map > 0) continue;
        Cell cell = build_beside_route(fixture, pair / pack->enemy_count, enemy->movement)->cell;
        fixture_spawn_enemies(fixture, enemy->key, 1);
        HitCounter counter = {fixture_get_enemy(fixture, 0)};
        fixture->listener = (EventListener){count_hits, &counter};
        fixture_finish_wave(fixture);
        fixture->listener = (EventListener){};
        if ((counter.hit_count > 0) != may_target)
            fail_msg("%s against %s", pack->towers[pair / pack->enemy_count].key, enemy->key);
        fixture_apply(fixture, make_cell_command(COMMAND_SELL, cell.x, cell.y, 0));
    }
}

TEST(every_tower_hits_a_lone_enemy_of_every_kind_it_may_target) {
    for_each_map(check_lone_enemies);
}

TEST(classic_carries_movement_past_corners_and_scales_hit_points) {
    DefenseFixture fixture;
    fixture_init_built_in(&fixture, "classic", SANDBOX);
    fixture_spawn_enemies(&fixture, "runner", 1);
    EnemySnapshot start = fixture_get_enemy(&fixture, 0);
    assert_int_equal(start.distance_to_exit, fixed_from_int(47));
    int32_t ticks = fixed_from_int(5) / start.velocity.x;
    fixture_advance(&fixture, ticks);
    assert_int_equal(fixture_get_enemy(&fixture, 0).position.x, fixed_from_int(4));
    assert_int_equal(fixture_get_enemy(&fixture, 0).position.y,
                     fixed_from_int(2 - 4) + ticks * start.velocity.x);

    for (int32_t wave = 1; wave <= 20; wave++) {
        WavePreview preview;
        defense_preview_wave(fixture.game, wave, &preview);
        bool has_boss = false;
        for (const WavePreviewLine *line = preview.lines; line < preview.lines + preview.line_count;
             line++) {
            double hp = fixture.pack->enemies[line->kind].hp * pow(1.14, wave - 1);
            assert_true(fabs(line->hp - hp) < 0.6);
            has_boss |= line->kind == pack_find_enemy(fixture.pack, "boss");
        }
        assert_int_equal(has_boss, wave % 5 == 0);
    }
    fixture_free(&fixture);
}

TEST(maze_waves_follow_their_formula) {
    static const int32_t WAVES[][2] = {{1, 1}, {10, 7}, {20, 26}, {30, 60}, {50, 172}};
    DefenseFixture fixture;
    fixture_init_built_in(&fixture, "maze", SANDBOX);
    WavePreview preview;
    for (int i = 0; i < COUNT_OF(WAVES); i++) {
        int32_t wave = WAVES[i][0];
        defense_preview_wave(fixture.game, wave, &preview);
        assert_int_equal(preview.enemy_count, WAVES[i][1]);
        assert_int_equal(preview.prize, WAVES[i][1]);
        assert_true(preview.last_spawn_tick < wave * DEFENSE_TICKS_PER_SECOND);
        for (int32_t line = 0; line < preview.line_count; line++)
            assert_true(preview.lines[line].kind < (3 * wave + 10) / 10);
    }
    assert_true(preview.line_count >= 4);
    fixture_free(&fixture);
}

static void undo_everything(DefenseFixture *fixture) {
    while (!fixture_try_command(
                fixture, defense_resolve_undo(fixture->game, (Command){.kind = COMMAND_UNDO}))
                .rejection)
        continue;
}

/* Every undo returns to the hash before the matching purchase or sale, also in a copy. */
static void check_undo_retraces_states(DefenseFixture *fixture, Random *random) {
    for (int i = 0; i < 30; i++)
        fixture_try_command(fixture, make_random_command(fixture->game, random));
    fixture_spawn_enemies(fixture, fixture->pack->enemies[0].key, 20);
    fixture_finish_wave(fixture);

    constexpr int32_t command_count = 150;
    uint64_t hashes[command_count];
    int32_t depth = 0, unsold_count = 0;
    Defense *copy = defense_create(fixture->pack, *defense_get_setup(fixture->game));
    for (int32_t i = 0; i < command_count || depth > 0; i++) {
        Command command = make_random_command(fixture->game, random);
        if (i >= command_count) command.kind = COMMAND_UNDO;
        if (command.kind == COMMAND_WAVE || command.kind == COMMAND_TARGET) continue;
        uint64_t before = hash_defense(fixture->game);
        if (command.kind != COMMAND_UNDO) {
            if (!fixture_try_command(fixture, command).rejection) hashes[depth++] = before;
        } else if (depth > 0) {
            command = defense_resolve_undo(fixture->game, command);
            unsold_count += command.kind == COMMAND_UNSELL;
            defense_copy(copy, fixture->game);
            fixture_apply(fixture, command);
            assert_int_equal(hash_defense(fixture->game), hashes[--depth]);
            assert_int_equal(defense_apply_command(copy, command).rejection, REJECTION_NONE);
            assert_int_equal(hash_defense(copy), hashes[depth]);
        }
    }
    assert_true(unsold_count > 0);
    defense_destroy(copy);
}

TEST(undo_retraces_every_purchase_and_sale) {
    for_each_map(check_undo_retraces_states);
}

static void check_unsell_gains_nothing(DefenseFixture *fixture, Random *random) {
    int64_t initial_cash = defense_get_status(fixture->game)->cash;
    for (int i = 0; i < 400; i++) {
        Command command = make_random_command(fixture->game, random);
        if (command.kind == COMMAND_WAVE) command.kind = COMMAND_UNSELL;
        fixture_try_command(fixture, command);
        int64_t total_value = defense_get_status(fixture->game)->cash;
        for (int32_t index = 0; index < defense_get_tower_count(fixture->game); index++)
            total_value += defense_get_tower(fixture->game, index)->spent;
        assert_true(total_value <= initial_cash);
    }
}

TEST(no_mix_of_undo_and_unsell_gains_cash) {
    for_each_map(check_unsell_gains_nothing);
}

static void check_corrupt_sales(DefenseFixture *fixture, Random *random) {
    if (defense_get_setup(fixture->game)->map > 0) return;
    while (defense_get_tower_count(fixture->game) < 3) {
        Command command = make_random_command(fixture->game, random);
        if (command.kind <= COMMAND_UPGRADE) fixture_try_command(fixture, command);
    }
    for (int i = 0; i < 2; i++) {
        Cell cell = defense_get_tower(fixture->game, 0)->cell;
        fixture_apply(fixture, make_cell_command(COMMAND_SELL, cell.x, cell.y, 0));
    }
    Buffer bytes = {};
    Codec writer = codec_make_writer(&bytes);
    defense_visit(fixture->game, &writer);
    size_t hashed_length = bytes.length;
    defense_visit_sales(fixture->game, &writer);
    for (size_t bit = 8 * hashed_length; bit < 8 * bytes.length; bit++) {
        ((uint8_t *)bytes.data)[bit / 8] ^= (uint8_t)(1 << bit % 8);
        Codec reader = codec_make_reader(bytes.data, bytes.length);
        defense_visit(fixture->game, &reader);
        defense_visit_sales(fixture->game, &reader);
        ((uint8_t *)bytes.data)[bit / 8] ^= (uint8_t)(1 << bit % 8);
        if (!reader.failed) undo_everything(fixture);
    }
    buffer_free(&bytes);
}

TEST(corrupt_sales_are_rejected_or_undone_safely) {
    for_each_map(check_corrupt_sales);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(preview_equals_the_spawned_wave),
        cmocka_unit_test(no_commands_gain_cash_without_a_tick),
        cmocka_unit_test(reloading_at_any_tick_equals_continuous_play),
        cmocka_unit_test(corrupt_save_is_rejected_or_plays_safely),
        cmocka_unit_test(nothing_overflows_in_round_one_thousand),
        cmocka_unit_test(every_tower_hits_a_lone_enemy_of_every_kind_it_may_target),
        cmocka_unit_test(classic_carries_movement_past_corners_and_scales_hit_points),
        cmocka_unit_test(maze_waves_follow_their_formula),
        cmocka_unit_test(undo_retraces_every_purchase_and_sale),
        cmocka_unit_test(no_mix_of_undo_and_unsell_gains_cash),
        cmocka_unit_test(corrupt_sales_are_rejected_or_undone_safely),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
