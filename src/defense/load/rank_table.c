#include "defense/load/rank_table.h"

#include "defense/load/pack_reader.h"
#include "defense/load/stats_schema.h"

typedef enum { TABLE_MAIN, TABLE_SECOND, TABLE_AURA, TABLE_COUNT } TableIndex;

/* What one rank or level does to one table. */
typedef struct {
    const Json *add_json, *multiply_json;
    TowerStats add, multiply;
} StatChange;

typedef struct {
    const Json *json;
    StatChange changes[TABLE_COUNT];
} RankEffect;

/* `add` and `multiply` may be nullptr. The schemas of the main attack accept those of any table. */
static bool read_change(PackReader *reader, const Json *add, const Json *multiply,
                        StatChange *change) {
    *change = (StatChange){add, multiply};
    for (int32_t stat = 0; stat < STAT_COUNT; stat++) change->multiply.values[stat] = FACTOR_ONE;
    return (!add || reader_read_object(reader, &ADD_SCHEMA, add, &change->add)) &&
           (!multiply || reader_read_object(reader, &MULTIPLY_SCHEMA, multiply, &change->multiply));
}

/* Writes one effect for each item of `ranks`, which may be nullptr. */
static bool read_effects(PackReader *reader, const Json *ranks, RankEffect *effects) {
    for (int32_t i = 0; i < json_get_count(ranks); i++) {
        const Json *rank = &ranks->items[i], *second = json_get_member(rank, "second");
        StatChange *changes = effects[i].changes;
        effects[i].json = rank;
        if (!read_change(reader, json_get_member(rank, "add"), json_get_member(rank, "multiply"),
                         &changes[TABLE_MAIN]) ||
            !read_change(reader, json_get_member(second, "add"),
                         json_get_member(second, "multiply"), &changes[TABLE_SECOND]) ||
            !read_change(reader, json_get_member(rank, "aura"), nullptr, &changes[TABLE_AURA]))
            return false;
    }
    return true;
}

/* The ranks or levels that one entry of the tables includes. Errors are reported at the last. */
typedef struct {
    const RankEffect *items[HERO_LEVELS_MAX];
    int32_t count;
} EffectList;

static_assert(BRANCH_COUNT * RANK_MAX <= HERO_LEVELS_MAX);

/* Applies all additions and then all factors, so that the order of purchase has no effect. */
static bool apply_to_number(PackReader *reader, const EffectList *effects, TableIndex table,
                            Stat stat, int32_t *stored) {
    const StatInfo *info = &STAT_INFO[stat];
    const RankEffect *last = effects->items[effects->count - 1];
    int64_t sum = *stored;
    for (int32_t i = 0; i < effects->count; i++)
        sum += effects->items[i]->changes[table].add.values[stat];
    int64_t thousandths = clamp64(sum, 0, INT32_MAX) * FACTOR_ONE;
    for (int32_t i = 0; thousandths && i < effects->count; i++) {
        int32_t factor = effects->items[i]->changes[table].multiply.values[stat];
        thousandths = amount_scale(thousandths, factor, FACTOR_ONE);
    }
    if (sum == 0 && json_get_member(last->changes[table].multiply_json, info->key)) {
        return reader_report(
            reader, last->json->offset, PACK_ERROR_MULTIPLIES_ZERO,
            MSG("this rank multiplies \"{stat}\", which is 0: \"add\" to it instead",
                ARG_TEXT("stat", info->key)));
    }
    int64_t value = (thousandths + FACTOR_ONE / 2) / FACTOR_ONE;
    if (sum < 0 || value > info->maximum) {
        int32_t scale = stat_get_scale(info->unit);
        DecimalString result = decimal_format_scaled(sum < 0 ? sum : value, scale);
        DecimalString maximum = decimal_format_scaled(info->maximum, scale);
        return reader_report(
            reader, last->json->offset, PACK_ERROR_RANK_OUT_OF_RANGE,
            MSG("with this rank \"{stat}\" can come to {value}, outside 0 to {maximum}",
                ARG_TEXT("stat", info->key), ARG_TEXT("value", result.text),
                ARG_TEXT("maximum", maximum.text)));
    }
    *stored = (int32_t)value;
    return true;
}

