#include "defense/wave_schedule.h"

#include "base/random.h"

constexpr int64_t MILLION = 1000000;

/* Passes a wave's spawns to `on_spawn`, not in order of tick. */
typedef struct {
    WaveSource source;
    void (*on_spawn)(void *context, ScheduledSpawn spawn);
    void *context;
    int32_t spawn_count, population;
} SpawnGenerator;

/* Returns false, and emits nothing, once the wave's population would exceed ENEMIES_MAX. */
static bool emit_spawn(SpawnGenerator *generator, int32_t tick, int32_t kind, int32_t trait_set,
                       int32_t entry) {
    generator->population += generator->source.pack->enemies[kind].max_population;
    if (generator->population > ENEMIES_MAX) return false;
    generator->on_spawn(generator->context,
                        (ScheduledSpawn){tick, generator->spawn_count++, (uint8_t)kind,
                                         (uint8_t)trait_set,
                                         (uint8_t)(entry % generator->source.map->entry_count)});
    return true;
}

/* Returns 100 plus `percent_per_wave` for each wave past the listed ones, up to `limit_percent`
 * unless that is 0. */
static int32_t get_growth_percent(WaveSource source, int32_t round, int32_t percent_per_wave,
                                  int32_t limit_percent) {
    if (source.map->rules.growth.has_formula) return 100;
    int64_t extra_waves = round - source.map->wave_count;
    return clamp32(100 + extra_waves * percent_per_wave, 100,
                   limit_percent ? limit_percent : INT32_MAX);
}

/* Returns nullptr for a wave that comes from the formula. */
static const WaveDefinition *find_definition(WaveSource source, int32_t round) {
    const Map *map = source.map;
    const WaveGrowth *growth = &source.map->rules.growth;
    if (round <= map->wave_count) return &map->waves[round - 1];
    if (growth->has_formula) return nullptr;
    int32_t cycle = min32(growth->repeat_last, map->wave_count);
    return &map->waves[map->wave_count - cycle + (round - map->wave_count - 1) % cycle];
}

static void generate_from_definition(SpawnGenerator *generator, const WaveDefinition *wave,
                                     int32_t round) {
    WaveSource source = generator->source;
    const WaveGrowth *growth = &source.map->rules.growth;
    int64_t percent = get_growth_percent(source, round, growth->count_growth_percent,
                                         growth->count_limit_percent);
    for (const WaveGroup *group = wave->groups; group < wave->groups + wave->group_count; group++) {
        /* A group that has grown keeps its duration. */
        for (int64_t i = 0, count = group->count * percent / 100; i < count; i++) {
            int32_t delay = (int32_t)(i * group->gap_milliticks / (10 * percent));
            int32_t entry = group->entry < 0 ? generator->spawn_count : group->entry;
            if (!emit_spawn(generator, group->start_tick + delay, group->enemy, group->trait_set,
                            entry))
                return;
        }
    }
}

/* Approximates a standard normal variate, in thousandths, by the sum of twelve uniform bytes. */
static int32_t draw_gaussian(Random *random) {
    int32_t sum = 0;
    for (int i = 0; i < 3; i++) {
        uint32_t bits = random_next(random);
        for (int byte = 0; byte < 4; byte++, bits >>= 8) sum += (int32_t)(bits & 0xff);
    }
    return (sum - 6 * 255) * 1000 / 256;
}

static void generate_from_formula(SpawnGenerator *generator, int32_t round) {
    WaveSource source = generator->source;
    const WaveFormula *formula = &source.map->rules.growth.formula;
    const int64_t *terms = formula->count_millionths;
    int32_t count =
        clamp32((terms[0] + terms[1] * round + terms[2] * round * round) / MILLION, 1, ENEMIES_MAX);
    int32_t duration = clamp32((int64_t)formula->ticks_per_wave * round, 1, WAVE_TICKS_MAX);
    int64_t upper = 1000 + (int64_t)formula->upper_per_wave_thousandths * round;
    int64_t mean = clamp64(upper / 2, 0, formula->mean_cap_thousandths);
    int32_t kind_count = clamp32(upper / 1000, 1, source.pack->enemy_count);

    Random random = random_make(source.seed, (uint64_t)round);
    for (int32_t i = 0; i < count; i++) {
        int32_t tick = i == 0 ? 0 : random_next_below(&random, duration);
        int32_t kind = clamp32((mean + draw_gaussian(&random)) / 1000, 0, kind_count - 1);
        int32_t entry = random_next_below(&random, source.map->entry_count);
        if (!emit_spawn(generator, tick, kind, 0, entry)) return;
    }
}

/* Returns the wave's prize. */
static int64_t generate_wave(SpawnGenerator *generator, int32_t round) {
    const Rules *rules = &generator->source.map->rules;
    const WaveDefinition *definition = find_definition(generator->source, round);
    if (!definition) {
        generate_from_formula(generator, round);
        return generator->spawn_count;
    }
    generate_from_definition(generator, definition, round);
    return rules->prize + (int64_t)rules->prize_per_round * round;
}

static void append_spawn(void *context, ScheduledSpawn spawn) {
    WaveSchedule *schedule = context;
    RESERVE(schedule->spawns, schedule->spawn_capacity, schedule->spawn_count + 1);
    schedule->spawns[schedule->spawn_count++] = spawn;
}

static int compare_spawns(const void *left, const void *right) {
    const ScheduledSpawn *a = left, *b = right;
    return a->tick != b->tick ? a->tick - b->tick : a->sequence - b->sequence;
}

