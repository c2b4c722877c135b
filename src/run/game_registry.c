#include "run/game_registry.h"

#include "base/integer_math.h"
#include "defense/load/pack_loader.h"
#include "run/defense_engine.h"
#include "run/invaders_engine.h"

#include <string.h>
#include <strings.h>

/* The files of content/archive that differ from today's packs, each named KEY.DIGEST. */
extern const EmbeddedFile RETIRED_PACKS[];

static const struct {
    const char *key;
    const Game *game; /* nullptr for a tower defense, whose built-in pack has that key. */
} BUILT_IN_GAMES[] = {
    {"isles", nullptr},
    {"classic", nullptr},
    {"maze", nullptr},
    {"invaders", &INVADERS_GAME},
};
static_assert(COUNT_OF(BUILT_IN_GAMES) == BUILT_IN_GAME_COUNT);

void game_registry_free(GameRegistry *registry) {
    for (int32_t i = 0; i < registry->count; i++) {
        pack_destroy((Pack *)registry->games[i]->pack);
        free(registry->games[i]);
    }
    free((void *)registry->games);
    *registry = (GameRegistry){};
}

const char *game_get_built_in_key(int32_t index) {
    return index < BUILT_IN_GAME_COUNT ? BUILT_IN_GAMES[index].key : nullptr;
}

const Game *game_registry_find_loaded(const GameRegistry *registry, uint64_t fingerprint) {
    for (int32_t i = 0; i < registry->count; i++)
        if (registry->games[i]->fingerprint == fingerprint) return registry->games[i];
    return nullptr;
}

const Game *game_registry_insert_pack(GameRegistry *registry, Pack *pack, GameOrigin origin) {
    const Game *existing = game_registry_find_loaded(registry, pack->fingerprint);
    if (existing) {
        if (pack->released_fingerprint)
            ((Pack *)existing->pack)->released_fingerprint = pack->released_fingerprint;
        pack_destroy(pack);
        return existing;
    }
    pack->is_built_in = origin != GAME_ORIGIN_CUSTOM;
    Game *game = NEW(Game, 1);
    *game = (Game){pack->key, pack->name, &DEFENSE_ENGINE, pack, pack->fingerprint, origin};
    registry->games = (Game **)memory_reserve((void *)registry->games, &registry->capacity,
                                              registry->count + 1, sizeof(Game *));
    return registry->games[registry->count++] = game;
}

const Game *game_registry_find_built_in(GameRegistry *registry, const char *key) {
    for (int32_t i = 0; i < registry->count; i++) {
        const Game *game = registry->games[i];
        if (game->origin == GAME_ORIGIN_BUILT_IN && strcasecmp(game->key, key) == 0) return game;
    }
    for (int i = 0; i < BUILT_IN_GAME_COUNT; i++) {
        if (strcasecmp(BUILT_IN_GAMES[i].key, key) != 0) continue;
        if (BUILT_IN_GAMES[i].game) return BUILT_IN_GAMES[i].game;
        Pack *pack = pack_load_built_in(BUILT_IN_GAMES[i].key);
        return pack ? game_registry_insert_pack(registry, pack, GAME_ORIGIN_BUILT_IN) : nullptr;
    }
    return nullptr;
}

static void load_archived_files(GameRegistry *registry, const char *key, const EmbeddedFile *files,
                                typeof(pack_load) *load) {
    for (const EmbeddedFile *file = files; file->name; file++) {
        size_t key_length = strcspn(file->name, ".");
        if (key_length != strlen(key) || memcmp(file->name, key, key_length) != 0) continue;
        Pack *pack = load(file->text, file->length, &(Error){});
        if (pack) game_registry_insert_pack(registry, pack, GAME_ORIGIN_RETIRED);
    }
}

void game_registry_load_archive(GameRegistry *registry, const char *key) {
    /* The current version goes first, so that an equal archived one does not retire it. */
    const Game *current = game_registry_find_built_in(registry, key);
    for (int i = 0; current && i < BUILT_IN_GAME_COUNT; i++) {
        if (registry->is_archive_loaded[i] || strcmp(BUILT_IN_GAMES[i].key, current->key) != 0)
            continue;
        registry->is_archive_loaded[i] = true;
        load_archived_files(registry, current->key, RELEASED_PACKS, pack_load_released);
        load_archived_files(registry, current->key, RETIRED_PACKS, pack_load);
    }
}

const Game *game_registry_find_exact(GameRegistry *registry, const char *key,
                                     uint64_t fingerprint) {
    const Game *current = game_registry_find_built_in(registry, key);
    if (current && current->fingerprint == fingerprint) return current;
    game_registry_load_archive(registry, key);
    return game_registry_find_loaded(registry, fingerprint);
}

const Game *game_registry_add_pack(GameRegistry *registry, Pack *pack) {
    /* Parses any built-in or retired pack that could equal this one. */
    (void)game_registry_find_exact(registry, pack->key, pack->fingerprint);
    return game_registry_insert_pack(registry, pack, GAME_ORIGIN_CUSTOM);
}

const Game *game_registry_load_pack(GameRegistry *registry, const char *text, size_t length,
                                    Error *error) {
    Pack *pack = pack_load(text, length, error);
    return pack ? game_registry_add_pack(registry, pack) : nullptr;
}

void game_registry_load_built_ins(GameRegistry *registry) {
    for (int i = 0; i < BUILT_IN_GAME_COUNT; i++)
        game_registry_load_archive(registry, BUILT_IN_GAMES[i].key);
}
