#include "run/debrief.h"

#include "base/integer_math.h"

struct DebriefBuilder {
    const Record *record;
    Run *run;
    Debrief *debrief;
    int32_t tower_capacity;
    int64_t sold_damage; /* Credited so far to sold towers. */
    /* A hero and a tower can grant the same ability. Its damage counts for its latest caster. */
    AbilityMask hero_casts;
    int64_t hero_strike_damage;
};

void debrief_free(Debrief *debrief) {
    if (!debrief) return;
    free(debrief->towers);
    free(debrief->kills_by_cell);
    free(debrief);
}

int64_t tower_statistics_get_damage_per_hundred(const TowerStatistics *statistics) {
    return amount_scale(statistics->damage, 100, statistics->spent > 0 ? statistics->spent : 1);
}

static void count_kills(void *context, const Event *event) {
    Debrief *debrief = context;
    if (event->kind != EVENT_ENEMY_KILLED) return;
    Cell cell = cell_from_point(event->position);
    int32_t *kills =
        &debrief->kills_by_cell[clamp32(cell.y, 0, debrief->height - 1) * debrief->width +
                                clamp32(cell.x, 0, debrief->width - 1)];
    *kills = clamp32((int64_t)*kills + event->kill.count, 0, INT32_MAX);
    debrief->max_kills = max32(debrief->max_kills, *kills);
}

static void add_sample(Debrief *debrief, const Run *run) {
    debrief->samples[debrief->sample_count++] =
        (DebriefSample){debrief->played_ticks, *run_get_status(run)};
}

/* When the array is full, drops every other sample and doubles the interval. */
static void add_periodic_sample(Debrief *debrief, const Run *run) {
    if (debrief->sample_count == DEBRIEF_SAMPLES_MAX) {
        debrief->sample_count /= 2;
        debrief->ticks_per_sample *= 2;
        for (int32_t i = 0; i < debrief->sample_count; i++)
            debrief->samples[i] = debrief->samples[2 * i];
    }
    add_sample(debrief, run);
}

DebriefBuilder *debrief_builder_new(const Record *record) {
    Debrief *debrief = NEW(Debrief, 1);
    Run *run = run_new(&record->options);
    debrief->ticks_per_sample = record->options.game->engine->ticks_per_second;
    add_sample(debrief, run);
    const Defense *game = run_get_defense(run);
    if (game) {
        debrief->width = defense_get_map(game)->width;
        debrief->height = defense_get_map(game)->height;
        debrief->kills_by_cell = NEW(int32_t, debrief->width * debrief->height);
        run_set_listener(run,
                         (EventListener){count_kills, debrief, ~EVENT_BIT(EVENT_ENEMY_KILLED)});
    }
    DebriefBuilder *builder = NEW(DebriefBuilder, 1);
    *builder = (DebriefBuilder){.record = record, .run = run, .debrief = debrief};
    return builder;
}

void debrief_builder_free(DebriefBuilder *builder) {
    run_free(builder->run);
    debrief_free(builder->debrief);
    free(builder);
}

static void add_tower_statistics(DebriefBuilder *builder, const Tower *tower, bool sold,
                                 int64_t refund) {
    Debrief *debrief = builder->debrief;
    RESERVE(debrief->towers, builder->tower_capacity, debrief->tower_count + 1);
    debrief->towers[debrief->tower_count++] = (TowerStatistics){
        .kind = tower->kind,
        .count = 1,
        .cell = tower->cell,
        .sold = sold,
        .spent = tower->spent - refund,
        .earned = tower->earned,
        .damage = tower->damage,
        .kills = tower->kills,
    };
    if (sold) builder->sold_damage = amount_add(builder->sold_damage, tower->damage);
}

static bool can_attack(const TowerKind *kind) {
    return rank_table_has_stat(kind->stats, STAT_RATE) ||
           rank_table_has_stat(kind->second_stats, STAT_RATE);
}

/* A shot or a burn can outlast its tower, and the simulation then counts its damage only in a
 * total. That damage is credited to the most recently sold tower that has an attack. */
static void credit_late_damage(DebriefBuilder *builder, const Defense *game) {
    Debrief *debrief = builder->debrief;
    int64_t late_damage = defense_get_progress(game)->damage_by_sold_towers - builder->sold_damage;
    if (late_damage <= 0 || !debrief->tower_count) return;
    TowerStatistics *statistics = &debrief->towers[debrief->tower_count - 1];
    while (statistics > debrief->towers &&
           !can_attack(&defense_get_pack(game)->towers[statistics->kind]))
        statistics--;
    statistics->damage = amount_add(statistics->damage, late_damage);
    builder->sold_damage += late_damage;
}

static void add_to_kind(Debrief *debrief, const TowerStatistics *tower) {
    TowerStatistics *total = debrief->kinds;
    while (total->count && total->kind != tower->kind) total++;
    debrief->kind_count += !total->count;
    total->kind = tower->kind;
    total->count++;
    total->spent = amount_add(total->spent, tower->spent);
    total->earned = amount_add(total->earned, tower->earned);
    total->damage = amount_add(total->damage, tower->damage);
    total->kills = amount_add(total->kills, tower->kills);
}

/* An insertion sort, because it must be stable, and most of a long list is walls, which have no
 * damage and never move. */
static void sort_by_damage(TowerStatistics *entries, int32_t count) {
    for (int32_t i = 1; i < count; i++) {
        TowerStatistics moved = entries[i];
        int32_t index = i;
        for (; index > 0 && entries[index - 1].damage < moved.damage; index--)
            entries[index] = entries[index - 1];
        entries[index] = moved;
    }
}

