#include "defense/load/keyed_list.h"

#include <string.h>

const KeyedListInfo KEYED_LISTS[KEYED_LIST_COUNT] = {
    {"abilities", ABILITIES_MAX, N_("there is no ability \"{key}\"")},
    {"towers", TOWER_KINDS_MAX, N_("there is no tower \"{key}\"")},
    {"heroes", HEROES_MAX, N_("there is no hero \"{key}\"")},
    {"enemies", ENEMY_KINDS_MAX, N_("there is no enemy \"{key}\"")},
    {"maps", PACK_MAPS_MAX, N_("there is no map \"{key}\"")},
};

const char *keyed_list_get_not_found_msgid(const char *list_key) {
    const KeyedListInfo *info = KEYED_LISTS;
    while (strcmp(info->key, list_key) != 0) info++;
    return info->not_found_msgid;
}

int32_t keyed_list_find(const Json *list, const char *key) {
    for (int32_t i = 0; *key && json_get_item(list, i); i++)
        if (strcmp(keyed_list_get_key(&list->items[i]), key) == 0) return i;
    return -1;
}

int32_t keyed_list_resolve(PackReader *reader, const Json *list, const char *key, int32_t offset,
                           const char *not_found_msgid) {
    int32_t index = keyed_list_find(list, key);
    if (index >= 0) return index;
    NameCandidates candidates = {.spelling.word = key};
    for (int32_t i = 0; json_get_item(list, i); i++)
        name_candidates_add(&candidates, keyed_list_get_key(&list->items[i]));
    reader_report_unknown_name(reader, offset, PACK_ERROR_UNKNOWN_REFERENCE,
                               MSG_FROM(not_found_msgid, ARG_TEXT("key", key)), &candidates);
    return -1;
}

bool keyed_list_check_unique(PackReader *reader, const Json *list) {
    for (int32_t i = 0; json_get_item(list, i); i++) {
        const char *key = keyed_list_get_key(&list->items[i]);
        if (!*key || keyed_list_find(list, key) == i) continue;
        return reader_report(
            reader, json_get_member(&list->items[i], "key")->offset, PACK_ERROR_DUPLICATE_KEY,
            /* TRANSLATORS: {list} is an untranslated JSON key: maps, towers or enemies. */
            MSG("two {list} have the key \"{key}\"", ARG_TEXT("list", list->key),
                ARG_TEXT("key", key)));
    }
    return true;
}
