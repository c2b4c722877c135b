#include "defense/load/hero_schema.h"

#include "defense/load/attack_schema.h"
#include "defense/load/rank_table.h"

static const char *const MODELS[] = {"ranger", "tinker", "drake"};

#define OWNER HeroLevel
static const SchemaField LEVEL_FIELDS[] = {
    {"experience", N_("Experience"),
     N_("The total that reaches this level. A kill that pays a bounty gives 4 if it is the hero's "
        "own, and otherwise 1."),
     AT(experience), INTEGER(1, PRICE_MAX, 1), .required = true},
    {"description", N_("Description"), N_("For the inspector."), AT(description), DESCRIPTION},
    STAT_CHANGE_FIELDS,
};
#undef OWNER

static const ObjectSchema LEVEL_SCHEMA = {"level", sizeof(HeroLevel), FIELDS(LEVEL_FIELDS)};

static_assert(offsetof(HeroBuilder, tower) == 0);

static const SchemaField HERO_FIELDS[] = {
#define OWNER TowerKind
    KEYED_ITEM_FIELDS,
    APPEARANCE_FIELDS(MODELS),
    SHOT_FIELDS,
    ATTACK_FIELDS,
#undef OWNER
#define OWNER HeroBuilder
    {"speed", N_("Speed"), N_("Cells a second."), AT(hero.speed),
     SCALED(FIXED_ONE, FIXED_ONE / 20 + 1, 40 * FIXED_ONE, 2 * FIXED_ONE)},
    {"abilities", N_("Abilities"), N_("It can cast each from that ability's level on."),
     AT(hero.abilities), COUNTED_BY(hero.ability_count), .is_inline = true,
     ARRAY(0, HERO_ABILITIES_MAX, .kind = FIELD_ABILITY)},
    {"levels", N_("Levels"), N_("From level 2 on. Each includes the changes of those before it."),
     AT(hero.levels[1]), COUNTED_BY(hero.level_count), .is_inline = true,
     ARRAY(0, HERO_LEVELS_MAX - 1, OBJECT(LEVEL_SCHEMA))},
#undef OWNER
};

static bool finalize_hero(PackReader *reader, const Json *json, void *object) {
    HeroBuilder *builder = object;
    HeroKind *hero = &builder->hero;
    hero->levels[0].description = "";
    hero->level_count++; /* The file omits the first level. */
    for (int32_t i = 1; i < hero->level_count; i++) {
        int32_t previous = hero->levels[i - 1].experience;
        if (hero->levels[i].experience > previous) continue;
        const Json *level = json_get_item(json_get_member(json, "levels"), i - 1);
        return reader_report(
            reader, json_get_member(level, "experience")->offset, PACK_ERROR_LEVEL_ORDER,
            MSG("\"experience\" is a total, so it must be above the previous level's {previous}",
                ARG_INT("previous", previous)));
    }
    builder->tower.foundation_mask = 1 << FOUNDATION_GROUND;
    tower_kind_apply_defaults(&builder->tower, MODELS, COUNT_OF(MODELS));
    return rank_table_compute_hero(reader, json, &builder->tower);
}

const ObjectSchema HERO_SCHEMA = {"hero", sizeof(HeroBuilder), FIELDS(HERO_FIELDS),
                                  .finalize = finalize_hero};

static bool check_ability_levels(PackReader *reader, const Json *json, const Pack *pack,
                                 const HeroKind *hero) {
    for (int32_t i = 0; i < hero->ability_count; i++) {
        const Ability *ability = &pack->abilities[hero->abilities[i]];
        if (ability->hero_level <= hero->level_count) continue;
        return reader_report(
            reader, json_get_member(json, "abilities")->items[i].offset,
            PACK_ERROR_UNREACHABLE_LEVEL,
            MSG("\"{key}\" needs level {level}, and this hero's last level is {last}",
                ARG_TEXT("key", ability->key), ARG_INT("level", ability->hero_level),
                ARG_INT("last", hero->level_count)));
    }
    return true;
}

bool hero_schema_append_heroes(PackReader *reader, const Json *json, PackBuilder *builder) {
    Pack *pack = &builder->pack;
    if (!pack->hero_count) return true;
    int32_t kind_count = pack->tower_count + pack->hero_count;
    if (kind_count > TOWER_KINDS_MAX) {
        return reader_report(reader, json->offset, PACK_ERROR_ITEM_COUNT,
                             MSG("there are {count} towers and heroes, and the limit is {limit}",
                                 ARG_INT("count", kind_count), ARG_INT("limit", TOWER_KINDS_MAX)));
    }
    TowerKind *towers = ARENA_NEW(reader->arena, TowerKind, kind_count);
    HeroKind *heroes = ARENA_NEW(reader->arena, HeroKind, pack->hero_count);
    memcpy(towers, pack->towers, (size_t)pack->tower_count * sizeof *towers);
    pack->towers = towers;
    pack->heroes = heroes;
    for (int32_t i = 0; i < pack->hero_count; i++) {
        heroes[i] = builder->heroes[i].hero;
        heroes[i].tower_kind = pack->tower_count + i;
        towers[heroes[i].tower_kind] = builder->heroes[i].tower;
        if (!check_ability_levels(reader, &json->items[i], pack, &heroes[i])) return false;
    }
    return true;
}
