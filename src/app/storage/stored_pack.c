#include "app/storage/stored_pack.h"

#include "base/i18n.h"

static void visit_pack(void *value, Codec *codec) {
    StoredPack *pack = value;
    codec_visit_u64(codec, &pack->fingerprint);
    codec_visit_bytes(codec, &pack->source.data, &pack->source.length);
}

static void visit_fingerprint(void *value, Codec *codec) {
    codec_visit_u64(codec, &((StoredPack *)value)->fingerprint);
}

const StorageFormat STORED_PACK_FORMAT = {
    .corruption_message = N_("The pack of a saved run was damaged and has been set aside."),
    .version = 1,
    .visit = visit_pack,
    .visit_summary = visit_fingerprint,
    .value_size = sizeof(StoredPack),
};

StorageKey stored_pack_get_key(uint64_t fingerprint) {
    return storage_key_from_id(STORED_PACK_PREFIX, fingerprint);
}

bool stored_pack_exists(Store *store, uint64_t fingerprint) {
    StorageKey key = stored_pack_get_key(fingerprint);
    return store_load_summary(store, &key, &STORED_PACK_FORMAT, &(StoredPack){}) == STORE_OK;
}

void stored_pack_save(Store *store, const Game *game) {
    if (!game->pack || stored_pack_exists(store, game->fingerprint)) return;
    StorageKey key = stored_pack_get_key(game->fingerprint);
    StoredPack pack = {game->fingerprint, {game->pack->source, game->pack->source_length}};
    store_save_or_defer(store, &key, &STORED_PACK_FORMAT, &pack);
}

typedef struct {
    Store *store;
    bool (*is_used)(const void *context, uint64_t fingerprint);
    const void *context;
} PackRemoval;

static void remove_if_unused(void *context, const StorageKey *key) {
    const PackRemoval *removal = context;
    StoredPack pack = {};
    if (store_load_summary(removal->store, key, &STORED_PACK_FORMAT, &pack) == STORE_OK &&
        !removal->is_used(removal->context, pack.fingerprint))
        store_remove(removal->store, key, &STORED_PACK_FORMAT);
}

void stored_pack_remove_unused(Store *store,
                               bool (*is_used)(const void *context, uint64_t fingerprint),
                               const void *context) {
    store_for_each_key(store, STORED_PACK_PREFIX, remove_if_unused,
                       &(PackRemoval){store, is_used, context});
}
