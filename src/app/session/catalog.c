#include "app/session/catalog.h"

#include "app/storage/profile.h"
#include "base/memory.h"
#include "defense/load/pack_loader.h"
#include "run/invaders_engine.h"
#include "run/rules_lookup.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    const Game *game;
    MapRecord *records; /* Indexed by map_record_get_index(). */
    uint64_t file_name_hash;
} CatalogItem;

struct Catalog {
    Store *store;
    View *view;
    GameRegistry registry;
    CatalogItem *items;
    GameEntry *entries; /* Parallel to `items`. */
    int32_t count;
};

Catalog *catalog_new(Store *store, View *view) {
    Catalog *catalog = NEW(Catalog, 1);
    *catalog = (Catalog){.store = store, .view = view};
    for (int32_t i = 0; game_get_built_in_key(i); i++) {
        const Game *game =
            game_registry_find_built_in(&catalog->registry, game_get_built_in_key(i));
        if (game) catalog_add_game(catalog, game);
    }
    view->game_count = catalog->count;
    catalog_sync_progress(catalog);
    return catalog;
}

void catalog_free(Catalog *catalog) {
    for (int32_t i = 0; i < catalog->count; i++) free(catalog->items[i].records);
    free(catalog->items);
    free(catalog->entries);
    game_registry_free(&catalog->registry);
    free(catalog);
}

GameRegistry *catalog_get_registry(Catalog *catalog) {
    return &catalog->registry;
}

int32_t catalog_count_games(const Catalog *catalog) {
    return catalog->count;
}

const Game *catalog_get_game(const Catalog *catalog, int32_t index) {
    return catalog->items[index].game;
}

const GameEntry *catalog_get_entry(const Catalog *catalog, int32_t index) {
    return &catalog->entries[index];
}

/* Each map has one record for unassisted runs and one for assisted runs. */
static int32_t count_records(const Game *game) {
    return game->pack ? 2 * game->pack->map_count : 0;
}

int32_t catalog_add_game(Catalog *catalog, const Game *game) {
    for (int32_t i = 0; i < catalog->count; i++)
        if (catalog->items[i].game == game) return i;
    int32_t index = catalog->count++;
    catalog->items = memory_resize(catalog->items, (size_t)catalog->count, sizeof(CatalogItem));
    catalog->entries = memory_resize(catalog->entries, (size_t)catalog->count, sizeof(GameEntry));
    MapRecord *records = NEW(MapRecord, game->pack ? count_records(game) : 1);
    catalog->items[index] = (CatalogItem){.game = game, .records = records};
    catalog->entries[index] = (GameEntry){
        .name = game->name,
        .description = game->pack ? game->pack->description : INVADERS_DESCRIPTION,
        .pack = game->pack,
        .records = records,
        .listed = game->origin == GAME_ORIGIN_BUILT_IN,
    };
    catalog->view->games = catalog->entries;
    return index;
}

/* The index is never reused. It stays safe to read, as an unlisted alias of the first game. */
void catalog_release_game(Catalog *catalog, const Game *game) {
    for (int32_t i = 0; i < catalog->count; i++) {
        if (catalog->items[i].game != game) continue;
        free(catalog->items[i].records);
        catalog->items[i] = (CatalogItem){.game = catalog->items[0].game};
        catalog->entries[i] = catalog->entries[0];
        catalog->entries[i].listed = false;
    }
}

int32_t catalog_find_listed(const Catalog *catalog, const Game *game) {
    int32_t found_index = -1;
    for (int32_t i = 0; i < catalog->count; i++) {
        const Game *other = catalog->items[i].game;
        if (!catalog->entries[i].listed || strcmp(other->key, game->key) != 0) continue;
        if (other == game) return i;
        /* A custom pack with the key of a built-in game is not a version of that game. */
        if ((other->origin == GAME_ORIGIN_CUSTOM) == (game->origin == GAME_ORIGIN_CUSTOM))
            found_index = i;
    }
    return found_index;
}

