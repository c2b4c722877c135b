#include "defense/load/map_rules.h"

#include "defense/load/pack_merge.h"
#include "defense/load/pack_reader.h"
#include "defense/load/rules_schema.h"

#include <string.h>

/* A goal that is empty, or is of another kind than the pack's, replaces it instead of merging. */
static bool replaces_goal(const Json *pack_goal, const Json *map_goal) {
    return json_has_type(map_goal, JSON_OBJECT) &&
           (map_goal->count == 0 || json_get_member(map_goal, "cash") ||
            json_get_member(pack_goal, "cash"));
}

/* Fills the rules of the zeroed `result` from `overrides` merged over the pack's rules. */
static bool read_overrides(PackReader *reader, const Json *overrides, PackBuilder *result) {
    Arena scratch = {};
    const Json *pack_rules = json_get_member(reader->root, "rules");
    const Json *goal = json_get_member(overrides, "goal");
    Json merged = *overrides;
    pack_merge_object(&scratch, pack_rules, &merged);
    if (replaces_goal(json_get_member(pack_rules, "goal"), goal))
        *json_get_member(&merged, "goal") = *goal;
    bool is_valid = reader_read_object(reader, &RULES_SCHEMA, &merged, result) &&
                    rules_schema_finalize(reader, &merged, result);
    arena_free(&scratch);
    return is_valid;
}

static bool has_buildable_water(const Pack *pack, const Map *map) {
    uint32_t foundation_mask = 0;
    for (int32_t kind = 0; kind < pack->tower_count; kind++)
        if (map_allows_tower(map, kind)) foundation_mask |= pack->towers[kind].foundation_mask;
    return foundation_mask >> FOUNDATION_WATER & 1 && map_has_open_water(map);
}

bool map_rules_assign(PackReader *reader, const Json *json, const PackBuilder *builder, Map *map) {
    const Json *overrides = json_get_member(json, "rules");
    PackBuilder overridden = {};
    if (overrides && !read_overrides(reader, overrides, &overridden)) return false;
    const PackBuilder *source = overrides ? &overridden : builder;
    map->rules = source->pack.rules;
    map->waves_to_win = source->waves_to_win < 0 ? map->wave_count : source->waves_to_win;
    map->has_buildable_water = has_buildable_water(&builder->pack, map);

    if (map->wave_count == 0 && !map->rules.growth.has_formula) {
        return reader_report(reader, json->offset, PACK_ERROR_NO_WAVES,
                             MSG("this map has no waves: give it or the pack \"waves\", or the "
                                 "rules' \"growth\" a \"formula\""));
    }
    return map->rules.goal.kind == GOAL_WAVES || map->waves_to_win > 0 ||
           reader_report(reader, (overrides ? overrides : json)->offset,
                         PACK_ERROR_GOAL_WITHOUT_LAST_WAVE,
                         MSG("this map has a \"goal\", so it needs \"waves-to-win\" above 0"));
}
