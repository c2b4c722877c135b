#include "defense/load/traits_schema.h"

static const SchemaField TRAITS_FIELDS[] = {TRAIT_FIELDS(0)};

const ObjectSchema TRAITS_SCHEMA = {"traits", sizeof(EnemyTraits), FIELDS(TRAITS_FIELDS)};

static bool are_traits_equal(const EnemyTraits *a, const EnemyTraits *b) {
    return a->stealth == b->stealth && a->flying == b->flying && a->shield == b->shield &&
           a->regen == b->regen && a->regrow_ticks == b->regrow_ticks &&
           memcmp(a->resistances, b->resistances, sizeof a->resistances) == 0;
}

int32_t traits_schema_intern(PackReader *reader, const Json *json) {
    Pack *pack = reader->pack;
    EnemyTraits traits = {};
    if (json && !reader_read_object(reader, &TRAITS_SCHEMA, json, &traits)) return -1;
    for (int32_t i = 0; i < pack->trait_set_count; i++)
        if (are_traits_equal(&pack->trait_sets[i], &traits)) return i;
    if (json && pack->trait_set_count == TRAIT_SETS_MAX) {
        reader_report(reader, json->offset, PACK_ERROR_TOO_MANY_TRAIT_SETS,
                      MSG("the waves exceed the limit of {limit} different \"traits\"",
                          ARG_INT("limit", TRAIT_SETS_MAX - 1)));
        return -1;
    }
    ((EnemyTraits *)pack->trait_sets)[pack->trait_set_count] = traits;
    return pack->trait_set_count++;
}