/* Brings the breakdown up to date with the strikes of `ability`. */
static void update_ability_damage(DebriefBuilder *builder, const Defense *game, int32_t ability) {
    DamageBreakdown *damage = &builder->debrief->damage;
    AbilityStatus status = defense_get_ability_status(game, ability);
    if (builder->hero_casts >> ability & 1)
        builder->hero_strike_damage += status.damage - damage->abilities[ability];
    damage->abilities[ability] = status.damage;
    damage->cast_counts[ability] = status.cast_count;
}

static void record_caster(DebriefBuilder *builder, const Defense *game, int32_t ability) {
    update_ability_damage(builder, game, ability);
    bool is_hero = defense_get_ability_status(game, ability).source == ABILITY_SOURCE_HERO;
    builder->hero_casts &= ~((AbilityMask)1 << ability);
    builder->hero_casts |= (AbilityMask)is_hero << ability;
}

static void compute_breakdown(DebriefBuilder *builder, const Defense *game) {
    DamageBreakdown *damage = &builder->debrief->damage;
    const DefenseProgress *progress = defense_get_progress(game);
    const Hero *hero = defense_get_hero(game);
    damage->total = progress->damage;
    damage->keep = progress->damage_by_keep;
    int64_t attack_damage = progress->damage - progress->damage_by_keep;
    for (int32_t i = 0; i < defense_get_pack(game)->ability_count; i++) {
        update_ability_damage(builder, game, i);
        bool is_of_keep = defense_get_map(game)->rules.keep_abilities >> i & 1;
        *(is_of_keep ? &damage->keep : &attack_damage) -= damage->abilities[i];
    }
    /* The bounds matter only where the zones of two casters of one ability overlapped in time. */
    if (hero && attack_damage > 0)
        damage->hero = clamp64(hero->unit.damage - builder->hero_strike_damage, 0, attack_damage);
    damage->towers = attack_damage - damage->hero;
}

static void add_other_sources(DebriefBuilder *builder, const Defense *game) {
    const Hero *hero = defense_get_hero(game);
    if (hero && hero->is_placed) add_tower_statistics(builder, &hero->unit, false, 0);
    Tower keep = {.kind = DEBRIEF_KIND_KEEP, .damage = defense_get_progress(game)->damage_by_keep};
    if (keep.damage > 0) add_tower_statistics(builder, &keep, false, 0);
    compute_breakdown(builder, game);
}

/* Transfers the debrief to the caller. */
static Debrief *finish_debrief(DebriefBuilder *builder) {
    Debrief *debrief = builder->debrief;
    const Defense *game = run_get_defense(builder->run);
    if (game) credit_late_damage(builder, game);
    for (int32_t i = 0; game && i < defense_get_tower_count(game); i++)
        add_tower_statistics(builder, defense_get_tower(game, i), false, 0);
    if (game) add_other_sources(builder, game);
    for (int32_t i = 0; i < debrief->tower_count; i++) add_to_kind(debrief, &debrief->towers[i]);
    sort_by_damage(debrief->towers, debrief->tower_count);
    sort_by_damage(debrief->kinds, debrief->kind_count);
    add_sample(debrief, builder->run);
    builder->debrief = nullptr;
    return debrief;
}

/* Advances by up to `ticks`, but not past the next sample. Returns false if the game is over. */
static bool play_ticks(DebriefBuilder *builder, int32_t ticks, int64_t *work) {
    Debrief *debrief = builder->debrief;
    if (run_is_idle(builder->run)) return run_advance_metered(builder->run, ticks, work) > 0;
    int32_t ticks_to_sample =
        debrief->ticks_per_sample - debrief->played_ticks % debrief->ticks_per_sample;
    int32_t elapsed_ticks = run_advance_metered(builder->run, min32(ticks, ticks_to_sample), work);
    debrief->played_ticks += elapsed_ticks;
    if (elapsed_ticks == ticks_to_sample) add_periodic_sample(debrief, builder->run);
    return elapsed_ticks > 0;
}

/* Returns false if `command` is rejected. */
static bool play_command(DebriefBuilder *builder, Command command, int64_t *work) {
    if (command.kind == COMMAND_SELL) {
        CommandResult sale = run_validate_command(builder->run, command);
        if (sale.rejection) return false;
        const Defense *game = run_get_defense(builder->run);
        credit_late_damage(builder, game);
        add_tower_statistics(builder, defense_get_tower_at(game, command.x, command.y), true,
                             -sale.cost);
    }
    if (run_apply_command_metered(builder->run, command, work).rejection) return false;
    if (command.kind == COMMAND_CAST)
        record_caster(builder, run_get_defense(builder->run), command.choice);
    if (command.kind == COMMAND_UNSELL)
        builder->sold_damage -= builder->debrief->towers[--builder->debrief->tower_count].damage;
    return true;
}

StepStatus debrief_builder_step(DebriefBuilder *builder, int64_t work, Debrief **debrief) {
    while (work > 0) {
        LogCursor next = builder->run->record.end;
        Command command = {};
        bool has_next = record_read_command(builder->record, &next, &command);
        int32_t ticks = (has_next ? next.tick : builder->record->tick) - builder->run->record.tick;
        if (!ticks && !has_next) {
            *debrief = finish_debrief(builder);
            return STEP_DONE;
        }
        if (!(ticks ? play_ticks(builder, ticks, &work) : play_command(builder, command, &work)))
            return STEP_FAILED;
    }
    return STEP_UNFINISHED;
}

float debrief_builder_get_progress(const DebriefBuilder *builder) {
    return run_get_progress(builder->run, builder->record->tick);
}
