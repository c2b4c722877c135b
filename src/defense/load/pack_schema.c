#include "defense/load/pack_schema.h"

#include "defense/load/enemy_graph.h"
#include "defense/load/map_rules.h"
#include "defense/load/pack_source.h"
#include "defense/load/schema_table.h"

#define OWNER Terminology
static const SchemaField TERMINOLOGY_FIELDS[] = {
    {"wave", N_("Wave"), N_("What a wave is called."), AT(wave), STRING(20, "wave")},
    {"enemy", N_("Enemy"), N_("What one enemy is called."), AT(enemy), STRING(20, "enemy")},
    {"enemies", N_("Enemies"), N_("What several are called."), AT(enemies), STRING(20, "enemies")},
    {"kills", N_("Kills"), N_("What kills are called."), AT(kills), STRING(20, "kills")},
};
#undef OWNER

static const ObjectSchema TERMINOLOGY_SCHEMA = {"words", sizeof(Terminology),
                                                FIELDS(TERMINOLOGY_FIELDS)};

#define OWNER PackBuilder
static const SchemaField PACK_FIELDS[] = {
    {"$schema", N_("$schema"),
     N_("Where a text editor finds the JSON Schema. The game never fetches it."), UNSTORED,
     STRING(400, nullptr)},
    {"format", N_("Format"), N_("The version of this format."), UNSTORED,
     INTEGER(1, PACK_FORMAT, PACK_FORMAT)},
    {"key", N_("Key"), N_("Its name in scripts and saves."), AT(pack.key), KEY},
    {"name", N_("Name"), N_("What players see. The key by default."), AT(pack.name), DISPLAY_NAME},
    {"description", N_("Description"), N_("For its card."), AT(pack.description), DESCRIPTION},
    {"extends", N_("Extends"), N_("The built-in pack that it starts from."), UNSTORED,
     STRING(PACK_KEY_LENGTH_MAX, nullptr)},
    {"without", N_("Without"),
     N_("What not to inherit: whole lists, like maps, or items, like towers/orchard."), UNSTORED,
     ARRAY(0, 200, STRING(90, nullptr))},
    {"words", N_("Words"), N_("The game's own words, in lower case."), AT(pack.terminology),
     OBJECT(TERMINOLOGY_SCHEMA)},
    {"health-bars", N_("Health bars"), N_("Whether wounded enemies show one."),
     AT(pack.health_bars), BOOLEAN(true)},
    {"rules", N_("Rules"), N_("Money, lives, score and difficulty."), .offset = 0,
     OBJECT(RULES_SCHEMA)},
    {"towers", N_("Towers"), N_("In the order of the tower bar."), AT(pack.towers),
     COUNTED_BY(pack.tower_count), .required = true,
     ARRAY(1, TOWER_KINDS_MAX, OBJECT(TOWER_SCHEMA))},
    {"heroes", N_("Heroes"), N_("The player may choose one before a run."), AT(heroes),
     COUNTED_BY(pack.hero_count), ARRAY(0, HEROES_MAX, OBJECT(HERO_SCHEMA))},
    {"abilities", N_("Abilities"), N_("For the rules, heroes and ranks to grant."),
     AT(pack.abilities), COUNTED_BY(pack.ability_count),
     ARRAY(0, ABILITIES_MAX, OBJECT(ABILITY_SCHEMA))},
    {"enemies", N_("Enemies"), N_("Weakest first, if a formula makes the waves."), AT(pack.enemies),
     COUNTED_BY(pack.enemy_count), .required = true,
     ARRAY(1, ENEMY_KINDS_MAX, OBJECT(ENEMY_SCHEMA))},
    {"maps", N_("Maps"), N_("The first is the default."), AT(pack.maps), COUNTED_BY(pack.map_count),
     .required = true, ARRAY(1, PACK_MAPS_MAX, OBJECT(MAP_SCHEMA))},
    {"waves", N_("Waves"), N_("For every map that has none of its own."), AT(waves),
     COUNTED_BY(wave_count), ARRAY(0, PACK_WAVES_MAX, OBJECT(WAVE_SCHEMA))},
};
#undef OWNER

/* Validates the waves of `map`, or gives it those of the pack. */
static bool assign_waves(PackReader *reader, const Json *json, const PackBuilder *builder,
                         Map *map) {
    const Pack *pack = &builder->pack;
    if (map->waves) {
        return wave_schema_validate(reader, json_get_member(json, "waves"), pack, map->waves,
                                    map->entry_count);
    }
    map->waves = builder->waves;
    map->wave_count = builder->wave_count;
    return true;
}

static bool finalize_pack(PackReader *reader, const Json *json, void *object) {
    PackBuilder *builder = object;
    Pack *pack = &builder->pack;
    if (!pack->name) pack->name = pack->key;
    if (!hero_schema_append_heroes(reader, json_get_member(json, "heroes"), builder) ||
        !enemy_graph_compute_totals(reader, json_get_member(json, "enemies"), pack) ||
        !wave_schema_validate(reader, json_get_member(json, "waves"), pack, builder->waves,
                              MAP_ENTRIES_MAX) ||
        !rules_schema_finalize(reader, json_get_member(json, "rules"), builder)) {
        return false;
    }
    for (int32_t i = 0; i < pack->map_count; i++) {
        const Json *map = json_get_item(json_get_member(json, "maps"), i);
        if (!assign_waves(reader, map, builder, (Map *)&pack->maps[i]) ||
            !map_rules_assign(reader, map, builder, (Map *)&pack->maps[i]))
            return false;
    }
    return true;
}

const ObjectSchema PACK_SCHEMA = {"pack", sizeof(PackBuilder), FIELDS(PACK_FIELDS),
                                  .finalize = finalize_pack};
