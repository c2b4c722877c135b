#include "cli/server/score_listing.h"

#include "run/rules_lookup.h"
#include "run/script/script_line.h"

#include <stdlib.h>
#include <string.h>

static const char CURRENT_RULES[] = "current";

bool score_listing_accepts_rules(const char *rules) {
    return !rules || word_equals(rules, CURRENT_RULES) || word_parse_hash(rules, &(uint64_t){});
}

static void append_map_hashes(const Game *game, Buffer *hashes) {
    for (int32_t map = 0; game_get_key(game, CONTENT_MAP, map); map++)
        buffer_printf(hashes, "%s ", word_format_hash(game_get_rules_hash(game, map)).text);
}

/* Appends the hash of every map in the version of game `key` that has `hash`, or `hash` alone if
 * this build has no such version. */
static void append_version_hashes(GameRegistry *registry, const char *key, uint64_t hash,
                                  Buffer *hashes) {
    const Game *game = rules_find_game(registry, (RulesQuery){key, hash});
    if (game)
        append_map_hashes(game, hashes);
    else
        buffer_printf(hashes, "%s ", word_format_hash(hash).text);
}

static bool contains_hash(const Buffer *hashes, uint64_t hash) {
    return strstr(buffer_get_string(hashes), word_format_hash(hash).text) != nullptr;
}

/* Writes `earlier`, with one of the `stored` hashes for each earlier version. Sets `*latest` to its
 * first item, and returns whether there is one while no stored hash is `current`. */
static bool write_earlier_rules(GameRegistry *registry, const char *key, const Buffer *stored,
                                const Buffer *current, uint64_t *latest, JsonWriter *json) {
    Buffer listed = {};
    bool has_current = false;
    json_begin_array(json, "earlier");
    for (const char *next = buffer_get_string(stored); *next; next = strchr(next, ' ') + 1) {
        uint64_t hash = strtoull(next, nullptr, 16);
        has_current |= contains_hash(current, hash);
        if (contains_hash(current, hash) || contains_hash(&listed, hash)) continue;
        if (!listed.length) *latest = hash;
        append_version_hashes(registry, key, hash, &listed);
        json_write_string(json, nullptr, word_format_hash(hash).text);
    }
    json_end_array(json);
    bool has_only_earlier = listed.length > 0 && !has_current;
    buffer_free(&listed);
    return has_only_earlier;
}

ScoreDatabaseResult score_listing_write(ScoreDatabase *database, GameRegistry *registry,
                                        ScoreTableKey table, const char *rules, ScorePage page,
                                        JsonWriter *json) {
    Buffer stored = {}, current = {}, earlier = {};
    table.rules = nullptr;
    ScoreDatabaseResult result = score_database_list_rules(database, &table, &stored);
    append_map_hashes(game_registry_find_built_in(registry, table.game), &current);

    uint64_t hash = 0;
    bool is_earlier = write_earlier_rules(registry, table.game, &stored, &current, &hash, json);
    if (rules) is_earlier = word_parse_hash(rules, &hash) && !contains_hash(&current, hash);
    if (is_earlier) append_version_hashes(registry, table.game, hash, &earlier);
    table.rules = buffer_get_string(is_earlier ? &earlier : &current);
    json_write_string(json, "rules", is_earlier ? word_format_hash(hash).text : CURRENT_RULES);

    json_begin_array(json, "scores");
    if (result == SCORE_DATABASE_OK) result = score_database_list(database, &table, page, json);
    json_end_array(json);
    buffer_free(&stored);
    buffer_free(&current);
    buffer_free(&earlier);
    return result;
}