void catalog_upgrade_options(const Catalog *catalog, RunOptions *options) {
    const Game *game = options->game;
    int32_t index = catalog_find_listed(catalog, game);
    if (index < 0) return;
    const Game *listed = catalog->items[index].game;
    if (listed == game) return;
    /* Two custom packs with one key may be unrelated. */
    if (game->origin != GAME_ORIGIN_RETIRED && !rules_is_released_form(game, listed)) return;
    int32_t map =
        game_find_key(listed, CONTENT_MAP, game_get_key(game, CONTENT_MAP, options->setup.map));
    if (map < 0) return;
    const char *hero = run_options_get_hero_key(options);
    options->setup.hero_number = hero ? 1 + game_find_key(listed, CONTENT_HERO, hero) : 0;
    options->game = listed;
    options->setup.map = map;
    if (options->daily) run_options_set_daily(options, options->daily);
}

/* ---- Scripts ---- */

uint64_t catalog_hash_file_name(const char *path) {
    static const char EXTENSION[] = ".json";
    constexpr size_t extension_length = sizeof EXTENSION - 1;
    char name[128];
    size_t length = 0;
    for (; *path; path++) {
        if (length < sizeof name) name[length++] = (char)tolower((unsigned char)*path);
        if (*path == '/' || *path == '\\') length = 0;
    }
    if (length > extension_length &&
        memcmp(name + length - extension_length, EXTENSION, extension_length) == 0)
        length -= extension_length;
    return hash_bytes(name, length);
}

/* A match by key takes precedence over one by name or file name. */
static const Game *find_listed_pack(void *context, const char *path, Error *error) {
    const Catalog *catalog = context;
    uint64_t hash = catalog_hash_file_name(path);
    const Game *found = nullptr;
    for (int32_t i = 0; i < catalog->count; i++) {
        const CatalogItem *item = &catalog->items[i];
        if (!catalog->entries[i].listed || item->game->origin != GAME_ORIGIN_CUSTOM) continue;
        if (catalog_hash_file_name(item->game->key) == hash) return item->game;
        if (item->file_name_hash == hash || catalog_hash_file_name(item->game->name) == hash)
            found = item->game;
    }
    if (!found)
        error_set(error, CATALOG_ERROR_UNKNOWN_PACK,
                  MSG("{pack} is not in the library; add that pack first", ARG_TEXT("pack", path)));
    return found;
}

ScriptPlayer catalog_make_script_player(Catalog *catalog) {
    return (ScriptPlayer){
        .registry = &catalog->registry, .load_pack = find_listed_pack, .context = catalog};
}

/* ---- Progress ---- */

static void sync_record(Catalog *catalog, const CatalogItem *item, int32_t record_index) {
    const Pack *pack = item->game->pack;
    profile_sync_progress(catalog->store, pack->key, pack->maps[record_index % pack->map_count].key,
                          record_index >= pack->map_count, &item->records[record_index]);
}

static void sync_game(Catalog *catalog, const CatalogItem *item) {
    for (int32_t i = 0; i < count_records(item->game); i++) sync_record(catalog, item, i);
}

void catalog_list_game(Catalog *catalog, int32_t index, uint64_t file_name_hash) {
    catalog->items[index].file_name_hash = file_name_hash;
    catalog->entries[index].listed = true;
    sync_game(catalog, &catalog->items[index]);
}

void catalog_unlist_game(Catalog *catalog, int32_t index) {
    catalog->entries[index].listed = false;
}

void catalog_sync_progress(Catalog *catalog) {
    for (int32_t i = 0; i < catalog->count; i++)
        if (catalog->entries[i].listed) sync_game(catalog, &catalog->items[i]);
}

void catalog_record_progress(Catalog *catalog, const Run *run) {
    const RunOptions *options = run_get_options(run);
    const Defense *defense = run_get_defense(run);
    if (!defense || options->setup.sandbox || options->daily) return;
    Difficulty difficulty = options->setup.difficulty;
    MapRecord reached = {};
    reached.medals[difficulty] = options->campaign ? defense_get_medal(defense) : MEDAL_NONE;
    reached.best_round[difficulty] = defense_get_progress(defense)->rounds_cleared;
    reached.best_score[difficulty] = run_get_status(run)->score;

    /* A run of an earlier version of the game counts toward the listed version. */
    int32_t game_index = catalog_find_listed(catalog, options->game);
    if (game_index < 0) return;
    const CatalogItem *item = &catalog->items[game_index];
    int32_t map_index = pack_find_map(item->game->pack, defense_get_map(defense)->key);
    if (map_index < 0) return;
    int32_t record_index = map_record_get_index(item->game->pack, map_index, options->assisted);
    if (map_record_merge(&item->records[record_index], &reached))
        sync_record(catalog, item, record_index);
}