static bool apply_effects(PackReader *reader, const EffectList *effects, TableIndex table,
                          TowerStats *stats) {
    for (int32_t stat = 0; effects->count && stat < STAT_COUNT; stat++) {
        if (stat_unit_is_numeric(STAT_INFO[stat].unit)) {
            if (!apply_to_number(reader, effects, table, (Stat)stat, &stats->values[stat]))
                return false;
            continue;
        }
        for (int32_t i = 0; i < effects->count; i++) {
            const StatChange *change = &effects->items[i]->changes[table];
            if (json_get_member(change->add_json, STAT_INFO[stat].key))
                stats->values[stat] = change->add.values[stat];
        }
    }
    return true;
}

/* Computes and validates the entry at `ranks` of each table. */
static bool compute_entry(PackReader *reader, const Json *json, TowerKind *tower,
                          const int32_t *ranks, const EffectList *effects) {
    static const char *const BASE_KEYS[TABLE_COUNT] = {"stats", "second", "aura"};
    RankTable *tables[TABLE_COUNT] = {&tower->stats, &tower->second_stats, &tower->aura_stats};
    for (TableIndex table = 0; table < TABLE_COUNT; table++) {
        const Json *source = effects->count ? effects->items[effects->count - 1]->json
                                            : json_get_member(json, BASE_KEYS[table]);
        if (!source) source = json;
        TowerStats *stats = &(*tables[table])[ranks[0]][ranks[1]];
        if (ranks[0] || ranks[1]) *stats = (*tables[table])[0][0];
        if (!apply_effects(reader, effects, table, stats)) return false;
        if (table != TABLE_AURA) {
            if (!stats_schema_check(reader, stats, false, source)) return false;
        } else if (!stats_are_zero(stats) && !tower->stats[ranks[0]][ranks[1]].values[STAT_RANGE]) {
            return reader_report(reader, source->offset, PACK_ERROR_MISSING_STAT,
                                 MSG("an aura needs \"range\" above 0 in \"stats\""));
        }
    }
    return true;
}

/* A pair of ranks that cannot be bought repeats one that can, so that every entry is valid. */
bool rank_table_compute_tower(PackReader *reader, const Json *json, TowerKind *tower) {
    RankEffect effects[BRANCH_COUNT][RANK_MAX];
    for (int32_t branch = 0; branch < BRANCH_COUNT; branch++) {
        const Json *branch_json = json_get_item(json_get_member(json, "branches"), branch);
        if (!read_effects(reader, json_get_member(branch_json, "ranks"), effects[branch]))
            return false;
    }
    for (int32_t first = 0; first <= RANK_MAX; first++) {
        for (int32_t second = 0; second <= RANK_MAX; second++) {
            int32_t ranks[] = {first, second - (first == RANK_MAX && second == RANK_MAX)};
            EffectList purchased = {};
            for (int32_t branch = 0; branch < BRANCH_COUNT; branch++) {
                int32_t rank_count = min32(ranks[branch], tower->branches[branch].rank_count);
                for (int32_t i = 0; i < rank_count; i++)
                    purchased.items[purchased.count++] = &effects[branch][i];
            }
            if (!compute_entry(reader, json, tower, (int32_t[]){first, second}, &purchased))
                return false;
        }
    }
    return true;
}

/* The entries after the last level repeat it. */
bool rank_table_compute_hero(PackReader *reader, const Json *json, TowerKind *tower) {
    const Json *levels = json_get_member(json, "levels");
    RankEffect effects[HERO_LEVELS_MAX];
    if (!read_effects(reader, levels, effects)) return false;
    EffectList reached = {};
    for (int32_t level = 1; level <= (RANK_MAX + 1) * (RANK_MAX + 1); level++) {
        int32_t ranks[BRANCH_COUNT];
        hero_level_to_ranks(level, ranks);
        if (!compute_entry(reader, json, tower, ranks, &reached)) return false;
        if (level <= json_get_count(levels)) reached.items[reached.count++] = &effects[level - 1];
    }
    return true;
}
