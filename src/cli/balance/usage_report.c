#include "cli/balance/usage_report.h"

#include "base/integer_math.h"

#include <inttypes.h>

static int64_t get_damage_per_hundred(const UsageStatistics *usage, int32_t kind) {
    return usage->spent[kind] ? amount_scale(usage->damage[kind], 100, usage->spent[kind]) : 0;
}

static int32_t get_share_thousandths(const UsageStatistics *usage, int64_t damage) {
    return usage->total_damage ? (int32_t)amount_scale(damage, 1000, usage->total_damage) : 0;
}

/* A tower that the bot never built or, if `branch` is not 0, the first rank of that branch that it
 * never bought. `branch` and `rank` count from 1. */
typedef struct {
    const TowerKind *tower;
    int32_t branch, rank;
    const char *name;
} UnusedPurchase;

static constexpr int32_t UNUSED_PURCHASES_MAX = TOWER_KINDS_MAX * BRANCH_COUNT;

static int32_t find_unused_purchases(const UsageStatistics *usage, const Pack *pack,
                                     UnusedPurchase *unused) {
    int32_t count = 0;
    for (int32_t kind = 0; kind < pack->tower_count; kind++) {
        const TowerKind *tower = &pack->towers[kind];
        if (!usage->built[kind]) {
            unused[count++] = (UnusedPurchase){tower, .name = tower->name};
            continue;
        }
        for (int32_t i = 0; i < BRANCH_COUNT; i++) {
            const UpgradeBranch *branch = &tower->branches[i];
            int32_t rank = 0;
            while (rank < branch->rank_count && usage->upgraded[kind][i][rank]) rank++;
            if (rank < branch->rank_count)
                unused[count++] =
                    (UnusedPurchase){tower, i + 1, rank + 1, branch->ranks[rank].name};
        }
    }
    return count;
}

/* Starts a row, and leaves its line open. */
static void describe_share(const UsageStatistics *usage, const char *key, int64_t count,
                           int64_t damage, Buffer *text) {
    int32_t share = get_share_thousandths(usage, damage);
    buffer_printf(text, "  %-32s %5" PRId64 " %5d.%d%%", key, count, share / 10, share % 10);
}

static void describe_towers(const UsageStatistics *usage, const Pack *pack, Buffer *text) {
    buffer_printf(text, "\n  %-32s %5s %8s  %-20s  %s\n", "Tower", "Built", "Damage",
                  "Damage for 100 spent", "Ranks bought");
    for (int32_t kind = 0; kind < pack->tower_count; kind++) {
        const TowerKind *tower = &pack->towers[kind];
        describe_share(usage, tower->key, usage->built[kind], usage->damage[kind], text);
        buffer_printf(text, "  %20" PRId64, get_damage_per_hundred(usage, kind));
        for (int32_t branch = 0; branch < BRANCH_COUNT; branch++) {
            for (int32_t rank = 0; rank < tower->branches[branch].rank_count; rank++)
                buffer_printf(text, "%s%d", rank ? "/" : "  ", usage->upgraded[kind][branch][rank]);
        }
        buffer_append_string(text, "\n");
    }
}

static void describe_heroes(const UsageStatistics *usage, const Pack *pack, Buffer *text) {
    bool has_header = false;
    for (int32_t i = 0; i < pack->hero_count; i++) {
        int32_t kind = pack->heroes[i].tower_kind;
        if (!usage->built[kind]) continue;
        if (!has_header)
            buffer_printf(text, "\n  %-32s %5s %8s  %s\n", "Hero", "Runs", "Damage", "Last level");
        has_header = true;
        describe_share(usage, pack->towers[kind].key, usage->built[kind], usage->damage[kind],
                       text);
        buffer_printf(text, "  %10.1f\n", (double)usage->hero_level_sums[i] / usage->built[kind]);
    }
}

static void describe_abilities(const UsageStatistics *usage, const Pack *pack, Buffer *text) {
    if (pack->ability_count)
        buffer_printf(text, "\n  %-32s %5s %8s\n", "Ability", "Casts", "Damage");
    for (int32_t i = 0; i < pack->ability_count; i++) {
        describe_share(usage, pack->abilities[i].key, usage->cast_counts[i],
                       usage->ability_damage[i], text);
        buffer_append_string(text, "\n");
    }
}