void wave_schedule_build(WaveSchedule *schedule, WaveSource source, int32_t round) {
    if (schedule->round == round) return;
    schedule->round = round;
    schedule->spawn_count = 0;
    SpawnGenerator generator = {.source = source, .on_spawn = append_spawn, .context = schedule};
    schedule->prize = generate_wave(&generator, round);
    if (schedule->spawn_count > 1)
        qsort(schedule->spawns, (size_t)schedule->spawn_count, sizeof *schedule->spawns,
              compare_spawns);
}

void wave_schedule_free(WaveSchedule *schedule) {
    free(schedule->spawns);
    *schedule = (WaveSchedule){};
}

/* In cells per second. */
static Fixed scale_speed(WaveSource source, int32_t kind, int32_t round) {
    const WaveGrowth *growth = &source.map->rules.growth;
    int64_t growth_percent = get_growth_percent(source, round, growth->speed_growth_percent,
                                                growth->speed_limit_percent);
    int64_t speed = amount_scale(source.pack->enemies[kind].speed,
                                 source.rules->difficulty.speed_percent * growth_percent, 10000);
    return clamp32(speed, 0, ENEMY_SPEED_MAX);
}

void wave_schedule_compute_scaling(WaveSource source, int32_t round, WaveScaling *scaling) {
    const WaveGrowth *growth = &source.map->rules.growth;
    int64_t millionths = source.rules->difficulty.hp_percent * (MILLION / 100);
    for (int32_t wave = growth->hp_growth_after; wave < round && millionths < AMOUNT_MAX; wave++)
        millionths = amount_scale(millionths, growth->hp_growth_thousandths, 1000);
    scaling->hp_factor_millionths = millionths;

    for (int32_t i = 0; i < source.pack->enemy_count; i++) {
        const EnemyKind *kind = &source.pack->enemies[i];
        scaling->kinds[i] = (ScaledEnemyStats){
            .hp = wave_scaling_apply(scaling, kind->hp),
            .descendant_hp = wave_scaling_apply(scaling, kind->total_hp - kind->hp),
            .armor = kind->armor > 0 ? kind->armor + source.rules->extra_armor : 0,
            .speed = (scale_speed(source, i, round) + DEFENSE_TICKS_PER_SECOND / 2) /
                     DEFENSE_TICKS_PER_SECOND,
        };
    }
}

EnemyKind wave_schedule_scale_enemy(WaveSource source, int32_t round, int32_t kind) {
    WaveScaling scaling;
    wave_schedule_compute_scaling(source, round, &scaling);
    const ScaledEnemyStats *scaled = &scaling.kinds[kind];
    EnemyKind enemy = source.pack->enemies[kind];
    enemy.hp = scaled->hp;
    enemy.total_hp = clamp32((int64_t)scaled->hp + scaled->descendant_hp, 1, HP_MAX);
    enemy.armor = scaled->armor;
    enemy.traits.shield = wave_scaling_apply(&scaling, enemy.traits.shield);
    enemy.traits.regen = wave_scaling_apply(&scaling, enemy.traits.regen);
    enemy.aura.heal = wave_scaling_apply(&scaling, enemy.aura.heal);
    enemy.speed = scale_speed(source, kind, round);
    return enemy;
}

static_assert(WAVE_GROUPS_MAX <= ENEMY_KINDS_MAX, "a preview may need a line for each group");

/* The spawns of one kind and trait set. */
typedef struct {
    ScheduledSpawn first_spawn; /* First, so that compare_spawns() sorts these. */
    int32_t count;
    uint8_t entry_mask;
} SpawnTotal;

typedef struct {
    SpawnTotal totals[ENEMY_KINDS_MAX];
    int32_t total_count, last_tick;
    uint8_t numbers[TRAIT_SETS_MAX][ENEMY_KINDS_MAX]; /* An index into `totals` plus one, or 0. */
} SpawnCounts;

static void count_spawn(void *context, ScheduledSpawn spawn) {
    SpawnCounts *counts = context;
    uint8_t *number = &counts->numbers[spawn.trait_set][spawn.kind];
    if (*number == 0) *number = (uint8_t)++counts->total_count;
    SpawnTotal *total = &counts->totals[*number - 1];
    if (total->count++ == 0 || spawn.tick < total->first_spawn.tick) total->first_spawn = spawn;
    total->entry_mask |= (uint8_t)(1U << spawn.entry);
    counts->last_tick = max32(counts->last_tick, spawn.tick);
}

void wave_schedule_preview(WaveSource source, int32_t round, WavePreview *preview) {
    SpawnCounts counts = {};
    SpawnGenerator generator = {.source = source, .on_spawn = count_spawn, .context = &counts};
    preview->prize = generate_wave(&generator, round);
    preview->note = round <= source.map->wave_count ? source.map->waves[round - 1].note : "";
    preview->enemy_count = generator.spawn_count;
    preview->last_spawn_tick = counts.last_tick;
    preview->line_count = counts.total_count;
    qsort(counts.totals, (size_t)counts.total_count, sizeof *counts.totals, compare_spawns);

    WaveScaling scaling;
    wave_schedule_compute_scaling(source, round, &scaling);
    for (int32_t i = 0; i < counts.total_count; i++) {
        const SpawnTotal *total = &counts.totals[i];
        int32_t kind = total->first_spawn.kind, trait_set = total->first_spawn.trait_set;
        CombinedTraits combined = enemy_traits_combine(source.pack, kind, trait_set);
        preview->lines[i] = (WavePreviewLine){
            .kind = kind,
            .count = total->count,
            .hp = scaling.kinds[kind].hp,
            .speed = scale_speed(source, kind, round),
            .entry_mask = total->entry_mask,
            .trait_set = trait_set,
            .traits = combined.mask,
            .shield = wave_scaling_apply(&scaling, combined.traits.shield),
        };
    }
}
