#include "defense/load/pack_migration.h"

#include "base/integer_math.h"

#include <string.h>

/* Parapet 0.1.0 behaves as if every option in "mechanics" were false. An option can affect only a
 * pack whose towers use one of `tower_keys`. */
static const struct {
    const char *key;
    const char *tower_keys[3];
} MECHANICS[] = {
    {"separate-timers", {"slow", "burn", "stun-time"}},
    {"carry-burn", {"burn"}},
    {"own-resistance", {"slow", "stun-time", "knockback"}},
    {"bonus-without-damage", {"armour-bonus"}},
    {"haste-spin-up", {"spin-up"}},
    {"shun-all-gates", {"walk-through"}},
};

constexpr int32_t COUNT_LIMIT_PERCENT = 500;
constexpr int32_t SPEED_LIMIT_PERCENT = 200;

/* Appends `member` unless `object` has its key, and returns the member with that key. Returns
 * nullptr if `object` is not an object. Invalidates pointers to the other members. */
static Json *ensure_member(Arena *arena, Json *object, Json member) {
    if (!json_has_type(object, JSON_OBJECT)) return nullptr;
    Json *existing = json_get_member(object, member.key);
    if (existing) return existing;
    Json *members = ARENA_NEW(arena, Json, object->count + 1);
    if (object->count) memcpy(members, object->items, (size_t)object->count * sizeof *members);
    member.offset = member.key_offset = object->offset;
    members[object->count] = member;
    object->items = members;
    return &members[object->count++];
}

static Json *ensure_object(Arena *arena, Json *parent, const char *key) {
    return ensure_member(arena, parent, (Json){.type = JSON_OBJECT, .key = key});
}

static Json make_integer(const char *key, int32_t value) {
    Decimal number = {value, 0};
    for (; number.digits && number.digits % 10 == 0; number.digits /= 10) number.exponent++;
    return (Json){.type = JSON_NUMBER, .key = key, .number = number};
}

static bool has_key_at_any_depth(const Json *value, const char *key) {
    for (int32_t i = 0; i < json_get_count(value); i++) {
        const Json *item = &value->items[i];
        if ((item->key && strcmp(item->key, key) == 0) || has_key_at_any_depth(item, key))
            return true;
    }
    return false;
}

static void disable_mechanics(Json *root, Arena *arena) {
    for (int i = 0; i < COUNT_OF(MECHANICS); i++) {
        const char *const *tower_keys = MECHANICS[i].tower_keys;
        bool is_used = false;
        for (int j = 0; j < COUNT_OF(MECHANICS[i].tower_keys) && tower_keys[j]; j++)
            is_used |= has_key_at_any_depth(json_get_member(root, "towers"), tower_keys[j]);
        if (!is_used) continue;
        Json *mechanics = ensure_object(arena, ensure_object(arena, root, "rules"), "mechanics");
        ensure_member(arena, mechanics, (Json){.type = JSON_BOOL, .key = MECHANICS[i].key});
    }
}

/* Growth by a formula has no count or speed to limit. */
static void limit_growth(Json *root, Arena *arena) {
    Json *growth = ensure_object(arena, ensure_object(arena, root, "rules"), "growth");
    if (json_get_member(growth, "formula")) return;
    ensure_member(arena, growth, make_integer("count-limit", COUNT_LIMIT_PERCENT));
    ensure_member(arena, growth, make_integer("speed-limit", SPEED_LIMIT_PERCENT));
}

static int32_t count_listed_waves(const Json *root, int32_t map_index) {
    const Json *map = json_get_item(json_get_member(root, "maps"), map_index);
    const Json *waves = json_get_member(map, "waves");
    return json_get_count(waves ? waves : json_get_member(root, "waves"));
}

/* In 0.1.0, the first map's number of waves is the default for every map. */
static void pin_waves_to_win(Json *root, Arena *arena) {
    int32_t wave_count = count_listed_waves(root, 0);
    for (int32_t i = 1; i < json_get_count(json_get_member(root, "maps")); i++) {
        if (count_listed_waves(root, i) == wave_count) continue;
        ensure_member(arena, ensure_object(arena, root, "rules"),
                      make_integer("waves-to-win", wave_count));
        return;
    }
}

void pack_migrate_released_rules(Json *root, Arena *arena) {
    disable_mechanics(root, arena);
    limit_growth(root, arena);
    pin_waves_to_win(root, arena);
}
