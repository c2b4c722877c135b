#include "defense/load/pack_merge.h"

#include "base/fixed.h"

#include <string.h>

static bool is_key_in(const char *key, const char *first, const char *second) {
    return strcmp(key, first) == 0 || strcmp(key, second) == 0;
}

/* Returns whether the member `inherited` would contradict `patch`, which has no other way to remove
 * a number or a string. */
static bool is_superseded(const Json *patch, const Json *inherited) {
    const char *key = inherited->key;
    if (strcmp(key, "min-range") == 0) {
        const Json *range = json_get_member(patch, "range");
        return json_has_type(range, JSON_NUMBER) && inherited->type == JSON_NUMBER &&
               decimal_scale(range->number, FIXED_ONE, &(bool){}) <=
                   decimal_scale(inherited->number, FIXED_ONE, &(bool){});
    }
    if (patch->key && strcmp(patch->key, "goal") == 0) {
        return strcmp(key, "cash") == 0 ? json_get_member(patch, "defeat")
                                        : json_get_member(patch, "cash");
    }
    const Json *duration = json_get_member(patch, "duration");
    if (json_has_type(duration, JSON_NUMBER) && !duration->number.digits &&
        is_key_in(key, "every", "boost"))
        return true;
    return json_has_type(json_get_member(patch, "strike"), JSON_NULL) &&
           is_key_in(key, "every", "limit");
}

void pack_merge_object(Arena *arena, const Json *base, Json *patch) {
    if (!json_has_type(base, JSON_OBJECT) || patch->type != JSON_OBJECT ||
        patch->count > PACK_MEMBERS_MAX)
        return;
    Json *members = ARENA_NEW(arena, Json, base->count + patch->count);
    int32_t count = 0;
    for (int32_t i = 0; i < patch->count; i++) {
        Json member = patch->items[i];
        const Json *inherited = json_get_member(base, member.key);
        pack_merge_object(arena, inherited, &member);
        if (member.type != JSON_NULL || !json_get_count(inherited)) members[count++] = member;
    }
    for (int32_t i = 0; i < base->count; i++) {
        const Json *inherited = &base->items[i];
        if (!json_get_member(patch, inherited->key) && !is_superseded(patch, inherited))
            members[count++] = *inherited;
    }
    patch->items = members;
    patch->count = count;
}
