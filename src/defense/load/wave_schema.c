#include "defense/load/wave_schema.h"

#include "defense/load/traits_schema.h"

constexpr int32_t MILLITICKS_PER_SECOND = 1000 * DEFENSE_TICKS_PER_SECOND;

#define OWNER WaveGroup
static const SchemaField GROUP_FIELDS[] = {
    {"enemy", N_("Enemy"), N_("An enemy's key."), AT(enemy), .kind = FIELD_ENEMY, .required = true},
    {"count", N_("Count"), N_("How many."), AT(count), INTEGER(1, ENEMIES_MAX, 1)},
    {"gap", N_("Gap"), N_("Seconds from one to the next."), AT(gap_milliticks),
     SCALED(MILLITICKS_PER_SECOND, 0, 1000 * WAVE_TICKS_MAX, MILLITICKS_PER_SECOND)},
    {"at", N_("At"), N_("Seconds into the wave when the first comes."), AT(start_tick),
     SCALED(DEFENSE_TICKS_PER_SECOND, 0, WAVE_TICKS_MAX, 0)},
    {"entry", N_("Entry"),
     N_("Which entry they use, from 1; 0 takes them in turn. In a map's own waves it must exist. "
        "In the pack's waves it wraps around, so 3 is the first of two entries."),
     AT(entry), INTEGER(0, MAP_ENTRIES_MAX, 0)},
    {"traits", N_("Traits"),
     N_("Added to these enemies. Their children inherit all but the shield."), UNSTORED,
     OBJECT(TRAITS_SCHEMA)},
};
#undef OWNER

static bool finalize_group(PackReader *reader, const Json *json, void *object) {
    WaveGroup *group = object;
    group->entry--; /* The file counts from 1. */
    group->trait_set = traits_schema_intern(reader, json_get_member(json, "traits"));
    if (group->trait_set < 0) return false;
    int64_t last_tick =
        group->start_tick + (int64_t)(group->count - 1) * group->gap_milliticks / 1000;
    int64_t seconds = last_tick / DEFENSE_TICKS_PER_SECOND;
    return last_tick <= WAVE_TICKS_MAX ||
           reader_report(reader, json->offset, PACK_ERROR_WAVE_TOO_LONG,
                         MSGN("this group ends {count} second into its wave, and the limit is "
                              "{limit}: shorten its \"gap\"",
                              "this group ends {count} seconds into its wave, and the limit is "
                              "{limit}: shorten its \"gap\"",
                              seconds, ARG_INT("count", seconds),
                              ARG_INT("limit", WAVE_TICKS_MAX / DEFENSE_TICKS_PER_SECOND)));
}

static const ObjectSchema GROUP_SCHEMA = {"group", sizeof(WaveGroup), FIELDS(GROUP_FIELDS),
                                          .finalize = finalize_group};

#define OWNER WaveDefinition
static const SchemaField WAVE_FIELDS[] = {
    {"note", N_("Note"), N_("A line for the preview."), AT(note), DESCRIPTION},
    {"groups", N_("Groups"), N_("Who comes. Groups may overlap in time."), AT(groups),
     COUNTED_BY(group_count), .required = true, ARRAY(1, WAVE_GROUPS_MAX, OBJECT(GROUP_SCHEMA))},
};
#undef OWNER

const ObjectSchema WAVE_SCHEMA = {"wave", sizeof(WaveDefinition), FIELDS(WAVE_FIELDS)};

bool wave_schema_validate(PackReader *reader, const Json *json, const Pack *pack,
                          const WaveDefinition *waves, int32_t entry_count) {
    for (int32_t wave = 0; wave < json_get_count(json); wave++) {
        const Json *groups = json_get_member(&json->items[wave], "groups");
        int64_t population = 0;
        for (int32_t i = 0; i < groups->count; i++) {
            const WaveGroup *group = &waves[wave].groups[i];
            population += (int64_t)group->count * pack->enemies[group->enemy].max_population;
            if (group->entry >= entry_count) {
                return reader_report(reader, json_get_member(&groups->items[i], "entry")->offset,
                                     PACK_ERROR_UNKNOWN_ENTRY,
                                     MSG("there is no entry {entry}: this map has {count}",
                                         ARG_INT("entry", group->entry + 1),
                                         ARG_INT("count", entry_count)));
            }
        }
        if (population > ENEMIES_MAX) {
            return reader_report(reader, json->items[wave].offset, PACK_ERROR_WAVE_TOO_LARGE,
                                 MSGN("wave {wave} releases {count} enemy, counting children, and "
                                      "the limit is {limit}",
                                      "wave {wave} releases {count} enemies, counting children, "
                                      "and the limit is {limit}",
                                      population, ARG_INT("wave", wave + 1),
                                      ARG_INT("count", population), ARG_INT("limit", ENEMIES_MAX)));
        }
    }
    return true;
}
