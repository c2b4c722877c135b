/* The games that the menus know, each with the player's progress on its maps.
 *
 * A game keeps its index for the lifetime of the catalog. The built-in games come first. Any other
 * game is listed while it is in the player's library; an unlisted game came with a run, and is not
 * in the menus.
 *
 * Memory: the catalog owns its GameRegistry and the progress records, and publishes them as
 * View.games. It borrows a game from another GameRegistry until catalog_release_game(). */
#pragma once

#include "app/storage/store.h"
#include "run/script/script_player.h"
#include "ui/view.h"

typedef struct Catalog Catalog;

/* A script names a pack that is not listed. */
constexpr ErrorCode CATALOG_ERROR_UNKNOWN_PACK = ERROR_DOMAIN_APP;

/* Lists the built-in games and loads their progress. The arguments must outlive the catalog. */
Catalog *catalog_new(Store *store, View *view);
void catalog_free(Catalog *catalog);

GameRegistry *catalog_get_registry(Catalog *catalog);
int32_t catalog_count_games(const Catalog *catalog);

/* `index` is from 0 to catalog_count_games() - 1. An entry is valid until a game is added. */
const Game *catalog_get_game(const Catalog *catalog, int32_t index);
const GameEntry *catalog_get_entry(const Catalog *catalog, int32_t index);

/* Returns the index of `game`, adding it unlisted if it is new. */
int32_t catalog_add_game(Catalog *catalog, const Game *game);

/* Lists game `index` and loads its progress. `file_name_hash` is catalog_hash_file_name() of the
 * file that it was imported from. */
void catalog_list_game(Catalog *catalog, int32_t index, uint64_t file_name_hash);
void catalog_unlist_game(Catalog *catalog, int32_t index);

/* Drops the references to an unlisted `game` that nothing shows, so that its owner may free it. */
void catalog_release_game(Catalog *catalog, const Game *game);

/* Returns the index of `game` if it is listed, else that of a listed version of it, else -1. */
int32_t catalog_find_listed(const Catalog *catalog, const Game *game);

/* Moves the `options` of a new run from an earlier version of a game to the listed version, if that
 * has the map. */
void catalog_upgrade_options(const Catalog *catalog, RunOptions *options);

/* Returns a player that resolves `pack=NAME` by a listed pack's key, name or file name. */
ScriptPlayer catalog_make_script_player(Catalog *catalog);

/* Returns a hash of `path` that ignores directories, a ".json" extension and letter case. */
uint64_t catalog_hash_file_name(const char *path);

/* Merges the stored progress of every listed game with that in memory, in both directions. */
void catalog_sync_progress(Catalog *catalog);

/* Raises the stored progress to what `run` has reached. Sandbox and daily runs do not count. */
void catalog_record_progress(Catalog *catalog, const Run *run);
