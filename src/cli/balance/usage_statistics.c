#include "cli/balance/usage_statistics.h"

#include "base/integer_math.h"

static void accumulate(int64_t *total, int64_t amount) {
    *total = amount_add(*total, amount);
}

/* Counts from the record, so that sold towers are included. */
static void count_purchases(UsageStatistics *usage, const Run *run) {
    const Map *map = defense_get_map(run_get_defense(run));
    Tower *towers_by_cell = NEW(Tower, map->width * map->height);
    Command command;
    for (LogCursor cursor = {}; record_read_command(&run->record, &cursor, &command);) {
        if (command.kind != COMMAND_BUILD && command.kind != COMMAND_UPGRADE) continue;
        Tower *tower = &towers_by_cell[command.y * map->width + command.x];
        if (command.kind == COMMAND_BUILD) {
            *tower = (Tower){.kind = command.choice};
            usage->built[tower->kind]++;
        } else if (tower->ranks[command.choice] < RANK_MAX) {
            usage->upgraded[tower->kind][command.choice][tower->ranks[command.choice]++]++;
        }
    }
    free(towers_by_cell);
}

static void add_tower(UsageStatistics *usage, const Tower *tower) {
    accumulate(&usage->spent[tower->kind], tower->spent);
    accumulate(&usage->damage[tower->kind], tower->damage);
    for (int32_t branch = 0; branch < BRANCH_COUNT; branch++)
        for (int32_t rank = 0; rank < tower->ranks[branch]; rank++)
            accumulate(&usage->upgrade_damage[tower->kind][branch][rank], tower->damage);
}

void usage_statistics_add_run(UsageStatistics *usage, const Run *run) {
    const Defense *game = run_get_defense(run);
    usage->run_count++;
    count_purchases(usage, run);
    for (int32_t i = 0; i < defense_get_tower_count(game); i++)
        add_tower(usage, defense_get_tower(game, i));
    const Hero *hero = defense_get_hero(game);
    if (hero) {
        usage->built[hero->unit.kind]++;
        accumulate(&usage->damage[hero->unit.kind], hero->unit.damage);
        usage->hero_level_sums[defense_get_setup(game)->hero_number - 1] += hero->level;
    }
    for (int32_t i = 0; i < defense_get_pack(game)->ability_count; i++) {
        AbilityStatus status = defense_get_ability_status(game, i);
        accumulate(&usage->cast_counts[i], status.cast_count);
        accumulate(&usage->ability_damage[i], status.damage);
    }
    const DefenseProgress *progress = defense_get_progress(game);
    accumulate(&usage->keep_damage, progress->damage_by_keep);
    accumulate(&usage->sold_tower_damage, progress->damage_by_sold_towers);
    accumulate(&usage->total_damage, progress->damage);
}