void usage_report_write_text(const UsageStatistics *usage, const Pack *pack, Buffer *text) {
    describe_towers(usage, pack, text);
    describe_heroes(usage, pack, text);
    describe_abilities(usage, pack, text);
    UnusedPurchase unused[UNUSED_PURCHASES_MAX];
    int32_t count = find_unused_purchases(usage, pack, unused);
    buffer_append_string(text,
                         count ? "\nNever bought\n" : "\nEvery tower and upgrade was bought.\n");
    for (const UnusedPurchase *item = unused; item < unused + count; item++) {
        buffer_printf(text, "  %s", item->tower->key);
        if (item->branch)
            buffer_printf(text, ", branch %d, from rank %d (%s)", item->branch, item->rank,
                          item->name);
        buffer_append_string(text, "\n");
    }
}

static void write_share(const UsageStatistics *usage, const char *name, int64_t damage,
                        JsonWriter *json) {
    json_write_scaled(json, name, get_share_thousandths(usage, damage), 1000);
}

static void write_upgrades(const UsageStatistics *usage, const Pack *pack, int32_t kind,
                           JsonWriter *json) {
    json_begin_array(json, "upgrades");
    for (int32_t branch = 0; branch < BRANCH_COUNT; branch++) {
        for (int32_t rank = 0; rank < pack->towers[kind].branches[branch].rank_count; rank++) {
            if (!usage->upgraded[kind][branch][rank]) continue;
            json_begin_object(json, nullptr);
            json_write_int(json, "branch", branch + 1);
            json_write_int(json, "rank", rank + 1);
            json_write_int(json, "bought", usage->upgraded[kind][branch][rank]);
            write_share(usage, "damage-share", usage->upgrade_damage[kind][branch][rank], json);
            json_end_object(json);
        }
    }
    json_end_array(json);
}

static void write_towers(const UsageStatistics *usage, const Pack *pack, JsonWriter *json) {
    json_begin_array(json, "towers");
    for (int32_t kind = 0; kind < pack->tower_count; kind++) {
        json_begin_object(json, nullptr);
        json_write_string(json, "key", pack->towers[kind].key);
        json_write_int(json, "built", usage->built[kind]);
        json_write_int(json, "damage-per-hundred", get_damage_per_hundred(usage, kind));
        write_share(usage, "damage-share", usage->damage[kind], json);
        write_upgrades(usage, pack, kind, json);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_heroes(const UsageStatistics *usage, const Pack *pack, JsonWriter *json) {
    json_begin_array(json, "heroes");
    for (int32_t i = 0; i < pack->hero_count; i++) {
        int32_t kind = pack->heroes[i].tower_kind;
        if (!usage->built[kind]) continue;
        json_begin_object(json, nullptr);
        json_write_string(json, "key", pack->towers[kind].key);
        json_write_int(json, "runs", usage->built[kind]);
        json_write_scaled(json, "level", usage->hero_level_sums[i] * 10 / usage->built[kind], 10);
        write_share(usage, "damage-share", usage->damage[kind], json);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_abilities(const UsageStatistics *usage, const Pack *pack, JsonWriter *json) {
    json_begin_array(json, "abilities");
    for (int32_t i = 0; i < pack->ability_count; i++) {
        json_begin_object(json, nullptr);
        json_write_string(json, "key", pack->abilities[i].key);
        json_write_int(json, "casts", usage->cast_counts[i]);
        write_share(usage, "damage-share", usage->ability_damage[i], json);
        json_end_object(json);
    }
    json_end_array(json);
}

void usage_report_write_json(const UsageStatistics *usage, const Pack *pack, JsonWriter *json) {
    write_towers(usage, pack, json);
    write_heroes(usage, pack, json);
    write_abilities(usage, pack, json);
    write_share(usage, "keep-damage-share", usage->keep_damage, json);
    write_share(usage, "sold-damage-share", usage->sold_tower_damage, json);

    UnusedPurchase unused[UNUSED_PURCHASES_MAX];
    int32_t count = find_unused_purchases(usage, pack, unused);
    json_begin_array(json, "never-bought");
    for (const UnusedPurchase *item = unused; item < unused + count; item++) {
        json_begin_object(json, nullptr);
        json_write_string(json, "tower", item->tower->key);
        if (item->branch) json_write_int(json, "branch", item->branch);
        if (item->branch) json_write_int(json, "rank", item->rank);
        json_write_string(json, "name", item->name);
        json_end_object(json);
    }
    json_end_array(json);
}
